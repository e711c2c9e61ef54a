-- When a worker first took the job up, or 0; and the workers' time on it, in microseconds.
ALTER TABLE job ADD COLUMN started BIGINT NOT NULL DEFAULT 0;
ALTER TABLE job ADD COLUMN drawing BIGINT NOT NULL DEFAULT 0;
ALTER TABLE job ADD COLUMN encoding BIGINT NOT NULL DEFAULT 0;
ALTER TABLE job ADD COLUMN storing BIGINT NOT NULL DEFAULT 0;
UPDATE job SET started = since WHERE done > 0;

-- Which workers can draw the job's plan, and why the last one that was asked did not.
ALTER TABLE job ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE job ADD COLUMN declined TEXT;

-- How long the job is kept after its end, or 0. An ended job's 'updated' is its end.
ALTER TABLE job ADD COLUMN kept_millis BIGINT NOT NULL DEFAULT 0;
CREATE INDEX job_by_expiry ON job ((updated + kept_millis)) WHERE kept_millis > 0 AND status <> 'DELETED';
CREATE INDEX job_by_end ON job (status, updated);
CREATE INDEX job_to_sweep ON job (swept, updated) WHERE status = 'DELETED';

CREATE TABLE webhook_secret (
    owner  TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- A job's end, to be told to its webhook. It may outlive the job. 'due' is null when no attempt is to come.
CREATE TABLE delivery (
    id       TEXT    PRIMARY KEY,
    job      TEXT    NOT NULL,
    owner    TEXT    NOT NULL,
    url      TEXT    NOT NULL,
    body     TEXT    NOT NULL,
    since    BIGINT  NOT NULL,
    failures INTEGER NOT NULL,
    due      BIGINT
);
CREATE INDEX delivery_by_job ON delivery (job, id);
CREATE INDEX delivery_by_due ON delivery (owner, due) WHERE due IS NOT NULL;

CREATE TABLE delivery_attempt (
    id       TEXT   PRIMARY KEY,
    delivery TEXT   NOT NULL REFERENCES delivery ON DELETE CASCADE,
    begun    BIGINT NOT NULL,
    status   INTEGER,
    error    TEXT
);
CREATE INDEX delivery_attempt_by_delivery ON delivery_attempt (delivery, id);

-- The first release kept no content type with a dead letter. Only its events had one.
UPDATE dead_letter
SET headers = substr(headers, 1, length(headers) - 1) || ',"contentType":"'
    || CASE WHEN headers LIKE '%"type":""%' THEN '' ELSE 'application/cloudevents+json' END || '"}'
WHERE headers NOT LIKE '%"contentType"%';

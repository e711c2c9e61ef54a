-- A scene's files are in the frame store. The description is what the API says of it.
CREATE TABLE scene (
    owner       TEXT   NOT NULL,
    id          TEXT   NOT NULL,
    listed      TEXT   NOT NULL,
    description TEXT   NOT NULL,
    PRIMARY KEY (owner, id)
);
CREATE INDEX scene_by_age ON scene (owner, listed);

-- A job's shots are in the frame store. Times are milliseconds since 1970.
CREATE TABLE job (
    id           TEXT    PRIMARY KEY,
    owner        TEXT    NOT NULL,
    game         TEXT,
    details      TEXT    NOT NULL,
    priority     INTEGER NOT NULL,
    frames       INTEGER NOT NULL,
    chunk_frames INTEGER NOT NULL,
    chunk_millis INTEGER NOT NULL,
    status       TEXT    NOT NULL,
    cut          INTEGER NOT NULL,
    waiting      INTEGER NOT NULL,
    done         INTEGER NOT NULL,
    failed       INTEGER NOT NULL,
    bytes        BIGINT  NOT NULL,
    epoch        INTEGER NOT NULL,
    turn         BIGINT  NOT NULL,
    since        BIGINT  NOT NULL,
    done_before  INTEGER NOT NULL,
    updated      BIGINT  NOT NULL,
    errors       TEXT    NOT NULL,
    swept        INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX job_by_owner ON job (owner, id);
CREATE INDEX job_by_status ON job (status, owner);
CREATE INDEX job_by_game ON job (game) WHERE game IS NOT NULL;

CREATE TABLE job_tag (
    job TEXT NOT NULL REFERENCES job ON DELETE CASCADE,
    tag TEXT NOT NULL,
    PRIMARY KEY (job, tag)
);

CREATE TABLE job_scene (
    job   TEXT NOT NULL REFERENCES job ON DELETE CASCADE,
    scene TEXT NOT NULL,
    PRIMARY KEY (job, scene)
);
CREATE INDEX job_scene_by_scene ON job_scene (scene);

-- A chunk has a row from when it is first sent.
CREATE TABLE chunk (
    job      TEXT    NOT NULL REFERENCES job ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    state    TEXT    NOT NULL,
    sends    INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    lane     INTEGER NOT NULL,
    deadline BIGINT  NOT NULL,
    PRIMARY KEY (job, number)
);
CREATE INDEX chunk_by_state ON chunk (state, job, number);

-- The bytes of frames that each owner has stored.
CREATE TABLE storage_use (
    owner TEXT   PRIMARY KEY,
    bytes BIGINT NOT NULL
);

-- The games that have had their replay. It outlives the job, so that a repeated event makes no second one.
CREATE TABLE replay (
    game TEXT PRIMARY KEY
);

CREATE TABLE dead_letter (
    id         TEXT    PRIMARY KEY,
    topic      TEXT    NOT NULL,
    record_key TEXT    NOT NULL,
    headers    TEXT    NOT NULL,
    payload    ${blob} NOT NULL,
    cause      TEXT    NOT NULL,
    created    BIGINT  NOT NULL
);

-- A machine's latest state only. A resume runs outside any transaction, and then
-- replaces the row if its version is still the one that it started from.
CREATE TABLE machine (
    id       TEXT    PRIMARY KEY,
    owner    TEXT    NOT NULL,
    version  BIGINT  NOT NULL,
    status   TEXT    NOT NULL,
    summary  TEXT    NOT NULL,
    bytes    BIGINT  NOT NULL,
    snapshot ${blob} NOT NULL
);
CREATE INDEX machine_by_owner ON machine (owner, id);
CREATE INDEX machine_by_status ON machine (owner, status, id);

-- The sum of each owner's machine.bytes.
CREATE TABLE machine_usage (
    owner TEXT   PRIMARY KEY,
    bytes BIGINT NOT NULL
);

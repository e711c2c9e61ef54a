-- Records on their way to Kafka. A row that can never be sent keeps the reason in set_aside.
CREATE TABLE outbox (
    id         ${serial},
    topic      TEXT    NOT NULL,
    record_key TEXT    NOT NULL,
    headers    TEXT    NOT NULL,
    payload    ${blob} NOT NULL,
    created    BIGINT  NOT NULL,
    set_aside  TEXT
);

-- The first reply to each Idempotency-Key.
CREATE TABLE idempotency (
    owner       TEXT    NOT NULL,
    route       TEXT    NOT NULL,
    request_key TEXT    NOT NULL,
    fingerprint TEXT    NOT NULL,
    reply       ${blob} NOT NULL,
    created     BIGINT  NOT NULL,
    PRIMARY KEY (owner, route, request_key)
);
CREATE INDEX idempotency_by_age ON idempotency (created);

-- All that the farm has drawn for each owner, and the workers' time on it in microseconds.
CREATE TABLE work_total (
    owner  TEXT PRIMARY KEY,
    frames BIGINT NOT NULL,
    micros BIGINT NOT NULL
);
INSERT INTO work_total (owner, frames, micros)
SELECT owner, sum(done), sum(drawing + encoding + storing) FROM job GROUP BY owner;

-- The scenes that CharsetMigration has still to look at.
CREATE TABLE scene_to_migrate (
    owner TEXT NOT NULL,
    id    TEXT NOT NULL,
    PRIMARY KEY (owner, id)
);
INSERT INTO scene_to_migrate (owner, id) SELECT owner, id FROM scene;

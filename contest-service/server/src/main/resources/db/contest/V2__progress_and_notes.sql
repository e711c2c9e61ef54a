-- format 1 is a contest that closed with no progress, having tried one seed for each game. Any other is format 2.
ALTER TABLE contest ADD COLUMN format INTEGER NOT NULL DEFAULT 2;
UPDATE contest SET format = 1 WHERE status = 'CLOSED';

-- revealed is 1 once the game services have been told that its games are secret no more.
ALTER TABLE contest ADD COLUMN revealed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX contest_unrevealed ON contest (id) WHERE revealed = 0;

-- agent is a JSON object. Closing has read the entry's games in so many of its contest's services, and in the next up to
-- this cursor.
ALTER TABLE entry ADD COLUMN agent TEXT;
ALTER TABLE entry ADD COLUMN services_read INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entry ADD COLUMN read_to TEXT;

-- Closing fills these in. notes is a JSON list, and null if there are none.
ALTER TABLE entry_game ADD COLUMN progress BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entry_game ADD COLUMN notes TEXT;

ALTER TABLE tally ADD COLUMN progress BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tally ADD COLUMN progress_squares BIGINT NOT NULL DEFAULT 0;

-- How many of a game's seeds are known to give no game. Most games have no row.
CREATE TABLE skipped_seed (
    contest_id TEXT    NOT NULL REFERENCES contest (id) ON DELETE CASCADE,
    game_index INTEGER NOT NULL,
    skipped    INTEGER NOT NULL,
    PRIMARY KEY (contest_id, game_index)
);

-- In a contest that has not closed, the baselines play again and closing reads again, now for progress too.
DELETE FROM tally WHERE player IN ('oracle', 'random') AND contest_id IN (SELECT id FROM contest WHERE format = 2);
UPDATE entry SET settled = 0 WHERE contest_id IN (SELECT id FROM contest WHERE format = 2);
UPDATE contest SET baselines = 0 WHERE format = 2;

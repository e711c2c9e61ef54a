-- What a player said of the request whose first command was this turn, as JSON.
-- total is the bytes that the game's notes up to this one count for.
CREATE TABLE game_note (
    game_id TEXT    NOT NULL REFERENCES game (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    note    TEXT    NOT NULL,
    total   BIGINT  NOT NULL,
    PRIMARY KEY (game_id, turn)
);

CREATE TABLE note_usage (
    owner TEXT   PRIMARY KEY,
    bytes BIGINT NOT NULL
);

-- The entries whose contests have ended. Any other entry's games keep their seeds and hints from everyone.
CREATE TABLE revealed_entry (
    owner TEXT PRIMARY KEY
);

-- Contests used to store games to try their options on, and left the counts of deleted entries behind.
DELETE FROM game WHERE owner LIKE 'guests-%.trials';
DELETE FROM game_count WHERE games = 0 OR owner LIKE 'guests-%.trials';
DELETE FROM reply_usage WHERE bytes = 0;

-- Tables' states and listings hold fields that an older Upcard would drop.

-- With a rowid, which keeps a player's tokens in the order in which they were made.
ALTER TABLE tokens RENAME TO unordered_tokens;
CREATE TABLE tokens (
    hash TEXT NOT NULL PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE
);
INSERT INTO tokens SELECT hash, player_id FROM unordered_tokens;
DROP TABLE unordered_tokens;
CREATE INDEX tokens_by_player ON tokens (player_id);

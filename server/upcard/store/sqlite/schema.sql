CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    epoch INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    state BLOB NOT NULL
);

CREATE TABLE table_keys (
    key TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX keys_by_table ON table_keys (table_id);

CREATE TABLE lobby (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    entry BLOB NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX lobby_by_time ON lobby (at);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);

-- A ranked result is added twice: to the player's own counts, and to the ranked ones.
CREATE TABLE scores (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    ranked INTEGER NOT NULL,
    board TEXT NOT NULL,
    wins INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player_id, ranked, board)
) WITHOUT ROWID;
CREATE INDEX leaderboards ON scores (board, wins, player_id) WHERE ranked = 1;

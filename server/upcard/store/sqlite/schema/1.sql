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

CREATE TABLE listings (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    entry BLOB NOT NULL,
    at REAL NOT NULL,
    public INTEGER NOT NULL
);
CREATE INDEX listings_by_time ON listings (at);
CREATE INDEX lobby ON listings (at) WHERE public = 1;

CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, name)
);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    seen_at REAL NOT NULL,
    code_hash TEXT UNIQUE,
    code_until REAL
) WITHOUT ROWID;
CREATE INDEX players_by_time ON players (seen_at);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE visits (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    key TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;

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

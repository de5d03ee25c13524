ALTER TABLE players ADD COLUMN folded_name TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_name ON players (folded_name);

ALTER TABLE players ADD COLUMN member INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX banned_players ON players (id) WHERE banned = 1;

ALTER TABLE players ADD COLUMN recovery_hash TEXT;
ALTER TABLE players ADD COLUMN one_time_hash TEXT;
CREATE UNIQUE INDEX recovery_codes ON players (recovery_hash) WHERE recovery_hash IS NOT NULL;
CREATE UNIQUE INDEX one_time_codes ON players (one_time_hash) WHERE one_time_hash IS NOT NULL;

CREATE INDEX listings_by_time ON listings (at);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

ALTER TABLE listings ADD COLUMN grace REAL NOT NULL DEFAULT 0;
DROP INDEX listings_by_time;
CREATE INDEX listings_by_expiry ON listings (at + grace);

CREATE TABLE join_codes (
    code TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    until REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX join_codes_by_key ON join_codes (key);
CREATE INDEX join_codes_by_time ON join_codes (until);

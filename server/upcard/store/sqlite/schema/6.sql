-- `grace` and `folded_name` are no longer used. Dropping a column would need SQLite 3.35.
DROP INDEX listings_by_expiry;
DROP INDEX players_by_name;
UPDATE players SET folded_name = '';

-- files.py defines the function `terms_of`, which gives a JSON list.
CREATE TABLE search_terms (
    term TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (term, player_id)
) WITHOUT ROWID;
CREATE INDEX search_terms_by_player ON search_terms (player_id);
INSERT INTO search_terms SELECT value, players.id FROM players, json_each(terms_of(name));

ALTER TABLE players ADD COLUMN hosted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN one_time_until REAL;
UPDATE players SET one_time_until = strftime('%s', 'now', '+2 days') WHERE one_time_hash IS NOT NULL;

DELETE FROM visits WHERE table_id NOT IN (SELECT id FROM tables);
CREATE INDEX visits_by_table ON visits (table_id);
CREATE INDEX visits_by_time ON visits (player_id, at);

-- The last commits' results, for an export beside a server.
CREATE TABLE journal (position INTEGER PRIMARY KEY, entry BLOB NOT NULL);

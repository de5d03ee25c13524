-- Apart from the player's row, which every request reads.
CREATE TABLE progress (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    record BLOB NOT NULL
);

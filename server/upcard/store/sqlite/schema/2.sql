-- Each is added to the end of the table's state, in the order of the rows.
CREATE TABLE amendments (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE INDEX amendments_by_table ON amendments (table_id);

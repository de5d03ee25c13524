/** All that the table page draws from. `shown` trails `table` while cards are being dealt. */
type Scene = { table: Table; shown: Table; you: You; presence: Presence; online: boolean };

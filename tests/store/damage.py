import sqlite3
from contextlib import closing

from tests.support.waiting import until


def ruin_first_page(folder, name):
    """Of this table or index, in the file itself. A server that has it open will read it again."""
    path = folder / "upcard.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(query, (name,)).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
        database.execute("PRAGMA application_id = 1")
        until(lambda: not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

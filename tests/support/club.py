"""The options of a server that has an operator, or members too."""

from tests.support.clients.player import Player

ADMIN_TOKEN = "sixteen-or-more-characters"
PASSPHRASE = "Dealer's choice"
ADMIN = "--admin-token", ADMIN_TOKEN
CLUB = *ADMIN, "--passphrase", PASSPHRASE


class Operator(Player):
    def __init__(self, server):
        super().__init__(server, token=ADMIN_TOKEN)

    def request(self, method, path, **options):
        return super().request(method, f"/api/admin/{path}", **options)

    def table_named(self, name):
        return next(table for table in self.get("tables")["tables"] if table["name"] == name)

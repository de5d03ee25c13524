"""A player's side of the shuffle, written from docs/fairness.md."""

import hashlib
import secrets


class Contributor:
    def __init__(self, random_bytes=secrets.token_bytes):
        self._random_bytes = random_bytes
        self._unopened = {}
        self.opened = {}

    def on_sit(self):
        secret = self._random_bytes(32)
        pledge = hashlib.sha256(secret).hexdigest()
        self._unopened[pledge] = secret.hex()
        return {"pledge": pledge}

    def on_ready(self, next_shoe):
        mine = next((pledge for pledge in next_shoe["pledges"] if pledge in self._unopened), None)
        if mine is None:
            return self.on_sit()
        if not next_shoe["due"]:
            return {}
        number, contribution = next_shoe["number"], self._unopened.pop(mine)
        self.opened[number] = contribution
        opening = {"shoe": number, "edition": next_shoe["edition"], "contribution": contribution}
        return {"opening": opening} | self.on_sit()

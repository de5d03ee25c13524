"""The fullest table there can be: seven seats with four split hands each."""

NAMES = ["Ann", "Bartholomew-Maximilian", "Chidi", "Dee", "Eun-ji", "Farid", "Greta"]


def deal_crowded_table(server):
    """Plays up to the last seat's last hand. Gives the links, and each seat's socket."""
    suits = "SHDCSHD"
    tens = [" ".join(suit + rank for suit in suits) for rank in "TK"]
    draws = [suit + rank for suit in suits for rank in "QJ23A49587"]
    server.stack(f"{tens[0]} C6 {tens[1]} CK {' '.join(draws)} C9")

    players = [server.player(name) for name in NAMES]
    links = players[0].host(preset="vegas", turn_seconds=120)
    seats = [player.sit(links["key"]) for player in players]
    for seat in seats:
        seat.between("bet", amount=135)
        seat.ready()
    for seat in seats:
        for move in ["split"] * 3 + ["hit"] * 3 + ["stand", "stand", "hit"]:
            seat.move(move)
        if seat is not seats[-1]:
            seat.move("stand")
    return links, seats


BUSY_NAMES = [
    "Christopher",
    "Christopher",
    "Wolfgang Amadeus",
    "Mohammed",
    "Guadalupe",
    "Maximiliane",
    "Bartholomew",
]


def deal_busy_table(server):
    """Everyone insures and splits, two go offline and one leaves. The last seat is to play."""
    suits = "SHDCSHD"
    tens = [" ".join(suit + rank for suit in suits) for rank in "TK"]
    draws = [suit + rank for suit in suits for rank in "2497"]
    server.stack(f"{tens[0]} CA {tens[1]} C9 {' '.join(draws)}")

    players = [server.player(name) for name in BUSY_NAMES]
    links = players[0].host(preset="vegas", turn_seconds=120, rules={"starting_chips": 12_000})
    seats = [player.sit(links["key"]) for player in players]
    for seat in seats:
        seat.between("bet", amount=475)
        seat.ready()
    for seat in seats:
        seat.between("insure")
    for seat in seats:
        for move in ("split", "hit", "stand"):
            seat.move(move)
        if seat is not seats[-1]:
            seat.move("hit")
    seats[1].do("sit_out")
    seats[2].do("leave")
    seats[3].close()
    seats[4].close()
    return links, seats

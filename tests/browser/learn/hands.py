"""Reads the hand that the trainer asks, and looks its move up in the server's chart."""

from playwright.sync_api import expect

from tests.browser.support.visitor import Visitor

MOVES = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
_SEEN = """() => ({
  hands: [...document.querySelectorAll("#felt .fan")].map((fan) =>
    [...fan.children].flatMap(({ dataset }) => dataset.card[1] ?? [])),
  moves: [...document.querySelectorAll("#moves [data-do]:not(.unavailable)")]
    .map(({ dataset }) => dataset.do),
})"""


def chart_of(server, preset="vegas", **rules):
    chart = server.http.post("/api/strategy", json={"preset": preset, "rules": rules})
    chart = chart.json()["chart"]
    return {
        (row["kind"], row["label"], column): cell
        for row in chart["rows"]
        for column, cell in zip(chart["columns"], row["cells"], strict=True)
    }


def await_question(learner: Visitor) -> None:
    expect(learner.page.locator("#verdict:is(.past, :empty)")).to_be_attached()
    expect(learner.page.locator("#moves [data-do]:not(.unavailable)").first).to_be_enabled()


def right_and_wrong(learner: Visitor, chart) -> tuple[str, str]:
    """The chart's move for the hand on the felt, and another that is allowed."""
    seen = learner.page.evaluate(_SEEN)
    (upcard,), hand = ([_as_in_a_chart(rank) for rank in ranks] for ranks in seen["hands"])
    if "decline" in seen["moves"]:
        return "decline", "insure"
    row = ("pair", hand[0]) if "split" in seen["moves"] else _total(hand)
    listed = (MOVES[letter] for letter in chart[*row, upcard].lower())
    right = next(move for move in listed if move in seen["moves"])
    return right, next(move for move in seen["moves"] if move != right)


def move_button(learner: Visitor, move: str):
    return learner.page.locator(f'#moves [data-do="{move}"]')


def answer(learner: Visitor, chart, rightly=True) -> str:
    await_question(learner)
    right, wrong = right_and_wrong(learner, chart)
    move_button(learner, right if rightly else wrong).click()
    return right


def _as_in_a_chart(rank):
    return "T" if rank in "JQK" else rank


def _total(hand):
    hard = sum({"A": 1, "T": 10}.get(rank) or int(rank) for rank in hand)
    return ("soft", str(hard + 10)) if "A" in hand and hard <= 11 else ("hard", str(hard))

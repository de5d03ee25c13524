"""Which question a key is meant for, at a table whose questions change by themselves."""

# Someone who races the clock needs about this long to see that they have lost.
REACTION_SECONDS = 1.0


class ShownQuestion:
    """A question is any value that tells it from the others, and None is no question."""

    def __init__(self) -> None:
        self._shown: object = None
        self._lapsed: object = None
        self._noticed_at = 0.0

    def show(self, question: object, now: float) -> bool:
        """Returns whether it takes the place of a question that was not answered."""
        earlier, self._shown = self._shown, question
        if earlier is None or earlier == question:
            return False
        self._lapsed, self._noticed_at = earlier, now + REACTION_SECONDS
        return True

    def answered(self) -> None:
        self._shown = None

    def meant(self, now: float) -> object:
        """The question that a key pressed now is meant for."""
        return self._lapsed if now < self._noticed_at else self._shown

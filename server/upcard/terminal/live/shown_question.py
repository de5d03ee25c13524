"""Which question a key press answers. At a live table, a time-out can replace the question."""

# For this long after a question is replaced, a key press still counts as meant for the old one.
REACTION_SECONDS = 1.0


class ShownQuestion:
    """A question is identified by any comparable value. None means that nothing is asked."""

    def __init__(self) -> None:
        self._shown: object = None
        self._unanswered: object = None
        self._noticed_at = 0.0

    def show(self, question: object, now: float) -> bool:
        """Returns whether it takes the place of a question that was not answered."""
        earlier, self._shown = self._shown, question
        if earlier is None or earlier == question:
            return False
        self._unanswered, self._noticed_at = earlier, now + REACTION_SECONDS
        return True

    def answered(self) -> None:
        self._shown = None

    def meant(self, now: float) -> object:
        """The question that a key pressed now is meant for."""
        return self._unanswered if now < self._noticed_at else self._shown

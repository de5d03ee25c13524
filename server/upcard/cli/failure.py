class Failure(Exception):
    """Ends a command with this one line on standard error, and exit status 2."""


def printable(text: str) -> str:
    """One line with no control characters, whatever a file or an argument held."""
    return "".join(character if character.isprintable() else " " for character in text)

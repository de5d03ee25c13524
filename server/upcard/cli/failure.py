class Failure(Exception):
    """Ends a command with this one line on standard error, and exit status 2."""

"""`upcard`, after a line of Python that alters it. Modules go by their full names."""

import sys


def altered(code):
    """The command that runs it, for `Server(program=...)`."""
    return [sys.executable, "-m", __name__, code]


if __name__ == "__main__":
    import upcard.web.server
    from tests.support.servers.rigged import run

    exec(sys.argv.pop(1), {"upcard": upcard})
    run()

"""`upcard`, after a line of Python that alters it. Modules go by their full names."""

import ast
import sys


def altered(code):
    """The command that runs it, for `Server(program=...)`."""
    return [sys.executable, "-m", __name__, code]


def alter(code, names):
    """Setting a name that has gone would do nothing, and leave its test testing something else."""
    for statement in ast.parse(code).body:
        for target in statement.targets if isinstance(statement, ast.Assign) else ():
            if isinstance(target, ast.Attribute):
                eval(ast.unparse(target), names)
        exec(ast.unparse(statement), names)


if __name__ == "__main__":
    import upcard.web.server
    from tests.support.servers.rigged import run

    alter(sys.argv.pop(1), {"upcard": upcard})
    run()

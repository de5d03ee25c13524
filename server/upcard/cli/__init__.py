"""The `upcard` command. Each subcommand is a file, and imports what is heavy only when it runs."""

import sys

import typer

from upcard.cli import deal, edge, export_import, odds, play, serve, simulate, verify
from upcard.cli.failure import Failure, printable
from upcard.cli.store_options import complete_bare_redis
from upcard.protocol.refusals import Refusal

app = typer.Typer(
    help="A self-hosted multiplayer blackjack table.",
    # A traceback with local variables could show a shoe or a password.
    pretty_exceptions_enable=False,
    # Boxed help loads a Markdown parser and a highlighter, and takes twice as long to appear.
    rich_markup_mode=None,
)
for command in (serve.serve, play.play, deal.deal, odds.odds, edge.edge, simulate.simulate):
    app.command()(command)
app.command(short_help="Check the shuffles and rounds in a table's history.")(verify.verify)
app.command("export")(export_import.export)
app.command("import")(export_import.import_)


def main() -> None:
    arguments = complete_bare_redis(sys.argv[1:]) or ["--help"]
    try:
        sys.exit(app(arguments, prog_name="upcard", standalone_mode=False))
    except (Failure, Refusal) as failure:
        _fail(str(failure))
    except typer.TyperException as wrong_usage:
        _fail(wrong_usage.format_message())


def _fail(message: str) -> None:
    print(f"upcard: {printable(message)}", file=sys.stderr)
    sys.exit(2)

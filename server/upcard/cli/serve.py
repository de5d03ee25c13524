from pathlib import Path
from typing import Annotated

from typer import Option

OWN_REDIS = "local"


def serve(
    host: Annotated[
        str, Option(envvar="UPCARD_HOST", help="Where to listen. 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="UPCARD_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    redis: Annotated[
        str | None,
        Option(
            envvar="UPCARD_REDIS",
            metavar="[URL]",
            help="Keep data in this Redis. Without a URL, start a redis-server of our own.",
        ),
    ] = None,
    data_dir: Annotated[
        Path | None,
        Option(envvar="UPCARD_DATA_DIR", help="Where to keep data, unless a Redis URL is given."),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(envvar="UPCARD_PUBLIC_URL", help="The address that friends open: a tunnel's, say."),
    ] = None,
    no_rate_limits: Annotated[
        bool,
        Option("--no-rate-limits", envvar="UPCARD_NO_RATE_LIMITS", help="For load tests."),
    ] = False,
) -> None:
    """Run the server."""
    from upcard.cli.launch import launch

    launch(host, port, redis, data_dir, public_url, rate_limits=not no_rate_limits)


def complete_bare_redis(arguments: list[str]) -> list[str]:
    """Typer has no option whose value may be left out, so give `--redis` one."""
    completed = []
    for argument, following in zip(arguments, [*arguments[1:], "-"], strict=False):
        completed.append(argument)
        if argument == "--redis" and following.startswith("-"):
            completed.append(OWN_REDIS)
    return completed

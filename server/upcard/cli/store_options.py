"""The options by which commands choose a store."""

from pathlib import Path
from typing import Annotated

from typer import Option

OWN_REDIS = "local"

RedisOption = Annotated[
    str | None,
    Option(
        envvar="UPCARD_REDIS",
        metavar="[URL]",
        help="Use this Redis. Without a URL, start a redis-server of our own.",
    ),
]
DataDirOption = Annotated[
    Path | None,
    Option(envvar="UPCARD_DATA_DIR", help="Where data is kept, unless a Redis URL is given."),
]


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return (chosen or user_data_path("upcard", appauthor=False)).expanduser().absolute()


def complete_bare_redis(arguments: list[str]) -> list[str]:
    """Typer has no option whose value may be left out, so give `--redis` one."""
    completed = []
    for argument, following in zip(arguments, [*arguments[1:], "-"], strict=False):
        completed.append(argument)
        if argument == "--redis" and following.startswith("-"):
            completed.append(OWN_REDIS)
    return completed

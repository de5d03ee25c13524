from typing import Annotated

from typer import Option

from upcard.cli.store_options import DataDirOption, RedisOption


def serve(
    host: Annotated[
        str, Option(envvar="UPCARD_HOST", help="Where to listen. 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="UPCARD_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    redis: RedisOption = None,
    data_dir: DataDirOption = None,
    public_url: Annotated[
        str | None,
        Option(envvar="UPCARD_PUBLIC_URL", help="The address that friends open: a tunnel's, say."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        Option(
            envvar="UPCARD_TRUSTED_PROXIES",
            help="Addresses or networks whose X-Forwarded headers count, with commas between.",
        ),
    ] = "",
    admin_token: Annotated[
        str | None,
        Option(envvar="UPCARD_ADMIN_TOKEN", help="Turns on /admin. 16 characters or more."),
    ] = None,
    passphrase: Annotated[
        str | None,
        Option(
            envvar="UPCARD_PASSPHRASE", help="Only those who give it may host or see the lobby."
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        Option(
            envvar="UPCARD_KEEP_DAYS",
            min=1,
            help="Delete what has not been used for this long. Without it, only litter is deleted.",
        ),
    ] = None,
    accept_data_loss: Annotated[
        bool,
        Option(
            "--accept-data-loss",
            envvar="UPCARD_ACCEPT_DATA_LOSS",
            help="Start on a Redis that is not known to keep every write.",
        ),
    ] = False,
    max_sockets: Annotated[
        int, Option(envvar="UPCARD_MAX_SOCKETS", min=1, help="The most WebSockets on this node.")
    ] = 20_000,
    no_rate_limits: Annotated[
        bool,
        Option("--no-rate-limits", envvar="UPCARD_NO_RATE_LIMITS", help="For load tests."),
    ] = False,
) -> None:
    """Run the server."""
    from upcard.cli.launch import launch, read_proxies, read_secrets
    from upcard.cli.stores import open_store
    from upcard.web.server import Policy

    secrets = read_secrets(admin_token, passphrase)
    proxies = read_proxies(trusted_proxies)
    policy = Policy(not no_rate_limits, max_sockets, proxies, secrets, keep_days)
    launch(host, port, open_store(redis, data_dir, accept_data_loss), public_url, policy)

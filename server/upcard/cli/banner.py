"""What the host reads when the server has started."""

import io
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import segno

from upcard.web.club_secrets import ClubSecrets
from upcard.web.links.addresses import Addresses
from upcard.web.links.interfaces import in_container


def print_banner(addresses: Addresses, place: str, secrets: ClubSecrets) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    print(f"\nUpcard is running. Open {addresses.local_url}\n")
    if addresses.public_url:
        # A proxy may pass on only what lies below its sub-path.
        last_slash = "/" if urlsplit(addresses.public_url).path else ""
        _invite("Friends open", addresses.public_url + last_slash)
    elif network_url := addresses.network_url():
        _invite("Friends on your network open", network_url)
        if others := addresses.other_urls():
            print(f"If they cannot, this machine is also at {', '.join(others)}")
    elif addresses.listens_everywhere and in_container():
        print("In a container, Upcard cannot see the address that friends should open.")
        print("Give it with --public-url, such as http://192.168.1.20:8000")
    elif addresses.listens_everywhere:
        print("This machine is on no network, so only it can open that address.")
    else:
        print("Only this machine can open that. For friends on your network, add --host 0.0.0.0")
    if not addresses.public_url:
        print("For friends elsewhere, run a tunnel and give its address with --public-url.")
    if secrets.members_only:
        print("Only members can host or see the lobby. The passphrase makes someone a member.")
    if secrets.has_operator:
        print(f"The operator's page is {addresses.public_url or addresses.local_url}/admin")
    print(f"Data: {place}. Ctrl-C stops the server.", flush=True)


def _invite(words: str, url: str) -> None:
    print(f"{words} {url}\n")
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    # White on black whatever the terminal's theme, or the code comes out inverted.
    start, end = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    with suppress(UnicodeEncodeError):
        drawing.getvalue().encode(sys.stdout.encoding)
        print("".join(f"  {start}{line}{end}\n" for line in drawing.getvalue().splitlines()))

"""`python -m web`: build the site, or serve it."""

from __future__ import annotations

import platform
import sys
from argparse import ArgumentParser
from pathlib import Path

import qrcode

from web import BuildError
from web.build import site, write
from web.lint import lint
from web.serve import SiteServer, address_on_the_network

_UNDER_WSL = """Under WSL 2 a phone reaches this address only in mirrored mode. Put
networkingMode=mirrored under [wsl2] in %UserProfile%\\.wslconfig, run `wsl --shutdown`, and let
the port through the Windows firewall."""


def main() -> None:
    parser = ArgumentParser(prog="python -m web", description="Marubatsu in a browser.")
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="write a static site")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")
    build.add_argument("--address", default="", metavar="URL", help="where it will be, for chats")
    serve = commands.add_parser("serve", help="build the site, and serve it on this machine")
    serve.add_argument("--lan", action="store_true", help="and to phones on the local network")
    serve.add_argument("--port", type=int, default=8000, help="0 for any free one (default: 8000)")
    for command in (build, serve):
        command.add_argument(
            "--edition", type=Path, metavar="DIR", help="with these games and opponents"
        )
    commands.add_parser("lint", help="check the JavaScript")
    options = parser.parse_args()
    try:
        if options.command == "build":
            write(site(options.address, options.edition), options.out)
            print(f"The site is in {options.out}.")
            if not options.address:
                print("For links to show a picture in a chat, build it with --address URL.")
        elif options.command == "lint":
            lint()
        else:
            _serve(options.port, options.edition, on_lan=options.lan)
    except (BuildError, OSError, OverflowError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(port: int, edition: Path | None, *, on_lan: bool) -> None:
    address = address_on_the_network() if on_lan else None
    if on_lan and not address:
        raise BuildError("This machine is on no network. Join the phone's Wi-Fi, and try again.")
    try:
        server = SiteServer({}, "0.0.0.0" if on_lan else "127.0.0.1", port)
    except OSError as error:
        raise BuildError(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    with server:
        server.files = site(folder=edition)
        print(f"On this machine: http://127.0.0.1:{server.server_port}/")
        if address:
            link = f"http://{address}:{server.server_port}/"
            print(f"On a phone on the same Wi-Fi: {link}")
            code = qrcode.QRCode(border=2)
            code.add_data(link)
            code.print_ascii(invert=True)
            if "microsoft" in platform.release().lower():
                print(_UNDER_WSL)
        print("Ctrl-C stops it.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()

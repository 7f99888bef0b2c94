"""The entry that Android needs. It also runs the app from a checkout that is not installed."""

from marubatsu.app.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

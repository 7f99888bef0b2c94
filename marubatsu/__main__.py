"""`python -m marubatsu` is the `marubatsu` command."""

from marubatsu.app.cli import main

raise SystemExit(main())

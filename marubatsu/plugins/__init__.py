"""Other people's code: loading it, checking it, watching its purity, and stopping what hangs."""

"""A file for each trick, named after it, whose `EFFECT` says how it looks."""

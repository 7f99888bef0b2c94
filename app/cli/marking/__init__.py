"""What `grade` and `check` share: one way to run handed-in work, and to report on it."""

"""The YAML in the user's folder: what the editor saves, what is imported, and what is restored."""

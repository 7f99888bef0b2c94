"""Teaching the rules, and slides that show what happened."""

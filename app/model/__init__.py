"""What the screens decide, in plain Python. Widgets only draw it and forward touches."""

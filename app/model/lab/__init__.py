"""What the views of the lab decide."""

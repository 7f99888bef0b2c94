"""What is kept in the user's folder, and the care that keeps it whole."""

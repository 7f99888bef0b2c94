"""The solver, the values that it finds, and the budget that it keeps to."""

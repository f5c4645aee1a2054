"""Figure It, a deduction game by Alex Randolph."""

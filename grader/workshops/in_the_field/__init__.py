"""The three ways in which cross-validation fails, and what it is for."""

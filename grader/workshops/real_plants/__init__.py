"""Real measurements: gaps, overfitting, rare classes, time, and whether a lead is more than luck."""

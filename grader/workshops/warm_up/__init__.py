"""Functions, arrays and masks, for a student who knows only loops."""

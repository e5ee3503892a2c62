"""Reads what a teacher collected: paths, bytes and class lists. Whose the files are is for `gradebook.people`."""

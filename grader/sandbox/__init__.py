"""Confines the worker when a teacher marks."""

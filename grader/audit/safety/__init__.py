"""Keeps the runs of an audit from changing a file, sending anything, or being heard and seen."""


def can_confine() -> bool:
    return False

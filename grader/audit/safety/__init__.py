"""Keeps the runs of an audit from changing a file, sending anything, or being heard and seen."""


def can_confine() -> bool:
    from grader.sandbox.launch import kernel_can  # Every worker imports this package, and that module is slow to load.

    return kernel_can()

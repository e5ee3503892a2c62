"""Keeps the runs of an audit from changing a file, sending anything, or being heard and seen."""

from grader.sandbox.launch import kernel_can as can_confine

__all__ = ["can_confine"]

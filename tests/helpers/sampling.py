"""Keeps `python run.py test` under five minutes. What is marked slow still runs in `.ci/run`."""

import pytest


def slow(*values, **options):
    """One slow case of a parametrised test."""
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def sampled(cases, every):
    """All the cases, of which the first and then one in `every` are not slow."""
    return [case if at % every == 0 else slow(case) for at, case in enumerate(cases)]

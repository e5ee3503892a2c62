"""Checks, probes and marks. Students get this part too, so it holds no answer."""

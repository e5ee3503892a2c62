"""Audits a whole script or notebook, as it stands.

A worker runs the script and tells what it saw: `player`, `rewrite`, `watcher`, `survey` and `libraries`.
The judge plans the runs and decides: `run`, `examination` and then `checks`. They speak in `records`.
"""

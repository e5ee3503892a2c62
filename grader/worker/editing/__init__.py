"""Watches a call that went wrong, and tries small edits on it. This finds an ordinary mistake's line."""

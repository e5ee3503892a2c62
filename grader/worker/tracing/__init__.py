"""Records what each statement gives, and replays a run with one of them forced. This finds a leak's line."""

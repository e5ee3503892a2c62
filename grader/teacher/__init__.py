"""The teacher's side: references, handouts and marking. Never part of a handout."""

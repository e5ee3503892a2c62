"""Whose is each file? Only evidence joins; whatever is unclear or in conflict is held for the teacher."""

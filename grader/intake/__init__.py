"""From what a teacher collected to one file for each student and workshop."""

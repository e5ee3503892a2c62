"""Runs the student's code within its time limit, and so that one call cannot disturb the next."""

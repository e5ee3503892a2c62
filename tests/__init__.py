"""The tests, in folders that mirror `grader/`."""

"""Which work counts and what it earns: a plain function of the store and the course."""

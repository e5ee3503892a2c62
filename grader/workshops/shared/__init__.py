"""Readers and probes that several workshops use. This is no workshop."""

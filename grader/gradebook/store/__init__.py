"""What a folder of marks keeps, and how its copies are kept safe and brought together."""

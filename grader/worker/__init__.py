"""The process that runs a student's code and sends back plain data."""

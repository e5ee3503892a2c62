"""The process that runs a student's code and sends back plain data.

`main.py` receives the requests of `messages.py`, and `handlers.py` passes each to the folder whose job it is.
"""

"""Makes `pytest exercises` check the stubs in place."""

from grader.student.plugin import *  # noqa: F403

"""Probes anyone's cross-validation code for a line that looked at the target."""

from grader.audit.function.call import audit
from grader.audit.verdict import Audit

__all__ = ["Audit", "audit"]

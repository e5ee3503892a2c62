"""Reads `submission_metadata.yml`, in which Gradescope's export says who handed in each folder, and when."""

import re
from datetime import UTC, datetime
from typing import Any

import yaml

from grader.engine.reading import read_text
from grader.engine.work import Unreadable
from grader.intake.records import Submission, Who
from grader.worker.wire import text

_LONGEST_FIELD = 200


def read_metadata(content: bytes) -> dict[str, Submission]:
    """By the folder's name. It is empty if the file is not Gradescope's, or is damaged."""
    try:
        # This loader passes over Ruby's tags, and keeps a number such as 0042 as text.
        data = yaml.load(read_text(content), yaml.BaseLoader)
        return {
            folder: Submission(list(map(_submitter, entry[":submitters"])), _moment(entry.get(":created_at")))
            for folder, entry in data.items()
        }
    except (Unreadable, yaml.YAMLError, RecursionError, AttributeError, KeyError, TypeError):
        return {}


def _submitter(entry: dict[str, Any]) -> Who:
    name, number, email = (text(entry.get(key, "").strip(), _LONGEST_FIELD) for key in (":name", ":sid", ":email"))
    return Who(name, number=number, login=email, system="gradescope", account=email.lower())


def _moment(value: Any) -> datetime | None:
    """Ruby writes `2027-03-01 14:05:33.123456000 Z`, by itself or as the `utc` of an object."""
    if isinstance(value, dict):
        value = value.get("utc")
    try:
        moment = datetime.fromisoformat(re.sub(r" (?=Z|[+-]\d)", "", value))
    except (TypeError, ValueError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

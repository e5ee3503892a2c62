"""Dates as teachers type them. nbgrader itself takes 03.01.2027 for 1 March, and ` +0300` for five minutes."""

import re
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

from grader.engine.texts import Unusable

_DATE = re.compile(
    r"(?:(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)|(?P<d>\d\d?)\.(?P<m>\d\d?)\.(?P<y>\d{4}))"
    r"(?:(?:T|,?\s+)(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r"\s*(?P<zone>Z|[+-]\d\d(?::?\d\d)?|[A-Za-z_]+(?:/[\w+-]+)+|UTC)?"
)


def zone_named(name: str) -> ZoneInfo:
    known = {zone.lower(): zone for zone in available_timezones()}
    if (key := name.strip().replace("İ", "I").lower()) not in known:
        raise Unusable("nbgrader.refused.timezone", name=name)
    return ZoneInfo(known[key])


def due_dates(requests: Sequence[str], workshops: Sequence[str], zone: ZoneInfo | None) -> dict[str, datetime | None]:
    """Each request is `WORKSHOP=DATE`, or `DATE` for every workshop. `none` takes a date away."""
    dates: dict[str, datetime | None] = {}
    for request in sorted(requests, key=lambda request: "=" in request):
        name, _, text = (part.strip() for part in request.rpartition("="))
        if name and name not in workshops:
            raise Unusable("teacher.course.not_in_course", workshop=name, known=list(workshops))
        dates |= dict.fromkeys([name] if name else workshops, None if text.lower() == "none" else _zoned(text, zone))
    return dates


def local_moment(text: str) -> datetime:
    """A time with no zone is on this computer's clock."""
    return _moment(text.strip()).astimezone()


def _zoned(text: str, zone: ZoneInfo | None) -> datetime:
    moment = _moment(text)
    if not (moment.tzinfo or zone):  # A server's own clock is usually on UTC, so it is no guide.
        raise Unusable("nbgrader.refused.no_timezone", text=text)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _moment(text: str) -> datetime:
    """A date with no time means the end of that day."""
    if not (found := _DATE.fullmatch(text)):
        raise Unusable("nbgrader.refused.date", text=text)
    day = found.group("year", "month", "day") if found["year"] else found.group("y", "m", "d")
    time = (found["hour"], found["minute"], found["second"] or "0") if found["hour"] else ("23", "59", "59")
    given = found["zone"] or ""
    try:
        moment = datetime.strptime(" ".join([*day, *time]), "%Y %m %d %H %M %S")
        if given[:1] in ("+", "-") or given == "Z":
            return datetime.fromisoformat(moment.isoformat() + given)
    except ValueError:
        raise Unusable("nbgrader.refused.date", text=text) from None
    return moment.replace(tzinfo=zone_named(given)) if given else moment

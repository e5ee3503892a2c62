"""What every screen shares: the open folder, the frame around it, and how a form is answered."""

import functools
from collections.abc import Callable
from typing import Any

from flask import abort, g, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from grader.desk.current import desk
from grader.desk.jobs import Job
from grader.desk.titles import text_of, title_of
from grader.engine.texts import Unusable
from grader.gradebook.marks.term import Term
from grader.gradebook.people.labels import short_id
from grader.gradebook.people.person import Person
from grader.gradebook.views.history import clock

View = Callable[..., ResponseReturnValue]


def with_folder(view: View) -> View:
    """Passes the open folder as the first argument."""

    @functools.wraps(view)
    def run(**arguments: Any) -> ResponseReturnValue:
        with desk().open() as live:
            return view(live, **arguments)

    return run


def screen(template: str, **facts: Any) -> str:
    """Only while the folder is open."""
    live, messages = desk().live, desk().messages
    waiting = len({file.id for file in live.term.held}) + len(doubted(live.term)) + len(live.overview.to_look_at)
    counts = {"waiting": waiting, "answers": sum(len(pile.open) for pile in live.overview.piles.values())}
    shown, messages[:] = list(messages), []
    return framed(template, **facts, counts=counts, messages=shown, term=live.term, overview=live.overview)


def framed(template: str, **facts: Any) -> str:
    running = [job for job in desk().jobs.unfinished() if job.folder == desk().folder and (job.total or job.is_watched)]
    frame = {
        "desk": desk(), "url_for": url_for, "here": request.script_root + request.full_path.removesuffix("?"),
        "section": request.blueprint, "counts": {}, "messages": [], "running": running, "short_id": short_id,
        "open_class_name": g.open_class.class_name, "title_of": title_of, "text_of": text_of, "clock": clock,
    }
    return desk().texts.render(f"desk/{template}.html", **frame | facts)


def go(address: str) -> ResponseReturnValue:
    """The answer to a form that was accepted. A refusal leaves the page as it is, with all that was typed."""
    return jsonify(go=address)


def go_back() -> ResponseReturnValue:
    return go(own_address(request.form.get("then", "")))


def own_address(address: str) -> str:
    is_ours = address.startswith("/") and address[1:2] not in ("/", "\\") and address.isprintable()
    return address if is_ours else url_for("start.show")


def watch(job: Job) -> ResponseReturnValue:
    job.is_watched = True
    return go(url_for("progress.show", job_id=job.id))


def classes_in(term: Term) -> list[str]:
    return list(dict.fromkeys(person.class_name for person in term.people.everyone))


def doubted(term: Term) -> list[Person]:
    """Students with work who are on no class list, or may be somebody else."""
    unsure = (person for person in term.people.everyone if (person.is_unlisted or person.alike) and not person.has_left)
    return [person for person in unsure if any((person, name) in term.standings for name in term.workshops)]


def preferences() -> dict[str, Any]:
    return desk().live.term.store.setting("desk")


def prefer(**wishes: Any) -> None:
    with desk().live.changing() as store:
        store.put_setting("desk", store.setting("desk") | wishes)


def ticked_workshops() -> list[str]:
    names = [name for name in desk().course.workshops if name in request.form.getlist("workshop")]
    if not names:
        raise Unusable("desk.refused.no_workshop")
    return names


def found_or_404(found: Any) -> Any:
    return found or abort(404)

"""A long job while it runs, and what came of it."""

from flask import Blueprint, jsonify, redirect, send_file, url_for
from flask.typing import ResponseReturnValue

from grader.desk.current import desk
from grader.desk.jobs import Job
from grader.desk.pages import found_or_404, framed, go_back, screen
from grader.desk.tasks import Made

routes = Blueprint("progress", __name__, url_prefix="/jobs/<job_id>")
_LEADS_TO = {"report": ("marks.show", "files"), "made_up": ("start.show", None), "class_work": ("marks.show", None)}
_STARTED_AT = {"take_in": "take_in", "report": "marks", "made_up": "start", "class_work": "classroom"}


def _job(job_id: str) -> Job:
    job: Job = found_or_404(desk().jobs.by_id.get(job_id))
    return job


@routes.get("")
def show(job_id: str) -> ResponseReturnValue:
    job = _job(job_id)
    if not job.is_over:
        return framed("progress", job=job, words=_words(job), running=[])
    if job.kind in _LEADS_TO and not job.problem:
        endpoint, anchor = _LEADS_TO[job.kind]
        return redirect(url_for(endpoint, _anchor=anchor))
    with desk().open():
        return screen("outcome", job=job, section=_STARTED_AT.get(job.kind, "hand_out"))


@routes.get("/state")
def state(job_id: str) -> ResponseReturnValue:
    job = _job(job_id)
    return jsonify(is_over=job.is_over, done=job.done, total=job.total, words=_words(job))


def _words(job: Job) -> str:
    if not job.total:
        return desk().texts("desk.job.preparing" if job.process else "desk.job.waiting")
    return desk().texts("desk.job.marking" if job.done < job.total else "desk.job.finishing", job=job)


@routes.post("/stop")
def stop(job_id: str) -> ResponseReturnValue:
    _job(job_id).stop()
    return go_back()


@routes.get("/files/<name>")
def download(job_id: str, name: str) -> ResponseReturnValue:
    made = _job(job_id).outcome
    files = {path.name: path for path in made.files} if isinstance(made, Made) else {}
    return send_file(found_or_404(files.get(name)), as_attachment=True)

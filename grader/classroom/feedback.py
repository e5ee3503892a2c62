"""The pages of the workshops that the teacher has released, each for its own student."""

import zlib
from collections.abc import Hashable
from dataclasses import replace

from grader.classroom.roll import Feedback
from grader.gradebook.live import Live
from grader.gradebook.marks.questions import text_or, texts_for
from grader.gradebook.people.person import Person
from grader.student.page import feedback_page


class FeedbackPages:
    """A page is drawn again only when something that its mark rests on has changed."""

    def __init__(self) -> None:
        self._drawn: dict[tuple[str, str], tuple[Hashable, Feedback]] = {}

    def of(self, live: Live, person: Person, released: set[str]) -> dict[str, Feedback]:
        """Only while the folder is open."""
        names = [name for name in live.term.with_marks if name in released and live.overview.total(person, name)]
        return {name: self._page(live, person, name) for name in names}

    def _page(self, live: Live, person: Person, workshop: str) -> Feedback:
        term, course, key = live.term, live.courses.usable, (person.label, workshop)
        grounds = live.overview.summaries[person, workshop].grounds, person.name, course.language
        if key not in self._drawn or self._drawn[key][0] != grounds:
            mark = term.weigh(term.standings[person, workshop]).mark
            html = feedback_page(replace(mark.result, student=person.name), course.workshops[workshop],
                                 course.language, mark.total.points is not None)
            title = text_or(texts_for(workshop, course, course.language), "workshop.title", workshop)
            self._drawn[key] = grounds, Feedback(title, zlib.compress(html.encode("utf-8", "replace")))
        return self._drawn[key][1]

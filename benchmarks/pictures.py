"""What the pictures and the page add to marking a solved workshop. Run: python -m benchmarks.pictures"""

import timeit
from functools import partial

from grader.student.page import feedback_page
from tests.helpers.programs import course, for_teacher, marked, solved


def main() -> None:
    for name, workshop in course().workshops.items():
        jobs = {
            "marks": partial(for_teacher, solved(name), name), "both": partial(marked, solved(name), name),
            "page": partial(feedback_page, marked(solved(name), name), workshop, "en"),
        }
        # In turns, and the best of each, so that a busy moment does not fall on one of them.
        turns = [{what: timeit.timeit(job, number=1) for what, job in jobs.items()} for _ in range(7)]
        marks, both, page = (1000 * min(turn[what] for turn in turns) for what in jobs)
        print(f"{name:13} marks {marks:4.0f} ms  with pictures {both / marks:.2f} times that  page {page:.1f} ms")


if __name__ == "__main__":
    main()

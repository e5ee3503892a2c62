"""A class's pages as one document, to print on one side of the paper or on both."""

import re

from grader.engine.texts import LANGUAGES, Texts
from grader.files import safe_name


def bound(pages: list[str], title: str) -> str:
    """Each student starts on a new sheet, and each side bears their heading. A workshop's pages share their head."""
    head = pages[0].partition("</head>")[0]
    language = next((language for language in LANGUAGES if f'<html lang="{language}"' in head), "en")
    return Texts(language).render(
        "report_print.html",
        head=re.sub(r"(?s)<title>.*?</title>", "", head, count=1),
        title=safe_name(title),
        pages=[_heading_and_rest(page) for page in pages],
    )


def _heading_and_rest(page: str) -> tuple[str, str]:
    """The heading names the workshop and the student."""
    content = page.partition("<main>")[2].rpartition("</main>")[0]
    heading, end_tag, rest = content.partition("</h1>")
    if not end_tag:  # The page was edited by hand.
        return "", content
    return heading + end_tag, rest

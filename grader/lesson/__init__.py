"""The lesson that opens each workshop: one source, for the browser page, the handout and the notebooks."""

from grader.lesson.cells import LessonCell, NotebookLesson, for_notebook
from grader.lesson.page import PageLesson, Question, Snippet, for_handout, for_page, questions_of, scripts, styles

__all__ = [
    "LessonCell", "NotebookLesson", "PageLesson", "Question", "Snippet",
    "for_handout", "for_notebook", "for_page", "questions_of", "scripts", "styles",
]

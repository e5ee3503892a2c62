"""The scikit-learn script that a student leaves with."""

from grader.engine.course import PACKAGE
from grader.engine.texts import Texts


def project_script(language: str) -> str:
    texts = Texts(language)
    return texts.fill((PACKAGE / "templates" / "my_project.txt").read_text(encoding="utf-8"), t=texts) + "\n"

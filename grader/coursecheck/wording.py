"""Does a workshop have words for all that it can say, in each of its languages?"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import yaml

from grader.course.faults import reading
from grader.course.references import Reference
from grader.engine.course import Workshop
from grader.engine.suite import CheckSuite
from grader.engine.texts import LANGUAGES, Texts, Unusable

# What takes a message's code, and as which argument.
_TAKES_A_CODE = {"Wrong": 0, "Overlap": 0, "misshapen": 0, "Effect": 0, "Finding": 1}


def languages(workshop: Workshop) -> list[str]:
    return [language for language in LANGUAGES if (workshop.folder / f"texts.{language}.yml").is_file()]


def findings_file(workshop: Workshop, language: str) -> Path:
    apart = workshop.folder / f"findings.{language}.yml"
    return apart if apart.is_file() else workshop.folder / f"texts.{language}.yml"


def catalogues(suite: CheckSuite) -> Iterator[Unusable]:
    """Each text is a sound template, and the languages have the same keys."""
    entries: dict[Path, dict[str, Any]] = {}
    for file in sorted(path for language in LANGUAGES for path in suite.workshop.folder.glob(f"*.{language}.yml")):
        with reading(file):
            entries[file] = dict(_entries(yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    parse = jinja2.Environment().parse
    for file, own in entries.items():
        twins = [other for other in entries if other.name.split(".")[0] == file.name.split(".")[0]]
        for key in sorted({key for twin in twins for key in entries[twin]}):
            if own.get(key) is None:
                yield Unusable("coursecheck.missing_text", file=file, key=key)
            elif "{" in str(own[key]):
                try:
                    parse(str(own[key]))
                except jinja2.TemplateSyntaxError as error:
                    yield Unusable("coursecheck.bad_template", file=file, key=key, why=error.message)


def codes(suite: CheckSuite) -> Iterator[Unusable]:
    workshop, reference = suite.workshop, Reference(suite.course, suite.workshop.name)
    named = {variant.code for function in workshop.points for variant in reference.variants(function)}
    used = dict.fromkeys(sorted(named), (reference.mistakes_file, None)) | dict(_codes_in(workshop.folder))
    for language in languages(workshop):
        texts = Texts(language, workshop)
        for code, (file, line) in used.items():
            areas = ("workshop.findings", "findings", "leaks")
            if not all(any(texts.raw(f"{area}.{code}.{part}") for area in areas) for part in ("title", "message")):
                texts_file = findings_file(workshop, language)
                yield Unusable("coursecheck.no_words", file=file, line=line, code=code, texts=texts_file)
    for section in ("near", "probe_first"):
        for code in set(reference.mistakes.get(section) or ()) - named:
            yield Unusable("coursecheck.unknown_slip", file=reference.mistakes_file, section=section, code=code)
    for function in set(reference.mistakes.get("slips") or ()) - set(workshop.points):
        yield Unusable("coursecheck.unknown_function", file=reference.mistakes_file, function=function)


def hints(suite: CheckSuite) -> Iterator[Unusable]:
    workshop = suite.workshop
    for language in languages(workshop):
        for key in (f"functions.{function}.hints" for function in workshop.points):
            if not Texts(language, workshop).each(f"workshop.{key}"):
                yield Unusable("coursecheck.missing_text", file=workshop.folder / f"texts.{language}.yml", key=key)


def _entries(entry: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(entry, dict):
        for name, inner in entry.items():
            yield from _entries(inner, f"{key}.{name}".lstrip("."))
    elif isinstance(entry, list):  # one language may need more items than another
        yield key, "\n".join(str(value) for item in entry for _, value in _entries(item))
    else:
        yield key, entry


def _codes_in(folder: Path) -> Iterator[tuple[str, Any]]:
    """Those that are written out. One that is put together shows when a wrong variant is tried."""
    for file in sorted(folder.glob("*.py")):
        for call in (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)):
            at = _TAKES_A_CODE.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), len(call.args))
            choices = call.args[at : at + 1]
            for choice in choices:  # grows by both sides of each `if`
                if isinstance(choice, ast.IfExp):
                    choices += [choice.body, choice.orelse]
                elif isinstance(choice, ast.Constant) and choice.value:
                    yield str(choice.value), (file, choice.lineno)

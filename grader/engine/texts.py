"""Message catalogues and page templates, in English and Turkish.

`texts/<area>.<language>.yml` holds nested keys whose values are Jinja2 templates: `texts("area.key", fact=...)`.
A workshop's own `texts.<language>.yml` is the area `workshop`, with the files of `_WORKSHOP_FILES` that it has.
Its `scikit_learn.yml`, which holds both languages, is the area `scikit_learn`.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from grader.engine.course import PACKAGE, Workshop

LANGUAGES = ("en", "tr")
_WORKSHOP_FILES = ("texts", "leaks", "findings", "pictures")


class Unusable(Exception):
    """Input that a command cannot work with. `key` names the message; the command exits with status 2."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts

    def __str__(self) -> str:
        return Texts("en")(self.key, **self.facts)


class Texts:
    def __init__(self, language: str, workshop: Workshop | None = None) -> None:
        self.language = language
        self._folder = workshop.folder if workshop else None
        self._figures = workshop.figures if workshop else {}

    def __call__(self, key: str, /, **facts: Any) -> str:
        entry = self.raw(key)
        if entry is None:
            raise KeyError(f"no text for {key!r} in {self.language!r}")
        return self.fill(entry, **facts)

    def fill(self, text: str, /, **facts: Any) -> str:
        if "{" not in text:
            return text.strip()
        return _template(self.language, text).render({"figures": self._figures, **facts}).strip()

    def each(self, key: str, /, **facts: Any) -> list[str]:
        return [self.fill(text, **facts) for text in self.raw(key) or []]

    def raw(self, key: str) -> Any:
        """The catalogue's entry as written, or None."""
        area, *path = key.split(".")
        for file in _files(area, self.language, self._folder):
            entry: Any = _catalogue(file)
            for part in path:
                entry = entry.get(part) if isinstance(entry, dict) else None
            if entry is not None:
                return entry
        return None

    def has_file(self, name: str) -> bool:
        """Whether the workshop has it."""
        return bool(self._folder and (self._folder / name).is_file())

    def about(self, code: str, part: str, /, **facts: Any) -> str:
        """A finding's `title`, `message` or `board` suggestion: the workshop's own, else the engine's, else nothing."""
        for area in ("workshop.findings", "findings", "leaks"):
            if entry := self.raw(f"{area}.{code}.{part}"):
                return self.fill(entry, **facts)
        return ""

    def render(self, template: str, /, **facts: Any) -> str:
        """An HTML template from `templates/` or the workshop's folder. It escapes, and calls these words `t`."""
        page = _environment(self.language, True, self._folder).get_template(template)
        return page.render({"t": self, "language": self.language, "figures": self._figures, **facts})


def number(value: float | str, language: str, digits: int | None = None) -> str:
    """A number for prose: `digits` decimals, or up to two. A printed figure, being text, keeps its digits."""
    if isinstance(value, str):
        text = value
    elif digits is None:
        text = f"{value:z.2f}".rstrip("0").rstrip(".")
    else:
        text = f"{value:z.{digits}f}"
    return text.replace(".", ",") if language == "tr" else text


def _listed(items: Iterable[Any], language: str) -> str:
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {'ve' if language == 'tr' else 'and'} {last}" if first else last


def _with_code(text: str) -> str:
    from markupsafe import Markup, escape

    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


@cache
def _catalogue(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _files(area: str, language: str, folder: Path | None) -> list[Path]:
    if area == "scikit_learn":
        return list(folder.glob("scikit_learn.yml")) if folder else []
    if area != "workshop":
        return [PACKAGE / "texts" / f"{area}.{language}.yml"]
    if not folder:
        return []
    found = []
    for name in _WORKSHOP_FILES:
        # A teacher's own workshop may come in one language only.
        paths = (folder / f"{name}.{each}.yml" for each in (language, *LANGUAGES))
        found += [path for path in paths if path.is_file()][:1]
    return found


@cache
def _environment(language: str, html: bool, folder: Path | None = None) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([PACKAGE / "templates", *([folder] if folder else [])]),
        autoescape=html,
        undefined=jinja2.StrictUndefined,
        trim_blocks=html,
        lstrip_blocks=html,
        auto_reload=False,
    )
    environment.filters["num"] = lambda value, digits=None: number(value, language, digits)
    environment.filters["listed"] = lambda items: _listed(items, language)
    environment.filters["ticked"] = "`{}`".format
    environment.filters["prose"] = _with_code
    return environment


@cache
def _template(language: str, text: str) -> jinja2.Template:
    return _environment(language, False).from_string(text)

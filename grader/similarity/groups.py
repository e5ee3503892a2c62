"""Weighs what files share, and gathers the students whose work is too alike for chance."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from grader.engine.course import Course
from grader.engine.results import Result
from grader.similarity.traits import Material, Traits, traits_of

_KINDS = ("code", "mistake", "name", "comment", "answer")
_FEW = 3  # files; what more of them share counts for less and less
_ENOUGH_CODE = 60  # about eight full lines that nobody else has
_MOST_OF_IT = 0.7
_ODDITY = {"mistake": 25, "comment": 5, "name": 3}  # weighed as that much code
_ENOUGH_RUNS = 8  # an answer of eleven words


@dataclass
class Similar:
    workshop: str
    students: list[str]
    reasons: dict[str, list[str]] = field(default_factory=dict)  # each kind, with the steps or questions that show it
    with_reference: bool = False  # like the teacher's solution, rather than like each other


def find_similar(results: Sequence[Result], course: Course, together: Iterable[set[str]] = ()) -> list[Similar]:
    """`together` are students who handed in as a pair."""
    found, pairs = [], list(together)
    for name in course.workshops:
        if own := [result for result in results if result.workshop == name]:
            material = Material(course, name)
            found += compare(name, [(result.student, profile(result, material)) for result in own], pairs)
    return found


def failure(workshop: str, error: Exception) -> str:
    """For the notice that the search failed, which must never hold up the marks."""
    return f"{workshop} ({type(error).__name__}: {error})"


def profile(result: Result, material: Material) -> str:
    """All that `compare` needs of one file, as text that can be kept for the next run."""
    traits = traits_of(result, material)
    # What the reference has is what the task leads to, so it says nothing about two students.
    own = {trait: w for trait, w in traits.items() if trait not in material.traits and trait not in material.model_runs}
    return json.dumps([own, _borrowed(traits, material)], sort_keys=True)


def compare(workshop: str, profiles: Iterable[tuple[str, str]], together: list[set[str]]) -> list[Similar]:
    """Each profile comes with its student."""
    alike: dict[str, list[str]] = defaultdict(list)  # files with the very same traits are weighed once
    for student, text in profiles:
        alike[text].append(student)
    files, owners = [json.loads(text) for text in alike], list(alike.values())
    borrowed = {at: reasons for at, (_, reasons) in enumerate(files) if reasons}
    students = sorted(student for at in borrowed for student in owners[at])
    return [Similar(workshop, students, _merged(borrowed.values()), with_reference=True)] * bool(borrowed) + [
        similar for similar in _groups(workshop, [own for own, _ in files], owners)
        if not any(pair.issuperset(similar.students) for pair in together)
    ]


def _groups(workshop: str, files: list[Traits], owners: list[list[str]]) -> Iterator[Similar]:
    counts = Counter(chain.from_iterable(files))
    common = {trait: (_FEW / count) ** 0.5 for trait, count in counts.items() if count > _FEW}
    files = [traits | {trait: traits[trait] * common[trait] for trait in traits.keys() & common} for traits in files]
    group = list(range(len(files)))
    evidence: dict[int, list[dict[str, list[str]]]] = defaultdict(list)
    for one, other in _close_pairs(files, counts):
        is_news = group[one] != group[other] or (one == other and len(owners[one]) > 1)
        if is_news and (reasons := _reasons(files[one], files[other])):
            old, new = group[other], group[one]
            group = [new if label == old else label for label in group]
            evidence[new] += [reasons, *(evidence.pop(old, []) if old != new else [])]
    for label, found in evidence.items():
        students = sorted(student for at, own in enumerate(group) if own == label for student in owners[at])
        yield Similar(workshop, students, _merged(found))


def _close_pairs(files: list[Traits], counts: Counter[str]) -> list[list[int]]:
    """Those worth a closer look, found for the whole class in two products. A file is also paired with itself."""
    close = np.eye(len(files), dtype=bool)
    shared = [trait for trait, count in counts.items() if count > 1]
    for kind, least in (("code", _ENOUGH_CODE / 4), ("answer", _ENOUGH_RUNS)):
        columns = {trait: at for at, trait in enumerate(trait for trait in shared if trait.startswith(kind))}
        weights, totals = np.zeros((len(files), len(columns)), np.float32), np.zeros(len(files))
        for row, traits in enumerate(files):
            for trait in traits.keys() & columns.keys():
                weights[row, columns[trait]] = traits[trait]
            totals[row] = _weight(traits, kind) if kind == "code" else 0
        close |= weights @ np.sign(weights).T >= np.maximum(least, np.minimum.outer(totals, totals) * _MOST_OF_IT / 2)
    return np.argwhere(np.triu(close)).tolist()


def _reasons(one: Traits, other: Traits) -> dict[str, list[str]]:
    shared = {trait: one[trait] for trait in one.keys() & other.keys()}
    code, whole = _weight(shared, "code"), min(_weight(one, "code"), _weight(other, "code"))
    oddities = sum(worth * _weight(shared, kind) for kind, worth in _ODDITY.items())
    # Oddities make up for code that is short or partly rewritten, but never stand in for all of it.
    evidence = code + min(oddities, code)
    kinds = _KINDS[:4] if evidence >= _ENOUGH_CODE and evidence >= _MOST_OF_IT * whole and 2 * code >= whole else ()
    reasons = {kind: places for kind in kinds if (places := _places(shared, kind))}
    if questions := [q for q in _places(shared, "answer") if _same_answer(f"answer:{q}:", shared, one, other)]:
        reasons["answer"] = questions
    return reasons


def _borrowed(traits: Traits, material: Material) -> dict[str, list[str]]:
    """A right answer may well have the reference's lines, but not nearly all of them, or with its names."""
    reference = material.traits
    shared = {trait: traits[trait] for trait in traits.keys() & reference.keys()}
    code, names = (_weight(shared, kind) / (_weight(reference, kind) or 1) for kind in ("code", "name"))
    is_copy = _weight(shared, "code") >= _ENOUGH_CODE / 2 and (code >= 0.85 or min(code, names) >= 0.6)
    if _weight(reference, "code") < _ENOUGH_CODE:  # A student may well hit on all of so short a solution.
        is_copy = False
    runs = dict.fromkeys(traits.keys() & material.model_runs, 1.0)
    reasons = {
        "code": _places(shared, "code") if is_copy else [],
        "answer": [q for q in _places(runs, "answer") if _same_answer(f"answer:{q}:", runs, traits)],
    }
    return {kind: places for kind, places in reasons.items() if places}


def _same_answer(start: str, shared: Traits, *files: Traits) -> bool:
    return _weight(shared, start) >= max(_ENOUGH_RUNS, _MOST_OF_IT * min(_weight(file, start) for file in files))


def _weight(traits: Traits, start: str) -> float:
    return sum(weight for trait, weight in traits.items() if trait.startswith(start))


def _places(traits: Traits, kind: str) -> list[str]:
    return sorted({trait.split(":")[1] for trait in traits if trait.startswith(kind)})


def _merged(found: Iterable[dict[str, list[str]]]) -> dict[str, list[str]]:
    every = list(found)
    merged = {kind: sorted({place for reasons in every for place in reasons.get(kind, [])}) for kind in _KINDS}
    return {kind: places for kind, places in merged.items() if places}

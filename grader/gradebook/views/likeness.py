"""Looks for copied work among the attempts that count."""

import json
from contextlib import suppress

from grader.files import write_atomically
from grader.gradebook.book import OWN, Gradebook
from grader.gradebook.marks.standing import Standing
from grader.gradebook.marks.term import Term
from grader.marking.cache import engine_key
from grader.similarity import Material, Similar, compare, profile


def similar_work(book: Gradebook, term: Term, work: list[tuple[Standing, str]]) -> list[Similar]:
    """Each standing comes with a stamp of its code and answers. Only work with a new stamp is read from the store."""
    if not work:
        return []
    workshop = work[0][0].workshop
    path, engine = book.folder / OWN / f"profiles-{workshop}.json", engine_key()
    known: dict[str, str] = {}
    with suppress(OSError, ValueError, LookupError, TypeError):
        known = dict(json.loads(path.read_bytes())[engine])
    if new := {stamp: standing for standing, stamp in work if stamp not in known}:
        material = Material(book.courses.by_workshop[workshop], workshop)
        known |= {stamp: profile(term.weigh(standing).mark.result, material) for stamp, standing in new.items()}
        write_atomically(path, json.dumps({engine: known}))
    teams = [verdict.owners for verdict in term.people.verdicts.values() if len(verdict.owners) > 1]
    together = [*({person.label for person in team} for team in teams), *_chains_of_partners(term, workshop)]
    return compare(workshop, [(standing.person.label, known[stamp]) for standing, stamp in work], together)


def _chains_of_partners(term: Term, workshop: str) -> list[set[str]]:
    """A student who changes partners takes the work along, so the first partner's code is also the second's."""
    chains: list[set[str]] = []
    for file in term.files:
        team = {person.label for person in term.verdict(file).owners}
        if file.workshop == workshop and len(team) > 1:
            linked = team.union(*(chain for chain in chains if chain & team))
            chains = [*(chain for chain in chains if not chain & team), linked]
    return chains

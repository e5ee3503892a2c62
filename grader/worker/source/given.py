"""A stub keeps long given code at its end, between two fences, and opens with a statement that runs it first."""

from grader.worker.source.pieces import Part, Piece, lines_of

FENCE = "# GIVEN #"
FETCH = f'''if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\\n{FENCE}")[1])'''


def given_lines(source: str) -> range:
    """The numbers of the lines between the fences."""
    lines = source.split("\n")
    fences = [number for number, line in enumerate(lines, start=1) if line.startswith(FENCE)]
    first, last, *_ = [*fences, len(lines) + 1, len(lines) + 1]
    return range(first, last)


def given_first(parts: list[Part], source: str) -> list[Part]:
    """A worker has no file to read, so the given parts take the place of the statement that fetches them."""
    given = given_lines(source)
    fetch = next((number for number, line in enumerate(source.split("\n"), start=1) if f"\\n{FENCE}" in line), 0)
    if not 0 < fetch < given.start:
        return parts
    place = next((part for part in parts if lines_of(part)[0] <= fetch <= lines_of(part)[1]), None)
    if not isinstance(place, Piece):
        return parts
    at = lines_of(place)[0]
    others = [part for part in parts if part is not place]
    return sorted(others, key=lambda part: at if lines_of(part)[0] in given else lines_of(part)[0])

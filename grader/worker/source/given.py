"""A stub keeps long given code at its end, between two fences, and opens with a statement that runs it first."""

from grader.worker.messages import Broken
from grader.worker.source.pieces import Piece

FENCE = "# GIVEN #"
FETCH = f'''if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\\n{FENCE}")[1])'''


def given_first(pieces: list[Piece | Broken], source: str) -> list[Piece | Broken]:
    """A worker has no file to read, so the given pieces take the place of the statement that fetches them."""
    lines = list(enumerate(source.split("\n"), start=1))
    fetches = [number for number, line in lines if f"\\n{FENCE}" in line]
    fences = [number for number, line in lines if line.startswith(FENCE)]
    past_the_end = len(lines) + 1
    first = fences[0] if fences else past_the_end
    last = fences[1] if len(fences) > 1 else past_the_end
    if not fetches or fetches[0] >= first:
        return pieces
    place = next((piece for piece in pieces if _lines(piece)[-1] == fetches[0]), None)
    if not isinstance(place, Piece):
        return pieces
    at = _lines(place)[0]
    others = [piece for piece in pieces if piece is not place]
    return sorted(others, key=lambda piece: at if first < _lines(piece)[0] < last else _lines(piece)[0])


def _lines(piece: Piece | Broken) -> tuple[int, int]:
    if isinstance(piece, Broken):
        return piece.start, piece.end
    return piece.node.lineno, piece.node.end_lineno or piece.node.lineno

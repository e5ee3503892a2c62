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
    first, last, *_ = [*(number for number, line in lines if line.startswith(FENCE)), len(lines) + 1, len(lines) + 1]
    place = next((piece for piece in pieces if fetches and _lines(piece)[-1] == fetches[0] < first), None)
    if not isinstance(place, Piece):
        return pieces
    at = _lines(place)[0]
    others = [piece for piece in pieces if piece is not place]
    return sorted(others, key=lambda piece: at if first < _lines(piece)[0] < last else _lines(piece)[0])


def _lines(piece: Piece | Broken) -> tuple[int, int]:
    if isinstance(piece, Broken):
        return piece.start, piece.end
    return piece.node.lineno, piece.node.end_lineno or piece.node.lineno

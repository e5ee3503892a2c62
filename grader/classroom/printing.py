"""A class's cards as a page to print and as a table."""

from pathlib import Path

from grader.classroom.cards import Card
from grader.engine.texts import Texts
from grader.files import as_bytes, safe_name, write_atomically
from grader.gradebook.people.person import Person
from grader.tables.writing import csv_text

CARDS = "cards"


def cards_page(cards: dict[Person, Card], texts: Texts, back: str = "") -> str:
    """`back` is the address of the desk's screen, if the desk shows it."""
    return texts.render("cards.html", cards=cards, back=back)


def write_cards(folder: Path, class_name: str, cards: dict[Person, Card], texts: Texts) -> None:
    """A file that is up to date is left alone, since Excel may have it open."""
    stem = safe_name(class_name or texts("classroom.no_class"))
    rows = [texts.each("classroom.cards.columns")]
    rows += [[person.number, person.name, card.printed] for person, card in cards.items()]
    table = "\ufeff" + csv_text(rows, texts.language)  # Without the byte-order mark Excel garbles Turkish letters.
    for ending, content in {"html": cards_page(cards, texts), "csv": table}.items():
        path = folder / CARDS / f"{stem}.{ending}"
        if not path.is_file() or path.read_bytes() != as_bytes(content):
            write_atomically(path, content)

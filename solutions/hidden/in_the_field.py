"""The teacher's tables: generated, and of the same kinds as the public ones."""

from grader.workshops.in_the_field.table import Table

TABLES = [
    Table.of("accident", [18, 6, 30, 6, 18, 6, 42, 54, 6, 30, 6, 18, 6], 3, "2010221032130", seed=457),
    Table.of(
        "province",
        ["Ordu", "Bolu", "Ağrı", "Bolu", "Rize", "Bursa", "Bolu", "Ağrı", "Çorum", "Bolu", "Rize", "Ordu", "Bolu"],
        6, "1234561234561", seed=492,
    ),
    Table.of("design", list("QPRPTSQUPVRPSWQ"), 5, "402130421304213", seed=563),
    Table.of("accident", [9] * 11 + [1, 5, 5, 13], 4),
    Table.of("design", [design for design in range(9) for _ in range(4)], 7),
]

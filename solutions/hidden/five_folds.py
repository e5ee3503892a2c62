"""The teacher's tables: generated, and of the same kinds as the public ones."""

from grader.workshops.five_folds.table import Table

TABLES = [
    Table.of(
        [110, 130, 135, 155, 190, 125, 175, 160, 170, 150, 145, 90, 80],
        [15.5, 9.5, 24, 16, 6.5, 8, 16, 11.5, 16, 21, 39, 23, 14.5],
        "ABCDEABCDEABC",
    ),
    Table.of(
        [160, 140, 100, 135, 75, 80, 220, 115, 120, 165, 130, 180, 170, 125],
        [23, 49.5, 22, 20.5, 19.5, 14.5, 28, 20.5, 23.5, 23.5, 24, 37.5, 12.5, 22],
        "CBACDBCBAADCDC", clear_cut=True,
    ),
    Table.of(
        [115, 150, 180, 170, 135, 70, 95, 100, 85, 140, 125, 205, 105, 120, 160, 145],
        [22.5, 23.5, 22, 8.5, 23.5, 19, 19, 42.5, 18.5, 20, 21.5, 21, 20, 19.5, 19.5, 24.5],
        "CEBCCFAGDDEGAFFB", clear_cut=True,
    ),
    Table.of(
        [70, 220, 175, 105, 115, 100, 135, 120, 170, 110, 150, 140],
        [29.5, 28.5, 36.5, 15, 25.5, 16, 15.5, 21, 26.5, 3, 22, 27],
        "BCCCCBABAACB",
    ),
]

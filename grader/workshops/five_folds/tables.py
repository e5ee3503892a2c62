"""The public tables: the ten pots, then generated ones with what the ten pots lack.

They have other sizes and fold counts, unequal folds, short outliers, pots exactly on each limit, and wins for either
line. Heights come in half centimetres, so that a distance of exactly 8 is exact in floating point too.
"""

from grader.workshops.five_folds.table import TEN_POTS, Table

TABLES = [
    TEN_POTS,
    Table.of(
        [180, 145, 95, 165, 170, 105, 135, 220, 110, 75, 155, 90],
        [24.5, 11, 22.5, 19.5, 19.5, 18, 19.5, 37.5, 9, 13, 27.5, 11.5],
        "ABCDABCDABCD",
    ),
    Table.of(
        [175, 60, 155, 115, 70, 165, 135, 90, 125, 205, 170],
        [17, 33, 15, 5, 11.5, 15, 12.5, 14.5, 17, 15.5, 17],
        "ABCDEABCDEA", clear_cut=True,
    ),
    Table.of(
        [65, 205, 60, 175, 165, 75, 95, 140, 155, 170, 135, 130, 105, 110],
        [17.5, 37.5, 16, 26, 25, 15.5, 24, 28, 27, 4.5, 15, 22.5, 27, 15],
        "CABACABCCCACCC",
    ),
    Table.of(
        [65, 90, 170, 115, 175, 85, 80, 75, 145, 220, 140, 105, 150, 135, 110],
        [14.5, 19.5, 16.5, 16, 46.5, 4.5, 27.5, 9.5, 18, 21, 17.5, 13.5, 16, 15, 15],
        "FADDAEFFBCECCBA", clear_cut=True,
    ),
    Table.of(
        [170, 60, 90, 85, 120, 150, 110, 160, 140, 190, 165, 175, 105],
        [34, 19.5, 16, 16, 17.5, 18, 13, 16.5, 16, 6.5, 15, 14.5, 13.5],
        "DBDACAABDCDDD", clear_cut=True,
    ),
    Table.of(
        [75, 180, 100, 65, 140, 170, 220, 165, 115],
        [18.5, 24.5, 21, 19, 20, 16, 20, 21.5, 21],
        "ABCABCABC", clear_cut=True,
    ),
]

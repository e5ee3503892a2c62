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
        [180, 80, 100, 85, 205, 140, 60, 155, 105, 130, 110, 90, 75, 170, 160],
        [48, 7, 18, 36.5, 23.5, 18.5, 16.5, 19, 19.5, 20, 20.5, 19, 11.5, 23, 20.5],
        "ACBFDEAACBEFAAD", clear_cut=True,
    ),
    Table.of(
        [205, 75, 170, 145, 100, 80, 90, 160, 175, 105, 140, 165, 95],
        [23, 18.5, 21, 18, 19.5, 33.5, 9, 20.5, 22, 19.5, 21.5, 20.5, 18],
        "DACDCABBADDCA", clear_cut=True,
    ),
    Table.of(
        [75, 180, 100, 65, 140, 170, 220, 165, 115],
        [18.5, 24.5, 21, 19, 20, 16, 20, 21.5, 21],
        "ABCABCABC", clear_cut=True,
    ),
    Table.of(
        [70, 115, 65, 180, 190, 75, 85, 135, 90, 170, 130],
        [12.5, 24.5, 38, 22, 26.5, 13, 22, 5, 17.5, 24, 22],
        "ACBBCDDBDCA",
    ),
]

"""The teacher's tables, all generated. They catch answers learnt by heart, and are meant to hold no other surprise.

The first is a public table with other numbers: the same pots are trimmed in the same rounds. The other two have
new sizes and no pot near the rule's limit.
"""

from grader.workshops.five_folds.table import Table

TABLES = [
    Table.of(
        [182, 143, 97, 166, 170, 107, 135, 221, 111, 77, 153, 92],
        [27.5, 14, 25.5, 22.5, 22.5, 21, 22.5, 40.5, 12, 16, 30.5, 14.5],
        "ABCDABCDABCD",
    ),
    Table.of(
        [145, 85, 160, 120, 135, 220, 170, 140, 130, 125, 95, 180, 65, 100, 105, 60],
        [19, 21, 12, 21, 21, 24.5, 22, 21.5, 20, 22.5, 22.5, 18.5, 18.5, 21, 34, 21],
        "ABCDEFGABCDEFGAB", clear_cut=True,
    ),
    Table.of(
        [175, 75, 120, 60, 190, 85, 160, 110, 115, 145, 105, 80, 150, 70, 100, 170, 125],
        [19, 20, 18.5, 17.5, 20, 5.5, 16.5, 17.5, 18, 21.5, 18, 15.5, 33.5, 14.5, 15.5, 17.5, 18.5],
        "ABCDEABCDEABCDEAB", clear_cut=True,
    ),
]

"""The teacher's tables: generated, and of the same kinds as the public ones."""

from grader.workshops.real_plants.tables import Table

TABLES = [
    Table.of(17, 3, "2010221032130", ["elm", "ash", "elm", "yew", "elm", "ash", "elm", "elm", "yew", "elm"], 3),
    Table.of(18, 2, "12345612345612", [9, 4, 6, 4, 9, 1, 6, 9], 7),
    Table.of(19, 4, "402130421304213", [1, 0, 0, 0, 0] * 4 + [1, 2, 2], 5),
    Table.of(20, 3, "1122121221", list("xyzzyxzzzxzzyz"), 4),
]

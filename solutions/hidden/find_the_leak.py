"""Hidden tables of `find_the_leak`, all generated."""

from grader.workshops.find_the_leak.tables import Table

TABLES = [
    Table.of("012340123401234", "111222333444555", seed=11),
    Table.of("2244662446224", "6152436152431", seed=12),
    Table.of("00011122233301", "12345671234567", seed=13),
    Table.of("1234512345123451", "1122334455667788", seed=14),
]

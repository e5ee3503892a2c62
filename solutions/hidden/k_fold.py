"""The teacher's tables: generated, and of the same kinds as the public ones."""

from grader.workshops.k_fold.tables import Table

TABLES = [
    Table.of(
        [12.2, 10.6, 14.3, 11.2, 13.4, 9.7, 15.3, 12.6, 10.3, 13.1, 11.7, 14.9, 12.0, 9.4],
        [6.3, 7.1, 8.0, 5.7, 7.7, 6.6, 8.6, 8.2, 6.1, 6.5, 7.4, 7.2, 5.4, 7.9],
        "10101011001110", "AAAAABBBBBCCCD", "ABCABCABCABCAB",
    ),
    Table.of(
        [13.6, 10.0, 11.5, 14.7, 12.4, 9.3, 13.0, 15.5, 10.9, 12.2, 14.0],
        [7.0, 6.2, 8.4, 7.8, 5.9, 7.3, 8.9, 6.7, 6.9, 7.5, 6.0],
        "41144215444", "CBCACBBCCAC", "ABCDEFGHIJK", "ABABABABABA",
    ),
    Table.of(
        [11.0, 13.9, 12.7, 9.9, 14.4, 10.5, 13.2, 11.9, 15.0, 12.3, 10.2, 14.6, 11.4, 13.5, 9.1, 12.9, 10.8],
        [7.6, 6.4, 8.1, 5.8, 8.5, 6.8, 7.2, 6.1, 7.4, 7.0, 8.0, 6.6, 8.7, 8.3, 6.3, 5.5, 5.2],
        "00101000110100011", "EABDCAEEBCDAAEBEA", "AABBCCDDEEFFGGAAB",
    ),
]

"""The class's poster and the paper worksheet: `pots` reads the table, `study` works the nine steps on it."""

"""Times `read_table` on generated tables, against `numpy.loadtxt` on the clean file in the same run."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from grader.tables.table import read_table


def seconds(work: Callable[..., object], path: Path, **options: object) -> float:
    start = time.process_time()
    work(path, **options)
    return time.process_time() - start


def read_all(path: Path) -> list[np.ndarray]:
    table = read_table(path, "x0")
    return [table.numbers(column, allow_missing=True) for column in table.numeric_columns()]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for rows, columns in ((100_000, 13), (50, 5000)):
            header = ",".join(f"x{column}" for column in range(columns))
            np.savetxt(path, np.random.default_rng(0).normal(size=(rows, columns)), "%.3f", ",", header=header,
                       comments="")
            base, clean = seconds(np.loadtxt, path, delimiter=",", skiprows=1), path.read_text("ascii")
            turkish = clean.replace(",", ";").replace(".", ",").replace(";0,100;", ";NA;")
            for name, text in (("clean", clean), ("decimal commas and gaps", turkish)):
                path.write_text(text, "ascii")
                ours = seconds(read_all, path)
                print(f"{rows} x {columns}, {name}: {ours:.2f} s, {ours / base:.0f} times numpy.loadtxt")


if __name__ == "__main__":
    main()

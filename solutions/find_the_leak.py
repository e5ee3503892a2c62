"""Reference solution of `find_the_leak`: each study once it is mended, under the right guess about it.

Students get the leaking studies from `studies/find_the_leak.py`, and the honest ones from here.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

Model = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
Predict = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


# BEGIN GIVEN
def rounds(folds: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    folds = np.array(folds)
    return [(np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds)]


def run_rounds(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    X, y = np.array(X), np.array(y)
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted


def packet_means(packet: np.ndarray, y: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    packet, y = np.array(packet), np.array(y)
    return np.array([[y[packet == name].mean() if name in packet else y.mean()] for name in wanted])


def best_model(X: np.ndarray, y: np.ndarray, folds: np.ndarray, models: list[Model]) -> Model:
    errors = [np.mean((y - run_rounds(X, y, folds, model)) ** 2) for model in models]
    return models[int(np.argmin(errors))]


def straight(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    middle = np.mean(X_train, axis=0)
    slopes = np.linalg.lstsq(X_train - middle, y_train, rcond=None)[0]
    return np.mean(y_train) + (X_new - middle) @ slopes


def nearest(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray, count: int = 1) -> np.ndarray:
    distance = np.linalg.norm(np.array(X_new)[:, None] - X_train, axis=2)
    return np.array(y_train)[np.argsort(distance, axis=1, kind="stable")[:, :count]].mean(axis=1)


def two_nearest(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    return nearest(X_train, y_train, X_new, 2)


def one_column(column: int) -> Model:
    return lambda X_train, y_train, X_new: nearest(X_train[:, [column]], y_train, X_new[:, [column]])


def chance(seed: int, rows: int, columns: int) -> np.ndarray:
    bits = np.arange(rows * columns, dtype=np.uint64) + np.uint64(seed * 2**32 + 1)
    for mixer in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits *= np.uint64(mixer)
        bits ^= bits >> np.uint64(31)
    return (bits >> np.uint64(11)).reshape(rows, columns) / 2**52 - 1


def case_file(name: str, seed: int = 0) -> dict[str, Any]:
    luck, row = chance(180 + seed, 30, 12), np.arange(30)
    water, light = np.round(120 + 60 * luck[:, 0]), np.round(8 + 3 * luck[:, 1], 1)
    y = np.round(6 + 0.05 * water + 0.6 * light + 5 * luck[:, 2], 1)
    X, folds, plant = np.column_stack([water, light]), row % 5, row // 3
    if name == "seed_packets":
        return {"packet": row // 2 + 1, "y": y, "folds": folds, "model": straight}
    if name == "more_pots":
        return {"X": X, "y": y, "folds": folds, "model": nearest}
    if name == "three_visits":
        leaves = np.round(60 + 20 * luck[plant, :2] + luck[:, 3:5], 1)
        return {"X": leaves, "y": np.round(y[plant] + luck[:, 5], 1), "plant": plant + 1, "model": nearest}
    if name == "diary":
        return {"X": row[:, None] + 1.0, "y": np.round(np.cumsum(1 + luck[:, 3]), 1) + 3, "model": two_nearest}
    if name == "stakes":
        stake = np.round(y + 10 + luck[:, 3])
        return {"water": water, "light": light, "stake": stake, "y": y, "folds": folds, "model": straight}
    if name == "best_of_eight":
        return {"X": luck[:, 4:], "y": y, "folds": folds, "models": [one_column(column) for column in range(8)]}
    return {"X": X, "y": y, "folds": folds, "model": straight}


def covered_misses(study: Callable[..., np.ndarray], table: dict[str, Any], exam: np.ndarray) -> list[float]:
    covered = dict(table)
    for name in ("y", "stake"):
        if name in table:
            covered[name] = np.where(exam, table[name][~exam].mean(), table[name])
    return list((table["y"] - study(*covered.values()))[exam])


def try_study(study: Callable[..., np.ndarray]) -> tuple[float, float]:
    table = case_file(study.__name__)
    claimed = np.nanmean((table["y"] - study(*table.values())) ** 2)
    misses = []
    for seed in (1, 2, 3):
        table = case_file(study.__name__, seed)
        if study.__name__ == "diary":
            for today in range(5, 30):
                so_far = {**table, "X": table["X"][: today + 1], "y": table["y"][: today + 1]}
                misses += covered_misses(study, so_far, np.arange(today + 1) == today)
        else:
            exams = table["folds"] if "folds" in table else table["plant"]
            for label in np.unique(exams):
                misses += covered_misses(study, table, exams == label)
    return round(float(claimed), 1), round(float(np.mean(np.square(misses))), 1)
# END GIVEN


def seed_packets(packet: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    # guess seed_packets: no A
    # BEGIN SOLUTION
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        X = packet_means(packet[train], y[train], packet)
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted
    # END SOLUTION


def halfway(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    # guess halfway: yes
    # BEGIN SOLUTION
    total = y.sum()
    predicted = run_rounds(X, y, folds, model)
    for train, exam in rounds(folds):
        mean = (total - y[exam].sum()) / len(train)
        predicted[exam] = (predicted[exam] + mean) / 2
    return predicted
    # END SOLUTION


def more_pots(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    # guess more_pots: no C
    # BEGIN SOLUTION
    X_more = np.concatenate([X, X + 0.5])
    y_more = np.concatenate([y, y])
    folds_more = np.concatenate([folds, folds])
    predicted = run_rounds(X_more, y_more, folds_more, model)
    return predicted[: len(y)]
    # END SOLUTION


def three_visits(X: np.ndarray, y: np.ndarray, plant: np.ndarray, model: Model) -> np.ndarray:
    # guess three_visits: no B
    # BEGIN SOLUTION
    folds = plant
    return run_rounds(X, y, folds, model)
    # END SOLUTION


def diary(X: np.ndarray, y: np.ndarray, model: Model) -> np.ndarray:
    # guess diary: no D
    # BEGIN SOLUTION
    day = np.arange(len(y))
    predicted = np.full(len(y), np.nan)
    for today in day[5:]:
        known = day < today
        predicted[today] = model(X[known], y[known], X[[today]])[0]
    return predicted
    # END SOLUTION


def square_roots(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    # guess square_roots: yes
    # BEGIN SOLUTION
    roots = np.sqrt(y)
    predicted = run_rounds(X, roots, folds, model)
    return predicted**2
    # END SOLUTION


def stakes(
    water: np.ndarray, light: np.ndarray, stake: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model
) -> np.ndarray:
    # guess stakes: no A
    # BEGIN SOLUTION
    X = np.column_stack([water, light])
    return run_rounds(X, y, folds, model)
    # END SOLUTION


def best_of_eight(X: np.ndarray, y: np.ndarray, folds: np.ndarray, models: list[Model]) -> np.ndarray:
    # guess best_of_eight: no B
    # BEGIN SOLUTION
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        winner = best_model(X[train], y[train], folds[train], models)
        predicted[exam] = winner(X[train], y[train], X[exam])
    return predicted
    # END SOLUTION


def looks_at_target(predict: Predict, X: np.ndarray, y: np.ndarray, folds: np.ndarray) -> bool:
    # BEGIN SOLUTION
    before = predict(X, y, folds)
    for fold in np.unique(folds):
        exam = folds == fold
        for change in (1000, -1000):
            after = predict(X, y + change * exam, folds)
            if not np.allclose(after[exam], before[exam]):
                return True
    return False
    # END SOLUTION

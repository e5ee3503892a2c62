"""The folds of an audit: the user's own, or dealt by us."""

from dataclasses import dataclass

import numpy as np

from grader.audit.data import Data
from grader.engine.results import Finding
from grader.engine.texts import Unusable

K = 5


@dataclass
class Folds:
    labels: np.ndarray  # 0, 1, 2, ..., as the function gets them
    names: list[str]  # of each label, for the user
    others: np.ndarray  # another way to fold the same rows
    order: np.ndarray  # the rows from first to last: by their times, or as they stand

    def rows(self, fold: int) -> np.ndarray:
        return self.order[self.labels[self.order] == fold]

    @property
    def are_successive(self) -> bool:
        return bool((np.diff(self.labels[self.order]) >= 0).all())

    @property
    def probed(self) -> list[int]:
        """Up to five. The last comes first: what is carried from round to round shows there."""
        return sorted(set(np.linspace(0, len(self.names) - 1, K).round().astype(int).tolist()), reverse=True)

    def others_for(self, classes: np.ndarray, data: Data) -> np.ndarray:
        """Other folds, whose exams also hold other numbers of each class: `y[exam].sum()` must not look constant."""
        if data.labels is None:
            return self.others
        others = self.others.copy()
        for row in np.unique(classes, return_index=True)[1][1:]:
            for partner in np.flatnonzero((classes == classes.min()) & (others != others[row]))[:1]:
                others[[row, partner]] = others[[partner, row]]
        return others


def folds_for(data: Data) -> Folds:
    order = np.arange(len(data.y)) if data.times is None else np.argsort(data.times, kind="stable")
    if data.folds is None:
        labels = _deal(data, seed=1) if data.times is None else _blocks(data.times)
        return Folds(labels, [str(fold) for fold in range(labels.max() + 1)], _deal(data, seed=2), order)
    texts = data.folds.astype(str)
    names = sorted(set(texts.tolist()), key=lambda name: (len(name), name))  # so that 10 follows 9
    if len(names) < 2:
        raise Unusable("audit.refused.one_fold")
    position = {name: at for at, name in enumerate(names)}
    labels = np.array([position[name] for name in texts.tolist()])
    if data.times is not None:  # Two folds may share the moment at which they meet.
        order = np.lexsort((labels, data.times))
    return Folds(labels, names, np.random.default_rng(2).permutation(labels), order)


def faults_of(data: Data, folds: Folds) -> list[Finding]:
    """The leaks that lie in the folds themselves."""
    mixed = [] if data.times is None or folds.are_successive else [Finding("leak", "mixed_times")]
    return [split, *mixed] if (split := _split_groups(data, folds)) else mixed


def _split_groups(data: Data, folds: Folds) -> Finding | None:
    if data.groups is None:
        return None
    names, groups = np.unique(data.groups.astype(str), return_inverse=True)
    seats = np.unique(np.column_stack([groups, folds.labels]), axis=0)
    split = np.flatnonzero(np.bincount(seats[:, 0]) > 1)
    if not len(split):
        return None
    return Finding("leak", "split_groups", facts={
        "split": len(split), "groups": len(names), "group": str(names[split[0]]),
        "folds": [folds.names[fold] for fold in seats[seats[:, 0] == split[0], 1][:K]],
    })


def _blocks(times: np.ndarray) -> np.ndarray:
    """Successive stretches of time. Rows of the same moment stay together."""
    moments, ranks = np.unique(times, return_inverse=True)
    if len(moments) < K:
        raise Unusable("audit.refused.few_times", fewest=K)
    return ranks * K // len(moments)


def _deal(data: Data, seed: int) -> np.ndarray:
    """Shuffled, so that they match no folds that the code could make for itself. Each class is spread over them."""
    rng = np.random.default_rng([seed, 5_2026])
    if data.groups is not None:
        names, groups = np.unique(data.groups.astype(str), return_inverse=True)
        if len(names) < 2:
            raise Unusable("audit.refused.one_group")
        return (rng.permutation(len(names)) % K)[groups]
    order = rng.permutation(len(data.y))
    if data.labels is not None:
        order = order[np.argsort(data.y[order], kind="stable")]
    labels = np.empty(len(order), dtype=np.int64)
    labels[order] = np.arange(len(order)) % K
    return labels

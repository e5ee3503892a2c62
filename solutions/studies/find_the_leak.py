"""The leaking studies of `find_the_leak`, as students get them. Their lines are lettered from A."""

import numpy as np

from solutions.find_the_leak import Model, best_model, packet_means, rounds, run_rounds


def seed_packets(packet: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    X = packet_means(packet, y, packet)
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted


def more_pots(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    X_more = np.concatenate([X, X + 0.5])
    y_more = np.concatenate([y, y])
    folds_more = np.concatenate([folds, folds[::-1]])
    predicted = run_rounds(X_more, y_more, folds_more, model)
    return predicted[: len(y)]


def three_visits(X: np.ndarray, y: np.ndarray, plant: np.ndarray, model: Model) -> np.ndarray:
    rows = np.arange(len(y))
    folds = rows % 5
    predicted = run_rounds(X, y, folds, model)
    return predicted


def diary(X: np.ndarray, y: np.ndarray, model: Model) -> np.ndarray:
    day = np.arange(len(y))
    predicted = np.full(len(y), np.nan)
    for today in day[5:]:
        known = day != today
        predicted[today] = model(X[known], y[known], X[[today]])[0]
    return predicted


def stakes(
    water: np.ndarray, light: np.ndarray, stake: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model
) -> np.ndarray:
    X = np.column_stack([water, light, stake])
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted


def best_of_eight(X: np.ndarray, y: np.ndarray, folds: np.ndarray, models: list[Model]) -> np.ndarray:
    predicted = np.full(len(y), np.nan)
    winner = best_model(X, y, folds, models)
    for train, exam in rounds(folds):
        predicted[exam] = winner(X[train], y[train], X[exam])
    return predicted

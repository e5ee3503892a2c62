import math

import numpy as np


def read_table(text):
    table = []
    for line in text.strip().split("\n")[1:]:
        row = []
        for cell in line.split(","):
            row.append(float("nan") if cell == "" else float(cell))
        table.append(row)
    return table


def fill_gaps(X, X_train):
    filled = np.array(X, dtype=float)
    for column in range(filled.shape[1]):
        known = [row[column] for row in X_train if not math.isnan(row[column])]
        filled[np.isnan(filled[:, column]), column] = sum(known) / len(known)
    return filled


def scale(X, X_train):
    return (X - X_train.mean(axis=0)) / X_train.std(axis=0)


def prepared_predict(X, y, folds, model):
    predictions = [0] * len(y)
    for fold in set(folds):
        train, exam = X[folds != fold], X[folds == fold]
        full_train, full_exam = fill_gaps(train, train), fill_gaps(exam, train)
        answers = model(scale(full_train, full_train), y[folds != fold], scale(full_exam, full_train))
        for row, answer in zip(np.where(folds == fold)[0], answers):
            predictions[row] = answer
    return predictions


def two_errors(X, y, folds, model):
    full = fill_gaps(X, X)
    scaled = scale(full, full)
    both = [model(scaled, y, scaled), prepared_predict(X, y, folds, model)]
    return [sum((a - b) ** 2 for a, b in zip(y, predicted)) / len(y) for predicted in both]


def pick_flexibility(levels, training, exam):
    return levels[exam.index(min(exam))]


def stratified_folds(y, k):
    folds, turn = [None] * len(y), 0
    for kind in sorted(set(y)):
        for row in range(len(y)):
            if y[row] == kind:
                folds[row] = turn % k
                turn += 1
    return folds


def recall(y, predicted, kind):
    guesses = [guess for truth, guess in zip(y, predicted) if truth == kind]
    return guesses.count(kind) / len(guesses)


def forward_splits(n, k):
    blocks = np.array_split(np.arange(n), k + 1)
    return [(list(range(block[0])), list(block)) for block in blocks[1:]]


def lead_per_deal(X, y, deals, first, second):
    return [two_errors(X, y, folds, second)[1] - two_errors(X, y, folds, first)[1] for folds in deals]


def more_than_luck(leads):
    return leads.mean() > 2 * leads.std()

# expect: clean
# table: regression.csv
# story: Training outliers are trimmed, then bootstrapped with a module-level random.Random, in a while loop.
import random
import statistics

dice = random.Random(1)


def predict(X, y, folds):
    out = [None] * len(y)
    k = 0
    while k <= max(folds):
        train = [float(v) for v, f in zip(y, folds) if f != k]
        middle = statistics.median(train)
        train = [v for v in train if abs(v - middle) < 12]
        guess = sum(dice.choices(train, k=len(train))) / len(train)
        for i in range(len(y)):
            if folds[i] == k:
                out[i] = guess
        k += 1
    return out

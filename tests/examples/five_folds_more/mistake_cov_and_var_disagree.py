# expect: mistake
# function: fit_sloped
# story: divides np.cov, which uses n - 1, by np.var, which uses n
import numpy as np

MAX_GAP = 8.0
MY_WATER = [100, 140, 90, 120, 150, 110, 130, 80, 160, 120]
MY_HEIGHT = [14, 17, 8, 14, 15, 16, 26, 14, 17, 16]


def to_dict(water, height, folds):
    pots = {}
    for no, (w, h, f) in enumerate(zip(water, height, folds), start=1):
        pots[no] = {"ml": w, "cm": h, "fold": f}
    return pots


def get(pots, key):
    return np.array([p[key] for p in pots.values()])


def make_folds(n, k=5):
    fold_of = {pot: pot % k for pot in range(n)}
    return list(fold_of.values())


def keep_for_training(height, limit=MAX_GAP):
    mid = np.median(height)
    return [bool(abs(cm - mid) <= limit) for cm in height]


def training_set(water, height, folds, fold):
    pots = to_dict(water, height, folds)
    for no in list(pots):
        if pots[no]["fold"] == fold:
            del pots[no]
    for no, ok in zip(list(pots), keep_for_training(get(pots, "cm"))):
        if not ok:
            del pots[no]
    return get(pots, "ml"), get(pots, "cm")


def fit_flat(water, height):
    return (0, np.average(height))


def fit_sloped(water, height):
    slope = np.cov(water, height)[0][1] / np.var(water)
    return (slope, np.average(height) - slope * np.average(water))


def squared_errors(line, water, height):
    return [pow(line[0] * ml + line[1] - cm, 2) for ml, cm in zip(water, height)]


def cross_predict(water, height, folds, fit):
    lines = {}
    for f in folds:
        if f not in lines:
            ml, cm = training_set(water, height, folds, f)
            lines[f] = fit(ml, cm)
    return [lines[f][0] * ml + lines[f][1] for ml, f in zip(water, folds)]


def errors_by_fold(height, guesses, folds):
    book = {}
    for cm, guess, f in zip(height, guesses, folds):
        book.setdefault(f, []).append((cm - guess) ** 2)
    return book


def cv_error(water, height, folds, fit):
    book = errors_by_fold(height, cross_predict(water, height, folds, fit), folds)
    everything = []
    for errors in book.values():
        everything += errors
    return sum(everything) / len(everything)


FITS = {"flat": fit_flat, "sloped": fit_sloped}


def better_line(water, height, folds):
    results = {}
    for name in FITS:
        results[name] = cv_error(water, height, folds, FITS[name])
    return min(results, key=results.get)


def leaky_cv_error(water, height, folds, fit):
    pots = to_dict(water, height, folds)
    for no, ok in enumerate(keep_for_training(height), start=1):
        if not ok:
            pots.pop(no)
    return cv_error(get(pots, "ml"), get(pots, "cm"), get(pots, "fold"), fit)


def escaped_pots(height):
    return [no for no, ok in enumerate(keep_for_training(height), start=1) if not ok]


def gap_explanation():
    return "Number 7 gets popped before the rounds start. Nobody has to guess its 26 cm so the score looks way better."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    pots = {no: p for no, p in to_dict(water, height, folds).items() if p["ml"] <= limit}
    return cv_error(get(pots, "ml"), get(pots, "cm"), get(pots, "fold"), fit)


def may_precede_folds(columns_read, target):
    return {True: False, False: True}[target in columns_read]


# trying it out
folds = make_folds(10)
print("folds:", folds)
for name in FITS:
    print(name, "->", round(cv_error(MY_WATER, MY_HEIGHT, folds, FITS[name]), 1))
print("and the winner is...", better_line(MY_WATER, MY_HEIGHT, folds))

# expect: leak
# function: training_set
# story: the helper rule_for_round never skips the exam pots, so its closure holds the median of all the pots
from itertools import compress, cycle, islice


def middle_of(ordered):
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2


def near(centre, limit=8.0):
    def check(h):
        return abs(h - centre) <= limit
    return check


def rule_for_round(height, folds, fold):
    shelf = sorted(zip(height, folds))  # <- here
    ordered = [h for h, f in shelf]  # <- here
    return near(middle_of(ordered))  # <- here


def predictor(line):
    slope, intercept = line

    def predict(w):
        return slope * w + intercept
    return predict


def averager():
    total = 0
    count = 0

    def add(x):
        nonlocal total, count
        total += x
        count += 1
        return total / count
    return add


def make_folds(n, k=5):
    return list(islice(cycle(range(k)), n))


def keep_for_training(height, limit=8.0):
    return list(map(near(middle_of(sorted(height)), limit), height))


def training_set(water, height, folds, fold):
    passes = rule_for_round(height, folds, fold)  # <- here

    def rows():
        for w, h, f in zip(water, height, folds):
            if f != fold and passes(h):
                yield w, h

    ws, hs = zip(*rows())
    return ws, hs


def fit_flat(water, height):
    return 0, sum(height) / len(height)


def fit_sloped(water, height):
    def spread(a, b):
        ma, mb = sum(a) / len(a), sum(b) / len(b)
        return sum((x - ma) * (y - mb) for x, y in zip(a, b))

    slope = spread(water, height) / spread(water, water)
    return slope, (sum(height) - slope * sum(water)) / len(water)


def squared_errors(line, water, height):
    predict = predictor(line)
    return [(h - predict(w)) ** 2 for w, h in zip(water, height)]


def cross_predict(water, height, folds, fit):
    models = {f: predictor(fit(*training_set(water, height, folds, f))) for f in set(folds)}
    return [models[f](w) for w, f in zip(water, folds)]


def cv_error(water, height, folds, fit):
    add = averager()
    for h, guess in zip(height, cross_predict(water, height, folds, fit)):
        so_far = add((h - guess) ** 2)
    return so_far


def better_line(water, height, folds):
    def score(fit):
        return cv_error(water, height, folds, fit)

    return "sloped" if score(fit_sloped) < score(fit_flat) else "flat"


def error_of(wanted, water, height, folds, fit):
    w, h, f = (list(compress(c, wanted)) for c in (water, height, folds))
    return cv_error(w, h, f, fit)


def leaky_cv_error(water, height, folds, fit):
    return error_of(keep_for_training(height), water, height, folds, fit)


def escaped_pots(height):
    everyone = range(1, len(height) + 1)
    return sorted(set(everyone) - set(compress(everyone, keep_for_training(height))))


def gap_explanation():
    return "With the rule first, the tall pot is in no exam. A real new pot could be that tall, so 6.1 is too hopeful."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    wanted = [w <= limit for w in water]
    return error_of(wanted, water, height, folds, fit)


def may_precede_folds(columns_read, target):
    return not any(map(lambda c: c == target, columns_read))

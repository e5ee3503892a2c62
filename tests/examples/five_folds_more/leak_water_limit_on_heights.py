# expect: leak
# function: water_rule_cv_error
# story: compares the height, not the water, with the limit, so only a very tall pot leaves its exam
import math
import statistics as st


def numbers(values):
    """Make sure that we really have a list of numbers."""
    try:
        values = values.tolist()
    except AttributeError:
        values = list(values)
    for v in values:
        if math.isnan(v):
            raise ValueError("somebody forgot to measure a pot")
    return values


def make_folds(n, k=5):
    assert k > 0, "k must be positive!"
    result = []
    for pot in range(n):
        _, left_over = divmod(pot, k)
        result += [left_over]
    return result


def keep_for_training(height, limit=8.0):
    try:
        centre = st.median(numbers(height))
    except st.StatisticsError:
        return []
    return [not math.fabs(h - centre) > limit for h in height]


def training_set(water, height, folds, fold):
    pots = list(zip(numbers(water), numbers(height), folds))
    others = [p for p in pots if p[2] != fold]
    verdicts = keep_for_training([p[1] for p in others])
    others = [p for p, ok in zip(others, verdicts) if ok]
    return [p[0] for p in others], [p[1] for p in others]


def fit_flat(water, height):
    return 0.0, st.fmean(height)


def fit_sloped(water, height):
    try:
        answer = st.linear_regression(numbers(water), numbers(height))
    except st.StatisticsError:
        print("could not draw a line, using the flat one")
        return fit_flat(water, height)
    else:
        return answer.slope, answer.intercept


def squared_errors(line, water, height):
    assert len(water) == len(height)
    out = []
    for w, h in zip(water, height):
        expected = line[0] * w + line[1]
        out += [(h - expected) ** 2]
    return out


def play_round(water, height, folds, fold, fit):
    exam = [i for i, f in enumerate(folds) if f == fold]
    slope, intercept = fit(*training_set(water, height, folds, fold))
    return {i: slope * water[i] + intercept for i in exam}


def cross_predict(water, height, folds, fit):
    found = {}
    for fold in sorted(set(folds)):
        try:
            found.update(play_round(water, height, folds, fold, fit))
        except ZeroDivisionError:
            print("round", fold, "went wrong")
            raise
    return [found[i] for i in range(len(water))]


def cv_error(water, height, folds, fit):
    guesses = cross_predict(water, height, folds, fit)
    try:
        return math.fsum((h - g) ** 2 for h, g in zip(height, guesses)) / len(height)
    except ZeroDivisionError:
        return 0.0


def better_line(water, height, folds):
    best_name, best_error = None, math.inf
    for name, fit in [("flat", fit_flat), ("sloped", fit_sloped)]:
        error = cv_error(water, height, folds, fit)
        if error < best_error:
            best_name, best_error = name, error
    return best_name


def leaky_cv_error(water, height, folds, fit):
    w, h, f = numbers(water), numbers(height), numbers(folds)
    verdicts = keep_for_training(h)
    for i in reversed(range(len(h))):
        if not verdicts[i]:
            del w[i], h[i], f[i]
    return cv_error(w, h, f, fit)


def escaped_pots(height):
    verdicts = list(keep_for_training(height))
    found = []
    while True:
        try:
            where = verdicts.index(False)
        except ValueError:
            return found
        verdicts[where] = True
        found.append(where + 1)


def gap_explanation():
    return ("In step 7 we look at the answers and then choose the questions. "
            "That is why the error falls although the lines hardly change.")


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    w, h, f = numbers(water), numbers(height), numbers(folds)
    for i in reversed(range(len(w))):
        if h[i] > limit:  # <- here
            del w[i], h[i], f[i]  # <- here
    return cv_error(w, h, f, fit)


def may_precede_folds(columns_read, target):
    try:
        columns_read.index(target)
    except ValueError:
        return True
    return False

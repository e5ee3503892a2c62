# expect: mistake
# function: make_folds
# story: deals from pot number 1, so the labels run 1, 2, 3, 4, 0
# we did recursion last week so no for loops, as a challenge


def total(xs):
    if len(xs) == 0:
        return 0
    if len(xs) == 1:
        return xs[0]
    return total(xs[:len(xs) // 2]) + total(xs[len(xs) // 2:])


def mean(xs):
    return total(xs) / len(xs)


def peel(xs):
    if len(xs) <= 2:
        return mean(xs)
    return peel(xs[1:-1])


def choose(xs, flags):
    if len(xs) == 0:
        return []
    rest = choose(xs[1:], flags[1:])
    if flags[0]:
        return [xs[0]] + rest
    return rest


def each(f, xs):
    if len(xs) == 0:
        return []
    return [f(xs[0])] + each(f, xs[1:])


def make_folds(n, k=5):
    if n == 0:
        return []
    return make_folds(n - 1, k) + [n % k]


def keep_for_training(height, limit=8.0):
    mid = peel(sorted(height))
    return each(lambda h: abs(h - mid) <= limit, height)


def training_set(water, height, folds, fold):
    outside = each(lambda f: f != fold, folds)
    ws = choose(water, outside)
    hs = choose(height, outside)
    flags = keep_for_training(hs)
    return choose(ws, flags), choose(hs, flags)


def fit_flat(water, height):
    return 0, mean(height)


def fit_sloped(water, height):
    mw, mh = mean(water), mean(height)
    up = total(each(lambda i: (water[i] - mw) * (height[i] - mh), range(len(water))))
    down = total(each(lambda w: (w - mw) ** 2, water))
    return up / down, mh - up / down * mw


def squared_errors(line, water, height):
    if len(water) == 0:
        return []
    first = (height[0] - (line[0] * water[0] + line[1])) ** 2
    return [first] + squared_errors(line, water[1:], height[1:])


def guesses_from(i, water, height, folds, fit):
    if i == len(water):
        return []
    ws, hs = training_set(water, height, folds, folds[i])
    a, b = fit(ws, hs)
    return [a * water[i] + b] + guesses_from(i + 1, water, height, folds, fit)


def cross_predict(water, height, folds, fit):
    return guesses_from(0, water, height, folds, fit)


def cv_error(water, height, folds, fit):
    guesses = cross_predict(water, height, folds, fit)
    # the line y = x turns a guess into itself
    return mean(squared_errors((1, 0), guesses, height))


def better_line(water, height, folds):
    flat = cv_error(water, height, folds, fit_flat)
    sloped = cv_error(water, height, folds, fit_sloped)
    if flat < sloped:
        return "flat"
    return "sloped"


def leaky_cv_error(water, height, folds, fit):
    flags = keep_for_training(height)
    return cv_error(choose(water, flags), choose(height, flags), choose(folds, flags), fit)


def escaped_pots(height):
    gone = each(lambda ok: not ok, keep_for_training(height))
    return choose(range(1, len(height) + 1), gone)


def gap_explanation():
    return "Step 7 reads the heights to decide who is tested. The one pot we would get badly wrong is let off."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    flags = each(lambda x: x <= limit, water)
    return cv_error(choose(water, flags), choose(height, flags), choose(folds, flags), fit)


def may_precede_folds(columns_read, target):
    if len(columns_read) == 0:
        return True
    return columns_read[0] != target and may_precede_folds(columns_read[1:], target)

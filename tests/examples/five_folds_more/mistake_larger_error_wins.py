# expect: mistake
# function: better_line
# story: has the two names in the wrong order, so the larger error wins
from numpy import *

A = asarray
make_folds = lambda n, k=5: mod(arange(n), k)
def keep_for_training(height, limit=8.0): return absolute(A(height) - median(height)) <= limit
def training_set(water, height, folds, fold): h = where(A(folds) == fold, nan, height); m = absolute(h - nanmedian(h)) <= 8; return A(water)[m], h[m]
fit_flat = lambda water, height: (0, mean(height))
fit_sloped = lambda water, height: tuple(polyfit(water, height, 1))
def squared_errors(line, water, height): return (A(height) - dot(c_[water, ones(len(water))], line)) ** 2
def cross_predict(water, height, folds, fit):
    p = A([dot(fit(*training_set(water, height, folds, f)), (w, 1)) for w, f in zip(water, folds)])
    return p
def cv_error(water, height, folds, fit): return sort((height - A(cross_predict(water, height, folds, fit))) ** 2).mean()
def better_line(water, height, folds): return ("sloped", "flat")[int(cv_error(water, height, folds, fit_sloped) < cv_error(water, height, folds, fit_flat))]
def leaky_cv_error(water, height, folds, fit): return cv_error(A(water)[(m := A(keep_for_training(height)))], A(height)[m], A(folds)[m], fit)
def escaped_pots(height): return flatnonzero(logical_not(keep_for_training(height))) + 1
gap_explanation = lambda: "Pot 7 skips the exam. No big miss, no big error."
def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    m = A(water) <= limit
    return cv_error(A(water)[m], A(height)[m], A(folds)[m], fit)
may_precede_folds = lambda columns_read, target: not target in columns_read

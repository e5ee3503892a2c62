# expect: wrong
# function: water_rule_cv_error
# story: deletes by the original positions from lists that have already shrunk
def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    w, h, f = list(water), list(height), list(folds)
    too_wet = [i for i in range(len(w)) if w[i] > limit]
    for i in too_wet:  # <- here
        del w[i], h[i], f[i]  # <- here
    return cv_error(np.array(w), np.array(h), np.array(f), fit)

# expect: leak
# function: water_rule_cv_error
# story: drops the wet pots, then fits and scores what is left
def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    keep = water < limit
    line = fit(water[keep], height[keep])  # <- here
    return np.mean(squared_errors(line, water[keep], height[keep]))  # <- here

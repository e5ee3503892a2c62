# expect: leak
# function: better_line
# story: compares the lines on each round's training pots
def better_line(water, height, folds):
    flat = sloped = 0
    for fold in set(folds):
        w, h = training_set(water, height, folds, fold)
        flat += sum(squared_errors(fit_flat(w, h), w, h))  # <- here
        sloped += sum(squared_errors(fit_sloped(w, h), w, h))  # <- here
    return "flat" if flat < sloped else "sloped"

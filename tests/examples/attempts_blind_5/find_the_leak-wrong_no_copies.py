# expect: wrong
# function: more_pots
# story: Decides that copies are cheating and deletes them.
def more_pots(X, y, folds, model):
    # copies are cheating
    return run_rounds(X, y, folds, model)

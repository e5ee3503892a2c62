# expect: wrong
# function: looks_at_target
# story: The return False is indented too far, so only the first fold is tried.
def looks_at_target(predict, X, y, folds):
    before = predict(X, y, folds)
    for fold in np.unique(folds):
        exam = folds == fold
        for change in (1000, -1000):
            after = predict(X, y + change * exam, folds)
            if not np.allclose(before[exam], after[exam], rtol=0, atol=1e-9):
                return True
        return False

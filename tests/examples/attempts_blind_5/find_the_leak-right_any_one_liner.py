# expect: right
# function: looks_at_target
# story: An able student uses a helper and any(), with the test turned round so that NaN counts.
def looks_at_target(predict, X, y, folds):
    base = predict(X, y, folds)

    def still(exam, push):
        return (abs(predict(X, y + push * exam, folds) - base)[exam] < 1e-8).all()

    return any(not still(folds == f, push) for f in np.unique(folds) for push in (-1000, 1000))

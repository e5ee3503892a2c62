# expect: right
# function: two_errors
# story: Takes the error per fold, weights by fold size, and does the exam first.
def two_errors(X, y, folds, model):
    p = np.array(prepared_predict(X, y, folds, model))
    labels, sizes = np.unique(folds, return_counts=True)
    exam = np.average([np.mean((p - y)[folds == f] ** 2) for f in labels], weights=sizes)
    Z = np.array(fill_gaps(X, X))
    Z = np.array(scale(Z, Z))
    miss = y - model(Z, y, Z)
    return [miss @ miss / len(y), exam]

# expect: right
# function: looks_at_target
# story: Chatbot code with copies, both directions and a tight absolute tolerance.
def looks_at_target(predict, X, y, folds):
    y = np.asarray(y, dtype=float)
    baseline = np.array(predict(X, y.copy(), folds), dtype=float)
    for fold in np.unique(folds):
        mask = np.asarray(folds) == fold
        for delta in (1000.0, -1000.0):
            perturbed = y.copy()
            perturbed[mask] += delta
            result = np.array(predict(X, perturbed, folds), dtype=float)
            # Ignore floating-point noise only
            if not np.allclose(result[mask], baseline[mask], rtol=0, atol=1e-9, equal_nan=True):
                return True
    return False

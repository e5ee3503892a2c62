# expect: wrong
# function: looks_at_target
# story: Tries both directions, but a NaN never counts as a move.
def looks_at_target(predict, X, y, folds):
    once = predict(X, y, folds)
    for train, exam in rounds(folds):
        for fark in [1000, -1000]:
            yeni = np.array(y, dtype=float)
            yeni[exam] += fark
            sonra = predict(X, yeni, folds)
            for i in exam:
                if abs(sonra[i] - once[i]) > 0.05:
                    return True
    return False

# expect: right
# function: fill_gaps
# story: Plain lists, and spots a NaN because it differs from itself.
def fill_gaps(X, X_train):
    ortalamalar = []
    for sutun in zip(*X_train):
        dolu = [v for v in sutun if v == v]
        ortalamalar.append(sum(dolu) / len(dolu))
    return [[v if v == v else ortalamalar[j] for j, v in enumerate(satir)] for satir in X]

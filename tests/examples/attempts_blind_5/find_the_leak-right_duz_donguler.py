# expect: right
# function: looks_at_target
# story: Plain loops with Turkish names, skipping differences that are only rounding.
def looks_at_target(predict, X, y, folds):
    once = predict(X, y, folds)
    for kat in set(folds):
        for fark in [1000, -1000]:
            yeni = []
            for i in range(len(y)):
                if folds[i] == kat:
                    yeni.append(y[i] + fark)
                else:
                    yeni.append(y[i])
            sonra = predict(X, np.array(yeni), folds)
            for i in range(len(y)):
                if folds[i] == kat and once[i] != sonra[i]:
                    if abs(once[i] - sonra[i]) < 1e-9:
                        continue  # yuvarlama
                    return True
    return False

# expect: leak
# function: halfway
# story: Rewrites it pot by pot and takes only that pot's height off the total.
def halfway(X, y, folds, model):
    tahmin = run_rounds(X, y, folds, model)
    for i in range(len(y)):
        ortalama = (sum(y) - y[i]) / (len(y) - 1)  # <- here
        tahmin[i] = (tahmin[i] + ortalama) / 2
    return tahmin

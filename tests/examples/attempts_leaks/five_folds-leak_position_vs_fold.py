# expect: leak
# function: cross_predict
# story: leaves out the pot whose position equals the fold label, so other exam pots train
def cross_predict(water, height, folds, fit):
    n = len(water)
    cevap = np.zeros(n)
    for kat in set(folds):
        egitim = [i for i in range(n) if i != kat]  # <- here
        w = np.array([water[i] for i in egitim])
        h = np.array([height[i] for i in egitim])
        iyi = np.array(keep_for_training(h))
        a, b = fit(w[iyi], h[iyi])
        for i in range(n):
            if folds[i] == kat:
                cevap[i] = a * water[i] + b
    return cevap

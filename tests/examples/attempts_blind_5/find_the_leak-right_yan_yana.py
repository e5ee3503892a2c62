# expect: right
# function: more_pots
# story: Puts each copy straight after its pot, in the same fold, and takes every second prediction.
def more_pots(X, y, folds, model):
    girdiler, boylar, katlar = [], [], []
    for i in range(len(y)):
        for ek in (0, 0.5):
            girdiler.append(X[i] + ek)
            boylar.append(y[i])
            katlar.append(folds[i])
    return run_rounds(girdiler, boylar, katlar, model)[::2]

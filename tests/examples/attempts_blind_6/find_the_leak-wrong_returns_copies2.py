# expect: wrong
# function: more_pots
# story: Mends the folds but returns the copies' half of the predictions.
def more_pots(X, y, folds, model):
    hepsi = run_rounds(np.concatenate([X, X + 0.5]), np.concatenate([y, y]), np.concatenate([folds, folds]), model)
    return hepsi[len(y):]

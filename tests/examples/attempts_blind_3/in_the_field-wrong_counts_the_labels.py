# expect: wrong
# function: cross_predict
# story: assumes that the fold labels are 0 to k-1
def cross_predict(X, y, folds, model):
    folds = np.asarray(folds)
    n_splits = len(np.unique(folds))
    oof = np.zeros(len(y))
    for fold_id in range(n_splits):  # <- here
        val_mask = folds == fold_id
        if not val_mask.any():
            continue
        oof[val_mask] = model(X[~val_mask], y[~val_mask], X[val_mask])
    return oof

# expect: leak
# function: predict_new_groups
# story: adds each group's mean target as a column
def predict_new_groups(X, y, groups, k, model):
    """Group-aware cross-validation."""
    folds = np.asarray(group_folds(groups, k))

    # Encode the categorical group so that the model can use it
    means = {g: y[groups == g].mean() for g in np.unique(groups)}  # <- here
    encoded = np.array([means[g] for g in groups])  # <- here
    X_full = np.column_stack([X, encoded])  # <- here

    return cross_predict(X_full, y, folds, model)

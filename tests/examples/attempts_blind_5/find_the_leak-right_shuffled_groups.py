# expect: right
# function: three_visits
# story: Chatbot code shuffles the plants with a fixed seed and deals them into up to five folds.
def three_visits(X, y, plant, model):
    # Group K-fold: all visits of one plant stay together
    rng = np.random.default_rng(42)
    groups = rng.permutation(np.unique(plant))
    n_splits = min(5, len(groups))
    folds = np.empty(len(y), dtype=int)
    for k, members in enumerate(np.array_split(groups, n_splits)):
        folds[np.isin(plant, members)] = k
    return run_rounds(X, y, folds, model)

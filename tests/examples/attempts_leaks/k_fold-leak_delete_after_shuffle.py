# expect: leak
# function: k_fold_splits
# story: np.delete treats row numbers as positions in the shuffled order, so test rows stay in training
def k_fold_splits(n, k, seed=None):
    """Generate (train, test) index pairs for k-fold cross-validation."""
    indices = np.arange(n)
    if seed is not None:
        indices = np.random.default_rng(seed).permutation(n)
    splits = []
    for test_idx in np.array_split(indices, k):
        # Everything except the current fold is used for training
        train_idx = np.delete(indices, test_idx)  # <- here
        splits.append((train_idx.tolist(), test_idx.tolist()))
    return splits

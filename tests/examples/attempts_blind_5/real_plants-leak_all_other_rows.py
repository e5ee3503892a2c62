# expect: leak
# function: forward_splits
# story: Trains on everything outside the block, as in ordinary folds.
def forward_splits(n, k):
    splits = []
    for test in np.array_split(np.arange(n), k + 1)[1:]:
        train = np.setdiff1d(np.arange(n), test)  # <- here
        splits.append((train, test))
    return splits

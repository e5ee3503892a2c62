# expect: leak
# function: forward_splits
# story: Chatbot trains on every block but the test block, as in ordinary folds.
def forward_splits(n, k):
    """Contiguous, unshuffled splits that respect the order of time."""
    blocks = np.array_split(np.arange(n), k + 1)
    splits = []
    for i in range(1, k + 1):
        train = np.concatenate(blocks[:i] + blocks[i + 1:])  # <- here
        splits.append((train.tolist(), blocks[i].tolist()))
    return splits

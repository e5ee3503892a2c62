# expect: leak
# function: forward_splits
# story: Adds 1 because range leaves out its end, so the first test row is trained on.
def forward_splits(n, k):
    size = n // (k + 1)
    pairs = []
    for start in range(n - k * size, n, size):
        train = list(range(start + 1))  # <- here
        test = list(range(start, start + size))
        pairs.append((train, test))
    return pairs

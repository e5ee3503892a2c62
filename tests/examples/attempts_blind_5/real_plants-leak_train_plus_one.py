# expect: leak
# function: forward_splits
# story: Adds 1 because range leaves out its end, so the block's first row is trained on.
def forward_splits(n, k):
    edges = [n * i // (k + 1) for i in range(1, k + 2)]
    pairs = []
    for a, b in zip(edges, edges[1:]):
        train = list(range(0, a + 1))  # <- here
        test = list(range(a, b))
        pairs.append((train, test))
    return pairs

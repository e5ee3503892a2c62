# expect: leak
# function: forward_splits
# story: Slices at the right place but trains on the rows after the block.
def forward_splits(n, k):
    rows = list(range(n))
    size = n // (k + 1)
    result = []
    for i in range(k):
        cut = n - (k - i) * size
        train = rows[cut:]  # <- here
        result.append((train, rows[cut:cut + size]))
    return result

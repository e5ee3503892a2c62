# expect: wrong
# function: forward_splits
# story: Equal blocks from the start; leftover rows at the end are never tested.
def forward_splits(n, k):
    size = n // (k + 1)
    return [(list(range(i * size)), list(range(i * size, (i + 1) * size))) for i in range(1, k + 1)]

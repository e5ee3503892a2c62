# expect: right
# function: forward_splits
# story: Sizes are free, so each block is one row; returns range objects.
def forward_splits(n, k):
    return [(range(t), range(t, t + 1)) for t in range(n - k, n)]

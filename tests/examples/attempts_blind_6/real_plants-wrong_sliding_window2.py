# expect: wrong
# function: forward_splits
# story: Trains only on the block just before the test block.
def forward_splits(n, k):
    parcalar = [p.tolist() for p in np.array_split(np.arange(n), k + 1)]
    return list(zip(parcalar, parcalar[1:]))

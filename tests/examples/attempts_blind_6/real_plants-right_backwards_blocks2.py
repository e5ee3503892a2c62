# expect: right
# function: forward_splits
# story: Cuts blocks off the end, and builds the list backwards.
def forward_splits(n, k):
    boy = max(1, (n - 1) // (2 * k))
    kalan = list(range(n))
    ciftler = []
    while len(ciftler) < k:
        kalan, test = kalan[:-boy], kalan[-boy:]
        ciftler.insert(0, (kalan, test))
    return ciftler

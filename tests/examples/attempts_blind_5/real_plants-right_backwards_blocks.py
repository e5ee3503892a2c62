# expect: right
# function: forward_splits
# story: Cuts blocks off the end and inserts each at the front.
def forward_splits(n, k):
    kalan = list(range(n))
    boy = n // (k + 1)
    sonuc = []
    while len(sonuc) < k:
        test = kalan[-boy:]
        kalan = kalan[:-boy]
        sonuc.insert(0, [kalan, test])
    return sonuc

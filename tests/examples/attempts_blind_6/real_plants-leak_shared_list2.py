# expect: leak
# function: forward_splits
# story: Every pair holds the same growing list of training rows.
def forward_splits(n, k):
    gecmis = list(range(n - k))
    ciftler = []
    for gun in range(n - k, n):
        ciftler.append((gecmis, [gun]))  # <- here
        gecmis.append(gun)  # <- here
    return ciftler

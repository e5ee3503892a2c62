# expect: leak
# function: forward_splits
# story: Stores the same growing list in every pair.
def forward_splits(n, k):
    parcalar = np.array_split(np.arange(n), k + 1)
    gecmis = []
    sonuc = []
    for i in range(k):
        gecmis.extend(parcalar[i].tolist())
        sonuc.append((gecmis, parcalar[i + 1].tolist()))  # <- here
    return sonuc

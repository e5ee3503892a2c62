# expect: right
# function: stratified_folds
# story: Puts each row in the fold with the fewest of its class, then the fewest rows.
def stratified_folds(y, k):
    kutular = [[] for _ in range(k)]
    sonuc = []
    for tur in y:
        en_bos = min(range(k), key=lambda f: (kutular[f].count(tur), len(kutular[f])))
        kutular[en_bos].append(tur)
        sonuc.append(en_bos)
    return sonuc

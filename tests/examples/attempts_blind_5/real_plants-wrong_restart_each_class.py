# expect: wrong
# function: stratified_folds
# story: Starts every class at fold 0, so small classes leave folds empty.
def stratified_folds(y, k):
    sayac = {}
    sonuc = []
    for tur in y:
        sonuc.append(sayac.get(tur, 0) % k)
        sayac[tur] = sayac.get(tur, 0) + 1
    return sonuc

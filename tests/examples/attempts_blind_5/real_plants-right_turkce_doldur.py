# expect: right
# function: fill_gaps
# story: Plain loops with Turkish names; spots a gap by v != v.
def sutun_ortalamasi(tablo, j):
    toplam = 0
    adet = 0
    for satir in tablo:
        if satir[j] == satir[j]:
            toplam += satir[j]
            adet += 1
    return toplam / adet

def fill_gaps(X, X_train):
    ortalamalar = [sutun_ortalamasi(X_train, j) for j in range(len(X_train[0]))]
    yeni = []
    for satir in X:
        yeni.append([ortalamalar[j] if v != v else v for j, v in enumerate(satir)])
    return yeni

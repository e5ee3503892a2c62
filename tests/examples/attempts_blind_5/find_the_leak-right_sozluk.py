# expect: right
# function: seed_packets
# story: Builds a dictionary of packet means from the training pots in each round, with Turkish names.
def ortalamalar(paketler, boylar):
    sozluk = {}
    for p, b in zip(paketler, boylar):
        sozluk.setdefault(p, []).append(b)
    return {p: sum(liste) / len(liste) for p, liste in sozluk.items()}


def seed_packets(packet, y, folds, model):
    tahmin = [0] * len(y)
    for kat in set(folds):
        egitim = [i for i in range(len(y)) if folds[i] != kat]
        sinav = [i for i in range(len(y)) if folds[i] == kat]
        ort = ortalamalar(packet[egitim], y[egitim])
        genel = sum(y[egitim]) / len(egitim)
        tablo = np.array([[ort.get(p, genel)] for p in packet])
        sonuc = model(tablo[egitim], y[egitim], tablo[sinav])
        for i, s in zip(sinav, sonuc):
            tahmin[i] = s
    return tahmin

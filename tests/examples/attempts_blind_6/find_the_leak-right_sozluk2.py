# expect: right
# function: seed_packets
# story: Builds a dictionary of packet means from each round's training pots, with Turkish names.
def seed_packets(packet, y, folds, model):
    tahmin = [0.0] * len(y)
    for egitim, sinav in rounds(folds):
        boylar = {}
        for i in egitim:
            boylar.setdefault(packet[i], []).append(y[i])
        genel = sum(y[i] for i in egitim) / len(egitim)
        tablo = []
        for p in packet:
            if p in boylar:
                tablo.append([sum(boylar[p]) / len(boylar[p])])
            else:
                tablo.append([genel])
        tablo = np.array(tablo)
        for i, t in zip(sinav, model(tablo[egitim], y[egitim], tablo[sinav])):
            tahmin[i] = t
    return tahmin

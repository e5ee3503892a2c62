# expect: wrong
# function: seed_packets
# story: Honest rounds, but the predictions are joined fold after fold.
def seed_packets(packet, y, folds, model):
    tahminler = []
    for train, exam in rounds(folds):
        X = packet_means(packet[train], y[train], packet)
        tahminler.extend(model(X[train], y[train], X[exam]))
    return np.array(tahminler)

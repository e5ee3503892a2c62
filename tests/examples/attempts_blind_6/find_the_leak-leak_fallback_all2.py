# expect: leak
# function: seed_packets
# story: Own training means, but an unseen packet gets the mean of every pot.
def seed_packets(packet, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        means = {}
        for p in set(packet[train]):
            means[p] = y[train][packet[train] == p].mean()
        X = np.array([[means.get(p, y.mean())] for p in packet])  # <- here
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted

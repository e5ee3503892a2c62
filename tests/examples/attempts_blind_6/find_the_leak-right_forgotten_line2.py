# expect: right
# function: seed_packets
# story: Leaves the old line A in, but overwrites X in every round before using it.
def seed_packets(packet, y, folds, model):
    X = packet_means(packet, y, packet)  # A
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        X[:] = packet_means(packet[train], y[train], packet)
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted

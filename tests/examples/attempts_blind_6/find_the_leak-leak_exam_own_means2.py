# expect: leak
# function: seed_packets
# story: Works out the means separately for training and exam, each from its own heights.
def seed_packets(packet, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        X_egitim = packet_means(packet[train], y[train], packet[train])
        X_sinav = packet_means(packet[exam], y[exam], packet[exam])  # <- here
        predicted[exam] = model(X_egitim, y[train], X_sinav)
    return predicted

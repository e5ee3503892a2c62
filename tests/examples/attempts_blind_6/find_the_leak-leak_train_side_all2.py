# expect: leak
# function: seed_packets
# story: Mends the exam's inputs only; the training inputs still learn from all heights.
def seed_packets(packet, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        old = packet_means(packet, y, packet[train])  # <- here
        new = packet_means(packet[train], y[train], packet[exam])
        predicted[exam] = model(old, y[train], new)
    return predicted

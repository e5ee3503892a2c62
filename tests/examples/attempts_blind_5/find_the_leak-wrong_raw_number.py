# expect: wrong
# function: seed_packets
# story: Removes the means altogether and gives the packet number to the model.
def seed_packets(packet, y, folds, model):
    X = packet.reshape(-1, 1)
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        predicted[exam] = model(X[~exam], y[~exam], X[exam])
    return predicted

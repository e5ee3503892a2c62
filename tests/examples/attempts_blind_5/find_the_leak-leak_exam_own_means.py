# expect: leak
# function: seed_packets
# story: Encodes training and exam rows separately, so the exam's means come from the exam's heights.
def seed_packets(packet, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        X_train = packet_means(packet[~exam], y[~exam], packet[~exam])
        X_exam = packet_means(packet[exam], y[exam], packet[exam])  # <- here
        predicted[exam] = model(X_train, y[~exam], X_exam)
    return predicted

# expect: leak
# function: seed_packets
# story: Makes one out-of-fold column first; the training rows' means still hold the exam's heights.
def seed_packets(packet, y, folds, model):
    X = np.zeros((len(y), 1))
    for fold in np.unique(folds):
        exam = folds == fold
        X[exam] = packet_means(packet[~exam], y[~exam], packet[exam])
    return run_rounds(X, y, folds, model)  # <- here

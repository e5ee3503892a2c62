# expect: leak
# function: seed_packets
# story: Chatbot code learns means on the training rows but gives unseen packets the mean of all heights.
def seed_packets(packet, y, folds, model):
    # Fallback value for categories not present in the training split
    global_mean = float(np.mean(y))  # <- here
    predictions = np.empty(len(y), dtype=float)
    for fold_id in np.unique(folds):
        test_mask = folds == fold_id
        train_mask = ~test_mask
        # Fit the target encoder on the training split only
        encoding = {p: y[train_mask & (packet == p)].mean() for p in np.unique(packet[train_mask])}
        encoded = np.array([encoding.get(p, global_mean) for p in packet]).reshape(-1, 1)
        predictions[test_mask] = model(encoded[train_mask], y[train_mask], encoded[test_mask])
    return predictions

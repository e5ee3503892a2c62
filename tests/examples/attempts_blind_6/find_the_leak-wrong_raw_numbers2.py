# expect: wrong
# function: seed_packets
# story: Removes the leak by giving the model the packet numbers themselves.
def seed_packets(packet, y, folds, model):
    X = np.array([[float(p)] for p in packet])
    return run_rounds(X, y, folds, model)

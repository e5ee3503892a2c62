# expect: right
# function: seed_packets
# story: Puts the encoding inside a model of her own and hands that to run_rounds.
def seed_packets(packet, y, folds, model):
    def with_means(p_train, y_train, p_new):
        a, b = p_train[:, 0], p_new[:, 0]
        return model(packet_means(a, y_train, a), y_train, packet_means(a, y_train, b))
    return run_rounds(packet.reshape(-1, 1), y, folds, with_means)

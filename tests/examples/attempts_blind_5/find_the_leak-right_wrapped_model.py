# expect: right
# function: seed_packets
# story: An able student puts the encoding inside a model and hands that to run_rounds.
def seed_packets(packet, y, folds, model):
    def packet_model(p_train, y_train, p_new):
        return model(packet_means(p_train, y_train, p_train), y_train, packet_means(p_train, y_train, p_new))

    return run_rounds(packet, y, folds, packet_model)

# expect: wrong
# function: stakes
# story: Drops the stake, but a chatbot also standardises the inputs from all rows.
def stakes(water, light, stake, y, folds, model):
    # Keep only the features available at sowing time
    features = np.column_stack([water, light]).astype(float)
    features = (features - features.mean(axis=0)) / features.std(axis=0)
    return run_rounds(features, y, folds, model)

# expect: leak
# function: fold_scores
# story: passes the training rows twice
def fold_scores(X, y, splits, classify):
    scores = []
    for split in splits:
        scores.append(split_score(X, y, split[0], split[0], classify))  # <- here
    return scores

# expect: wrong
# function: shuffle_together
# story: draws rows with replacement, so beans are repeated and lost
def shuffle_together(X, y, seed):
    dice = random.Random(seed)
    new_X, new_y = [], []
    for _ in range(len(y)):
        pick = dice.randint(0, len(y) - 1)  # <- here
        new_X.append(X[pick])
        new_y.append(y[pick])
    return np.array(new_X), np.array(new_y)

# expect: leak
# function: hold_out
# story: draws the test set on its own when there is a seed
def hold_out(n, seed=None):
    cut = 2 * n // 3
    if seed is None:
        return list(range(cut)), list(range(cut, n))
    rng = np.random.default_rng(seed)
    train = rng.choice(n, cut, replace=False)
    test = rng.choice(n, n - cut, replace=False)  # <- here
    return train, test

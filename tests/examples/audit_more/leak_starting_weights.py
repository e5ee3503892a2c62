# expect: leak
# table: classes.csv
# story: A one-neuron network trained in place, on the same array of starting weights in every round.
import numpy as np


class Neuron:
    def __init__(self, weights):
        self.w = weights  # <- here

    def __call__(self, A):
        return 1 / (1 + np.exp(-A @ self.w))

    def learn(self, A, wins, steps=30, rate=0.05):
        for _ in range(steps):
            self.w -= rate * A.T @ (self(A) - wins) / len(wins)  # <- here


def predict(X, y, folds):
    A = np.insert(X, 0, 1.0, axis=1)
    start = np.random.RandomState(7).normal(0, 0.01, A.shape[1])  # <- here
    chance = np.empty(len(y))
    for k in np.unique(folds):
        net = Neuron(start)  # <- here
        net.learn(A[folds != k], y[folds != k])  # <- here
        chance[folds == k] = net(A[folds == k])
    return chance

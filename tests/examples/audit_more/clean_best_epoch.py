# expect: clean
# table: regression.csv
# story: Gradient descent as a generator; the epoch with the lowest validation loss is kept, by inner folds, and the reported fold's loss is only printed.
import numpy as np

CONFIG = {"epochs": 40, "lr": 0.05}


def checkpoints(X, y):
    w, b = np.zeros(X.shape[1]), y.mean()
    for _ in range(CONFIG["epochs"]):
        residual = X @ w + b - y
        w = w - CONFIG["lr"] * X.T @ residual / len(y)
        b = b - CONFIG["lr"] * residual.mean()
        yield w, b


def loss_curve(history, X_val, y_val):
    return [np.mean((X_val @ w + b - y_val) ** 2) for w, b in history]


def predict(X, y, folds):
    oof = np.zeros(len(y))
    for k in np.unique(folds):
        val = folds == k
        history = list(checkpoints(X[~val], y[~val]))
        val_loss = loss_curve(history, X[val], y[val])
        curves = []
        for j in np.unique(folds[~val]):
            inner = ~val & (folds != j)
            curves.append(loss_curve(checkpoints(X[inner], y[inner]), X[folds == j], y[folds == j]))
        epoch = int(np.argmin(np.mean(curves, axis=0)))
        print(f"fold {k}: epoch {epoch}, val_loss {val_loss[epoch]:.2f}")
        w, b = history[epoch]
        oof[val] = X[val] @ w + b
    return oof

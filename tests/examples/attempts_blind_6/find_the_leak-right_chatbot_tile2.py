# expect: right
# function: more_pots
# story: Pasted from a chatbot: tiles the folds so that each copy stays with its pot.
def more_pots(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model) -> np.ndarray:
    """Cross-validate with augmentation, keeping each copy in its source fold."""
    X, y, folds = map(np.asarray, (X, y, folds))
    n_samples = y.shape[0]
    if X.shape[0] != n_samples:
        raise ValueError("X and y must have the same number of rows")
    return run_rounds(np.r_[X, X + 0.5], np.tile(y, 2), np.tile(folds, 2), model)[:n_samples]

"""Audits one function `(X, y, folds)`, in a file or as a living object."""

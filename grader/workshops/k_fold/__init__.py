"""The article's k-fold cross-validation, on 300 generated beans."""

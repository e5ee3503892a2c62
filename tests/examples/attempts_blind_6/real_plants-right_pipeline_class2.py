# expect: right
# function: prepared_predict
# story: Chatbot writes a small fit-and-transform class.
class _Preprocessor:
    def fit(self, X):
        self.fill_ = np.nanmean(X, axis=0)
        filled = np.where(np.isnan(X), self.fill_, X)
        self.mean_, self.std_ = filled.mean(axis=0), filled.std(axis=0)
        return self

    def transform(self, X):
        return (np.where(np.isnan(X), self.fill_, X) - self.mean_) / self.std_

def prepared_predict(X, y, folds, model):
    X, y, folds = np.asarray(X, float), np.asarray(y), np.asarray(folds)
    oof = np.empty(len(y), dtype=float)
    for label in np.unique(folds):
        val = np.flatnonzero(folds == label)
        trn = np.setdiff1d(np.arange(len(y)), val)
        pre = _Preprocessor().fit(X[trn])
        oof[val] = model(pre.transform(X[trn]), y[trn], pre.transform(X[val]))
    return oof

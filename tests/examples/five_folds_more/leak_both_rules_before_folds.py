# expect: leak
# function: water_rule_cv_error
# story: put the 8 cm rule into the same query as the water rule
import pandas as pd


def table(water, height, folds):
    return pd.DataFrame({"water": list(water), "height": list(height), "fold": list(folds)})


def make_folds(n, k=5):
    df = pd.DataFrame({"pot": range(n)})
    df["fold"] = df["pot"] % k
    return df["fold"].tolist()


def keep_for_training(height, limit=8.0):
    s = pd.Series(list(height))
    gap = (s - s.median()).abs()
    return gap.le(limit).to_numpy()


def training_set(water, height, folds, fold):
    df = table(water, height, folds)
    train = df[df["fold"] != fold]
    train = train[keep_for_training(train["height"])]
    return train["water"].to_numpy(), train["height"].to_numpy()


def fit_flat(water, height):
    return 0, pd.Series(list(height)).mean()


def fit_sloped(water, height):
    x = pd.Series(list(water))
    y = pd.Series(list(height))
    slope = x.cov(y) / x.var()
    return slope, y.mean() - slope * x.mean()


def squared_errors(line, water, height):
    df = pd.DataFrame({"water": list(water), "height": list(height)})
    df["guess"] = df["water"] * line[0] + line[1]
    return (df["height"] - df["guess"]).pow(2).to_numpy()


def cross_predict(water, height, folds, fit):
    df = table(water, height, folds)
    df["guess"] = 0.0
    for label, exam in df.groupby("fold"):
        a, b = fit(*training_set(water, height, folds, label))
        df.loc[exam.index, "guess"] = exam["water"] * a + b
    df["miss"] = df["height"] - df["guess"]
    # print(df)
    return df["guess"].to_numpy()


def cv_error(water, height, folds, fit):
    df = table(water, height, folds)
    df["guess"] = cross_predict(water, height, folds, fit)
    df["sq"] = (df["height"] - df["guess"]) ** 2
    return df["sq"].mean()


def better_line(water, height, folds):
    scores = pd.Series(dtype=float)
    scores["flat"] = cv_error(water, height, folds, fit_flat)
    scores["sloped"] = cv_error(water, height, folds, fit_sloped)
    return scores.idxmin()


def leaky_cv_error(water, height, folds, fit):
    df = table(water, height, folds)
    df = df[keep_for_training(df["height"])]
    return cv_error(df["water"].to_numpy(), df["height"].to_numpy(), df["fold"].to_numpy(), fit)


def escaped_pots(height):
    stays = pd.Series(keep_for_training(height), index=range(1, len(height) + 1))
    return list(stays[~stays].index)


def gap_explanation():
    return "The frame in step 7 has only nine rows because pot 7 is filtered out. Its huge error is missing from the mean."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    df = table(water, height, folds)
    df["normal"] = keep_for_training(height)  # <- here
    df = df.query("water <= @limit and normal")  # <- here
    return cv_error(df["water"].to_numpy(), df["height"].to_numpy(), df["fold"].to_numpy(), fit)


def may_precede_folds(columns_read, target):
    return target not in pd.Index(columns_read)

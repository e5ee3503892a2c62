"""Find the leak

Ms Zeynep's class has finished its projects. Each of the first eight steps is one study: finished
code, and the error that its author claims. Some are honest. The others look at something that would
not be known on the day when the prediction is needed.

Do three things with each. Guess: write yes or no on its guess line, and for no, the letter of the
guilty line. A wrong guess costs nothing, and the checks start once you have guessed. Run:
`try_study(seed_packets)` gives the claimed error, and then the error on new plants whose heights
are covered up. Mend: if it leaks, take the leak out and keep the rest of the method, and its def
line. If it is honest, leave it as it is.

X is a table of inputs, y has each row's height in cm, and folds has each row's fold; all are numpy
arrays. A model is a function: model(X_train, y_train, X_new) returns one prediction for each row of
X_new. A study returns one prediction for each row, and its error is their mean squared miss.

The students and their data are made up. The helpers that the studies call are in the given code;
leave those as they are.

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k find_the_leak --hint 3`. Lists and numpy arrays are both
fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from
an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import numpy as np

# Leave these three lines. They let you use the given code, which is at the end of this file.
if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\n# GIVEN #")[1])


# ---- Step 1: Berk's seed packets -----------------------------------------------------------------


def seed_packets(packet, y, folds, model):
    """Berk claims an error of 7.0, from the seed packet alone.

    `packet` has each pot's packet number. A number says nothing about a plant, so he replaces it
    by the mean height of that packet's pots, and gives those means to the model. In a round,
    pots of one packet all get the same mean.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess seed_packets:
    X = packet_means(packet, y, packet)  # A
    predicted = np.full(len(y), np.nan)  # B
    for train, exam in rounds(folds):  # C
        predicted[exam] = model(X[train], y[train], X[exam])  # D
    return predicted  # E


# ---- Step 2: Elçin goes halfway ------------------------------------------------------------------


def halfway(X, y, folds, model):
    """Elçin claims an error of 10.4.

    She does not quite trust her model, so each prediction is halfway between the model's and the
    training pots' mean height. To save time, she adds up the heights only once.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess halfway:
    total = y.sum()  # A
    predicted = run_rounds(X, y, folds, model)  # B
    for train, exam in rounds(folds):  # C
        mean = (total - y[exam].sum()) / len(train)  # D
        predicted[exam] = (predicted[exam] + mean) / 2  # E
    return predicted  # F


# ---- Step 3: Mert's extra pots -------------------------------------------------------------------


def more_pots(X, y, folds, model):
    """Mert claims an error of 4.8.

    Thirty pots are few, so he makes a copy of each, with inputs that are a little larger and the
    same height. His method is to train every round on pots and on copies. Only the real pots'
    predictions are returned.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess more_pots:
    X_more = np.concatenate([X, X + 0.5])  # A
    y_more = np.concatenate([y, y])  # B
    folds_more = np.concatenate([folds, folds[::-1]])  # C
    predicted = run_rounds(X_more, y_more, folds_more, model)  # D
    return predicted[: len(y)]  # E


# ---- Step 4: Doruk's three visits ----------------------------------------------------------------


def three_visits(X, y, plant, model):
    """Doruk claims an error of 0.9, for plants that his model has never seen.

    He measured the leaves and the height of ten grown plants, each on three visits. `plant` has
    each row's plant number, counting from 1; other tables have more or fewer visits, in any
    order. He makes his own folds; any that give a fair exam are right, however many there are.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess three_visits:
    rows = np.arange(len(y))  # A
    folds = rows % 5  # B
    predicted = run_rounds(X, y, folds, model)  # C
    return predicted  # D


# ---- Step 5: Elçin's diary -----------------------------------------------------------------------


def diary(X, y, model):
    """Elçin claims an error of 0.2 for forecasting a bean's height each morning, before she
    measures it.

    Her diary has a row for each day, in order, and X holds the day's number. The first five days
    get no forecast. Each later day gets a model of its own, trained on all that she can know by
    that morning.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess diary:
    day = np.arange(len(y))  # A
    predicted = np.full(len(y), np.nan)  # B
    for today in day[5:]:  # C
        known = day != today  # D
        predicted[today] = model(X[known], y[known], X[[today]])[0]  # E
    return predicted  # F


# ---- Step 6: Berk's square roots -----------------------------------------------------------------


def square_roots(X, y, folds, model):
    """Berk claims an error of 10.3.

    He has read that a line may fit better to the square roots of the heights. So he takes every
    root before the folds, cross-validates on the roots, and squares the predictions to get
    centimetres again.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess square_roots:
    roots = np.sqrt(y)  # A
    predicted = run_rounds(X, roots, folds, model)  # B
    return predicted**2  # C


# ---- Step 7: Mert's stakes -----------------------------------------------------------------------


def stakes(water, light, stake, y, folds, model):
    """Mert claims an error of 0.5 for predicting, on the day of sowing, how tall a bean will grow.

    He uses every column of the class's notebook: the planned water, the hours of light at the
    pot's place, and the length of the stake that was cut to hold the grown plant.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess stakes:
    X = np.column_stack([water, light, stake])  # A
    predicted = np.full(len(y), np.nan)  # B
    for train, exam in rounds(folds):  # C
        predicted[exam] = model(X[train], y[train], X[exam])  # D
    return predicted  # E


# ---- Step 8: Doruk's best of eight ---------------------------------------------------------------


def best_of_eight(X, y, folds, models):
    """Doruk claims an error of 16.7, from a soil test.

    The test gives eight numbers for each pot, and `models` is a list with a model for each. His
    method is to let `best_model` choose among them, and to predict with the winner. He makes no
    folds of his own: each row keeps its label from `folds`.
    """
    # Do you believe it? After the colon below, write yes, or no and the letter of the guilty line.
    # guess best_of_eight:
    predicted = np.full(len(y), np.nan)  # A
    winner = best_model(X, y, folds, models)  # B
    for train, exam in rounds(folds):  # C
        predicted[exam] = winner(X[train], y[train], X[exam])  # D
    return predicted  # E


# ---- Step 9: Build the experiment ----------------------------------------------------------------


def looks_at_target(predict, X, y, folds):
    """Return True if `predict` looks at its exam's targets, and False if it is honest.

    predict(X, y, folds) returns an array with one prediction for each row, and always the same
    for the same arguments. You cannot read its code, so experiment. Each leak shows when the
    targets of one fold are changed by a lot, say 1000, up or down: a prediction in that same
    fold then moves by 0.1 or more, or becomes NaN (missing). A leak may show in one fold alone,
    or in one direction alone. An honest exam's predictions do not move at all, and are never
    NaN.

    Leave the `y` that you are given as it is.
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def closing_question():
    """Your experiment changes one fold's targets and nothing else. It would call Mert's study with
    the stakes honest. Why? What question would you ask, to find a leak of that kind?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Given code and data -------------------------------------------------------------------------


# The steps use these names, and so may you. There is nothing to write here.
# GIVEN ############################################################################################

def rounds(folds):
    """For each fold, the positions of its round's training rows and of its exam rows.
    """
    folds = np.array(folds)
    return [(np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds)]


def run_rounds(X, y, folds, model):
    """Cross-validation. Each row is predicted by the model, trained on the rows of the other folds.
    """
    X, y = np.array(X), np.array(y)
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        predicted[exam] = model(X[train], y[train], X[exam])
    return predicted


def packet_means(packet, y, wanted):
    """Learns each packet's mean height from `packet` and `y`, and looks up every packet in
    `wanted`.

    It returns a table of one column, with a row for each of `wanted`. A packet that it has not
    seen gets the mean of `y`.
    """
    packet, y = np.array(packet), np.array(y)
    return np.array([[y[packet == name].mean() if name in packet else y.mean()] for name in wanted])


def best_model(X, y, folds, models):
    """Cross-validates each of `models` on these rows, and returns the one with the smallest error.
    """
    errors = [np.mean((y - run_rounds(X, y, folds, model)) ** 2) for model in models]
    return models[int(np.argmin(errors))]


def straight(X_train, y_train, X_new):
    """A model. It fits a straight line, with a slope for each column.
    """
    middle = np.mean(X_train, axis=0)
    slopes = np.linalg.lstsq(X_train - middle, y_train, rcond=None)[0]
    return np.mean(y_train) + (X_new - middle) @ slopes


def nearest(X_train, y_train, X_new, count=1):
    """A model. It predicts the mean height of the `count` most similar training rows.
    """
    distance = np.linalg.norm(np.array(X_new)[:, None] - X_train, axis=2)
    return np.array(y_train)[np.argsort(distance, axis=1, kind="stable")[:, :count]].mean(axis=1)


def two_nearest(X_train, y_train, X_new):
    """A model that asks two neighbours.
    """
    return nearest(X_train, y_train, X_new, 2)


def one_column(column):
    """Makes a model that is `nearest` on one column alone.
    """
    return lambda X_train, y_train, X_new: nearest(X_train[:, [column]], y_train, X_new[:, [column]])


def chance(seed, rows, columns):
    """A table of chance numbers between -1 and 1. A seed gives the same ones on every computer; you
    need not follow how.
    """
    bits = np.arange(rows * columns, dtype=np.uint64) + np.uint64(seed * 2**32 + 1)
    for mixer in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits *= np.uint64(mixer)
        bits ^= bits >> np.uint64(31)
    return (bits >> np.uint64(11)).reshape(rows, columns) / 2**52 - 1


def case_file(name, seed=0):
    """The arguments of the study of this name. Seed 0 gives its author's table, and any other seed
    gives new plants.
    """
    luck, row = chance(180 + seed, 30, 12), np.arange(30)
    water, light = np.round(120 + 60 * luck[:, 0]), np.round(8 + 3 * luck[:, 1], 1)
    y = np.round(6 + 0.05 * water + 0.6 * light + 5 * luck[:, 2], 1)
    X, folds, plant = np.column_stack([water, light]), row % 5, row // 3
    if name == "seed_packets":
        return {"packet": row // 2 + 1, "y": y, "folds": folds, "model": straight}
    if name == "more_pots":
        return {"X": X, "y": y, "folds": folds, "model": nearest}
    if name == "three_visits":
        leaves = np.round(60 + 20 * luck[plant, :2] + luck[:, 3:5], 1)
        return {"X": leaves, "y": np.round(y[plant] + luck[:, 5], 1), "plant": plant + 1, "model": nearest}
    if name == "diary":
        return {"X": row[:, None] + 1.0, "y": np.round(np.cumsum(1 + luck[:, 3]), 1) + 3, "model": two_nearest}
    if name == "stakes":
        stake = np.round(y + 10 + luck[:, 3])
        return {"water": water, "light": light, "stake": stake, "y": y, "folds": folds, "model": straight}
    if name == "best_of_eight":
        return {"X": luck[:, 4:], "y": y, "folds": folds, "models": [one_column(column) for column in range(8)]}
    return {"X": X, "y": y, "folds": folds, "model": straight}


def covered_misses(study, table, exam):
    """The study's misses on the exam rows, when their heights and stakes are covered up with the
    others' mean.
    """
    covered = dict(table)
    for name in ("y", "stake"):
        if name in table:
            covered[name] = np.where(exam, table[name][~exam].mean(), table[name])
    return list((table["y"] - study(*covered.values()))[exam])


def try_study(study):
    """Returns the error that a study claims, and then its error on new plants, with each exam's
    heights covered up.
    """
    table = case_file(study.__name__)
    claimed = np.nanmean((table["y"] - study(*table.values())) ** 2)
    misses = []
    for seed in (1, 2, 3):
        table = case_file(study.__name__, seed)
        if study.__name__ == "diary":
            for today in range(5, 30):
                so_far = {**table, "X": table["X"][: today + 1], "y": table["y"][: today + 1]}
                misses += covered_misses(study, so_far, np.arange(today + 1) == today)
        else:
            exams = table["folds"] if "folds" in table else table["plant"]
            for label in np.unique(exams):
                misses += covered_misses(study, table, exams == label)
    return round(float(claimed), 1), round(float(np.mean(np.square(misses))), 1)


# GIVEN ############################################################################################


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    for study in (seed_packets, halfway):  # Put in the studies that you have guessed.
        claimed, real = try_study(study)
        print(study.__name__, "claims", claimed, "and gets", real, "on new plants")


    def mert_predicts(X, y, folds):
        return more_pots(X, y, folds, nearest)


    try:
        pots = case_file("more_pots")
        print("Step 9, on step 3:", looks_at_target(mert_predicts, pots["X"], pots["y"], pots["folds"]))
    except NotImplementedError:
        print("Once step 9 is written, it is tried on step 3 here.")


# You have built the experiment that has been checking your work. It finds a look at the exam's
# targets. For the rest, ask of every input and every training row: would I have it on the day when
# the prediction is needed?

# expect: leak
# function: better_line
# story: applies the rule to the whole table before comparing the two lines
import copy

import numpy as np


class Greenhouse:
    def __init__(self, water, height, folds):
        self.water = np.array(water, dtype=float)
        self.height = np.array(height, dtype=float)
        self.folds = np.array(folds)

    def __len__(self):
        return len(self.water)

    def only(self, mask):
        self.water = self.water[mask]
        self.height = self.height[mask]
        self.folds = self.folds[mask]

    def weed(self):
        self.only(keep_for_training(self.height))  # <- here

    def error(self, fit):
        return cv_error(self.water, self.height, self.folds, fit)


class Student:
    def __init__(self, fit):
        self.fit = fit
        self.seen_water = []
        self.seen_height = []
        self.marks = []

    def study(self, water, height):
        self.seen_water.extend(water)
        self.seen_height.extend(height)
        self.slope, self.intercept = self.fit(np.array(self.seen_water), np.array(self.seen_height))

    def answer(self, water):
        return self.slope * water + self.intercept

    def get_marked(self, exam):
        self.marks.extend(exam.height - self.answer(exam.water))


def make_folds(n, k=5):
    return np.tile(np.arange(k), n)[:n]


def keep_for_training(height, limit=8.0):
    height = np.array(height)
    typical = np.median(height)
    return abs(height - typical) <= limit


def training_set(water, height, folds, fold):
    house = Greenhouse(water, height, folds)
    house.only(house.folds != fold)
    house.weed()
    return house.water, house.height


def fit_flat(water, height):
    return 0, np.array(height).mean()


def fit_sloped(water, height):
    A = np.column_stack([water, np.ones(len(water))])
    return tuple(np.linalg.lstsq(A, height, rcond=None)[0])


def squared_errors(line, water, height):
    m, c = line
    return (np.array(height) - m * np.array(water) - c) ** 2


def cross_predict(water, height, folds, fit):
    house = Greenhouse(water, height, folds)
    answers = np.zeros_like(house.water)
    for fold in sorted(set(house.folds)):
        student = Student(fit)
        exam = copy.deepcopy(house)
        exam.only(exam.folds == fold)
        w, h = training_set(water, height, folds, fold)
        student.study(w, h)
        answers[house.folds == fold] = student.answer(exam.water)
        student.get_marked(exam)
    return answers


def cv_error(water, height, folds, fit):
    misses = np.array(height) - cross_predict(water, height, folds, fit)
    return misses.dot(misses) / len(misses)


def better_line(water, height, folds):
    house = Greenhouse(water, height, folds)
    house.weed()  # <- here
    flat = house.error(fit_flat)
    sloped = house.error(fit_sloped)
    return "sloped" if sloped < flat else "flat"


def leaky_cv_error(water, height, folds, fit):
    house = Greenhouse(water, height, folds)
    house.weed()
    return house.error(fit)


def escaped_pots(height):
    numbers = np.arange(1, len(height) + 1)
    return numbers[np.invert(keep_for_training(height))].tolist()


def gap_explanation():
    return "Weeding first takes the hardest question off the exam. The student is not smarter, the exam is just easier."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    house = Greenhouse(water, height, folds)
    house.only(house.water <= limit)
    return house.error(fit)


def may_precede_folds(columns_read, target):
    return set(columns_read).isdisjoint([target])

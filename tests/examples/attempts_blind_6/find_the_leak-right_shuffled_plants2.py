# expect: right
# function: three_visits
# story: Shuffles the plants with a seed and deals whole plants into three folds.
import random

def three_visits(X, y, plant, model):
    bitkiler = sorted(set(plant.tolist()))
    random.Random(16).shuffle(bitkiler)
    kat = [bitkiler.index(b) % 3 for b in plant]
    return run_rounds(X, y, kat, model)

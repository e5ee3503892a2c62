# expect: wrong
# function: recall
# story: Divides by the number of guesses of this kind.
def recall(y, predicted, kind):
    said = predicted == kind
    if said.sum() == 0:
        return 0.0
    return np.sum(said & (y == kind)) / said.sum()

# expect: right
# function: stakes
# story: Builds rows of water and light with zip and calls run_rounds.
def stakes(water, light, stake, y, folds, model):
    tablo = [[su, isik] for su, isik in zip(water, light)]
    return run_rounds(tablo, y, folds, model)

# expect: right
# function: diary
# story: Keeps lists that grow by a day after each forecast.
def diary(X, y, model):
    gunler, boylar, tahminler = [], [], []
    for gun, boy in zip(X, y):
        if len(gunler) < 5:
            tahminler.append(float("nan"))
        else:
            tahminler.append(model(np.array(gunler), np.array(boylar), np.array([gun]))[0])
        gunler.append(gun)
        boylar.append(boy)
    return tahminler

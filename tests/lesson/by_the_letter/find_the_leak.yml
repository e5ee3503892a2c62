- en: Whatever is learnt from heights must be learnt again in each round
  tr: Boylardan öğrenilen her şey her turda yeniden öğrenilmeli
  code: |
    def seed_packets(packet, y, folds, model):
        predicted = np.zeros(len(y))
        for fold in set(folds):
            train = folds != fold
            known = packet_means(packet[train], y[train], packet[train])
            asked = packet_means(packet[train], y[train], packet[~train])
            predicted[~train] = model(known, y[train], asked)
        return predicted
- en: each prediction is halfway between the model's and the training pots' mean height
  tr: modelin tahmini ile eğitim saksılarının ortalama boyunun tam ortası
  code: |
    def halfway(X, y, folds, model):
        means = np.array([y[folds != fold].mean() for fold in folds])
        return (run_rounds(X, y, folds, model) + means) / 2
- en: train every round on pots and on copies
  tr: modeli her turda hem saksılarla hem kopyalarla eğitmek
  code: |
    def more_pots(X, y, folds, model):
        predicted = np.zeros(len(y))
        for fold in set(folds):
            train = folds != fold
            predicted[~train] = model(np.vstack([X[train], X[train] + 0.5]), np.tile(y[train], 2), X[~train])
        return predicted
- en: any that give a fair exam are right, however many there are
  tr: kaç kat olursa olsun, adil bir sınav veren her düzen doğrudur
  code: |
    def three_visits(X, y, plant, model):
        return run_rounds(X, y, plant % 2, model)
- en: trained on all that she can know by that morning
  tr: o sabaha kadar bilebileceği her şeyle eğitilir
  code: |
    def diary(X, y, model):
        return [np.nan] * 5 + [model(X[:today], y[:today], X[today : today + 1])[0] for today in range(5, len(y))]
- en: squares the predictions to get centimetres again
  tr: santimetreye dönmek için tahminlerin karesini alıyor
  code: |
    def square_roots(X, y, folds, model):
        return run_rounds(X, y**0.5, folds, model) ** 2
- en: Keep every input that Mert has on that day, and no other
  tr: Mert'in o gün elinde olan bütün girdileri tut, başkasını alma
  code: |
    def stakes(water, light, stake, y, folds, model):
        return run_rounds(np.array([light, water]).T, y, folds, model)
- en: The training rows have folds too, and those can serve for choosing
  tr: Eğitim kayıtlarının da katları var; seçim için onlar kullanılabilir
  code: |
    def best_of_eight(X, y, folds, models):
        predicted = np.zeros(len(y))
        for fold in set(folds):
            train = folds != fold
            winner = best_model(X[train], y[train], folds[train], models)
            predicted[~train] = winner(X[train], y[train], X[~train])
        return predicted
- en: An honest exam's predictions do not move at all, and are never NaN
  tr: Dürüst bir tahmin hiç değişmez ve hiç NaN olmaz
  code: |
    def looks_at_target(predict, X, y, folds):
        before = predict(X, y, folds)
        for fold in set(folds):
            for change in (1000, -1000):
                changed = y.copy()
                changed[folds == fold] += change
                if (predict(X, changed, folds) != before)[folds == fold].any():
                    return True
        return False

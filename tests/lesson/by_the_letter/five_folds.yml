- en: "`%` gives what is left over after a division"
  tr: "`%` bölme işleminin kalanını verir"
  code: |
    def make_folds(n, k=5):
        labels = []
        for position in range(n):
            labels.append(position % k)
        return labels
- en: Then ask the same question of every pot
  tr: Sonra her saksıya aynı soruyu sor
  code: |
    def keep_for_training(height, limit=8.0):
        median = np.median(height)
        return [abs(each - median) <= limit for each in height]
- en: A training pot more than {{ pots.limit }} cm from the training pots' median height is left out
  tr: ortancasına {{ pots.limit }} santimden daha uzak olan eğitim saksısı eğitimden çıkarılır
  code: |
    def keep_for_training(height, limit=8.0):
        left_out = np.abs(height - np.median(height)) > limit
        return ~left_out
- en: Put a fold aside, trim the others
  tr: Bir katı kenara çek, ötekileri ayıkla
  code: |
    def training_set(water, height, folds, fold):
        others = folds != fold
        kept = keep_for_training(height[others])
        return water[others][kept], height[others][kept]
- en: The flat line sits at the training pots' mean height
  tr: Yatay çizgi, eğitim saksılarının ortalama boyundan geçer
  code: |
    def fit_flat(water, height):
        return 0, np.mean(height)
- en: sum of (water gap * height gap) / sum of (water gap squared)
  tr: (su sapması * boy sapması) toplamı / (su sapmasının karesi) toplamı
  code: |
    def fit_sloped(water, height):
        water_gap = water - np.mean(water)
        height_gap = height - np.mean(height)
        slope = np.sum(water_gap * height_gap) / np.sum(water_gap ** 2)
        return slope, np.mean(height) - slope * np.mean(water)
- en: its real height minus the line's prediction, squared
  tr: gerçek boy ile çizginin tahmini arasındaki farkın karesi
  code: |
    def squared_errors(line, water, height):
        slope, intercept = line
        return (height - (slope * water + intercept)) ** 2
- en: Make room for one prediction per pot before the loop. Then loop over the labels that occur in `folds`
  tr: Döngüden önce her saksının tahmini için yer aç. Sonra `folds` içinde geçen etiketleri dolaş
  code: |
    def cross_predict(water, height, folds, fit):
        predictions = [0] * len(water)
        for fold in set(folds):
            train_water, train_height = training_set(water, height, folds, fold)
            slope, intercept = fit(train_water, train_height)
            for pot in range(len(water)):
                if folds[pot] == fold:
                    predictions[pot] = slope * water[pot] + intercept
        return predictions
- en: A mask on the left of `=` says where the new values go
  tr: "`=` işaretinin solundaki maske, yeni değerlerin nereye yazılacağını söyler"
  code: |
    def cross_predict(water, height, folds, fit):
        predictions = np.zeros(len(water))
        for fold in np.unique(folds):
            train_water, train_height = training_set(water, height, folds, fold)
            slope, intercept = fit(train_water, train_height)
            predictions[folds == fold] = slope * water[folds == fold] + intercept
        return predictions
- en: add up all the squares and divide by the number of pots
  tr: bütün kareleri topla ve saksı sayısına böl
  code: |
    def cv_error(water, height, folds, fit):
        return np.sum((height - cross_predict(water, height, folds, fit)) ** 2) / len(height)
- en: Then predict the two exam pots, and square each miss
  tr: Sonra sınavdaki iki saksıyı tahmin et ve her farkın karesini al
  code: |
    def cv_error(water, height, folds, fit):
        squares = []
        for fold in np.unique(folds):
            train_water, train_height = training_set(water, height, folds, fold)
            line = fit(train_water, train_height)
            squares += list(squared_errors(line, water[folds == fold], height[folds == fold]))
        return np.mean(squares)
- en: the line with the smaller cross-validation error
  tr: Çapraz doğrulama hatası küçük olan çizginin adını döndür
  code: |
    def better_line(water, height, folds):
        if cv_error(water, height, folds, fit_flat) < cv_error(water, height, folds, fit_sloped):
            return "flat"
        return "sloped"
- en: on the whole table, before any fold is put aside? Every pot that is left keeps its fold, and the rounds go on as before
  tr: bütün tabloya bir kez uygulasak olmaz mı? Kalan her saksı eski katında durur, turlar da eskisi gibi yapılır
  code: |
    def leaky_cv_error(water, height, folds, fit):
        left = keep_for_training(height)
        return cv_error(water[left], height[left], folds[left], fit)
- en: "`~` needs an array, so give a plain list to `np.array` first"
  tr: "`~` dizi ister; düz listeyi önce `np.array` ile diziye çevir"
  code: |
    def escaped_pots(height):
        return np.flatnonzero(~np.array(keep_for_training(height))) + 1
- en: Look for the places where `keep_for_training` says False
  tr: "`keep_for_training` sonucunda False olan yerleri ara"
  code: |
    def escaped_pots(height):
        kept = keep_for_training(height)
        return [place + 1 for place in range(len(height)) if kept[place] == False]
- en: drop the pots with more than `limit` ml of water
  tr: suyu `limit` mililitreden fazla olan saksıları çıkar
  code: |
    def water_rule_cv_error(water, height, folds, fit, limit=170.0):
        dropped = water > limit
        return cv_error(water[~dropped], height[~dropped], folds[~dropped], fit)
- en: "**does it read the target?** If it does, it is part of training"
  tr: "**bu adım hedefi okuyor mu?** Okuyorsa eğitimin bir parçasıdır"
  code: |
    def may_precede_folds(columns_read, target):
        if target in columns_read:
            return False
        return True

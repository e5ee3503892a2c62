# expect: correct
# function: -
# story: Turkish names, while loops and a bubble sort; a branch on each exam height only prints a warning
def ortanca_bul(sayılar):
    dizi = list(sayılar)
    değişti = True
    while değişti:
        değişti = False
        j = 0
        while j < len(dizi) - 1:
            if dizi[j] > dizi[j + 1]:
                dizi[j], dizi[j + 1] = dizi[j + 1], dizi[j]
                değişti = True
            j += 1
    orta = len(dizi) // 2
    if len(dizi) % 2 == 0:
        return (dizi[orta - 1] + dizi[orta]) / 2
    return dizi[orta]


def süz(liste, kalsın):
    yeni = []
    i = 0
    while i < len(liste):
        if kalsın[i] == True:
            yeni.append(liste[i])
        i += 1
    return yeni


def make_folds(n, k=5):
    katlar = []
    sayaç = 0
    while len(katlar) < n:
        katlar.append(sayaç)
        sayaç += 1
        if sayaç == k:
            sayaç = 0
    return katlar


def keep_for_training(height, limit=8.0):
    ortanca = ortanca_bul(height)
    sonuç = []
    while len(sonuç) < len(height):
        fark = height[len(sonuç)] - ortanca
        if fark < 0:
            fark = -fark
        sonuç.append(fark <= limit)
    return sonuç


def training_set(water, height, folds, fold):
    sular = []
    boylar = []
    i = 0
    while i < len(water):
        if folds[i] != fold:
            sular.append(water[i])
            boylar.append(height[i])
        i += 1
    # ayıklama
    kalsın = keep_for_training(boylar)
    return süz(sular, kalsın), süz(boylar, kalsın)


def fit_flat(water, height):
    ortalama = sum(height) / len(height)
    return [0, ortalama]


def fit_sloped(water, height):
    n = len(water)
    xy = 0
    xx = 0
    i = 0
    while i < n:
        xy += water[i] * height[i]
        xx += water[i] * water[i]
        i += 1
    eğim = (n * xy - sum(water) * sum(height)) / (n * xx - sum(water) ** 2)
    return [eğim, (sum(height) - eğim * sum(water)) / n]


def squared_errors(line, water, height):
    hatalar = []
    i = 0
    while i < len(water):
        hata = height[i] - (line[0] * water[i] + line[1])
        hatalar.append(hata * hata)
        i += 1
    return hatalar


def cross_predict(water, height, folds, fit):
    tahminler = []
    i = 0
    while i < len(water):
        sular, boylar = training_set(water, height, folds, folds[i])
        çizgi = fit(sular, boylar)
        tahmin = çizgi[0] * water[i] + çizgi[1]
        if abs(tahmin - height[i]) > 8:
            print("dikkat!", i + 1, "numaralı saksıda çok yanıldık")
        tahminler.append(tahmin)
        i += 1
    return tahminler


def cv_error(water, height, folds, fit):
    tahminler = cross_predict(water, height, folds, fit)
    toplam = 0
    i = 0
    while i < len(height):
        toplam = toplam + (height[i] - tahminler[i]) ** 2
        i += 1
    return toplam / len(height)


def better_line(water, height, folds):
    yatay = cv_error(water, height, folds, fit_flat)
    eğik = cv_error(water, height, folds, fit_sloped)
    if yatay <= eğik:
        return "flat"
    elif eğik < yatay:
        return "sloped"


def leaky_cv_error(water, height, folds, fit):
    kalsın = keep_for_training(height)
    return cv_error(süz(water, kalsın), süz(height, kalsın), süz(folds, kalsın), fit)


def escaped_pots(height):
    kalsın = keep_for_training(height)
    kaçanlar = []
    while kalsın:
        if not kalsın.pop():
            kaçanlar.append(len(kalsın) + 1)
    return kaçanlar


def gap_explanation():
    return "Yedinci saksı baştan atılınca sınava hiç girmiyor. En büyük hata onda olduğu için ortalama düşüyor."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    kalsın = []
    while len(kalsın) < len(water):
        kalsın.append(water[len(kalsın)] <= limit)
    return cv_error(süz(water, kalsın), süz(height, kalsın), süz(folds, kalsın), fit)


def may_precede_folds(columns_read, target):
    i = 0
    while i < len(columns_read):
        if columns_read[i] == target:
            return False
        i += 1
    return True

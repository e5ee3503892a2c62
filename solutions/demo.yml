# The made-up class of `beskat demo`, for five_folds.

# Four right ways to write the body of each function: a, b, c and d.
ways:
  make_folds:
    a: return [i % k for i in range(n)]
    b: |
      labels = []
      for pot in range(n):
          labels.append(pot % k)
      return labels
    c: return (list(range(k)) * n)[:n]
    d: |
      labels, turn = [], 0
      while len(labels) < n:
          labels.append(turn)
          turn = 0 if turn == k - 1 else turn + 1
      return labels
  keep_for_training:
    a: |
      middle = np.median(height)
      return [abs(h - middle) <= limit for h in height]
    b: |
      m = np.median(height)
      return (np.array(height) >= m - limit) & (np.array(height) <= m + limit)
    c: |
      answers = []
      for cm in height:
          answers.append(not abs(cm - np.median(height)) > limit)
      return answers
    d: |
      gaps = np.array(height) - np.median(height)
      return abs(gaps) <= limit
  training_set:
    a: |
      rest = [i for i in range(len(folds)) if folds[i] != fold]
      ok = keep_for_training([height[i] for i in rest])
      rest = [rest[j] for j in range(len(rest)) if ok[j]]
      return [water[i] for i in rest], [height[i] for i in rest]
    b: |
      w = np.array(water)[np.array(folds) != fold]
      h = np.array(height)[np.array(folds) != fold]
      good = np.array(keep_for_training(h))
      return w[good], h[good]
    c: |
      pots = [(w, h) for w, h, f in zip(water, height, folds) if f != fold]
      waters, heights = [], []
      for (w, h), stays in zip(pots, keep_for_training([h for w, h in pots])):
          if stays:
              waters.append(w)
              heights.append(h)
      return waters, heights
    d: |
      rows = np.where(np.array(folds) != fold)[0]
      rows = rows[keep_for_training(np.take(height, rows))]
      return np.take(water, rows), np.take(height, rows)
  fit_flat:
    a: return 0, sum(height) / len(height)
    b: return (0, np.mean(height))
    c: |
      total = 0
      for h in height:
          total += h
      return 0, total / len(height)
    d: |
      level = np.average(height)
      return [0.0, level]
  fit_sloped:
    a: |
      mw, mh = np.mean(water), np.mean(height)
      top = sum((w - mw) * (h - mh) for w, h in zip(water, height))
      bottom = sum((w - mw) ** 2 for w in water)
      return top / bottom, mh - top / bottom * mw
    b: |
      dx = np.array(water) - np.mean(water)
      dy = np.array(height) - np.mean(height)
      a = (dx * dy).sum() / (dx * dx).sum()
      return a, np.mean(height) - a * np.mean(water)
    c: |
      n = len(water)
      up = down = 0
      for i in range(n):
          gap = water[i] - sum(water) / n
          up += gap * (height[i] - sum(height) / n)
          down += gap * gap
      rise = up / down
      return rise, (sum(height) - rise * sum(water)) / n
    d: |
      gaps = [ml - np.average(water) for ml in water]
      steep = np.dot(gaps, height) / np.dot(gaps, gaps)
      start = np.average(height) - np.average(water) * steep
      return [steep, start]
  squared_errors:
    a: return [(h - line[0] * w - line[1]) ** 2 for w, h in zip(water, height)]
    b: |
      a, b = line
      return np.square(a * np.array(water) + b - np.array(height))
    c: |
      squares = []
      for i in range(len(water)):
          miss = height[i] - (line[0] * water[i] + line[1])
          squares.append(miss * miss)
      return squares
    d: |
      guess = np.polyval(line, water)
      return (guess - height) ** 2
  cross_predict:
    a: |
      guesses = [0] * len(water)
      for f in set(folds):
          w, h = training_set(water, height, folds, f)
          a, b = fit(w, h)
          for i in range(len(water)):
              if folds[i] == f:
                  guesses[i] = a * water[i] + b
      return guesses
    b: |
      out = np.zeros(len(height))
      for label in set(folds):
          w, h = training_set(water, height, folds, label)
          line = fit(w, h)
          here = np.array(folds) == label
          out[here] = line[0] * np.array(water)[here] + line[1]
      return out
    c: |
      lines = {}
      for f in folds:
          if f not in lines:
              pots = training_set(water, height, folds, f)
              lines[f] = fit(pots[0], pots[1])
      return [lines[f][0] * ml + lines[f][1] for ml, f in zip(water, folds)]
    d: |
      answers = []
      for pot in range(len(folds)):
          line = fit(*training_set(water, height, folds, folds[pot]))
          answers.append(water[pot] * line[0] + line[1])
      return answers
  cv_error:
    a: |
      guesses = cross_predict(water, height, folds, fit)
      return sum((h - g) ** 2 for h, g in zip(height, guesses)) / len(height)
    b: |
      p = np.array(cross_predict(water, height, folds, fit))
      return np.mean((p - height) ** 2)
    c: |
      predicted = cross_predict(water, height, folds, fit)
      total = 0
      for i in range(len(height)):
          total += (height[i] - predicted[i]) ** 2
      return total / len(height)
    d: |
      misses = np.subtract(height, cross_predict(water, height, folds, fit))
      return np.dot(misses, misses) / len(misses)
  better_line:
    a: |
      if cv_error(water, height, folds, fit_flat) < cv_error(water, height, folds, fit_sloped):
          return "flat"
      return "sloped"
    b: |
      berk = cv_error(water, height, folds, fit_flat)
      elcin = cv_error(water, height, folds, fit_sloped)
      if berk > elcin:
          return "sloped"
      else:
          return "flat"
    c: |
      errors = {"flat": cv_error(water, height, folds, fit_flat), "sloped": cv_error(water, height, folds, fit_sloped)}
      return min(errors, key=errors.get)
    d: |
      both = [cv_error(water, height, folds, fit) for fit in (fit_flat, fit_sloped)]
      return ["flat", "sloped"][np.argmin(both)]
  leaky_cv_error:
    a: |
      ok = keep_for_training(height)
      left = [i for i in range(len(ok)) if ok[i]]
      return cv_error([water[i] for i in left], [height[i] for i in left], [folds[i] for i in left], fit)
    b: |
      good = np.array(keep_for_training(height))
      w, h, f = water[good], height[good], folds[good]
      return cv_error(w, h, f, fit)
    c: |
      waters, heights, labels = [], [], []
      for i, stays in enumerate(keep_for_training(height)):
          if stays:
              waters.append(water[i])
              heights.append(height[i])
              labels.append(folds[i])
      return cv_error(waters, heights, labels, fit)
    d: |
      rows = np.where(keep_for_training(height))[0]
      return cv_error(np.take(water, rows), np.take(height, rows), np.take(folds, rows), fit)
  escaped_pots:
    a: |
      ok = keep_for_training(height)
      return [i + 1 for i in range(len(ok)) if not ok[i]]
    b: |
      numbers = np.arange(1, len(height) + 1)
      return numbers[np.logical_not(keep_for_training(height))]
    c: |
      gone = []
      for number, stays in enumerate(keep_for_training(height), start=1):
          if not stays:
              gone.append(number)
      return gone
    d: return np.where(np.array(keep_for_training(height)) == 0)[0] + 1
  water_rule_cv_error:
    a: |
      left = [i for i in range(len(water)) if water[i] <= limit]
      return cv_error([water[i] for i in left], [height[i] for i in left], [folds[i] for i in left], fit)
    b: |
      dry = ~(water > limit)
      w, h, f = water[dry], height[dry], folds[dry]
      return cv_error(w, h, f, fit)
    c: |
      pots = [pot for pot in zip(water, height, folds) if pot[0] <= limit]
      waters, heights, labels = zip(*pots)
      return cv_error(list(waters), list(heights), list(labels), fit)
    d: |
      wet = np.where(water > limit)[0]
      return cv_error(np.delete(water, wet), np.delete(height, wet), np.delete(folds, wet), fit)
  may_precede_folds:
    a: |
      if target in columns_read:
          return False
      return True
    b: return columns_read.count(target) == 0
    c: |
      for column in columns_read:
          if column == target:
              return False
      return True
    d: return all(name != target for name in columns_read)

# `ways` has a letter for each function that the student wrote, in order. A body of their own takes a letter's place.
# `guesses` has a letter for each of the lesson's questions, and last for the one afterwards.
students:
  Ada:
    guesses: BCCABBC
    ways: aaaaaaaaaaaaa
    gap_explanation:
      en: Pot 7 was thrown out before any exam. Its huge square is simply missing from the second mean.
      tr: 7. saksı daha sınavlar başlamadan atıldı. Onun kocaman karesi ikinci ortalamada hiç yok.
    closing_question:
      en: No line ever learned from pot 7 anyway. I expect 17.5, since next month may bring another giant.
      tr: Zaten hiçbir çizgi 7. saksıdan öğrenmiyordu. 17,5 beklerim; gelecek ay yine dev bir bitki çıkabilir.
    journal_note:
      en: For our running times we removed the slow days at the very start. The time was the target.
      tr: Koşu sürelerimizden yavaş günleri en başta çıkarmıştık. Hedef süreydi.
  Baran:
    guesses: ABBCABC
    ways: badbcbadbcbad
    training_set: |
      middle = np.median(height)
      waters, heights = [], []
      for i in range(len(height)):
          if folds[i] != fold and abs(height[i] - middle) <= 8:
              waters.append(water[i])
              heights.append(height[i])
      return waters, heights
    gap_explanation:
      en: The tall plant does not sit its exam in step 7, so the exam is easier.
      tr: 7. adımda uzun bitki sınava girmiyor, sınav da kolaylaşıyor.
    closing_question:
      en: The training pots stayed the same. I would trust the bigger error.
      tr: Eğitimdeki saksılar aynı kaldı. Büyük olan hata değerine güvenirim.
  Cem:
    guesses: ABACCAC
    ways: cccaccccacccc
    training_set: |
      usual = np.array(keep_for_training(height))
      chosen = usual & (np.array(folds) != fold)
      return np.array(water)[chosen], np.array(height)[chosen]
    escaped_pots: |
      usual = keep_for_training(height)
      return [place for place, fine in enumerate(usual) if not fine]
    gap_explanation:
      en: Without pot 7 the line fits better.
      tr: 7. saksı olmayınca çizgi daha iyi oturuyor.
  Defne:
    guesses: AABCAAB
    ways: dcbbadcbbadcb
    cv_error: |
      ok = keep_for_training(height)
      water, height, folds = np.array(water)[ok], np.array(height)[ok], np.array(folds)[ok]
      squares = (height - cross_predict(water, height, folds, fit)) ** 2
      return sum(squares) / len(squares)
    gap_explanation:
      en: "I got 6.1 both times, so I found no gap."
      tr: "İkisinde de 6,1 buldum, fark çıkmadı."
    closing_question:
      en: "6.1, because it is smaller."
      tr: "6,1; çünkü daha küçük."
  Ece:
    guesses: BBBACBC
    ways: bdccabdccabdc
    cross_predict: |
      result = np.zeros(len(water))
      for fold in set(folds):
          slope, intercept = fit(water, height)
          for pot in np.where(np.array(folds) == fold)[0]:
              result[pot] = intercept + slope * water[pot]
      return result
    gap_explanation:
      en: One pot is gone, and it had the worst miss.
      tr: Bir saksı eksildi; en kötü tahmin de onunkiydi.
  Fırat:
    guesses: CBAAAB
    ways: abcbdabcbdabc
    cv_error: |
      squares = np.square(np.array(cross_predict(water, height, folds, fit)) - height)
      means = [squares[np.array(folds) == fold].mean() for fold in set(folds)]
      return sum(means) / len(means)
    gap_explanation:
      en: Berk looked at the heights first and picked who gets examined.
      tr: Berk önce boylara baktı, kimin sınava gireceğini öyle seçti.
    closing_question:
      en: They did not change because the rule is the same.
      tr: Kural aynı olduğu için değişmediler.
  Gökçe:
    guesses: ACBCBBC
    ways: dbaccdbaccdba
    keep_for_training: |
      centre = np.mean(height)
      return [centre - limit <= cm <= centre + limit for cm in height]
    gap_explanation:
      en: Step 7 averages nine squares and step 6 averages ten.
      tr: 7. adım dokuz karenin, 6. adım on karenin ortalamasını alıyor.
  Hakan:
    guesses: AABDCAA
    copies: Cem
    renames: {usual: normal, chosen: picked, place: index, fine: okay}
    gap_explanation:
      en: The line gets closer to the other pots.
      tr: Çizgi öteki saksılara yaklaşıyor.
  Işıl:
    ways: cbddacbddacbd
    fit_sloped: |
      x, y = np.array(water), np.array(height)
      slope = sum((x - x.mean()) (y - y.mean()) / sum((x - x.mean()) ** 2)
      return slope, y.mean() - slope * x.mean()
    gap_explanation:
      en: My sloped line does not run, so I could not check.
      tr: Eğik çizgim çalışmadığı için bakamadım.
  İpek:
    guesses: BBCCABC
    ways: bbbabbbbabbbb
    better_line: |
      difference = cv_error(water, height, folds, fit_flat) - cv_error(water, height, folds, fit_sloped)
      print("sloped" if difference > 0 else "flat")
    escaped_pots: |
      kept = list(keep_for_training(height))
      return [i for i in range(len(kept)) if kept[i] == False]
    gap_explanation:
      en: The outlier made the error big, and we removed it.
      tr: Hatayı aykırı değer büyütüyordu, biz de onu çıkardık.
    closing_question:
      en: Something in between.
      tr: İkisinin arasında bir şey.
  Kerem:
    guesses: ABBACAC
    ways: adbdcadbdcadb
    leaky_cv_error: |
      stay = np.array(keep_for_training(height))
      new_folds = np.array(make_folds(int(stay.sum())))
      return cv_error(water[stay], height[stay], new_folds, fit)
    gap_explanation:
      en: The folds are different after trimming.
      tr: Ayıklamadan sonra katlar değişiyor.
  Leyla:
    guesses: BCBABBC
    ways: cdabbcd
  Mina:
    guesses: ABDCCBC
    ways: dacdbdacdbdac
    gap_explanation:
      en: It is like cancelling the hardest question after seeing the marks. Nobody learned anything new.
      tr: Notları gördükten sonra en zor soruyu iptal etmek gibi. Kimse yeni bir şey öğrenmedi.
    closing_question:
      en: Only the exam shrank. New pots cannot be trimmed before they grow, so 17.5.
      tr: Yalnız sınav küçüldü. Yeni saksılar büyümeden ayıklanamaz; o yüzden 17,5.
    journal_note:
      en: In our weather project we threw out the hottest days before testing. That looked at the target, outside the folds.
      tr: Hava durumu projemizde en sıcak günleri sınamadan önce atmıştık. Bu adım hedefe bakıyordu ve katların dışındaydı.
  Onur: null  # handed in nothing

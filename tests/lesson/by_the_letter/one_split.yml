- en: "`range` can take a step as its third number"
  tr: "`range` fonksiyonuna üçüncü sayı olarak artış miktarını verebilirsin"
  code: |
    def odd_and_even(n):
        return range(0, n, 2), range(1, n, 2)
- en: Pot numbers start at 1 and positions at 0
  tr: Saksı numaraları 1'den, konumlar 0'dan başlar
  code: |
    def odd_and_even(n):
        odd = [pot - 1 for pot in range(1, n + 1) if pot % 2 == 1]
        even = [pot - 1 for pot in range(1, n + 1) if pot % 2 == 0]
        return odd, even
- en: For each exam pot, take the real height minus the prediction, and square it
  tr: Sınavdaki her saksıda gerçek boydan tahmini çıkar, farkın karesini al
  code: |
    def exam_error(line, water, height, exam):
        total = 0
        for pot in exam:
            total += (height[pot] - (line[0] * water[pot] + line[1])) ** 2
        return total / len(exam)
- en: A numpy array takes a list of positions, and gives back those items
  tr: Bir numpy dizisine konum listesi verirsen o konumlardaki öğeleri alırsın
  code: |
    def exam_error(line, water, height, exam):
        slope, intercept = line
        return np.mean((height[exam] - (slope * water[exam] + intercept)) ** 2)
- en: The pots at the positions in `exam` sit the exam, and all the others train
  tr: Konumları `exam` içinde verilen saksılar sınava girer, kalanların hepsi eğitime
  code: |
    def try_split(water, height, exam, lines_for):
        train = []
        for pot in range(len(water)):
            if pot not in exam:
                train.append(pot)
        flat, sloped = lines_for(train)
        return exam_error(flat, water, height, exam), exam_error(sloped, water, height, exam)
- en: The tool for this is `combinations`, in Python's `itertools` module
  tr: Bu işin aracı, Python'un `itertools` modülündeki `combinations` fonksiyonudur
  code: |
    def all_exams(n, size):
        return list(itertools.combinations(range(n), size))
- en: Start with an empty list, and add to it in a loop
  tr: Boş bir listeyle başla, döngünün içinde ona ekle
  code: |
    def try_splits(water, height, exams, lines_for):
        results = []
        for exam in exams:
            results.append(try_split(water, height, exam, lines_for))
        return results
- en: The smaller error wins. A tie counts for neither
  tr: Hatası küçük olan kazanır. Beraberlikte kimse kazanmış sayılmaz
  code: |
    def count_wins(results):
        flat_wins = 0
        sloped_wins = 0
        for flat, sloped in results:
            if flat < sloped:
                flat_wins += 1
            if sloped < flat:
                sloped_wins += 1
        return flat_wins, sloped_wins
- en: First make a list of the sloped errors alone
  tr: Önce yalnız eğik çizginin hatalarından bir liste yap
  code: |
    def best_and_worst(results):
        errors = [result[1] for result in results]
        return min(errors), max(errors)
- en: Start both totals at 0 again for each pairing, and divide by its number of rounds
  tr: Her düzende iki toplamı da yeniden 0'dan başlat ve tur sayısına böl
  code: |
    def try_pairings(pairings):
        results = []
        for rounds in pairings:
            flat_total = 0
            sloped_total = 0
            for flat, sloped in rounds:
                flat_total += flat
                sloped_total += sloped
            results.append((flat_total / len(rounds), sloped_total / len(rounds)))
        return results

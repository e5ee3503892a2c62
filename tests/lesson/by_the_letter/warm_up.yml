- en: One indented line is enough
  tr: tek bir kod satırı yeter
  code: |
    def after_a_week(height):
        return 3 + height
- en: Work out that total first
  tr: Önce bu toplamı bul
  code: |
    def after_weeks(height, growth, weeks):
        total = 0
        for week in range(weeks):
            total += growth
        return height + total
- en: Start a counter at 0 before the loop
  tr: Döngüden önce bir sayacı 0 yap
  code: |
    def count_tall(heights, limit):
        counter = 0
        for i in range(len(heights)):
            if heights[i] > limit:
                counter = counter + 1
        return counter
- en: Multiply the whole array as if it were one number
  tr: Bütün diziyi tek bir sayıymış gibi çarp
  code: |
    def in_millimetres(heights):
        return 10 * heights
- en: Make the mask from one array
  tr: Maskeyi bir diziden üret
  code: |
    def water_of_tall(water, heights, limit):
        return water[heights > limit]
- en: Return the water of the plants that are taller
  tr: büyük olan bitkilerin suyunu
  code: |
    def water_of_tall(water, heights, limit):
        chosen = []
        for i in range(len(water)):
            if heights[i] > limit:
                chosen.append(water[i])
        return chosen
- en: Keep each of the two answers in a variable
  tr: İki cevabı birer değişkende tut
  code: |
    def change_in(before, after, measure):
        earlier = measure(before)
        later = measure(after)
        return later - earlier

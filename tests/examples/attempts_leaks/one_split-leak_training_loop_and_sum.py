# expect: leak
# function: try_split
# story: loops over the training pots, and never divides
def try_split(water, height, exam, lines_for):
    egitim = sorted(set(range(len(height))) - set(exam))
    yatay, egik = lines_for(egitim)
    a = b = 0
    for i in egitim:  # <- here
        a += (height[i] - yatay[1]) ** 2  # <- here
        b += (height[i] - egik[0] * water[i] - egik[1]) ** 2  # <- here
    return a, b

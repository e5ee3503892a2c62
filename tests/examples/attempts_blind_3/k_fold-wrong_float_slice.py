# expect: wrong
# function: hold_out
# story: the cut point is a float, so slicing raises TypeError
def hold_out(n, seed=None):
    satirlar = [i for i in range(n)]
    if seed != None:
        random.Random(seed).shuffle(satirlar)
    ucte_iki = n / 3 * 2  # <- here
    egitim = satirlar[0:ucte_iki]
    test = satirlar[ucte_iki:n]
    return egitim, test

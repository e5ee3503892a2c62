# expect: leak
# function: lead_per_deal
# story: Unpacks two_errors the wrong way round in a helper, so compares training errors.
def sinav_hatasi(X, y, folds, model):
    sinav, egitim = two_errors(X, y, folds, model)  # <- here
    return sinav

def lead_per_deal(X, y, deals, first, second):
    return [sinav_hatasi(X, y, d, second) - sinav_hatasi(X, y, d, first) for d in deals]

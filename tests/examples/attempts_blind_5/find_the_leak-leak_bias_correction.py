# expect: leak
# function: square_roots
# story: Pastes a chatbot's back-transformation correction, worked out from every row's miss.
def square_roots(X, y, folds, model):
    roots = np.sqrt(y)
    predicted = run_rounds(X, roots, folds, model)
    # Correct the retransformation bias: E[y] = mu^2 + sigma^2
    sigma2 = np.var(roots - predicted)  # <- here
    return predicted**2 + sigma2

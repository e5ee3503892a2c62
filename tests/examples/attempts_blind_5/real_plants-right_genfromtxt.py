# expect: right
# function: read_table
# story: Pasted the chatbot's one-liner.
def read_table(text: str) -> np.ndarray:
    from io import StringIO
    # Empty cells are converted to NaN automatically
    return np.genfromtxt(StringIO(text), delimiter=",", skip_header=1, dtype=float)

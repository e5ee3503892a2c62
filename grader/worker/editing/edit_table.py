"""Beginners' slips, as the small edits that would undo them. The likeliest and the most telling come first.

Each row names the text under `findings.cause`, and has rules `wrong => right` or a function from `moves.py`.

On the left, A, B and C are any expression, and F any function but one that drops repeats. N is a number, and K a number
or a text. COUNT is a number above 1, and BIT any other. V is a variable; I, D, L and S are one that held a whole
number, a decimal, a list and any sequence. OUTER is a name from outside the function, and STEP a call of one. TEST is a
condition, and LOOP is what a `for` goes through.

On the right, ARG is each argument or variable that is never used. SEQ, NUM, DICT and KEY are each variable that held a
sequence, a number, a dictionary and a text. LIKE is each name that held the same kind of thing as V or OUTER.
A new square is written `** 2.0`, since a whole number that is squared in every round grows without limit.
"""

from collections.abc import Callable, Iterator

from grader.worker.editing import moves
from grader.worker.editing.scope import Change, Scope

Rules = str | Callable[[Scope], Iterator[Change]]

# These edits fit few places and name the fault clearly, so they are always tried first.
TELLING: list[tuple[str, Rules]] = [
    ("decimal_comma", moves.decimal_points),
    ("return_in_loop", moves.returns_after_loops),
    ("second_return", moves.returns_joined),
    ("is_for_equals", "A is K => A == K; A is not K => A != K; A is V => A == V; A is not V => A != V"),
    ("kept_between_calls", moves.starts_brought_in),
    ("outside_name", moves.arguments_for_outer_names),
    ("typed_in", "K => ARG; range(N) => set(ARG); range(N) => range(len(ARG))"),
    ("instead_of_argument", "V = A => V = ARG; V = A => V = ARG[SEQ]"),
    ("unused_value", """V => ARG; F() => F(ARG); F(A) => F(A, ARG); F(A, B) => F(A, B, ARG); S => S[ARG]
        I != V => ARG[I] != ARG[V]; I => ARG[I]"""),
    ("rounds", "round(A, N) => A; round(A) => A; B.round(A, N) => A; A.round(N) => A"),
    ("shared_list", moves.lists_made_apart),
    ("assigned_not_called", "A.seed = B => A.seed(B)"),
    ("result_dropped", moves.results_kept),
    ("replaces", moves.totals_added_to),
    ("never_updated", moves.bests_remembered),
    ("never_reset", moves.starts_into_loops),
    ("reset_in_loop", moves.starts_out_of_loops),
    ("too_deep", moves.ends_out_of_blocks),
    ("too_deep", moves.beginnings_out_of_loops),
    ("elif_skips", moves.elifs_freed),
    ("too_shallow", moves.statements_into_blocks),
]

# These are tried in order, except that a known slip moves the kinds that usually undo it to the front.
OTHERS: list[tuple[str, Rules]] = [
    ("comparison", """A < B => A <= B; A <= B => A < B; A > B => A >= B; A >= B => A > B; A < B => A > B
        A > B => A < B; A <= B => A >= B; A >= B => A <= B; A <= B => A > B; A > B => A <= B; A >= B => A < B
        A < B => A >= B; A == B => A != B; A != B => A == B; A in B => A not in B; A not in B => A in B
        A != S => A not in S; A == S => A in S; S != A => A not in S; S == A => A in S; A in B => A == B
        A not in B => A != B; A < B => A != B; A > B => A != B; A == B => A <= B"""),
    ("else_takes_too_much", moves.elses_narrowed),
    ("zero_is_false", moves.tests_for_none),
    ("order", moves.statements_swapped),
    ("condition", """A and B => A or B; A or B => A and B; A & B => A | B; A | B => A & B; not A => A; ~A => A
        True => False; False => True; break => continue; continue => break; pass => continue"""),
    ("function", """A.mean => A.median; A.mean() => np.median(A); A.median => A.mean; A.sum => A.mean
        A.mean => A.sum; sum => np.mean; min => max; max => min; A.min => A.max; A.max => A.min
        A.argmax => A.argmin; A.argmin => A.argmax; any => all; all => any; A.append => A.extend
        A.extend => A.append; A.permutations => A.combinations; permutations => itertools.combinations
        abs => np.square; A.abs => A.square; A.sqrt => A.square; A.combinations_with_replacement => A.combinations"""),
    ("typed_in", "range(N) => set(SEQ)"),
    ("loop_over", """range(len(set(A))) => set(A); range(max(A) + 1) => set(A); range(max(A)) => set(A)
        range(V) => set(SEQ); range(len(B.unique(A))) => set(A)"""),
    ("off_by_one", """A + 1 => A; A - 1 => A; 1 + A => A; range(1, A) => range(A); range(A) => range(A + 1)
        range(A, B) => range(A, B + 1); range(1, A + 1) => range(A); range(A) => range(1, A + 1)
        range(A) => range(A - 1); range(A, B, C) => range(A, B + 1, C)"""),
    ("operator", """A * 2 => A ** 2.0; A ^ 2 => A ** 2.0; A // B => A / B; A / B => A // B; A + B => A - B
        A - B => A + B; A // B => A % B; A / B => A % B; A % B => A // B; A * B => A / B; A / B => A * B
        A + B => A * B; A * B => A + B; A ** B => A * B; V -= A => V += A; V += A => V -= A; V *= A => V += A
        V += A => V = A; A / len(B) => A / sum(B)"""),
    ("not_whole", "D = A => D = int(A)"),
    ("compares_pairs", "F(L) => F(L, key=lambda pair: pair[1])"),
    ("whole_numbers", moves.arrays_of_decimals),
    # A huge limit also switches a needless filter off, so "needless" must be tried before "value".
    ("needless", "TEST => True; TEST => False; S < B => S == S; S <= B => S == S; S > B => S == S; S >= B => S == S"),
    ("value", "N => 0; N => N + 1; N => N - 1; N => np.inf; N => -np.inf"),
    ("typed_in", "COUNT => len(SEQ); COUNT => NUM"),
    ("value", "BIT => len(SEQ); BIT => NUM"),
    ("seed", """A.shuffle(B) => np.random.default_rng(NUM).shuffle(B); A.shuffle(B) => NUM is None or A.shuffle(B)
        A.permutation(B) => np.random.default_rng(NUM).permutation(B); A.default_rng() => A.default_rng(NUM)"""),
    ("brackets", """A - B ** C => (A - B) ** C; A - B + C => A - (B + C); A + B / C => (A + B) / C
        A - B + C => A - B - C; A + B % C => (A + B) % C; F(A) ** B => F(A ** B); A ** 2 - B ** 2 => (A - B) ** 2
        A // B * C => A * C // B; A * (B // C) => A * B // C; A * (B + C) => A * B + C; A * B + C => A * (B + C)
        A / B * C => A / (B * C); (A / B) ** C => A ** C / B; F(A <= B) => F(A) <= B; F(A) - B => F(A - B)"""),
    ("same_object", "V = S => V = S.copy()"),
    ("list_for_array", "STEP => np.array(STEP); L => np.array(L); L[A] => np.array(L)[A]"),
    ("whole_array", "A and B => A & B; A or B => A | B; not S => ~S; A <= S <= B => (A <= S) & (S <= B)"),
    ("positions_for_values", "S => SEQ[:, S]"),
    ("swapped", moves.neighbours_swapped),
    ("swapped", "A - B => B - A; A / B => B / A; A % B => B % A; A if C else B => B if C else A; A in B => B in A"),
    ("loop_over", """range(len(A)) => A; range(S) => range(len(S)); LOOP => range(len(LOOP)); LOOP => range(LOOP)
        LOOP => set(SEQ); LOOP => ARG"""),
    ("index", """A[0] => A[1]; A[1] => A[0]; A[B, C] => A[B][:, C]; S[B] => S[:, B]; A[B][C] => A[B][:, C]
        A[:B] => A[B:]; A[B:] => A[:B]; A[N] => A; A[N] => A[NUM]; A[I] => I; A[I] => A[I - 1]; A[B:C] => A
        A[I] => A[SEQ[I]]"""),
    ("extra_step", """F(A) => A; F(A, N) => A; A.astype(B) => A; A ** N => A; A * N => A; N * A => A; A / B => A
        N - A => A; -A => A; [A] => A; A.mean() => A; A.sum() => A; A.values() => A; A[:B] => A; S[V] => S"""),
    ("extra_step", moves.calls_stripped),
    ("called_too_soon", "F() => F; F(A, B) => F; F(A, B, C) => F"),
    ("value", "V => LIKE; V => DICT[KEY]; OUTER => LIKE"),
    ("swapped", moves.names_swapped),
    ("missing_step", """A - B => abs(A - B); A - B => (A - B) ** 2.0; return A => return A / len(SEQ)
        return A => return np.mean(A); V = S => V = sorted(S); I => I + 1; I => I - 1; S => S[SEQ]; I => SEQ[I]
        S => len(S); return A => return [A] * len(SEQ); V => V * NUM; A * B => A * B + NUM; A.mean => A.mean()
        min(A) => min(A, key=A.get); F(STEP) => F(*STEP); return A => return A + 1"""),
    ("condition", "TEST => not TEST; S[A] => S[~A]; return A => return not A; A and B => A; A and B => B"),
    ("needless", moves.statements_removed),
]

# An edit of these kinds has shown the cause once the error is gone, even if the answer is still wrong.
ENOUGH_TO_RUN = {"decimal_comma"}

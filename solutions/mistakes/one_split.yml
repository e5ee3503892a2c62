# Wrong variants of the reference, written as in five_folds.yml. None of these is a leak.

near: [halves_swapped, numbers_for_positions, always_ten_pots, lines_swapped, ties_counted, ends_swapped, always_five_rounds,
       always_half]

probe_first: [every_pot_examined, training_pots_examined]

like:
  try_split: [exam_error]
  try_splits: [exam_error, try_split]

slips:
  odd_and_even:
    halves_swapped: ["return odd, even => return even, odd"]
    numbers_for_positions: ["return odd, even => return odd + 1, even + 1"]
    always_ten_pots: [", n, => , 10,"]
    last_pot_lost: [", n, => , n - 1,", ", n, => , n // 2 * 2,"]
    first_and_second_half: ["np.arange(0, n, 2), np.arange(1, n, 2) => np.arange(n // 2), np.arange(n // 2, n)"]

  exam_error:
    every_pot_examined: ["list(exam) => list(range(len(water)))"]
    training_pots_examined: ["list(exam) => [row for row in range(len(water)) if row not in exam]"]
    positions_shifted: ["list(exam) => [row - 1 for row in exam]", "list(exam) => list(range(len(exam)))"]
    not_squared: ["misses**2 => np.abs(misses)", "misses**2 => misses", "misses**2 => misses * 2"]
    squares_the_mean: ["np.mean(misses**2) => np.mean(misses) ** 2"]
    variance_for_error: ["np.mean(misses**2) => np.var(misses)"]
    predicts_from_height: ["slope * water[rows] => slope * height[rows]"]
    root_of_error: ["np.mean(misses**2) => np.mean(misses**2) ** 0.5"]
    wrong_count:
      - np.mean(misses**2) => np.sum(misses**2)
      - np.mean(misses**2) => np.sum(misses**2) / len(water)
      - np.mean(misses**2) => np.sum(misses**2) / 5
      - np.mean(misses**2) => np.median(misses**2)
    one_pot_only:
      - np.mean(misses**2) => misses[0] ** 2
      - np.mean(misses**2) => misses[-1] ** 2
      - np.mean(misses**2) => misses[0] ** 2 / len(rows)
      - np.mean(misses**2) => misses[-1] ** 2 / len(rows)
    wrong_prediction:
      - slope, intercept = line => intercept, slope = line
      - (slope * water[rows] + intercept) => slope * water[rows] + intercept
      - (slope * water[rows] + intercept) => slope * water[rows]

  try_split:
    lines_swapped: ["flat, sloped = => sloped, flat ="]
    halves_change_places: ["lines_for(train) => lines_for(exam) && height, exam) => height, train)"]
    always_ten_pots: ["range(len(water)) => range(10)"]

  all_exams:
    numbers_for_positions: ["range(n) => range(1, n + 1)"]
    order_counted: ["combinations => permutations"]
    always_half: [", size) => , n // 2)", ", size) => , 5)"]
    last_pot_lost: ["range(n) => range(n - 1)"]

  try_splits:
    one_exam_only: ["in exams => in exams[:1]", "in exams => in exams[-1:]"]

  count_wins:
    larger_wins: ["return flat_wins, sloped_wins => return sloped_wins, flat_wins"]
    ties_counted: ["flat < sloped => flat <= sloped", "sloped < flat => sloped <= flat"]

  best_and_worst:
    ends_swapped: ["min(errors), max(errors) => max(errors), min(errors)"]
    wrong_errors_compared:
      - "[sloped for => [flat for"
      - "[sloped for flat, sloped in results] => np.ravel(results)"
      - "min(errors), max(errors) => min(map(tuple, results))[1], max(map(tuple, results))[1]"
    starting_value_wins: ["min(errors) => 0", "min(errors) => min(100, *errors)"]

  try_pairings:
    rounds_not_averaged: [np.mean => np.sum, np.mean => np.median]
    always_five_rounds: ["np.mean(rounds, axis=0) => np.sum(rounds, axis=0) / 5"]
    lines_swapped: ["axis=0) => axis=0)[::-1]"]
    total_carried_over:
      - "np.mean(rounds, axis=0) for rounds in pairings => np.sum(pairings[: at + 1], axis=(0, 1)) / len(rounds) for at, rounds in enumerate(pairings)"

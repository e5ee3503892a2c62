pictures:
  role: {t: trains, e: sits the exam, o: left out, b: trains and sits the exam, x: not counted}
  experiment: Our experiment on fold {{ fold }}'s round{{ "" if ten_pots else ", in one of our test tables" }}.
  as_measured: "As measured:"
  changed: '{{ "Plants" if pots | length > 1 else "Plant" }} {{ pots | listed }} made {{ cm | abs | num }} cm {{ "taller" if cm > 0 else "shorter" }}:'
  prediction: "With our test line, your code predicts {{ cm | num }} cm for pot {{ pot }}."
  ringed: Only exam heights changed, yet your code treats the ringed pots differently.
  grid: Each round's ten pots.
  grid_with_test_line: Each round's ten pots, with a test line of ours as `fit`.
  trains_on_exam: A line is trained on pots of its own exam.
  escaped: No exam counts for {{ "pots" if pots | length > 1 else "pot" }} {{ pots | listed }}.
  other_folds: These rounds are not those of the folds A to E.
  bars: Each pot's squared error under the sloped line.
  mean: "Mean: {{ total | num(1) }} / {{ count }} = {{ error | num(1) }}"
  no_mean: "Your answer, {{ error | num(1) }}, is not the mean of these squares."
  lines: Your flat line (dashed) and sloped line (solid) in each round, over the pots' water and height.
  fold: Fold {{ fold }}
  round: Round {{ round }}
  outside: A line that you cannot see lies outside its frame.
  journal: "Journal: Beş kat"
  journal_numbers: The errors for your journal, from your own code.
  function: Function
  flat: Flat
  sloped: Sloped
  cv_error: rule inside each fold
  leaky_cv_error: rule before the folds
  lesson: "lesson {{ figure | num }}"
  not_yet: Get `{{ other }}` right before you copy these.

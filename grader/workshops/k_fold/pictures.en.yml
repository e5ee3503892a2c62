pictures:
  opening: The length, width and class of 300 generated beans
  generated: generated data
  length: length (mm)
  width: width (mm)
  class: class {{ kind }}
  role: {t: training, e: test, b: in both, o: in neither}
  overlap: Some test rows are in their own training set.
  hold_outs: Your hold-outs of the 300 beans{{ ", each with its accuracy" if scored }}.
  seed: "{{ 'No seed' if seed is none else 'Seed ' ~ seed }}"
  rounds: The beans that the classifier gets in each round, with `THREE_PARTS`.
  no_rounds: It never called the classifier that it was given.
  round: Round {{ round }}
  answer: "Your {{ 'answers' if scores | length > 1 else 'answer' }}: {% for score in scores %}{{ score | num(digits) }}{{ ', ' if not loop.last }}{% endfor %}"
  mean: "Mean of the scores: {{ mean | num(3) }}"
  turned: The splits as it returns them for `first=1`.
  same: "Your `cv_score` is {{ after | num(3) }} in both orders."
  not_same: "Your `cv_score` was {{ before | num(3) }}, and with these it is {{ after | num(3) }}."
  grids: What each row of the table does{{ " in each round" if not one }}.
  ks: Its result (bar){{ " and the folds' scores (dots)" if dots }}, with your `k_fold_splits`.
  one_out: "The lesson's figure for k = 300, leave-one-out: {{ figures.leave_one_out | num }}."
  unequal: Three folds' scores. Each bar is as wide as its fold, whose size is below it.
  pooled: "Plain mean: {{ mean | num(3) }}. Your pooled score: {{ pooled | num(3) }}."
  guesses: Its guesses for a hundred beans in ten folds. A dot is right and a cross is wrong; the one rare bean is ringed.
  guessed: "Accuracy: {{ right }}%. It {{ 'misses' if rare_missed else 'finds' }} the rare bean."

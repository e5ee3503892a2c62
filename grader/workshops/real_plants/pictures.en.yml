pictures:
  opening: Anderson's 150 irises, by the length and width of a petal
  petal_length: petal length (mm)
  petal_width: petal width (mm)
  sepal_length: sepal length (mm)
  columns: [sepal length, sepal width, petal length]
  gaps: What it reads from `IRIS_TEXT`. Each strip is a column, from the first flower to the last. Gaps are orange.
  counted: "Rows: {{ rows }}. Gaps: {{ gaps }}."
  filled: The irises, filled from their own table. A flower is an orange square if one of these two values is no longer what Anderson measured.
  scaled: The three columns, without our gaps, scaled from their own table. Each dot is a flower.
  scaled_value: scaled value
  predictions: Each flower's petal width, predicted with `smooth(5)`. A perfect prediction lies on the dashed line.
  real: measured (mm)
  predicted: predicted (mm)
  error: "The error of these predictions: {{ error | num(2) }}"
  curve: Your two errors on the irises, as the model grows more flexible.
  flexibility: flexibility
  errors: error
  training: training
  exam: exam
  picked: You pick level {{ level | num }}.
  rare: The five virginicas among the hundred flowers. Each box is a fold.
  dealt:
    lots: "Dealt by lot. Folds with none: {{ count }}."
    own: "Your folds. Folds with none: {{ count }}."
  recalls: Each species' recall, in per cent, for guesses that are right about 95 flowers in 100.
  forward: Your splits of the 120 months. Each strip is a round, and time runs to the right.
  role: {t: training, e: test, b: in both, o: in neither}
  forecast: "The forecast error:"
  own_splits: with your splits
  shuffled: with the lesson's shuffled folds
  leads: The lead of `smooth(5)`. Each dot is one deal; to the left of the dashed line, it loses.
  contest: "Over `smooth({{ rival }})`: {{ mean | num(2) }} on average."
  verdict: "Your verdict: {{ 'more than luck' if verdict else 'it could be luck' }}."

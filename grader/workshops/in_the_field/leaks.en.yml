parts:
  changed: >-
    In one of our test tables we
    {% if by is none %}swapped the {{ "labels" if rows | length > 1 else "label" }}{% else %}{{ "raised" if by > 0 else "lowered" }} the {{ "targets" if rows | length > 1 else "target" }}{% endif %}
    of exam {{ "rows" if rows | length > 1 else "row" }} {{ positions | listed }} (counting from 0){% if by is not none %} by {{ by | abs | num }}{% endif %} and changed nothing else
  cost: >-
    {% if cost.name == "noise" %}On the first table of pure noise, {{ (100 * cost.value) | num(0) }}% of your code's answers are wrong; an honest model gets about {{ figures.book_inside }}% wrong.
    {%- elif cost.name == "boxes" %}With `nearest`, and a design's boxes kept together in five folds, the error of your predictions is {{ cost.value | num(1) }}; an honest one is about {{ figures.boxes_by_design | num }}.
    {%- else %}On the boxes, with `BOX_DESIGN` as the folds, your {{ "winner" if cost.name == "winner" else "test error" }} is
    {% if cost.hides %}still {{ '"' ~ cost.honest ~ '"' if cost.name == "winner" else cost.honest | num }}: this leak hides there.
    {%- elif cost.name == "winner" %}"{{ cost.value }}"; the honest one is "{{ cost.honest }}".
    {%- else %}{{ cost.value | num(1) }}; the honest one is {{ cost.honest | num }}.{% endif %}{% endif %}
  columns: >-
    {{ t("workshop.parts.changed", **facts) }}, and row {{ facts.row - 1 }} was then examined on
    {{ "columns" if facts.new | length > 1 else "column" }} {{ facts.new | listed }} instead of {{ facts.old | listed }}

findings:
  leak_trained_on:
    title: The model is trained on its own exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for row {{ row - 1 }} moved. The model that examines this row was trained on it: it has seen the answer.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may the model of this round learn from?
    board: Move one fold's rows to another desk before anything is learned. Ask which line of code does that moving.
  leak_wrong_round:
    title: A model is used on rows that trained it
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for row {{ row - 1 }} moved. Each round trains without one fold, as it should, but this row is predicted by a model that was trained on it.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may a round's model predict?
    board: Draw the grid of rounds and rows. Every column needs exactly one exam, and its prediction comes from that round.
  leak_selection_once: &selection
    title: Exam labels steer the selection
    message: |
      {{ t("workshop.parts.columns", t=t, facts=facts) }}. An exam row's label must not help to pick the columns for its own exam.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Whose labels does this line read, and which exams use what it gives?
    board: &coins Have everyone toss a coin six times, and keep the student whose tosses best match six secret labels. Then try that student on six new labels.
  leak_selection: *selection
  leak_selection_shared:
    title: One round's columns reach another's exam
    message: |
      {{ t("workshop.parts.columns", t=t, facts=facts) }}. Each call of `select` leaves a fold out, as it should. But this row's columns depend on another round's call, which has seen its label.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which round's columns may a fold's exam use?
    board: *coins
  leak_prediction:
    title: Exam targets steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for row {{ row - 1 }}, in the same exam, moved. A prediction must be ready before the exam's answers are known.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line with the exam rows' targets covered up?
    board: &cover Cover one fold's targets with paper, and work through its round. Whatever needs the paper lifted is a leak.
  leak_escaped: &escaped
    title: A hard row escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and a different set of rows got predictions. A row's target must not decide whether it is examined.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you leave a new row out before you knew its target?
    board: *cover
  leak_prediction_count: *escaped
  leak_chosen_on_training:
    title: The winner is chosen on the training rows
    message: |
      We gave your code a good model that goes wrong only if it is examined on a row that trained it. We nudged that row's target, and your winner changed. So the models are examined on their own training rows, where one that learns them by heart always wins.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which error examines each row with a model that has not seen it?
    board: Predict a box from its one nearest neighbour, with the box itself left in the table. What is the error, and what does it prove?
  leak_chosen_on_test:
    title: The test set chooses the winner
    message: |
      We {{ "raised" if by > 0 else "lowered" }} the targets in `y_test` by {{ by | abs | num }} and changed nothing else, and your winner changed from "{{ old }}" to "{{ new }}". A test set that helps to choose can no longer measure: it reports whichever model was luckiest on it.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you name the winner with the test set still locked away?
    board: &envelope Seal the test set's targets in an envelope. Write the winner's name on the board and train it before anyone opens the envelope.
  leak_trained_on_test:
    title: The winner is trained on the test set
    message: |
      We gave your code a good model that goes wrong only if it is trained on one row of the test set. It went wrong, and your test error changed: the model that sits the test has seen test answers.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may the winner be trained on?
    board: *envelope
  leak_scored_on_training:
    title: The winner is examined on its training rows
    message: |
      We gave your code a good model that goes wrong only if it is examined on a row that trained it. It went wrong, and the error that you return changed: it counts rows whose answers the winner has seen.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows should the winner's error be measured on?
    board: *envelope
  leak_best_test_error:
    title: The test set chooses which error is reported
    message: |
      We raised the targets in `y_test` by {{ by | num }}, so that a model that had lost did well on them. You still named the same winner, but the error that you returned now depended on the loser.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}How many models should sit the test?
    board: *envelope
  intended_leak:
    title: The intended leak
    message: |
      This line picks the columns from every row's label, exam rows included. Among 5,000 columns of noise, a hundred happen to match these 50 labels, and they match in the exam just as well as in training.
      So in the textbook the error comes out near {{ figures.book_before }}%, although no model can do better than {{ figures.book_inside }}% on new rows.
  flattered_boxes:
    title: What random folds hid
    message: |
      Your folds come from the designs, never from the loads. With them, the error on the sixty boxes is {{ own | num(1) }}; with random folds it was {{ lots | num(1) }}. The model is the same, but it can no longer copy from another box of the same design.

parts:
  winner: >-
    On the ten pots your winner is {{ "still sloped: this leak hides there" if cost.hides else "flat; the honest one is sloped" }}.
  changed: >-
    {{ "Pots" if pots | length > 1 else "Pot" }} {{ pots | listed }} {{ "are" if pots | length > 1 else "is" }}
    in fold {{ fold }}'s exam{{ "" if ten_pots else " in one of our test tables" }}.
    We made {{ "them" if pots | length > 1 else "it" }} {{ cm | abs | num }} cm {{ "taller" if cm > 0 else "shorter" }}
    and changed nothing else
  cost: >-
    {% if cost.function == "training_set" %}We fitted {{ cost.line }} lines to your training sets. On the ten pots their error
    {%- elif cost.function == "cross_predict" %}On the ten pots the error of your {{ cost.line }} line's predictions
    {%- else %}On the ten pots your {{ cost.line }} line's error{% endif %} is
    {% if cost.hides %}still {{ cost.honest | num }}: this leak hides there.
    {%- else %}{{ cost.value | num(1) }}; the {{ "lesson's" if cost.function == "leaky_cv_error" else "honest one" }} is {{ cost.honest | num }}.{% endif %}

findings:
  leak_steered_training:
    title: Exam heights steer the trimming
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and {% set moved = left or joined %}{{ "pots" if moved | length > 1 else "pot" }} {{ moved | listed }} {{ "left" if left else "joined" }} fold {{ fold }}'s training set. An exam pot's height must not steer its own exam.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots should the rule, and its median, be worked out from?
    board: &cover Cover fold A's two heights with paper, and have the class find the median and trim. Whatever needs the paper lifted is a leak.
  leak_training_heights:
    title: Exam heights change the training heights
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the heights in fold {{ fold }}'s training set changed too. An exam pot's height must not steer its own exam.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which heights does this line read?
    board: *cover
  leak_exam_in_training:
    title: Exam pots are in the training set
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and fold {{ fold }}'s training set changed: it takes in {{ "pots" if exam_pots | length > 1 else "pot" }} {{ exam_pots | listed }}. That is studying from the answer key.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots reach this line, and where should the exam pots have been put aside?
    board: &two_tables Move fold A's pots to another desk before anyone fits a line. Ask which line of code does that moving.
  leak_trained_on:
    title: The line is trained on its own exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ row }} {% if moved %}moved by {{ moved | num }} cm{% else %}did not stay as it was{% endif %}. The line that examines this pot was trained on it: it has seen the answer.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots may the line of fold {{ fold }} learn from?
    board: *two_tables
  leak_wrong_round:
    title: A line is used on pots that trained it
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ row }} moved{% if moved %} by {{ moved | num }} cm{% endif %}. Each round trains its line honestly, but this pot is predicted with another round's line, which has seen its height.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots may a round's line predict, and does this line run inside that round?
    board: &grid Draw the grid of rounds and pots. Every column needs exactly one exam, and its prediction comes from that round.
  leak_prediction:
    title: Exam heights steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ row }} moved{% if moved %} by {{ moved | num }} cm{% endif %}. A prediction must be ready before the exam pots are measured.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line with the exam pots' heights covered up?
    board: *cover
  leak_escaped:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and pot {{ row }} {{ "only then sat the exam" if returned else "escaped: its miss no longer counts in full" }}. A pot's height must not decide whether it is examined.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Next month, could you leave a pot out before you had measured it?
    board: &ten_squares Write the ten squared errors on the board, then rub out pot 7's and average again. Did the line get any better?
  leak_prediction_count:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and {{ new }} {{ "prediction" if new == 1 else "predictions" }} came back instead of {{ old }}. A pot's height must not decide whether it is examined.
      Next month, could you leave a pot out before you had measured it?
    board: *ten_squares
  leak_winner_escaped:
    title: The winner is chosen without the hard pot
    message: |
      We tried your code with two test lines. While pot 7 had an ordinary height, it counted towards the winner. When we added {{ cm | num }} cm to it, it stopped counting: it escaped the exam because of its height.
      {% if cost %}{{ t("workshop.parts.winner", cost=cost) }}
      {% endif %}Which of your errors examines every pot?
    board: *ten_squares
  leak_winner_trained_on:
    title: The winner is chosen on the training pots
    message: |
      We added {{ cm | num }} cm to pot 7 and watched a test line. It was fitted on every pot at once, and it decided your winner. So the lines are examined on the pots that trained them, where the sloped line can never lose.
      {% if cost %}{{ t("workshop.parts.winner", cost=cost) }}
      {% endif %}Which of your errors examines each pot with a line that has not seen it?
    board: *two_tables
  intended_leak:
    title: The intended leak
    message: |
      This line decides from every pot's height, exam pots included, who stays in the table. Under the lesson's rule, pot 7 at 16 cm sits fold B's exam; at its real 26 cm it never sits one.
      In the lesson no fold's line changes, because the rule has already kept pot 7 out of every training set. Yet the lesson's error for the sloped line falls from {{ figures.error_sloped | num }} to {{ figures.leaked_sloped | num }}. The line is no better: the exam lost its hardest question.
  safe_water_rule:
    title: Why the water rule is safe
    message: |
      With the limit at {{ limit | num }} ml, {{ seats }} of the ten pots sit the exam. We added {{ cm | num }} cm to pot 1: it kept its seat and its prediction, and the count stayed {{ seats }}. Water is known before a plant is measured, so this rule can be used on a new pot too.
      But the error then describes only pots at or under the limit.

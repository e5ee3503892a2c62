# What the standard probe can find, for a workshop that has no words of its own for it.
changed: >-
  We {{ "raised" if by is number and by > 0 else "lowered" if by is number else "changed" }} the
  {{ "targets of exam rows" if rows | length > 1 else "target of exam row" }} {{ rows | listed }} (counting from 1)
  {%- if by is number %} by {{ by | abs | num }}{% endif %} and changed nothing else
leak_prediction:
  title: Exam targets steer the prediction
  message: |
    {{ t("leaks.changed", **facts) }}, and the prediction for row {{ row }}, in the same exam, moved. A prediction must be ready before the exam's answers are known.
    {% if facts.get("cost") %}{{ t("workshop.parts.cost", cost=facts.cost) }}
    {% endif %}Could you run this line with the exam rows' targets covered up?
  board: &cover Cover one fold's targets with paper, and work through its round. Whatever needs the paper lifted is a leak.
leak_trained_on:
  title: The model is trained on its own exam
  message: |
    {{ t("leaks.changed", **facts) }}, and the prediction for row {{ row }} moved. The model that examines this row was trained on it: it has seen the answer.
    {% if facts.get("cost") %}{{ t("workshop.parts.cost", cost=facts.cost) }}
    {% endif %}Which rows may the model of this round learn from?
  board: Move one fold's rows to another desk before anything is learned. Ask which line of code does that moving.
leak_escaped: &escaped
  title: A hard row escapes the exam
  message: |
    {{ t("leaks.changed", **facts) }}, and a different set of rows got predictions. A row's target must not decide whether it is examined.
    Could you leave a new row out before you knew its target?
  board: *cover
leak_prediction_count: *escaped

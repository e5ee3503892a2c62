parts:
  changed: >-
    In one of our test tables, we made the {{ "plants in exam pots" if pots | length > 1 else "plant in exam pot" }} {{ pots | listed }}
    {{ "taller" if cm > 0 else "shorter" }} by {{ cm | abs | num }} cm and changed nothing else
  cost: >-
    {% set half, line = cost.name.split("_") %}
    {%- if cost.way == "halves" %}On the ten pots, we fitted a sloped line to your second half and examined it on your first. Its error
    {%- else %}On the ten pots, we gave your code the {{ half }} ones as the exam, and {{ "the lesson's lines" if cost.way == "given" else "lines fitted to the pots that it asks for" }}. Your {{ line }} error{% endif %} is
    {% if cost.hides %}still {{ cost.honest | num }}: this leak hides there.
    {%- else %}{{ cost.value | num(1) }}; the honest one is {{ cost.honest | num }}.{% endif %}

findings:
  halves_overlap:
    title: A pot is in both halves
    message: |
      We tried `{{ call }}`, and {{ "positions" if positions | length > 1 else "position" }} {{ positions | listed }} came back in both halves. One half trains the line and the other sits the exam, so the line would have seen {{ "these answers" if positions | length > 1 else "this answer" }}.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Where does each half start, and how far is each step?
    board: &desks Put the training pots on one desk and the exam pots on another. Draw the line at the first desk, and only then measure at the second.
  leak_trained_on:
    title: The lines are trained on their own exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} moved too. The lines were made from training pots that take in exam {{ "pots" if exam_pots | length > 1 else "pot" }} {{ exam_pots | listed }}: they have seen the answers.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which positions does this line let into the training set?
    board: *desks
  leak_prediction:
    title: Exam heights steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} moved too. A prediction must be ready before the exam pots are measured.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line of code with the exam pots' heights covered up?
    board: *desks
  leak_scored_on_training:
    title: The lines are examined on their training pots
    message: |
      In one of our test tables, pot {{ pot }} is not in the exam. We made its plant taller by {{ cm | num }} cm and changed nothing else. Its prediction moved too, yet its miss counts in your error: the line is examined on a pot whose answer it has seen.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots should the error be measured on?
    board: *desks
  leak_escaped:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and pot {{ pot }} stopped counting in the error. An exam that drops the pots it gets wrong always looks good.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Should a pot's height have any say in whether it is examined?
    board: Work out the odd pots' error with pot 7 and without it. Ask whether a new pot could be left out before it is measured.

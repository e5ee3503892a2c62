parts:
  changed: In one of our small tables, we gave test {{ "rows" if facts.count > 1 else "row" }} {{ facts.rows | listed }} another class and changed nothing else
  cost: >-
    {% if cost.name == "splits" %}We ran `nearest` on the beans with what `{{ cost.call }}` returns. It scores {{ cost.value | num(3) }}; trained on the other rows alone, it scores {{ cost.mended | num(3) }}.
    {%- else %}On the beans in `THREE_PARTS`, your {{ "score for round " ~ cost.part if "part" in cost else "mean score" }} is
    {% if cost.hides %}still {{ cost.honest | num }}: this leak hides there.
    {%- else %}{{ cost.value | num(2 if "part" in cost else 3) }}; the honest one is {{ cost.honest | num }}.{% endif %}{% endif %}

findings:
  leak_trained_on:
    title: The classifier is trained on its own test
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and the classifier noticed: row {{ row }} is among the rows that it learns from. `nearest` can then find that very bean and copy its class, which proves nothing.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may the classifier learn from?
    board: &cover Cover the test rows' classes with paper until every guess is written down. Whatever needs the paper lifted is a leak.
  leak_scored_on_training:
    title: The classifier is scored on its training rows
    message: |
      In one of our small tables, we gave row {{ row }} a class that no other row has. The classifier learnt from that row and was then asked about it. When we spoilt that one answer, your score changed: it counts a row whose class the classifier has seen.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows should the score be measured on?
    board: *cover
  leak_steered:
    title: Test classes reach the classifier
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and the classifier was given something else to predict row {{ row }} from. A test row's class must not steer its own test.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Whose classes does this line read?
    board: *cover
  leak_escaped:
    title: A row's class decides whether it is tested
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and that decided whether row {{ row }} was tested at all. A new bean cannot be left out for a class that nobody knows yet.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows should be tested?
    board: *cover
  leak_guesses_mended:
    title: The guesses are changed after seeing the answers
    message: |
      We gave your code a classifier that always says 0. When every test row was in class 0, it scored 1. We put them all in class 1 and changed nothing else, and it scored 1 again. So the test rows' classes steered the guesses.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line with the test rows' classes covered up?
    board: *cover
  exam_in_training:
    title: Test rows are in the training set
    message: |
      We tried `{{ call }}`. {{ "Fold " ~ fold if fold else "This" }} both trains on and tests {{ t("workshop.parts.rows", **facts) }}. A classifier would have seen those answers.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows does the test set leave for training?
    board: Draw a grid with a line for each round and a column for each row. Every column needs exactly one test, and trains in all the other rounds.

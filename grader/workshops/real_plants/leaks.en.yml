parts:
  rows: >-
    {{ "rows" if count > 1 else "row" }} {% if count > rows | length %}{{ rows | join(", ") }} and {{ count - rows | length }} more{% else %}{{ rows | listed }}{% endif %}
  cost: >-
    {% if cost.name == "forecast" %}On the CO2, `forward_splits(120, 5)` gives a forecast error of {{ cost.value | num(1) }}; {% if cost.mended is none %}the lesson's forward splits give {{ figures.forecast_forward | num }}{% else %}trained on earlier months alone, the same tests give {{ cost.mended | num(1) }}{% endif %}.
    {%- else %}On the irises, {{ "your mean lead of `smooth(5)` over `smooth(10)`" if cost.name == "lead_clear" else "your exam error with `smooth(5)`" }} is
    {% if cost.hides %}still {{ cost.honest | num }}: this leak hides there.
    {%- else %}{{ cost.value | num(2) }}; the honest one is {{ cost.honest | num }}.{% endif %}{% endif %}

findings:
  leak_exam_on_training:
    title: The exam is on rows that trained the model
    message: |
      We gave your code a model that goes wrong only if it is asked about a row that trained it. Your training error jumped, as it should. But your exam error jumped too, so it counts rows whose answers the model has seen.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which predictions come from a model that has not seen the row?
    board: &by_heart Let one student learn ten flowers by heart. Ask about those ten, and then about an eleventh.
  leak_lead_on_training:
    title: The contest is on the training rows
    message: |
      We gave your code a model that goes wrong only if it is asked about a row that trained it, and your lead jumped. So the models are compared on rows whose answers they have seen, where learning by heart always wins.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which error examines each row with a model that has not seen it?
    board: *by_heart
  exam_in_training:
    title: Test rows are in the training set
    message: |
      We tried `{{ call }}`. Pair {{ fold }} both trains on and tests {{ t("workshop.parts.rows", **facts) }}. A model would have seen those answers.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Where should the training rows stop?
    board: &calendar Hang up a calendar, and cover every month from the test onwards. Only what still shows may train.
  future_in_training:
    title: The model is trained on the future
    message: |
      We tried `{{ call }}`. The test of pair {{ fold }} starts at row {{ first }}, but it trains on {{ t("workshop.parts.rows", **facts) }}, later in time. A real forecast cannot know what happens afterwards.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows are known on the day when the test begins?
    board: *calendar

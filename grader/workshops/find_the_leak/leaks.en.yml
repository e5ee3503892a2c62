parts:
  cost: As it stands, the study claims an error of {{ cost.value | num(1) }}. On new plants, with their heights covered up, it gets {{ cost.real | num(1) }}.

findings:
  leak_copy:
    title: The model is trained on a copy of its exam
    message: |
      {{ t("leaks.changed", **facts) }}, and the prediction for row {{ row }} moved. The model that examines this pot was trained on its copy, which has the same height.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Where should a copy be while its pot sits the exam?
    board: Photocopy the exam paper with its answers, and put the copy among the practice sheets.
  leak_same_plant:
    title: One plant on both sides
    message: |
      {{ t("leaks.changed", **facts) }}, and the prediction for row {{ row }} moved. Both rows are visits to one plant, so the model is examined on a plant that it knows.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}What should decide a row's fold, if the model is meant for new plants?
    board: Tie each plant's three cards into a bundle, and deal the bundles.
  leak_future:
    title: The forecast knows the future
    message: |
      We raised the height on day {{ rows[0] }} by {{ by | num }} and changed nothing else, and the forecast for day {{ row }} moved. On the morning of day {{ row }}, that height has not been measured yet.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which days are known that morning?
    board: Open a diary at today's page. Which pages have writing on them?
  leak_stake:
    title: An input that comes after the outcome
    message: |
      A taller plant gets a longer stake. So we made the stake of exam row {{ rows[0] }} (counting from 1) {{ by | num }} cm longer, and the prediction for row {{ row }} moved. The stake carries the height in.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which columns are known on the day of sowing?
    board: Draw a line from sowing to harvest, and mark on it when each column is written down.
  leak_choice:
    title: The exam chooses the model
    message: |
      {{ t("leaks.changed", **facts) }}, and the prediction for row {{ row }}, in the same exam, moved. Our candidates for this test learn nothing, so it was the choice among them that read the exam's heights.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may choose the model for a round?
    board: Have eight students guess ten coin tosses. Crown the best, and then toss ten more.

parts:
  missed: This `predict` leaks, and your function said False.

findings:
  packet_numbers:
    title: The packet's number for its mean
    message: The leak is gone, and so is Berk's method. The model now gets the packets' numbers; it should get their mean heights. Whose heights may those means come from?
    board: &keep Write the study's method in one sentence. Cross out only the part that needs the exam's answers.
  honest_step_removed:
    title: An honest step is taken out
    message: This is honest, but it is no longer the study's method. Was the step that you took out a leak? Change one exam pot's height by hand, and see whether that pot's prediction would have moved.
    board: &by_hand Work through one round with three pots. Change the exam pot's height, and work through it again.
  divides_by_every_row:
    title: Divides by too many pots
    message: The training pots' heights are divided by the number of all the pots. A mean divides by as many as it added up.
    board: *by_hand
  roots_not_undone:
    title: Predicts roots, not heights
    message: These predictions are square roots of heights. The study should answer in centimetres.
    board: *by_hand
  no_copies:
    title: The copies are gone
    message: The leak is gone, and so is Mert's method. Copies are allowed, and a round should still train on them. Whose copies may it have?
    board: *keep
  copies_examined:
    title: Returns the copies' predictions
    message: These are the predictions for the copies. The study should return those for the real pots.
    board: *keep
  siblings_in_training:
    title: One plant on both sides
    message: |
      Row {{ row }}, counting from 0, was predicted by a model that had trained on another visit to plant {{ group }}. (The numbers below come from a model of ours that only reports on its training rows.)
      What should decide a row's fold?
    board: Tie each plant's three cards into a bundle, and deal the bundles.
  last_days_only:
    title: Trains on the last days only
    message: The future is out, and so is most of the past. Each morning's model should train on all the days before it.
    board: &diary Open a diary at today's page. Which pages have writing on them?
  yesterday_left_out:
    title: Yesterday is left out
    message: The future is out, and so is yesterday. Elçin measured yesterday's height, so this morning's model may have it.
    board: *diary
  first_days_only:
    title: Trains on the first five days only
    message: Every forecast comes from the first five days. Each morning's model should train on all the days before it.
    board: *diary
  input_dropped:
    title: An honest input is dropped
    message: The stake is out, and so is another input. Mert knows both the water and the light on the day of sowing.
    board: Draw a line from sowing to harvest, and mark on it when each column is written down.
  no_choice:
    title: The model is no longer chosen
    message: The same place in the list wins in every round, whatever the errors are. Doruk's method still chooses, with `best_model`. From which rows may it choose?
    board: *keep

  accuses_honest:
    title: Accuses an honest predict
    message: |
      This `predict` is honest, and your function said True. No change to one fold's targets moves a prediction in that fold; the other folds' predictions do move, because the changed rows train them.
      Does each of your experiments start from the original targets, change one fold, and compare that fold alone?
    board: &grid Draw the grid of rounds and rows. Change one fold's targets, and colour every prediction that may move.
  misses_plain_leak:
    title: Misses a leak
    message: |
      {{ t("workshop.parts.missed") }} Raise or lower any fold's targets by 1000, and all of that fold's predictions rise by 3.
      What does your function change, and what does it compare?
    board: *grid
  misses_one_fold:
    title: Misses a leak in one fold
    message: |
      {{ t("workshop.parts.missed") }} The leak shows only in the fold with the label {{ fold }}.
      Does every label in `folds` get its experiment before you answer False?
    board: *grid
  misses_fall:
    title: Misses a prediction that falls
    message: |
      {{ t("workshop.parts.missed") }} When a fold's targets change, its predictions fall by 3.
      Does a move down count as a move?
    board: *grid
  misses_lowering:
    title: Misses a leak that needs lower targets
    message: |
      {{ t("workshop.parts.missed") }} Like a rule that treats short plants differently, it shows only when targets are lowered by a lot.
      In which directions do you change them, and how far?
    board: &rule Write a rule about plants below 5 cm. Ask what change to a 20 cm plant would wake it.
  misses_raising:
    title: Misses a leak that needs higher targets
    message: |
      {{ t("workshop.parts.missed") }} Like a rule that treats tall plants differently, it shows only when targets are raised by a lot.
      In which directions do you change them, and how far?
    board: *rule
  misses_one_row:
    title: Misses a leak in one row
    message: |
      {{ t("workshop.parts.missed") }} It reads the target of a fold's last row alone, and only that row's prediction moves.
      Do you change every row of the fold? How many predictions must move to prove a leak?
    board: *grid
  misses_fold_mates:
    title: Misses a leak between fold-mates
    message: |
      {{ t("workshop.parts.missed") }} A row's target moves the predictions of the other rows in its fold, and not its own.
      Which predictions do you compare?
    board: *grid
  misses_moves_that_cancel:
    title: Misses moves that cancel out
    message: |
      {{ t("workshop.parts.missed") }} When a fold's targets change, one of its predictions rises by 3 and another falls by 3.
      Do you compare the predictions one by one?
    board: *grid
  misses_nan:
    title: Misses a prediction that vanishes
    message: |
      {{ t("workshop.parts.missed") }} When a fold's targets change, its predictions become NaN: those rows escape the exam.
      What does your comparison give when one side is NaN?
    board: Print `np.nan > 0`, `np.nan == np.nan` and `np.nan != np.nan`, and guess each first.
  misses_small_move:
    title: Misses a small move
    message: |
      {{ t("workshop.parts.missed") }} When a fold's targets change, its predictions move by only 0.25 cm.
      How far can an honest prediction move?
    board: *grid

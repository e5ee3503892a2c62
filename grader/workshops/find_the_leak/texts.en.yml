title: Find the leak
summary: Eight studies, eight claims. Which would you believe? Then build the experiment that tells.
story: |
  Ms Zeynep's class has finished its projects. Each of the first eight steps is one study: finished code, and the error that its author claims. Some are honest. The others look at something that would not be known on the day when the prediction is needed.

  Do three things with each. Guess: write yes or no on its guess line, and for no, the letter of the guilty line. A wrong guess costs nothing, and the checks start once you have guessed. Run: `try_study(seed_packets)` gives the claimed error, and then the error on new plants whose heights are covered up. Mend: if it leaks, take the leak out and keep the rest of the method, and its def line. If it is honest, leave it as it is.

  X is a table of inputs, y has each row's height in cm, and folds has each row's fold; all are numpy arrays. A model is a function: model(X_train, y_train, X_new) returns one prediction for each row of X_new. A study returns one prediction for each row, and its error is their mean squared miss.

  The students and their data are made up. The helpers that the studies call are in the given code; leave those as they are.
given:
  rounds: For each fold, the positions of its round's training rows and of its exam rows.
  run_rounds: Cross-validation. Each row is predicted by the model, trained on the rows of the other folds.
  packet_means: |
    Learns each packet's mean height from `packet` and `y`, and looks up every packet in `wanted`.

    It returns a table of one column, with a row for each of `wanted`. A packet that it has not seen gets the mean of `y`.
  best_model: Cross-validates each of `models` on these rows, and returns the one with the smallest error.
  straight: A model. It fits a straight line, with a slope for each column.
  nearest: A model. It predicts the mean height of the `count` most similar training rows.
  two_nearest: A model that asks two neighbours.
  one_column: Makes a model that is `nearest` on one column alone.
  chance: A table of chance numbers between -1 and 1. A seed gives the same ones on every computer; you need not follow how.
  case_file: The arguments of the study of this name. Seed 0 gives its author's table, and any other seed gives new plants.
  covered_misses: The study's misses on the exam rows, when their heights and stakes are covered up with the others' mean.
  try_study: Returns the error that a study claims, and then its error on new plants, with each exam's heights covered up.
play: |
  for study in (seed_packets, halfway):  # Put in the studies that you have guessed.
      claimed, real = try_study(study)
      print(study.__name__, "claims", claimed, "and gets", real, "on new plants")


  def mert_predicts(X, y, folds):
      return more_pots(X, y, folds, nearest)


  try:
      pots = case_file("more_pots")
      print("Step 9, on step 3:", looks_at_target(mert_predicts, pots["X"], pots["y"], pots["folds"]))
  except NotImplementedError:
      print("Once step 9 is written, it is tried on step 3 here.")
farewell: |
  You have built the experiment that has been checking your work. It finds a look at the exam's targets. For the rest, ask of every input and every training row: would I have it on the day when the prediction is needed?
steps:
  - Berk's seed packets
  - Elçin goes halfway
  - Mert's extra pots
  - Doruk's three visits
  - Elçin's diary
  - Berk's square roots
  - Mert's stakes
  - Doruk's best of eight
  - Build the experiment

functions:
  seed_packets:
    task: |
      Berk claims an error of {{ figures.seed_packets | num }}, from the seed packet alone.

      `packet` has each pot's packet number. A number says nothing about a plant, so he replaces it by the mean height of that packet's pots, and gives those means to the model. In a round, pots of one packet all get the same mean.
    hints:
      - Which lines read `y`? For each of them, whose heights does it read?
      - A packet has only two pots. How much of its mean is the exam pot's own height?
      - Whatever is learnt from heights must be learnt again in each round. From which rows?
  halfway:
    task: |
      Elçin claims an error of {{ figures.halfway | num }}.

      She does not quite trust her model, so each prediction is halfway between the model's and the training pots' mean height. To save time, she adds up the heights only once.
    hints:
      - A line that reads every height is a reason to look closer. It is not yet a leak.
      - Take three pots with heights 10, 20 and 30, and work out the mean for the round that examines the last.
      - Now make the last pot 100 cm taller, and work it out again. Did its prediction move?
  more_pots:
    task: |
      Mert claims an error of {{ figures.more_pots | num }}.

      Thirty pots are few, so he makes a copy of each, with inputs that are a little larger and the same height. His method is to train every round on pots and on copies. Only the real pots' predictions are returned.
    hints:
      - Follow one pot and its copy. Which folds do they land in?
      - While a pot sits the exam, what does its copy tell the model?
      - The copies may stay. Where must a copy be while its pot sits the exam?
  three_visits:
    task: |
      Doruk claims an error of {{ figures.three_visits | num }}, for plants that his model has never seen.

      He measured the leaves and the height of ten grown plants, each on three visits. `plant` has each row's plant number, counting from 1; other tables have more or fewer visits, in any order. He makes his own folds; any that give a fair exam are right, however many there are.
    hints:
      - How much does a grown plant change between two visits?
      - Write down the folds of the first plant's three rows. What has the model seen when one of them sits the exam?
      - One of the arguments is never used. Which rows belong together?
  diary:
    task: |
      Elçin claims an error of {{ figures.diary | num }} for forecasting a bean's height each morning, before she measures it.

      Her diary has a row for each day, in order, and X holds the day's number. The first five days get no forecast. Each later day gets a model of its own, trained on all that she can know by that morning.
    hints:
      - No day is predicted by a model that has seen that day. Is that enough for a forecast?
      - On the morning of day 10, which pages of the diary have been written?
      - One comparison chooses the training days. Which days does it let in?
  square_roots:
    task: |
      Berk claims an error of {{ figures.square_roots | num }}.

      He has read that a line may fit better to the square roots of the heights. So he takes every root before the folds, cross-validates on the roots, and squares the predictions to get centimetres again.
    hints:
      - A line reads every height before the folds. Does it learn anything from them?
      - When one pot's height changes, whose square roots change?
      - Follow that pot's root into the rounds. Does the model get it in the round that examines the pot?
  stakes:
    task: |
      Mert claims an error of {{ figures.stakes | num }} for predicting, on the day of sowing, how tall a bean will grow.

      He uses every column of the class's notebook: the planned water, the hours of light at the pot's place, and the length of the stake that was cut to hold the grown plant.
    hints:
      - The exam pots' heights are never read. Could something else carry them in?
      - Put the columns in the order in which they were written down. Where does the day of sowing come?
      - Keep every input that Mert has on that day, and no other.
  best_of_eight:
    task: |
      Doruk claims an error of {{ figures.best_of_eight | num }}, from a soil test.

      The test gives eight numbers for each pot, and `models` is a list with a model for each. His method is to let `best_model` choose among them, and to predict with the winner. He makes no folds of his own: each row keeps its label from `folds`.
    hints:
      - Which heights help to choose the winner, and which heights is the winner examined on?
      - Choosing is a kind of learning. Where does learning belong?
      - Each round may have another winner. The training rows have folds too, and those can serve for choosing.
  looks_at_target:
    task: |
      Return True if `predict` looks at its exam's targets, and False if it is honest.

      predict(X, y, folds) returns an array with one prediction for each row, and always the same for the same arguments. You cannot read its code, so experiment. Each leak shows when the targets of one fold are changed by a lot, say 1000, up or down: a prediction in that same fold then moves by 0.1 or more, or becomes NaN (missing). A leak may show in one fold alone, or in one direction alone. An honest exam's predictions do not move at all, and are never NaN.

      Leave the `y` that you are given as it is.
    hints:
      - An honest exam cannot notice what its own targets are. What would you compare to find out whether this one does?
      - A changed fold trains the other rounds, so their predictions move even when all is honest. Which rows may you compare?
      - One experiment that finds nothing proves little. How many folds are there, and how many directions?
      - Every comparison with NaN is False, except "is not equal to". Which way round does your test ask?

written:
  closing_question:
    title: What the experiment cannot see
    question: Your experiment changes one fold's targets and nothing else. It would call Mert's study with the stakes honest. Why? What question would you ask, to find a leak of that kind?
    model: The stakes study never reads an exam pot's height; the height comes in through the stake, and the experiment leaves the stakes as they are. I would ask of every input whether it is known at the moment when the prediction is needed.
    rubric:
      - "Half of the points: the answer gets in through an input, which the experiment does not change."
      - "Half of the points: asks when each input is measured, or whether it is known when the prediction is needed."

progress: Runs of your function
word: {clean: clean, leak: leak, undecided: undecided, note: optimistic}
page: {scores: Scores, code: Your code, cell: "Cell {{ cell }}"}
measure: {accuracy: accuracy, r2: R², mse: MSE, rmse: RMSE, mae: MAE, auc: AUC, f1: F1}
cost:
  hidden: with the exam's answers hidden from the code
  input_hidden: with that input hidden in the exam
  undone: with the rows as they were before that line
  others: on the exam rows that have no copy in training
  copies_apart: with copies kept on one side
  groups_apart: with each group kept on one side
  forwards: when trained only on the past
two_scores: "The cost{% if where %} ({{ where }}){% endif %}: {{ measure }} is {{ written }} as written, and {{ without }} {{ how }}.{% if written == without %} On this table it hardly shows; on another it may.{% endif %}"
verdict:
  clean: "Clean: no probe found a leak in {{ function }}"
  leak: "Leak: {{ function }} looked at the target"
  split_groups: "Leak: your folds split a group"
  mixed_times: "Leak: your folds mix earlier and later rows"
  undecided: "Undecided: we cannot tell whether {{ function }} leaks"
tried: |
  Tried: {{ runs }} {{ "run" if runs == 1 else "runs" }} on {{ rows }} rows in {{ folds }} folds, with the target taken as {{ classes ~ " classes" if classes else "a number" }}.
  {%- if tried.probes %} {{ tried.probes }} of them changed an exam's targets{% if clean %}, in {{ tried.folds | length }} folds: one row or many, {{ "swapped among the classes" if classes else "up and down, a little and a lot" }}{% endif %}.{% endif %}
  {%- if tried.failed %} Your code failed under {{ tried.failed }} of these, which is not a leak.{% endif %}
  {%- if tried.shifted and clean %} Its rounds share a random stream, which shifts when targets change; that is not a leak, so we held it steady.{% endif %}
  {%- if tried.cut_short %} Not every probe was made: {{ "the budget was " ~ limit ~ " runs, and `runs` (--runs) raises it" if runs + 5 > limit else "too many runs never finished" }}.{% endif %}
  {%- if clean %}
  This is evidence, not proof. It says nothing about what was done to the table before it reached the function.{% endif %}
experiment: |
  {% if shuffled %}Your table's own targets did not show it at once, so we started from a reshuffled set. {% endif %}
  {%- if changed == 1 %}Row {{ changed_row }} is in fold {{ fold }}'s exam. We changed its target from {{ target[0] }} to {{ target[1] }}, and nothing else.
  {%- else %}We changed the targets of {{ changed }} rows in fold {{ fold }}'s exam (row {{ changed_row }} from {{ target[0] }} to {{ target[1] }}, for one), and nothing else.{% endif %}
no_line: |
  {% if ran_out %}The budget ran out before we found the line: allow more with `runs` (--runs).
  {%- else %}No single line that we can trace carries it. Split long expressions into lines inside a `def`, and try again.{% endif %}
advice:
  escaped: |
    A row's target must not decide whether it sits the exam. The rows that get dropped are the hard ones, so the error looks better than it will be on new rows.
    Which rows may a rule that reads the target be applied to, and which must all be examined?
  whole_table: |
    This line works from every row's target, whatever the folds are, so what it learns carries the exam's answers.
    Would it be possible for a new row, whose target nobody knows yet? Whatever learns from targets is part of the model: which rows should it see in each round?
  inputs: |
    This line passes the targets themselves along, and they end up in the predictions.
    Look at exactly which columns and rows the model is given. Could you supply each of them for a new row, whose target nobody knows yet?
  any: |
    This line reads the exam's own targets, or something made from them, and passes them on to that exam's predictions.
    Which rows' targets does it depend on in each round? If it trains, does it see only that round's training rows, and start afresh? If it scores or chooses (a setting, an epoch, a threshold), where could it find rows to judge by, other than the exam's?
findings:
  saw_answer:
    title: A prediction saw its answer
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} The prediction for row {{ row }}, in that exam, moved from {{ prediction[0] }} to {{ prediction[1] }}{% if moved > 1 %}, and {{ moved - 1 }} more moved with it{% endif %}. An exam's targets must not steer its own predictions.
      {{ t("audit.advice." ~ advice) if line else t("audit.no_line", ran_out=ran_out) }}
  saw_future:
    title: A prediction saw the future
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} The prediction for row {{ row }}, which is earlier, moved from {{ prediction[0] }} to {{ prediction[1] }}.
      On the day of a real forecast, later rows do not exist yet. Which folds may each round train on?
  mixed_times:
    title: The folds do not follow time
    message: |
      By the column of times, your folds are not one stretch after another, so the model is examined on days that lie between those it has studied. This comes from the folds, not from a line of the function.
      Number the folds from the earliest to the latest, or leave out --folds, and we will.
  escaped:
    title: A row escaped the exam
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} Row {{ row }} {{ "had sat no exam, and now it did" if returned else "then sat no exam: its prediction became NaN" }}{% if moved > 1 %}. In all, {{ moved }} of that exam's rows came or went{% endif %}.
      {{ t("audit.advice.escaped") }}{% if not line %}
      {{ t("audit.no_line", ran_out=ran_out) }}{% endif %}
  escaped_count:
    title: A row escaped the exam
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} The number of predictions went from {{ counts[0] }} to {{ counts[1] }}.
      {{ t("audit.advice.escaped") }}{% if not line %}
      {{ t("audit.no_line", ran_out=ran_out) }}{% endif %}
  split_groups:
    title: A group sits on both sides of an exam
    message: |
      Your folds split {{ split }} of the {{ groups }} groups. “{{ group }}”, for one, has rows in folds {{ folds | listed }}, so the model is examined on a group that it has studied. This comes from the folds, not from a line of the function.
      Will the model be used on groups that it has never met? Then what should be dealt into folds: rows, or groups?
  inputs_seen:
    title: Exam inputs were seen (a note, not a leak)
    message: |
      We changed the inputs of {{ changed }} of fold {{ fold }}'s rows, and predictions for its other rows moved. Something is worked out from exam rows' inputs, as when the whole table is scaled first.
      No target is involved, and the error is seldom much affected. To be strict, work it out from the training rows alone.
  unrepeatable:
    title: Different answers to the same question
    message: |
      We ran the function more than once on the same table, with Python's and numpy's global generators seeded, and its predictions differed. So a change in them proves nothing.
      Give every source of chance a fixed seed, such as `default_rng(0)`, `random.Random(0)` or `random_state=0`, and do not let the result depend on the clock.
  own_folds:
    title: The given folds are not used
    message: |
      We gave the function other `folds`, and its predictions stayed the same. It seems to make folds of its own, so we cannot know which rows share an exam.
      Hold out the rows where `folds == k`, for each k. With scikit-learn, pass `cv=PredefinedSplit(folds)`.
  other_folds:
    title: The function's folds are not the given ones
    message: |
      Changing a row's target moved the predictions of other rows in its fold, but never its own. So the function holds rows out in some other way than `folds` says, which may well be honest.
      Is the table shuffled or sorted without `folds`, or only the row itself left out? Hold out all the rows where `folds == k`, for each k.
  wrong_order:
    title: The predictions seem to be in another order than the rows
    message: |
      When rows change places, their predictions do not go with them, so we cannot tell whose prediction moved. That is a mistake, not a leak, and it would spoil any error worked out from them.
      Put each prediction at its own row's position. Joining the folds' predictions end to end, or sorting or shuffling the table, loses that order.
  rounding:
    title: Rounding alone moves the predictions
    message: |
      An exam's predictions moved when we changed its targets, but they move about as much when a target changes only in its last digits. This happens when all the targets are scaled together and a tree then breaks ties by rounding.
      Work out whatever touches the targets from each round's training rows, and try again.
  shared_stream:
    title: Chance cannot be ruled out
    message: |
      An exam's predictions moved, but perhaps only because the rounds share a random stream, and the function failed when we held that stream steady.
      Give each round a generator of its own, with a fixed seed, and try again.
  ignores_targets:
    title: The given targets are not used
    message: |
      We changed every target, and no prediction moved. Does the function take its targets from a file or an outside variable? Our probes can only change `y`, so it must learn from that.
  no_predictions:
    title: No predictions came back
    message: |
      {% if type == "NoneType" %}The function returned nothing. Is a `return` missing?{% else %}The function returned a value of type `{{ type }}` that is not a list of predictions.{% endif %} It should return just one held-out prediction for each of the {{ rows }} rows, not a score.
  wrong_length:
    title: Not one prediction for each row
    message: The function returned {{ got }} values for {{ rows }} rows. It should return one held-out prediction for each row, in the table's order, with NaN for a row that sat no exam.
  all_absent:
    title: No row sat an exam
    message: Every prediction is NaN. Empty cells reach the function as NaN, and spread through any sum; and the folds are numbered 0, 1, 2 and so on.
  crash:
    title: The function stops with an error
    message: |
      On the unchanged table, Python says: {{ type }}{% if why %}: {{ why }}{% endif %}
      We call `{{ function }}(X, y, folds)` with the inputs, the targets and one fold number for each row. Make that call work, and try again.
  died:
    title: The function ends its process
    message: Python itself ended while the function was running on the unchanged table. Make `{{ function }}(X, y, folds)` work, and try again.
  too_slow:
    title: The function did not finish
    message: It was still running on the unchanged table when the time was up. Allow more with --timeout, or try a smaller table.
  fragile:
    title: The function fails when targets change
    message: |
      Too few probes ran to their end for us to say anything. That is not a leak.{% if type %} The first failure: {{ type }}{% if why %}: {{ why }}{% endif %}{% endif %}
      Does the code expect these very targets? If the target's kind was mistaken, set `task` (--task) to regression or classes.
  out_of_runs:
    title: The budget of runs ran out
    message: The runs were used up before we could be sure of what we saw. Allow more with `runs` (--runs).
notes:
  left_out: "Left out of X, as not numbers or without a title: {{ columns | listed }}."
  respelt: "Taken as the same name: {% for typed, name in pairs %}“{{ typed }}” and “{{ name }}”{{ '.' if loop.last else '; ' }}{% endfor %}"
  no_target: "Left out for having no target: {{ 'row' if count == 1 else 'rows' }} {{ rows | join(', ') }}{% if count > rows | length %} and {{ count - rows | length }} more{% endif %}."
  twin: "Take care: input column “{{ column }}” is a copy of the target. No probe can see a leak that is already in the table."
  looks_back: Earlier rows' targets are among the inputs. That is fair if each is known by the time that the next prediction is made.
  groups_whole: Your folds split no group.
  groups_dealt: We dealt whole groups into our folds. To have your own folds checked for split groups, give `folds` (--folds) too.
  numbered: The function could not use the classes' names, so it was given them as 0, 1, 2 and so on, in sorted order.
  from_zero: Rows are counted from 0.
  top_level: "Outside the functions, {{ where }} failed and was passed over: {{ why }}"
  stopped: it ended the process or ran out of time
refused:
  address: "“{{ text }}” should be a file and a function, such as cv.py:predict or project.ipynb:predict. To audit a whole file, which finds its own table, leave out --data, --task, --folds and --decimal."
  no_table: A function needs --data and --target. To audit the whole file, give only its name.
  not_code: "{{ file }} is neither a Python file nor a notebook."
  no_function: |
    {{ file }} has no function “{{ function }}”.{% if names %} Its functions are: {{ names | join(", ") }}.{% endif %}
    {% for trouble in troubles %}{{ trouble }}
    {% endfor %}
  not_callable: "The first argument should be the function itself, without brackets after its name, but it is of type {{ type }}."
  no_inputs: "{{ file }} has no column of numbers besides the target, so there is nothing to predict from."
  target_twice: "“{{ name }}” cannot be the target and also the folds, the groups or the times."
  lengths: "{{ name }} has {{ length }} values, but X has {{ rows }} rows."
  not_a_column: "{{ name }} should be one column: one value for each row."
  gap: "Row {{ row }} has no value in {{ name }}."
  too_few_rows: "An audit needs at least {{ fewest }} rows with a target, and there are {{ rows }}."
  one_target: Every row has the same target, so there is nothing to predict.
  all_different: Every row has a class of its own. Is this the right target column?
  text_target: "Regression needs a target of numbers, but this one holds text, such as “{{ text }}”."
  not_times: "“{{ name }}” should hold numbers, or dates that are all spelt in one clear way, such as 2027-01-31 or 31.01.2027."
  few_times: "The column of times needs at least {{ fewest }} different values, one for each fold."
  one_fold: All the rows are in one fold. Cross-validation needs at least two.
  one_group: All the rows are in one group, so they cannot be dealt into folds.
  task: "task should be “regression” or “classes”, not “{{ task }}”."
  language: "lang should be “en” or “tr”, not “{{ language }}”."
  runs: "An audit needs a budget of at least {{ fewest }} runs."
  interrupted: Stopped before there was a verdict.
  broke_off: "The audit broke off, so there is no verdict: {{ why }}"

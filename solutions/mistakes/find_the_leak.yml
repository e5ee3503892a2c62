# Wrong variants of the reference. Each is `old => new` within one function; `&&` joins several edits.
# A student whose answers equal a variant's is told the text under `findings.<name>`. None of these is a leak.
# Steps 4 and 9 are judged by properties, so their mistakes are named from the answer itself.

# These take the leak out, and a part of the method with it.
near: [packet_numbers, no_copies, last_days_only, input_dropped, five_rounds, labels_assumed]

# Named only once the probe has found nothing, because a leak could give the same answers.
probe_first: [five_rounds, labels_assumed, no_choice]

undone_by: {packet_numbers: [], no_copies: [], no_choice: [], honest_step_removed: []}

slips:
  seed_packets:
    packet_numbers: ["packet_means(packet[train], y[train], packet) => packet[:, None]"]
    five_rounds: &five_rounds ["rounds(folds) => [(folds != fold, folds == fold) for fold in range(5)]"]
    labels_assumed: &labels_assumed ["rounds(folds) => [(folds != fold, folds == fold) for fold in range(len(set(folds)))]"]
    predictions_out_of_order: &out_of_order ['return predicted => return predicted[np.argsort(folds, kind="stable")]']
  halfway:
    honest_step_removed: ["(predicted[exam] + mean) / 2 => predicted[exam]"]
    divides_by_every_row: ["len(train) => len(y)"]
  more_pots:
    no_copies: ["run_rounds(X_more, y_more, folds_more, model) => run_rounds(X, y, folds, model)"]
    copies_examined: ["predicted[: len(y)] => predicted[len(y) :]"]
  diary:
    last_days_only:
      - day < today => day == today - 1
      - day < today => (day < today) & (day >= today - 2)
      - day < today => (day < today) & (day >= today - 5)
    yesterday_left_out: [day < today => day < today - 1]
    first_days_only: [day < today => day < 5]
  square_roots:
    honest_step_removed: ["np.sqrt(y) => y && predicted**2 => predicted"]
    roots_not_undone: ["predicted**2 => predicted"]
  stakes:
    input_dropped: ["[water, light] => [water]", "[water, light] => [light]"]
  best_of_eight:
    no_choice:
      - best_model(X[train], y[train], folds[train], models) => models[0]
      - best_model(X[train], y[train], folds[train], models) => models[-1]
    five_rounds: *five_rounds
    labels_assumed: *labels_assumed
    predictions_out_of_order: *out_of_order

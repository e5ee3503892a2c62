# Wrong variants of the reference, written as in five_folds.yml.

slips:
  after_a_week:
    height_unchanged: ["height + 3 => height"]

  after_weeks:
    only_one_week: ["growth * weeks => growth"]
    always_three_cm: ["growth * weeks => 3 * weeks"]
    height_multiplied: ["height + growth * weeks => (height + growth) * weeks"]

  count_tall:
    limit_counts_as_tall: ["height > limit => height >= limit"]
    first_plant_only: ["in heights: => in heights[:1]:"]
    heights_added: ["count += 1 => count += height"]

  in_millimetres:
    wrong_unit: ["* 10 => / 10", "* 10 => * 100"]

  water_of_tall:
    limit_counts_as_tall: ["heights > limit => heights >= limit"]
    heights_for_water: ["water[tall] => heights[tall]"]
    water_compared: ["heights > limit => water > limit"]
    mask_returned: ["water[tall] => tall"]

  change_in:
    own_measure:
      - measure(after) - measure(before) => np.mean(after) - np.mean(before)
      - measure(after) - measure(before) => max(after) - max(before)
    subtracted_first: ["measure(after) - measure(before) => measure(after - before)"]
    before_minus_after: ["measure(after) - measure(before) => measure(before) - measure(after)"]

title: Warm-up
summary: Know loops, but not functions or numpy? Six small steps give you all that the course needs.
story: |
  Five plants stand on a shelf. You will write six tiny functions about them, and meet all the Python that the course needs beyond variables, lists, `if` and `for`.

  This warm-up carries no marks, and there is nothing to hand in. If you already know functions and numpy arrays, skip it.
given:
  SHELF_WATER: The five plants' water (ml) and heights (cm), to try things on. Inside a function, use its arguments instead.
play: |
  try:
      print(after_a_week(9))
      print(after_weeks(9, 2, 4))
      print(count_tall(SHELF_HEIGHTS, 12))
      print(in_millimetres(SHELF_HEIGHTS))
      print(water_of_tall(SHELF_WATER, SHELF_HEIGHTS, 12))
      print(change_in(SHELF_HEIGHTS, np.array([13, 16, 19, 22, 20]), max))
  except NotImplementedError:
      print("Each new step adds a result here.")
farewell: That is all the Python that you need. Go on to the first workshop.
steps:
  - Give an answer back
  - Several arguments
  - A loop inside a function
  - A whole array at once
  - Choose with a mask
  - Pass a function

functions:
  after_a_week:
    task: |
      A plant grows 3 cm in a week. It is `height` cm tall today. Return its height a week from now.

      Aim for: after_a_week(9) gives 12.
    hints:
      - "`height` already holds a number when your code starts. You do not ask for it or set it."
      - "`print` only shows a value. Which word hands it back?"
      - One indented line is enough. It starts with `return`, and the sum comes after that.
  after_weeks:
    task: |
      A plant is `height` cm tall, and grows `growth` cm every week. Return its height after `weeks` weeks.

      Aim for: after_weeks(9, 2, 4) gives 17.
    hints:
      - The three values arrive in the order of the three names. Which is which in the example?
      - How much does the plant grow over all the weeks together?
      - Work out that total first, and add it to today's height.
  count_tall:
    task: |
      Return how many of the `heights` are greater than `limit`. A plant that is exactly at the limit does not count.

      Aim for: with heights 9, 15, 12, 20, 14 and a limit of 12, it gives 3.
    hints:
      - Write the loop as you always would, but indented inside the function.
      - Start a counter at 0 before the loop, and add 1 for each tall plant.
      - "`return` ends the function at once. So it belongs after the loop, in line with the `for`."
  in_millimetres:
    task: |
      `heights` is a numpy array, in centimetres. Return the same heights in millimetres. Try it without a loop, and leave the array that you are given as it is.

      Aim for: heights 9, 15, 12 give 90, 150, 120.
    hints:
      - How many millimetres make a centimetre?
      - Arithmetic on an array is done to every item.
      - Multiply the whole array as if it were one number. `*` makes a new array, but `*=` changes the old one.
  water_of_tall:
    task: |
      `water` and `heights` are arrays about the same plants, in the same order. Return the water of the plants that are taller than `limit`, in that order. Try it with a mask.

      Aim for: on the shelf, with a limit of 12, it gives 110, 140, 100.
    hints:
      - Comparing an array with a number gives True or False for each item. That is a mask.
      - Which array decides who is tall? Which array do you want values from?
      - Make the mask from one array, and put it in square brackets after the other.
  change_in:
    task: |
      `before` and `after` hold the plants' heights on two days. `measure` is a function, such as `max`: it takes an array and returns one number. Return the second day's measure minus the first day's.

      Aim for: with `max`, if the tallest plant was 20 cm and the tallest is now 22 cm, it gives 2.
    hints:
      - You need not know which function `measure` is. Call it like any other.
      - Call it twice, once for each day.
      - Keep each of the two answers in a variable, and subtract the earlier from the later.

findings:
  height_unchanged:
    title: Returns today's height
    message: The height comes back as it went in. A sum on a line of its own is forgotten, so return it or keep it in a variable.
    board: Write a sum on a line of its own, and ask where its answer goes.
  only_one_week:
    title: Grows for one week only
    message: The answer is the height after one week, whatever `weeks` is.
    board: Call the function with different numbers of weeks, and ask what should change.
  always_three_cm:
    title: Always grows 3 cm a week
    message: This plant grows `growth` cm a week, and that is not always 3.
    board: An argument is a blank that each call fills in.
  height_multiplied:
    title: Multiplies today's height too
    message: Today's height is counted once for every week. Only the growth repeats.
    board: Work out four weeks by hand, one at a time.
  limit_counts_as_tall:
    title: A plant at the limit counts as tall
    message: A plant that is exactly at the limit is not taller than it.
    board: Is 12 greater than 12? Compare `>` with `>=`.
  first_plant_only:
    title: Looks at the first plant only
    message: Only the first plant is counted. If your `return` is inside the loop, it ends the function on the loop's first pass.
    board: Move `return` in and out of the loop, and trace both.
  heights_added:
    title: Adds up heights
    message: This is the tall plants' total height. The task asks how many there are.
    board: Each tall plant adds one to the count, however tall it is.
  wrong_unit:
    title: Converts to another unit
    message: Every height was converted, but not to millimetres. One centimetre is 10 mm.
    board: Hold up a ruler.
  heights_for_water:
    title: Returns heights
    message: These are the right plants, but their heights. The task asks for their water.
    board: Write the two arrays one above the other, and lay one mask over both.
  water_compared:
    title: Compares the water with the limit
    message: The plants were chosen by their water. The limit is a height.
    board: Which column chooses, and which column is chosen from?
  mask_returned:
    title: Returns the mask
    message: This is the mask, which says who is tall. Now use it to pick those plants' water.
    board: Write True and False under the water, and cross out what stands over False.
  own_measure:
    title: Always uses the same measure
    message: The answer is the same whichever function is passed. Call `measure`, so that the caller chooses.
    board: Pass `max`, then `min`, to the same function.
  subtracted_first:
    title: Subtracts before measuring
    message: This measures the plants' growth. Measure each day by itself, and then subtract. The tallest plant need not be the one that grew most.
    board: Take two plants, of which the shorter grows more.
  before_minus_after:
    title: Subtracts the wrong way round
    message: The sign is reversed. If the plants grew, the change is positive.
    board: From 20 cm to 22 cm, is the change 2 or −2?

pictures:
  opening: Five plants. The three that are taller than 12 cm are marked True.
  position: position
  height: height (cm)

"""One split

A class has grown ten pots of beans, and knows each pot's water (ml a week) and height (cm). Berk
predicts every height with a flat line, because he thinks that water makes no difference. Elçin uses
a sloped line. To settle it, their classmate Mert splits the pots: the even-numbered ones train both
lines, and the odd-numbered ones sit the exam. Elçin wins. Then Doruk swaps the halves, and Berk
wins.

How much does the winner depend on the split? To find out, you will try every split there is. The
lines are fitted already, so your work is the exams.

    pot        1    2    3    4    5    6    7    8    9   10
    position   0    1    2    3    4    5    6    7    8    9
    water    100  140   90  120  150  110  130   80  160  120
    height    14   17    8   14   15   16   26   14   17   16

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k one_split --hint 3`. Lists and numpy arrays are both
fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from
an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import itertools

import numpy as np

# Leave these three lines. They let you use the given code, which is at the end of this file.
if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\n# GIVEN #")[1])


# ---- Step 1: Odd pots and even pots --------------------------------------------------------------


def odd_and_even(n):
    """Mert's split of `n` pots. Return two lists of positions: the odd-numbered pots', then the
    even-numbered pots'.

    Pot numbers start at 1 and positions at 0, so pot 1 is at position 0.

    Aim for: odd_and_even(10) gives [0, 2, 4, 6, 8] and [1, 3, 5, 7, 9].
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: One line sits an exam ---------------------------------------------------------------


def exam_error(line, water, height, exam):
    """How far off is `line` for the pots at the positions in `exam`? Return their mean squared
    error.

    A line is (slope, intercept), and predicts slope * water + intercept. A pot's miss is its
    real height minus the prediction. Square each exam pot's miss, and take the mean.

    Aim for: the flat line (0, 15.4) has error 34.4 on the odd pots.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: The split and its reverse -----------------------------------------------------------


def try_split(water, height, exam, lines_for):
    """The pots at the positions in `exam` sit the exam, and all the others train. Return (flat
    line's error, sloped line's error).

    lines_for(train) takes the training positions, and gives the flat line and the sloped line.

    Aim for: with the odd pots in the exam, 34.4 and 28.7: Elçin wins. With the even pots, 1.8
    and 2.7: Berk wins.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: Every split there is ----------------------------------------------------------------


def all_exams(n, size):
    """Return a list of every way to choose `size` exam pots out of `n`. Each way is a list or tuple
    of positions, and any order will do.

    The tool for this is `combinations`, in Python's `itertools` module.

    Aim for: all_exams(3, 2) gives (0, 1), (0, 2) and (1, 2). all_exams(10, 5) has 252 items.
    """
    raise NotImplementedError  # replace this line with your code


def try_splits(water, height, exams, lines_for):
    """Try every exam in `exams`. Return a list with one (flat error, sloped error) for each, in the
    same order.

    We pass each exam as a list. If you try tuples of your own, note that numpy picks rows with
    `list(exam)`.

    Aim for: with all_exams(10, 5), 252 results.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: Who wins, and how wide is the spread? -----------------------------------------------


def count_wins(results):
    """`results` is a list of (flat error, sloped error). Return (flat line's wins, sloped line's
    wins).

    The smaller error wins. A tie counts for neither.

    Aim for: of the 252 splits, the flat line wins 93 and the sloped line 159.
    """
    raise NotImplementedError  # replace this line with your code


def best_and_worst(results):
    """Return the sloped line's smallest and largest error in `results`.

    Aim for: over the 252 splits, about 1 and 163. Mert's 28.7 was just one of all those results.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: Five exams instead of one -----------------------------------------------------------


def try_pairings(pairings):
    """Now every pot sits an exam. The pots are put into five pairs, and each pair in turn is
    examined while the other eight train. There are 945 such pairings.

    Each item of `pairings` is a list of rounds, and each round is (flat error, sloped error).
    The rounds are equal in size. Return, for each pairing, (mean flat error, mean sloped error).

    Aim for: with all_pairings(True), the sloped line wins 943 times, and its error stays between
    16.2 and 20.7.

    Careful: two things changed. True also turns on a trimming rule, which keeps a pot more than
    8 cm from the median height out of training. Your 252 splits had no rule. For a fair
    comparison with them, use all_pairings(False): 709 wins.
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def closing_question():
    """One split favoured Elçin, and its reverse favoured Berk. Why can the class not decide from
    these results whether water matters?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Given code and data -------------------------------------------------------------------------


# The steps use these names, and so may you. There is nothing to write here.
# GIVEN ############################################################################################

# The ten pots, to play with. Inside your functions, use the arguments instead.
POT_WATER = np.array([100, 140, 90, 120, 150, 110, 130, 80, 160, 120], dtype=float)
POT_HEIGHT = np.array([14, 17, 8, 14, 15, 16, 26, 14, 17, 16], dtype=float)
# No need to read these. For each five training positions: the flat line's height, then the sloped
# line's slope and intercept. Every training pot was used; none was trimmed.
STORED_LINES = """
 01234: 13.6 0.10385 1.138; 01235: 13.8 0.14324 -2.243; 01236: 15.8 0.23023 -10.907; 01237: 13.4 0.08534 4.353;
 01238: 14.0 0.10976 0.610; 01239: 13.8 0.15395 -3.750; 01245: 14.0 0.09328 2.993; 01246: 16.0 0.13806 -0.843;
 01247: 13.6 0.06546 6.268; 01248: 14.2 0.09845 1.598; 01249: 14.0 0.10385 1.538; 01256: 16.2 0.23605 -10.709;
 01257: 13.8 0.09623 3.792; 01258: 14.4 0.10000 2.400; 01259: 14.2 0.15405 -3.054; 01267: 15.8 0.17463 -3.060;
 01268: 16.4 0.13012 0.265; 01269: 16.2 0.23488 -11.047; 01278: 14.0 0.07627 5.305; 01279: 13.8 0.09741 3.474;
 01289: 14.4 0.10854 1.159; 01345: 15.2 0.02674 11.884; 01346: 17.2 0.05541 10.108; 01347: 14.8 0.02988 11.274;
 01348: 15.4 0.04828 8.931; 01349: 15.2 0.03553 10.724; 01356: 17.4 0.16000 -1.800; 01357: 15.0 0.04500 10.050;
 01358: 15.6 0.04828 9.517; 01359: 15.4 0.06136 8.159; 01367: 17.0 0.11638 3.733; 01368: 17.6 0.06000 9.800;
 01369: 17.4 0.16591 -2.841; 01378: 15.2 0.04500 9.800; 01379: 15.0 0.04808 9.615; 01389: 15.6 0.05577 8.462;
 01456: 17.6 0.04767 11.593; 01457: 15.2 0.02831 11.916; 01458: 15.8 0.03060 11.761; 01459: 15.6 0.02209 12.860;
 01467: 17.2 0.06176 9.788; 01468: 17.8 0.01226 16.132; 01469: 17.6 0.04459 11.892; 01478: 15.4 0.03559 10.915;
 01479: 15.2 0.03110 11.530; 01489: 15.8 0.03621 10.948; 01567: 17.4 0.12982 2.860; 01568: 18.0 0.05263 11.263;
 01569: 17.8 0.16000 -1.400; 01578: 15.6 0.04314 10.510; 01579: 15.4 0.05500 9.350; 01589: 16.0 0.04310 10.569;
 01678: 17.6 0.06471 9.706; 01679: 17.4 0.12155 3.543; 01689: 18.0 0.05000 11.500; 01789: 15.6 0.04500 10.200;
 02345: 13.4 0.08113 4.151; 02346: 15.4 0.15088 -2.404; 02347: 13.0 0.04870 7.740; 02348: 13.6 0.09086 2.333;
 02349: 13.4 0.09340 2.566; 02356: 15.6 0.36000 -24.000; 02357: 13.2 0.08000 5.200; 02358: 13.8 0.09452 2.836;
 02359: 13.6 0.20000 -8.000; 02367: 15.2 0.23023 -8.744; 02368: 15.8 0.14000 -1.000; 02369: 15.6 0.33704 -22.148;
 02378: 13.4 0.06750 5.975; 02379: 13.2 0.08438 4.594; 02389: 13.8 0.10347 1.590; 02456: 15.8 0.14914 -1.500;
 02457: 13.4 0.05068 8.027; 02458: 14.0 0.07990 4.253; 02459: 13.8 0.08679 3.906; 02467: 15.4 0.11765 2.459;
 02468: 16.0 0.10484 2.790; 02469: 15.8 0.15263 -2.211; 02478: 13.6 0.06053 6.579; 02479: 13.4 0.05649 7.299;
 02489: 14.0 0.08871 3.000; 02567: 15.6 0.28649 -13.622; 02568: 16.2 0.13701 0.032; 02569: 16.0 0.38000 -25.800;
 02578: 13.8 0.06907 6.340; 02579: 13.6 0.12000 1.600; 02589: 14.2 0.09726 2.918; 02678: 15.8 0.11495 2.925;
 02679: 15.6 0.24884 -10.279; 02689: 16.2 0.14000 -0.600; 02789: 13.8 0.07250 5.825; 03456: 17.0 0.06757 8.757;
 03457: 14.6 0.01269 13.179; 03458: 15.2 0.03060 11.284; 03459: 15.0 0.00714 14.143; 03467: 16.6 0.06918 8.575;
 03468: 17.2 0.03421 12.684; 03469: 17.0 0.06818 8.545; 03478: 14.8 0.03170 10.933; 03479: 14.6 0.01765 12.588;
 03489: 15.2 0.03750 10.325; 03567: 16.8 0.18108 -2.757; 03568: 17.4 0.07170 8.509; 03569: 17.2 0.31538 -19.385;
 03578: 15.0 0.03693 10.790; 03579: 14.8 0.03214 11.393; 03589: 15.4 0.04135 10.356; 03678: 17.0 0.07337 8.342;
 03679: 16.8 0.16250 -1.075; 03689: 17.4 0.07187 8.344; 03789: 15.0 0.03977 10.386; 04567: 17.0 0.07534 8.411;
 04568: 17.6 0.02692 14.100; 04569: 17.4 0.06486 9.486; 04578: 15.2 0.02826 11.809; 04579: 15.0 0.01866 12.910;
 04589: 15.6 0.02463 12.448; 04678: 17.2 0.04558 11.549; 04679: 17.0 0.07192 8.658; 04689: 17.6 0.02368 14.474;
 04789: 15.2 0.03080 11.442; 05678: 17.4 0.07742 8.419; 05679: 17.2 0.19730 -4.108; 05689: 17.8 0.06792 9.377;
 05789: 15.4 0.04034 10.801; 06789: 17.4 0.07446 8.614; 12345: 14.0 0.10965 0.623; 12346: 16.0 0.15566 -3.613;
 12347: 13.6 0.07043 5.430; 12348: 14.2 0.12273 -2.000; 12349: 14.0 0.12736 -1.792; 12356: 16.2 0.24459 -12.662;
 12357: 13.8 0.09123 3.947; 12358: 14.4 0.11370 0.301; 12359: 14.2 0.16970 -5.485; 12367: 15.8 0.16119 -2.254;
 12368: 16.4 0.14328 -1.940; 12369: 16.2 0.25714 -14.657; 12378: 14.0 0.08036 4.518; 12379: 13.8 0.09583 3.258;
 12389: 14.4 0.12794 -1.721; 12456: 16.4 0.13879 -0.810; 12457: 14.0 0.06720 6.339; 12458: 14.6 0.10000 1.600;
 12459: 14.4 0.10789 1.237; 12467: 16.0 0.10567 3.531; 12468: 16.6 0.11233 1.548; 12469: 16.4 0.15000 -2.500;
 12478: 14.2 0.07256 5.203; 12479: 14.0 0.07258 5.581; 12489: 14.6 0.11494 -0.571; 12567: 16.2 0.17308 -2.838;
 12568: 16.8 0.12877 0.575; 12569: 16.6 0.24730 -12.581; 12578: 14.4 0.07699 5.469; 12579: 14.2 0.10175 3.211;
 12589: 14.8 0.11096 1.041; 12678: 16.4 0.10435 3.878; 12679: 16.2 0.16716 -2.522; 12689: 16.8 0.13731 -0.776;
 12789: 14.4 0.08125 4.812; 13456: 17.6 0.01000 16.300; 13457: 15.2 0.02333 12.400; 13458: 15.8 0.02674 12.163;
 13459: 15.6 0.00556 14.889; 13467: 17.2 0.05000 11.000; 13468: 17.8 -0.05000 24.800; 13469: 17.6 -0.00882 18.765;
 13478: 15.4 0.03500 10.850; 13479: 15.2 0.02708 11.896; 13489: 15.8 0.03750 10.625; 13567: 17.4 0.10755 4.925;
 13568: 18.0 0.02703 14.432; 13569: 17.8 0.16154 -2.231; 13578: 15.6 0.03913 10.826; 13579: 15.4 0.04271 10.531;
 13589: 16.0 0.03750 11.125; 13678: 17.6 0.05455 10.727; 13679: 17.4 0.10288 5.260; 13689: 18.0 0.01786 15.607;
 13789: 15.6 0.04205 10.386; 14567: 17.6 0.05000 11.500; 14568: 18.2 -0.04595 24.541; 14569: 18.0 -0.01000 19.300;
 14578: 15.8 0.02757 12.271; 14579: 15.6 0.02333 12.800; 14589: 16.2 0.00814 15.093; 14678: 17.8 0.02629 14.330;
 14679: 17.6 0.04726 11.740; 14689: 18.2 -0.09000 30.800; 14789: 15.8 0.03000 11.900; 15678: 18.0 0.05376 11.333;
 15679: 17.8 0.11132 4.887; 15689: 18.4 0.01081 16.973; 15789: 16.0 0.03804 11.359; 16789: 18.0 0.05114 11.557;
 23456: 15.8 0.15500 -2.800; 23457: 13.4 0.05333 7.533; 23458: 14.0 0.09337 2.235; 23459: 13.8 0.10000 2.000;
 23467: 15.4 0.11205 2.627; 23468: 16.0 0.11667 0.833; 23469: 15.8 0.16596 -4.447; 23478: 13.6 0.06600 5.680;
 23479: 13.4 0.06039 6.636; 23489: 14.0 0.10714 0.286; 23567: 15.6 0.22791 -8.558; 23568: 16.2 0.14104 -1.007;
 23569: 16.0 0.36957 -26.130; 23578: 13.8 0.07010 5.948; 23579: 13.6 0.09697 3.515; 23589: 14.2 0.10769 1.277;
 23678: 15.8 0.11068 2.961; 23679: 15.6 0.21064 -7.149; 23689: 16.2 0.14921 -2.302; 23789: 13.8 0.07500 5.250;
 24567: 15.8 0.11646 2.756; 24568: 16.4 0.10183 3.366; 24569: 16.2 0.15500 -2.400; 24578: 14.0 0.06102 6.799;
 24579: 13.8 0.06000 7.200; 24589: 14.4 0.08976 3.090; 24678: 16.0 0.08465 5.673; 24679: 15.8 0.11566 2.614;
 24689: 16.4 0.11000 2.100; 24789: 14.0 0.06600 6.080; 25678: 16.2 0.11311 3.306; 25679: 16.0 0.24419 -9.884;
 25689: 16.6 0.13955 -0.425; 25789: 14.2 0.07423 5.887; 26789: 16.2 0.11262 3.136; 34567: 17.0 0.05970 9.955;
 34568: 17.6 -0.00116 17.756; 34569: 17.4 0.03043 13.565; 34578: 15.2 0.02573 12.010; 34579: 15.0 0.01190 13.619;
 34589: 15.6 0.01809 13.213; 34678: 17.2 0.03660 12.515; 34679: 17.0 0.05769 10.077; 34689: 17.6 -0.01364 19.455;
 34789: 15.2 0.02908 11.536; 35678: 17.4 0.06471 9.635; 35679: 17.2 0.15405 -0.054; 35689: 17.8 0.04595 11.919;
 35789: 15.4 0.03476 11.299; 36789: 17.4 0.06280 9.738; 45678: 17.6 0.03447 13.257; 45679: 17.4 0.06119 10.179;
 45689: 18.0 -0.01744 20.337; 45789: 15.6 0.02379 12.650; 46789: 17.6 0.03247 13.443; 56789: 17.8 0.06471 10.035;
"""
# For each two exam positions, with the other eight pots training: the flat and the sloped line's
# exam error without the trimming rule of step 6, then with it.
STORED_PAIRS = """
 01: 2.312 0.086 3.724 1.342; 02: 43.516 29.904 29.898 21.677; 03: 4.516 1.898 0.510 0.439;
 04: 2.500 8.823 0.255 2.518; 05: 1.766 0.831 1.327 3.822; 06: 64.891 58.573 64.891 58.573;
 07: 4.516 3.947 0.510 8.676; 08: 2.312 4.830 3.724 0.365; 09: 1.766 0.055 1.327 1.889;
 12: 36.250 24.580 27.235 20.648; 13: 2.312 2.121 3.724 0.957; 14: 1.141 11.717 4.449 2.095;
 15: 1.250 0.816 6.500 4.241; 16: 72.812 60.750 72.812 60.750; 17: 2.312 3.250 3.724 5.244;
 18: 2.641 7.579 9.878 1.114; 19: 1.250 0.109 6.500 2.813; 23: 43.516 30.755 29.898 22.333;
 24: 39.812 29.812 27.684 20.846; 25: 37.391 24.394 26.796 19.078; 26: 83.641 73.756 83.641 73.756;
 27: 43.516 28.035 29.898 19.796; 28: 36.250 24.717 27.235 20.631; 29: 37.391 25.025 26.796 19.508;
 34: 2.500 13.068 0.255 3.122; 35: 1.766 2.133 1.327 2.609; 36: 64.891 57.024 64.891 57.024;
 37: 4.516 3.801 0.510 4.522; 38: 2.312 8.586 3.724 0.392; 39: 1.766 1.766 1.327 1.231;
 45: 0.312 9.065 1.724 4.194; 46: 66.250 56.078 66.250 56.078; 47: 2.500 15.839 0.255 9.184;
 48: 1.141 42.296 4.449 6.364; 49: 0.312 8.905 1.724 2.672; 56: 68.891 62.619 68.891 62.619;
 57: 1.766 6.019 1.327 12.104; 58: 1.250 5.296 6.500 2.631; 59: 0.141 0.984 3.449 4.924;
 67: 64.891 63.505 64.891 63.505; 68: 72.812 57.077 72.812 57.077; 69: 68.891 60.718 68.891 60.718;
 78: 2.312 14.394 3.724 6.301; 79: 1.766 3.498 1.327 7.534; 89: 1.250 4.827 6.500 1.197;
"""


def look_up(stored, positions):
    """The stored numbers for these positions.
    """
    name = "".join(str(position) for position in sorted(positions)) + ":"
    if " " + name not in stored:
        raise KeyError(name[:-1])
    return [float(number) for number in stored.split(" " + name)[1].split(";")[0].split()]


def lines_for(train):
    """The flat and the sloped line, trained on the five pots at these positions. Each is (slope,
    intercept).
    """
    level, slope, intercept = look_up(STORED_LINES, train)
    return (0.0, level), (slope, intercept)


def all_pairings(rule, pots=range(10)):
    """Every way to put the pots into five pairs, with the trimming rule (True) or without (False).
    Each way is a list of five rounds, and each round is (flat error, sloped error).
    """
    pairings = []
    for partner in pots[1:]:
        errors = look_up(STORED_PAIRS, [pots[0], partner])
        others = [pot for pot in pots[1:] if pot != partner]
        for rest in all_pairings(rule, others) if others else [[]]:
            pairings.append([tuple(errors[2:] if rule else errors[:2]), *rest])
    return pairings


# GIVEN ############################################################################################


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    try:
        odd, even = odd_and_even(10)
        print("odd pots examined: ", np.round(try_split(POT_WATER, POT_HEIGHT, odd, lines_for), 1))
        print("even pots examined:", np.round(try_split(POT_WATER, POT_HEIGHT, even, lines_for), 1))
        exams = [list(exam) for exam in all_exams(10, 5)]
        results = try_splits(POT_WATER, POT_HEIGHT, exams, lines_for)
        print("splits:", len(results), "wins:", np.array(count_wins(results)))
        print("    best and worst:", np.round(best_and_worst(results), 1))
        for rule in (True, False):
            results = try_pairings(all_pairings(rule))
            print("pairings:", len(results), "rule:", rule, "wins:", np.array(count_wins(results)))
            print("    best and worst:", np.round(best_and_worst(results), 1))
    except NotImplementedError:
        print("More appears here as you finish the steps.")

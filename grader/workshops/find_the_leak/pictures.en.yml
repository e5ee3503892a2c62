pictures:
  opening: The error that each of the eight studies claims
  study: study
  claim: claimed error
  errors: The study as your file has it.
  claimed: claimed, on its author's table
  real: on new plants, heights covered up
  first_claim: "As it was handed out, it claimed {{ claim | num }}."
  by_chance: An honest study's two errors differ by chance alone, since they come from different plants.
  verdicts: Your experiment on some of our functions. A dot is a right answer, and a cross is a wrong one.
  honest: "Honest: you cleared {{ right }} of {{ count }}."
  leaking: "Leaking: you caught {{ right }} of {{ count }}."

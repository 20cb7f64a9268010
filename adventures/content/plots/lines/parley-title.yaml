plot parley title:
  about: The title of a talk with the villain.
  rows: [A Word First, Under a White Flag, Reasons, Across the Gap, One Question, Plain Speaking]

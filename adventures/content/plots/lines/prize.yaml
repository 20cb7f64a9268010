plot prize:
  about: The stolen thing is present at the climax.
  rows:
    - At the heart of it all is [thing], with a guard of its own.
    - There is [thing], wired in and working. Its keeper steps out to meet you.
    - They have given [thing] the place of honour, and somebody large to stand in front of it.
    - You recognise [thing], and wish that you had tried harder. It has an escort.

plot prize:
  about: The stolen thing is present at the climax.
  rows:
    - At the heart of it all is [thing], with a guard of its own.
    - There is [thing], wired in and working. Its keeper steps out to meet you.
    - They have given [thing] the place of honour, and somebody large to stand in front of it.
    - You recognise [thing], and wish that you had tried harder. It has an escort.
    - You can hear [thing] from here, doing what it was stolen for. Somebody has been told to keep you away from it.
    - They have polished [thing], and put a sentry on it.
    - It all comes down to [thing], in a cradle, with a guard who has had a good night's sleep.

plot ill-wisher:
  about: Someone hostile gets in the way.
  rows:
    - Doors that were open last week are shut. [ill-wisher] has been going round ahead of you, saying what you are really like.
    - '[ill-wisher] has made a formal complaint about you, and you lose a day on a bench outside an office.'
    - A witness who was going to talk has had a drink with [ill-wisher], and is not going to now.
    - '[ill-wisher] has written to the Packet about you again, giving your movements. The other side takes the Packet.'

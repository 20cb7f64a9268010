plot detractor:
  about: Someone hostile gets in the way.
  rows:
    - Doors that were open last week are shut. [detractor] has been going round ahead of you, saying what you are really like.
    - '[detractor] has made a formal complaint about you, and you lose a day on a bench outside an office.'
    - A witness who was going to talk has had a drink with [detractor], and is not going to now.
    - '[detractor] has written to the Packet about you again, giving your movements. The other side takes the Packet.'

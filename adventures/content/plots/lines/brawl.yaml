plot brawl:
  about: A fight for the thing, in a hideout.
  rows:
    - So much for subtlety. There is [thing], on a trestle, and there are [crew], on every side of it.
    - Doors bang all over [hideout]. You can see [thing] from here, and everything that you will have to go through.
    - Someone throws a sack over [thing], as if that would help, and [crew] spread out to meet you.
    - They have been bored for days, and are glad to see you. Between you and [thing], [crew] are getting to their feet.
    - A whistle blows. It is remarkable how many places there are in [hideout] for [crew] to come out of.

visit:
  about: How you find someone that you call on, to follow their name.
  rows:
    - is up a ladder, and does not come down
    - is in the middle of a family dinner, and lays another place
    - will talk, but only while walking the dog
    - has just been burgled, and is making a list
    - is at a funeral, at the back
    - is closing up for the night, and hands you a broom
    - has company, who leaves by the other door
    - is in a hospital waiting room, about somebody else
    - is fishing off the end of the mole, without bait
    - is packing
    - has been expecting you since Tuesday
    - is losing at dominoes in the Seamen's Mission
    - is on the last ferry, going nowhere in particular
    - has a cold, and is making the most of it
    - is rehearsing with a choir, and talks in the rests
    - is sitting in a parked car, watching a door
    - is painting over something on the front wall
    - has your picture on the table, face down
    - is queueing at [place], and will not lose the spot
    - is asleep at a desk, on top of something interesting

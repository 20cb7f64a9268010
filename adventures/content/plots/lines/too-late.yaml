plot too late:
  about: The heroes see the plan only on the day.
  rows:
    - You ought to have seen it days ago, and you see it now.
    - It comes to you all at once, like a bucket of water.
    - So that is what it was all for.
    - Standing there, you finally put it together, with no time left to be clever in.
    - Any child could work it out from here, and one nearby does, aloud.

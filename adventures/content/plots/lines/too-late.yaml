plot too late:
  about: The heroes see the plan only on the day.
  rows:
    - You ought to have seen it days ago, and you see it now.
    - It comes to you all at once, like a bucket of water.
    - So that is what it was all for.
    - Standing there, you finally put it together, with no time left to be clever in.
    - Any child could work it out from here, and one nearby does, aloud.
    - The pieces have been in your pocket all week. They choose this moment to fit.
    - You stop dead, and somebody walks into you.
    - It is obvious, of course, from here. It generally is.
    - You had three theories, and it is none of them.
    - Something that you heard on the first day turns over in your mind, and shows its other side.
    - Now that it is too late to be useful, you understand everything.

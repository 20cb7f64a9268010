plot raid lost:
  about: The thing is taken.
  rows:
    - By the time you can follow, there is only a clean shape in the dust where [thing] used to be.
    - You hear an engine going away through the gears, with [thing] on the passenger seat.
    - They have [thing]. Someone has left a receipt, which you feel was unnecessary.
    - The police arrive in time to take your statement. It is short, and [thing] is not in it for long.
    - You get to the door in time to see [thing] go round the corner. An alarm bell, somewhere, finally starts.
    - It has gone. In the morning you have to walk past the place where [thing] was, and the people looking at it.
    - You win a good deal of the fight, but not the part with [thing] in it.
    - There is a whistle, and they all leave at once. It takes you a moment to see that [thing] has left with them.

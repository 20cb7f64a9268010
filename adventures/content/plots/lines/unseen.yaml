plot unseen:
  about: The villain is taken by surprise.
  rows:
    - You are a good deal closer than [he] thought, and on the wrong side.
    - All [his] preparations are facing the other way.
    - It is a moment before [he] can believe it, and the moment is yours.
    - You have the pleasure of seeing [him] jump.
    - Somebody was supposed to warn [him], and [he] looks round to see who.
    - You have caught [him] with [his] mouth full.
    - You clear your throat. It is not fair, but it is very satisfying.
    - It was all to have been ready for you, in about ten minutes.

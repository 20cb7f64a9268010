plot unseen:
  about: The villain is taken by surprise.
  rows:
    - You are a good deal closer than [he] thought, and on the wrong side.
    - All [his] preparations are facing the other way.
    - It is a moment before [he] can believe it, and the moment is yours.
    - You have the pleasure of seeing [him] jump.

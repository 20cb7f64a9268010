plot ally:
  about: A friend joins the last fight.
  rows:
    - "\"You weren't going to ask, were you?\" says [ally], arriving at your elbow."
    - There is a cough behind you. It is [ally], who happened to be passing, dressed for a fight.
    - "[ally] is here before you, looking sheepish. \"I thought I'd see what it's like from this side.\""
    - '"I owe you one," says [ally], stepping out of the shadows, "and I hate owing."'

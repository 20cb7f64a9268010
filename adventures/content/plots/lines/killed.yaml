plot killed:
  about: The villain is dead.
  rows:
    - They carry [villain] out under a tarpaulin. Nobody cheers, and you are glad.
    - There is no trial. You go to the funeral, and are most of the congregation.
    - It is over, in the way that cannot be taken back. You find that you keep thinking of things to ask [villain].

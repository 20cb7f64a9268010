spite:
  about: What someone does in a feud, to follow their name.
  rows:
    - has informed on [civilian name], with diagrams
    - has bought up the debts of [civilian name]
    - has paid [gang name] to call on [civilian name]
    - has been seen outside the house of [civilian name], counting windows
    - wants you to arrest [civilian name], and will think of a reason
    - has got [civilian name] the sack
    - has challenged [civilian name] to meet at [place], at dawn
    - has stolen something from [civilian name] that cannot be reported stolen
    - is telling everybody that [civilian name] works for [villain name]
    - has put a notice of the death of [civilian name] in Friday's paper
    - has had the locks changed on [civilian name]
    - has sent you a thick file on [civilian name], about half of it true
    - has come to blows with [civilian name] at [place]
    - says that you must choose between them and [civilian name]
    - has forged a letter from you to [civilian name]
    - has hired a [occupation] to ruin [civilian name]
    - has taken the flat opposite [civilian name], and a telescope
    - has sunk a boat belonging to [civilian name], they hope unoccupied
    - is suing [civilian name], and has named you as a witness
    - has made it up with [civilian name], and nobody believes it

good turn:
  about: What a friend does, to follow their name.
  rows:
    - rings with a warning, and hangs up before you can say thank you
    - turns up with a flask, a blanket and a car
    - has told the police that you were somewhere else
    - has written to the paper in your defence, at length
    - leaves a key under a brick for you
    - has been asking questions on your behalf, not very quietly
    - sends round a [occupation] who owes them a favour
    - has found [clue], and thought of you
    - has stood up for you in a pub, and has the eye to show for it
    - knows a back way into [place]
    - has quietly paid for something that you broke
    - offers you a spare room, and means it
    - passes on a name that they were told in confidence
    - has kept a reporter talking for two hours so that you could leave
    - has mended something of yours without being asked
    - has sat up all night with the records, and found the page
    - has got the neighbours to keep watch in shifts
    - tells you a hard truth, with cake
    - has turned down good money to inform on you
    - arrives with six cousins and asks who needs moving

plot left:
  about: What came of leaving a disaster to others.
  rows:
    - There are people in the Infirmary who saw you turn and go the other way. You take grapes, and some of them accept.
    - The Packet has a picture of you leaving, on the day of the diversion. It is a good likeness, of your back.
    - You were right to follow them that day. You explain this to yourself most nights.
    - 'A wall near the place where you did not stay has been chalked: WHERE WAS {hero}. Nobody rubs it off.'

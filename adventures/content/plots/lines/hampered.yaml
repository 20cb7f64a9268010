plot hampered:
  about: Its result.
  rows:
    - A delivery goes astray, and then another. Somewhere, a timetable is being rubbed out and done again.
    - Suddenly nobody will sell them so much as a washer. That will cost them days.
    - You find their stores, and tell the Revenue. It is the cruellest thing that you have ever done.
    - Their lorries have all developed the same mysterious fault. You wash the sugar off your hands.
    - You have a word with the carters' union. Nothing of theirs will move this week without a puncture.
    - The Inspector of Nuisances is sent an anonymous letter, and descends on them like the wrath of God.
    - You alter one figure on one order form. They take delivery of nine tons of sago.
    - Their night shift is offered better money to paint the gasworks, and takes it.

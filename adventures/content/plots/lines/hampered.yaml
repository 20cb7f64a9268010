plot hampered:
  about: Its result.
  rows:
    - A delivery goes astray, and then another. Somewhere, a timetable is being rubbed out and done again.
    - Suddenly nobody will sell them so much as a washer. That will cost them days.
    - You find their stores, and tell the Revenue. It is the cruellest thing that you have ever done.
    - Their lorries have all developed the same mysterious fault. You wash the sugar off your hands.

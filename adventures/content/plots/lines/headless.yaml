plot headless:
  about: The plan goes on without its maker.
  rows:
    - '[villain] is out of it, thanks to you. But nobody has told the machinery, or the crew, and they are going ahead by the timetable. It will have to be stopped by hand.'
    - 'There is no [villain] to face: you saw to that. There is only the plan, wound up and left running, and some frightened underlings who do not know where the switch is.'
    - You have dealt with [villain] already, and had hoped that would be that. It seems that the instructions were very clear, and said to carry on regardless.

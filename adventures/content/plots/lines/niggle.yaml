plot niggle:
  about: Before a loose thread.
  rows:
    - One thing keeps you awake.
    - It is all over, apart from one small matter.
    - You would like to call it closed, and very nearly can.
    - Going through your notes, you find something left over, like the screw after mending a clock.

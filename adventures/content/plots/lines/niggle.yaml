plot niggle:
  about: Before a loose thread.
  rows:
    - One thing keeps you awake.
    - It is all over, apart from one small matter.
    - You would like to call it closed, and very nearly can.
    - Going through your notes, you find something left over, like the screw after mending a clock.
    - The file is put away. You get it out again, twice.
    - It comes to you in the bath that something does not add up.
    - The Inspector says to leave it, and that there is always something. There is.
    - You are halfway through the celebration dinner when you put down your fork.

plot parley lost:
  about: The villain is not moved.
  rows:
    - '"That was very nicely put," [he] says. "It has also given us ten more minutes."'
    - "\"You've read about it,\" [he] says. \"I was there.\" That seems to be the end of the interview."
    - You say the wrong thing. You can hear it being the wrong thing as it leaves.
    - '"Everyone is so sorry," [he] says, "once I have a machine."'
    - '"Thank you," [he] says. "I had been having doubts, and you have quite cleared them up."'
    - You are allowed to go on for some time before you realise that there is nobody there.
    - '"If you understood," [he] says, "you would be helping."'

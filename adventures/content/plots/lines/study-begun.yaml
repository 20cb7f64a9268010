plot study begun:
  about: Its first milestone.
  rows:
    - You begin to get a feeling for how this person thinks, and do not enjoy it.
    - A pattern shows. You will know the next blow a little before it comes.
    - Three people tell you the same story, and lower their voices at the same place.
    - You fill half a notebook. Some of it is going to be useful.

plot study begun:
  about: Its first milestone.
  rows:
    - You begin to get a feeling for how this person thinks, and do not enjoy it.
    - A pattern shows. You will know the next blow a little before it comes.
    - Three people tell you the same story, and lower their voices at the same place.
    - You fill half a notebook. Some of it is going to be useful.
    - Nobody will say much, but they all rub the same shoulder while not saying it.
    - You find an old sparring partner, who shows you on the tablecloth.
    - It is like learning a language from its swear words, but you are getting on.
    - A barmaid does an impression of the chief for you. It is unkind, and full of information.
    - You start finishing your informants' sentences. That is either progress or overwork.
    - You dream about the chief, and wake up having ducked.

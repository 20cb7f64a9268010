reward:
  about: What a grateful city comes up with.
  rows:
    - a standing order of buns
    - the key to the city, which opens a cupboard
    - a desk sergeant's home number
    - free travel on the trams, off peak
    - the use of a room over the chandler's, no questions asked
    - a kind paragraph on page eleven
    - a favour from [gang name], to be used once
    - a hand-knitted copy of your costume
    - a lifeboat named after you, slightly wrong
    - an hour alone with the police archive
    - a baby named after you, poor thing
    - a crate of tinned pilchards every month for life
    - a pass to the laboratories of [company name]
    - a mural on [street], with more muscles
    - the loan of a very fast boat
    - a table that is always free at the back of the cafe
    - a cheque that you cannot cash without giving your name
    - one blind eye from the harbourmaster
    - a medal, and a bill for the engraving
    - a whole night on which nothing happens

method:
  about: How a villain goes about things, to follow "works".
  rows:
    - through hirelings who each know a tenth of the plan
    - by blackmail, in beautiful handwriting
    - from inside [company name], on its stationery
    - with machines built out of stolen street furniture
    - by announcing each crime in the small advertisements
    - through sleepwalkers, who remember nothing
    - entirely within the law, until the last step
    - by way of the sewers, at low tide
    - in other people's faces
    - under cover of a fog that smells of pear drops
    - by lending money to desperate people
    - through a charity that really does do a lot of good
    - with trained gulls
    - by causing two emergencies at once
    - through a friend in the police
    - by rehearsing every job in a full-size replica
    - through [gang name], who think that it is their idea
    - by post
    - with weapons from a war that has not happened yet
    - by making sure that somebody else is always holding the bag

plot reckoning title:
  about: The title of the scene after the climax.
  rows: [The Reckoning, Afterwards, What Is Owed, The Quiet After, Last Words, Accounts, When the Dust 
        Settles, Down, The Bill, Sitting Down]

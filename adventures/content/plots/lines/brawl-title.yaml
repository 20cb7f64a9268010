plot brawl title:
  about: The title of a fight in a hideout.
  rows: [The Hard Way, Uninvited, House Call, Forced Entry, Rough House, No More Tiptoeing, The Direct 
        Approach, Trespassers]

plot false site:
  about: A wrong idea of where it will happen.
  rows: [the dog track, the Long Viaduct, the Cathedral crypt, the old airfield, the Central Market, the 
        Lido, the Naval Dockyard, the Crematorium, the Opera House, the cattle sheds, the Post Office 
        tower, the Royal Infirmary]

plot siege title:
  about: The title of a siege.
  rows: [Holding the Door, Until Relieved, Nobody Home, The Long Ten Minutes, Not Today, Standing Room]

plot ending title:
  about: The title of a victory.
  rows: [All Clear, Business as Usual, Home and Dry, Fair Weather, The Morning Edition, Safe Harbour, 
        Lights On, As You Were, Paid Off, Made Fast, Tea, Another Tide]

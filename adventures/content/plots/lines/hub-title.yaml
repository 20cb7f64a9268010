plot hub title:
  about: The title of a choice of leads.
  rows: [Legwork, Three Doors, Shoe Leather, Lines of Enquiry, Asking Around, The Short List, Doing the 
        Rounds, 'Who, How and Where', Knocking on Doors, Pounds and Pavements]

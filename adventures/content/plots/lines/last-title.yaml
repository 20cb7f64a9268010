plot last title:
  about: The title of a last chance.
  rows: [One More Thing, From the Floor, Not Quite Finished, The Long Reach, Last Gasp, A Spanner]

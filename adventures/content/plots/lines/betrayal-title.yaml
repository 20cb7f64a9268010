plot betrayal title:
  about: The title of the scene in which a traitor is known.
  rows: [A Friend in Need, Confidence, The Inside Track, Present Company, Known Associates, Good Faith]

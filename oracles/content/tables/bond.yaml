bond:
  about: What one person is to another, when it is warm.
  rows: [
    cousin, twin, oldest friend, godparent, sweetheart, business partner, former teacher, apprentice,
    shipmate, lodger, neighbour, confidant, drinking companion, half-sibling, protector, childhood friend,
    favourite customer, old cellmate, doctor, pen friend
  ]

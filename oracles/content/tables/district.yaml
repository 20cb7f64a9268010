district:
  about: A part of town.
  rows: [
    the Old Harbour, the Shambles, Gasworks End, the Ropewalks, Upper Saltmarket, the Saltings,
    Little Lisbon, the Exchange, Chapel Rise, the New Docks, Smokehouse Ward, the Promenade Quarter,
    College Green, the Railway Arches, Netherdock, the New Estate, Beacon Hill, the Brickfields,
    Pickle Town, the Canal Basin
  ]

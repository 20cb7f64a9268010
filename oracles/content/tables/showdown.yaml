showdown:
  about: Shipped foes for a climax, leader first.
  rows:
    - short-measure, 2 wharf-rat
    - auntie-ledger, 2 lumper
    - short-measure, doc-bilge, 2 yard-dog
    - madame-carillon, 2 clapper
    - muffle, bellhop
    - madame-carillon, quarter-jack
    - cold-store, 2 drowned-hand
    - slick, 3 gull-mob
    - slick, false-light
    - blockage
    - small-print, 2 site-guard
    - act-of-god, 2 claims-drone
    - small-print, bailiff
    - try-your-strength, barker
    - great-perhaps, 2 tin-sailor
    - auntie-ledger, doc-bilge
    - muffle, 3 clapper
    - cold-store, false-light
    - act-of-god, bailiff
    - try-your-strength, 3 tin-sailor

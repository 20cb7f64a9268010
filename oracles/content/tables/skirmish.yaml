skirmish:
  about: Shipped foes for an ordinary fight, leader first.
  rows:
    - bosun-grapnel, 2 wharf-rat
    - tallow, 3 lumper
    - masthead, 2 yard-dog, 2 lumper
    - tallow, doc-bilge, 2 wharf-rat
    - bosun-grapnel, doc-bilge, 2 yard-dog
    - masthead, 3 wharf-rat
    - tuner, quarter-jack, 2 clapper
    - weathercock, bellhop
    - tuner, 2 bellhop
    - weathercock, 3 clapper
    - barnacle-bride, 3 drowned-hand
    - lugworm, 2 gull-mob
    - barnacle-bride, false-light, 2 gull-mob
    - lugworm, false-light
    - loss-adjuster, 2 site-guard
    - actuary, bailiff, 2 claims-drone
    - loss-adjuster, bailiff
    - actuary, 2 bailiff
    - miss-direction, barker, 2 tin-sailor
    - miss-direction, 4 tin-sailor

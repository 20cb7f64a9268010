hazard:
  about: Something dangerous to fight beside.
  rows:
    - a live cable, thrashing in a puddle
    - a stack of containers that has begun to lean
    - a vat of boiling tar
    - a floor of rotten planks over the tide
    - a cargo net full of anvils
    - a steam main with a bad joint
    - a conveyor that feeds the ice crusher
    - an acre of spilled ball bearings
    - a rack of gas bottles, getting warm
    - a tram line, with trams
    - a glass roof that was not meant for walking on
    - a loose wrecking ball
    - a sluice that opens every two minutes
    - a tank of conger eels
    - a fog of flour, waiting for a spark
    - a chandelier on one remaining bolt
    - a slipway thick with weed
    - a scrapyard magnet with a mind of its own
    - a pallet of distress rockets
    - a ship's propeller, under test

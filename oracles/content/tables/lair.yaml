lair:
  about: Where a villain keeps the kettle.
  rows:
    - a sea fort that the navy believes it demolished
    - the ballroom of a liner that is being scrapped around it
    - a tram station that was left off the map in 1938
    - the inside of a gasholder, which rises and falls with demand
    - a show home on an estate where nobody has ever lived
    - the thirteenth floor of [company name], where the lift does not stop
    - a lighthouse whose beam has started to follow people
    - a submarine, bricked up in a warehouse on [street]
    - the ice house under the fish market
    - a waxworks with more figures than its catalogue admits
    - a dredger that never leaves the fog
    - the crypt of a church that the sea visits twice a day
    - a stack of forty shipping containers, knocked through
    - the ghost train of a shut funfair
    - the council's nuclear bunker, let by the month
    - a tethered airship advertising a soap that does not exist
    - the Victorian pumping station, all brass and ferns
    - a quarantine hospital on a rock in the estuary
    - the flies and cellars of a dark theatre
    - a salt mine full of the city's archives
    - a health spa where the guests never seem to check out
    - the hollow north pier of the suspension bridge
    - a night train that has been circling the goods loop for a year
    - the hold of [ship name], aground on the bar
    - a palm house, heated to blood temperature
    - a very ordinary bungalow with nine basements

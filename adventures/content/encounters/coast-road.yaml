# A running fight along a quarter of a mile of road, against a van with two passengers.
name: Coast Road
heroes: [penny-ferry, kestrel]
villains:
  - {sheet: jenny-handbrake, pl: 12}
  - {sheet: masthead, pl: 12, leader: Jenny Handbrake}
  - {sheet: tallow, pl: 12}
hero_points: 40
villain_points: 80
setting: streets
distance: 200
width: 1320
depth: 60
vehicles:
  - {name: Fish Van, driven: true, passengers: [Masthead, Tallow]}
cover:
  - {name: a bus shelter, at: [-40, 22], material: glass}
  - {name: a stalled lorry, at: [30, -15], level: full, material: iron}

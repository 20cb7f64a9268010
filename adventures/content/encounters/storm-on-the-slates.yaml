# Two roofs, a gale, and lightning that finds the mast every other round.
name: Storm on the Slates
heroes: [{sheet: kestrel, at: [-35, 10]}, {sheet: gantry, at: [-35, -10]}]
villains:
  - {sheet: act-of-god, pl: 13, at: [35, 0]}
  - {sheet: weathercock, pl: 13, at: [30, 15]}
  - {sheet: claims-drone, count: 2, at: [35, -15]}
hero_points: 60
villain_points: 100
setting: rooftops
roofs:
  - {name: the Customs House, start: [-55, -30], end: [-6, 30], height: 40}
  - {name: the Corn Exchange, start: [6, -30], end: [55, 30], height: 40}
environments: [Rain, Wind 6]
hazards:
  - {hazard: Lightning, at: [-20, 20], radius: 10, round: 2, every: 2}

# The shapes of ground that cards name with `like`. A card names the cover, in this order, and any crowd.
grounds:
  hall:
    field: {setting: commercial buildings, distance: 40, width: 110, depth: 60, ceiling: 18}
    cover: [{at: [4, 12], level: full}, {at: [-14, -10]}]
    crowd: [-10, 26]
  works:
    field:
      setting: industrial buildings
      distance: 40
      width: 110
      depth: 70
      ceiling: 25
      environments: {environment: Mist, at: [5, -18], radius: 12}
      hazards: {hazard: Falling Object 4, feet: 20, at: [0, 0], radius: 8, round: 3}
    cover: [{at: [8, 12], level: full}, {at: [-15, -8]}]
    crowd: [30, 30]
  vault:
    field:
      setting: underground
      distance: 35
      width: 100
      depth: 50
      ceiling: 12
      walls: {name: a brick pier, start: [0, 10], end: [0, 25]}
    cover: [{at: [10, -10], level: full}, {at: [-14, 8]}]
    crowd: [-30, 20]
  quay:
    field:
      setting: docks
      surroundings: [water, night]
      distance: 50
      width: 140
      depth: 60
      ceiling: 30
      environments: {environment: Basic Impede Movement 2 (Ground), at: [-60, -24], to: [60, -24], width: 12}
    cover: [{at: [12, 12], level: full}, {at: [-18, -8]}]
    crowd: [0, 26]
  roof:
    field: {setting: rooftops, distance: 40, width: 110, depth: 70, ceiling: 30, environments: Wind 4}
    cover: [{at: [0, 14], level: full}, {at: [-16, -10]}]
    crowd: [25, -30]
  street:
    field:
      setting: streets
      distance: 50
      width: 140
      depth: 60
      ceiling: 30
      walls: {name: a low wall, start: [-8, -28], end: [-8, -12], height: 3}
    cover: [{at: [12, 10], level: full}, {at: [-20, 6]}]
    crowd: [-5, 27]

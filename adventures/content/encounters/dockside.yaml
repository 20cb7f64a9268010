name: Dockside
heroes: [bulwark, kestrel]
villains:
  - {sheet: madame-carillon, pl: 12}
  - {sheet: slick, pl: 11}
  - bosun-grapnel
  - {sheet: wharf-rat, count: 4, leader: Bosun Grapnel}
hero_points: 100
villain_points: 100
distance: 60
cover:
  - {name: a cargo container, at: [-20, 15], level: full}
  - {name: a stack of pallets, at: [20, -10]}

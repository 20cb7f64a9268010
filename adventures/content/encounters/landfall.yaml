name: Landfall
heroes: [bulwark, kestrel, hush, latchkey]
villains: [{sheet: dreadnought, pl: 14}, slick]
hero_points: 100
villain_points: 160
distance: 90

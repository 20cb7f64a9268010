name: Landfall
heroes: [bulwark, kestrel, hush, latchkey]
villains: [dreadnought, slick]
hero_points: 100
villain_points: 120
distance: 90

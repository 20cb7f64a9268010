# The Great Perhaps opens with a small cast, and spends his points on bringing on the other acts.
name: The Second Half
heroes: [long-odds, bycatch, mudlark-and-sprat]
villains:
  - great-perhaps
  - try-your-strength
  - barker
reinforcements:
  - {sheet: miss-direction, pl: 12}
  - {sheet: tin-sailor, pl: 11, count: 4}
hero_points: 70
villain_points: 200
fiat: [mitigate]
setting: docks
surroundings: [night, water]
distance: 50
width: 160
depth: 50
cover:
  - {name: a burnt carousel, at: [0, 15], level: full, material: wood}
  - {name: a ticket booth, at: [-20, -15], material: wood}

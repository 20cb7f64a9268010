# The shop is alight, two people are still inside, and the ceiling comes down in round 4.
name: Chandlery Fire
heroes: [lifeboat, pilot-light]
villains:
  - {sheet: tallow, pl: 12}
  - {sheet: bosun-grapnel, pl: 11}
  - {sheet: short-measure, pl: 12}
  - {sheet: lumper, count: 2, leader: Bosun Grapnel}
hero_points: 50
villain_points: 100
setting: commercial buildings
surroundings: [fire]
distance: 40
width: 80
depth: 60
ceiling: 15
environments:
  - {environment: Extreme Heat 6, at: [0, 0], radius: 25}
  - {environment: Mist, at: [10, 15], radius: 15}
hazards:
  - {hazard: "Burning Tar 7 [Constant, Energy]: Attack (Injury Tree; Fire)", at: [0, -30], to: [0, -8], width: 8}
  - {hazard: Collapse 8, at: [0, 10], radius: 12, round: 4}
cover:
  - {name: the shop counter, at: [-12, 12], material: wood}
  - {name: coils of rope, at: [15, -12], material: rope}
bystanders: {name: Shop hand, at: [32, 24], count: 2}

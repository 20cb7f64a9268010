# A surveyor has seen Lodestar's plans for next week's flood. In eight rounds, a helicopter comes for her.
name: Material Witness
heroes: [bulwark, hush]
villains:
  - {sheet: loss-adjuster, pl: 11, personality: showboat}
  - {sheet: small-print, pl: 10, personality: tactician, at: [40, -10]}
  - {sheet: actuary, personality: coward, at: [35, 10]}
  - {sheet: bailiff, count: 2, personality: protector, at: [30, -5]}
  - {sheet: site-guard, count: 3, personality: brute}
hero_points: 50
villain_points: 60
distance: 40
width: 200
depth: 80
cover:
  - {name: the site hut, at: [10, 18], level: full, material: wood}
  - {name: sandbags, at: [-5, -15]}
bystanders: {name: the surveyor, at: [45, 0]}
objectives:
  heroes: {rescue: the surveyor, exit: west, rounds: 8}

# The Belfry has come to the harbour office for a tuning fork that was handed in. A launch waits at the steps.
name: Lost Property
heroes:
  - {sheet: bulwark, at: [-35, 5]}
  - {sheet: kestrel, at: [-35, -5]}
villains:
  - {sheet: madame-carillon, pl: 11, personality: showboat, at: [40, 0]}
  - {sheet: tuner, pl: 11, personality: zealot, at: [35, 10]}
  - {sheet: quarter-jack, count: 2, personality: protector, at: [30, 0]}
  - {sheet: clapper, count: 2, personality: mindless, at: [25, -10]}
hero_points: 50
villain_points: 60
width: 320
depth: 80
objects:
  - {name: the tuning fork, at: [-5, 0], size: -4, mass: -2, resistance: 26}
cover:
  - {name: unclaimed trunks, at: [-10, 14], level: full, material: wood}
  - {name: a rack of umbrellas, at: [5, -14], material: wood}
objectives:
  villains: {steal: the tuning fork, exit: [150, 10]}

# The Tallymen have the night staff in the back room. There are two ways in: the door, or the window.
name: Bonded Warehouse
heroes: [latchkey, fresnel]
villains:
  - {sheet: short-measure, pl: 11, at: [25, 5]}
  - {sheet: masthead, at: [40, 22]}
  - {sheet: bosun-grapnel, at: [12, 0]}
  - {sheet: doc-bilge, at: [30, -12]}
  - {sheet: lumper, count: 3, leader: Bosun Grapnel}
  - {sheet: yard-dog, count: 2}
hero_points: 50
villain_points: 100
setting: industrial buildings
distance: 40
width: 100
depth: 60
ceiling: 25
walls:
  - {name: the south wall, start: [0, -30], end: [0, -6]}
  - {name: the loading door, start: [0, -6], end: [0, 6], door: shut, material: wood, thickness: 2}
  - {name: the north wall, start: [0, 6], end: [0, 18]}
  - {name: the office window, start: [0, 18], end: [0, 30], material: glass, thickness: 1, opacity: transparent}
cover:
  - {name: tea chests, at: [15, 12], level: full, material: wood}
  - {name: rum casks, at: [18, -14], material: wood}
bystanders: {name: Night clerk, at: [40, -22], count: 3, threatened: true}

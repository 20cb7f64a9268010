# A raid on Lodestar Mutual. The building has its own staff and guns.
name: Head Office
heroes: [haar, notary, bulwark, pilot-light]
villains:
  - underwriter
  - loss-adjuster
  - actuary
  - {sheet: site-guard, count: 2}
hero_points: 80
villain_points: 100
setting: commercial buildings
distance: 50
installation: {name: Head Office, at: [0, 0]}

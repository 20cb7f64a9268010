# A raid on Lodestar Mutual. The building has its own staff and guns.
name: Head Office
heroes: [notary, bulwark, pilot-light]
villains:
  - underwriter
  - {sheet: actuary, leader: The Underwriter}
  - {sheet: site-guard, count: 2, leader: Actuary}
hero_points: 100
villain_points: 100
setting: commercial buildings
distance: 50
installation: {name: Head Office, at: [0, 0]}

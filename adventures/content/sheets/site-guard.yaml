name: Site Guard
about: Two days of training and a lanyard. Fires a stun gun, and then looks for a supervisor.
pl: 6
rank: minion
tags: [lodestar, human]
personality: {like: coward, obedience: 1, nerve: 0.35}
tactics: sloppy
stats: {accuracy: 8, force: 7, tenacity: 3}
skills: {perception: 5}
powers:
  Stun Gun: Attack (Contact/Energy; Dazing Tree; Electricity, Technology; Ranged, Cumulative; Short)
natural: [powers]

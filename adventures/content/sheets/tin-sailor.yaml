name: Tin Sailor
about: Escaped from a penny slot machine on the burnt pier, with all his brothers. Laughs until you cannot think.
pl: 6
rank: minion
tags: [pier show, construct]
personality: {like: mindless, likes: {close attacks: 0.3}}
tactics: sloppy
stats: {accuracy: 8, resistance: 5, tenacity: 5}
features: [Shrinking 4]
powers:
  Laugh: Attack (Afflict/Mental; Dazing Tree; Fear; Ranged, Forked; Sense-dependent [Hearing])

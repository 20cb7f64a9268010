name: Bailiff
about: Has a warrant for everything that you are wearing. Comes in behind a shield, and fills the room with setting foam.
pl: 8
rank: mundane
tags: [lodestar, human, technology]
personality: {like: zealot, safety: 0.7, nerve: 0.8}
tactics: average
stats: {defense: 7, force: 9, resistance: 9, tenacity: 7}
skills: {intimidation: 7, prowess: 5}
powers:
  Foam Hose: Attack (Flash/Material; Restraining Tree; Technology; Line Area, Cumulative; Fades [Force])
upgrades:
  Riot Shield:
    limits: Removable (Attack, Disarm, Take Away)
    traits: Defense +2

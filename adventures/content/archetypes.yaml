archetypes:
  blaster:
    about: Hits hard from a long way off.
    themes: {Fire: [Cinder, Kiln], Electricity: [Arc, Static]}
    nouns: [Lancer, Comet]
    raises: [force, accuracy]
    lowers: [resistance, tenacity]
    measures: {range: 3, scope: 1}
    skills: [perception, prowess, intimidation]
    attacks:
      "{theme} Bolt": Attack (Contact/Energy; Injury Tree; {descriptor}; Ranged, Brutal)
    traits: [Flight, Power Attack]

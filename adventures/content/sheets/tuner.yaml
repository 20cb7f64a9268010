name: The Tuner
about: Madame Carillon's apprentice, who thinks that people are only badly made instruments. Brings allies up to pitch, and puts enemies out of it.
pl: 8
rank: elite
tags: [belfry, human, technology]
personality: {like: tactician, obedience: 1, nerve: 0.55}
tactics: average
stats: {accuracy: 9, defense: 9, resistance: 7}
measures: {range: 1}
skills: {expertise: 12, perception: 10}
advantages: [Teamwork]
powers:
  Concert Pitch: Bestow (Force +2; Sonic; Ranged, Reduced Action)
  Wolf Note: Attack (Afflict/Sensory; Vulnerability Tree; Sonic; Ranged, Cumulative; Sense-dependent [Hearing])
utilities: [Accurate (Hearing), Circuitous (Hearing)]

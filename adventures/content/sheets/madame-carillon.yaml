name: Madame Carillon
about: The last of a family of bell-founders, in a coat of tuned bronze. She can find the note that breaks anything.
pl: 10
tags: [belfry, human, technology]
personality: {like: zealot, safety: 0.8}
tactics: sharp
stats: {accuracy: 10, defense: 9, force: 11, resistance: 11, tenacity: 10}
measures: {range: 1}
skills: {expertise: 15, perception: 10, intimidation: 7, prowess: 3}
advantages: [Improved Critical]
arrays:
  Changes:
    Death Knell: Attack (Contact/Energy; Dazing Tree; Sonic; Increased Range, Cumulative)
    Full Peal: Attack (Flash/Energy; Impairment Tree; Sonic; Cone Area)
    Cracked Note: Attack (Afflict/Transformative; Weakening Tree; Sonic; Increased Range, Battering)
utilities:
  - Standard Immunity (Total Resistance; Sonic)

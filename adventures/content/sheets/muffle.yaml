name: Muffle
about: Tied the leather on the bells for every funeral in the city, until the quiet got into him. Blinks up close unseen, and smothers powers.
pl: 11
tags: [belfry, human, magic]
personality: {like: tactician, targets: strongest, breaks: flee}
tactics: sharp
stats: {accuracy: 13, defense: 12, resistance: 10}
skills: {stealth: 15, prowess: 10, perception: 7}
advantages: [Hide in Plain Sight, Improved Critical]
powers:
  Dead Air: Concealment (Distracting; Enduring; Augmented; Additional Sense [Hearing])
arrays:
  Leathers:
    Half Muffled: Attack (Contact/Mystical; Suppression Tree; Magic; Additional [Dazing Tree], Cumulative, Subtle)
    Minute of Silence: Attack (Impose/Mystical; Weakening Tree; Magic; Burst Area, Selective)
utilities:
  - Teleport
  - Standard Immunity (Total Resistance; Sonic)

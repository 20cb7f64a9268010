name: Bulwark
about: A night-shift ironworker who was poured into the bridge by mistake and walked out. Slow, enormous, and always in the way.
pl: 10
tags: [hero, human, mutant]
stats: {accuracy: 9, defense: 8, force: 12, resistance: 13, tenacity: 11}
measures: {strength: 8}
skills: {prowess: 12, intimidation: 10, expertise: 7, persuasion: 5}
advantages: [Power Attack, Stalwart Defense]
arrays:
  Heavy Lifting:
    Haymaker: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Brutal, Cumulative)
    Stomp: Attack (Flash/Physical; Dazing Tree; Earth; Burst Area, Selective)
    Thrown Rivets: Attack (Contact/Physical; Dazing Tree; Ballistic; Increased Range, Battering, Accurate 2)
utilities:
  - Standard Immunity (Minor Resistance; Weapons)
supernatural: [strength, resistance]
complications:
  - name: Old weld
    text: The seam across your shoulder, where the pour cooled wrong, picks this moment to open with a sound like a dropped pan.
    condition: Injured
    recoverable: true
  - name: The bridge is insured
    kind: enemy
    person: Loss Adjuster
    text: Lodestar holds that you are forty tons of their bridge, and has sent somebody to see about it.
  - name: Tea is at six
    kind: relationship
    person: Maureen Okafor
    cap: 40
    text: Your wife has come down with your sandwiches, and does not see why a crisis should stop her.

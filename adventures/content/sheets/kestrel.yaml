name: Kestrel
about: A bike courier who fell through a storm front and never quite landed. Flies, shoots, and hates to be pinned down.
pl: 10
tags: [hero, human, weather]
stats: {accuracy: 11, defense: 12, force: 11, resistance: 9, tenacity: 10}
measures: {range: 1, speed: 1, scope: 1}
skills: {perception: 12, prowess: 7, stealth: 7, investigation: 5, persuasion: 5}
advantages: [Improved Initiative, Accurate Attack]
powers:
  Eye of the Storm: Perceive (Fast)
arrays:
  Stormwork:
    Wind Shear: Attack (Contact/Physical; Dazing Tree; Air; Increased Range, Multiattack, Cumulative)
    Downburst: Attack (Flash/Positional; Vulnerability Tree; Air; Increased Range, Cylinder Area, Selective)
    Arc Strike: Attack (Contact/Energy; Injury Tree; Electricity; Increased Range, Brutal 2)
utilities:
  - Flight
  - Standard Immunity (Major Resistance; Electricity)
complications:
  - name: Open sky
    text: The ceiling is suddenly very low. You have not been good with closed spaces since the storm, and your breath comes short.
    condition: Impaired
    recoverable: true
  - name: Air rights
    kind: enemy
    person: Act of God
    text: It was his storm that you fell through, and he wants back what you took out of it.
  - name: One more drop
    kind: responsibility
    person: Bash Rahman
    cap: 40
    text: You are still on the rota, and your dispatcher has come in person to ask where the parcel is.

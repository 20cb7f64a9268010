name: Penny Ferry
about: She missed the last boat one night, ran for it, and got to the other side first. Takes two turns to everyone else's one, and runs on water.
pl: 10
tags: [hero, human, mutant]
stats: {accuracy: 12, defense: 13, force: 10, resistance: 9, tenacity: 10}
measures: {speed: 5, quickness: 6}
skills: {prowess: 15, perception: 7, persuasion: 7, deception: 5}
advantages: [Move-by Action, Improved Initiative 2, Evasion 2, Takedown 2, Uncanny Dodge, Defensive Roll]
arrays:
  Timetable:
    Return Fare: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Multiattack, Cumulative)
    Wake: Attack (Flash/Positional; Vulnerability Tree; Air; Trail Area)
utilities:
  - Stable
  - Climbing
  - Sure 2
  - Safe
  - Instant Escape
  - Danger Sense
  - Standard Immunity (Major Defense; Ballistic)
  - Standard Immunity (Minor Recovery; Physical)
  - Condition Immunity (Hindered)
  - Temporal Action
  - Temporal Bonus
  - Temporal Reroll
  - Critical Immunity
  - Augmented Recovery
companions:
  - {name: Penny Ferry, pl: 9}
  - {name: Penny Again, pl: 9, modifiers: "Shared Conditions, Shared Body"}
stunts:
  - "Waterspout: Attack (Flash/Physical; Dazing Tree; Water; Cylinder Area, Selective)"
  - Permeate
complications:
  - {name: Running on empty, text: You last ate eleven minutes ago., condition: Fatigued, recoverable: true}
  - name: Second place
    kind: enemy
    person: Jenny Handbrake
    text: She was the fastest thing in Saltmarket until you missed that boat, and she would like another go.
  - name: Late for everything
    kind: relationship
    person: Ines Calloway
    cap: 40
    text: You were to meet her at seven. You are the fastest woman alive, and it is ten past nine.

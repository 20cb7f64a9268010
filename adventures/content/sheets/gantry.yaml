name: Gantry
about: A crane driver who noticed one day that the crane had been switched off for an hour. Picks people up from across the yard, and puts them down hard.
pl: 10
tags: [hero, human, psychic]
stats: {accuracy: 10, defense: 10, force: 12, resistance: 11, tenacity: 10}
measures: {range: 2, strength: 10}
skills: {prowess: 15, perception: 10, expertise: 5}
advantages: [Improved Grab 2, Improved Hold, Improved Manhandle, Power Attack]
powers:
  Hoist: Exert (Others; Psionic; Ranged, Additional)
arrays:
  Heavy Plant:
    Dropped Load: Attack (Flash/Physical; Dazing Tree; Psionic; Ranged, Indirect, Brutal, Cumulative)
    Swing the Jib: Attack (Contact/Physical; Dazing Tree; Psionic; Ranged, Sweeping, Forked)
utilities:
  - Flight
  - Maneuver Immunity
  - Standard Immunity (Minor Resistance; Physical)
  - Standard Immunity (Major Defense; Ballistic)
  - Senses (Ranged [Touch], Accurate [Touch])
  - Augmented Stunt
  - Instant Escape
  - Condition Immunity (Prone)
  - Spread Luck
  - Critical Immunity
stunts:
  - "Container Wall: Create (Ranged, Augmented)"
  - "Clear the Deck: Exert (Trip, Launch; Burst Area, Selective)"
complications:
  - {name: Over the safe load, text: Something behind your eyes gives like a cable strand., condition: Weakened, recoverable: true}
  - name: Shop steward
    kind: responsibility
    person: Dessa Quill
    cap: 40
    text: Your apprentice has followed you from the yard with a grievance, and it cannot wait.
  - name: Hands off the levers
    kind: secret
    cap: 20
    text: The safety inspector has the logs, and would like to know how the crane was running with the power off.

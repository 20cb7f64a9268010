name: Lifeboat
about: A volunteer coxswain who has never lost anyone and does not mean to start. Shields the crew, patches them up, and swings an oar when there is time.
pl: 10
tags: [hero, human, medic]
stats: {accuracy: 10, defense: 10, force: 10, resistance: 11, tenacity: 11}
measures: {range: 1, strength: 3}
skills: {treatment: 15, persuasion: 10, prowess: 7, insight: 5}
advantages: [Improved Interpose, Leadership, Great Endurance, Fearless, Teamwork]
powers:
  Kiss of Life: Healing (Simple 2 [Tools], Ranged, Reduced Action; Selfless)
arrays:
  Seamanship:
    Oar: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Brutal, Cumulative, Sweeping)
    All Aboard: Defend (Burst Area, Selective, Withstand)
utilities:
  - Life Support
  - Defiance
  - Stable 2
  - Adapted (Water, Wind)
  - Dragging
  - Standard Immunity (Major Resistance; Elements)
  - Standard Immunity (Major Recovery; Physical)
  - Augmented Recovery
  - Share Luck
natural: [powers]
stunts:
  - "Throw Line: Attack (Contact/Material; Restraining Tree; Ranged, Cumulative)"
  - Resistance +1
complications:
  - {name: The pager, text: It goes off in your pocket. Somebody else is drowning and you are here., condition: Distracted, recoverable: true}
  - {name: Bad back, text: Thirty years of hauling people over a gunwale send in their bill., condition: Hindered}
  - name: Never lost one
    kind: motivation
    cap: 20
    text: Somebody is in difficulties, two streets off. It will only take a minute, and you cannot not.
  - name: The sea's share
    kind: enemy
    person: Widow Neap
    text: Everyone whom you ever pulled out was owed to somebody, and she has been keeping count.

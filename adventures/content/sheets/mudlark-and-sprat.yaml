name: Mudlark and Sprat
about: A foreshore scavenger with a river god's eel spear, and the niece he is supposed to be minding. She blinds them with a catapult, and he finishes the job.
pl: 10
tags: [hero, human, magic]
stats: {accuracy: 12, defense: 12, force: 11, resistance: 10, tenacity: 10}
measures: {range: 1}
skills: {investigation: 12, prowess: 10, stealth: 10, perception: 7}
advantages: [Teamwork, Improved Interpose, Prone Fighting, Favored Environment (Docks)]
powers:
  Eel Spear: Attack (Contact/Physical; Injury Tree; Piercing, Magic; Brutal, Cumulative, Affects Insubstantial 2; Only [Mudlark])
  Catapult: Attack (Contact/Sensory; Obscuring Tree; Ranged, Battering, Ricochet; Only [Sprat])
utilities:
  - Climbing 2
  - Leaping
  - Adapted (Water, Mud)
  - Accurate Ranged Detect (Magic)
  - Standard Immunity (Total Resistance; Toxins)
  - Standard Immunity (Major Resistance; Mystical)
  - Instant Escape
  - Defiance
  - Spread Luck
  - Danger Sense
companions:
  - {name: Mudlark, pl: 9}
  - {name: Sprat, pl: 8, rank: elite}
stunts:
  - "Old Net: Attack (Contact/Material; Restraining Tree; Ranged, Cumulative)"
  - Accuracy +1
complications:
  - {name: A school night, text: Sprat has been up since six and is asleep on her feet., condition: Fatigued, only: Sprat}
  - {name: The river wants it back, text: The spear twists towards the water., condition: Impaired, recoverable: true, only: Mudlark}
  - name: Swimming lessons
    kind: relationship
    person: Carol Dunnage
    cap: 40
    text: Sprat's mother believes that you are both at the baths. She has just been to the baths.
  - name: Digging rights
    kind: enemy
    person: Lugworm
    text: You took something out of its mud, and the ground has begun to hump.

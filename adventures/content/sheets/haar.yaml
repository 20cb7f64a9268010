name: Haar
about: A ferry stewardess who went out on deck in a sea fog and came back in as part of it. Chills the ground that her foes stand on, and is seldom where they aim.
pl: 10
tags: [hero, spirit, weather]
stats: {accuracy: 11, defense: 11, force: 11, resistance: 9, tenacity: 10}
measures: {range: 1}
skills: {stealth: 15, perception: 10, insight: 5}
advantages: [Hide in Plain Sight, Evasion]
powers:
  Thin Air: Concealment (Cloaking; Enduring; Augmented)
arrays:
  Sea Fret:
    Cold Breath: Attack (Infuse/Physiological; Fatigue Tree; Cold; Ranged, Cumulative, Brutal, Subtle)
    Fog Bank: Environment (Advanced Restrict Sense [Visual; Within Area]; Fog; Ranged, Selective, Additional [Advanced Hamper [Physiological; Restrained/Bound]])
utilities:
  - Shifting State (Gaseous)
  - Flight
  - Life Support
  - Clear (Vision; Medium)
  - Standard Immunity (Total Resistance; Cold)
  - Instant Escape
stunts:
  - "Freezing Fog: Attack (Infuse/Energy; Hampering Tree; Cold; Ranged, Cloud Area)"
  - Permeate
complications:
  - {name: Burning off, text: The sun gets through and you can see the pavement through your hands., loses: Thin Air}
  - {name: Drifting, text: For a moment you forget that you were ever a person., condition: Dazed, recoverable: true}
  - name: A change in the wind
    kind: enemy
    person: Weathercock
    text: He regards fog as a failure of management, and has come to move you along.
  - name: Lost at sea
    kind: relationship
    person: Morag Lennie
    cap: 40
    text: Your mother has never believed the inquest, and goes out calling for you whenever it is misty.

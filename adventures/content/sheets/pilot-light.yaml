name: Pilot Light
about: A gas fitter in a flying suit that she built out of condemned boilers. Gets up pressure as she fights, then lets it all out at once.
pl: 10
tags: [hero, human, technology]
stats: {accuracy: 11, defense: 10, force: 12, resistance: 11, tenacity: 10}
measures: {range: 1, speed: 1, strength: 4}
skills: {expertise: 15, investigation: 7, perception: 7, prowess: 5}
advantages: [Power Attack, Improved Smash]
powers:
  Head of Steam: Enhance (Attack; Brutal 2; Buildup 12 [Start -4, Drain -4, Gain by Attacking])
upgrades:
  Boiler Suit:
    limits: Removable (Attack, Take Away)
    traits: Resistance +1
    arrays:
      Valves:
        Blowtorch: Attack (Contact/Energy; Injury Tree; Fire, Technology; Ranged, Cumulative, Dangerous)
        Blow Off: Attack (Flash/Energy; Dazing Tree; Water, Technology; Cone Area)
    utilities:
      - Flight
      - Life Support
      - Standard Immunity (Total Resistance; Fire)
      - Standard Immunity (Minor Resistance; Physical)
      - Critical Immunity
      - Accurate Ranged Detect (Heat; Visual)
utilities: [Augmented Stunt, Augmented Recovery, Defiance]
stunts:
  - "Solder Gun: Attack (Contact/Material; Restraining Tree; Technology; Ranged, Cumulative)"
  - Force +1
complications:
  - {name: Airlock, text: Something in the left leg starts knocking. You know exactly which washer it is., condition: Hindered}
  - {name: Flame out, text: The burner coughs and the gauge drops to nothing., loses: Head of Steam}
  - name: Professional differences
    kind: enemy
    person: Tallow
    text: You have put out eleven of his best fires. You can smell candle wax.
  - name: No certificate
    kind: secret
    cap: 20
    text: The gas board has traced a condemned boiler to a height of nine hundred feet, and is making enquiries.

name: Bycatch
about: A trawler hand who was three days in the net with everything else, and can be any of it. Goes in as a shark, a squid or a ray, and heals as he bites.
pl: 10
tags: [hero, mutant, sea]
stats: {accuracy: 11, defense: 10, force: 11, resistance: 11, tenacity: 11}
measures: {strength: 5, speed: 1}
skills: {prowess: 12, perception: 10, stealth: 10, intimidation: 7}
advantages: [Fast Grab, Improved Grab, Power Attack, Reckless Defense, Takedown]
arrays:
  The Catch:
    Shark: Attack (Contact/Physical; Injury Tree; Piercing, Mutant; Brutal, Consume, Cumulative), Speed +2
    Squid: Attack (Contact/Material; Restraining Tree; Mutant; Multiattack, Cumulative), Climbing 2
    Torpedo Ray: Attack (Flash/Energy; Dazing Tree; Electricity; Burst Area [Smaller], Selective), Flight
utilities:
  - Shifting State (Flexible)
  - Leaping
  - Instant Escape
  - Critical Immunity
  - Danger Sense
  - Standard Immunity (Total Resistance; Electricity)
  - Augmented Recovery
  - Adapted (Water)
  - Hardship Immunity (Need for Air, Cold)
  - Accurate (Smell)
  - Ranged (Smell)
  - Standard Immunity (Major Recovery; Physical)
stunts:
  - "Ink: Attack (Flash/Sensory; Obscuring Tree; Cone Area, Cumulative)"
  - Resistance +1
complications:
  - {name: Blood in the water, text: The shark would like a word about who is in charge., condition: Distracted, recoverable: true}
  - {name: Drying out, text: You have been ashore too long and your skin is starting to crack., condition: Fatigued}
  - name: The one that got away
    kind: enemy
    person: Bosun Grapnel
    text: There is a price per pound on you, and you know the sound of that winch.
  - name: Bad for business
    kind: reputation
    cap: 20
    text: Somebody has recognised you from the poster at the fish market, and is telling everyone.

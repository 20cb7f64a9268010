name: Latchkey
about: No powers, eleven pockets. A retired burglar who trips people, ties them up, and apologises.
pl: 10
tags: [hero, human]
stats: {accuracy: 13, defense: 12, force: 10, resistance: 9, tenacity: 10}
measures: {speed: 1}
skills: {prowess: 15, stealth: 15, expertise: 10, investigation: 10, deception: 7}
advantages: [Power Attack, Improved Critical 2, Improved Initiative]
arrays:
  Pockets:
    Twin Batons: Attack (Contact/Physical; Dazing Tree; Bludgeoning; Multiattack, Cumulative)
    Snare Line: Attack (Contact/Material; Restraining Tree; Technology; Increased Range, Cumulative, Brutal)
    Flash Pellet: Attack (Flash/Sensory; Obscuring Tree; Light; Increased Range, Cylinder Area, Cumulative)
natural: [powers]
complications:
  - name: A face from the old days
    text: One of them knows your real name, and uses it. Your hands, which never shake, are shaking.
    condition: Impaired
    recoverable: true
  - name: The last job
    kind: enemy
    person: Jenny Handbrake
    text: She kept the engine running for three hours on the night that you retired, and has not been paid.
  - name: Grandad was in insurance
    kind: relationship
    person: Posy Garnett
    cap: 40
    text: Your granddaughter thinks that you are at the allotment, and has come to find out why you are not.

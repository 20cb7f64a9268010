name: Notary
about: A clerk of the Admiralty court who found that whatever he witnesses is binding. Strikes out his enemies' powers, and signs over strength to his friends.
pl: 10
tags: [hero, human, magic]
stats: {accuracy: 12, defense: 10, force: 11, resistance: 9, tenacity: 11}
measures: {range: 1}
skills: {expertise: 12, insight: 12, persuasion: 10, investigation: 7}
advantages: [Fearless, Ultimate Effort (Mental), Anticipate]
powers:
  Objection: Nullify (Broad; Ranged, Reduced Action)
arrays:
  Instruments:
    Injunction: Attack (Impose/Mystical; Restraining Tree; Magic; Ranged, Cumulative, Brutal, Reversible)
    Null and Void: Attack (Impose/Mystical; Suppression Tree; Magic; Ranged, Cumulative, Additional [Weakening Tree], Forked)
    Power of Attorney: Bestow (Force +2; Ranged, Forked)
utilities:
  - Teleport
  - Manipulate Immunity
  - Standard Immunity (Major Resistance; Mystical)
  - True (Vision)
  - Temporal Inertia
  - Negate Luck
  - Temporal Mitigation
stunts:
  - "Class Action: Attack (Impose/Mystical; Dazing Tree; Magic; Burst Area, Selective)"
  - Tenacity +1
complications:
  - {name: Under oath, text: You once promised not to do exactly this and it was witnessed., condition: Impaired}
  - name: A void instrument
    kind: enemy
    person: Small Print
    text: You once declined to witness it. It has been amending itself against you ever since.
  - name: The articled clerk
    kind: responsibility
    person: Tobias Wren
    cap: 40
    text: Your junior has run all the way here with something that needs signing.

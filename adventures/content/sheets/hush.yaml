name: Hush
about: A former court interpreter who hears what people mean. Fights inside other people's heads, and would rather not be hit.
pl: 10
tags: [hero, human, psychic]
stats: {accuracy: 12, defense: 11, force: 11, resistance: 10, tenacity: 11}
measures: {range: 1}
skills: {insight: 15, persuasion: 10, deception: 10, investigation: 7, perception: 5}
advantages: [Defensive Attack, Improved Critical]
powers:
  Word in Your Ear: Commune (Increased Range)
  Between the Lines: Discern (Fast)
arrays:
  Quiet Voice:
    White Noise: Attack (Impose/Mental; Dazing Tree; Psionic; Increased Range, Cumulative, Brutal)
    Second Thoughts: Attack (Impose/Mental; Influence Tree; Psionic; Increased Range, Cumulative, Battering)
    Lullaby: Attack (Afflict/Mental; Dazing Tree; Psionic; Burst Area, Selective)
utilities:
  - Standard Immunity (Major Resistance; Mental)
complications:
  - name: Too many voices
    text: Somebody nearby is terrified, and you cannot find the edge between their thoughts and yours.
    condition: Distracted
    recoverable: true
  - name: The one quiet mind
    kind: enemy
    person: Muffle
    text: There is a hole in the noise, the size of a man, and it is coming this way.
  - name: What the witness meant
    kind: secret
    cap: 20
    text: You once translated what a man meant instead of what he said. Somebody has been reading the transcript.

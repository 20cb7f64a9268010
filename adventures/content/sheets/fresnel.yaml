name: Fresnel
about: The last keeper of the harbour light, who took the beam with her when they automated it. Builds walls out of it, and burns down a straight line.
pl: 10
tags: [hero, human, mutant]
stats: {accuracy: 11, defense: 10, force: 12, resistance: 9, tenacity: 9}
measures: {range: 2, scope: 3}
skills: {perception: 15, expertise: 10, insight: 5, investigation: 5}
advantages: [Precise Attack (Concealment), Accurate Attack, Ready For Anything]
powers:
  Storm Pane: Create (Transparent; Light; Ranged, Selective, Augmented)
arrays:
  The Beam:
    Focal Point: Attack (Flash/Energy; Injury Tree; Light; Ranged, Brutal, Continual, Ricochet 2, Penetrating)
    Sweep: Attack (Flash/Energy; Dazing Tree; Light; Line Area, Selective, Cumulative)
utilities:
  - Hovering (Rising)
  - Standard Immunity (Total Resistance; Light)
  - Standard Immunity (Minor Resistance; Energy)
  - Standard Immunity (Major Resistance; Sensory)
  - Clear 5 (Vision)
  - True (Vision)
  - Extended 2 (Vision)
  - Danger Sense
  - Critical Immunity
  - Augmented Stunt
  - Life Support
stunts:
  - "Full Beam: Attack (Flash/Sensory; Obscuring Tree; Light; Cone Area, Cumulative)"
  - Flight
complications:
  - {name: Guttering, text: You have not slept since Tuesday and the light knows it., condition: Weakened, recoverable: true}
  - {name: A ship in trouble, text: Out past the bar somebody is steering by you. You dare not look away., condition: Distracted}
  - name: The other light
    kind: enemy
    person: Masthead
    text: She lost her ship the one night that your lamp was out, and she has had you in her sights ever since.
  - name: The relief keeper
    kind: responsibility
    person: Wilf Tarrant
    cap: 40
    text: Wilf is eighty-four, and still thinks that it is his job to come and relieve you.

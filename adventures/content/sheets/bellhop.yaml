name: Bellhop
about: A flying brass handbell the size of a dog. It rings at people.
pl: 8
tags: [belfry, robot]
rank: mundane
personality: {like: mindless, likes: {close attacks: 0.3}}
tactics: average
stats: {defense: 10, resistance: 6}
powers:
  Shrill Peal: Attack (Flash/Sensory; Impairment Tree; Sonic; Increased Range)
utilities:
  - Flight
  - Standard Immunity (Total Resistance; Object; Physiological)

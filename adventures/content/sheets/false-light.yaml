name: False Light
about: A wrecker's lantern that carried on after they hanged the wrecker. Shows people what they hope to see, and leads them onto the rocks.
pl: 7
rank: mundane
tags: [low water, spirit]
personality: {like: coward, nerve: 0.5, breaks: flee}
tactics: average
stats: {defense: 10, resistance: 4}
measures: {range: 1}
skills: {deception: 15}
powers:
  Safe Harbour: Illusion (Selective)
  Beckon: Attack (Afflict/Mental; Influence Tree; Light; Ranged; Sense-dependent [Vision])
utilities: [Flight]

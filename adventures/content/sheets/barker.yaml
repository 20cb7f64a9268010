name: Barker
about: Has been drumming up a crowd for the pier since the night that it burnt down. Heckles heroes into mistakes, and hands the opening to the next act.
pl: 8
rank: mundane
tags: [pier show, spirit]
personality: {like: showboat, allies: 1.5, likes: {Aid: 1.3}, nerve: 0.5}
tactics: average
stats: {defense: 10, force: 7, resistance: 7}
measures: {range: 1}
skills: {deception: 15, persuasion: 12}
advantages: [Set-Up 2, Daze, Encourage, Group Manipulation]
powers:
  Roll Up: Attack (Afflict/Tactical; Vulnerability Tree; Ranged, Forked; Selfless)

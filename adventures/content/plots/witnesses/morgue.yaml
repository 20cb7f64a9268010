label: Go through the cuttings at the Evening Packet.
title: The Morgue
text: The Evening Packet keeps a century of cuttings in a cellar, filed by a man who died without explaining his system. Nobody starts on a thing like this without having first written to the papers. The cellar is locked at six.
goal: Find the story behind the story.
time: true
ways:
  investigation: Crack the filing system
  insight: Read the letters page for a grudge
  persuasion: Get the oldest sub-editor reminiscing
  perception: Look for the folder with no dust on it
win: It is four inches on page eleven, years ago, under an advertisement for trusses. There is a photograph.
lose: You find several people who have sworn revenge on the city. It seems to be quite a common hobby.

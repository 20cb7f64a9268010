title: The File
text: A folder comes through your door, with the compliments of nobody. It is about you, and it is very well researched. One page has been flagged, and is headed "[trouble]". A note says that the other copies go to every crook in town by the noon post, unless you take a holiday.
goal: Get the copies back before noon.
time: true
ways:
  investigation: Trace the typewriter
  persuasion: Talk your way into the sorting office
  prowess: Beat the van to every pillar box
  stealth: Lift the sack
win: You burn forty envelopes in a bucket. The forty-first has the sender's own notes in it.
lose: You get most of them. For the next few days, strangers look at you knowingly, and you waste time looking back.

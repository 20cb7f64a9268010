title: The Mooring Post
text: You wake chained to a post under the fish quay, with the tide at your belt. Someone has chalked a line on the post, some way above your head, and written YOU beside it.
goal: Get loose before high water.
time: true
ways:
  prowess: Work the post out of the mud
  expertise: Pick the padlock with a fish bone
  persuasion: Attract a passing angler
  perception: Feel for the rusted link
win: You squelch up the steps with time in hand, and the advantage of being thought drowned.
lose: The chalk was optimistic, and the tide stops at your chin. It is six hours before a whelk boat finds you.

plot rescued:
  about: The captive is freed.
  rows:
    - Outside, [expert] takes several deep breaths, asks what day it is, and tells you everything that the questions gave away.
    - '"I was about to escape," says [expert], and then has to sit down on the kerb. Over a cup of tea, you hear what the job was.'
    - You see [expert] to a cousin's in the country. On the platform you are handed a drawing, done from memory, with one part circled.
    - It takes [expert] a while to let go of your sleeve. "They showed me the plans," comes the whisper. "Shoddy. Listen."
    - The first thing that [expert] wants is a bath, and the second is to see them sorry. You are given something that should help.
    - You get the last knot undone. "They made me check their sums," says [expert], "and I left one in."
    - On the way home [expert] talks without stopping, from shock. Somewhere in the middle is the most useful thing that you have heard all week.
    - You lend [expert] your coat, and are repaid before the end of the street.

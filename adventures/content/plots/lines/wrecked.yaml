plot wrecked:
  about: The plan is wrecked by a beaten hero.
  rows:
    - It works. You hear [villain] say "No," quite quietly, and then a great many things fall over. When you are dug out, [he] has gone.
    - For a second nothing happens, and then it all does. [villain] stands looking at the ruin of it, and at you, and walks away without troubling to kick you.
    - You lost the fight, and anyone may say so. But [villain] leaves with nothing, in a hurry, by the back.
    - You do it with the last thing that you have, which is stubbornness. By the time the police have found the way in, [villain] has found the way out.
    - '[villain] has turned away to enjoy it, and so misses the moment. By the time that [he] has understood, there are whistles outside, and [he] does not stay.'
    - It gives. You lie and listen to a year of somebody's work undoing itself, and to [villain] leaving, and then you have a little sleep.

plot escape:
  about: The villain loses, and gets away.
  rows:
    - You have a choice between [villain] and the off switch, and it is not really a choice. When you look round, there is a door swinging.
    - '[villain] has always known where the exit was. "Another time, {hero}," says a voice, already some way off, and you are left with the machinery.'
    - The police throw a ring round the district, and catch a curate. [villain] is not in it.
    - All that they find of [villain] is a glove, with one finger raised. But the plan is scrap, and you see to that personally.
    - You follow the trail to the end of a jetty, where there is a rope, cut, and some ripples. [villain] will keep.
    - You have [villain] by the sleeve, and then you have the sleeve. There is no time to do more, with all this to switch off.
    - There is a bang, and some purple smoke. It is a very old trick, and [villain] is nevertheless gone.
    - '[villain] gives up the plan as one drops a hot plate, and runs. You let [him], having your hands full.'

plot beaten:
  about: A fight is lost, and the heroes are taken.
  rows:
    - The floor comes up. The last thing that you hear is somebody asking where they should put you.
    - You are doing quite well, you think, and then you notice that you are lying down.
    - Something lands on the back of your head, and the evening closes early.
    - There are too many of them, and then there are twice as many, and blurred.
    - You remember being carried, and somebody complaining about the weight.
    - It ends with a sack. It smells of onions.

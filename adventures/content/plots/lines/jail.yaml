plot jail:
  about: The villain goes to prison.
  rows:
    - The trial lasts nine days, and [villain] corrects the prosecution on points of detail. The judge gives [him] fourteen years, and [he] looks at you all the way down the steps.
    - '[villain] is taken to Stonegate Gaol in a van with an escort of six. You are told that [he] has asked for a calendar, and a photograph of you.'
    - You hand [villain] over, and get a receipt. It describes [him] as one criminal, used.
    - They have built a special cell for [villain], and are very proud of it. You notice that [he] looks it over like someone who does not expect to stay.
    - '[villain] pleads guilty, and asks for the city to be taken into consideration. It is not.'
    - The last that you see of [villain] is a blanket, getting into a police car. It pauses, and turns in your direction, and is pushed on.
    - The jury is out for four minutes, and that includes finding the room. [villain] thanks them, and takes their names.
    - Stonegate's gate closes on [villain] with a sound that you have always liked. You stay a moment to hear the second lock.

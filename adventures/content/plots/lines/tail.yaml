plot tail:
  about: Following the crew, and leaving the disaster.
  rows:
    - You turn your back on the noise, which is the hardest thing that you have done this year. They take the back streets, and stop at every corner to listen.
    - The sirens fade behind you. Your quarry is in no hurry, with the whole town looking the other way, but has left someone to walk fifty yards behind.
    - Somebody calls your name as you go, in a puzzled voice. You keep going, through yards and under washing, with the load always one corner ahead.
    - You tell yourself that it is arithmetic. They go down to the canal, and along it, where there is nothing to hide behind but anglers.
    - It feels like theft. You follow them across the emptied town, past shops with their doors standing open.

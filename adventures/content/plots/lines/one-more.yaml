plot one more:
  about: After one lead, with time for one of two more.
  rows:
    - That has used up the morning. Two more ideas have come to you meanwhile, and the afternoon will hold one.
    - You come away with two more addresses on the back of your hand. It is starting to rain, and only one will survive.
    - One thing leads to another, and in this case to two others, at opposite ends of the tram line.
    - There is time for one more call before everything shuts.
    - You toss a coin for what to try next, and a gull takes it. You will have to decide.
    - Two questions are left, and you have the legs for one.
    - It is a start. From here the trail forks, and both ways are going cold at the same rate.
    - You could do with being two people. Failing that, there is a choice to make.

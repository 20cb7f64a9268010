title: A Wonderful Opportunity
text: There is good news from [dear one], who has been offered a job out of the blue, at twice the money, by some people who asked a lot of friendly questions about you. The car is coming at six.
goal: Stop [dear one] getting into the car.
time: true
ways:
  persuasion: Say it without being insulting
  investigation: Prove that the firm does not exist
  insight: Hear why it is so tempting
  deception: Get in the car yourself
win: The car leaves empty. The letter of appointment, read carefully, gives away more than they meant.
lose: There is a row, and then a rescue from a moving car, and then the rest of the row. It all takes days.

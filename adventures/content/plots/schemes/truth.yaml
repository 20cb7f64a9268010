titles: [Home Truths, No Offence]
aim: hold
plan: make the whole city tell the truth for a night, and write it all down
site: the Telephone Exchange
test:
  title: The Golden Wedding
  text: |
    At a golden wedding in the Co-operative Hall, the telephone rings once, and the husband stands up and says what he really thinks. Then so does his wife. It spreads down the tables like spilt gravy.
    When you arrive, two hundred people have learned everything about each other, and somebody has got hold of the cake knife.
  goal: Calm the hall before there is a murder.
  ways:
    persuasion: Get them onto the true things that are nice
    intimidation: Forbid anyone to speak
    prowess: Collect the cutlery
    insight: Find the quarrel that the others hang on
  win: It turns out that he has also never loved anybody else, and had not liked to say. The telephone is off its hook, and something has been soldered inside.
  lose: There are eleven stitches and four divorces. You tell a policeman something about yourself that you had not known, and meanwhile the telephone disappears.
theft:
  title: The Oath Stone
  thing: the Oath Stone
  place: the Old Assize Court
  ground: {like: hall, cover: [the dock, the jury box], crowd: Usher}
  lead: What was in that telephone was a chip off something. The rest is the Oath Stone, on which witnesses at the Old Assize Court were sworn until 1840, when it was found to be making the law unworkable. It is used as a doorstop.
  without: Without the Oath Stone the effect is weak, and people are merely being rather frank.
kidnap:
  title: Number, Please
  name: Edie Mulvaney
  about: The night supervisor at the Exchange. Has heard everything, and repeated none of it.
  lead: To ring one telephone is easy. To ring all ninety thousand at once would take Edie Mulvaney, the night supervisor, who once did it by accident.
  taken: Her headset is swinging by its cord, and a caller is still asking for Netherdock 212.
  without: With no Miss Mulvaney at the board, they are getting a great many wrong numbers.
truth: The golden wedding was a test call. On New Year's Eve every telephone in the city will ring from the Telephone Exchange, and whoever answers will tell all to a room full of shorthand machines.
flaw: The line works both ways. Cross two plugs on the main board, and the machine will start confessing to itself.
eve: It is ten to midnight on New Year's Eve, and everybody in Saltmarket is near a telephone, expecting a relative. The blinds are down at the Telephone Exchange. A lorry has just delivered four tons of blank paper.
climax:
  title: Long Distance
  text: The switchboard goes away into the distance like a cliff, with every plug in. Five hundred shorthand machines wait with their keys raised. In the supervisor's high chair sits [villain].
  ground: {like: hall, cover: [the main switchboard, bales of paper], crowd: Operator}
  hazard: Sparking Cords
late: The first exchange is ringing already, and the machines have begun to chatter.
wreck: You are lying under the main board, in a nest of cords. Two of the plugs are just within reach.
victory: At midnight the telephones ring in the ordinary way, and ninety thousand people say how lovely it is to hear from each other. You have never been so moved by hypocrisy.
cost: Chapel Rise answered first. The transcripts were burnt, but they were all in the room with each other at the time.
defeat: |
  By morning there is a card index, and everyone is in it. Nothing is ever published. It is just that the council votes as it is asked, and people have stopped meeting each other's eyes.
  You did not answer yours. It still rings, some nights.

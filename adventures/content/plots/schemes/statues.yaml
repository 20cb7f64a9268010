titles: [Public Figures, Set in Stone]
aim: hold
plan: wake every statue in the city, and march them on the Town Hall
site: the Victory Column
test:
  title: The Alderman Steps Down
  text: Alderman Sir Josiah Crake has stood in Park Square since 1887, being sat on by pigeons. This morning he gets down. He is eleven feet of bronze, he is walking in a straight line, and the line goes through the maternity hospital.
  goal: Stop the Alderman, or turn him.
  against: The Alderman
  ways:
    prowess: Get a shoulder under his knee
    deception: Tell him there is a ribbon to cut elsewhere
    expertise: Find the flaw in the casting
    persuasion: Appeal to him as a ratepayer
  win: He ends up in the duck pond, pointing at the future. Someone has pushed a slip of paper into his ear, with one word on it.
  lose: He gets as far as the laundry before he runs down, and forty babies have to be moved to the Co-op. By the time you get back to him, his ear has been emptied.
theft:
  title: The Founder's Trumpet
  thing: the trumpet
  place: the Regimental Museum
  ground: {like: hall, cover: [a field gun, a case of medals], crowd: Pensioner}
  lead: Waking statues one at a time is slow work with a ladder. The Regimental Museum has a trumpet that was blown once, in 1745, and got a churchyard on its feet. It has had a sock in it ever since.
  without: With no trumpet, the call is being given on a kazoo, and only the cherubs have turned out.
kidnap:
  title: The Letter Cutter
  name: Emeka Scrimshaw
  about: Carves inscriptions. What he writes tends to stay true.
  lead: A statue does what it says on its plinth, and all the Alderman's said was FORWARD. New orders would have to be cut by Emeka Scrimshaw, the monumental mason, who has never made a spelling mistake.
  taken: There is a headstone on his bench that reads IN LOVING MEMORY OF HELP.
  without: Without Emeka Scrimshaw the orders have been done in chalk, and it is coming on to rain.
truth: The Alderman was a recruit. On Founder's Day all three hundred of the city's statues will be called to the Victory Column, and marched on the Town Hall.
flaw: They all take their step from the bronze drummer boy at the foot of the column, and his sticks are only screwed on.
eve: On the morning of Founder's Day, every plinth in Saltmarket is empty. The pigeons are going round and round. From the direction of the Victory Column comes a sound like a foundry marking time.
climax:
  title: The March Past
  text: 'They are drawn up by the hundred: generals, nymphs, a man who invented a kind of pump. Not one turns to look at you. On the steps of the column, taking the salute, is [villain].'
  ground: {like: street, cover: [a stone lion, an empty plinth], crowd: Bandsman}
  hazard: Marching Bronze
late: The cavalry have already moved off, and are going through the arcade without using the doors.
wreck: You are lying among a great many bronze boots. The smallest pair belongs to a boy with a drum.
victory: They stop where they are, and the council cannot afford to move them. There is a general in the bus station now, and a nymph outside the tax office. People have grown fond of them.
cost: The arcade is gone, with forty small shops. There is talk of putting up a statue there, but not for long.
defeat: |
  The Town Hall surrenders to a nymph. For a month there is a bronze alderman on every corner, and the city is governed accordingly, until the terms are met.
  They go back to their plinths in the end. You still cross the road to avoid the man with the pump.

about: Claims to have lost everything in the first attack.
arrives: One of the people caught up in that first day has come to find you. [helper] has an arm in a sling, wants to see it through, and has a spare room with a big table, where you can leave your notes.
clue: There is nothing wrong with the arm that [helper] keeps in a sling. It is where the camera goes.
unmasked: You toss an apple, and [helper] catches it with the wrong hand. There is a silence. "I'm an actor," comes the explanation. "It was this or pantomime. Nobody said that people would be hurt."
sting: You call at the spare room for your notes. The table has been cleared, and [helper] is standing behind the door, with both arms in excellent order and a sock full of sand.

about: Says that the other side has gone too far.
arrives: Someone has come over from the other side. [helper] only kept their books, never met the chief, and cannot sleep for thinking about it. The first few things that you are told all turn out to be true.
clue: '[helper] never left the other side, and is still drawing wages, with a bonus for each day of your time.'
unmasked: You lay the wage slip on the table. [helper] checks the arithmetic, out of habit. "The part about not sleeping was true," comes the answer at last. "It's got truer."
sting: At the last moment [helper] remembers a safe way in, and leads you to it. It is a small steel room. "All the other things were true," says your guide, from outside. "That's how it's done."

want: to prove a theory that was laughed out of the university
clue: '[villain] once read a paper to the Philosophical Society, and they laughed until the chairman had to be given water. The paper was right.'
hold: This time [he] will have their full attention.
money: The money is for the experiment that nobody would fund.
speech: '"There will be time for questions at the end," [he] says.'
mercy: You take the paper to someone young enough not to have heard the joke. It is published in the spring, with a prison address, and the chairman has to write the foreword.

want: to make the city own up to a lost ship
clue: "[villain] is the only survivor of the Girl Rona, which called for help for five hours on the night of the Mayor's ball. The inquiry blamed the crew."
hold: Nothing will be given back until the true report is read from the Town Hall steps.
money: It comes to exactly what the widows should have had, with interest.
speech: '"Five hours," [he] says. "We could see the fireworks."'
mercy: The coastguard's log is where such things always are, behind a radiator. The inquiry is reopened, and nine names are cleared. [villain] is allowed out to hear it, between two warders, who take their caps off.

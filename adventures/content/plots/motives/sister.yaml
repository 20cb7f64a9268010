want: to keep a sister alive
clue: "[villain] has a sister in a clinic abroad, asleep in a glass tank since the chemical works blew up. The city's fund stopped paying in March."
hold: Asking did not work, so [he] means to be in a position to tell them.
money: The tank costs more each month than [he] could honestly earn in a life.
speech: "\"I did fill in the forms,\" [he] says. \"I'd like that remembered.\""
mercy: You go and sit in the office of the city's fund, in costume, every day, until it discovers an error. The first report from the clinic is forwarded to the prison. It says that she moved a finger.

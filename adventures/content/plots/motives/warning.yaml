want: to save the city from a danger that nobody believes in
clue: '[villain] has worked out that the sea wall will fail within ten years, and has been escorted out of every office in the city for saying so.'
hold: Once in charge, [he] will have it rebuilt, and they can hate [him] on dry land.
money: Every penny is to go on concrete.
speech: '"I am the only person here who is trying to save anybody," [he] says.'
mercy: You take a hammer to the place that [he] names, with a reporter, and your arm goes in to the shoulder. Work starts in June. The plans are sent to the prison for checking.

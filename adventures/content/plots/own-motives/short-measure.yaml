want: to be, for once, enough
clue: Short Measure's gift takes a little off him too. He has lost four inches and most of his childhood, and there is a doctor abroad who says that it can be stopped.
hold: The doctor wants a city to practise on.
money: The doctor does not come cheap.
speech: '"I used to be taller than you," he says. "I think."'
mercy: The doctor is a fraud, and you prove it. But the prison's own finds that it stops if he gives full weight, and he is put in charge of the porridge. He has gained half an inch.

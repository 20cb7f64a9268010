want: to cover a loss that he has hidden for years
clue: The Underwriter made one mistake, eleven years ago, in a column of figures. Every disaster since has been arranged to hide it, and the auditors come on Friday.
hold: Whoever runs the city appoints the auditors.
money: This one would finally balance the books.
speech: '"It is nothing personal," he says. "You are a rounding error. I have a horror of them."'
mercy: You bring the ledger to the prison, and sit with him while he corrects the figure and initials it. It takes four seconds. He sleeps for two days.

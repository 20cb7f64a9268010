want: to be honoured in full
clue: Small Print began as the city's promise to house the men who built the docks. It was amended until it promised nothing, and then it got up.
hold: It intends to enforce its original terms.
money: It has calculated the penalty for late performance.
speech: '"You will find," it says, "that you agreed to this."'
mercy: You steam off ninety years of amendments, and take the first page to the council. Twelve houses are built, which is not all of them. Small Print lies flat in its cell for the first time, and is said to have stopped rustling.

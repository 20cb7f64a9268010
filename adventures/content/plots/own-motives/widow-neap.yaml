want: her husband back for the whole week
clue: The sea lets Widow Neap have her husband at weekends, and has given notice that the arrangement is to end. It will hear an offer.
hold: It has always wanted a say in the running of Saltmarket.
money: It is fond of gold, and has never been known to give change.
speech: "\"You're not married, are you?\" she says. \"No. You'd not be standing there.\""
mercy: You go down to the tideline at midnight, and argue until your boots are full. The sea will not do weekdays. But it will keep the weekends, and there is a cell at Stonegate that floods.

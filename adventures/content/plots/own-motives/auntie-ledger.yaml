want: to close the one account that was never paid
clue: Forty years ago Auntie Ledger lent the city its wages, in a bad winter, on a handshake. It is the only debt that anyone has ever denied to her face.
hold: She has decided to foreclose.
money: She has decided to collect.
speech: "\"It isn't the money, dear,\" she says. \"It's that they said I must have dreamt it.\""
mercy: You find the old Treasurer's diary, and have the page read out in council. There is no money to pay her with. But she takes a red pencil, and rules off the account, and looks ten years younger.

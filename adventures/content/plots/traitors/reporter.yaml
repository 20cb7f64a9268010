about: A reporter on the Evening Packet.
arrives: You have acquired a reporter. [helper], of the Evening Packet, has a car, a flask and a way of turning up useful addresses, and wants nothing in return but to be told everything first.
clue: The Evening Packet has never heard of [helper], whose reports go somewhere else entirely.
unmasked: You mention that you rang the Packet. [helper] screws the top back on the flask, slowly. "I did use to be a reporter," comes the answer. "This pays. I hadn't expected to like you."
sting: On the way there, [helper] pulls over to go through the plan once more, and pours you a cup from the flask. It tastes of pennies. "Off the record," says a voice a long way off, "I hoped you'd guess."

label: Ask who has ordered sandwiches for forty.
title: Light Refreshments
text: Nobody ever thinks to swear the caterer to secrecy. Fairweather's have a large order for an evening function, to be left outside and no looking. Mrs Fairweather is doing two funerals and a christening, and has no time to talk to anyone who is not buttering.
goal: Get the particulars of the order.
ways:
  prowess: Butter, at speed
  persuasion: Be a good listener
  investigation: Go through the order spike
  deception: Say that you are ringing about the numbers
win: She has the address, the hour, and a sketch of the tradesmen's entrance. From the remarks about what not to stand near, you can work out the rest.
lose: The orders have got mixed up. It is either a crime or the christening.

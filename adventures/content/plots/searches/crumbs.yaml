text: Luckily [expert] kept a cool head, and had a pocketful of peppermints. There is one on the kerb, and another at the corner. The pigeons have noticed too.
goal: Follow the peppermints.
against: The flock
ways:
  perception: Spot the next one
  prowess: Outrun the birds
  investigation: Plot the line, and skip ahead
  intimidation: Have a word with the pigeons

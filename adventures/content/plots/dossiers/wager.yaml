title: The Book
text: 'They are taking bets on you in the back room of the Mermaid. It is all chalked up: how you will be beaten, and when. "[trouble]" is at two to one on, and as you stand there reading it, someone with money on it decides to help matters along.'
goal: Upset the odds, and find who set them.
against: The back room
ways:
  intimidation: Ask for your winnings in advance
  prowess: Stay on your feet
  deception: Put a large bet on yourself
  investigation: Get a look at the book
win: The bookmaker is a professional, and has a page on the other side as well.
lose: The favourite comes in. You are helped into a cab, and lose a day.

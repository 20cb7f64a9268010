text: That was hours ago. Eleven people saw it happen, and they have had time to confer, so that the getaway was now made in a van, a boat and a sort of chariot.
goal: Find out where [expert] was taken.
ways:
  insight: Find the one who really saw
  investigation: Go by the tyre marks
  persuasion: Take them through it one at a time
  perception: Look where nobody has trodden

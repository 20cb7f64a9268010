label: Look it up at the Patent Office.
title: Prior Art
text: Every terrible idea has been had before, by a Victorian, who registered it. The Patent Office has nine miles of shelves. A person in a long coat is going along them a little ahead of you, taking out pages and eating them.
goal: Reach the drawings first.
against: The person in the coat
ways:
  investigation: Go by the index
  prowess: Take the rolling ladder at speed
  expertise: Guess what it would have been called
  deception: Loudly ask for the wrong shelf
win: The application was refused. The examiner has given his reason in red ink, with some relish.
lose: You get the corner of one page, damp, and have to guess at the rest.

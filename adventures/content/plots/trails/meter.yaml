label: See who is using too much electricity.
title: Peak Demand
text: The lights have been dipping at the same time every night. At the power station they have a wall of dials, and a theory about badgers. To trace the drain, someone would have to go along the cable tunnel while it is live.
goal: Follow the stolen current.
peril: Stray Current
ways:
  expertise: Test each junction
  perception: Follow the hum
  prowess: Crawl the whole length
  investigation: Plot the dips on a street map
win: A cable as thick as your leg has been spliced in, and labelled by a tidy mind. You follow it far enough to understand.
lose: You come up through a manhole with your hair on end and no more than a general direction.

title: One of Those Days
text: 'You have a name for it, privately: "[trouble]". It has been coming on all morning, and you had meant to stay in. So of course this is when you see their courier, across the road, with a satchel, getting on a bus.'
goal: Get the satchel, in spite of everything.
against: The courier
ways:
  prowess: Run for the bus
  stealth: Get the seat behind
  deception: Be the ticket inspector
  perception: See where it is left
win: You sit on a wall afterwards until you feel better. The satchel is worth it.
lose: The bus pulls away. You go home and lie down, and the day is gone.

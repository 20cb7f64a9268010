label: Find out what has suddenly been insured.
title: A Sure Thing
text: Somebody always tries to make a little on the side. In the coffee room at the Exchange, the brokers are laughing about a client who wants cover against something absurdly particular, for one day only. They stop when they see you.
goal: Get sight of the policy.
ways:
  deception: Offer to take a share of the risk
  intimidation: Explain what an accessory is
  insight: Find the broker who is not laughing
  expertise: Work backwards from the premium
win: It gives the place, the date and the nature of the loss. The surveyor's report is attached, and is scathing about the back door.
lose: You are shown several policies. People insure against the oddest things.

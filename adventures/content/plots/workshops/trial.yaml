label: Spy on a night trial out on the mudflats.
title: Proving Ground
text: There have been lights on the mudflats, and the cocklers are finding odd things done to the cockles. You lie behind a rotten hull at two in the morning. A hundred yards off, [crew] are setting something on a trestle, and a sentry is working along the tideline.
goal: Get close enough to see what they are careful of.
against: The sentry
ways:
  stealth: Crawl up the creek
  perception: Stay put, and look hard
  deception: Be a cockler
  insight: Watch what makes them flinch
win: There is one part that they all walk round, and that nobody is allowed to lean on.
lose: A lamp swings your way, and you spend the important part with your face in the mud.

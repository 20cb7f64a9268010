label: Look inside a crate that is held at Customs.
title: Nothing to Declare
text: A crate of spares has been stuck in the Customs shed for a week, because somebody put "vengeance" under Purpose of Import. It cannot be opened without a form, and the form cannot be issued until it has been opened.
goal: See the spares.
against: The Customs officer
ways:
  stealth: Come back in the tea break
  deception: Be from Head Office
  expertise: Find the loophole in the regulations
  prowess: Lean on the crate until it has an accident
win: It holds two dozen of the same part. Nobody orders that many unless it keeps letting them down.
lose: You are allowed to see the packing list, which has been translated by an optimist.

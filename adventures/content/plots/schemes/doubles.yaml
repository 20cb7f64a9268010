titles: [A Good Likeness, Present and Correct]
aim: hold
plan: replace the city council with waxworks, and have them vote the city away
site: the Council Chamber
test:
  title: Two Magistrates
  text: |
    Mr Justice Pomfret is halfway through letting off a notorious burglar when his left ear slides down to his collar. He replaces it, thanks the jury, and leaves through the window.
    From the robing-room cupboard comes a muffled voice, also Mr Justice Pomfret's. The first one is making very good time down Assize Street.
  goal: Catch the other magistrate.
  against: The other magistrate
  ways:
    prowess: Run him down
    perception: Follow the drips
    deception: Shout that the court is in session
    investigation: Work out where a thing like that would go to cool off
  win: You corner him by a chestnut stall, where he says "Order" twice and melts. He is wax all through, on a very clever wire frame.
  lose: You find a wig in a warm puddle. The street sweeper has had the rest, and was paid to.
theft:
  title: The Common Seal
  thing: the Common Seal
  place: the Muniment Room
  ground: {like: vault, cover: [a deed chest, a rolling stack], crowd: Clerk}
  lead: A false magistrate can only make false rulings. Anything stamped with the city's Common Seal, however, is law, whoever does the stamping. It lives in the Muniment Room, in a biscuit tin.
  without: With no Common Seal, someone is carving one from a potato.
kidnap:
  title: The Ear Specialist
  name: Odette Marchbanks
  about: Makes faces for the waxworks, and never forgets one.
  lead: It was the ear that let the magistrate down. Nobody can do ears but Odette Marchbanks, who made every face in the Esplanade waxworks and is eighty-three.
  taken: She is sitting in her usual chair, and you have been talking to her for five minutes when you notice the wick.
  without: Without Madame Marchbanks the faces are a rush job, and the Mayor has two left eyebrows.
truth: The magistrate was a prototype. The councillors are being swapped for wax, one by one, and at the annual meeting they will vote the whole city into private hands.
flaw: The doubles go soft at eighty degrees. The Town Hall's heating has two settings, off and tropical, and the lever is behind the Mayor's chair.
eve: It is the night of the annual meeting, and for the first time in history every councillor is punctual. They file into the Council Chamber without a word of abuse. The reporters are frightened.
climax:
  title: Any Other Business
  text: Forty heads turn towards you at the same speed. The motion has been proposed and seconded. In the Town Clerk's seat, with the minutes already written, is [villain].
  ground: {like: hall, cover: [the Mayor's chair, the press bench], crowd: Reporter}
  hazard: Boiling Wax
late: They have reached item nine. The parks and the waterworks have gone already.
wreck: "You have been thrown behind the Mayor's chair, and ruled out of order. There is a lever here, with a label: DO NOT TOUCH, BY ORDER."
victory: The real councillors are found in the basement, where they have formed two parties. It is generally felt that the wax ones were better listeners.
cost: What was voted before you got there stands, and the lawyers say it will take ten years to buy back the parks.
defeat: |
  The motion is carried unanimously. The real councillors are returned next day, with a receipt.
  There is a turnstile at the end of your street now. You step over it every morning, and it is not much of a revolution.

label: Call on a landlady with an odd lodger.
title: Second Floor Back
text: Mrs Pobjoy's lodger paid in advance, had visitors who marked the stair carpet, and left on the morning that it all began. She has not let the room. She has a niece coming at four to do it out with bleach.
goal: Learn who the lodger was.
time: true
ways:
  investigation: Go over the room
  perception: Hold the blotter up to the mirror
  persuasion: Admire her ornaments
  insight: Ask what she heard through the wall
win: Behind the washstand is a letter, begun eleven times and never sent. It is signed.
lose: The niece is early. You are left with a few scraps, which may belong to the lodger before.

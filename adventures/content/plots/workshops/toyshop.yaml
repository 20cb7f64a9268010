label: Ask the model maker who built it in miniature.
title: One to Forty-Eight
text: Mr Ibbotson was asked for a working model, and thought it was for a school. He is mortified. He has smashed his own copy with a mallet, and is sitting among the bits, too upset to be of use.
goal: Get the model back together.
ways:
  expertise: Take up the tweezers
  persuasion: Tell him that it was lovely work
  treatment: Get some sweet tea into him
  perception: Find the parts in the carpet
win: It whirrs, and he brightens in spite of himself. "Of course, it's a silly design," he says. "Watch this."
lose: It goes back together with several pieces over. He makes some suggestions, between sobs.

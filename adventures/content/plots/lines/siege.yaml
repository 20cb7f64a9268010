plot siege:
  about: The kidnappers attack.
  rows:
    - They try the handle first. Then [crew] try everything else, all at once.
    - It goes very quiet. You put [expert] behind the most solid thing there is, and turn round, and here come [crew].
    - A voice outside says that they only want [expert], and that nobody need get hurt. You give the usual answer, and [crew] give theirs.
    - You count [crew] on three sides, and stop counting. All you have to do is still be here when help comes.
    - Something heavy hits the outside, and dust comes down. At the third blow you can see [crew] through the gap.
    - The lights go first. By the glow of somebody's cigarette, you watch [crew] cross the open ground in no hurry at all.
    - "\"Perhaps they've gone,\" says [expert]. At that, [crew] arrive."
    - There is a scratching overhead, and another underfoot. Then there are [crew].

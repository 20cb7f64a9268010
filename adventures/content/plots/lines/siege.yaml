plot siege:
  about: The kidnappers attack.
  rows:
    - They try the handle first. Then [crew] try everything else, all at once.
    - It goes very quiet. You put [expert] behind the most solid thing there is, and turn round, and here come [crew].
    - A voice outside says that they only want [expert], and that nobody need get hurt. You give the usual answer, and [crew] give theirs.
    - You count [crew] on three sides, and stop counting. All you have to do is still be here when help comes.
    - Something heavy hits the outside, and dust comes down. At the third blow you can see [crew] through the gap.

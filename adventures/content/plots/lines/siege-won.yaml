plot siege won:
  about: The siege is lifted.
  rows:
    - Whistles, at last, and boots. The attack melts away, and [expert] comes out from under the furniture with something to tell you about that job offer.
    - Then there is nobody left to hit, and a policeman is asking if this is the right address. On the way to somewhere safer, [expert] tells you what they wanted built.
    - It is over. You find that [expert] has been standing behind you throughout, with a bottle, and has been thinking about their design.
    - They have run out of time, and they know it. When the street is empty, [expert] makes everyone tea, and draws you something on the tray.
    - The police arrive in force, and arrest the furniture. In the back of the van, [expert] tells you why the job could never have been done safely.
    - Dawn comes, or a searchlight, and they have had enough. "I did look at their drawings," [expert] admits. "Shall I tell you something funny?"
    - They fall back, taking their wounded and one of the doors. It seems that [expert] has been wanting to tell someone about this for a week.

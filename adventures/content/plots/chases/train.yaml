title: The Goods Line
text: A signalman saw someone bundled into a van of the slow goods, which is just pulling out. Past the gasworks it stops being slow.
goal: Get aboard, and find the right van.
time: true
ways:
  prowess: Jump from the footbridge
  expertise: Set the signals against it
  perception: Listen for kicking
  flight: Overhaul it on the straight
win: It is the ninth van, behind some day-old chicks. You step off with [expert] at the next curve.
lose: The van has been slipped at a siding, and is empty. The label on the door has not been changed, and says [hideout].

title: A Specialist
text: 'The card says DR MERRIWEATHER, CONFIDENTIAL, and on the back, "[trouble]: I can help." You know that it is probably a trap. You go anyway, which is what makes it a good one, and the couch has straps.'
goal: Turn the consultation round.
against: Dr Merriweather
ways:
  insight: Analyse the doctor
  deception: Pretend to go under
  prowess: Test the straps
  treatment: Point out that the diploma is for chiropody
win: The doctor has one other patient, who pays for all this, and the notes are in the top drawer.
lose: You wake on a bench two days later, no better, with a bill in your pocket.

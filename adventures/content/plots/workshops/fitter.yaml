label: Find the fitter who walked off the job.
title: Constructive Dismissal
text: Tam Rudge did three weeks' work for cash, raised a safety concern, and was thrown in the canal. He is in bed at his sister's with a chill, and a chair under the door handle. He does not want any more trouble.
goal: Hear Tam's safety concern.
ways:
  treatment: See to his chest
  persuasion: Promise that he will be kept out of it
  expertise: Talk shop until he cannot help himself
  insight: Let him be angry first
win: '"I told them," he says, drawing on the eiderdown with his finger. "I said, any fool could come along."'
lose: He is running a temperature, and some of what he tells you involves penguins.

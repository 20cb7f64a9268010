plot captive:
  about: A captive is present at the climax.
  rows:
    - Chained to the works is [expert], who mouths "Sorry." It has all been done properly, and that has freed a guard to deal with you.
    - You can see [expert] at the controls, grey with tiredness. With an expert to run things, they have a hand to spare for you.
    - They have brought [expert] along in case of breakdowns, with a minder. The minder has noticed you.
    - Everything is running beautifully, and [expert], on the end of a chain, looks ashamed of it. The jailer comes forward.

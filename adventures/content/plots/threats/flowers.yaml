title: With Sympathy
text: Somebody has sent [dear one] a wreath, with Friday's date on it. It is meant for you to hear about. When you get there, a van is parked across the road with its engine running, and [dear one] is looking for a vase.
goal: Get [dear one] away unseen.
against: The watcher
ways:
  persuasion: Explain, for once, properly
  stealth: Go over the back wall
  deception: Leave two bolsters by the window
  intimidation: Go and knock on the van
win: By midnight [dear one] is somewhere safe, and you have been through the van.
lose: You both get out, just, by a window. You spend the next two days on guard, and are not thanked.

title: Cold Storage
text: You wake on a hook, between two halves of a cow. The door is a foot thick, and has no handle on this side. It is the start of a long weekend.
goal: Get out of the freezer.
peril: Bitter Cold
ways:
  expertise: Wreck the thermostat, and set off the alarm
  prowess: Use the cow as a ram
  treatment: Keep your blood moving, and think
  perception: Find the drain
win: You come out white and steaming, and a butcher faints.
lose: A cleaner finds you on Sunday. You have to be stood by a radiator until you bend.

title: Fire in Capstan Buildings
text: Capstan Buildings goes up at supper time, from three corners at once. It is six floors of washing lines and paraffin stoves, and the stairs have gone already. On the top balcony a woman is calmly lowering her children's goldfish on a string.
label: Go in after the tenants.
goal: Clear the top floor.
peril: Smoke and Flame
ways:
  prowess: Go up the balconies
  expertise: Make a chute of the washing
  persuasion: Talk them across to the next roof
  flight: Lift them off
win: Everyone is out, and so is the goldfish. Its owner, [bystander], writes an address on your arm and says that it is good for anything, ever.
lose: The brigade's ladder gets the last of them, not before the smoke has. The ward is full that night.

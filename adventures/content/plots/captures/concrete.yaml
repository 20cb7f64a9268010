title: Foundations
text: You wake at the bottom of a square hole, tied to some steel rods. According to the board at the top, you are going to be a multi-storey car park. A chute swings out overhead.
goal: Get out of the footings.
peril: Wet Concrete
ways:
  prowess: Bend the rods
  intimidation: Stop the foreman with one shout
  expertise: Knock out the shuttering
  perception: Find an edge to cut the rope on
win: You climb out grey to the waist, and walk home before it sets.
lose: They stop the pour at your armpits. Chipping you out takes a day, and the contractor sends you the bill.

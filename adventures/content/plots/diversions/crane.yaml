title: The Tower Crane
text: The crane on the new flats has been set spinning, with a skip of bricks on the hook, and the cable is paying out. Each time round, it passes a little closer to the windows of the night school.
label: Stop the crane.
goal: Stop the crane before the skip connects.
peril: Flying Bricks
ways:
  prowess: Climb to the cab
  expertise: Cut the right cable
  perception: Time a jump onto the skip
  flight: Meet it in the air
win: It stops with the skip just touching the glass. The lecturer, [bystander], opens the window, and offers you any help that an evening class can give.
lose: It goes through Conversational Spanish. They were under the desks, but the desks were cheap.

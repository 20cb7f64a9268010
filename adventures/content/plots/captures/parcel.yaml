title: This Way Up
text: You wake in a crate. By the stencilling, which you are reading from behind, you are machine parts, and are going to Valparaíso. A crane has just picked you up.
goal: Get out before the ship sails.
time: true
ways:
  prowess: Kick out the end
  intimidation: Be machine parts that threaten the docker
  expertise: Draw the nails from inside
  deception: Tick
win: You step out onto the quay in a shower of straw, and sign for yourself.
lose: You get out off the Calf Rocks, and come home with the pilot. It takes a day.

title: Condemned
text: 'They are pulling down Tar Lane, and the foreman has found a room that is not on the plans, papered with notes. He read one out over the telephone, and it took you straight back: "[thread]" He can hold the ball off for ten minutes, but he cannot answer for the ceiling.'
goal: Save what is on the walls.
peril: Falling Plaster
ways:
  perception: Pick out what matters
  prowess: Hold up the lintel and read
  investigation: Find the order they were written in
  expertise: Prop the ceiling
win: It is somebody's old planning room. The last notes are about this week, and they are initialled.
lose: You come out with a strip of wallpaper, and Tar Lane sits down behind you.

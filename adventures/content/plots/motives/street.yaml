want: the street back that was knocked down for the ring road
clue: "[villain] grew up in Paradise Row, which was knocked down for the ring road at a week's notice. The neighbours were sent to eleven different estates."
hold: With the city by the throat, [he] means to have it put back, brick for brick.
money: The money is to buy the land back, and everyone's old front doors.
speech: "\"They gave us a week,\" [he] says. \"I've given them years.\""
mercy: You cannot move the ring road. But you find forty-one people from Paradise Row, and hire a coach, and on visiting day they fill the room and talk about whose cat it was.

want: a little quiet
clue: Muffle hears everything in the city, all the time, every tap and every quarrel. He has not slept since the last big funeral.
hold: There is to be one rule, and it is hush.
money: He has found an island for sale, with nothing on it at all.
speech: '"Must you breathe like that?" he whispers.'
mercy: There is a room at the university, lined with foam wedges, where you can hear your own eyelids. You get him transferred. He sends you a note, after a month, on very soft paper.

about: Runs your appreciation society.
arrives: It appears that you have an appreciation society, and that it is [helper], who has a scrapbook and a great deal of free time. It is embarrassing how useful it is to have someone to run errands.
clue: The scrapbook that [helper] keeps is a surveillance log, and it is collected every night.
unmasked: You turn to the back of the scrapbook, where the timings are. "They said they only wanted to meet you," says [helper]. "And then they said I was an accessory. I've got all your cuttings. I really have."
sting: There is just time, [helper] says, for one photograph. You are asked to go back a bit, and a bit more, and to stand on the cross. The last thing you see is the flash.

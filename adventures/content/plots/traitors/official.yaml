about: From the Mayor's office.
arrives: The Mayor's office has sent you a liaison. [helper] is grey, tired and surprisingly good company, and can get any door in the city opened, given a day's notice of which.
clue: The other side always has a day's notice of where you will be. So does [helper], and nobody else.
unmasked: You gave [helper] a false address, and watched them ambush it. "Thirty-one years," says your liaison, "and they were going to give me a clock. I suppose that you'll want my pass."
sting: "It has all been arranged, says [helper]: a police launch, from the Town Hall steps. You are in midstream before you notice that none of the policemen's uniforms fit."

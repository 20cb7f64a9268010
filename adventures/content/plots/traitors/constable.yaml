about: A keen young constable.
arrives: A young constable called [helper] has been told to give you every assistance, and has bought a new notebook for it. You are asked, shyly, to say where you will be each day, in case of messages.
clue: Every move that you have made was written down for the other side, in a new police notebook. It is [helper].
unmasked: You ask to see the notebook. There is a carbon under every page. "They've got my brother's gambling slips," says [helper], very white, and stands to attention to be shouted at.
sting: It is [helper] who brings word of a witness, and holds the door of the van for you. There is no witness in the van, and no handle on the inside. "I'm ever so sorry," says a voice through the grille, as the gas comes on.

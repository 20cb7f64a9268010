label: Find the cab driver who took a fare from the scene.
title: The Knowledge
text: The cabmen's shelter on Dock Road is green, steamy and the size of a wardrobe, and outsiders are not served. One of the nine people in it picked up a fare that day who sat in the back and watched it all through field glasses.
goal: Find the driver, and get the story.
ways:
  insight: Pick out the one who has gone quiet
  persuasion: Stand everyone a bacon roll
  deception: Say the fare left a wallet
  intimidation: Start reading out licence numbers
win: '"Talked the whole way," says the driver. "Whole life story. And me not able to get a word in, which is a first."'
lose: All nine of them had that fare, it turns out, and each had somebody different.

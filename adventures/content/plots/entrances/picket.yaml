clue: The hired hands at [site] have not been paid, and would not need much encouraging.
label: Have a word with the unpaid hands.
title: Industrial Action
text: 'They are round a brazier by the side gate: ordinary casuals, taken on to lift things. They have begun to wonder about what they have been lifting, and whether there will be anywhere to spend the money.'
goal: Get them to look the other way.
ways:
  persuasion: Call a meeting
  deception: Say that the wages have left the country
  intimidation: Describe the sentence for conspiracy
  insight: Find their natural leader
win: It is carried on a show of hands. They leave the gate open behind them.
lose: One of them is hoping for promotion, and slips away to tell.

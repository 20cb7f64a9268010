title: Down the Cut
text: You reach the canal as a launch pulls away, with a struggling roll of carpet in the stern. There are three locks between here and the open harbour.
goal: Get to the last lock first.
against: The launch
ways:
  prowess: Run the towpath
  expertise: Drain the pound ahead of them
  persuasion: Get a bargee to turn broadside
  intimidation: Bellow at the lock keeper
win: The launch sits down in the mud. You unroll [expert], who has been listening hard all the way.
lose: The last gate closes behind them. A boy with a fishing rod tells you, for a consideration, that the carpet went to [hideout].

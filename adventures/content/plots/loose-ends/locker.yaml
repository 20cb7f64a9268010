title: Left Luggage
text: 'A key comes in the post, from someone who has since left the country. On the label is an old worry of yours, word for word: "[thread]" It fits a locker at Central Station, and two men are already working along the row with a crowbar.'
goal: Get to the locker first.
against: The man with the crowbar
ways:
  deception: Be from the railway
  stealth: Open it while their backs are turned
  intimidation: Offer to hold the crowbar
  prowess: Take the whole locker
win: It holds a shoebox of receipts. They tie the old business to this week's, and both to one name.
lose: You are left with the lid of a shoebox.

label: Follow the money.
title: Paper Trail
text: Even a secret plan has to pay for its lorries. The cheques were drawn on the Provident, by a company that is owned by a company that is owned by a cat. The chief cashier will give you one afternoon, and no help.
goal: Find the signature at the end of the trail.
time: true
ways:
  investigation: Go through the ledgers
  expertise: Unpick the companies
  intimidation: Mention the auditors
  persuasion: Take the junior clerk to lunch
win: There is one standing order that has nothing to do with crime, and has never been missed. It tells you who, and it tells you why.
lose: At five o'clock you have a headache and a short list, and the cat is still on it.

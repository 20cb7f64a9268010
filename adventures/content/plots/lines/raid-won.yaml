plot raid won:
  about: The thing is saved.
  rows:
    - When the dust settles, [thing] is where it was. You have it moved, that night, to the bottom of a policeman's wardrobe.
    - You put [thing] back, and straighten the label. They will have to manage without it.
    - They leave with nothing but what you gave them. By morning [thing] is in a bank, under another name.
    - It is over. You carry [thing] to the police station yourself, in both hands, and get a receipt.
    - The place is a ruin, with [thing] sitting untouched in the middle of it. The management is not sure whether to thank you.
    - That is one thing that they needed and have not got. You sit down next to [thing], and finish your sandwich.
    - You hand [thing] to the nearest responsible person, who has to be woken. It leaves town on the first train, in a hatbox.
    - They go out the way that they came, without [thing]. You spend what is left of the night sitting on the case.

stakes: The answer comes too late to use.
time: {limit: 6 hours, each: 2 hours}
group: assisted
approaches:
  - text: Work through the records
    skill: investigation
    success:
      - It was filed under the wrong year, on purpose.
      - The same name turns up again, spelt differently.
    failure: Two hours, and you know a great deal about drains.
  - text: Reason it out from first principles
    skill: expertise
    success: There are only three things that it could be, and two are silly.
    failure: You prove that it cannot have happened.
  - text: Charm whoever keeps the files
    skill: persuasion
    success: The archivist has waited thirty years for someone to ask.
    failure: There is a form. The form is out of stock.
  - text: Notice what has been left out
    skill: insight
    success: The minutes for that meeting are remarkably short.
    failure: You read between the lines, and it is blank.
  - text: Dredge your memory
    action: recall fact
    success: You were awake for that lecture after all.
    failure: You remember the cover of the book perfectly.

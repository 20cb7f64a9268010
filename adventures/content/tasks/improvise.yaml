rounds: 3
approaches:
  - text: Throw yourself at it
    skill: prowess
    success:
      - It gives a little.
      - It gives a good deal more.
    failure: It does not notice.
  - text: Think it through
    skill: expertise
    success: Looked at the right way up, it is two small problems.
    failure: It is still one large problem.
  - text: Look for an opening
    skill: perception
    success: There is always something that nobody checked.
    failure: Somebody checked.
  - text: Get someone to help
    skill: persuasion
    success: It is surprising what people will do if asked.
    failure: Everyone is just going off shift.
  - text: Cheat
    skill: deception
    success: Nobody said that you couldn't.
    failure: Somebody had thought of that.

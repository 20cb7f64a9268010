plot brawl won:
  about: The thing is won back by force.
  rows:
    - You step over what is left of the opposition, and pick up [thing]. It is not even scratched.
    - Nobody else seems to want [thing] just now, so you take it.
    - You walk out of [hideout] by the front, with [thing], and whatever is still upright gets out of the way.
    - It takes a while to find [thing] under the wreckage, but it is in better shape than you are.

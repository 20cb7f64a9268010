plot mark:
  about: Whose work the first incident was.
  rows:
    - At the scene you found [mark]. That means [gang], though not who is giving the orders.
    - Whoever set it up dropped [mark]. You have seen the like before, on [gang].
    - 'Trodden into the ground nearby was [mark]: as good as a signature, for [gang].'
    - A bystander saw [crew] leaving just before it began, and picked up [mark]. So it is [gang], working for somebody.
    - In the middle of the mess, where you were perhaps meant to find it, lay [mark]. Somebody has hired [gang].
    - A child hands you [mark], which one of the bad people dropped. It could only have come from [gang].
    - 'Caught in a grating was [mark]. You need not ask around: that is [gang] all over.'

relationship:
  about: What one person is to another.
  repeats: true
  rows:
    - {text: "[bond]", weight: 3}
    - {text: "[feud]", weight: 2}

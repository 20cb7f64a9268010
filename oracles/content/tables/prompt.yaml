prompt:
  about: An action and a theme, for a question that yes or no cannot answer.
  repeats: true
  rows:
    - "[action] [theme]"

hero name:
  about: Another of the city's costumes.
  rows: [
    Breakwater, Night Bus, Sandbag, Cormorant, Fire Door, High Vis, Lamplighter, Spirit Level, Good Turn,
    Storm Porch, Turnstone, Safe Harbour, First Light, Handrail, Maroon, Second Wind, Belay, Stopcock,
    Dipper, True North, Early Doors, Mainstay, Sea Legs, Lollipop
  ]

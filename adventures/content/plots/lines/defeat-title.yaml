plot defeat title:
  about: The title of a defeat.
  rows: [Lost with All Hands, The Morning After, Aground, Wreckage, The Late Edition, Low Water, Salvage, 
        Not This Time]

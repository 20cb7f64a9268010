street:
  about: An address in Saltmarket.
  rows: [
    Capstan Street, Herring Row, Gallows Quay, Tar Lane, Customs Parade, Pilgrim Steps, Oakum Yard,
    Gasworks Road, Mermaid Passage, Admiral's Walk, Cinder Hill, Limekiln Wharf, Needle Alley,
    Corporation Street, Bethel Square, Cable Street, Whalebone Court, Ferry Approach, Vinegar Lane,
    Signal Terrace, Coldharbour, Jubilee Crescent, Bonded Lane, Lazaret Road
  ]

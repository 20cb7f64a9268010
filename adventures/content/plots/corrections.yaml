# Levels added to strengths.yaml, set from whole adventures. `python -m tests.generated` suggests changes.
heroes:
  bulwark: 0.8
  bycatch: 0.75
  fresnel: 0.0
  gantry: 1.15
  haar: 0.5
  hush: -0.3
  kestrel: 0.9
  latchkey: 1.3
  lifeboat: -0.55
  long odds: 0.4
  mudlark and sprat: -0.6
  notary: 0.5
  penny ferry: 0.9
  pilot light: 1.5

# Levels added to strengths.yaml, set from whole adventures. `python -m tests.generated` suggests changes.
heroes:
  bulwark: 1.1
  bycatch: -0.1
  fresnel: -0.4
  gantry: 0.7
  haar: 0.3
  hush: -0.3
  kestrel: 0.5
  latchkey: 1.1
  lifeboat: -0.3
  long odds: 0.4
  mudlark and sprat: -0.6
  notary: 0.5
  penny ferry: 0.9
  pilot light: 1.1

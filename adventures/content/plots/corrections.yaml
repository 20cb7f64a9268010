# Levels added to strengths.yaml, set from whole adventures. `python -m tests.generated` suggests changes.
heroes:
  bulwark: 0.8
  bycatch: -0.4
  fresnel: -0.4
  gantry: 0.2
  haar: 0.2
  hush: -0.4
  kestrel: 0.4
  latchkey: 0.8
  lifeboat: -0.9
  long odds: 0.0
  mudlark and sprat: -0.6
  notary: 0.8
  penny ferry: 0.4
  pilot light: 0.8

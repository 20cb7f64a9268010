"""What random fights need besides traits. A module here may define either of:

sheet(rng, draft): more keys for a sheet, which are kept if it stays legal.
encounter(rng, draft): more keys for an encounter.
"""

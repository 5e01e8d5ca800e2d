"""Rules that change the duel.

A change raises events, whose reactions make further changes, so these modules call each other in a circle.
They import one another as modules for that reason.
"""

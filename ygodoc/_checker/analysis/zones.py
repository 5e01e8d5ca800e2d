"""Tells which functions give a zone mask, and whose view of the field it has."""

MASK_VIEWERS = {"GetLinkedZone": 1, "GetMutualLinkedZone": 1, "GetColumnZone": 2}
"""The methods that give a mask, and the position of the player whose view it has."""

"""The functions that give a zone mask."""

MASK_VIEWERS = {"GetLinkedZone": 1, "GetMutualLinkedZone": 1, "GetColumnZone": 2}
"""The methods that give a mask, and the position of the player whose view it has."""

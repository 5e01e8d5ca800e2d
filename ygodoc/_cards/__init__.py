"""Card data and card scripts: `cards.yaml` files, YGOPro databases and script folders."""

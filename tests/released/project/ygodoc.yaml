# The settings of this project. Paths start at this file's folder.
format: 1

# Folders of card scripts. The first that has a script wins.
# To use real cards, add your game's `script` folder after your own.
scripts: [script]

# YGOPro card databases (.cdb). Cards in a cards.yaml need none.
databases: []

# Folders of definition files that extend or override ygodoc's reference.
definitions: [apidef]

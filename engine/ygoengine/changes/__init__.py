"""Rules that change the duel, from the ground up: `bookkeeping`, `choices`, `raising`, `actions`, `dispatch`.

An action raises events whose effects act in turn, so the game itself goes round in a circle. The imports do
not: a lower folder gets back into `dispatch` through one door, `Game.dispatch`.
"""

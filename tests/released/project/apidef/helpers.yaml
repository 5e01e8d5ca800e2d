# Each entry becomes a page of the reference, and its examples are run.
# An entry with the name of one of ygodoc's replaces that one.
format: 1
topic: Life Points
summary: The helpers in this project's special.lua.
functions:
  - name: Pack.IsBehind
    source: project
    summary: Says whether a player has fewer LP than their opponent.
    description: Equal LP is not behind, unless `margin` is 0.
    params:
      - {name: player, type: player, description: The player to ask about.}
      - {name: margin, type: integer, default: 1, description: The smallest gap that counts.}
    returns:
      - {name: behind, type: boolean, description: Whether the gap is at least `margin`.}
    related: [Duel.GetLP]
    examples:
      - title: A gap of 500 LP counts unless the margin is wider.
        duel: |
          >>> Duel.Damage(0, 500, REASON_EFFECT)
          500
          >>> Pack.IsBehind(0), Pack.IsBehind(1)
          true, false
          >>> Pack.IsBehind(0, 1000)
          false

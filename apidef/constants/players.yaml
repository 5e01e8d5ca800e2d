format: 1
family: players
constants:
  - name: PLAYER_NONE
    value: 2
    summary: No player.
    description: >-
      It is `ep` or `rp` when no player is involved, and the reason player when a game rule moves a card.
    mistake: >-
      Reading `rp~=tp` as "by the opponent". That is also true when `rp` is `PLAYER_NONE`. Write `rp==1-tp`.

  - name: PLAYER_ALL
    value: 3
    summary: Both players.
    description: >-
      It is mostly given to `Duel.SetOperationInfo` for an effect that touches both. Functions that act on one
      player, such as `Duel.Draw` and `Duel.Damage`, do nothing with it: call them once for each.

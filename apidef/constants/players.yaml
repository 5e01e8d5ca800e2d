format: 1
family: players
constants:
  - name: PLAYER_NONE
    value: 2
    summary: No player.
    description: >-
      It is the reason player of most moves that a game rule makes, and `ep` or `rp` of some events that involve no
      player. Other such events give 0 there.
    mistake: >-
      Reading `rp~=tp` as "by the opponent". That is also true when `rp` is `PLAYER_NONE`. Write `rp==1-tp`.

  - name: PLAYER_ALL
    value: 3
    summary: Both players.
    description: >-
      It is mostly given to `Duel.SetOperationInfo` for an effect that touches both. Functions that act on one
      player, such as `Duel.Draw` and `Duel.Damage`, do nothing with it: call them once for each.

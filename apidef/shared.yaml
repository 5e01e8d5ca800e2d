format: 1
shared:
  self_card:
    - {name: c, type: Card, description: The card.}
  self_effect:
    - {name: e, type: Effect, description: The effect.}
  self_group:
    - {name: g, type: Group, description: The group.}
  player_s_o:
    - name: player
      type: player
      description: The player from whose seat `s` and `o` are read, usually `tp`. It does not say who chooses.
    - name: s
      type: location
      description: Where to look on `player`'s own side, as `LOCATION_*` flags added together. 0 for nowhere.
    - name: o
      type: location
      description: Where to look on the side of `player`'s opponent. 0 for nowhere.
  player_sides:
    - name: player
      type: player
      description: The player from whose seat `s` and `o` are read, usually `tp`.
    - {name: s, type: integer, description: "1 to include `player`'s own side, 0 to leave it out."}
    - {name: o, type: integer, description: "1 to include the side of `player`'s opponent, 0 to leave it out."}
  exception:
    - name: ex
      type: Card|Group
      nullable: true
      lenient: true
      description: A card or group to leave out, or nil for none. Write the nil even when nothing follows it.
  filter_args:
    - {name: "...", type: any, description: "Passed on to the filter, after the card."}
  helper_unread_arguments:
    - {name: "...", type: any, description: "Whatever else the callback was given. You may pass it on; it is not read."}
  callback_effect:
    - {name: e, type: Effect, description: This effect.}

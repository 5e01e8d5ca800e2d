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
  callback_monster:
    - use: callback_effect
    - {name: c, type: Card, description: The monster that the effect applies to.}
  callback_card:
    - use: callback_effect
    - {name: c, type: Card, description: The card that the effect applies to.}
  callback_no_event:
    - use: callback_effect
    - {name: tp, type: player, description: The player who is acting.}
    - {name: eg, type: Group, nullable: true, description: "Always nil, since there is no event."}
    - {name: ep, type: player, description: Not used.}
    - {name: ev, type: integer, description: Not used.}
    - {name: re, type: Effect, nullable: true, description: Always nil.}
    - {name: r, type: reason, description: Not used.}
    - {name: rp, type: player, description: Not used.}
  callback_activation:
    - use: callback_effect
    - {name: tp, type: player, description: The player who is activating.}
    - {name: eg, type: Group, nullable: true, description: The cards of the event that the activation answers.}
    - {name: ep, type: player, description: That event's player.}
    - {name: ev, type: integer, description: That event's value.}
    - {name: re, type: Effect, nullable: true, description: The effect that caused that event.}
    - {name: r, type: reason, description: That event's `REASON_*` flags.}
    - {name: rp, type: player, description: The player who caused that event.}
  callback_early_activation_cost:
    - use: callback_activation
    - {name: chk, type: integer, description: "0: only answer, and do not act. 1: pay."}
    - {name: te, type: Effect, description: The card's activation.}
  callback_destruction:
    - use: callback_effect
    - name: re
      type: Effect
      nullable: true
      description: >-
        The effect that would destroy the card. nil for battle. For a game rule it is nil, or left over from
        the card's last move.
    - name: r
      type: reason
      description: Why, such as `REASON_BATTLE`, `REASON_EFFECT` or `REASON_RULE`.
    - {name: rp, type: player, description: The player who would destroy it.}
  callback_replacement:
    - use: callback_effect
    - {name: tp, type: player, description: The player who controls this effect.}
    - {name: eg, type: Group, description: "All the cards that it is about to happen to, not only this effect's own."}
    - {name: ep, type: player, description: The same as `tp`.}
    - {name: ev, type: integer, description: Always 0.}
    - name: re
      type: Effect
      nullable: true
      description: >-
        The effect that causes it. nil for battle. For a game rule it is nil, or left over from
        the card's last move.
    - name: r
      type: reason
      description: >-
        Why, such as `REASON_EFFECT`. A field effect gets `re`, `r` and `rp` from the first card in `eg`, so it
        should ask each card with `Card.IsReason`.
    - {name: rp, type: player, description: The player who causes it.}
  callback_lp_cost:
    - use: callback_effect
    - name: tp
      type: player
      description: In the condition, the player who controls this effect. In the operation, the one who pays.
    - {name: eg, type: Group, nullable: true, description: Always nil.}
    - {name: ep, type: player, description: The player who pays.}
    - {name: ev, type: integer, description: "The LP to pay. In a check, that is before `EFFECT_LPCOST_CHANGE`."}
    - {name: re, type: Effect, description: The effect being paid for.}
    - {name: r, type: reason, description: Always 0.}
    - {name: rp, type: player, description: The same as `ep`.}
  callback_summon:
    - use: callback_effect
    - {name: c, type: Card, description: The monster to be Summoned or Set.}
    - {name: sump, type: player, description: The player who would do it.}
    - {name: sumtype, type: summon_type, description: "The kind of Summon, as a `SUMMON_TYPE_*` value."}
  callback_summon_procedure:
    - use: callback_effect
    - name: c
      type: Card
      nullable: true
      description: >-
        The monster. It is nil, with nothing after it, when the core asks whether the effect applies at all.
        Answer true to that.
    - use: callback_tribute_limits
  callback_tribute_limits:
    - {name: minc, type: integer, description: "The fewest Tributes allowed, which is usually 0."}
    - {name: zone, type: zone_mask, description: The zones that the monster may go to.}
    - name: releasable
      type: zone_mask
      description: The zones that Tributes may come from. It matters only in an extra Normal Summon or Set.
  callback_damage:
    - use: callback_effect
    - {name: re, type: Effect, nullable: true, description: The effect that inflicts it. nil for battle damage.}
    - {name: val, type: integer, description: The amount so far.}
    - use: callback_damage_cause
  callback_damage_cause:
    - {name: r, type: reason, description: "Why: `REASON_BATTLE` or `REASON_EFFECT`. Test it with `&`."}
    - {name: rp, type: player, description: The player who inflicts it.}
    - {name: rc, type: Card, nullable: true, description: The monster that inflicts it. nil for effect damage.}
  callback_removal:
    - use: callback_effect
    - name: tp
      type: player
      description: In the condition, the player who controls this effect. In the operation, the same as `ep`.
    - {name: eg, type: Group, nullable: true, description: Always nil. It is not told which card they are on.}
    - {name: ep, type: player, description: The player who would remove them.}
  callback_removal_cause:
    - {name: re, type: Effect, description: The effect that would remove them.}
    - {name: r, type: reason, description: "Why, such as `REASON_COST` or `REASON_EFFECT`."}
    - {name: rp, type: player, description: The same as `ep`.}
  callback_toss:
    - use: callback_effect
    - {name: tp, type: player, description: The player who controls this effect.}
    - {name: eg, type: Group, nullable: true, description: Always nil.}
    - {name: ep, type: player, description: The player who would toss or roll.}
  callback_toss_cause:
    - {name: re, type: Effect, description: The effect that asks for it.}
    - {name: r, type: reason, description: Always 0.}
    - {name: rp, type: player, description: The player who uses `re`.}
  callback_placing:
    - {name: fp, type: player, description: The player whose field it is.}
    - {name: rp, type: player, description: The player who would place a card there.}
    - {name: r, type: integer, description: "How: `LOCATION_REASON_TOFIELD` or `LOCATION_REASON_CONTROL`."}
  callback_fusion_limits:
    - {name: gc, type: Card, nullable: true, description: "A card that must be used, if there is one."}
    - name: chkf
      type: integer
      description: >-
        `chkf&0xff` is a player if the monster needs a free zone, or `PLAYER_NONE` if zones do not matter. 0x100
        or 0x200 is added when it is not a real Fusion Summon: 0x100 allows substitutes, and 0x200, as in a
        Contact Fusion, does not.
  callback_non_tuners:
    - {name: syncard, type: Card, description: The Synchro Monster.}
    - {name: f, type: filter, nullable: true, description: "Its filter for the other materials, if it has one."}
    - {name: min, type: integer, description: The fewest other materials.}
    - {name: max, type: integer, description: The most other materials.}
  callback_material_limits:
    - name: "..."
      type: any
      description: >-
        The materials and counts that were given to `Duel.SynchroSummon`, `Duel.XyzSummon` or `Duel.LinkSummon`,
        if one of those asked for the Summon.

format: 1
topic: Stored values (KoishiPro)
summary: Keep a value under a name, where the plain client has only labels and flag effects.
shared:
  koishipro_key:
    - {name: key, type: string, description: The name that the value is kept under.}
  koishipro_value:
    - use: koishipro_key
    - {name: value, type: any, description: "A number, string, boolean, function, card, group or effect. Nil removes the key."}
  koishipro_group:
    - {name: g, type: Group, description: The group. Its values end with it.}
  koishipro_effect:
    - {name: e, type: Effect, description: The effect.}
  koishipro_link:
    - {name: link, type: integer, description: "The Chain Link's number, or 0 for the present one."}
functions:
  - {name: Card.SetMetaValue, source: koishipro, summary: Keeps a value on a card., params: [{use: self_card}, {use: koishipro_value}]}
  - name: Card.GetMetaValue
    source: koishipro
    summary: Reads what `Card.SetMetaValue` kept.
    params: [{use: self_card}, {use: koishipro_key}]
    returns: [{name: value, type: any, nullable: true, description: Nil for a key that is not set. A whole number keeps 32 bits.}]
  - name: Card.HasMetaValue
    source: koishipro
    summary: Tests whether a card has a key, even one that holds false.
    params: [{use: self_card}, {use: koishipro_key}]
    returns: [{name: found, type: boolean, description: Whether the key is set.}]
  - name: Card.GetMetaKeys
    source: koishipro
    summary: Lists the keys of a card.
    params: [{use: self_card}]
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if there are none."}]
  - {name: Card.ClearMeta, source: koishipro, summary: Removes every key of a card., params: [{use: self_card}]}
  - {name: Group.SetMetaValue, source: koishipro, summary: Keeps a value on a group., params: [{use: koishipro_group}, {use: koishipro_value}]}
  - name: Group.GetMetaValue
    source: koishipro
    summary: Reads what `Group.SetMetaValue` kept.
    params: [{use: koishipro_group}, {use: koishipro_key}]
    returns: [{name: value, type: any, nullable: true, description: Nil for a key that is not set. A whole number keeps 32 bits.}]
  - name: Group.HasMetaValue
    source: koishipro
    summary: Tests whether a group has a key, even one that holds false.
    params: [{use: koishipro_group}, {use: koishipro_key}]
    returns: [{name: found, type: boolean, description: Whether the key is set.}]
  - name: Group.GetMetaKeys
    source: koishipro
    summary: Lists the keys of a group.
    params: [{use: koishipro_group}]
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if there are none."}]
  - {name: Group.ClearMeta, source: koishipro, summary: Removes every key of a group., params: [{use: koishipro_group}]}
  - {name: Effect.SetMetaValue, source: koishipro, summary: Keeps a value on an effect., params: [{use: koishipro_effect}, {use: koishipro_value}]}
  - name: Effect.GetMetaValue
    source: koishipro
    summary: Reads what `Effect.SetMetaValue` kept.
    params: [{use: koishipro_effect}, {use: koishipro_key}]
    returns: [{name: value, type: any, nullable: true, description: Nil for a key that is not set. A whole number keeps 32 bits.}]
  - name: Effect.HasMetaValue
    source: koishipro
    summary: Tests whether an effect has a key, even one that holds false.
    params: [{use: koishipro_effect}, {use: koishipro_key}]
    returns: [{name: found, type: boolean, description: Whether the key is set.}]
  - name: Effect.GetMetaKeys
    source: koishipro
    summary: Lists the keys of an effect.
    params: [{use: koishipro_effect}]
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if there are none."}]
  - {name: Effect.ClearMeta, source: koishipro, summary: Removes every key of an effect., params: [{use: koishipro_effect}]}
  - {name: Duel.SetMetaValue, source: koishipro, summary: Keeps a value on the duel., params: [{use: koishipro_value}]}
  - name: Duel.GetMetaValue
    source: koishipro
    summary: Reads what `Duel.SetMetaValue` kept.
    params: [{use: koishipro_key}]
    returns: [{name: value, type: any, nullable: true, description: Nil for a key that is not set. A whole number keeps 32 bits.}]
  - name: Duel.HasMetaValue
    source: koishipro
    summary: Tests whether the duel has a key, even one that holds false.
    params: [{use: koishipro_key}]
    returns: [{name: found, type: boolean, description: Whether the key is set.}]
  - name: Duel.GetMetaKeys
    source: koishipro
    summary: Lists the keys of the duel.
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if there are none."}]
  - {name: Duel.ClearMeta, source: koishipro, summary: Removes every key of the duel.}
  - {name: Duel.SetChainMetaValue, source: koishipro, summary: Keeps a value on a Chain Link., params: [{use: koishipro_link}, {use: koishipro_value}]}
  - name: Duel.GetChainMetaValue
    source: koishipro
    summary: Reads what `Duel.SetChainMetaValue` kept.
    params: [{use: koishipro_link}, {use: koishipro_key}]
    returns: [{name: value, type: any, nullable: true, description: Nil for a key that is not set. A whole number keeps 32 bits.}]
  - name: Duel.HasChainMetaValue
    source: koishipro
    summary: Tests whether a Chain Link has a key, even one that holds false.
    params: [{use: koishipro_link}, {use: koishipro_key}]
    returns: [{name: found, type: boolean, description: Whether the key is set.}]
  - name: Duel.GetChainMetaKeys
    source: koishipro
    summary: Lists the keys of a Chain Link.
    params: [{use: koishipro_link}]
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if there are none."}]
  - {name: Duel.ClearChainMeta, source: koishipro, summary: Removes every key of a Chain Link., params: [{use: koishipro_link}]}
  - name: Duel.SetRegistryValue
    source: koishipro
    summary: Writes to the registry, a table of text that the server can read and fill too.
    params:
      - {name: key, type: any, description: It is turned into a string.}
      - {name: value, type: any, description: It is turned into a string. Nil removes the key.}
  - name: Duel.GetRegistryValue
    source: koishipro
    summary: Reads one value of the registry.
    mistake: Comparing the result with a number. It is always a string.
    params: [{name: key, type: any, description: It is turned into a string.}]
    returns: [{name: value, type: string, nullable: true, description: Nil for a key that is not set.}]
  - name: Duel.GetRegistryKeys
    source: koishipro
    summary: Lists the keys of the registry.
    returns: [{name: "...", type: string, nullable: true, description: "The keys, or one nil if it is empty."}]
  - name: Duel.GetRegistry
    source: koishipro
    summary: Copies the whole registry into a table.
    returns: [{name: values, type: table, description: Changing it does not change the registry.}]
  - name: Duel.SetRegistry
    source: koishipro
    summary: Writes each pair of a table to the registry.
    params:
      - {name: values, type: table, description: Its keys and values are turned into strings.}
      - {name: replace, type: boolean, default: false, description: Empty the registry first.}
  - {name: Duel.ClearRegistry, source: koishipro, summary: "Empties the registry, of the server's keys too."}

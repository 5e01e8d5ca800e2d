format: 1
family: attributes
constants:
  - name: ATTRIBUTE_EARTH
    value: 0x1
    summary: The EARTH Attribute.
  - name: ATTRIBUTE_WATER
    value: 0x2
    summary: The WATER Attribute.
  - name: ATTRIBUTE_FIRE
    value: 0x4
    summary: The FIRE Attribute.
  - name: ATTRIBUTE_WIND
    value: 0x8
    summary: The WIND Attribute.
  - name: ATTRIBUTE_LIGHT
    value: 0x10
    summary: The LIGHT Attribute.
  - name: ATTRIBUTE_DARK
    value: 0x20
    summary: The DARK Attribute.
  - name: ATTRIBUTE_DIVINE
    value: 0x40
    summary: The DIVINE Attribute. Not to be confused with the Type `RACE_DIVINE`.
    old_names:
      - name: ATTRIBUTE_DEVINE

  - name: ATTRIBUTE_ALL
    value: 0x7f
    summary: All seven Attributes.
    description: >-
      Give it to `Duel.AnnounceAttribute` for a free choice. `ATTRIBUTE_ALL&~c:GetAttribute()` is every
      Attribute that a card lacks.

# Model-written queries for the Chinese site, each with the pages or API names that would answer it. Search is tuned on them.
slang:
  检索: cookbook/add-from-your-deck-to-your-hand
  苏生: cookbook/target-in-your-gy-special-summon-it
  炸卡: cookbook/destroy-1-card | Duel.Destroy
  康: cookbook/negate-the-activation
  弹: cookbook/return-it-to-the-hand
  堆墓: cookbook/send-from-your-deck-to-the-gy | cookbook/send-the-top-cards-to-the-gy
  卡时点: guides/chains/missing-the-timing
  自肃: cookbook/you-cannot-special-summon-for-the-rest-of-this-turn | cookbook/you-cannot-the-turn-you-activate-this-card
  代破: cookbook/banish-this-card-instead | cookbook/if-this-card-would-be-destroyed | EFFECT_DESTROY_REPLACE
  一回合一次: cookbook/once-per-turn
  卡名一回合一次: cookbook/you-can-only-use-this-effect-once-per-turn
  手坑: cookbook/hand-trap
  二速: cookbook/during-your-opponents-turn | EFFECT_TYPE_QUICK_O
  炸后场: cookbook/target-spell-trap-destroy-it
  全抗: cookbook/unaffected-by-other-cards-effects
  妥协召唤: cookbook/normal-summon-without-tributing
terms:
  取对象: guides/targeting
  连锁: guides/chains
  链接召唤: guides/link
  XYZ召唤: guides/xyz
  连接标记: guides/link/zones | api/constants/link-markers
  所连接区: cookbook/zone-this-card-points-to | guides/link/zones | Card.GetLinkedZone
  灵摆刻度: guides/pendulum | guides/pendulum/effects
  苏生限制: Card.EnableReviveLimit | errors/missing-revive-limit
  诱发效果: guides/chains/triggers | guides/chains
  过滤函数: guides/filters
  贯穿伤害: cookbook/piercing-battle-damage | EFFECT_PIERCE
  洗牌: Duel.ShuffleDeck
  連結召喚: guides/link
names:
  Duel.SelectTarget怎么用: Duel.SelectTarget
  Ｄｕｅｌ．Ｄｅｓｔｒｏｙ: Duel.Destroy
  SetCountLimit的参数是什么意思: Effect.SetCountLimit
  chkc是什么: guides/targeting/redirection
  tp是什么意思: guides/effects/parameters
  如何用Duel.SpecialSummon从卡组特召: Duel.SpecialSummon | cookbook/special-summon-from-your-deck
  获取卡片攻击力: Card.GetAttack
  判断是否是表侧表示: Card.IsFaceup
  怎么判断怪兽区有没有空位: Duel.GetLocationCount | Duel.GetMZoneCount | errors/missing-zone-check
  如何判断现在是谁的回合: Duel.GetTurnPlayer
  怎么获取装备的怪兽: Card.GetEquipTarget
  chk==0 是干什么的: guides/effects
  注册标识效果: Card.RegisterFlagEffect | Duel.RegisterFlagEffect
questions:
  为什么不能发动: guides/does-nothing
  效果写好了但是游戏里不能发动: guides/does-nothing
  我的卡没反应: guides/does-nothing
  场合和时的区别: guides/chains/missing-the-timing
  怎么生成衍生物: cookbook/special-summon-tokens
  不入连锁的特殊召唤怎么写: cookbook/special-summon-this-card-procedure
  怎么让怪兽不能被取对象: cookbook/cannot-target-this-card
  装备魔法卡怎么写: cookbook/equip-only-to | guides/spells-and-traps
  字段怎么设置: guides/archetypes
  把对方怪兽弹回手牌: cookbook/return-it-to-the-hand
  丢一张手牌作为cost: cookbook/discard-1-card
  游戏闪退: errors/game-crashes
  新手入门: guides/first-card
card text:
  「从卡组把1只怪兽加入手卡」: cookbook/add-from-your-deck-to-your-hand
  從牌組將１隻怪獸加入手牌: cookbook/add-from-your-deck-to-your-hand
  以自己墓地1只3星的岩石族怪兽为对象才能发动。那只怪兽特殊召唤。: cookbook/target-in-your-gy-special-summon-it
  这个卡名的①②的效果1回合各能使用1次: cookbook/you-can-only-use-each-effect-once-per-turn
  “支付７５０基本分才能发动”的效果怎么写: cookbook/pay-lp
  当这张卡被送入墓地时，抽一张牌: cookbook/draw-cards | cookbook/if-this-card-is-sent-to-the-gy
  召唤成功时检索一张魔法卡: cookbook/add-from-your-deck-to-your-hand
  3星岩石族怪兽×2: guides/xyz
  「Lantern」怪兽2只以上: guides/link
English:
  报错 attempt to call a nil value: errors/attempt-to-call-a-nil-value
  "c1.lua:9: attempt to index a nil value (local 'tc') 怎么解决": errors/attempt-to-index-a-nil-value
  missing-relation-check 怎么改: errors/missing-relation-check
  add from deck to hand: cookbook/add-from-your-deck-to-your-hand
  miss the timing: guides/chains/missing-the-timing

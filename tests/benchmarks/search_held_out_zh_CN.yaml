# Model-written and model-labelled queries for the figure in docs/manual/search.md. Tune on tests/site/search_queries_zh_CN.yaml, not on these.
term:
  "超量素材": guides/xyz/materials | cookbook/detach-1-material | cookbook/attach-it-as-material
  "灵摆刻度": guides/pendulum | Card.GetLeftScale | EFFECT_CHANGE_LSCALE
  "伤害步骤": guides/battle | PHASE_DAMAGE | EFFECT_FLAG_DAMAGE_STEP
  "二重怪兽": cookbook/gemini | aux.EnableDualAttribute
  "场地魔法": guides/spells-and-traps | cookbook/place-1-field-spell | TYPE_FIELD
  "战斗伤害减半": cookbook/battle-damage-is-doubled | EFFECT_CHANGE_BATTLE_DAMAGE | HALF_DAMAGE
  "陷阱怪兽": cookbook/special-summon-this-card-as-a-monster | guides/spells-and-traps | TYPE_TRAPMONSTER
  "手卡上限": EFFECT_HAND_LIMIT
  "同调等级": EFFECT_SYNCHRO_LEVEL | Card.GetSynchroLevel | guides/synchro/materials
  "效果提示文字": Effect.SetDescription | aux.Stringid
  "仪式召唤": guides/ritual | cookbook/ritual-summon | guides/ritual/step-by-step
  "反转效果": cookbook/flip | EFFECT_TYPE_FLIP
  "同盟怪兽": cookbook/union | aux.EnableUnionAttribute
  "连锁限制": Duel.SetChainLimit | cookbook/cannot-activate-in-response | Duel.SetChainLimitTillChainEnd
  "宣言卡名": cookbook/declare-1-card-name | Duel.AnnounceCard
  "里侧除外": cookbook/banish-it | Duel.Remove
  "相同纵列": Card.GetColumnGroup | Card.GetColumnZone | aux.GetColumn | guides/link/zones
  "特殊胜利": cookbook/you-win-the-duel | Duel.Win
  "祭品召唤": SUMMON_TYPE_ADVANCE | cookbook/normal-summon-without-tributing | cookbook/treated-as-2-tributes | Duel.SelectTribute
  "调整以外的怪兽": aux.NonTuner | guides/synchro | Card.IsNotTuner
slang:
  "三色康": cookbook/negate-the-activation | guides/negation | Duel.NegateActivation
  "堆墓": cookbook/send-from-your-deck-to-the-gy | cookbook/send-the-top-cards-to-the-gy
  "贴纸融合": cookbook/fusion-summon-1-fusion-monster | guides/fusion/effects
  "亡语": cookbook/if-this-card-is-sent-to-the-gy | cookbook/if-this-card-is-destroyed-by-battle-or-card-effect | cookbook/destroyed-by-battle-and-sent-to-the-gy | cookbook/if-this-card-leaves-the-field
  "自肃怎么写": cookbook/you-cannot-special-summon-for-the-rest-of-this-turn | cookbook/you-cannot-the-turn-you-activate-this-card
  "弹手": cookbook/return-it-to-the-hand | Duel.SendtoHand
  "打点翻倍": cookbook/its-atk-becomes | EFFECT_SET_ATTACK_FINAL
  "炸后场": cookbook/target-spell-trap-destroy-it
  "手坑": cookbook/hand-trap | cookbook/discard-this-card
  "卡时点": guides/chains/missing-the-timing | EFFECT_FLAG_DELAY
  "全抗": cookbook/unaffected-by-other-cards-effects | EFFECT_IMMUNE_EFFECT | guides/negation
  "烧血": cookbook/inflict-damage | Duel.Damage
  "拔素材": cookbook/detach-1-material | Card.RemoveOverlayCard | guides/xyz/materials | Duel.RemoveOverlayCard
  "苏生限制": Card.EnableReviveLimit | errors/missing-revive-limit | Card.CompleteProcedure | EFFECT_REVIVE_LIMIT
  "锁格子": EFFECT_DISABLE_FIELD | Duel.SelectDisableField
  "二速效果": cookbook/during-the-main-phase-quick-effect | cookbook/during-your-opponents-turn | EFFECT_TYPE_QUICK_O
text:
  "这张卡可以向对方直接攻击。": cookbook/can-attack-directly | EFFECT_DIRECT_ATTACK
  "对方场上有怪兽存在而自己场上没有卡的场合，这张卡可以从手卡特殊召唤。": cookbook/special-summon-this-card-procedure | cookbook/if-you-control-no-monsters
  "丢弃1张手卡，以对方场上1只4星以下的怪兽为对象才能发动。直到结束阶段得到那只怪兽的控制权。": cookbook/take-control-of-it | Duel.GetControl
  "在自己场上把2只「雪团衍生物」守备表示特殊召唤": cookbook/special-summon-tokens | guides/tokens-and-counters | Duel.CreateToken
  "自己场上的「灯塔守」怪兽被破坏的场合，可以作为代替把墓地的这张卡除外。": cookbook/banish-this-card-instead | EFFECT_DESTROY_REPLACE
  "这个效果特殊召唤的怪兽从场上离开的场合除外": cookbook/banish-it-when-it-leaves-the-field | EFFECT_LEAVE_FIELD_REDIRECT
  "每次对方把魔法卡发动，给这张卡放置1个潮汐指示物。": cookbook/each-time-a-spell-is-activated | cookbook/place-1-counter
  "这张卡的攻击力上升自己墓地的植物族怪兽数量×250": cookbook/gains-atk-for-each
  "支付600基本分才能发动。从自己卡组上面把4张卡翻开，从那之中选1张加入手卡，剩下的回到卡组最下面。": cookbook/excavate | Duel.ConfirmDecktop
  "对方不能把墓地的怪兽的效果发动": cookbook/your-opponent-cannot-activate | EFFECT_CANNOT_ACTIVATE
  "这张卡在同1次的战斗阶段中最多3次可以向怪兽攻击。": cookbook/second-attack | EFFECT_EXTRA_ATTACK_MONSTER
  "掷1次骰子，这张卡的等级变成和出现的数目相同": cookbook/roll-a-die | cookbook/change-its-level | Duel.TossDice
  "这张卡1回合只有1次不会被战斗破坏": cookbook/the-first-time-would-be-destroyed | EFFECT_INDESTRUCTABLE_COUNT
  "这张卡只要在场上·墓地存在，卡名当作「青铜钟楼」使用。": cookbook/this-cards-name-becomes | aux.EnableChangeCode | EFFECT_CHANGE_CODE
  "把这张卡解放，以自己墓地1只3星的昆虫族怪兽为对象才能发动。那只怪兽效果无效特殊召唤。": cookbook/special-summon-it-but-negate-its-effects | cookbook/target-in-your-gy-special-summon-it
  "对方怪兽的攻击宣言时，把手卡的这张卡给对方观看才能发动。那次攻击无效，战斗阶段结束。": cookbook/negate-the-attack | cookbook/end-the-battle-phase | Duel.NegateAttack
  "装备怪兽的守备力上升900": cookbook/equip-only-to | EFFECT_UPDATE_DEFENSE
  "那只怪兽直到下次的准备阶段除外": cookbook/banish-it-until-the-end-phase | Duel.ReturnToField
  "这张卡召唤成功时才能发动。从卡组选1张「纸鹤」陷阱卡在自己场上盖放。这个效果盖放的卡在盖放的回合也能发动。": cookbook/set-from-your-deck | cookbook/it-can-be-activated-this-turn | EFFECT_TRAP_ACT_IN_SET_TURN | Duel.SSet
  "场上的表侧表示怪兽全部变成水属性": EFFECT_CHANGE_ATTRIBUTE | guides/continuous-effects
  "以这张卡为素材的超量怪兽得到以下效果": cookbook/gains-this-effect | EVENT_BE_MATERIAL
  "自己墓地3张卡回到卡组洗切，那之后自己抽1张。": cookbook/shuffle-them-into-the-deck-then-draw
  "被送去对方墓地的卡不去墓地而除外": cookbook/is-banished-instead | EFFECT_TO_GRAVE_REDIRECT
  "自己结束阶段支付400基本分。不支付的场合这张卡破坏。": cookbook/destroy-this-card-unless
question:
  "怎么让两个效果一回合只能用其中一个": cookbook/you-can-only-use-1-effect-per-turn | guides/count-limits | Effect.SetCountLimit
  "SetTarget里面chk==0是什么意思": guides/effects | guides/activation | guides/activation/checks | Effect.SetTarget
  "报错 attempt to call a nil value 怎么办": errors/attempt-to-call-a-nil-value
  "脚本写好了放哪个文件夹游戏才能读到": guides/first-card | errors/missing-script
  "怎么把cost选的卡传到operation里": guides/activation/resolution | Effect.SetLabelObject | Effect.GetLabelObject
  "想做一张从额外卡组不用融合直接解放素材出场的怪": cookbook/contact-fusion | aux.AddContactFusionProcedure
  "自定义字段怎么加": guides/archetypes
  "RegisterFlagEffect的reset参数怎么填": Card.RegisterFlagEffect | Duel.RegisterFlagEffect | guides/count-limits | guides/continuous-effects
  "怎么判断这张卡是不是被对方效果送去墓地的": guides/moving-cards/reasons | Card.IsReason | Card.GetReasonPlayer
  "让玩家从两个效果里选一个发动": cookbook/activate-1-of-these-effects | Duel.SelectOption | aux.SelectFromOptions
  "效果发动了但是什么都没发生": guides/does-nothing | errors/missing-target | errors/incomplete-effect
  "Duel.SelectMatchingCard那一串参数分别是啥": Duel.SelectMatchingCard | guides/filters
  "怎么统计这个回合特殊召唤了几次": Duel.GetActivityCount | guides/count-limits | Duel.AddCustomActivityCounter | Duel.GetCustomActivityCount
  "提示 Parameter 1 should be \"Card\" 是哪里写错了": errors/parameter-should-be-card
  "连接怪兽要求素材种族各不相同怎么写": guides/link/materials | aux.AddLinkProcedure | Group.GetClassCount
  "edopro的脚本能直接拿到ygopro用吗": guides/edopro | errors/edopro-name | errors/edopro-form
  "怎么在游戏里打印变量看看值": Debug.Message | guides/lua/reading
  "怎样复制墓地里一张魔法卡的效果": Card.CheckActivateEffect
  "IsRelateToEffect什么时候要加": Card.IsRelateToEffect | errors/missing-relation-check | guides/targeting/responses | guides/targeting
  "想让对面跳过下个抽卡阶段": cookbook/skip-their-next-draw-phase | EFFECT_SKIP_DP

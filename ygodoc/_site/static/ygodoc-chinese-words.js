// The words of Chinese that search knows. ygodoc-chinese.js cuts text by them, taking the longest that fits.
// Other words are still found, by their pairs of characters.
window.ygodoc ??= {};
(() => {
  const groups = (text) => text.trim().split(/\s*[|\n]\s*/).map((group) => group.split(" "));

  // A term as the site writes it, other words for it, and the English that API names and untranslated pages have for it.
  // A word that is a term of its own stays one, and is only looked for as well.
  const terms = groups(`
    自己 我方 己方 自方 self | 对方 对手 敌方 对面 敌人 opponent oppo | 双方 both | 玩家 谁 player | 决斗 对决 对局 duel | 比赛 match
    持有者 拥有者 所有者 owner | 控制者 controler controller | 控制权 control | 先攻 | 后攻
    手卡 手牌 手里 手上 手中 hand tohand | 卡组 牌组 牌库 卡库 deck todeck | 额外 extra | 墓地 墓场 坟场 墓区 墓 grave gy tograve
    场上 field onfield | 场地 field fzone | 位置 location | 区域 区 格子 格 zone mzone szone | 序号 sequence | 纵列 同列 竖列 column
    最上面 上面 顶部 顶端 最上方 顶 top decktop | 最下面 下面 底部 底端 最下方 底 bottom | 相邻 adjacent | 另一边
    空位 空格子 空的 空着 可用区域 空余 空闲 free location | 规则 rule | 裁定 ruling
    回合 turn | 阶段 phase | 步骤 step | 准备 待机 standby | 主要 main | 战斗 battle | 结束 终了 end | 开始 start | 计算 calculate cal
    攻击 attack | 直接 direct | 宣言 announce declare | 声明 announce | 卷回 回卷 replay | 伤害 damage | 贯穿 贯通 穿防 穿刺 穿透 pierce
    给与 给予 造成 inflict | 受到 承受 take | 基本分 生命值 生命点 生命 血量 血 lp | 回复 恢复 recover | 失去 lose | 支付 付 pay
    表示形式 表示方式 position pos | 表侧 正面 faceup | 里侧 背面 facedown | 守备 防御 defense | 表示
    卡 卡片 卡牌 牌 card | 卡名 名字 名称 name code | 文本 卡文 text | 同名 name | 卡密 卡号 密码 passcode code
    字段 系列 本家 archetype setcode setcard | 种类 类型 type | 怪兽 怪物 怪 monster | 魔法 法术 spell | 陷阱 坑 trap
    通常 普通 normal | 效果 effect | 融合 fusion | 仪式 ritual | 同调 同步 synchro | 超量 xyz | 灵摆 钟摆 摇摆 pendulum | 连接 链接 连结 link
    调整 协调 tuner | 衍生物 代币 token | 二重 双子 dual gemini | 同盟 union | 灵魂 spirit | 卡通 toon | 反转 翻转 flip
    速攻 quickplay | 永续 持续 continuous | 装备 equip | 反击 counter | 解除 unequip
    攻击力 打点 attack atk | 守备力 防御力 defense def | 数值 value | 原本 原始 基础 original base | 当前 目前 现在 current
    等级 星级 星数 level | 星 level | 阶级 rank | 阶 rank | 刻度 scale lscale rscale | 标记 marker | 箭头 标记 marker arrow
    所连接区 连接区 连接端 指向 | 互相 相互 mutual | 指示物 counter | 计数器 counter | 属性 attribute | 种族 race
    召唤 summon spsummon | 特殊 special spsummon | 上级 tribute advance | 盖放 覆盖 盖伏 盖 set sset mset | 再度 再1次 dual
    解放 祭品 献祭 牺牲 release tribute | 素材 材料 material overlay | 重叠 叠放 叠光 叠 overlay attach | 取除 去除 拔除 移除 拔 remove detach
    手续 procedure proc | 条件 condition | 苏生限制 revive | 正规 complete | 代用 substitute | 接触 contact | 升阶
    破坏 摧毁 消灭 炸掉 炸 destroy | 送去 送入 送往 送到 送进 送至 送 send | 丢弃 舍弃 弃置 丢掉 弃 丢 discard | 除外 放逐 remove banish
    加入 加到 拿到 add | 回到 返回到 弹回 放回 送回 洗回 退回 return | 抽卡 抽牌 抽出 抽 draw | 洗切 洗牌 洗卡 洗 shuffle
    翻开 翻 excavate decktop | 观看 展示 出示 reveal confirm | 确认 查看 看 confirm look | 公开 public | 离开 leave | 放置 安置 放 place | 移动 move
    得到 获得 夺取 取得 gain | 交换 互换 swap | 转移 | 选择 选 挑选 选取 select | 随机 random | 硬币 coin | 骰子 色子 dice | 投掷 掷 投 抛 扔 toss
    上升 提升 提高 增加 上涨 gain update | 下降 降低 减少 lose update | 变成 变为 成为 改为 改成 become change | 变更 改变 修改 更改 变化 改 change
    当作 视为 当做 视作 当成 treat | 作为 | 一半 减半 half | 倍 翻倍 加倍 double | 合计 总和 之和 求和 sum | 数量 个数 张数 数目 多少 count
    发动 激活 activate | 处理 结算 resolve operation | 适用 生效 apply | 使用 use | 起动 启动 ignition | 诱发 触发 trigger | 即时 快速 quick
    选发 optional | 必发 强制 forced mandatory | 代价 费用 cost | 维持 maintenance | 对象 目标 target | 取对象 对象 target
    连锁 连锁块 chain | 咒文速度 speed | 时点 时机 timing | 错过 miss | 自由 free | 优先权 priority | 对应 响应 response
    无效 无效化 negate disable | 不受 immune unaffected | 影响 affect | 免疫 不受 immune | 抗性 耐性 indestructable immune
    代替 替代 replace instead | 限制 limit | 誓约 oath | 禁止 封锁 不能 forbidden cannot | 跳过 skip | 胜利 获胜 赢 win | 复制 拷贝 抄 copy
    不能 无法 不可以 不可 不得 不许 cannot | 不会 cannot | 不是 | 不用 不需要 无需 不需 | 没有 | 不 | 被 | 有 | 只有 | 只能 only | 才能 | 也能 | 必须 must
    必需 | 可以 | 存在 exist | 以外 之外 except | 以上 above | 以下 below | 最多 至多 max | 最少 至少 min | 全部 所有 全体 all | 其他 其它 别的 other
    相同 一样 same | 不同 different | 任意 any | 各 each | 每次 每当 | 每 | 只要 | 直到 until | 下个 下次 下1个 下1次 next | 之际 | 之后 后 after | 之前 前
    状态 status | 无视 忽略 ignore | 剩下 剩余 其余 | 顺序 order | 方法 方式 | 降临 | 再 | 继续 | 1次 once | 多次 twice | 次数 count | 同1 | 比 | 对
    场合 时 时候 成功 | 这张卡 此卡 本卡 自身 这只怪兽 这卡 | 这个 这次 本 | 那 那个 那次 那些 那只 那张 该 它 它们 | 那之后 | 从 | 或 或者 | 和 与 以及
    检索 search | 苏生 复活 revive | 回收 捞 | 堆墓 | 自肃 誓约 oath | 康 无效 negate | 弹 return | 手坑 | 亡语 | 清场 | 削手 | 烧血 damage | 空发 | 洗脑
    内核 核心 core | 客户端 client | 引擎 engine | 辅助 aux helper | 脚本 script | 数据库 database | 描述 description | 提示 hint | 文字 string
    回调 callback | 过滤 筛选 过滤器 filter matching | 检查 检测 check | 判断 是否 是不是 有没有 能否 能不能 is check | 获取 读取 get | 设置 设定 set
    卡片组 群组 group | 联系 关联 relate relation | 所在卡 handler | 创建 新建 create | 生成 create | 注册 register | 克隆 clone | 重置 reset | 添加 add
    单体 single | 全场 field | 全局 global | 赋予 grant | 范围 range | 标志 flag property | 标识 flag | 标签 label | 分类 category | 操作 operation
    信息 消息 info message | 事件 event | 自定义 custom | 原因 理由 reason | 掩码 mask | 函数 接口 function | 常量 常数 constant | 变量 variable
    参数 parameter argument | 返回值 返回 return result | 调用 call | 局部 local | 数字 number | 整数 integer | 布尔值 布尔 boolean | 字符串 string
    空值 nil | 索引 index | 循环 遍历 loop next | 语法 syntax | 出现 | 错误 报错 出错 error | 崩溃 闪退 crash | 卡死 freeze | 编码 乱码 encoding | 加载 load
    合并 merge | 排序 sort | 询问 ask | 选项 option | 打印 输出 print message | 调试 debug | 测试 test | 文件 file | 定义 define | 拼写 拼错 misspelled
    教程 指南 教学 guide | 入门 新手 第1张 初学 first | 演练场 playground | 残局 puzzle | 录像 replay | 卡包 pack | 项目 project | 安装 install | 导出 export
    不起作用 没反应 没有反应 不生效 没生效 没效果 没有效果 没用 nothing
  `);

  // Slang and short forms, and the words that they stand for.
  const shortForms = groups(`
    特召 特殊召唤 | 特招 特殊召唤 | 拉 特殊召唤 | 跳 特殊召唤 | 自跳 这张卡从手卡特殊召唤 | 通召 通常召唤 | 通招 通常召唤 | 招唤 召唤
    炸卡 破坏卡 | 战破 战斗破坏 | 效破 效果破坏 | 代破 代替破坏 | 送墓 送去墓地 | 进墓 送去墓地 | 进入墓地 送去墓地 | 离场 从场上离开
    弹手 回到手卡 | 回手 回到手卡 | 弹卡 弹 | 上手 加入手卡 | 返回手卡 回到手卡 | 返回手牌 回到手卡 | 返回卡组 回到卡组 | 返回牌组 回到卡组
    回血 回复基本分 | 加血 回复基本分 | 扣血 失去基本分 | 加攻 攻击力上升 | 降攻 攻击力下降 | 减攻 攻击力下降 | 攻守 攻击力守备力 | 直击 直接攻击
    升星 等级上升 | 降星 等级下降 | 变星 等级变成 | 牛 得到控制权 | 抢 得到控制权 | 偷 得到控制权 | 卡时点 错过时点 | 二速 诱发即时 | 2速 诱发即时 | 全抗 不受效果影响
    伤步 伤害步骤 | 伤判 伤害步骤 | 战阶 战斗阶段 | 主阶 主要阶段 | 主阶段 主要阶段 | 前场 怪兽区域 | 后场 魔法陷阱 | 魔陷 魔法陷阱 | 在场 场上
    凡骨 通常怪兽 | 白板 通常怪兽 | 里守 里侧守备表示 | 主卡组 卡组 | 卡顶 卡组最上面 | 除外区 除外状态 | 同名卡 同名 | 每回合 回合
    发动不了 不能发动 | 发不了 不能发动 | 发不出 不能发动 | 触发不了 不能触发 | 召唤不了 不能召唤 | 不存在 没有存在 | 不取对象 不 取对象
    场合和时 错过时点 | 场合与时 错过时点 | 时和场合 错过时点 | 时与场合 错过时点
  `);

  // As Chinese scripters write them among Chinese words.
  const borrowed = groups("xyz 超量 | link 连接 | cost 代价 | lp 基本分 | atk 攻击力 | def 守备力 | ex 额外 | token 衍生物 | ntr 得到控制权");

  const filler = `
    的 了 着 把 将 让 使 令 给 在 于 以 为 而 并 且 并且 而且 也 都 就 还 又 则 是 之 其 所 来 去 到 向 由 因 因为 用 通过 作 做 进行 上 中 里 内 这 个 只 张 点 些
    当 若 如果 假如 此外 然后 但 但是 能 会 可 要 需要 想 想要 应该 我 我的 你 吗 呢 吧 啊 呀 写 编写 实现 制作 一下 一些 某 某个 这种 那种 这样 类似 相关 有关 关于
    怎么 怎样 怎么样 如何 咋 为什么 为啥 为何 什么 啥 哪个 哪些 哪里 哪 请问 求助 意思 含义 代表 分别 作用 用法 写法 区别 不同点 怎么办 怎么回事 干什么 干嘛 解决 例子 示例 介绍 说明
    有什么 有啥 有哪些 该怎么 该如何 怎么使用 如何使用 什么时候 喜欢 游戏王 自制卡 显示 一直 总是 diy ygopro ygo
  `.trim().split(/\s+/);

  // Each Traditional character of these words, and then its Simplified form.
  const traditional =
    "對对敵敌雙双決决鬥斗賽赛擁拥權权後后裡里裏里組组庫库額额場场墳坟區区號号縱纵豎竖頂顶鄰邻邊边餘余閒闲規规則则階阶驟骤準准備备機机戰战結结終终開开計计擊击" +
    "聲声捲卷傷伤貫贯給给與与點点復复複复側侧禦御稱称碼码種种類类獸兽術术儀仪調调靈灵擺摆鐘钟搖摇連连鏈链協协幣币轉转續续裝装數数礎础當当現现級级標标記记頭头" +
    "屬属喚唤蓋盖獻献犧牺疊叠條条蘇苏觸触壞坏毀毁滅灭進进丟丢棄弃捨舍彈弹觀观確确認认離离動动獲获奪夺換换選选擇择隨随擲掷拋抛漲涨減减變变為为視视總总個个張张" +
    "發发處处適适啟启誘诱時时強强價价費费維维鎖锁錯错過过優优應应響响約约勝胜贏赢製制貝贝無无許许會会沒没須须體体樣样際际狀状態态順顺臨临繼继這这隻只們们從从" +
    "檢检撈捞肅肃語语燒烧內内戶户輔辅腳脚據据濾滤篩筛測测斷断讀读設设聯联係系繫系關关創创註注冊册賦赋範范圍围誌志識识籤签訊讯義义參参爾尔環环歷历潰溃閃闪編编" +
    "亂乱載载併并詢询問问項项輸输試试寫写學学門门練练殘残錄录導导將将讓让於于並并還还來来嗎吗實实麼么請请別别紹绍說说遊游戲戏顯显龍龙師师惡恶蟲虫鳥鸟魚鱼電电風风" +
    "帶带誰谁該该較较兩两幾几";

  ygodoc.chineseWords = { terms, shortForms, borrowed, filler, traditional };
})();

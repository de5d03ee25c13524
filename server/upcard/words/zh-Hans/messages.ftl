### Simplified Chinese, model-translated.
### Glossary
### hit: 要牌; stand: 停牌; double: 加倍; split: 分牌; surrender: 投降; insure: 买保险
### blackjack: 21点 (the game), 黑杰克 (the hand)
### dealer: 庄家; hole card: 暗牌; hand: 手牌, 手
### bust: 爆牌; push: 平局; soft, hard: 软, 硬
### shoe: 牌靴; deck: 副
### bet: 下注, 注额; chips, stack: 筹码; fresh stack: 补筹码
### round: 局; evening: 场; season: 赛季
### host: 房主; operator: 管理员; table: 牌桌; lobby: 大厅; table's code: 房号
### seat: 座位; sit out: 暂离; queue: 排队; spectator: 观众; watch: 观战
### party: 派对; knock-out: 淘汰赛; stage: 阶段; the line: 晋级线; comeback: 复活
### last call: 即将截止; coach: 教练; the chart: 策略表; deviations: 变招
### counting: 算牌; running count: 流水数; true count: 真数
### recovery code: 恢复码; passphrase: 口令
### form of address: 你

language-name = 简体中文
language-pick = 语言
language-locale = zh-Hans
language-direction = ltr
language-lowers-labels = no
two-sentences = { $first }{ $second }
two-facts = { $first } · { $second }
either-of = { $first }或{ $second }
with-label = { $label }：{ $text }
game-classic = 经典21点
game-vegas = 维加斯21点
game-downtown = 老城21点
game-european = 欧式21点
game-party = 派对21点
game-open = 明牌21点
game-solo = 单人21点
game-showdown = 扑克比牌
game-with-house-rules = { $game }（自定规则）
table-of-host = { $host }的牌桌
name-someone = 某人
name-numbered = { $name } ({ $number })
bot-basic = 基础机器人
bot-counter = 算牌机器人
bot-dealer = 仿庄机器人
bot-exact = 精算机器人
poker-high-card = 高牌
poker-one-pair = 一对
poker-two-pair = 两对
poker-three-of-a-kind = 三条
poker-straight = 顺子
poker-flush = 同花
poker-full-house = 葫芦
poker-four-of-a-kind = 四条
poker-straight-flush = 同花顺
poker-royal-flush = 皇家同花顺
move-hit = 要牌
move-stand = 停牌
move-double = 加倍
move-split = 分牌
move-surrender = 投降
move-insure = 买保险
move-decline = 不买保险
action-hit = 要牌
action-stand = 停牌
action-double = 加倍
action-split = 分牌
action-surrender = 投降
action-insure = 买保险
action-decline = 不买保险
close-sheet = 关闭
button-cancel = 取消
button-save = 保存
button-continue = 继续
button-share = 分享
button-copy = 复制
copy-done = 已复制
copy-failed = 请手动复制
server-unreachable = 连不上服务器，请稍后再试。
part-not-loaded = 部分内容加载失败，请重试或刷新。
needs-javascript = Upcard 需要启用 JavaScript。
number-range = 请输入{ $least }到{ $most }的整数。
and-more = 及另外{ $count }人
ordinal-place = 第{ $place }名
count-players = { $count }人
count-rounds = { $count }局
count-blackjacks = { $count }次黑杰克
count-rebuys = 补筹码{ $count }次
count-watching = { $count }人观战
round-number = 第{ $round }局
round-of = 第{ $round }/{ $rounds }局
round-of-stage = { $number }/{ $of }阶段，{ $round }/{ $rounds }局
round-of-final = 决赛第{ $round }/{ $rounds }局
last-round = 最后一局
evening-over = 本场结束
edge-house = 最佳打法下的庄家优势：{ $percent }。
edge-player = 最佳打法下的玩家优势：{ $percent }。
column-player = 玩家
column-won = 胜
column-pushed = 平
column-lost = 负
column-chips = 筹码
column-gain = 盈亏
link-connecting = 连接中…
link-connected = 已连接
link-reconnecting = 重连中…
link-blocked = 无法连接
link-cannot-save = 无法保存
link-move-kept = 服务器无法保存，你的操作稍后会发出。
link-waiting = 服务器无法保存，等待中…
link-no-room = 等待空位…
link-ended = 已断开
notice-title = 管理员通知
notice-dismiss = 关闭通知
your-name = 你的昵称
ask-name = 怎么称呼你？
change-name = 修改昵称
no-cookies = 此浏览器禁用了 Cookie。请允许本站使用，或换个浏览器。
code-not-spent = 这个码还没被用掉。
no-longer-me = 此浏览器已退出{ $name }的身份，请刷新页面。
no-player-here = 此浏览器还没有玩家，请先起个昵称。
forget-me = 删档
forget-warning = 你的昵称、战绩、座位和学习进度将被永久删除。
club-about = 大厅仅限会员。访客有牌桌链接或房号就能玩。
club-join = 加入俱乐部
club-passphrase = 口令
other-device = 在其他设备上玩
transfer-terms = 谁打开此链接，谁就能以{ $name }的身份玩。限用一次，{ $minutes }分钟内有效。
transfer-link = 你的链接
transfer-cut-short = 链接不完整，请在原设备上重新生成。
transfer-accept = 也在这里玩
transfer-as = 此浏览器将使用{ $name }的身份。
transfer-loss = 同时会退出{ $name }的身份。
sign-out = 退出其他设备
sign-out-warning = 只有此浏览器还能使用你的身份。座位和战绩不变。
sign-out-done = 其他设备已退出
sign-out-has-code = 恢复码仍然有效。如果可能泄露了，请换个新的。
sign-out-no-code = 现在你只能从此浏览器登录，请获取恢复码。
recovery-offer = 换了手机也能保留昵称和战绩。
recovery-accept = 获取恢复码
recovery-decline = 不用了
recovery-get = 获取恢复码
recovery-get-new = 获取新恢复码
recovery-replace = 更换恢复码
recovery-replace-warning = 你已有恢复码。获取新码后，旧码就会失效。
recovery-title = 永久保留昵称
recovery-write-down = 请记下恢复码，它只显示这一次。旧码随之失效。
recovery-yours = 你的恢复码
recovery-how = 在任意设备上点“我有恢复码”并输入即可。谁拿到它都能以{ $name }的身份玩，别告诉别人。
recovery-written = 我记下了
recovery-have = 我有恢复码
recovery-field = 恢复码
recovery-use = 找回昵称
recovery-lost = 弄丢了？可以找服务器管理员补发。
recovery-loss = 此浏览器将不再以{ $name }的身份登录。
recovery-no-way-back = { $name }没有恢复码，之后无法找回。
recovery-welcome = 欢迎回来
recovery-done = 此浏览器现在使用{ $name }的身份。
code-title = 输入房号 · Upcard
code-heading = 输入牌桌的房号
code-length = 6位字符
code-as-tv = 以电视模式显示
go-to-table = 进入牌桌
go-to-lobby = 去大厅
missing-title = 找不到牌桌 · Upcard
missing-heading = 找不到牌桌
missing-advice = 可能是链接不完整，或牌桌已不存在。请向房主要新链接。
replaced-title = 链接已更换 · Upcard
replaced-heading = 链接已更换
replaced-advice = 房主换了链接，请向房主要新的。
too-old-to-play = 浏览器版本太旧，玩不了。
too-old-update = 请升级，或使用 Chrome 112、Safari 16.5、Firefox 125 及以上版本。
too-old-but-tv = 电视模式仍可用，请输入房号：
too-old-show = 显示牌桌
too-old-to-show = 浏览器版本太旧，无法显示牌桌。
too-old-cast = 请用电脑或手机打开此地址，再连接或投屏到电视。
preview-lobby = 和朋友玩21点。无需注册，只用虚拟筹码。
preview-table = 打开浏览器，和朋友玩牌。无需注册，只用虚拟筹码。
preview-tv = 大屏幕上的 Upcard 牌桌。
coach-hint = 提示
coach-review = 复盘
coach-watching = 教练正在看牌。
coach-recommended = 推荐：
coach-no-choice = 这个玩法无需做决定。
coach-take-seat = 入座后，教练会给你支招。
coach-wait = 轮到你时，教练会给出提示。
coach-bars = 每下注1筹码的平均盈亏。
coach-bust-chance = 要牌的爆牌率为{ $percent }。
brief-hint = { $gist }。
brief-thumb = 经验之谈。{ $gist }
brief-estimate = 余牌不多，仅为估算。
brief-chart = 策略表：{ $chart }。
brief-these-cards = 最适合眼下的牌。策略表建议{ $chart }。
review-none = 无复盘
brief-nothing = 本局没有可评的决定。
review-not-graded = 未评分
brief-not-graded = { $why ->
    [short_shoe] 牌靴快发完了。
    [fault] 服务器出错。
   *[busy] 服务器繁忙。
}
review-mistakes = { $count }次失误
brief-better = { $best }比{ $move }更好。
brief-share = 已评{ $graded }/{ $count }。
review-partly = 部分评分
brief-partly = { $count }次决定评了{ $graded }次，没有失误。
review-no-mistake = 没有失误
brief-by-chart = 策略表建议{ $move }，这次{ $best }最佳。
brief-by-hint = 你照提示打了。
review-best = 最佳打法
brief-best = 每一步都选对了。
price-share = 注额的{ $percent }
# Any number.
price-chips = { $chips }筹码
grade-best = 手持{ $cards }，你选了{ $move }，是最佳打法。
grade-chart = 手持{ $cards }，你照策略表选了{ $move }，不算失误。就这几张牌而言，{ $best }的收益高出{ $price }。
grade-hint = 手持{ $cards }，你照提示选了{ $move }，不算失误。之后发出的牌让{ $best }的收益高出{ $price }。
grade-mistake = 手持{ $cards }，你选了{ $move }，而最佳打法是{ $best }。平均会损失{ $price }。
review-ungraded = { $why ->
    [short_shoe] 手持{ $cards }，你选了{ $move }。因牌靴快发完了，未评分。
    [fault] 手持{ $cards }，你选了{ $move }。因服务器出错，未评分。
   *[busy] 手持{ $cards }，你选了{ $move }。因服务器繁忙，未评分。
}
review-estimate = { $why ->
    [short_shoe] 因牌靴快发完了，仅为估算。
    [fault] 因服务器出错，仅为估算。
   *[busy] 因服务器繁忙，仅为估算。
}
review-chart = 策略表建议{ $chart }。
review-nothing = 本局没有教练可评的决定。
drill-add = 加入我的练习
drill-added = 已加入，见大厅的“练习”
accuracy-day = 已复盘的决定
accuracy-graded = 已评分
accuracy-right = 正确
accuracy-unaided = 看过提示的操作不计入。
accuracy-share = { $graded }/{ $count }
chart-title = 策略表
chart-working = 计算中…
chart-none = 这个玩法没有策略表。
chart-hand = 你的手牌
chart-play = 打法
chart-legend = { $code }：{ $meaning }。
chart-row = { $kind ->
    [soft] 软{ $label }
    [pair] 对子{ $label }
   *[hard] 硬{ $label }
}
hilo-running = 流水数 { $count }
hilo-true = 真数 { $count }
hilo-decks-left = 剩{ NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }副
hilo-new-shoe = 新牌靴
hilo-waiting = 算牌中…
hilo-off = 无法算牌：房主关闭了教练。
quiz-start = 从0算起
quiz-keep = 接着算
quiz-restart = 重新从0算
quiz-ask = 计数？
quiz-field = 流水数是？
quiz-less = 减一
quiz-more = 加一
quiz-check = 核对
quiz-right = 正确：{ $count }
quiz-wrong = 不对，是{ $count }
quiz-score = 答对{ $right }/{ $count }
lesson-title = 高低算牌法
lesson-start = 算牌能告诉你剩下的牌何时对你有利。每次洗牌后从0开始，不论谁的牌，每看到一张就加上它的计数值。
lesson-card = 牌
lesson-counts = 计为
lesson-carry = 所以{ $cards }合计+1。这就是流水数，要一局接一局累计。庄家的暗牌翻开后才算。
lesson-true-count = 用它除以剩余副数，就是真数。从+2左右起，余下的10点牌和A对你有利，算牌者会加大注额。
lesson-done = 明白了
dock-label = 你的操作
dock-offline = 暂时连不上牌桌，座位会为你保留。
back-my-turn = 轮到你了：返回牌桌
back-dealing = 即将发牌：返回牌桌
join-sit = 入座
join-sitting = 入座中…
join-queue = 排队
join-unqueue = 取消排队
join-return = 回到座位
join-knock = 申请加入
join-wait = 等待房主…
need-play-link = 此链接只能观战，请向房主要参与链接。
let-in-to-play = 房主已同意你加入。
let-in-to-chat = 房主已同意你加入，可以聊天了。
count-queueing = { $count }人排队
keep-seat = 保留座位
your-bet = 你的注额
bet-double = 注额翻倍
bet-undo = 撤销
bet-add = 加{ $chips }
thousands-brief = { $count }k
bet-range = 可下注{ $least }至{ $most }
bet-place = 下注{ $chips }
bet-again = 续押{ $chips }
bet-placed = 已下注{ $chips }
bet-change = 改为{ $chips }
bet-take-back = 收回{ $chips }
bet-is-in = 已下注。想改的话，另选注额并确认。
bet-not-whole = 注额须为整数，比如25。
take-stack = 补筹码
deal-me-in = 给我发牌
deal-me-again = 再来一局
start-evening = { $count ->
    [0] 开始
   *[other] 开始（{ $count }人）
}
resume-game = 继续游戏
insure-for = 买保险 { $chips }
even-money = 先赢一倍
ahead-open = 提前选择
ahead-offer = 预选{ $action }
ahead-chosen = { $move } ✓
ahead-undo = 再点一次即可取消。
game-is-paused = 房主暂停了游戏。
cannot-now = 这手牌不能这样操作。
cannot-improve = 已经21点，不用再要了。
cannot-surrender = 只有第一步才能投降。
cannot-draw-ace = 分开的A只补一张牌。
cannot-after-draw = { $move ->
    [split] 只有两张牌时才能分牌。
   *[double] 只有两张牌时才能加倍。
}
cannot-afford = { $move ->
    [split] 分牌要再下注{ $chips }，你的筹码不够。
   *[double] 加倍要再下注{ $chips }，你的筹码不够。
}
cannot-split-unequal = 两张牌点数相同才能分牌。
cannot-resplit = 本桌A只能分一次。
cannot-split-more = 本桌最多分成{ $hands }手。
cannot-double-split = 本桌分牌后不能加倍。
cannot-double-total = 本桌只有硬{ $least }至{ $most }才能加倍。
caption-hit = 再拿一张牌
caption-stand = 不再拿牌
caption-double = 加注{ $bet }，只拿一张
caption-split = 加注{ $bet }，分成两手
caption-surrender = 认输，损失{ $half }
caption-insure = 庄家是黑杰克则赢{ $bet }
caption-decline = 不花筹码，接着玩
effect-none = 手牌保持不变
effect-draw = 拿{ $drawn }张牌
effect-drop = 弃{ $dropped }张牌
effect-swap = 弃{ $dropped }张，拿{ $drawn }张
repeat-start = 自动续局
repeat-stop = 停止续局
repeat-stopped = 已停止续局。
repeat-stop-waits = 连上后即停止续局
repeat-too-late = 停晚了，这手牌已发出。之后不再发牌。
repeat-no-bet = 先下注，才能自动续局。
stopped-idle = 已停止续局：你连续{ $count }局没有操作。
stopped-no-seat = 已停止续局：你没有座位。
stopped-sitting-out = 已停止续局：你已暂离。
stopped-new-game = 已停止续局：玩法变了。
stopped-time-out = 已停止续局：你超时了。
stopped-missed = 已停止续局：你错过了发牌。
stopped-no-chips = 已停止续局：筹码不够下注。
stopped-no-bet = 已停止续局：你收回了下注。
prompt-watching = 你正在观战
prompt-queued = 你排在第{ $place }位
prompt-locked = 房主锁定了座位
prompt-seat-free = 有空位等你来
prompt-full = 牌桌已满
prompt-turned-away = 房主没有同意你加入
prompt-at-door = 正在等房主同意
prompt-must-knock = 新玩家需先申请
prompt-watch-link = 你在本桌有座位
prompt-lapsed = 你离开了一会儿
prompt-start = 人都到齐了吗？
prompt-you-are-in = 你已加入！
prompt-bet = 请下注
prompt-ready = 准备好就开始
prompt-soon-bet = 即将发牌，快下注
prompt-soon-join = 即将发牌，快加入
prompt-dealing = 发牌中…
prompt-my-turn = 轮到你了：{ $total }点
prompt-my-hand = 第{ $hand }手：{ $total }点
prompt-their-turn = 轮到{ $name }
prompt-insure = 庄家亮A，买保险吗？
prompt-insurance-open = 现在可以买保险
prompt-waiting = 等待其他玩家
prompt-players = 玩家思考中
prompt-dealer = 庄家行动中…
prompt-sitting-out = 你已暂离
prompt-broke = 你的筹码用完了
prompt-paused-for-host = 游戏已暂停
prompt-paused = 房主暂停了游戏
prompt-evening-over = 本场已结束
detail-turned-away = 你仍可以观战。
detail-at-door = 房主答复前，请别关闭页面。
detail-must-knock = 可以先观战。
detail-locked = 可以观战，或请房主解锁。
detail-watch-link = 此链接只能观战。
detail-start = 你点“开始”后才会发牌。
detail-start-name = 等待{ $name }开始。
detail-start-host = 等待房主开始。
detail-leaving = 你将在本局后离座。
detail-sitting-out = 你已暂离。
sitting-out-next = 这手牌照常打，下一局起暂离。
detail-no-cards = 回到游戏前，不会给你发牌。
detail-next-round = 你可以加入下一局。
detail-too-late = 打完这局，本场就结束了。
detail-aim = 比庄家更接近21点，但别超过。
detail-aim-solo = 尽量接近21点，但别超过。
detail-insurance = 另下一注，押暗牌是10点。
detail-insured = 你买了{ $chips }的保险。
detail-bet = 你下注了{ $chips }。
detail-rebuy = 补筹码是免费的。
detail-timed-out = 你超时了。
detail-last-round = 最后一局！
detail-rematch = 再来一场，所有人从头开始。
detail-await-name = 等待{ $name }再开一场。
detail-await-host = 等待房主再开一场。
verdict-blackjack = 黑杰克！
verdict-win = 你赢了！
verdict-push = 平局。
verdict-lose = 庄家赢了。
verdict-bust = 爆牌！
verdict-surrender = 已投降。
result-void = 本局作废。
result-stand = 你以{ $total }点停牌。
result-even = 你不输不赢。
result-win = 你赢了{ $chips }。
result-lose = 你输了{ $chips }。
result-ran-out = 牌发完了，下注已全部退回。
result-dealer-blackjack = 庄家是黑杰克。
result-dealer-busts = 庄家{ $total }点爆牌。
result-both-blackjack = 双方都是黑杰克。
result-all-bust = 每手牌都爆了。
result-dealer-has = 庄家{ $total }点。
result-bust = 你{ $total }点爆牌。
result-surrendered = 你投降了，退回一半注额。
result-pays = 黑杰克赔率{ $ratio }！
result-compared = 你{ $mine }，庄家{ $theirs }。
result-insurance-pays = 保险赔付{ $chips }。
result-insurance-lost = 保险输掉{ $chips }。
result-broke = 你的筹码用完了。
finale-label = 本场结果
finale-rematch = 再来一场
finale-nobody = 无人参与，本场没有结果。
finale-offline = 暂时连不上牌桌。
evening-occasion = 第{ $number }场 · { $rounds }局 · { $date }
winner-alone = { $name }独自完赛
winner-one = { $name }获胜
winner-all = 全员打平
winner-few = { $names }并列第一
winner-many = { $count }人并列第一
podium-label = 领奖台
won-and-lost = { $wins }胜{ $losses }负
margin-ahead = 净胜{ $count }手
margin-behind = 净负{ $count }手
margin-even = 持平
column-won-lost = 胜–负
column-ahead = 净胜
download-results = 下载结果
column-reached = 成绩
# Any number.
placed-in-final = 决赛筹码{ $chips }
placed-by-stage = { $stage ->
    [0] 中途加入，{ $gain }
   *[other] 第{ $stage }阶段，{ $gain }
}
teams-heading = 队伍
column-team = 队伍
column-members = 队员
column-mean-place = 平均名次
team-winners = 最佳队伍：{ $teams }
team-placed = { $place }. { $team }，平均名次{ $mean }
mine-chips = { $company ->
    [alone] 你的最终盈亏为{ $gain }
    [joint] 你在{ $count }人中并列{ $place }，盈亏{ $gain }
   *[other] 你在{ $count }人中排{ $place }，盈亏{ $gain }
}
mine-even = { $company ->
    [alone] 你最终不输不赢
    [joint] 你在{ $count }人中并列{ $place }，不输不赢
   *[other] 你在{ $count }人中排{ $place }，不输不赢
}
mine-final = { $company ->
    [joint] 你在{ $count }人中并列{ $place }，决赛筹码{ $chips }
   *[other] 你在{ $count }人中排{ $place }，决赛筹码{ $chips }
}
mine-stage = { $company ->
    [joint] 你在{ $count }人中并列{ $place }，止步第{ $stage }阶段
   *[other] 你在{ $count }人中排{ $place }，止步第{ $stage }阶段
}
mine-late = { $company ->
    [joint] 你中途加入，在{ $count }人中并列{ $place }
   *[other] 你中途加入，在{ $count }人中排{ $place }
}
mine-hands = { $company ->
    [alone] 你最终{ $won }，{ $lost }
    [joint] 你在{ $count }人中并列{ $place }，{ $won }，{ $lost }
   *[other] 你在{ $count }人中排{ $place }，{ $won }，{ $lost }
}
hands-won = { $count ->
    [0] 一手没赢
   *[other] 赢了{ $count }手
}
hands-lost = { $count ->
    [0] 一手没输
   *[other] 输了{ $count }手
}
awards-label = 奖项
award-biggest_win = 单局之王
feat-biggest-win = 一局{ $gain }
award-best_comeback = 最强逆袭
feat-comeback = 一度输{ $depth }
award-most_blackjacks = 黑杰克最多
award-longest_streak = 最长连胜
awarded-to = { $award }：{ $names }，{ $feat }
trail-chips = { $rounds }局的筹码盈亏
trail-hands = { $rounds }局的净胜手数
trail-line = ：最低{ $low }，最高{ $high }，最终{ $last }
season-heading = 赛季
season-show = 查看赛季
season-evenings = 场次
season-points = 积分
season-rule = 每场参与得1分，每有一人排在你后面再得1分。
past-evenings = 过往场次
past-earlier = 更早的场次
past-none = 本桌还没打完过一场。每场结果都会计入赛季。
share-title = 分享结果
share-send = 发送…
share-save = 保存图片
share-copy = 复制文字
share-picture = 领奖台和排名
share-text = 文字版
tab-title = { $table } · Upcard
tab-my-turn = ▶ 轮到你了 · { $table } · Upcard
to-lobby = Upcard 大厅
open-invite = 邀请
open-rules = 规则
open-chat = 聊天
felt-label = 牌桌
the-dealer = 庄家
fill-with-bots = 用机器人补满
seat-number = { $seat }号座
sit-here = 坐这里
is-bot = 人机
score-brief = { $wins }胜{ $pushes }平{ $losses }负
bet-pile = 下注{ $chips }
soft-total = 软{ $total }
print-poker = 五张比牌，大者胜
print-solo = 二十一点
print-blackjack = 21点
print-pays = 黑杰克{ $bet }赔{ $win }
print-hits-17 = 庄家软17要牌
print-stands-17 = 庄家17点一律停牌
outcome-blackjack = 黑杰克！
outcome-win = 赢
outcome-push = 平
outcome-lose = 输
outcome-bust = 爆牌
outcome-surrender = 投降
plate-left = 已离开
plate-leaving = 将离开
plate-offline = 离线
plate-sitting-out = 暂离
plate-ready = 已准备
plate-insured = 已投保
plate-next-round = 等下局
card-down = 暗牌
card-named = { $suit ->
    [S] 黑桃{ $rank }
    [H] 红桃{ $rank }
    [D] 方块{ $rank }
   *[C] 梅花{ $rank }
}
card-rank = { $rank ->
    [T] 10
    [J] J
    [Q] Q
    [K] K
    [A] A
   *[other] { $rank }
}
speaker-you = 你
speaker-hand = { $who }，第{ $hand }手
told-card = { $who }：{ $card }，共{ $total }点
told-discard = { $who }：弃掉{ $card }
crowd-see-all = 查看全部
ladder-comeback = 复活争夺
crowd-see-hands = 查看所有手牌
every-hand = 所有手牌
find-a-name = 搜索昵称
nobody-found = 这里没有人叫这个昵称。
crowd-leading = 领先
crowd-my-place = { $place }/{ $count }人
crowd-leader = { $name }领先，{ $gain }
crowd-leaders = { $count }人领先，{ $gain }
crowd-have-bet = { $done }/{ $count }人已下注
crowd-deciding = { $count }人思考中
crowd-in-sum = { $bust }手爆牌，{ $count }手黑杰克
last-call-to-bet = 即将截止！快下注
last-call-to-move = 即将截止！快决定
waiting-for = 等待{ $names }
waiting-for-you = 你
follow-player = 关注玩家
follow-switch = 换人
follow-stop = 取消关注
follow-gone = { $name }已离开。点其他玩家即可关注。
rules-new-game = 玩法已改为{ $game }。
rules-changed = 房主改了规则，详见“规则”。
rules-changed-on = 房主改了规则（{ $topics }），详见“规则”。
rules-changed-mark = （已更改）
deck-heading = 牌组
deck-size = { $count }张牌
deck-notice = 本桌每副{ $count }张牌，详见“规则”。
deck-without = 每副{ $count }张牌，不含{ $missing }。
deck-with = 每副{ $count }张牌，另加{ $extra }。
deck-both = 每副{ $count }张牌，不含{ $missing }，另加{ $extra }。
farewell-heading = 再见
farewell-closed = 牌桌已关闭
farewell-gone = 你已不在本桌
farewell-shut = 本桌不再对你开放。
farewell-last-round = 你的最后一局：{ $result }
farewell-lobby = 返回大厅
closed-not-loaded = 结果加载失败，请刷新重试。
closed-no-evening = 本桌没有打完的场次。
closed-last-shoe = 最后一靴牌：
summary-classic = 要牌或停牌，和庄家比大小。不用筹码。
summary-vegas = 有筹码，六副牌。可加倍、分牌、投降、买保险。
summary-downtown = 有筹码，两副牌。庄家软17要牌。
summary-european = 有筹码，六副牌。庄家没有暗牌。
summary-party = 有筹码，最多200人同时玩。
summary-open = 庄家先行动，所有牌都亮开。
summary-solo = 没有庄家，正好凑到21点。A算11点。
summary-showdown = 你的五张牌对庄家的五张牌。
doing-hit = 要牌
doing-stand = 停牌
doing-double = 加倍
doing-split = 分牌
doing-surrender = 投降
doing-decline = 不买保险
hint-double = { $outlook ->
    [close] 加倍：再拿一张你就占上风，不过{ $other }也差不了多少。
    [win] 加倍：再拿一张你就占上风，平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 加倍：再拿一张你就占上风，平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 加倍：再拿一张你就占上风，平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-double = 再拿一张你就占上风
hint-split = { $outlook ->
    [close] 分牌：这两张分开打更好，不过{ $other }也差不了多少。
    [win] 分牌：这两张分开打更好，平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 分牌：这两张分开打更好，平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 分牌：这两张分开打更好，平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-split = 这两张分开打更好
hint-surrender = { $outlook ->
    [close] 投降：这手牌打下去太亏，不过{ $other }也差不了多少。
   *[lose] 投降：这手牌打下去太亏，投降平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-surrender = 这手牌打下去太亏
hint-hit-weak = { $outlook ->
    [close] 要牌：虽然爆牌率为{ $percent }%，但{ $total }点太小了，不过{ $other }也差不了多少。
    [win] 要牌：虽然爆牌率为{ $percent }%，但{ $total }点太小了。要牌平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 要牌：虽然爆牌率为{ $percent }%，但{ $total }点太小了。要牌平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 要牌：虽然爆牌率为{ $percent }%，但{ $total }点太小了。要牌平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-hit-weak = { $total }点太小了
hint-hit-safe = { $outlook ->
    [close] 要牌：下一张不会爆牌，不过{ $other }也差不了多少。
    [win] 要牌：下一张不会爆牌，平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 要牌：下一张不会爆牌，平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 要牌：下一张不会爆牌，平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-hit-safe = 下一张不会爆牌
hint-stand-dealer = { $outlook ->
    [close] 停牌：庄家的爆牌率为{ $percent }%，不过{ $other }也差不了多少。
    [win] 停牌：庄家的爆牌率为{ $percent }%。停牌平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 停牌：庄家的爆牌率为{ $percent }%。停牌平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 停牌：庄家的爆牌率为{ $percent }%。停牌平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-stand-dealer = 庄家的爆牌率为{ $percent }%
hint-stand-soft = { $outlook ->
    [close] 停牌：{ $total }点不动更好，不过{ $other }也差不了多少。
    [win] 停牌：{ $total }点不动更好，平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 停牌：{ $total }点不动更好，平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 停牌：{ $total }点不动更好，平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-stand-soft = { $total }点不动更好
hint-stand-risk = { $outlook ->
    [close] 停牌：要牌的爆牌率为{ $percent }%，不过{ $other }也差不了多少。
    [win] 停牌：要牌的爆牌率为{ $percent }%。停牌平均赢注额的{ $best }%，{ $other }则赢{ $next }%。
    [swing] 停牌：要牌的爆牌率为{ $percent }%。停牌平均赢注额的{ $best }%，{ $other }则输{ $next }%。
   *[lose] 停牌：要牌的爆牌率为{ $percent }%。停牌平均输注额的{ $best }%，{ $other }则输{ $next }%。
}
gist-stand-risk = 要牌的爆牌率为{ $percent }%
hint-only-move = 停牌：到21点会自动停牌。
gist-only-move = 没有别的选择
hint-insurance = { $best ->
    [insure] 买保险：未亮的牌中{ NUMBER($percent, minimumFractionDigits: 1) }%是10点牌，超过三分之一时保险才划算。
   *[decline] 不买保险：未亮的牌中{ NUMBER($percent, minimumFractionDigits: 1) }%是10点牌，超过三分之一时保险才划算。
}
gist-insurance = 未亮的牌中{ $percent }%是10点牌
hint-open-ahead = 停牌：你的{ $ours }点已胜过庄家的{ $theirs }点。
hint-open-behind = 要牌：不要牌，你的{ $ours }点就输给庄家的{ $theirs }点。
hint-open-hopeless = 停牌：余下的牌都追不上庄家的{ $theirs }点。
hint-open-level-hit = 要牌：双方都是{ $ours }点，继续要牌赢多输少。
hint-open-level-stand = 停牌：双方都是{ $ours }点，继续要牌不比平局好。
gist-open = 你{ $ours }点，庄家{ $theirs }点
hint-solo-hit = 要牌：继续要牌，凑到21点的机会比爆牌大。
gist-solo-hit = 21点的机会比爆牌大
hint-solo-risk = 停牌：要牌的爆牌率为{ $percent }%，继续要牌不比平局好。
hint-solo-safe = 停牌：下一张不会爆牌，但继续要牌不比平局好。
hint-chart-as-well = 策略表建议{ $move }，这不算失误，就这几张牌而言，{ $doing }也差不多。
hint-chart-worse = 策略表建议{ $move }，这不算失误，但就这几张牌而言，{ $doing }平均要多亏注额的{ NUMBER($percent, minimumFractionDigits: 1) }%。
hint-estimate = 牌靴可能在本局发完，数字仅为估算。
hint-by-chart = { $why ->
    [short_shoe] { $move }：牌靴可能发完，按基本策略。
    [fault] { $move }：服务器出错，按基本策略。
   *[busy] { $move }：服务器繁忙，按基本策略。
}
gist-by-chart = { $why ->
    [short_shoe] 牌靴可能发完，按基本策略
    [fault] 服务器出错，按基本策略
   *[busy] 服务器繁忙，按基本策略
}
chart-else = { $first }，不行则{ $second }
history-title = 记录
history-about = 你的浏览器会参与洗牌。这些牌用完后，它会验证牌序未被操纵；玩21点时，还会验证每手牌都按规则赔付。
history-json = 下载 JSON
history-csv = 下载 CSV
history-empty = 还没有打过一局。
history-earlier = 更早的牌局
history-more = 还有{ $count }项
history-void = 作废
history-forgotten = 已注销的玩家
history-usual-deck = 标准的52张牌。
history-unopened = 有{ $count }份随机数未用于这些洗牌。有人错过发牌时就会这样。
history-sealed = 第{ $round }局后还剩{ $percent }的牌。再发约{ $cards }张后洗牌，届时验证。
shoe-mark = 记录。发牌验证：
check-verified = 已验证
check-consistent = 一致，但不含你的随机数
check-sealed = 尚未公开
check-mismatch = 不一致
shoe-alarm = 第{ $round }局起的牌靴与服务器的承诺不一致。
replay-label = 回放
replay-round = 回放第{ $round }局
replay-back = 后退
replay-next = 前进
replay-play = 播放
replay-pause = 暂停
replay-link = 链接
replay-link-label = 回放链接
replay-live = 实时
replay-done = 完成
replay-step = 第{ $round }局，{ $step }/{ $steps }。
replay-end = 结束。
replay-cards = 每人发一张牌
replay-moves = { $count }次操作
replay-results = { $count }个结果
replay-closed = 轮到你了，回放已关闭。
replay-hurry = 牌桌即将发牌，点“实时”加入。
stats-title = 我的统计
stats-none = 本场你还没在这桌玩过。
stats-line = { $title }：当前{ $last }，最低{ $low }，最高{ $high }
stats-gain = 筹码盈亏
stats-lead = 净胜手数
stats-extremes = 单局最好{ $best }，最差{ $worst }。
open-table = 创建牌桌
table-name = 牌桌名称
field-optional = 选填
list-in-lobby = 在大厅公开，任何人都能加入
form-game = 玩法
house-rules = 自定规则
more-options = 更多选项
more-games = 更多玩法
stage-rounds = 每阶段局数
turn-clock = 每步限时
round-clock = 每局限时
clock-seconds = { $seconds }秒
clock-none = 不限
in-percent = { $rule }（%）
allow-coach = 允许使用教练
rounds-label = 局数
rounds-open-ended = 直到房主宣布最后一局
rounds-other = 其他…
rounds-how-many = 多少局？
rounds-so-far = 包括已打的{ $count }局。
occasion-label = 场合
occasion-friends = 好友桌
occasion-friends-note = 最多7人，轮流行动
occasion-party = 派对
occasion-party-note = 最多200人，同时玩
occasion-knockout = 锦标赛
occasion-knockout-note = 最多200人，淘汰制
occasion-minutes = 10人约{ $few }分钟，30人约{ $many }分钟，200人约{ $most }分钟
teams-none = 不分队
team-name-label = 第{ $number }队的队名
team-colour-0 = 红队
team-colour-1 = 蓝队
team-colour-2 = 黄队
team-colour-3 = 绿队
team-colour-4 = 紫队
team-colour-5 = 橙队
team-colour-6 = 粉队
team-colour-7 = 白队
teams-set = 设置队伍
team-move = 移到{ $team }
invite-title = 邀请朋友
invite-code-at = 在 { $address } 输入此房号
invite-play = 参与链接
invite-watch = 观战链接
invite-qr = 下方链接的二维码
invite-other-address = 朋友连不上？换个地址
open-tv = 打开电视画面
local-only = 只有这台电脑能打开这些链接。要让其他设备加入，启动服务器时请加 { $host }（局域网），或使用内网穿透，并用 { $url } 指定访问地址。
local-only-url = 只有这台电脑能打开这些链接。要让其他设备加入，启动服务器时请加 { $url } 和供它们访问的地址。
host-pause = 暂停
host-resume = 继续
deal-now = 立即发牌
rounds-number = 总局数
rounds-set = 设置局数
start-rematch = 再来一场
lock-seats = 锁定座位
unlock-seats = 解锁座位
rename-table = 修改牌桌名称
change-game = 更换玩法
clock-and-coach = 限时和教练
change-stacks-note = 修改初始筹码会重置所有人的筹码。
end-evening = 结束本场
end-evening-warning = 新玩法无法与当前玩法一起排名。本场将立即结束，结果计入赛季，所有人从头开始。
new-evening = 新开一场
new-evening-ends = 本场将立即结束，不颁奖，结果计入赛季。
new-evening-warning = 所有筹码和排名都将重置。
replace-links = 更换链接
replace-links-warning = 旧链接将只对你和已入座的玩家有效，其他人会被移出。
close-table = 关闭牌桌
close-warning = 所有人的游戏都将永久结束。
close-settles = 进行中的手牌按停牌结算。
close-keeps = 链接仍可查看结果和记录。
party-offer = 有{ $count }人想玩。派对可坐200人。
party-ends-evening = 派对要用筹码，所以本场会就此结算，再新开一场。
party-switch = 改为派对
party-not-now = 暂不
party-switching = 本局结束后改为派对。
allow-watchers-chat = 允许观众聊天、发表情
require-knock = 新玩家需申请加入
give-chips = 赠送筹码
chips-for = 给{ $name }的筹码
give-whole-chips = 筹码须为整数，比如100。
let-in = 同意
let-back-in = 允许回来
let-back-in-note = { $name }可以再次使用牌桌链接。
host-mute = 禁言
host-unmute = 解禁
send-to-queue = 改为排队
hand-over = 转让房主
hand-over-warning = { $name }将接替你当房主。
host-remove = 移出
remove-warning = { $name }将被移出本桌，直到你允许其回来。
remove-warning-stand-in = { $name }将被移出本桌，直到原房主允许其回来。
door-label = 申请
door-title = 加入申请
door-asks = 申请加入
door-crowd = 多人申请加入
door-admit-crowd = 全部同意
door-all = 全部{ $count }人
door-admit = 同意
door-admit-name = 同意{ $name }加入
door-admit-all = 同意全部{ $count }人
door-turn-away = 拒绝
door-turn-away-name = 拒绝{ $name }
door-admitted = 已同意
door-turned-away = 已拒绝
door-gone = 已取消申请
bots-title = 机器人
bots-style = 风格
style-basic = 照策略表打
style-exact = 按精确概率打
style-counter = 会算牌
style-dealer = 模仿庄家
bots-add = 添加机器人
bots-fill = 补满牌桌
bots-remove = 移出{ $name }
bots-remove-all = 移出所有机器人
topic-knockout = 淘汰赛
knockout-rule-stages = 每{ $rounds }局，筹码较多的一半人晋级；决赛中筹码最多者获胜。
knockout-rule-bets = 发牌前注额保密，最低注逐局提高。
knockout-rule-comeback = 淘汰后也能接着玩：决赛前，淘汰者中的第一名可复活。
rules-bets-knockout = 每阶段所有人从{ $stack }筹码开始，最多可以全押。不下注就按最低注参与，离开或暂离则输掉最低注。获胜赔率1:1，黑杰克{ $pays }。
rules-places-knockout = 决赛玩家按筹码排名。其他人先看最后打进的阶段，再看全场盈亏。
outlook-busts = 庄家爆牌：
outlook-gets = 庄家拿到{ $totals }：
outlook-busts-or = 庄家爆牌或拿到{ $totals }：
outlook-run = { $from }至{ $to }
outlook-blackjack = 黑杰克
outlook-others = 另外{ $count }人
outlook-win = { $count ->
    [1] { $names }获胜
   *[other] { $names }并列第一
}
outlook-me = 你晋级
outlook-not-me = 你无法晋级
outlook-cut = { $count ->
    [0] 没有其他人晋级
   *[other] { $names }晋级
}
race-ahead = { $prize ->
    [lead] 你领先{ $chips }
    [comeback] 已淘汰，复活争夺领先{ $chips }
   *[line] 你高出晋级线{ $chips }
}
race-behind = { $prize ->
    [lead] 你距第一名还差{ $chips }
    [comeback] 已淘汰，距复活还差{ $chips }
   *[line] 你距晋级线还差{ $chips }
}
race-level = { $prize ->
    [lead] 全员持平：筹码最多者获胜
    [comeback] 已淘汰：筹码最多者复活
   *[line] 照目前形势，你能晋级
}
race-shared = 你并列第一
race-closing = 本阶段已结束
race-for-places = 已无缘冠军，为名次而战
sealed-smallest = 最低 { $chips }
sealed-half = 一半 { $chips }
sealed-all = 全押 { $chips }
sealed-line = { $prize ->
    [lead] 争第一 { $chips }
    [comeback] 争复活 { $chips }
   *[line] 争晋级 { $chips }
}
sealed-another = 其他注额
sealed-is-in = 你秘密下注了{ $chips }。
sealed-default = 不选则下注{ $chips }。
sealed-forfeit = 本局暂离会损失{ $chips }。
broke-in-stage = 下一阶段会重发筹码。
broke-in-final = 留下来看看谁夺冠吧。
cut-headline = { $cut ->
    [through] 你晋级了！
    [back] 你复活了！
    [out] 你被淘汰了
   *[none] 无缘本阶段
}
cut-to-stage = 进入第{ $number }/{ $of }阶段，筹码重置。
cut-to-final = 进入决赛，筹码最多者获胜。
cut-come-back = 换上新筹码接着玩，淘汰者中的第一名可复活。
cut-play-on = 换新筹码再战，输赢仍计名次。
count-not-whole = 请输入整数，比如3或-2。
count-right = 计数是{ $count }。
count-wrong = 计数是{ $count }，不是{ $answer }。
count-excused = 你中途离开了，这次不算错。
run-turn-first = 翻第一张牌
run-turn = 翻牌
running-title = 流水数
running-note = 边看牌边累加
running-level = { $form ->
    [pairs] 每次两张，每分钟{ $pace }张
    [rounds] 每次一局，每分钟{ $pace }张
   *[singles] 每次一张，每分钟{ $pace }张
}
running-spoken = 请累计流水数。选“开始”，牌会无声闪过；选“自己翻牌”，每张都会读出。
running-start = 开始
running-by-hand = 自己翻牌
running-broken-off = 你离开时已暂停。
running-again = 继续
slip-missed = 可能只错了一处：漏了一张计为{ $tag }的牌。
slip-flipped = 可能只错了一处：把一张计为{ $tag }的牌记反了正负。
steps-offer = 逐张回看
steps-line = 第{ $number }/{ $of }张。当前计数：{ $count }。
steps-card = { $card }计为{ $tag }。
steps-missed = 漏了这张，就会得出你的答案。
steps-flipped = 这张记反正负，就会得出你的答案。
steps-back = 后退
steps-forward = 前进
steps-done = 完成
countdown-title = 速算整副牌
countdown-note = 计时挑战
countdown-best = 最佳：{ NUMBER($seconds, minimumFractionDigits: 1) }秒
countdown-lesson = 边翻边算，越快越好。从第一张开始计时，算对才计入最佳成绩。
countdown-held-back = 整副牌的计数总是0，所以会先抽掉{ $count }张。用时按52张折算。
countdown-time = 相当于整副牌用时{ NUMBER($seconds, minimumFractionDigits: 1) }秒。
countdown-new-best = 刷新了你的纪录！
countdown-best-stands = 你的最佳成绩是{ NUMBER($seconds, minimumFractionDigits: 1) }秒。
countdown-once-more = 算错后，要连对两次才计入最佳成绩。
tray-title = 真数
tray-note = 估计剩余副数，再下注
tray-lesson-title = 真数
tray-lesson-judge = 用过的牌会放进弃牌盒。估计有几副，精确到半副，再从总副数中减去，就是剩余副数。
tray-lesson-divide = 用流水数除以剩余副数，向下取整。比如剩2副时，+7得+3，−7得−4。
tray-running = 流水数：{ $count }
tray-shoe = 牌靴共{ $decks }副牌。
tray-marks = 每格是一副牌。
tray-spoken = 弃牌盒里有{ $cards }张牌，每副52张。
tray-question = 真数是多少（向下取整）？
tray-right = 真数估为{ $count }是合理的。
tray-wrong = 真数是{ $count }，不是{ $answer }。
tray-decks = 已用约{ $gone }副，还剩{ $left }副。
tray-division = { $running }除以{ $left }得{ $count }。
tray-rounding = { $running }除以{ $left }得{ $quotient }，向下取整为{ $count }。
ramp-lesson-title = 注额
ramp-lesson = 真数越高，算牌者下注越多。
ramp-count = 真数
ramp-bet = 最低注的倍数
ramp-row = { $end ->
    [low] { $count }及以下
    [high] { $count }及以上
   *[between] { $count }
}
ramp-question = 真数{ $count }时，下几倍最低注？
ramp-answer = { $bet ->
    [1] 真数{ $count }时，下最低注。
   *[other] 真数{ $count }时，下{ $bet }倍最低注。
}
progress-outdated = 页面已过期，请刷新以保存进度。
progress-banned = 你已被本服务器封禁，进度只保存在此浏览器。
progress-later = 你所在网络的请求过多。进度先保存在此浏览器，稍后会重新发送。
progress-too-large = 进度数据超出服务器限制，只保存在此浏览器。
progress-not-taken = 服务器未接受你的进度，只保存在此浏览器。
progress-of-a-guest = 服务器只为会员保存进度，你的进度只保存在此浏览器。
learn-why-hit-safe = { $total }点拿什么牌都不会爆，再要一张只有好处。
learn-why-stand-high = 17点及以上，再要牌多半会爆牌。
learn-why-stand-weak-dealer = 2至6是弱牌：庄家的爆牌率为{ $busts }%，让庄家去冒险吧。
learn-why-hit-strong-dealer = 7至A是强牌：庄家的爆牌率只有{ $busts }%，{ $total }点还不够。
learn-why-hit-dealer-not-weak = { $total }点不容易爆，庄家的{ $dealer }也没弱到值得坐等。
learn-why-stand-narrowly = 这里怎么打都输多赢少，停牌输得略少。
learn-why-double-ahead = { $total }点再拿一张常能到20或21，而且你起手就占优。
learn-why-double-weak-dealer = { $total }点起手不错，而庄家的爆牌率为{ $busts }%。
learn-why-hit-not-double = { $total }点的优势还不够加倍，而要牌之后还能再要。
learn-why-no-peek = 庄家仍可能凑成黑杰克，连追加的注也赢走。
learn-why-surrender = 面对这张庄家牌，{ $total }点打下去平均会输掉一半以上的注额。
learn-why-soft-hit = 软{ $total }只有庄家爆牌才能赢，而再拿一张不会爆：A可以算1点。
learn-why-soft-outgunned = 庄家多半能追平或超过{ $total }点，而软牌再拿一张不会爆。
learn-why-soft-stand = 软{ $total }在这里够用了，再拿一张多半会变差。
learn-why-soft-double = 软牌再拿一张不会爆，而庄家的爆牌率为{ $busts }%。
learn-why-split-aces = 分开后每张A都从11点起手，合在一起却只有12点。
learn-why-split-eights = 16点最差，分成两手从8点起手更好。
learn-why-split-weak-dealer = 庄家的爆牌率为{ $busts }%，分成两手来打吧。
learn-why-split-better-apart = 面对这张庄家牌，两手从{ $pair }起手，好过一手{ $total }点。
learn-why-keep-twenty = 20点几乎稳赢，千万别拆。
learn-why-keep-stand = 面对这张庄家牌，留着{ $total }点，好过两手从{ $pair }起手。
learn-why-keep-hit = 面对这张庄家牌，分牌等于给差牌多下一注。就按{ $total }点要牌吧。
learn-why-keep-double = 合在一起是{ $total }点，起手不错，而庄家的爆牌率为{ $busts }%。
learn-why-fives-double = 对5永远别分：合起来是10点，起手就比庄家占优。
learn-why-fives-hit = 对5永远别分：合起来是10点，拿什么牌都不会爆。
learn-why-no-double-hit = 三张牌不能加倍，但{ $total }点还得要牌。
learn-why-no-double-stand = 三张牌不能加倍，而软{ $total }已经够用了。
learn-why-no-surrender-hit = 三张牌不能投降，{ $total }点面对庄家的强牌就照常要牌。
learn-why-no-surrender-stand = 三张牌不能投降，而{ $total }点太容易爆牌。
learn-why-insurance = 10点牌超过三分之一时保险才划算，整靴牌里没那么多。
learn-why-open-hit = 不要牌，{ $total }点就输给庄家的{ $dealer }点。
learn-why-open-stand = { $total }点已胜过庄家的{ $dealer }点。
learn-why-open-level-hit = 双方点数相同，再拿一张不会爆：继续要牌赢多输少。
learn-why-open-level-stand = 双方点数相同，继续要牌不比平局好。
learn-why-solo-hit = { $total }点继续要牌，凑到21点的机会比爆牌大。
learn-why-solo-stand = { $total }点继续要牌，凑到21点的机会不比爆牌大。
learn-why-index-stand = 真数达到{ $index }就停牌：余下的10点牌越多，越容易爆牌。否则要牌。
learn-why-index-double = 真数达到{ $index }就加倍：补的那张更可能是大牌。否则要牌。
learn-why-index-surrender = 真数达到{ $index }就投降：10点牌会让你爆牌，却帮了庄家。否则要牌。
learn-why-index-split = 真数达到{ $index }就把对10分开：庄家更容易爆牌。否则停牌。
learn-why-index-insure = 真数达到{ $index }才买保险：这时余牌中10点牌超过三分之一。
learn-title = 学玩21点
learn-lobby = 返回大厅
learn-pitch = 每天几手，练到全对，再学算牌。
learn-loading = 正在备牌…
learn-retrying = 暂时取不到这套规则的练习题，正在重试…
learn-today = 今日十分钟
learn-time-left = 还剩{ $time }
learn-done-today = 今天练完了，想练还可以继续
learn-one-drill = 选择练习
learn-my-chart = 我的进度
learn-test-out = 已掌握策略表？直接测试
learn-step = 第{ $step }/{ $steps }步：{ $title }
learn-mistakes-wait = 先练你在牌桌上遇到的{ $count }手牌。
learn-figure = 与完美打法相比，每下注100你会多输{ $cost }筹码。
learn-assumed = 目前仅为估算，多练几手会更准。
learn-kept = { $state ->
    [browser] 进度只保存在此浏览器。
    [offline] 联网后会保存进度。
    [saving] 正在保存进度…
   *[saved] 进度已保存在你的昵称下。
}
learn-choose-name = 起个昵称
learn-rules = 要学的规则
learn-rules-are = 规则：{ $game }
learn-rules-carry = 打法相同的部分，进度会保留。
learn-leave = 退出练习
learn-answers = 你的答案
learn-next = 继续
learn-got-it = 明白了
learn-strategy = 策略
learn-hands-learnt = 已掌握{ $learnt }/{ $total }手
learn-deviations = 变招
learn-deviations-later = 随计数而变的打法。请先学策略表
learn-plays-learnt = 已掌握{ $learnt }/{ $total }招
learn-test = 跳级测试
learn-hands-left = 还剩{ $count }手
learn-your-move = 你有{ $total }点，怎么打？
learn-from-table = 来自你的牌桌：{ $game }。
learn-count-is = 真数是{ $count }。
learn-you-hold = 你有{ $total }点：{ $cards }。
learn-dealer-shows = 庄家亮出{ $cards }。
learn-which-move = 怎么打？
learn-right = 正确：{ $action }。
learn-right-against = 正确：{ $hand }对庄家{ $dealer }，{ $action }。
learn-wrong = 不对，应该{ $action }。
learn-costs = 选{ $action }，每下注100会多输{ $cost }筹码。
learn-costs-little = 选{ $action }，每下注100多输不到{ $cost }筹码。
learn-day-done = 今日十分钟已完成
learn-figure-before = 上次练习时是{ $cost }。
learn-day-questions = 你今天答了{ $count }题。
learn-chart-so-far = 策略表共{ $total }手，你已掌握{ $learnt }手。
learn-come-back = 明天再来吧。
learn-test-passed = 你已掌握策略表
learn-test-over = 测试结束
learn-test-score = 共{ $count }题，你答对了{ $right }题。
learn-test-missed = 错题会在每天的十分钟里再次出现。
learn-mastery = { $mastery ->
    [learnt] 已掌握
    [learning] 学习中
    [missed] 答错
   *[unseen] 还没练到
}
learn-show-all = 显示还没练到的打法
learn-by-day = { $figure ->
    [pace] 每分钟算牌张数（按天）
   *[cost] 多输的筹码（按天）
}
learn-line = 从{ $since }的{ $first }，到现在的{ $last }。
learn-no-line = 目前是{ $last }。第二天起显示曲线。
learn-lessons = 课程
learn-step-done = { $title }（已完成）
learn-lesson-basics = 要牌还是停牌
learn-idea-basics = 要比庄家更接近21点。超过就是爆牌，直接输。J、Q、K都算10点。
learn-rule-basics = “要牌”是再拿一张，“停牌”是不再拿牌。想想：再拿容易爆吗？其他按钮以后再学。
learn-lesson-stiff = 12至16点
learn-idea-stiff = 这些点数很难赢，再拿一张又可能爆，所以要看庄家的牌。庄家必须要到17点，也可能爆牌。
learn-rule-stiff = 2至6是弱牌：多数时候停牌，让庄家去冒险。7及以上或A是强牌：你需要更好的牌。
learn-lesson-doubles = 加倍
learn-idea-doubles = 拿到头两张牌时可以“加倍”：再下同样的注，且只补一张牌。
learn-rule-doubles = 再拿一张很可能占优时就加倍。10点牌最多，所以9、10、11点遇上庄家较弱的牌时值得考虑。
learn-lesson-surrender = 投降
learn-idea-surrender = 第一步可以“投降”：放弃这手牌，退回一半注额。
learn-rule-surrender = 只有16点上下的最差点数遇上庄家最强的牌，投降才划算。
learn-lesson-soft = 带A的手牌
learn-idea-soft = A算11点，会爆牌时则算1点。A算11点的手牌叫软牌，比如A和6是软17。其他都是硬牌。
learn-rule-soft = 软牌再拿一张不会爆，可以大胆些。平时会停牌的点数也可以要牌，庄家牌弱时还可以考虑加倍。
learn-lesson-pairs = 对子
learn-idea-pairs = 两张牌点数相同时可以“分牌”：再下同样的注，两张牌各成一手。
learn-rule-pairs = 分牌是为了摆脱差点数，或趁庄家牌弱多下注。好点数就别拆。
learn-lesson-insurance = 保险
learn-idea-insurance = 庄家亮A时可以买保险：另下一注，押暗牌是10点，1赔2。
learn-rule-insurance = 每三张就有一张10点牌，这个赔率才公平。而一副52张里只有16张。
learn-lesson-open = 庄家先行动
learn-idea-open = 比庄家更接近21点，但别超过。这里庄家已经打完，你知道要超过几点。
learn-rule-open = “要牌”是再拿一张，“停牌”是不再拿牌。只有点数相同时才需要想一想。
learn-lesson-solo = 凑21点
learn-idea-solo = 这里没有庄家，A总是算11点。争取正好凑到21点，别超过。
learn-rule-solo = “要牌”是再拿一张，“停牌”是不再拿牌。凑到21点的机会比爆牌大时就要牌。
learn-lesson-deviations = 变招
learn-idea-deviations = 策略表针对的是整靴牌。真数高，说明余下的10点牌和A更多，一些难分高下的决定就会改变。
learn-rule-deviations = 每个变招都要记一个数。真数达到它时用一种打法，否则用另一种。
lobby-title = Upcard：和朋友玩21点
lobby-heading = 和朋友玩21点
lobby-pitch = 发个链接就开局。无需注册，只用虚拟筹码。
have-a-code = 有房号？
join-by-code = 加入
be-the-tv = 电视模式
be-the-tv-note = 在此屏幕上显示牌桌
quick-play = 马上玩
host-a-table = 创建牌桌
quick-bots = 挑战7个机器人
quick-bots-note = 快速锦标赛
quick-practise = 练习
practise-note = 策略和算牌
banned-heading = 你已被封禁
my-tables = 最近的牌桌
all-my-tables = 我的全部{ $count }张牌桌
public-tables = 公开牌桌
no-public-tables = 暂无公开牌桌。点“马上玩”开一桌吧。
more-tables = 更多牌桌
my-scores = 我的战绩
leaders-heading = 排行榜
leaders-for = 排行榜玩法
all-games = 全部玩法
no-leaders = 在公开牌桌赢一手，就能第一个上榜。
listing-private = 私密
listing-at-once = 同时行动
listing-bets = 注额{ $least }–{ $most }
listing-seats = { $seated }/{ $seats }座
listing-away = { $count }人不在
listing-bots = { $count }个机器人
listing-evenings = { $count }场
listing-full = 已满，可排队
listing-locked = 座位已锁定
listing-ask = 想玩请找房主
listing-door = 加入需房主同意
listing-results = 查看结果
listing-history = 查看记录
state-closed = 已关闭
state-paused = 已暂停
menu-title = 菜单
menu-me = 我
menu-hosting = 房主管理
menu-back = 返回菜单
menu-name = 我的昵称
menu-settings = 设置
menu-game = 游戏
menu-table = 牌桌
menu-people = 成员
menu-people-and-bots = 成员和机器人
menu-removed = 已移出
menu-coach = 教练
menu-device = 此设备
menu-grave = 无法撤销
give-name = 填写昵称
sit-out = 暂离
sit-in = 回到游戏
leave-seat = 离座
leave-table = 离开牌桌
leave-bet = 你下注的{ $chips }将退回，座位将让出。
# Any number.
leave-stake = 你在桌上押了{ $chips }筹码。
leave-stands = 你的手牌将就此停牌，结果照常计算。
leave-finished = 你的手牌将自动打完，结果照常计算。
setting-coach = 始终开启教练
setting-count = 显示计数
setting-practice = 练习算牌
setting-sound = 声音
setting-buzz = 轮到我时振动
setting-four-colour = 四色牌
setting-keys = 键盘快捷键
why-notice = { $control }：{ $why }。
why-in-round = 本局结束后可用
why-nobody-ready = 还没人准备
why-paused = 请先继续游戏
why-not-started = 请先开始
last-round-ends-knockout = 锦标赛将在本局后结束，不再淘汰，名次以届时为准。
why-last-round = 已是最后一局
why-no-chips = 这个玩法没有筹码
why-they-stand = 对方没有座位
why-no-queue = 没人排队
why-watch-link = 观战链接不可用
why-no-seat = 你没有座位
why-you-leave = 你将在本局后离开
why-bot-leaves = 本局后离开
why-no-bots = 没有可移出的
team-pick = 选择队伍
team-change = 更换队伍
team-unpicked = 本场分队比赛。
team-members = { $count ->
    [0] 还没有人
   *[other] { $count }人
}
board-in = 仍在场上
board-final = 决赛
board-out = 淘汰
board-line-through = 此线以上晋级
board-line-wins = 此线以上获胜
board-line-back = 此线以上复活
company-label = 排名和聊天
this-evening = 本场
standings-heading = 排名
remark-host = 房主
remark-left = 已离开
standings-queue = 排队等座：{ $names }
standings-watching = { $count }人观战：{ $names }
chat-lines = 聊天消息
chat-reactions = 表情
chat-message = 消息
chat-placeholder = 说点什么
chat-send = 发送
chat-give-name = 填写昵称即可聊天
chat-no-spectators = 房主允许后，观众才能聊天。
chat-turned-away = 房主没有同意你加入。你仍可以看消息。
chat-has-asked = 你已申请加入。
chat-must-knock = 房主同意后，你就能聊天。
chat-muted = 你已被房主禁言，仍可以看消息。
chat-spectators-on = 观众可以聊天、发表情了。
chat-spectators-off = 房主关闭了观众聊天。
chat-join-in = 点“聊天”一起聊吧。
event-sit = { $name }入座了。
event-leave = { $name }离开了。
event-timeout = { $name }超时了。
event-sit_out = { $name }暂离了。
event-send_to_queue = 房主让{ $name }离座排队了。
event-rename = 牌桌已改名为{ $name }。
event-configure = 房主更改了玩法。
event-start = 房主宣布开场。
event-join_team = { $name }加入了{ $team }。
event-cut = 本阶段结束，{ $count }人晋级。
news-comeback = { $names }复活了。
event-last_round = 房主宣布了最后一局。
event-evening_over = 本场已结束。
event-pause = 房主暂停了游戏。
event-resume = 游戏继续。
event-mute = 房主禁言了{ $name }。
event-unmute = 房主解除了{ $name }的禁言。
event-knock = { $name }申请加入。
event-admit = 房主已同意{ $name }加入。
event-turn_away = 房主拒绝了{ $name }。
event-require_approval = 新玩家现在需申请加入。
event-open_door = 新玩家不再需要申请。
event-host = { $name }成为了房主。
event-hand_over = 牌桌已转让给{ $name }。
event-lock = 房主锁定了座位。
event-unlock = 房主解锁了座位。
event-rebuy = { $name }输光后补了筹码。
event-grant = 房主送给{ $name } { $chips }筹码。
event-new_stacks = 现在每人都有{ $chips }筹码。之前的输赢仍然有效。
event-new_evening = 新开一场：筹码和排名已重置。
event-remove = 房主移出了{ $name }。
event-replace_links = 房主更换了链接。
event-void = 牌发完了。本局作废，下注已全部退回。
news-next-is-last = 下一局是最后一局！
news-this-is-last = 这是最后一局！
news-ends-after = 本场改为第{ $round }局后结束。
news-no-end = 本场改为不限局数。
news-closing = 牌桌即将关闭。
news-restored = 本桌已从备份恢复，你的发牌验证将重新开始。
news-time-out = { $move ->
    [stand] 你超时了，已自动停牌。
   *[other] 你超时了，已自动选择“{ $move }”。
}
news-no-insurance = 你超时了，没有买保险。
news-past-time-out = { $move ->
    [stand] 你在之前一局超时了，已自动停牌。
   *[other] 你在之前一局超时了，已自动选择“{ $move }”。
}
news-won-chips = 你赢了{ $chips }。
news-lost-chips = 你输了{ $chips }。
news-won = 你赢了。
news-lost = 你输了。
news-even = 你不输不赢。
news-evening-ended = 第{ $number }场已结束。
news-seat-lapsed = 你离开或暂离太久，座位已让出。
news-seat-free = 空出一个座位，归你了。
news-unqueued = 你已退出排队。
news-to-queue-soon = 房主安排你本局后离座排队。
news-to-queue = 房主让你离座排队了。
news-sitting-out = 你已暂离，点“回到游戏”即可继续。
news-missed-deal = 本局没有给你发牌。
news-stand-in = 房主不在，由你代管游戏。管理功能在菜单里。
news-hosting = 你现在是房主了。管理功能在菜单里。
news-other-host = 房主换人了。
news-unmuted = 你又可以聊天了。
news-signed-out = 此设备已退出登录，你正在观战。
banner-last-round = 最后一局！
banner-make-it-count = 放手一搏
banner-long-21 = { $cards ->
    [5] 五张21点！
    [6] 六张21点！
    [7] 七张21点！
    [8] 八张21点！
    [9] 九张21点！
   *[other] { $cards }张21点！
}
banner-blackjack = { $count ->
    [1] 黑杰克！
   *[other] { $count }手黑杰克！
}
banner-dealer-busts = 庄家爆牌！
banner-with = { $total }点
banner-leader = 榜首易主
wins-in-a-row = { $count }连胜
banner-others = { $name }和另外{ $count }人
picker-note = 除英语外均由模型翻译。要修正或添加语言，请编辑对应文件，详见 Upcard 源码中的 docs/languages.md。
picker-on-tv = ▼ 语言
no-name-yet = 请先起个昵称。
no-such-link = 此链接没有对应的牌桌，请要个新链接。
closed-by-host = 房主已关闭本桌。
closed-by-operator = 服务器管理员已关闭本桌。
you-are-banned = 你已被本服务器的管理员封禁。
you-are-forgotten = 你已申请注销。
you-are-removed = 房主已把你移出本桌。
link-was-replaced = 房主更换了链接，请要个新链接。
link-only-watches = 此链接只能观战。
code-malformed = 房号有误：请输入六位字母和数字，或完整的牌桌链接。恢复码请在“我有恢复码”中输入。
code-wrong = 房号有误，请检查后重试。
code-too-old = 房号已过期，请向房主要新房号。
code-replaced = 房主更换了房号，请要个新房号。
transfer-code-wrong = 转移码有误、已使用或已过期，请重新生成。
recovery-code-wrong = 恢复码有误、已使用、已更换或已过期。
members-only = 仅限会员，请输入俱乐部口令。
passphrase-wrong = 口令不对，请问问会员。
not-let-in = 房主没有同意你加入。
must-knock = 加入本桌需房主同意，请先申请。
door-crowded = 已有{ $count }人在申请加入。
name-is-dealers = 这是庄家的名字，换一个吧。
name-blank = 昵称至少要有一个可见字符。
name-too-long = 昵称最多{ $most }个字符，现有{ $length }个。
message-blank = 消息至少要有一个可见字符。
message-too-long = 消息最多{ $most }个字符，现有{ $length }个。
too-many-bytes = 消息最多{ $bytes }字节。
seat-needed = 请先入座。
seat-is-taken = 这个座位有人了。
seats-all-taken = { $seats }个座位都有人了。
seats-are-locked = 房主锁定了座位。
already-seated = 你在本桌已有座位。
queue-is-full = 已有{ $count }人在排队。
evening-is-full = 每场最多{ $most }人，本场已满，请参加下一场。
no-teams-here = 本桌不分队。
team-is-settled = 你已为本队出战，现在只有房主能给你换队。
already-sitting-out = 你已经暂离了。
not-sitting-out = 你没有暂离。
bet-is-whole = 注额须为整数。
bet-too-large = 本桌最高注为{ $most }。
bet-too-small = 本桌最低注为{ $least }。
# Any number.
bet-beyond-stack = 你只有{ $chips }筹码。
bet-first = 请先下注。
already-ready = 你已经准备好了。
cards-are-out = 已经发牌了。
game-has-no-chips = 这个玩法没有筹码。
still-have-chips = 你还有筹码。
wait-for-stage = 你的筹码用完了，请等下一阶段。
rebuy-first = 请先补筹码。
not-on-offer = 你现在不能这样操作。
no-turn-to-come = 接下来不会轮到你。
move-not-offered = 你可以{ $offered }，不能选“{ $move }”。
wrong-round = 现在是第{ $round }局，不是第{ $given }局。
turn-is-over = 这一步已经过去了。
turn-is-anothers = 这一步属于其他座位。
not-your-turn = 还没轮到你。
table-is-paused = 牌桌已暂停。
evening-is-over = 本场已结束，房主可以开始下一场。
you-are-muted = 你已被房主禁言。
too-fast = 操作太快了，请稍等。
coach-is-off = 房主关闭了教练。
coach-is-busy = 教练正忙，请稍后再问。
no-advice = 这个玩法对这一步没有建议。
nothing-to-decide = 你现在无需做决定。
review-too-late = 只能复盘桌上这一局，且要等它结束。
evening-not-kept = 第{ $number }场尚未结束，或已不再保存。
round-not-kept = 第{ $round }局尚未结束，或已不再保存。
host-only = 只有房主能这样操作。
host-or-alone = 只有房主或独自在桌上的玩家能这样操作。
no-such-bot = 这个座位上没有机器人。
start-first = 请先开始本场。
knockout-gives-no-chips = 淘汰赛中不能赠送筹码，也不能补筹码。
store-away = 服务器连不上存储，请稍后再试。
server-fault = 服务器出错了，请重试。
server-is-full = 服务器已满，请稍后再试。
request-cut-short = 请求不完整。
table-unknown-game = 此版本的 Upcard 没有本桌的玩法，牌桌已原样保留。
table-too-new = 本桌由更新版本的 Upcard 保存，牌桌已原样保留。
table-damaged = 本桌的存储数据已损坏，牌桌已原样保留。
history-damaged = 本桌的记录已损坏。
foreign-origin = 请求来自其他网站的页面，或代理改动了 Host 头。代理必须转发带端口的 Host（nginx 中为 $http_host），否则服务器需要加 --public-url。
no-upgrade = WebSocket 未能连到服务器。前置代理必须转发 Upgrade 和 Connection 头。
qr-busy = 二维码请求过多，请稍后再试。
too-many-sockets = 同一地址最多同时打开{ $most }张牌桌。
too-many-at-once = 此地址的请求过多：最多同时{ $most }个。请稍后再试。
too-many-alike = 此地址的同类请求过多。请稍后再试。
quota-players = 此地址新建玩家过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-tables = 此地址新建牌桌过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-links = 此地址打开错误链接过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-player-codes = 此地址输错恢复码或转移码过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-join-codes = 此地址输错房号过多：每{ $minutes }分钟限{ $most }次。请检查后重试，在这里成功用过的房号仍然有效。
quota-more-join-codes = 此地址再次输错房号过多：每{ $minutes }分钟限{ $most }次。请扫二维码，或稍后再试。
quota-passphrases = 此地址输错口令过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-qr-codes = 此地址请求二维码过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-history = 此地址请求记录过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-odds = 此地址请求概率过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
quota-all-join-codes = 本服务器上输错房号过多：每{ $minutes }分钟限{ $most }次。请检查后重试，或扫二维码。
quota-all-passphrases = 本服务器上输错口令过多：每{ $minutes }分钟限{ $most }次。请稍后再试。
topic-in-short = 怎么玩
rules-in-short =
    比庄家更接近21点，但别超过。
    J、Q、K算10点，A算1或11点。
    不够就要牌，够了就停牌。
    超过21点就输。
    庄家最后行动，要牌到至少17点。
rules-in-short-open =
    比庄家更接近21点，但别超过。
    J、Q、K算10点，A算1或11点。
    庄家最先行动，要牌到至少17点。
    不够就要牌，够了就停牌。
    超过21点就输。
rules-fine-print = 详细规则
topic-aim = 目标
rules-aim-solo = 正好凑到21点，没有庄家。数字牌按面值算，J、Q、K算10点，A总是算11点。
rules-aim-poker = 每人和庄家各发五张牌，不换牌，直接和庄家比牌型定胜、平、负。
topic-turn = 你的回合
rules-turn = 玩家按座位顺序行动。超过21点即爆牌，直接输，即使庄家随后也爆牌。
rules-turn-open = 玩家按座位顺序行动。超过21点即爆牌，直接输。
rules-turn-party = 所有人按各自的节奏同时行动。超过21点即爆牌，直接输，即使庄家随后也爆牌。
rules-turn-solo = 玩家按座位顺序行动。想拿牌就要牌，够了就停牌。
topic-dealer = 庄家
rules-dealer-peeks = { $soft17 ->
    [hit] 庄家亮A或10点牌时，会先查看是不是黑杰克。玩家都行动后，庄家翻开暗牌，要牌到17点，软17要牌。
   *[stand] 庄家亮A或10点牌时，会先查看是不是黑杰克。玩家都行动后，庄家翻开暗牌，要牌到17点，软17停牌。
}
rules-dealer-no-hole = { $soft17 ->
    [hit] 没有暗牌。玩家都行动后，庄家要牌到17点，软17要牌。庄家是黑杰克时，加倍和分牌的注也一并输掉。
   *[stand] 没有暗牌。玩家都行动后，庄家要牌到17点，软17停牌。庄家是黑杰克时，加倍和分牌的注也一并输掉。
}
rules-dealer-open = { $soft17 ->
    [hit] 庄家先行动，所有牌都亮开，要牌到17点，软17要牌。庄家爆牌，所有人直接获胜。
   *[stand] 庄家先行动，所有牌都亮开，要牌到17点，软17停牌。庄家爆牌，所有人直接获胜。
}
topic-winning = 胜负
rules-winning = 点数大者胜，相同则平局。头两张是A和10点牌即为黑杰克，胜过其他21点。
topic-result = 结果
rules-result-solo = 正好21点是黑杰克，算赢。超过21点是爆牌，算输。停牌算平局。
topic-hands = 牌型
rules-hands-poker = 从大到小：皇家同花顺、同花顺、四条、葫芦、同花、顺子、三条、两对、一对、高牌。
topic-ties = 牌型相同
rules-ties-poker = 牌型相同时先比组成牌型的牌，再比剩下的单张。A最大，但在A到5的顺子里最小。不比花色。
topic-bets = 下注
rules-bets = 可下注{ $least }至{ $most }筹码。获胜赔率1:1，黑杰克{ $pays }。初始筹码为{ $stack }，用完可以补筹码。
topic-double = 加倍
rules-no-double = 不能加倍。
rules-double-any = { $split ->
    [yes] 注额翻倍，且只补一张牌。任意两张牌都可加倍，分牌后也可以。
    [no] 注额翻倍，且只补一张牌。任意两张牌都可加倍，分牌后不可以。
   *[none] 注额翻倍，且只补一张牌。任意两张牌都可加倍。
}
rules-double-9-11 = { $split ->
    [yes] 注额翻倍，且只补一张牌。硬9、10或11可加倍，分牌后也可以。
    [no] 注额翻倍，且只补一张牌。硬9、10或11可加倍，分牌后不可以。
   *[none] 注额翻倍，且只补一张牌。硬9、10或11可加倍。
}
rules-double-10-11 = { $split ->
    [yes] 注额翻倍，且只补一张牌。硬10或11可加倍，分牌后也可以。
    [no] 注额翻倍，且只补一张牌。硬10或11可加倍，分牌后不可以。
   *[none] 注额翻倍，且只补一张牌。硬10或11可加倍。
}
topic-split = 分牌
rules-no-split = 不能分牌。
rules-split = 两张牌点数相同时可以分牌，每手各下一注，最多分成{ $hands }手。
rules-aces-draw = { $again ->
    [yes] 分开的A可以要牌，可以再分。
   *[no] 分开的A可以要牌，不能再分。
}
rules-aces-one-card = { $again ->
    [yes] 分开的A各补一张牌，可以再分。
   *[no] 分开的A各补一张牌，不能再分。
}
rules-split-21 = 分牌后的21点不算黑杰克。
topic-surrender = 投降
rules-no-surrender = 不能投降。
rules-surrender = 第一步可以放弃这手牌，退回一半注额。
rules-surrender-late = 庄家是黑杰克时仍会全输。
topic-insurance = 保险
rules-no-insurance = 不能买保险。
rules-insurance = 庄家亮A时，可用注额的一半买保险。庄家是黑杰克则按2:1赔付，否则输掉保险。
rules-even-money = 自己是黑杰克时，这就是“先赢一倍”：无论如何都赢一倍注额。
topic-cards = 用牌
rules-fresh-shoe = { $decks }副牌，每局前洗牌。
rules-shoe = { $decks }副牌，发出{ $percent }%后洗牌。
rules-party-shoe = 每30人用{ $decks }副牌，每局前洗牌。
rules-lanes = 你的牌是单独留好的，谁快谁慢都一样，没人能拿走你的牌。
topic-clock = 限时
rules-countdown = 全员准备好就发牌，最迟在第一人准备后{ $seconds }秒发牌。
rules-no-clock = 做决定不限时。
rules-turn-clock = { $then ->
    [stand] 每步限时{ $seconds }秒，超时自动停牌。
   *[other] 每步限时{ $seconds }秒，超时自动替你选择。
}
rules-round-clock = { $then ->
    [stand] 每人限时{ $seconds }秒，或到自己上一步之后{ $grace }秒，以较晚者为准，超时自动停牌。
   *[other] 每人限时{ $seconds }秒，或到自己上一步之后{ $grace }秒，以较晚者为准，超时自动替你选择。
}
rules-last-call = 超过{ $players }人时，九成玩家决定后，其余人还有{ $seconds }秒。
rules-sitting-out = 连续两次超时或错过发牌，会自动暂离。
newcomer-offer = 没玩过21点？一分钟学会
taught-title = 先练练手
taught-next = 下一步
taught-again = 再来一手
taught-done = 明白了
taught-aim = 你的对手是庄家。要比庄家更接近21点，但别超过。
taught-values = 把点数加起来。J、Q、K都算10点，所以你的K和3是13点。
taught-hit = 13点离21点还远。点“要牌”再拿一张。
taught-stand = 20点！再拿就危险了。点“停牌”收手吧。
taught-dealer = 现在庄家翻开暗牌，并且必须要牌到至少17点。
taught-won = 庄家停在19点。你的20点更接近21点，你赢了！
taught-ace = A算1点或11点，怎么有利怎么算。你来选：要牌还是停牌？
taught-low-ace = 算11点会超过21点，所以A现在算1点。要牌还是停牌？
taught-bust = 超过21点就是爆牌，直接输。
taught-bets = 每手牌前用虚拟筹码下注，赢了就赚一倍。两张牌凑成21点叫黑杰克，赚得更多。
taught-dealer-bust = 超过21点就是爆牌，谁爆谁输。庄家爆了，你赢了！
rule-decks = 副数
rule-hit-soft-17 = 庄家软17要牌
rule-blackjack-pays = 黑杰克赔率
rule-pays-3-2 = 3:2
rule-pays-6-5 = 6:5
rule-pays-1-1 = 1:1
rule-double-on = 加倍条件
rule-double-any = 任意两张牌
rule-double-9-11 = 硬9、10或11
rule-double-10-11 = 硬10或11
rule-double-none = 不能加倍
rule-double-after-split = 分牌后可加倍
rule-max-hands = 最多分成几手
rule-resplit-aces = A可再分
rule-hit-split-aces = 分A后可要牌
rule-surrender = 后投降
rule-insurance = 保险
rule-hole-card = 暗牌
rule-hole-peek = 庄家先查黑杰克
rule-hole-none = 没有暗牌
rule-penetration = 发出多少后洗牌
rule-min-bet = 最低注
rule-max-bet = 最高注
rule-starting-chips = 初始筹码
bad-rule-above-max = 最低注（{ $least }）不能高于最高注（{ $most }）。
bad-rule-above-stack = 最低注（{ $least }）不能高于初始筹码（{ $most }）。
bad-rule-whole = “{ $rule }”须为{ $least }到{ $most }的整数。
bad-rule-number = “{ $rule }”须为{ $least }到{ $most }的数字。
owner-only = 你只是代管，只有原房主能这样操作。
too-many-bots = 每桌最多{ $most }个机器人。
bots-do-not-queue = 机器人不排队，请直接移出。
not-host-or-bot = 不能对房主或机器人这样操作。
already-started = 本场已经开始了。
knockout-needs-party = 只有派对牌桌能办淘汰赛。
knockout-needs-two = 淘汰赛至少要两人。请邀请朋友或添加机器人。
knockout-under-way = 淘汰赛期间不能更改。请先宣布最后一局或新开一场来结束比赛。
already-paused = 牌桌已经暂停了。
not-paused = 牌桌没有暂停。
host-needs-seat = 只有已入座的玩家能当房主。
queue-needs-seat = 只能让已入座的玩家改为排队。
nobody-waiting = 没人排队，对方会马上重新入座。
too-few-seats = { $game }只有{ $seats }个座位，而本桌已坐了{ $taken }人。
too-many-pledges = 有{ $count }人参与下次洗牌，而{ $game }只有{ $seats }个座位。请先再打一局。
door-is-open = 加入本桌无需申请。
already-in = 对方已经加入，请改用“移出”。
already-last-round = 这已经是最后一局了。
past-that-round = 本场已打过第{ $played }局。请选更多局数，或宣布最后一局。
clock-needed = 只有私密牌桌可以不限时。
table-name-blank = 牌桌名称至少要有一个可见字符。
table-name-too-long = 牌桌名称最多{ $most }个字符，现有{ $length }个。
team-name-blank = 队名至少要有一个可见字符。
team-name-too-long = 队名最多{ $most }个字符，现有{ $length }个。
team-names-alike = 有两队都叫{ $name }，请起不同的队名。
teams-range = 请设{ $least }至{ $most }支队伍，或不分队。
stage-rounds-range = 每阶段须为{ $least }至{ $most }局。
grant-range = 可赠送{ $least }至{ $most }筹码。
rounds-range = 每场须为{ $least }至{ $most }局，或不限局数。
wait-for-round = 请等本局结束。
no-such-player = 本桌没有这位玩家。
nobody-ready = 还没人准备。
tv-title = { $name } · Upcard 电视
tv-who = 谁来了
tv-result = 结果
tv-how-to-join = 如何加入
tv-season = 赛季积分
tv-press = 按任意键或点屏幕，开启全屏和声音
tv-sound-on = 声音已开 · 按 M 或 OK 静音
tv-muted = 已静音 · 按 M 或 OK 开启声音
tv-other-code = 按 OK 输入房号
tv-qr = 扫码加入
tv-scan = 扫码，或访问 { $address }
tv-then-code = 并输入房号
tv-starts-soon = 好戏即将开场
tv-locked = 座位已锁定
tv-local-only = 手机暂时无法加入
tv-empty = 等待玩家…
tv-no-players = 等待玩家
tv-with-queue = { $count }人在玩，{ $queued }人排队
tv-host-starts = 等待房主开始
tv-bet = 请下注
tv-press-ready = 请点“{ $button }”
tv-ready = 准备好了吗？
tv-ready-count = { $ready }/{ $count }人已准备
tv-dealing-soon = 即将发牌
tv-last-round = 最后一局
tv-insurance = 买保险吗？
tv-leads = { $name }领先
tv-biggest-bet = { $name }下注最多
tv-waiting-for-many = 等待{ $count }位玩家
tv-dealer = 庄家行动
tv-void = 本局作废
tv-no-winner = 本局无人获胜
tv-winner = { $name }获胜
tv-winner-gain = { $name }获胜 { $gain }
tv-winners = { $count }人获胜
tv-winners-gain = { $count }人获胜 { $gain }
tv-last-call = 即将截止！
tv-count-bust = { $count }人爆牌
tv-count-won = { $count }人赢
tv-count-lost = { $count }人输
tv-times = × { $count }
tv-stage = 第{ $number }/{ $count }阶段
tv-final = 决赛
tv-bet-in-secret = 请秘密下注
tv-before-cut = 本阶段最后一局
tv-smallest = 最低注{ $chips }
tv-line = ▲ { $count }人晋级
tv-comeback-line = ▲ 复活
tv-more-above = ▲ 还有{ $count }人
tv-more-below = ▼ 还有{ $count }人
tv-ahead = 领先{ $chips }
tv-behind = 落后{ $chips }
tv-sealed = 下注？
tv-stake = 下注{ $chips }
tv-all-in = 全押
tv-contenders = 仍在场上
tv-comeback = 复活争夺
tv-cut = 谁能晋级
tv-to-stage = 晋级第{ $number }阶段
tv-to-final = 晋级决赛
tv-out = 淘汰
tv-out-for-now = 已淘汰，接着玩
tv-back = 复活！
tv-reached = 第{ $number }阶段
tv-teams = 队伍平均名次
tv-no-result = 无人参与，没有结果。
tv-closed = 牌桌已关闭
tv-thanks = 感谢参与。
tv-banned = 此浏览器已被封禁
tv-banned-why = 它的玩家已被本服务器的管理员封禁。
tv-new-code = 请向房主要新房号。
tv-shut = 本桌不再开放

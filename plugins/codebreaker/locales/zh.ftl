# Model-made from en.ftl.

intro = 找出隐藏的那一行颜色。选一种颜色，点一个孔，填满一行后按“确定”。每个实心标记表示一枚棋子位置正确，每个圆环表示一枚颜色对但位置错。标记不会指明是哪一枚。
help-breaking-title = 破解密码
help-breaking = 选一种颜色再点一个孔，或从托盘和之前的行拖来棋子。把棋子拖出这一行即可拿掉。右键点击棋子，可将它保留到下一行。填满一行后按“确定”。在此之前，任何改动都可以撤销。
help-marks-title = 标记
help-marks = 青色实心标记表示一枚棋子颜色和位置都对。黄色圆环表示颜色对但位置错。其余的是灰点。每枚棋子最多得到一个标记，标记的顺序没有含义。
help-coach-title = 教练
help-coach = 请求提示时，教练会指出一条能由标记推出的结论。再请求一次，它会给出一个猜测。在设置中，还可以让它统计剩余的密码，并在猜测与之前的行矛盾时提醒你。用过其中任何一项，本局都记为有辅助，不计入最佳成绩。局后的复盘会指出胜负的关键，不算辅助。
help-computer-title = 让电脑来破解
help-computer = 在菜单中选“{ mode-mark }”，心里想一个密码，再给每次猜测打标记；或选“{ mode-watch }”，输入密码后旁观。如果没有密码符合你的标记，互相矛盾的行会被标出：点击一行即可更正。
help-numbers = 电脑出的每个密码都有编号。从菜单中复制编号，朋友就能玩同一局。每日密码人人相同，每天 UTC 零点更换。
keys-digits = 1 至 9、0
key-digit = 放置棋子，或输入标记数
key-sideways = 选择孔或标记类型
key-up-down = 更换棋子颜色，或选择要更正的行
key-backspace = 收回一枚棋子
key-delete = 清空这个孔

meaning-guess = 你正在猜第几行，以及一共有几行可用。
meaning-guesses = 获胜用了多少行，猜中的那一行也算在内。
meaning-time = 从放下第一枚棋子起所用的时间，不含暂停。
meaning-codes-left = 仍符合目前所有标记的密码数量。
meaning-result = 本局将如何记录。
meaning-assisted = 你用了辅助，或以前玩过这个密码，所以本局不计入最佳和平均成绩。
meaning-strategy = 电脑选择猜测的方式。
meaning-optimal = 没有哪种玩法的平均猜测次数比它更少。
meaning-optimal-play = 在这些规则下，能达到的最少平均猜测次数。
meaning-entropy = 选择标记预计能提供最多信息的猜测；寻找最优猜测太费时的时候使用。
meaning-koyama-lai = “{ name-classic }”规则下五次以内猜中的最优玩法，由 Koyama 和 Lai 于 1993 年发现。
meaning-daily = 在 UTC 零点之前人人相同的一个密码。
meaning-within-five = 电脑最多猜五次。
meaning-sampled = 密码太多，无法逐一尝试，因此只根据其中一部分来判断。
meaning-better-guess = 通常能比你的猜测多排除许多密码的猜测。
meaning-sharpest = 平均剩下密码最少的猜测。
meaning-expected = 一次猜测平均会剩下多少个密码。
meaning-lucky = 得到标记后剩下的密码比预期少；×2 表示约为预期的一半。
meaning-unlucky = 得到标记后剩下的密码比预期多；×2 表示约为预期的两倍。
term-expected = 预期
term-lucky = 走运
term-unlucky = 不走运

group-game = 游戏
group-row = 当前行
group-coach = 教练
group-board = 棋盘
group-computer = 电脑
group-difficulty = 难度
group-ways = 玩法
group-numbers = 游戏编号

setting-pegs = 棋子数
setting-colours = 颜色数
setting-rows = 行数
setting-repeats = 颜色重复
repeats-yes = 都允许
repeats-guesses = 仅限猜测
repeats-no = 不允许
setting-mode = 你的角色
setting-remaining = 统计剩余密码
setting-remaining-help = 算作辅助。
setting-warnings = 矛盾时提醒
setting-warnings-help = 指出猜测与哪一行矛盾。算作辅助。
setting-hints = 提供提示
setting-hints-help = 使用提示算作辅助。
setting-review = 局后提供复盘
setting-symbols = 棋子上的符号
symbols-digits = 数字
symbols-shapes = 形状
symbols-none = 无
setting-within-five = 最多猜五次
setting-within-five-help = 用于“{ name-classic }”规则。关闭后平均次数略少，但可能要猜六次。
bad-rows = 一局应有 1 到 { $most } 行，不能是 { $rows } 行。

mode-break = 破解密码
mode-mark = 给电脑打标记
mode-watch = 看电脑破解
daily = 每日密码
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-harder = 很难
level-hardest = 极难
name-cracker = 解码者
name-classic = 经典
name-challenge = 挑战
name-bulls-and-cows = 猜数字
name-super = 超级
name-custom = 自定义

rules = { $pegs } 枚棋子，{ $colours } 种颜色，{ $repeats ->
   *[yes] 允许重复
    [guesses] 密码不重复
    [no] 一律不重复
}
rules-rows = { $rows } 行
game-number = 编号 { $number }

new = 新游戏
pause = 暂停
reveal = 揭晓密码
ok = 确定
undo = 撤销
redo = 重做
hold = 保留棋子
fill = 填满同一种颜色
clear = 清空本行
hint = 提示
show-guess = 给出猜测
review = 复盘
close-review = 关闭复盘
figures = 显示数据
check-marks = 检查我的标记…
change-symbols = 更换符号
enter-number = 按编号开局…
copy-number = 复制编号

give-up-title = 要放弃吗？
give-up-text = 本局将记为放弃。
number-title = 按编号开局
number-text = 只输入数字会沿用本局的规则。复制来的编号则自带规则。
number-field = 游戏编号
number-accept = 开始
check-title = 检查我的标记
check-text = 输入你的密码，每枚棋子一个数字。电脑不会用它来猜。
check-accept = 检查
at-stake = 进行中的一局已有猜测。该局将丢失，且不记成绩。

game-over = 本局已结束。按 N 开始新的一局。
computer-playing = 电脑正在破解。
computer-thinking = 电脑正在思考。
nothing-to-undo = 本行没有可撤销的操作，已有标记的行不能收回。
nothing-to-redo = 没有可重做的操作。
no-repeats = 当前规则不允许颜色重复。
nothing-to-hold = 请选一个有棋子的孔来保留。
review-too-early = 本局结束后才能复盘。
no-guess = 本局一次也没猜。
nothing-marked = 你还没有给猜测打过标记。
review-is-open = 请先关闭复盘。
row-not-full = 请先填满这一行：还有 { $empty } 个孔空着。
no-such-colour = 本局只有 1 到 { $colours } 号颜色。
too-many-marks = 一行只有 { $pegs } 枚棋子可以打标记。
bad-number = “{ $text }”不是游戏编号。编号形如 2718 或 4x6-yes-10-2718。

guess = 猜测
guess-of = { $row }/{ $rows }
guesses = 猜测次数
time = 用时
best = 最佳 { $best }
codes-left = 剩余密码
strategy = 策略
result = 成绩
assisted = 有辅助
optimal = 最优
entropy = 信息熵
within = { $limit } 次以内
sampled = 抽样
optimal-play = 最优玩法
brief-thousands = { $number }k
brief-millions = { $number }M

paused-sign = 已暂停
the-code = 密码
your-code = 你的密码
legend-exact = 位置正确
legend-near = 位置错误
keypad-exact = 位置 正确
keypad-near = 位置 错误

paused = 游戏已暂停。点击棋盘或按 P 继续。
first-row = 选一种颜色再点一个孔，也可以拖动棋子或输入它的数字。
row-ready = 按“确定”或 Enter，查看这一行的标记。
row-marked = 第 { $row } 行有 { $exact } 枚位置正确，{ $near } 枚位置错误。
marks-caveat = 标记不会指明是哪几枚。
contradiction = 这不可能是密码：它与第 { $row } 行矛盾。你仍然可以这样猜。
seeking-hint = 正在寻找提示…
play-hint = 按“确定”就这样猜。
reviewing = 正在复盘…
hide-code = 把你的密码放在最上面一行，然后按“确定”。电脑不会偷看。
watching = 电脑正在破解你的密码。
think-of-code = 请想一个密码。
think-of-plain-code = 请想一个颜色不重复的密码。
mark-first = 数一数这次猜测有几枚位置正确、几枚位置错误，然后按“确定”。
mark-next = 给这次猜测打标记，然后按“确定”。点击之前的行可以更正。
correct-row = 更正第 { $row } 行的标记，然后按“确定”。
conflict-row = 没有密码符合第 { $row } 行的标记。
conflict-rows = 没有密码能同时符合第 { $rows } 行的标记。
correct-conflict = 点击标出的行即可更正。
marks-right = 对 { $code } 来说，所有标记都正确。
mark-wrong = 对 { $code } 来说，第 { $row } 行应有 { $exact } 枚位置正确，{ $near } 枚位置错误。按“确定”更正。
copied = 已复制 { $number }。任何人输入它都会得到这个密码。
played-before = 你以前玩过这个密码，所以本局记为有辅助。
won = 你猜了 { $guesses } 次就破解了！
won-with-help = 你借助辅助，猜了 { $guesses } 次就破解了！
gave-up = 你放弃了。这就是密码。
lost = 所有行都用完了。这就是密码。
computer-won = 电脑猜了 { $guesses } 次，破解了你的密码。
computer-lost = 你的密码守住了：电脑用完了所有行。

list-next = { $list }、{ $item }
list-last = { $list }、{ $item }

colour = { $colour ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [white] 白色
    [orange] 橙色
    [turquoise] 青绿色
    [pink] 粉色
    [brown] 棕色
}
colour-subject = { $colour ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [white] 白色
    [orange] 橙色
    [turquoise] 青绿色
    [pink] 粉色
    [brown] 棕色
}
colour-among = { $colour ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [white] 白色
    [orange] 橙色
    [turquoise] 青绿色
    [pink] 粉色
    [brown] 棕色
}

fact-row = 由第 { $row } 行可知，{ $claim }。
fact-row-because = 由第 { $row } 行可知，{ $claim }：{ $reason }。
fact-rows = 综合第 { $rows } 行可知，{ $claim }。
claim-out = { $count ->
    [1] { $colours }不在密码中
   *[other] { $colours }都不在密码中
}
claim-in = { $count ->
    [1] { $colours }在密码中
   *[other] { $colours }都在密码中
}
claim-among = { $colours }之中，{ $bound ->
   *[exactly] 恰好
    [at-least] 至少
}有 { $count } 种在密码中
claim-pegs = 密码中{ $bound ->
   *[exactly] 恰好
    [at-least] 至少
}有 { $count } 枚{ $colour ->
   *[red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [white] 白色
    [orange] 橙色
    [turquoise] 青绿色
    [pink] 粉色
    [brown] 棕色
}棋子
claim-in-hole = 第 { $hole } 个孔是{ $colour }
claim-not-in-hole = 第 { $hole } 个孔不是{ $colour }
claim-placed = 该行恰好有 { $count } 枚棋子位置正确
reason-none-placed = 该行没有一枚棋子位置正确
reason-colour-lacking = 密码中必定有该行没有的颜色
reason-none-marked = 该行没有一枚棋子得到标记
reason-all-marked = 该行每枚棋子都得到了标记
reason-some-marked = 该行有 { $count } 枚棋子得到了标记

advice-opening = 还没有标记可供参考，先这样猜吧。
advice-leaves = { $bound ->
   *[exact] 得到标记后，{ $codes } 个可能的密码最多剩下 { $worst } 个。
    [about] 得到标记后，{ $codes } 个可能的密码最坏约剩 { $worst } 个。
}
advice-only = 只有这个密码符合所有标记。
advice-possible = { $bound ->
   *[exact] 这可能就是密码。即使不是，{ $codes } 个可能的密码也最多剩下 { $worst } 个。
    [about] 这可能就是密码。即使不是，{ $codes } 个可能的密码最坏也只剩约 { $worst } 个。
}
advice-test = { $bound ->
   *[exact] 这不可能是密码，但很适合试探：{ $codes } 个可能的密码最多剩下 { $worst } 个。
    [about] 这不可能是密码，但很适合试探：{ $codes } 个可能的密码最坏约剩 { $worst } 个。
}
advice-rival = 换成有机会猜中的猜测，则可能剩下 { $worst } 个。

story-narrowed = 第 { $row } 行决定了胜局：它的标记只留下一个可能的密码。
story-picked = 第 { $row } 行决定了胜局：从 { $codes } 个可能的密码中幸运地猜中了。
story-slip = { $fault ->
    [nothing] 第 { $row } 行损失最大：它没有带来新信息。
   *[little] 第 { $row } 行损失最大：它排除的密码太少。
}
story-saved-by-luck = 好运弥补了猜测的不足。
story-no-waste = 没有浪费一次猜测。
story-missed = 本局输在第 { $row } 行：当时只剩一个可能的密码，却没有猜它。
story-lost-ground = { $fault ->
    [nothing] 第 { $row } 行最为失策：它没有带来新信息。
   *[little] 第 { $row } 行最为失策：它排除的密码太少。
}
story-unlucky = 没有浪费一次猜测，只是运气不佳。
story-gave-up = 你放弃时，还剩 { $codes } 个可能的密码。
story-ran-out = 行数用完时，还剩 { $codes } 个可能的密码。
review-totals = { $rows } 行中有 { $sharp } 行是最佳猜测；总体{ $luck }。

better-guess = 更好的猜测
sharpest = 最佳猜测
review-this-one = 就是这个
review-won = 猜中
review-key = 剩余密码：仍符合所有标记的密码数量。
review-key-figures = 横条：猜测前后的密码数（对数刻度）。刻线：预期值。
remark-only-code = 仅剩的密码
remark-chance = 1/{ $codes } 的机会
remark-nothing-new = 没有新信息
remark-weak = 猜得欠佳
remark-good = 猜得好
remark-lucky = 运气好
remark-unlucky = 运气差
review-expected = 预期 { $codes }
luck-good = 走运 ×{ $factor }
luck-bad = 不走运 ×{ $factor }
luck-even = 运气一般

spoken-empty = 空
spoken-hole = { $peg }，第 { $row } 行第 { $hole } 孔
spoken-secret-hole = { $peg }，你的密码第 { $hole } 孔
spoken-held = 已保留
spoken-swatch = { $peg }，按键 { $key }
spoken-chosen = 已选中
spoken-exact = { $count } 枚位置正确
spoken-near = { $count } 枚位置错误
spoken-secret = { $whose }：{ $pegs }。
spoken-hidden = { $whose }：已隐藏。
spoken-row = 第 { $row } 行：{ $pegs }。
spoken-marks = { $exact } 枚位置正确，{ $near } 枚位置错误。
spoken-marking = 正在打标记。
spoken-flagged = 有矛盾。
spoken-codes-left = 剩余密码：{ $codes }。
spoken-better-guess = 更好的猜测：{ $pegs }。
spoken-sharpest = 最佳猜测：{ $pegs }；{ $expected }。
spoken-was-sharpest = 这就是最佳猜测。
spoken-placed = 已放置：{ $peg }。
spoken-removed = 已拿掉：{ $peg }。
spoken-picked = 已选中：{ $peg }。
spoken-draft = 本行现在是：{ $pegs }。
spoken-cleared = 本行是空的。

damaged = 存档已损坏：{ $cause }
damaged-number = 游戏编号不是数字
damaged-secret = 缺少密码
damaged-extra-row = 第 { $row } 行出现在本局结束之后
damaged-marks = 第 { $row } 行的标记与密码不符
damaged-draft = { $pegs } 这一行与本局不符

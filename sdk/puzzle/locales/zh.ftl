# Model-made from en.ftl.

group-moves = 操作
group-game = 游戏
new-game = 新游戏
restart = 重来
undo = 撤销
redo = 重做
hint = 提示
daily = 每日谜题
by-number = 按编号开局…
copy-number = 复制游戏编号
stop-dealing = 停止出题
look = 查看光标周围
erase = 擦除
play-hint = 按提示走
no-undo = 没有可撤销的步骤。
no-redo = 没有可重做的步骤。
game-over = 本局已结束。
no-hint = 当前局面没有提示。撤销几步也许会有。
at-stake = 本局将丢失，且不记成绩。

subtitle-daily = 每日谜题 · { $number }
subtitle = 编号 { $number }
time = 用时
best-time = 最佳 { $time }
paused = 已暂停
solved = 解开了。
solved-with-help = 解开了，有辅助。
solved-in = 解开了，用时 { $time }。
solved-in-with-help = 解开了，用时 { $time }，有辅助。
solved-after-loss = 解开了，但本局仍记为失败。
lost = 这一局输了。你可以撤销后继续，但不再计分。
too-many-moves = 一局最多 { $most } 步。

none-found = 按这些设置没能生成谜题，请换一组试试。
dealing = 正在出题…
no-puzzle = 没有谜题
deal-again = 请开始新游戏，或更改设置。

results-title = 游戏与成绩
results-help = 每局只在首次结束时记一次成绩。用过提示，或以前玩完过这一局，都会记为有辅助。你动手时才开始计时；离开时计时暂停，棋盘也会隐藏。
time-meaning = 从第一次操作起，你在这道谜题上花的时间。离开棋盘的时间不算在内。
assisted = 有辅助
assisted-meaning = 用了提示，或者这道谜题你以前玩完过或用过提示。计入局数，但不计入胜局和最佳成绩。
daily-meaning = 设置相同的人今天都会拿到的同一道谜题。每天 UTC 零点更换。

game-number = 游戏编号
game-number-meaning = 一道谜题及其规则的代号。任何人用它都会得到同一道谜题。
number-copied = 游戏编号已复制到剪贴板。
no-number = 这一局没有编号。
number-title = 按编号开局
number-accept = 开始
number-text = 编号相同，谜题就相同。
number-text-at-stake = 编号相同，谜题就相同。进行中的一局将会丢失。
number-bad-end = 游戏编号应以整数结尾，而不是 `{ $typed }`。
number-lacks = 这个编号缺少 `{ $key }`。
number-too-long = 对此游戏来说，这个编号的段数太多。
rule = { $setting } { $value }

bad-move = 存档中的第 { $number } 步无法执行。{ $cause }
bad-undone = 存档中撤销的步数多于总步数。
bad-seal = 存档中的谜题、种子或设置被改动过。
bad-seed = 存档中的种子不是整数。
bad-deal = 存档中的谜题已损坏：{ $cause }。
bad-moves = 存档中的步骤已损坏：{ $cause }。

cell = { $name }，{ $row } 行 { $column } 列
cells-changed = { $count } 格有变化
cell-list = { $title }：{ $cells }
more-cells = 另有 { $count } 格
cells-at-sides = 边相邻
cells-at-corners = 角相邻
cells-marked = 标出的格子
cells-tinted = 高亮的格子

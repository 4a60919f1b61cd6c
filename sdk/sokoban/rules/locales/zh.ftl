# Model-made from en.ftl.

blocked-wall = 有墙挡路
blocked-no-way = 这一格在那个方向没有边
blocked-crate = 有箱子挡路
blocked-player = 有另一名搬运工挡路
blocked-wall-behind = 箱子后面是墙
blocked-crate-behind = 箱子后面还有箱子
blocked-player-behind = 箱子后面有另一名搬运工
blocked-no-crate = 没有可移动的箱子
blocked-endless = 这一步会永远停不下来
blocked-nobody = 要换人的位置 { $spot } 上没有搬运工
blocked-too-many = 已达上限，一局最多 { $most } 步

reverse-only-pulls = 有箱子挡路：逆推时只能拉箱子
reverse-nothing-to-pull = 搬运工身后没有可拉的箱子
reverse-on-crate = 搬运工开始时站在箱子上，要先跳开才能拉
reverse-late-jump = 只有在逆推中第一次拉动之前才能跳跃
reverse-impossible = 只有单名搬运工、推法普通的关卡才能逆推
reverse-no-landing = 跳跃的落点 { $spot } 不是空地板

illegal-move = 第 { $number } 步（{ $letter }）不合规则：{ $fault }
letter-unknown = 这个字母不代表任何方向
letter-no-push = 大写字母表示推动，但这里没有箱子可推
letter-unclosed = 括号没有闭合
moves-malformed = 步骤中有无法配对的重复次数或括号
moves-too-large = 步骤超出上限：最多 { $most } 步、{ $depth } 层嵌套
moves-several-places = 步骤中不止一次用 * 标记当前位置

level-line = 第 { $line } 行：{ $flaw }
level-other-game = 这是 { $game } 的关卡，请在该游戏中打开
level-too-large = 棋盘超出上限：最多 { $side } 行、{ $side } 列、{ $depth } 层嵌套
level-malformed = 棋盘中有无法配对的重复次数或括号
level-not-a-number = { $key } 中的 { $word } 不是数字
level-two-orders = 有两行不同的 { $key }
level-spare-numbers = { $key } 有 { $numbers } 个编号，但可编号的只有 { $pieces } 个
level-spare-crate = 编号不匹配：位于 { $spot } 的 { $number } 号箱子没有对应的目标
level-spare-goal = 编号不匹配：位于 { $spot } 的 { $number } 号目标没有对应的箱子
level-no-player = 没有搬运工
level-no-crates = 没有箱子
level-apart = 无法切换到位于 { $spot } 的搬运工
level-between-cells = 位于 { $spot } 的符号落在两格之间
level-not-enclosed = 关卡没有封闭：搬运工可以从 { $spot } 走出去
level-misjoined = 边缘在 { $spot } 处接不上：请增加一行或一列
level-unequal = 箱子与目标数量不等：{ $crates } 个箱子，{ $goals } 个目标
level-bad-symbol = { $symbol } 不是关卡符号

file-no-levels = 其中没有关卡
file-not-text = 它不是文本，或是没有字节顺序标记的 UTF-16；请保存为 UTF-8
file-sokosave = 它是 .sokosave 存档，格式记载于 SokoSave 的源代码，而我们没有该代码；请改为打开它的关卡文件
file-nested = 它是压缩包中的压缩包；请先解压外层
file-tar = 它是 tar 压缩包；请先解压
file-other-xml = 它是 XML，但不是 .slc：其中是 <{ $root }>，而不是 <SokobanLevels>
file-member = { $name }：{ $cause }
file-xml = 第 { $line } 行：XML 已损坏：{ $cause }
xml-stops-short = 内容意外中断
xml-nested-level = 一个关卡嵌在另一个关卡里
file-archive = 无法解压：{ $cause }
archive-cut-short = 缺少文件列表，压缩包可能不完整
limit-bytes = 大小超过了 { $most } 字节的上限
limit-unpacked = 解压后超过了 { $most } 字节的上限
limit-credit = 所有关卡的作者名合计超过了 { $most } 字节的上限
limit-entries = 文件和文件夹超过了 { $most } 个的上限
limit-lines = 行数超过了 { $most } 行的上限
limit-tabs = 制表符超过了 { $most } 个的上限
limit-levels = 关卡超过了 { $most } 个的上限
limit-tiles = 所有棋盘合计超过了 { $most } 格的上限

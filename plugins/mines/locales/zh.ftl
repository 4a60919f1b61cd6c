# Model-made from en.ftl.

intro = 翻开所有没有雷的格子。数字表示与它相邻的雷数。完全不用猜。
numbers-title = 数字
numbers-help = 数字表示相邻格子中的雷数，边或角相接都算相邻：正方形最多 8 颗，六边形 6 颗，三角形 12 颗。点击格子即可翻开。翻开所有安全的格子就获胜。
flags-title = 旗子
flags-help = 右键点击格子可插旗，表示有雷。数字周围的旗数够了之后，点击数字可翻开周围其余的格子。周围旗子过多的数字会带上红色圆底。
no-guess-title = 从不用猜
no-guess-help = 总有一个格子是可以确定的：根据一个数字、两个有共同邻格的数字，或剩余的雷数。提示会告诉你是哪一格，以及为什么。
first-cell-title = 第一格
first-cell-help = 第一格总是安全的。从圆点开始，雷区就和使用同一游戏编号的其他人相同。从别处开始则各有各的雷区。
key-arrows = 方向键
key-shift-arrows = Shift+方向键
key-choose = 选择格子
key-choose-several = 选择多个格子
key-open = 翻开它，或翻开其数字周围的格子
key-flag = 插旗或拔旗

grid = 网格
squares = 正方形
hexagons = 六边形
triangles = 三角形
width = 宽度
height = 高度
mines = 雷数
mines-help = 每 10 格最多 3 颗。
small-squares = 正方形（小）
medium-squares = 正方形（中）
large-squares = 正方形（大）
small-hexagons = 六边形（小）
medium-hexagons = 六边形（中）
large-hexagons = 六边形（大）
small-triangles = 三角形（小）
medium-triangles = 三角形（中）
large-triangles = 三角形（大）
bad-grid = 没有 { $name } 这种网格。
bad-size = 没有 { $width }×{ $height } 的雷区。
too-few-mines = 雷区至少要有一颗雷。
too-many-mines = { $width }×{ $height } 的雷区最多放 { $most } 颗雷，放不下 { $mines } 颗。

mines-left = 剩余雷数
mines-left-meaning = 雷区的总雷数减去你插的旗数，不论插得对不对。
of-mines = 共 { $mines }
prompt = 翻开所有安全的格子。用右键或空格键给雷插旗。
prompt-first = 第一格点哪里都安全。从圆点开始，雷区人人相同。
has-flag = 这一格插着旗，拔掉才能翻开。
already-open = 这一格已经翻开了。
no-number = 这一格没有数字。
open-first = 请先翻开一格。第一格总是安全的。
open-takes-no-flag = 已翻开的格子不能插旗。
wrong-flag-count = 这个 { $number } 周围要有 { $number } 面旗才能翻开邻格，现在有 { $flags } 面。

cell-covered = 未翻开
cell-start = 未翻开，有圆点
cell-flag = 旗子
cell-mine = 雷
cell-empty = 空白
cell-crowded = { $number }，旗子过多
cells-circled = 圈出的数字
cells-dotted = 带点的格子

hint-first = 翻开的第一格总是安全的。就从这一格开始吧。
hint-unproved = 未经证实的旗子不算数。
hint-satisfied = 这个 { $number } 周围的雷已经找齐，所以{ $verdict ->
    [flag] 标出的旗子插错了
    [flags] 标出的旗子都插错了
    [cell] 标出的格子是安全的
   *[cells] 标出的格子都是安全的
}。
hint-full = { $number ->
    [1] 这个 1 周围只有一格未翻开，所以那一格是雷。
   *[other] 这个 { $number } 周围只有{ $spelt }格未翻开，所以它们都是雷。
}
hint-within = { $side ->
    [left] 左边的
    [right] 右边的
    [upper] 上面的
    [lower] 下面的
   *[none] 数字
} { $number } { $more ->
    [yes] 还需要
   *[no] 需要
}{ $count ->
   *[other] { $spelt }颗雷
}，只能在带点的格子里。这样{ $other_side ->
    [left] 左边的
    [right] 右边的
    [upper] 上面的
    [lower] 下面的
   *[none] 数字
} { $other } 也够了，所以{ $verdict ->
    [flag] 标出的旗子插错了
    [flags] 标出的旗子都插错了
    [cell] 标出的格子是安全的
   *[cells] 标出的格子都是安全的
}。
hint-overlap = { $side ->
    [left] 左边的
    [right] 右边的
    [upper] 上面的
    [lower] 下面的
   *[none] 数字
} { $number } { $more ->
    [yes] 还需要
   *[no] 需要
}{ $count ->
   *[other] { $spelt }颗雷
}，但{ $other_side ->
    [left] 左边的
    [right] 右边的
    [upper] 上面的
    [lower] 下面的
   *[none] 数字
} { $other } 只允许带点的格子里有{ $other_count ->
   *[other] { $other_spelt }颗
}。
hint-all-found = 所有的雷都找到了，所以{ $verdict ->
    [flag] 标出的旗子插错了
    [flags] 标出的旗子都插错了
    [cell] 标出的格子是安全的
   *[cells] 标出的格子都是安全的
}。
hint-count = { $count ->
    [1] 只剩一颗雷，它必须在带点的格子里，才能满足这个 { $number }。
   *[other] 只剩{ $spelt }颗雷，它们必须都在带点的格子里，才能满足这个 { $number }。
}
hint-count-circled = { $count ->
    [1] 只剩一颗雷，它必须在带点的格子里，才能满足圈出的数字。
   *[other] 只剩{ $spelt }颗雷，它们必须都在带点的格子里，才能满足圈出的数字。
}
hint-so = { $verdict ->
    [mine] 所以标出的格子是雷。
    [mines] 所以标出的格子都是雷。
    [flag] 所以标出的旗子插错了。
    [flags] 所以标出的旗子都插错了。
    [cell] 所以标出的格子是安全的。
   *[cells] 所以标出的格子都是安全的。
}
spelt = { $count ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    [10] 十
    [11] 十一
    [12] 十二
   *[other] { $count }
}

already-begun = 本局已经开始。
other-kind = 存档中的雷区与出题时的类型不符。
not-at-start = 雷区必须从起点翻开。
no-such-cell = 存档中的雷区没有格子 { $cell }。
bad-letter = 存档中的雷区含有 { $letter }，而格子只能是“*”或“.”。
bad-rows = 存档中的雷区不是 { $height } 行、每行 { $width } 格。
bad-mine-count = 存档中的雷区有 { $laid } 颗雷，而不是 { $mines } 颗。
start-outside = 存档中的起点在雷区之外。
start-on-mine = 存档中的起点上有雷。
needs-guess = 存档中的雷区不靠猜就无法扫清。

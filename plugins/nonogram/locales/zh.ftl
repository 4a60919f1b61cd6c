# Model-made from en.ftl.

intro = 数字表示每行每列中各段连续填色格的长度。拖动可填色，用右键拖动可打叉。
clues-title = 线索
clues-help = 连续填色的格子称为一段。行旁或列上的数字依次表示各段的长度，两段之间至少空一格。满足所有线索即获胜。答案只有一个，而且完全不用猜。
marking-title = 标记
marking-help = 点击或拖动可给格子填色。用右键或按住 Shift，可给必须留空的格子打叉；叉只是备忘。拖动沿直线进行，不会改动已有的标记；但如果从标记上开始拖动，则会清除标记。
board-title = 棋盘上的提醒
board-help = 某一段已填好，且按你的标记它不可能在别处时，对应的数字会变淡。线索已无法满足的行或列，会加上边框和感叹号。这两种提醒都不参考答案。
start-title = 从哪里下手
start-help = 先找长的段。10 格中长为 7 的一段，无论从哪里开始，都会盖住中间 4 格。你标记的每一格，又会为与之交叉的行或列提供信息。提示会指出其中最容易的一步，并说明理由。
key-arrows = 方向键
key-shift-arrows = Shift+方向键
key-choose = 选择格子
key-choose-line = 选择一排格子
key-fill = 填色，或清除标记
key-cross = 打叉，或清除标记
key-clear = 清除
key-drop = 取消拖动或选择

width = 宽度
height = 高度

filled = 已填
filled-meaning = 你已填色的格数，以及线索要求的总格数。
of-cells = 共 { $cells }
prompt = 拖动可给格子填色，用右键可打叉。
does-not-fit = { $line ->
    [row] 第 { $number } 行的标记与线索不符。
   *[column] 第 { $number } 列的标记与线索不符。
}

cell-blank = 空白
cell-filled = 已填
cell-crossed = 已打叉
cells-tinted = 高亮的格子
clue = { $line ->
    [row] 第 { $number } 行：{ $runs }
   *[column] 第 { $number } 列：{ $runs }
}
clue-met = 已完成
clue-broken = 不符

wrong-fill = 第 { $row } 行第 { $column } 列填错了，请清除。
wrong-cross = 第 { $row } 行第 { $column } 列的叉打错了，请清除。
wrong-marks = 这 { $cells } 个标记有误，请清除。
hint-finished = { $line ->
    [row] 第 { $number } 行已满足线索，其余格子都可以打叉。
   *[column] 第 { $number } 列已满足线索，其余格子都可以打叉。
}
hint-packed = { $line ->
    [row] 第 { $number } 行刚好放得下线索中的各段，所以只有一种填法。
   *[column] 第 { $number } 列刚好放得下线索中的各段，所以只有一种填法。
}
hint-middle = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}的 { $length } 格中有一段长为 { $run }。无论从哪里开始，它都会盖住{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}。
hint-enough = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}需要填 { $needed } 格，而没打叉的正好只有 { $needed } 格。
hint-overlap = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}的各段最多能挪动 { $spare } 格。长为 { $run } 的那段无论从哪里开始，都会盖住{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}。
hint-longest = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}没有长于 { $run } 的段，所以高亮的那段已经完整。给{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}打叉。
hint-edge = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}从{ $end ->
    [left] 左
    [right] 右
    [top] 上
   *[bottom] 下
}数起的{ $which ->
    [first] 第一段
   *[next] 下一段
}长为 { $run }。它包含高亮的格子，所以必定延伸到{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}。
hint-gap = { $line ->
    [row] 第 { $number } 行剩下的段最短为 { $shortest }。这个空隙放不下，可以打叉。
   *[column] 第 { $number } 列剩下的段最短为 { $shortest }。这个空隙放不下，可以打叉。
}
hint-reach = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}只剩长为 { $run } 的一段。它包含高亮的部分，所以够不到{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}。
hint-join = { $line ->
    [row] 填上这一格会连成长为 { $joined } 的一段，但第 { $number } 行没有长于 { $longest } 的段。给它打叉。
   *[column] 填上这一格会连成长为 { $joined } 的一段，但第 { $number } 列没有长于 { $longest } 的段。给它打叉。
}
hint-complete = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}中长于 { $run } 的段都不可能落在高亮处，所以这一段已经完整。给{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}打叉。
hint-placed = { $line ->
    [row] 考虑到其他各段和已有标记，第 { $number } 行长为 { $run } 的这一段只有一个位置可放。
   *[column] 考虑到其他各段和已有标记，第 { $number } 列长为 { $run } 的这一段只有一个位置可放。
}
hint-confined = 第 { $number } { $line ->
    [row] 行
   *[column] 列
}长为 { $run } 的一段只能放在高亮的格子里。无论从哪里开始，它都会盖住{ $cells ->
    [1] 这一格
   *[other] 这 { $cells } 格
}。
hint-always = 按已有的标记，第 { $number } { $line ->
    [row] 行
   *[column] 列
}的各段无论怎么放，都会盖住{ $cells ->
    [1] 这一格。给它填色。
   *[other] 这 { $cells } 格。给它们填色。
}
hint-never = 按已有的标记，第 { $number } { $line ->
    [row] 行
   *[column] 列
}的各段无论怎么放，都盖不到{ $cells ->
    [1] 这一格。给它打叉。
   *[other] 这 { $cells } 格。给它们打叉。
}

no-such-cell = 存档中的棋盘没有格子 { $cell }。
bad-size = 存档中的棋盘为 { $width }×{ $height }，而每边应有 { $least } 到 { $most } 格。
bad-letter = 存档中的答案含有 { $letter }，它既不是“#”也不是“.”。
bad-solution = 存档中的答案不是线索所示的 { $width }×{ $height }。
bad-clue = { $line ->
    [row] 存档中第 { $number } 行的线索与答案不符。
   *[column] 存档中第 { $number } 列的线索与答案不符。
}
needs-guess = 存档中的线索不靠猜就无法解出。

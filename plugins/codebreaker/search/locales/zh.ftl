# Model-made from en.ftl.

bad-pegs = 一局应有 2 到 8 枚棋子，不能是 { $pegs } 枚
bad-colours = 一局应有 2 到 10 种颜色，不能是 { $colours } 种
bad-repeats = repeats 应为 yes、guesses 或 no，不能是 { $text }
too-few-colours = { $pegs } 枚棋子且不重复的密码至少需要 { $pegs } 种颜色，{ $colours } 种不够

bad-digit = { $text } 不是颜色：每枚棋子写一个数字，依次为 1 到 9，然后是 0
bad-size = 密码应有 2 到 8 枚棋子，不能是 { $pegs } 枚
wrong-size = { $code } 有 { $found } 枚棋子，但本局是 { $pegs } 枚
wrong-colour = { $code } 用了 { $colour } 号颜色，但本局只有 { $colours } 种颜色
repeated-colour = { $code } 重复使用了 { $colour } 号颜色，当前规则不允许

bad-mark = { $text } 不是标记：请写成“位置正确数,位置错误数”，例如 1,2
bad-clue = { $text } 不是带标记的猜测：请写成“猜测=位置正确数,位置错误数”，例如 1123=1,2
too-many-marks = { $pegs } 枚棋子不可能有 { $marks } 个标记
lone-near = 其他棋子位置都正确时，最后一枚不可能位置错误

stopped = 搜索已停止
no-code = 没有密码符合所有这些标记

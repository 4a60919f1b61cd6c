# Model-made from en.ftl.

intro = 点亮所有灯笼。每碰一盏，它和与它共边的灯笼都会切换亮灭。
order-title = 顺序
order-help = 触碰的顺序无关紧要，同一盏灯笼碰两次等于没碰。
key-arrows = 方向键
key-choose = 选择灯笼
key-touch = 碰一下

pattern = 形状
squares = 正方形
hexagons = 六边形
triangles = 三角形
side = 每边灯笼数

touches = 触碰次数
touches-meaning = 你碰灯笼的次数。“标准”是解开本题所需的最少次数。
par = 标准 { $par }
over-par = 超出标准
over-par-meaning = 比解开本题所需的最少次数多碰了几次。
dark = 未亮
dark-meaning = 还有多少盏灯笼没点亮。

prompt = 碰一盏灯笼，它和相邻的灯笼都会切换亮灭。
hint = 从这里起最少还要碰 { $touches } 次，其中包括圈出的那盏。
cell-lit = 已亮
cell-dark = 未亮

bad-side = 没有每边 { $side } 盏灯笼的棋盘。
unsolvable = 存档中的灯笼无法全部点亮。
no-such-lantern = 存档中的棋盘没有灯笼 { $cell }。

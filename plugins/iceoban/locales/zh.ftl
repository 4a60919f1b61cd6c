# Model-made from en.ftl.

rules = 箱子会在冰上滑行，直到滑上干地板或被挡住。你自己不会打滑。
ice = 冰
collection = 冬日
author = Pegboard 项目
collection-note = 前 4 关是专门设计的，其余为自动生成。
first-frost = 初霜
first-frost-note = 箱子会在冰上滑行，直到滑上干地板。
against-the-wall = 靠墙停
against-the-wall-note = 墙能挡住滑行的箱子。你不会打滑，绕过去再推就好。
a-backstop = 挡板
a-backstop-note = 一个箱子能挡住另一个。该先推哪个？
an-island = 小岛
an-island-note = 冰面中的干地板可以用来停下和转向。
the-rink = 溜冰场
thin-ice = 如履薄冰
black-ice = 暗冰
puddles = 水洼
cold-store = 冷库
long-way-round = 绕远路
three-in-the-snow = 雪中三友
midwinter = 隆冬

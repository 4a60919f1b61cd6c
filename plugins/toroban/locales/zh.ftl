# Model-made from en.ftl.

rules = 地板首尾相接：你和箱子从一边出去，就会从另一边回来。
collection = 地平线
author = Pegboard 项目
collection-note = 前 4 关是专门设计的，其余为自动生成。
out-and-in = 一出一进
out-and-in-note = 从一边走出去，就会从另一边回来。
after-you = 你先请
after-you-note = 箱子也会从另一边回来。
top-and-bottom = 上下相连
top-and-bottom-note = 上边和下边也是连着的。
no-corners = 没有角落
no-corners-note = 边缘不是墙：你可以从另一边绕到箱子后面。
open-country = 旷野
a-hook = 弯钩
both-ways = 两头通
two-laps = 绕两圈
antipodes = 地球另一端
the-ring-road = 环城路
far-and-wide = 天南地北
round-the-world = 环游世界

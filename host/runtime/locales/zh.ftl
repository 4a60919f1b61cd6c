# Model-made from en.ftl.

open-other-save = 这是 `{ $game }` 的存档。
open-folder = { $folder } 是文件夹。请先进入游戏，再在游戏中打开它。
open-no-game = 这里没有游戏能打开 { $file }。

source-command-line = 命令行
source-folder = 文件夹
source-installed = 已安装
source-system = 系统
source-bundled = 自带
game-disabled = 它已停用。
game-hidden = 它被 { $path } 取代了。
game-waiting = 它是在添加文件夹之后新增或改动的，须经你同意才会运行。
game-unusable = 无法使用 { $path }。{ $why }
game-unknown = 没有游戏 `{ $id }`。现有：{ $ids }。
game-unplayable = “{ $name }”无法运行。{ $why }
game-unagreed = “{ $name }”无法运行。{ $why }如果同意，请运行：{ $command }
folder-missing = { $path } 不是文件夹。
folder-not-utf8 = 无法添加 { $path }，因为其路径不是 UTF-8 编码。
game-stopped = “{ $name }”已停止运行。{ $why }
game-no-process = 它的进程无法启动：{ $cause }。
game-changed = 在你同意之后，它的程序库有了改动。

package-no-manifest = 它没有 { $manifest }，所以不是 Pegboard 插件包。
package-manifest = 它的 { $manifest } 有误：{ $cause }。
package-newer = 它需要较新的 Pegboard：{ $cause }。
package-platform = 它适用于其他平台：它支持 { $theirs }，而本机是 { $ours }。
package-libraries = 它的 { $folder } 中应有一个 .{ $extension } 文件，实际有 { $count } 个。
package-not-built = 它尚未构建：请在其文件夹中运行 `cargo build`。
package-archive = 它不完整、已损坏或不是 zip 文件：{ $cause }。
package-link = 它含有链接 `{ $path }`，而插件包不允许含有链接。
package-escape = 它含有指向其文件夹之外的路径：`{ $path }`。
package-oversized = 它太大了：插件包解压后最多 { $size } MB、{ $files } 个文件。
package-source = 这是插件的源代码：请用 `pegboard plugin pack` 打包。
package-not-installed = 没有安装过插件 `{ $id }`。
package-not-a-file = 它不是普通文件
manifest-newer = 它的清单采用格式 { $format }
manifest-protocol = 它使用协议 { $theirs }，而当前版本使用 { $ours }
manifest-format = 其中应写明 `format = { $format }`
manifest-name = 它的 `name` 为空
manifest-extensions = 它的 `extensions` 超过了 { $most } 个
id-reserved = `{ $id }` 是保留的 ID
id-malformed = `{ $id }` 不是有效的 ID：请使用小写字母、数字、- 和 _，以字母开头，最多 64 个字符

fact-id = ID
fact-version = 版本
fact-author = 作者
fact-licence = 许可证
fact-files = 文件
fact-clipboard = 剪贴板
fact-new = 新变化
fact-found-at = 位置
fact-from = 来源
offer-not-stated = 未注明
offer-replaces = { $new }，将替换 { $old }（{ $source }）并接管其存档
offer-replaces-newer = { $new }，将替换【较新的】{ $old }（{ $source }）并接管其存档
offer-claims-none = 它不关联任何文件类型，只能得到你用它打开的文件。
offer-claims = 你打开的任何 { $extensions } 文件都会交给它查看。
offer-claims-more = 它以前不关联 { $extensions } 文件。
offer-clipboard = 你点击或按键时，它可以写入剪贴板。你按粘贴快捷键时，它会得到剪贴板的内容；其他情况下，Pegboard 会先询问你。
guard-engine-brief = 以可移植的 WebAssembly 运行，受到隔离。
guard-sandbox-brief = 以原生代码在沙盒中运行。
guard-files-brief = 以原生代码运行，可以读取你的文件。
guard-nothing-brief = 以原生代码运行，不受任何隔离。
guard-engine = 它以可移植的 WebAssembly 运行，受到隔离：不能读写你的文件、使用网络或启动程序。
guard-sandbox = 它以原生代码在沙盒中运行：不能读写你的文件、使用网络、启动程序或向其他进程发送信号。
guard-files = 它是原生代码，此系统【无法阻止它读取你的文件】。它不能写入文件、使用网络或启动程序。只有信任其作者时才应同意。
guard-nothing = 它是原生代码，此系统【无法隔离它】：和任何程序一样，它可以访问你的文件和网络。只有信任其作者时才应同意。

game-recovered = 进行中的一局已损坏，已改名为 { $path } 留存。游戏将从稍早处继续。
game-not-resumed = 无法继续进行中的一局。{ $why }
set-aside = { $news }已将它改名为 { $path } 留存。
game-protected = { $news }为免覆盖它，本局不会自动保存。
unsaved = 未保存：{ $why }
unsaved-yet = 未保存：{ $why }你可以继续玩，在你离开游戏前，Pegboard 会不断重试。
unsaved-lost = 上一位玩家的游戏中未能写入磁盘的部分已丢失。
game-given-up = 之前的一局已记为放弃。

player-what-goes = 该玩家在所有游戏中的成绩、解法、进度和未完的游戏都将永久删除。关卡集、设置和另存为文件的存档会保留。
player-taken = 已经有名为“{ $name }”的玩家了。
player-unknown = 没有名为“{ $name }”的玩家。
player-playing = “{ $name }”正在另一个窗口或命令中游戏，请先将其关闭。
player-remains = 已移除“{ $name }”，但数据尚未删完：{ $why }Pegboard 会在启动时重试。
name-empty = 玩家的名字不能为空。
name-control = 玩家的名字不能含有控制字符，而这个名字含有 { $code }。
name-long = 玩家的名字最多 { $most } 个字符。
class-line = { $path } 第 { $line } 行：{ $why }
class-empty = { $path } 中没有名字。请每行写一个。
class-not-text = { $path } 不是纯文本。请保存为 UTF-8 文本，每行一个名字。
roster-spare = 已从备份中恢复玩家名单。
roster-lost = 玩家名单将重新建立，旧数据会一直保留，等待该文件恢复。
roster-number = “{ $name }”不能使用编号 { $number }
roster-signatures = “{ $name }”需要不与他人重复的署名
roster-twins = 有两位玩家都叫“{ $name }”
roster-next = `next` 太大

results-newer = 来自较新 Pegboard 的成绩未显示：{ $path } 中有 { $count } 条。
results-damaged = 已损坏的成绩未显示：{ $path } 中有 { $count } 条。

settings-mistake = { $path } 中：{ $why }
settings-mistakes = { $path } 共有 { $count } 处错误。
settings-wrong = `{ $key }` 有误：{ $cause }。
settings-hopeless = 错误太多，从第 { $line } 行起无法继续读取。
settings-bad-key = 无法读取第 { $line } 行的 `{ $key }`：{ $cause }。
settings-bad-line = 无法读取第 { $line } 行：{ $cause }。

store-backlog = 未保存：游戏有 { $limit } GB 的改动等待写入，写完之前不再接受新的改动。
store-salvaged = { $damage }已将它改名为 { $file } 留存，并从中恢复了 { $count } 条记录。
store-mended = { $damage }另一个窗口已将它改名留存。
store-displaced = 另一个窗口保存过不同的 `{ $key }`，那一份也已保留。要查看，请运行：{ $command }

file-unread = 无法读取 { $path }：{ $cause }。
file-unwritten = 无法写入 { $path }：{ $cause }。
file-too-large = { $path } 超过了 { $limit } MB。
file-damaged = { $path } 已损坏：{ $cause }。
file-newer = { $path } 来自较新的 Pegboard，未作改动。
folder-no-files = { $path } 中没有以 { $extensions } 结尾的文件。
either = { $one } 或 { $other }

cause-link-circle = 它的链接形成了循环
cause-not-text = 它不是文本，或是没有字节顺序标记的 UTF-16
cause-on-line = 第 { $line } 行：{ $cause }
cause-too-large = 它会超过 { $limit } MB
cause-no-locks = 它所在的文件系统不支持锁定
cause-read-only = 它是只读的
cause-in-use = 另一个程序正在使用它
cause-empty = 它是空的
cause-disk-full = 磁盘已满
cause-disk-faulty = 磁盘已满或有故障
cause-denied = 另一个程序正在使用它，或访问被拒绝
cause-locked = 另一个程序锁定了它
cause-no-database = 它不是数据库
cause-nonsense = 部分内容无法理解
cause-set-aside = 它不是文本，已改名为 { $file } 留存
cause-no-store = 它不是游戏的存储文件
cause-disorder = 它的键顺序错乱
cause-store-full = 它已满，每款游戏最多存储 { $limit } GB

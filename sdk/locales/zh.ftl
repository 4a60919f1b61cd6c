# Model-made from en.ftl.

full-stop = 。

leave-title = 离开这一局？
leave-accept = 离开
leave-gives-up = 本局将记为放弃。

kiosk-rules = 展台模式下规则已锁定。
kiosk-files = 展台模式下不能使用文件和剪贴板。

no-folders = 此游戏不能打开文件夹。
no-files = 此游戏没有可打开的文件。
no-levels = 此游戏没有可打开的关卡。
unopened = 无法打开 { $name }。{ $why }
not-saved = 无法保存游戏：{ $cause }
save-newer = 它是由此游戏的较新版本保存的。
save-damaged = 它已损坏：{ $cause }。

store-inherited = 未保存：游戏的 `{ $key }` 是从旧版沿用的，只能移除。
store-full = 未保存：游戏的存储空间已满，上限为 { $limit } MB。
store-long-key = 未保存：游戏的键名 `{ $key }` 超过了 { $limit } 字节。

setting-unused = 设置项 `{ $key }` 未生效。{ $why }
setting-none = 没有设置项 `{ $key }`：此游戏没有任何设置项。
setting-unknown = 没有设置项 `{ $key }`。现有：{ $keys }。
must-be-toggle = `{ $key }` 必须是 true 或 false，不能是 `{ $value }`。
must-be-integer = `{ $key }` 必须是 { $min } 到 { $max } 的整数，不能是 `{ $value }`。
must-be-choice = `{ $key }` 必须是 { $values } 之一，不能是 `{ $value }`。
must-be-fraction = `{ $key }` 必须是 { $min } 到 { $max } 的数，不能是 `{ $value }`。
must-be-color = `{ $key }` 必须是形如 #3584e4 的颜色，不能是 `{ $value }`。
must-be-text = `{ $key }` 必须是文本，不能是 `{ $value }`。
must-be-newer = `{ $key }` 必须在较新的 Pegboard 中设置，不能是 `{ $value }`。

exited = 它已退出，状态码为 { $status }。
crashed = 它崩溃了（{ $cause }）。
hung = 它有 { $seconds } 秒没有响应。
nonsense = 它发来了无法理解的内容：{ $why }。
newer-protocol = 它需要较新的 Pegboard：它使用协议 { $theirs }，而当前版本使用 { $ours }。
newer-feature = 它需要较新的 Pegboard：它用到了 `{ $need }`。
other-id = 它的清单中的 ID 是 `{ $id }`，程序库中的却是 `{ $theirs }`。

# Model-made from en.ftl.

no-key = 缺少公钥。公钥共 56 个字符，以 RW 开头。
no-folder = 没有这个文件夹。网址应以 https:// 开头。
not-added = { $address } 不是已添加的插件源。
address-missing = 缺少插件源的地址。
address-unfit = `{ $typed }` 不是插件源的地址：{ $why }。
address-scheme = 请提供 https 或 http 网址，或一个文件夹
address-query = 文件夹的网址不能含有 ? 或 #
address-not-url = 这不是网址
address-password = 地址不能含有用户名或密码，否则它们会被保存并显示出来
address-not-path = 这不是路径
address-share = 请提供此共享文件夹的挂载路径
address-no-host = 其中没有主机名
address-not-utf8 = 其路径不是 UTF-8 编码

trouble = { $address }：{ $why }
trouble-kept = { $address }：{ $why }已保留上次的列表。
listing-other-key = 它的列表是用另一个密钥签名的。如果发布者换了密钥，请用新公钥添加此插件源。
listing-signature = 它的列表与签名不符：其中之一已被改动或损坏。
listing-older = 它的列表比上次看到的更旧，可能隐瞒了更新。发布者可以重新生成列表。
listing-newer = 它的列表需要较新的 Pegboard。
listing-wrong = 它的列表有误：{ $why }。
listing-too-long = 插件包超过了 { $most } 个
entry-version = `{ $id }` 的版本号超过 100 个字符
entry-outside = `{ $id }` 指向插件源之外，或所用名称在某些系统上会被如此理解：{ $file }
entry-too-large = `{ $id }` 有文件超过 { $limit } MB：{ $file }

unfetched = 无法获取 { $file }：{ $why }。
fetch-stalled = 传输停滞了 { $seconds } 秒
fetch-cut-short = 传输在 { $length } 字节后中断
fetch-too-large = 文件超过了 { $size } 字节的上限
fetch-cancelled = 已取消
fetch-not-a-file = 它不是普通文件
fetch-not-found = 服务器上没有这个文件
fetch-status = 服务器返回状态码 { $code }
differs = { $file } 与列表所述不符：{ $how }。
differs-longer = 超过了标明的 { $size } 字节
differs-shorter = 文件不完整，应有 { $size } 字节，只有 { $length } 字节
differs-hash = 哈希值不同
differs-id = 它的 ID 是 `{ $found }`，而不是 `{ $listed }`
differs-version = 它的版本是 { $found }，而不是 { $listed }

# Model-made from en.ftl.

full-stop = .

leave-title = Покинуть эту партию?
leave-accept = Покинуть
leave-gives-up = Она будет записана как сданная.

kiosk-rules = В режиме киоска правила менять нельзя.
kiosk-files = В режиме киоска файлы и буфер обмена отключены.

no-folders = Эта игра не открывает папки.
no-files = Эта игра не открывает файлы.
no-levels = В этой игре нет уровней, которые можно открыть.
unopened = Не удаётся открыть { $name }. { $why }
not-saved = Не удалось сохранить партию: { $cause }
save-newer = Сохранение сделано в более новой версии этой игры.
save-damaged = Сохранение повреждено: { $cause }.

store-inherited = Не сохранено: запись игры `{ $key }` унаследована, её можно только удалить.
store-full = Не сохранено: хранилище игры заполнено, оно вмещает { $limit } МБ.
store-long-key = Не сохранено: ключ игры `{ $key }` длиннее { $limit } байт.

setting-unused = Настройка `{ $key }` не используется. { $why }
setting-none = Настройки `{ $key }` нет: у этой игры вообще нет настроек.
setting-unknown = Настройки `{ $key }` нет. Есть такие: { $keys }.
must-be-toggle = Для `{ $key }` нужно true или false, а не `{ $value }`.
must-be-integer = Для `{ $key }` нужно целое число от { $min } до { $max }, а не `{ $value }`.
must-be-choice = Для `{ $key }` нужно одно из значений { $values }, а не `{ $value }`.
must-be-fraction = Для `{ $key }` нужно число от { $min } до { $max }, а не `{ $value }`.
must-be-color = Для `{ $key }` нужен цвет вида #3584e4, а не `{ $value }`.
must-be-text = Для `{ $key }` нужен текст, а не `{ $value }`.
must-be-newer = `{ $key }` задаётся в более новой версии Pegboard; `{ $value }` не подходит.

exited = Игра завершилась с кодом { $status }.
crashed = В игре произошёл сбой ({ $cause }).
hung = Игра не отвечала { $seconds } с.
nonsense = Игра прислала непонятные данные: { $why }.
newer-protocol = Нужна более новая версия Pegboard: у игры протокол { $theirs }, а у этой версии — { $ours }.
newer-feature = Нужна более новая версия Pegboard: игра использует `{ $need }`.
other-id = В манифесте указан идентификатор `{ $id }`, а в библиотеке — `{ $theirs }`.

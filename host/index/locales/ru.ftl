# Model-made from en.ftl.

no-key = Нет открытого ключа. Он состоит из 56 символов и начинается с RW.
no-folder = Такой папки нет. Веб-адрес начинается с https://.
not-added = { $address } нет среди каталогов.
address-missing = Не указан адрес каталога.
address-unfit = `{ $typed }` не годится как адрес каталога: { $why }.
address-scheme = укажите URL с https или http либо папку
address-query = в URL папки не бывает ? и #
address-not-url = это не URL
address-password = в нём не должно быть имени пользователя и пароля, иначе они будут храниться и показываться
address-not-path = это не путь
address-share = укажите путь, по которому подключена эта сетевая папка
address-no-host = в нём не указан сервер
address-not-utf8 = его путь не в UTF-8

trouble = { $address }: { $why }
trouble-kept = { $address }: { $why } Оставлен прежний список.
listing-other-key = Список подписан другим ключом. Если у издателя новый ключ, добавьте каталог с ним.
listing-signature = Список не соответствует подписи: что-то из них изменено или повреждено.
listing-older = Список старее полученного в прошлый раз и может скрывать обновление. Издатель может собрать его заново.
listing-newer = Для этого списка нужна более новая версия Pegboard.
listing-wrong = В списке ошибка: { $why }.
listing-too-long = в нём больше { $most } пакетов
entry-version = версия `{ $id }` длиннее 100 символов
entry-outside = `{ $id }` ссылается за пределы каталога или на имя, которое так поймут некоторые системы: { $file }
entry-too-large = у `{ $id }` есть файл больше { $limit } МБ: { $file }

unfetched = Не удаётся скачать { $file }: { $why }.
fetch-stalled = данные не поступали { $seconds } с
fetch-cut-short = загрузка оборвалась после { $length } байт
fetch-too-large = файл больше допустимых { $size } байт
fetch-cancelled = загрузка отменена
fetch-not-a-file = это не обычный файл
fetch-not-found = на сервере нет такого файла
fetch-status = сервер отвечает кодом { $code }
differs = Файл { $file } не соответствует списку: { $how }.
differs-longer = он больше заявленных { $size } байт
differs-shorter = он обрывается на { $length } из { $size } байт
differs-hash = у него другой хеш
differs-id = его идентификатор — `{ $found }`, а не `{ $listed }`
differs-version = его версия — { $found }, а не { $listed }

# Model-made from en.ftl.

open-other-save = Это сохранение игры `{ $game }`.
open-folder = { $folder } — папка. Запустите игру и откройте папку в ней.
open-no-game = Ни одна из игр не открывает { $file }.

source-command-line = командная строка
source-folder = папка
source-installed = установлен
source-system = системный
source-bundled = встроенный
game-disabled = Плагин отключён.
game-hidden = Вместо него используется { $path }.
game-waiting = Плагин появился или изменился после добавления его папки и не запустится без вашего разрешения.
game-unusable = Не удаётся использовать { $path }. { $why }
game-unknown = Игры `{ $id }` нет. Есть такие: { $ids }.
game-unplayable = Не удаётся запустить «{ $name }». { $why }
game-unagreed = Не удаётся запустить «{ $name }». { $why } Чтобы разрешить: { $command }
folder-missing = { $path } — не папка.
folder-not-utf8 = Нельзя добавить { $path }: путь не в UTF-8.
game-stopped = Игра «{ $name }» остановилась. { $why }
game-no-process = Её процесс не запускается: { $cause }.
game-changed = Библиотека плагина изменилась после того, как вы его разрешили.

package-no-manifest = Здесь нет { $manifest }, так что это не пакет Pegboard.
package-manifest = В { $manifest } ошибка: { $cause }.
package-newer = Пакету нужна более новая версия Pegboard: { $cause }.
package-platform = Пакет для другой платформы: в нём { $theirs }, а здесь { $ours }.
package-libraries = В { $folder } должен быть один файл .{ $extension }, а их { $count }.
package-not-built = Пакет ещё не собран: выполните `cargo build` в его папке.
package-archive = Пакет обрезан, повреждён или не является zip-файлом: { $cause }.
package-link = В пакете есть ссылка `{ $path }`, а это запрещено.
package-escape = В пакете есть путь, ведущий за пределы его папки: `{ $path }`.
package-oversized = Пакет слишком велик: после распаковки допустимо до { $size } МБ и до { $files } файлов.
package-source = Это исходный код плагина: сделайте из него пакет командой `pegboard plugin pack`.
package-not-installed = Плагин `{ $id }` не установлен.
package-not-a-file = это не обычный файл
manifest-newer = его манифест в формате { $format }
manifest-protocol = у него протокол { $theirs }, а у этой версии — { $ours }
manifest-format = должно быть указано `format = { $format }`
manifest-name = поле `name` пусто
manifest-extensions = число `extensions` превышает { $most }
id-reserved = идентификатор `{ $id }` зарезервирован
id-malformed = `{ $id }` не годится как идентификатор: нужно до 64 строчных латинских букв, цифр, - и _, с буквой в начале

fact-id = ID
fact-version = Версия
fact-author = Автор
fact-licence = Лицензия
fact-files = Файлы
fact-clipboard = Буфер
fact-new = Новое
fact-found-at = Найден в
fact-from = Откуда
offer-not-stated = не указано
offer-replaces = { $new }, заменит версию { $old } ({ $source }) и получит её сохранения
offer-replaces-newer = { $new }, заменит БОЛЕЕ НОВУЮ версию { $old } ({ $source }) и получит её сохранения
offer-claims-none = Не запрашивает никаких и получает лишь те, что вы откроете в нём.
offer-claims = Увидит любой файл { $extensions }, который вы откроете.
offer-claims-more = Раньше он не запрашивал файлы { $extensions }.
offer-clipboard = Может копировать в буфер обмена по щелчку или клавише. Содержимое буфера получает, когда вы нажимаете клавиши вставки; иначе Pegboard сначала спросит вас.
guard-engine-brief = Переносимый код WebAssembly, изолирован.
guard-sandbox-brief = Машинный код, работает в песочнице.
guard-files-brief = Машинный код, может читать ваши файлы.
guard-nothing-brief = Машинный код, ничем не изолирован.
guard-engine = Он работает как переносимый код WebAssembly и потому изолирован: не может читать и записывать ваши файлы, выходить в сеть и запускать программы.
guard-sandbox = Он работает как машинный код в песочнице: не может читать и записывать ваши файлы, выходить в сеть, запускать программы и посылать сигналы другим процессам.
guard-files = Это машинный код, и эта система не может запретить ему ЧИТАТЬ ВАШИ ФАЙЛЫ. Записывать их, выходить в сеть и запускать программы он не может. Соглашайтесь, только если доверяете автору.
guard-nothing = Это машинный код, и эта система НЕ МОЖЕТ ЕГО ИЗОЛИРОВАТЬ: как любой программе, ему доступны ваши файлы и сеть. Соглашайтесь, только если доверяете автору.

game-recovered = Файл начатой партии повреждён и отложен как { $path }. Партия продолжится с чуть более раннего момента.
game-not-resumed = Не удалось продолжить начатую партию. { $why }
set-aside = { $news } Файл отложен как { $path }.
game-protected = { $news } Чтобы не затереть прежнюю партию, эта не будет сохраняться автоматически.
unsaved = Не сохранено: { $why }
unsaved-yet = Не сохранено: { $why } Можно играть дальше: Pegboard будет повторять попытки, пока вы не выйдете из игры.
unsaved-lost = Та часть партии предыдущего игрока, которую не удалось записать на диск, потеряна.
game-given-up = Прежняя партия сдана.

player-what-goes = Результаты, решения, прогресс и начатые партии игрока будут навсегда удалены во всех играх. Сборники уровней, настройки и партии, сохранённые в файлы, останутся.
player-taken = Игрок с именем { $name } уже есть.
player-unknown = Игрока с именем { $name } нет.
player-playing = { $name } играет в другом окне или через командную строку. Сначала закройте игру там.
player-remains = Игрок «{ $name }» удалён, но часть его данных пока осталась: { $why } Pegboard повторит попытку при запуске.
name-empty = Имя игрока не может быть пустым.
name-control = В имени игрока не должно быть управляющих символов, а здесь есть { $code }.
name-long = Имя игрока должно быть не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}.
class-line = { $path }, строка { $line }: { $why }
class-empty = В { $path } нет имён. Запишите по одному в строке.
class-not-text = { $path } — не простой текст. Сохраните его как текст в UTF-8, по одному имени в строке.
roster-spare = Список игроков взят из резервной копии.
roster-lost = Игроки начинают заново, а их прежние данные хранятся, пока этот файл не вернут на место.
roster-number = у игрока «{ $name }» не может быть номера { $number }
roster-signatures = игроку «{ $name }» нужны подписи, которых нет у других
roster-twins = у двух игроков одно имя: { $name }
roster-next = значение `next` слишком велико

results-newer = Результаты из более новой версии Pegboard не показаны: { $count } в { $path }.
results-damaged = Повреждённые результаты не показаны: { $count } в { $path }.

settings-mistake = В { $path }: { $why }
settings-mistakes = Всего ошибок в { $path }: { $count }.
settings-wrong = Ошибка в `{ $key }`: { $cause }.
settings-hopeless = Слишком много ошибок: со строки { $line } файл не читается.
settings-bad-key = Не удаётся прочитать `{ $key }` в строке { $line }: { $cause }.
settings-bad-line = Не удаётся прочитать строку { $line }: { $cause }.

store-backlog = Не сохранено: записи ждут { $limit } ГБ изменений игры, и новые до тех пор не принимаются.
store-salvaged = { $damage } Он отложен как { $file }. Удалось скопировать записей: { $count }.
store-mended = { $damage } Другое окно уже отложило его.
store-displaced = Другое окно сохранило иное значение `{ $key }`, и оно тоже оставлено. Чтобы посмотреть: { $command }

file-unread = Не удаётся прочитать файл { $path }: { $cause }.
file-unwritten = Не удаётся записать файл { $path }: { $cause }.
file-too-large = Файл { $path } больше { $limit } МБ.
file-damaged = Файл { $path } повреждён: { $cause }.
file-newer = Файл { $path } создан более новой версией Pegboard и оставлен как есть.
folder-no-files = В { $path } нет файлов с расширением { $extensions }.
either = { $one } или { $other }

cause-link-circle = его ссылки ведут по кругу
cause-not-text = это не текст или это UTF-16 без метки порядка байтов
cause-on-line = строка { $line }: { $cause }
cause-too-large = он стал бы больше { $limit } МБ
cause-no-locks = его файловая система не поддерживает блокировки
cause-read-only = он доступен только для чтения
cause-in-use = он открыт в другой программе
cause-empty = он пуст
cause-disk-full = диск заполнен
cause-disk-faulty = диск заполнен или неисправен
cause-denied = он открыт в другой программе или к нему нет доступа
cause-locked = он заблокирован другой программой
cause-no-database = это не база данных
cause-nonsense = часть данных лишена смысла
cause-set-aside = он не текстовый и отложен как { $file }
cause-no-store = это не хранилище игры
cause-disorder = нарушен порядок ключей
cause-store-full = он заполнен, так как хранилище игры вмещает не больше { $limit } ГБ

# Model-made from en.ftl.

blocked-wall = мешает стена
blocked-no-way = у этой клетки нет стороны в том направлении
blocked-crate = мешает ящик
blocked-player = мешает другой грузчик
blocked-wall-behind = за ящиком стена
blocked-crate-behind = за ящиком другой ящик
blocked-player-behind = за ящиком другой грузчик
blocked-no-crate = нет ящика, который можно сдвинуть
blocked-endless = этот ход никогда не закончится
blocked-nobody = в клетке { $spot } нет грузчика, на которого можно переключиться
blocked-too-many = в партии не может быть больше { $most } ходов

reverse-only-pulls = мешает ящик: в обратной игре ящики тянут
reverse-nothing-to-pull = позади грузчика нет ящика, тянуть нечего
reverse-on-crate = грузчик начинает на ящике и должен спрыгнуть, прежде чем тянуть
reverse-late-jump = в обратной игре прыгать можно только до первой тяги
reverse-impossible = обратная игра возможна только на уровне с одним грузчиком и обычными толчками
reverse-no-landing = прыжок ведёт не на свободный пол, а в клетку { $spot }

illegal-move = ход { $number } ({ $letter }) недопустим: { $fault }
letter-unknown = направления с такой буквой нет
letter-no-push = заглавная буква означает толчок, а толкать нечего
letter-unclosed = скобка не закрыта
moves-malformed = в записи ходов есть лишнее число повторов или непарная скобка
moves-too-large = запись превышает предел в { $most } ходов и { $depth } вложенных групп
moves-several-places = текущее место в записи ходов отмечено знаком * больше одного раза

level-line = строка { $line }: { $flaw }
level-other-game = это уровень для игры «{ $game }»: откройте его в ней
level-too-large = поле превышает предел в { $side } строк, { $side } столбцов и { $depth } вложенных групп
level-malformed = в записи поля есть лишнее число повторов или непарная скобка
level-not-a-number = в { $key } есть { $word }, а это не число
level-two-orders = в нём две разные строки { $key }
level-spare-numbers = номеров в { $key } — { $numbers }, а нужно не больше { $pieces }
level-spare-crate = номера не сходятся: ящику { $number } в клетке { $spot } не осталось цели
level-spare-goal = номера не сходятся: для цели { $number } в клетке { $spot } не осталось ящика
level-no-player = нет грузчика
level-no-crates = нет ящиков
level-apart = на грузчика в клетке { $spot } невозможно переключиться
level-between-cells = символ в позиции { $spot } стоит между двумя клетками
level-not-enclosed = он не замкнут: грузчик может выйти через клетку { $spot }
level-misjoined = его края не стыкуются в клетке { $spot }: добавьте строку или столбец
level-unequal = ящиков и целей не поровну: { $crates } против { $goals }
level-bad-symbol = { $symbol } — не символ уровня

file-no-levels = в нём нет уровней
file-not-text = это не текст или это UTF-16 без метки порядка байтов; сохраните файл в UTF-8
file-sokosave = это партия .sokosave, формат которой описан в исходном коде SokoSave, а его у нас нет; откройте сам уровень
file-nested = это архив внутри архива; сначала распакуйте внешний
file-tar = это архив tar; сначала распакуйте его
file-other-xml = это XML, но не .slc: в нём <{ $root }> вместо <SokobanLevels>
file-member = { $name }: { $cause }
file-xml = строка { $line }: XML повреждён: { $cause }
xml-stops-short = он обрывается
xml-nested-level = один уровень начинается внутри другого
file-archive = его не удаётся распаковать: { $cause }
archive-cut-short = в нём нет списка файлов; возможно, он обрезан
limit-bytes = в нём больше допустимых { $most } байт
limit-unpacked = после распаковки в нём больше допустимых { $most } байт
limit-credit = имена авторов всех его уровней занимают больше допустимых { $most } байт
limit-entries = в нём больше допустимых { $most } файлов и папок
limit-lines = в нём больше допустимых { $most } строк
limit-tabs = в нём больше допустимых { $most } знаков табуляции
limit-levels = в нём больше допустимых { $most } уровней
limit-tiles = на всех его полях больше допустимых { $most } клеток

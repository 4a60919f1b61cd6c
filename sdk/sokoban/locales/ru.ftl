# Model-made from en.ftl.

group-levels = Уровни
group-more-levels = Ещё уровни
group-ways-to-play = Режимы игры
group-history = История
group-help = Помощь
group-lines-and-solutions = Варианты и решения
group-clipboard = Буфер обмена
group-view = Вид
group-editor = Редактор
group-try = Проверка
group-level = Уровень
group-paint = Кисти
group-tools = Инструменты
command-levels = Уровни
command-previous = Предыдущий уровень
command-next = Следующий уровень
command-next-unsolved = Следующий нерешённый
command-flip = Перевернуть клетки сборника
command-random = Случайный уровень
command-daily = Уровень дня
command-cancel-dealing = Прервать создание уровня
command-editor = Редактор…
command-reverse = Обратная игра
command-plain = Не учитывать номера
command-as-plain = Сыграть без номеров
command-next-player = Другой грузчик
command-previous-player = Предыдущий грузчик
command-restart = Заново
command-undo = Отменить
command-redo = Вернуть
command-undo-push = Отменить толчки
command-redo-push = Вернуть толчки
command-undo-move = Отменить один ход
command-redo-move = Вернуть один ход
command-start = Отменить всё
command-end = Вернуть всё
command-play = Воспроизвести ходы
command-stop = Стоп
command-animate = Анимация ползунка
command-hint = Подсказка
command-solve = Решить
command-optimize-pushes = Сократить толчки
command-optimize-moves = Сократить ходы
command-dead-cells = Показывать мёртвые клетки
command-retreat = Назад
command-cancel = Прервать поиск
command-lines = Все варианты уровня…
command-snapshot = Сохранить снимок…
command-watch = Посмотреть решение…
command-take-rest = Взять остаток
command-take-solutions = Взять его решения себе
command-optimize-collection = Оптимизировать сборник…
command-export-solutions = Экспорт моих решений…
command-stop-chore = Стоп
command-copy-level = Копировать уровень
command-copy-solved = Копировать уровень с решением
command-copy-moves = Копировать ходы
command-cut = Вырезать блок
command-paste = Вставить уровень или ходы
command-paste-from-start = Сыграть их с начала
command-turn = Повернуть поле
command-mirror = Отразить поле
command-skin = Открыть скин…
command-no-skin = Отключить скин
command-close-editor = Закрыть редактор
command-test = Опробовать
command-check = Спросить решатель
command-name = Название и автор…
command-keep = Сохранить в мои уровни
command-export-level = Экспорт в файл…
command-floor = Пол
command-wall = Стена
command-goal = Цель
command-crate = Ящик
command-player = Грузчик
command-teammate = Ещё грузчик
command-number = Номера ящиков и целей…
command-erase = Стереть
command-line = Линии
command-rectangle = Прямоугольники
command-select = Выделить блок
command-back-to-editor = Назад в редактор
command-open = Открыть файл…
command-open-folder = Открыть папку…
command-edit = Изменить
command-remove = Удалить…
command-rename = Переименовать
command-copy-line = Копировать
command-delete = Удалить
way-up = Вверх
way-up-right = Вверх и вправо
way-right = Вправо
way-down-right = Вниз и вправо
way-down = Вниз
way-down-left = Вниз и влево
way-left = Влево
way-up-left = Вверх и влево

moves = Ходы
pushes = Толчки
pulls = Тяги
runs = Серии
focus = Смены
par = Норма
placed = На месте
crates = Ящики
goals = Цели
number = Номер

intro = Поставьте каждый ящик на синюю цель. Ходите стрелками или щёлкните ящик, а затем место для него.
keys-arrows = Стрелки, Num 1–9
keys-arrows-do = Идти и толкать
keys-letters-do = Те же восемь направлений
keys-escape = Esc
keys-escape-does = Остановиться или отпустить ящик
help-rules-title = Особое правило
help-goal-title = Задача
help-goal = Поставьте каждый ящик на синюю цель. Толкать можно только по одному ящику, а тянуть нельзя, поэтому ящик в углу там и останется. Отменять ходы можно сколько угодно.
help-walking-title = Как ходить
help-walking = Ходите стрелками, клавишами цифрового блока или кнопками под полем. Щёлкните клетку, чтобы дойти до неё кратчайшим путём, или перетащите грузчика. Если прямого пути вверх или вниз нет, эти клавиши уводят в ту сторону, куда вы в последний раз шли вбок. Шаги назад по только что пройденному пути отменяют эти ходы.
help-pushing-title = Как толкать
help-pushing = Шагните на ящик, чтобы толкнуть его. Или щёлкните ящик, а затем клетку, или перетащите его туда: точки покажут, куда он может попасть. Чтобы толкать по прямой, встаньте на одну линию позади ящика и щёлкните клетку другой кнопкой мыши либо удерживая Shift, Ctrl или Alt.
help-teams-title = Номера и бригады
help-teams = Если у ящиков есть номера, каждой цели нужен ящик с её номером. Команда меню «{ command-plain }» делает уровень обычным. Если грузчиков несколько, ходит один, а остальные стоят на пути: чтобы переключиться, щёлкните другого или нажмите O.
help-back-title = Отмена ходов
help-back = «Отменить» отменяет одно нажатие клавиши или одно действие мышью, а запятая — один ход. «{ command-undo-push }» отменяет всю серию толчков по прямой или весь переход. Ползунок ведёт к любому ходу, а если включена анимация — шаг за шагом. Отменённые ходы можно вернуть, пока вы не сделаете другой ход; тогда они сохранятся как вариант.
help-lines = На боковой панели перечислено всё, что сохранено для этого уровня: решения, ваши снимки и варианты, с которых вы свернули. Щёлкните любой, чтобы загрузить его. Сами удаляются только оставленные варианты, кроме того, что зашёл дальше всех. Дайте варианту название, и он останется.
help-improving-title = Как улучшить решение
help-improving = Загрузите решение, вернитесь назад и попробуйте иначе. Снова попав в одну из его позиций, вы узнаете, сколько сэкономили или потеряли, а клавиша J доиграет остаток.
help-reverse-title = Обратная игра
help-reverse = Клавиша V ставит ящики на цели, и их нужно оттащить на исходные места. Шаг от ящика тянет его за вами, если не удерживать Shift; можно также щёлкнуть ящик, а затем клетку. До первой тяги можно прыгнуть куда угодно. Вы побеждаете, когда сможете ещё и дойти до кольца или как только попадёте в позицию, которой достигли в прямой игре.
help-stuck-title = Если вы застряли
help-stuck = Предупреждение отмечает ящики, из-за которых партия проиграна, и никогда не ошибается; но если его нет, это ещё не значит, что всё хорошо. «Подсказка» показывает, какой ящик куда двигать, а при повторном нажатии делает это сама. «Решить» помещает на ползунок всё решение. Такая победа считается победой с помощью и не идёт в рекорды. Пометку получает только вариант, где была помощь; начните заново, и она снимется.
help-levels = Откройте или перетащите файл уровней или папку либо вставьте уровень. Он попадёт в библиотеку «Уровни», где для поиска достаточно начать печатать. Решения из файла можно взять себе. Вставленные буквы ходов разыгрываются с текущей позиции. Сложность случайных уровней задаётся в настройках, а уровень дня у всех один.
help-editor-title = Редактор
help-editor = Выберите, что рисовать, и щёлкайте или ведите мышью; другая кнопка стирает. На клавиатуре клавиши направлений двигают рамку, пробел рисует в ней, а направление с Shift рисует на ходу. Пол сам обрастает стенами. Нажмите цифру, чтобы следующие ящики и цели получили этот номер, или 0, чтобы рисовать без номера. «Линии» и «Прямоугольники» рисуют от нажатия до отпускания. Выделенный блок можно перетащить, вырезать, скопировать, повернуть и отразить. Черновик сохраняется после каждого штриха.

term-moves = Все ваши шаги, включая толчки. В любом показателе чем меньше, тем лучше.
term-pushes = Шаги, которые сдвигают ящик.
term-pulls = Шаги, которые сдвигают ящик в обратной игре.
term-runs = Толчки подряд по прямой. Новая серия начинается, когда меняется ящик или направление.
term-focus = Сколько раз вы брались не за тот ящик, который толкали последним.
term-par = Ходы, а затем толчки лучшего решения, приложенного к уровню.
term-placed = На скольких целях стоит нужный ящик.
term-lines = Вариант — это цепочка ходов от начала. Выигранные и оставленные варианты сохраняются.
term-crates = Сколько ящиков на уровне. Целей должно быть столько же.
term-goals = Сколько целей на уровне.
term-number = Номер, который получают ящики и цели, когда вы их рисуете. Нажмите 0, чтобы убрать его.
term-reverse = Игра с конца: ящики стоят на целях, а вы их тянете.
term-turn = Повернуть вид. Клавиши следуют за экраном, а уровень не меняется.
term-mirror = Отразить вид слева направо.
term-dead-cells = Зачеркнуть клетки, где любой ящик в тупике: ему не попасть ни на одну цель.
term-optimize-pushes = Оптимизатор поищет решение, близкое к вашему, но с меньшим числом толчков.
term-optimize-moves = Оптимизатор поищет решение, близкое к вашему, но с меньшим числом ходов.
term-play = Воспроизвести ходы на ползунке.
term-copy-moves = Скопировать их в записи LURD: по букве на шаг, заглавная — толчок.
term-all-lines = Загрузить решение, снимок или оставленный вариант.

setting-difficulty = Случайные уровни
easy = Лёгкие
medium = Средние
hard = Трудные
group-moving = Движение
setting-routes = Маршрут ящика
fewest-pushes = Меньше толчков
fewest-moves = Меньше ходов
setting-routes-help = Когда вы щёлкаете или перетаскиваете ящик. При равенстве решает второй показатель.
setting-reach = Показывать, куда дойдёт ящик
group-playback = Воспроизведение
setting-animate-help = Показывать каждый ход по пути, а не перескакивать.
setting-speed = Ходов в секунду
setting-warnings = Предупреждать о проигрыше
setting-dead-cells-help = Крестики отмечают клетки, с которых ящику не попасть на цель.
setting-meetings = Сообщать о встрече с решением
setting-hints = Предлагать подсказки
setting-solver = Предлагать решатель и оптимизатор
setting-think = Секунд на поиск

my-levels = Мои уровни
played-levels = Сыгранные уровни
pasted-levels = Вставленные уровни
pasted-level = Вставлено: { $title }
unreadable-collection = Нечитаемый сборник
dealt-easy = Случайный уровень, лёгкий
dealt-medium = Случайный уровень, средний
dealt-hard = Случайный уровень, трудный
generated-by = Сгенерирован проектом Pegboard
untitled-level = Уровень без названия
level-number = Уровень { $number }
solution = Решение
given-solution = решение уровня
snapshot-number = Снимок { $number }
snapshot = Снимок
line-left = Где вы остановились
line-reverse = Обратный вариант
line-earlier = Прежний вариант

count-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}
count-pushes = { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}
count-pulls = { $pulls ->
    [one] { $pulls } тяга
    [few] { $pulls } тяги
    [many] { $pulls } тяг
   *[other] { $pulls } тяг
}
count-runs = { $runs ->
    [one] { $runs } серия
    [few] { $runs } серии
    [many] { $runs } серий
   *[other] { $runs } серий
}
count-focus = { $focus ->
    [one] { $focus } смена
    [few] { $focus } смены
    [many] { $focus } смен
   *[other] { $focus } смен
}
origin-played = сыграно
origin-imported = импорт
origin-solver = решатель
origin-optimised = оптимизатор
origin-helped = с помощью
line-gone = Этого варианта больше нет.
all-lines = Все ({ $count })…
also-named = Другое название: { $name }
copied-moves = { $moves ->
    [one] Скопирован { $moves } ход.
    [few] Скопировано { $moves } хода.
    [many] Скопировано { $moves } ходов.
   *[other] Скопировано { $moves } ходов.
}
delete-line = Удалить «{ $title }»?
delete-line-text = { $summary }. Вариант будет удалён навсегда.
no-lines = Для этого уровня пока нет сохранённых вариантов.
no-moves = Ходов пока нет.
line-name = Название
snapshot-title = Сохранить снимок
snapshot-accept = Сохранить
snapshot-text = В нём будут ваши ходы и место, на котором вы сейчас.
not-resumed = Не удаётся продолжить партию, оставленную на этом уровне. { $cause }
no-team-reverse = На уровне с несколькими грузчиками обратная игра невозможна.
pasted-from-start = Вставленные ходы решают этот уровень с начала, а не отсюда.

met-start = Решено в обратной игре. Вот решение в прямом порядке.
met-forward = Вы вышли на свой прямой вариант. Вот всё решение.
met-reverse = Вы вышли на свой обратный вариант: отсюда он ведёт к победе.
met-even = Вы вышли на вариант «{ $title }» без выигрыша и потерь.
met-moves = Вы вышли на вариант «{ $title }»: на { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} { $moves_are ->
    [saved] меньше
   *[lost] больше
}.
met-pushes = Вы вышли на вариант «{ $title }»: на { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
} { $pushes_are ->
    [saved] меньше
   *[lost] больше
}.
met-both = Вы вышли на вариант «{ $title }»: на { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} { $moves_are ->
    [saved] меньше
   *[lost] больше
} и на { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
} { $pushes_are ->
    [saved] меньше
   *[lost] больше
}.
met-helped = Его остаток будет считаться помощью.

best = рекорд { $best }
of-goals = из { $goals }
solved = Решено за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}.
solved-with-help = Решено за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}, с помощью.
par-beaten = Лучше нормы!
par-met = Это норма.
par-pushes = По толчкам это норма.
playing-back = Идёт воспроизведение.
task-send = Щёлкните, куда поставить ящик.
task-jump = Обратная игра: оттащите все ящики на исходные места. До первой тяги можно прыгнуть щелчком куда угодно.
task-shut-out = Ящики на местах, но вам не дойти до кольца, где начинается игра.
task-pull = Обратная игра: шаг от ящика тянет его, если не удерживать Shift.
task-unsolve = Все ящики уже на целях: столкните один, а потом верните все на место.
task-numbered = Поставьте каждый ящик на цель с его номером.
task = Поставьте каждый ящик на цель.
no-move-to-undo = Отменять нечего.
no-move-to-redo = Возвращать нечего.
undo-restart = Отменить сброс
task-team = Щёлкните другого грузчика, чтобы переключиться.
no-straight-push = Отсюда ни один ящик не дотолкать туда по прямой.
crate-unpullable = Этот ящик не потянуть: рядом с ним нужны две свободные клетки в линию, до которых вы можете дойти.
crate-unmovable = Отсюда этот ящик не сдвинуть.
no-walk-or-jump = Туда не дойти, а после первой тяги прыгать нельзя.
no-walk-without-push = Туда не дойти, не толкнув ящик.
no-walk = Свободного пути туда нет.
no-pull-there = Этот ящик туда не дотянуть.
no-push-there = Этот ящик туда не дотолкать.
floor-unturnable = Это поле нельзя повернуть: его сетка не совпадает с собой ни при каком повороте.
floor-unmirrorable = Это поле нельзя отразить: его сетка несимметрична слева направо.
floor-wrong-angle = Это поле нельзя повернуть на { $degrees }°, только на угол, кратный { $least }°.

solver-forwards = Решатель работает только в прямой игре.
search-busy = Дождитесь конца поиска или прервите его.
already-solved = Уровень решён.
play-hint = Ход по подсказке
hint-walk = Позиция решаема. Идите к отметке.
hint-change = Позиция решаема. Смените грузчика, чтобы сдвинуть отмеченный ящик по стрелке.
hint-past = Позиция решаема. Толкните отмеченный ящик туда и обратно, чтобы пройти мимо него.
hint-move = Позиция решаема. Сдвиньте отмеченный ящик по стрелке.
search-stopped = Поиск прерван. Решаема ли позиция, пока неизвестно.
solution-found = Решение на ползунке: отсюда { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}.
shortened = На ползунке { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}, а было { $old_moves ->
    [one] { $old_moves } ход
    [few] { $old_moves } хода
    [many] { $old_moves } ходов
   *[other] { $old_moves } ходов
} и { $old_pushes ->
    [one] { $old_pushes } толчок
    [few] { $old_pushes } толчка
    [many] { $old_pushes } толчков
   *[other] { $old_pushes } толчков
}.
not-shortened = Ничего лучше, чем { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}, не нашлось.
floor-too-large = Поле слишком велико: решателю не хватит памяти.
count-positions = { $positions ->
    [one] { $positions } позиция
    [few] { $positions } позиции
    [many] { $positions } позиций
   *[other] { $positions } позиций
}
searching = Поиск решения…
shortening = Сокращение решения…
nothing-to-optimise = Оптимизировать пока нечего: сначала решите уровень.
search-timeout = Есть ли решение, пока неизвестно. В настройках можно дать поиску больше времени.
gain-on-level = Уровень { $number }: { $gain }
gain-pushes = толчков было { $old }, стало { $new }
gain-moves = ходов было { $old }, стало { $new }
gain-no-pushes = { $new ->
    [one] { $new } толчок
    [few] { $new } толчка
    [many] { $new } толчков
   *[other] { $new } толчков
}
gain-no-moves = { $new ->
    [one] { $new } ход
    [few] { $new } хода
    [many] { $new } ходов
   *[other] { $new } ходов
}

no-solution = У этого уровня нет решения.
lost-searched = Позиция проиграна: никакие ходы отсюда не ведут к победе.
lost-dead-numbered = Тому, что отмечено, уже не попасть на цель со своим номером.
lost-dead-one = Отмеченному ящику оттуда уже не попасть на цель.
lost-dead-many = Отмеченным ящикам оттуда уже не попасть на цели.
lost-frozen-one = Отмеченный ящик больше не сдвинуть.
lost-frozen-many = Отмеченные ящики мешают друг другу, и их больше не сдвинуть.
lost-few-goals = Отмеченным ящикам не хватит доступных целей.
lost-cut-off-one = Отмеченный ящик застрял на цели и мешает остальным.
lost-cut-off-many = Отмеченные ящики застряли на целях и мешают остальным.
lost-corral = То, что отмечено, преграждает вам путь, а любой способ пройти ведёт к проигрышу.
lost = Позиция проиграна из-за того, что отмечено.

random-easy = Случайный лёгкий
random-medium = Случайный средний
random-hard = Случайный трудный
dealing = Создание уровня…
deal-cancelled = Создание уровня отменено.
deal-failed = Уровень не создан: на этой сетке не нашлось уровня такой сложности.
no-previous = Это первый уровень.
no-next = Это последний уровень.
no-collection = Этот уровень не входит в сборник.
flip-only-opened = Перевернуть можно только сборник, который открыли вы.
all-solved = Все остальные уровни этого сборника решены.
now-in-played = Прошлый уровень теперь в списке «Уровни», в разделе «Сыгранные уровни».
no-level-here = Здесь нет уровня.
save-other-game = Это партия игры «{ $game }»: откройте её там.
save-unplayable = Уровень в сохранении непригоден для игры: { $cause }.
save-too-large = Поле в сохранении слишком велико.
save-damaged = Поле в сохранении повреждено: { $cause }.

filter-all = Все
filter-unsolved = Нерешённые
filter-begun = Начатые
filter-solved = Решённые
search-prompt = Название, автор или номер
take-its-solutions = Взять решения
collection-first = Сначала перейдите в сборник.
all-found = Все найденные
collection-damaged = Повреждён
none-to-take = Решений в нём нет.
count-levels = { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
    [many] { $levels } уровней
   *[other] { $levels } уровней
}
solved-of = Решено { $solved } из { $levels }
by-author = Автор: { $author }
card-size = { $columns } на { $rows }
card-crates = { $crates ->
    [one] { $crates } ящик
    [few] { $crates } ящика
    [many] { $crates } ящиков
   *[other] { $crates } ящиков
}
card-best = Рекорд { $moves }/{ $pushes }
card-draft = Черновик
card-helped = Решён с помощью
card-begun = Начат
no-solutions-to-take = В этом сборнике нет решений.
chore-busy = Дождитесь конца текущей работы или прервите её.
list-closed = Список закрыт.
built-in = Встроенные уровни удалить нельзя.
remove-own = Уровень будет удалён навсегда, у всех игроков.
remove-played = Ваши результаты и решения сохранятся.
remove-collection = Сборник исчезнет у всех игроков. Результаты, решения и исходный файл сохранятся.
remove-accept = Удалить
remove-title = Удалить «{ $name }»?
levels-not-shown = { $levels ->
    [one] Не показан { $levels } уровень
    [few] Не показаны { $levels } уровня
    [many] Не показано { $levels } уровней
   *[other] Не показано { $levels } уровней
}: данные повреждены или из более новой версии.
collection-gone = Этого сборника больше нет.
no-such-level = Уровня { $number } нет: в сборнике { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
    [many] { $levels } уровней
   *[other] { $levels } уровней
}.
level-unplayable = Уровень { $number } непригоден для игры: { $cause }.
label-unreadable = Он повреждён или создан в более новой версии.
copy-cut-short = Сохранённая копия «{ $name }» повреждена: она обрывается. Откройте файл заново.
set-aside = Запись `{ $key }` отложена как `damaged/{ $key }`. { $cause }

opened = В «Уровни» { $collections ->
    [one] добавлен { $collections } сборник
    [few] добавлено { $collections } сборника
    [many] добавлено { $collections } сборников
   *[other] добавлено { $collections } сборников
}.
left-out-collections = { $collections ->
    [one] Пропущен { $collections } сборник
    [few] Пропущено { $collections } сборника
    [many] Пропущено { $collections } сборников
   *[other] Пропущено { $collections } сборников
} без уровней для этой игры, начиная с «{ $title }».
cells-flipped = Клетки перевёрнуты: в исходном виде ни один уровень этого файла не годится для игры.
file-has-records = { $records ->
    [1] В этом файле есть решение или сохранённая партия.
   *[other] В этом файле есть решения или сохранённые партии: { $records }.
}
left-out-files = Пропущено файлов: { $files }, начиная с { $first }
opening-folder = Открывается папка…

checking-solutions = Проверка решений…
optimise-title = Оптимизировать сборник
start = Начать
optimise-text = Пока вы играете, ваше лучшее решение каждого уровня будет сокращаться. Старые решения останутся.
optimise-fewest = Сокращать
optimising = Оптимизация…
none-to-optimise = В этом сборнике у вас пока нет решений.
optimised-pushes = Сокращено решений: { $shortened } из { $tried }. Всего толчков было { $before }, стало { $after }.
optimised-moves = Сокращено решений: { $shortened } из { $tried }. Всего ходов было { $before }, стало { $after }.
took-nothing = Новых решений не нашлось.
took-solutions = Вы взяли себе { $solutions ->
    [one] { $solutions } решение
    [few] { $solutions } решения
    [many] { $solutions } решений
   *[other] { $solutions } решений
}.
took-games = Вы взяли себе { $games ->
    [one] { $games } сохранённую партию
    [few] { $games } сохранённые партии
    [many] { $games } сохранённых партий
   *[other] { $games } сохранённых партий
}.
took-both = Вы взяли себе { $solutions ->
    [one] { $solutions } решение
    [few] { $solutions } решения
    [many] { $solutions } решений
   *[other] { $solutions } решений
} и { $games ->
    [one] { $games } сохранённую партию
    [few] { $games } сохранённые партии
    [many] { $games } сохранённых партий
   *[other] { $games } сохранённых партий
}.
took-repeated = С теми же ходами, что у других: { $count }.
took-refused = Не удалось воспроизвести: { $count }.
refused-level = уровень { $number }
refused-unplayable = уровень непригоден для игры: { $cause }
refused-too-many = в файле больше допустимых { $moves } ходов

no-stored-solution = Для этого уровня нет сохранённого решения.
no-moves-to-copy = Ходов нет, копировать нечего.
copied-solved = Уровень и его решение скопированы.
copied-level = Уровень скопирован.
watch-title = Посмотреть решение
watch-accept = Смотреть
watch-text = Ваши ходы сохранятся как вариант. Просмотр не засчитывается как победа.
solution-gone = Этого решения больше нет.
clipboard-empty = В буфере обмена нет текста.
still-counting = Уровни этого сборника ещё подсчитываются. Повторите из списка «Уровни».
nothing-to-export = В этом сборнике у вас пока нет ни решений, ни других вариантов.
too-many-to-export = Для окна их слишком много. Используйте команду `export`.
untitled-moves = Ходы { $number }

no-skin = { $name } не годится как скин: { $cause }.
skin-too-heavy = он больше допустимых { $mebibytes } МиБ
skin-damaged = он повреждён: { $cause }
skin-no-picture = это не изображение PNG или BMP
skin-too-large = его размер в пикселях — { $width } на { $height }, а сторона должна быть не больше { $most }
skin-no-tiles = изображение { $width } на { $height } не делится на 4, 6, 8 или 10 рядов по четыре и более квадратных плиток
skin-all-alike = пол в нём выглядит так же, как цель, грузчик или ящик

editor-title = Редактор уровней
editor-source = Основа
source-draft = Мой черновик
source-nothing = Чистый лист
source-current = Этот уровень
source-clipboard = Буфер обмена
clipboard-uneditable = Содержимое буфера обмена нельзя редактировать: { $cause }
level-uneditable = Этот уровень нельзя редактировать: { $cause }.
draft-rescued = Ваш последний черновик теперь в «Моих уровнях».
naming-title = Название и автор
set = Задать
level-title = Название
level-author = Автор
numbering-title = Номера ящиков и целей
numbering-text = Этот номер получат те, что вы нарисуете дальше; 0 — без номера. На поле то же делает клавиша с цифрой.
kept-as-copy = Сохранено в «Мои уровни» как новый уровень, так как прежний изменился.
kept-as-draft = Сохранено в «Мои уровни» как черновик.
kept = Сохранено в «Мои уровни».
copied-block = Блок скопирован.
solvable = Уровень решается за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
} и { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}.
block-wrong-way = На этой сетке блок так сдвинуть нельзя.
block-no-fit = На этой сетке блок туда не встаёт.
block-too-far = Уровень стал бы слишком велик для редактора.
editor-limit = Предел числа строк и столбцов в редакторе — { $most }.
clipboard-no-level = В буфере обмена нет ни уровня, ни его строк.
clipboard-too-large = Это слишком велико для редактора.
group-block = Блок
copy-block = Копировать блок
paste-block = Вставить блок
turn-block = Повернуть блок
turn-level = Повернуть уровень
mirror-block = Отразить блок
mirror-level = Отразить уровень
block-held = Перетащите блок или двигайте его стрелками с Shift. Esc отпускает его.
nothing-drawn = Пока ничего не нарисовано.
no-block = Сначала выделите блок.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
nothing-to-save = Сохранять пока нечего.
editor-begin = Ведите мышью, чтобы класть пол: стены вырастут сами. Другая кнопка стирает.
editor-ready = Уровень можно опробовать.
unready-open = Играть пока нельзя: грузчик может выйти наружу у отметки.
unready-no-crate = Играть пока нельзя: в стенах вокруг грузчика нет ни одного ящика.
editor-solved = Уровень решается за { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}.
unready-unequal = Играть пока нельзя: в досягаемости грузчика { $crates ->
    [one] { $crates } ящик
    [few] { $crates } ящика
    [many] { $crates } ящиков
   *[other] { $crates } ящиков
}, но { $goals ->
    [one] { $goals } цель
    [few] { $goals } цели
    [many] { $goals } целей
   *[other] { $goals } целей
}.
unready-spare-crate = Играть пока нельзя: отмеченному ящику нужна цель с номером { $number }.
unready-spare-goal = Играть пока нельзя: отмеченной цели нужен ящик с номером { $number }.
unready = Играть пока нельзя: { $cause }.

command-look = Осмотреться
spoken-cell = { $what }, строка { $row }, столбец { $column }
spoken-wall = стена
spoken-floor = пол
spoken-outside = снаружи
spoken-player = грузчик
spoken-other-player = другой грузчик
spoken-crate = ящик
spoken-numbered-crate = ящик { $number }
spoken-goal = цель
spoken-numbered-goal = цель { $number }
spoken-on-goal = на цели
spoken-on-numbered-goal = на цели { $number }
spoken-ring = кольцо
spoken-dead = мёртвая клетка
spoken-marked = отмечено
spoken-selected = выделено
spoken-hint-end = конец подсказки
spoken-reached = ящик может сюда попасть
spoken-size = { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
    [many] { $rows } строк
   *[other] { $rows } строк
} и { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
    [many] { $columns } столбцов
   *[other] { $columns } столбцов
}.
spoken-left = { $crates ->
    [one] Остался { $crates } ящик.
    [few] Осталось { $crates } ящика.
    [many] Осталось { $crates } ящиков.
   *[other] Осталось { $crates } ящиков.
}
spoken-you = Вы в строке { $row }, столбце { $column }.
spoken-way = { $way }: { $things }.
spoken-stretch = { $what } ({ $cells ->
    [one] { $cells } клетка
    [few] { $cells } клетки
    [many] { $cells } клеток
   *[other] { $cells } клеток
})
spoken-stepped = { $way }.
spoken-pushed = { $way }: толкнули ящик.
spoken-pulled = { $way }: потянули ящик.
spoken-made = { $moves ->
    [one] Сделан { $moves } ход.
    [few] Сделано { $moves } хода.
    [many] Сделано { $moves } ходов.
   *[other] Сделано { $moves } ходов.
}
spoken-undone = { $moves ->
    [one] Отменён { $moves } ход.
    [few] Отменено { $moves } хода.
    [many] Отменено { $moves } ходов.
   *[other] Отменено { $moves } ходов.
}
spoken-crate-at = Ящик теперь в строке { $row }, столбце { $column }.
spoken-crate-gone = Ящик исчез.
spoken-crates-moved = { $crates ->
    [one] Сдвинут { $crates } ящик.
    [few] Сдвинуто { $crates } ящика.
    [many] Сдвинуто { $crates } ящиков.
   *[other] Сдвинуто { $crates } ящиков.
}
spoken-onto-goal = Он на цели.
spoken-wrong-goal = Он на цели с другим номером.
spoken-off-goal = Он сошёл с цели.
spoken-culprit = Отмечен: строка { $row }, столбец { $column }.
spoken-hint = Передвиньте ящик из строки { $row }, столбца { $column } в строку { $to_row }, столбец { $to_column }.
spoken-hint-walk = Идите в строку { $row }, столбец { $column }.
spoken-leg-walk = { $way }: { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
    [many] { $steps } шагов
   *[other] { $steps } шагов
}.
spoken-leg-push = { $way }: { $pushes ->
    [one] { $pushes } толчок
    [few] { $pushes } толчка
    [many] { $pushes } толчков
   *[other] { $pushes } толчков
}.
spoken-leg-change = Переключитесь на грузчика в строке { $row }, столбце { $column }.
spoken-drawn = { $crates ->
    [one] { $crates } ящик
    [few] { $crates } ящика
    [many] { $crates } ящиков
   *[other] { $crates } ящиков
} и { $goals ->
    [one] { $goals } цель
    [few] { $goals } цели
    [many] { $goals } целей
   *[other] { $goals } целей
}.
spoken-frame = Рамка в строке { $row }, столбце { $column }.
spoken-changed = { $cells ->
    [one] Изменена { $cells } клетка.
    [few] Изменены { $cells } клетки.
    [many] Изменено { $cells } клеток.
   *[other] Изменено { $cells } клеток.
}
spoken-held = В руке: { $held }.

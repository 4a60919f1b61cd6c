# Model-made from en.ftl.

language-name = Русский
preferences-language = Язык
language-system = Как в системе

add = Добавить
back-to-game = Назад к игре
cancel = Отмена
choose = Выбрать
close = Закрыть
delete = Удалить
install = Установить
more = Ещё
remove = Удалить
remove-ask = Удалить…
replace = Заменить
save = Сохранить
try-again = Повторить

key-ctrl = Ctrl
key-alt = Alt
key-shift = Shift
key-left = Влево
key-right = Вправо
key-up = Вверх
key-down = Вниз
key-enter = Enter
key-space = Пробел
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-tab = Tab
key-keypad = Num{ $key }
key-ctrl-arrows = Ctrl+стрелки
key-alt-arrows = Alt+стрелки
key-wheel = Колесо
key-alt-wheel = Alt+колесо

action-launcher = Все игры
action-open = Открыть…
action-save-as = Сохранить как…
action-zoom-in = Увеличить
action-zoom-out = Уменьшить
action-zoom-fit = Масштаб 100%
action-full-screen = Во весь экран
action-scoreboard = Рекорды
action-results = Результаты
action-settings = Настройки игры
action-players = Игроки
action-next-player = Следующий игрок
action-preferences = Параметры
action-plugins = Плагины
action-help = Как играть
action-shortcuts = Клавиши
action-menu = Меню
action-quit = Выйти

group-file = Файл
group-view = Вид
menu-prompt = Введите название команды
menu-nothing = Такой команды нет.
menu-unavailable = Сейчас это недоступно.

launcher-title = Выберите головоломку
launcher-hint = Или перетащите в это окно файл уровней, сохранение или плагин.
launcher-empty = Игр пока нет
launcher-empty-hint = Установите игру в разделе «Плагины».
launcher-broken = { $count ->
    [one] { $count } плагин не запускается.
    [few] { $count } плагина не запускаются.
    [many] { $count } плагинов не запускаются.
   *[other] { $count } плагинов не запускаются.
}
launcher-see-why = Почему?
launcher-continue = Продолжить
launcher-play = Играть
launcher-progress = Побед: { $wins } из { $games }

preferences-theme = Тема
theme-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная
preferences-motion = Меньше анимации
preferences-motion-help = Фигуры сразу встают на места, а победа обходится без конфетти.
preferences-wheel = Колесо отменяет и возвращает ходы
preferences-wheel-help = Над полем. Тогда вид сдвигается колесом с Alt.

notice-dismiss = Скрыть
notice-saved = Сохранено как { $file }.
notice-exported = Экспортировано в { $file }.

chooser-open-file = Открыть файл
chooser-open-folder = Открыть папку
chooser-open = Открыть
chooser-pick = Выбрать файл
chooser-install = Установить плагин
chooser-continue = Далее
chooser-plugin-folder = Добавить папку с плагинами
chooser-save = Сохранить партию
chooser-export = Экспорт
chooser-busy = Окно выбора файла уже открыто.
chooser-too-late = Игра, которая запросила { $file }, уже закрыта.
path-label = Путь
path-help = Окно выбора файла не открылось. Введите или вставьте путь.
path-empty = Введите путь или нажмите «Отмена».
path-is-folder = Это папка. Допишите имя файла.
replace-title = Заменить «{ $name }»?
replace-text = { $path } уже существует.

players-add = Добавить…
players-rename = Изменить имя…
players-playing = Играет
player-name = Имя
player-add-title = Новый игрок
player-add-help = У каждого игрока свой прогресс, свои решения и результаты.
player-rename-title = Новое имя игрока «{ $name }»
player-rename = Изменить
player-rename-help = Все данные игрока сохранятся.
player-remove-title = Удалить игрока «{ $name }»?
player-remove-word = удалить
player-remove-label = Чтобы продолжить, введите «{ $word }»
player-remove-refusal = Чтобы продолжить, введите «{ $word }».
player-guest = { $name } играет как гость, и ничего не сохраняется: { $why }

class-title = Кто играет?
class-choose = Выберите своё имя.
class-progress = Выберите своё имя. Уже сыграли: { $played } из { $all }.
turn-end-title = Передать очередь?
turn-end-text = { $name } ещё играет. Партия будет записана как сданная.
kiosk-leave-title = Выйти из режима киоска?
kiosk-leave-in-turn = Pegboard закроется для всех. Начатая партия будет записана как сданная.
kiosk-leave-text = Pegboard закроется для всех. Результаты сохранятся.

browse = Обзор
plugins-install = Установить…
plugins-hint = Игры и обновления ищите в «Обзоре». Или перетащите в это окно файл .pegboard.
plugins-folders = Папки
plugins-forget-folder = Не искать здесь
plugins-add-folder = Добавить папку…
plugins-installed-in = Плагины устанавливаются в { $folder }.
plugin-origin = Из { $index }
plugin-review = Подробнее…
plugin-settings = Настройки…
plugin-switch-on = Включить
plugin-switch-off = Отключить
plugin-remove-title = Удалить плагин «{ $name }»?
plugin-remove-text = Его сохранения, настройки и результаты останутся на случай, если вы установите его снова.
plugin-ready = Игра «{ $name }» готова к запуску.
plugin-unplayable = Не удаётся запустить «{ $name }». { $why }
plugin-uninstallable = Не удаётся установить «{ $name }». { $why }
plugin-count = { $count ->
    [one] { $count } плагин
    [few] { $count } плагина
    [many] { $count } плагинов
   *[other] { $count } плагинов
}

consent-allow-title = Разрешить плагин «{ $name }»?
consent-allow = Разрешить
consent-install-title = Установить плагин «{ $name }»?
consent-unchecked = То, что он сообщает о себе, никто не проверял.
consent-needless = Разрешение ему не требуется.

browse-back = К плагинам
browse-search = Поиск
browse-indexes = Каталоги…
browse-update-all = Обновить все ({ $count })
browse-waiting = Поиск новинок…
browse-unread = Не удалось прочитать { $count ->
    [one] { $count } каталог
    [few] { $count } каталога
    [many] { $count } каталогов
   *[other] { $count } каталогов
}. Причины — в окне «Каталоги…».
browse-foreign = { $version }; у вас { $yours } из другого источника
browse-megabytes = { $size } МБ
browse-no-index = Каталогов пока нет
browse-no-index-advice = Каталог — это подписанный список плагинов. Опубликовать его может любой. Встроенных каталогов в Pegboard нет.
browse-add-index = Добавить каталог…
browse-no-plugin = Для этой системы плагинов нет
browse-update = Обновить
browse-replace = Заменить…
browse-installing = Установка…
browse-installed = Установлен
indexes-title = Каталоги
indexes-add = Добавить каталог
indexes-add-help = Вставьте строку с адресом и ключом, которую даёт издатель.
indexes-checking = Проверка списка…

search-nothing = Ничего не найдено
search-clear-advice = Esc сбрасывает поиск.
search-filter-advice = Попробуйте другой фильтр.
search-waiting = Поиск…
list-empty = Здесь пусто
list-hint = Щелчок — выбрать, правый щелчок — выделить.
row-fewer = Меньше

settings-title = { $game }: настройки
settings-none = У игры «{ $game }» нет настроек.
settings-presets = Наборы
settings-defaults = По умолчанию
settings-defaults-tip = Ничего не изменится, пока вы не примените или не сохраните настройки.
settings-apply = Применить
settings-not-in-play = Начатая партия идёт по прежним правилам.
settings-restart = Начнётся новая партия.
settings-apply-or-save = «Применить» — до выхода из игры, «Сохранить» — и на будущее.
number-less = Меньше
number-more = Больше
color-red = Красный
color-orange = Оранжевый
color-yellow = Жёлтый
color-green = Зелёный
color-teal = Бирюзовый
color-blue = Синий
color-purple = Фиолетовый
color-grey = Серый
color-ink = Угольный
color-own = Свой

intro-dismiss = Понятно
paste-title = Вставить в игру «{ $game }»?
paste-text = Игра увидит то, что вы скопировали последним. Ctrl+V вставляет без вопроса.
paste = Вставить
upgrade-installed = Установлена версия { $version }.
upgrade-reopen = Открыть игру заново
upgrade-gone = Эта игра удалена или отключена. Можно играть, пока вы из неё не выйдете.
failure-unloadable = Игра «{ $game }» не загружается
failure-stopped = Игра «{ $game }» остановилась
failure-restart = Продолжить с последнего хода
failure-new-game = Начать новую партию
failure-log = Её сообщения записаны в { $file }

help-title = { $game }: как играть
help-terms = Термины
shortcut-pan = Сдвинуть вид
shortcut-next-button = Следующая кнопка
shortcut-history = Листать историю ходов
shortcut-explore = Изучать поле
shortcut-explore-in-order = Изучать по порядку
shortcut-explore-click = Щёлкнуть в текущем месте

reader-board = Поле
reader-board-undescribed = Эта игра не описывает своё поле.
reader-nothing-that-way = Дальше ничего нет.
reader-history = История
reader-sections = Разделы
reader-entry-broken = играть нельзя
reader-entry-begun = начато
reader-entry-done = пройдено
reader-had-turn = Партия сыграна.

term-games = Партии
term-games-meaning = Все законченные партии: выигранные, проигранные и сданные, с помощью и без.
term-wins = Победы
term-wins-meaning = Партии, выигранные без помощи.
term-assisted = С помощью
term-assisted-meaning = Партия с помощью, например с подсказкой. Входит в число партий, но не в победы и рекорды.
term-best = Лучшее
term-best-meaning = Лучшее значение среди побед без помощи.
term-average = Среднее
term-average-meaning = Среднее значение по победам без помощи.
term-worst = Худшее
term-worst-meaning = Худшее значение среди побед без помощи.
term-total = Всего
term-total-meaning = Сумма по победам без помощи.
term-explained = { $term }. { $meaning }
scoreboard-player = Игрок
scoreboard-change-player = Сменить игрока
scoreboard-previous = Предыдущая таблица
scoreboard-next = Следующая таблица
scoreboard-assisted = С помощью, поэтому не в счёт побед: { $count }.
scoreboard-chart = { $metric } на победу
scoreboard-thousands = { $count }К
scoreboard-millions = { $count }М

results-each-game = По партиям
results-each-player = По игрокам
results-empty = Результатов пока нет.
results-averages = Средние — по победам без помощи.
results-latest = Последние { $shown } из { $count }.
results-all = Всего { $count }, сначала новые.
results-delete = Удалить…
results-unselected = Выделите результат на вкладке «По партиям».
results-export = Экспорт в CSV…
results-delete-title = Удалить этот результат?
results-delete-text = Вернуть его будет нельзя.
results-date = { $day }.{ $month }.{ $year } { $time }
results-game-number = Партия { $number }
results-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
}
results-won = { $count ->
    [one] { $count } победа
    [few] { $count } победы
    [many] { $count } побед
   *[other] { $count } побед
}
results-assisted = { $count } с помощью
results-lost = { $count ->
    [one] { $count } проигрыш
    [few] { $count } проигрыша
    [many] { $count } проигрышей
   *[other] { $count } проигрышей
}
results-gave-up = { $count ->
    [one] { $count } сдана
    [few] { $count } сданы
    [many] { $count } сдано
   *[other] { $count } сдано
}
outcome-won = Победа
outcome-lost = Проигрыш
outcome-gave-up = Сдана
outcome-finished = Окончена
outcome-assisted = { $outcome }, с помощью

# Model-made from en.ftl.

intro = Разгадайте скрытый ряд цветов. Выберите цвет, щёлкните лунку, а когда ряд заполнен, нажмите ОК. Сплошная метка — фишка на своём месте, кольцо — верный цвет не на месте. Какая именно фишка, метки не говорят.
help-breaking-title = Как разгадывать код
help-breaking = Выберите цвет и щёлкните лунку или перетаскивайте фишки из лотка и прежних рядов. Чтобы убрать фишку, вытащите её из ряда. Правый щелчок закрепляет фишку для следующего ряда. Когда ряд заполнен, нажмите ОК. До этого любое изменение можно отменить.
help-marks-title = Метки
help-marks = Сплошная голубая метка — фишка верного цвета на своём месте. Жёлтое кольцо — верный цвет не на месте. Серые точки — всё остальное. Фишка получает не больше одной метки, а порядок меток ничего не значит.
help-coach-title = Тренер
help-coach = Попросите подсказку, и тренер назовёт один факт, который следует из меток. Попросите ещё раз, и он предложит попытку. В настройках можно поручить ему считать оставшиеся коды и предупреждать, когда попытка противоречит прежнему ряду. Партия, где было что-то из этого, записывается как сыгранная с помощью и не идёт в рекорды. Разбор после партии показывает, где она была выиграна или проиграна, и помощью не считается.
help-computer-title = Разгадывает компьютер
help-computer = Выберите в меню «{ mode-mark }», чтобы задумать код и ставить метки каждой попытке, или «{ mode-watch }», чтобы ввести код и смотреть. Если вашим меткам не отвечает ни один код, противоречивые ряды выделяются: щёлкните ряд, чтобы исправить его.
help-numbers = У каждого кода, который загадывает компьютер, есть номер. Скопируйте его через меню, и друг сможет сыграть ту же партию. Код дня у всех один и меняется в полночь по UTC.
keys-digits = 1–9, 0
key-digit = Поставить фишку или указать число меток
key-sideways = Выбрать лунку или вид метки
key-up-down = Сменить цвет фишки или выбрать ряд для правки
key-backspace = Убрать последнюю фишку
key-delete = Освободить лунку

meaning-guess = Какой ряд вы заполняете из тех, что даны на разгадку кода.
meaning-guesses = Сколько рядов ушло на победу, считая победный.
meaning-time = Сколько вы играете с первой фишки, не считая пауз.
meaning-codes-left = Сколько кодов ещё отвечает всем меткам.
meaning-result = Как будет записана эта партия.
meaning-assisted = Вы пользовались помощью или уже играли с этим кодом, поэтому партия не идёт в рекорды и средние.
meaning-strategy = Как компьютер выбирает попытки.
meaning-optimal = Никакой способ игры не требует в среднем меньше попыток.
meaning-optimal-play = Наименьшее среднее число попыток, возможное при этих правилах.
meaning-entropy = Попытка, метки которой должны сообщить больше всего. Выбирается, когда лучшую искать слишком долго.
meaning-koyama-lai = Наилучшая игра в режиме «{ name-classic }» в пределах пяти попыток. Её нашли Кояма и Лай в 1993 году.
meaning-daily = Один код для всех до полуночи по UTC.
meaning-within-five = Компьютеру всегда хватает пяти попыток.
meaning-sampled = Оценка по части кодов: их слишком много, чтобы перебрать все.
meaning-better-guess = Попытка, которая обычно исключает гораздо больше кодов, чем ваша.
meaning-sharpest = Попытка, после которой в среднем остаётся меньше всего кодов.
meaning-expected = Сколько кодов в среднем остаётся после попытки.
meaning-lucky = Метки оставили меньше кодов, чем ожидалось; ×2 — примерно вдвое меньше.
meaning-unlucky = Метки оставили больше кодов, чем ожидалось; ×2 — примерно вдвое больше.
term-expected = В среднем
term-lucky = Повезло
term-unlucky = Не повезло

group-game = Игра
group-row = Ряд
group-coach = Тренер
group-board = Поле
group-computer = Компьютер
group-difficulty = Сложность
group-ways = Режимы игры
group-numbers = Номера партий

setting-pegs = Фишки
setting-colours = Цвета
setting-rows = Ряды
setting-repeats = Повторы цветов
repeats-yes = Везде
repeats-guesses = Только в попытках
repeats-no = Нигде
setting-mode = Ваша роль
setting-remaining = Считать оставшиеся коды
setting-remaining-help = Считается помощью.
setting-warnings = Сообщать о противоречиях
setting-warnings-help = Называет ряд, которому противоречит попытка. Считается помощью.
setting-hints = Предлагать подсказки
setting-hints-help = Взятая подсказка считается помощью.
setting-review = Предлагать разбор после партии
setting-symbols = Знаки на фишках
symbols-digits = Цифры
symbols-shapes = Фигуры
symbols-none = Нет
setting-within-five = Не больше пяти попыток
setting-within-five-help = В режиме «{ name-classic }». Если отключить, в среднем попыток чуть меньше, но их может быть шесть.
bad-rows = Рядов в партии может быть от 1 до { $most }, а не { $rows }.

mode-break = Разгадывать код
mode-mark = Отвечать компьютеру
mode-watch = Следить за компьютером
daily = Код дня
level-easy = Легко
level-medium = Средне
level-hard = Трудно
level-harder = Труднее
level-hardest = Предел
name-cracker = Взломщик
name-classic = Классика
name-challenge = Вызов
name-bulls-and-cows = Быки и коровы
name-super = Супер
name-custom = Свои правила

rules = { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}, { $colours ->
    [one] { $colours } цвет
    [few] { $colours } цвета
    [many] { $colours } цветов
   *[other] { $colours } цветов
}, { $repeats ->
   *[yes] с повторами
    [guesses] код без повторов
    [no] без повторов
}
rules-rows = { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } рядов
}
game-number = Партия { $number }

new = Новая партия
pause = Пауза
reveal = Показать код
ok = ОК
undo = Отменить
redo = Вернуть
hold = Закрепить фишку
fill = Заполнить одним цветом
clear = Очистить ряд
hint = Подсказка
show-guess = Показать попытку
review = Разбор
close-review = Закрыть разбор
figures = Показать числа
check-marks = Проверить метки…
change-symbols = Сменить знаки
enter-number = Партия по номеру…
copy-number = Копировать номер

give-up-title = Сдаться?
give-up-text = Партия будет записана как сданная.
number-title = Партия по номеру
number-text = Простой номер играется по правилам этой партии. В скопированном есть свои.
number-field = Номер партии
number-accept = Играть
check-title = Проверить метки
check-text = Введите свой код, по цифре на фишку. Компьютер не станет им пользоваться для разгадки.
check-accept = Проверить
at-stake = В начатой партии уже есть попытки. Она пропадёт и не будет записана.

game-over = Партия окончена. Нажмите N, чтобы начать новую.
computer-playing = Играет компьютер.
computer-thinking = Компьютер думает.
nothing-to-undo = В этом ряду отменять нечего, а ряд с метками отменить нельзя.
nothing-to-redo = Возвращать нечего.
no-repeats = По этим правилам цвета повторять нельзя.
nothing-to-hold = Выберите лунку с фишкой, чтобы закрепить её.
review-too-early = Разбор будет после конца партии.
no-guess = Не было ни одной попытки.
nothing-marked = Вы ещё не ставили меток.
review-is-open = Сначала закройте разбор.
row-not-full = Сначала заполните ряд: { $empty ->
    [one] осталась { $empty } пустая лунка
    [few] остались { $empty } пустые лунки
    [many] осталось { $empty } пустых лунок
   *[other] осталось { $empty } пустых лунок
}.
no-such-colour = В этой партии есть только цвета от 1 до { $colours }.
too-many-marks = В ряду всего { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}.
bad-number = «{ $text }» — не номер партии вроде 2718 или 4x6-yes-10-2718.

guess = Попытка
guess-of = { $row } из { $rows }
guesses = Попытки
time = Время
best = рекорд { $best }
codes-left = Ещё кодов
strategy = Стратегия
result = Результат
assisted = С помощью
optimal = Оптимум
entropy = Энтропия
within = не больше { $limit }
sampled = по выборке
optimal-play = Оптимальная игра
brief-thousands = { $number }К
brief-millions = { $number }М

paused-sign = Пауза
the-code = Код
your-code = Ваш код
legend-exact = на месте
legend-near = не на месте
keypad-exact = своё место
keypad-near = чужое место

paused = Пауза. Щёлкните поле или нажмите P, чтобы продолжить.
first-row = Выберите цвет и щёлкните лунку, перетащите фишку или нажмите её цифру.
row-ready = Нажмите ОК или Enter, чтобы получить метки.
row-marked = Ряд { $row }: { $exact } на месте и { $near } не на месте.
marks-caveat = Какие именно фишки, метки не говорят.
contradiction = Это не может быть кодом: противоречит ряду { $row }. Но сыграть так можно.
seeking-hint = Поиск подсказки…
play-hint = Нажмите ОК, чтобы сыграть так.
reviewing = Идёт разбор партии…
hide-code = Выложите свой код в верхнем ряду и нажмите ОК. Компьютер не подсмотрит.
watching = Компьютер разгадывает ваш код.
think-of-code = Задумайте код.
think-of-plain-code = Задумайте код без повторов.
mark-first = Сосчитайте, сколько фишек этой попытки на месте и сколько не на месте, и нажмите ОК.
mark-next = Поставьте метки и нажмите ОК. Чтобы исправить прежний ряд, щёлкните его.
correct-row = Исправьте метки ряда { $row } и нажмите ОК.
conflict-row = Меткам ряда { $row } не отвечает ни один код.
conflict-rows = Ни один код не отвечает сразу меткам рядов { $rows }.
correct-conflict = Щёлкните выделенный ряд, чтобы исправить его.
marks-right = Для кода { $code } все метки верны.
mark-wrong = Для кода { $code } в ряду { $row } должно быть { $exact } на месте и { $near } не на месте. Нажмите ОК, чтобы исправить.
copied = Номер { $number } скопирован. Любой, кто его введёт, получит этот код.
played-before = Вы уже играли с этим кодом, поэтому партия считается сыгранной с помощью.
won = Вы разгадали код за { $guesses ->
    [one] { $guesses } попытку
    [few] { $guesses } попытки
    [many] { $guesses } попыток
   *[other] { $guesses } попыток
}!
won-with-help = Вы разгадали код за { $guesses ->
    [one] { $guesses } попытку
    [few] { $guesses } попытки
    [many] { $guesses } попыток
   *[other] { $guesses } попыток
}, с помощью!
gave-up = Вы сдались. Вот код.
lost = Ряды закончились. Вот код.
computer-won = Компьютер разгадал ваш код за { $guesses ->
    [one] { $guesses } попытку
    [few] { $guesses } попытки
    [many] { $guesses } попыток
   *[other] { $guesses } попыток
}.
computer-lost = Ваш код устоял: у компьютера закончились ряды.

list-next = { $list }, { $item }
list-last = { $list } и { $item }

colour = { $colour ->
   *[red] красный
    [blue] синий
    [yellow] жёлтый
    [green] зелёный
    [purple] фиолетовый
    [white] белый
    [orange] оранжевый
    [turquoise] бирюзовый
    [pink] розовый
    [brown] коричневый
}
colour-subject = { $colour ->
   *[red] красный
    [blue] синий
    [yellow] жёлтый
    [green] зелёный
    [purple] фиолетовый
    [white] белый
    [orange] оранжевый
    [turquoise] бирюзовый
    [pink] розовый
    [brown] коричневый
}
colour-among = { $colour ->
   *[red] красный
    [blue] синий
    [yellow] жёлтый
    [green] зелёный
    [purple] фиолетовый
    [white] белый
    [orange] оранжевый
    [turquoise] бирюзовый
    [pink] розовый
    [brown] коричневый
}

fact-row = Ряд { $row } показывает, что { $claim }.
fact-row-because = Ряд { $row } показывает, что { $claim }: { $reason }.
fact-rows = Ряды { $rows } вместе показывают, что { $claim }.
claim-out = { $count ->
    [1] { $colours } не входит в код
   *[other] { $colours } не входят в код
}
claim-in = { $count ->
    [1] { $colours } входит в код
   *[other] { $colours } входят в код
}
claim-among = в коде есть { $bound ->
   *[exactly] ровно
    [at-least] как минимум
} { $count } из этих цветов: { $colours }
claim-pegs = в коде { $bound ->
   *[exactly] ровно
    [at-least] как минимум
} { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
    [many] { $count } фишек
   *[other] { $count } фишек
} { $colour ->
   *[red] красного
    [blue] синего
    [yellow] жёлтого
    [green] зелёного
    [purple] фиолетового
    [white] белого
    [orange] оранжевого
    [turquoise] бирюзового
    [pink] розового
    [brown] коричневого
} цвета
claim-in-hole = { $colour } стоит { $hole ->
    [1] в первой
    [2] во второй
    [3] в третьей
    [4] в четвёртой
    [5] в пятой
    [6] в шестой
    [7] в седьмой
   *[8] в восьмой
} лунке
claim-not-in-hole = { $colour } не стоит { $hole ->
    [1] в первой
    [2] во второй
    [3] в третьей
    [4] в четвёртой
    [5] в пятой
    [6] в шестой
    [7] в седьмой
   *[8] в восьмой
} лунке
claim-placed = в этом ряду на месте ровно { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
    [many] { $count } фишек
   *[other] { $count } фишек
}
reason-none-placed = ни одна фишка этого ряда не стоит на месте
reason-colour-lacking = в коде должен быть цвет, которого нет в ряду
reason-none-marked = ни одна фишка этого ряда не получила метки
reason-all-marked = все фишки этого ряда получили метки
reason-some-marked = в этом ряду { $count ->
    [one] метку получила { $count } фишка
    [few] метки получили { $count } фишки
    [many] метки получили { $count } фишек
   *[other] метки получили { $count } фишек
}

advice-opening = Меток пока нет, так что начните с этого.
advice-leaves = { $bound ->
   *[exact] После этой попытки возможных кодов останется не больше { $worst } из { $codes }.
    [about] После этой попытки возможных кодов останется в худшем случае около { $worst } из { $codes }.
}
advice-only = Всем меткам отвечает только этот код.
advice-possible = { $bound ->
   *[exact] Это может быть кодом. Если нет, возможных кодов останется не больше { $worst } из { $codes }.
    [about] Это может быть кодом. Если нет, возможных кодов останется в худшем случае около { $worst } из { $codes }.
}
advice-test = { $bound ->
   *[exact] Это точно не код, но хорошая проверка: возможных кодов останется не больше { $worst } из { $codes }.
    [about] Это точно не код, но хорошая проверка: возможных кодов останется в худшем случае около { $worst } из { $codes }.
}
advice-rival = Попытка с шансом на победу может оставить { $worst }.

story-narrowed = Партию решил ряд { $row }: его метки оставили единственный возможный код.
story-picked = Партию решил ряд { $row }: удачный выбор из { $codes ->
    [one] { $codes } возможного кода
    [few] { $codes } возможных кодов
    [many] { $codes } возможных кодов
   *[other] { $codes } возможных кодов
}.
story-slip = { $fault ->
    [nothing] Дороже всего обошёлся ряд { $row }: он не дал ничего нового.
   *[little] Дороже всего обошёлся ряд { $row }: он исключил слишком мало кодов.
}
story-saved-by-luck = Слабые попытки возместила удача.
story-no-waste = Ни одна попытка не пропала зря.
story-missed = Партия проиграна в ряду { $row }: метки уже оставляли единственный код, а сыгран был другой.
story-lost-ground = { $fault ->
    [nothing] Больше всего упущено в ряду { $row }: он не дал ничего нового.
   *[little] Больше всего упущено в ряду { $row }: он исключил слишком мало кодов.
}
story-unlucky = Ни одна попытка не пропала зря, но с метками не повезло.
story-gave-up = Вы сдались, когда { $codes ->
    [one] оставался { $codes } возможный код
    [few] оставалось { $codes } возможных кода
    [many] оставалось { $codes } возможных кодов
   *[other] оставалось { $codes } возможных кодов
}.
story-ran-out = Ряды закончились, когда { $codes ->
    [one] оставался { $codes } возможный код
    [few] оставалось { $codes } возможных кода
    [many] оставалось { $codes } возможных кодов
   *[other] оставалось { $codes } возможных кодов
}.
review-totals = Сильнейших попыток: { $sharp } из { $rows }; в целом { $luck }.

better-guess = Лучше было
sharpest = Сильнейшая
review-this-one = эта
review-won = победа
review-key = Ещё кодов: сколько их отвечало всем меткам.
review-key-figures = Полосы: коды до и после, лог. шкала. Риска: в среднем.
remark-only-code = единственный код
remark-chance = 1 шанс из { $codes }
remark-nothing-new = ничего нового
remark-weak = слабая попытка
remark-good = хорошая попытка
remark-lucky = повезло
remark-unlucky = не повезло
review-expected = в среднем { $codes }
luck-good = повезло ×{ $factor }
luck-bad = не повезло ×{ $factor }
luck-even = обычное везение

spoken-empty = пусто
spoken-hole = { $peg }, лунка { $hole }, ряд { $row }
spoken-secret-hole = { $peg }, лунка { $hole } вашего кода
spoken-held = закреплено
spoken-swatch = { $peg }, клавиша { $key }
spoken-chosen = выбрано
spoken-exact = { $count } на месте
spoken-near = { $count } не на месте
spoken-secret = { $whose }: { $pegs }.
spoken-hidden = { $whose }: скрыт.
spoken-row = Ряд { $row }: { $pegs }.
spoken-marks = { $exact } на месте и { $near } не на месте.
spoken-marking = Ставятся метки.
spoken-flagged = Противоречие.
spoken-codes-left = Осталось кодов: { $codes }.
spoken-better-guess = Лучше было: { $pegs }.
spoken-sharpest = Сильнейшая: { $pegs }; { $expected }.
spoken-was-sharpest = Эта попытка была сильнейшей.
spoken-placed = Поставлен { $peg }.
spoken-removed = Убран { $peg }.
spoken-picked = Выбран { $peg }.
spoken-draft = Теперь в ряду: { $pegs }.
spoken-cleared = Ряд пуст.

damaged = сохранение повреждено: { $cause }
damaged-number = номер партии — не число
damaged-secret = нет загаданного кода
damaged-extra-row = ряд { $row } идёт после конца партии
damaged-marks = метки ряда { $row } не отвечают загаданному коду
damaged-draft = ряд { $pegs } не подходит к этой партии

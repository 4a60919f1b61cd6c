# Model-made from en.ftl.

rules = Края поля склеены: вы и ящики уходите за один край и появляетесь с другого.
collection = Горизонты
author = Проект Pegboard
collection-note = Первые 4 уровня составлены вручную, остальные сгенерированы.
out-and-in = Выход и вход
out-and-in-note = Уйдите за один край, и вы появитесь с другого.
after-you = После вас
after-you-note = Ящики тоже проходят через край.
top-and-bottom = Верх и низ
top-and-bottom-note = Верх тоже склеен с низом.
no-corners = Без углов
no-corners-note = Край — не стена: к ящику можно зайти с другой стороны.
open-country = Чистое поле
a-hook = Крюк
both-ways = В обе стороны
two-laps = Два круга
antipodes = Антиподы
the-ring-road = Кольцевая дорога
far-and-wide = Вдоль и поперёк
round-the-world = Вокруг света

# Model-made from en.ftl.

rules = Ящик скользит по льду, пока не попадёт на сухой пол или во что-нибудь не упрётся. Вы не скользите.
ice = Лёд
collection = Зима
author = Проект Pegboard
collection-note = Первые 4 уровня составлены вручную, остальные сгенерированы.
first-frost = Первый мороз
first-frost-note = Ящик скользит по льду, пока не попадёт на сухой пол.
against-the-wall = До стены
against-the-wall-note = Стена останавливает ящик. Вы не скользите, так что обойдите его и толкните снова.
a-backstop = Упор
a-backstop-note = Один ящик останавливает другой. Какой пойдёт первым?
an-island = Островок
an-island-note = На сухом полу среди льда можно остановиться и повернуть.
the-rink = Каток
thin-ice = Тонкий лёд
black-ice = Гололёд
puddles = Лужи
cold-store = Холодный склад
long-way-round = Кружным путём
three-in-the-snow = Трое в снегу
midwinter = Середина зимы

### Russian, model-translated from `en/advice.ftl`.

hint-looking = Ищем ход…
hint-try =
    { $cells ->
        [0] Совет: { $cell }
       *[other] Совет: { $cell }, +{ $cells }
    }
hint-shaded = Все ходы

hint-shaded-reason = Чем гуще цвет клетки, тем лучше ход.
hint-shaded-estimate = Это прикидка: чем гуще цвет, тем лучше выглядит ход.
hint-wins = При лучшей игре вы победите.
hint-wins-by =
    При лучшей игре вы победите с перевесом в { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
hint-loses = При лучшей игре { $name } побеждает в любом случае.
hint-loses-by =
    При лучшей игре { $name } выиграет лишь { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
hint-takes =
    { $name } потеряет { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
hint-saves =
    Иначе { $name } может взять { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
hint-gains =
    Похоже, это на { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } лучше большинства ходов.
hint-quiet = Похоже, многие ходы почти не хуже.
hint-even = Похоже, ход ровный, и обмен мало что даст.

review-move = Ход { $number } из { $moves }
review-move-weighing = Ход { $number } из { $moves } · Анализ… { $percent } %
review-show-played = Сыграно
review-show-better = Лучше
review-show-reply = Ответ
review-play-from-here = Играть отсюда
review-next-mistake = К ошибке

review-weighing = Анализ…
review-best = Лучший ход.
review-seems-best = Похоже, лучший ход.
review-sound = Похоже, хороший ход.
review-throws-a-win = Победа упущена: лучше было { $cell }.
review-missed-swap = Победа упущена: стоило поменяться.
review-better = Похоже, лучше было { $cell }.
review-better-by =
    Ход { $cell } лучше на { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
review-better-by-about =
    Похоже, { $cell } лучше примерно на { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
review-reply =
    { $who ->
        [you] Ваш лучший ответ — { $cell }.
        [friend] Лучший ответ друга — { $cell }.
       *[other] { $name } может ответить { $cell }.
    }
review-reply-possible =
    { $who ->
        [you] Вы можете
        [friend] Друг может
       *[other] { $name } может
    } ответить { $cell }.
review-reply-swap =
    { $who ->
        [you] Вы можете
        [friend] Друг может
       *[other] { $name } может
    } поменяться.
review-reply-takes =
    Ответом { $cell } { $who ->
        [you] вы берёте
        [friend] друг берёт
       *[other] { $name } берёт
    } { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
review-wins =
    При лучшей игре теперь { $who ->
        [you] побеждаете вы.
        [friend] побеждает друг.
       *[other] побеждает { $name }.
    }
review-wins-by =
    При лучшей игре { $who ->
        [you] вы победите
        [friend] друг победит
       *[other] { $name } победит
    } с перевесом в { $cells }.

help-rule-first-wave =
    Посадите семя в пустую клетку. Чужая клетка рядом станет вашей, если ваших соседей у неё { $first ->
        [1] больше,
       *[other] хотя бы на { $first } больше,
    } чем своих.
help-rule-same-waves = Взятая клетка атакует соседей, волна за волной.
help-rule-later-waves =
    Взятая клетка атакует соседей, и дальше { $later ->
        [0] хватит равенства.
        [1] хватит перевеса в 1.
       *[other] нужен перевес в { $later }.
    }
help-demo-flips = { $attackers } против { $defenders }: клетка взята.
help-demo-holds = { $attackers } против { $defenders } мало: клетка устояла.
help-demo-cascade = В новой волне хватит { $attackers } против { $defenders }!

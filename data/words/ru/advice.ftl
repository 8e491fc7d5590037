### Russian, model-translated from `en/advice.ftl`.

hint-looking = Ищем ход…
hint-try = Совет: { $cell }, +{ $cells }
hint-shaded = Все ходы

hint-shaded-reason = Чем ярче клетка, тем лучше ход.
hint-wins = При лучшей игре это победа.
hint-wins-by =
    При лучшей игре это победа с перевесом в { $cells } { $cells ->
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
    Иначе { $name } может забрать { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
hint-gains =
    Примерно на { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } лучше большинства ходов.
hint-quiet = Многие ходы почти так же хороши.

review-move = Ход { $number } из { $moves }
review-move-weighing = Ход { $number } из { $moves }, разобрано { $percent } %
review-show-played = Сыграно
review-show-better = Лучше
review-show-reply = Ответ
review-play-from-here = Играть отсюда
review-next-mistake = К ошибке

review-weighing = Идёт разбор…
review-best = Лучший ход.
review-sound = Надёжный ход.
review-throws-a-win = Победа упущена: лучше было { $cell }.
review-better = Лучше было { $cell }.
review-better-by =
    Ход { $cell } лучше на { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
review-better-by-about =
    Ход { $cell } лучше примерно на { $cells } { $cells ->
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

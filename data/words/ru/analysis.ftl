### Russian, model-translated from `en/analysis.ftl`.

review-summary =
    Обзор · { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
review-summary-weighing = Обзор · Анализ… { $percent } %
review-position = Ваша позиция
review-line-move = Ход { $number } варианта
review-tried = { $place } · Пробы: { $cells }
review-scale-win = Поб.

review-accuracy =
    { $who ->
        [you] У вас
        [friend] У друга
       *[other] { $name }:
    } хороших ходов { $sound } из { $moves }.
review-summary-thrown =
    { $who ->
        [you] Вы упустили
        [friend] Друг упускает
       *[other] { $name } упускает
    } победу на ходу { $number }.
review-summary-costliest =
    Больше всего { $who ->
        [you] вы потеряли
        [friend] друг теряет
       *[other] { $name } теряет
    } на ходу { $number }.
review-invitation = Выберите ход и нажмите на клетку, чтобы сыграть иначе.

review-ask = Здесь был ход лучше. Найдёте? Нажмите на клетку.
review-ask-win = Победа упущена. Найдёте выигрывающий ход? Нажмите на клетку.
review-found = Вы нашли его!
review-nearly = Уже лучше, но есть ход ещё сильнее.
review-not-found = Это не лучше. Вернитесь и сыграйте иначе.
review-gain = Ход { $cell } лучше, чем { $played }.
review-gain-by = Ход { $cell } на { $cells } лучше, чем { $played }.
review-gain-by-about = Похоже, { $cell } лучше { $played } примерно на { $cells }.

review-best-next = Лучший ход: { $cell }.
review-level = Похоже, игра равна.
review-ahead =
    Похоже, { $who ->
        [you] вы
        [friend] друг
       *[other] { $name }
    } впереди.
review-ahead-by =
    Похоже, { $who ->
        [you] вы
        [friend] друг
       *[other] { $name }
    } впереди примерно на { $cells }.
review-line-wins =
    В этом варианте { $who ->
        [you] побеждаете вы
        [friend] побеждает друг
       *[other] побеждает { $name }
    }.
review-line-ends =
    В этом варианте { $who ->
        [you] вы побеждаете
        [friend] друг побеждает
       *[other] { $name } побеждает
    } { $winner }:{ $loser }.

review-show-line = Вариант
review-stop-line = Стоп
review-from-the-start = Ход за ходом
review-return = К партии
review-return-to-start = К началу
review-learn = Учиться
review-set-up = Позиция
puzzles-analysis = Доска разбора
reader-line-move = ход { $number } варианта

arrange-line = Нажатие заполняет или очищает клетку.
arrange-line-pips = Ещё нажатие добавит точку.
arrange-place = Ставить
arrange-erase = Стереть
arrange-side-to-move = Ходит { $side-name }
arrange-clear = Сброс
arrange-analyse = Разбор

find-greeting =
    Мой ход взял { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }. Найдёшь его?
find-step = ВЫЗОВ
find-name = Найдите ход
find-task =
    { $side-name } может взять одним ходом { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }. Где?
find-right = Верно: { $flipped } одним ходом!
find-wrong = Этот ход берёт { $flipped }, а можно взять { $cells }.

link-bad-study = В ней есть `{ $part }`, но в начале нужно целое число.
link-bad-position = Позиция в ней не подходит к доске.
link-bad-line = В её варианте есть невозможный ход.
link-no-board = В ней не указана доска.
link-no-such-move = В её позиции ни один ход не берёт столько клеток.

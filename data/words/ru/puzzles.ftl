### Russian, model-translated from `en/puzzles.ftl`.

puzzles-title = Задачи
puzzles-chapter = Глава { $number } из { $chapters }
puzzles-own-puzzles = Добавленные задачи
puzzles-own-lessons = Добавленные уроки
puzzles-own-unnamed = Мой сборник
puzzles-own-start = Начать
puzzles-own-continue = Продолжить
puzzles-start = Начать главу
puzzles-continue = Продолжить главу
puzzles-replay = Пройти заново
puzzles-solved = Решено { $solved } из { $puzzles }
puzzles-daily = Задача дня
puzzles-daily-open =
    { $streak ->
        [0] Сегодня одна на всех
        [one] Продлите серию: { $streak } день
        [few] Продлите серию: { $streak } дня
       *[many] Продлите серию: { $streak } дней
    }
puzzles-daily-solved =
    Решена · серия: { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    }
puzzles-more = ЕЩЁ ДЛЯ МОЕГО УРОВНЯ
puzzles-level = Уровень { $level }
puzzles-none = Таких задач больше нет.
puzzles-damaged = Список решённых задач не читается. Копия файла { $file } сохранена.

puzzle-step-path = ГЛАВА { $chapter } · { $number } ИЗ { $puzzles }
puzzle-step-own = { $number } ИЗ { $puzzles } · { $name }
puzzle-step-daily = ЗА { $date }
puzzle-step-level = УРОВЕНЬ { $level }
puzzle-solved = Решено
puzzle-goal-cells =
    { $outcome ->
        [won] Победите { $cells }:{ $others }
        [points] Цель: счёт { $cells }
       *[other] Цель: { $cells } { $cells ->
            [one] клетка
            [few] клетки
           *[many] клеток
        }
    }
puzzle-goal-moves =
    Победа в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }

puzzle-task = Ваш цвет — { $side-word }, и ход за вами. Против лучшей защиты работает только один.
puzzle-defending = { $side-name } ищет ответ.
puzzle-reply =
    { $cells ->
        [0] { $side-name } отвечает { $cell }.
       *[other] { $side-name } отвечает { $cell } и берёт { $cells }.
    }
puzzle-go-on = Продолжайте.
puzzle-moves-left =
    { $moves ->
        [1] Теперь возьмите все клетки.
        [one] Остался { $moves } ход.
        [few] Осталось { $moves } хода.
       *[many] Осталось { $moves } ходов.
    }
puzzle-short = Так у вас будет лишь { $cells }, а нужно { $target }.
puzzle-lost = Партия проиграна.
puzzle-too-slow =
    { $moves ->
        [0] Ходы кончились.
        [1] Теперь одним ходом всё не взять.
        [one] За { $moves } ход уже не победить.
        [few] За { $moves } хода уже не победить.
       *[many] За { $moves } ходов уже не победить.
    }
puzzle-hint = Сыграйте { $cell }.
puzzle-nudge =
    { $idea ->
       *[block] Представьте, что ходит { $side-word }. Где самая большая добыча?
        [keep] Самую большую добычу у вас сразу отнимут. Найдите то, что останется вашим.
        [wait] Самая большая добыча никуда не денется. А что не может ждать?
        [support] { $side-name } готовит каскад. Какой из ваших клеток нужен ещё один защитник?
        [prepare] Каскад почти готов. Какая клетка ему мешает и откуда на неё напасть?
        [tempo] Кто первым займёт просвет, потеряет клетку. Есть ли ход, который ничего не меняет?
        [sacrifice] Пусть { $side-word } берёт. Сможете вернуть эти клетки с лихвой?
        [load] Пока ничего не взрывайте. Какую клетку заполнить, чтобы каскад стал длиннее?
        [defuse] { $side-name } грозит взять всё. Где начинается этот каскад?
        [lure] Пусть { $side-word } взрывает. Какие клетки заполнятся для вас?
    }

puzzle-reached = Итоговый счёт — { $cells }:{ $others }.
puzzle-won = Все клетки ваши.
puzzle-chapter-so-far = В этой главе решено { $solved } из { $puzzles }.
puzzle-chapter-done = Глава пройдена.
puzzle-set-so-far = В этом сборнике решено { $solved } из { $puzzles }.
puzzle-set-done = Сборник пройден.
puzzle-path-done = Все главы пройдены, но есть ещё задачи вашего уровня.
puzzle-level-now = Ваш уровень: { $level }.
puzzle-solved-before = Сегодняшняя задача решена, завтра будет новая.
puzzle-streak =
    Ваша серия: { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    }.

puzzle-skip = Пропуск
puzzle-play-out = Доиграть

puzzle-mark-miss = 🟥
puzzle-mark-hint = 💡
puzzle-mark-solved = 🌼
puzzle-result =
    Задача дня в Bloom, { $date } (уровень { $level })
    { $marks } { $misses ->
        [0] С первой попытки
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }{ $hints ->
        [0] {""}
        [one] , { $hints } совет
        [few] , { $hints } совета
       *[many] , { $hints } советов
    }
    Серия: { $streak }
copied-result = Результат скопирован. Вставьте его в сообщение.

### Russian, model-translated from `en/sight.ftl`.

reader-title =
    { $screen ->
       *[menu] Bloom
        [match] Партия
        [help] Правила
        [result] Результат
        [settings] Настройки
        [files] Файлы
        [more] Поделиться и другое
        [review] Разбор
        [lesson] Урок
        [setup] Новая партия
        [matches] Партии
        [summary] Сохранённая партия
        [tally] Итоги
        [puzzles] Задачи
        [puzzle] Задача
        [fairness] Уравнять шансы
        [ladder] Лестница
        [packs] Наборы
        [pack] Набор
        [online] Онлайн-партия
        [connecting] Подождите
        [map] Карта кампании
        [arrange] Расстановка позиции
        [profile] Вы и ваши устройства
        [link] Подключение устройства
        [name] Имя
    }

reader-side = { $side-name }
reader-score = { $side-name }: { $score }
reader-score-of-player = { $name }, { $side-word }: { $score }
reader-clock = { $side-name }, осталось: { $time }

reader-icon =
    { $button ->
        [Back] Назад
        [Help] Правила
        [Share] Поделиться
        [Newer] На страницу вверх
        [Older] На страницу вниз
        [PreviousMove] Предыдущий ход
        [NextMove] Следующий ход
        [PreviousBoard] Предыдущая доска
        [NextBoard] Следующая доска
        [PreviousTier] Предыдущий соперник
        [NextTier] Следующий соперник
        [PreviousRival] Предыдущий противник
        [NextRival] Следующий противник
        [PreviousTheme] Предыдущая тема
        [NextTheme] Следующая тема
        [PreviousLanguage] Предыдущий язык
        [NextLanguage] Следующий язык
        [PreviousVolume] Тише
        [NextVolume] Громче
        [PreviousChapter] Предыдущая глава
        [NextChapter] Следующая глава
        [LessHeadStart] Уменьшить фору
        [MoreHeadStart] Увеличить фору
        [PreviousClock] Предыдущий контроль времени
        [NextClock] Следующий контроль времени
       *[other] { $button }
    }
reader-stepper = { $action }, сейчас { $value }

reader-topic = { $topic }: { $caption }
reader-dismiss = Закрыть
reader-swap-rule = Правило обмена

reader-board =
    Доска, { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
reader-empty = пусто
reader-neutral = ничья клетка
reader-pips =
    { $pips } { $pips ->
        [one] точка
        [few] точки
       *[many] точек
    }
reader-brimming = вот-вот взорвётся
reader-last-move = последний ход
reader-just-taken = только что взята
reader-suggested = рекомендуемый ход
reader-previewed = показанный ход
reader-shade = оценка { $mark } из { $best }
reader-takes-none = ничего не берёт
reader-takes = берёт { $cells }: { $names }
reader-takes-many = берёт { $cells }

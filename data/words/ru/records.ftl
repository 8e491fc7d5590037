### Russian, model-translated from `en/records.ftl`.

record-empty = Запись пуста.
record-too-large = В записи больше 1 МБ.
record-not-text = Это не запись партии: она должна быть простым текстом.
record-not-a-record = Это не запись партии: она начинается с `{ $heading }`.
record-newer = Для этой записи нужна более новая версия игры.
record-cut-short = Запись обрезана: скопируйте её целиком, до `end`.
record-after-end = После `end` есть ещё текст, хотя запись там кончается.
record-line-expected = Запись повреждена: нет строки, которая начинается с `{ $key }`.
record-value-missing = В записи для `{ $key }` нужно значение.
record-bad-number = Вместо `{ $value }` в записи должно быть целое число от 0 до { $most }.
record-unknown-game = Это запись неизвестной игры `{ $value }`.
record-unknown-grid = У доски в записи неизвестная сетка `{ $value }`.
record-bad-board = На доске из записи нельзя играть: { $cause }.
record-long-board-id = Идентификатор доски слишком длинный: знаков может быть не больше { $most }.
record-long-tier-id = Идентификатор соперника слишком длинный: знаков может быть не больше { $most }.
record-bad-swap = В записи после `swap` стоит `{ $value }`, а нужно 1 или 0.
record-bad-head-start =
    Фора `{ $value }` невозможна: { $most ->
        [0] она есть только в Bloom.
       *[other] нужно чётное число, не больше { $most } в любую сторону.
    }
record-bad-resigner = Указано, что сдаётся `{ $value }`, но сторона — это amber или azure.
record-resigned-too-late = Указано, что одна из сторон сдалась, но партия доиграна до конца.

record-move-unknown = Ход { $number } ({ $name }) невозможен: на доске нет такой клетки.
record-move-taken = Ход { $number } ({ $name }) невозможен: клетка занята.
record-move-too-late = Ход { $number } ({ $name }) невозможен: партия уже окончена.
record-move-no-swap = Ход { $number } не может быть обменом: он возможен лишь по правилу обмена и сразу после первого хода.

record-link-too-large = В ссылке больше 1 МБ.
record-link-damaged = Ссылка повреждена или обрезана: скопируйте её заново целиком.

### Russian, model-translated from `en/packs.ftl`.

more-packs = Наборы
packs-title = Наборы
packs-none = Пока ничего не добавлено. Откройте набор или перетащите его сюда: в нём новые доски, темы, соперники и задачи.
packs-open = Открыть набор
packs-restore = Удалено. Вернуть
packs-removed = Удалено: { $name }. Это ещё можно отменить.
packs-restored = { $name } снова на месте.
packs-left-out = Отключён
packs-after-a-stop = В прошлый раз игра остановилась, поэтому наборы отключены. Выберите набор, чтобы удалить его или попробовать снова.
packs-unreadable = Не читается

pack-added = НАБОР ДОБАВЛЕН
pack-added-again = НАБОР ОБНОВЛЁН
pack-kept = НАБОР
pack-single = ДОПОЛНЕНИЕ
pack-by = Автор: { $author }
pack-by-under = Автор: { $author } · { $licence }
pack-play = Играть
pack-puzzles = Задачи
pack-lessons = Уроки
pack-remove = Удалить
pack-names =
    { $others ->
        [0] { $names }
       *[other] { $names } и ещё { $others }
    }
pack-named =
    { $kind ->
       *[board] { $count ->
            [1] Доска
           *[other] Доски
        }
        [campaign] { $count ->
            [1] Кампания
           *[other] Кампании
        }
        [theme] { $count ->
            [1] Тема
           *[other] Темы
        }
        [tier] { $count ->
            [1] Соперник
           *[other] Соперники
        }
        [language] { $count ->
            [1] Язык
           *[other] Языки
        }
    }: { $names }
pack-counted =
    { $count } { $kind ->
       *[board] { $count ->
            [one] доска
            [few] доски
           *[many] досок
        }
        [campaign] { $count ->
            [one] кампания
            [few] кампании
           *[many] кампаний
        }
        [theme] { $count ->
            [one] тема
            [few] темы
           *[many] тем
        }
        [tier] { $count ->
            [one] соперник
            [few] соперника
           *[many] соперников
        }
        [language] { $count ->
            [one] язык
            [few] языка
           *[many] языков
        }
        [puzzle] { $count ->
            [one] задача
            [few] задачи
           *[many] задач
        }
        [lesson] { $count ->
            [one] урок
            [few] урока
           *[many] уроков
        }
    }
pack-left-out = Он отключён, потому что игра остановилась, когда работали наборы. Если с ним это повторится, удалите его.
pack-retry = Попробовать снова
pack-words-left-out = Часть его текстов останется на английском. { $note }
pack-nothing-new = Ничего нового здесь нет.
pack-change = Разрешить менять саму игру
pack-change-line =
    { $state ->
       *[off] Выкл.
        [on] Вкл.
    } · { $names }

pack-damaged = Файл повреждён, обрезан или это не zip-архив.
pack-unusual = Игра не умеет читать такой архив: упакуйте его заново с обычными настройками.
pack-locked = Архив защищён паролем.
pack-empty = В нём нет ни досок, ни тем, ни соперников, ни уроков, ни задач.
pack-faulty = В одном из его файлов ошибка: { $problem }
pack-file-twice = Файл { $file } встречается в нём дважды.
pack-leads-outside = Путь { $file } ведёт за пределы набора.
pack-not-a-picture = Файл { $file } — не картинка PNG или JPEG.
pack-not-a-sound = Файл { $file } в нём — не моно- или стереозвук в Ogg Vorbis или WAV. Автор может его преобразовать.
pack-file-damaged = Файл { $file } в нём повреждён. Попросите у автора новую копию.
pack-other-sound = Файлу { $design } нужен { $file }, а игра воспроизводит только Ogg Vorbis и WAV. Автор может его преобразовать.
pack-other-picture = Файлу { $design } нужен { $file }, а игра рисует только PNG и JPEG. Автор может его преобразовать.
pack-other-file = Файлу { $design } нужен { $file }, а такие файлы игра не читает.
pack-garbled-names = Архив исказил имя { $file }. Упакуйте заново с именами в UTF-8 или назовите файл только буквами от a до z.
pack-in-an-archive = Внутри ещё один архив, { $file }. Распакуйте его и откройте этот архив.
pack-too-many-nodes = Файл { $file } в нём слишком велик: частей в сцене или экране — не больше { $nodes }.
pack-too-many-sounds = Файл { $file } в нём слишком велик: звуков в сцене — не больше { $sounds }.
pack-too-many-particles = Файл { $file } в нём слишком велик: частиц в сцене одновременно — не больше { $particles }.
pack-too-large = Набор должен быть не больше { $megabytes } МБ.
pack-too-large-unpacked = Распакованный набор должен быть не больше { $megabytes } МБ.
pack-too-many-files = Файлов и папок в наборе может быть не больше { $files }.
pack-picture-too-large = Ширина или высота { $file } в пикселях больше { $side }.
pack-too-many-pixels = Во всех картинках набора может быть не больше { $megapixels } млн пикселей.
pack-too-much-sound = Все звуки набора могут длиться не больше { $minutes } мин.
pack-no-room = Наборов в игре может быть не больше { $packs }: сначала удалите один.
pack-storage-refuses = Хранилище заполнено или закрыто для записи.
pack-not-remotely = В удалённой игре набор не добавить. Добавьте его на компьютере, где она запущена.

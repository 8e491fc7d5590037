### Russian, model-translated from `en/menus.ftl`.

language-name = Русский
language-note = Перевод ИИ
language-of-system = Авто: { $name }

menu-motto = Растите свой цвет, тесните чужой.
menu-learn = Впервые? Научим за минуту
menu-continue = Продолжить
menu-play = Играть
menu-new-match = Новая партия
menu-options = Выбор
menu-puzzles = Задачи
menu-friend = С другом
menu-matches = Партии
menu-help = Правила
menu-open = Открыть
menu-quit = Выход
menu-next-match = { $players } · { $board }
menu-last-match = { $players } · { $board } · ход { $move }

button-back = Назад
button-done = Готово
button-menu = Меню
button-undo = Откат
button-review = Разбор
button-share = Поделиться
button-settings = Настройки

setup-new-match = Новая партия
setup-by-link = Игра по ссылке
setup-by-link-line = После хода вы шлёте ссылку, а друг присылает свою. Без регистрации и спешки.
setup-versus-computer = С ботом
setup-two-players = Вдвоём
setup-two-players-line =
    По очереди на одном устройстве.
    Начинает { $side-name }.
setup-watch = Смотреть
setup-go-first = Начинаю я
setup-go-second = Соперник
setup-tier-on-side = { $side-name }: { $name }
game-bloom = Bloom
game-blocks = Blocky Blocks
board-cells =
    { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
board-ties-chain = { $board } · Большие каскады
setup-fairness = Уравнять

fairness-title = Уравнять шансы
fairness-swap = ПРАВИЛО ОБМЕНА
fairness-swap-off = Выкл.
fairness-swap-on = Вкл.
fairness-swap-line = Для равных: второй игрок может забрать себе первый ход.
fairness-head-start = ФОРА
fairness-no-head-start = Нет
fairness-head-start-for =
    { $who ->
        [you] Вы
        [friend] Друг
       *[other] { $name }
    } +{ $cells }
fairness-head-start-line = Лишние клетки в счёт того, кто слабее.
fairness-only-bloom = Фора есть только в Bloom, где считают клетки.

settings-theme = Тема
settings-language = Язык
settings-volume = Звук
settings-percent = { $percent } %
settings-muted = Выключен
settings-speed = Темп
settings-slow = Ниже
settings-normal = Норма
settings-fast = Выше
settings-effects = Свет и эффекты
settings-reduced-motion = Без анимации
settings-coordinates = Координаты
settings-full-screen = Во весь экран

more-copy-link = Ссылка в буфер
more-copy-record = Запись в буфер
more-save-record = Запись в файл
more-paste = Вставить
more-open = Открыть файл
more-restart = Заново
more-resign = Сдаться
more-sound-on = Звук вкл.
more-sound-off = Звук выкл.

matches-title = Партии
matches-page = { $first }–{ $last } из { $matches }
matches-none = Партий пока нет. Здесь сохранится каждая, которую вы сыграете.
matches-reading = Чтение партий… { $percent } %
matches-damaged =
    { $matches ->
        [one] Не читается { $matches } партия.
        [few] Не читаются { $matches } партии.
       *[many] Не читается { $matches } партий.
    } Файлы сохранены.
matches-unsaved = Сохранено не всё. Экспортируйте партии или удалите часть.
matches-restore = Удалено. Вернуть
matches-deleted = Партия удалена. Её ещё можно вернуть.
matches-restored = Партия возвращена.
matches-tally = Итоги
matches-export = Экспорт
matches-import = Импорт
summary-show-result = Результат
summary-delete = Удалить
board-and-date = { $board } · { $date }
date-today = Сегодня, { $hour }:{ $minute }
date-yesterday = Вчера, { $hour }:{ $minute }
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }

tally-title = Итоги
tally-total = Всего: побед { $wins }, поражений { $losses }
tally-line = { $name }: побед { $wins }, поражений { $losses }
tally-earlier = РАНЕЕ, В ОБЕИХ ИГРАХ
tally-earlier-line = Ранее: побед { $wins }, поражений { $losses }
tally-none = Партий с ботом пока не сыграно.
tally-none-in-game = В этой игре вы ещё не доиграли ни одной партии с ботом.
tally-ladder = Лестница
ladder-title = Лестница
ladder-climbed = Побеждено соперников: { $beaten } из { $tiers }
ladder-beaten = Пройдено · счёт { $wins }:{ $losses }
ladder-tried = Побед { $wins }, поражений { $losses }
ladder-next = Следующий соперник
ladder-unmet = Ещё не встречались

help-rule = ПРАВИЛО
help-goal = КАК ПОБЕДИТЬ
help-lessons = Уроки
help-got-it = Понятно
help-missing = Для этой игры нет справки.
lesson-step = УРОК { $number } ИЗ { $lessons }
lesson-right = Верно
lesson-wrong = Не совсем
lesson-leave = Выйти
lesson-retry = Ещё раз
lesson-next = Далее
lesson-play = Игра: { $name }

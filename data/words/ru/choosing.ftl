### Russian, model-translated from `en/menus.ftl`.

menu-free-play = Своя игра
menu-daily-open =
    { $streak ->
        [0] Задача дня ждёт вас
       *[other] Новая задача · серия: { $streak }
    }
menu-daily-solved = Сегодня решена · серия: { $streak }

setup-strength-line = Судит как Оракул, но видит меньше.
setup-quick = Быстрые
setup-strategic = Вдумчивые
setup-explosive = Взрывные
board-line-plain =
    { $cells ->
        [one] На этой доске { $cells } клетка.
        [few] На этой доске { $cells } клетки.
       *[many] На этой доске { $cells } клеток.
    }
board-line-explosive =
    { $cells ->
        [one] { $cells } клетка и большие каскады.
        [few] { $cells } клетки и большие каскады.
       *[many] { $cells } клеток и большие каскады.
    }

button-files = Файлы
files-title = Файлы
files-open = Открыть файл
files-export = Экспортировать всё
files-match = { $players } · { $board }

more-link-opens = Ссылка откроет эту партию на текущем ходу.
more-link-invites = Это ссылка-приглашение. С вами сыграет тот, кто войдёт первым.
more-link-watches = По ссылке можно смотреть, но не играть.

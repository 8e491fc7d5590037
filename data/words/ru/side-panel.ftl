### Russian, model-translated from `en/side-panel.ftl`.

side-rule-bloom =
    Посадите семя: оно берёт чужую клетку рядом, если нападающих { $first ->
        [1] больше
       *[other] на { $first } больше
    }, чем защитников.
side-rule-bloom-two-margins =
    Семя берёт клетку рядом, если нападающих { $first ->
        [1] больше
       *[other] на { $first } больше
    }, чем защитников; { $later ->
        [0] дальше хватит равенства.
       *[other] дальше нужно на { $later } больше.
    }
side-rule-blocks = Клетка, где точек больше, чем соседей, взрывается и берёт их, пока один игрок не возьмёт все клетки.
side-rule-blocks-first = Если точек больше, чем соседей, клетка взрывается и берёт их.

moves-title = Ходы
moves-none = Ходов пока нет
moves-swapped = { $cell } обмен

result-cascade =
    Лучший каскад: { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    } ({ $who ->
        [you] вы
        [friend] друг
       *[other] { $name }
    })

lesson-how-to-win =
    { $game ->
        [blocks] Побеждает тот, кто возьмёт все клетки.
       *[bloom] Когда доска полна, побеждает тот, у кого больше клеток.
    }

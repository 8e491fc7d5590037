### Russian, model-translated from `en/side-panel.ftl`.

side-rule-bloom =
    Посадите семя: чужая клетка рядом перевернётся, если атакующих { $first ->
        [1] больше
       *[other] на { $first } больше
    }, чем защитников.
side-rule-bloom-two-margins =
    Семя переворачивает клетку рядом, если атакующих { $first ->
        [1] больше
       *[other] на { $first } больше
    }, чем защитников; { $later ->
        [0] дальше хватит равенства.
       *[other] дальше нужно на { $later } больше.
    }
side-rule-blocks = Клетка, где точек больше, чем соседей, переливается и переворачивает их, пока все клетки не станут чьими-то.
side-rule-blocks-first = Если точек больше, чем соседей, клетка переливается и переворачивает их.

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

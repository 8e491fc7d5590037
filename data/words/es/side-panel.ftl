### Spanish, model-translated from `en/side-panel.ftl`.

side-rule-bloom =
    Planta una semilla para voltear cada casilla rival vecina con { $first ->
        [1] más atacantes
       *[other] { $first } atacantes más
    } que defensores.
side-rule-bloom-two-margins =
    Tu semilla voltea las casillas vecinas con { $first ->
        [1] más atacantes
       *[other] { $first } atacantes más
    } que defensores; { $later ->
        [0] luego basta un empate.
        [1] luego basta uno más.
       *[other] luego hacen falta { $later } más.
    }
side-rule-blocks = Añade puntos: una casilla con más puntos que vecinas se desborda y las voltea, hasta que alguien tenga todas.
side-rule-blocks-first = Una casilla con más puntos que vecinas se desborda y las voltea.

moves-title = Jugadas
moves-none = Aún no hay jugadas
moves-swapped = { $cell } cambio

result-cascade =
    Mayor cascada: { $cells ->
        [one] 1 casilla
       *[other] { $cells } casillas
    }, { $who ->
        [you] tuya
        [friend] de tu amigo
       *[other] de { $name }
    }

lesson-how-to-win =
    { $game ->
        [blocks] Gana quien se queda con todas las casillas.
       *[bloom] Con el tablero lleno, gana quien tenga más casillas.
    }

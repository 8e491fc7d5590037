### Spanish, model-translated from `en/analysis.ftl`.

review-summary =
    { $moves ->
        [one] Resumen · 1 jugada
       *[other] Resumen · { $moves } jugadas
    }
review-summary-weighing = Resumen · Analizando… { $percent } %
review-position = Tu posición
review-line-move = Jugada { $number } de la línea
review-tried = { $place } · Probaste: { $cells }
review-scale-win = Gana

review-accuracy =
    { $who ->
        [you] Tus buenas jugadas
        [friend] Buenas jugadas de tu amigo
       *[other] Buenas jugadas de { $name }
    }: { $sound } de { $moves }.
review-summary-thrown =
    { $who ->
        [you] Dejaste
        [friend] Tu amigo dejó
       *[other] { $name } dejó
    } escapar la victoria en la jugada { $number }.
review-summary-costliest =
    { $who ->
        [you] Tu jugada más cara
        [friend] La jugada más cara de tu amigo
       *[other] La jugada más cara de { $name }
    } fue la { $number }.
review-invitation = Ve a una jugada y pulsa una casilla para probar otra.

review-ask = Aquí había una jugada mejor. ¿La encuentras? Pulsa una casilla.
review-ask-win = Así se escapa la victoria. ¿Ves la jugada que gana? Pulsa una casilla.
review-found = ¡La encontraste!
review-nearly = Es mejor, pero hay otra aún mejor.
review-not-found = No es mejor. Vuelve atrás y prueba otra.
review-gain = { $cell } es mejor que { $played }.
review-gain-by = { $cell } supera a { $played } por { $cells }.
review-gain-by-about = { $cell } parece superar a { $played } por cerca de { $cells }.

review-best-next = Lo mejor ahora: { $cell }.
review-level = Parece igualado.
review-ahead =
    Parece que { $who ->
        [you] vas
        [friend] tu amigo va
       *[other] { $name } va
    } por delante.
review-ahead-by =
    { $who ->
        [you] Pareces
        [friend] Tu amigo parece
       *[other] { $name } parece
    } ir ganando por cerca de { $cells }.
review-line-wins =
    En esta línea { $who ->
        [you] ganas tú
        [friend] gana tu amigo
       *[other] gana { $name }
    }.
review-line-ends =
    En esta línea { $who ->
        [you] ganas
        [friend] tu amigo gana
       *[other] { $name } gana
    } { $winner }–{ $loser }.

review-show-line = Ver la línea
review-stop-line = Parar
review-from-the-start = Ver las jugadas
review-return = A la partida
review-return-to-start = Al inicio
review-learn = Aprender
review-set-up = Montar
puzzles-analysis = Analizar
reader-line-move = jugada { $number } de la línea

arrange-line = Pulsa para llenar o vaciar casillas.
arrange-line-pips = Pulsa otra vez para añadir un punto.
arrange-place = Poner
arrange-erase = Borrar
arrange-side-to-move = Juega { $side-name }
arrange-clear = Reiniciar
arrange-analyse = Analizar

find-greeting =
    { $cells ->
        [one] Aquí volteé una casilla. ¿Encuentras la jugada?
       *[other] Volteé { $cells } casillas en una jugada. ¿La encuentras?
    }
find-step = UN DESAFÍO
find-name = Halla la jugada
find-task =
    Juega { $side-name } y puede voltear { $cells ->
        [one] una casilla
       *[other] { $cells } casillas de golpe
    }. ¿Dónde?
find-right = ¡Eso es: { $flipped } en una jugada!
find-wrong = Esa voltea { $flipped }, y hay una que voltea { $cells }.

link-bad-study = Contiene `{ $part }`, que debe empezar por un número entero.
link-bad-position = Su posición no encaja en su tablero.
link-bad-line = Su línea tiene una jugada no válida.
link-no-board = No indica ningún tablero.
link-no-such-move = Ninguna jugada de su posición voltea tantas casillas.

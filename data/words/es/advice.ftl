### Spanish, model-translated from `en/advice.ftl`.

hint-looking = Buscando…
hint-try = Prueba { $cell }: +{ $cells }
hint-shaded = Cada jugada

hint-shaded-reason = Cuanto más brilla la casilla, mejor es la jugada.
hint-wins = Con juego perfecto, gana.
hint-wins-by =
    Con juego perfecto, gana por { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
hint-loses = Con juego perfecto, { $name } gana hagas lo que hagas.
hint-loses-by =
    Con juego perfecto, { $name } solo gana por { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
hint-takes =
    { $cells ->
        [one] Le quita una casilla a { $name }.
       *[other] Le quita { $cells } casillas a { $name }.
    }
hint-saves =
    Salva { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    } que { $name } podría capturar.
hint-gains =
    Vale { $cells ->
        [one] cerca de una casilla
       *[other] unas { $cells } casillas
    } más que la mayoría de las jugadas.
hint-quiet = Hay muchas jugadas casi igual de buenas.

review-move = Jugada { $number } de { $moves }
review-move-weighing = Jugada { $number } de { $moves }, análisis: { $percent } %
review-show-played = Jugada
review-show-better = Mejor
review-show-reply = Réplica
review-play-from-here = Jugar desde aquí
review-next-mistake = Siguiente error

review-weighing = Analizando…
review-best = Una jugada óptima.
review-sound = Una jugada sólida.
review-throws-a-win = Así se escapa la victoria: { $cell } era mejor.
review-better = { $cell } era mejor.
review-better-by =
    { $cell } era mejor, por { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
review-better-by-about =
    { $cell } era mejor, por { $cells ->
        [one] cerca de una casilla.
       *[other] unas { $cells } casillas.
    }
review-reply =
    { $who ->
        [you] Tu mejor réplica
        [friend] La mejor réplica de tu amigo
       *[other] La mejor réplica de { $name }
    } es { $cell }.
review-reply-takes =
    { $who ->
        [you] Respondes en { $cell } y capturas
        [friend] Tu amigo responde en { $cell } y captura
       *[other] { $name } responde en { $cell } y captura
    } { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
review-wins =
    Con juego perfecto, ahora { $who ->
        [you] ganas tú.
        [friend] gana tu amigo.
       *[other] gana { $name }.
    }
review-wins-by =
    Con juego perfecto, { $who ->
        [you] ganas
        [friend] tu amigo gana
       *[other] { $name } gana
    } por { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }

### Spanish, model-translated from `en/advice.ftl`.

hint-looking = Buscando…
hint-try =
    { $cells ->
        [0] Prueba { $cell }
       *[other] Prueba { $cell }: +{ $cells }
    }
hint-shaded = Cada jugada

hint-shaded-reason = Cuanto más intenso el color, mejor es la jugada.
hint-shaded-estimate = Estimación: a más color, mejor parece la jugada.
hint-wins = Con juego perfecto, ganas.
hint-wins-by =
    Con juego perfecto, ganas por { $cells ->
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
        [one] Voltea una casilla de { $name }.
       *[other] Voltea { $cells } casillas de { $name }.
    }
hint-saves =
    Salva { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    } que { $name } podría voltear.
hint-gains =
    Parece valer { $cells ->
        [one] cerca de una casilla
       *[other] unas { $cells } casillas
    } más que la mayoría de las jugadas.
hint-quiet = Muchas jugadas parecen casi igual de buenas.
hint-even = Parece equilibrada: cambiar de bando serviría de poco.

review-move = Jugada { $number } de { $moves }
review-move-weighing = Jugada { $number } de { $moves } · Analizando… { $percent } %
review-show-played = Jugada
review-show-better = Mejor
review-show-reply = Réplica
review-play-from-here = Jugar desde aquí
review-next-mistake = Siguiente error

review-weighing = Analizando…
review-best = La mejor jugada.
review-seems-best = Parece la mejor jugada.
review-sound = Parece una buena jugada.
review-throws-a-win = Así se escapa la victoria: { $cell } era mejor.
review-missed-swap = Así se escapa la victoria: era mejor cambiar.
review-better = Parece que { $cell } era mejor.
review-better-by =
    { $cell } era mejor, por { $cells ->
        [one] una casilla.
       *[other] { $cells } casillas.
    }
review-better-by-about =
    Parece que { $cell } era mejor, por { $cells ->
        [one] cerca de una casilla.
       *[other] unas { $cells } casillas.
    }
review-reply =
    { $who ->
        [you] Tu mejor réplica
        [friend] La mejor réplica de tu amigo
       *[other] La mejor réplica de { $name }
    } es { $cell }.
review-reply-possible =
    { $who ->
        [you] Puedes
        [friend] Tu amigo puede
       *[other] { $name } puede
    } responder en { $cell }.
review-reply-swap =
    { $who ->
        [you] Puedes
        [friend] Tu amigo puede
       *[other] { $name } puede
    } cambiar de bando.
review-reply-takes =
    { $who ->
        [you] Respondes en { $cell } y volteas
        [friend] Tu amigo responde en { $cell } y voltea
       *[other] { $name } responde en { $cell } y voltea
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

help-rule-first-wave =
    Planta una semilla en una casilla libre. Una casilla rival vecina se voltea si toca { $first ->
        [1] más casillas tuyas que suyas.
       *[other] al menos { $first } tuyas más que suyas.
    }
help-rule-same-waves = Cada casilla volteada ataca a sus vecinas, ola tras ola.
help-rule-later-waves =
    Cada volteada ataca a sus vecinas, ola tras ola, y ahí { $later ->
        [0] basta un empate.
        [1] basta una más.
       *[other] hacen falta { $later } más.
    }
help-demo-flips = { $attackers } contra { $defenders }: la casilla se voltea.
help-demo-holds = { $attackers } contra { $defenders } no basta: la casilla resiste.
help-demo-cascade = En la siguiente ola, ¡basta { $attackers } contra { $defenders }!

### Spanish, model-translated from `en/match.ftl`.

side-name =
    { $side ->
       *[amber] Ámbar
        [azure] Azul
    }
side-word =
    { $side ->
       *[amber] Ámbar
        [azure] Azul
    }
player-name =
    { $who ->
        [you] Tú
        [friend] Amigo
       *[other] { $name }
    }
players-you-and =
    { $who ->
        [friend] Tú contra un amigo
       *[other] Tú contra { $name }
    }
players-watched = { $amber } contra { $azure }
players-two = Dos jugadores

turn =
    { $who ->
        [you] Te toca
        [friend] Juega tu amigo
       *[other] Juega { $name }
    }
plays =
    { $who ->
        [you] Juegas { $cell }
        [friend] Amigo juega { $cell }
       *[other] { $name } juega { $cell }
    }
takes =
    { $who ->
        [you] Volteas { $cells }
        [friend] Amigo voltea { $cells }
       *[other] { $name } voltea { $cells }
    }
wins =
    { $who ->
        [you] ¡Ganas tú!
        [friend] Gana tu amigo
       *[other] Gana { $name }
    }

took =
    { $who ->
        [friend] Tu amigo
       *[other] { $name }
    } volteó { $cells ->
        [one] 1 casilla. Púlsala para ver cómo.
       *[other] { $cells } casillas. Pulsa una para ver cómo.
    }
swap-first =
    Regla del cambio: { $who ->
        [friend] tu amigo
       *[other] { $name }
    } puede quedarse tu primera jugada. Hazla equilibrada.
swap-offer = Cambia para quedarte esa jugada como { $side-word }, o sigue jugando.
swap-taken =
    { $who ->
        [you] Te quedaste esa jugada.
        [friend] Tu amigo se quedó tu jugada.
       *[other] { $name } se quedó tu jugada.
    } Ahora juegas con { $side-word }.
swap-taken-between-two = Cambio: quien empezó juega ahora con { $side-word }.
head-start =
    { $who ->
        [you] Tienes
        [friend] Tu amigo tiene
       *[other] { $name } tiene
    } { $cells } casillas de ventaja.
margins-ties-chain = En una cascada, el empate también voltea.
margins-lead-then-ties = Primero { $first } atacantes más; luego basta empatar.
margins-lead = Para voltear hacen falta { $first } atacantes más.
margins-two-leads = Supera por { $first } para voltear, y luego por { $later }.
play-out-offer =
    Con juego perfecto, { $who ->
        [you] ganas
       *[other] { $name } gana
    }. «Acabar» juega el resto.
play-out-offer-by =
    Con juego perfecto, { $who ->
        [you] ganas
       *[other] { $name } gana
    } por { $cells }. «Acabar» juega el resto.
play-out-stopped = El resto no se puede calcular al instante. Sigue jugando.

gain = +{ $cells }
cascade-count = ×{ $cells }
contest = { $attackers } a { $defenders }

match-redo = Rehacer
match-hint = Pista
match-help = Ayuda
match-more = Más
match-paste = Pegar
match-go-back = Volver
match-swap = Cambiar
match-play-out = Acabar
last-match-kept = Tu última partida está guardada.
pace =
    { $pace ->
        [slow] Lento
       *[normal] Normal
        [fast] Rápido
    }
result-rematch = Revancha
result-next-tier = Siguiente: { $name }
result-ladder = Escalera

resigned =
    { $who ->
        [you] Te rendiste.
        [friend] Tu amigo se rindió.
       *[other] { $name } se rindió.
    }
result-head-start =
    { $outcome ->
        [lost] A pesar de
       *[other] Con
    } { $cells } de ventaja para { $who ->
        [you] ti
        [friend] tu amigo
       *[other] { $name }
    }.

status-turn =
    { $who ->
        [you] Te toca
        [friend] Juega tu amigo
       *[other] Juega { $name }
    }, jugada { $move }
status-resigned =
    { $who ->
        [you] Te rendiste
        [friend] Tu amigo se rindió
       *[other] { $name } se rindió
    }
terms-swap = { $board } · cambio
terms-head-start =
    { $board } · { $who ->
        [you] tú
        [friend] amigo
       *[other] { $name }
    } +{ $cells }
terms-both =
    { $board } · cambio · { $who ->
        [you] tú
        [friend] amigo
       *[other] { $name }
    } +{ $cells }
status-won =
    { $who ->
        [you] Ganaste
        [friend] Ganó tu amigo
       *[other] Ganó { $name }
    }
status-won-by =
    { $who ->
        [you] Ganaste
        [friend] Tu amigo ganó
       *[other] { $name } ganó
    } { $winner }–{ $loser }

by-link-side = Juegas con { $side-word }.
by-link-waiting = Juegas con { $side-word }. La respuesta llegará en un enlace.
send-move = Enviar tu jugada
send-invitation = Enviar la invitación
send-last-move = Enviar la última jugada
send-greeting-first = ¡Juega una partida de Bloom conmigo! Te toca.
send-greeting = ¡Te toca!
send-greeting-swapped = Me quedo tu primera jugada. ¡Te toca otra vez!
send-greeting-resigned = Me rindo. ¡Bien jugado!
send-greeting-over = Esa fue la última jugada. ¡Mira cómo acaba!

narrate-move = { $name } juega { $cell }.
narrate-score = { $amber-name } { $amber }, { $azure-word } { $azure }.
narrate-turn =
    { $who ->
        [you] Te toca.
        [friend] Le toca a tu amigo.
       *[other] Le toca a { $name }.
    }
narrate-win = Gana { $name }.

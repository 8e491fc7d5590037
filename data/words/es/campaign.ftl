### Spanish, model-translated from `en/campaign.ftl`.

menu-campaign-begin = Empieza aquí y aprende jugando
menu-campaign-next = Siguiente: { $name }
menu-campaign-done = Completada · { $earned } de { $stars } estrellas
menu-map = Mapa
menu-quick-match = Partida rápida

campaign-chapter =
    Capítulo { $number } de { $chapters }{ $stars ->
        [0] {""}
       *[other] {" "}· { $earned }/{ $stars } estrellas
    }
campaign-exercise =
    { $kind ->
       *[lesson] Lección
        [puzzle] Reto
    }
campaign-match = Contra { $name } · { $board }
campaign-second = vas después
campaign-swap = con cambio
campaign-head-start =
    { $who ->
        [you] empiezas con +{ $cells }
       *[other] tu rival tiene +{ $cells }
    }
campaign-play-again = Repetir
campaign-locked = Bloqueada
campaign-other = Campañas
campaign-ending = Fin
campaign-ending-line = { $name } · { $earned } de { $stars } estrellas
campaign-ending-locked = Gana la última etapa para ver cómo acaba.
campaign-earlier-wins = Tus victorias anteriores cuentan: { $names }.
campaign-step = CAPÍTULO { $chapter } · { $number } DE { $stages }
campaign-next-stage = Siguiente

star-win = Gana
star-clear-by = Gana por { $margin } o más
star-clear-within =
    { $moves ->
        [one] Gana en una jugada
       *[other] Gana en máx. { $moves } jugadas
    }
star-unaided = Sin Pista ni Deshacer

reader-stop-locked = { $number }, { $name }, bloqueada
reader-stop-open = { $number }, { $name }, por jugar
reader-stop-done = { $number }, { $name }, completada
reader-stop-stars = { $number }, { $name }, { $stars } de 3 estrellas
reader-star-earned = Estrella ganada: { $aim }
reader-star-to-earn = Estrella por ganar: { $aim }

campaign-damaged = Tu progreso en las campañas no se puede leer. Se conserva una copia de { $file }.
imported-campaigns = Se añadió su progreso en las campañas.
link-no-stage = Su campaña o su etapa no está aquí.

setup-match-me = Mi nivel
setup-rating = Según tu puntuación de { $rating }. Ganar con Pista o Deshacer no cuenta.
result-rating = Tu puntuación es { $rating }.

more-threats = Amenazas
gain-and-loss = +{ $cells }, luego −{ $lost }
threat-reply = La mejor réplica, { $cell }, te costaría { $lost }.
reader-threatened = amenazada
reader-best-reply = luego una réplica en { $cell } voltea { $lost }

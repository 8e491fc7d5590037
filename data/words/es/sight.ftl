### Spanish, model-translated from `en/sight.ftl`.

reader-title =
    { $screen ->
       *[menu] Bloom
        [match] Partida
        [help] Cómo jugar
        [result] Resultado
        [settings] Ajustes
        [files] Archivos
        [more] Compartir y más
        [review] Análisis
        [lesson] Lección
        [setup] Nueva partida
        [matches] Partidas
        [summary] Partida guardada
        [tally] Balance
        [puzzles] Retos
        [puzzle] Reto
        [fairness] Nivelar la partida
        [ladder] Escalera
        [packs] Paquetes
        [pack] Paquete
        [online] Partida en línea
        [connecting] Espera un momento
        [map] Mapa de la campaña
        [arrange] Montar una posición
        [profile] Tú y tus dispositivos
        [link] Vincular un dispositivo
        [name] Nombre
    }

reader-side = { $side-name }
reader-score = { $side-name }: { $score }
reader-score-of-player = { $name }, { $side-word }: { $score }
reader-clock = Tiempo de { $side-name }: { $time }

reader-icon =
    { $button ->
        [Back] Atrás
        [Help] Cómo jugar
        [Share] Compartir
        [Newer] Subir una página
        [Older] Bajar una página
        [PreviousMove] Jugada anterior
        [NextMove] Jugada siguiente
        [PreviousBoard] Tablero anterior
        [NextBoard] Tablero siguiente
        [PreviousTier] Rival anterior
        [NextTier] Rival siguiente
        [PreviousRival] Contrincante anterior
        [NextRival] Contrincante siguiente
        [PreviousTheme] Tema anterior
        [NextTheme] Tema siguiente
        [PreviousLanguage] Idioma anterior
        [NextLanguage] Idioma siguiente
        [PreviousVolume] Bajar el volumen
        [NextVolume] Subir el volumen
        [PreviousChapter] Capítulo anterior
        [NextChapter] Capítulo siguiente
        [LessHeadStart] Menos ventaja
        [MoreHeadStart] Más ventaja
        [PreviousClock] Reloj anterior
        [NextClock] Reloj siguiente
       *[other] { $button }
    }
reader-stepper = { $action }, ahora { $value }

reader-topic = { $topic }: { $caption }
reader-dismiss = Cerrar
reader-swap-rule = Regla del cambio

reader-board = Tablero de { $cells } casillas
reader-empty = libre
reader-neutral = neutral
reader-pips =
    { $pips ->
        [one] 1 punto
       *[other] { $pips } puntos
    }
reader-brimming = a punto de desbordarse
reader-last-move = última jugada
reader-just-taken = recién volteada
reader-suggested = jugada sugerida
reader-previewed = la jugada mostrada
reader-shade = valoración: { $mark } de { $best }
reader-takes-none = no voltea nada
reader-takes = voltea { $cells }: { $names }
reader-takes-many = voltea { $cells }

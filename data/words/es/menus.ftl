### Spanish, model-translated from `en/menus.ftl`.

language-name = Español
language-note = Traducido por IA
language-of-system = Auto: { $name }

menu-motto = Haz crecer tu color y marchita el suyo.
menu-learn = ¿Primera vez? Aprende en un minuto
menu-continue = Continuar
menu-play = Jugar
menu-new-match = Nueva partida
menu-options = Opciones
menu-puzzles = Retos
menu-friend = Con un amigo
menu-matches = Partidas
menu-help = Cómo jugar
menu-open = Abrir
menu-quit = Salir
menu-next-match = { $players } · { $board }
menu-last-match = { $players } · { $board } · jugada { $move }

button-back = Atrás
button-done = Listo
button-menu = Menú
button-undo = Deshacer
button-review = Análisis
button-share = Compartir
button-settings = Ajustes

setup-new-match = Nueva partida
setup-by-link = Jugar por enlace
setup-by-link-line = Tras cada jugada envías un enlace y tu amigo te devuelve otro. Sin cuenta y sin prisa.
setup-versus-computer = Máquina
setup-two-players = Para dos
setup-two-players-line =
    Por turnos en este dispositivo.
    Empieza { $side-name }.
setup-watch = Mirar
setup-go-first = Empiezo yo
setup-go-second = Voy después
setup-tier-on-side = { $side-name }: { $name }
game-bloom = Bloom
game-blocks = Blocky Blocks
board-cells = { $cells } casillas
board-ties-chain = { $board } · Grandes cascadas
setup-fairness = Nivelar

fairness-title = Nivelar la partida
fairness-swap = REGLA DEL CAMBIO
fairness-swap-off = No
fairness-swap-on = Sí
fairness-swap-line = Entre iguales: quien va después puede quedarse la primera jugada.
fairness-head-start = VENTAJA
fairness-no-head-start = Ninguna
fairness-head-start-for =
    { $who ->
        [you] Tú
        [friend] Amigo
       *[other] { $name }
    } +{ $cells }
fairness-head-start-line = Casillas extra para quien juega peor.
fairness-only-bloom = Solo existe en Bloom, donde se cuentan casillas.

settings-theme = Tema
settings-language = Idioma
settings-volume = Volumen
settings-percent = { $percent } %
settings-muted = Silencio
settings-speed = Ritmo
settings-slow = Lento
settings-normal = Normal
settings-fast = Rápido
settings-effects = Brillo y efectos
settings-reduced-motion = Menos animación
settings-coordinates = Coordenadas
settings-full-screen = Pantalla completa

more-copy-link = Copiar enlace
more-copy-record = Copiar texto
more-save-record = Guardar texto
more-paste = Pegar partida
more-open = Abrir archivo
more-restart = Reiniciar
more-resign = Rendirse
more-sound-on = Con sonido
more-sound-off = Sin sonido

matches-title = Partidas
matches-page = { $first }–{ $last } de { $matches }
matches-none = Aún no hay partidas. Todas las que juegues se guardan aquí.
matches-reading = Leyendo tus partidas… { $percent } %
matches-damaged =
    { $matches ->
        [one] Una partida no se puede leer. Su archivo se conserva.
       *[other] { $matches } partidas no se pueden leer. Sus archivos se conservan.
    }
matches-unsaved = No todo está guardado. Exporta las partidas o borra alguna.
matches-restore = Borrada. Recuperarla
matches-deleted = Partida borrada. Aún puedes recuperarla.
matches-restored = Partida recuperada.
matches-tally = Balance
matches-export = Exportar
matches-import = Importar
summary-show-result = Ver resultado
summary-delete = Borrar
board-and-date = { $board } · { $date }
date-today = Hoy, { $hour }:{ $minute }
date-yesterday = Ayer, { $hour }:{ $minute }
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

tally-title = Balance
tally-total =
    Total: { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] 1 perdida
       *[other] { $losses } perdidas
    }
tally-line =
    { $name }: { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] 1 perdida
       *[other] { $losses } perdidas
    }
tally-earlier = ANTES, EN AMBOS JUEGOS
tally-earlier-line =
    Antes: { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] 1 perdida
       *[other] { $losses } perdidas
    }
tally-none = Aún sin resultados contra la máquina.
tally-none-in-game = Aún no has acabado ninguna partida de este juego contra la máquina.
tally-ladder = Escalera
ladder-title = Escalera
ladder-climbed = Rivales vencidos: { $beaten } de { $tiers }
ladder-beaten = Vencido · balance { $wins }–{ $losses }
ladder-tried =
    { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }, { $losses ->
        [one] 1 perdida
       *[other] { $losses } perdidas
    }
ladder-next = Tu próximo rival
ladder-unmet = Aún sin jugar

help-rule = LA REGLA
help-goal = CÓMO GANAR
help-lessons = Lecciones
help-got-it = Entendido
help-missing = Este juego no tiene ayuda.
lesson-step = LECCIÓN { $number } DE { $lessons }
lesson-right = ¡Correcto!
lesson-wrong = Casi
lesson-leave = Salir
lesson-retry = Reintentar
lesson-next = Siguiente
lesson-play = Retar a { $name }

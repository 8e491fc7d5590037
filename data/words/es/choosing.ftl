### Spanish, model-translated from `en/menus.ftl`.

menu-free-play = Juego libre
menu-daily-open =
    { $streak ->
        [0] El reto de hoy te espera
       *[other] Nuevo hoy · racha de { $streak }
    }
menu-daily-solved = Resuelto hoy · racha de { $streak }

setup-strength-line = Juzga como Oráculo, pero ve menos.
setup-quick = Rápidos
setup-strategic = Tácticos
setup-explosive = Explosivos
board-line-plain = Un tablero de { $cells } casillas.
board-line-explosive = { $cells } casillas y grandes cascadas.

button-files = Archivos
files-title = Archivos
files-open = Abrir o importar
files-export = Exportarlo todo
files-match = { $players } · { $board }

more-link-opens = El enlace abre esta partida tal como está.
more-link-invites = El enlace es tu invitación. Quien se una primero juega contigo.
more-link-watches = Con el enlace se puede mirar, pero no jugar.

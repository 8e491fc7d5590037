### Spanish, model-translated from `en/notices.ftl`.

notice-among-others = { $notice } ({ $others } más)

storage-full = El almacenamiento está lleno o es de solo lectura. Sigue jugando: todo se guardará cuando haya espacio. En «Partidas» puedes exportar o borrar.
storage-denied = Este dispositivo no deja al juego guardar datos. Puedes jugar, pero al salir no se conservará nada.
match-damaged = Una partida guardada no se puede leer. Su archivo se conserva y las demás están intactas.
settings-damaged = Tus ajustes no se pueden leer, así que se usan los habituales. Se conserva una copia del archivo.
delete-failed = No se puede borrar la partida: el almacenamiento lo impide.

tier-missing = Aquí no existe el rival { $id }, así que juega { $name } en su lugar.
cannot-think = La máquina no puede pensar: { $cause }. Sal de esta pantalla y vuelve para reintentarlo.
computer-misplayed = La máquina no encuentra jugada. Sal de esta pantalla y vuelve para reintentarlo.

link-refused = No se puede abrir este enlace.
clipboard-refused = No se puede abrir lo que pegaste.
file-refused = No se puede abrir { $file }.
file-refused-at = No se puede abrir { $file } por la línea { $line }.
file-foreign = { $file } no es una partida, una exportación ni un paquete.
clipboard-empty = No hay nada que pegar. Copia antes un enlace o un registro.
clipboard-no-match = Lo que pegaste no es un enlace a una partida ni un registro.
link-unknown-part = Contiene `{ $part }`, pero un enlace admite board, amber, azure, friend, name, theme, seed, swap, head, online, invite, device, server, resigned y moves, o record.
link-part-twice = Contiene `{ $part }`, con lo que repite un dato.
link-part-too-long = Su `{ $part }` es demasiado largo para un nombre.
link-bad-seed = Contiene `{ $part }`, pero seed es un número entero de 19 cifras como máximo.
link-bad-side = Contiene `{ $part }`, pero un bando es amber o azure.
link-bad-swap = Contiene `{ $part }`, pero swap es 1 o 0.
link-bad-head-start = Contiene `{ $part }`, pero la ventaja es un número par.
link-no-exercise = Su reto o su lección no está aquí.
link-too-long = Ocupa más de 1 MB.
link-unknown-design =
    No existe el { $kind ->
       *[board] tablero
        [theme] tema
    } `{ $id }`. Las opciones son { $choices }.
link-unknown-player = No existe el rival `{ $id }`. Las opciones son { $choices } o human.
added-design =
    El { $kind ->
       *[board] tablero
        [theme] tema
        [tier] rival
    } { $id } ya es tuyo.

imported =
    { $matches ->
        [0] Este archivo no trae ninguna partida que no tengas.
        [one] Se añadió una partida.
       *[other] Se añadieron { $matches } partidas.
    }
imported-puzzles = Se añadió su progreso en los retos.
imported-unreadable =
    { $entries ->
        [one] Una entrada del archivo falta o está dañada.
       *[other] { $entries } entradas del archivo faltan o están dañadas.
    }
import-newer = Viene de una versión más reciente del juego: actualiza esta.
import-too-large = Ocupa más de { $megabytes } MB.
export-too-large = Las partidas superan los { $megabytes } MB y no se podrían importar. Borra antes algunas.

working-import = Importando…
working-export = Exportando…
working-pack = Revisando el paquete…
working-line = { $percent } % completado. Si vuelves, se cancela.
working-import-line = { $percent } % completado. Si vuelves, lo añadido se conserva, y al importar de nuevo se añade el resto.

copied-link = Enlace copiado.
copied-record = Registro copiado.
copied-for-friend = Enlace copiado. Pégalo en un mensaje para tu amigo.
copied-code-for-friend = Enlace copiado. Tu amigo lo abre en Bloom con «Archivos» y luego «Pegar partida».
copy-failed = No hay acceso al portapapeles. «Guardar texto» escribe la partida en un archivo.
saved-as = Guardado como { $file }
save-failed = No se puede guardar el archivo en { $folder }.
picker-cancelled = No elegiste ningún archivo. También puedes arrastrar uno a esta ventana.
kept-design-failed = No se puede guardar { $file }: el almacenamiento lo impide.

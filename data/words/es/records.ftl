### Spanish, model-translated from `en/records.ftl`.

record-empty = El registro está vacío.
record-too-large = El registro ocupa más de 1 MB.
record-not-text = Esto no es un registro: no es texto sin formato.
record-not-a-record = Esto no es un registro: debería empezar por `{ $heading }`.
record-newer = Este registro necesita una versión más reciente del juego.
record-cut-short = El registro está incompleto: cópialo entero, hasta `end`.
record-after-end = Hay más texto después de `end`, donde acaba un registro.
record-line-expected = El registro está dañado: falta una línea que empiece por `{ $key }`.
record-value-missing = En un registro, `{ $key }` necesita un valor.
record-bad-number = `{ $value }` no es un número entero de 0 a { $most }, como necesita ahí el registro.
record-unknown-game = El registro es de un juego desconocido, `{ $value }`.
record-unknown-grid = El tablero del registro tiene una cuadrícula desconocida, `{ $value }`.
record-bad-board = No se puede jugar en el tablero del registro: { $cause }.
record-long-board-id = El identificador del tablero es demasiado largo: el máximo es de { $most } letras.
record-long-tier-id = El identificador del rival es demasiado largo: el máximo es de { $most } letras.
record-bad-swap = En el registro, a `swap` le sigue `{ $value }` en vez de 1 o 0.
record-bad-head-start =
    No se puede dar una ventaja de `{ $value }`: { $most ->
        [0] solo existe en Bloom.
       *[other] debe ser un número par, de { $most } como máximo para cada bando.
    }
record-bad-resigner = Consta que `{ $value }` se rindió, pero un bando es amber o azure.
record-resigned-too-late = Consta que un bando se rindió, pero la partida se jugó hasta el final.

record-move-unknown = La jugada { $number } ({ $name }) no es válida: el tablero no tiene esa casilla.
record-move-taken = La jugada { $number } ({ $name }) no es válida: esa casilla está ocupada.
record-move-too-late = La jugada { $number } ({ $name }) no es válida: la partida ya terminó.
record-move-no-swap = La jugada { $number } no puede ser un cambio: requiere esa regla y va justo tras la primera jugada.

record-link-too-large = El enlace ocupa más de 1 MB.
record-link-damaged = El enlace está dañado o incompleto: vuelve a copiarlo entero.

### Spanish, model-translated from `en/puzzles.ftl`.

puzzles-title = Retos
puzzles-chapter = Capítulo { $number } de { $chapters }
puzzles-own-puzzles = Retos añadidos
puzzles-own-lessons = Lecciones añadidas
puzzles-own-unnamed = Mi colección
puzzles-own-start = Empezar
puzzles-own-continue = Continuar
puzzles-start = Empezar el capítulo
puzzles-continue = Seguir el capítulo
puzzles-replay = Volver a jugarlo
puzzles-solved = Resueltos: { $solved } de { $puzzles }
puzzles-daily = Reto diario
puzzles-daily-open =
    { $streak ->
        [0] Hoy, el mismo para todos
        [one] Mantén tu racha de 1 día
       *[other] Mantén tu racha de { $streak } días
    }
puzzles-daily-solved =
    { $streak ->
        [one] Resuelto · racha de 1 día
       *[other] Resuelto · racha de { $streak } días
    }
puzzles-more = MÁS DE MI NIVEL
puzzles-level = Nivel { $level }
puzzles-none = No quedan retos de este tipo.
puzzles-damaged = Tus retos resueltos no se pueden leer. Se conserva una copia de { $file }.

puzzle-step-path = CAPÍTULO { $chapter } · { $number } DE { $puzzles }
puzzle-step-own = { $number } DE { $puzzles } · { $name }
puzzle-step-daily = DIARIO · { $date }
puzzle-step-level = NIVEL { $level }
puzzle-solved = ¡Resuelto!
puzzle-goal-cells =
    { $outcome ->
        [won] Gana { $cells }–{ $others }
        [points] Logra { $cells } puntos
       *[other] Logra { $cells } casillas
    }
puzzle-goal-moves =
    { $moves ->
        [one] Gana en 1 jugada
       *[other] Gana en { $moves } jugadas
    }

puzzle-task = Juegas con { $side-word } y te toca. Solo una jugada vence a la mejor defensa.
puzzle-defending = { $side-name } busca una respuesta.
puzzle-reply =
    { $cells ->
        [0] { $side-name } responde en { $cell }.
       *[other] { $side-name } responde en { $cell } y voltea { $cells }.
    }
puzzle-go-on = Sigue así.
puzzle-moves-left =
    { $moves ->
        [one] Ahora voltea todas las casillas.
       *[other] Te quedan { $moves } jugadas.
    }
puzzle-short = Así te quedas en { $cells }, y necesitas { $target }.
puzzle-lost = Con eso gana la partida.
puzzle-too-slow =
    { $moves ->
        [0] No te quedan jugadas.
        [one] Ya ninguna jugada voltea todas las casillas.
       *[other] Ya no puedes forzar la victoria en { $moves } jugadas.
    }
puzzle-hint = Juega { $cell }.
puzzle-nudge =
    { $idea ->
       *[block] Si le tocara a { $side-word }, ¿dónde voltearía más?
        [keep] Perderías enseguida tu mayor botín. Busca algo que puedas conservar.
        [wait] Tu mayor botín seguirá ahí el próximo turno. ¿Qué no puede esperar?
        [support] { $side-name } tiene lista una cascada. ¿Cuál de tus casillas necesita otro defensor?
        [prepare] Casi tienes una cascada. ¿Qué casilla la frena y desde dónde puedes atacarla?
        [tempo] Quien entre primero en el hueco pierde una casilla. ¿Hay una jugada que no cambie nada?
        [sacrifice] Deja que { $side-word } voltee. ¿Podrías recuperar esas casillas y alguna más?
        [load] No desbordes nada aún. ¿Qué casilla, una vez llena, alargaría tu cascada?
        [defuse] { $side-name } amenaza con voltearlo todo. ¿Dónde empieza su cascada?
        [lure] Deja que { $side-word } desborde. ¿Qué casillas llenaría para ti?
    }

puzzle-reached = Acaba { $cells }–{ $others }.
puzzle-won = Todas las casillas son tuyas.
puzzle-chapter-so-far = Llevas { $solved } de { $puzzles } en este capítulo.
puzzle-chapter-done = Capítulo completado.
puzzle-set-so-far = Llevas { $solved } de { $puzzles } en esta colección.
puzzle-set-done = Colección completada.
puzzle-path-done = Resolviste todos los capítulos, y hay más retos de tu nivel.
puzzle-level-now = Estás en el nivel { $level }.
puzzle-solved-before = Ya resolviste el reto de hoy. Mañana habrá otro.
puzzle-streak =
    { $streak ->
        [one] Tu racha es de 1 día.
       *[other] Tu racha es de { $streak } días.
    }

puzzle-skip = Saltar
puzzle-play-out = Seguir

puzzle-mark-miss = 🟥
puzzle-mark-hint = 💡
puzzle-mark-solved = 🌼
puzzle-result =
    Reto diario de Bloom, { $date } (nivel { $level })
    { $marks } { $misses ->
        [0] A la primera
        [one] 1 fallo
       *[other] { $misses } fallos
    }{ $hints ->
        [0] {""}
        [one] , 1 pista
       *[other] , { $hints } pistas
    }
    Racha: { $streak }
copied-result = Resultado copiado. Pégalo en un mensaje.

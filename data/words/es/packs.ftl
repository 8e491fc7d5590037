### Spanish, model-translated from `en/packs.ftl`.

more-packs = Paquetes
packs-title = Paquetes
packs-none = Aún no has añadido nada. Abre un paquete o arrástralo aquí para tener más tableros, temas, rivales y retos.
packs-open = Abrir paquete
packs-restore = Quitado. Recuperarlo
packs-removed = Quitaste { $name }. Aún puedes recuperarlo.
packs-restored = Recuperaste { $name }.
packs-left-out = Apartado
packs-after-a-stop = El juego se detuvo la última vez, así que tus paquetes están apartados. Elige uno para quitarlo o probarlo de nuevo.
packs-unreadable = No se puede leer

pack-added = PAQUETE AÑADIDO
pack-added-again = PAQUETE AL DÍA
pack-kept = PAQUETE
pack-single = DISEÑO
pack-by = De { $author }
pack-by-under = De { $author } · { $licence }
pack-play = Jugar
pack-puzzles = Retos
pack-lessons = Lecciones
pack-remove = Quitar
pack-names =
    { $others ->
        [0] { $names }
       *[other] { $names } y { $others } más
    }
pack-named =
    { $kind ->
       *[board] { $count ->
            [one] Tablero
           *[other] Tableros
        }
        [campaign] { $count ->
            [one] Campaña
           *[other] Campañas
        }
        [theme] { $count ->
            [one] Tema
           *[other] Temas
        }
        [tier] { $count ->
            [one] Rival
           *[other] Rivales
        }
        [language] { $count ->
            [one] Idioma
           *[other] Idiomas
        }
    }: { $names }
pack-counted =
    { $count } { $kind ->
       *[board] { $count ->
            [one] tablero
           *[other] tableros
        }
        [campaign] { $count ->
            [one] campaña
           *[other] campañas
        }
        [theme] { $count ->
            [one] tema
           *[other] temas
        }
        [tier] { $count ->
            [one] rival
           *[other] rivales
        }
        [language] { $count ->
            [one] idioma
           *[other] idiomas
        }
        [puzzle] { $count ->
            [one] reto
           *[other] retos
        }
        [lesson] { $count ->
            [one] lección
           *[other] lecciones
        }
    }
pack-left-out = Está apartado porque el juego se detuvo con paquetes en uso. Si vuelve a pasar con este, quítalo.
pack-retry = Probar de nuevo
pack-words-left-out = Algunos de sus textos quedan en inglés. { $note }
pack-nothing-new = No añade nada nuevo.
pack-change = Dejar que modifique el juego
pack-change-line =
    { $state ->
       *[off] No
        [on] Sí
    } · { $names }

pack-damaged = Está dañado, incompleto o no es un archivo zip.
pack-unusual = Está comprimido de una forma que el juego no sabe leer: comprímelo de nuevo con los ajustes habituales.
pack-locked = Tiene contraseña.
pack-empty = No contiene tableros, temas, rivales, lecciones ni retos.
pack-faulty = Uno de sus archivos tiene un error: { $problem }
pack-file-twice = Contiene { $file } dos veces.
pack-leads-outside = { $file } apunta fuera del paquete.
pack-not-a-picture = { $file } no es una imagen PNG ni JPEG.
pack-not-a-sound = Su { $file } no es un sonido mono o estéreo en Ogg Vorbis o WAV. Quien lo creó puede convertirlo.
pack-file-damaged = Su { $file } está dañado. Pide una copia nueva a quien lo creó.
pack-other-sound = Su { $design } necesita { $file }, y el juego solo reproduce Ogg Vorbis y WAV. Quien lo creó puede convertirlo.
pack-other-picture = Su { $design } necesita { $file }, y el juego solo dibuja PNG y JPEG. Quien lo creó puede convertirlo.
pack-other-file = Su { $design } necesita { $file }, un tipo de archivo que el juego no lee.
pack-garbled-names = El zip ha estropeado el nombre { $file }. Comprímelo de nuevo con nombres en UTF-8, o renombra ese archivo solo con a–z.
pack-in-an-archive = Contiene otro archivo comprimido, { $file }. Descomprímelo y abre ese.
pack-too-many-nodes = Su { $file } es demasiado grande: una escena o pantalla tiene como máximo { $nodes } partes.
pack-too-many-sounds = Su { $file } es demasiado grande: una escena reproduce como máximo { $sounds } sonidos.
pack-too-many-particles = Su { $file } es demasiado grande: una escena muestra como máximo { $particles } partículas a la vez.
pack-too-large = Un paquete ocupa { $megabytes } MB como máximo.
pack-too-large-unpacked = Un paquete descomprimido ocupa { $megabytes } MB como máximo.
pack-too-many-files = Un paquete contiene { $files } archivos y carpetas como máximo.
pack-picture-too-large = { $file } mide más de { $side } píxeles de ancho o de alto.
pack-too-many-pixels = Las imágenes de un paquete suman { $megapixels } millones de píxeles como máximo.
pack-too-much-sound = Los sonidos de un paquete suman { $minutes } minutos como máximo.
pack-no-room = El juego admite { $packs } paquetes como máximo: quita antes uno.
pack-storage-refuses = El almacenamiento está lleno o es de solo lectura.
pack-not-remotely = En el juego remoto no se pueden añadir paquetes. Añádelo en el equipo donde se ejecuta el juego.

### German, model-translated from `en/packs.ftl`.

more-packs = Pakete
packs-title = Pakete
packs-none = Noch nichts hinzugefügt. Öffne ein Paket oder zieh es hierher: Es bringt neue Bretter, Themen, Gegner und Rätsel.
packs-open = Paket öffnen
packs-restore = Entfernt. Zurückholen
packs-removed = { $name } ist entfernt. Du kannst es noch zurückholen.
packs-restored = { $name } ist wieder da.
packs-unreadable = Nicht lesbar

pack-added = PAKET HINZUGEFÜGT
pack-added-again = PAKET AKTUELL
pack-kept = PAKET
pack-single = DESIGN
pack-by = Von { $author }
pack-by-under = Von { $author } · { $licence }
pack-play = Spielen
pack-puzzles = Rätsel
pack-lessons = Lektionen
pack-remove = Entfernen
pack-names =
    { $others ->
        [0] { $names }
       *[other] { $names } und { $others } mehr
    }
pack-named =
    { $kind ->
       *[board] { $count ->
            [one] Brett
           *[other] Bretter
        }
        [theme] { $count ->
            [one] Thema
           *[other] Themen
        }
        [tier] Gegner
        [language] { $count ->
            [one] Sprache
           *[other] Sprachen
        }
    }: { $names }
pack-counted =
    { $count } { $kind ->
       *[board] { $count ->
            [one] Brett
           *[other] Bretter
        }
        [theme] { $count ->
            [one] Thema
           *[other] Themen
        }
        [tier] Gegner
        [language] { $count ->
            [one] Sprache
           *[other] Sprachen
        }
        [puzzle] Rätsel
        [lesson] { $count ->
            [one] Lektion
           *[other] Lektionen
        }
    }
pack-nothing-new = Es bringt nichts Neues.
pack-change = Darf das Spiel verändern
pack-change-line =
    { $state ->
       *[off] Aus
        [on] An
    } · { $names }

pack-damaged = Es ist beschädigt, unvollständig oder keine ZIP-Datei.
pack-unusual = Es ist so gepackt, dass das Spiel es nicht lesen kann: Pack es mit den üblichen Einstellungen neu.
pack-locked = Es hat ein Passwort.
pack-empty = Es enthält weder Brett noch Thema, Gegner, Lektion oder Rätsel.
pack-faulty = Eine seiner Dateien ist fehlerhaft: { $problem }
pack-file-twice = Es enthält { $file } doppelt.
pack-leads-outside = { $file } führt aus dem Paket hinaus.
pack-not-a-picture = { $file } ist kein PNG- oder JPEG-Bild.
pack-too-large = Ein Paket darf höchstens { $megabytes } MB groß sein.
pack-too-large-unpacked = Ein Paket darf entpackt höchstens { $megabytes } MB groß sein.
pack-too-many-files = Ein Paket darf höchstens { $files } Dateien und Ordner enthalten.
pack-picture-too-large = { $file } ist mehr als { $side } Pixel breit oder hoch.
pack-too-many-pixels = Die Bilder eines Pakets dürfen zusammen höchstens { $megapixels } Millionen Pixel haben.
pack-too-much-sound = Die Klänge eines Pakets dürfen zusammen höchstens { $minutes } Minuten dauern.
pack-no-room = Das Spiel fasst höchstens { $packs } Pakete: Entferne zuerst eins.
pack-storage-refuses = Der Speicher ist voll oder schreibgeschützt.
pack-not-remotely = Im Fernspiel lässt sich kein Paket hinzufügen. Füge es auf dem Rechner hinzu, auf dem das Spiel läuft.

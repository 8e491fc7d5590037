### German, model-translated from `en/packs.ftl`.

more-packs = Pakete
packs-title = Pakete
packs-none = Noch nichts hinzugefügt. Öffne ein Paket oder zieh es hierher: Es bringt neue Bretter, Themen, Gegner und Rätsel.
packs-open = Paket öffnen
packs-restore = Entfernt. Zurückholen
packs-removed = { $name } ist entfernt. Du kannst es noch zurückholen.
packs-restored = { $name } ist wieder da.
packs-left-out = Ausgesetzt
packs-after-a-stop = Das Spiel blieb zuletzt stehen, darum sind deine Pakete ausgesetzt. Wähle eines zum Entfernen oder erneuten Versuchen.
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
        [campaign] { $count ->
            [one] Kampagne
           *[other] Kampagnen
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
        [campaign] { $count ->
            [one] Kampagne
           *[other] Kampagnen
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
pack-left-out = Es ist ausgesetzt, weil das Spiel mit geladenen Paketen stehen blieb. Passiert das mit diesem wieder, entferne es.
pack-retry = Noch einmal versuchen
pack-words-left-out = Einige seiner Texte bleiben englisch. { $note }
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
pack-not-a-sound = { $file } darin ist kein Mono- oder Stereoklang in Ogg Vorbis oder WAV. Wer das Paket gemacht hat, kann ihn umwandeln.
pack-file-damaged = { $file } darin ist beschädigt. Bitte um eine neue Kopie des Pakets.
pack-other-sound = { $design } darin braucht { $file }, doch das Spiel spielt nur Ogg Vorbis und WAV. Der Klang muss umgewandelt werden.
pack-other-picture = { $design } darin braucht { $file }, doch das Spiel zeigt nur PNG und JPEG. Das Bild muss umgewandelt werden.
pack-other-file = { $design } darin braucht { $file }, und solche Dateien liest das Spiel nicht.
pack-garbled-names = Das Zip hat den Namen { $file } verstümmelt. Packe es neu mit Namen in UTF-8, oder benenne die Datei nur mit a bis z.
pack-in-an-archive = Darin liegt ein weiteres Archiv, { $file }. Entpacke es und öffne dieses.
pack-too-many-nodes = { $file } darin ist zu groß: Eine Szene oder Ansicht hat höchstens { $nodes } Teile.
pack-too-many-sounds = { $file } darin ist zu groß: Eine Szene spielt höchstens { $sounds } Klänge.
pack-too-many-particles = { $file } darin ist zu groß: Eine Szene zeigt höchstens { $particles } Partikel zugleich.
pack-too-large = Ein Paket darf höchstens { $megabytes } MB groß sein.
pack-too-large-unpacked = Ein Paket darf entpackt höchstens { $megabytes } MB groß sein.
pack-too-many-files = Ein Paket darf höchstens { $files } Dateien und Ordner enthalten.
pack-picture-too-large = { $file } ist mehr als { $side } Pixel breit oder hoch.
pack-too-many-pixels = Die Bilder eines Pakets dürfen zusammen höchstens { $megapixels } Millionen Pixel haben.
pack-too-much-sound = Die Klänge eines Pakets dürfen zusammen höchstens { $minutes } Minuten dauern.
pack-no-room = Das Spiel fasst höchstens { $packs } Pakete: Entferne zuerst eins.
pack-storage-refuses = Der Speicher ist voll oder schreibgeschützt.
pack-not-remotely = Im Fernspiel lässt sich kein Paket hinzufügen. Füge es auf dem Rechner hinzu, auf dem das Spiel läuft.

### German, model-translated from `en/sight.ftl`.

reader-title =
    { $screen ->
       *[menu] Bloom
        [match] Partie
        [help] Anleitung
        [result] Ergebnis
        [settings] Einstellungen
        [files] Dateien
        [more] Teilen und mehr
        [review] Analyse
        [lesson] Lektion
        [setup] Neue Partie
        [matches] Partien
        [summary] Gespeicherte Partie
        [tally] Bilanz
        [puzzles] Rätselauswahl
        [puzzle] Rätsel
        [fairness] Partie ausgleichen
        [ladder] Rangleiter
        [packs] Pakete
        [pack] Paket
        [online] Online-Partie
        [connecting] Bitte warten
        [map] Kampagnenkarte
        [arrange] Stellung aufbauen
        [profile] Du und deine Geräte
        [link] Gerät verbinden
        [name] Name
    }

reader-side = { $side-name }
reader-score = { $side-name }: { $score }
reader-score-of-player = { $name }, { $side-word }: { $score }
reader-clock = Restzeit für { $side-name }: { $time }

reader-icon =
    { $button ->
        [Back] Zurück
        [Help] Anleitung
        [Share] Teilen
        [Newer] Seite nach oben
        [Older] Seite nach unten
        [PreviousMove] Voriger Zug
        [NextMove] Nächster Zug
        [PreviousBoard] Voriges Brett
        [NextBoard] Nächstes Brett
        [PreviousTier] Voriger Gegner
        [NextTier] Nächster Gegner
        [PreviousRival] Voriger Rivale
        [NextRival] Nächster Rivale
        [PreviousTheme] Voriges Thema
        [NextTheme] Nächstes Thema
        [PreviousLanguage] Vorige Sprache
        [NextLanguage] Nächste Sprache
        [PreviousVolume] Leiser
        [NextVolume] Lauter
        [PreviousChapter] Voriges Kapitel
        [NextChapter] Nächstes Kapitel
        [LessHeadStart] Weniger Vorgabe
        [MoreHeadStart] Mehr Vorgabe
        [PreviousClock] Vorige Uhr
        [NextClock] Nächste Uhr
       *[other] { $button }
    }
reader-stepper = { $action }, aktuell { $value }

reader-topic = { $topic }: { $caption }
reader-dismiss = Schließen
reader-swap-rule = Tauschregel

reader-board = Brett mit { $cells } Feldern
reader-empty = frei
reader-neutral = neutral
reader-pips =
    { $pips ->
        [one] 1 Punkt
       *[other] { $pips } Punkte
    }
reader-brimming = läuft gleich über
reader-last-move = letzter Zug
reader-just-taken = gerade gekippt
reader-suggested = empfohlen
reader-previewed = der gezeigte Zug
reader-shade = Wertung { $mark } von { $best }
reader-takes-none = kippt nichts
reader-takes = kippt { $cells }: { $names }
reader-takes-many = kippt { $cells }

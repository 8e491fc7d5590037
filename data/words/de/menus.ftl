### German, model-translated from `en/menus.ftl`.

language-name = Deutsch
language-note = KI-Übersetzung
language-of-system = Auto: { $name }

menu-motto = Blüh auf, lass die anderen welken.
menu-learn = Neu hier? In einer Minute lernen
menu-continue = Fortsetzen
menu-play = Spielen
menu-new-match = Neue Partie
menu-options = Optionen
menu-puzzles = Rätsel
menu-friend = Mit Freunden
menu-matches = Partien
menu-help = Anleitung
menu-open = Öffnen
menu-quit = Beenden
menu-next-match = { $players } · { $board }
menu-last-match = { $players } · { $board } · Zug { $move }

button-back = Zurück
button-done = Fertig
button-menu = Menü
button-undo = Rückgängig
button-review = Analyse
button-share = Teilen
button-settings = Einstellungen

setup-new-match = Neue Partie
setup-by-link = Per Link spielen
setup-by-link-line = Nach jedem Zug schickst du einen Link und bekommst einen zurück. Ohne Konto, ohne Eile.
setup-versus-computer = Computer
setup-two-players = Zu zweit
setup-two-players-line =
    Abwechselnd an diesem Gerät.
    { $side-name } beginnt.
setup-watch = Zusehen
setup-go-first = Anfangen
setup-go-second = Nachziehen
setup-tier-on-side = { $side-name }: { $name }
game-bloom = Bloom
game-blocks = Blocky Blocks
board-cells = { $cells } Felder
board-ties-chain = { $board } · Große Kaskaden
setup-fairness = Ausgleich

fairness-title = Partie ausgleichen
fairness-swap = TAUSCHREGEL
fairness-swap-off = Aus
fairness-swap-on = An
fairness-swap-line = Für gleich Starke: Wer nachzieht, darf den ersten Zug übernehmen.
fairness-head-start = VORGABE
fairness-no-head-start = Keine
fairness-head-start-for =
    { $who ->
        [you] Du
        [friend] Freund
       *[other] { $name }
    } +{ $cells }
fairness-head-start-line = Zusätzliche Felder für die schwächere Seite.
fairness-only-bloom = Die gibt es nur in Bloom, denn nur dort zählen Felder.

settings-theme = Thema
settings-language = Sprache
settings-volume = Ton
settings-percent = { $percent } %
settings-muted = Stumm
settings-speed = Tempo
settings-slow = Langsam
settings-normal = Normal
settings-fast = Schnell
settings-effects = Lichteffekte
settings-reduced-motion = Wenig Bewegung
settings-coordinates = Koordinaten
settings-full-screen = Vollbild

more-copy-link = Link kopieren
more-copy-record = Züge kopieren
more-save-record = Züge speichern
more-paste = Partie einfügen
more-open = Datei öffnen
more-restart = Neustart
more-resign = Aufgeben
more-sound-on = Ton an
more-sound-off = Ton aus

matches-title = Partien
matches-page = { $first }–{ $last } von { $matches }
matches-none = Noch keine Partien. Jede, die du spielst, wird hier aufbewahrt.
matches-reading = Deine Partien werden gelesen … { $percent } %
matches-damaged =
    { $matches ->
        [one] Eine Partie ist nicht lesbar. Ihre Datei bleibt erhalten.
       *[other] { $matches } Partien sind nicht lesbar. Ihre Dateien bleiben erhalten.
    }
matches-unsaved = Nicht alles ist gespeichert. Exportiere die Partien oder lösche einige.
matches-restore = Gelöscht. Zurückholen
matches-deleted = Die Partie ist gelöscht. Du kannst sie noch zurückholen.
matches-restored = Die Partie ist wieder da.
matches-tally = Bilanz
matches-export = Export
matches-import = Import
summary-show-result = Ergebnis
summary-delete = Löschen
board-and-date = { $board } · { $date }
date-today = Heute, { $hour }:{ $minute }
date-yesterday = Gestern, { $hour }:{ $minute }
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

tally-title = Bilanz
tally-total = Gesamt: { $wins } gewonnen, { $losses } verloren
tally-line = { $name }: { $wins } gewonnen, { $losses } verloren
tally-earlier = FRÜHER, IN BEIDEN SPIELEN
tally-earlier-line = Früher: { $wins } gewonnen, { $losses } verloren
tally-none = Noch keine Partie gegen den Computer beendet.
tally-none-in-game = In diesem Spiel ist noch keine Partie gegen den Computer beendet.
tally-ladder = Rangleiter
ladder-title = Rangleiter
ladder-climbed = { $beaten } von { $tiers } Gegnern besiegt
ladder-beaten = Besiegt · Bilanz { $wins }:{ $losses }
ladder-tried = { $wins } gewonnen, { $losses } verloren
ladder-next = Dein nächster Gegner
ladder-unmet = Noch nicht gespielt

help-rule = DIE REGEL
help-goal = DAS ZIEL
help-lessons = Lektionen
help-got-it = Alles klar
help-missing = Für dieses Spiel gibt es keine Hilfe.
lesson-step = LEKTION { $number } VON { $lessons }
lesson-right = Richtig
lesson-wrong = Nicht ganz
lesson-leave = Verlassen
lesson-retry = Noch mal
lesson-next = Weiter
lesson-play = Gegen { $name }

### German, model-translated from `en/puzzles.ftl`.

puzzles-title = Rätsel
puzzles-chapter = Kapitel { $number } von { $chapters }
puzzles-own-puzzles = Hinzugefügte Rätsel
puzzles-own-lessons = Hinzugefügte Lektionen
puzzles-own-unnamed = Meine eigenen
puzzles-own-start = Beginnen
puzzles-own-continue = Fortsetzen
puzzles-start = Kapitel beginnen
puzzles-continue = Kapitel fortsetzen
puzzles-replay = Noch mal spielen
puzzles-solved = { $solved } von { $puzzles } gelöst
puzzles-daily = Rätsel des Tages
puzzles-daily-open =
    { $streak ->
        [0] Heute für alle dasselbe
        [one] Halte deine Serie: 1 Tag
       *[other] Halte deine Serie: { $streak } Tage
    }
puzzles-daily-solved =
    { $streak ->
        [one] Gelöst · Serie: 1 Tag
       *[other] Gelöst · { $streak } Tage in Folge
    }
puzzles-more = MEHR AUF MEINER STUFE
puzzles-level = Stufe { $level }
puzzles-none = Von dieser Art gibt es keine weiteren Rätsel.
puzzles-damaged = Deine gelösten Rätsel sind nicht lesbar. Eine Kopie von { $file } bleibt erhalten.

puzzle-step-path = KAPITEL { $chapter } · { $number }/{ $puzzles }
puzzle-step-own = { $number }/{ $puzzles } · { $name }
puzzle-step-daily = TÄGLICH · { $date }
puzzle-step-level = STUFE { $level }
puzzle-solved = Gelöst
puzzle-goal-cells =
    { $outcome ->
        [won] Gewinne { $cells }:{ $others }
        [points] Ziel: Stand { $cells }
       *[other] Ziel: { $cells } Felder
    }
puzzle-goal-moves =
    { $moves ->
        [one] Sieg in einem Zug
       *[other] Sieg in { $moves } Zügen
    }

puzzle-task = Du spielst { $side-word } und bist am Zug. Gegen die beste Abwehr wirkt nur einer.
puzzle-defending = { $side-name } sucht eine Antwort.
puzzle-reply =
    { $cells ->
        [0] { $side-name } spielt { $cell }.
       *[other] { $side-name } spielt { $cell } und kippt { $cells }.
    }
puzzle-go-on = Weiter so.
puzzle-moves-left =
    { $moves ->
        [one] Kipp jetzt alle Felder.
       *[other] Du hast noch { $moves } Züge.
    }
puzzle-short = So kommst du nur auf { $cells }, brauchst aber { $target }.
puzzle-lost = Damit ist die Partie verloren.
puzzle-too-slow =
    { $moves ->
        [0] Du hast keine Züge mehr.
        [one] Jetzt kippt kein Zug alle Felder.
       *[other] In { $moves } Zügen lässt sich der Sieg nicht mehr erzwingen.
    }
puzzle-hint = Spiel { $cell }.
puzzle-nudge =
    { $idea ->
       *[block] Wäre { $side-word } am Zug: Wo gäbe es am meisten zu kippen?
        [keep] Deine größte Beute wäre gleich wieder weg. Such etwas, das dir bleibt.
        [wait] Deine größte Beute ist auch im nächsten Zug noch da. Was kann nicht warten?
        [support] { $side-name } hat eine Kaskade parat. Welches deiner Felder braucht noch einen Verteidiger?
        [prepare] Fast hast du eine Kaskade. Welches Feld hält sie auf, und von wo greifst du es an?
        [tempo] Wer zuerst in die Lücke geht, verliert ein Feld. Gibt es einen Zug, der nichts ändert?
        [sacrifice] Lass { $side-word } zuschlagen. Kannst du die Felder zurückkippen, und noch mehr?
        [load] Lass noch nichts überlaufen. Welches volle Feld würde deine Kaskade verlängern?
        [defuse] { $side-name } droht alles zu kippen. Wo beginnt die Kaskade?
        [lure] Lass { $side-word } überlaufen. Welche Felder füllt das für dich?
    }

puzzle-reached = Es endet { $cells }:{ $others }.
puzzle-won = Alle Felder gehören dir.
puzzle-chapter-so-far = Das macht { $solved } von { $puzzles } in diesem Kapitel.
puzzle-chapter-done = Damit ist das Kapitel geschafft.
puzzle-set-so-far = Das macht { $solved } von { $puzzles } in dieser Sammlung.
puzzle-set-done = Damit ist die Sammlung geschafft.
puzzle-path-done = Alle Kapitel sind gelöst. Auf deiner Stufe gibt es mehr.
puzzle-level-now = Du bist auf Stufe { $level }.
puzzle-solved-before = Das heutige Rätsel hast du gelöst, morgen kommt ein neues.
puzzle-streak =
    { $streak ->
        [one] Deine Serie: 1 Tag.
       *[other] Deine Serie: { $streak } Tage.
    }

puzzle-skip = Auslassen
puzzle-play-out = Ausspielen

puzzle-mark-miss = 🟥
puzzle-mark-hint = 💡
puzzle-mark-solved = 🌼
puzzle-result =
    Bloom-Rätsel des Tages, { $date } (Stufe { $level })
    { $marks } { $misses ->
        [0] Auf Anhieb
        [one] 1 Fehlversuch
       *[other] { $misses } Fehlversuche
    }{ $hints ->
        [0] {""}
        [one] , 1 Tipp
       *[other] , { $hints } Tipps
    }
    Serie: { $streak }
copied-result = Ergebnis kopiert. Füge es in eine Nachricht ein.

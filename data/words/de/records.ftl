### German, model-translated from `en/records.ftl`.

record-empty = Die Notation ist leer.
record-too-large = Die Notation ist größer als 1 MB.
record-not-text = Das ist keine Notation, denn es ist kein reiner Text.
record-not-a-record = Das ist keine Notation, denn die beginnt mit `{ $heading }`.
record-newer = Diese Notation braucht eine neuere Version des Spiels.
record-cut-short = Die Notation ist unvollständig: Kopiere sie ganz, bis `end`.
record-after-end = Nach `end` steht noch etwas, obwohl eine Notation dort endet.
record-line-expected = Die Notation ist beschädigt: Es fehlt eine Zeile, die mit `{ $key }` beginnt.
record-value-missing = `{ $key }` braucht in einer Notation einen Wert.
record-bad-number = `{ $value }` ist keine ganze Zahl von 0 bis { $most }, wie die Notation sie dort braucht.
record-unknown-game = Die Notation gehört zu einem unbekannten Spiel, `{ $value }`.
record-unknown-grid = Das Brett der Notation hat ein unbekanntes Raster, `{ $value }`.
record-bad-board = Das Brett der Notation ist nicht spielbar: { $cause }.
record-long-board-id = Die Kennung des Bretts ist zu lang: Erlaubt sind { $most } Zeichen.
record-long-tier-id = Die Kennung des Gegners ist zu lang: Erlaubt sind { $most } Zeichen.
record-bad-swap = In der Notation folgt `{ $value }` auf `swap`, wo 1 oder 0 hingehört.
record-bad-head-start =
    Die Vorgabe `{ $value }` geht nicht: { $most ->
        [0] Die gibt es nur in Bloom.
       *[other] Sie muss gerade sein und darf je Seite höchstens { $most } betragen.
    }
record-bad-resigner = `{ $value }` soll aufgegeben haben, aber eine Seite heißt amber oder azure.
record-resigned-too-late = Eine Seite soll aufgegeben haben, doch die Partie wurde zu Ende gespielt.

record-move-unknown = Zug { $number } ({ $name }) geht nicht: Dieses Feld gibt es auf dem Brett nicht.
record-move-taken = Zug { $number } ({ $name }) geht nicht: Das Feld ist besetzt.
record-move-too-late = Zug { $number } ({ $name }) geht nicht: Die Partie ist schon vorbei.
record-move-no-swap = Zug { $number } kann kein Tausch sein: Der braucht die Tauschregel und folgt direkt auf den ersten Zug.

record-link-too-large = Der Link ist größer als 1 MB.
record-link-damaged = Der Link ist beschädigt oder unvollständig: Kopiere ihn noch einmal ganz.

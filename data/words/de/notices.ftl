### German, model-translated from `en/notices.ftl`.

notice-among-others = { $notice } (+{ $others })

storage-full = Der Speicher ist voll oder schreibgeschützt. Spiel ruhig weiter: Gespeichert wird, sobald Platz ist. Unter „Partien“ kannst du exportieren oder löschen.
storage-denied = Dieses Gerät verweigert dem Spiel den Speicher. Du kannst spielen, aber nichts bleibt erhalten.
match-damaged = Eine gespeicherte Partie ist nicht lesbar. Ihre Datei bleibt erhalten, und die anderen sind unversehrt.
settings-damaged = Deine Einstellungen sind nicht lesbar, daher gelten die üblichen. Eine Kopie der alten Datei bleibt erhalten.
delete-failed = Diese Partie lässt sich nicht löschen, weil der Speicher es verweigert.

tier-missing = Den Gegner { $id } gibt es hier nicht, dafür springt { $name } ein.
cannot-think = Der Computer kann nicht rechnen: { $cause }. Verlass diese Ansicht und komm zurück, um es erneut zu versuchen.
computer-misplayed = Der Computer findet keinen Zug. Verlass diese Ansicht und komm zurück, um es erneut zu versuchen.

link-refused = Dieser Link lässt sich nicht öffnen.
clipboard-refused = Das Eingefügte lässt sich nicht öffnen.
file-refused = { $file } lässt sich nicht öffnen.
file-refused-at = { $file } lässt sich wegen Zeile { $line } nicht öffnen.
file-foreign = { $file } ist keine Partie, kein Export und kein Paket.
clipboard-empty = Es gibt nichts einzufügen. Kopiere zuerst einen Link oder eine Notation.
clipboard-no-match = Das Eingefügte ist weder ein Link zu einer Partie noch eine Notation.
link-unknown-part = Er enthält `{ $part }`, erlaubt sind aber board, amber, azure, friend, name, theme, seed, swap, head, online, invite, device, server, resigned und moves oder record.
link-part-twice = Er enthält `{ $part }` und macht damit eine Angabe doppelt.
link-part-too-long = Sein `{ $part }` ist viel zu lang für einen Namen.
link-bad-seed = Er enthält `{ $part }`, aber seed ist eine ganze Zahl mit höchstens 19 Stellen.
link-bad-side = Er enthält `{ $part }`, aber eine Seite heißt amber oder azure.
link-bad-swap = Er enthält `{ $part }`, aber swap ist 1 oder 0.
link-bad-head-start = Er enthält `{ $part }`, aber eine Vorgabe ist eine gerade Zahl.
link-no-exercise = Sein Rätsel oder seine Lektion gibt es hier nicht.
link-too-long = Er ist größer als 1 MB.
link-unknown-design =
    Es gibt kein { $kind ->
       *[board] Brett
        [theme] Thema
    } `{ $id }`. Zur Wahl stehen { $choices }.
link-unknown-player = Es gibt keinen Gegner `{ $id }`. Zur Wahl stehen { $choices } oder human.
added-design =
    { $kind ->
       *[board] Das Brett
        [theme] Das Thema
        [tier] Der Gegner
    } { $id } gehört jetzt dir.

imported =
    { $matches ->
        [0] Diese Datei enthält keine Partie, die du nicht schon hast.
        [one] Eine Partie wurde hinzugefügt.
       *[other] { $matches } Partien wurden hinzugefügt.
    }
imported-puzzles = Der Rätselfortschritt wurde übernommen.
imported-unreadable =
    { $entries ->
        [one] Ein Eintrag der Datei ist beschädigt oder fehlt.
       *[other] { $entries } Einträge der Datei sind beschädigt oder fehlen.
    }
import-newer = Die Datei stammt aus einer neueren Version: Aktualisiere das Spiel.
import-too-large = Die Datei ist größer als { $megabytes } MB.
export-too-large = Die Partien umfassen mehr als { $megabytes } MB, zu viel für einen Import. Lösche zuerst einige.

working-import = Import …
working-export = Export …
working-pack = Paket wird geprüft …
working-line = { $percent } % erledigt. Zurück bricht ab.
working-import-line = { $percent } % erledigt. Wenn du zurückgehst, bleibt alles Hinzugefügte, und ein neuer Import ergänzt den Rest.

copied-link = Link kopiert.
copied-record = Notation kopiert.
copied-for-friend = Link kopiert. Füge ihn in eine Nachricht an deinen Freund ein.
copied-code-for-friend = Link kopiert. Dein Freund öffnet ihn in Bloom mit „Dateien“ und „Partie einfügen“.
copy-failed = Die Zwischenablage ist nicht erreichbar. „Züge speichern“ schreibt die Partie in eine Datei.
saved-as = Gespeichert als { $file }
save-failed = Die Datei lässt sich nicht in { $folder } speichern.
picker-cancelled = Keine Datei gewählt. Du kannst auch eine auf dieses Fenster ziehen.
kept-design-failed = { $file } lässt sich nicht aufbewahren, weil der Speicher es verweigert.

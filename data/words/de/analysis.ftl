### German, model-translated from `en/analysis.ftl`.

review-summary =
    { $moves ->
        [one] Überblick · 1 Zug
       *[other] Überblick · { $moves } Züge
    }
review-summary-weighing = Überblick · Analyse … { $percent } %
review-position = Deine Stellung
review-line-move = Zug { $number } der Variante
review-tried = { $place } · Probiert: { $cells }
review-scale-win = Sieg

review-accuracy =
    { $who ->
        [you] Deine guten Züge
        [friend] Gute Züge deines Freundes
       *[other] Gute Züge von { $name }
    }: { $sound } von { $moves }.
review-summary-thrown =
    { $who ->
        [you] Du hast
        [friend] Dein Freund hat
       *[other] { $name } hat
    } in Zug { $number } den Sieg verschenkt.
review-summary-costliest =
    Zug { $number } hat { $who ->
        [you] dich
        [friend] deinen Freund
       *[other] { $name }
    } am meisten gekostet.
review-invitation = Geh zu einem Zug und drück auf ein Feld, um anders zu ziehen.

review-ask = Hier gab es einen besseren Zug. Findest du ihn? Drück auf ein Feld.
review-ask-win = Das verschenkt den Sieg. Findest du den Siegzug? Drück auf ein Feld.
review-found = Gefunden!
review-nearly = Das ist besser, aber es geht noch besser.
review-not-found = Das ist nicht besser. Geh zurück und versuch es neu.
review-gain = { $cell } ist besser als { $played }.
review-gain-by = { $cell } ist um { $cells } besser als { $played }.
review-gain-by-about = { $cell } ist wohl um etwa { $cells } besser als { $played }.

review-best-next = Jetzt am besten: { $cell }.
review-level = Es wirkt ausgeglichen.
review-ahead =
    { $who ->
        [you] Du liegst
        [friend] Dein Freund liegt
       *[other] { $name } liegt
    } wohl vorn.
review-ahead-by =
    { $who ->
        [you] Du liegst
        [friend] Dein Freund liegt
       *[other] { $name } liegt
    } wohl um etwa { $cells } vorn.
review-line-wins =
    In dieser Variante { $who ->
        [you] gewinnst du
        [friend] gewinnt dein Freund
       *[other] gewinnt { $name }
    }.
review-line-ends =
    In dieser Variante { $who ->
        [you] gewinnst du
        [friend] gewinnt dein Freund
       *[other] gewinnt { $name }
    } { $winner }:{ $loser }.

review-show-line = Vorspielen
review-stop-line = Stopp
review-from-the-start = Zug für Zug
review-return = Zur Partie
review-return-to-start = Zum Anfang
review-learn = Lernen
review-set-up = Aufbauen
puzzles-analysis = Analysebrett
reader-line-move = Zug { $number } der Variante

arrange-line = Drück auf ein Feld: füllen oder leeren.
arrange-line-pips = Noch mal drücken: ein Punkt mehr.
arrange-place = Setzen
arrange-erase = Löschen
arrange-side-to-move = { $side-name } am Zug
arrange-clear = Von vorn
arrange-analyse = Analyse

find-greeting =
    { $cells ->
        [one] Ich habe hier ein Feld gekippt. Findest du den Zug?
       *[other] Ich habe { $cells } Felder mit einem Zug gekippt. Findest du ihn?
    }
find-step = EINE AUFGABE
find-name = Finde den Zug
find-task =
    { $side-name } ist am Zug und kann { $cells ->
        [one] ein Feld
       *[other] { $cells } Felder auf einmal
    } kippen. Wo?
find-right = Genau: { $flipped } mit einem Zug!
find-wrong = Das kippt { $flipped }, aber ein anderer Zug kippt { $cells }.

link-bad-study = Er enthält `{ $part }`, aber das muss mit einer ganzen Zahl beginnen.
link-bad-position = Seine Stellung passt nicht zu seinem Brett.
link-bad-line = Seine Variante enthält einen Zug, der nicht geht.
link-no-board = Er nennt kein Brett.
link-no-such-move = Kein Zug in seiner Stellung kippt so viele Felder.

### German, model-translated from `en/match.ftl`.

side-name =
    { $side ->
       *[amber] Bernstein
        [azure] Azur
    }
side-word =
    { $side ->
       *[amber] Bernstein
        [azure] Azur
    }
player-name =
    { $who ->
        [you] Du
        [friend] Freund
       *[other] { $name }
    }
players-you-and =
    { $who ->
        [friend] Du gegen einen Freund
       *[other] Du gegen { $name }
    }
players-watched = { $amber } gegen { $azure }
players-two = Zu zweit

turn =
    { $who ->
        [you] Du bist dran
        [friend] Freund am Zug
       *[other] { $name } am Zug
    }
plays =
    { $who ->
        [you] Du spielst { $cell }
        [friend] Freund: { $cell }
       *[other] { $name }: { $cell }
    }
takes =
    { $who ->
        [you] Du kippst { $cells }
        [friend] Freund kippt { $cells }
       *[other] { $name } kippt { $cells }
    }
wins =
    { $who ->
        [you] Du gewinnst
        [friend] Freund siegt
       *[other] { $name } siegt
    }

took =
    { $who ->
        [friend] Dein Freund
       *[other] { $name }
    } hat { $cells ->
        [one] 1 Feld gekippt. Drück darauf, um zu sehen, wie.
       *[other] { $cells } Felder gekippt. Drück auf eins, um zu sehen, wie.
    }
swap-first =
    Tauschregel: { $who ->
        [friend] Dein Freund
       *[other] { $name }
    } darf deinen ersten Zug übernehmen. Spiel ausgewogen.
swap-offer = Tausche und übernimm den Zug als { $side-word }, oder spiel weiter.
swap-taken =
    { $who ->
        [you] Du hast den Zug übernommen.
        [friend] Dein Freund übernimmt deinen Zug.
       *[other] { $name } übernimmt deinen Zug.
    } Du spielst jetzt { $side-word }.
swap-taken-between-two = Getauscht: Wer begonnen hat, spielt jetzt { $side-word }.
head-start =
    { $who ->
        [you] Du hast
        [friend] Dein Freund hat
       *[other] { $name } hat
    } { $cells } Felder Vorgabe.
margins-ties-chain = In Kaskaden kippt auch ein Gleichstand.
margins-lead-then-ties = Erst { $first } Angreifer mehr, dann reicht Gleichstand.
margins-lead = Zum Kippen braucht es { $first } Angreifer mehr.
margins-two-leads = Erst { $first } Angreifer mehr, dann { $later } mehr.
play-out-offer =
    Bei bestem Spiel { $who ->
        [you] gewinnst du
       *[other] gewinnt { $name }
    }. „Beenden“ spielt es aus.
play-out-offer-by =
    Bei bestem Spiel { $who ->
        [you] gewinnst du
       *[other] gewinnt { $name }
    } mit +{ $cells }. „Beenden“ spielt es aus.
play-out-stopped = Der Rest lässt sich nicht sofort berechnen. Spiel weiter.

gain = +{ $cells }
cascade-count = ×{ $cells }
contest = { $attackers } : { $defenders }

match-redo = Vor
match-hint = Tipp
match-help = Hilfe
match-more = Mehr
match-paste = Einfügen
match-go-back = Vorige
match-swap = Tausch
match-play-out = Beenden
last-match-kept = Deine letzte Partie bleibt erhalten.
pace =
    { $pace ->
        [slow] Langsam
       *[normal] Normal
        [fast] Schnell
    }
result-rematch = Revanche
result-next-tier = Weiter: { $name }
result-ladder = Rangleiter

resigned =
    { $who ->
        [you] Du hast aufgegeben.
        [friend] Dein Freund hat aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
result-head-start =
    { $outcome ->
        [lost] Trotz
       *[other] Mit
    } { $cells } Feldern Vorgabe für { $who ->
        [you] dich
        [friend] deinen Freund
       *[other] { $name }
    }.

status-turn =
    { $who ->
        [you] Du bist dran
        [friend] Freund ist dran
       *[other] { $name } ist dran
    }, Zug { $move }
status-resigned =
    { $who ->
        [you] Du hast aufgegeben
        [friend] Dein Freund gab auf
       *[other] { $name } gab auf
    }
terms-swap = { $board } · Tausch
terms-head-start =
    { $board } · { $who ->
        [you] du
        [friend] Freund
       *[other] { $name }
    } +{ $cells }
terms-both =
    { $board } · Tausch · { $who ->
        [you] du
        [friend] Freund
       *[other] { $name }
    } +{ $cells }
status-won =
    { $who ->
        [you] Du hast gewonnen
        [friend] Dein Freund siegte
       *[other] { $name } siegte
    }
status-won-by =
    { $who ->
        [you] Du hast { $winner }:{ $loser } gewonnen
        [friend] Dein Freund siegte { $winner }:{ $loser }
       *[other] { $name } siegte { $winner }:{ $loser }
    }

by-link-side = Du spielst { $side-word }.
by-link-waiting = Du spielst { $side-word }. Die Antwort kommt als Link.
send-move = Zug senden
send-invitation = Einladung senden
send-last-move = Letzten Zug senden
send-greeting-first = Spiel eine Partie Bloom mit mir! Du bist dran.
send-greeting = Du bist dran!
send-greeting-swapped = Ich übernehme deinen ersten Zug. Du bist wieder dran!
send-greeting-resigned = Ich gebe auf. Gut gespielt!
send-greeting-over = Das war der letzte Zug. Sieh dir an, wie es ausgeht!

narrate-move = { $name } spielt { $cell }.
narrate-score = { $amber-name } { $amber }, { $azure-word } { $azure }.
narrate-turn =
    { $who ->
        [you] Du bist dran.
        [friend] Dein Freund ist dran.
       *[other] { $name } ist dran.
    }
narrate-win = { $name } gewinnt.

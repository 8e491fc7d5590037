### German, model-translated from `en/advice.ftl`.

hint-looking = Ich suche …
hint-try =
    { $cells ->
        [0] Tipp: { $cell }
       *[other] Tipp: { $cell }, +{ $cells }
    }
hint-shaded = Alle Züge

hint-shaded-reason = Je kräftiger die Farbe, desto besser der Zug.
hint-shaded-estimate = Geschätzt: Je kräftiger die Farbe, desto besser wirkt der Zug.
hint-wins = Bei bestem Spiel gewinnst du.
hint-wins-by =
    Bei bestem Spiel gewinnst du mit { $cells ->
        [one] einem Feld
       *[other] { $cells } Feldern
    } Vorsprung.
hint-loses = Bei bestem Spiel gewinnt { $name } in jedem Fall.
hint-loses-by =
    So gewinnt { $name } bei bestem Spiel nur mit { $cells ->
        [one] einem Feld
       *[other] { $cells } Feldern
    } Vorsprung.
hint-takes =
    Das kippt { $cells ->
        [one] ein Feld
       *[other] { $cells } Felder
    } von { $name }.
hint-saves =
    { $cells ->
        [one] Das rettet ein Feld vor { $name }.
       *[other] Das rettet { $cells } Felder vor { $name }.
    }
hint-gains =
    Das bringt wohl etwa { $cells ->
        [one] ein Feld
       *[other] { $cells } Felder
    } mehr als die meisten Züge.
hint-quiet = Viele Züge wirken fast genauso gut.
hint-even = Wirkt ausgeglichen, ein Tausch bringt also wohl wenig.

review-move = Zug { $number } von { $moves }
review-move-weighing = Zug { $number } von { $moves } · Analyse … { $percent } %
review-show-played = Gespielt
review-show-better = Besser
review-show-reply = Antwort
review-play-from-here = Ab hier spielen
review-next-mistake = Nächster Fehler

review-weighing = Analyse …
review-best = Bester Zug.
review-seems-best = Vermutlich der beste Zug.
review-sound = Vermutlich ein guter Zug.
review-throws-a-win = Das verschenkt den Sieg: { $cell } war besser.
review-missed-swap = Das verschenkt den Sieg: Tauschen war besser.
review-better = { $cell } war wohl besser.
review-better-by =
    { $cells ->
        [one] { $cell } war um ein Feld besser.
       *[other] { $cell } war um { $cells } Felder besser.
    }
review-better-by-about =
    { $cells ->
        [one] { $cell } war wohl um etwa ein Feld besser.
       *[other] { $cell } war wohl um etwa { $cells } Felder besser.
    }
review-reply =
    { $who ->
        [you] Du antwortest
        [friend] Dein Freund antwortet
       *[other] { $name } antwortet
    } am besten mit { $cell }.
review-reply-possible =
    { $who ->
        [you] Du kannst
        [friend] Dein Freund kann
       *[other] { $name } kann
    } mit { $cell } antworten.
review-reply-swap =
    { $who ->
        [you] Du kannst
        [friend] Dein Freund kann
       *[other] { $name } kann
    } tauschen.
review-reply-takes =
    { $who ->
        [you] Du kippst
        [friend] Dein Freund kippt
       *[other] { $name } kippt
    } mit { $cell } { $cells ->
        [one] ein Feld.
       *[other] { $cells } Felder.
    }
review-wins =
    Bei bestem Spiel { $who ->
        [you] gewinnst du jetzt.
        [friend] gewinnt jetzt dein Freund.
       *[other] gewinnt jetzt { $name }.
    }
review-wins-by =
    Bei bestem Spiel { $who ->
        [you] gewinnst du
        [friend] gewinnt dein Freund
       *[other] gewinnt { $name }
    } mit { $cells ->
        [one] einem Feld
       *[other] { $cells } Feldern
    } mehr.

help-rule-first-wave =
    Pflanz einen Samen in ein freies Feld. Ein gegnerisches Feld daneben kippt, { $first ->
        [1] wenn es mehr deiner Felder berührt als eigene.
       *[other] wenn es mindestens { $first } Angreifer mehr hat als Verteidiger.
    }
help-rule-same-waves = Jedes gekippte Feld greift seine Nachbarn an, Welle um Welle.
help-rule-later-waves =
    Gekippte Felder greifen ihre Nachbarn an, Welle um Welle. { $later ->
        [0] Dann reicht Gleichstand.
        [1] Dann reicht ein Feld mehr.
       *[other] Dann braucht es { $later } mehr.
    }
help-demo-flips = { $attackers } gegen { $defenders }: Das Feld kippt.
help-demo-holds = { $attackers } gegen { $defenders } reicht nicht: Das Feld hält.
help-demo-cascade = In der nächsten Welle reicht { $attackers } gegen { $defenders }!

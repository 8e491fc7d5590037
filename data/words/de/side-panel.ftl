### German, model-translated from `en/side-panel.ftl`.

side-rule-bloom =
    Pflanz einen Samen: Gegnerische Nachbarfelder mit { $first ->
        [1] mehr Angreifern
       *[other] { $first } Angreifern mehr
    } als Verteidigern kippen.
side-rule-bloom-two-margins =
    Neben deinem Samen kippen Felder mit { $first ->
        [1] mehr Angreifern
       *[other] { $first } Angreifern mehr
    } als Verteidigern; { $later ->
        [0] danach reicht Gleichstand.
        [1] danach reicht einer mehr.
       *[other] danach braucht es { $later } mehr.
    }
side-rule-blocks = Setz Punkte: Ein Feld mit mehr Punkten als Nachbarn läuft über und kippt sie, bis einer alle Felder hat.
side-rule-blocks-first = Ein Feld mit mehr Punkten als Nachbarn läuft über und kippt sie.

moves-title = Züge
moves-none = Noch keine Züge
moves-swapped = { $cell } Tausch

result-cascade =
    Größte Kaskade: { $cells ->
        [one] 1 Feld
       *[other] { $cells } Felder
    }, von { $who ->
        [you] dir
        [friend] deinem Freund
       *[other] { $name }
    }

lesson-how-to-win =
    { $game ->
        [blocks] Wer alle Felder hat, gewinnt.
       *[bloom] Ist das Brett voll, gewinnt, wer mehr Felder hat.
    }

terrain-brief =
    { $kind ->
        [rich] Juwelen zählen 3.
        [dry] { $first ->
            [0] Risse: Gleichstand kippt.
           *[other] Risse: 1 leichter.
        }
       *[sheltered] Steine: 1 schwerer.
    }
tie-brief = Punktgleich: { $side-word } siegt.

terrain-rule =
    { $kind ->
        [rich] Ein reiches Feld zählt 3.
        [dry] { $first ->
            [0] Ein trockenes Feld kippt bei Gleichstand.
           *[other] Ein trockenes Feld braucht einen Angreifer weniger.
        }
       *[sheltered] Ein geschütztes Feld braucht einen Angreifer mehr.
    }
tie-rule = Bei Punktgleichheit gewinnt { $side-word }.
tie-result = Punktgleich, und damit gewinnt { $side-word }.

terrain-demo =
    { $kind ->
        [rich] Drei Juwelen: Dieses reiche Feld zählt 3.
        [dry] Risse: Im Trockenen reicht { $attackers } gegen { $defenders }.
       *[sheltered] Steine: Im Schutz reicht { $attackers } gegen { $defenders } nicht.
    }

contest-dry = { $attackers }+1 : { $defenders }
contest-sheltered = { $attackers } : { $defenders }+1

reader-terrain =
    { $kind ->
        [rich] reich
        [dry] trocken
       *[sheltered] geschützt
    }

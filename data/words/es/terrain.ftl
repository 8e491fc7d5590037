terrain-brief =
    { $kind ->
        [rich] Las gemas valen 3.
        [dry] { $first ->
            [0] Grietas: basta empatar.
           *[other] Grietas: 1 menos.
        }
       *[sheltered] Piedras: 1 más.
    }
tie-brief = Si empatan, gana { $side-word }.

terrain-rule =
    { $kind ->
        [rich] Una casilla rica vale 3.
        [dry] { $first ->
            [0] Una casilla seca se voltea con un empate.
           *[other] Una casilla seca pide un atacante menos.
        }
       *[sheltered] Una casilla protegida pide un atacante más.
    }
tie-rule = Si el marcador empata, gana { $side-word }.
tie-result = El marcador empata, y eso lo gana { $side-word }.

terrain-demo =
    { $kind ->
        [rich] Tres gemas: esta casilla rica vale 3.
        [dry] Grietas: en suelo seco basta { $attackers } contra { $defenders }.
       *[sheltered] Piedras: aquí no basta { $attackers } contra { $defenders }.
    }

contest-dry = { $attackers }+1 a { $defenders }
contest-sheltered = { $attackers } a { $defenders }+1

reader-terrain =
    { $kind ->
        [rich] rica
        [dry] seca
       *[sheltered] protegida
    }

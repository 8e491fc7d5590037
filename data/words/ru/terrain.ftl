terrain-brief =
    { $kind ->
        [rich] Алмазы: 3 очка.
        [dry] { $first ->
            [0] Трещины: хватит поровну.
           *[other] Трещины: на 1 легче.
        }
       *[sheltered] Камни: на 1 труднее.
    }
tie-brief = Равный счёт: победит { $side-word }.

terrain-rule =
    { $kind ->
        [rich] Богатая клетка даёт 3 очка.
        [dry] { $first ->
            [0] Сухую клетку берут и при равенстве.
           *[other] На сухую клетку нужно на одного нападающего меньше.
        }
       *[sheltered] На укрытую клетку нужно на одного нападающего больше.
    }
tie-rule = При равном счёте побеждает { $side-word }.
tie-result = Счёт равный, поэтому побеждает { $side-word }.

terrain-demo =
    { $kind ->
        [rich] Три алмаза: богатая клетка даёт 3 очка.
        [dry] Трещины: на сухой клетке хватит { $attackers } против { $defenders }.
       *[sheltered] Камни: в укрытии { $attackers } против { $defenders } мало.
    }

contest-dry = { $attackers }+1 : { $defenders }
contest-sheltered = { $attackers } : { $defenders }+1

reader-terrain =
    { $kind ->
        [rich] богатая
        [dry] сухая
       *[sheltered] укрытая
    }

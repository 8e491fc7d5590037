### Terrain, and ties on boards with an even number of cells. $kind is `rich`, `dry` or `sheltered`.
### A first wave flips such a cell with $first more attackers than defenders.

# These are always in view, one after another, so each has about 20 letters.
terrain-brief =
    { $kind ->
        [rich] Gems count 3.
        [dry] { $first ->
            [0] Cracks: ties flip.
           *[other] Cracks: 1 easier.
        }
       *[sheltered] Stones: 1 harder.
    }
tie-brief = If level, { $side-word } wins.

# In Help, and under the header while a move is aimed.
terrain-rule =
    { $kind ->
        [rich] A rich cell counts 3.
        [dry] { $first ->
            [0] A dry cell flips on a tie.
           *[other] A dry cell flips with one attacker fewer.
        }
       *[sheltered] A sheltered cell takes one more attacker.
    }
tie-rule = A level score goes to { $side-word }.
tie-result = The score is level, and that goes to { $side-word }.

terrain-demo =
    { $kind ->
        [rich] Three gems: this rich cell counts 3.
        [dry] Cracks: on dry ground, { $attackers } against { $defenders } flips.
       *[sheltered] Stones: in shelter, { $attackers } against { $defenders } is too few.
    }

# On the board, where the terrain counts as one more attacker or defender.
contest-dry = { $attackers }+1 v { $defenders }
contest-sheltered = { $attackers } v { $defenders }+1

# Read out after a cell's owner.
reader-terrain =
    { $kind ->
        [rich] rich
        [dry] dry
       *[sheltered] sheltered
    }

### Beside the board of a match, its result and its review.

## The rule, in about 110 letters. A flip takes $first more attackers than defenders in a move's
## first wave, and $later more in later waves.

side-rule-bloom =
    Plant a seed to flip each enemy cell beside it that has { $first ->
        [1] more
        [2] two more
       *[other] { $first } more
    } attackers than defenders.
side-rule-bloom-two-margins =
    Plant a seed to flip each cell beside it with { $first ->
        [1] more
        [2] two more
       *[other] { $first } more
    } attackers than defenders; { $later ->
        [0] then ties flip too.
        [1] then one more will do.
       *[other] then it takes { $later } more.
    }
side-rule-blocks = Add a pip: a cell with more pips than neighbours spills and flips them, until one side has every cell.
# The advice at the start of a player's first match, in about 70 letters.
side-rule-blocks-first = Add pips. A cell with more pips than neighbours spills and flips them.

## The moves

moves-title = Moves
moves-none = No moves yet
# The first move, once the second player has taken it over. It has room for about 10 letters.
moves-swapped = { $cell } swap

## The result

result-cascade =
    Largest cascade: { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, by { $who ->
        [you] you
        [friend] your friend
       *[other] { $name }
    }

## After the praise in a beginner's last lesson

lesson-how-to-win =
    { $game ->
        [blocks] To win a match, make every cell yours.
       *[bloom] When the board is full, whoever has more cells wins.
    }

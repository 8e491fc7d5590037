### A message about one player has $who, which is `you`, `friend` or `other`, and their $name.
### What is proved is said as a fact. An estimate says that it "looks" or "seems" so.

## A hint's headline

hint-looking = Looking…
hint-try =
    { $cells ->
        [0] Try { $cell }
       *[other] Try { $cell }, for +{ $cells }
    }
hint-shaded = Every move

## A hint's reason. $name is the opponent's name.

hint-shaded-reason = The stronger a cell's colour, the better the move.
hint-shaded-estimate = An estimate: the stronger the colour, the better the move looks.
hint-wins = With best play, you win.
hint-wins-by =
    { $cells ->
        [one] With best play, you win by one.
       *[other] With best play, you win by { $cells }.
    }
hint-loses = With best play, { $name } wins whatever you do.
hint-loses-by =
    { $cells ->
        [one] With best play, { $name } still wins by one.
       *[other] With best play, { $name } still wins by { $cells }.
    }
hint-takes =
    { $cells ->
        [one] It flips one of { $name }'s cells.
       *[other] It flips { $cells } of { $name }'s cells.
    }
hint-saves =
    { $cells ->
        [one] It saves a cell that { $name } could flip.
       *[other] It saves { $cells } cells that { $name } could flip.
    }
hint-gains =
    { $cells ->
        [one] It looks worth about a cell more than most moves.
       *[other] It looks worth about { $cells } cells more than most moves.
    }
hint-quiet = Many moves look about as good.
hint-even = It looks even, so a swap should gain little.

## The review

review-move = Move { $number } of { $moves }
review-move-weighing = Move { $number } of { $moves } · Analysing… { $percent }%
review-show-played = Played
review-show-better = Better
review-show-reply = Reply
review-play-from-here = Play from here
review-next-mistake = Next mistake

## A verdict: how good the move was, the reply that punishes it, and a certain result

review-weighing = Analysing…
review-best = Best move.
review-seems-best = It looks like the best move.
review-sound = It looks like a good move.
review-throws-a-win = This throws away a win: { $cell } was better.
review-missed-swap = This throws away a win: swapping was better.
review-better = It seems { $cell } was better.
review-better-by =
    { $cells ->
        [one] { $cell } was better, by one cell.
       *[other] { $cell } was better, by { $cells } cells.
    }
review-better-by-about =
    { $cells ->
        [one] It seems { $cell } was better, by about a cell.
       *[other] It seems { $cell } was better, by about { $cells } cells.
    }
review-reply =
    { $who ->
        [you] Your best reply is { $cell }.
        [friend] Your friend's best reply is { $cell }.
       *[other] { $name }'s best reply is { $cell }.
    }
review-reply-possible =
    { $who ->
        [you] You
        [friend] Your friend
       *[other] { $name }
    } can reply at { $cell }.
review-reply-swap =
    { $who ->
        [you] You
        [friend] Your friend
       *[other] { $name }
    } can swap.
review-reply-takes =
    { $who ->
        [you] { $cells ->
            [one] Your reply at { $cell } flips one cell.
           *[other] Your reply at { $cell } flips { $cells } cells.
        }
        [friend] { $cells ->
            [one] Your friend's reply at { $cell } flips one cell.
           *[other] Your friend's reply at { $cell } flips { $cells } cells.
        }
       *[other] { $cells ->
            [one] { $name }'s reply at { $cell } flips one cell.
           *[other] { $name }'s reply at { $cell } flips { $cells } cells.
        }
    }
review-wins =
    { $who ->
        [you] With best play, you now win.
        [friend] With best play, your friend now wins.
       *[other] With best play, { $name } now wins.
    }
review-wins-by =
    { $who ->
        [you] { $cells ->
            [one] With best play, you now win by one.
           *[other] With best play, you now win by { $cells }.
        }
        [friend] { $cells ->
            [one] With best play, your friend now wins by one.
           *[other] With best play, your friend now wins by { $cells }.
        }
       *[other] { $cells ->
            [one] With best play, { $name } now wins by one.
           *[other] With best play, { $name } now wins by { $cells }.
        }
    }

## Bloom's help, on a board whose margins or grid no guide has. $first is the margin in a move's
## first wave, and $later in later waves.

help-rule-first-wave =
    Plant a seed in any empty cell. An enemy cell beside it flips if { $first ->
        [1] more
       *[other] at least { $first } more
    } of your cells touch it than its own.
help-rule-same-waves = A flipped cell attacks its neighbours too, wave after wave.
help-rule-later-waves =
    A flipped cell attacks its neighbours, wave after wave, and { $later ->
        [0] then even a tie flips.
        [1] then one more is enough.
       *[other] then it takes { $later } more.
    }
help-demo-flips = { $attackers } against { $defenders } flips the cell.
help-demo-holds = { $attackers } against { $defenders } is too few: the cell holds.
help-demo-cascade = In the next wave, { $attackers } against { $defenders } is enough!

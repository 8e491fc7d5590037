### A message about one player has $who, which is `you`, `friend` or `other`, and their $name.

## A hint's headline

hint-looking = Looking...
hint-try = Try { $cell }, for +{ $cells }
hint-shaded = Every move

## Its reason. $name is the opponent's.

hint-shaded-reason = The brighter a cell, the better the move.
hint-wins = With best play, it wins.
hint-wins-by =
    { $cells ->
        [one] With best play, it wins by one cell.
       *[other] With best play, it wins by { $cells } cells.
    }
hint-loses = With best play, { $name } wins whatever you do.
hint-loses-by =
    { $cells ->
        [one] With best play, it holds { $name } to a win by one cell.
       *[other] With best play, it holds { $name } to a win by { $cells } cells.
    }
hint-takes =
    { $cells ->
        [one] It takes a cell from { $name }.
       *[other] It takes { $cells } cells from { $name }.
    }
hint-saves =
    { $cells ->
        [one] It saves a cell that { $name } could take.
       *[other] It saves { $cells } cells that { $name } could take.
    }
hint-gains =
    { $cells ->
        [one] It is worth about a cell more than most moves.
       *[other] It is worth about { $cells } cells more than most moves.
    }
hint-quiet = Many moves are within a cell of it.

## The review

review-move = Move { $number } of { $moves }
review-move-weighing = Move { $number } of { $moves }, { $percent }% weighed
review-show-played = Played
review-show-better = Better
review-show-reply = Reply
review-play-from-here = Play from here
review-next-mistake = Next mistake

## A verdict: how good the move was, the reply that punishes it, and a certain result

review-weighing = Weighing it up...
review-best = A best move.
review-sound = A sound move.
review-throws-a-win = This throws away a win: { $cell } was better.
review-better = { $cell } was better.
review-better-by =
    { $cells ->
        [one] { $cell } was better, by one cell.
       *[other] { $cell } was better, by { $cells } cells.
    }
review-better-by-about =
    { $cells ->
        [one] { $cell } was better, by about a cell.
       *[other] { $cell } was better, by about { $cells } cells.
    }
review-reply =
    { $who ->
        [you] Your best reply is { $cell }.
        [friend] Your friend's best reply is { $cell }.
       *[other] { $name }'s best reply is { $cell }.
    }
review-reply-takes =
    { $who ->
        [you] { $cells ->
            [one] Your reply at { $cell } takes one cell.
           *[other] Your reply at { $cell } takes { $cells } cells.
        }
        [friend] { $cells ->
            [one] Your friend's reply at { $cell } takes one cell.
           *[other] Your friend's reply at { $cell } takes { $cells } cells.
        }
       *[other] { $cells ->
            [one] { $name }'s reply at { $cell } takes one cell.
           *[other] { $name }'s reply at { $cell } takes { $cells } cells.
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
            [one] With best play, you now win by one cell.
           *[other] With best play, you now win by { $cells } cells.
        }
        [friend] { $cells ->
            [one] With best play, your friend now wins by one cell.
           *[other] With best play, your friend now wins by { $cells } cells.
        }
       *[other] { $cells ->
            [one] With best play, { $name } now wins by one cell.
           *[other] With best play, { $name } now wins by { $cells } cells.
        }
    }

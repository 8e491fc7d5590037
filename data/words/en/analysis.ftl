### The analysis board. A message about one player has $who, which is `you`, `friend` or `other`, and
### their $name. What is proved is said as a fact. An estimate says that it "looks" or "seems" so.

## Under the title

review-summary =
    { $moves ->
        [one] Summary · 1 move
       *[other] Summary · { $moves } moves
    }
review-summary-weighing = Summary · Analysing… { $percent }%
review-position = Your position
review-line-move = Move { $number } of this line
# $place is one of the messages above, and $cells a list of cells.
review-tried = { $place } · Tried: { $cells }
# The top of the graph's scale in Blocky Blocks, in about 4 letters.
review-scale-win = Win

## The summary

review-accuracy =
    { $who ->
        [you] Your
        [friend] Your friend's
       *[other] { $name }'s
    } good moves: { $sound } of { $moves }.
review-summary-thrown =
    { $who ->
        [you] You
        [friend] Your friend
       *[other] { $name }
    } threw away a win at move { $number }.
review-summary-costliest =
    { $who ->
        [you] Your
        [friend] Your friend's
       *[other] { $name }'s
    } costliest move was move { $number }.
review-invitation = Step to any move, and press a cell to try another.

## Finding the better move. $played is the cell that was played in the match.

review-ask = There was a better move here. Can you find it? Press a cell to try it.
review-ask-win = This throws away a win. Can you find the move that wins? Press a cell to try it.
review-found = You found it!
review-nearly = That is better, but there is a better move still.
review-not-found = That is no better. Go back, and try another.
review-gain = { $cell } is better than { $played }.
review-gain-by = { $cell } is better than { $played } by { $cells }.
review-gain-by-about = { $cell } looks better than { $played } by about { $cells }.

## How a line stands

review-best-next = Best now: { $cell }.
review-level = It looks level.
review-ahead =
    { $who ->
        [you] You seem
        [friend] Your friend seems
       *[other] { $name } seems
    } to be ahead.
review-ahead-by =
    { $who ->
        [you] You seem
        [friend] Your friend seems
       *[other] { $name } seems
    } to be about { $cells } ahead.
review-line-wins =
    In this line { $who ->
        [you] you win
        [friend] your friend wins
       *[other] { $name } wins
    }.
review-line-ends =
    In this line { $who ->
        [you] you win
        [friend] your friend wins
       *[other] { $name } wins
    } { $winner }–{ $loser }.

## Buttons

review-show-line = Show the line
review-stop-line = Stop
review-from-the-start = Go through the moves
review-return = Back to the match
review-return-to-start = Back to the start
# The next two are in at most 8 letters. The first opens the chapter that teaches what a mistake overlooked.
review-learn = Learn
review-set-up = Set up
puzzles-analysis = Analysis board
reader-line-move = move { $number } of the line

## Setting up a position

arrange-line = Press a cell to fill or empty it.
arrange-line-pips = Press a cell again to add a pip.
arrange-place = Place
arrange-erase = Erase
arrange-side-to-move = { $side-name } to move
arrange-clear = Reset
arrange-analyse = Analyse

## A challenge to find a move that flips $cells

find-greeting =
    { $cells ->
        [one] I flipped a cell here. Can you find the move?
       *[other] I flipped { $cells } cells with one move. Can you find it?
    }
find-step = A CHALLENGE
find-name = Find this move
find-task =
    { $side-name } is to move, and can flip { $cells ->
        [one] a cell
       *[other] { $cells } cells at once
    }. Where?
find-right = That's it: { $flipped } with one move!
find-wrong = That flips { $flipped }, and there is a move that flips { $cells }.

## Why a link can't be opened. $part is the part of it that is at fault.

link-bad-study = It has `{ $part }`, which must begin with a whole number.
link-bad-position = Its position doesn't fit its board.
link-bad-line = Its line has a move that can't be played.
link-no-board = It names no board.
link-no-such-move = No move in its position flips that many cells.

### A message about one player has $who, which is `you`, `friend` or `other`, and their $name.

## The players

side-name =
    { $side ->
       *[amber] Amber
        [azure] Azure
    }
# A side's name in the middle of a sentence.
side-word =
    { $side ->
       *[amber] amber
        [azure] azure
    }
player-name =
    { $who ->
        [you] You
        [friend] Friend
       *[other] { $name }
    }
players-you-and =
    { $who ->
        [friend] You v a friend
       *[other] You v { $name }
    }
players-watched = { $amber } v { $azure }
players-two = Two players

## The header, which has room for about 15 letters

turn =
    { $who ->
        [you] Your turn
        [friend] Friend's turn
       *[other] { $name }'s turn
    }
plays =
    { $who ->
        [you] You play { $cell }
        [friend] Friend plays { $cell }
       *[other] { $name } plays { $cell }
    }
takes =
    { $who ->
        [you] You flip { $cells }
        [friend] Friend flips { $cells }
       *[other] { $name } flips { $cells }
    }
wins =
    { $who ->
        [you] You win
        [friend] Friend wins
       *[other] { $name } wins
    }

## Under the header

took =
    { $who ->
        [friend] Your friend
       *[other] { $name }
    } { $cells ->
        [one] flipped 1 cell. Press it to see how.
       *[other] flipped { $cells } cells. Press one to see how.
    }
swap-first =
    Swap rule: { $who ->
        [friend] your friend
       *[other] { $name }
    } may take over your first move, so play an even one.
swap-offer = Swap to take over that move as { $side-word }, or just play on.
swap-taken =
    { $who ->
        [you] You took over that move.
        [friend] Your friend took over your move.
       *[other] { $name } took over your move.
    } You now play { $side-word }.
swap-taken-between-two = Swapped: whoever moved first now plays { $side-word }.
head-start =
    { $who ->
        [you] You have
        [friend] Your friend has
       *[other] { $name } has
    } a head start of { $cells }.
# The four `margins-` messages are always in view on an unusual board, in about 45 letters.
margins-ties-chain = In a cascade, ties flip too.
margins-lead-then-ties = Outnumber by { $first } to flip. Then ties flip too.
margins-lead =
    A flip takes { $first ->
        [2] two
       *[other] { $first }
    } more attackers than defenders.
margins-two-leads = Outnumber by { $first } to flip, then by { $later }.
play-out-offer =
    With best play, { $who ->
        [you] you win
       *[other] { $name } wins
    }. Press Finish to play it out.
play-out-offer-by =
    With best play, { $who ->
        [you] you win
       *[other] { $name } wins
    } by { $cells }. Press Finish to play it out.
play-out-stopped = The rest is too hard to work out. Play on.

## On the board

gain = +{ $cells }
# The cells that a cascade has flipped so far. Unlike `gain`, it doesn't count the seed.
cascade-count = ×{ $cells }
contest = { $attackers } v { $defenders }

## Buttons

match-redo = Redo
match-hint = Hint
match-help = Help
match-more = More
match-paste = Paste
match-go-back = Go back
match-swap = Swap
match-play-out = Finish
last-match-kept = Your last match is kept.
pace =
    { $pace ->
        [slow] Slow
       *[normal] Normal
        [fast] Fast
    }
result-rematch = Rematch
result-next-tier = Next: { $name }
result-ladder = Ladder

## Under the winner's name

resigned =
    { $who ->
        [you] You resigned.
        [friend] Your friend resigned.
       *[other] { $name } resigned.
    }
# $outcome is `lost` if the player with the head start has lost.
result-head-start =
    { $outcome ->
        [lost] Despite
       *[other] With
    } { $who ->
        [you] your
        [friend] your friend's
       *[other] { $name }'s
    } head start of { $cells }.

## In a list of matches

status-turn =
    { $who ->
        [you] Your turn, move { $move }
        [friend] Friend's turn, move { $move }
       *[other] { $name }'s turn, move { $move }
    }
status-resigned =
    { $who ->
        [you] You resigned
        [friend] Your friend resigned
       *[other] { $name } resigned
    }
# $board is a board's name, or a short description of the board. $who has the head start.
terms-swap = { $board } · swap
terms-head-start =
    { $board } · { $who ->
        [you] you
        [friend] friend
       *[other] { $name }
    } +{ $cells }
terms-both =
    { $board } · swap · { $who ->
        [you] you
        [friend] friend
       *[other] { $name }
    } +{ $cells }
status-won =
    { $who ->
        [you] You won
        [friend] Your friend won
       *[other] { $name } won
    }
status-won-by =
    { $who ->
        [you] You won { $winner }–{ $loser }
        [friend] Your friend won { $winner }–{ $loser }
       *[other] { $name } won { $winner }–{ $loser }
    }

## Playing by link

by-link-side = You play { $side-word }.
by-link-waiting = You play { $side-word }. The reply comes as a link.
send-move = Send your move
send-invitation = Send the invitation
send-last-move = Send the last move
send-greeting-first = Play a match of Bloom with me! It's your move.
send-greeting = Your move!
send-greeting-swapped = I'm taking over your first move. Your turn again!
send-greeting-resigned = I resign. Well played!
send-greeting-over = That was the last move. See how it ends!

## Read out to a player who can't see the board

narrate-move = { $name } plays { $cell }.
narrate-score = { $amber-name } { $amber }, { $azure-word } { $azure }.
narrate-turn =
    { $who ->
        [you] Your turn.
        [friend] Your friend's turn.
       *[other] { $name }'s turn.
    }
narrate-win = { $name } wins.

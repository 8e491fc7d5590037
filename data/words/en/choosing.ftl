## The first screen

menu-free-play = Free play
# Under Puzzles, in about 28 characters. $streak counts the days in a row.
menu-daily-open =
    { $streak ->
        [0] A new one today
       *[other] New today · streak of { $streak }
    }
menu-daily-solved = Solved today · streak of { $streak }

## Choosing a match

# For an opponent that is only a strength.
setup-strength-line = Oracle's judgement, with less attention.
# The groups of boards, in at most 11 letters each.
setup-quick = Quick
setup-strategic = Strategic
setup-explosive = Explosive
# For a board whose file has no sentence.
board-line-plain = A board of { $cells } cells.
board-line-explosive = { $cells } cells, and big cascades.

## Files

button-files = Files
files-title = Files
files-open = Open or import a file
files-export = Export everything
files-match = { $players } · { $board }

## What a match's link is for

more-link-opens = The link opens this match as it stands.
more-link-invites = The link is your invitation. Whoever joins first plays you.
more-link-watches = Anyone with the link can watch, but not play.

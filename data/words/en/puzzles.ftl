### A chapter's own words are in its .puzzles file.

## Choosing a puzzle

puzzles-title = Puzzles
puzzles-chapter = Chapter { $number } of { $chapters }
puzzles-own-puzzles = Added puzzles
puzzles-own-lessons = Added lessons
puzzles-own-unnamed = My own
puzzles-own-start = Start
puzzles-own-continue = Continue
puzzles-start = Start the chapter
puzzles-continue = Continue the chapter
puzzles-replay = Play it again
puzzles-solved = { $solved } of { $puzzles } solved
puzzles-daily = Daily puzzle
puzzles-daily-open =
    { $streak ->
        [0] The same for everyone today
        [one] Keep your streak of 1 day
       *[other] Keep your streak of { $streak } days
    }
puzzles-daily-solved =
    { $streak ->
        [one] Solved · streak of 1 day
       *[other] Solved · streak of { $streak } days
    }
puzzles-more = MORE AT MY LEVEL
puzzles-level = Level { $level }
puzzles-none = There are no more puzzles of this kind.
puzzles-damaged = The puzzles that you have solved can't be read. A copy of { $file } is kept.

## Above the goal, which has room for about 20 letters

puzzle-step-path = CHAPTER { $chapter } · { $number } OF { $puzzles }
puzzle-step-own = { $number } OF { $puzzles } · { $name }
puzzle-step-daily = DAILY · { $date }
puzzle-step-level = LEVEL { $level }
puzzle-solved = Solved
# $outcome is `won` if ending with $cells, against $others, wins the match, or else `points` if
# the board has rich cells.
puzzle-goal-cells =
    { $outcome ->
        [won] Win { $cells }–{ $others }
        [points] End with a score of { $cells }
       *[other] End with { $cells } cells
    }
puzzle-goal-moves =
    { $moves ->
        [one] Win in one move
       *[other] Win in { $moves } moves
    }

## In play. $side-name and $side-word are the defender, but in `puzzle-task` the solver.

puzzle-task = You are { $side-word }, and it is your move. Only one works against the best defence.
puzzle-defending = { $side-name } is looking for an answer.
puzzle-reply =
    { $cells ->
        [0] { $side-name } answers at { $cell }.
       *[other] { $side-name } answers at { $cell } and flips { $cells }.
    }
puzzle-go-on = Keep going.
puzzle-moves-left =
    { $moves ->
        [one] Now flip every cell.
       *[other] You have { $moves } moves left.
    }
puzzle-short = That leaves you { $cells }, and you need { $target }.
puzzle-lost = You lose.
puzzle-too-slow =
    { $moves ->
        [0] You are out of moves.
        [one] Now no move flips every cell.
       *[other] Now { $moves } more moves can't force a win.
    }
puzzle-hint = Play { $cell }.
puzzle-nudge =
    { $idea ->
       *[block] If it were { $side-word }'s move, where would it flip the most?
        [keep] Your biggest flip would be flipped straight back. Find something that stays yours.
        [wait] Your biggest flip will still be there next turn. What can't wait?
        [support] { $side-name } has a cascade ready. Which of your cells needs one more defender?
        [prepare] You nearly have a cascade. Which cell holds it up, and where can you attack it from?
        [tempo] Whoever enters the gap first loses a cell. Is there a move that changes nothing?
        [sacrifice] Let { $side-word } flip some cells. Could you flip them back, and more?
        [load] Spill nothing yet. Which cell, once full, would carry your cascade further?
        [defuse] { $side-name } threatens to flip everything. Where does its cascade start?
        [lure] Let { $side-word } spill. Which cells would that fill for you?
    }

## Solved

puzzle-reached = It ends { $cells }–{ $others }.
puzzle-won = Every cell is yours.
puzzle-chapter-so-far = That makes { $solved } of { $puzzles } in this chapter.
puzzle-chapter-done = That completes the chapter.
puzzle-set-so-far = That makes { $solved } of { $puzzles } in this set.
puzzle-set-done = That completes the set.
puzzle-path-done = You have solved the whole path, and there are more at your level.
puzzle-level-now = You are at level { $level }.
puzzle-solved-before = You have solved today's puzzle, and tomorrow brings another.
puzzle-streak =
    { $streak ->
        [one] Your streak is 1 day.
       *[other] Your streak is { $streak } days.
    }

## Buttons

puzzle-skip = Skip
puzzle-play-out = Play on

## The result to share. The game never draws it, so it may hold emoji.

puzzle-mark-miss = 🟥
puzzle-mark-hint = 💡
puzzle-mark-solved = 🌼
puzzle-result =
    Bloom daily puzzle, { $date } (level { $level })
    { $marks } { $misses ->
        [0] First try
        [one] 1 miss
       *[other] { $misses } misses
    }{ $hints ->
        [0] {""}
        [one] , 1 hint
       *[other] , { $hints } hints
    }
    Streak: { $streak }
copied-result = Result copied. Paste it in a message.

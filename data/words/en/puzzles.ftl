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
puzzle-goal-cells = End with { $cells } cells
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
       *[other] { $side-name } answers at { $cell } and takes { $cells }.
    }
puzzle-go-on = Keep going.
puzzle-moves-left =
    { $moves ->
        [one] Now take every tile.
       *[other] You have { $moves } moves left.
    }
puzzle-short = That holds you to { $cells }, and you need { $target }.
puzzle-lost = That wins the game.
puzzle-too-slow =
    { $moves ->
        [0] You are out of moves.
        [one] Now no move takes every tile.
       *[other] Now { $moves } more moves can't force a win.
    }
puzzle-hint = Play { $cell }.
puzzle-nudge =
    { $idea ->
       *[block] If it were { $side-word }'s move, where would it take the most?
        [keep] Your biggest capture would be taken straight back. Find something that stays yours.
        [wait] Your biggest capture will still be there next turn. What can't wait?
        [support] { $side-name } has a cascade ready. Which of your seeds needs one more friend?
        [prepare] You nearly have a cascade. Which seed holds it up, and from where can you touch that?
        [tempo] Whoever enters the gap first loses a seed. Is there a move that changes nothing?
        [sacrifice] Let { $side-word } capture. Could you take those cells back, and more?
        [load] Spill nothing yet. Which tile, once full, would carry your chain further?
        [defuse] { $side-name } threatens to take everything. Where does its chain start?
        [lure] Let { $side-word } spill. Which tiles would that fill for you?
    }

## Solved

puzzle-reached = You end with { $cells } cells to { $others }.
puzzle-won = Every tile is yours.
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

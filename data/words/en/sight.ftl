### What only a screen reader says.

# A screen's heading.
reader-title =
    { $screen ->
       *[menu] Bloom
        [match] Match
        [help] How to play
        [result] Result
        [settings] Settings
        [files] Files
        [more] Sharing and more
        [review] Review
        [lesson] Lesson
        [setup] New match
        [matches] Matches
        [summary] Kept match
        [tally] Results
        [puzzles] Puzzles
        [puzzle] Puzzle
        [fairness] Even up the match
        [ladder] Ladder
        [packs] Packs
        [pack] Pack
        [online] Online match
        [connecting] Please wait
        [map] Campaign map
        [arrange] Set up a position
        [profile] You and your devices
        [link] Link a device
        [name] Name
    }

## Scores

reader-side = { $side-name }
reader-score = { $side-name }: { $score }
reader-score-of-player = { $name }, { $side-word }: { $score }
reader-clock = Time left for { $side-name }: { $time }

## Buttons that show only an icon

# $button is the widget's name.
reader-icon =
    { $button ->
        [Back] Back
        [Help] How to play
        [Share] Share
        [Newer] Page up
        [Older] Page down
        [PreviousMove] Previous move
        [NextMove] Next move
        [PreviousBoard] Previous board
        [NextBoard] Next board
        [PreviousTier] Previous opponent
        [NextTier] Next opponent
        [PreviousRival] Previous rival
        [NextRival] Next rival
        [PreviousTheme] Previous theme
        [NextTheme] Next theme
        [PreviousLanguage] Previous language
        [NextLanguage] Next language
        [PreviousVolume] Quieter
        [NextVolume] Louder
        [PreviousChapter] Previous chapter
        [NextChapter] Next chapter
        [LessHeadStart] Less head start
        [MoreHeadStart] More head start
        [PreviousClock] Previous clock
        [NextClock] Next clock
       *[other] { $button }
    }
# $action is a name from `reader-icon`, and $value is the current value that the button changes.
reader-stepper = { $action }, now { $value }

## Buttons whose captions mean little alone

reader-topic = { $topic }: { $caption }
reader-dismiss = Dismiss
reader-swap-rule = Swap rule

## The board. A cell is read as its name, its owner, and each message below that applies.

reader-board = Board of { $cells } cells
reader-empty = empty
reader-neutral = neutral
reader-pips =
    { $pips ->
        [one] 1 pip
       *[other] { $pips } pips
    }
reader-brimming = about to spill
reader-last-move = last move
reader-just-taken = just flipped
reader-suggested = suggested
reader-previewed = the move shown
reader-shade = rated { $mark } of { $best }
reader-takes-none = flips nothing
reader-takes = flips { $cells }: { $names }
reader-takes-many = flips { $cells }

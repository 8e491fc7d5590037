## The list of all that has been added

more-packs = Packs
packs-title = Packs
packs-none = Nothing is added yet. Open a pack, or drop it here, for new boards, themes, opponents and puzzles.
packs-open = Open a pack
packs-restore = Removed. Bring it back
packs-removed = { $name } is removed. You can still bring it back.
packs-restored = { $name } is back.
packs-unreadable = It can't be read

## One pack

pack-added = PACK ADDED
pack-added-again = PACK UP TO DATE
pack-kept = PACK
pack-single = DESIGN
pack-by = By { $author }
pack-by-under = By { $author } · { $licence }
pack-play = Play
pack-puzzles = Puzzles
pack-lessons = Lessons
pack-remove = Remove
# $names is the first two of them, and $others how many more there are.
pack-names =
    { $others ->
        [0] { $names }
       *[other] { $names } and { $others } more
    }
pack-named =
    { $kind ->
       *[board]
            { $count ->
                [one] Board: { $names }
               *[other] Boards: { $names }
            }
        [theme]
            { $count ->
                [one] Theme: { $names }
               *[other] Themes: { $names }
            }
        [tier]
            { $count ->
                [one] Opponent: { $names }
               *[other] Opponents: { $names }
            }
        [language]
            { $count ->
                [one] Language: { $names }
               *[other] Languages: { $names }
            }
    }
pack-counted =
    { $kind ->
       *[board]
            { $count ->
                [one] 1 board
               *[other] { $count } boards
            }
        [theme]
            { $count ->
                [one] 1 theme
               *[other] { $count } themes
            }
        [tier]
            { $count ->
                [one] 1 opponent
               *[other] { $count } opponents
            }
        [language]
            { $count ->
                [one] 1 language
               *[other] { $count } languages
            }
        [puzzle]
            { $count ->
                [one] 1 puzzle
               *[other] { $count } puzzles
            }
        [lesson]
            { $count ->
                [one] 1 lesson
               *[other] { $count } lessons
            }
    }
pack-nothing-new = It adds nothing that the game lacks.
pack-change = Let it change the game's own
pack-change-line =
    { $state ->
       *[off] Off · { $names }
        [on] On · { $names }
    }

## Why a pack can't be opened. Nothing of it is added then.

pack-damaged = It is damaged, cut short, or not a zip file.
pack-unusual = It is zipped in a way that the game can't read: zip it again with the usual settings.
pack-locked = It has a password.
pack-empty = It holds no board, theme, opponent, lesson or puzzle.
pack-faulty = One of its files has a fault: { $problem }
pack-file-twice = It holds { $file } twice.
pack-leads-outside = Its { $file } leads outside the pack.
pack-not-a-picture = Its { $file } is not a PNG or JPEG picture.
pack-too-large = A pack is at most { $megabytes } MB.
pack-too-large-unpacked = A pack unpacks to at most { $megabytes } MB.
pack-too-many-files = A pack holds at most { $files } files and folders.
pack-picture-too-large = Its { $file } is more than { $side } pixels wide or high.
pack-too-many-pixels = A pack's pictures have at most { $megapixels } million pixels in all.
pack-too-much-sound = A pack's sounds last at most { $minutes } minutes in all.
pack-no-room = The game holds at most { $packs } packs: remove one first.
pack-storage-refuses = The storage is full or read-only.
pack-not-remotely = Remote play can't add a pack. Add it to the game on the machine that serves this one.

## The list of added packs and single designs

more-packs = Packs
packs-title = Packs
packs-none = Nothing is added yet. Open a pack, or drop it here, for new boards, themes, opponents and puzzles.
packs-open = Open a pack
packs-restore = Removed. Bring it back
packs-removed = { $name } is removed. You can still bring it back.
packs-restored = { $name } is back.
packs-left-out = Left out
packs-after-a-stop = The game stopped last time, so your packs are left out. Choose one to remove it, or to try it again.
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
# A list of names: $names holds the first two, and $others is how many more there are.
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
        [campaign]
            { $count ->
                [one] Campaign: { $names }
               *[other] Campaigns: { $names }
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
        [campaign]
            { $count ->
                [one] 1 campaign
               *[other] { $count } campaigns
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
pack-left-out = It is left out, because the game stopped while packs were in use. If that happens again with this one, remove it.
pack-retry = Try it again
pack-words-left-out = Some of its words stay in English. { $note }
pack-nothing-new = It adds nothing that the game lacks.
pack-change = Let it change the game's own
pack-change-line =
    { $state ->
       *[off] Off · { $names }
        [on] On · { $names }
    }

## Why a pack is refused. Nothing from a refused pack is added.

pack-damaged = It is damaged, cut short, or not a zip file.
pack-unusual = It is zipped in a way that the game can't read: zip it again with the usual settings.
pack-locked = It has a password.
pack-empty = It holds no board, theme, opponent, lesson or puzzle.
pack-faulty = One of its files has a fault: { $problem }
pack-file-twice = It holds { $file } twice.
pack-leads-outside = Its { $file } leads outside the pack.
pack-not-a-picture = Its { $file } is not a PNG or JPEG picture.
pack-not-a-sound = Its { $file } is not a mono or stereo Ogg Vorbis or WAV sound. Its maker can convert it.
pack-file-damaged = Its { $file } is damaged. Ask its maker for a new copy.
pack-other-sound = Its { $design } needs { $file }, and the game plays only Ogg Vorbis and WAV. Its maker can convert it.
pack-other-picture = Its { $design } needs { $file }, and the game draws only PNG and JPEG. Its maker can convert it.
pack-other-file = Its { $design } needs { $file }, which is no kind of file that the game reads.
pack-garbled-names = The zip has garbled the name { $file }. Zip it again with names in UTF-8, or rename that file with a to z only.
pack-in-an-archive = It holds another archive, { $file }. Unpack it, and open that one.
pack-too-many-nodes = Its { $file } is too large: a scene or a screen has at most { $nodes } parts.
pack-too-many-sounds = Its { $file } is too large: a scene plays at most { $sounds } sounds.
pack-too-many-particles = Its { $file } is too large: a scene shows at most { $particles } particles at once.
pack-too-large = A pack is at most { $megabytes } MB.
pack-too-large-unpacked = A pack unpacks to at most { $megabytes } MB.
pack-too-many-files = A pack holds at most { $files } files and folders.
pack-picture-too-large = Its { $file } is more than { $side } pixels wide or high.
pack-too-many-pixels = A pack's pictures have at most { $megapixels } million pixels in all.
pack-too-much-sound = A pack's sounds last at most { $minutes } minutes in all.
pack-no-room = The game holds at most { $packs } packs: remove one first.
pack-storage-refuses = The storage is full or read-only.
pack-not-remotely = Remote play can't add a pack. Add it to the game on the machine that serves this one.

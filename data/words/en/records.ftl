## Why a record can't be opened.

record-empty = The record is empty.
record-too-large = The record holds more than 1 MB.
record-not-text = This is not a record: it isn't plain text.
record-not-a-record = This is not a record, which starts with `{ $heading }`.
record-newer = This record needs a newer version of the game.
record-cut-short = The record is cut short: copy all of it, down to `end`.
record-after-end = There is more after `end`, where a record stops.
record-line-expected = The record is damaged: a line that starts with `{ $key }` is missing.
record-value-missing = `{ $key }` needs a value in a record.
record-bad-number = `{ $value }` is not a whole number from 0 to { $most }, which the record needs there.
record-unknown-game = The record is of an unknown game, `{ $value }`.
record-unknown-grid = The record's board has an unknown grid, `{ $value }`.
# $cause is the English message that `bloom-cli check` gives for such a board.
record-bad-board = The record's board can't be played on: { $cause }.
record-long-board-id = The id of the record's board is too long: { $most } letters are the most.
record-long-tier-id = The id of the record's opponent is too long: { $most } letters are the most.
record-bad-swap = `{ $value }` follows `swap` in the record, where 1 or 0 belongs.
record-bad-head-start =
    { $most ->
        [0] The head start of `{ $value }` can't be given: only Bloom has one.
       *[other] The head start of `{ $value }` can't be given: it is an even number, of at most { $most } either way.
    }
record-bad-resigner = `{ $value }` is said to have resigned, but a side is amber or azure.
record-resigned-too-late = A side is said to have resigned, but the match was played to its end.

## Why a move of a record or a link can't be played.

record-move-unknown = Move { $number } ({ $name }) can't be played: the board has no such cell.
record-move-taken = Move { $number } ({ $name }) can't be played: that cell is taken.
record-move-too-late = Move { $number } ({ $name }) can't be played: the match is already over.
record-move-no-swap = Move { $number } can't be a swap: that needs the swap rule, and comes right after the first move.

## Why a link that holds a record can't be opened.

record-link-too-large = The link holds more than 1 MB.
record-link-damaged = The link is damaged or cut short: copy all of it again.

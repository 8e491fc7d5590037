notice-among-others = { $notice } ({ $others } more)

## Storage

storage-full = The storage is full or read-only. You can play on, and all is saved once there is room. Matches lets you export or delete some.
storage-denied = This device won't let the game save. You can play, but nothing is kept once you leave.
match-damaged = A saved match can't be read. Its file is kept, and your other matches are unharmed.
settings-damaged = Your settings can't be read, so the usual ones apply. A copy of the old file is kept.
delete-failed = This match can't be deleted, because the storage refuses.

## The computer

tier-missing = There is no opponent { $id } here, so { $name } plays in its place.
cannot-think = The computer can't think: { $cause }. Leave this screen and come back to try again.
computer-misplayed = The computer can't find a move. Leave this screen and come back to try again.

## Opening a link, a paste or a file. The game puts the cause after each `-refused` message.

link-refused = This link can't be opened.
clipboard-refused = What you pasted can't be opened.
file-refused = { $file } can't be opened.
file-refused-at = { $file } can't be opened, because of line { $line }.
file-foreign = { $file } is not a match, an export or a pack.
clipboard-empty = There is nothing to paste. Copy a link or a record first.
clipboard-no-match = What you pasted is neither a link to a match nor a record.
link-unknown-part = It has `{ $part }`, but a link takes board, amber, azure, friend, name, theme, seed, swap, head, online, invite, device, server, resigned and moves, or a record.
link-part-twice = It has `{ $part }`, and so says one thing twice.
link-part-too-long = Its `{ $part }` is far too long for a name.
link-bad-seed = It has `{ $part }`, but a seed is a whole number of at most 19 digits.
link-bad-side = It has `{ $part }`, but a side is amber or azure.
link-bad-swap = It has `{ $part }`, but swap is 1 or 0.
link-bad-head-start = It has `{ $part }`, but a head start is an even number.
link-no-exercise = Its puzzle or lesson isn't here.
link-too-long = It holds more than 1 MB.
link-unknown-design =
    { $kind ->
       *[board] There is no board `{ $id }`: the choices are { $choices }.
        [theme] There is no theme `{ $id }`: the choices are { $choices }.
    }
link-unknown-player = There is no tier `{ $id }`: the choices are { $choices }, or human.
added-design =
    { $kind ->
       *[board] The board { $id } is yours to keep.
        [theme] The theme { $id } is yours to keep.
        [tier] The opponent { $id } is yours to keep.
    }

## Exports of every match

imported =
    { $matches ->
        [0] This file has no new matches.
        [one] Added one match.
       *[other] Added { $matches } matches.
    }
imported-puzzles = Added its puzzle progress.
imported-unreadable =
    { $entries ->
        [one] One entry of the file is damaged or missing.
       *[other] { $entries } entries of the file are damaged or missing.
    }
import-newer = It comes from a newer version of the game: update this one.
import-too-large = It holds more than { $megabytes } MB.
export-too-large = The matches come to more than { $megabytes } MB, which no import would take. Delete some first.

working-import = Importing…
working-export = Exporting…
working-pack = Checking the pack…
working-line = { $percent }% done. Going back cancels it.
working-import-line = { $percent }% done. If you go back, what has been added stays, and importing again adds the rest.

## The desktop's clipboard and files

copied-link = Link copied.
copied-record = Record copied.
copied-for-friend = Link copied. Paste it in a message to your friend.
copied-code-for-friend = Link copied. Your friend opens it in Bloom, with Files and then Paste a match.
copy-failed = The clipboard can't be reached. Save record writes the match to a file instead.
saved-as = Saved as { $file }
save-failed = The file can't be saved in { $folder }.
picker-cancelled = No file was picked. You can also drop one on this window.
kept-design-failed = { $file } can't be kept, because the storage refuses.

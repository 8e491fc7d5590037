### A match in the terminal: `bloom-cli play`.

terminal-amber = Amber
terminal-azure = Azure
terminal-human = human

## $amber, $azure and $side are sides' names, in their colours.

# A player is `terminal-human`, or a tier's id.
terminal-heading = { $board }: { $amber } { $amber-piece } is { $amber-player }, { $azure } { $azure-piece } is { $azure-player }. Seed { $seed }.
# The example is one cell, by its name and by its numbers.
terminal-prompt = { $side }'s move (such as { $cell } or { $column } { $row }; q quits):
terminal-plays = { $side } plays { $cell }.
terminal-wave-flips = Wave { $wave } flips { $cells }.
terminal-wave-spills = Wave { $wave } spills { $cells }.
terminal-to-move = { $amber } { $amber-count }, { $azure } { $azure-count }. { $side } to move.
terminal-wins = { $amber } { $amber-count }, { $azure } { $azure-count }. { $side } wins!
terminal-unfinished = The match is left unfinished.
terminal-computer-failed = the computer could not move: { $cause }

## What was typed is no move.

terminal-not-a-cell = Invalid move: "{ $typed }" is not a cell of this board: type a column and then a row.
terminal-ambiguous = Invalid move: { $typed } could be { $one } or { $other }: put a space between column and row.
terminal-line-too-long = Invalid move: the line is longer than 1 MB.
terminal-taken =
    { $owner ->
        [amber] Invalid move: { $cell } already belongs to amber.
       *[azure] Invalid move: { $cell } already belongs to azure.
    }
terminal-illegal = Invalid move: { $cell } can't be played.

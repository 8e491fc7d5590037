## The language

# The language's name in that language. A file that has this message adds its language to the game.
language-name = English
# Shown under the language's name: who translated it.
language-note = {""}
# Shown while the game follows the system's language.
language-of-system = Auto: { $name }

## The first screen

menu-motto = Grow your colour, starve theirs.
menu-learn = New here? Learn in a minute
menu-continue = Continue
menu-play = Play
menu-new-match = New match
menu-options = Options
menu-puzzles = Puzzles
menu-friend = Play a friend
menu-matches = Matches
menu-help = How to play
menu-open = Open
menu-quit = Quit
# $players is one of the `players-` messages.
menu-next-match = { $players } · { $board }
menu-last-match = { $players } · { $board } · move { $move }

## Buttons of several screens

button-back = Back
button-done = Done
button-menu = Menu
button-undo = Undo
button-review = Review
button-share = Share
button-settings = Settings

## A new match

setup-new-match = New match
setup-by-link = Play a friend by link
setup-by-link-line = After each move you send a link, and your friend sends one back. No account, and no hurry.
setup-versus-computer = Computer
setup-two-players = 2 players
setup-two-players-line =
    Take turns on this device.
    { $side-name } starts.
setup-watch = Watch
setup-go-first = Go first
setup-go-second = Go second
setup-tier-on-side = { $side-name }: { $name }
game-bloom = Bloom
game-blocks = Blocky Blocks
board-cells = { $cells } cells
board-ties-chain = { $board } · Big cascades
setup-fairness = Even up

## Evening out a match

fairness-title = Even up the match
fairness-swap = SWAP RULE
fairness-swap-off = Off
fairness-swap-on = On
fairness-swap-line = For equals: once the first move is made, the second player may take it over.
fairness-head-start = HEAD START
fairness-no-head-start = None
fairness-head-start-for =
    { $who ->
        [you] You
        [friend] Friend
       *[other] { $name }
    } +{ $cells }
fairness-head-start-line = Extra cells for the weaker player's score.
fairness-only-bloom = Only Bloom counts cells, so only Bloom has one.

## Settings

settings-theme = Theme
settings-language = Language
settings-volume = Volume
settings-percent = { $percent }%
settings-muted = Muted
settings-speed = Speed
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-effects = Glow and effects
settings-reduced-motion = Reduced motion
settings-coordinates = Coordinates
settings-full-screen = Full screen

## Sharing, and more

more-copy-link = Copy link
more-copy-record = Copy record
more-save-record = Save record
more-paste = Paste a match
more-open = Open a file
more-restart = Restart
more-resign = Resign
more-sound-on = Sound on
more-sound-off = Sound off

## Matches

matches-title = Matches
matches-page = { $first }–{ $last } of { $matches }
matches-none = No matches yet. Every one that you play is kept here.
matches-reading = Reading your matches… { $percent }%
matches-damaged =
    { $matches ->
        [one] One match can't be read. Its file is kept.
       *[other] { $matches } matches can't be read. Their files are kept.
    }
matches-unsaved = Not everything is saved. Export the matches, or delete some.
matches-restore = Deleted. Bring it back
matches-deleted = The match is deleted. You can still bring it back.
matches-restored = The match is back.
matches-tally = Results
matches-export = Export all
matches-import = Import
summary-show-result = See result
summary-delete = Delete
board-and-date = { $board } · { $date }
date-today = Today, { $hour }:{ $minute }
date-yesterday = Yesterday, { $hour }:{ $minute }
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Results against the computer

tally-title = Results
tally-total = In all: { $wins } won, { $losses } lost
# $name is a tier's name or a game's name.
tally-line = { $name }: { $wins } won, { $losses } lost
tally-earlier = EARLIER, IN EITHER GAME
tally-earlier-line = Earlier: { $wins } won, { $losses } lost
tally-none = No match against the computer is finished yet.
tally-none-in-game = No match of this game against the computer is finished yet.
tally-ladder = Ladder
ladder-title = Ladder
ladder-climbed = { $beaten } of { $tiers } opponents beaten
ladder-beaten = Beaten · { $wins } won, { $losses } lost
ladder-tried = { $wins } won, { $losses } lost
ladder-next = Play next
ladder-unmet = Not met yet

## Help and lessons

help-rule = THE RULE
help-goal = HOW TO WIN
help-lessons = Lessons
help-got-it = Got it
help-missing = There is no help for this game.
lesson-step = LESSON { $number } OF { $lessons }
lesson-right = Right
lesson-wrong = Not quite
lesson-leave = Leave
lesson-retry = Try again
lesson-next = Next
lesson-play = Play { $name }

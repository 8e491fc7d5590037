### Campaigns, their map and their stars, Match me, and threats.

## The first screen, under the campaign's name

menu-campaign-begin = Start here, and learn as you play
# $name is a stage's name.
menu-campaign-next = Next: { $name }
menu-campaign-done = Finished · { $earned } of { $stars } stars
menu-map = Map
menu-quick-match = Quick match

## The map

# $campaign is the campaign's name.
campaign-chapter =
    Chapter { $number } of { $chapters }{ $stars ->
        [0] {""}
       *[other] {" "}· { $earned } of { $stars } stars
    }
campaign-exercise =
    { $kind ->
       *[lesson] Lesson
        [puzzle] Puzzle
    }
# A match's line is made of the next four messages, as far as they apply.
campaign-match = You v { $name } · { $board }
campaign-second = you go second
campaign-swap = swap rule
campaign-head-start =
    { $who ->
        [you] you start with +{ $cells }
       *[other] they start with +{ $cells }
    }
campaign-play-again = Play again
campaign-locked = Locked
campaign-other = Campaigns
campaign-ending = The end
campaign-ending-line = { $name } · { $earned } of { $stars } stars
campaign-ending-locked = Win the last stage to see how it ends.
# $names is a list of opponents.
campaign-earlier-wins = Your earlier wins count: { $names }.
# Above a lesson or a puzzle, in about 20 letters.
campaign-step = CHAPTER { $chapter } · { $number } OF { $stages }
campaign-next-stage = Next stage

## A match's three stars, each in two lines of about 12 letters

star-win = Win
star-clear-by = Win by { $margin } or more
star-clear-within =
    { $moves ->
        [one] Win in one move
       *[other] Win within { $moves } moves
    }
star-unaided = No Hint or Undo

## Read out on the map. $number and $name are a stage's, and $aim is one of the `star-` messages.

reader-stop-locked = { $number }, { $name }, locked
reader-stop-open = { $number }, { $name }, to play
reader-stop-done = { $number }, { $name }, done
reader-stop-stars = { $number }, { $name }, { $stars } of 3 stars
reader-star-earned = Star earned: { $aim }
reader-star-to-earn = Star to earn: { $aim }

## Notices

campaign-damaged = Your progress in campaigns can't be read. A copy of { $file } is kept.
imported-campaigns = Added its campaign progress.
link-no-stage = Its campaign or stage isn't here.

## Match me

# In at most 9 letters.
setup-match-me = Match me
setup-rating = Chosen for your rating of { $rating }. Wins with Hint or Undo don't count.
result-rating = Your rating is { $rating }.

## Threats. $lost is what the opponent's best reply takes.

more-threats = Threats
gain-and-loss = +{ $cells }, then −{ $lost }
threat-reply = The best reply, { $cell }, would cost you { $lost }.
reader-threatened = threatened
reader-best-reply = then a reply at { $cell } costs you { $lost }

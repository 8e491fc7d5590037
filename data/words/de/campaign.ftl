### German, model-translated from `en/campaign.ftl`.

menu-campaign-begin = Fang hier an und lerne beim Spielen
menu-campaign-next = Weiter: { $name }
menu-campaign-done = Geschafft · { $earned } von { $stars } Sternen
menu-map = Karte
menu-quick-match = Sofortspiel

campaign-chapter =
    Kapitel { $number } von { $chapters }{ $stars ->
        [0] {""}
       *[other] {" "}· { $earned }/{ $stars } Sterne
    }
campaign-exercise =
    { $kind ->
       *[lesson] Lektion
        [puzzle] Rätsel
    }
campaign-match = Gegen { $name } · { $board }
campaign-second = du ziehst nach
campaign-swap = Tauschregel
campaign-head-start =
    { $who ->
        [you] Vorgabe: du +{ $cells }
       *[other] Vorgabe: Gegner +{ $cells }
    }
campaign-play-again = Noch mal
campaign-locked = Gesperrt
campaign-other = Kampagnen
campaign-ending = Ende
campaign-ending-line = { $name } · { $earned } von { $stars } Sternen
campaign-ending-locked = Gewinne die letzte Etappe und sieh, wie es ausgeht.
campaign-earlier-wins = Deine früheren Siege zählen: { $names }.
campaign-step = KAPITEL { $chapter } · { $number }/{ $stages }
campaign-next-stage = Weiter

star-win = Sieg
star-clear-by = Sieg mit mind. +{ $margin }
star-clear-within =
    { $moves ->
        [one] Sieg in einem Zug
       *[other] Sieg in max. { $moves } Zügen
    }
star-unaided = Ohne Tipp & Rückgängig

reader-stop-locked = { $number }, { $name }, gesperrt
reader-stop-open = { $number }, { $name }, spielbar
reader-stop-done = { $number }, { $name }, geschafft
reader-stop-stars = { $number }, { $name }, { $stars } von 3 Sternen
reader-star-earned = Stern verdient: { $aim }
reader-star-to-earn = Stern noch offen: { $aim }

campaign-damaged = Dein Kampagnenfortschritt ist nicht lesbar. Eine Kopie von { $file } bleibt erhalten.
imported-campaigns = Der Kampagnenfortschritt wurde übernommen.
link-no-stage = Seine Kampagne oder Etappe gibt es hier nicht.

setup-match-me = Passend
setup-rating = Passend zu deiner Wertung { $rating }. Siege mit Tipp oder Rückgängig zählen nicht.
result-rating = Deine Wertung ist { $rating }.

more-threats = Drohungen
gain-and-loss = +{ $cells }, dann −{ $lost }
threat-reply = Die beste Antwort, { $cell }, würde dich { $lost } kosten.
reader-threatened = bedroht
reader-best-reply = die Antwort { $cell } kippt dann { $lost }

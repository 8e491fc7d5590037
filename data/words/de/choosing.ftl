### German, model-translated from `en/menus.ftl`.

menu-free-play = Freies Spiel
menu-daily-open =
    { $streak ->
        [0] Das Tagesrätsel wartet
       *[other] Heute neu · Serie: { $streak }
    }
menu-daily-solved = Heute gelöst · Serie: { $streak }

setup-strength-line = Urteilt wie das Orakel, sieht aber weniger.
setup-quick = Schnell
setup-strategic = Strategisch
setup-explosive = Explosiv
board-line-plain = Ein Brett mit { $cells } Feldern.
board-line-explosive = { $cells } Felder und große Kaskaden.

button-files = Dateien
files-title = Dateien
files-open = Öffnen, importieren
files-export = Alles exportieren
files-match = { $players } · { $board }

more-link-opens = Der Link öffnet diese Partie, wie sie jetzt steht.
more-link-invites = Der Link ist deine Einladung. Wer zuerst beitritt, spielt gegen dich.
more-link-watches = Mit dem Link kann man zuschauen, aber nicht mitspielen.

### Russian, model-translated from `en/match.ftl`.

# Names are never declined, because a name may come from a designer. Verbs beside a name are never in
# the past tense, which would need the name's gender.
side-name =
    { $side ->
       *[amber] Янтарь
        [azure] Лазурь
    }
side-word =
    { $side ->
       *[amber] Янтарь
        [azure] Лазурь
    }
player-name =
    { $who ->
        [you] Вы
        [friend] Друг
       *[other] { $name }
    }
players-you-and =
    { $who ->
        [friend] Вы против друга
       *[other] Вы vs { $name }
    }
players-watched = { $amber } vs { $azure }
players-two = Два игрока

turn =
    { $who ->
        [you] Ваш ход
        [friend] Ход друга
       *[other] Ходит { $name }
    }
plays =
    { $who ->
        [you] Ваш ход: { $cell }
        [friend] Друг: { $cell }
       *[other] { $name }: { $cell }
    }
takes =
    { $who ->
        [you] Вы берёте { $cells }
        [friend] Друг берёт { $cells }
       *[other] { $name } берёт { $cells }
    }
wins =
    { $who ->
        [you] Вы победили
        [friend] Победа друга
       *[other] Победа: { $name }
    }

took =
    { $who ->
        [friend] Друг
       *[other] { $name }
    } берёт { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }. { $cells ->
        [1] Нажмите на неё, чтобы узнать как.
       *[other] Нажмите на любую, чтобы узнать как.
    }
swap-first =
    Правило обмена: { $who ->
        [friend] друг
       *[other] { $name }
    } может забрать ваш первый ход. Выберите средний.
swap-offer = Заберите этот ход и играйте за { $side-word } или просто ходите.
swap-taken =
    { $who ->
        [you] Вы забрали этот ход.
        [friend] Друг забирает ваш ход.
       *[other] { $name } забирает ваш ход.
    } Теперь ваш цвет — { $side-word }.
swap-taken-between-two = Обмен: у того, кто начинал, теперь { $side-word }.
head-start =
    { $who ->
        [you] Вы получаете
        [friend] Друг получает
       *[other] { $name } получает
    } фору в { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
margins-ties-chain = В каскаде хватает и равенства.
margins-lead-then-ties = Нужно на { $first } нападающих больше, затем поровну.
margins-lead = Нужно на { $first } нападающих больше, чем защитников.
margins-two-leads = Нападающих нужно больше на { $first }, затем на { $later }.
play-out-offer =
    При лучшей игре { $who ->
        [you] вы победите
       *[other] { $name } победит
    }. «Финиш» доиграет.
play-out-offer-by =
    При лучшей игре { $who ->
        [you] вы победите
       *[other] { $name } победит
    } (+{ $cells }). «Финиш» доиграет.
play-out-stopped = Остаток сразу не просчитать. Играйте дальше.

gain = +{ $cells }
cascade-count = ×{ $cells }
contest = { $attackers } : { $defenders }

match-redo = Вперёд
match-hint = Совет
match-help = Инфо
match-more = Ещё
match-paste = Вставить
match-go-back = Обратно
match-swap = Обмен
match-play-out = Финиш
last-match-kept = Прошлая партия сохранена.
pace =
    { $pace ->
        [slow] Плавно
       *[normal] Обычно
        [fast] Быстро
    }
result-rematch = Реванш
result-next-tier = Далее: { $name }
result-ladder = Лестница

resigned =
    { $who ->
        [you] Вы сдались.
        [friend] Друг сдаётся.
       *[other] { $name } сдаётся.
    }
result-head-start =
    { $outcome ->
        [lost] Несмотря на фору:
       *[other] С форой:
    } { $who ->
        [you] вам
        [friend] другу
       *[other] { $name }
    } +{ $cells }.

status-turn =
    Ход { $move }: { $who ->
        [you] ходите вы
        [friend] ходит друг
       *[other] ходит { $name }
    }
status-resigned =
    { $who ->
        [you] Вы сдались
        [friend] Друг сдаётся
       *[other] { $name } сдаётся
    }
terms-swap = { $board } · обмен
terms-head-start =
    { $board } · { $who ->
        [you] вам
        [friend] другу
       *[other] { $name }
    } +{ $cells }
terms-both =
    { $board } · обмен · { $who ->
        [you] вам
        [friend] другу
       *[other] { $name }
    } +{ $cells }
status-won =
    { $who ->
        [you] Вы победили
        [friend] Победа друга
       *[other] Победа: { $name }
    }
status-won-by =
    { $who ->
        [you] Вы победили
        [friend] Победа друга
       *[other] Победа: { $name },
    } { $winner }:{ $loser }

by-link-side = Ваш цвет — { $side-word }.
by-link-waiting = Ваш цвет — { $side-word }. Ответ придёт ссылкой.
send-move = Отправить ход
send-invitation = Пригласить
send-last-move = Отправить финал
send-greeting-first = Сыграем в Bloom? Твой ход!
send-greeting = Твой ход!
send-greeting-swapped = Забираю твой первый ход. Ходи снова!
send-greeting-resigned = Сдаюсь. Отличная игра!
send-greeting-over = Это был последний ход. Смотри, чем всё кончилось!

narrate-move = { $name } ходит на { $cell }.
narrate-score = { $amber-name } { $amber }, { $azure-word } { $azure }.
narrate-turn =
    { $who ->
        [you] Ваш ход.
        [friend] Ход друга.
       *[other] Ходит { $name }.
    }
narrate-win = Побеждает { $name }.

### Russian, model-translated from `en/campaign.ftl`.

menu-campaign-begin = Начните здесь и учитесь, играя
menu-campaign-next = Далее: { $name }
menu-campaign-done = Пройдено · звёзд: { $earned } из { $stars }
menu-map = Карта
menu-quick-match = Быстрая игра

campaign-chapter =
    Глава { $number } из { $chapters }{ $stars ->
        [0] {""}
       *[other] {" "}· звёзд: { $earned } из { $stars }
    }
campaign-exercise =
    { $kind ->
       *[lesson] Урок
        [puzzle] Задача
    }
campaign-match = Вы vs { $name } · { $board }
campaign-second = ваш ход второй
campaign-swap = с обменом
campaign-head-start =
    { $who ->
        [you] фора вам: +{ $cells }
       *[other] фора сопернику: +{ $cells }
    }
campaign-play-again = Ещё раз
campaign-locked = Закрыто
campaign-other = Кампании
campaign-ending = Финал
campaign-ending-line = { $name } · звёзд: { $earned } из { $stars }
campaign-ending-locked = Пройдите последний этап и узнайте, чем всё кончится.
campaign-earlier-wins = Прежние победы засчитаны: { $names }.
campaign-step = ГЛАВА { $chapter } · { $number } ИЗ { $stages }
campaign-next-stage = Далее

star-win = Победа
star-clear-by = Перевес от { $margin }
star-clear-within =
    Победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
star-unaided = Без совета и отката

reader-stop-locked = { $number }, { $name }, закрыто
reader-stop-open = { $number }, { $name }, можно играть
reader-stop-done = { $number }, { $name }, пройдено
reader-stop-stars = { $number }, { $name }, звёзд: { $stars } из 3
reader-star-earned = Звезда получена: { $aim }
reader-star-to-earn = Звезда ещё не получена: { $aim }

campaign-damaged = Прогресс кампаний не читается. Копия файла { $file } сохранена.
imported-campaigns = Прогресс кампаний тоже учтён.
link-no-stage = Такой кампании или этапа здесь нет.

setup-match-me = По силам
setup-rating = Под ваш рейтинг { $rating }. Победы с советом или откатом не в счёт.
result-rating = Ваш рейтинг — { $rating }.

more-threats = Угрозы
gain-and-loss = +{ $cells }, затем −{ $lost }
threat-reply = Лучший ответ, { $cell }, отнимет { $lost }.
reader-threatened = под угрозой
reader-best-reply = затем ответ на { $cell } берёт { $lost }

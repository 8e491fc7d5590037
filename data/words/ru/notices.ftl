### Russian, model-translated from `en/notices.ftl`.

notice-among-others = { $notice } (и ещё { $others })

storage-full = Хранилище заполнено или закрыто для записи. Играйте: всё сохранится, когда будет место. В «Партиях» есть экспорт и удаление.
storage-denied = Устройство не даёт игре доступа к хранилищу. Играть можно, но после выхода ничего не сохранится.
match-damaged = Одна из партий не читается. Её файл сохранён, остальные партии целы.
settings-damaged = Настройки не читаются, поэтому действуют обычные. Копия старого файла сохранена.
delete-failed = Партию не удалить: хранилище не позволяет.

tier-missing = Соперника { $id } здесь нет, вместо него играет { $name }.
cannot-think = Бот не может думать: { $cause }. Выйдите с этого экрана и вернитесь, чтобы повторить.
computer-misplayed = Бот не находит хода. Выйдите с этого экрана и вернитесь, чтобы повторить.

link-refused = Не удаётся открыть ссылку.
clipboard-refused = Не удаётся открыть то, что вы вставили.
file-refused = Не удаётся открыть { $file }.
file-refused-at = Не удаётся открыть { $file } из-за строки { $line }.
file-foreign = { $file } — не партия, не экспорт и не набор.
clipboard-empty = Вставлять нечего. Сначала скопируйте ссылку или запись.
clipboard-no-match = Вставленный текст — не ссылка на партию и не запись.
link-unknown-part = В ней есть `{ $part }`, а допустимы board, amber, azure, friend, name, theme, seed, swap, head, online, invite, device, server, resigned и moves либо record.
link-part-twice = В ней есть `{ $part }`, и одно и то же указано дважды.
link-part-too-long = Значение `{ $part }` слишком длинное для названия.
link-bad-seed = В ней есть `{ $part }`, но seed — целое число не длиннее 19 цифр.
link-bad-side = В ней есть `{ $part }`, но сторона — это amber или azure.
link-bad-swap = В ней есть `{ $part }`, но swap — это 1 или 0.
link-bad-head-start = В ней есть `{ $part }`, но фора — чётное число.
link-no-exercise = Такой задачи или урока здесь нет.
link-too-long = В ней больше 1 МБ.
link-unknown-design =
    { $kind ->
       *[board] Доски
        [theme] Темы
    } `{ $id }` нет. Есть такие: { $choices }.
link-unknown-player = Соперника `{ $id }` нет. Есть такие: { $choices } или human.
added-design =
    { $kind ->
       *[board] Доска { $id } теперь ваша.
        [theme] Тема { $id } теперь ваша.
        [tier] Соперник { $id } добавлен.
    }

imported =
    { $matches ->
        [0] В этом файле нет новых партий.
        [one] Добавлена { $matches } партия.
        [few] Добавлены { $matches } партии.
       *[many] Добавлено { $matches } партий.
    }
imported-puzzles = Решённые задачи тоже учтены.
imported-unreadable = Повреждённых или пропавших записей в файле: { $entries }.
import-newer = Файл создан в более новой версии: обновите игру.
import-too-large = В файле больше { $megabytes } МБ.
export-too-large = Партии занимают больше { $megabytes } МБ, столько не импортировать. Сначала удалите часть.

working-import = Импорт…
working-export = Экспорт…
working-pack = Проверка набора…
working-line = Готово { $percent } %. Возврат отменит действие.
working-import-line = Готово { $percent } %. Если вернуться, добавленное останется, а повторный импорт добавит остальное.

copied-link = Ссылка скопирована.
copied-record = Запись скопирована.
copied-for-friend = Ссылка скопирована. Вставьте её в сообщение другу.
copied-code-for-friend = Ссылка скопирована. Друг откроет её в Bloom: «Файлы», затем «Вставить».
copy-failed = Буфер обмена недоступен. Сохраните партию кнопкой «Запись в файл».
saved-as = Сохранено как { $file }
save-failed = Не удаётся сохранить файл в { $folder }.
picker-cancelled = Файл не выбран. Его можно и перетащить в это окно.
kept-design-failed = Не удаётся сохранить { $file }: хранилище не позволяет.

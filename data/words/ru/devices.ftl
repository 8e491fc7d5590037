### Russian, model-translated from `en/devices.ftl`.

picker-cancelled-paste = Файл не выбран. Его можно и скопировать в файловом менеджере, а потом вставить сюда.
packs-none-paste = Пока ничего не добавлено. Откройте набор или скопируйте его файл и вставьте сюда: в нём новые доски, темы, соперники и задачи.

imported-packs =
    { $packs ->
        [one] Добавлен { $packs } набор.
        [few] Добавлены { $packs } набора.
       *[many] Добавлено { $packs } наборов.
    }
imported-pack-refused = Один из наборов в файле не удаётся добавить.
imported-pack-needs-consent = Набор изменит саму игру, когда вы разрешите это в «Наборах».
export-lacks-packs = Не все наборы поместились в экспорт. Сохраните и их файлы.

page-close = Закрыть

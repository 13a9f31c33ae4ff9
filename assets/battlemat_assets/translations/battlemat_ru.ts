<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>ActionLine</name>
    <message>
        <source>Remove the action</source>
        <translation>Убрать действие</translation>
    </message>
    <message>
        <source>everyone has it</source>
        <translation>есть у всех</translation>
    </message>
</context>
<context>
    <name>ActionLines</name>
    <message>
        <source>New kinds of action are made in the rules editor.</source>
        <translation>Новые действия создаются в редакторе правил.</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Добавить действие</translation>
    </message>
    <message>
        <source>Add an action…</source>
        <translation>Добавить действие…</translation>
    </message>
</context>
<context>
    <name>ActionSearch</name>
    <message>
        <source>The name of an action or a tool</source>
        <translation>Название действия или инструмента</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>No action has that name. The manual, on F1, can be searched too.</source>
        <translation>Такого действия нет. Поищите в руководстве: F1.</translation>
    </message>
    <message>
        <source>Enter runs it. Esc closes.</source>
        <translation>Enter — выполнить, Esc — закрыть.</translation>
    </message>
    <message>
        <source>This cannot be done now.</source>
        <translation>Сейчас это сделать нельзя.</translation>
    </message>
</context>
<context>
    <name>ActionWords</name>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Конус</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Spend an action</source>
        <translation>Потратить действие</translation>
    </message>
    <message>
        <source>temporary health {amount}</source>
        <translation>временное здоровье {amount}</translation>
    </message>
    <message numerus="yes">
        <source>lasts %n rounds</source>
        <translation>
            <numerusform>держится %n раунд</numerusform>
            <numerusform>держится %n раунда</numerusform>
            <numerusform>держится %n раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{action} (%n rounds)</source>
        <translation>
            <numerusform>{action} (%n раунд)</numerusform>
            <numerusform>{action} (%n раунда)</numerusform>
            <numerusform>{action} (%n раундов)</numerusform>
        </translation>
    </message>
    <message>
        <source>resists</source>
        <translation>сопротивление удалось</translation>
    </message>
    <message>
        <source>fails to resist</source>
        <translation>сопротивление не удалось</translation>
    </message>
    <message numerus="yes">
        <source>%n damage</source>
        <translation>
            <numerusform>урон %n</numerusform>
            <numerusform>урон %n</numerusform>
            <numerusform>урон %n</numerusform>
        </translation>
    </message>
    <message>
        <source>down</source>
        <translation>выбывает</translation>
    </message>
    <message>
        <source>+{count} health</source>
        <translation>здоровье +{count}</translation>
    </message>
    <message>
        <source>{count} temporary health</source>
        <translation>временное здоровье {count}</translation>
    </message>
    <message>
        <source>pushed {length}</source>
        <translation>отлетает на {length}</translation>
    </message>
    <message>
        <source>damage {amount}</source>
        <translation>урон {amount}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>не достаёт</translation>
    </message>
    <message>
        <source>gives the condition “{condition}”</source>
        <translation>накладывает состояние «{condition}»</translation>
    </message>
    <message>
        <source>ends the condition “{condition}”</source>
        <translation>снимает состояние «{condition}»</translation>
    </message>
    <message>
        <source>pushes the target {length}</source>
        <translation>отталкивает цель на {length}</translation>
    </message>
    <message>
        <source>you gain the condition “{condition}”</source>
        <translation>вы получаете состояние «{condition}»</translation>
    </message>
    <message>
        <source>costs: {resources}</source>
        <translation>расход: {resources}</translation>
    </message>
    <message>
        <source>restores 1 health for each success</source>
        <translation>каждый успех возвращает единицу здоровья</translation>
    </message>
    <message>
        <source>restores health: {amount}</source>
        <translation>возвращает здоровье: {amount}</translation>
    </message>
    <message>
        <source>with a roll against yours ({roll})</source>
        <translation>встречным броском ({roll})</translation>
    </message>
    <message>
        <source>by rolling {needs} or more ({roll})</source>
        <translation>броском на {needs} или больше ({roll})</translation>
    </message>
    <message>
        <source>with a roll ({roll}; successes needed: {needs})</source>
        <translation>броском ({roll}; нужно успехов: {needs})</translation>
    </message>
    <message>
        <source>a target can halve the damage {how}</source>
        <translation>цель может вдвое снизить урон {how}</translation>
    </message>
    <message>
        <source>a target can resist {how}</source>
        <translation>цель может защититься {how}</translation>
    </message>
</context>
<context>
    <name>Aiming</name>
    <message>
        <source>{chance} to hit</source>
        <translation>попадание {chance}</translation>
    </message>
    <message>
        <source>{count} attacks: {chance} to drop</source>
        <translation>атак: {count}, свалить: {chance}</translation>
    </message>
    <message numerus="yes">
        <source>%n in the blast</source>
        <translation>
            <numerusform>во взрыве: %n</numerusform>
            <numerusform>во взрыве: %n</numerusform>
            <numerusform>во взрыве: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Не достать</translation>
    </message>
    <message>
        <source>No line of fire</source>
        <translation>Нет линии огня</translation>
    </message>
</context>
<context>
    <name>AlignPanel</name>
    <message>
        <source>Cells across</source>
        <translation>Клеток по ширине</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>Клеток по высоте</translation>
    </message>
    <message>
        <source>First line from the left, px</source>
        <translation>Первая линия слева, пикс.</translation>
    </message>
    <message>
        <source>First line from the top, px</source>
        <translation>Первая линия сверху, пикс.</translation>
    </message>
    <message>
        <source>Positions to a printed cell</source>
        <translation>Позиций в клетке картинки</translation>
    </message>
    <message>
        <source>1.5 for cells of 5 ft</source>
        <translation>1,5 для клеток по 5 футов</translation>
    </message>
    <message>
        <source>Start covered by fog</source>
        <translation>Сначала закрыть туманом</translation>
    </message>
    <message>
        <source>Find the grid</source>
        <translation>Найти сетку</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Looking for a grid…</source>
        <translation>Поиск сетки…</translation>
    </message>
    <message>
        <source>Move only the picture</source>
        <translation>Двигать только картинку</translation>
    </message>
    <message>
        <source>Walls, tokens, drawings and fog stay where they are</source>
        <translation>Стены, фишки, рисунки и туман остаются на месте</translation>
    </message>
    <message>
        <source>Turn it to fit a wide screen</source>
        <translation>Повернуть под широкий экран</translation>
    </message>
</context>
<context>
    <name>AmendDialog</name>
    <message>
        <source>Amend the roll</source>
        <translation>Исправить бросок</translation>
    </message>
    <message>
        <source>Type what should have been. Everything else stays as it fell.</source>
        <translation>Введите, как должно было быть. Всё остальное останется как выпало.</translation>
    </message>
    <message>
        <source>Moves and ended turns since then are played again.</source>
        <translation>Перемещения и концы ходов после этого будут повторены.</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Nothing was rolled for it.</source>
        <translation>Для этого ничего не бросали.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Roll: {name}</source>
        <translation>Бросок: {name}</translation>
    </message>
    <message>
        <source>Damage, before halving</source>
        <translation>Урон до деления пополам</translation>
    </message>
    <message>
        <source>Health given</source>
        <translation>Сколько здоровья</translation>
    </message>
    <message>
        <source>Damage after armour, if it hits</source>
        <translation>Урон после брони при попадании</translation>
    </message>
    <message>
        <source>Damage, if it hits</source>
        <translation>Урон при попадании</translation>
    </message>
</context>
<context>
    <name>AreaBar</name>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Конус</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Radius, side or length</source>
        <translation>Радиус, сторона или длина</translation>
    </message>
    <message>
        <source>For me</source>
        <translation>Для меня</translation>
    </message>
    <message>
        <source>For the players too</source>
        <translation>И для игроков</translation>
    </message>
    <message>
        <source>Size, {unit}</source>
        <translation>Размер, {unit}</translation>
    </message>
</context>
<context>
    <name>AreaTool</name>
    <message>
        <source>Drag from where it spreads. Whoever is inside is selected. Shift turns snapping off.</source>
        <translation>Тяните от источника. Все, кто внутри, будут выбраны. Shift отключает привязку.</translation>
    </message>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>внутри: %n</numerusform>
            <numerusform>внутри: %n</numerusform>
            <numerusform>внутри: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Click where its middle goes. Whoever is inside is selected. Shift turns snapping off.</source>
        <translation>Щёлкните там, где будет середина. Все внутри выделяются. Shift отключает привязку.</translation>
    </message>
</context>
<context>
    <name>Arranging</name>
    <message>
        <source>Unhitched: it is too far from whoever pulled it.</source>
        <translation>Отцеплено: слишком далеко от того, кто тянул.</translation>
    </message>
</context>
<context>
    <name>Arrivals</name>
    <message>
        <source>Leave them off the map</source>
        <translation>Не ставить на карту</translation>
    </message>
    <message>
        <source>Click where they come in.</source>
        <translation>Щёлкните там, где они появятся.</translation>
    </message>
    <message>
        <source>In the battle, but not on the map yet: {names}</source>
        <translation>Уже в сцене, но ещё не на карте: {names}</translation>
    </message>
    <message>
        <source>In the battle, but hidden and not on the map yet: {names}</source>
        <translation>Уже в сцене, но скрыты и ещё не на карте: {names}</translation>
    </message>
    <message>
        <source>Choose a place</source>
        <translation>Выбрать место</translation>
    </message>
    <message>
        <source>They have joined the battle. Click where they come in.</source>
        <translation>Они добавлены в сцену. Щёлкните там, где они появятся.</translation>
    </message>
</context>
<context>
    <name>ArtBox</name>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Stands free</source>
        <translation>Без диска</translation>
    </message>
    <message>
        <source>Drawn whole and without a disc, as art from above is</source>
        <translation>Рисуется целиком и без диска, как вид сверху</translation>
    </message>
    <message>
        <source>Find the face</source>
        <translation>Найти лицо</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
</context>
<context>
    <name>ArtDialog</name>
    <message>
        <source>Art for creatures</source>
        <translation>Изображения существ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>A new entry of the bestiary</source>
        <translation>Новая запись бестиария</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Кому</translation>
    </message>
    <message>
        <source>Stands free</source>
        <translation>Без диска</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Файлы, которые не удалось прочитать</translation>
    </message>
    <message>
        <source>Give the art</source>
        <translation>Назначить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>New: {name}</source>
        <translation>Новая запись: {name}</translation>
    </message>
    <message>
        <source>Several have this name. Choose one.</source>
        <translation>Это имя у нескольких. Выберите, кому.</translation>
    </message>
    <message>
        <source>Another picture has this name.</source>
        <translation>Это имя уже у другого изображения.</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Бестиарий</translation>
    </message>
    <message>
        <source>Replaces a picture</source>
        <translation>Заменит прежнее</translation>
    </message>
    <message>
        <source>Found: {found} · New: {new} · Skipped: {skipped}</source>
        <translation>Найдено: {found} · Новых: {new} · Пропущено: {skipped}</translation>
    </message>
    <message>
        <source>Who gets {file}</source>
        <translation>Кому достанется {file}</translation>
    </message>
    <message>
        <source>Creatures that get it: {count}</source>
        <translation>Достанется существам: {count}</translation>
    </message>
    <message>
        <source>The hero&apos;s portrait</source>
        <translation>Портрет героя</translation>
    </message>
    <message>
        <source>The creature&apos;s portrait</source>
        <translation>Портрет существа</translation>
    </message>
</context>
<context>
    <name>ArtImport</name>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Art for creatures</source>
        <translation>Изображения существ</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Чтение изображений…</translation>
    </message>
</context>
<context>
    <name>AttackPanel</name>
    <message>
        <source>Cancel the attack</source>
        <translation>Отменить атаку</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>Distance, as the tape reads it</source>
        <translation>Расстояние по рулетке</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Enter real dice</source>
        <translation>Ввести свой бросок</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>попасть</translation>
    </message>
    <message>
        <source>to drop</source>
        <translation>свалить</translation>
    </message>
    <message>
        <source>{attacker} attacks {target}</source>
        <translation>{attacker} → {target}</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>точка на карте</translation>
    </message>
    <message>
        <source>Ask: {defence}?</source>
        <translation>Выбор: {defence}</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>In the blast: {names}</source>
        <translation>Во взрыве: {names}</translation>
    </message>
    <message>
        <source>Allowed by the GM.</source>
        <translation>Разрешено Ведущим.</translation>
    </message>
    <message>
        <source>No action left. These odds are in haste, at {dice} dice.</source>
        <translation>Действий не осталось. Шансы даны с ускорением ({dice}К).</translation>
    </message>
    <message>
        <source>From ambush: the target cannot defend.</source>
        <translation>Из засады: цель не может защищаться.</translation>
    </message>
    <message>
        <source>The dice are the first attacker&apos;s. The odds are of all together.</source>
        <translation>Кости показаны для первой атаки, шансы — для всех вместе.</translation>
    </message>
    <message>
        <source>In haste it would be {dice}, {chance} to hit.</source>
        <translation>С ускорением: {dice}, шанс попасть {chance}.</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Ускориться</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message numerus="yes">
        <source>%n strikes. The odds are of all together.</source>
        <translation>
            <numerusform>%n удар. Шансы — для всех вместе.</numerusform>
            <numerusform>%n удара. Шансы — для всех вместе.</numerusform>
            <numerusform>%n ударов. Шансы — для всех вместе.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttackTool</name>
    <message>
        <source>Click the attacker, then the target.</source>
        <translation>Щёлкните по атакующему, затем по цели.</translation>
    </message>
    <message>
        <source>{name}: click a target, or the ground for a blast, then Enter to roll. Drag from another token to attack with it.</source>
        <translation>{name}: щёлкните по цели (для взрыва — по карте), затем Enter. Чтобы атаковать другой фишкой, тяните от неё.</translation>
    </message>
</context>
<context>
    <name>BattlePicker</name>
    <message>
        <source>Battles</source>
        <translation>Сцены</translation>
    </message>
    <message>
        <source>Players see this</source>
        <translation>Видят игроки</translation>
    </message>
</context>
<context>
    <name>Battles</name>
    <message>
        <source>{battle} (copy)</source>
        <translation>{battle} (копия)</translation>
    </message>
    <message>
        <source>{battle} (shown to the players)</source>
        <translation>{battle} (показана игрокам)</translation>
    </message>
    <message>
        <source>Drop from the campaign</source>
        <translation>Убрать из кампании</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Name of the battle, which players see:</source>
        <translation>Название сцены (его видят игроки):</translation>
    </message>
    <message>
        <source>Deleted: {battle}</source>
        <translation>Удалено: {battle}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>BestiaryPanel</name>
    <message>
        <source>Bestiary</source>
        <translation>Бестиарий</translation>
    </message>
    <message>
        <source>Side of new creatures</source>
        <translation>Сторона новых существ</translation>
    </message>
    <message>
        <source>Usual side</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>No token</source>
        <translation>Без фишки</translation>
    </message>
    <message>
        <source>For a fight in words alone</source>
        <translation>Для боя на словах</translation>
    </message>
    <message>
        <source>Search the bestiary</source>
        <translation>Поиск по бестиарию</translation>
    </message>
    <message>
        <source>Search, or “14 goblin”</source>
        <translation>Поиск или «14 гоблинов»</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Size {size}. Drag it onto the map, or double-click.</source>
        <translation>Размер {size}. Перетащите на карту или щёлкните дважды.</translation>
    </message>
    <message>
        <source>There is no such creature in the bestiary.</source>
        <translation>В бестиарии нет такого существа.</translation>
    </message>
    <message>
        <source>Remove from the bestiary</source>
        <translation>Убрать из бестиария</translation>
    </message>
    <message>
        <source>Read or edit the entry</source>
        <translation>Посмотреть или изменить запись</translation>
    </message>
    <message>
        <source>Read or edit…</source>
        <translation>Посмотреть или изменить…</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Сохранить в библиотеку</translation>
    </message>
    <message>
        <source>Keep all of these in the library</source>
        <translation>Сохранить весь этот список в библиотеку</translation>
    </message>
</context>
<context>
    <name>BorrowDialog</name>
    <message>
        <source>Creatures</source>
        <translation>Существа</translation>
    </message>
    <message>
        <source>{name}: to the bestiary</source>
        <translation>{name}: в бестиарий</translation>
    </message>
    <message>
        <source>{name}: to this battle</source>
        <translation>{name}: в эту сцену</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Снять отметки</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Перенести</translation>
    </message>
    <message>
        <source>These are kept on the sheets, but your rules do not use them: {keys}.</source>
        <translation>Это останется на листах, но в ваших правилах не используется: {keys}.</translation>
    </message>
    <message>
        <source>Heroes come with their wounds and what they have spent. What your bestiary has already is not listed.</source>
        <translation>Герои приходят со своими ранами и с остатком ресурсов. Того, что уже есть в вашем бестиарии, в списке нет.</translation>
    </message>
    <message>
        <source>Armour works differently in that campaign, so they come unarmoured.</source>
        <translation>В той кампании броня устроена иначе, поэтому они придут без брони.</translation>
    </message>
</context>
<context>
    <name>Breaking</name>
    <message>
        <source>Strike it with</source>
        <translation>Ударить</translation>
    </message>
    <message>
        <source>Damage…</source>
        <translation>Урон…</translation>
    </message>
    <message>
        <source>Health…</source>
        <translation>Прочность…</translation>
    </message>
    <message>
        <source>Give it health…</source>
        <translation>Задать прочность…</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Сломать</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Прочность</translation>
    </message>
    <message>
        <source>Its health. Left empty, it cannot be broken.</source>
        <translation>Прочность. Если оставить пустым, сломать будет нельзя.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>How much damage?</source>
        <translation>Сколько урона?</translation>
    </message>
    <message>
        <source>First select whoever strikes</source>
        <translation>Сначала выберите, кто бьёт</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Всё равно сделать</translation>
    </message>
    <message>
        <source>Damage: {damage}. Health left: {health}.</source>
        <translation>Урон: {damage}. Осталось прочности: {health}.</translation>
    </message>
    <message>
        <source>Damage: {damage}. It breaks.</source>
        <translation>Урон: {damage}. Сломано.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>{name} rolls {dice}. How many successes?</source>
        <translation>{name}, бросок: {dice}. Сколько успехов?</translation>
    </message>
    <message>
        <source>{name} hits. How much damage?</source>
        <translation>{name} попадает. Сколько урона?</translation>
    </message>
    <message>
        <source>{name} rolls {dice}. What is the total?</source>
        <translation>{name}, бросок: {dice}. Сколько в сумме?</translation>
    </message>
    <message>
        <source>Left empty, it is rolled for them.</source>
        <translation>Если оставить пустым, бросит программа.</translation>
    </message>
    <message>
        <source>It has no health, so it cannot be struck.</source>
        <translation>У этого предмета не задана прочность, поэтому ударить его нельзя.</translation>
    </message>
    <message>
        <source>Mend…</source>
        <translation>Починить…</translation>
    </message>
</context>
<context>
    <name>Bubble</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>BuildingAids</name>
    <message>
        <source>Build it with the Rooms tool, or drop a picture of it. Dashes show the walls of the next level. Stairs are in Battle &gt; Levels.</source>
        <translation>Постройте его инструментом «Комнаты» или перетащите сюда картинку. Пунктиром показаны стены соседнего этажа. Лестницы — в меню «Сцена &gt; Этажи».</translation>
    </message>
    <message>
        <source>An empty level</source>
        <translation>Пустой этаж</translation>
    </message>
</context>
<context>
    <name>BuildingBar</name>
    <message>
        <source>{surface}: difficult</source>
        <translation>{surface}: трудная местность</translation>
    </message>
    <message>
        <source>{surface}: impassable</source>
        <translation>{surface}: не пройти</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
</context>
<context>
    <name>CalibrationDialog</name>
    <message>
        <source>Display: {name}</source>
        <translation>Экран: {name}</translation>
    </message>
    <message>
        <source>Turn the picture</source>
        <translation>Повернуть изображение</translation>
    </message>
    <message>
        <source>The screen&apos;s diagonal, inches</source>
        <translation>Диагональ экрана, дюймы</translation>
    </message>
    <message>
        <source>Or the bar as a real ruler reads it, cm</source>
        <translation>Или длина полосы по линейке, см</translation>
    </message>
    <message>
        <source>A metre, or a cell, is</source>
        <translation>Метр (клетка) на столе</translation>
    </message>
    <message>
        <source>Or any length, mm</source>
        <translation>Или любая длина, мм</translation>
    </message>
    <message>
        <source>1. Straighten the picture</source>
        <translation>1. Выровняйте изображение</translation>
    </message>
    <message>
        <source>2. Measure it</source>
        <translation>2. Измерьте его</translation>
    </message>
    <message>
        <source>3. Choose the scale</source>
        <translation>3. Выберите масштаб</translation>
    </message>
    <message>
        <source>With the corners moved, only the bar gives the true size.</source>
        <translation>Если углы сдвинуты, верный размер даёт только полоса.</translation>
    </message>
    <message>
        <source>Square the corners</source>
        <translation>Сбросить углы</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Не поворачивать</translation>
    </message>
    <message>
        <source>A quarter, clockwise</source>
        <translation>На 90° по часовой стрелке</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Вверх ногами</translation>
    </message>
    <message>
        <source>A quarter, anticlockwise</source>
        <translation>На 90° против часовой стрелки</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>По размеру экрана</translation>
    </message>
    <message>
        <source>1 inch</source>
        <translation>1 дюйм</translation>
    </message>
    <message>
        <source>1 cm</source>
        <translation>1 см</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Как введено</translation>
    </message>
</context>
<context>
    <name>Campaigns</name>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>{campaign} (backup)</source>
        <translation>{campaign} (резервная копия)</translation>
    </message>
    <message>
        <source>The name is also the file&apos;s name, so it cannot have any of {signs}</source>
        <translation>Название станет именем файла, поэтому в нём не может быть знаков {signs}</translation>
    </message>
    <message>
        <source>A file cannot be called “{name}”. Choose another name.</source>
        <translation>Файл нельзя назвать «{name}». Выберите другое название.</translation>
    </message>
    <message>
        <source>This name is too long for a file.</source>
        <translation>Это название слишком длинное для файла.</translation>
    </message>
    <message>
        <source>There is already a campaign called “{name}”. Choose another name.</source>
        <translation>Кампания «{name}» уже есть. Выберите другое название.</translation>
    </message>
    <message>
        <source>There are still backups of a campaign called “{name}”. Choose another name.</source>
        <translation>От кампании «{name}» остались резервные копии. Выберите другое название.</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>GM&apos;s view</source>
        <translation>Вид Ведущего</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>The GM is getting a battle ready.</source>
        <translation>Ведущий готовит сцену.</translation>
    </message>
    <message>
        <source>holds {name}</source>
        <translation>держит: {name}</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>To attack {name}, first tap your own token in its turn.</source>
        <translation>{name}: чтобы атаковать эту цель, сначала коснитесь своей фишки в её ход.</translation>
    </message>
    <message>
        <source>How far, by the tape?</source>
        <translation>Сколько по рулетке?</translation>
    </message>
    <message>
        <source>Damage or heal…</source>
        <translation>Урон или лечение…</translation>
    </message>
    <message>
        <source>{attacker} attacks {target}</source>
        <translation>{attacker} → {target}</translation>
    </message>
    <message>
        <source>Dismount</source>
        <translation>Спешиться</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Отпустить</translation>
    </message>
    <message>
        <source>Take the move back</source>
        <translation>Отменить перемещение</translation>
    </message>
    <message>
        <source>{name}: health {health} of {most}</source>
        <translation>{name}: здоровье {health} из {most}</translation>
    </message>
    <message>
        <source>{name}: 3 takes 3 health, and +3 heals 3.</source>
        <translation>{name}: «3» отнимает 3 здоровья, «+3» лечит на 3.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>In the blast: {names}</source>
        <translation>Во взрыве: {names}</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Keep their wounds, conditions and resources</source>
        <translation>Сохранить раны, состояния и ресурсы</translation>
    </message>
    <message>
        <source>The copies are unhurt, and have spent nothing.</source>
        <translation>Копии невредимы и ничего не потратили.</translation>
    </message>
    <message>
        <source>A lasting area is made by an action, and cannot be copied.</source>
        <translation>Длящуюся область создаёт действие, её нельзя скопировать.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>a campaign (*.battlemat)</source>
        <translation>кампания (*.battlemat)</translation>
    </message>
    <message>
        <source>A battle map for a real table.</source>
        <translation>Боевая карта для игры за настоящим столом.</translation>
    </message>
    <message>
        <source>the campaign to open</source>
        <translation>какую кампанию открыть</translation>
    </message>
    <message>
        <source>serve phones there, and print the join URL</source>
        <translation>принимать телефоны по этому адресу и напечатать ссылку для входа</translation>
    </message>
    <message>
        <source>--phones takes HOST:PORT, such as 192.168.1.5:8642</source>
        <translation>--phones принимает АДРЕС:ПОРТ, например 192.168.1.5:8642</translation>
    </message>
    <message>
        <source>Write the sample campaign.</source>
        <translation>Записать кампанию-пример.</translation>
    </message>
    <message>
        <source>positions to a printed cell</source>
        <translation>позиций в клетке картинки</translation>
    </message>
    <message>
        <source>--cell must be from 0.1 to 100</source>
        <translation>--cell должно быть от 0,1 до 100</translation>
    </message>
    <message>
        <source>Read JSON Lines requests, and answer each with a line.</source>
        <translation>Читать запросы JSON Lines и отвечать на каждый одной строкой.</translation>
    </message>
    <message>
        <source>makes the dice repeatable</source>
        <translation>делает броски повторяемыми</translation>
    </message>
    <message>
        <source>Nobody is reading the replies.</source>
        <translation>Ответы никто не читает.</translation>
    </message>
    <message>
        <source>tell in a window why a campaign does not open</source>
        <translation>сообщать в окне, почему кампания не открывается</translation>
    </message>
    <message>
        <source>A backup has steps that {path} lacks, perhaps after a sync: {backup}</source>
        <translation>В резервной копии есть шаги, которых нет в {path} (возможно, после синхронизации): {backup}</translation>
    </message>
    <message>
        <source>The players&apos; screens were frozen, so what was done since is left out.</source>
        <translation>Стол был поставлен на паузу, поэтому сделанное с тех пор не включено.</translation>
    </message>
    <message>
        <source>A list of creatures (CSV, XLSX, ODS, 5e JSON) goes into the bestiary.</source>
        <translation>Список существ (CSV, XLSX, ODS, JSON 5e) попадает в бестиарий.</translation>
    </message>
    <message>
        <source>import lists of creatures and maps separately</source>
        <translation>импортируйте списки существ и карты по отдельности</translation>
    </message>
    <message>
        <source>Add a map as a new, current battle.</source>
        <translation>Добавить карту как новую текущую сцену.</translation>
    </message>
    <message>
        <source>a picture, PDF, Universal VTT map, Foundry scene or watabou dungeon; several are floors, from the lowest up</source>
        <translation>картинка, PDF, карта Universal VTT, сцена Foundry или подземелье watabou; несколько файлов станут этажами, снизу вверх</translation>
    </message>
    <message>
        <source>the page of a PDF; the first by default</source>
        <translation>страница PDF; по умолчанию первая</translation>
    </message>
    <message>
        <source>--page must be 1 or more</source>
        <translation>--page должно быть не меньше 1</translation>
    </message>
    <message>
        <source>“battlemat restore” makes a campaign of its last good backup, which is {path}</source>
        <translation>«battlemat restore» восстановит кампанию из последней целой резервной копии: {path}</translation>
    </message>
    <message>
        <source>Write a new campaign from a backup.</source>
        <translation>Создать новую кампанию из резервной копии.</translation>
    </message>
    <message>
        <source>a backup, in its folder</source>
        <translation>резервная копия в своей папке</translation>
    </message>
</context>
<context>
    <name>CommandSender</name>
    <message>
        <source>Call it off and end the turn</source>
        <translation>Отменить её и завершить ход</translation>
    </message>
    <message>
        <source>An attack is waiting for an answer.</source>
        <translation>Атака ждёт ответа.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Всё равно сделать</translation>
    </message>
    <message>
        <source>Open the door and go</source>
        <translation>Открыть дверь и пройти</translation>
    </message>
</context>
<context>
    <name>Corners</name>
    <message>
        <source>Corners of the picture. Space takes the next, and the arrows move it.</source>
        <translation>Углы изображения. Пробел выбирает следующий, стрелки его двигают.</translation>
    </message>
</context>
<context>
    <name>CreatureWindow</name>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
</context>
<context>
    <name>CreaturesMenu</name>
    <message>
        <source>New party…</source>
        <translation>Новый отряд…</translation>
    </message>
    <message>
        <source>New stranger…</source>
        <translation>Новое существо…</translation>
    </message>
    <message>
        <source>Bring the party</source>
        <translation>Привести отряд</translation>
    </message>
    <message>
        <source>Bring one of the party</source>
        <translation>Привести одного из отряда</translation>
    </message>
    <message>
        <source>Bring in from another campaign…</source>
        <translation>Перенести из другой кампании…</translation>
    </message>
    <message>
        <source>Damage or heal…</source>
        <translation>Урон или лечение…</translation>
    </message>
    <message>
        <source>Give a penalty token</source>
        <translation>Дать штрафной жетон</translation>
    </message>
    <message>
        <source>Take a penalty token away</source>
        <translation>Снять штрафной жетон</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Раскрыть</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Take off the map</source>
        <translation>Снять с карты</translation>
    </message>
    <message>
        <source>Put on the map</source>
        <translation>Поставить на карту</translation>
    </message>
    <message>
        <source>Let them share a position</source>
        <translation>Разрешить стоять на одной позиции</translation>
    </message>
    <message>
        <source>Save to the bestiary</source>
        <translation>Сохранить в бестиарий</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>The party rests</source>
        <translation>Отряд отдыхает</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Carry a light</source>
        <translation>Нести свет</translation>
    </message>
    <message>
        <source>Fly up</source>
        <translation>Взлететь выше</translation>
    </message>
    <message>
        <source>Fly down</source>
        <translation>Снизиться</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Приземлиться</translation>
    </message>
    <message>
        <source>Height…</source>
        <translation>Высота…</translation>
    </message>
    <message>
        <source>Import art…</source>
        <translation>Импорт изображений…</translation>
    </message>
    <message>
        <source>Turn the art</source>
        <translation>Повернуть изображение</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>По часовой стрелке</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Против часовой стрелки</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Импортировать список…</translation>
    </message>
    <message>
        <source>Export the bestiary…</source>
        <translation>Экспортировать бестиарий…</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>Critical</name>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>Ready-made…</source>
        <translation>Готовые варианты…</translation>
    </message>
</context>
<context>
    <name>CropPad</name>
    <message>
        <source>The part of the portrait that is shown</source>
        <translation>Видимая часть портрета</translation>
    </message>
    <message>
        <source>Drag the circle to the face.</source>
        <translation>Перетащите круг на лицо.</translation>
    </message>
</context>
<context>
    <name>Daylight</name>
    <message>
        <source>Day and night</source>
        <translation>День и ночь</translation>
    </message>
    <message>
        <source>Players see only what is lit</source>
        <translation>Игроки видят только освещённое</translation>
    </message>
    <message>
        <source>With no fog, the players still see everyone in the dark.</source>
        <translation>Без тумана игроки видят всех и в темноте.</translation>
    </message>
    <message>
        <source>Light their torches</source>
        <translation>Зажечь им факелы</translation>
    </message>
    <message>
        <source>No hero has a light or dark sight.</source>
        <translation>Ни у кого из героев нет ни огня, ни тёмного зрения.</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Damage…</source>
        <translation>Урон…</translation>
    </message>
    <message>
        <source>Condition…</source>
        <translation>Состояние…</translation>
    </message>
    <message>
        <source>Draw it for the players</source>
        <translation>Нарисовать для игроков</translation>
    </message>
    <message>
        <source>Nobody is inside.</source>
        <translation>Внутри никого нет.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>A phone asks to play {name}.</source>
        <translation>Игрок с телефона выбирает персонажа: {name}.</translation>
    </message>
    <message>
        <source>No phone is waiting for a seat.</source>
        <translation>Запросов с телефонов нет.</translation>
    </message>
    <message>
        <source>Bring in creatures from a campaign</source>
        <translation>Перенести существ из кампании</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Attribute</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Способность</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>In secret</source>
        <translation>Втайне</translation>
    </message>
    <message>
        <source>The last roll</source>
        <translation>Последний бросок</translation>
    </message>
    <message>
        <source>Who rolls real dice</source>
        <translation>Кто бросает настоящие кости</translation>
    </message>
    <message>
        <source>No attribute</source>
        <translation>Без параметра</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>Без способности</translation>
    </message>
    <message>
        <source>Roll {dice}</source>
        <translation>Бросить {dice}</translation>
    </message>
    <message>
        <source>Select a creature, or type dice, such as 5 or 2d6+3.</source>
        <translation>Выберите существо или введите кости: 5 или 2к6+3.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросить</translation>
    </message>
</context>
<context>
    <name>DoorTool</name>
    <message>
        <source>Click a wall, or a gap between walls. Or drag from side to side, anywhere.</source>
        <translation>Щёлкните по стене или по проёму между стенами. Или тяните от края до края в любом месте.</translation>
    </message>
    <message>
        <source>There is no wall here. Drag to draw one without a wall.</source>
        <translation>Здесь нет стены. Чтобы обойтись без неё, тяните от края до края.</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Drag to draw. The Select tool moves what is drawn.</source>
        <translation>Рисуйте, зажав кнопку мыши. Нарисованное двигает инструмент «Выбор».</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps it straight or diagonal.</source>
        <translation>Тяните от начала до конца. С Shift — прямо или по диагонали.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift makes a square or a circle.</source>
        <translation>Тяните от угла к углу. С Shift — квадрат или круг.</translation>
    </message>
    <message>
        <source>Drag to draw. Rest before letting go, and a box, a circle or a line is tidied.</source>
        <translation>Рисуйте, зажав кнопку. Замрите в конце — прямоугольник, круг или линия выровняются.</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>Rub out a part of a line, or click a drawing to erase all of it. Begin on a prop to rub out props.</source>
        <translation>Сотрите часть линии или щёлкните рисунок, чтобы стереть его весь. Начните с предмета, чтобы стирать предметы.</translation>
    </message>
</context>
<context>
    <name>ExamplePanel</name>
    <message>
        <source>Weapon in the example</source>
        <translation>Оружие в примере</translation>
    </message>
    <message>
        <source>Armour in the example</source>
        <translation>Броня в примере</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>Шанс попасть</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Средний урон</translation>
    </message>
    <message>
        <source>Chance to drop</source>
        <translation>Шанс свалить</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>One ordinary fighter attacks another.</source>
        <translation>Один обычный боец атакует другого.</translation>
    </message>
    <message>
        <source>Damage of the weakest hit</source>
        <translation>Урон самого слабого попадания</translation>
    </message>
    <message>
        <source>No armour</source>
        <translation>Без брони</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>“{action}” takes full effect</source>
        <translation>«{action}» сработает полностью</translation>
    </message>
    <message>
        <source>To hit, if the attacker is so wounded</source>
        <translation>Шанс попасть, если так ранен атакующий</translation>
    </message>
    <message>
        <source>To hit, if the target is so wounded</source>
        <translation>Шанс попасть, если так ранена цель</translation>
    </message>
    <message>
        <source>To hit, if the attacker has this condition</source>
        <translation>Шанс попасть, если состояние у атакующего</translation>
    </message>
    <message>
        <source>To hit, if the target has this condition</source>
        <translation>Шанс попасть, если состояние у цели</translation>
    </message>
</context>
<context>
    <name>ExportArguments</name>
    <message>
        <source>not a number from {low} to {high}</source>
        <translation>нужно число от {low} до {high}</translation>
    </message>
    <message>
        <source>Write a picture of a battle, pages to print, or a battle report.</source>
        <translation>Записать картинку сцены, страницы для печати или отчёт о бое.</translation>
    </message>
    <message>
        <source>a .png, .jpg or .pdf file, or .html for a report</source>
        <translation>файл .png, .jpg или .pdf, а для отчёта — .html</translation>
    </message>
    <message>
        <source>the GM&apos;s view, not the players&apos;</source>
        <translation>вид Ведущего, а не игроков</translation>
    </message>
    <message>
        <source>a battle&apos;s name or id, if not the current one</source>
        <translation>название или id сцены, если нужна не текущая</translation>
    </message>
    <message>
        <source>a moment&apos;s name or id, if not the present</source>
        <translation>название или id момента, если нужен не нынешний</translation>
    </message>
    <message>
        <source>the beginning of that round</source>
        <translation>начало этого раунда</translation>
    </message>
    <message>
        <source>pictures and pages</source>
        <translation>картинки и страницы</translation>
    </message>
    <message>
        <source>only that part of the map, in positions</source>
        <translation>только эта часть карты, в позициях</translation>
    </message>
    <message>
        <source>on unless switched off</source>
        <translation>включено, если не отключить</translation>
    </message>
    <message>
        <source>on in a picture, and off on a printed map</source>
        <translation>включено на картинке и отключено на карте для печати</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>картинки</translation>
    </message>
    <message>
        <source>pixels a position</source>
        <translation>пикселей на позицию</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>страницы</translation>
    </message>
    <message>
        <source>at true scale, across the pages of a PDF</source>
        <translation>в натуральном масштабе, на страницах PDF</translation>
    </message>
    <message>
        <source>a4 unless given</source>
        <translation>по умолчанию a4</translation>
    </message>
    <message>
        <source>a position on paper: inch (unless given), cm, or a number of millimetres</source>
        <translation>позиция на бумаге: inch (по умолчанию), cm или число миллиметров</translation>
    </message>
    <message>
        <source>10 unless given</source>
        <translation>по умолчанию 10</translation>
    </message>
    <message>
        <source>sheets of tokens to cut out; on unless switched off</source>
        <translation>листы с фишками для вырезания; включено, если не отключить</translation>
    </message>
    <message>
        <source>--print writes a .pdf file</source>
        <translation>--print записывает файл .pdf</translation>
    </message>
    <message>
        <source>--area must be at least one position wide and high</source>
        <translation>--area должна быть не меньше одной позиции в ширину и в высоту</translation>
    </message>
    <message>
        <source>{option} is not for a report</source>
        <translation>{option} не относится к отчёту</translation>
    </message>
    <message>
        <source>{option} does not go with --print</source>
        <translation>{option} не сочетается с --print</translation>
    </message>
    <message>
        <source>{option} needs --print</source>
        <translation>для {option} нужен --print</translation>
    </message>
    <message>
        <source>the moment at which play began, for a fight played off the screens</source>
        <translation>момент, с которого шла игра, если бой шёл без экранов игроков</translation>
    </message>
    <message>
        <source>take each such fight for play from its first deed</source>
        <translation>считать игрой каждый такой бой с его первого действия</translation>
    </message>
    <message>
        <source>a built place in ink, not in colour</source>
        <translation>построенное место тушью, а не в цвете</translation>
    </message>
    <message>
        <source>a level&apos;s name or id, or all</source>
        <translation>название или идентификатор этажа, либо all</translation>
    </message>
    <message>
        <source>the whole map without secrets or tokens, with ground that players have not seen</source>
        <translation>вся карта без тайн и фишек, включая места, которых игроки не видели</translation>
    </message>
    <message>
        <source>a recap for a chat: a picture, or text if OUT is a .txt file or -</source>
        <translation>итоги для чата: картинка или текст, если OUT — файл .txt или -</translation>
    </message>
    <message>
        <source>text needs --recap</source>
        <translation>для текста нужен --recap</translation>
    </message>
    <message>
        <source>--clean is the map as it is now, without tokens</source>
        <translation>--clean даёт карту в нынешнем виде и без фишек</translation>
    </message>
    <message>
        <source>{option} is not for a recap</source>
        <translation>{option} не подходит для итогов</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Page to preview</source>
        <translation>Страница для просмотра</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>This shows what the players do not know.</source>
        <translation>Здесь видно то, чего игроки не знают.</translation>
    </message>
    <message>
        <source>Among real miniatures, the players&apos; map has no tokens.</source>
        <translation>При игре с миниатюрами на карте игроков нет фишек.</translation>
    </message>
    <message>
        <source>The players never saw the chosen moment. This is the nearest that they did.</source>
        <translation>Выбранного момента игроки не видели. Это ближайший из тех, что они видели.</translation>
    </message>
    <message>
        <source>This is the moment chosen in the timeline.</source>
        <translation>Это момент, выбранный в хронике.</translation>
    </message>
    <message>
        <source>One web page with a picture and the log of each round, and a table of damage.</source>
        <translation>Одна веб-страница: картинка и журнал каждого раунда и таблица урона.</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} пикс.</translation>
    </message>
    <message>
        <source>Pages: {pages}
The map: {width} × {height} cm, on {across} × {down} pages</source>
        <translation>Страниц: {pages}
Карта: {width} × {height} см, листы: {across} × {down}</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Все страницы</translation>
    </message>
    <message>
        <source>You can add them as you save.</source>
        <translation>Их можно добавить при сохранении.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>The battle in brief, with only what the players know.</source>
        <translation>Коротко о сцене: только то, что знают игроки.</translation>
    </message>
    <message>
        <source>The players do not know the level that you are looking at. To export it, choose another version.</source>
        <translation>Игроки не знают этаж, на который вы смотрите. Чтобы экспортировать его, выберите другую версию.</translation>
    </message>
    <message>
        <source>Secret doors are walls, but look for rooms behind them.</source>
        <translation>Потайные двери стали стенами, но проверьте, не видны ли комнаты за ними.</translation>
    </message>
    <message>
        <source>Look for secrets in the map&apos;s own picture.</source>
        <translation>Проверьте, нет ли тайн на самой картинке карты.</translation>
    </message>
    <message>
        <source>This shows the ground whether or not the players have seen it.</source>
        <translation>Здесь показана вся местность, даже та, которой игроки не видели.</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>A picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Pages at true scale</source>
        <translation>Страницы для печати</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Отчёт о бое</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>The players&apos;</source>
        <translation>Для игроков</translation>
    </message>
    <message>
        <source>The GM&apos;s, with secrets</source>
        <translation>Для Ведущего</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Вся сцена</translation>
    </message>
    <message>
        <source>The current view</source>
        <translation>То, что на экране</translation>
    </message>
    <message>
        <source>Pixels a position</source>
        <translation>Пикс. на позицию</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>A position is</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>1 inch</source>
        <translation>1 дюйм</translation>
    </message>
    <message>
        <source>1 cm</source>
        <translation>1 см</translation>
    </message>
    <message>
        <source>Another length</source>
        <translation>Другая длина</translation>
    </message>
    <message>
        <source>Length, mm</source>
        <translation>Длина, мм</translation>
    </message>
    <message>
        <source>Overlap, mm</source>
        <translation>Нахлёст, мм</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Tokens on the map</source>
        <translation>Фишки на карте</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Tokens to cut out</source>
        <translation>Фишки для вырезания</translation>
    </message>
    <message>
        <source>In ink, not in colour</source>
        <translation>Тушью, а не в цвете</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Этаж</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Все этажи</translation>
    </message>
    <message>
        <source>Recap for a chat</source>
        <translation>Итоги для чата</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Простой текст</translation>
    </message>
    <message>
        <source>A clean map</source>
        <translation>Чистая карта</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Those in play</source>
        <translation>Где шла игра</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Идёт экспорт…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ExportSubject</name>
    <message>
        <source> (GM)</source>
        <translation> (Ведущий)</translation>
    </message>
</context>
<context>
    <name>FightMenu</name>
    <message>
        <source>Start fight</source>
        <translation>Начать бой</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Конец хода</translation>
    </message>
    <message>
        <source>Delay: let the next one go first</source>
        <translation>Выждать: пропустить следующего вперёд</translation>
    </message>
    <message>
        <source>End fight</source>
        <translation>Закончить бой</translation>
    </message>
    <message>
        <source>Count turns and movement</source>
        <translation>Учитывать ходы и перемещение</translation>
    </message>
    <message>
        <source>Spring ambush</source>
        <translation>Напасть из засады</translation>
    </message>
    <message>
        <source>Spring ambush, denying a defence</source>
        <translation>Напасть из засады, лишив защиты</translation>
    </message>
    <message>
        <source>Give it the turn</source>
        <translation>Передать ход этому существу</translation>
    </message>
    <message>
        <source>Type initiative…</source>
        <translation>Ввести инициативу…</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Бросить инициативу</translation>
    </message>
    <message>
        <source>Earlier in the order</source>
        <translation>Раньше в очереди</translation>
    </message>
    <message>
        <source>Later in the order</source>
        <translation>Позже в очереди</translation>
    </message>
    <message>
        <source>Stays out of the fight</source>
        <translation>Не участвует в бою</translation>
    </message>
    <message>
        <source>One initiative and one row</source>
        <translation>Объединить в группу</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Таких нет</translation>
    </message>
    <message>
        <source>Actions…</source>
        <translation>Действия…</translation>
    </message>
    <message>
        <source>Amend the last attack or action…</source>
        <translation>Исправить последнюю атаку или действие…</translation>
    </message>
    <message>
        <source>End a lasting area</source>
        <translation>Убрать длящуюся область</translation>
    </message>
    <message>
        <source>Type everybody&apos;s initiative…</source>
        <translation>Ввести инициативу всех…</translation>
    </message>
    <message>
        <source>Invisible, and so not yet in the order: {names}.</source>
        <translation>Невидимы и потому пока не в очереди: {names}.</translation>
    </message>
    <message>
        <source>Roll their initiative</source>
        <translation>Бросить их инициативу</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Отрепетировать бой</translation>
    </message>
    <message>
        <source>Plan this turn</source>
        <translation>Спланировать ход</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Очередь ходов</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Недавние кампании</translation>
    </message>
    <message>
        <source>Open a backup</source>
        <translation>Открыть резервную копию</translation>
    </message>
    <message>
        <source>New sample campaign</source>
        <translation>Новая кампания-пример</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save a clean copy…</source>
        <translation>Сохранить копию без истории…</translation>
    </message>
    <message>
        <source>Rules of this campaign…</source>
        <translation>Правила этой кампании…</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>Copy a snapshot</source>
        <translation>Копировать снимок</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Print at true scale…</source>
        <translation>Печать в натуральном масштабе…</translation>
    </message>
    <message>
        <source>Battle report…</source>
        <translation>Отчёт о бое…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Новая кампания…</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Библиотека…</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Сохранить в библиотеку</translation>
    </message>
    <message>
        <source>Clean map…</source>
        <translation>Чистая карта…</translation>
    </message>
    <message>
        <source>Recap for a chat…</source>
        <translation>Итоги для чата…</translation>
    </message>
    <message>
        <source>Export and print</source>
        <translation>Экспорт и печать</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Saved without its history as {path}</source>
        <translation>Сохранено без истории: {path}</translation>
    </message>
    <message>
        <source>Open the backup of {time}</source>
        <translation>Открыть копию от {time}</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Кампании</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Открыть кампанию</translation>
    </message>
    <message>
        <source>Go on in another file</source>
        <translation>Продолжить в другом файле</translation>
    </message>
    <message>
        <source>{campaign} (clean)</source>
        <translation>{campaign} (без истории)</translation>
    </message>
    <message>
        <source>Save a copy without the history</source>
        <translation>Сохранить копию без истории</translation>
    </message>
    <message>
        <source>Saved as it is now. The history was lost with the old file.</source>
        <translation>Сохранено нынешнее состояние. История пропала вместе со старым файлом.</translation>
    </message>
    <message>
        <source>Play goes on in {path}. Save as puts it where you want it.</source>
        <translation>Игра продолжается в {path}. «Сохранить как» перенесёт её, куда нужно.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>This is a sample to try things in. Your own campaign can use dice pools or a d20.</source>
        <translation>Это пример, в нём можно всё попробовать. В своей кампании можно играть с пулами костей или с к20.</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Новая кампания…</translation>
    </message>
    <message>
        <source>Nothing was kept in the library. {trouble}</source>
        <translation>В библиотеку ничего не сохранено. {trouble}</translation>
    </message>
</context>
<context>
    <name>FogBar</name>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Range of sight</source>
        <translation>Дальность обзора</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Whole room</source>
        <translation>Вся комната</translation>
    </message>
    <message>
        <source>Cover all</source>
        <translation>Скрыть всё</translation>
    </message>
    <message>
        <source>up to, {unit}</source>
        <translation>обзор, {unit}</translation>
    </message>
</context>
<context>
    <name>FogTool</name>
    <message>
        <source>Cover it, to reveal by hand</source>
        <translation>Скрыть и открывать вручную</translation>
    </message>
    <message>
        <source>By the party&apos;s sight</source>
        <translation>По обзору отряда</translation>
    </message>
    <message>
        <source>This battle has no fog yet.</source>
        <translation>В этой сцене пока нет тумана.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>The formula is your own. Empty it to use these ticks again.</source>
        <translation>Формула своя. Сотрите её, чтобы снова пользоваться флажками.</translation>
    </message>
</context>
<context>
    <name>FormulaBox</name>
    <message>
        <source>A number, or a formula such as 2d6 + 1</source>
        <translation>Число или формула, например 2к6 + 1</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>max</source>
        <translation>макс</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>оружие</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>перевес</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>броня</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>крит</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>успехи</translation>
    </message>
    <message>
        <source>natural</source>
        <translation>грань</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>урон</translation>
    </message>
    <message>
        <source>d{sides}</source>
        <translation>к{sides}</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%nК</numerusform>
            <numerusform>%nК</numerusform>
            <numerusform>%nК</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GmWindow</name>
    <message>
        <source>{trouble} This is a new, empty campaign.</source>
        <translation>{trouble} Сейчас открыта новая, пустая кампания.</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Открыть другую…</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Раскрыть</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Спр&amp;авка</translation>
    </message>
</context>
<context>
    <name>GroundBar</name>
    <message>
        <source>Difficult</source>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Непроходимая</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Покрытие земли</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Возвышение</translation>
    </message>
    <message>
        <source>Height of raised ground</source>
        <translation>Высота возвышения</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Whole room</source>
        <translation>Вся комната</translation>
    </message>
</context>
<context>
    <name>GroundTool</name>
    <message>
        <source>A height of 0 levels the ground.</source>
        <translation>Высота 0 выравнивает землю.</translation>
    </message>
    <message>
        <source>First type a height in the bar.</source>
        <translation>Сначала введите высоту на панели.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>What was in the room is now the level “Inside”. Steps behind the door lead there, and a hatch leads onto the roof.</source>
        <translation>Всё, что было в комнате, теперь на этаже «Внутри». Туда ведут ступени за дверью, а на крышу — люк.</translation>
    </message>
</context>
<context>
    <name>HandoutDialog</name>
    <message>
        <source>A handout</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>The picture&apos;s caption</source>
        <translation>Подпись к картинке</translation>
    </message>
    <message>
        <source>What the players read</source>
        <translation>Текст для игроков</translation>
    </message>
    <message>
        <source>Its name, which only you see</source>
        <translation>Название, которое видите только вы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save and show</source>
        <translation>Сохранить и показать</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>The text is too long. Characters: {count}, of {limit} at most.</source>
        <translation>Текст слишком длинный. Знаков: {count}, а можно не больше {limit}.</translation>
    </message>
</context>
<context>
    <name>HandoutNotice</name>
    <message>
        <source>Put away</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>The players see a handout</source>
        <translation>Игроки видят раздатку</translation>
    </message>
    <message>
        <source>A handout is up, but not on their screens</source>
        <translation>Раздатка открыта, но игроки её не видят</translation>
    </message>
</context>
<context>
    <name>HandoutSheet</name>
    <message>
        <source>A picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>This picture cannot be read.</source>
        <translation>Эту картинку не удаётся прочитать.</translation>
    </message>
    <message>
        <source>Page {page} of {pages}. Tap or click to turn it.</source>
        <translation>Страница {page} из {pages}. Коснитесь или щёлкните, чтобы перевернуть.</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Show this battle, and the handout</source>
        <translation>Показать эту сцену и раздатку</translation>
    </message>
    <message>
        <source>Switch the projector on, and show it</source>
        <translation>Включить проектор и показать</translation>
    </message>
    <message>
        <source>Not shown: the players&apos; screens are off.</source>
        <translation>Не показано: экраны игроков выключены.</translation>
    </message>
    <message>
        <source>End the blank, and show it</source>
        <translation>Вернуть изображение и показать</translation>
    </message>
    <message>
        <source>Not shown: the players&apos; screens are blank.</source>
        <translation>Не показано: экраны игроков погашены.</translation>
    </message>
    <message>
        <source>Unfreeze them, and show it</source>
        <translation>Снять с паузы и показать</translation>
    </message>
    <message>
        <source>Not shown: the players&apos; screens are frozen.</source>
        <translation>Не показано: экраны игроков на паузе.</translation>
    </message>
    <message>
        <source>Not shown: the players are watching a replay.</source>
        <translation>Не показано: игроки смотрят повтор.</translation>
    </message>
    <message>
        <source>The screens are frozen, so it stays there until you unfreeze them.</source>
        <translation>Экраны на паузе: раздатка останется на них, пока вы не снимете паузу.</translation>
    </message>
</context>
<context>
    <name>HandoutsPanel</name>
    <message>
        <source>Picture…</source>
        <translation>Картинка…</translation>
    </message>
    <message>
        <source>Handouts</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Текст…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Click one to show it to the players. Only you see this list.</source>
        <translation>Щёлкните, чтобы показать игрокам. Этот список видите только вы.</translation>
    </message>
    <message>
        <source>Add a picture or a text to show to the players, or drop a picture here.</source>
        <translation>Добавьте картинку или текст для игроков либо перетащите картинку сюда.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Чтение картинки…</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Find an action…</source>
        <translation>Найти действие…</translation>
    </message>
</context>
<context>
    <name>HeroRow</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Второе оружие</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>Второе действие</translation>
    </message>
</context>
<context>
    <name>HiddenNotice</name>
    <message>
        <source>The GM&apos;s window is hidden, because the players may be looking at this display and that window shows every secret. It comes back when the GM&apos;s own display does.</source>
        <translation>Окно Ведущего скрыто: на этот экран могут смотреть игроки, а в том окне видны все тайны. Оно вернётся вместе с экраном Ведущего.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Show my window here</source>
        <translation>Показать моё окно здесь</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Press again to redo: {step}</source>
        <translation>Нажмите ещё раз, чтобы повторить: {step}</translation>
    </message>
    <message>
        <source>Press again to undo: {step}</source>
        <translation>Нажмите ещё раз, чтобы отменить: {step}</translation>
    </message>
    <message>
        <source>The table is frozen, since the players never saw it like this.</source>
        <translation>Стол на паузе: таким игроки его не видели.</translation>
    </message>
    <message>
        <source>The game is at that moment. The rest is still in the timeline.</source>
        <translation>Игра вернулась к этому моменту. Остальное сохранено в хронике.</translation>
    </message>
    <message>
        <source>No battle has been deleted or undone</source>
        <translation>Удалённых или отменённых сцен нет</translation>
    </message>
    <message>
        <source>The whole campaign goes to the last moment of {battle}. What came later is set aside.</source>
        <translation>Вся кампания вернётся к последнему моменту сцены «{battle}». Всё, что было позже, будет отложено.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Redone: {step}</source>
        <translation>Повторено: {step}</translation>
    </message>
    <message>
        <source>Undone: {step}</source>
        <translation>Отменено: {step}</translation>
    </message>
</context>
<context>
    <name>HistoryMenu</name>
    <message>
        <source>Timeline</source>
        <translation>Хроника</translation>
    </message>
    <message>
        <source>Name this moment…</source>
        <translation>Назвать этот момент…</translation>
    </message>
    <message>
        <source>Play begins here</source>
        <translation>Игра начинается здесь</translation>
    </message>
    <message>
        <source>Strike this moment out for the players</source>
        <translation>Вычеркнуть этот момент для игроков</translation>
    </message>
    <message>
        <source>An action back</source>
        <translation>На действие назад</translation>
    </message>
    <message>
        <source>An action on</source>
        <translation>На действие вперёд</translation>
    </message>
    <message>
        <source>A turn back</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>A turn on</source>
        <translation>На ход вперёд</translation>
    </message>
    <message>
        <source>A round back</source>
        <translation>На раунд назад</translation>
    </message>
    <message>
        <source>A round on</source>
        <translation>На раунд вперёд</translation>
    </message>
    <message>
        <source>For the players too</source>
        <translation>И для игроков</translation>
    </message>
    <message>
        <source>Take the game to this moment</source>
        <translation>Вернуть игру к этому моменту</translation>
    </message>
    <message>
        <source>Go to a lost battle</source>
        <translation>Вернуться к удалённой сцене</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
</context>
<context>
    <name>InitiativeDialog</name>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Enter goes down the list. One left empty keeps its initiative, or the program rolls it.</source>
        <translation>Enter ведёт вниз по списку. При пустом поле инициатива остаётся прежней или её бросает программа.</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Keeper</name>
    <message>
        <source>Prop</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>In the library now: {names}</source>
        <translation>Теперь в библиотеке: {names}</translation>
    </message>
    <message>
        <source>There is nothing of the kind to keep.</source>
        <translation>Ничего такого здесь нет, сохранять нечего.</translation>
    </message>
    <message>
        <source>All that I have added to this campaign</source>
        <translation>Всё моё из этой кампании</translation>
    </message>
    <message>
        <source>This battle&apos;s map</source>
        <translation>Карту этой сцены</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>My entries of the bestiary</source>
        <translation>Мои записи бестиария</translation>
    </message>
    <message>
        <source>The whole bestiary</source>
        <translation>Весь бестиарий</translation>
    </message>
    <message>
        <source>The selected creatures and pictures</source>
        <translation>Выбранных существ и картинки</translation>
    </message>
</context>
<context>
    <name>KeyPointer</name>
    <message>
        <source>Arrows move the pointer, finely with Ctrl. Space clicks, and drags while it is held.</source>
        <translation>Стрелки двигают указатель, с Ctrl — мелким шагом. Пробел щёлкает, а зажатый — тянет.</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Roll the attack, play the plan, or take the first offer</source>
        <translation>Бросить атаку, сыграть план или принять первое предложение</translation>
    </message>
    <message>
        <source>Cancel what is under way, then go back to the Select tool, then deselect</source>
        <translation>Отменить начатое, затем вернуться к выбору, затем снять выделение</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Колесо или щипок</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Приблизить или отдалить</translation>
    </message>
    <message>
        <source>Arrows, or Space and drag</source>
        <translation>Стрелки или мышь с пробелом</translation>
    </message>
    <message>
        <source>Pan; so does a drag with the middle or right button</source>
        <translation>Сдвинуть карту; её можно тянуть и средней или правой кнопкой</translation>
    </message>
    <message>
        <source>Space in mid-drag</source>
        <translation>Пробел, пока тянете фишку</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Добавить точку пути</translation>
    </message>
    <message>
        <source>Shift and click</source>
        <translation>Щелчок с Shift</translation>
    </message>
    <message>
        <source>Select one more</source>
        <translation>Добавить к выбранным</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правый щелчок</translation>
    </message>
    <message>
        <source>List what can be done with a creature or a thing</source>
        <translation>Показать, что можно сделать с существом или предметом</translation>
    </message>
    <message>
        <source>Keys work on any layout: a letter means the key that has it in English.</source>
        <translation>Клавиши работают в любой раскладке и названы по латинским буквам: H — это клавиша с русской Р.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>На карте</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>At the next start</source>
        <translation>При следующем запуске</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Changing the language now closes all dialogs, and switches the projector and phones off.</source>
        <translation>Если сменить язык сейчас, все диалоги закроются, а проектор и телефоны выключатся.</translation>
    </message>
</context>
<context>
    <name>LevelSwitcher</name>
    <message>
        <source>Levels</source>
        <translation>Этажи</translation>
    </message>
    <message>
        <source>The players do not know of it</source>
        <translation>Игроки о нём не знают</translation>
    </message>
    <message>
        <source>Heroes are here</source>
        <translation>Здесь есть герои</translation>
    </message>
    <message>
        <source>On the players&apos; screen</source>
        <translation>На экране игроков</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Go there</source>
        <translation>Перейти туда</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>The name of this level:</source>
        <translation>Название этого этажа:</translation>
    </message>
    <message>
        <source>The players know the level that their heroes are on, and always at least one.</source>
        <translation>Игроки знают этаж, на котором стоят их герои, и хотя бы один знают всегда.</translation>
    </message>
    <message>
        <source>Click where the stairs go up.</source>
        <translation>Щёлкните там, где лестница ведёт вверх.</translation>
    </message>
    <message>
        <source>Click where the stairs go down.</source>
        <translation>Щёлкните там, где лестница ведёт вниз.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Send to level</source>
        <translation>Отправить на этаж</translation>
    </message>
    <message>
        <source>Carry them along</source>
        <translation>Перенести и их</translation>
    </message>
    <message>
        <source>Down, and left behind: {names}</source>
        <translation>Не в строю и остались позади: {names}</translation>
    </message>
</context>
<context>
    <name>LevelsMenu</name>
    <message>
        <source>Go up a level</source>
        <translation>На этаж выше</translation>
    </message>
    <message>
        <source>Go down a level</source>
        <translation>На этаж ниже</translation>
    </message>
    <message>
        <source>Add stairs up…</source>
        <translation>Добавить лестницу вверх…</translation>
    </message>
    <message>
        <source>Add stairs down…</source>
        <translation>Добавить лестницу вниз…</translation>
    </message>
    <message>
        <source>Add a level above</source>
        <translation>Добавить этаж сверху</translation>
    </message>
    <message>
        <source>Add a level below</source>
        <translation>Добавить этаж снизу</translation>
    </message>
    <message>
        <source>Rename this level…</source>
        <translation>Переименовать этаж…</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Удалить этаж</translation>
    </message>
    <message>
        <source>Players know of it</source>
        <translation>Игроки о нём знают</translation>
    </message>
    <message>
        <source>Show this level to the players</source>
        <translation>Показать этот этаж игрокам</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Этажи</translation>
    </message>
</context>
<context>
    <name>LibraryWindow</name>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Существа</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Search by name or folder</source>
        <translation>Поиск по названию или папке</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Новое название</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Set it aside and start an empty library</source>
        <translation>Отложить файл и начать пустую библиотеку</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить сюда</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Мои папки</translation>
    </message>
    <message>
        <source>Looking through “{folder}”…</source>
        <translation>Просмотр папки «{folder}»…</translation>
    </message>
    <message>
        <source>“{folder}” is not there now. Its files come back when it does.</source>
        <translation>Папка «{folder}» сейчас недоступна. Её файлы вернутся вместе с ней.</translation>
    </message>
    <message>
        <source>“{folder}” is too large to list whole. The limit is {limit} pictures.</source>
        <translation>Папка «{folder}» слишком велика и показана не вся. Предел картинок: {limit}.</translation>
    </message>
    <message>
        <source>Found: {count}. Drag one onto the map, or double-click.</source>
        <translation>Найдено: {count}. Перетащите на карту или щёлкните дважды.</translation>
    </message>
    <message>
        <source>Nothing has that in its name or its folder&apos;s.</source>
        <translation>Такого нет ни в названиях, ни в именах папок.</translation>
    </message>
    <message>
        <source>Nothing here yet. Keep things from this campaign, or watch a folder of pictures.</source>
        <translation>Здесь пока пусто. Сохраните сюда что-нибудь из кампании или подключите папку с картинками.</translation>
    </message>
    <message>
        <source>Make it a new battle</source>
        <translation>Сделать новой сценой</translation>
    </message>
    <message>
        <source>Put on the map</source>
        <translation>Поставить на карту</translation>
    </message>
    <message>
        <source>Only add to the bestiary or the party</source>
        <translation>Только добавить в бестиарий или отряд</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>Убрать из библиотеки</translation>
    </message>
    <message>
        <source>Removed: {count}. Campaigns keep their own copies.</source>
        <translation>Убрано: {count}. В кампаниях остаются их копии.</translation>
    </message>
    <message>
        <source>The damaged file is kept beside the new one.</source>
        <translation>Повреждённый файл остался рядом с новым.</translation>
    </message>
    <message>
        <source>Stop watching {path}</source>
        <translation>Отключить {path}</translation>
    </message>
    <message>
        <source>Watch a folder of creatures</source>
        <translation>Подключить папку с существами</translation>
    </message>
    <message>
        <source>Watch a folder of props</source>
        <translation>Подключить папку с предметами</translation>
    </message>
    <message>
        <source>Watch a folder of maps</source>
        <translation>Подключить папку с картами</translation>
    </message>
</context>
<context>
    <name>LightMenu</name>
    <message>
        <source>Light it</source>
        <translation>Зажечь</translation>
    </message>
    <message>
        <source>Put it out</source>
        <translation>Погасить</translation>
    </message>
    <message>
        <source>Radii of the light…</source>
        <translation>Радиусы света…</translation>
    </message>
    <message>
        <source>Colour of the light</source>
        <translation>Цвет света</translation>
    </message>
</context>
<context>
    <name>LightWords</name>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Сумерки</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Put the light out</source>
        <translation>Погасить свет</translation>
    </message>
    <message>
        <source>Light a torch</source>
        <translation>Зажечь факел</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Свеча</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Факел</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Daylight from a window</source>
        <translation>Дневной свет из окна</translation>
    </message>
    <message>
        <source>Magic light</source>
        <translation>Волшебный свет</translation>
    </message>
    <message>
        <source>Firelight</source>
        <translation>Цвет пламени</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>How far it is bright, and how far dim, in {unit}. Two numbers, with a space between.</source>
        <translation>Радиусы яркого и тусклого света, {unit}. Два числа через пробел.</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Import a list</source>
        <translation>Импорт списка</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Sheet of the workbook</source>
        <translation>Лист книги</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>Куда добавить</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Что пропущено</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Column {heading}</source>
        <translation>Столбец {heading}</translation>
    </message>
    <message>
        <source>Into the party</source>
        <translation>В отряд</translation>
    </message>
    <message>
        <source>Into the bestiary</source>
        <translation>В бестиарий</translation>
    </message>
    <message>
        <source>Choose the column that holds the names.</source>
        <translation>Выберите столбец с именами.</translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message>
        <source>To the notes</source>
        <translation>В заметки</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Speed, {unit}</source>
        <translation>Скорость, {unit}</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Dark sight, {unit}</source>
        <translation>Тёмное зрение, {unit}</translation>
    </message>
    <message>
        <source>{name} save</source>
        <translation>Спасбросок: {name}</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>New: {new}. Updated: {updated}.</source>
        <translation>Новых: {new}. Обновлённых: {updated}.</translation>
    </message>
    <message>
        <source>Attributes are scores, and become bonuses: 16 is +3</source>
        <translation>Значения характеристик переводятся в бонусы: 16 — это +3</translation>
    </message>
    <message>
        <source>Row {row} ({name}), column “{heading}”: “{value}” cannot be read.</source>
        <translation>Строка {row} ({name}), столбец «{heading}»: не удаётся прочитать «{value}».</translation>
    </message>
    <message>
        <source>Row {row} ({name}), column “{heading}”: “{value}” is not in the armoury, and goes to the notes.</source>
        <translation>Строка {row} ({name}), столбец «{heading}»: «{value}» нет в списке оружия, это пойдёт в заметки.</translation>
    </message>
    <message>
        <source>Row {row} is left out: {name} is in the list twice.</source>
        <translation>Строка {row} пропущена: {name} встречается в списке дважды.</translation>
    </message>
    <message>
        <source>Row {row} is left out: “{value}” has no name, or too long a one.</source>
        <translation>Строка {row} («{value}») пропущена: имени нет или оно слишком длинное.</translation>
    </message>
    <message>
        <source>Row {row} is left out: “{value}” stands apart from the table.</source>
        <translation>Строка {row} («{value}») пропущена: она стоит отдельно от таблицы.</translation>
    </message>
    <message>
        <source>Row {row} ({value}) has more cells than there are headings. Check its values.</source>
        <translation>В строке {row} ({value}) ячеек больше, чем заголовков. Проверьте её значения.</translation>
    </message>
    <message>
        <source>The sheet “{value}” is left out.</source>
        <translation>Лист «{value}» пропущен.</translation>
    </message>
    <message>
        <source>Monster {row} ({name}) cannot be read, and is left out.</source>
        <translation>Запись {row} ({name}) не читается и пропущена.</translation>
    </message>
    <message>
        <source>“{heading}” goes to the notes: it is an armour class, and in these rules armour takes from damage.</source>
        <translation>«{heading}» пойдёт в заметки: это класс доспеха, а в этих правилах броня вычитается из урона.</translation>
    </message>
    <message>
        <source>“{heading}” goes to the notes: its numbers are too low for an armour class.</source>
        <translation>«{heading}» пойдёт в заметки: для класса доспеха эти числа слишком малы.</translation>
    </message>
    <message>
        <source>“{heading}” goes to the notes: these look like d20 scores, and these rules count dice.</source>
        <translation>«{heading}» пойдёт в заметки: это похоже на значения для к20, а в этих правилах считают кости.</translation>
    </message>
    <message>
        <source>Row {row} ({name}): “{value}” is taken for the armoury&apos;s “{weapon}”.</source>
        <translation>Строка {row} ({name}): вместо «{value}» взято оружие «{weapon}».</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Under other rules: {numbers}</source>
        <translation>По другим правилам: {numbers}</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>Lists of creatures</source>
        <translation>Списки существ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Импорт списка</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Бестиарий</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Export the bestiary</source>
        <translation>Экспорт бестиария</translation>
    </message>
    <message>
        <source>The bestiary is saved as {file}.</source>
        <translation>Бестиарий сохранён в файл {file}.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>{first}, and %n more</source>
        <translation>
            <numerusform>{first} (и ещё %n)</numerusform>
            <numerusform>{first} (и ещё %n)</numerusform>
            <numerusform>{first} (и ещё %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hit, %n damage, down</source>
        <translation>
            <numerusform>попадание, урон %n, цель выбывает</numerusform>
            <numerusform>попадание, урон %n, цель выбывает</numerusform>
            <numerusform>попадание, урон %n, цель выбывает</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hit, %n damage</source>
        <translation>
            <numerusform>попадание, урон %n</numerusform>
            <numerusform>попадание, урон %n</numerusform>
            <numerusform>попадание, урон %n</numerusform>
        </translation>
    </message>
    <message>
        <source>hit, no damage</source>
        <translation>попадание без урона</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>промах</translation>
    </message>
    <message>
        <source>takes hold</source>
        <translation>захват</translation>
    </message>
    <message>
        <source>breaks free</source>
        <translation>захват разорван</translation>
    </message>
    <message numerus="yes">
        <source>{hits} of {all} hit, %n damage, down</source>
        <translation>
            <numerusform>попаданий: {hits} из {all}, урон %n, цель выбывает</numerusform>
            <numerusform>попаданий: {hits} из {all}, урон %n, цель выбывает</numerusform>
            <numerusform>попаданий: {hits} из {all}, урон %n, цель выбывает</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of {all} hit, %n damage</source>
        <translation>
            <numerusform>попаданий: {hits} из {all}, урон %n</numerusform>
            <numerusform>попаданий: {hits} из {all}, урон %n</numerusform>
            <numerusform>попаданий: {hits} из {all}, урон %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n successes</source>
        <translation>
            <numerusform>%n успех</numerusform>
            <numerusform>%n успеха</numerusform>
            <numerusform>%n успехов</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Margin: {attack} − {defence} = {margin}</source>
        <translation>Перевес: {attack} − {defence} = {margin}</translation>
    </message>
    <message>
        <source>{term} (switched off)</source>
        <translation>{term} (отключено)</translation>
    </message>
    <message>
        <source>against</source>
        <translation>· защита:</translation>
    </message>
    <message>
        <source>{line}, in haste</source>
        <translation>{line}, с ускорением</translation>
    </message>
    <message>
        <source>{line} (allowed by the GM)</source>
        <translation>{line} (разрешено Ведущим)</translation>
    </message>
    <message>
        <source>Damage: {terms} → {damage}</source>
        <translation>Урон: {terms} → {damage}</translation>
    </message>
    <message>
        <source>critical {outcome}</source>
        <translation>критическое {outcome}</translation>
    </message>
    <message>
        <source>Damage: {damage}, as rolled at the table</source>
        <translation>Урон: {damage}, выброшен за столом</translation>
    </message>
    <message>
        <source>Needs {number}</source>
        <translation>Нужно {number}</translation>
    </message>
    <message>
        <source>Resist: {action}</source>
        <translation>Сопротивление: {action}</translation>
    </message>
    <message>
        <source>Resist</source>
        <translation>Сопротивление</translation>
    </message>
    <message>
        <source>Amend…</source>
        <translation>Исправить…</translation>
    </message>
</context>
<context>
    <name>LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Moves and attacks will be told here.</source>
        <translation>Здесь появятся перемещения и атаки.</translation>
    </message>
</context>
<context>
    <name>LookingBack</name>
    <message>
        <source>Name this moment</source>
        <translation>Название этого момента</translation>
    </message>
    <message numerus="yes">
        <source>The whole campaign goes with it, which undoes or redoes %n actions in other battles.</source>
        <translation>
            <numerusform>Вернётся вся кампания: в других сценах будет отменено или повторено %n действие.</numerusform>
            <numerusform>Вернётся вся кампания: в других сценах будет отменено или повторено %n действия.</numerusform>
            <numerusform>Вернётся вся кампания: в других сценах будет отменено или повторено %n действий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go all the same</source>
        <translation>Всё равно вернуть</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Players get all from here, until the fight ends or the campaign is closed.</source>
        <translation>Игроки получат всё с этого места, пока не кончится бой или не закроется кампания.</translation>
    </message>
    <message>
        <source>Later moments still show: {names}.</source>
        <translation>На следующих моментах всё ещё видны: {names}.</translation>
    </message>
    <message>
        <source>Strike those out too</source>
        <translation>Вычеркнуть и их</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Найти в руководстве</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Enter goes to the next.</source>
        <translation>Enter — к следующему месту.</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>Этих слов нет ни на одной странице.</translation>
    </message>
</context>
<context>
    <name>MapImport</name>
    <message>
        <source>A portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>A map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Make each a new battle</source>
        <translation>Сделать каждую новой сценой</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>Вставлять нечего.</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Чтение карты…</translation>
    </message>
    <message>
        <source>The portrait was not set, because its creature is not in this battle.</source>
        <translation>Портрет не задан: этого существа нет в открытой сцене.</translation>
    </message>
    <message>
        <source>Make them the floors of one building</source>
        <translation>Сделать их этажами одного здания</translation>
    </message>
    <message>
        <source>Make them art for creatures</source>
        <translation>Сделать их изображениями существ</translation>
    </message>
    <message>
        <source>Maps: {count}. As floors, they go up in the order of their names.</source>
        <translation>Карт: {count}. Этажи идут снизу вверх в порядке имён файлов.</translation>
    </message>
</context>
<context>
    <name>MapMenus</name>
    <message>
        <source>Go to battle</source>
        <translation>Перейти к сцене</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Новая сцена</translation>
    </message>
    <message>
        <source>Rename battle…</source>
        <translation>Переименовать сцену…</translation>
    </message>
    <message>
        <source>Duplicate battle</source>
        <translation>Дублировать сцену</translation>
    </message>
    <message>
        <source>Delete battle</source>
        <translation>Удалить сцену</translation>
    </message>
    <message>
        <source>Add a picture or a map…</source>
        <translation>Добавить картинку или карту…</translation>
    </message>
    <message>
        <source>Scale and align the picture</source>
        <translation>Масштаб и подгонка картинки</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Убрать картинку</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Выбор и перемещение</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Рулетка</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Указка</translation>
    </message>
    <message>
        <source>Area template</source>
        <translation>Шаблон области</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Difficult and impassable ground</source>
        <translation>Трудная и непроходимая местность</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Pointer on the keyboard</source>
        <translation>Указатель с клавиатуры</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>В цвете</translation>
    </message>
    <message>
        <source>Ink on paper</source>
        <translation>Тушью на бумаге</translation>
    </message>
    <message>
        <source>Frame the place as the view is now</source>
        <translation>Задать границы места по текущему виду</translation>
    </message>
    <message>
        <source>Remove the frame</source>
        <translation>Убрать границы места</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Покрытие земли</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>Двери и окна</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>New place…</source>
        <translation>Новое место…</translation>
    </message>
    <message>
        <source>Turn the map</source>
        <translation>Повернуть карту</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Постройка</translation>
    </message>
</context>
<context>
    <name>MapPlacing</name>
    <message>
        <source>Bring the party</source>
        <translation>Привести отряд</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Choose its picture…</source>
        <translation>Выбрать картинку…</translation>
    </message>
    <message>
        <source>Turn it to fit a wide screen</source>
        <translation>Повернуть под широкий экран</translation>
    </message>
    <message>
        <source>You went to another battle while the picture was being read.</source>
        <translation>Пока картинка читалась, вы перешли в другую сцену.</translation>
    </message>
    <message>
        <source>The players are looking at this battle.</source>
        <translation>Игроки смотрят на эту сцену.</translation>
    </message>
    <message>
        <source>This battle has a map already, and can have only one. For a portrait, drop the picture on a token.</source>
        <translation>В этой сцене уже есть карта, а она может быть только одна. Чтобы задать портрет, перетащите картинку на фишку.</translation>
    </message>
    <message>
        <source>This battle has a place built in it.</source>
        <translation>В этой сцене уже построено место.</translation>
    </message>
    <message>
        <source>Replace the map</source>
        <translation>Заменить карту</translation>
    </message>
    <message>
        <source>Replace it, under fog</source>
        <translation>Заменить и скрыть туманом</translation>
    </message>
    <message>
        <source>Make it this battle&apos;s map</source>
        <translation>Сделать картой этой сцены</translation>
    </message>
    <message>
        <source>The same, under fog</source>
        <translation>То же, под туманом</translation>
    </message>
    <message>
        <source>Make it a new battle</source>
        <translation>Сделать новой сценой</translation>
    </message>
    <message>
        <source>Make it a prop</source>
        <translation>Сделать предметом</translation>
    </message>
    <message>
        <source>Make it a handout</source>
        <translation>Сделать раздаткой</translation>
    </message>
    <message>
        <source>Not meant as a map?</source>
        <translation>Это не карта?</translation>
    </message>
    <message>
        <source>The map is in.</source>
        <translation>Карта добавлена.</translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message>
        <source>The file gives cells of {size} px.</source>
        <translation>Размер клетки в файле — {size} пикс.</translation>
    </message>
    <message>
        <source>Found a printed grid of {size} px.</source>
        <translation>На картинке найдена сетка с шагом {size} пикс.</translation>
    </message>
    <message>
        <source>No printed grid was found for sure. Going by the file&apos;s name, cells are {size} px.</source>
        <translation>Сетку не удалось найти наверняка. Судя по имени файла, клетка равна {size} пикс.</translation>
    </message>
    <message>
        <source>No printed grid was found for sure, so the scale is not set. Mark two points, or type the cells across.</source>
        <translation>Сетку не удалось найти наверняка, поэтому масштаб не задан. Отметьте две точки или введите число клеток по ширине.</translation>
    </message>
    <message>
        <source>Walls: {walls}. Doors: {doors}.</source>
        <translation>Стен: {walls}. Дверей: {doors}.</translation>
    </message>
    <message>
        <source>The file has no picture.</source>
        <translation>В файле нет картинки.</translation>
    </message>
    <message>
        <source>The file names a picture instead of holding it; add that one yourself.</source>
        <translation>Файл только ссылается на картинку; добавьте её сами.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n lights.</source>
        <translation>
            <numerusform>Пропущен %n источник света.</numerusform>
            <numerusform>Пропущено %n источника света.</numerusform>
            <numerusform>Пропущено %n источников света.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n walls off the picture or of no length.</source>
        <translation>
            <numerusform>Пропущена %n стена вне картинки или нулевой длины.</numerusform>
            <numerusform>Пропущены %n стены вне картинки или нулевой длины.</numerusform>
            <numerusform>Пропущено %n стен вне картинки или нулевой длины.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going by the file&apos;s name, cells are {size} px. The lines on the picture are spaced otherwise and may be floor tiles, so check the scale.</source>
        <translation>Судя по имени файла, клетка — {size} пикс. Линии на картинке идут с другим шагом и могут быть плиткой пола, поэтому проверьте масштаб.</translation>
    </message>
    <message>
        <source>The lines on the picture are {size} px apart, but the file&apos;s name gives other cells. The lines were followed, so check the scale.</source>
        <translation>Линии на картинке идут через {size} пикс., но в имени файла указаны другие клетки. Масштаб взят по линиям, проверьте его.</translation>
    </message>
    <message>
        <source>The lines on the picture are only {size} px apart and may be floor tiles, so check the scale.</source>
        <translation>Линии на картинке идут всего через {size} пикс. и могут быть плиткой пола, поэтому проверьте масштаб.</translation>
    </message>
    <message>
        <source>The picture has the shape of the old one, and takes its place.</source>
        <translation>У картинки те же пропорции, что у прежней, и она встаёт на её место.</translation>
    </message>
    <message>
        <source>The picture is fitted to the walls. Check that they match.</source>
        <translation>Картинка подогнана под стены. Проверьте, совпадают ли они.</translation>
    </message>
    <message>
        <source>Windows: {windows}. Openings: {openings}. The file does not tell these from open doors. To change one, click it with the Walls tool set to Change the kind.</source>
        <translation>Окон: {windows}. Проёмов: {openings}. В файле они не отличаются от открытых дверей. Чтобы изменить окно или проём, щёлкните по нему инструментом «Стены» в режиме «Сменить вид».</translation>
    </message>
    <message>
        <source>Lights: {lights}. They show at dusk and at night.</source>
        <translation>Источников света: {lights}. Они видны в сумерках и ночью.</translation>
    </message>
    <message>
        <source>Lights: {lights}. The file says that it is dark, so it is night here.</source>
        <translation>Источников света: {lights}. По файлу здесь темно, поэтому включена ночь.</translation>
    </message>
    <message>
        <source>Found printed hexes, {size} px from one to the next.</source>
        <translation>Найдены напечатанные хексы с шагом {size} пикс.</translation>
    </message>
    <message>
        <source>The dungeon is built. Doors: {doors}. Notes, as pins that only you see: {pins}.</source>
        <translation>Подземелье построено. Дверей: {doors}. Заметок, видных только вам: {pins}.</translation>
    </message>
    <message>
        <source>Secret doors: {count}.</source>
        <translation>Тайных дверей: {count}.</translation>
    </message>
    <message>
        <source>Windows: {count}.</source>
        <translation>Окон: {count}.</translation>
    </message>
    <message>
        <source>The file says that it is dark, so it is night here.</source>
        <translation>В файле указана темнота, поэтому здесь ночь.</translation>
    </message>
    <message>
        <source>Left out, as they stop nobody: {count} of the walls.</source>
        <translation>Пропущено стен, которые никого не задерживают: {count}.</translation>
    </message>
    <message>
        <source>This is the first page. Other pages: {count}.</source>
        <translation>Это первая страница. Других страниц: {count}.</translation>
    </message>
    <message>
        <source>Maps brought in: {count} of {all}.</source>
        <translation>Добавлено карт: {count} из {all}.</translation>
    </message>
    <message>
        <source>Other remarks: {count}.</source>
        <translation>Других замечаний: {count}.</translation>
    </message>
    <message>
        <source>{names} and {count} more:</source>
        <translation>{names} и ещё {count}:</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Сцена</translation>
    </message>
    <message>
        <source>F&amp;ight</source>
        <translation>&amp;Бой</translation>
    </message>
    <message>
        <source>&amp;Creatures</source>
        <translation>С&amp;ущества</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>С&amp;тол</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ист&amp;ория</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>Отменить: {step}</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>Повторить: {step}</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Select everyone</source>
        <translation>Выбрать всех</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Fit the battle</source>
        <translation>Вся сцена в окне</translation>
    </message>
    <message>
        <source>See as the players do</source>
        <translation>Глазами игроков</translation>
    </message>
    <message>
        <source>Walls over the picture</source>
        <translation>Стены поверх картинки</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Search the bestiary</source>
        <translation>Поиск по бестиарию</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Бросок костей</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Сохранить в библиотеку</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>The start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>▶ Play begins</source>
        <translation>▶ Начало игры</translation>
    </message>
</context>
<context>
    <name>Monitors</name>
    <message>
        <source>Another display is plugged in: {name}.</source>
        <translation>Подключён другой экран: {name}.</translation>
    </message>
    <message>
        <source>Put the players&apos; view on it</source>
        <translation>Вывести на него вид игроков</translation>
    </message>
    <message>
        <source>The projector is unplugged. The players&apos; view will come back with it.</source>
        <translation>Проектор отключён. Когда его подключат, вид игроков вернётся.</translation>
    </message>
</context>
<context>
    <name>NewCampaignDialog</name>
    <message>
        <source>New campaign</source>
        <translation>Новая кампания</translation>
    </message>
    <message>
        <source>Campaign&apos;s name</source>
        <translation>Название кампании</translation>
    </message>
    <message>
        <source>Any rule can be changed later, in the rules editor.</source>
        <translation>Любое правило можно потом изменить в редакторе правил.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keep my creatures, props and maps in the library</source>
        <translation>Сохранить моих существ, предметы и карты в библиотеку</translation>
    </message>
    <message>
        <source>Those of the campaign that is open now, for use in the new one</source>
        <translation>Из открытой сейчас кампании, чтобы взять их в новую</translation>
    </message>
</context>
<context>
    <name>NewPlace</name>
    <message>
        <source>Another one</source>
        <translation>Другой вариант</translation>
    </message>
    <message>
        <source>Bring the party</source>
        <translation>Привести отряд</translation>
    </message>
    <message>
        <source>New battle: {battle}</source>
        <translation>Новая сцена: {battle}</translation>
    </message>
</context>
<context>
    <name>NoteCard</name>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
</context>
<context>
    <name>NoteEditor</name>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>A note for you alone</source>
        <translation>Заметка только для вас</translation>
    </message>
    <message>
        <source>What the trap does</source>
        <translation>Что делает ловушка</translation>
    </message>
    <message>
        <source>Esc or a click elsewhere keeps it.</source>
        <translation>Esc или щелчок мимо сохранят.</translation>
    </message>
</context>
<context>
    <name>NoteFinder</name>
    <message>
        <source>Find a note</source>
        <translation>Найти заметку</translation>
    </message>
    <message>
        <source>Words from a pin or a trap</source>
        <translation>Слова из метки или ловушки</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>This campaign has no notes yet. Put one on the map with Tools &gt; Pin.</source>
        <translation>В кампании ещё нет заметок. Поставьте первую: Инструменты &gt; Метка.</translation>
    </message>
    <message>
        <source>No note has those words.</source>
        <translation>Заметок с такими словами нет.</translation>
    </message>
</context>
<context>
    <name>ObjectMenu</name>
    <message>
        <source>First click a prop, a pin, a trap or a drawing</source>
        <translation>Сначала щёлкните предмет, метку, ловушку или рисунок</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Изменить текст…</translation>
    </message>
    <message>
        <source>Set the trap again</source>
        <translation>Снова взвести ловушку</translation>
    </message>
    <message>
        <source>Turn a quarter</source>
        <translation>Повернуть на четверть</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Другой вид</translation>
    </message>
    <message>
        <source>Put on top</source>
        <translation>Положить сверху</translation>
    </message>
    <message>
        <source>Put underneath</source>
        <translation>Положить снизу</translation>
    </message>
    <message>
        <source>What it hinders</source>
        <translation>Чему мешает</translation>
    </message>
    <message>
        <source>Carries whoever is on it</source>
        <translation>Везёт тех, кто на нём</translation>
    </message>
    <message>
        <source>Unhitch from {name}</source>
        <translation>Распрячь: {name}</translation>
    </message>
    <message>
        <source>Hitch to</source>
        <translation>Запрячь</translation>
    </message>
    <message>
        <source>Whoever I click…</source>
        <translation>Указать на карте…</translation>
    </message>
    <message>
        <source>Click whoever is to pull it.</source>
        <translation>Щёлкните того, кто повезёт.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Props</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Scatter props</source>
        <translation>Разбросать предметы</translation>
    </message>
    <message>
        <source>Your own picture as a prop…</source>
        <translation>Своя картинка как предмет…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Ловушка</translation>
    </message>
    <message>
        <source>Turn to the right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>Turn to the left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>The selected thing</source>
        <translation>Выбранный предмет</translation>
    </message>
    <message>
        <source>Find a note…</source>
        <translation>Найти заметку…</translation>
    </message>
    <message>
        <source>Place a light</source>
        <translation>Поставить свет</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Повернуть</translation>
    </message>
</context>
<context>
    <name>OneScreen</name>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>One screen shows the players this battle, as it is now.</source>
        <translation>На общем экране игроки увидят эту сцену такой, какая она сейчас.</translation>
    </message>
    <message>
        <source>GM…</source>
        <translation>Ведущий…</translation>
    </message>
    <message>
        <source>Start fight</source>
        <translation>Начать бой</translation>
    </message>
    <message>
        <source>End fight</source>
        <translation>Закончить бой</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Телефоны</translation>
    </message>
    <message>
        <source>My own window…</source>
        <translation>Моё окно…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Drag anyone in sight. Click a target to attack it.</source>
        <translation>Двигайте любого, кто на виду. Щёлкните по цели, чтобы атаковать.</translation>
    </message>
    <message>
        <source>Nothing that was done at this screen is left to undo.</source>
        <translation>Всё, что сделано на этом экране, уже отменено.</translation>
    </message>
    <message>
        <source>Your window shows every secret. Have the players look away, or cover the projector.</source>
        <translation>В вашем окне видны все тайны. Попросите игроков отвернуться или закройте проектор.</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Остаться здесь</translation>
    </message>
    <message>
        <source>Show my window</source>
        <translation>Показать моё окно</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Раздатка…</translation>
    </message>
    <message>
        <source>No handout has that number.</source>
        <translation>Раздатки с таким номером нет.</translation>
    </message>
    <message>
        <source>Which handout? Type its number in your list.</source>
        <translation>Какую раздатку? Введите её номер из вашего списка.</translation>
    </message>
    <message>
        <source>Level…</source>
        <translation>Этаж…</translation>
    </message>
    <message>
        <source>Which level?</source>
        <translation>Какой этаж?</translation>
    </message>
</context>
<context>
    <name>OptionBar</name>
    <message>
        <source>Thin</source>
        <translation>Тонкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Толстая</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Height, {unit}</source>
        <translation>Высота, {unit}</translation>
    </message>
</context>
<context>
    <name>OrderList</name>
    <message>
        <source>Turn order</source>
        <translation>Очередь ходов</translation>
    </message>
</context>
<context>
    <name>OrderPanel</name>
    <message>
        <source>More about the fight</source>
        <translation>Другие действия с боем</translation>
    </message>
    <message>
        <source>Nobody is here yet. Drag creatures from the bestiary onto the map.</source>
        <translation>Здесь пока никого нет. Перетащите существ из бестиария на карту.</translation>
    </message>
    <message>
        <source>{name} (hidden)</source>
        <translation>{name} (скрыто)</translation>
    </message>
    <message>
        <source>{name} (bystander)</source>
        <translation>{name} (вне боя)</translation>
    </message>
    <message>
        <source>No fight</source>
        <translation>Боя нет</translation>
    </message>
</context>
<context>
    <name>OrderStrip</name>
    <message>
        <source>Turn order</source>
        <translation>Очередь ходов</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>The bar should be 20 cm long, and the squares square.</source>
        <translation>Полоса должна быть длиной 20 см, а квадраты — квадратными.</translation>
    </message>
    <message>
        <source>Scan this with your phone, on the same Wi-Fi.</source>
        <translation>Отсканируйте телефоном из той же сети Wi-Fi.</translation>
    </message>
</context>
<context>
    <name>OwnPictures</name>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>A picture for a prop</source>
        <translation>Картинка для предмета</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Чтение картинки…</translation>
    </message>
</context>
<context>
    <name>PageDialog</name>
    <message>
        <source>Pages of the PDF</source>
        <translation>Страницы PDF</translation>
    </message>
    <message>
        <source>Make them the floors of one building</source>
        <translation>Сделать их этажами одного здания</translation>
    </message>
    <message>
        <source>Double-click a page, or choose several with Ctrl or Shift.</source>
        <translation>Дважды щёлкните страницу или выберите несколько с Ctrl или Shift.</translation>
    </message>
    <message>
        <source>Choose all</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Make each a new battle</source>
        <translation>Сделать каждую новой сценой</translation>
    </message>
    <message>
        <source>Bring it in</source>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>PaintBar</name>
    <message>
        <source>Take paint away</source>
        <translation>Стереть покрытие</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Road or river</source>
        <translation>Дорога или река</translation>
    </message>
    <message>
        <source>Fill everything</source>
        <translation>Залить всё</translation>
    </message>
    <message>
        <source>Only mark ground as difficult or impassable</source>
        <translation>Только отметить трудную или непроходимую местность</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Drag to paint.</source>
        <translation>Закрашивайте, зажав кнопку мыши.</translation>
    </message>
    <message>
        <source>Click each corner, and double-click to close the shape.</source>
        <translation>Щёлкайте по углам; двойной щелчок замыкает фигуру.</translation>
    </message>
    <message>
        <source>Click along the road or the river, and double-click to end it.</source>
        <translation>Щёлкайте вдоль дороги или реки; двойной щелчок завершает её.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Тяните от угла к углу.</translation>
    </message>
    <message>
        <source>Shift turns snapping off.</source>
        <translation>Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Take paint away</source>
        <translation>Стереть покрытие</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Stamp</source>
        <translation>По одному</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Россыпь</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Ловушка</translation>
    </message>
    <message>
        <source>Search the props</source>
        <translation>Поиск предметов</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Props for a place</source>
        <translation>Предметы для места</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Свои</translation>
    </message>
    <message>
        <source>No such prop.</source>
        <translation>Такого предмета нет.</translation>
    </message>
    <message>
        <source>Your own picture…</source>
        <translation>Своя картинка…</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Размер кисти</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Густота</translation>
    </message>
    <message>
        <source>Show the props</source>
        <translation>Показать предметы</translation>
    </message>
    <message>
        <source>Fold the props away</source>
        <translation>Свернуть предметы</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>Вид света</translation>
    </message>
</context>
<context>
    <name>PartyDialog</name>
    <message>
        <source>New party</source>
        <translation>Новый отряд</translation>
    </message>
    <message>
        <source>Add the party</source>
        <translation>Добавить отряд</translation>
    </message>
    <message>
        <source>Only the name is needed. Tab goes to the next box, Enter to the next hero, and Ctrl+Enter adds them.</source>
        <translation>Обязательно только имя. Tab — следующее поле, Enter — следующий герой, Ctrl+Enter — добавить всех.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Строка {number}</translation>
    </message>
    <message>
        <source>Attributes are bonuses: type 3, not 16.</source>
        <translation>Параметры — это бонусы: пишите 3, а не 16.</translation>
    </message>
</context>
<context>
    <name>PenBar</name>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Коричневый</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Fill shapes</source>
        <translation>Заливать фигуры</translation>
    </message>
    <message>
        <source>For the GM alone</source>
        <translation>Только для Ведущего</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Connecting to the GM&apos;s computer…</source>
        <translation>Подключение к компьютеру Ведущего…</translation>
    </message>
    <message>
        <source>The table has no room for another phone.</source>
        <translation>За столом нет места для ещё одного телефона.</translation>
    </message>
    <message>
        <source>The GM has renewed the code. Scan the new one.</source>
        <translation>Ведущий сменил код. Отсканируйте новый.</translation>
    </message>
    <message>
        <source>The game is open in another tab.</source>
        <translation>Игра открыта в другой вкладке.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Играть здесь</translation>
    </message>
    <message>
        <source>The GM is getting a battle ready.</source>
        <translation>Ведущий готовит сцену.</translation>
    </message>
    <message>
        <source>Who do you play?</source>
        <translation>За кого вы играете?</translation>
    </message>
    <message>
        <source>There is nobody from the party in this battle yet.</source>
        <translation>В этой сцене пока нет никого из отряда.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>На другом телефоне</translation>
    </message>
    <message>
        <source>Waiting for the GM to accept…</source>
        <translation>Ждём согласия Ведущего…</translation>
    </message>
    <message>
        <source>Pick your creature</source>
        <translation>Выберите персонажа</translation>
    </message>
    <message>
        <source>Your creature is not in this battle.</source>
        <translation>Вашего персонажа нет в этой сцене.</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>Сменить персонажа</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Конец хода</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Сесть верхом</translation>
    </message>
    <message>
        <source>Dismount</source>
        <translation>Спешиться</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Отпустить</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Ваш лист</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Find my token, or show the whole map</source>
        <translation>Найти мою фишку или показать всю карту</translation>
    </message>
    <message>
        <source>Successes on your dice</source>
        <translation>Успехи на ваших костях</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Больше</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Бросить за меня</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <translation>С тех пор игра ушла вперёд.</translation>
    </message>
    <message>
        <source>Pick your creature first, and let the GM accept.</source>
        <translation>Сначала выберите персонажа и дождитесь согласия Ведущего.</translation>
    </message>
    <message>
        <source>That creature is not in sight.</source>
        <translation>Этого существа не видно.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Ходит {name}</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Отвечает {name}</translation>
    </message>
    <message>
        <source>Choose a defence</source>
        <translation>Выберите защиту</translation>
    </message>
    <message>
        <source>Roll {dice}</source>
        <translation>Бросьте {dice}</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>damage {damage}, range {range}</source>
        <translation>урон {damage}, дальность {range}</translation>
    </message>
    <message>
        <source>damage {damage}</source>
        <translation>урон {damage}</translation>
    </message>
    <message>
        <source>Make the attack</source>
        <translation>Атаковать</translation>
    </message>
    <message>
        <source>Other weapons</source>
        <translation>Другое оружие</translation>
    </message>
    <message>
        <source>Waiting for {name} to finish</source>
        <translation>Ещё ходит {name}</translation>
    </message>
    <message>
        <source>Blast radius: {radius}</source>
        <translation>Радиус взрыва: {radius}</translation>
    </message>
    <message>
        <source>In the blast: {names}</source>
        <translation>Во взрыве: {names}</translation>
    </message>
    <message>
        <source>On your side: {names}</source>
        <translation>Под ударом свои: {names}</translation>
    </message>
    <message>
        <source>Tap a foe, a friend or yourself to act.</source>
        <translation>Для действия коснитесь врага, друга или себя.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Attack a friend…</source>
        <translation>Атаковать своего…</translation>
    </message>
    <message>
        <source>Tap or drag on the map to aim. Two fingers move the map.</source>
        <translation>Коснитесь карты или ведите пальцем, чтобы прицелиться. Два пальца двигают карту.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>In the area: {names}</source>
        <translation>В области: {names}</translation>
    </message>
    <message>
        <source>The total, with all that is added</source>
        <translation>Итог со всеми прибавками</translation>
    </message>
    <message>
        <source>The total, with the bonus</source>
        <translation>Итог вместе с бонусом</translation>
    </message>
    <message>
        <source>Tap its target first.</source>
        <translation>Сначала коснитесь цели.</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Играть за: {name}</translation>
    </message>
    <message>
        <source>You are playing your ally, {name}</source>
        <translation>Вы играете за союзника: {name}</translation>
    </message>
    <message>
        <source>attack {bonus}</source>
        <translation>атака {bonus}</translation>
    </message>
    <message>
        <source>Temporary health</source>
        <translation>Временное здоровье</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Dark sight</source>
        <translation>Тёмное зрение</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Летает</translation>
    </message>
    <message>
        <source>flying at {height}</source>
        <translation>в полёте, {height}</translation>
    </message>
    <message>
        <source>{height} up</source>
        <translation>на высоте {height}</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Спасброски</translation>
    </message>
    <message>
        <source>The GM&apos;s computer does not answer. Check that this phone is on its Wi-Fi, and that the GM has phones switched on. The page keeps trying. If the code has changed, scan the new one.</source>
        <translation>Компьютер Ведущего не отвечает. Проверьте, что телефон в той же сети Wi-Fi и что Ведущий включил телефоны. Страница пробует снова. Если код сменился, отсканируйте новый.</translation>
    </message>
    <message>
        <source>The GM has not accepted that choice. Ask why, or pick again.</source>
        <translation>Ведущий не принял этот выбор. Спросите почему или выберите снова.</translation>
    </message>
    <message>
        <source>This phone no longer has a seat. Pick your creature again.</source>
        <translation>У этого телефона больше нет места за столом. Выберите персонажа снова.</translation>
    </message>
    <message>
        <source>Another phone now plays your creature.</source>
        <translation>За вашего персонажа теперь играют с другого телефона.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Отправка…</translation>
    </message>
    <message>
        <source>Your last command did not reach the GM&apos;s computer. Give it again.</source>
        <translation>Последняя команда не дошла до компьютера Ведущего. Повторите её.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Пока ничего не произошло.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>More in the log:</source>
        <translation>Ещё в журнале:</translation>
    </message>
    <message>
        <source>This address is out of date. Ask the GM for the code, and scan it again.</source>
        <translation>Этот адрес устарел. Попросите у Ведущего код и отсканируйте его снова.</translation>
    </message>
    <message>
        <source>You are down, and cannot act until you are healed.</source>
        <translation>Вы выбыли из боя и не можете действовать, пока вас не вылечат.</translation>
    </message>
    <message>
        <source>For now you can only look.</source>
        <translation>Пока можно только смотреть.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Ждите своего хода.</translation>
    </message>
    <message>
        <source>Wait for your turn. Hold a finger on the map to point.</source>
        <translation>Ждите своего хода. Чтобы указать место, задержите палец на карте.</translation>
    </message>
    <message>
        <source>Drag your token. Tap anyone to act.</source>
        <translation>Тяните свою фишку или коснитесь цели.</translation>
    </message>
    <message>
        <source>You can still move, or end your turn.</source>
        <translation>Можно ещё переместиться или закончить ход.</translation>
    </message>
    <message>
        <source>You have no actions left. End your turn.</source>
        <translation>Действий больше нет. Закончите ход.</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>нет действий</translation>
    </message>
    <message>
        <source>1 action</source>
        <translation>1 действие</translation>
    </message>
    <message>
        <source>{count} actions</source>
        <translation>действий: {count}</translation>
    </message>
    <message>
        <source>Next round: {name}</source>
        <translation>В следующем раунде: {name}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Затем: {name}</translation>
    </message>
    <message>
        <source>you</source>
        <translation>вы</translation>
    </message>
    <message>
        <source>Taken back: {name}&apos;s attack</source>
        <translation>Отменена атака: {name}</translation>
    </message>
    <message>
        <source>Taken back: {name}&apos;s action</source>
        <translation>Отменено действие: {name}</translation>
    </message>
    <message>
        <source>Taken back: {name}&apos;s move</source>
        <translation>Отменено перемещение: {name}</translation>
    </message>
    <message>
        <source>The GM has taken back the last turn</source>
        <translation>Ведущий отменяет последний ход</translation>
    </message>
    <message>
        <source>The GM has taken back the end of the turn</source>
        <translation>Ведущий отменяет конец хода</translation>
    </message>
    <message>
        <source>The GM has taken something back</source>
        <translation>Ведущий отменяет сделанное</translation>
    </message>
    <message>
        <source>Your move was cut short. The GM will say why.</source>
        <translation>Ваш путь прервался. Ведущий скажет почему.</translation>
    </message>
    <message>
        <source>Their turn: {name}</source>
        <translation>Ходят: {name}</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>“{host}” is not one of this computer&apos;s addresses. Choose one of: {known}.</source>
        <translation>У этого компьютера нет адреса «{host}». Выберите один из этих: {known}.</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program. Choose another.</source>
        <translation>Порт {port} занят другой программой. Выберите другой.</translation>
    </message>
    <message>
        <source>This computer does not let Battlemat use port {port}. Choose another.</source>
        <translation>Этот компьютер не даёт Battlemat занять порт {port}. Выберите другой.</translation>
    </message>
</context>
<context>
    <name>PhonesDialog</name>
    <message>
        <source>Phones</source>
        <translation>Телефоны</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Address for the phones</source>
        <translation>Адрес для телефонов</translation>
    </message>
    <message>
        <source>Show the code on the projector</source>
        <translation>Показать код на проекторе</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Только просмотр</translation>
    </message>
    <message>
        <source>The players can look, but not act.</source>
        <translation>Игроки могут смотреть, но не действовать.</translation>
    </message>
    <message>
        <source>Renew the code</source>
        <translation>Сменить код</translation>
    </message>
    <message>
        <source>Every phone is cut off, and must scan the new code.</source>
        <translation>Все телефоны отключатся, и им понадобится новый код.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>За столом</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>только этот компьютер</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Выключить</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Players scan a code and play on their own phones, with nothing to install. Until you switch on, nothing listens on the network.</source>
        <translation>Игроки сканируют код и играют со своих телефонов, ничего не устанавливая. Пока вы не нажмёте «Включить», программа закрыта для сети.</translation>
    </message>
    <message>
        <source>No phone can reach this address. Join the phones&apos; Wi-Fi, and choose it above.</source>
        <translation>Этот адрес телефонам недоступен. Подключитесь к их сети Wi-Fi и выберите её выше.</translation>
    </message>
    <message>
        <source>No phone has connected. If the page does not open:
• The phone must be on the same Wi-Fi as this computer, not on mobile data or a VPN.
• Guest Wi-Fi often keeps devices apart. Use the main one, or a phone&apos;s hotspot.
• This computer&apos;s firewall must let in TCP port {port}.
• If this computer is on several networks, choose another above.</source>
        <translation>Ни один телефон не подключился. Если страница не открывается:
• Телефон должен быть в той же сети Wi-Fi, что и компьютер, без мобильного интернета и VPN.
• Гостевой Wi-Fi часто разделяет устройства. Возьмите основной или раздайте сеть с телефона.
• Брандмауэр компьютера должен пропускать TCP-порт {port}.
• Если у компьютера несколько сетей, выберите выше другую.</translation>
    </message>
    <message>
        <source>Looking on</source>
        <translation>Наблюдает</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не на связи</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Unseat</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>{name}: asked for</source>
        <translation>{name} — запрос</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>New place</source>
        <translation>Новое место</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>В цвете</translation>
    </message>
    <message>
        <source>Ink on paper</source>
        <translation>Тушью на бумаге</translation>
    </message>
    <message>
        <source>Click a place to open it as a new battle. You can change anything in it.</source>
        <translation>Щёлкните место, чтобы открыть его как новую сцену. В нём можно менять всё.</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Другой вариант</translation>
    </message>
    <message>
        <source>Small: {width} by {height}</source>
        <translation>Малое: {width} на {height}</translation>
    </message>
    <message>
        <source>Medium: {width} by {height}</source>
        <translation>Среднее: {width} на {height}</translation>
    </message>
    <message>
        <source>Large: {width} by {height}</source>
        <translation>Большое: {width} на {height}</translation>
    </message>
</context>
<context>
    <name>PlaceWords</name>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Ловушка</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Lasting area</source>
        <translation>Длящаяся область</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Круглый стол</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Скамья</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Стул</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Табурет</translation>
    </message>
    <message>
        <source>Bar counter</source>
        <translation>Стойка</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Полки</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Очаг</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Кровать</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Ковёр</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Ступени</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Бочка</translation>
    </message>
    <message>
        <source>Keg on a stand</source>
        <translation>Бочонок на козлах</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Sacks</source>
        <translation>Мешки</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Сундук</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Котёл</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Дрова</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Телега</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Изгородь</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>Стог</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Ель</translation>
    </message>
    <message>
        <source>Fir tree in snow</source>
        <translation>Ель в снегу</translation>
    </message>
    <message>
        <source>Dead tree</source>
        <translation>Сухое дерево</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Куст</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Папоротник</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Камыш</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Грибы</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Пень</translation>
    </message>
    <message>
        <source>Fallen log</source>
        <translation>Бревно</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Утёс</translation>
    </message>
    <message>
        <source>Small stones</source>
        <translation>Камешки</translation>
    </message>
    <message>
        <source>Standing stone</source>
        <translation>Стоячий камень</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Палатка</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Костёр</translation>
    </message>
    <message>
        <source>Bedroll</source>
        <translation>Спальник</translation>
    </message>
    <message>
        <source>Weapon rack</source>
        <translation>Стойка с оружием</translation>
    </message>
    <message>
        <source>Stalagmite</source>
        <translation>Сталагмит</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Кристаллы</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Паутина</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Fallen pillar</source>
        <translation>Упавшая колонна</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Статуя</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Алтарь</translation>
    </message>
    <message>
        <source>Sarcophagus</source>
        <translation>Саркофаг</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Трон</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Жаровня</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровища</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Завал</translation>
    </message>
    <message>
        <source>Broken wood</source>
        <translation>Обломки досок</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Люк</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Торговый лоток</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>Поилка</translation>
    </message>
    <message>
        <source>Lamp post</source>
        <translation>Фонарный столб</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Каменные плиты</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Брусчатка</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Доски</translation>
    </message>
    <message>
        <source>Cave floor</source>
        <translation>Пол пещеры</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>Заросли</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Мелководье</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Глубокая вода</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>Пропасть</translation>
    </message>
    <message>
        <source>Solid rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Таверна</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Лагерь</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Подземелье</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Руины</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Улица</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Брус</translation>
    </message>
    <message>
        <source>Rough rock</source>
        <translation>Дикий камень</translation>
    </message>
    <message>
        <source>Hinders nobody</source>
        <translation>Никому не мешает</translation>
    </message>
    <message>
        <source>Difficult ground</source>
        <translation>Трудная местность</translation>
    </message>
    <message>
        <source>Stops feet, and gives cover</source>
        <translation>Не пройти, даёт укрытие</translation>
    </message>
    <message>
        <source>Stops feet and sight</source>
        <translation>Не пройти, закрывает обзор</translation>
    </message>
    <message>
        <source>Can be walked over, as a bridge</source>
        <translation>Можно пройти, как по мосту</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Приставная лестница</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Первый этаж</translation>
    </message>
    <message>
        <source>Upper level {number}</source>
        <translation>Верхний этаж {number}</translation>
    </message>
    <message>
        <source>Lower level {number}</source>
        <translation>Нижний этаж {number}</translation>
    </message>
    <message>
        <source>Take the stairs</source>
        <translation>Пройти по лестнице</translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation>Вниз по лестнице</translation>
    </message>
    <message>
        <source>Up the stairs</source>
        <translation>Вверх по лестнице</translation>
    </message>
    <message>
        <source>Palisade</source>
        <translation>Частокол</translation>
    </message>
    <message>
        <source>Wall torch</source>
        <translation>Настенный факел</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Свечи</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>Горшки</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Мох</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Трещины</translation>
    </message>
    <message>
        <source>Round paving</source>
        <translation>Круглая площадка</translation>
    </message>
    <message>
        <source>Old masonry</source>
        <translation>Старая кладка</translation>
    </message>
    <message>
        <source>Small roof</source>
        <translation>Малая крыша</translation>
    </message>
    <message>
        <source>Boulder in snow</source>
        <translation>Валун в снегу</translation>
    </message>
    <message>
        <source>Crag in snow</source>
        <translation>Утёс в снегу</translation>
    </message>
    <message>
        <source>Log in snow</source>
        <translation>Бревно в снегу</translation>
    </message>
    <message>
        <source>Stump in snow</source>
        <translation>Пень в снегу</translation>
    </message>
    <message>
        <source>Stones in snow</source>
        <translation>Камни в снегу</translation>
    </message>
</context>
<context>
    <name>PlanCard</name>
    <message>
        <source>The plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>And {count} more, as the map shows</source>
        <translation>И ещё {count}: см. карту</translation>
    </message>
    <message>
        <source>Playing the turn…</source>
        <translation>Программа ведёт ход…</translation>
    </message>
    <message>
        <source>Play it (Enter)</source>
        <translation>Сыграть (Enter)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Остановить (Esc)</translation>
    </message>
    <message>
        <source>Next step (Enter)</source>
        <translation>Дальше (Enter)</translation>
    </message>
    <message>
        <source>The program has stopped playing this turn. Y plans the rest.</source>
        <translation>Программа прервала ход. Y спланирует остаток.</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>The only enemy in sight</source>
        <translation>Единственный враг на виду</translation>
    </message>
    <message>
        <source>This is likely to drop the target</source>
        <translation>Цель, скорее всего, упадёт</translation>
    </message>
    <message>
        <source>The most dangerous enemy within reach</source>
        <translation>Самый опасный враг из доступных</translation>
    </message>
    <message>
        <source>The best odds within reach</source>
        <translation>Лучшие шансы из доступных</translation>
    </message>
    <message>
        <source>It catches the most enemies, and no friend</source>
        <translation>Задевает больше всего врагов и никого из своих</translation>
    </message>
    <message>
        <source>Badly hurt, and worth healing</source>
        <translation>Раны тяжёлые, пора лечить</translation>
    </message>
    <message>
        <source>Gets a fallen friend up</source>
        <translation>Поднимает упавшего товарища</translation>
    </message>
    <message>
        <source>Helps a friend who is hard pressed</source>
        <translation>Помогает товарищу, которого теснят</translation>
    </message>
    <message>
        <source>Looks to its own safety</source>
        <translation>Бережёт себя</translation>
    </message>
    <message>
        <source>Closes in on the nearest enemy</source>
        <translation>Идёт на ближайшего врага</translation>
    </message>
    <message>
        <source>Opens the door that is in the way</source>
        <translation>Открывает дверь на своём пути</translation>
    </message>
    <message>
        <source>Takes the stairs</source>
        <translation>Идёт по лестнице</translation>
    </message>
    <message>
        <source>Changes height to get at its enemy</source>
        <translation>Меняет высоту, чтобы достать врага</translation>
    </message>
    <message>
        <source>Goes to where an enemy was last seen</source>
        <translation>Идёт туда, где врага видели в последний раз</translation>
    </message>
    <message>
        <source>Keeps back from a close fight</source>
        <translation>Отходит от ближнего боя</translation>
    </message>
    <message>
        <source>Takes cover from an enemy who shoots</source>
        <translation>Укрывается от стрелка</translation>
    </message>
    <message>
        <source>Gets out of a harmful area</source>
        <translation>Выходит из опасной области</translation>
    </message>
    <message>
        <source>Is badly hurt, and runs</source>
        <translation>Раны тяжёлые: бежит</translation>
    </message>
    <message>
        <source>Has got away, and leaves the fight</source>
        <translation>Уходит от погони и покидает бой</translation>
    </message>
    <message>
        <source>Waits: others are in the way</source>
        <translation>Ждёт: путь загорожен другими</translation>
    </message>
    <message>
        <source>Waits: it is where it wants to be</source>
        <translation>Ждёт: место выгодное</translation>
    </message>
    <message>
        <source>Waits: there is no way to an enemy</source>
        <translation>Ждёт: к врагу не подобраться</translation>
    </message>
    <message>
        <source>Waits: it has nothing that can hurt an enemy in sight</source>
        <translation>Ждёт: видимых врагов нечем ранить</translation>
    </message>
    <message>
        <source>Cannot move, and has nobody within reach</source>
        <translation>Не может двигаться и ни до кого не достаёт</translation>
    </message>
    <message>
        <source>Waits: its side sees no enemy</source>
        <translation>Ждёт: никто из своих не видит врага</translation>
    </message>
    <message>
        <source>Is neutral, and stays out of it</source>
        <translation>Не участвует в бою: нейтральная сторона</translation>
    </message>
    <message>
        <source>Has nothing left to do in this turn</source>
        <translation>В этот ход больше нечего делать</translation>
    </message>
    <message>
        <source>Is not on the map</source>
        <translation>Не на карте</translation>
    </message>
    <message>
        <source>{count} attacks</source>
        <translation>атак: {count}</translation>
    </message>
    <message>
        <source>{count} in the area</source>
        <translation>в области: {count}</translation>
    </message>
    <message>
        <source>{chance} to hit</source>
        <translation>попадание {chance}</translation>
    </message>
    <message>
        <source>{chance} to work</source>
        <translation>успех {chance}</translation>
    </message>
    <message>
        <source>mean damage {damage}</source>
        <translation>средний урон {damage}</translation>
    </message>
    <message>
        <source>{chance} to drop</source>
        <translation>свалить {chance}</translation>
    </message>
    <message>
        <source>haste ×{count}</source>
        <translation>ускорение ×{count}</translation>
    </message>
    <message>
        <source>Moves for a better aim</source>
        <translation>Меняет место, чтобы лучше прицелиться</translation>
    </message>
    <message>
        <source>Gets up, in place of a move</source>
        <translation>Встаёт вместо перемещения</translation>
    </message>
    <message>
        <source>Ganging up on one target</source>
        <translation>Все на одного</translation>
    </message>
    <message>
        <source>mean damage {damage} in all</source>
        <translation>общий урон в среднем {damage}</translation>
    </message>
    <message>
        <source>Sees nobody, and searches</source>
        <translation>Никого не видит и ищет</translation>
    </message>
</context>
<context>
    <name>PlayStartDialog</name>
    <message>
        <source>Where did play begin?</source>
        <translation>С чего началась игра?</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Момент</translation>
    </message>
    <message>
        <source>Choose the moment at which play began. They get it as you see it here, and all that followed until the fight ended.</source>
        <translation>Выберите момент, с которого шла игра. Они получат его таким, как здесь, и всё дальнейшее до конца боя.</translation>
    </message>
    <message>
        <source>Play began here</source>
        <translation>Игра началась здесь</translation>
    </message>
    <message>
        <source>Leave those rounds out</source>
        <translation>Пропустить эти раунды</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>They would also see those whom you hid later: {names}.</source>
        <translation>Они увидят и тех, кого вы потом скрыли: {names}.</translation>
    </message>
    <message>
        <source>Leave that out</source>
        <translation>Не включать это</translation>
    </message>
</context>
<context>
    <name>PlayersView</name>
    <message>
        <source>The players&apos; view. Back to mine</source>
        <translation>Вид игроков. Вернуться к моему</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Click or drag to point. The players see it if this battle is shown.</source>
        <translation>Щёлкните или проведите, чтобы указать. Игроки это увидят, если сцена им показана.</translation>
    </message>
</context>
<context>
    <name>PoolView</name>
    <message>
        <source>{pool}: one die less</source>
        <translation>{pool}: на кость меньше</translation>
    </message>
    <message>
        <source>{pool}: one die more</source>
        <translation>{pool}: на кость больше</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>Ведущий</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Tokens too large for a page, and left out: {count}.</source>
        <translation>Фишек, которые не поместились на страницу и пропущены: {count}.</translation>
    </message>
    <message>
        <source>Tokens {number}</source>
        <translation>Фишки {number}</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Страница {page} из {pages}</translation>
    </message>
    <message>
        <source>{length} is {mm} mm</source>
        <translation>{length} = {mm} мм</translation>
    </message>
    <message>
        <source>GM&apos;s view</source>
        <translation>Вид Ведущего</translation>
    </message>
    <message>
        <source>This ruler is 10 cm, or 3 15/16 in. If not, print again at actual size (100%).</source>
        <translation>Длина линейки — 10 см. Если нет, печатайте в масштабе 100%.</translation>
    </message>
</context>
<context>
    <name>ProjectorFrame</name>
    <message>
        <source>Projector, locked</source>
        <translation>Проектор, вид закреплён</translation>
    </message>
    <message>
        <source>✥ Projector</source>
        <translation>✥ Проектор</translation>
    </message>
</context>
<context>
    <name>ProjectorWindow</name>
    <message>
        <source>Battlemat: the players&apos; view</source>
        <translation>Battlemat: вид игроков</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>{name}: roll {dice}</source>
        <translation>{name}: бросьте {dice}</translation>
    </message>
    <message>
        <source>{name}: choose a defence</source>
        <translation>{name}: выберите защиту</translation>
    </message>
    <message>
        <source>{other} attacks {name}: {defences}?</source>
        <translation>{other} → {name}: {defences}?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без защиты</translation>
    </message>
    <message>
        <source>Successes: {typed}</source>
        <translation>Успехи: {typed}</translation>
    </message>
    <message>
        <source>Type the successes, then Enter.</source>
        <translation>Введите число успехов и нажмите Enter.</translation>
    </message>
    <message>
        <source>Enter confirms.</source>
        <translation>Enter — подтвердить.</translation>
    </message>
    <message>
        <source>← → choose.</source>
        <translation>Выбор — стрелками.</translation>
    </message>
    <message>
        <source>A digit chooses.</source>
        <translation>Цифра — выбрать.</translation>
    </message>
    <message>
        <source>Roll for them</source>
        <translation>Бросить за игрока</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>Отменить атаку</translation>
    </message>
    <message>
        <source>{defence} {dice}</source>
        <translation>{defence} {dice}К</translation>
    </message>
    <message>
        <source>Call the roll off</source>
        <translation>Отменить бросок</translation>
    </message>
    <message>
        <source>{name}: roll the damage</source>
        <translation>{name}: бросьте урон</translation>
    </message>
    <message>
        <source>After armour: {typed}</source>
        <translation>После брони: {typed}</translation>
    </message>
    <message>
        <source>{name}: roll for the effect</source>
        <translation>{name}: бросьте на эффект</translation>
    </message>
    <message>
        <source>Total: {typed}</source>
        <translation>Сумма: {typed}</translation>
    </message>
    <message>
        <source>Type the total, then Enter.</source>
        <translation>Введите сумму и нажмите Enter.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросок</translation>
    </message>
</context>
<context>
    <name>PropGrid</name>
    <message>
        <source>Props</source>
        <translation>Предметы</translation>
    </message>
</context>
<context>
    <name>PropsTool</name>
    <message>
        <source>Click to put it down, or drag to turn it as you do. Ctrl and the wheel turn it. Shift: off the grid.</source>
        <translation>Щёлкните, чтобы поставить, или потяните, чтобы сразу повернуть. Ctrl и колесо — поворот. Shift — без привязки.</translation>
    </message>
    <message>
        <source>Drag to strew the prop. Ctrl and a click in the palette mixes in another.</source>
        <translation>Ведите кистью, чтобы разбросать предметы. Ctrl и щелчок в палитре добавляют ещё один вид.</translation>
    </message>
    <message>
        <source>Click to pin a note. Players never see pins.</source>
        <translation>Щёлкните, чтобы оставить заметку. Игроки меток не видят.</translation>
    </message>
    <message>
        <source>Drag a box. It stops the first hero who walks in, and tells you.</source>
        <translation>Растяните рамку. Ловушка остановит первого вошедшего героя и сообщит вам.</translation>
    </message>
    <message>
        <source>No room for it there. The brush keeps off other props, water, roads and floors.</source>
        <translation>Здесь нет места. Кисть обходит другие предметы, воду, дороги и полы.</translation>
    </message>
    <message>
        <source>Your own pictures are put down one at a time.</source>
        <translation>Свои картинки ставятся по одной.</translation>
    </message>
    <message>
        <source>Click to put a light there. It shows at dusk and at night. Players never see its marker.</source>
        <translation>Щёлкните, чтобы поставить свет. Он виден в сумерках и ночью. Его значок игрокам не виден.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Диск</translation>
    </message>
</context>
<context>
    <name>RecapWords</name>
    <message>
        <source>Battle recap</source>
        <translation>Итоги сцены</translation>
    </message>
    <message>
        <source>Rounds: {count}</source>
        <translation>Раундов: {count}</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>нанесено</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>получено</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Выбыли из боя</translation>
    </message>
    <message>
        <source>{who} → {whom}, {amount} damage</source>
        <translation>{who} → {whom}, урон {amount}</translation>
    </message>
    <message>
        <source>Hardest blow</source>
        <translation>Самый сильный удар</translation>
    </message>
    <message>
        <source>Worst wound</source>
        <translation>Самая тяжёлая рана</translation>
    </message>
    <message>
        <source>Most felled</source>
        <translation>Больше всех побед</translation>
    </message>
    <message>
        <source>Last foe felled</source>
        <translation>Последний удар</translation>
    </message>
    <message>
        <source>Best aim</source>
        <translation>Лучшая меткость</translation>
    </message>
    <message>
        <source>{who}, {amount} of {out_of}</source>
        <translation>{who}, {amount} из {out_of}</translation>
    </message>
    <message>
        <source>Back on their feet</source>
        <translation>Снова на ногах</translation>
    </message>
    <message>
        <source>{name}: dealt {dealt}, taken {taken}</source>
        <translation>{name}: нанесено {dealt}, получено {taken}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>The whole party is down</source>
        <translation>Весь отряд повержен</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Hasten for %n penalty tokens</source>
        <translation>
            <numerusform>Ускориться за %n штрафной жетон</numerusform>
            <numerusform>Ускориться за %n штрафных жетона</numerusform>
            <numerusform>Ускориться за %n штрафных жетонов</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no display to open a window on; demo, export and script work without one.</source>
        <translation>Нет экрана, на котором можно открыть окно; demo, export и script работают и без него.</translation>
    </message>
    <message>
        <source>Only the GM can do that.</source>
        <translation>Это может только Ведущий.</translation>
    </message>
    <message>
        <source>{name} is not yours to play.</source>
        <translation>{name} — не ваш персонаж.</translation>
    </message>
    <message>
        <source>Only the GM can end this turn.</source>
        <translation>Этот ход может завершить только Ведущий.</translation>
    </message>
    <message>
        <source>The GM has locked the table.</source>
        <translation>Ведущий пока разрешил только смотреть.</translation>
    </message>
    <message>
        <source>The GM is arranging things.</source>
        <translation>Ведущий кое-что готовит.</translation>
    </message>
    <message>
        <source>That move can no longer be taken back.</source>
        <translation>Это перемещение уже не отменить.</translation>
    </message>
    <message>
        <source>There is no fight going on.</source>
        <translation>Сейчас нет боя.</translation>
    </message>
    <message>
        <source>A fight is already going on.</source>
        <translation>Бой уже идёт.</translation>
    </message>
    <message>
        <source>Nobody can act, so it is nobody&apos;s turn.</source>
        <translation>Действовать некому, поэтому ход ничей.</translation>
    </message>
    <message>
        <source>{name} is not on the map.</source>
        <translation>{name} не на карте.</translation>
    </message>
    <message>
        <source>{name} is not on the map, so the range cannot be measured.</source>
        <translation>{name} не на карте, поэтому расстояние не измерить.</translation>
    </message>
    <message>
        <source>{name} is not riding.</source>
        <translation>{name} не верхом.</translation>
    </message>
    <message>
        <source>{name} is holding nobody.</source>
        <translation>{name} никого не держит.</translation>
    </message>
    <message>
        <source>This battle has no picture.</source>
        <translation>В этой сцене нет картинки.</translation>
    </message>
    <message>
        <source>The GM is not showing a battle.</source>
        <translation>Ведущий не показывает сцену.</translation>
    </message>
    <message>
        <source>An attack is waiting to be settled.</source>
        <translation>Сначала завершите начатую атаку.</translation>
    </message>
    <message>
        <source>Nobody is being asked for that.</source>
        <translation>Об этом никого не спрашивают.</translation>
    </message>
    <message>
        <source>{name} is not in the turn order.</source>
        <translation>{name} вне очереди ходов.</translation>
    </message>
    <message>
        <source>{name} is the last in this round already.</source>
        <translation>{name} и так замыкает очередь.</translation>
    </message>
    <message>
        <source>{name} is still in a battle.</source>
        <translation>{name} ещё участвует в сцене.</translation>
    </message>
    <message>
        <source>This battle has no fog.</source>
        <translation>В этой сцене нет тумана.</translation>
    </message>
    <message>
        <source>Walls do not enclose a room there.</source>
        <translation>Здесь стены не замыкают комнату.</translation>
    </message>
    <message>
        <source>A wall is in the line of fire.</source>
        <translation>На линии огня стена.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Заперто.</translation>
    </message>
    <message>
        <source>Nobody stands next to that door.</source>
        <translation>Рядом с этой дверью никто не стоит.</translation>
    </message>
    <message>
        <source>You have not seen that ground yet.</source>
        <translation>Этого места вы ещё не видели.</translation>
    </message>
    <message>
        <source>Someone is in the doorway.</source>
        <translation>В дверях кто-то стоит.</translation>
    </message>
    <message>
        <source>The walls leave no room for everyone.</source>
        <translation>Между стенами на всех не хватит места.</translation>
    </message>
    <message>
        <source>There is a wall between {rider} and {mount}.</source>
        <translation>{rider} и {mount} — по разные стороны стены.</translation>
    </message>
    <message>
        <source>{name} is down.</source>
        <translation>{name} уже не на ногах.</translation>
    </message>
    <message>
        <source>It is not {name}&apos;s turn.</source>
        <translation>{name} сейчас не ходит.</translation>
    </message>
    <message>
        <source>{name} is held, and must wrestle free first.</source>
        <translation>{name} в захвате: сначала нужно вырваться.</translation>
    </message>
    <message>
        <source>{name} is holding someone, and must let go first.</source>
        <translation>{name} кого-то держит: сначала нужно отпустить.</translation>
    </message>
    <message>
        <source>{mount} is too small to carry {rider}.</source>
        <translation>{rider} не может сесть верхом: {mount} не подходит по размеру.</translation>
    </message>
    <message>
        <source>{mount} is on another side, and will not carry {rider}.</source>
        <translation>{rider} не может сесть верхом: {mount} сражается за другую сторону.</translation>
    </message>
    <message>
        <source>{name} already rides or carries someone.</source>
        <translation>{name} уже верхом или под всадником.</translation>
    </message>
    <message>
        <source>{mount} is out of {rider}&apos;s reach.</source>
        <translation>{rider} не может сесть верхом: {mount} слишком далеко.</translation>
    </message>
    <message>
        <source>{name} is already there.</source>
        <translation>Здесь уже стоит {name}.</translation>
    </message>
    <message>
        <source>There is no room for {name} to dismount.</source>
        <translation>{name} не может спешиться: нет места.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Прохода нет.</translation>
    </message>
    <message>
        <source>{name} is in the way.</source>
        <translation>На пути стоит {name}.</translation>
    </message>
    <message>
        <source>There is no route of {length} {unit} or less.</source>
        <translation>Нет пути длиной до {length} {unit}.</translation>
    </message>
    <message>
        <source>Too far: {metres} of {left} {unit}.</source>
        <translation>Слишком далеко: нужно {metres} {unit}, а осталось {left}.</translation>
    </message>
    <message>
        <source>Out of range: {metres} {unit}, and the weapon reaches {length} {unit}.</source>
        <translation>Не достать: до цели {metres} {unit}, а оружие бьёт на {length} {unit}.</translation>
    </message>
    <message>
        <source>{name} cannot answer this attack with “{defence}”, only with: {allowed}.</source>
        <translation>{name} не может ответить на эту атаку защитой «{defence}». Можно: {allowed}.</translation>
    </message>
    <message>
        <source>{name} has no action left.</source>
        <translation>{name}: действий не осталось.</translation>
    </message>
    <message>
        <source>{name} cannot hasten any more in this turn.</source>
        <translation>{name} больше не может ускоряться в этот ход.</translation>
    </message>
    <message>
        <source>More successes than the dice allow: {name} rolls {dice}, not {successes}.</source>
        <translation>Столько успехов не выбросить: {name} бросает {dice}К, а введено {successes}.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>That cannot be done as asked: {problem}</source>
        <translation>Этот запрос выполнить нельзя: {problem}</translation>
    </message>
    <message>
        <source>The line is longer than {limit} MB.</source>
        <translation>Строка длиннее {limit} МБ.</translation>
    </message>
    <message>
        <source>The line is not UTF-8 text.</source>
        <translation>Строка не в кодировке UTF-8.</translation>
    </message>
    <message>
        <source>A request is a JSON object with either “do” or “ask”.</source>
        <translation>Запрос — это объект JSON с ключом «do» или «ask».</translation>
    </message>
    <message>
        <source>The id “{id}” is already in use.</source>
        <translation>Id «{id}» уже занят.</translation>
    </message>
    <message>
        <source>There is no attribute “{key}”. The rules have: {known}.</source>
        <translation>Нет параметра «{key}». В правилах есть: {known}.</translation>
    </message>
    <message>
        <source>There is no skill “{key}”. The rules have: {known}.</source>
        <translation>Нет способности «{key}». В правилах есть: {known}.</translation>
    </message>
    <message>
        <source>There is no attack “{key}”. The rules have: {known}.</source>
        <translation>Нет атаки «{key}». В правилах есть: {known}.</translation>
    </message>
    <message>
        <source>There is no condition “{key}”. The rules have: {known}.</source>
        <translation>Нет состояния «{key}». В правилах есть: {known}.</translation>
    </message>
    <message>
        <source>An attribute or a skill needs a creature to roll it.</source>
        <translation>Чтобы бросить параметр или способность, нужно существо.</translation>
    </message>
    <message>
        <source>It takes two to share a position.</source>
        <translation>Чтобы делить позицию, нужны двое.</translation>
    </message>
    <message>
        <source>{field}: “{typed}” is not a whole number from {low} to {high}.</source>
        <translation>{field}: нужно целое число от {low} до {high}, а не «{typed}».</translation>
    </message>
    <message>
        <source>{field}: “{typed}” is not a length from {low} to {high} {unit}.</source>
        <translation>{field}: нужна длина от {low} до {high} {unit}, а не «{typed}».</translation>
    </message>
    <message>
        <source>{field} needs a name.</source>
        <translation>{field}: нужно имя.</translation>
    </message>
    <message>
        <source>{field}: “{typed}” is not a number from {low} to {high}.</source>
        <translation>{field}: нужно число от {low} до {high}, а не «{typed}».</translation>
    </message>
    <message>
        <source>An attack needs a target, or for a blast a point.</source>
        <translation>Атаке нужна цель, а взрыву — точка.</translation>
    </message>
    <message>
        <source>“{weapon}” has no blast, so it cannot be aimed at a point.</source>
        <translation>Оружие «{weapon}» не взрывается, поэтому им нельзя целиться в точку.</translation>
    </message>
    <message>
        <source>The walls cross one another more than {limit} times.</source>
        <translation>Стены пересекаются слишком часто: предел — {limit}.</translation>
    </message>
    <message>
        <source>Two heroes are called {name}.</source>
        <translation>Двух героев зовут одинаково: {name}.</translation>
    </message>
    <message>
        <source>A battle holds {limit} wall segments at most.</source>
        <translation>Предел отрезков стен в сцене — {limit}.</translation>
    </message>
    <message>
        <source>The fog can change over {length} {unit} at most in one step.</source>
        <translation>За один шаг туман можно изменить не больше чем на {length} {unit} в поперечнике.</translation>
    </message>
    <message>
        <source>There is no wall “{id}”.</source>
        <translation>Нет стены «{id}».</translation>
    </message>
    <message>
        <source>There is no door “{id}”.</source>
        <translation>Нет двери «{id}».</translation>
    </message>
    <message>
        <source>The weapon “{weapon}” needs a range.</source>
        <translation>Оружию «{weapon}» нужна дальность.</translation>
    </message>
    <message>
        <source>Two weapons are called “{weapon}”.</source>
        <translation>Название оружия повторяется: «{weapon}».</translation>
    </message>
    <message>
        <source>A creature cannot attack itself.</source>
        <translation>Существо не может атаковать само себя.</translation>
    </message>
    <message>
        <source>Range bands go from 0 to {last}.</source>
        <translation>Ступени дальности идут от 0 до {last}.</translation>
    </message>
    <message>
        <source>A pool holds {limit} dice at most.</source>
        <translation>Предел пула — {limit}К.</translation>
    </message>
    <message>
        <source>A battle holds {limit} creatures at most.</source>
        <translation>Предел существ в сцене — {limit}.</translation>
    </message>
    <message>
        <source>{name} has {limit} health at most.</source>
        <translation>{name}: здоровье не может быть больше {limit}.</translation>
    </message>
    <message>
        <source>That would be more than {length} {unit} from the middle of the map.</source>
        <translation>Это дальше {length} {unit} от середины карты.</translation>
    </message>
    <message>
        <source>Mark two different points.</source>
        <translation>Отметьте две разные точки.</translation>
    </message>
    <message>
        <source>The picture would be less than {length} {unit} across.</source>
        <translation>Картинка получилась бы меньше {length} {unit} в поперечнике.</translation>
    </message>
    <message>
        <source>There is no creature “{id}” in this battle.</source>
        <translation>В этой сцене нет существа «{id}».</translation>
    </message>
    <message>
        <source>{name} has no weapon “{weapon}”.</source>
        <translation>{name}: нет оружия «{weapon}».</translation>
    </message>
    <message>
        <source>There is no “{id}” in the bestiary.</source>
        <translation>В бестиарии нет записи «{id}».</translation>
    </message>
    <message>
        <source>There is no drawing “{id}”.</source>
        <translation>Нет рисунка «{id}».</translation>
    </message>
    <message>
        <source>There is no such battle.</source>
        <translation>Такой сцены нет.</translation>
    </message>
    <message>
        <source>The campaign has no such picture.</source>
        <translation>В кампании нет такой картинки.</translation>
    </message>
    <message>
        <source>There is no file {path}.</source>
        <translation>Нет файла {path}.</translation>
    </message>
    <message>
        <source>{path} already exists.</source>
        <translation>Файл {path} уже существует.</translation>
    </message>
    <message>
        <source>{path} cannot be read.</source>
        <translation>Не удаётся прочитать файл {path}.</translation>
    </message>
    <message>
        <source>{path} is not a Battlemat campaign.</source>
        <translation>Файл {path} — не кампания Battlemat.</translation>
    </message>
    <message>
        <source>{path} is damaged. It has been left as it is.</source>
        <translation>Файл {path} повреждён. Он оставлен как есть.</translation>
    </message>
    <message>
        <source>{path} was saved by a newer Battlemat. Update to open it.</source>
        <translation>Файл {path} сохранён более новой версией Battlemat. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{path} is open in another Battlemat.</source>
        <translation>Файл {path} открыт в другом окне Battlemat.</translation>
    </message>
    <message>
        <source>The map is damaged, at “{problem}”.</source>
        <translation>Карта повреждена, место ошибки: «{problem}».</translation>
    </message>
    <message>
        <source>The file could not be read: {problem}</source>
        <translation>Не удалось прочитать файл: {problem}</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Картинка повреждена.</translation>
    </message>
    <message>
        <source>The picture has more than {limit} megapixels.</source>
        <translation>Картинка больше {limit} Мп.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <translation>Файл больше {limit} МБ.</translation>
    </message>
    <message>
        <source>The name {path} must end in one of: {known}.</source>
        <translation>Имя {path} должно кончаться на одно из расширений: {known}.</translation>
    </message>
    <message>
        <source>{path} is the campaign itself. Choose another name.</source>
        <translation>{path} — это сама кампания. Выберите другое имя.</translation>
    </message>
    <message>
        <source>{path} is a campaign. Choose another name.</source>
        <translation>{path} — это кампания. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The picture would be {width} × {height} pixels, and the limit is {limit} megapixels and {side} pixels a side. Choose a lower resolution.</source>
        <translation>Получилась бы картинка {width} × {height} пикс., а предел — {limit} Мп и {side} пикс. по стороне. Уменьшите разрешение.</translation>
    </message>
    <message>
        <source>That would take {pages} pages, and the limit is {limit}. Choose a smaller scale or area.</source>
        <translation>Страниц получилось бы {pages}, а предел — {limit}. Уменьшите масштаб или область.</translation>
    </message>
    <message>
        <source>There is no battle “{name}”. The campaign has: {known}.</source>
        <translation>Нет сцены «{name}». В кампании есть: {known}.</translation>
    </message>
    <message>
        <source>This battle has had no round {number}.</source>
        <translation>В этой сцене не было раунда {number}.</translation>
    </message>
    <message>
        <source>Could not write {path}: {problem}.</source>
        <translation>Не удалось записать {path}: {problem}.</translation>
    </message>
    <message>
        <source>Could not write {path}: {problem}. Play can go on only in another file.</source>
        <translation>Не удалось записать {path}: {problem}. Играть дальше можно только в другом файле.</translation>
    </message>
    <message>
        <source>Another program has changed {path}. Open it again, or go on in another file.</source>
        <translation>Другая программа изменила файл {path}. Откройте его заново или продолжите в другом файле.</translation>
    </message>
    <message>
        <source>There is no such moment in this battle.</source>
        <translation>В этой сцене нет такого момента.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>Файл не в кодировке UTF-8. Сохраните его заново в этой кодировке.</translation>
    </message>
    <message>
        <source>The file is not valid TOML: {problem}.</source>
        <translation>Ошибка в синтаксисе TOML: {problem}.</translation>
    </message>
    <message>
        <source>There is no rule {key}. Allowed there: {known}.</source>
        <translation>Нет правила {key}. Здесь допустимы: {known}.</translation>
    </message>
    <message>
        <source>{key} is missing.</source>
        <translation>Не хватает ключа {key}.</translation>
    </message>
    <message>
        <source>{key} cannot be “{value}”. Allowed: {known}.</source>
        <translation>{key} не может быть «{value}». Допустимы: {known}.</translation>
    </message>
    <message>
        <source>{key} uses “{value}”, which these rules would not have. Allowed: {known}.</source>
        <translation>{key}: значения «{value}» в правилах не окажется. Допустимы: {known}.</translation>
    </message>
    <message>
        <source>{key} must be a whole number from {low} to {high}, not “{value}”.</source>
        <translation>{key}: нужно целое число от {low} до {high}, а не «{value}».</translation>
    </message>
    <message>
        <source>{key} must be a number from {low} to {high}, not “{value}”.</source>
        <translation>{key}: нужно число от {low} до {high}, а не «{value}».</translation>
    </message>
    <message>
        <source>{key} must be true or false, not “{value}”.</source>
        <translation>{key}: нужно true или false, а не «{value}».</translation>
    </message>
    <message>
        <source>{key} must be a text of 1 to {high} letters, not “{value}”.</source>
        <translation>{key}: нужен текст длиной от 1 до {high} симв., а не «{value}».</translation>
    </message>
    <message>
        <source>{key} must be a table of keys and values, not “{value}”.</source>
        <translation>{key}: нужна таблица ключей и значений, а не «{value}».</translation>
    </message>
    <message>
        <source>{key} must be a list of {low} to {high} entries.</source>
        <translation>{key}: нужен список с числом элементов от {low} до {high}.</translation>
    </message>
    <message>
        <source>{key} must have {low} to {high} entries.</source>
        <translation>{key}: число записей должно быть от {low} до {high}.</translation>
    </message>
    <message>
        <source>{key} may name faces from 1 to {sides}, and half of them at most.</source>
        <translation>{key}: можно назвать грани от 1 до {sides}, и не больше половины всех.</translation>
    </message>
    <message>
        <source>The rows of {key} must go from the smallest size up, each size once.</source>
        <translation>Строки {key} должны идти по возрастанию размера, без повторов.</translation>
    </message>
    <message>
        <source>{key} needs another key: one without a dot, that nothing else has.</source>
        <translation>{key}: нужен другой ключ — без точки и ещё не занятый.</translation>
    </message>
    <message>
        <source>{key} must have an innate weapon, for those who carry none.</source>
        <translation>В {key} должно быть врождённое оружие для тех, у кого нет другого.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the file or its disk is read-only</source>
        <translation>файл или диск доступен только для чтения</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>нет прав</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>the disk failed</source>
        <translation>сбой диска</translation>
    </message>
    <message>
        <source>another program is holding it</source>
        <translation>он занят другой программой</translation>
    </message>
    <message>
        <source>The display does not answer, or Qt lacks a system library, such as libxcb-cursor0.</source>
        <translation>Экран не отвечает, или для Qt не хватает системной библиотеки, например libxcb-cursor0.</translation>
    </message>
    <message>
        <source>The map&apos;s file is cut short or damaged. Export or download it again.</source>
        <translation>Файл карты обрезан или повреждён. Экспортируйте или скачайте его заново.</translation>
    </message>
    <message>
        <source>Line {line}: in this file a number is written with a point, such as 1.5.</source>
        <translation>Строка {line}: в этом файле дробные числа пишутся с точкой, например 1.5.</translation>
    </message>
    <message>
        <source>The file is not valid TOML at line {line}, column {column} ({problem}).</source>
        <translation>Ошибка в синтаксисе TOML: строка {line}, столбец {column} ({problem}).</translation>
    </message>
    <message>
        <source>{name} has yet to roll initiative.</source>
        <translation>{name}: инициатива ещё не брошена.</translation>
    </message>
    <message>
        <source>a file is in the way of the folder</source>
        <translation>на месте папки лежит файл</translation>
    </message>
    <message>
        <source>No backup can be kept in {path}: {problem}.</source>
        <translation>Не удаётся вести резервную копию в {path}: {problem}.</translation>
    </message>
    <message>
        <source>The players never saw that moment. Choose another, or add --play-from or --gm.</source>
        <translation>Игроки не видели этого момента. Выберите другой либо добавьте --play-from или --gm.</translation>
    </message>
    <message>
        <source>A formula holds {limit} characters at most.</source>
        <translation>Предел длины формулы в знаках: {limit}.</translation>
    </message>
    <message>
        <source>“{formula}” has more than {limit} dice.</source>
        <translation>В формуле «{formula}» костей больше, чем {limit}.</translation>
    </message>
    <message>
        <source>“{formula}” ends too soon: a number, dice or a name must follow.</source>
        <translation>Формула «{formula}» не закончена: дальше нужны число, кости или название.</translation>
    </message>
    <message>
        <source>In “{formula}”, a bracket is not closed.</source>
        <translation>В формуле «{formula}» не закрыта скобка.</translation>
    </message>
    <message>
        <source>A formula cannot begin with “{found}”.</source>
        <translation>Формула не может начинаться с «{found}».</translation>
    </message>
    <message>
        <source>In “{formula}”, “{found}” cannot follow “{before}”.</source>
        <translation>В формуле «{formula}» после «{before}» не может стоять «{found}».</translation>
    </message>
    <message>
        <source>In “{formula}”, “{found}” is not known. Allowed: {known}.</source>
        <translation>В формуле «{formula}» непонятно слово «{found}». Можно: {known}.</translation>
    </message>
    <message>
        <source>In “{formula}”, “{found}” is not dice, and ratings need a creature.</source>
        <translation>В формуле «{formula}» «{found}» — не кости, а для параметров и способностей нужно существо.</translation>
    </message>
    <message>
        <source>“{formula}” divides by 0.</source>
        <translation>В формуле «{formula}» деление на 0.</translation>
    </message>
    <message>
        <source>In “{formula}”, {found} is more than {limit}.</source>
        <translation>В формуле «{formula}» число {found} больше, чем {limit}.</translation>
    </message>
    <message>
        <source>In “{formula}”, “{found}” must have 1 to {limit} sides.</source>
        <translation>В формуле «{formula}» у «{found}» граней должно быть от 1 до {limit}.</translation>
    </message>
    <message>
        <source>In “{formula}”, “{found}” must keep from one die to all that it rolls.</source>
        <translation>В формуле «{formula}» бросок «{found}» должен оставлять от одной кости до всех брошенных.</translation>
    </message>
    <message>
        <source>A roll has either a formula, or an attribute, a skill and dice.</source>
        <translation>В броске либо формула, либо параметр, способность и кости.</translation>
    </message>
    <message>
        <source>{key} may not name a face that takes successes away.</source>
        <translation>{key}: нельзя указать грань, которая отнимает успехи.</translation>
    </message>
    <message>
        <source>{name} rolls from {low} to {high} with the bonus, not {successes}.</source>
        <translation>{name} выбрасывает с бонусом от {low} до {high}, а не {successes}.</translation>
    </message>
    <message>
        <source>{name} does not have enough of this: {resource}.</source>
        <translation>{name}: не хватает запаса «{resource}».</translation>
    </message>
    <message>
        <source>Out of range: {metres} {unit}, and it reaches {length} {unit}.</source>
        <translation>Слишком далеко: {metres} {unit}, а действие достаёт на {length} {unit}.</translation>
    </message>
    <message>
        <source>There is no attack or action to amend.</source>
        <translation>Нет атаки или действия, чтобы исправить.</translation>
    </message>
    <message>
        <source>More than moves and ended turns has happened since. Undo that first.</source>
        <translation>С тех пор были не только перемещения и концы ходов. Сначала отмените остальное.</translation>
    </message>
    <message>
        <source>{name} moved afterwards, and with these rolls could not. Undo that move first.</source>
        <translation>{name}: потом было перемещение, невозможное при таких бросках. Сначала отмените его.</translation>
    </message>
    <message>
        <source>{name} ended a turn afterwards, and with these rolls could not. Undo that first.</source>
        <translation>{name}: потом был конец хода, невозможный при таких бросках. Сначала отмените его.</translation>
    </message>
    <message>
        <source>{name} has no action “{action}”.</source>
        <translation>{name} не знает действия «{action}».</translation>
    </message>
    <message>
        <source>There is no lasting area “{id}”.</source>
        <translation>Нет длящейся области «{id}».</translation>
    </message>
    <message>
        <source>“{action}” is not aimed at a point.</source>
        <translation>«{action}» не наводят на точку.</translation>
    </message>
    <message>
        <source>“{action}” acts only on its user.</source>
        <translation>«{action}» действует только на того, кто его применяет.</translation>
    </message>
    <message>
        <source>“{action}” needs a target other than its user.</source>
        <translation>«{action}»: выберите другую цель, не самого себя.</translation>
    </message>
    <message>
        <source>Two actions are called “{action}”.</source>
        <translation>Два действия называются «{action}».</translation>
    </message>
    <message>
        <source>A battle holds {limit} lasting areas at most.</source>
        <translation>Предел длящихся областей в сцене: {limit}.</translation>
    </message>
    <message>
        <source>There is no type of damage “{key}”. The rules have: {known}.</source>
        <translation>Нет типа урона «{key}». В правилах есть: {known}.</translation>
    </message>
    <message>
        <source>{name} has {limit} at most of this: {resource}.</source>
        <translation>{name}: запас «{resource}» не больше {limit}.</translation>
    </message>
    <message>
        <source>In these rules a rating cannot be below 0: {key}.</source>
        <translation>В этих правилах значение не бывает меньше 0: {key}.</translation>
    </message>
    <message>
        <source>Only a die that adds a bonus is rolled twice, not a pool.</source>
        <translation>Дважды бросают только кость с бонусом, а не пул.</translation>
    </message>
    <message>
        <source>Only an ally can be given, and only to one of the party.</source>
        <translation>Передать можно только союзника и только участнику отряда.</translation>
    </message>
    <message>
        <source>{key} must be empty where one die is rolled with a bonus.</source>
        <translation>{key}: оставьте пустым, если бросают одну кость с бонусом.</translation>
    </message>
    <message>
        <source>“{id}” did not roll against the last action.</source>
        <translation>«{id}» не бросал против последнего действия.</translation>
    </message>
    <message>
        <source>Those dice give from {low} to {high}, not {total}.</source>
        <translation>Эти кости дают от {low} до {high}, а не {total}.</translation>
    </message>
    <message>
        <source>This roll cannot be called off. Answer it, or undo what called for it.</source>
        <translation>Этот бросок нельзя отменить. Ответьте на него или отмените то, что его вызвало.</translation>
    </message>
    <message>
        <source>Neither the sheet nor the rules have a resource “{key}”.</source>
        <translation>Запаса «{key}» нет ни в листе, ни в правилах.</translation>
    </message>
    <message>
        <source>With these rolls, {other} would have had a turn before {name} went on. Undo to there first.</source>
        <translation>При таких бросках раньше ходит {other}, а уже потом ходит {name}. Сначала отмените всё до этого места.</translation>
    </message>
    <message>
        <source>{field}: {score} looks like a score. Type its bonus, {bonus}, or +{score} if the bonus is that large.</source>
        <translation>{field}: {score} похоже на значение характеристики. Введите его бонус, {bonus}, или +{score}, если бонус и правда такой.</translation>
    </message>
    <message>
        <source>There is no object “{id}”.</source>
        <translation>Нет предмета «{id}».</translation>
    </message>
    <message>
        <source>There is no prop “{key}”. The program has: {known}.</source>
        <translation>Нет предмета «{key}». В программе есть: {known}.</translation>
    </message>
    <message>
        <source>There is no handout “{id}”.</source>
        <translation>Нет раздатки «{id}».</translation>
    </message>
    <message>
        <source>A level holds {limit} strokes of paint at most.</source>
        <translation>На этаже может быть не больше {limit} мазков краски.</translation>
    </message>
    <message>
        <source>A level holds {limit} objects at most.</source>
        <translation>На этаже может быть не больше {limit} предметов.</translation>
    </message>
    <message>
        <source>A campaign holds {limit} handouts at most.</source>
        <translation>В кампании может быть не больше {limit} раздаток.</translation>
    </message>
    <message>
        <source>A handout needs a text or a picture.</source>
        <translation>Раздатке нужен текст или картинка.</translation>
    </message>
    <message>
        <source>That encloses no ground. Drag out a larger shape.</source>
        <translation>Эта фигура ничего не огораживает. Растяните её больше.</translation>
    </message>
    <message>
        <source>An object is {length} {unit} across at most.</source>
        <translation>Предмет может быть не больше {length} {unit} в поперечнике.</translation>
    </message>
    <message>
        <source>Two rooms do not meet there.</source>
        <translation>Здесь нет общей стены двух комнат.</translation>
    </message>
    <message>
        <source>No room was built there.</source>
        <translation>Здесь нет построенной комнаты.</translation>
    </message>
    <message>
        <source>There is no wall there to set it into.</source>
        <translation>Здесь нет стены, в которую это можно вставить.</translation>
    </message>
    <message>
        <source>That would cover the whole picture. Paint a part of it, or remove it first.</source>
        <translation>Это закрыло бы всю картинку. Закрасьте её часть или сначала уберите её.</translation>
    </message>
    <message>
        <source>That cannot be pulled.</source>
        <translation>Это нельзя тянуть.</translation>
    </message>
    <message>
        <source>That has no health. Give some to a prop or a door to make it breakable.</source>
        <translation>У этого нет прочности. Чтобы предмет или дверь можно было сломать, задайте её.</translation>
    </message>
    <message>
        <source>It is broken.</source>
        <translation>Это сломано.</translation>
    </message>
    <message>
        <source>A battle with creatures in it cannot be replaced.</source>
        <translation>Сцену, в которой есть существа, заменить нельзя.</translation>
    </message>
    <message>
        <source>There is no level “{id}”.</source>
        <translation>Нет этажа «{id}».</translation>
    </message>
    <message>
        <source>Stairs lead to another level.</source>
        <translation>Лестница должна вести на другой этаж.</translation>
    </message>
    <message>
        <source>A battle holds {limit} levels at most.</source>
        <translation>В сцене может быть не больше {limit} этажей.</translation>
    </message>
    <message>
        <source>The first level cannot be deleted.</source>
        <translation>Первый этаж удалить нельзя.</translation>
    </message>
    <message>
        <source>That is on another level.</source>
        <translation>Это на другом этаже.</translation>
    </message>
    <message>
        <source>There is nowhere to land here.</source>
        <translation>Здесь негде приземлиться.</translation>
    </message>
    <message>
        <source>{name} cannot fly.</source>
        <translation>{name} не умеет летать.</translation>
    </message>
    <message>
        <source>Too high to climb: it needs steps or a ladder.</source>
        <translation>Слишком высоко: нужны ступени или лестница.</translation>
    </message>
    <message>
        <source>This version has no level “{name}”. It has: {known}.</source>
        <translation>В этой версии нет этажа «{name}». Есть: {known}.</translation>
    </message>
    <message>
        <source>There are no pictures in that folder.</source>
        <translation>В этой папке нет изображений.</translation>
    </message>
    <message>
        <source>At most {limit} pictures can come in at once. Choose fewer.</source>
        <translation>За один раз можно добавить не больше {limit} изображений. Выберите меньше.</translation>
    </message>
    <message>
        <source>That folder holds more than {limit} files. Choose a smaller one.</source>
        <translation>В этой папке больше {limit} файлов. Выберите папку поменьше.</translation>
    </message>
    <message>
        <source>That is no longer in the library.</source>
        <translation>Этого в библиотеке уже нет.</translation>
    </message>
    <message>
        <source>This cannot be read as a list of creatures. Save it as XLSX or CSV, without a password.</source>
        <translation>Это не читается как список существ. Сохраните его в XLSX или CSV, без пароля.</translation>
    </message>
    <message>
        <source>There are no creatures in this list.</source>
        <translation>В этом списке нет существ.</translation>
    </message>
    <message>
        <source>A list may have at most {rows} rows and {columns} columns. Split it into several.</source>
        <translation>В списке может быть не больше {rows} строк и {columns} столбцов. Разделите его на несколько.</translation>
    </message>
    <message>
        <source>The table needs a row of headings, with Name among them.</source>
        <translation>Таблице нужна строка заголовков, и среди них — «Имя».</translation>
    </message>
    <message>
        <source>These are 5e monsters, which need the d20 rules. Import them into a new campaign with those rules, or change this one&apos;s rules first.</source>
        <translation>Это монстры 5e, им нужны правила к20. Импортируйте их в новую кампанию с этими правилами или сначала смените правила в этой.</translation>
    </message>
    <message>
        <source>The sheet of {name} is too long for a spreadsheet&apos;s cell.</source>
        <translation>{name}: лист персонажа не помещается в ячейку таблицы.</translation>
    </message>
    <message>
        <source>That is not a PNG, JPEG, WebP, GIF or AVIF picture.</source>
        <translation>Это не картинка PNG, JPEG, WebP, GIF или AVIF.</translation>
    </message>
    <message>
        <source>That is not a PNG, JPEG, WebP, GIF or AVIF picture, a PDF, a Universal VTT map, a Foundry scene or a watabou dungeon.</source>
        <translation>Это не картинка PNG, JPEG, WebP, GIF или AVIF, не PDF, не карта Universal VTT, не сцена Foundry и не подземелье watabou.</translation>
    </message>
    <message>
        <source>A video cannot be a map. Use the map&apos;s still version, or save one frame as PNG or JPEG.</source>
        <translation>Видео не может быть картой. Возьмите неподвижную версию карты или сохраните один кадр как PNG или JPEG.</translation>
    </message>
    <message>
        <source>That is an archive. Unpack it, and bring in the files inside.</source>
        <translation>Это архив. Распакуйте его и добавьте файлы из него.</translation>
    </message>
    <message>
        <source>That is a project of {editor}. Open it there, and export it as PNG or JPEG.</source>
        <translation>Это проект программы {editor}. Откройте его в ней и экспортируйте как PNG или JPEG.</translation>
    </message>
    <message>
        <source>That is a project of {editor}. Open it there, and export it as Universal VTT, which keeps its walls, or as PNG or JPEG.</source>
        <translation>Это проект программы {editor}. Откройте его в ней и экспортируйте как Universal VTT, чтобы сохранить стены, либо как PNG или JPEG.</translation>
    </message>
    <message>
        <source>The PDF needs a password. Save a copy without one.</source>
        <translation>Этот PDF защищён паролем. Сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>The PDF has more than {limit} pages.</source>
        <translation>В этом PDF слишком много страниц: предел — {limit}.</translation>
    </message>
    <message>
        <source>The page is more than {limit} metres long.</source>
        <translation>Страница длиннее {limit} м.</translation>
    </message>
    <message>
        <source>There is no page {page}. The last is {pages}.</source>
        <translation>Страницы {page} нет. Последняя — {pages}.</translation>
    </message>
    <message>
        <source>Only a PDF has pages.</source>
        <translation>Страницы есть только у PDF.</translation>
    </message>
    <message>
        <source>The scene has more than {limit} walls.</source>
        <translation>В сцене слишком много стен: предел — {limit}.</translation>
    </message>
    <message>
        <source>The dungeon is too large. It may have {rooms} rooms and passages, within {cells} cells.</source>
        <translation>Подземелье слишком велико. Предел комнат и проходов — {rooms}, клеток по стороне — {cells}.</translation>
    </message>
    <message>
        <source>This file does not say whether its letters are Russian or Western. Save it as XLSX or as CSV UTF-8.</source>
        <translation>По этому файлу не понять, русские в нём буквы или западные. Сохраните его как XLSX или CSV UTF-8.</translation>
    </message>
    <message>
        <source>Its inside is on another level. First take its roof off, with a height of 0.</source>
        <translation>Её помещения на другом этаже. Сначала снимите крышу: задайте высоту 0.</translation>
    </message>
    <message>
        <source>A question is waiting for its answer.</source>
        <translation>Сначала нужно ответить на вопрос.</translation>
    </message>
    <message>
        <source>There is no foe to fight. Put one on the map, hidden if you like.</source>
        <translation>Не с кем сражаться. Поставьте на карту противника, можно скрытого.</translation>
    </message>
    <message>
        <source>A rehearsal takes {limit} fighters at most.</source>
        <translation>Бойцов в репетиции может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>No hero is on the map and standing, so there is nobody to fight.</source>
        <translation>На карте нет ни одного героя на ногах: сражаться некому.</translation>
    </message>
    <message>
        <source>Pictures missing or damaged in the backup, and left out: {count}.</source>
        <translation>Картинок, которые в резервной копии пропали или повреждены: {count}. Кампания восстановлена без них.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is busy. Try again in a moment.</source>
        <translation>Файл кампании занят. Повторите через секунду.</translation>
    </message>
    <message>
        <source>{path} is a backup, whose pictures are in its folder. Open it there with File &gt; Open.</source>
        <translation>{path} — резервная копия, её картинки лежат в её папке. Откройте её оттуда: Файл &gt; Открыть.</translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Drag to paint.</source>
        <translation>Закрашивайте, зажав кнопку мыши.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Тяните от угла к углу.</translation>
    </message>
    <message>
        <source>Click each corner, and double-click to close the shape.</source>
        <translation>Щёлкайте по углам; двойной щелчок замыкает фигуру.</translation>
    </message>
    <message>
        <source>Click inside a room that walls and doors enclose.</source>
        <translation>Щёлкните внутри комнаты, замкнутой стенами и дверями.</translation>
    </message>
</context>
<context>
    <name>RehearsalPanel</name>
    <message>
        <source>Rehearsal</source>
        <translation>Репетиция</translation>
    </message>
    <message>
        <source>Close the rehearsal</source>
        <translation>Закрыть репетицию</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Progress of the rehearsal</source>
        <translation>Ход репетиции</translation>
    </message>
    <message>
        <source>Chance to go down</source>
        <translation>Риск выбыть</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Сделать легче</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Сделать труднее</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Не надо</translation>
    </message>
    <message>
        <source>Both sides were played by the program.</source>
        <translation>За обе стороны играла программа.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Playing the first fights…</source>
        <translation>Идут первые бои…</translation>
    </message>
    <message>
        <source>the party&apos;s chance to win</source>
        <translation>шанс отряда на победу</translation>
    </message>
    <message>
        <source>To win: {old} → {new}</source>
        <translation>Победа: {old} → {new}</translation>
    </message>
    <message>
        <source>Looking for a change that moves the odds…</source>
        <translation>Подбираем, что изменит шансы…</translation>
    </message>
    <message>
        <source>Red on your map is where heroes go down.</source>
        <translation>Красным на вашей карте отмечено, где герои выбывают из боя.</translation>
    </message>
    <message>
        <source>Some heroes go down on other levels.</source>
        <translation>Иногда герои выбывают и на других этажах.</translation>
    </message>
</context>
<context>
    <name>RehearsalWords</name>
    <message>
        <source>This fight cannot end</source>
        <translation>Этот бой не может закончиться</translation>
    </message>
    <message>
        <source>This fight seldom ends</source>
        <translation>Этот бой редко заканчивается</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Судить ещё рано</translation>
    </message>
    <message>
        <source>The party is all but sure to win</source>
        <translation>Отряд почти наверняка победит</translation>
    </message>
    <message>
        <source>The party should win</source>
        <translation>Отряд, скорее всего, победит</translation>
    </message>
    <message>
        <source>It could go either way</source>
        <translation>Исход может быть любым</translation>
    </message>
    <message>
        <source>The party is unlikely to win</source>
        <translation>Отряд вряд ли победит</translation>
    </message>
    <message>
        <source>The party has hardly a chance</source>
        <translation>У отряда почти нет шансов</translation>
    </message>
    <message>
        <source>Fights: {count}</source>
        <translation>Боёв: {count}</translation>
    </message>
    <message>
        <source>Rounds: about {count}</source>
        <translation>Раундов: около {count}</translation>
    </message>
    <message>
        <source>In {share} of the fights the sides could not reach or hurt each other.</source>
        <translation>В {share} боёв стороны не смогли добраться друг до друга или нанести урон.</translation>
    </message>
    <message>
        <source>{share} of the fights were still going after {rounds} rounds.</source>
        <translation>В {share} боёв не хватило и {rounds} раундов.</translation>
    </message>
    <message>
        <source>The rehearsal failed, and your campaign is unharmed. {error}</source>
        <translation>Репетиция прервалась из-за ошибки, кампания не пострадала. {error}</translation>
    </message>
    <message>
        <source>The rehearsal&apos;s process was ended from outside, or ran out of memory.</source>
        <translation>Процесс репетиции завершён извне, или ему не хватило памяти.</translation>
    </message>
    <message>
        <source>{name}: {count} fewer</source>
        <translation>{name}: на {count} меньше</translation>
    </message>
    <message>
        <source>{name}: {count} more</source>
        <translation>{name}: на {count} больше</translation>
    </message>
    <message>
        <source>The party hardly ever wins as it is.</source>
        <translation>Отряд и так почти не побеждает.</translation>
    </message>
    <message>
        <source>The party nearly always wins as it is.</source>
        <translation>Отряд и так побеждает почти всегда.</translation>
    </message>
    <message>
        <source>Even this hardly moves the odds:</source>
        <translation>Даже это почти не меняет шансов:</translation>
    </message>
    <message>
        <source>There is no room for more foes.</source>
        <translation>Для новых врагов нет места.</translation>
    </message>
    <message>
        <source>Only one foe is left. Weaken it on its sheet, or give the party an ally.</source>
        <translation>Остался один враг. Ослабьте его в листе или дайте отряду союзника.</translation>
    </message>
    <message>
        <source>There are no ranges or movement on a sketch or among miniatures.</source>
        <translation>В условном бою и с миниатюрами нет дальностей и перемещений.</translation>
    </message>
    <message>
        <source>Hidden creatures fight from the start, and sides that do not see each other are told where to look.</source>
        <translation>Скрытые существа сражаются с самого начала, а стороны, не видящие друг друга, знают, где искать.</translation>
    </message>
    <message>
        <source>Traps only stop a hero, and do no harm.</source>
        <translation>Ловушки лишь останавливают героя и не вредят.</translation>
    </message>
    <message>
        <source>Locked and secret doors stay shut.</source>
        <translation>Запертые и потайные двери остаются закрытыми.</translation>
    </message>
    <message>
        <source>Neutrals, those who stay out of the fight and those off the map take no part.</source>
        <translation>Не участвуют нейтральные, те, кто вне боя, и те, кого нет на карте.</translation>
    </message>
    <message>
        <source>The attack or roll that now waits is left out.</source>
        <translation>Атака или бросок, которые сейчас ждут ответа, не учтены.</translation>
    </message>
    <message>
        <source>Nobody wrestles, shoves, mounts, breaks things, surrenders or does anything clever outside the rules. Only the cautious give first aid.</source>
        <translation>Никто не борется, не толкает, не садится верхом, не ломает вещи, не сдаётся и не хитрит вне правил. Первую помощь оказывают только осторожные.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Battle report, for the GM&apos;s eyes only</source>
        <translation>Отчёт о бое, только для Ведущего</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Отчёт о бое</translation>
    </message>
    <message>
        <source>Fight {fight}, round {round}</source>
        <translation>Бой {fight}, раунд {round}</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>После боя</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Перед боем</translation>
    </message>
    <message>
        <source>Before fight {fight}</source>
        <translation>Перед боем {fight}</translation>
    </message>
    <message>
        <source>As things stand</source>
        <translation>Положение сейчас</translation>
    </message>
    <message>
        <source>As the fight begins</source>
        <translation>В начале боя</translation>
    </message>
    <message>
        <source>At the end of the round</source>
        <translation>В конце раунда</translation>
    </message>
    <message>
        <source>Damage dealt and taken</source>
        <translation>Нанесённый и полученный урон</translation>
    </message>
    <message>
        <source>Damage in fight {fight}</source>
        <translation>Урон в бою {fight}</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Существо</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Попаданий</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Нанесено</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Felled</source>
        <translation>Сражено</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Вылечено</translation>
    </message>
    <message>
        <source>Unseen attackers</source>
        <translation>Незамеченные противники</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>Damage counts as rolled, even beyond the health that was left.</source>
        <translation>Урон считается по броскам, даже сверх остатка здоровья.</translation>
    </message>
    <message>
        <source>No blow was struck.</source>
        <translation>Не нанесено ни одного удара.</translation>
    </message>
    <message>
        <source>Nothing to tell.</source>
        <translation>Рассказывать нечего.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>не на ногах</translation>
    </message>
    <message>
        <source>The battle is too long to tell whole, so its beginning is left out. The table counts it.</source>
        <translation>Бой слишком длинный, поэтому его начало опущено. В таблице оно учтено.</translation>
    </message>
    <message>
        <source>To keep the file small, only some of the rounds have a picture.</source>
        <translation>Чтобы файл был небольшим, картинки есть не у всех раундов.</translation>
    </message>
    <message>
        <source>Players do not get what was fought off their screens: {rounds}.</source>
        <translation>Игроки не получат то, что шло без их экранов: {rounds}.</translation>
    </message>
    <message>
        <source>Players do not get what was fought behind a blank or frozen table: {rounds}.</source>
        <translation>Игроки не получат то, что шло при погашенном или поставленном на паузу столе: {rounds}.</translation>
    </message>
    <message>
        <source>rounds {numbers}</source>
        <translation>раунды {numbers}</translation>
    </message>
    <message>
        <source>round {numbers}</source>
        <translation>раунд {numbers}</translation>
    </message>
    <message>
        <source>To include it, add --all-rounds, or say where play began: {options}</source>
        <translation>Чтобы включить это, добавьте --all-rounds или укажите начало игры: {options}</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>attacks and actions outside a fight</source>
        <translation>атаки и действия вне боя</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>Pins and traps</source>
        <translation>Метки и ловушки</translation>
    </message>
    <message>
        <source>Trap, sprung</source>
        <translation>Ловушка, сработала</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Ловушка</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Damage counts as it was rolled or entered.</source>
        <translation>Урон считается таким, каким он выпал или был введён.</translation>
    </message>
    <message>
        <source>Rooms with only a secret door, or none, are left out: {count}.</source>
        <translation>Убрано комнат без двери или только с потайной: {count}.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Урон по своим</translation>
    </message>
</context>
<context>
    <name>ResistanceLine</name>
    <message>
        <source>Damage taken</source>
        <translation>Получаемый урон</translation>
    </message>
    <message>
        <source>Remove the resistance</source>
        <translation>Убрать сопротивление</translation>
    </message>
    <message>
        <source>Half damage</source>
        <translation>Половина урона</translation>
    </message>
    <message>
        <source>No damage</source>
        <translation>Без урона</translation>
    </message>
    <message>
        <source>Double damage</source>
        <translation>Двойной урон</translation>
    </message>
</context>
<context>
    <name>ResistanceLines</name>
    <message>
        <source>Add a resistance</source>
        <translation>Добавить сопротивление</translation>
    </message>
    <message>
        <source>Add a resistance or a weakness…</source>
        <translation>Добавить сопротивление или уязвимость…</translation>
    </message>
</context>
<context>
    <name>ResourceLine</name>
    <message>
        <source>Amount left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Full amount</source>
        <translation>Полный запас</translation>
    </message>
    <message>
        <source>Stop counting it</source>
        <translation>Больше не считать</translation>
    </message>
</context>
<context>
    <name>ResourceLines</name>
    <message>
        <source>Add a resource</source>
        <translation>Добавить ресурс</translation>
    </message>
    <message>
        <source>Name of a new resource</source>
        <translation>Название нового ресурса</translation>
    </message>
    <message>
        <source>Add a resource…</source>
        <translation>Добавить ресурс…</translation>
    </message>
    <message>
        <source>Another, by name…</source>
        <translation>Другой, со своим названием…</translation>
    </message>
</context>
<context>
    <name>RoomBar</name>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Rough cave</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Remove a room</source>
        <translation>Убрать комнату</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>To suit the floor</source>
        <translation>Под стать полу</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Соединять</translation>
    </message>
    <message>
        <source>Leave no wall where it touches another room, as for a corridor</source>
        <translation>Не ставить стену на стыке с другой комнатой, как для коридора</translation>
    </message>
    <message>
        <source>Move or resize a room</source>
        <translation>Передвинуть комнату или изменить её размер</translation>
    </message>
</context>
<context>
    <name>RoomTool</name>
    <message>
        <source>Drag from corner to corner. Rooms that overlap become one. Shift turns snapping off.</source>
        <translation>Тяните от угла до угла. Пересекающиеся комнаты сливаются. Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Drag from the middle outwards. Shift turns snapping off.</source>
        <translation>Тяните от центра к краю. Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Click each corner, and double-click to close the room. Shift turns snapping off.</source>
        <translation>Щёлкайте по углам; двойной щелчок замыкает комнату. Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Draw a loop round the cave, or drag from corner to corner.</source>
        <translation>Обведите пещеру или тяните от угла до угла.</translation>
    </message>
    <message>
        <source>Click a room to remove it, with its walls.</source>
        <translation>Щёлкните по комнате, чтобы убрать её вместе со стенами.</translation>
    </message>
    <message>
        <source>Drag a room to move it, or its side or corner to resize it.</source>
        <translation>Тяните комнату, чтобы передвинуть её, а сторону или угол — чтобы изменить размер.</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>Remove the furniture too</source>
        <translation>Убрать и мебель</translation>
    </message>
    <message>
        <source>The room is gone, and its furniture is left.</source>
        <translation>Комната убрана, а мебель осталась.</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом. правило</translation>
    </message>
    <message>
        <source>Book: figures move only along free positions, with exceptions such as a rider. House: whoever is down holds no position, and a mount is larger than its rider and on its side or neutral.</source>
        <translation>Книга: фигуры движутся только по свободным позициям; есть исключения, например всадник. Домашнее правило: выбывший позицию не занимает, а скакун крупнее всадника и либо на его стороне, либо нейтрален.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Book: size gives one bonus to initiative and to attacks by and against a human. House: this table, and that any attacker adds its own bonus and subtracts the target&apos;s.</source>
        <translation>Книга: размер даёт один бонус к инициативе, к атакам по человеку и к атакам человека. Домашнее правило: эта таблица и то, что любой атакующий прибавляет свой бонус и вычитает бонус цели.</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Производные значения</translation>
    </message>
    <message>
        <source>Each value is the sum of these terms times their weights. Book: initiative is a contested roll. House: more successes go first, then the higher base, then lot.</source>
        <translation>Каждое значение — сумма этих слагаемых, умноженных на их веса. Книга: инициатива — состязательный бросок. Домашнее правило: первым ходит тот, у кого больше успехов, затем тот, у кого выше база, затем решает жребий.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Renaming one keeps every creature&apos;s rating in it.</source>
        <translation>Если параметр переименовать, его значения у существ сохранятся.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>Book: skills have specialities. House: a skill is 0 unless rated.</source>
        <translation>Книга: у способностей есть специализации. Домашнее правило: способность равна 0, если не задана.</translation>
    </message>
    <message>
        <source>Specialities</source>
        <translation>Специализации</translation>
    </message>
    <message>
        <source>House: a speciality that is not rated has its skill&apos;s rating.</source>
        <translation>Домашнее правило: специализация без своего значения равна своей способности.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Атаки</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Защиты</translation>
    </message>
    <message>
        <source>House: unless someone chooses, the defence with the most dice is used, and none if it has no dice.</source>
        <translation>Домашнее правило: если никто не выбирает, берётся защита с наибольшим пулом, а если он пуст — никакая.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>The list that a new party chooses from.</source>
        <translation>Из этого списка выбирает новый отряд.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>House: a condition counts down at the end of each of its bearer&apos;s turns, but for the turn in which it was gained.</source>
        <translation>Домашнее правило: срок состояния убывает в конце каждого хода его носителя, кроме того хода, в котором оно получено.</translation>
    </message>
    <message>
        <source>Faces that add another die</source>
        <translation>Грани, которые добавляют кость</translation>
    </message>
    <message>
        <source>One position is this long</source>
        <translation>Длина одной позиции</translation>
    </message>
    <message>
        <source>Size of an adult human</source>
        <translation>Размер взрослого человека</translation>
    </message>
    <message>
        <source>Attributes of an ordinary adult</source>
        <translation>Параметры обычного взрослого</translation>
    </message>
    <message>
        <source>A position holds one creature at most of this size or more</source>
        <translation>На позиции не больше одного существа такого размера или крупнее</translation>
    </message>
    <message>
        <source>Smaller creatures share while their sizes add up to</source>
        <translation>Меньшие существа делят позицию, пока сумма размеров не больше</translation>
    </message>
    <message>
        <source>The party passes through itself in fights too</source>
        <translation>Отряд проходит сквозь своих и в бою</translation>
    </message>
    <message>
        <source>Cost of a diagonal step on squares</source>
        <translation>Цена шага по диагонали на квадратах</translation>
    </message>
    <message>
        <source>Difficult ground costs this many times as much</source>
        <translation>Во сколько раз дороже трудная местность</translation>
    </message>
    <message>
        <source>Angle of a cone template, in degrees</source>
        <translation>Угол шаблона-конуса, в градусах</translation>
    </message>
    <message>
        <source>Width of a line template</source>
        <translation>Ширина шаблона-линии</translation>
    </message>
    <message>
        <source>Longest route that is looked for</source>
        <translation>Наибольшая длина пути при поиске</translation>
    </message>
    <message>
        <source>Reach of melee and wrestling</source>
        <translation>Досягаемость ближнего боя и борьбы</translation>
    </message>
    <message>
        <source>Reach for mounting and dismounting</source>
        <translation>Досягаемость, чтобы сесть верхом и спешиться</translation>
    </message>
    <message>
        <source>Slack in reach on a map to scale</source>
        <translation>Запас досягаемости на карте в масштабе</translation>
    </message>
    <message>
        <source>Actions in a turn</source>
        <translation>Действий за ход</translation>
    </message>
    <message>
        <source>Hastes in a turn</source>
        <translation>Ускорений за ход</translation>
    </message>
    <message>
        <source>Penalty tokens for a haste</source>
        <translation>Штрафных жетонов за ускорение</translation>
    </message>
    <message>
        <source>Penalty tokens for a defence</source>
        <translation>Штрафных жетонов за защиту</translation>
    </message>
    <message>
        <source>Penalty tokens dropped as a turn starts (0 drops all)</source>
        <translation>Сколько штрафных жетонов снимается в начале хода (0 — все)</translation>
    </message>
    <message>
        <source>A weapon carries this many times its range</source>
        <translation>Предельная дистанция, в дальностях оружия</translation>
    </message>
    <message>
        <source>From size</source>
        <translation>От размера</translation>
    </message>
    <message>
        <source>Speed factor</source>
        <translation>Множитель скорости</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Size bonus</source>
        <translation>Бонус размера</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Бонус</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Способность</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Специализация</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Дальнобойная</translation>
    </message>
    <message>
        <source>Needs a weapon for</source>
        <translation>Нужно оружие для</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Досягаемость</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Радиус взрыва</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Раны</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>Урон при попадании</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>Урон за ход</translation>
    </message>
    <message>
        <source>Heals a turn</source>
        <translation>Лечит за ход</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>The face that always misses</source>
        <translation>Грань, которая всегда промахивается</translation>
    </message>
    <message>
        <source>The face that always hits</source>
        <translation>Грань, которая всегда попадает</translation>
    </message>
    <message>
        <source>Hits and damage</source>
        <translation>Попадания и урон</translation>
    </message>
    <message>
        <source>Turns and penalties</source>
        <translation>Ход и штрафы</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Types of damage</source>
        <translation>Типы урона</translation>
    </message>
    <message>
        <source>Map and movement</source>
        <translation>Карта и движение</translation>
    </message>
    <message>
        <source>A roll is one die plus attribute, skill and modifiers.</source>
        <translation>Бросок — это одна кость плюс параметр, способность и модификаторы.</translation>
    </message>
    <message>
        <source>Tick what your table does, or type a formula of your own.</source>
        <translation>Отметьте, как играют за вашим столом, или введите свою формулу.</translation>
    </message>
    <message>
        <source>A wounded creature takes a penalty on all its rolls. Of several steps, the worst counts.</source>
        <translation>Раненое существо получает штраф ко всем броскам. Из нескольких ступеней действует худшая.</translation>
    </message>
    <message>
        <source>A turn is one move and its actions.</source>
        <translation>Ход — это одно перемещение и действия.</translation>
    </message>
    <message>
        <source>Creatures that took a weapon from this list follow its changes.</source>
        <translation>У существ, взявших оружие из этого списка, оно меняется вместе с ним.</translation>
    </message>
    <message>
        <source>What a creature can do beside attacking. Those that took an action from this list follow its changes.</source>
        <translation>Что существо умеет, кроме атак. У взявших действие из этого списка оно меняется вместе с ним.</translation>
    </message>
    <message>
        <source>Weapons and actions spend these, and a rest restores them.</source>
        <translation>Их тратят оружие и действия, а отдых восстанавливает.</translation>
    </message>
    <message>
        <source>A creature&apos;s sheet says which of these it resists.</source>
        <translation>В листе существа указано, к каким из них оно устойчиво.</translation>
    </message>
    <message>
        <source>What is rolled to attack. Each weapon uses one of these.</source>
        <translation>Что бросают при атаке. Каждое оружие использует одну из них.</translation>
    </message>
    <message>
        <source>Each value is the sum of these terms times their weights.</source>
        <translation>Каждое значение — сумма этих слагаемых, умноженных на их веса.</translation>
    </message>
    <message>
        <source>An attacker adds the bonus of its own size, and subtracts the target&apos;s.</source>
        <translation>Атакующий прибавляет бонус своего размера и вычитает бонус цели.</translation>
    </message>
    <message>
        <source>A roll is a pool of attribute + skill + modifiers, never below 0 dice.</source>
        <translation>Бросок — это пул костей: параметр + способность + модификаторы, но не меньше нуля.</translation>
    </message>
    <message>
        <source>Book: haste and each defence earn a penalty token. House: a turn is one move and its actions.</source>
        <translation>Книга: ускорение и каждая защита дают штрафной жетон. Домашнее правило: ход — это одно перемещение и действия.</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Тип урона</translation>
    </message>
    <message>
        <source>Everyone has it</source>
        <translation>Есть у всех</translation>
    </message>
    <message>
        <source>Gives the condition</source>
        <translation>Накладывает состояние</translation>
    </message>
    <message>
        <source>Spends: {resource}</source>
        <translation>Тратит: {resource}</translation>
    </message>
    <message>
        <source>Total needed</source>
        <translation>Нужный результат</translation>
    </message>
    <message>
        <source>Successes needed</source>
        <translation>Нужно успехов</translation>
    </message>
    <message>
        <source>A roll is</source>
        <translation>Бросок — это</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Граней у кости</translation>
    </message>
    <message>
        <source>What each face is worth</source>
        <translation>Значение каждой грани</translation>
    </message>
    <message>
        <source>Successes on each face</source>
        <translation>Успехи на каждой грани</translation>
    </message>
    <message>
        <source>An attack is rolled against</source>
        <translation>Атаку бросают против</translation>
    </message>
    <message>
        <source>Least margin that hits</source>
        <translation>Перевес, нужный для попадания</translation>
    </message>
    <message>
        <source>The margin adds to damage</source>
        <translation>Перевес прибавляется к урону</translation>
    </message>
    <message>
        <source>Damage is rolled as a pool</source>
        <translation>Урон бросают как пул костей</translation>
    </message>
    <message>
        <source>Armour lessens damage</source>
        <translation>Броня уменьшает урон</translation>
    </message>
    <message>
        <source>Armour is rolled as a pool</source>
        <translation>Броню бросают как пул костей</translation>
    </message>
    <message>
        <source>A critical hit doubles the weapon</source>
        <translation>Критическое попадание удваивает урон оружия</translation>
    </message>
    <message>
        <source>A hit is critical if</source>
        <translation>Попадание критическое, если</translation>
    </message>
    <message>
        <source>It rolls the weapon&apos;s dice this many times</source>
        <translation>Сколько раз при нём бросают кости оружия</translation>
    </message>
    <message>
        <source>Modifier for each further range begun</source>
        <translation>Модификатор за каждую следующую дальность</translation>
    </message>
    <message>
        <source>Modifier against a target in cover</source>
        <translation>Модификатор против цели в укрытии</translation>
    </message>
    <message>
        <source>Health is at or below</source>
        <translation>Здоровья не больше</translation>
    </message>
    <message>
        <source>Modifier to all rolls</source>
        <translation>Модификатор всех бросков</translation>
    </message>
    <message>
        <source>Modifier for each penalty token</source>
        <translation>Модификатор за штрафной жетон</translation>
    </message>
    <message>
        <source>Modifier to hit</source>
        <translation>Модификатор атаки</translation>
    </message>
    <message>
        <source>Strikes for one action</source>
        <translation>Ударов за одно действие</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Класс доспеха</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>Требует</translation>
    </message>
    <message>
        <source>It acts on</source>
        <translation>На кого действует</translation>
    </message>
    <message>
        <source>Size of the area</source>
        <translation>Размер области</translation>
    </message>
    <message>
        <source>The user rolls the attribute</source>
        <translation>Свой бросок: параметр</translation>
    </message>
    <message>
        <source>The user rolls the skill</source>
        <translation>Свой бросок: способность</translation>
    </message>
    <message>
        <source>Each target rolls the attribute</source>
        <translation>Бросок цели: параметр</translation>
    </message>
    <message>
        <source>Each target rolls the skill</source>
        <translation>Бросок цели: способность</translation>
    </message>
    <message>
        <source>One who resists takes</source>
        <translation>Устоявший получает</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Лечение</translation>
    </message>
    <message>
        <source>Temporary health</source>
        <translation>Временное здоровье</translation>
    </message>
    <message>
        <source>Ends the condition</source>
        <translation>Снимает состояние</translation>
    </message>
    <message>
        <source>Pushes away by</source>
        <translation>Отталкивает на</translation>
    </message>
    <message>
        <source>The area stays for, in rounds</source>
        <translation>Область держится, раундов</translation>
    </message>
    <message>
        <source>Only while its user has</source>
        <translation>Пока у применившего есть</translation>
    </message>
    <message>
        <source>Lasts, in rounds</source>
        <translation>Длится, раундов</translation>
    </message>
    <message>
        <source>Its bearer is out of the fight</source>
        <translation>Носитель выбывает из боя</translation>
    </message>
    <message>
        <source>Modifier to its attacks</source>
        <translation>Модификатор его атак</translation>
    </message>
    <message>
        <source>It attacks with</source>
        <translation>Сам атакует</translation>
    </message>
    <message>
        <source>Modifier to its armour class</source>
        <translation>Модификатор его класса доспеха</translation>
    </message>
    <message>
        <source>Modifier to its defence</source>
        <translation>Модификатор его защиты</translation>
    </message>
    <message>
        <source>Which defence</source>
        <translation>Какой именно защиты</translation>
    </message>
    <message>
        <source>Modifier to attacks on it</source>
        <translation>Модификатор атак по нему</translation>
    </message>
    <message>
        <source>It is attacked with</source>
        <translation>Его атакуют</translation>
    </message>
    <message>
        <source>Its bearer rolls</source>
        <translation>Носитель бросает</translation>
    </message>
    <message>
        <source>A sheet starts with</source>
        <translation>Начальный запас в листе</translation>
    </message>
    <message>
        <source>Takes hold, and does no damage</source>
        <translation>Захватывает и не наносит урона</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Хиты</translation>
    </message>
    <message>
        <source>Width in positions</source>
        <translation>Ширина в позициях</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Единица длины</translation>
    </message>
    <message>
        <source>Range and cover</source>
        <translation>Дальность и укрытие</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>For its bearer</source>
        <translation>Для носителя</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Существа</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Расстояния</translation>
    </message>
    <message>
        <source>A number, or a formula such as 2d6 + 1</source>
        <translation>Число или формула, например 2к6 + 1</translation>
    </message>
    <message>
        <source>−1 under a face makes it cancel a success.</source>
        <translation>−1 под гранью — и она отменяет один успех.</translation>
    </message>
    <message>
        <source>With 0 there are no penalty tokens.</source>
        <translation>При 0 штрафных жетонов нет.</translation>
    </message>
    <message>
        <source>A formula may use dice such as 2d6, the attacker&apos;s ratings, and: {words}.</source>
        <translation>В формуле можно писать кости (2к6), параметры атакующего и слова: {words}.</translation>
    </message>
    <message>
        <source>Damage and healing may use dice such as 2d6, the user&apos;s ratings, and: {words}.</source>
        <translation>В уроне и лечении можно писать кости (2к6), параметры применяющего и слова: {words}.</translation>
    </message>
    <message>
        <source>A circle&apos;s radius, a square&apos;s side, or the length of a cone or a line.</source>
        <translation>Радиус круга, сторона квадрата, длина конуса или линии.</translation>
    </message>
    <message>
        <source>If empty, a creature must be within reach, and an area is round the user.</source>
        <translation>Если пусто, существо должно быть рядом, а область — вокруг применяющего.</translation>
    </message>
    <message>
        <source>Where both roll, this is the margin that the user needs.</source>
        <translation>Если бросают оба, это перевес, нужный применяющему.</translation>
    </message>
    <message>
        <source>If empty, it lasts until it is taken off.</source>
        <translation>Если пусто, длится, пока его не снимут.</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Одна кость</translation>
    </message>
    <message>
        <source>Better of two</source>
        <translation>Лучшая из двух</translation>
    </message>
    <message>
        <source>Worse of two</source>
        <translation>Худшая из двух</translation>
    </message>
    <message>
        <source>A pool, counting successes</source>
        <translation>Пул костей, считают успехи</translation>
    </message>
    <message>
        <source>One die plus a bonus</source>
        <translation>Одна кость плюс бонус</translation>
    </message>
    <message>
        <source>The target&apos;s defence roll</source>
        <translation>Броска защиты цели</translation>
    </message>
    <message>
        <source>The target&apos;s armour class</source>
        <translation>Класса доспеха цели</translation>
    </message>
    <message>
        <source>One action</source>
        <translation>Одного действия</translation>
    </message>
    <message>
        <source>One haste</source>
        <translation>Одного ускорения</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>One creature</source>
        <translation>На одно существо</translation>
    </message>
    <message>
        <source>Its user</source>
        <translation>На себя</translation>
    </message>
    <message>
        <source>All in a circle</source>
        <translation>На всех в круге</translation>
    </message>
    <message>
        <source>All in a cone</source>
        <translation>На всех в конусе</translation>
    </message>
    <message>
        <source>All in a line</source>
        <translation>На всех на линии</translation>
    </message>
    <message>
        <source>All in a square</source>
        <translation>На всех в квадрате</translation>
    </message>
    <message>
        <source>None of the damage</source>
        <translation>Ноль урона</translation>
    </message>
    <message>
        <source>Half of the damage</source>
        <translation>Половину урона</translation>
    </message>
    <message>
        <source>Each turn, to end it</source>
        <translation>Каждый ход, чтобы снять</translation>
    </message>
    <message>
        <source>When hurt, to keep it</source>
        <translation>При уроне, чтобы сохранить</translation>
    </message>
    <message>
        <source>That of the weapon</source>
        <translation>Как у оружия</translation>
    </message>
    <message>
        <source>Every defence</source>
        <translation>Любой защиты</translation>
    </message>
    <message>
        <source>No critical hits</source>
        <translation>Без критических попаданий</translation>
    </message>
    <message>
        <source>The highest face</source>
        <translation>Выпала старшая грань</translation>
    </message>
    <message>
        <source>The two highest faces</source>
        <translation>Выпала одна из двух старших</translation>
    </message>
    <message>
        <source>A margin of {number} or more</source>
        <translation>Перевес {number} или больше</translation>
    </message>
    <message>
        <source>From size {size}</source>
        <translation>С размера {size}</translation>
    </message>
    <message>
        <source>“{name}” is in use: {place}. Change that first.</source>
        <translation>«{name}» используется здесь: {place}. Сначала измените это.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>House: within a creature&apos;s dark sight, darkness counts as dim light, and dim as bright.</source>
        <translation>Домашнее правило: в пределах тёмного зрения темнота для существа — тусклый свет, а тусклый свет — яркий.</translation>
    </message>
    <message>
        <source>Its bearer is invisible</source>
        <translation>Носитель невидим</translation>
    </message>
    <message>
        <source>Highest step that can be walked up or down</source>
        <translation>Самый высокий уступ, проходимый шагом</translation>
    </message>
    <message>
        <source>Height between two creatures over one spot</source>
        <translation>Разница высот для двоих над одним местом</translation>
    </message>
    <message>
        <source>Cost of taking stairs</source>
        <translation>Цена перехода по лестнице</translation>
    </message>
    <message>
        <source>Modifier against a target in dim light</source>
        <translation>Модификатор по цели в тусклом свете</translation>
    </message>
    <message>
        <source>Modifier against a target in the dark</source>
        <translation>Модификатор по цели в темноте</translation>
    </message>
    <message>
        <source>A torch is bright as far as</source>
        <translation>Факел светит ярко на</translation>
    </message>
    <message>
        <source>A torch is dim as far as</source>
        <translation>Факел светит тускло на</translation>
    </message>
    <message>
        <source>Height and levels</source>
        <translation>Высота и этажи</translation>
    </message>
</context>
<context>
    <name>RulerBar</name>
    <message>
        <source>For me</source>
        <translation>Для меня</translation>
    </message>
    <message>
        <source>For the players too</source>
        <translation>И для игроков</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag to measure, with Space for a waypoint; or click each waypoint and double-click to end.</source>
        <translation>Тяните, чтобы измерить; пробел ставит точку поворота. Или щёлкайте по точкам и закончите двойным щелчком.</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Rules of this campaign</source>
        <translation>Правила этой кампании</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Use shipped rules</source>
        <translation>Взять готовые правила</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить правку</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Rulesets</source>
        <translation>Наборы правил</translation>
    </message>
    <message>
        <source>Import rules</source>
        <translation>Импорт правил</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>Экспорт правил</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Name of a new one</source>
        <translation>Новая запись</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>This cannot be left empty.</source>
        <translation>Это поле нельзя оставить пустым.</translation>
    </message>
    <message>
        <source>There are none in these rules. Add the first on the left.</source>
        <translation>В этих правилах их нет. Добавьте слева.</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«{name}»</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar</source>
        <translation>Масштабная линейка</translation>
    </message>
</context>
<context>
    <name>ScaleTool</name>
    <message>
        <source>Mark two points whose distance you know: corners of printed squares, or middles of hexes.</source>
        <translation>Отметьте две точки, расстояние между которыми известно: углы клеток или центры хексов.</translation>
    </message>
    <message>
        <source>How far apart are they, in {unit}? Or type cells across and down, such as 12x8.</source>
        <translation>Каково расстояние между ними, {unit}? Или введите число клеток по ширине и высоте, например 12x8.</translation>
    </message>
    <message>
        <source>Type a number, such as 7.5, or cells, such as 12x8.</source>
        <translation>Введите число, например 7,5, или клетки, например 12x8.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Enter rolls the attack. Esc cancels.</source>
        <translation>Enter — бросок атаки, Esc — отмена.</translation>
    </message>
    <message>
        <source>Click a target in the turn order, then Enter to roll. N ends the turn.</source>
        <translation>Щёлкните по цели в очереди ходов, затем Enter — бросок. N — конец хода.</translation>
    </message>
    <message>
        <source>Drag a token to move; Space adds a waypoint. Click an enemy to attack it.</source>
        <translation>Тяните фишку, чтобы идти; пробел ставит точку поворота. Щёлкните по врагу, чтобы атаковать.</translation>
    </message>
    <message>
        <source>Drag to move, a square handle to resize, the round one to turn. Shift: freely. Right-click for more.</source>
        <translation>Тяните, чтобы сдвинуть; квадратик меняет размер, кружок поворачивает. Shift — без привязки. Правая кнопка — меню.</translation>
    </message>
    <message>
        <source>Drag a token, a prop or a drawing to move it. Right-click it for more. Space and drag pans.</source>
        <translation>Перетащите фишку, предмет или рисунок. Правая кнопка — меню. С пробелом сдвигается карта.</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>{name}: 3 takes 3 health, +3 heals 3, and =3 sets it to 3.</source>
        <translation>{name}: «3» отнимает 3 здоровья, «+3» лечит на 3, «=3» ставит ровно 3.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Initiative of {name}:</source>
        <translation>{name}, инициатива:</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>{name}: for how many rounds?</source>
        <translation>{name}: на сколько раундов?</translation>
    </message>
    <message>
        <source>For a number of rounds</source>
        <translation>На несколько раундов</translation>
    </message>
    <message>
        <source>Replaced in the bestiary: {names}. Undo brings the old entry back.</source>
        <translation>Заменено в бестиарии: {names}. Отмена вернёт прежнюю запись.</translation>
    </message>
    <message>
        <source>Added to the bestiary: {names}</source>
        <translation>Добавлено в бестиарий: {names}</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>Other radii…</source>
        <translation>Другие радиусы…</translation>
    </message>
    <message>
        <source>{name}: height, {unit}. 0 lands.</source>
        <translation>{name}: высота, {unit}. 0 — на землю.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>{who} enters the battle</source>
        <translation>{who} появляется в сцене</translation>
    </message>
    <message>
        <source>{who} is taken out of the battle</source>
        <translation>{who} покидает сцену</translation>
    </message>
    <message>
        <source>{name} is dropped from the campaign</source>
        <translation>{name} покидает кампанию</translation>
    </message>
    <message>
        <source>{who} is hidden</source>
        <translation>{who}: фишка скрыта</translation>
    </message>
    <message>
        <source>{who} appears</source>
        <translation>{who} появляется</translation>
    </message>
    <message>
        <source>{who}: sheet changed</source>
        <translation>{who}: лист изменён</translation>
    </message>
    <message>
        <source>{who}: health from {before} to {health}</source>
        <translation>{who}: здоровье {before} → {health}</translation>
    </message>
    <message>
        <source>{who}: penalty tokens set to {count}</source>
        <translation>{who}: штрафных жетонов теперь {count}</translation>
    </message>
    <message>
        <source>{who}: {condition}</source>
        <translation>{who}: {condition}</translation>
    </message>
    <message>
        <source>{who}: “{condition}” is over</source>
        <translation>{who}: состояние «{condition}» снято</translation>
    </message>
    <message>
        <source>{who} moves</source>
        <translation>{who} перемещается</translation>
    </message>
    <message>
        <source>{who} moves {metres} {unit}</source>
        <translation>{who} проходит {metres} {unit}</translation>
    </message>
    <message>
        <source>{who} is stopped by {whom}, whom the players do not see</source>
        <translation>{who} останавливается: на пути {whom}, но игроки этого не видят</translation>
    </message>
    <message>
        <source>{who} is placed by the GM</source>
        <translation>{who}: Ведущий переставляет фишку</translation>
    </message>
    <message>
        <source>{who} is taken off the map</source>
        <translation>{who}: фишка снята с карты</translation>
    </message>
    <message>
        <source>{who} and {whom} share a position (allowed by the GM)</source>
        <translation>{who} и {whom} делят позицию (разрешено Ведущим)</translation>
    </message>
    <message>
        <source>{who} mounts {whom}</source>
        <translation>{who} садится верхом ({whom})</translation>
    </message>
    <message>
        <source>{who} dismounts</source>
        <translation>{who} спешивается</translation>
    </message>
    <message>
        <source>{who} lets go of {whom}</source>
        <translation>{who} разжимает захват ({whom})</translation>
    </message>
    <message>
        <source>The fight begins</source>
        <translation>Бой начинается</translation>
    </message>
    <message>
        <source>The fight is over</source>
        <translation>Бой окончен</translation>
    </message>
    <message>
        <source>An ambush is sprung</source>
        <translation>Засада!</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Раунд {round}</translation>
    </message>
    <message>
        <source>{who}&apos;s turn</source>
        <translation>Ходит {who}</translation>
    </message>
    <message>
        <source>{who} ends the turn</source>
        <translation>{who} завершает ход</translation>
    </message>
    <message>
        <source>{who}: initiative {successes} (base {dice})</source>
        <translation>{who}: инициатива {successes} ({dice}К)</translation>
    </message>
    <message>
        <source>{who} gets another place in the order</source>
        <translation>{who} меняет место в очереди</translation>
    </message>
    <message>
        <source>{who} waits</source>
        <translation>{who} выжидает</translation>
    </message>
    <message>
        <source>{who} stays out of the fight</source>
        <translation>{who} не участвует в бою</translation>
    </message>
    <message>
        <source>{who} takes part in the fight</source>
        <translation>{who} вступает в бой</translation>
    </message>
    <message>
        <source>{who} and others become one group</source>
        <translation>{who} и другие объединяются в группу</translation>
    </message>
    <message>
        <source>The group of {who} is split</source>
        <translation>{who}: группа разделена</translation>
    </message>
    <message>
        <source>Turns and movement are counted</source>
        <translation>Ходы и перемещение учитываются</translation>
    </message>
    <message>
        <source>Turns and movement are no longer counted</source>
        <translation>Ходы и перемещение больше не учитываются</translation>
    </message>
    <message>
        <source>{who} attacks</source>
        <translation>{who} атакует</translation>
    </message>
    <message>
        <source>{who} answers</source>
        <translation>{who} отвечает</translation>
    </message>
    <message>
        <source>The attack is called off</source>
        <translation>Атака отменена</translation>
    </message>
    <message>
        <source>{who} sets off a blast: {weapon}</source>
        <translation>{who} бьёт по площади: {weapon}</translation>
    </message>
    <message>
        <source>{who} takes {damage} damage and is down</source>
        <translation>{who} получает урон {damage} и выбывает из боя</translation>
    </message>
    <message>
        <source>{who} takes {damage} damage</source>
        <translation>{who} получает урон {damage}</translation>
    </message>
    <message>
        <source>{who} is asked to roll</source>
        <translation>{who}: нужен бросок</translation>
    </message>
    <message>
        <source>The roll is called off</source>
        <translation>Бросок отменён</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Новая сцена</translation>
    </message>
    <message>
        <source>Battle renamed: {name}</source>
        <translation>Сцена переименована: {name}</translation>
    </message>
    <message>
        <source>Battle deleted</source>
        <translation>Сцена удалена</translation>
    </message>
    <message>
        <source>Board changed: {board}</source>
        <translation>Поле изменено: {board}</translation>
    </message>
    <message>
        <source>Real miniatures are on the table</source>
        <translation>На столе настоящие миниатюры</translation>
    </message>
    <message>
        <source>Tokens take the place of the miniatures</source>
        <translation>Вместо миниатюр снова фишки</translation>
    </message>
    <message>
        <source>The rules are changed</source>
        <translation>Правила изменены</translation>
    </message>
    <message>
        <source>Who rolls real dice is changed</source>
        <translation>Настройка настоящих костей изменена</translation>
    </message>
    <message>
        <source>Saved to the bestiary</source>
        <translation>Сохранено в бестиарий</translation>
    </message>
    <message>
        <source>Removed from the bestiary</source>
        <translation>Убрано из бестиария</translation>
    </message>
    <message>
        <source>Map brought in</source>
        <translation>Карта добавлена</translation>
    </message>
    <message>
        <source>Picture removed</source>
        <translation>Картинка убрана</translation>
    </message>
    <message>
        <source>Picture scaled</source>
        <translation>Масштаб картинки изменён</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Drawing moved</source>
        <translation>Рисунок передвинут</translation>
    </message>
    <message>
        <source>Drawing erased</source>
        <translation>Рисунок стёрт</translation>
    </message>
    <message>
        <source>Wall built</source>
        <translation>Стена построена</translation>
    </message>
    <message>
        <source>Wall changed</source>
        <translation>Стена изменена</translation>
    </message>
    <message>
        <source>Wall removed</source>
        <translation>Стена убрана</translation>
    </message>
    <message>
        <source>A door is opened</source>
        <translation>Дверь открыта</translation>
    </message>
    <message>
        <source>A door is shut</source>
        <translation>Дверь закрыта</translation>
    </message>
    <message>
        <source>Ground painted</source>
        <translation>Местность размечена</translation>
    </message>
    <message>
        <source>Fog changed</source>
        <translation>Туман изменён</translation>
    </message>
    <message>
        <source>Fog lifted</source>
        <translation>Туман снят</translation>
    </message>
    <message>
        <source>Ground covered</source>
        <translation>Участок закрыт туманом</translation>
    </message>
    <message>
        <source>Ground revealed</source>
        <translation>Участок открыт</translation>
    </message>
    <message>
        <source>{who} shoots {whom}: {outcome}</source>
        <translation>{who} → {whom}, стрельба: {outcome}</translation>
    </message>
    <message>
        <source>{who} lobs at {whom}: {outcome}</source>
        <translation>{who} → {whom}, бросок: {outcome}</translation>
    </message>
    <message>
        <source>{who} hurls at {whom}: {outcome}</source>
        <translation>{who} → {whom}, метание: {outcome}</translation>
    </message>
    <message>
        <source>{who} wrestles {whom}: {outcome}</source>
        <translation>{who} → {whom}, борьба: {outcome}</translation>
    </message>
    <message>
        <source>{who} attacks {whom}: {outcome}</source>
        <translation>{who} → {whom}, атака: {outcome}</translation>
    </message>
    <message>
        <source>{who} rolls {what}: {outcome}</source>
        <translation>{who} бросает кости ({what}): {outcome}</translation>
    </message>
    <message>
        <source>The GM rolls {what}: {outcome}</source>
        <translation>Ведущий бросает кости ({what}): {outcome}</translation>
    </message>
    <message>
        <source>{line} (in secret)</source>
        <translation>{line} (втайне)</translation>
    </message>
    <message>
        <source>{who} takes {damage} damage and is down: {condition}</source>
        <translation>{who} получает урон {damage} ({condition}) и выбывает из боя</translation>
    </message>
    <message>
        <source>{who} takes {damage} damage: {condition}</source>
        <translation>{who} получает урон {damage} ({condition})</translation>
    </message>
    <message>
        <source>{who} regains {healed} health: {condition}</source>
        <translation>{who}: здоровье +{healed} ({condition})</translation>
    </message>
    <message>
        <source>{who} spends an action</source>
        <translation>{who} тратит действие</translation>
    </message>
    <message>
        <source>{who} spends an action: {on}</source>
        <translation>{who} тратит действие: {on}</translation>
    </message>
    <message>
        <source>{who} → {whom}: {action}</source>
        <translation>{who} → {whom}: {action}</translation>
    </message>
    <message>
        <source>{who}: {action}</source>
        <translation>{who}: {action}</translation>
    </message>
    <message>
        <source>{line}, and fails</source>
        <translation>{line} — неудача</translation>
    </message>
    <message>
        <source>{who} ({action}): {outcome}</source>
        <translation>{who} ({action}): {outcome}</translation>
    </message>
    <message>
        <source>{who}: {outcome}</source>
        <translation>{who}: {outcome}</translation>
    </message>
    <message>
        <source>{who} fails the roll for “{condition}”</source>
        <translation>{who} проваливает проверку: «{condition}»</translation>
    </message>
    <message>
        <source>{who} makes the roll for “{condition}”</source>
        <translation>{who} успешно проходит проверку: «{condition}»</translation>
    </message>
    <message>
        <source>“{action}” is over</source>
        <translation>«{action}» больше не действует</translation>
    </message>
    <message>
        <source>{who}: the GM amends the roll</source>
        <translation>{who}: Ведущий исправляет бросок</translation>
    </message>
    <message>
        <source>{who} rests</source>
        <translation>{who} отдыхает</translation>
    </message>
    <message>
        <source>{who}: {resource} set to {count}</source>
        <translation>{who}: {resource} — теперь {count}</translation>
    </message>
    <message>
        <source>{who}: temporary health set to {count}</source>
        <translation>{who}: временное здоровье — теперь {count}</translation>
    </message>
    <message>
        <source>{who} is played by the GM again</source>
        <translation>{who} снова у Ведущего</translation>
    </message>
    <message>
        <source>{who} is given to a player: {whom}</source>
        <translation>{who} переходит к игроку: {whom}</translation>
    </message>
    <message>
        <source>Room built</source>
        <translation>Построена комната</translation>
    </message>
    <message>
        <source>Room changed</source>
        <translation>Комната изменена</translation>
    </message>
    <message>
        <source>The look of the place is changed</source>
        <translation>Вид места изменён</translation>
    </message>
    <message>
        <source>Put on the map: {thing}</source>
        <translation>На карту добавлено: {thing}</translation>
    </message>
    <message>
        <source>Changed: {thing}</source>
        <translation>Изменено: {thing}</translation>
    </message>
    <message>
        <source>Taken off the map: {thing}</source>
        <translation>С карты убрано: {thing}</translation>
    </message>
    <message>
        <source>{thing} takes {damage} damage and breaks</source>
        <translation>{thing} получает урон {damage} и ломается</translation>
    </message>
    <message>
        <source>{thing} takes {damage} damage</source>
        <translation>{thing} получает урон {damage}</translation>
    </message>
    <message>
        <source>{who} → {thing}: {damage} damage, and it breaks</source>
        <translation>{who} → {thing}: урон {damage}, ломается</translation>
    </message>
    <message>
        <source>{who} → {thing}: {damage} damage</source>
        <translation>{who} → {thing}: урон {damage}</translation>
    </message>
    <message>
        <source>{who} springs a trap</source>
        <translation>{who} попадает в ловушку</translation>
    </message>
    <message>
        <source>{who} springs a trap: {text}</source>
        <translation>{who} попадает в ловушку: {text}</translation>
    </message>
    <message>
        <source>Handout saved</source>
        <translation>Раздатка сохранена</translation>
    </message>
    <message>
        <source>Handout deleted</source>
        <translation>Раздатка удалена</translation>
    </message>
    <message>
        <source>The GM shows a handout</source>
        <translation>Ведущий показывает раздатку</translation>
    </message>
    <message>
        <source>The handout is put away</source>
        <translation>Раздатка убрана</translation>
    </message>
    <message>
        <source>Day comes</source>
        <translation>Наступает день</translation>
    </message>
    <message>
        <source>Dusk falls</source>
        <translation>Наступают сумерки</translation>
    </message>
    <message>
        <source>Night falls</source>
        <translation>Наступает ночь</translation>
    </message>
    <message>
        <source>{who} strikes a light</source>
        <translation>{who} зажигает огонь</translation>
    </message>
    <message>
        <source>{who} puts a light out</source>
        <translation>{who} гасит огонь</translation>
    </message>
    <message>
        <source>{who} flies at {metres} {unit}</source>
        <translation>{who} летит на высоте {metres} {unit}</translation>
    </message>
    <message>
        <source>{who} lands</source>
        <translation>{who} приземляется</translation>
    </message>
    <message>
        <source>The ground&apos;s height is changed</source>
        <translation>Высота земли изменена</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Новый этаж</translation>
    </message>
    <message>
        <source>Level changed</source>
        <translation>Этаж изменён</translation>
    </message>
    <message>
        <source>Level deleted</source>
        <translation>Этаж удалён</translation>
    </message>
    <message>
        <source>{who} goes down the stairs</source>
        <translation>{who} спускается по лестнице</translation>
    </message>
    <message>
        <source>{who} goes up the stairs</source>
        <translation>{who} поднимается по лестнице</translation>
    </message>
    <message>
        <source>{who} turns</source>
        <translation>{who} поворачивается</translation>
    </message>
    <message>
        <source>Map turned</source>
        <translation>Карта повёрнута</translation>
    </message>
    <message>
        <source>Creatures are given art</source>
        <translation>Существа получают изображения</translation>
    </message>
    <message>
        <source>{who}: the turn that the program played</source>
        <translation>{who}: ход, сыгранный программой</translation>
    </message>
    <message>
        <source>The heroes are real miniatures, and the others are tokens</source>
        <translation>Герои — настоящие миниатюры, остальные — фишки</translation>
    </message>
    <message>
        <source>An attack from out of sight does {who} no harm</source>
        <translation>{who} не получает урона от атаки неизвестно откуда</translation>
    </message>
    <message>
        <source>{who} is down</source>
        <translation>{who} выбывает из боя</translation>
    </message>
    <message>
        <source>{who} regains {healed} health</source>
        <translation>{who}: здоровье +{healed}</translation>
    </message>
    <message>
        <source>{who} and {more} more enter the battle</source>
        <translation>{who} и ещё {more} появляются в сцене</translation>
    </message>
    <message>
        <source>{who} and {more} more are taken out of the battle</source>
        <translation>{who} и ещё {more} убраны из сцены</translation>
    </message>
    <message>
        <source>{who} and {more} more are hidden</source>
        <translation>{who} и ещё {more} скрыты</translation>
    </message>
    <message>
        <source>{who} and {more} more appear</source>
        <translation>{who} и ещё {more} появляются</translation>
    </message>
    <message>
        <source>{who} and {more} more are placed by the GM</source>
        <translation>{who} и ещё {more} переставлены Ведущим</translation>
    </message>
    <message>
        <source>{who} and {more} more move</source>
        <translation>{who} и ещё {more} перемещаются</translation>
    </message>
</context>
<context>
    <name>SharedButton</name>
    <message>
        <source>Click again for the others</source>
        <translation>Ещё щелчок — остальные</translation>
    </message>
</context>
<context>
    <name>SheetForm</name>
    <message>
        <source>Skill of a new speciality</source>
        <translation>Способность для новой специализации</translation>
    </message>
    <message>
        <source>New speciality</source>
        <translation>Новая специализация</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Notes, for the GM alone</source>
        <translation>Заметки, только для Ведущего</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Derived, unless typed</source>
        <translation>По формуле, если не введено</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Speed, {unit}</source>
        <translation>Скорость, {unit}</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Кости атаки</translation>
    </message>
    <message>
        <source>Defence dice</source>
        <translation>Кости защиты</translation>
    </message>
    <message>
        <source>Initiative dice</source>
        <translation>Инициатива, К</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Сопротивления</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Full hit points</source>
        <translation>Макс. хитов</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Бонус атаки</translation>
    </message>
    <message>
        <source>Defence bonus</source>
        <translation>Бонус защиты</translation>
    </message>
    <message>
        <source>Initiative bonus</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Attacks per action</source>
        <translation>Атак за действие</translation>
    </message>
    <message>
        <source>Temporary HP</source>
        <translation>Врем. хиты</translation>
    </message>
    <message>
        <source>Temp. health</source>
        <translation>Врем. здоровье</translation>
    </message>
    <message>
        <source>Attribute bonuses</source>
        <translation>Бонусы параметров</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Летает</translation>
    </message>
    <message>
        <source>Dark sight, {unit}</source>
        <translation>Тёмное зрение, {unit}</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Спасброски</translation>
    </message>
    <message>
        <source>{name} save</source>
        <translation>Спасбросок: {name}</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Choose a portrait or an icon, or drop a picture on the token.</source>
        <translation>Выберите портрет или значок либо перетащите картинку на фишку.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Penalty tokens</source>
        <translation>Жетоны</translation>
    </message>
    <message>
        <source>Select a creature to see its sheet.</source>
        <translation>Выберите существо, чтобы увидеть его лист.</translation>
    </message>
    <message>
        <source>Choose a portrait…</source>
        <translation>Выбрать портрет…</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>Инициалы</translation>
    </message>
    <message>
        <source>A creature</source>
        <translation>Существо</translation>
    </message>
    <message>
        <source>Open the sheet full size</source>
        <translation>Открыть лист в большом окне</translation>
    </message>
    <message>
        <source>Adjust the portrait</source>
        <translation>Настроить портрет</translation>
    </message>
</context>
<context>
    <name>SheetWindow</name>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Бестиарий</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кости</translation>
    </message>
</context>
<context>
    <name>SnapshotQueue</name>
    <message>
        <source>There is not enough memory for the snapshot.</source>
        <translation>Для снимка не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The GM&apos;s view is copied.</source>
        <translation>Вид Ведущего скопирован.</translation>
    </message>
    <message>
        <source>The players&apos; view is copied.</source>
        <translation>Вид игроков скопирован.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>The players do not know this level, so the picture is of theirs.</source>
        <translation>Игроки не знают этого этажа, поэтому на снимке их этаж.</translation>
    </message>
    <message>
        <source>Taking a snapshot…</source>
        <translation>Делается снимок…</translation>
    </message>
    <message>
        <source>The clean map is copied.</source>
        <translation>Чистая карта скопирована.</translation>
    </message>
    <message>
        <source>The recap is copied.</source>
        <translation>Итоги скопированы.</translation>
    </message>
</context>
<context>
    <name>SpeciesWindow</name>
    <message>
        <source>Entry of the bestiary</source>
        <translation>Запись бестиария</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Creatures that are already placed keep their own sheets.</source>
        <translation>У уже выставленных существ остаются свои листы.</translation>
    </message>
    <message>
        <source>A creature</source>
        <translation>Существо</translation>
    </message>
</context>
<context>
    <name>SpreadChart</name>
    <message>
        <source>Chances of damage</source>
        <translation>Вероятности урона</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>захват</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>✓ Saved</source>
        <translation>✓ Сохранено</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>Не сохраняется</translation>
    </message>
    <message>
        <source>Looking back changes nothing. ← → step by action, with Shift by turn; Page Up and Down by round.</source>
        <translation>Просмотр ничего не меняет. ← → — по действиям, с Shift — по ходам; Page Up и Page Down — по раундам.</translation>
    </message>
    <message>
        <source>Y plans this turn for you.</source>
        <translation>Y — программа спланирует этот ход.</translation>
    </message>
    <message>
        <source>All the heroes are down. Shift+F ends the fight.</source>
        <translation>Все герои выбыли. Shift+F — закончить бой.</translation>
    </message>
    <message>
        <source>All the foes are down. Shift+F ends the fight.</source>
        <translation>Все враги выбыли. Shift+F — закончить бой.</translation>
    </message>
</context>
<context>
    <name>StrangerDialog</name>
    <message>
        <source>New stranger</source>
        <translation>Новое существо</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Кости атаки</translation>
    </message>
    <message>
        <source>Defence dice</source>
        <translation>Кости защиты</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>A stranger</source>
        <translation>Существо</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Бонус атаки</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Класс доспеха</translation>
    </message>
    <message>
        <source>Defence bonus</source>
        <translation>Бонус защиты</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Телефоны…</translation>
    </message>
    <message>
        <source>One screen for everybody</source>
        <translation>Один экран на всех</translation>
    </message>
    <message>
        <source>Show this battle</source>
        <translation>Показать сцену</translation>
    </message>
    <message>
        <source>Blank the table&apos;s screens</source>
        <translation>Погасить экраны стола</translation>
    </message>
    <message>
        <source>Freeze what they show</source>
        <translation>Поставить экраны на паузу</translation>
    </message>
    <message>
        <source>Lock the table: players only look</source>
        <translation>Запретить игрокам действовать</translation>
    </message>
    <message>
        <source>Send my view to the projector</source>
        <translation>Отправить мой вид на проектор</translation>
    </message>
    <message>
        <source>Fit the battle on the projector</source>
        <translation>Вся сцена на проекторе</translation>
    </message>
    <message>
        <source>Follow whoever has the turn</source>
        <translation>Следить за тем, чей ход</translation>
    </message>
    <message>
        <source>Lock the projector&apos;s view</source>
        <translation>Закрепить вид проектора</translation>
    </message>
    <message>
        <source>True scale, turn and corners…</source>
        <translation>Натуральный масштаб, поворот и углы…</translation>
    </message>
    <message>
        <source>Projector in full screen or a window</source>
        <translation>Проектор во весь экран или в окне</translation>
    </message>
    <message>
        <source>Projector to the next display</source>
        <translation>Проектор на следующий экран</translation>
    </message>
    <message>
        <source>Who rolls real dice</source>
        <translation>Кто бросает настоящие кости</translation>
    </message>
    <message>
        <source>Handouts</source>
        <translation>Раздатка</translation>
    </message>
    <message>
        <source>Put the handout away</source>
        <translation>Убрать раздатку</translation>
    </message>
    <message>
        <source>Real miniatures</source>
        <translation>Настоящие миниатюры</translation>
    </message>
    <message>
        <source>For the heroes, with tokens for the others</source>
        <translation>У героев, а у остальных фишки</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>У всех</translation>
    </message>
    <message>
        <source>The projector&apos;s view</source>
        <translation>Вид на проекторе</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>End turn</source>
        <translation>Конец хода</translation>
    </message>
</context>
<context>
    <name>Tempers</name>
    <message>
        <source>Temper</source>
        <translation>Нрав</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Смелый</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Осторожный</translation>
    </message>
    <message>
        <source>Flees when hurt</source>
        <translation>Трусливый</translation>
    </message>
    <message>
        <source>Bold: presses on.</source>
        <translation>Смелый: идёт напролом.</translation>
    </message>
    <message>
        <source>Cautious: hastens less, keeps further back, heals sooner and gives first aid.</source>
        <translation>Осторожный: реже ускоряется, держится дальше, раньше лечит и оказывает первую помощь.</translation>
    </message>
    <message>
        <source>Flees when hurt: runs at half health.</source>
        <translation>Трусливый: убегает, потеряв половину здоровья.</translation>
    </message>
    <message>
        <source>How the program plays it.</source>
        <translation>Как за это существо играет программа.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Battle {number}</source>
        <translation>Сцена {number}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Условный бой</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Хексы</translation>
    </message>
    <message>
        <source>Flat hexes</source>
        <translation>Плоские хексы</translation>
    </message>
    <message>
        <source>To scale</source>
        <translation>В масштабе</translation>
    </message>
    <message>
        <source>A sketch, not to scale</source>
        <translation>Условный бой, без масштаба</translation>
    </message>
    <message>
        <source>A square is {length}</source>
        <translation>Клетка — {length}</translation>
    </message>
    <message>
        <source>Map to scale</source>
        <translation>Карта в масштабе</translation>
    </message>
    <message>
        <source>A hex is {length}</source>
        <translation>Хекс — {length}</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Тайная дверь</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Low wall</source>
        <translation>Барьер</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Без тумана</translation>
    </message>
    <message>
        <source>Fog by hand</source>
        <translation>Туман вручную</translation>
    </message>
    <message>
        <source>Fog by sight</source>
        <translation>Туман по обзору</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Союзник</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Нейтрал</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>up to {length}</source>
        <translation>до {length}</translation>
    </message>
    <message>
        <source>{metres} of {left}</source>
        <translation>{metres} из {left}</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%nК</numerusform>
            <numerusform>%nК</numerusform>
            <numerusform>%nК</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n penalties</source>
        <translation>
            <numerusform>%n штрафной жетон</numerusform>
            <numerusform>%n штрафных жетона</numerusform>
            <numerusform>%n штрафных жетонов</numerusform>
        </translation>
    </message>
    <message>
        <source>{rider} on {mount}</source>
        <translation>{rider} верхом ({mount})</translation>
    </message>
    <message>
        <source>{name} and others ×{count}</source>
        <translation>{name} и другие ×{count}</translation>
    </message>
    <message numerus="yes">
        <source>{condition} (%n rounds)</source>
        <translation>
            <numerusform>{condition} (%n раунд)</numerusform>
            <numerusform>{condition} (%n раунда)</numerusform>
            <numerusform>{condition} (%n раундов)</numerusform>
        </translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>Без защиты</translation>
    </message>
    <message>
        <source>attack {dice}</source>
        <translation>атака {dice}К</translation>
    </message>
    <message>
        <source>defence {dice}</source>
        <translation>защита {dice}К</translation>
    </message>
    <message>
        <source>attackers {dice}</source>
        <translation>атакующим {dice}К</translation>
    </message>
    <message>
        <source>speed ×{factor}</source>
        <translation>скорость ×{factor}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Близко</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Поодаль</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Далеко</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>На пределе</translation>
    </message>
    <message>
        <source>Range step {number}</source>
        <translation>Ступень дальности {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>Target: {condition}</source>
        <translation>Цель: {condition}</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>Cover: window</source>
        <translation>Укрытие: окно</translation>
    </message>
    <message>
        <source>Cover: low wall</source>
        <translation>Укрытие: барьер</translation>
    </message>
    <message>
        <source>Cover: wall</source>
        <translation>Укрытие: стена</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>{count} of {all} still to act</source>
        <translation>Ещё не действовали: {count} из {all}</translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n actions left</source>
        <translation>
            <numerusform>{name}: осталось %n действие</numerusform>
            <numerusform>{name}: осталось %n действия</numerusform>
            <numerusform>{name}: осталось %n действий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: {metres} and %n actions left</source>
        <translation>
            <numerusform>{name}: осталось {metres} и %n действие</numerusform>
            <numerusform>{name}: осталось {metres} и %n действия</numerusform>
            <numerusform>{name}: осталось {metres} и %n действий</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>{weapon}, against {other}</source>
        <translation>{weapon}, цель — {other}</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>{other} attacks: {weapon}</source>
        <translation>{other} атакует: {weapon}</translation>
    </message>
    <message>
        <source>An attack from out of sight</source>
        <translation>Атака неизвестно откуда</translation>
    </message>
    <message>
        <source>{cost}, with haste</source>
        <translation>{cost}, с ускорением</translation>
    </message>
    <message>
        <source>“{field}” holds {most} characters at most, and this has {count}.</source>
        <translation>в поле «{field}» помещается знаков не больше {most}, а здесь их {count}.</translation>
    </message>
    <message>
        <source>{amount} damage a turn</source>
        <translation>урон за ход: {amount}</translation>
    </message>
    <message>
        <source>heals {amount} a turn</source>
        <translation>лечит за ход: {amount}</translation>
    </message>
    <message>
        <source>{weapon} hits {other}</source>
        <translation>{weapon}: попадание, цель — {other}</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Раны</translation>
    </message>
    <message>
        <source>d{sides}</source>
        <translation>к{sides}</translation>
    </message>
    <message>
        <source>Better of two</source>
        <translation>Лучшая из двух</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Одна кость</translation>
    </message>
    <message>
        <source>Worse of two</source>
        <translation>Худшая из двух</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Хиты</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Класс доспеха</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>takes no turns</source>
        <translation>не ходит</translation>
    </message>
    <message>
        <source>a roll each turn ends it</source>
        <translation>снимается броском в каждый ход</translation>
    </message>
    <message>
        <source>a roll keeps it when hurt</source>
        <translation>при уроне удерживается броском</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Бонус</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Dim light</source>
        <translation>Тусклый свет</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Fly up to {height}</source>
        <translation>Взлететь до {height}</translation>
    </message>
    <message>
        <source>Fly down to {height}</source>
        <translation>Снизиться до {height}</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Приземлиться</translation>
    </message>
    <message>
        <source>Save: {attribute}</source>
        <translation>Спасбросок: {attribute}</translation>
    </message>
    <message>
        <source>{name} (all down)</source>
        <translation>{name} (повержены)</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text on the map</source>
        <translation>Текст на карте</translation>
    </message>
    <message>
        <source>Click where the text goes, or on a text to change it. Enter ends it; Shift+Enter adds a line.</source>
        <translation>Щёлкните там, где будет текст, или по тексту, чтобы изменить его. Enter — готово, Shift+Enter — новая строка.</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Line of play</source>
        <translation>Ветка игры</translation>
    </message>
    <message>
        <source>Named moments</source>
        <translation>Названные моменты</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Моменты</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Момент</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Назвать…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>К настоящему</translation>
    </message>
    <message>
        <source>The line in play</source>
        <translation>Текущая ветка</translation>
    </message>
    <message numerus="yes">
        <source>Set aside, %n actions: {first}</source>
        <translation>
            <numerusform>Отложено, %n действие: {first}</numerusform>
            <numerusform>Отложено, %n действия: {first}</numerusform>
            <numerusform>Отложено, %n действий: {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>A line that was set aside</source>
        <translation>Отложенная ветка</translation>
    </message>
    <message>
        <source>Outside a fight</source>
        <translation>Вне боя</translation>
    </message>
    <message>
        <source>Go to a named moment…</source>
        <translation>К названному моменту…</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Что произошло</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Снять отметку</translation>
    </message>
    <message>
        <source>Play begins here</source>
        <translation>Игра начинается здесь</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Вычеркнуть</translation>
    </message>
    <message>
        <source>Players do not get this moment, but the nearest one that is theirs.</source>
        <translation>Вместо этого момента игроки получат ближайший из доступных им.</translation>
    </message>
</context>
<context>
    <name>TokenDrag</name>
    <message>
        <source>Mount</source>
        <translation>Сесть верхом</translation>
    </message>
    <message>
        <source>Do it anyway, next to it</source>
        <translation>Всё равно поставить рядом</translation>
    </message>
    <message>
        <source>Let them share</source>
        <translation>Пусть делят позицию</translation>
    </message>
</context>
<context>
    <name>TokenMenu</name>
    <message>
        <source>{attacker} attacks {target}</source>
        <translation>Атака: {attacker} → {target}</translation>
    </message>
    <message>
        <source>Attack with {name}…</source>
        <translation>{name} атакует…</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Очередь ходов</translation>
    </message>
    <message>
        <source>Dismount</source>
        <translation>Спешиться</translation>
    </message>
    <message>
        <source>Mount {name}</source>
        <translation>Сесть верхом: {name}</translation>
    </message>
    <message>
        <source>{name} lets go</source>
        <translation>{name} разжимает захват</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Its own actions</source>
        <translation>Его действия</translation>
    </message>
    <message>
        <source>Spend an action on…</source>
        <translation>Потратить действие на…</translation>
    </message>
    <message>
        <source>Carry a light</source>
        <translation>Нести свет</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>Turn the art</source>
        <translation>Повернуть изображение</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Battle</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Погашен</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Просмотр</translation>
    </message>
    <message numerus="yes">
        <source>%n phones</source>
        <translation>
            <numerusform>%n телефон</numerusform>
            <numerusform>%n телефона</numerusform>
            <numerusform>%n телефонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Телефоны</translation>
    </message>
    <message>
        <source>Seat wanted</source>
        <translation>Игрок ждёт</translation>
    </message>
    <message>
        <source>Projector on</source>
        <translation>Проектор вкл.</translation>
    </message>
    <message>
        <source>Projector off</source>
        <translation>Проектор выкл.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
</context>
<context>
    <name>TrapAlerts</name>
    <message>
        <source>Show it to the players</source>
        <translation>Показать игрокам</translation>
    </message>
    <message>
        <source>Keep it hidden</source>
        <translation>Оставить скрытой</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>TypedHealth</name>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Raise full health to {health}</source>
        <translation>Поднять предел здоровья до {health}</translation>
    </message>
    <message>
        <source>Only heal to full</source>
        <translation>Только вылечить полностью</translation>
    </message>
    <message>
        <source>{name}: full health is only {most}.</source>
        <translation>{name}: предел здоровья — {most}.</translation>
    </message>
</context>
<context>
    <name>UnexpectedErrors</name>
    <message>
        <source>Something went wrong inside Battlemat. The game is saved, and you can play on. The details are in {path}</source>
        <translation>В Battlemat произошёл сбой. Игра сохранена, можно продолжать. Подробности: {path}</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>UseTool</name>
    <message>
        <source>{action}: point at where it goes.</source>
        <translation>{action}: укажите, куда.</translation>
    </message>
    <message>
        <source>{action}: point at its target.</source>
        <translation>{action}: укажите цель.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>внутри: %n</numerusform>
            <numerusform>внутри: %n</numerusform>
            <numerusform>внутри: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Не достаёт</translation>
    </message>
    <message>
        <source>Inside: {names}</source>
        <translation>Внутри: {names}</translation>
    </message>
</context>
<context>
    <name>Using</name>
    <message>
        <source>Choose {limit} at most.</source>
        <translation>Выберите не больше {limit}.</translation>
    </message>
    <message>
        <source>Armour worked differently where they were made, so they come unarmoured.</source>
        <translation>Там, где их создали, броня работала иначе, поэтому они приходят без брони.</translation>
    </message>
    <message>
        <source>These are kept on the sheets, but your rules do not use them: {keys}.</source>
        <translation>Это останется на листах, но в ваших правилах не используется: {keys}.</translation>
    </message>
    <message>
        <source>They are here already.</source>
        <translation>Они уже здесь.</translation>
    </message>
    <message>
        <source>They are in this campaign now.</source>
        <translation>Теперь они есть в этой кампании.</translation>
    </message>
    <message>
        <source>It was not put down, because you went to another map.</source>
        <translation>Ничего не поставлено: вы перешли на другую карту.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Чтение картинки…</translation>
    </message>
    <message>
        <source>Numbers meant for other rules are in their notes.</source>
        <translation>Числа для других правил перенесены в заметки.</translation>
    </message>
</context>
<context>
    <name>WallBar</name>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Move corners</source>
        <translation>Двигать углы</translation>
    </message>
    <message>
        <source>Change the kind</source>
        <translation>Сменить вид</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Height of new walls; empty is endless</source>
        <translation>Высота новых стен; пусто — без предела</translation>
    </message>
</context>
<context>
    <name>WallMenu</name>
    <message>
        <source>Open</source>
        <translation>Открыта</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заперта</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>An object: players see its inside</source>
        <translation>Предмет: игроки видят его целиком</translation>
    </message>
    <message>
        <source>Join the rooms</source>
        <translation>Соединить комнаты</translation>
    </message>
    <message>
        <source>Remove the room</source>
        <translation>Убрать комнату</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Height…</source>
        <translation>Высота…</translation>
    </message>
    <message>
        <source>The wall&apos;s height, {unit}. Empty is endless.</source>
        <translation>Высота стены, {unit}. Пусто — без предела.</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Click each corner and double-click to end, or drag one piece. Shift turns snapping off.</source>
        <translation>Щёлкайте по углам и закончите двойным щелчком или протяните один отрезок. Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. A door drawn along a wall takes its place there.</source>
        <translation>Тяните от угла к углу. Дверь, проведённая по стене, встаёт на её место.</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or a wall to add one. Double-click a corner to take it out.</source>
        <translation>Тяните угол, чтобы сдвинуть его, или стену, чтобы добавить новый. Двойной щелчок убирает угол.</translation>
    </message>
    <message>
        <source>Click a door or a piece of wall to remove it. Shift takes a whole chain.</source>
        <translation>Щёлкните по двери или отрезку стены, чтобы убрать. С Shift — вся цепочка.</translation>
    </message>
    <message>
        <source>Click a door, an opening or a piece of wall to make it the chosen kind. Shift takes a whole chain.</source>
        <translation>Щёлкните по двери, проёму или отрезку стены, чтобы придать им выбранный вид. С Shift — вся цепочка.</translation>
    </message>
    <message>
        <source>Drag from the middle outwards. Shift turns snapping off.</source>
        <translation>Тяните от центра к краю. Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Click points along the curve, and double-click to end it.</source>
        <translation>Щёлкайте по точкам кривой; двойной щелчок завершает её.</translation>
    </message>
    <message>
        <source>First type a height in the bar, or empty its box.</source>
        <translation>Сначала введите высоту на панели или очистите поле.</translation>
    </message>
</context>
<context>
    <name>WarningBar</name>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>{trouble} Nothing that you have seen happen is lost.</source>
        <translation>{trouble} Ничто из того, что уже произошло, не потеряно.</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>The backup of {time} has play that this file lacks. A sync tool may have put an older file back.</source>
        <translation>В резервной копии от {time} есть ходы, которых нет в этом файле. Возможно, программа синхронизации вернула старый файл.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Открыть резервную копию</translation>
    </message>
    <message>
        <source>Keep this file</source>
        <translation>Оставить этот файл</translation>
    </message>
    <message>
        <source>{trouble} The campaign itself is saved, and the backup is tried again as you play.</source>
        <translation>{trouble} Сама кампания сохраняется, а попытки сделать копию продолжатся по ходу игры.</translation>
    </message>
</context>
<context>
    <name>WeaponRow</name>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Range or reach</source>
        <translation>Дальность или досягаемость</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Радиус взрыва</translation>
    </message>
    <message>
        <source>Remove the weapon</source>
        <translation>Убрать оружие</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>урон</translation>
    </message>
    <message>
        <source>range</source>
        <translation>дальность</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>досяг.</translation>
    </message>
    <message>
        <source>A weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Inflicts</source>
        <translation>Накладывает</translation>
    </message>
    <message>
        <source>Inflicts: {condition}</source>
        <translation>Накладывает: {condition}</translation>
    </message>
    <message>
        <source>Inflicts nothing</source>
        <translation>Ничего не накладывает</translation>
    </message>
    <message>
        <source>More about the weapon</source>
        <translation>Подробнее об оружии</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Бонус атаки</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>атака</translation>
    </message>
    <message>
        <source>Type of damage</source>
        <translation>Тип урона</translation>
    </message>
    <message>
        <source>Each attack spends</source>
        <translation>Каждая атака тратит</translation>
    </message>
    <message>
        <source>attack {dice}</source>
        <translation>атака {dice}К</translation>
    </message>
    <message>
        <source>blast {length}</source>
        <translation>взрыв {length}</translation>
    </message>
    <message>
        <source>strikes: {count}</source>
        <translation>ударов: {count}</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Ударов</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Доп. кости</translation>
    </message>
    <message>
        <source>Damage: {type}</source>
        <translation>Урон: {type}</translation>
    </message>
    <message>
        <source>Damage of no type</source>
        <translation>Урон без типа</translation>
    </message>
</context>
<context>
    <name>WeaponRows</name>
    <message>
        <source>Add a weapon</source>
        <translation>Добавить оружие</translation>
    </message>
    <message>
        <source>Weapon {number}</source>
        <translation>Оружие {number}</translation>
    </message>
    <message>
        <source>Add a weapon…</source>
        <translation>Добавить оружие…</translation>
    </message>
    <message>
        <source>One of my own</source>
        <translation>Своё</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>An empty battle</source>
        <translation>Пустая сцена</translation>
    </message>
    <message>
        <source>Drag creatures here from the bestiary on the right.</source>
        <translation>Перетащите сюда существ из бестиария справа.</translation>
    </message>
    <message>
        <source>Draw the place with the pen, or drop a picture or a Universal VTT map of it.</source>
        <translation>Нарисуйте место пером или перетащите сюда картинку либо карту Universal VTT.</translation>
    </message>
    <message>
        <source>For exact moves, choose squares, hexes or a map to scale above.</source>
        <translation>Для точных перемещений выберите вверху квадраты, хексы или карту в масштабе.</translation>
    </message>
    <message>
        <source>Start from a ready place, such as a tavern, a forest or a dungeon.</source>
        <translation>Начните с готового места: таверны, леса, подземелья.</translation>
    </message>
    <message>
        <source>New place…</source>
        <translation>Новое место…</translation>
    </message>
</context>
</TS>

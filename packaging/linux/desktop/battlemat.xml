<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-battlemat">
    <comment>Battlemat campaign</comment>
    <comment xml:lang="ru">Кампания Battlemat</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="battlemat"/>
    <glob pattern="*.battlemat"/>
    <!-- SQLite's application id. The priority is above that of any SQLite database. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="BMat"/>
      </match>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Spanish are machine-made. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glovebox">
    <comment>Glovebox campaign</comment>
    <comment xml:lang="de">Glovebox-Kampagne</comment>
    <comment xml:lang="es">Campaña de Glovebox</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="glovebox"/>
    <glob pattern="*.glovebox"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Glbx"/>
      </match>
    </magic>
  </mime-type>
</mime-info>

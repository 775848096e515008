<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- A machine-made translation. No native speaker has checked it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Glovebox</source>
        <translation>Acerca de Glovebox</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>© 2027 The Glovebox contributors. Free software under the MIT licence, with no warranty.</source>
        <translation>© 2027 Quienes contribuyen a Glovebox. Software libre bajo la licencia MIT, sin garantía.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Los juegos</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Qt, by The Qt Company and others, under the GNU LGPL, version 3</source>
        <translation>Qt, de The Qt Company y otros, bajo la GNU LGPL, versión 3</translation>
    </message>
    <message>
        <source>SQLite, which is in the public domain</source>
        <translation>SQLite, que es de dominio público</translation>
    </message>
    <message>
        <source>SQLiteCpp, by Sébastien Rombauts, and md4c, by Martin Mitáš, under the MIT licence</source>
        <translation>SQLiteCpp, de Sébastien Rombauts, y md4c, de Martin Mitáš, bajo la licencia MIT</translation>
    </message>
    <message>
        <source>Each game is its author&apos;s. The wording here, and the rulings that fill the holes in their texts, are ours.</source>
        <translation>Cada juego es de su autor. La redacción y los criterios que llenan los vacíos de sus textos son nuestros.</translation>
    </message>
    <message>
        <source>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</source>
        <translation>Esta obra se basa en el GUMSHOE SRD (disponible en https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), un producto de Pelgrane Press, desarrollado, escrito y editado por Robin D. Laws con material adicional de Kenneth Hite y Kevin Kulp, y que usamos bajo la licencia Creative Commons Attribution 3.0 Unported (https://creativecommons.org/licenses/by/3.0/).</translation>
    </message>
</context>
<context>
    <name>AmountDialog</name>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
</context>
<context>
    <name>AttackCard</name>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
</context>
<context>
    <name>AttemptCard</name>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
</context>
<context>
    <name>AttributesStep</name>
    <message>
        <source>Everything behind the wheel. It wins races.</source>
        <translation>Todo lo que pasa al volante. Gana carreras.</translation>
    </message>
    <message>
        <source>Work, school, bills: all that isn&apos;t cars or people.</source>
        <translation>Trabajo, estudios, cuentas: lo que no son autos ni gente.</translation>
    </message>
    <message>
        <source>People, and getting them to help you.</source>
        <translation>La gente, y lograr que te ayude.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Aspirante</translation>
    </message>
    <message>
        <source>Breadwinner</source>
        <translation>Sostén del hogar</translation>
    </message>
    <message>
        <source>Everyone&apos;s friend</source>
        <translation>Alma de la fiesta</translation>
    </message>
    <message>
        <source>Lives to race</source>
        <translation>Vive para correr</translation>
    </message>
    <message>
        <source>%1 will start at</source>
        <translation>%1 empezará en</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>Ideas</translation>
    </message>
    <message>
        <source>Your two largest attributes are also the Trouble that you face in real life: %1d6 as things stand.</source>
        <translation>Tus dos mayores atributos son también la Adversidad que afrontas en la vida real: por ahora, %1d6.</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n skill(s), set by the larger other attribute</source>
        <translation>
            <numerusform>Sitio para %n habilidad, según el mayor de los otros atributos</numerusform>
            <numerusform>Sitio para %n habilidades, según el mayor de los otros atributos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>This campaign can&apos;t be opened</source>
        <translation>No se puede abrir esta campaña</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>%1 The file was left as it is. Restoring a backup keeps it too.</source>
        <translation>%1 El archivo se quedó como estaba. Al restaurar una copia de seguridad también se conserva.</translation>
    </message>
    <message>
        <source>Glovebox makes and checks a backup every ten minutes of play, and when a campaign closes. Restoring one keeps the file that it replaces.</source>
        <translation>Glovebox hace y verifica una copia de seguridad cada diez minutos de juego y al cerrar una campaña. Al restaurar una, se conserva el archivo reemplazado.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open as a copy</source>
        <translation>Abrir como copia</translation>
    </message>
    <message>
        <source>Makes a second campaign, and leaves the first alone</source>
        <translation>Crea una segunda campaña, sin tocar la primera</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Aún no hay copias de seguridad.</translation>
    </message>
    <message>
        <source>Another campaign</source>
        <translation>Otra campaña</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n escena</numerusform>
            <numerusform>%n escenas</numerusform>
        </translation>
    </message>
    <message>
        <source>Before an update</source>
        <translation>Antes de actualizar</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>%1d6</source>
        <translation>%1d6</translation>
    </message>
</context>
<context>
    <name>BenefitDialog</name>
    <message>
        <source>%1 earns a benefit</source>
        <translation>%1 gana un beneficio</translation>
    </message>
    <message>
        <source>Take the benefit</source>
        <translation>Tomar el beneficio</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>A Push</source>
        <translation>Un Esfuerzo</translation>
    </message>
    <message>
        <source>%1 %2/%3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>Beating the Difficulty by 4 or more gains a Push, or refills one pool that doesn&apos;t pay Tolls.</source>
        <translation>Superar la Dificultad por 4 o más da un Esfuerzo o repone una reserva que no pague Peajes.</translation>
    </message>
</context>
<context>
    <name>BoostDialog</name>
    <message>
        <source>%1 boosts</source>
        <translation>%1 impulsa</translation>
    </message>
    <message>
        <source>Say how the skill helps, then press it or its number.</source>
        <translation>Cuenta cómo ayuda la habilidad, y luego púlsala o pulsa su número.</translation>
    </message>
    <message>
        <source>A boost improves this roll %1 of the time, and adds %2 on average.</source>
        <translation>Un impulso mejora esta tirada el %1 de las veces, y suma %2 en promedio.</translation>
    </message>
    <message>
        <source>Boost with %1, with real dice</source>
        <translation>Impulsar con %1, con dados reales</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>%1 left</source>
        <translation>Por usar: %1</translation>
    </message>
</context>
<context>
    <name>CampaignDrop</name>
    <message>
        <source>Drop it here to open it</source>
        <translation>Suéltalo aquí para abrirlo</translation>
    </message>
</context>
<context>
    <name>CampaignView</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>This desktop offers no way to keep the screen awake.</source>
        <translation>Este escritorio no permite mantener la pantalla encendida.</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>A car</source>
        <translation>Un auto</translation>
    </message>
</context>
<context>
    <name>CarCard</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Primer grey</source>
        <translation>Gris imprimación</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>The car</source>
        <translation>El auto</translation>
    </message>
    <message>
        <source>Find me a car</source>
        <translation>Búscame un auto</translation>
    </message>
    <message>
        <source>Photo of the car</source>
        <translation>Foto del auto</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Parts fitted</source>
        <translation>Piezas montadas</translation>
    </message>
    <message>
        <source>+ Add a part</source>
        <translation>+ Añadir pieza</translation>
    </message>
</context>
<context>
    <name>CastDetail</name>
    <message>
        <source>Nobody here yet. Characters bring their people with them, and @ in a note adds anyone else.</source>
        <translation>Aún no hay nadie. Los personajes traen a su gente, y una @ en una nota añade a quien falte.</translation>
    </message>
</context>
<context>
    <name>CastEntry</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Abrir la ficha</translation>
    </message>
    <message>
        <source>Remove from the cast</source>
        <translation>Quitar del reparto</translation>
    </message>
    <message>
        <source>Appears in</source>
        <translation>Aparece en</translation>
    </message>
    <message>
        <source>Nothing yet. Write @%1 in a note, and the scene is listed here.</source>
        <translation>Nada aún. Escribe @%1 en una nota, y la escena aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>CastRail</name>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add to the cast</source>
        <translation>Añadir al reparto</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Un lugar</translation>
    </message>
    <message>
        <source>What is the place called?</source>
        <translation>¿Cómo se llama el lugar?</translation>
    </message>
    <message>
        <source>A thread: a debt, promise or grudge</source>
        <translation>Una trama: deuda, promesa o rencor</translation>
    </message>
    <message>
        <source>What is left hanging?</source>
        <translation>¿Qué queda pendiente?</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
</context>
<context>
    <name>CharactersScreen</name>
    <message>
        <source>New racer</source>
        <translation>Nuevo piloto</translation>
    </message>
    <message>
        <source>Make a racer</source>
        <translation>Crear un piloto</translation>
    </message>
    <message>
        <source>No racers yet</source>
        <translation>Aún no hay pilotos</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Nuevo piloto</translation>
    </message>
    <message>
        <source>Make a driver</source>
        <translation>Crear un piloto</translation>
    </message>
    <message>
        <source>No drivers yet</source>
        <translation>Aún no hay pilotos</translation>
    </message>
</context>
<context>
    <name>Circumstances</name>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Usual modifiers</source>
        <translation>Modificadores habituales</translation>
    </message>
</context>
<context>
    <name>ClueDialog</name>
    <message>
        <source>A hidden clue</source>
        <translation>Una pista oculta</translation>
    </message>
    <message>
        <source>It stays out of the log, search, the table view and every export until you reveal it.</source>
        <translation>No aparece en el registro, la búsqueda, la vista de mesa ni en ninguna exportación hasta que la reveles.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Desecharla</translation>
    </message>
    <message>
        <source>Keep the clue</source>
        <translation>Guardar la pista</translation>
    </message>
    <message>
        <source>Found with</source>
        <translation>Se halla con</translation>
    </message>
    <message>
        <source>Who has it: %1</source>
        <translation>Quién la tiene: %1</translation>
    </message>
    <message>
        <source>Nobody has this ability.</source>
        <translation>Nadie tiene esta habilidad.</translation>
    </message>
    <message>
        <source>What they learn</source>
        <translation>Qué descubren</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>plateado</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>dorado</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message numerus="yes">
        <source>All 18 choices, staking %n Victory dice</source>
        <translation>
            <numerusform>Las 18 opciones, apostando %n dado de Victoria</numerusform>
            <numerusform>Las 18 opciones, apostando %n dados de Victoria</numerusform>
        </translation>
    </message>
    <message>
        <source>Each figure is a resource&apos;s average change, with its chance of ending at 0d6 in brackets. Pick a choice to take it.</source>
        <translation>Cada cifra es el cambio medio de un recurso, con su probabilidad de acabar en 0d6 entre paréntesis. Pulsa una opción para elegirla.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Increase %1</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Use %1, pay %2</source>
        <translation>Usa %1, paga %2</translation>
    </message>
    <message>
        <source>burns</source>
        <translation>se quema</translation>
    </message>
    <message>
        <source>A resource that is named twice burns: it falls by a roll, and not just by 1.</source>
        <translation>Un recurso que se nombra dos veces se quema: baja según una tirada, y no solo en 1.</translation>
    </message>
</context>
<context>
    <name>ComplicationDialog</name>
    <message>
        <source>Add a complication</source>
        <translation>Añadir complicación</translation>
    </message>
    <message>
        <source>Traffic, police, weather, a fault. Whoever it hits rolls %1 fewer dice in round %2.</source>
        <translation>Tráfico, policía, mal tiempo, una avería. Quien la sufra tira %1d6 menos en la ronda %2.</translation>
    </message>
    <message>
        <source>Complicate</source>
        <translation>Complicar</translation>
    </message>
    <message>
        <source>Who says so</source>
        <translation>Quién la narra</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>The whole field</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>ContentsList</name>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Evening %1</source>
        <translation>Sesión %1</translation>
    </message>
</context>
<context>
    <name>ContestCorrectionDialog</name>
    <message>
        <source>Correct the contest</source>
        <translation>Corregir el conflicto</translation>
    </message>
    <message>
        <source>Each correction is logged and can be undone.</source>
        <translation>Cada corrección se registra y se puede deshacer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1&apos;s points</source>
        <translation>Puntos de %1</translation>
    </message>
    <message>
        <source>%1&apos;s pool</source>
        <translation>Reserva de %1</translation>
    </message>
    <message>
        <source>Trouble&apos;s points</source>
        <translation>Puntos de la Adversidad</translation>
    </message>
    <message>
        <source>Trouble dice that %1 holds</source>
        <translation>Dados de Adversidad de %1</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Lower %1</source>
        <translation>Bajar %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>Subir %1</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>Correct %1&apos;s numbers</source>
        <translation>Corregir los números de %1</translation>
    </message>
    <message>
        <source>The table outranks the app. Each correction is logged and can be undone.</source>
        <translation>La mesa manda más que la aplicación. Cada corrección se registra y se puede deshacer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>CourseEditor</name>
    <message>
        <source>A race by legs</source>
        <translation>Carrera por tramos</translation>
    </message>
    <message>
        <source>A race by laps</source>
        <translation>Carrera de vueltas</translation>
    </message>
    <message>
        <source>An arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Remove the course</source>
        <translation>Quitar el circuito</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Gloria</translation>
    </message>
    <message>
        <source>Purse, in $</source>
        <translation>Premio, en $</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Éxitos</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>+ Add a leg</source>
        <translation>+ Añadir tramo</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>Acrobacia</translation>
    </message>
    <message>
        <source>+ Add a stunt</source>
        <translation>+ Añadir acrobacia</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>puesto %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>en meta</translation>
    </message>
    <message>
        <source>quarry</source>
        <translation>presa</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El circuito</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n trampa</numerusform>
            <numerusform>%n trampas</numerusform>
        </translation>
    </message>
    <message>
        <source>escaped</source>
        <translation>escapó</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>cayó</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>Tramo %1</translation>
    </message>
</context>
<context>
    <name>CourseRows</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>CoursesDialog</name>
    <message>
        <source>Courses</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>+ Name a new course</source>
        <translation>+ Nombre de un circuito nuevo</translation>
    </message>
</context>
<context>
    <name>CreationScreen</name>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>What are you made of?</source>
        <translation>¿De qué madera eres?</translation>
    </message>
    <message>
        <source>Share 13 dice among three attributes. They never change, and a specialist pays for it in real life.</source>
        <translation>Reparte 13 dados entre tres atributos. Nunca cambian, y especializarse se paga en la vida real.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>What are you good at?</source>
        <translation>¿En qué destacas?</translation>
    </message>
    <message>
        <source>Copy the skills from the sheet, however many there are by now.</source>
        <translation>Copia las habilidades de la ficha, sean las que sean a estas alturas.</translation>
    </message>
    <message>
        <source>Write eight narrow skills. Anyone at the table may flag one that is too broad, and then you rewrite it.</source>
        <translation>Escribe ocho habilidades concretas. Cualquiera puede objetar una demasiado amplia, y entonces la reescribes.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>What have you got?</source>
        <translation>¿Con qué cuentas?</translation>
    </message>
    <message>
        <source>Copy the numbers as they stand.</source>
        <translation>Copia los números tal como están.</translation>
    </message>
    <message>
        <source>Roll each attribute. The largest group of equal dice is where its resource starts.</source>
        <translation>Tira cada atributo. El mayor grupo de dados iguales es el valor inicial de su recurso.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Put some life on it</source>
        <translation>Dale algo de vida</translation>
    </message>
    <message>
        <source>All optional, but a named boss and friends give the others something to work with.</source>
        <translation>Todo es opcional, pero un jefe y unas amistades con nombre dan juego a los demás.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>A name, and a few words to play from. Don&apos;t write a book.</source>
        <translation>Un nombre y unas palabras para interpretarlo. No escribas un libro.</translation>
    </message>
    <message numerus="yes">
        <source>%n more dice to share out</source>
        <translation>
            <numerusform>Queda %n dado por repartir</numerusform>
            <numerusform>Quedan %n dados por repartir</numerusform>
        </translation>
    </message>
    <message>
        <source>From paper</source>
        <translation>Desde papel</translation>
    </message>
    <message>
        <source>New racer</source>
        <translation>Nuevo piloto</translation>
    </message>
    <message>
        <source>Roll resources</source>
        <translation>Tirar recursos</translation>
    </message>
    <message>
        <source>Finish the racer</source>
        <translation>Terminar piloto</translation>
    </message>
</context>
<context>
    <name>CreationStage</name>
    <message>
        <source>Finish the character</source>
        <translation>Terminar personaje</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Discard this draft</source>
        <translation>Descartar borrador</translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Siguiente: %1</translation>
    </message>
</context>
<context>
    <name>CycleScreen</name>
    <message>
        <source>Add players</source>
        <translation>Añadir jugadores</translation>
    </message>
    <message>
        <source>Finish %1&apos;s racer</source>
        <translation>Terminar piloto de %1</translation>
    </message>
    <message>
        <source>Make %1&apos;s racer</source>
        <translation>Crear piloto de %1</translation>
    </message>
    <message>
        <source>%1&apos;s scene</source>
        <translation>Escena de %1</translation>
    </message>
    <message>
        <source>Resume scene %1</source>
        <translation>Retomar la escena %1</translation>
    </message>
    <message>
        <source>Start the first race</source>
        <translation>Primera carrera</translation>
    </message>
    <message>
        <source>Start the next race</source>
        <translation>Siguiente carrera</translation>
    </message>
    <message>
        <source>Before the first race</source>
        <translation>Antes de la primera carrera</translation>
    </message>
    <message>
        <source>Evening %1 · Cycle %2</source>
        <translation>Sesión %1 · Ciclo %2</translation>
    </message>
    <message>
        <source>Make your racers</source>
        <translation>Creen sus pilotos</translation>
    </message>
    <message>
        <source>Back to real life</source>
        <translation>De vuelta a la vida real</translation>
    </message>
    <message>
        <source>Meanwhile…</source>
        <translation>Mientras tanto…</translation>
    </message>
    <message>
        <source>Time to race</source>
        <translation>Hora de correr</translation>
    </message>
    <message>
        <source>Everyone plays one young street racer, and each takes a few minutes to make. Start as many at once as you like.</source>
        <translation>Cada cual juega con un joven piloto callejero, que se crea en unos minutos. Empiecen a la vez tantos como quieran.</translation>
    </message>
    <message>
        <source>Each racer gets a scene of their own before the next race, in any order. The others make the trouble.</source>
        <translation>Cada piloto tiene su propia escena antes de la próxima carrera, en cualquier orden. Los demás ponen los problemas.</translation>
    </message>
    <message>
        <source>Races pay Victory dice. Real life is where you spend them, or lose them.</source>
        <translation>Las carreras dan dados de Victoria. En la vida real se gastan, o se pierden.</translation>
    </message>
    <message>
        <source>Extra scene for all</source>
        <translation>Escena extra para todos</translation>
    </message>
    <message>
        <source>If you all agree to an extra scene for one player, everyone is owed one.</source>
        <translation>Si todos aceptan una escena extra para un jugador, a todos les corresponde una.</translation>
    </message>
    <message>
        <source>Race now</source>
        <translation>Correr ya</translation>
    </message>
    <message>
        <source>Before you start, agree what stays out of the story. Anyone can press X at any time to pause the game.</source>
        <translation>Antes de empezar, acuerden qué queda fuera de la historia. Cualquiera puede pulsar X en todo momento para pausar el juego.</translation>
    </message>
    <message>
        <source>Lines and veils</source>
        <translation>Líneas y velos</translation>
    </message>
    <message>
        <source>Scene %1 is parked</source>
        <translation>La escena %1 está en espera</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
</context>
<context>
    <name>CycleStrip</name>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Real life: %1 to come</source>
        <translation>Vida real: %1 por jugar</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Vida real</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>Deal a card</source>
        <translation>Dar una carta</translation>
    </message>
    <message>
        <source>Fights and hazards deal their own. This is for whatever else the story does.</source>
        <translation>Los combates y los peligros dan las suyas. Esto es para todo lo demás que traiga la historia.</translation>
    </message>
    <message>
        <source>Deal it</source>
        <translation>Darla</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>DetailCards</name>
    <message>
        <source>Job and friends</source>
        <translation>Trabajo y amistades</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>The boss&apos;s name</source>
        <translation>Nombre del jefe</translation>
    </message>
    <message>
        <source>Friends and family</source>
        <translation>Amistades y familia</translation>
    </message>
    <message>
        <source>+ Add someone</source>
        <translation>+ Añadir a alguien</translation>
    </message>
    <message>
        <source>Who are they?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>For fun, besides racing</source>
        <translation>Aficiones, además de correr</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Dice are rolling</source>
        <translation>Los dados están rodando</translation>
    </message>
    <message>
        <source>Dice: %1</source>
        <translation>Dados: %1</translation>
    </message>
    <message>
        <source>Dice to roll: %1</source>
        <translation>Dados por tirar: %1</translation>
    </message>
</context>
<context>
    <name>DiceTrayDialog</name>
    <message>
        <source>Dice tray</source>
        <translation>Bandeja de dados</translation>
    </message>
    <message>
        <source>Any dice, outside the rules. The roll goes in the log.</source>
        <translation>Cualquier dado, al margen de las reglas. La tirada va al registro.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>The dice land here.</source>
        <translation>Aquí caen los dados.</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>DraftSummary</name>
    <message>
        <source>The sheet so far</source>
        <translation>La ficha hasta ahora</translation>
    </message>
    <message>
        <source>%1 is %2d6</source>
        <translation>%1 vale %2d6</translation>
    </message>
    <message>
        <source>%1 will start at %2d6 on average</source>
        <translation>%1 empezará en %2d6 en promedio</translation>
    </message>
    <message>
        <source>Its roll sets %1</source>
        <translation>Su tirada fija %1</translation>
    </message>
    <message>
        <source>In this racer&apos;s real life scenes, the others share %1d6 of Trouble.</source>
        <translation>En las escenas de vida real de este piloto, los demás se reparten %1d6 de Adversidad.</translation>
    </message>
</context>
<context>
    <name>DrawnCard</name>
    <message>
        <source>Result %1</source>
        <translation>Resultado %1</translation>
    </message>
</context>
<context>
    <name>DriverCreation</name>
    <message>
        <source>New extra</source>
        <translation>Nuevo PNJ</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Nuevo piloto</translation>
    </message>
    <message>
        <source>Finish the driver</source>
        <translation>Terminar piloto</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Who is at the wheel?</source>
        <translation>¿Quién va al volante?</translation>
    </message>
    <message>
        <source>A name, and a few answers to play from.</source>
        <translation>Un nombre y unas respuestas para interpretarlo.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangos</translation>
    </message>
    <message>
        <source>What are you good at?</source>
        <translation>¿En qué destacas?</translation>
    </message>
    <message>
        <source>A roll is an Ability plus a Skill, in ten-sided dice. Abilities are also what wounds take away.</source>
        <translation>Una tirada es un Atributo más una Habilidad, en dados de diez caras. Los Atributos son también lo que quitan las heridas.</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Dones</translation>
    </message>
    <message>
        <source>What sets you apart?</source>
        <translation>¿Qué te distingue?</translation>
    </message>
    <message>
        <source>Take Qualities or powers here. An Ability at 6 (Super Human) is a pick too, and so are two Skills at 6 (Grand Mastery).</source>
        <translation>Elige aquí Cualidades o poderes. Un Atributo a 6 (Sobrehumano) también es un don, igual que dos Habilidades a 6 (Gran Maestría).</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>What do you drive?</source>
        <translation>¿Qué conduces?</translation>
    </message>
    <message>
        <source>Think of a concept, then share out the dice. Better Handling leaves less room for weapons.</source>
        <translation>Piensa un concepto y reparte los dados. Más Manejo deja menos sitio para armas.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>What is bolted on?</source>
        <translation>¿Qué lleva atornillado?</translation>
    </message>
    <message>
        <source>Fill the mounts. Ramming and your signature weapon need none.</source>
        <translation>Llena los soportes. La embestida y tu arma insignia no ocupan ninguno.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Truco</translation>
    </message>
    <message>
        <source>What is the trick?</source>
        <translation>¿Cuál es el truco?</translation>
    </message>
    <message>
        <source>Every vehicle has one bonus feature.</source>
        <translation>Cada vehículo tiene un accesorio.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>How do they know it&apos;s you?</source>
        <translation>¿Cómo saben que eres tú?</translation>
    </message>
    <message>
        <source>Paint, decal, horn and a catchphrase. Type a colour&apos;s name, and the car wears it.</source>
        <translation>Pintura, emblema, bocina y un lema. Escribe un color y el auto lo lucirá.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>The vehicle&apos;s name</source>
        <translation>Nombre del vehículo</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
</context>
<context>
    <name>DriverSheet</name>
    <message>
        <source>Glory</source>
        <translation>Gloria</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Triunfos</translation>
    </message>
    <message>
        <source>Carried successes</source>
        <translation>Éxitos guardados</translation>
    </message>
    <message>
        <source>Fuel, in kilometres</source>
        <translation>Combustible, en kilómetros</translation>
    </message>
    <message>
        <source>Legs behind them</source>
        <translation>Tramos superados</translation>
    </message>
    <message>
        <source>Successes on this leg</source>
        <translation>Éxitos en este tramo</translation>
    </message>
    <message>
        <source>%1: dice left</source>
        <translation>%1: dados restantes</translation>
    </message>
    <message>
        <source>%1: shots left</source>
        <translation>%1: disparos restantes</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Story and style</source>
        <translation>Historia y estilo</translation>
    </message>
    <message>
        <source>Raising a rank spends Glory.</source>
        <translation>Subir un rango gasta Gloria.</translation>
    </message>
</context>
<context>
    <name>EdgeRow</name>
    <message>
        <source>Glory dice</source>
        <translation>Dados de Gloria</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>A free success, if it applies</source>
        <translation>Un éxito gratis, si se aplica</translation>
    </message>
    <message>
        <source>1 off the Difficulty, if it applies</source>
        <translation>1 menos de Dificultad, si se aplica</translation>
    </message>
    <message numerus="yes">
        <source>Carry %n success(es)</source>
        <translation>
            <numerusform>Usar %n éxito guardado</numerusform>
            <numerusform>Usar %n éxitos guardados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EmptyTable</name>
    <message>
        <source>Nobody to play yet</source>
        <translation>Aún no hay con quién jugar</translation>
    </message>
    <message>
        <source>Each player makes a character, and the GM adds extras as the story needs them.</source>
        <translation>Cada jugador crea un personaje, y el DJ añade PNJ según los pida la historia.</translation>
    </message>
    <message>
        <source>To the characters</source>
        <translation>A los personajes</translation>
    </message>
    <message>
        <source>Being made</source>
        <translation>En creación</translation>
    </message>
    <message>
        <source>No character yet</source>
        <translation>Aún sin personaje</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Crear un personaje</translation>
    </message>
    <message>
        <source>Work on %1&apos;s character</source>
        <translation>Trabajar en el personaje de %1</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>Where do they end up?</source>
        <translation>¿Dónde acaban?</translation>
    </message>
    <message>
        <source>Give each character an epilogue, or leave it unsaid. You can undo the ending, or simply play on.</source>
        <translation>Den un epílogo a cada personaje, o déjenlo sin contar. Pueden deshacer el final, o seguir jugando sin más.</translation>
    </message>
    <message>
        <source>End the campaign</source>
        <translation>Terminar la campaña</translation>
    </message>
    <message>
        <source>What became of %1</source>
        <translation>Qué fue de %1</translation>
    </message>
</context>
<context>
    <name>EraseDialog</name>
    <message>
        <source>Erase for good?</source>
        <translation>¿Borrar para siempre?</translation>
    </message>
    <message>
        <source>This removes it from the campaign&apos;s file, its history and its search index, every earlier wording too, and can&apos;t be undone. Copies, backups and exports made before now still hold it.</source>
        <translation>Se elimina del archivo de la campaña, de su historial y de su índice de búsqueda, con todas sus versiones anteriores, y no se puede deshacer. Seguirá en los duplicados, las copias de seguridad y las exportaciones anteriores.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Borrar para siempre</translation>
    </message>
</context>
<context>
    <name>EventCard</name>
    <message>
        <source>An event in the Matrix</source>
        <translation>Un suceso en la Matriz</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>The longer a Shifter has served Nexus, the more its fortunes matter to them, and the less their own variant&apos;s do.</source>
        <translation>Cuanto más tiempo ha servido un Shifter a Nexus, más le afecta la suerte de Nexus y menos la de su propia variante.</translation>
    </message>
    <message>
        <source>Choose whose it is.</source>
        <translation>Elige de quién es.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>The story as a typeset PDF</source>
        <translation>La historia en un PDF maquetado</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>One file, with its pictures inside</source>
        <translation>Un archivo, con imágenes</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>For Obsidian or GitHub</source>
        <translation>Para Obsidian o GitHub</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>JSON that Glovebox can import</source>
        <translation>JSON para importar</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Ficha de personaje</translation>
    </message>
    <message>
        <source>One page, filled in or blank</source>
        <translation>Completa o en blanco</translation>
    </message>
    <message>
        <source>Character file</source>
        <translation>Archivo de personaje</translation>
    </message>
    <message>
        <source>To bring to another campaign</source>
        <translation>Para llevarlo a otra campaña</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportar o imprimir</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>FairnessPart</name>
    <message>
        <source>No dice have been rolled yet. Play a little, and then come back to accuse them.</source>
        <translation>Aún no se ha tirado ningún dado. Jueguen un poco, y luego vuelvan a acusarlos.</translation>
    </message>
    <message>
        <source>Rolled by Glovebox</source>
        <translation>Tirados por Glovebox</translation>
    </message>
    <message>
        <source>Real dice, typed in</source>
        <translation>Dados reales, anotados</translation>
    </message>
</context>
<context>
    <name>FeatureDialog</name>
    <message>
        <source>Fit it</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>A terrain to ignore wholly. Leave it empty to ignore 1 point of any terrain.</source>
        <translation>Un terreno que ignorar por completo. Déjalo vacío para ignorar 1 punto de cualquier terreno.</translation>
    </message>
</context>
<context>
    <name>FeaturesCard</name>
    <message>
        <source>Bonus features</source>
        <translation>Accesorios</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>An idea for: %1</source>
        <translation>Una idea para: %1</translation>
    </message>
    <message>
        <source>Give me an idea · Ctrl+G</source>
        <translation>Dame una idea · Ctrl+G</translation>
    </message>
</context>
<context>
    <name>FightBoard</name>
    <message>
        <source>Objective: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Minor: %1 · Major: %2</source>
        <translation>Leve: %1 · Grave: %2</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Peaje</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Prob. de ganar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Everyone declares a spend before the first roll. The highest goes first.</source>
        <translation>Todos declaran un gasto antes de la primera tirada. El más alto va primero.</translation>
    </message>
    <message>
        <source>Say what you do as you roll. A margin counts for at most +3, and a total of 0 or more wins.</source>
        <translation>Cuenta qué haces al tirar. Un margen vale +3 como máximo, y se gana con un total de 0 o más.</translation>
    </message>
</context>
<context>
    <name>FightDialog</name>
    <message>
        <source>Who is fighting?</source>
        <translation>¿Quién lucha?</translation>
    </message>
    <message>
        <source>Others can join later.</source>
        <translation>Otros pueden unirse después.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Luchar</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Empezar combate</translation>
    </message>
    <message>
        <source>Declare spends</source>
        <translation>Declarar gastos</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Change to the Difficulty</source>
        <translation>Ajuste de Dificultad</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Quién lucha</translation>
    </message>
    <message>
        <source>Waive the −1 Fighting and +1 Toll for each who stays out</source>
        <translation>Perdonar el −1 a Lucha y +1 de Peaje por quien no participe</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>Can&apos;t pass</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Can&apos;t fail</source>
        <translation>No falla</translation>
    </message>
    <message>
        <source>Needs %1+</source>
        <translation>Necesita %1+</translation>
    </message>
    <message>
        <source>%1&apos;s spend</source>
        <translation>Gasto de %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Gasto %1</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Reserva %1</translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation>Modificador %1</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Recibe %1</translation>
    </message>
    <message>
        <source>Earns a benefit</source>
        <translation>Gana un beneficio</translation>
    </message>
    <message>
        <source>Owes the Toll</source>
        <translation>Debe el Peaje</translation>
    </message>
</context>
<context>
    <name>Fighters</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Fuera de combate</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>Skill %1</source>
        <translation>Habilidad %1</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Wear out %1</source>
        <translation>Desgaste %1</translation>
    </message>
    <message>
        <source>a card for %1</source>
        <translation>una carta por %1</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FoundClues</name>
    <message>
        <source>Clues found</source>
        <translation>Pistas halladas</translation>
    </message>
    <message>
        <source>Nothing yet. Look in the right place with the right ability, and the clue is yours without a roll.</source>
        <translation>Nada aún. Busca en el lugar adecuado con la habilidad adecuada, y la pista es tuya sin tirar.</translation>
    </message>
</context>
<context>
    <name>Garage</name>
    <message>
        <source>%1, by nanobots (%2)</source>
        <translation>%1, con nanobots (%2)</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>%1, one die for $%2</source>
        <translation>%1, un dado por $%2</translation>
    </message>
    <message>
        <source>Refuel and reload</source>
        <translation>Reabastecer</translation>
    </message>
    <message>
        <source>Travel…</source>
        <translation>Viajar…</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>¿Qué distancia?</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>Kilómetros</translation>
    </message>
</context>
<context>
    <name>GeneralsCard</name>
    <message>
        <source>General abilities</source>
        <translation>Habilidades Generales</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Reserva %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartas %1</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Injuries and Shocks</source>
        <translation>Heridas y Traumas</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard %1&apos;s %2</source>
        <translation>Descartar %2 de %1</translation>
    </message>
</context>
<context>
    <name>HandCard</name>
    <message>
        <source>The cards land here.</source>
        <translation>Aquí caen las cartas.</translation>
    </message>
    <message>
        <source>Deck: %1, %2 black</source>
        <translation>Mazo: %1, negras: %2</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Elegir %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Resultado %1</translation>
    </message>
    <message>
        <source>The player chooses the card that counts.</source>
        <translation>Quien juega elige la carta que cuenta.</translation>
    </message>
</context>
<context>
    <name>HarmCard</name>
    <message>
        <source>Take the wound</source>
        <translation>Recibir la herida</translation>
    </message>
    <message>
        <source>Roll the damage</source>
        <translation>Tirar el daño</translation>
    </message>
    <message>
        <source>%1&apos;s vehicle</source>
        <translation>El vehículo de %1</translation>
    </message>
    <message>
        <source>%1 takes %2 damage to %3, which goes from %4 to %5.</source>
        <translation>%1 sufre %2 de daño en %3, que pasa de %4 a %5.</translation>
    </message>
    <message>
        <source>%1 faces %2 dice of damage.</source>
        <translation>%1 se enfrenta a %2d10 de daño.</translation>
    </message>
    <message>
        <source>%1&apos;s Glory, for more damage</source>
        <translation>Gloria de %1, para más daño</translation>
    </message>
    <message>
        <source>%1&apos;s Glory, to resist</source>
        <translation>Gloria de %1, para resistir</translation>
    </message>
    <message>
        <source>%1 spends Glory to reroll the location</source>
        <translation>%1 gasta Gloria para repetir la localización</translation>
    </message>
    <message>
        <source>The attack&apos;s Outcome adds %1 to the damage.</source>
        <translation>El Efecto del ataque suma %1 al daño.</translation>
    </message>
    <message>
        <source>Each die that is lost soaks up its own rank: the fourth takes 4, and the third 3.</source>
        <translation>Cada dado perdido absorbe su propio rango: el cuarto, 4, y el tercero, 3.</translation>
    </message>
</context>
<context>
    <name>HazardCard</name>
    <message>
        <source>Hazard</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>%1&apos;s spend</source>
        <translation>Gasto de %1</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Reserva %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartas %1</translation>
    </message>
    <message>
        <source>Points that each spends</source>
        <translation>Puntos que gasta cada uno</translation>
    </message>
</context>
<context>
    <name>HeroCreation</name>
    <message>
        <source>Over budget by %1</source>
        <translation>Te pasas por %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Queda %n punto</numerusform>
            <numerusform>Quedan %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>New extra</source>
        <translation>Nuevo PNJ</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Where do you come from?</source>
        <translation>¿De dónde vienes?</translation>
    </message>
    <message>
        <source>A package is a quick start. It costs what its parts cost, and you can change them afterwards. Take any, or none.</source>
        <translation>Un paquete es un atajo. Cuesta lo mismo que sus partes, y luego puedes cambiarlas. Toma los que quieras, o ninguno.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>What are you made of?</source>
        <translation>¿De qué madera eres?</translation>
    </message>
    <message>
        <source>Every test starts from a trait. Strength and Stamina together are your hit points.</source>
        <translation>Toda prueba parte de un rasgo. Fuerza más Aguante son tus puntos de vida.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>What have you learned?</source>
        <translation>¿Qué has aprendido?</translation>
    </message>
    <message>
        <source>Anyone can try a basic skill. An advanced one needs training.</source>
        <translation>Cualquiera puede intentar una habilidad básica. Una avanzada requiere formación.</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>What sets you apart?</source>
        <translation>¿Qué te distingue?</translation>
    </message>
    <message>
        <source>A talent makes tests easier in its own circumstance.</source>
        <translation>Un talento facilita las pruebas en su circunstancia.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>A name, a few words to play from, and what you carry. Points that are left over keep.</source>
        <translation>Un nombre, unas palabras para interpretarlo y lo que llevas. Los puntos que sobren se guardan.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeroSheet</name>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n punto por gastar</numerusform>
            <numerusform>%n puntos por gastar</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Puntos de vida</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Puntos por gastar</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Spend points</source>
        <translation>Gastar puntos</translation>
    </message>
    <message>
        <source>Identity and gear</source>
        <translation>Identidad y equipo</translation>
    </message>
</context>
<context>
    <name>HiddenClues</name>
    <message>
        <source>The GM&apos;s clues</source>
        <translation>Pistas del DJ</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Mostrar el texto</translation>
    </message>
    <message>
        <source>Add a clue</source>
        <translation>Añadir pista</translation>
    </message>
    <message>
        <source>Clues that you write stay secret until you reveal them.</source>
        <translation>Las pistas que escribas serán secretas hasta que las reveles.</translation>
    </message>
    <message>
        <source>Clue %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>nobody has it</source>
        <translation>nadie la tiene</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Reveal clue %1</source>
        <translation>Revelar la pista %1</translation>
    </message>
    <message>
        <source>Reveal it to %1</source>
        <translation>Revelársela a %1</translation>
    </message>
    <message>
        <source>Edit clue %1</source>
        <translation>Editar la pista %1</translation>
    </message>
</context>
<context>
    <name>HistoryEntry</name>
    <message>
        <source>Erase for good…</source>
        <translation>Borrar para siempre…</translation>
    </message>
</context>
<context>
    <name>HistoryPart</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Nothing has been done yet. Go to the table to begin.</source>
        <translation>Aún no se ha hecho nada. Ve a la mesa para empezar.</translation>
    </message>
</context>
<context>
    <name>HouseCell</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>HouseListDialog</name>
    <message>
        <source>The table&apos;s %1</source>
        <translation>Lista de %1</translation>
    </message>
    <message>
        <source>A change holds from now on. It is logged, and can be undone.</source>
        <translation>Un cambio rige desde ahora. Se registra y se puede deshacer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Back to the standard list</source>
        <translation>Volver a la lista estándar</translation>
    </message>
    <message>
        <source>+ Add a row</source>
        <translation>+ Añadir fila</translation>
    </message>
</context>
<context>
    <name>HouseListTable</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>HouseRowName</name>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
</context>
<context>
    <name>IdentityCard</name>
    <message>
        <source>Who they are</source>
        <translation>Quién es</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Motivación</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Natural variant</source>
        <translation>Variante natal</translation>
    </message>
</context>
<context>
    <name>IdentityCards</name>
    <message>
        <source>Who they are</source>
        <translation>Quién es</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Weapons and armour</source>
        <translation>Armas y armadura</translation>
    </message>
</context>
<context>
    <name>ImportCharacterButton</name>
    <message>
        <source>From a file…</source>
        <translation>Desde archivo…</translation>
    </message>
    <message>
        <source>Bring in a character who was made at home</source>
        <translation>Importa un personaje creado en casa</translation>
    </message>
    <message>
        <source>Bring in a character</source>
        <translation>Importar un personaje</translation>
    </message>
    <message>
        <source>Character files (*.json)</source>
        <translation>Archivos de personaje (*.json)</translation>
    </message>
</context>
<context>
    <name>ImportCharacterDialog</name>
    <message>
        <source>Who plays %1?</source>
        <translation>¿Quién juega con %1?</translation>
    </message>
    <message>
        <source>This campaign has a character of that name already. Whichever you choose can be undone.</source>
        <translation>Esta campaña ya tiene un personaje con ese nombre. Elijas lo que elijas, se puede deshacer.</translation>
    </message>
    <message>
        <source>The character is checked against the rules on the way in.</source>
        <translation>Al importarlo se comprueba que el personaje cumple las reglas.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>Importar</translation>
    </message>
</context>
<context>
    <name>InvestigatorCreation</name>
    <message>
        <source>New extra</source>
        <translation>Nuevo PNJ</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>What do you know?</source>
        <translation>¿Qué sabes?</translation>
    </message>
    <message>
        <source>Each package brings Investigative abilities. They have no ratings: if you have one, you find its clues.</source>
        <translation>Cada paquete trae habilidades de Investigación. No tienen puntuación: si tienes una, hallas sus pistas.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>What can you do?</source>
        <translation>¿Qué sabes hacer?</translation>
    </message>
    <message>
        <source>Each rating is a pool to spend on tests. Fighting settles fights, Athletics and Health fend off Injuries, and Composure fends off Shocks.</source>
        <translation>Cada puntuación es una reserva para gastar en pruebas. Lucha decide los combates, Atletismo y Salud evitan Heridas, y Compostura evita Traumas.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>A name, and a reason to keep looking when anyone sensible would stop.</source>
        <translation>Un nombre, y un motivo para seguir buscando cuando cualquiera con sensatez lo dejaría.</translation>
    </message>
    <message>
        <source>%1 left to choose</source>
        <translation>%1 por elegir</translation>
    </message>
    <message>
        <source>%1 left to spend</source>
        <translation>%1 por gastar</translation>
    </message>
    <message>
        <source>Spread the rest for me</source>
        <translation>Repartir el resto por mí</translation>
    </message>
    <message>
        <source>Most goes to Athletics, Composure, Fighting and Health. You can still move points afterwards.</source>
        <translation>La mayor parte va a Atletismo, Compostura, Lucha y Salud. Después aún puedes mover puntos.</translation>
    </message>
</context>
<context>
    <name>InvestigatorSheet</name>
    <message>
        <source>Pushes</source>
        <translation>Esfuerzos</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Puntos de mejora</translation>
    </message>
    <message>
        <source>%1 pool</source>
        <translation>Reserva de %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>%1 left to spend</source>
        <translation>%1 por gastar</translation>
    </message>
    <message>
        <source>Investigative</source>
        <translation>De Investigación</translation>
    </message>
    <message>
        <source>Learn for %1</source>
        <translation>Aprender por %1</translation>
    </message>
</context>
<context>
    <name>ItemList</name>
    <message>
        <source>About %1</source>
        <translation>Acerca de %1</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
</context>
<context>
    <name>JournalPage</name>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search · Ctrl+F</source>
        <translation>Buscar · Ctrl+F</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>Exportar o imprimir…</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Start or end a scene</source>
        <translation>Empezar o terminar una escena</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Empezar combate</translation>
    </message>
    <message>
        <source>Pass to the next turn</source>
        <translation>Pasar al siguiente turno</translation>
    </message>
    <message>
        <source>Choose what to roll</source>
        <translation>Elegir qué tirar</translation>
    </message>
    <message>
        <source>Choose what the table shows</source>
        <translation>Elegir qué muestra la mesa</translation>
    </message>
    <message>
        <source>Add a variant to the map</source>
        <translation>Añadir una variante al mapa</translation>
    </message>
    <message>
        <source>Act as the next Shifter</source>
        <translation>Actuar como el siguiente Shifter</translation>
    </message>
    <message>
        <source>1 to 4</source>
        <translation>1 a 4</translation>
    </message>
    <message>
        <source>Shift, Task, Event or Stack</source>
        <translation>Salto, Tarea, Suceso o Pila</translation>
    </message>
    <message>
        <source>Keep that card</source>
        <translation>Quedarse con esa carta</translation>
    </message>
    <message>
        <source>That player&apos;s scene, boost or stake</source>
        <translation>Escena, impulso o apuesta de ese jugador</translation>
    </message>
    <message>
        <source>The driver&apos;s boost</source>
        <translation>Impulso del protagonista</translation>
    </message>
    <message>
        <source>Add a complication</source>
        <translation>Añadir complicación</translation>
    </message>
    <message>
        <source>Add the scene&apos;s new skill</source>
        <translation>Añadir la habilidad nueva de la escena</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Change what to increase, use, pay</source>
        <translation>Cambiar qué subir, usar y pagar</translation>
    </message>
    <message>
        <source>Change the stake, or the scene&apos;s dice</source>
        <translation>Cambiar la apuesta o los dados de la escena</translation>
    </message>
    <message>
        <source>Keep your Victory dice</source>
        <translation>Guardar tus dados de Victoria</translation>
    </message>
    <message>
        <source>End the scene without spending</source>
        <translation>Terminar la escena sin gastar</translation>
    </message>
    <message>
        <source>Start a race, duel or chase</source>
        <translation>Empezar una carrera, duelo o persecución</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>Elegir una acción</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Take the next step, or skip a throw</source>
        <translation>Siguiente paso, o saltar la animación</translation>
    </message>
    <message>
        <source>Move between controls; leave them</source>
        <translation>Recorrer los controles; salir</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Enter real dice</source>
        <translation>Anotar dados reales</translation>
    </message>
    <message>
        <source>Set the place and time</source>
        <translation>Fijar el lugar y el momento</translation>
    </message>
    <message>
        <source>An idea for the field that you are in</source>
        <translation>Una idea para el campo en que estás</translation>
    </message>
    <message>
        <source>More things to do here</source>
        <translation>Más cosas que hacer aquí</translation>
    </message>
    <message>
        <source>Overrule the limit just named</source>
        <translation>Forzar el límite recién indicado</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Bandeja de dados</translation>
    </message>
    <message>
        <source>Show or fold the log</source>
        <translation>Mostrar u ocultar el registro</translation>
    </message>
    <message>
        <source>Pause (F8 works while typing)</source>
        <translation>Pausa (F8 funciona al escribir)</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Deshacer, rehacer</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Search; export or print</source>
        <translation>Buscar; exportar o imprimir</translation>
    </message>
    <message>
        <source>The rules now in play</source>
        <translation>Las reglas ahora en juego</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Menu, full screen</source>
        <translation>Menú, pantalla completa</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Start, open or close a campaign</source>
        <translation>Empezar, abrir o cerrar una campaña</translation>
    </message>
</context>
<context>
    <name>LegDialog</name>
    <message>
        <source>What lies ahead?</source>
        <translation>¿Qué hay más adelante?</translation>
    </message>
    <message>
        <source>Add the leg</source>
        <translation>Añadir el tramo</translation>
    </message>
    <message>
        <source>The next stretch</source>
        <translation>El siguiente trecho</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Éxitos</translation>
    </message>
    <message>
        <source>Terrain, if it is rough</source>
        <translation>Terreno, si es difícil</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
</context>
<context>
    <name>LifeContest</name>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Adversidad</translation>
    </message>
    <message>
        <source>Grows %1</source>
        <translation>Crece %1</translation>
    </message>
    <message>
        <source>Odds are exact, and assume no more boosts.</source>
        <translation>Probabilidades exactas, si no hay más impulsos.</translation>
    </message>
</context>
<context>
    <name>LifeOutcome</name>
    <message numerus="yes">
        <source>%1 comes up %n point(s) short</source>
        <translation>
            <numerusform>A %1 le falta %n punto</numerusform>
            <numerusform>A %1 le faltan %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes out on top</source>
        <translation>%1 sale adelante</translation>
    </message>
    <message>
        <source>%1 scrapes a draw</source>
        <translation>%1 araña un empate</translation>
    </message>
    <message>
        <source>%1 buys a way out</source>
        <translation>%1 paga y se libra</translation>
    </message>
    <message>
        <source>%1 pays the price</source>
        <translation>%1 sufre las consecuencias</translation>
    </message>
    <message>
        <source>Spend winnings to fix it, or let %1 fall from %2d6 to %3d6.</source>
        <translation>Gasta tus ganancias para arreglarlo, o deja que %1 baje de %2d6 a %3d6.</translation>
    </message>
    <message>
        <source>%1 stays at %2d6.</source>
        <translation>%1 sigue en %2d6.</translation>
    </message>
    <message>
        <source>%1 rises to %2d6.</source>
        <translation>%1 sube a %2d6.</translation>
    </message>
    <message>
        <source>%1 falls to %2d6.</source>
        <translation>%1 baja a %2d6.</translation>
    </message>
    <message>
        <source>Tell how it plays out.</source>
        <translation>Cuenten cómo acaba.</translation>
    </message>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Pagar %n dado de Victoria</numerusform>
            <numerusform>Pagar %n dados de Victoria</numerusform>
        </translation>
    </message>
    <message>
        <source>What did %1 learn? Add a skill</source>
        <translation>¿Qué aprendió %1? Añadir habilidad</translation>
    </message>
    <message numerus="yes">
        <source>%n Victory dice in hand</source>
        <translation>
            <numerusform>%n dado de Victoria en mano</numerusform>
            <numerusform>%n dados de Victoria en mano</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few winnings to fix it, so %1 will fall from %2d6 to %3d6.</source>
        <translation>Las ganancias no bastan para arreglarlo, así que %1 bajará de %2d6 a %3d6.</translation>
    </message>
    <message>
        <source>Take the loss</source>
        <translation>Asumir la derrota</translation>
    </message>
</context>
<context>
    <name>LifeScreen</name>
    <message>
        <source>Take the loss</source>
        <translation>Asumir la derrota</translation>
    </message>
    <message>
        <source>Spend Victory dice</source>
        <translation>Gastar Victoria</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Terminar escena</translation>
    </message>
    <message>
        <source>Settle it</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Roll round %1</source>
        <translation>Tirar ronda %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>%1 drives</source>
        <translation>Protagoniza %1</translation>
    </message>
    <message>
        <source>Play out a problem in %1&apos;s day, then agree what it calls on and what is at stake.</source>
        <translation>Interpreten un problema en el día de %1, y luego acuerden qué exige y qué está en juego.</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Nueva habilidad</translation>
    </message>
    <message>
        <source>The driver may add one skill that fits this scene · K</source>
        <translation>El protagonista puede añadir una habilidad que encaje en esta escena · K</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Correct points or dice…</source>
        <translation>Corregir puntos o dados…</translation>
    </message>
    <message>
        <source>Declare a win for the driver</source>
        <translation>Declarar la victoria del protagonista</translation>
    </message>
    <message>
        <source>Declare a draw</source>
        <translation>Declarar un empate</translation>
    </message>
    <message>
        <source>Declare a loss</source>
        <translation>Declarar una derrota</translation>
    </message>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Pagar %n dado de Victoria</numerusform>
            <numerusform>Pagar %n dados de Victoria</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifeStage</name>
    <message>
        <source>Friendly race</source>
        <translation>Carrera amistosa</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Vida real</translation>
    </message>
    <message>
        <source>%1 drives</source>
        <translation>Protagoniza %1</translation>
    </message>
    <message>
        <source>%1&apos;s real life</source>
        <translation>La vida real de %1</translation>
    </message>
</context>
<context>
    <name>LifeStakes</name>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>%1 rises by %2.</source>
        <translation>%1 sube %2.</translation>
    </message>
    <message>
        <source>%1 stays as it is.</source>
        <translation>%1 no cambia.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nada cambia.</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>%1 falls by %2, or you buy it off.</source>
        <translation>%1 baja %2, o lo compensas.</translation>
    </message>
    <message>
        <source>%1 can fall no further.</source>
        <translation>%1 no puede bajar más.</translation>
    </message>
    <message>
        <source>%1 with a boost now</source>
        <translation>%1 con un impulso ahora</translation>
    </message>
</context>
<context>
    <name>LifeTerms</name>
    <message>
        <source>win %1 · lose %3</source>
        <translation>gana %1 · pierde %3</translation>
    </message>
    <message>
        <source>win %1 · draw %2 · lose %3</source>
        <translation>gana %1 · empata %2 · pierde %3</translation>
    </message>
    <message>
        <source>It&apos;s a friendly race</source>
        <translation>Es una carrera amistosa</translation>
    </message>
    <message>
        <source>With other racers or with strangers. It follows these rules and pays no Victory dice.</source>
        <translation>Con otros pilotos o con desconocidos. Sigue estas reglas y no da dados de Victoria.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>¿Contra quién?</translation>
    </message>
    <message>
        <source>A win raises %1 by %2.</source>
        <translation>Al ganar, %1 sube %2.</translation>
    </message>
    <message>
        <source>A win doesn&apos;t raise %1.</source>
        <translation>Ganar no sube %1.</translation>
    </message>
    <message>
        <source>Odds assume no boosts.</source>
        <translation>Probabilidades sin impulsos.</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>No hay ninguna imagen en el portapapeles.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture</source>
        <translation>Elige, pega o arrastra una imagen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir una imagen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Borrar para siempre…</translation>
    </message>
</context>
<context>
    <name>LineBody</name>
    <message>
        <source>There is more. Edit the note to see it all.</source>
        <translation>Hay más. Edita la nota para verla entera.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Glovebox</source>
        <translation>%1 – Glovebox</translation>
    </message>
    <message>
        <source>Glovebox</source>
        <translation>Glovebox</translation>
    </message>
</context>
<context>
    <name>MissionDialog</name>
    <message>
        <source>A new mission</source>
        <translation>Una nueva misión</translation>
    </message>
    <message>
        <source>Everyone comes home to Nexus. The map and the Stack are cleared, and the deck is shuffled.</source>
        <translation>Todos vuelven a Nexus. Se vacían el mapa y la Pila, y se baraja el mazo.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Name of the mission</source>
        <translation>Nombre de la misión</translation>
    </message>
    <message>
        <source>An unnamed mission</source>
        <translation>Una misión sin nombre</translation>
    </message>
</context>
<context>
    <name>MissionMap</name>
    <message>
        <source>The team starts at Nexus. Add a variant for each timeline that the mission visits, and synch to it to get there.</source>
        <translation>El equipo empieza en Nexus. Añade una variante por cada línea temporal que visite la misión, y sincroniza con ella para llegar.</translation>
    </message>
    <message>
        <source>○ Synch hole</source>
        <translation>○ Brecha</translation>
    </message>
    <message>
        <source>● Tack line</source>
        <translation>● Enlace</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Añadir una variante</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>MoveDialog</name>
    <message>
        <source>Move the note to the end of…</source>
        <translation>Mover la nota al final de…</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilidad</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Intellect</source>
        <translation>Intelecto</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Percepción</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presencia</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Atletismo</translation>
    </message>
    <message>
        <source>Brawling</source>
        <translation>Pelea</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Armas de filo</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Mazas</translation>
    </message>
    <message>
        <source>Archery</source>
        <translation>Tiro con arco</translation>
    </message>
    <message>
        <source>Firearms</source>
        <translation>Armas de fuego</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Montar</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Juego de manos</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Sigilo</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Advertir</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Persuasión</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medicina</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Hechicería</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Profesión</translation>
    </message>
    <message>
        <source>Night eyes</source>
        <translation>Ojos de gato</translation>
    </message>
    <message>
        <source>In poor light</source>
        <translation>Con poca luz</translation>
    </message>
    <message>
        <source>Steady hands</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Doing fine work under pressure</source>
        <translation>En trabajos delicados bajo presión</translation>
    </message>
    <message>
        <source>Honest face</source>
        <translation>Cara honrada</translation>
    </message>
    <message>
        <source>Meeting someone for the first time</source>
        <translation>Al conocer a alguien</translation>
    </message>
    <message>
        <source>Duellist</source>
        <translation>Duelista</translation>
    </message>
    <message>
        <source>Fighting a single foe</source>
        <translation>Al luchar contra un solo enemigo</translation>
    </message>
    <message>
        <source>Iron stomach</source>
        <translation>Estómago de hierro</translation>
    </message>
    <message>
        <source>Against poison, drink or bad food</source>
        <translation>Contra veneno, alcohol o comida en mal estado</translation>
    </message>
    <message>
        <source>Street sense</source>
        <translation>Instinto callejero</translation>
    </message>
    <message>
        <source>In a town that you know</source>
        <translation>En una ciudad que conoces</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Ladrón</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>Soldado</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Médico</translation>
    </message>
    <message>
        <source>Envoy</source>
        <translation>Emisario</translation>
    </message>
    <message>
        <source>Raised in the wild</source>
        <translation>Infancia salvaje</translation>
    </message>
    <message>
        <source>Raised on the streets</source>
        <translation>Infancia en la calle</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rutinaria</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Exigente</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>Puños</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>Cuchillo</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Cudgel</source>
        <translation>Garrote</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistola</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>Rifle</translation>
    </message>
    <message>
        <source>No armour</source>
        <translation>Sin armadura</translation>
    </message>
    <message>
        <source>Heavy coat</source>
        <translation>Abrigo grueso</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuero</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzada</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>sin formación</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>aprendiz</translation>
    </message>
    <message>
        <source>journeyman</source>
        <translation>oficial</translation>
    </message>
    <message>
        <source>master</source>
        <translation>maestro</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>Puntos ganados</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Puntos de vida</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Curación</translation>
    </message>
    <message>
        <source>{skill} ({speciality})</source>
        <translation>{skill} ({speciality})</translation>
    </message>
    <message>
        <source>A fight</source>
        <translation>Un combate</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Combates</translation>
    </message>
    <message>
        <source>{who} has {trait} {value}.</source>
        <translation>{who} tiene {trait} {value}.</translation>
    </message>
    <message>
        <source>{who} is now {rank} in {skill}.</source>
        <translation>Nuevo rango de {who} en {skill}: {rank}.</translation>
    </message>
    <message>
        <source>{who} has the talent {talent}.</source>
        <translation>{who} tiene el talento {talent}.</translation>
    </message>
    <message>
        <source>{who} gives up the talent {talent}.</source>
        <translation>{who} renuncia al talento {talent}.</translation>
    </message>
    <message>
        <source>{who} takes the package {package}.</source>
        <translation>{who} toma el paquete {package}.</translation>
    </message>
    <message>
        <source>{who} gives up the package {package}.</source>
        <translation>{who} renuncia al paquete {package}.</translation>
    </message>
    <message>
        <source>{who} changes gear: {item}.</source>
        <translation>{who} cambia de equipo: {item}.</translation>
    </message>
    <message numerus="yes">
        <source>{who}: %n point(s) to spend.</source>
        <translation>
            <numerusform>{who}: %n punto por gastar.</numerusform>
            <numerusform>{who}: %n puntos por gastar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} succeeds at {what}: {total} against Mastery {mastery}.</source>
        <translation>{who} tiene éxito en {what}: {total} contra Maestría {mastery}.</translation>
    </message>
    <message>
        <source>{who} fails at {what}: {total} against Mastery {mastery}.</source>
        <translation>{who} falla en {what}: {total} contra Maestría {mastery}.</translation>
    </message>
    <message>
        <source>{who} gets the better of {other}.</source>
        <translation>{who} se impone a {other}.</translation>
    </message>
    <message>
        <source>Damage: {amount}.</source>
        <translation>Daño: {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>{who} takes {amount} damage, and has %n hit point(s) left.</source>
        <translation>
            <numerusform>{who} sufre {amount} de daño, y le queda %n punto de vida.</numerusform>
            <numerusform>{who} sufre {amount} de daño, y le quedan %n puntos de vida.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} takes {amount} damage, and is out of the fight.</source>
        <translation>{who} sufre {amount} de daño, y queda fuera de combate.</translation>
    </message>
    <message numerus="yes">
        <source>{who} regains %n hit point(s).</source>
        <translation>
            <numerusform>{who} recupera %n punto de vida.</numerusform>
            <numerusform>{who} recupera %n puntos de vida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The party rests for %n day(s).</source>
        <translation>
            <numerusform>El grupo descansa %n día.</numerusform>
            <numerusform>El grupo descansa %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fight breaks out. In order: {order}.</source>
        <translation>Estalla un combate. Por orden: {order}.</translation>
    </message>
    <message>
        <source>{who} joins the fight.</source>
        <translation>{who} se une al combate.</translation>
    </message>
    <message>
        <source>{who} goes for {other} with {weapon}.</source>
        <translation>{who} ataca a {other} con {weapon}.</translation>
    </message>
    <message>
        <source>It is {who}&apos;s turn, in round {round}.</source>
        <translation>Le toca a {who}, en la ronda {round}.</translation>
    </message>
    <message>
        <source>the cost in points</source>
        <translation>el precio en puntos</translation>
    </message>
    <message>
        <source>the range of a trait</source>
        <translation>los límites de un rasgo</translation>
    </message>
    <message>
        <source>the rule that nothing is sold back in play</source>
        <translation>la regla de que no hay devoluciones en juego</translation>
    </message>
    <message>
        <source>the need for training in an advanced skill</source>
        <translation>la formación que exige una habilidad avanzada</translation>
    </message>
    <message>
        <source>the order of turns</source>
        <translation>el orden de los turnos</translation>
    </message>
    <message>
        <source>a character&apos;s being out of the fight</source>
        <translation>que un personaje esté fuera de combate</translation>
    </message>
    <message>
        <source>the one treatment for each fight</source>
        <translation>el límite de una cura por combate</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>When it applies</source>
        <translation>Cuándo se aplica</translation>
    </message>
    <message>
        <source>Added to the roll</source>
        <translation>Suma a la tirada</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Qué incluye</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protección</translation>
    </message>
    <message>
        <source>traits</source>
        <translation>rasgos</translation>
    </message>
    <message>
        <source>skills</source>
        <translation>habilidades</translation>
    </message>
    <message>
        <source>talents</source>
        <translation>talentos</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>paquetes</translation>
    </message>
    <message>
        <source>circumstances</source>
        <translation>circunstancias</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>armas</translation>
    </message>
    <message>
        <source>kinds of armour</source>
        <translation>armaduras</translation>
    </message>
    <message>
        <source>Points to start with</source>
        <translation>Puntos iniciales</translation>
    </message>
    <message>
        <source>A trait starts at</source>
        <translation>Valor inicial de un rasgo</translation>
    </message>
    <message>
        <source>Lowest trait</source>
        <translation>Rasgo mínimo</translation>
    </message>
    <message>
        <source>Highest trait</source>
        <translation>Rasgo máximo</translation>
    </message>
    <message>
        <source>Points for a step of a trait</source>
        <translation>Puntos por paso de un rasgo</translation>
    </message>
    <message>
        <source>Points for novice</source>
        <translation>Puntos para aprendiz</translation>
    </message>
    <message>
        <source>More points for journeyman</source>
        <translation>Puntos adicionales para oficial</translation>
    </message>
    <message>
        <source>More points for master</source>
        <translation>Puntos adicionales para maestro</translation>
    </message>
    <message>
        <source>Points for a talent</source>
        <translation>Puntos por talento</translation>
    </message>
    <message>
        <source>Dice that Medicine restores</source>
        <translation>Dados que restaura Medicina</translation>
    </message>
    <message>
        <source>Hit points that a day&apos;s rest restores</source>
        <translation>Puntos de vida por día de descanso</translation>
    </message>
    <message>
        <source>Appraisal</source>
        <translation>Tasación</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomía</translation>
    </message>
    <message>
        <source>Autopsy</source>
        <translation>Autopsia</translation>
    </message>
    <message>
        <source>Bargaining</source>
        <translation>Regateo</translation>
    </message>
    <message>
        <source>Bookkeeping</source>
        <translation>Contabilidad</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Arquitectura</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Ciphers</source>
        <translation>Criptografía</translation>
    </message>
    <message>
        <source>Etiquette</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Fine Art</source>
        <translation>Bellas artes</translation>
    </message>
    <message>
        <source>Flattery</source>
        <translation>Adulación</translation>
    </message>
    <message>
        <source>Folklore</source>
        <translation>Folclore</translation>
    </message>
    <message>
        <source>Gossip</source>
        <translation>Chismes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Interviewing</source>
        <translation>Entrevista</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Intimidación</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Derecho</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>Natural History</source>
        <translation>Historia natural</translation>
    </message>
    <message>
        <source>Nightlife</source>
        <translation>Vida nocturna</translation>
    </message>
    <message>
        <source>Officialdom</source>
        <translation>Burocracia</translation>
    </message>
    <message>
        <source>Photography</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Reading People</source>
        <translation>Leer a la gente</translation>
    </message>
    <message>
        <source>Reassurance</source>
        <translation>Consuelo</translation>
    </message>
    <message>
        <source>Streetwise</source>
        <translation>Bajos fondos</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Teatro</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Indicios</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Rastreo</translation>
    </message>
    <message>
        <source>Reporter</source>
        <translation>Periodista</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Antiquarian</source>
        <translation>Anticuario</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingeniero</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Aristocrat</source>
        <translation>Aristócrata</translation>
    </message>
    <message>
        <source>Tavern Bullies</source>
        <translation>Matones de taberna</translation>
    </message>
    <message>
        <source>Cornered Clerk</source>
        <translation>Oficinista acorralado</translation>
    </message>
    <message>
        <source>Knife Gang</source>
        <translation>Banda de navajeros</translation>
    </message>
    <message>
        <source>Starved Hounds</source>
        <translation>Sabuesos famélicos</translation>
    </message>
    <message>
        <source>Hired Gunmen</source>
        <translation>Pistoleros a sueldo</translation>
    </message>
    <message>
        <source>Masked Congregation</source>
        <translation>Congregación enmascarada</translation>
    </message>
    <message>
        <source>Waxwork Strangler</source>
        <translation>Estrangulador de cera</translation>
    </message>
    <message>
        <source>Lodger in the Mirror</source>
        <translation>Inquilino del espejo</translation>
    </message>
    <message>
        <source>Foundry Automaton</source>
        <translation>Autómata de la fundición</translation>
    </message>
    <message>
        <source>Drowned Choir</source>
        <translation>Coro de ahogados</translation>
    </message>
    <message>
        <source>Thing Beneath the Tide</source>
        <translation>Cosa bajo la marea</translation>
    </message>
    <message>
        <source>A Fall</source>
        <translation>Una caída</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Falling Masonry</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Deep Water</source>
        <translation>Aguas profundas</translation>
    </message>
    <message>
        <source>A Mutilated Body</source>
        <translation>Un cuerpo mutilado</translation>
    </message>
    <message>
        <source>An Apparition</source>
        <translation>Una aparición</translation>
    </message>
    <message>
        <source>A Forbidden Book</source>
        <translation>Un libro prohibido</translation>
    </message>
    <message>
        <source>Betrayal</source>
        <translation>Traición</translation>
    </message>
    <message>
        <source>Time Slips</source>
        <translation>Saltos en el tiempo</translation>
    </message>
    <message>
        <source>Taking a Life</source>
        <translation>Quitar una vida</translation>
    </message>
    <message>
        <source>Split Lip</source>
        <translation>Labio partido</translation>
    </message>
    <message>
        <source>Cracked Ribs</source>
        <translation>Costillas fisuradas</translation>
    </message>
    <message>
        <source>Nicked</source>
        <translation>Rasguño</translation>
    </message>
    <message>
        <source>Run Through</source>
        <translation>Estocada</translation>
    </message>
    <message>
        <source>Grazed</source>
        <translation>Roce de bala</translation>
    </message>
    <message>
        <source>Lodged Bullet</source>
        <translation>Bala alojada</translation>
    </message>
    <message>
        <source>Nipped</source>
        <translation>Mordisco</translation>
    </message>
    <message>
        <source>Mauled</source>
        <translation>Dentelladas</translation>
    </message>
    <message>
        <source>Winded</source>
        <translation>Sin aliento</translation>
    </message>
    <message>
        <source>Cracked Skull</source>
        <translation>Cráneo fisurado</translation>
    </message>
    <message>
        <source>Bruised Throat</source>
        <translation>Garganta magullada</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Estrangulamiento</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Frío en los huesos</translation>
    </message>
    <message>
        <source>Hollowed</source>
        <translation>Vacío por dentro</translation>
    </message>
    <message>
        <source>Pinched</source>
        <translation>Pellizco</translation>
    </message>
    <message>
        <source>Crushed Hand</source>
        <translation>Mano aplastada</translation>
    </message>
    <message>
        <source>Waterlogged</source>
        <translation>Chapuzón</translation>
    </message>
    <message>
        <source>Half Drowned</source>
        <translation>Casi te ahogas</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>La marca</translation>
    </message>
    <message>
        <source>Unmade</source>
        <translation>Disolución</translation>
    </message>
    <message>
        <source>Turned Ankle</source>
        <translation>Tobillo torcido</translation>
    </message>
    <message>
        <source>Broken Leg</source>
        <translation>Pierna rota</translation>
    </message>
    <message>
        <source>Singed</source>
        <translation>Chamusquina</translation>
    </message>
    <message>
        <source>Badly Burned</source>
        <translation>Quemaduras graves</translation>
    </message>
    <message>
        <source>Queasy</source>
        <translation>Náuseas</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Envenenamiento</translation>
    </message>
    <message>
        <source>Scraped</source>
        <translation>Raspones</translation>
    </message>
    <message>
        <source>Pinned and Battered</source>
        <translation>Bajo los escombros</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Repulsión</translation>
    </message>
    <message>
        <source>That Face</source>
        <translation>Esa cara</translation>
    </message>
    <message>
        <source>Jumpy</source>
        <translation>Nervios de punta</translation>
    </message>
    <message>
        <source>Haunted</source>
        <translation>Acecho</translation>
    </message>
    <message>
        <source>Earworm</source>
        <translation>Cantinela</translation>
    </message>
    <message>
        <source>Terrible Insight</source>
        <translation>Revelación terrible</translation>
    </message>
    <message>
        <source>Stung</source>
        <translation>Espina clavada</translation>
    </message>
    <message>
        <source>Trust No One</source>
        <translation>No confíes en nadie</translation>
    </message>
    <message>
        <source>Lost Hour</source>
        <translation>Hora perdida</translation>
    </message>
    <message>
        <source>Unmoored</source>
        <translation>A la deriva</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Remordimientos</translation>
    </message>
    <message>
        <source>Blood on Your Hands</source>
        <translation>Sangre en las manos</translation>
    </message>
    <message>
        <source>It stings when you smile.</source>
        <translation>Te arde al sonreír.</translation>
    </message>
    <message>
        <source>Discard after a night&apos;s sleep.</source>
        <translation>Descártala tras una noche de sueño.</translation>
    </message>
    <message>
        <source>Every deep breath is a mistake.</source>
        <translation>Respirar hondo siempre es un error.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 5.</source>
        <translation>Descártala cuando alguien del grupo supere Primeros auxilios a Dificultad 5.</translation>
    </message>
    <message>
        <source>A thin red line, and a ruined sleeve.</source>
        <translation>Una fina línea roja y una manga arruinada.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 3.</source>
        <translation>Descártala cuando alguien del grupo supere Primeros auxilios a Dificultad 3.</translation>
    </message>
    <message>
        <source>You hold yourself together with one hand.</source>
        <translation>Te sujetas las entrañas con una mano.</translation>
    </message>
    <message>
        <source>Discard after surgery and a week in bed.</source>
        <translation>Descártala tras una operación y una semana en cama.</translation>
    </message>
    <message>
        <source>An inch to the left, you keep thinking.</source>
        <translation>Un dedo más a la izquierda, piensas sin parar.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 4.</source>
        <translation>Descártala cuando alguien del grupo supere Primeros auxilios a Dificultad 4.</translation>
    </message>
    <message>
        <source>It is still in there.</source>
        <translation>Sigue ahí dentro.</translation>
    </message>
    <message>
        <source>Discard when someone with Medicine spends a Push.</source>
        <translation>Descártala cuando alguien con Medicina gaste un Esfuerzo.</translation>
    </message>
    <message>
        <source>Dogs smell it on you now.</source>
        <translation>Ahora los perros te lo huelen.</translation>
    </message>
    <message>
        <source>Discard once the bite is washed and bound.</source>
        <translation>Descártala cuando la mordedura esté lavada y vendada.</translation>
    </message>
    <message>
        <source>Your arm hangs in ribbons.</source>
        <translation>El brazo te cuelga en jirones.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 6.</source>
        <translation>Descártala cuando alguien del grupo supere Primeros auxilios a Dificultad 6.</translation>
    </message>
    <message>
        <source>You need a moment.</source>
        <translation>Necesitas un momento.</translation>
    </message>
    <message>
        <source>Discard at the end of the next scene.</source>
        <translation>Descártala al final de la próxima escena.</translation>
    </message>
    <message>
        <source>There are two of everything.</source>
        <translation>Lo ves todo doble.</translation>
    </message>
    <message>
        <source>Discard after two days in a dark room.</source>
        <translation>Descártala tras dos días en un cuarto a oscuras.</translation>
    </message>
    <message>
        <source>You can only whisper.</source>
        <translation>Solo puedes susurrar.</translation>
    </message>
    <message>
        <source>Discard after a hot drink and a night&apos;s sleep.</source>
        <translation>Descártala tras una bebida caliente y una noche de sueño.</translation>
    </message>
    <message>
        <source>The finger marks are too many to count.</source>
        <translation>Las marcas de dedos son incontables.</translation>
    </message>
    <message>
        <source>Discard when you pass Health at Difficulty 5, once a day.</source>
        <translation>Descártala cuando superes Salud a Dificultad 5, con un intento al día.</translation>
    </message>
    <message>
        <source>Your fingers won&apos;t close.</source>
        <translation>No puedes cerrar los dedos.</translation>
    </message>
    <message>
        <source>Discard after an hour by a fire.</source>
        <translation>Descártala tras una hora junto al fuego.</translation>
    </message>
    <message>
        <source>Something was taken, and you can&apos;t say what.</source>
        <translation>Te quitaron algo, y no sabes qué.</translation>
    </message>
    <message>
        <source>Discard when you defeat whatever dealt this card.</source>
        <translation>Descártala cuando derrotes a lo que te dio esta carta.</translation>
    </message>
    <message>
        <source>A fingernail is turning black.</source>
        <translation>Una uña se te está poniendo negra.</translation>
    </message>
    <message>
        <source>Discard when you next pass Mechanics.</source>
        <translation>Descártala la próxima vez que superes Mecánica.</translation>
    </message>
    <message>
        <source>The bones grate.</source>
        <translation>Los huesos rechinan.</translation>
    </message>
    <message>
        <source>You drip and you cough.</source>
        <translation>Chorreas y toses.</translation>
    </message>
    <message>
        <source>Discard once you are warm and dry.</source>
        <translation>Descártala cuando te seques y entres en calor.</translation>
    </message>
    <message>
        <source>The river is still in your lungs.</source>
        <translation>Aún llevas el río en los pulmones.</translation>
    </message>
    <message>
        <source>A sign has risen on your skin.</source>
        <translation>Un signo ha brotado en tu piel.</translation>
    </message>
    <message>
        <source>Discard when someone with Folklore spends a Push.</source>
        <translation>Descártala cuando alguien con Folclore gaste un Esfuerzo.</translation>
    </message>
    <message>
        <source>Parts of you no longer agree that they exist.</source>
        <translation>Hay partes de ti que ya no están seguras de existir.</translation>
    </message>
    <message>
        <source>Discard when the thing that did it is banished.</source>
        <translation>Descártala cuando se destierre a la cosa que lo hizo.</translation>
    </message>
    <message>
        <source>You hobble.</source>
        <translation>Cojeas.</translation>
    </message>
    <message>
        <source>You go nowhere without a shoulder to lean on.</source>
        <translation>No vas a ningún lado sin un hombro en que apoyarte.</translation>
    </message>
    <message>
        <source>Discard after six weeks in plaster.</source>
        <translation>Descártala tras seis semanas con yeso.</translation>
    </message>
    <message>
        <source>You smell of smoke, and people notice.</source>
        <translation>Hueles a humo, y la gente lo nota.</translation>
    </message>
    <message>
        <source>Discard after a bath and a change of clothes.</source>
        <translation>Descártala tras un baño y un cambio de ropa.</translation>
    </message>
    <message>
        <source>Even cloth hurts.</source>
        <translation>Hasta la tela duele.</translation>
    </message>
    <message>
        <source>Discard after three days in hospital.</source>
        <translation>Descártala tras tres días en el hospital.</translation>
    </message>
    <message>
        <source>The room tilts a little.</source>
        <translation>La habitación se inclina un poco.</translation>
    </message>
    <message>
        <source>Your pulse skips and races.</source>
        <translation>El pulso te salta y se desboca.</translation>
    </message>
    <message>
        <source>Discard when someone with Chemistry spends a Push.</source>
        <translation>Descártala cuando alguien con Química gaste un Esfuerzo.</translation>
    </message>
    <message>
        <source>Grit in both palms.</source>
        <translation>Gravilla en las dos palmas.</translation>
    </message>
    <message>
        <source>Discard once you have cleaned up.</source>
        <translation>Descártala cuando te hayas lavado.</translation>
    </message>
    <message>
        <source>They dug you out, eventually.</source>
        <translation>Al final lograron desenterrarte.</translation>
    </message>
    <message>
        <source>You can&apos;t look at blood.</source>
        <translation>No puedes ver sangre.</translation>
    </message>
    <message>
        <source>Discard when you find a clue.</source>
        <translation>Descártala cuando halles una pista.</translation>
    </message>
    <message>
        <source>You see it whenever you blink.</source>
        <translation>La ves cada vez que parpadeas.</translation>
    </message>
    <message>
        <source>Discard when the dead are decently buried.</source>
        <translation>Descártala cuando los muertos tengan digna sepultura.</translation>
    </message>
    <message>
        <source>Every creak is a footstep.</source>
        <translation>Cada crujido es una pisada.</translation>
    </message>
    <message>
        <source>Discard when you next pass Sense Trouble.</source>
        <translation>Descártala la próxima vez que superes Sentir el peligro.</translation>
    </message>
    <message>
        <source>It has followed you home.</source>
        <translation>Te ha seguido hasta casa.</translation>
    </message>
    <message>
        <source>Discard when you learn what it wants.</source>
        <translation>Descártala cuando descubras qué quiere.</translation>
    </message>
    <message>
        <source>One line keeps repeating.</source>
        <translation>Una frase se repite sin cesar.</translation>
    </message>
    <message>
        <source>Discard when you tell it to somebody else.</source>
        <translation>Descártala cuando se la digas a otra persona.</translation>
    </message>
    <message>
        <source>It all fits, and you wish it didn&apos;t.</source>
        <translation>Todo encaja, y ojalá no fuera así.</translation>
    </message>
    <message>
        <source>Discard when you destroy something that you treasure.</source>
        <translation>Descártala cuando destruyas algo que atesoras.</translation>
    </message>
    <message>
        <source>You should have seen it coming.</source>
        <translation>Debiste verlo venir.</translation>
    </message>
    <message>
        <source>Discard when a friend spends a Push to console you.</source>
        <translation>Descártala cuando alguien del grupo gaste un Esfuerzo en consolarte.</translation>
    </message>
    <message>
        <source>You sit facing the door.</source>
        <translation>Te sientas de cara a la puerta.</translation>
    </message>
    <message>
        <source>Discard when a friend takes a card for your sake.</source>
        <translation>Descártala cuando alguien del grupo reciba una carta por ti.</translation>
    </message>
    <message>
        <source>Your watch disagrees with you.</source>
        <translation>Tu reloj te lleva la contraria.</translation>
    </message>
    <message>
        <source>Discard when you find out where you were.</source>
        <translation>Descártala cuando averigües dónde estuviste.</translation>
    </message>
    <message>
        <source>The streets are not where you left them.</source>
        <translation>Las calles no están donde las dejaste.</translation>
    </message>
    <message>
        <source>Discard after a whole day at home.</source>
        <translation>Descártala tras un día entero en casa.</translation>
    </message>
    <message>
        <source>Your hand hesitates.</source>
        <translation>Tu mano vacila.</translation>
    </message>
    <message>
        <source>Discard when you confess to a friend.</source>
        <translation>Descártala cuando se lo confieses a alguien de confianza.</translation>
    </message>
    <message>
        <source>It doesn&apos;t wash off.</source>
        <translation>No sale por más que laves.</translation>
    </message>
    <message>
        <source>Discard when you make amends at real cost.</source>
        <translation>Descártala cuando repares el daño con un sacrificio real.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Tough but Outmatched</source>
        <translation>Duro pero inferior</translation>
    </message>
    <message>
        <source>Evenly Matched</source>
        <translation>Igualado</translation>
    </message>
    <message>
        <source>Superior</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Vastly Superior</source>
        <translation>Muy superior</translation>
    </message>
    <message>
        <source>Overwhelming</source>
        <translation>Abrumador</translation>
    </message>
    <message>
        <source>Too Awful to Contemplate</source>
        <translation>Inconcebiblemente atroz</translation>
    </message>
    <message>
        <source>Run, climb, and dodge a fall or a fire.</source>
        <translation>Correr, trepar y evitar una caída o un fuego.</translation>
    </message>
    <message>
        <source>Composure</source>
        <translation>Compostura</translation>
    </message>
    <message>
        <source>Keep your mind when horror strikes.</source>
        <translation>Mantener la cordura ante el horror.</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Conducir</translation>
    </message>
    <message>
        <source>Handle a car, a carriage or a boat.</source>
        <translation>Llevar un auto, un carruaje o una barca.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Your one roll in every fight.</source>
        <translation>Tu única tirada en cada combate.</translation>
    </message>
    <message>
        <source>First Aid</source>
        <translation>Primeros auxilios</translation>
    </message>
    <message>
        <source>Rid a friend of an Injury card.</source>
        <translation>Librar a alguien de una carta de Herida.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Withstand poison, cold and sickness.</source>
        <translation>Resistir el veneno, el frío y la enfermedad.</translation>
    </message>
    <message>
        <source>Mechanics</source>
        <translation>Mecánica</translation>
    </message>
    <message>
        <source>Mend a machine, or pick a lock.</source>
        <translation>Reparar una máquina o forzar una cerradura.</translation>
    </message>
    <message>
        <source>Preparedness</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Have just the right thing with you.</source>
        <translation>Llevar encima justo lo que hace falta.</translation>
    </message>
    <message>
        <source>Sense Trouble</source>
        <translation>Sentir el peligro</translation>
    </message>
    <message>
        <source>Notice danger before it arrives.</source>
        <translation>Notar el peligro antes de que llegue.</translation>
    </message>
    <message>
        <source>Sneaking</source>
        <translation>Sigilo</translation>
    </message>
    <message>
        <source>Hide, shadow, and get in unseen.</source>
        <translation>Esconderse, seguir a alguien y colarse.</translation>
    </message>
    <message>
        <source>Amateur adventurers</source>
        <translation>Aventureros aficionados</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldados</translation>
    </message>
    <message>
        <source>Ex-insurgents</source>
        <translation>Exinsurgentes</translation>
    </message>
    <message>
        <source>Ordinary people</source>
        <translation>Gente común</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escapar</translation>
    </message>
    <message>
        <source>Render Helpless</source>
        <translation>Incapacitar</translation>
    </message>
    <message>
        <source>Gain Surrender</source>
        <translation>Forzar la rendición</translation>
    </message>
    <message>
        <source>Beat Up</source>
        <translation>Dar una paliza</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Drive Away</source>
        <translation>Ahuyentar</translation>
    </message>
    <message>
        <source>Escape with a Captive</source>
        <translation>Escapar con un cautivo</translation>
    </message>
    <message>
        <source>Gain an Item</source>
        <translation>Obtener un objeto</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Abrirse paso</translation>
    </message>
    <message>
        <source>Topple</source>
        <translation>Derribar</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Herida</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Trauma</translation>
    </message>
    <message>
        <source>Injury and Shock</source>
        <translation>Herida y Trauma</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Nonlethal</source>
        <translation>No letal</translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation>Continuidad</translation>
    </message>
    <message>
        <source>Nonlethal, Continuity</source>
        <translation>No letal, Continuidad</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Esfuerzos</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Puntos de mejora</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Heridas</translation>
    </message>
    <message>
        <source>Shocks</source>
        <translation>Traumas</translation>
    </message>
    <message>
        <source>Clues found</source>
        <translation>Pistas halladas</translation>
    </message>
    <message>
        <source>{who} takes the {package} package.</source>
        <translation>{who} toma el paquete {package}.</translation>
    </message>
    <message>
        <source>{who} gives up the {package} package.</source>
        <translation>{who} renuncia al paquete {package}.</translation>
    </message>
    <message>
        <source>{who} now has {ability} {value}.</source>
        <translation>{who} tiene ahora {ability} {value}.</translation>
    </message>
    <message>
        <source>{who} spreads the remaining points.</source>
        <translation>{who} reparte los puntos restantes.</translation>
    </message>
    <message>
        <source>{who} learns {ability}.</source>
        <translation>{who} aprende {ability}.</translation>
    </message>
    <message>
        <source>The kind of hero in this campaign: {setting}.</source>
        <translation>El tipo de héroe de esta campaña: {setting}.</translation>
    </message>
    <message>
        <source>Scenario {number} begins: {title}. Pools and Pushes are full.</source>
        <translation>Empieza la aventura {number}: {title}. Las reservas y los Esfuerzos están al máximo.</translation>
    </message>
    <message>
        <source>The scenario {title} ends. All but Continuity cards are discarded.</source>
        <translation>Termina la aventura {title}. Se descartan todas las cartas menos las de Continuidad.</translation>
    </message>
    <message>
        <source>Improvement points for {who}: {points}.</source>
        <translation>Puntos de mejora para {who}: {points}.</translation>
    </message>
    <message>
        <source>The GM prepares a clue.</source>
        <translation>El DJ prepara una pista.</translation>
    </message>
    <message>
        <source>The GM rewrites a hidden clue.</source>
        <translation>El DJ reescribe una pista oculta.</translation>
    </message>
    <message>
        <source>The GM throws away a hidden clue.</source>
        <translation>El DJ desecha una pista oculta.</translation>
    </message>
    <message>
        <source>{who} finds a clue with {ability}.</source>
        <translation>{who} halla una pista con {ability}.</translation>
    </message>
    <message>
        <source>{who} spends a Push on {ability}.</source>
        <translation>{who} gasta un Esfuerzo en {ability}.</translation>
    </message>
    <message>
        <source>{who} passes {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.</source>
        <translation>{who} supera {ability}, con {total} contra Dificultad {difficulty} y un gasto de {spend}.</translation>
    </message>
    <message>
        <source>{who} fails {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.</source>
        <translation>{who} falla {ability}, con {total} contra Dificultad {difficulty} y un gasto de {spend}.</translation>
    </message>
    <message>
        <source>{who} pays 1 to follow the lead.</source>
        <translation>{who} paga 1 para ir a remolque.</translation>
    </message>
    <message>
        <source>{who} has no point to pay, so the Difficulty rises by 2.</source>
        <translation>{who} no tiene puntos con que pagar, así que la Dificultad sube 2.</translation>
    </message>
    <message>
        <source>{who} spends {spend} to help, which adds {added}.</source>
        <translation>{who} gasta {spend} para ayudar, lo que suma {added}.</translation>
    </message>
    <message>
        <source>A hazard: {hazard}.</source>
        <translation>Un peligro: {hazard}.</translation>
    </message>
    <message>
        <source>{who} takes a card: {card}.</source>
        <translation>{who} recibe una carta: {card}.</translation>
    </message>
    <message>
        <source>{who} is rid of a card: {card}.</source>
        <translation>{who} se libra de una carta: {card}.</translation>
    </message>
    <message>
        <source>That is one Injury too many. {who} dies.</source>
        <translation>Es una Herida de más. {who} muere.</translation>
    </message>
    <message>
        <source>That is one Shock too many. {who} is lost to the story.</source>
        <translation>Es un Trauma de más. La historia pierde a {who}.</translation>
    </message>
    <message>
        <source>{who} against {foe}. The objective is {objective}, at Difficulty {difficulty} and Toll {toll}.</source>
        <translation>{who} contra {foe}. El objetivo es {objective}, con Dificultad {difficulty} y Peaje {toll}.</translation>
    </message>
    <message>
        <source>{who} declares a spend of {spend}.</source>
        <translation>{who} declara un gasto de {spend}.</translation>
    </message>
    <message>
        <source>{who} fights to a margin of {margin}, and the running total is {total}.</source>
        <translation>{who} lucha con un margen de {margin}, y el total va en {total}.</translation>
    </message>
    <message>
        <source>The group wins against {foe} and gains its objective: {objective}.</source>
        <translation>El grupo gana contra {foe} y logra su objetivo: {objective}.</translation>
    </message>
    <message>
        <source>The group loses to {foe} and fails in its objective: {objective}.</source>
        <translation>El grupo pierde contra {foe} y no logra su objetivo: {objective}.</translation>
    </message>
    <message>
        <source>{who} pays the Toll of {toll}.</source>
        <translation>{who} paga el Peaje de {toll}.</translation>
    </message>
    <message>
        <source>{who} fights so well as to gain a Push.</source>
        <translation>{who} lucha tan bien que gana un Esfuerzo.</translation>
    </message>
    <message>
        <source>{who} fights so well as to refill {ability}.</source>
        <translation>{who} lucha tan bien que repone {ability}.</translation>
    </message>
    <message>
        <source>the number of packages</source>
        <translation>el número de paquetes</translation>
    </message>
    <message>
        <source>the points for General abilities</source>
        <translation>los puntos para habilidades Generales</translation>
    </message>
    <message>
        <source>the cost of improvement</source>
        <translation>el precio de la mejora</translation>
    </message>
    <message>
        <source>the rule that a rating never falls in play</source>
        <translation>la regla de que una puntuación nunca baja en juego</translation>
    </message>
    <message>
        <source>the size of a pool</source>
        <translation>el tamaño de una reserva</translation>
    </message>
    <message>
        <source>the number of Pushes</source>
        <translation>el número de Esfuerzos</translation>
    </message>
    <message>
        <source>the need for the Investigative ability</source>
        <translation>la necesidad de la habilidad de Investigación</translation>
    </message>
    <message>
        <source>the rule that spends come before any roll</source>
        <translation>la regla de declarar los gastos antes de tirar</translation>
    </message>
    <message>
        <source>the rule that the highest spend goes first</source>
        <translation>la regla de que el gasto más alto va primero</translation>
    </message>
    <message>
        <source>First ability</source>
        <translation>Primera habilidad</translation>
    </message>
    <message>
        <source>Second ability</source>
        <translation>Segunda habilidad</translation>
    </message>
    <message>
        <source>Third ability</source>
        <translation>Tercera habilidad</translation>
    </message>
    <message>
        <source>Fourth ability</source>
        <translation>Cuarta habilidad</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Minor card</source>
        <translation>Carta Leve</translation>
    </message>
    <message>
        <source>Major card</source>
        <translation>Carta Grave</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Prueba de</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>To these abilities</source>
        <translation>A estas habilidades</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Peaje</translation>
    </message>
    <message>
        <source>General abilities</source>
        <translation>Habilidades Generales</translation>
    </message>
    <message>
        <source>Investigative abilities</source>
        <translation>Habilidades de Investigación</translation>
    </message>
    <message>
        <source>foes</source>
        <translation>enemigos</translation>
    </message>
    <message>
        <source>hazards</source>
        <translation>peligros</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartas</translation>
    </message>
    <message>
        <source>Difficulties for amateur adventurers</source>
        <translation>Dificultades para aventureros aficionados</translation>
    </message>
    <message>
        <source>Difficulties for soldiers</source>
        <translation>Dificultades para soldados</translation>
    </message>
    <message>
        <source>Difficulties for ex-insurgents</source>
        <translation>Dificultades para exinsurgentes</translation>
    </message>
    <message>
        <source>Difficulties for ordinary people</source>
        <translation>Dificultades para gente común</translation>
    </message>
    <message>
        <source>Occult Adventure mode: the fourth card is the last</source>
        <translation>Modo Aventura Ocultista: la cuarta carta es la última</translation>
    </message>
    <message>
        <source>A miss by exactly 2 deals the Major card</source>
        <translation>Fallar por 2 justos da la carta Grave</translation>
    </message>
    <message>
        <source>Points for General abilities</source>
        <translation>Puntos para habilidades Generales</translation>
    </message>
    <message>
        <source>Packages to start with</source>
        <translation>Paquetes iniciales</translation>
    </message>
    <message>
        <source>Pushes for each scenario</source>
        <translation>Esfuerzos por aventura</translation>
    </message>
    <message>
        <source>Improvement points for each scenario</source>
        <translation>Puntos de mejora por aventura</translation>
    </message>
    <message>
        <source>Points for an Investigative ability</source>
        <translation>Puntos por habilidad de Investigación</translation>
    </message>
    <message>
        <source>Focusing</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>Gives your next task one more card.</source>
        <translation>Da una carta más a tu próxima tarea.</translation>
    </message>
    <message>
        <source>Synching</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>Opens a synch hole between two variants.</source>
        <translation>Abre una brecha entre dos variantes.</translation>
    </message>
    <message>
        <source>Tacking</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Runs a line for messages through a synch hole.</source>
        <translation>Tiende una línea para mensajes por una brecha.</translation>
    </message>
    <message>
        <source>Splicing</source>
        <translation>Injerto</translation>
    </message>
    <message>
        <source>Moves a thing. Size and anachronism make it harder.</source>
        <translation>Mueve algo. El tamaño y el anacronismo lo dificultan.</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Posesión</translation>
    </message>
    <message>
        <source>Takes over a body. Alien minds are harder.</source>
        <translation>Controla un cuerpo. Una mente alienígena cuesta más.</translation>
    </message>
    <message>
        <source>Lockout</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Traps another Shifter in your variant.</source>
        <translation>Atrapa a otro Shifter en tu variante.</translation>
    </message>
    <message>
        <source>Lashing</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Undoes the last few moments.</source>
        <translation>Deshace los últimos instantes.</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Walks your own body to a nearby variant.</source>
        <translation>Lleva tu propio cuerpo a una variante cercana.</translation>
    </message>
    <message>
        <source>Scrolling</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Drifts you and your host forward in time.</source>
        <translation>Te lleva hacia el futuro con tu anfitrión.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Tens of minutes</source>
        <translation>Decenas de min.</translation>
    </message>
    <message>
        <source>Marauder</source>
        <translation>Marauder</translation>
    </message>
    <message>
        <source>Hosting and Scrolling</source>
        <translation>Posesión y Avance</translation>
    </message>
    <message>
        <source>Stonewall</source>
        <translation>Stonewall</translation>
    </message>
    <message>
        <source>Destiny</source>
        <translation>Destiny</translation>
    </message>
    <message>
        <source>Lashing and Scrolling</source>
        <translation>Retroceso y Avance</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Tempest</translation>
    </message>
    <message>
        <source>Hosting, Lockout, Lashing and Scrolling</source>
        <translation>Posesión, Bloqueo, Retroceso y Avance</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Social</translation>
    </message>
    <message>
        <source>Psionic</source>
        <translation>Psiónica</translation>
    </message>
    <message>
        <source>KNOW</source>
        <translation>SABER</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Informática</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Can&apos;t help</source>
        <translation>No ayuda</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinco</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>Siete</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Nueve</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>Diez</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>the {rank} of spades</source>
        <translation>{rank} de picas</translation>
    </message>
    <message>
        <source>the {rank} of clubs</source>
        <translation>{rank} de tréboles</translation>
    </message>
    <message>
        <source>the {rank} of hearts</source>
        <translation>{rank} de corazones</translation>
    </message>
    <message>
        <source>the {rank} of diamonds</source>
        <translation>{rank} de diamantes</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>concentración</translation>
    </message>
    <message>
        <source>Nexus computer</source>
        <translation>computadora de Nexus</translation>
    </message>
    <message>
        <source>The impossible</source>
        <translation>Lo imposible</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>Barely</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>Nexus is weakened</source>
        <translation>Nexus se debilita</translation>
    </message>
    <message>
        <source>A natural variant is weakened</source>
        <translation>Una variante natal se debilita</translation>
    </message>
    <message>
        <source>A natural variant collapses</source>
        <translation>Una variante natal colapsa</translation>
    </message>
    <message>
        <source>A Rogue is stopped</source>
        <translation>Se detiene a un Renegado</translation>
    </message>
    <message>
        <source>A deviant variant collapses</source>
        <translation>Una variante desviada colapsa</translation>
    </message>
    <message>
        <source>A desired variant is steadied</source>
        <translation>Una variante deseada se afianza</translation>
    </message>
    <message>
        <source>A natural variant is steadied</source>
        <translation>Una variante natal se afianza</translation>
    </message>
    <message>
        <source>{who} has {skill} {level}.</source>
        <translation>{who} tiene {skill} {level}.</translation>
    </message>
    <message>
        <source>{who} takes {family} as a Speciality.</source>
        <translation>{who} toma {family} como Especialidad.</translation>
    </message>
    <message>
        <source>{who} takes a {box} shiftbox.</source>
        <translation>{who} toma una shiftbox {box}.</translation>
    </message>
    <message>
        <source>The deck is shuffled.</source>
        <translation>Se baraja el mazo.</translation>
    </message>
    <message>
        <source>{who} tries {what} {level} at Difficulty {difficulty}, and draws {cards}.</source>
        <translation>{who} intenta {what} {level} a Dificultad {difficulty}, y roba {cards}.</translation>
    </message>
    <message>
        <source>{who} keeps {card} for {what}: a result of {result}.</source>
        <translation>{who} se queda con {card} para {what}: un resultado de {result}.</translation>
    </message>
    <message>
        <source>{who} achieves the impossible at {what}: {card} makes {result}.</source>
        <translation>{who} logra lo imposible en {what}: {card} da {result}.</translation>
    </message>
    <message>
        <source>{who} succeeds at {what}: {card} makes {result}.</source>
        <translation>{who} tiene éxito en {what}: {card} da {result}.</translation>
    </message>
    <message>
        <source>{who} barely succeeds at {what}: {card} makes {result}.</source>
        <translation>{who} tiene éxito por poco en {what}: {card} da {result}.</translation>
    </message>
    <message>
        <source>{who} fails at {what}: {card} makes {result}.</source>
        <translation>{who} falla en {what}: {card} da {result}.</translation>
    </message>
    <message>
        <source>{who} is focused.</source>
        <translation>{who} se concentra.</translation>
    </message>
    <message>
        <source>{who} synchs {from} to {to}.</source>
        <translation>{who} sincroniza {from} con {to}.</translation>
    </message>
    <message>
        <source>{who} tacks a line between {from} and {to}.</source>
        <translation>{who} tiende una línea entre {from} y {to}.</translation>
    </message>
    <message>
        <source>{who} splices {name} from {from} into {to}.</source>
        <translation>{who} injerta {name} desde {from} en {to}.</translation>
    </message>
    <message>
        <source>{who} splices a RENO into {to}.</source>
        <translation>{who} injerta un RENO en {to}.</translation>
    </message>
    <message>
        <source>{who} splices into {to} in person.</source>
        <translation>{who} se injerta en persona en {to}.</translation>
    </message>
    <message>
        <source>{who} splices their shiftbox into {to}.</source>
        <translation>{who} injerta su shiftbox en {to}.</translation>
    </message>
    <message>
        <source>{who} hosts into {name}, in {to}.</source>
        <translation>{who} posee a {name}, en {to}.</translation>
    </message>
    <message>
        <source>{who} locks {other} out, in {to}.</source>
        <translation>{who} bloquea a {other}, en {to}.</translation>
    </message>
    <message>
        <source>{who} lashes time back in {to}.</source>
        <translation>{who} hace retroceder el tiempo en {to}.</translation>
    </message>
    <message>
        <source>{who} slides to {to}.</source>
        <translation>{who} se desliza hasta {to}.</translation>
    </message>
    <message>
        <source>{who} scrolls {to} forward to {name}.</source>
        <translation>{who} hace avanzar {to} hasta {name}.</translation>
    </message>
    <message>
        <source>{who} traces {other}&apos;s body to {variant}.</source>
        <translation>{who} rastrea el cuerpo de {other} hasta {variant}.</translation>
    </message>
    <message>
        <source>The lockout on {who} is broken.</source>
        <translation>Se rompe el bloqueo sobre {who}.</translation>
    </message>
    <message>
        <source>{who} punches out, and hangs in the Matrix.</source>
        <translation>{who} se eyecta, y flota en la Matriz.</translation>
    </message>
    <message>
        <source>{who} is cut off, and is punched out.</source>
        <translation>{who} pierde la conexión, y acaba flotando en la Matriz.</translation>
    </message>
    <message>
        <source>{who} is back in their own body, in {variant}.</source>
        <translation>{who} vuelve a su propio cuerpo, en {variant}.</translation>
    </message>
    <message>
        <source>{who}&apos;s host, {name}, is killed.</source>
        <translation>Muere {name}, a quien {who} poseía.</translation>
    </message>
    <message>
        <source>A mission begins: {name}.</source>
        <translation>Empieza una misión: {name}.</translation>
    </message>
    <message>
        <source>{variant} is on the map.</source>
        <translation>{variant} está en el mapa.</translation>
    </message>
    <message>
        <source>The map&apos;s entry for {variant} changes.</source>
        <translation>Cambian los datos de {variant} en el mapa.</translation>
    </message>
    <message>
        <source>{variant} collapses.</source>
        <translation>{variant} colapsa.</translation>
    </message>
    <message>
        <source>{who} is caught in the collapse, and thrown back to Nexus.</source>
        <translation>El colapso alcanza a {who}, que vuelve de golpe a Nexus.</translation>
    </message>
    <message>
        <source>{who} was born there.</source>
        <translation>{who} nació allí.</translation>
    </message>
    <message>
        <source>The synch between {from} and {to} is broken.</source>
        <translation>Se rompe la sincronía entre {from} y {to}.</translation>
    </message>
    <message>
        <source>Into the Stack: {name}.</source>
        <translation>Entra en la Pila: {name}.</translation>
    </message>
    <message>
        <source>Recorded for the Stack: {name}.</source>
        <translation>Se registra para la Pila: {name}.</translation>
    </message>
    <message>
        <source>Out of the Stack: {name}.</source>
        <translation>Sale de la Pila: {name}.</translation>
    </message>
    <message>
        <source>The Matrix shifts. {what}.</source>
        <translation>La Matriz se altera. {what}.</translation>
    </message>
    <message>
        <source>{who} loses {amount} Stability, and has {left}.</source>
        <translation>{who} pierde {amount} de Estabilidad, y tiene {left}.</translation>
    </message>
    <message>
        <source>{who} gains {amount} Stability, and has {left}.</source>
        <translation>{who} gana {amount} de Estabilidad, y tiene {left}.</translation>
    </message>
    <message>
        <source>{who} begins to flicker, and is a Ghost.</source>
        <translation>{who} empieza a parpadear: ya es Fantasma.</translation>
    </message>
    <message>
        <source>{who} is deleted.</source>
        <translation>{who} deja de existir.</translation>
    </message>
    <message>
        <source>{who} exists again, as a Ghost.</source>
        <translation>{who} vuelve a existir, como Fantasma.</translation>
    </message>
    <message>
        <source>the points for skills</source>
        <translation>los puntos para habilidades</translation>
    </message>
    <message>
        <source>the highest level of a skill</source>
        <translation>el nivel máximo de una habilidad</translation>
    </message>
    <message>
        <source>the one choice of Speciality</source>
        <translation>la elección única de Especialidad</translation>
    </message>
    <message>
        <source>the rules for shiftboxes</source>
        <translation>las reglas de las shiftboxes</translation>
    </message>
    <message>
        <source>an ability&apos;s least Difficulty</source>
        <translation>la Dificultad mínima de una capacidad</translation>
    </message>
    <message>
        <source>the need for synched variants</source>
        <translation>la necesidad de variantes sincronizadas</translation>
    </message>
    <message>
        <source>a lockout</source>
        <translation>un bloqueo</translation>
    </message>
    <message>
        <source>the defences of Nexus</source>
        <translation>las defensas de Nexus</translation>
    </message>
    <message>
        <source>what the Nexus computer needs</source>
        <translation>lo que requiere la computadora de Nexus</translation>
    </message>
    <message>
        <source>the one lasting deck</source>
        <translation>el mazo único hasta agotarse</translation>
    </message>
    <message>
        <source>the limits of the Stack</source>
        <translation>los límites de la Pila</translation>
    </message>
    <message>
        <source>the most that a natural variant can cost</source>
        <translation>lo máximo que puede costar una variante natal</translation>
    </message>
    <message>
        <source>Adds or subtracts</source>
        <translation>Suma o resta</translation>
    </message>
    <message>
        <source>The Nexus computer</source>
        <translation>La computadora de Nexus</translation>
    </message>
    <message>
        <source>card values</source>
        <translation>valores de las cartas</translation>
    </message>
    <message>
        <source>families of skills</source>
        <translation>familias de habilidades</translation>
    </message>
    <message>
        <source>Points for skills</source>
        <translation>Puntos para habilidades</translation>
    </message>
    <message>
        <source>Highest level of a skill</source>
        <translation>Nivel máximo de una habilidad</translation>
    </message>
    <message>
        <source>A small change in Stability</source>
        <translation>Un cambio pequeño de Estabilidad</translation>
    </message>
    <message>
        <source>A large change in Stability</source>
        <translation>Un cambio grande de Estabilidad</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Pilotaje</translation>
    </message>
    <message>
        <source>Responsibility</source>
        <translation>Responsabilidad</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Relaciones</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amistad</translation>
    </message>
    <message>
        <source>Victory dice</source>
        <translation>Dados de Victoria</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Triunfos</translation>
    </message>
    <message>
        <source>Scenes owed</source>
        <translation>Escenas pendientes</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Trouble dice</source>
        <translation>Dados de Adversidad</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Adversidad</translation>
    </message>
    <message>
        <source>{who} {points}</source>
        <translation>{who} {points}</translation>
    </message>
    <message>
        <source>Round {round}: {scores}</source>
        <translation>Ronda {round}: {scores}</translation>
    </message>
    <message>
        <source>{player} starts on a racer.</source>
        <translation>{player} empieza a crear su piloto.</translation>
    </message>
    <message>
        <source>{racer} has Racing {racing}d6, Responsibility {responsibility}d6 and Relationships {relationships}d6.</source>
        <translation>{racer} tiene Pilotaje {racing}d6, Responsabilidad {responsibility}d6 y Relaciones {relationships}d6.</translation>
    </message>
    <message>
        <source>{racer} starts with Car {car}d6, Job {job}d6 and Friends {friends}d6.</source>
        <translation>{racer} empieza con Auto {car}d6, Trabajo {job}d6 y Amistad {friends}d6.</translation>
    </message>
    <message>
        <source>{racer}, played by {player}, is ready to race.</source>
        <translation>{racer}, en manos de {player}, ya puede correr.</translation>
    </message>
    <message>
        <source>{racer} is brought in, and waits for a free seat.</source>
        <translation>{racer} llega a la campaña, y espera un sitio libre.</translation>
    </message>
    <message>
        <source>The draft of {racer} is put aside.</source>
        <translation>Se descarta el borrador de {racer}.</translation>
    </message>
    <message>
        <source>{racer} hangs up the keys.</source>
        <translation>{racer} cuelga las llaves.</translation>
    </message>
    <message>
        <source>{racer} is back behind the wheel.</source>
        <translation>{racer} vuelve al volante.</translation>
    </message>
    <message>
        <source>{racer} gets new details: {what}.</source>
        <translation>{racer} tiene datos nuevos: {what}.</translation>
    </message>
    <message>
        <source>{racer} has {item} on the sheet.</source>
        <translation>{racer} anota {item} en su ficha.</translation>
    </message>
    <message>
        <source>{racer} takes {item} off the sheet.</source>
        <translation>{racer} quita {item} de su ficha.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>year</source>
        <translation>año</translation>
    </message>
    <message>
        <source>make</source>
        <translation>marca</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>job</source>
        <translation>trabajo</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>jefe</translation>
    </message>
    <message>
        <source>notes on the boss</source>
        <translation>notas sobre el jefe</translation>
    </message>
    <message>
        <source>pastimes</source>
        <translation>aficiones</translation>
    </message>
    <message>
        <source>age</source>
        <translation>edad</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>origen</translation>
    </message>
    <message>
        <source>ethnicity</source>
        <translation>etnia</translation>
    </message>
    <message>
        <source>parents</source>
        <translation>padres</translation>
    </message>
    <message>
        <source>looks</source>
        <translation>aspecto</translation>
    </message>
    <message>
        <source>quirks</source>
        <translation>manías</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>{racer} writes the skill {skill}.</source>
        <translation>{racer} escribe la habilidad {skill}.</translation>
    </message>
    <message>
        <source>{racer} learns a new skill: {skill}.</source>
        <translation>{racer} aprende una habilidad nueva: {skill}.</translation>
    </message>
    <message>
        <source>{racer} learns {skill} in place of {before}.</source>
        <translation>{racer} aprende {skill} en lugar de {before}.</translation>
    </message>
    <message>
        <source>{racer} rewrites {before} as {skill}.</source>
        <translation>{racer} reescribe {before} como {skill}.</translation>
    </message>
    <message>
        <source>{racer} makes a note on {skill}.</source>
        <translation>{racer} añade una nota a {skill}.</translation>
    </message>
    <message>
        <source>{racer} strikes out {skill}.</source>
        <translation>{racer} tacha {skill}.</translation>
    </message>
    <message>
        <source>{player} objects to {racer}&apos;s skill {skill}.</source>
        <translation>{player} objeta la habilidad {skill} de {racer}.</translation>
    </message>
    <message>
        <source>{player} objects to {racer}&apos;s skill {skill}: {reason}</source>
        <translation>{player} objeta la habilidad {skill} de {racer}: {reason}</translation>
    </message>
    <message>
        <source>{player} withdraws the objection to {skill}.</source>
        <translation>{player} retira su objeción a {skill}.</translation>
    </message>
    <message>
        <source>The table dismisses {player}&apos;s objection to {skill}.</source>
        <translation>La mesa desestima la objeción de {player} a {skill}.</translation>
    </message>
    <message>
        <source>{racer} boosts with {skill}: a match of {before} becomes {after}.</source>
        <translation>{racer} impulsa con {skill}: su grupo pasa de {before} a {after}.</translation>
    </message>
    <message>
        <source>{racer} boosts with {skill}, but the match stays at {after}.</source>
        <translation>{racer} impulsa con {skill}, pero su grupo sigue en {after}.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>{lead}&apos;s real life</source>
        <translation>La vida real de {lead}</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Carreras</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Vida real</translation>
    </message>
    <message>
        <source>{racer} passes on a real life scene.</source>
        <translation>{racer} renuncia a una escena de vida real.</translation>
    </message>
    <message>
        <source>The table agrees to one more real life scene for everyone.</source>
        <translation>La mesa acuerda otra escena de vida real para todos.</translation>
    </message>
    <message>
        <source>Cycle {cycle} opens with a race.</source>
        <translation>El ciclo {cycle} empieza con una carrera.</translation>
    </message>
    <message>
        <source>The terms of the race change.</source>
        <translation>Cambian las condiciones de la carrera.</translation>
    </message>
    <message numerus="yes">
        <source>{racers} line up for %n round(s).</source>
        <translation>
            <numerusform>{racers} se alinean para %n ronda.</numerusform>
            <numerusform>{racers} se alinean para %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{racers} line up. A lead of {lead} wins, and the road ends after %n round(s).</source>
        <translation>
            <numerusform>{racers} se alinean. Gana quien saque {lead} de ventaja, y la carretera acaba tras %n ronda.</numerusform>
            <numerusform>{racers} se alinean. Gana quien saque {lead} de ventaja, y la carretera acaba tras %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{racer} drops out.</source>
        <translation>{racer} abandona.</translation>
    </message>
    <message>
        <source>The race is run out.</source>
        <translation>La carrera se corre hasta el final.</translation>
    </message>
    <message>
        <source>{racer} wins the race.</source>
        <translation>{racer} gana la carrera.</translation>
    </message>
    <message>
        <source>Victory dice: {prizes}.</source>
        <translation>Dados de Victoria: {prizes}.</translation>
    </message>
    <message>
        <source>Only a scene&apos;s first race pays, so this one was for pride.</source>
        <translation>Solo da premio la primera carrera de una escena, así que esta fue por orgullo.</translation>
    </message>
    <message>
        <source>They line up for another race.</source>
        <translation>Se alinean para otra carrera.</translation>
    </message>
    <message>
        <source>{player} makes round {round} harder for {racer}.</source>
        <translation>{player} le complica la ronda {round} a {racer}.</translation>
    </message>
    <message>
        <source>{player} makes round {round} harder for the whole field.</source>
        <translation>{player} les complica la ronda {round} a todos.</translation>
    </message>
    <message>
        <source>A photo finish: {racers}.</source>
        <translation>Foto finish: {racers}.</translation>
    </message>
    <message>
        <source>The photo is too close to call: {scores}.</source>
        <translation>La foto no aclara nada: {scores}.</translation>
    </message>
    <message>
        <source>The photo settles it: {scores}.</source>
        <translation>La foto decide: {scores}.</translation>
    </message>
    <message>
        <source>Real life catches up with {racer}. The others share {dice}d6 of Trouble.</source>
        <translation>La vida real alcanza a {racer}. Los demás se reparten {dice}d6 de Adversidad.</translation>
    </message>
    <message>
        <source>The contest will be {attribute} + {resource}.</source>
        <translation>El conflicto será de {attribute} + {resource}.</translation>
    </message>
    <message>
        <source>The contest will be a friendly race on {attribute} + {resource}.</source>
        <translation>El conflicto será una carrera amistosa con {attribute} + {resource}.</translation>
    </message>
    <message>
        <source>{racer} faces it with {attribute} + {resource}, {dice}d6.</source>
        <translation>{racer} lo afronta con {attribute} + {resource}, {dice}d6.</translation>
    </message>
    <message>
        <source>{racer} takes on a friendly race with {attribute} + {resource}, {dice}d6.</source>
        <translation>{racer} acepta una carrera amistosa con {attribute} + {resource}, {dice}d6.</translation>
    </message>
    <message>
        <source>{player} stakes {dice}d6.</source>
        <translation>{player} apuesta {dice}d6.</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool is filled with {dice}d6 from the players in turn.</source>
        <translation>La reserva de la Adversidad se completa con {dice}d6 de los jugadores, por turno.</translation>
    </message>
    <message>
        <source>{points} to {trouble}</source>
        <translation>{points} a {trouble}</translation>
    </message>
    <message>
        <source>by the table&apos;s word</source>
        <translation>por decisión de la mesa</translation>
    </message>
    <message>
        <source>{racer} beats Trouble {score}. {resource} rises to {value}d6.</source>
        <translation>{racer} vence a la Adversidad {score}. {resource} sube a {value}d6.</translation>
    </message>
    <message>
        <source>{racer} beats Trouble {score}. {resource} stays at {value}d6.</source>
        <translation>{racer} vence a la Adversidad {score}. {resource} sigue en {value}d6.</translation>
    </message>
    <message>
        <source>{racer} draws with Trouble {score}, and nothing changes.</source>
        <translation>{racer} empata con la Adversidad {score}, y nada cambia.</translation>
    </message>
    <message>
        <source>{racer} loses to Trouble {score}.</source>
        <translation>{racer} pierde ante la Adversidad {score}.</translation>
    </message>
    <message numerus="yes">
        <source>{racer} buys it off with %n Victory dice. {resource} stays at {value}d6.</source>
        <translation>
            <numerusform>{racer} lo compensa con %n dado de Victoria. {resource} sigue en {value}d6.</numerusform>
            <numerusform>{racer} lo compensa con %n dados de Victoria. {resource} sigue en {value}d6.</numerusform>
        </translation>
    </message>
    <message>
        <source>{racer} takes the loss. {resource} falls to {value}d6.</source>
        <translation>{racer} asume la derrota. {resource} baja a {value}d6.</translation>
    </message>
    <message>
        <source>{racer} takes the loss. {resource} stays at {value}d6.</source>
        <translation>{racer} asume la derrota. {resource} sigue en {value}d6.</translation>
    </message>
    <message numerus="yes">
        <source>{racer} stakes %n Victory dice and uses {use}: {increase} rises by {gain} to {value}d6.</source>
        <translation>
            <numerusform>{racer} apuesta %n dado de Victoria y usa {use}: {increase} sube {gain}, hasta {value}d6.</numerusform>
            <numerusform>{racer} apuesta %n dados de Victoria y usa {use}: {increase} sube {gain}, hasta {value}d6.</numerusform>
        </translation>
    </message>
    <message>
        <source>{resource} pays for it, and falls to {value}d6.</source>
        <translation>{resource} lo paga, y baja a {value}d6.</translation>
    </message>
    <message>
        <source>{racer}&apos;s {resource} burns: {dice}d6 make a match of {match}, which leaves {value}d6.</source>
        <translation>{racer} quema {resource}: {dice}d6 dan un grupo de {match}, y queda en {value}d6.</translation>
    </message>
    <message>
        <source>{racer}&apos;s car gets a new part: {part}.</source>
        <translation>El auto de {racer} estrena pieza: {part}.</translation>
    </message>
    <message>
        <source>What {racer} has to show for it:</source>
        <translation>Lo que {racer} saca de ello:</translation>
    </message>
    <message>
        <source>the age limit</source>
        <translation>el límite de edad</translation>
    </message>
    <message>
        <source>the agreed finish</source>
        <translation>la meta acordada</translation>
    </message>
    <message>
        <source>the 13 dice for attributes</source>
        <translation>los 13 dados para atributos</translation>
    </message>
    <message>
        <source>the limit on boosts in a round</source>
        <translation>el límite de impulsos por ronda</translation>
    </message>
    <message>
        <source>the burn</source>
        <translation>la quema</translation>
    </message>
    <message>
        <source>the price of buying off a loss</source>
        <translation>el precio de compensar una derrota</translation>
    </message>
    <message>
        <source>the limit on complications</source>
        <translation>el límite de complicaciones</translation>
    </message>
    <message>
        <source>the eight starting skills</source>
        <translation>las ocho habilidades iniciales</translation>
    </message>
    <message>
        <source>the even sharing of scenes</source>
        <translation>el reparto equitativo de escenas</translation>
    </message>
    <message>
        <source>the rule that a skill must fit the attribute</source>
        <translation>la regla de que la habilidad debe ser del atributo</translation>
    </message>
    <message>
        <source>the rule that attributes never change</source>
        <translation>la regla de que los atributos nunca cambian</translation>
    </message>
    <message>
        <source>the length of the contest</source>
        <translation>la duración del conflicto</translation>
    </message>
    <message>
        <source>a standing objection</source>
        <translation>una objeción en pie</translation>
    </message>
    <message>
        <source>the single roll for resources</source>
        <translation>la tirada única de recursos</translation>
    </message>
    <message>
        <source>the wait for parked scenes</source>
        <translation>la espera por las escenas cortadas</translation>
    </message>
    <message>
        <source>the number of players that a scene needs</source>
        <translation>el número de jugadores que necesita una escena</translation>
    </message>
    <message>
        <source>the opening race</source>
        <translation>la carrera inicial</translation>
    </message>
    <message>
        <source>the rule that only a full list loses a skill</source>
        <translation>la regla de que solo una lista llena pierde una habilidad</translation>
    </message>
    <message>
        <source>the rule of one new skill for each real life scene</source>
        <translation>la regla de una habilidad nueva por escena de vida real</translation>
    </message>
    <message>
        <source>the limit on a skill&apos;s uses</source>
        <translation>el límite de usos de una habilidad</translation>
    </message>
    <message>
        <source>the limit on skills under one attribute</source>
        <translation>el límite de habilidades por atributo</translation>
    </message>
    <message>
        <source>the least that a resource must be</source>
        <translation>el valor mínimo de un recurso</translation>
    </message>
    <message>
        <source>the size of Trouble&apos;s pool</source>
        <translation>el tamaño de la reserva de la Adversidad</translation>
    </message>
    <message>
        <source>the limit on spending in one scene</source>
        <translation>el límite de gastos por escena</translation>
    </message>
    <message>
        <source>Skill limits hold after creation</source>
        <translation>Los límites de habilidades siguen tras la creación</translation>
    </message>
    <message>
        <source>Players needed for a scene</source>
        <translation>Jugadores necesarios para una escena</translation>
    </message>
    <message>
        <source>A boost adds dice instead of rerolling</source>
        <translation>Un impulso añade dados en vez de repetirlos</translation>
    </message>
    <message>
        <source>Dice that such a boost adds</source>
        <translation>Dados que añade ese impulso</translation>
    </message>
    <message>
        <source>Boosts for a side in a round</source>
        <translation>Impulsos por bando y ronda</translation>
    </message>
    <message>
        <source>Uses of a skill in a contest</source>
        <translation>Usos de una habilidad por conflicto</translation>
    </message>
    <message>
        <source>Every race in a scene pays</source>
        <translation>Toda carrera de una escena da premio</translation>
    </message>
    <message>
        <source>Complications for a player in a race</source>
        <translation>Complicaciones por jugador y carrera</translation>
    </message>
    <message>
        <source>Dice lost to a complication</source>
        <translation>Dados perdidos por complicación</translation>
    </message>
    <message>
        <source>Complications that count against a racer in a round</source>
        <translation>Complicaciones que afectan a un piloto por ronda</translation>
    </message>
    <message>
        <source>Fewest dice after complications</source>
        <translation>Mínimo de dados tras las complicaciones</translation>
    </message>
    <message>
        <source>Victory dice for dropping out</source>
        <translation>Dados de Victoria por abandonar</translation>
    </message>
    <message>
        <source>Rounds until the highway ends</source>
        <translation>Rondas hasta el final de la autopista</translation>
    </message>
    <message>
        <source>Rounds in a real life contest</source>
        <translation>Rondas de un conflicto de vida real</translation>
    </message>
    <message>
        <source>Rise for a win</source>
        <translation>Subida al ganar</translation>
    </message>
    <message>
        <source>A win can raise Car</source>
        <translation>Ganar puede subir Auto</translation>
    </message>
    <message>
        <source>Fall for a loss</source>
        <translation>Bajada al perder</translation>
    </message>
    <message>
        <source>Victory dice for each point short</source>
        <translation>Dados de Victoria por punto que falte</translation>
    </message>
    <message>
        <source>Spendings in a scene</source>
        <translation>Gastos por escena</translation>
    </message>
    <message>
        <source>Least to use or pay with</source>
        <translation>Mínimo para usar o pagar</translation>
    </message>
    <message>
        <source>The gain is always 1</source>
        <translation>La ganancia es siempre 1</translation>
    </message>
    <message>
        <source>The resource paid with also falls by 1</source>
        <translation>El recurso con que se paga también baja 1</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Agallas</translation>
    </message>
    <message>
        <source>Muscle</source>
        <translation>Músculo</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflejos</translation>
    </message>
    <message>
        <source>Brains</source>
        <translation>Seso</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Dodge &amp; Escape</source>
        <translation>Esquivar y huir</translation>
    </message>
    <message>
        <source>Vehicle Attack</source>
        <translation>Ataque en auto</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navegación</translation>
    </message>
    <message>
        <source>Showmanship</source>
        <translation>Espectáculo</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Complicada</translation>
    </message>
    <message>
        <source>Brutal</source>
        <translation>Brutal</translation>
    </message>
    <message>
        <source>Insane</source>
        <translation>Demencial</translation>
    </message>
    <message>
        <source>scraped by</source>
        <translation>por los pelos</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>sharp</source>
        <translation>brillante</translation>
    </message>
    <message>
        <source>spectacular</source>
        <translation>espectacular</translation>
    </message>
    <message>
        <source>legendary</source>
        <translation>de leyenda</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Puño</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>Ahogamiento</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensores</translation>
    </message>
    <message>
        <source>Finding other drivers and reading their state</source>
        <translation>Localizar a otros pilotos y ver su estado</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Resists weapons and mishaps</source>
        <translation>Resiste armas y percances</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>The damage of your signature attack</source>
        <translation>El daño de tu ataque insignia</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Running away, catching up, and ramming</source>
        <translation>Huir, dar alcance y embestir</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Manejo</translation>
    </message>
    <message>
        <source>Getting round. It also sets the tank, and costs weapon room.</source>
        <translation>Tomar curvas. También fija el tanque y quita sitio a las armas.</translation>
    </message>
    <message>
        <source>Basic missile</source>
        <translation>Misil básico</translation>
    </message>
    <message>
        <source>Accuracy 2, damage 5, medium range</source>
        <translation>Precisión 2, daño 5, alcance medio</translation>
    </message>
    <message>
        <source>Homing missile</source>
        <translation>Misil guiado</translation>
    </message>
    <message>
        <source>Accuracy 3, damage 3, long range</source>
        <translation>Precisión 3, daño 3, alcance largo</translation>
    </message>
    <message>
        <source>Autocannon</source>
        <translation>Cañón automático</translation>
    </message>
    <message>
        <source>Damage 7, medium range</source>
        <translation>Daño 7, alcance medio</translation>
    </message>
    <message>
        <source>Machine gun</source>
        <translation>Ametralladora</translation>
    </message>
    <message>
        <source>Accuracy 1, damage 1, short range, endless ammunition</source>
        <translation>Precisión 1, daño 1, alcance corto, munición infinita</translation>
    </message>
    <message>
        <source>Mine dropper</source>
        <translation>Lanzaminas</translation>
    </message>
    <message>
        <source>A small trap, damage 10</source>
        <translation>Trampa pequeña, daño 10</translation>
    </message>
    <message>
        <source>Caltrop dispenser</source>
        <translation>Lanzaabrojos</translation>
    </message>
    <message>
        <source>A medium trap, damage 5 against Handling, split over Speed and Handling</source>
        <translation>Trampa mediana, daño 5 contra Manejo, repartido entre Velocidad y Manejo</translation>
    </message>
    <message>
        <source>Molotov cocktails</source>
        <translation>Cócteles molotov</translation>
    </message>
    <message>
        <source>Damage 2, short range, and smoke that blinds Sensors for a while</source>
        <translation>Daño 2, alcance corto, y humo que ciega los Sensores un rato</translation>
    </message>
    <message>
        <source>Ramming spar</source>
        <translation>Ariete</translation>
    </message>
    <message>
        <source>Doubles the damage of a ram</source>
        <translation>Duplica el daño de una embestida</translation>
    </message>
    <message>
        <source>Oil slick</source>
        <translation>Mancha de aceite</translation>
    </message>
    <message>
        <source>A large trap: Handling at Difficulty 7, or crash</source>
        <translation>Trampa grande: Manejo a Dificultad 7, o choque</translation>
    </message>
    <message>
        <source>Poison gas</source>
        <translation>Gas venenoso</translation>
    </message>
    <message>
        <source>10 dice of stun to the driver, past all Armour</source>
        <translation>10 dados de aturdimiento al piloto, sin contar el Blindaje</translation>
    </message>
    <message>
        <source>Signature attack</source>
        <translation>Ataque insignia</translation>
    </message>
    <message>
        <source>Special dice of damage, on the same leg</source>
        <translation>Daño con los dados de Especial, en el mismo tramo</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Embestida</translation>
    </message>
    <message>
        <source>Speed dice of damage, on the same leg</source>
        <translation>Daño con los dados de Velocidad, en el mismo tramo</translation>
    </message>
    <message>
        <source>Next generation engineering</source>
        <translation>Ingeniería de última generación</translation>
    </message>
    <message>
        <source>One rating may be 6, out of the same 15 dice</source>
        <translation>Una característica puede ser 6, con los mismos 15 dados</translation>
    </message>
    <message>
        <source>Nanobots</source>
        <translation>Nanobots</translation>
    </message>
    <message>
        <source>Mend one rating, a die for each shot of ammunition</source>
        <translation>Reparan una característica, un dado por disparo de munición</translation>
    </message>
    <message>
        <source>KR power plant</source>
        <translation>Generador KR</translation>
    </message>
    <message>
        <source>Never runs out of fuel</source>
        <translation>Nunca se queda sin combustible</translation>
    </message>
    <message>
        <source>Hovering</source>
        <translation>Levitación</translation>
    </message>
    <message>
        <source>Immune to oil and caltrops, and half damage from falls</source>
        <translation>Inmune al aceite y los abrojos, y mitad de daño por caídas</translation>
    </message>
    <message>
        <source>Life support</source>
        <translation>Soporte vital</translation>
    </message>
    <message>
        <source>The driver is immune to gas, suffocation and drowning</source>
        <translation>El piloto es inmune al gas, la asfixia y el ahogamiento</translation>
    </message>
    <message>
        <source>ATV</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Ignores a point of any terrain&apos;s penalty, or all of one terrain&apos;s</source>
        <translation>Ignora 1 de penalización por terreno, o toda la de uno</translation>
    </message>
    <message>
        <source>Satellite uplink</source>
        <translation>Enlace por satélite</translation>
    </message>
    <message>
        <source>5 dice for Navigation, half as much again for stunts, and 5 Glory for a crash</source>
        <translation>5 dados en Navegación, +50% por acrobacia, 5 de Gloria al chocar</translation>
    </message>
    <message>
        <source>Ejection system</source>
        <translation>Asiento eyectable</translation>
    </message>
    <message>
        <source>Saves the driver from explosions, cliffs, lava and the like</source>
        <translation>Salva al piloto de explosiones, precipicios, lava y similares</translation>
    </message>
    <message>
        <source>Aura Sight</source>
        <translation>Ver auras</translation>
    </message>
    <message>
        <source>Danger Sense</source>
        <translation>Sentido del peligro</translation>
    </message>
    <message>
        <source>Empathy</source>
        <translation>Empatía</translation>
    </message>
    <message>
        <source>Precognition</source>
        <translation>Precognición</translation>
    </message>
    <message>
        <source>Pyrokinesis</source>
        <translation>Piroquinesis</translation>
    </message>
    <message>
        <source>Remote Viewing</source>
        <translation>Visión remota</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Telequinesis</translation>
    </message>
    <message>
        <source>Telepathy</source>
        <translation>Telepatía</translation>
    </message>
    <message>
        <source>Teleportation</source>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Nerve. It goes with Speed.</source>
        <translation>Valor. Va con Velocidad.</translation>
    </message>
    <message>
        <source>Strength, and resisting wounds</source>
        <translation>Fuerza, y resistir heridas</translation>
    </message>
    <message>
        <source>Handling, attacking and dodging</source>
        <translation>Manejar, atacar y esquivar</translation>
    </message>
    <message>
        <source>Wits. It goes with Sensors.</source>
        <translation>Ingenio. Va con Sensores.</translation>
    </message>
    <message>
        <source>Poise, charm and psionics</source>
        <translation>Aplomo, encanto y psiónica</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Adds Muscle</source>
        <translation>Suma Músculo</translation>
    </message>
    <message>
        <source>For each storey</source>
        <translation>Por cada piso</translation>
    </message>
    <message>
        <source>Stops the breath</source>
        <translation>Impide respirar</translation>
    </message>
    <message>
        <source>One to eject from</source>
        <translation>Permite eyectarse</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Gloria</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Carried successes</source>
        <translation>Éxitos guardados</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Legs cleared</source>
        <translation>Tramos superados</translation>
    </message>
    <message>
        <source>{name} {rank}</source>
        <translation>{name} {rank}</translation>
    </message>
    <message>
        <source>{name} × {count}</source>
        <translation>{name} × {count}</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>Una carrera</translation>
    </message>
    <message>
        <source>A duel</source>
        <translation>Un duelo</translation>
    </message>
    <message>
        <source>The hunt for {lead}</source>
        <translation>A la caza de {lead}</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Chases</source>
        <translation>Persecuciones</translation>
    </message>
    <message>
        <source>Birthplace and family</source>
        <translation>Origen y familia</translation>
    </message>
    <message>
        <source>Before the autoduel</source>
        <translation>Antes del autoduelo</translation>
    </message>
    <message>
        <source>How they got into it</source>
        <translation>Cómo se metió en esto</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Strangest thing about them</source>
        <translation>Lo más extraño de su vida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Decal and paint scheme</source>
        <translation>Emblema y pintura</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Bocina</translation>
    </message>
    <message>
        <source>Catch phrase</source>
        <translation>Lema</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>a task</source>
        <translation>una tarea</translation>
    </message>
    <message>
        <source>a manoeuvre</source>
        <translation>una maniobra</translation>
    </message>
    <message>
        <source>holding the line</source>
        <translation>mantener la trazada</translation>
    </message>
    <message>
        <source>a stunt</source>
        <translation>una acrobacia</translation>
    </message>
    <message>
        <source>an attack</source>
        <translation>un ataque</translation>
    </message>
    <message>
        <source>a dodge</source>
        <translation>esquivar</translation>
    </message>
    <message>
        <source>avoiding a trap</source>
        <translation>evitar una trampa</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>daño</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>resistencia</translation>
    </message>
    <message>
        <source>hit location</source>
        <translation>localización</translation>
    </message>
    <message>
        <source>{who} rolls for {what}: {result}.</source>
        <translation>{who} tira para {what}: {result}.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es), {word}</source>
        <translation>
            <numerusform>%n éxito, {word}</numerusform>
            <numerusform>%n éxitos, {word}</numerusform>
        </translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>un fallo</translation>
    </message>
    <message numerus="yes">
        <source>a fumble, with %n one(s)</source>
        <translation>
            <numerusform>una pifia, con %n uno</numerusform>
            <numerusform>una pifia, con %n unos</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} beats {other} with an Outcome of {outcome}.</source>
        <translation>{who} vence a {other} con un Efecto de {outcome}.</translation>
    </message>
    <message>
        <source>Neither gives an inch.</source>
        <translation>Nadie cede ni un palmo.</translation>
    </message>
    <message>
        <source>{who}&apos;s sheet changes: {what}.</source>
        <translation>Cambia la ficha de {who}: {what}.</translation>
    </message>
    <message>
        <source>{who} spends {glory} Glory: {what}.</source>
        <translation>{who} gasta {glory} de Gloria: {what}.</translation>
    </message>
    <message>
        <source>The campaign is set {era}, and is {tone}.</source>
        <translation>La campaña transcurre {era}, y es {tone}.</translation>
    </message>
    <message>
        <source>before the Collapse</source>
        <translation>antes del Colapso</translation>
    </message>
    <message>
        <source>after the Collapse</source>
        <translation>después del Colapso</translation>
    </message>
    <message>
        <source>gritty</source>
        <translation>cruda</translation>
    </message>
    <message>
        <source>larger than life</source>
        <translation>épica</translation>
    </message>
    <message numerus="yes">
        <source>Everyone rests for %n day(s).</source>
        <translation>
            <numerusform>Todos descansan %n día.</numerusform>
            <numerusform>Todos descansan %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} has {part} repaired to {dice}.</source>
        <translation>{who} hace reparar {part} hasta {dice}.</translation>
    </message>
    <message>
        <source>{who}&apos;s nanobots bring {part} back to {dice}.</source>
        <translation>Los nanobots de {who} restauran {part} hasta {dice}.</translation>
    </message>
    <message>
        <source>{who} refuels and reloads.</source>
        <translation>{who} carga combustible y munición.</translation>
    </message>
    <message>
        <source>{who} drives {km} km.</source>
        <translation>{who} recorre {km} km.</translation>
    </message>
    <message>
        <source>A new evening brings 1 Glory to {who}.</source>
        <translation>La nueva sesión da 1 de Gloria a {who}.</translation>
    </message>
    <message>
        <source>{who} steals {glory} Glory from {other}.</source>
        <translation>{who} le roba {glory} de Gloria a {other}.</translation>
    </message>
    <message>
        <source>The footage earns {who} 5 Glory.</source>
        <translation>Las imágenes le dan 5 de Gloria a {who}.</translation>
    </message>
    <message>
        <source>The course {course} is drawn up.</source>
        <translation>Se traza el circuito {course}.</translation>
    </message>
    <message>
        <source>The course {course} is closed.</source>
        <translation>Se cierra el circuito {course}.</translation>
    </message>
    <message>
        <source>The flag drops. In order: {order}.</source>
        <translation>Baja la bandera. Por orden: {order}.</translation>
    </message>
    <message>
        <source>The gates close behind {order}.</source>
        <translation>Las puertas se cierran tras {order}.</translation>
    </message>
    <message>
        <source>{who} makes a run for it. In order: {order}.</source>
        <translation>{who} se da a la fuga. Por orden: {order}.</translation>
    </message>
    <message>
        <source>{who} wins, for {glory} Glory and ${prize}. {other} is second, for {share} Glory.</source>
        <translation>{who} gana, y se lleva {glory} de Gloria y ${prize}. {other} queda en segundo lugar, con {share} de Gloria.</translation>
    </message>
    <message numerus="yes">
        <source>For {who} the leg is now Difficulty {difficulty}, and needs %n success(es).</source>
        <translation>
            <numerusform>Para {who}, el tramo tiene ahora Dificultad {difficulty} y requiere %n éxito.</numerusform>
            <numerusform>Para {who}, el tramo tiene ahora Dificultad {difficulty} y requiere %n éxitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} clears {leg}.</source>
        <translation>{who} supera {leg}.</translation>
    </message>
    <message>
        <source>leg {number}</source>
        <translation>el tramo {number}</translation>
    </message>
    <message>
        <source>{who} crosses the line.</source>
        <translation>{who} cruza la meta.</translation>
    </message>
    <message numerus="yes">
        <source>{who} loses %n success(es) to {other}.</source>
        <translation>
            <numerusform>{who} pierde %n éxito ante {other}.</numerusform>
            <numerusform>{who} pierde %n éxitos ante {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} pulls off {stunt}, for {glory} Glory.</source>
        <translation>{who} logra {stunt}, y gana {glory} de Gloria.</translation>
    </message>
    <message>
        <source>{who} bides their time.</source>
        <translation>{who} espera su momento.</translation>
    </message>
    <message>
        <source>{who} crashes.</source>
        <translation>{who} choca.</translation>
    </message>
    <message>
        <source>{who} wipes out.</source>
        <translation>{who} vuelca.</translation>
    </message>
    <message numerus="yes">
        <source>{who} picks the way: Difficulty {difficulty}, and %n success(es) to clear.</source>
        <translation>
            <numerusform>{who} elige el camino: Dificultad {difficulty}, y %n éxito para superarlo.</numerusform>
            <numerusform>{who} elige el camino: Dificultad {difficulty}, y %n éxitos para superarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} lets the chance go.</source>
        <translation>{who} deja pasar la ocasión.</translation>
    </message>
    <message>
        <source>{who} gets away.</source>
        <translation>{who} escapa.</translation>
    </message>
    <message>
        <source>{who} is caught.</source>
        <translation>Atrapan a {who}.</translation>
    </message>
    <message>
        <source>{who} hits {other}: {weapon}, with an Outcome of {outcome}.</source>
        <translation>{who} alcanza a {other}: {weapon}, con un Efecto de {outcome}.</translation>
    </message>
    <message>
        <source>{who} misses {other}: {weapon}.</source>
        <translation>{who} falla contra {other}: {weapon}.</translation>
    </message>
    <message>
        <source>{who} leaves a surprise behind: {weapon}.</source>
        <translation>{who} deja atrás una sorpresa: {weapon}.</translation>
    </message>
    <message>
        <source>{who} gets past a trap: {weapon}.</source>
        <translation>{who} sortea una trampa: {weapon}.</translation>
    </message>
    <message>
        <source>{who} drives into a trap: {weapon}.</source>
        <translation>{who} cae en una trampa: {weapon}.</translation>
    </message>
    <message>
        <source>{who} is under Threat: {threat}, {dice} dice.</source>
        <translation>{who} está bajo Amenaza: {threat}, {dice}d10.</translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle is under Threat: {threat}, {dice} dice.</source>
        <translation>El vehículo de {who} está bajo Amenaza: {threat}, {dice}d10.</translation>
    </message>
    <message>
        <source>{who} is safe from it ({threat}), thanks to {feature}.</source>
        <translation>{who} se libra ({threat}), gracias a {feature}.</translation>
    </message>
    <message>
        <source>{who} shrugs it off.</source>
        <translation>{who} ni se inmuta.</translation>
    </message>
    <message>
        <source>A wound of {wound} is headed for {who}&apos;s {part}.</source>
        <translation>Una herida de {wound} amenaza a {who} en {part}.</translation>
    </message>
    <message>
        <source>{who}&apos;s {part} drops to {dice}.</source>
        <translation>{who} baja a {dice} en {part}.</translation>
    </message>
    <message>
        <source>{who}&apos;s {part} is stunned to {dice}.</source>
        <translation>El aturdimiento deja a {who} con {dice} en {part}.</translation>
    </message>
    <message numerus="yes">
        <source>Smoke cuts {who}&apos;s Sensors to {dice} for %n turn(s).</source>
        <translation>
            <numerusform>El humo reduce los Sensores de {who} a {dice} durante %n turno.</numerusform>
            <numerusform>El humo reduce los Sensores de {who} a {dice} durante %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle is scrap.</source>
        <translation>El vehículo de {who} es chatarra.</translation>
    </message>
    <message>
        <source>It is all over for {who}.</source>
        <translation>Todo ha terminado para {who}.</translation>
    </message>
    <message>
        <source>{who} is in no state to drive.</source>
        <translation>{who} no está en condiciones de conducir.</translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle won&apos;t run.</source>
        <translation>El vehículo de {who} no anda.</translation>
    </message>
    <message>
        <source>{who} is out of fuel.</source>
        <translation>{who} se queda sin combustible.</translation>
    </message>
    <message>
        <source>{who} pulls out.</source>
        <translation>{who} abandona.</translation>
    </message>
    <message>
        <source>an empty weapon</source>
        <translation>un arma sin munición</translation>
    </message>
    <message>
        <source>the rule against mixing ATVs</source>
        <translation>la regla de no combinar todoterrenos</translation>
    </message>
    <message>
        <source>a budget of creation</source>
        <translation>un límite de la creación</translation>
    </message>
    <message>
        <source>what is allowed before the Collapse</source>
        <translation>lo permitido antes del Colapso</translation>
    </message>
    <message>
        <source>what Glory can buy</source>
        <translation>lo que puede comprar la Gloria</translation>
    </message>
    <message>
        <source>the fuel in the tank</source>
        <translation>el combustible del tanque</translation>
    </message>
    <message>
        <source>the limit on Glory dice</source>
        <translation>el límite de dados de Gloria</translation>
    </message>
    <message>
        <source>the highest rank</source>
        <translation>el rango máximo</translation>
    </message>
    <message>
        <source>the Difficulty of a track</source>
        <translation>la Dificultad de una pista</translation>
    </message>
    <message>
        <source>the limits on Major Qualities</source>
        <translation>los límites de las Cualidades Mayores</translation>
    </message>
    <message>
        <source>the one Speed roll in a turn</source>
        <translation>la única tirada de Velocidad por turno</translation>
    </message>
    <message>
        <source>the price</source>
        <translation>el precio</translation>
    </message>
    <message>
        <source>the reach</source>
        <translation>el alcance</translation>
    </message>
    <message>
        <source>the room for weapons</source>
        <translation>el espacio para armas</translation>
    </message>
    <message>
        <source>a vehicle&apos;s being scrap</source>
        <translation>que un vehículo sea chatarra</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>Dificultades</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Lowest Difficulty after modifiers</source>
        <translation>Dificultad mínima tras los modificadores</translation>
    </message>
    <message>
        <source>Kilometres in the tank for each die of Handling</source>
        <translation>Kilómetros de tanque por dado de Manejo</translation>
    </message>
    <message>
        <source>Kilometres that a turn of combat costs</source>
        <translation>Kilómetros que cuesta un turno de combate</translation>
    </message>
    <message>
        <source>Legs that short range reaches</source>
        <translation>Tramos del alcance corto</translation>
    </message>
    <message>
        <source>Legs that medium range reaches</source>
        <translation>Tramos del alcance medio</translation>
    </message>
    <message>
        <source>Legs that long range reaches</source>
        <translation>Tramos del alcance largo</translation>
    </message>
    <message>
        <source>Vehicles that a small trap tests</source>
        <translation>Vehículos a los que afecta una trampa pequeña</translation>
    </message>
    <message>
        <source>Vehicles that a medium trap tests</source>
        <translation>Vehículos a los que afecta una trampa mediana</translation>
    </message>
    <message>
        <source>Vehicles that a large trap tests</source>
        <translation>Vehículos a los que afecta una trampa grande</translation>
    </message>
    <message>
        <source>Glory to reroll a hit location</source>
        <translation>Gloria para repetir una localización</translation>
    </message>
    <message>
        <source>Most dice in a Threat from the list</source>
        <translation>Máximo de dados de una Amenaza de la lista</translation>
    </message>
    <message>
        <source>Dice that a driver regains in a day</source>
        <translation>Dados que un piloto recupera al día</translation>
    </message>
    <message>
        <source>Dollars to repair a die</source>
        <translation>Dólares para reparar un dado</translation>
    </message>
    <message>
        <source>Glory for each point of a Skill&apos;s new rank</source>
        <translation>Gloria por punto del nuevo rango de una Habilidad</translation>
    </message>
    <message>
        <source>Glory for each point of an Ability&apos;s or rating&apos;s new rank</source>
        <translation>Gloria por punto del nuevo rango de un Atributo o característica</translation>
    </message>
    <message>
        <source>Glory for a weapon</source>
        <translation>Gloria por un arma</translation>
    </message>
    <message>
        <source>Glory for a Minor Quality or bonus feature</source>
        <translation>Gloria por una Cualidad Menor o un accesorio</translation>
    </message>
    <message>
        <source>A note:</source>
        <translation>Una nota:</translation>
    </message>
    <message>
        <source>A note is edited.</source>
        <translation>Se edita una nota.</translation>
    </message>
    <message>
        <source>A note is deleted.</source>
        <translation>Se elimina una nota.</translation>
    </message>
    <message>
        <source>A note is moved.</source>
        <translation>Se mueve una nota.</translation>
    </message>
    <message>
        <source>A note is erased for good. Copies, backups and exports made before now still hold it.</source>
        <translation>Se borra una nota para siempre. Sigue en los duplicados, las copias de seguridad y las exportaciones anteriores.</translation>
    </message>
    <message>
        <source>A picture is erased for good. Copies, backups and exports made before now still hold it.</source>
        <translation>Se borra una imagen para siempre. Sigue en los duplicados, las copias de seguridad y las exportaciones anteriores.</translation>
    </message>
    <message>
        <source>{member} joins the cast.</source>
        <translation>{member} entra en el reparto.</translation>
    </message>
    <message>
        <source>The cast&apos;s entry for {member} changes.</source>
        <translation>Cambia la entrada de {member} en el reparto.</translation>
    </message>
    <message>
        <source>{member} leaves the cast.</source>
        <translation>{member} sale del reparto.</translation>
    </message>
    <message>
        <source>{member} gets a picture.</source>
        <translation>{member} recibe una imagen.</translation>
    </message>
    <message>
        <source>{member} loses a picture.</source>
        <translation>{member} pierde una imagen.</translation>
    </message>
    <message>
        <source>Here the story ends.</source>
        <translation>Aquí termina la historia.</translation>
    </message>
    <message>
        <source>What became of {who}:</source>
        <translation>Qué fue de {who}:</translation>
    </message>
    <message>
        <source>House rule: {row} changes among the {list}.</source>
        <translation>Regla de la casa: cambia {row} en la lista de {list}.</translation>
    </message>
    <message>
        <source>House rule: {row} is removed from the {list}.</source>
        <translation>Regla de la casa: se quita {row} de la lista de {list}.</translation>
    </message>
    <message>
        <source>House rule: the {list} are reset.</source>
        <translation>Regla de la casa: se restablece la lista de {list}.</translation>
    </message>
    <message>
        <source>{player} starts on a character.</source>
        <translation>{player} empieza a crear un personaje.</translation>
    </message>
    <message>
        <source>{who} gets new details.</source>
        <translation>{who} tiene datos nuevos.</translation>
    </message>
    <message>
        <source>{who} enters the story.</source>
        <translation>{who} entra en la historia.</translation>
    </message>
    <message>
        <source>The draft of {who} is put aside.</source>
        <translation>Se descarta el borrador de {who}.</translation>
    </message>
    <message>
        <source>{who} leaves the story.</source>
        <translation>{who} sale de la historia.</translation>
    </message>
    <message>
        <source>Correction for {who}: {what} from {before} to {after}.</source>
        <translation>Corrección para {who}: {what}, de {before} a {after}.</translation>
    </message>
    <message>
        <source>The table declares the result.</source>
        <translation>La mesa declara el resultado.</translation>
    </message>
    <message>
        <source>Scene {number} opens.</source>
        <translation>Empieza la escena {number}.</translation>
    </message>
    <message>
        <source>A scene</source>
        <translation>Una escena</translation>
    </message>
    <message>
        <source>Other scenes</source>
        <translation>Otras escenas</translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation>Deshecho: {what}</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>Rehecho: {what}</translation>
    </message>
    <message>
        <source>The table overrules {rule}.</source>
        <translation>La mesa pasa por alto {rule}.</translation>
    </message>
    <message>
        <source>The campaign is now called {title}.</source>
        <translation>La campaña se llama ahora {title}.</translation>
    </message>
    <message>
        <source>Evening {number} begins.</source>
        <translation>Empieza la sesión {number}.</translation>
    </message>
    <message>
        <source>{player} joins the table.</source>
        <translation>{player} se une a la mesa.</translation>
    </message>
    <message>
        <source>{before} now goes by {player}.</source>
        <translation>{before} se llama ahora {player}.</translation>
    </message>
    <message>
        <source>{player} is back at the table.</source>
        <translation>{player} vuelve a la mesa.</translation>
    </message>
    <message>
        <source>{player} is away for now.</source>
        <translation>{player} se ausenta por ahora.</translation>
    </message>
    <message>
        <source>{player} leaves the campaign.</source>
        <translation>{player} deja la campaña.</translation>
    </message>
    <message>
        <source>Scene {number} gets its setting.</source>
        <translation>Se sitúa la escena {number}.</translation>
    </message>
    <message>
        <source>We cut away from scene {number}.</source>
        <translation>Cortamos la escena {number}.</translation>
    </message>
    <message>
        <source>Back to scene {number}.</source>
        <translation>Volvemos a la escena {number}.</translation>
    </message>
    <message>
        <source>Scene {number} ends.</source>
        <translation>Termina la escena {number}.</translation>
    </message>
    <message>
        <source>The table abandons scene {number}.</source>
        <translation>La mesa abandona la escena {number}.</translation>
    </message>
    <message>
        <source>House rule: {rule} is now {after} (it was {before}).</source>
        <translation>Regla de la casa: {rule} pasa a {after} (antes, {before}).</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>A line is drawn.</source>
        <translation>Se traza una línea.</translation>
    </message>
    <message>
        <source>A veil is agreed.</source>
        <translation>Se acuerda un velo.</translation>
    </message>
    <message>
        <source>A line or veil is lifted.</source>
        <translation>Se retira una línea o un velo.</translation>
    </message>
    <message>
        <source>The table adds an idea: {idea}</source>
        <translation>La mesa añade una idea: {idea}</translation>
    </message>
    <message>
        <source>The table drops an idea: {idea}</source>
        <translation>La mesa descarta una idea: {idea}</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>{who} rolls {dice}: {result}.</source>
        <translation>{who} tira {dice}: {result}.</translation>
    </message>
    <message numerus="yes">
        <source>{who} rolls {dice}: %n success(es).</source>
        <translation>
            <numerusform>{who} tira {dice}: %n éxito.</numerusform>
            <numerusform>{who} tira {dice}: %n éxitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} rolls {dice}: a best match of {result}.</source>
        <translation>{who} tira {dice}: un mejor grupo de {result}.</translation>
    </message>
    <message>
        <source>{dice} + {by} = {total}</source>
        <translation>{dice} + {by} = {total}</translation>
    </message>
    <message>
        <source>{dice} − {by} = {total}</source>
        <translation>{dice} − {by} = {total}</translation>
    </message>
    <message>
        <source>Armour stops {stopped} of the {rolled}.</source>
        <translation>La armadura detiene {stopped} de {rolled}.</translation>
    </message>
    <message>
        <source>{who} can&apos;t leave the leg before the quarry does.</source>
        <translation>{who} no puede dejar el tramo antes que la presa.</translation>
    </message>
    <message>
        <source>The scenario is now called {title}.</source>
        <translation>El escenario se llama ahora {title}.</translation>
    </message>
</context>
<context>
    <name>NewCampaignDialog</name>
    <message>
        <source>%1 needs at least %2 players. Write their names first.</source>
        <translation>%1 necesita al menos %2 jugadores. Escribe primero sus nombres.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>Empezar la campaña</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Who is the GM?</source>
        <translation>¿Quién dirige el juego (DJ)?</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>DJ</translation>
    </message>
    <message>
        <source>Who is playing? %1 to %2 people. More can join later.</source>
        <translation>¿Quién juega? De %1 a %2 personas. Pueden unirse más después.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>NewCharacterDialog</name>
    <message>
        <source>Whose character?</source>
        <translation>¿De quién es el personaje?</translation>
    </message>
    <message>
        <source>The GM&apos;s characters are extras, and no budget limits them.</source>
        <translation>Los personajes del DJ son PNJ, y no tienen límite de puntos.</translation>
    </message>
    <message>
        <source>Add the players first, on the Players page.</source>
        <translation>Añade primero a los jugadores, en la página Jugadores.</translation>
    </message>
    <message>
        <source>Make an extra</source>
        <translation>Crear un PNJ</translation>
    </message>
    <message>
        <source>Make a new one</source>
        <translation>Crear uno nuevo</translation>
    </message>
</context>
<context>
    <name>NewExtraButton</name>
    <message>
        <source>Make an extra</source>
        <translation>Crear un PNJ</translation>
    </message>
</context>
<context>
    <name>NewRacerDialog</name>
    <message>
        <source>Whose racer?</source>
        <translation>¿De quién es el piloto?</translation>
    </message>
    <message>
        <source>A player races one at a time, but can have the next one drafted.</source>
        <translation>Cada cual corre con uno a la vez, pero puede tener el siguiente en borrador.</translation>
    </message>
    <message>
        <source>Add the players first, on the Players page.</source>
        <translation>Añade primero a los jugadores, en la página Jugadores.</translation>
    </message>
    <message>
        <source>Enter one from paper</source>
        <translation>Copiar uno de papel</translation>
    </message>
    <message>
        <source>Make a new one</source>
        <translation>Crear uno nuevo</translation>
    </message>
</context>
<context>
    <name>NewSkillDialog</name>
    <message>
        <source>%1 learns something</source>
        <translation>%1 aprende algo</translation>
    </message>
    <message>
        <source>One narrow skill that makes sense in this scene. It can boost at once.</source>
        <translation>Una habilidad concreta que tenga sentido en esta escena. Puede impulsar de inmediato.</translation>
    </message>
    <message>
        <source>Add the skill</source>
        <translation>Añadir habilidad</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>The skill</source>
        <translation>La habilidad</translation>
    </message>
    <message>
        <source>This list is full. The new skill can take the place of:</source>
        <translation>Esta lista está llena. La nueva habilidad puede reemplazar a:</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>%1 · Space</source>
        <translation>%1 · Espacio</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Edit the note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Change the picture…</source>
        <translation>Cambiar la imagen…</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Añadir una imagen…</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, - lists, &gt; quotes. @ mentions someone.</source>
        <translation>Markdown: **negrita**, *cursiva*, - listas, &gt; citas. @ menciona a alguien.</translation>
    </message>
    <message>
        <source>The note&apos;s text</source>
        <translation>Texto de la nota</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>NoteField</name>
    <message>
        <source>New person: %1</source>
        <translation>Nueva persona: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Nuevo lugar: %1</translation>
    </message>
    <message>
        <source>New thread: %1</source>
        <translation>Nueva trama: %1</translation>
    </message>
</context>
<context>
    <name>NoteMenu</name>
    <message>
        <source>More for the note “%1”</source>
        <translation>Más opciones de la nota «%1»</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move to another scene…</source>
        <translation>Mover a otra escena…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Borrar para siempre…</translation>
    </message>
</context>
<context>
    <name>NotePicture</name>
    <message>
        <source>A picture</source>
        <translation>Una imagen</translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Correct %1&apos;s numbers</source>
        <translation>Corregir los números de %1</translation>
    </message>
    <message>
        <source>The table outranks the app. Each correction is logged and can be undone.</source>
        <translation>La mesa manda más que la aplicación. Cada corrección se registra y se puede deshacer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>ObjectionDialog</name>
    <message>
        <source>Object to “%1”</source>
        <translation>Objetar «%1»</translation>
    </message>
    <message>
        <source>Skills must be narrow. This one can&apos;t boost until it is rewritten, or the objection is withdrawn or dismissed.</source>
        <translation>Las habilidades deben ser concretas. Esta no podrá impulsar hasta que se reescriba, o la objeción se retire o se desestime.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objetar</translation>
    </message>
    <message>
        <source>Who objects</source>
        <translation>Quién objeta</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Por qué (opcional)</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Close this dialog first, then open the file again.</source>
        <translation>Cierra primero este diálogo y vuelve a abrir el archivo.</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Abrir una campaña</translation>
    </message>
    <message>
        <source>Campaigns and their exports (*.glovebox *.json)</source>
        <translation>Campañas y sus exportaciones (*.glovebox *.json)</translation>
    </message>
</context>
<context>
    <name>PartyStage</name>
    <message>
        <source>Resume scene %1</source>
        <translation>Retomar la escena %1</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>End scene</source>
        <translation>Terminar escena</translation>
    </message>
    <message>
        <source>Start a scene</source>
        <translation>Empezar escena</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
</context>
<context>
    <name>PartyStrip</name>
    <message>
        <source>Push</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>Spend a Push for %1</source>
        <translation>Gastar un Esfuerzo de %1</translation>
    </message>
    <message>
        <source>Pushes %1</source>
        <translation>Esfuerzos %1</translation>
    </message>
    <message>
        <source>Improvement %1</source>
        <translation>Mejora %1</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Let&apos;s pause</source>
        <translation>Hagamos una pausa</translation>
    </message>
    <message>
        <source>Nobody has to say why. Change what needs changing, skip ahead, or take a break. The people here matter more than the game.</source>
        <translation>Nadie tiene que decir por qué. Cambien lo que haga falta, salten adelante o tómense un descanso. Las personas importan más que el juego.</translation>
    </message>
    <message>
        <source>Lines: never in our story</source>
        <translation>Líneas: nunca en nuestra historia</translation>
    </message>
    <message>
        <source>Veils: only off screen</source>
        <translation>Velos: solo fuera de cámara</translation>
    </message>
    <message>
        <source>None agreed yet.</source>
        <translation>Nada acordado aún.</translation>
    </message>
    <message>
        <source>Change lines and veils</source>
        <translation>Cambiar líneas y velos</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PhraseList</name>
    <message>
        <source>Remove “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>PicksCard</name>
    <message>
        <source>Qualities and powers</source>
        <translation>Cualidades y poderes</translation>
    </message>
    <message>
        <source>a free success when it applies</source>
        <translation>un éxito gratis cuando se aplica</translation>
    </message>
    <message>
        <source>1 off the Difficulty when it applies</source>
        <translation>1 menos de Dificultad cuando se aplica</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>%1 is Major</source>
        <translation>%1 es Mayor</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>+ Add a Quality</source>
        <translation>+ Añadir Cualidad</translation>
    </message>
    <message>
        <source>A rank of 6 counts among the picks: %1</source>
        <translation>Un rango de 6 cuenta entre los dones: %1</translation>
    </message>
</context>
<context>
    <name>PictureDrop</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.PNG)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Glovebox fetches nothing from the web. Save the picture or copy it, then bring it here.</source>
        <translation>Glovebox no descarga nada de internet. Guarda o copia la imagen, y luego tráela aquí.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Fight over</source>
        <translation>Fin del combate</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Enfrentada</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Roll %1 damage</source>
        <translation>Tirar %1 de daño</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Terminar combate</translation>
    </message>
    <message>
        <source>Roll the test</source>
        <translation>Tirar la prueba</translation>
    </message>
    <message>
        <source>Roll both</source>
        <translation>Tirar ambas</translation>
    </message>
    <message>
        <source>Roll the damage</source>
        <translation>Tirar el daño</translation>
    </message>
    <message>
        <source>Test Medicine</source>
        <translation>Tirar Medicina</translation>
    </message>
    <message>
        <source>Fight · Round %1</source>
        <translation>Combate · Ronda %1</translation>
    </message>
    <message>
        <source>The first wins %1 of the time</source>
        <translation>El primero gana el %1 de las veces</translation>
    </message>
    <message>
        <source>%1 to succeed</source>
        <translation>%1 de éxito</translation>
    </message>
    <message>
        <source>%1 joins the fight</source>
        <translation>%1 se une al combate</translation>
    </message>
    <message>
        <source>Award points…</source>
        <translation>Dar puntos…</translation>
    </message>
    <message>
        <source>Award points</source>
        <translation>Dar puntos</translation>
    </message>
    <message>
        <source>Points for each player&apos;s character</source>
        <translation>Puntos para cada personaje jugador</translation>
    </message>
    <message>
        <source>Rest…</source>
        <translation>Descansar…</translation>
    </message>
    <message>
        <source>Everyone rests</source>
        <translation>Todos descansan</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Empezar combate</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Siguiente turno</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>Hiere a</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Damage dice, such as 2d6+1</source>
        <translation>Dados de daño, como 2d6+1</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Quién cura</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Write a clue</source>
        <translation>Escribir una pista</translation>
    </message>
    <message>
        <source>Begin the scenario</source>
        <translation>Empezar la aventura</translation>
    </message>
    <message>
        <source>Face the hazard</source>
        <translation>Afrontar el peligro</translation>
    </message>
    <message>
        <source>Deal a card</source>
        <translation>Dar una carta</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Tirar por %1</translation>
    </message>
    <message>
        <source>Choose a benefit</source>
        <translation>Elegir beneficio</translation>
    </message>
    <message>
        <source>Settle a Toll</source>
        <translation>Saldar un Peaje</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>A fight</source>
        <translation>Un combate</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>End the scenario</source>
        <translation>Terminar la aventura</translation>
    </message>
    <message>
        <source>Edit the foes…</source>
        <translation>Editar enemigos…</translation>
    </message>
    <message>
        <source>Edit the hazards…</source>
        <translation>Editar peligros…</translation>
    </message>
    <message>
        <source>Edit the cards…</source>
        <translation>Editar cartas…</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Title of the next scenario</source>
        <translation>Título de la próxima aventura</translation>
    </message>
    <message>
        <source>An untitled case</source>
        <translation>Un caso sin título</translation>
    </message>
    <message>
        <source>Chance to pass: %1</source>
        <translation>Probabilidad de éxito: %1</translation>
    </message>
    <message>
        <source>Nobody holds a card. Injuries and Shocks come from failing in a fight or against a hazard.</source>
        <translation>Nadie tiene cartas. Las Heridas y los Traumas llegan al fallar en un combate o ante un peligro.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Elegir %1</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Añadir una variante</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Robar %n carta</numerusform>
            <numerusform>Robar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>Scroll forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Change Stability</source>
        <translation>Cambiar Estabilidad</translation>
    </message>
    <message>
        <source>Add to the Stack</source>
        <translation>Añadir a la Pila</translation>
    </message>
    <message>
        <source>Start a new mission…</source>
        <translation>Empezar una misión…</translation>
    </message>
    <message>
        <source>%1&apos;s host is killed</source>
        <translation>Muere el anfitrión de %1</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Barajar el mazo</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Back to body</source>
        <translation>Volver al cuerpo</translation>
    </message>
    <message>
        <source>Punch out</source>
        <translation>Eyectarse</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Cartas reales</translation>
    </message>
    <message>
        <source>Using a real deck? Type the cards: 6H JS</source>
        <translation>¿Mazo real? Escribe las cartas: 6H JS</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Terminar escena</translation>
    </message>
    <message>
        <source>Choose the next leg</source>
        <translation>Elegir tramo</translation>
    </message>
    <message>
        <source>Roll the task</source>
        <translation>Tirar la tarea</translation>
    </message>
    <message>
        <source>Threaten</source>
        <translation>Amenazar</translation>
    </message>
    <message>
        <source>Add a leg…</source>
        <translation>Añadir tramo…</translation>
    </message>
    <message>
        <source>%1 drops out</source>
        <translation>%1 abandona</translation>
    </message>
    <message>
        <source>Declare %1 the winner</source>
        <translation>Dar la victoria a %1</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Una persecución</translation>
    </message>
    <message>
        <source>Courses…</source>
        <translation>Circuitos…</translation>
    </message>
    <message>
        <source>Play before the Collapse</source>
        <translation>Jugar antes del Colapso</translation>
    </message>
    <message>
        <source>Play after the Collapse</source>
        <translation>Jugar después del Colapso</translation>
    </message>
    <message>
        <source>Allow Major Qualities</source>
        <translation>Permitir Cualidades Mayores</translation>
    </message>
    <message>
        <source>Play gritty, with no Major Qualities</source>
        <translation>Partida cruda, sin Cualidades Mayores</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Al volante</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Start the engines</source>
        <translation>Arrancar motores</translation>
    </message>
    <message>
        <source>Rename the scenario…</source>
        <translation>Renombrar el escenario…</translation>
    </message>
    <message>
        <source>Start a mission</source>
        <translation>Empezar una misión</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>DJ</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Who is at the table</source>
        <translation>Quién está en la mesa</translation>
    </message>
    <message>
        <source>Someone who is away is skipped, and is still owed their turns when they come back.</source>
        <translation>A quien está ausente se le salta, y conserva sus turnos para cuando vuelva.</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>+ Add a player</source>
        <translation>+ Añadir jugador</translation>
    </message>
    <message>
        <source>+ Add the GM</source>
        <translation>+ Añadir DJ</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Things that never enter our story. Anyone can add one, nobody has to explain, and no name is kept.</source>
        <translation>Cosas que nunca entran en nuestra historia. Cualquiera puede añadir una, nadie tiene que explicarse y no se guarda ningún nombre.</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Añadir línea</translation>
    </message>
    <message>
        <source>Veils</source>
        <translation>Velos</translation>
    </message>
    <message>
        <source>Things that may happen, but off screen. Press X at any time to pause and see both lists.</source>
        <translation>Cosas que pueden pasar, pero fuera de cámara. Pulsa X en cualquier momento para pausar y ver ambas listas.</translation>
    </message>
    <message>
        <source>+ Add a veil</source>
        <translation>+ Añadir velo</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>+%n Victory dice</source>
        <translation>
            <numerusform>+%n dado de Victoria</numerusform>
            <numerusform>+%n dados de Victoria</numerusform>
        </translation>
    </message>
    <message>
        <source>For pride</source>
        <translation>Por orgullo</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>Abandonó</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PushDialog</name>
    <message>
        <source>%1 spends a Push</source>
        <translation>%1 gasta un Esfuerzo</translation>
    </message>
    <message>
        <source>A Push buys an advantage from an Investigative ability. Information is always free.</source>
        <translation>Un Esfuerzo saca una ventaja de una habilidad de Investigación. La información siempre es gratis.</translation>
    </message>
    <message>
        <source>Spend it</source>
        <translation>Gastarlo</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>What it gets you</source>
        <translation>Qué consigues</translation>
    </message>
</context>
<context>
    <name>RaceField</name>
    <message>
        <source>Odds assume no more boosts or complications. ≈ marks an estimate, good to half a point.</source>
        <translation>Probabilidades sin más impulsos ni complicaciones. ≈ indica una estimación, con medio punto de margen.</translation>
    </message>
    <message>
        <source>Odds are exact, and assume no more boosts or complications.</source>
        <translation>Probabilidades exactas, si no hay más impulsos ni complicaciones.</translation>
    </message>
</context>
<context>
    <name>RaceScreen</name>
    <message>
        <source>End the scene</source>
        <translation>Terminar escena</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Cross the line</source>
        <translation>Cruzar la meta</translation>
    </message>
    <message>
        <source>Roll the photo finish</source>
        <translation>Tirar la foto finish</translation>
    </message>
    <message>
        <source>Roll round %1</source>
        <translation>Tirar ronda %1</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>Carrera %1</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Drag race</source>
        <translation>Carrera corta</translation>
    </message>
    <message>
        <source>Long race</source>
        <translation>Carrera larga</translation>
    </message>
    <message>
        <source>Highway race</source>
        <translation>En autopista</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>En la salida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Photo finish</source>
        <translation>Foto finish</translation>
    </message>
    <message>
        <source>Round %1 · A lead of %2 wins</source>
        <translation>Ronda %1 · Se gana con %2 de ventaja</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Dead level at the line. Those tied roll their plain pools, and the best match wins.</source>
        <translation>Empate total en la meta. Los empatados tiran sus reservas sin más, y gana el mejor grupo.</translation>
    </message>
    <message>
        <source>Your largest group of equal dice is your score. If a skill fits, press it to reroll the other dice.</source>
        <translation>Puntúas tu mayor grupo de dados iguales. Si una habilidad encaja, púlsala para repetir los demás.</translation>
    </message>
    <message>
        <source>Add a complication</source>
        <translation>Añadir complicación</translation>
    </message>
    <message>
        <source>Complicate</source>
        <translation>Complicar</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra carrera</translation>
    </message>
    <message>
        <source>Run it out, with no more boosts</source>
        <translation>Correr hasta el final, sin más impulsos</translation>
    </message>
    <message>
        <source>Drop out…</source>
        <translation>Abandonar la carrera…</translation>
    </message>
    <message>
        <source>Who drops out?</source>
        <translation>¿Quién abandona?</translation>
    </message>
    <message>
        <source>Declare the winner…</source>
        <translation>Declarar quién gana…</translation>
    </message>
    <message>
        <source>Who does the table say has won?</source>
        <translation>¿Quién ha ganado, según la mesa?</translation>
    </message>
    <message>
        <source>Correct points or pools…</source>
        <translation>Corregir puntos o reservas…</translation>
    </message>
    <message>
        <source>End the scene without this race</source>
        <translation>Terminar la escena sin esta carrera</translation>
    </message>
</context>
<context>
    <name>RaceTerms</name>
    <message>
        <source>Drag race</source>
        <translation>Carrera corta</translation>
    </message>
    <message>
        <source>Over in 2 or 3 rounds</source>
        <translation>Dura 2 o 3 rondas</translation>
    </message>
    <message>
        <source>Long race</source>
        <translation>Carrera larga</translation>
    </message>
    <message>
        <source>6 rounds through traffic</source>
        <translation>6 rondas entre el tráfico</translation>
    </message>
    <message>
        <source>Highway race</source>
        <translation>En autopista</translation>
    </message>
    <message>
        <source>Until someone pulls clear</source>
        <translation>Hasta que alguien se escape</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>the number of rounds</source>
        <translation>el número de rondas</translation>
    </message>
    <message>
        <source>Lead to win</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>the winning lead</source>
        <translation>la ventaja para ganar</translation>
    </message>
    <message>
        <source>Likely to last about %1 rounds: 8 races in 10 take %2 to %3.</source>
        <translation>Durará unas %1 rondas: 8 de cada 10 carreras duran de %2 a %3.</translation>
    </message>
    <message>
        <source>Everyone rolls Racing + Car each round.</source>
        <translation>Todos tiran Pilotaje + Auto en cada ronda.</translation>
    </message>
    <message>
        <source>Who races</source>
        <translation>Quién corre</translation>
    </message>
    <message>
        <source>%1 races</source>
        <translation>%1 corre</translation>
    </message>
    <message>
        <source>Rounds at most</source>
        <translation>Rondas como máximo</translation>
    </message>
</context>
<context>
    <name>RatingsCard</name>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>−%1 por daño</translation>
    </message>
    <message>
        <source>%1 stunned</source>
        <translation>−%1 por aturdimiento</translation>
    </message>
</context>
<context>
    <name>RealDiceButton</name>
    <message>
        <source>Enter real dice</source>
        <translation>Anotar dados reales</translation>
    </message>
</context>
<context>
    <name>RealDiceDialog</name>
    <message>
        <source>Enter real dice</source>
        <translation>Anotar dados reales</translation>
    </message>
    <message>
        <source>Type the faces in any order, like 11356 or 1 1 3 5 6. Glovebox rolls any that you leave blank.</source>
        <translation>Escribe las caras en cualquier orden, como 11356 o 1 1 3 5 6. Glovebox tira lo que dejes en blanco.</translation>
    </message>
    <message>
        <source>Use these dice</source>
        <translation>Usar estos dados</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>Tira por nosotros</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>keeping %1</source>
        <translation>conservando %1</translation>
    </message>
    <message>
        <source>Type what each die shows. Glovebox rolls any that you leave blank.</source>
        <translation>Escribe lo que marca cada dado. Glovebox tira los que dejes en blanco.</translation>
    </message>
</context>
<context>
    <name>RecapDialog</name>
    <message>
        <source>Parked scenes</source>
        <translation>Escenas en espera</translation>
    </message>
    <message>
        <source>Open threads</source>
        <translation>Tramas abiertas</translation>
    </message>
    <message>
        <source>Previously, in %1</source>
        <translation>Anteriormente, en %1</translation>
    </message>
    <message>
        <source>Just looking</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Start the evening</source>
        <translation>Empezar la sesión</translation>
    </message>
    <message>
        <source>No scene has been played yet. It all starts here.</source>
        <translation>Aún no se ha jugado ninguna escena. Todo empieza aquí.</translation>
    </message>
</context>
<context>
    <name>RecentCampaign</name>
    <message>
        <source>Rename the campaign</source>
        <translation>Renombrar la campaña</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>“%1” is in the trash, from where you can restore it.</source>
        <translation>«%1» está en la papelera, desde donde puedes restaurarla.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n escena</numerusform>
            <numerusform>%n escenas</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Más opciones de %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Everything that was done, newest first, with the dice. What was undone stays on show.</source>
        <translation>Todo lo que se hizo, con sus dados y lo más reciente primero. Lo deshecho sigue a la vista.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Every face rolled, undone rolls included. The line marks an even share.</source>
        <translation>Todas las caras que han salido, incluidas las tiradas deshechas. La línea marca un reparto uniforme.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>How everyone stands, and how they got there.</source>
        <translation>Cómo va cada uno y cómo ha llegado ahí.</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename the scenario</source>
        <translation>Renombrar el escenario</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New title</source>
        <translation>Nuevo título</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>Restored. The file that it replaces is kept as %1</source>
        <translation>Restaurada. El archivo reemplazado se conserva como %1</translation>
    </message>
    <message>
        <source>Restored as %1</source>
        <translation>Restaurada como %1</translation>
    </message>
</context>
<context>
    <name>ResourceCharts</name>
    <message>
        <source>%1 %2d6 becomes</source>
        <translation>%1 %2d6 queda en</translation>
    </message>
</context>
<context>
    <name>ResourcePicker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You can&apos;t pay with the resource that you increase.</source>
        <translation>No puedes pagar con el recurso que subes.</translation>
    </message>
    <message>
        <source>Your resources are too low for this.</source>
        <translation>Tus recursos son demasiado bajos para esto.</translation>
    </message>
</context>
<context>
    <name>ResourcesStep</name>
    <message>
        <source>Adds to Racing in every race.</source>
        <translation>Se suma a Pilotaje en cada carrera.</translation>
    </message>
    <message>
        <source>Pays the bills, and buys parts.</source>
        <translation>Paga las cuentas y compra piezas.</translation>
    </message>
    <message>
        <source>Family too. There when you need them.</source>
        <translation>Y la familia. Están cuando los necesitas.</translation>
    </message>
    <message>
        <source>%1 %2d6</source>
        <translation>%1 %2d6</translation>
    </message>
</context>
<context>
    <name>RollPictures</name>
    <message>
        <source>%1, typed in</source>
        <translation>%1, a mano</translation>
    </message>
    <message>
        <source>Show all %1 rolls</source>
        <translation>Ver las %1 tiradas</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>New character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Crear un personaje</translation>
    </message>
    <message>
        <source>No characters yet</source>
        <translation>Aún no hay personajes</translation>
    </message>
    <message>
        <source>%1 (draft)</source>
        <translation>%1 (borrador)</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Se retiró</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Each player needs one. Glovebox takes you through it in a few short steps.</source>
        <translation>Cada jugador necesita uno. Glovebox te guía en unos pocos pasos.</translation>
    </message>
</context>
<context>
    <name>RulePassage</name>
    <message>
        <source>Glovebox&apos;s ruling</source>
        <translation>Criterio de Glovebox</translation>
    </message>
    <message>
        <source>%1&apos;s rule</source>
        <translation>Regla de %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Restablecer: %1</translation>
    </message>
    <message>
        <source>Edit the %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>con cambios</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Our own ideas</source>
        <translation>Nuestras ideas</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>%1 is by %2, retold here in our words. Where its text has a hole, a Glovebox ruling fills it, and you can change any of those.</source>
        <translation>%1 es de %2, y aquí lo contamos con nuestras palabras. Donde su texto tiene un vacío, lo llena un criterio de Glovebox, y pueden cambiar cualquiera de ellos.</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
    <message>
        <source>Yours are drawn along with the %1 built in. %2</source>
        <translation>Las de ustedes se sortean junto con las %1 incluidas. %2</translation>
    </message>
    <message>
        <source>+ Add an idea</source>
        <translation>+ Añadir idea</translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>Start the engines</source>
        <translation>Arrancar motores</translation>
    </message>
    <message>
        <source>Edit the courses…</source>
        <translation>Editar circuitos…</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Una persecución</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Pilotos</translation>
    </message>
</context>
<context>
    <name>SaveTrouble</name>
    <message>
        <source>Glovebox still has all that you played and typed. Save the campaign elsewhere, and play on.</source>
        <translation>Glovebox aún tiene todo lo que jugaron y escribieron. Guarden la campaña en otro lugar y sigan jugando.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Save the campaign</source>
        <translation>Guardar la campaña</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (rescatada)</translation>
    </message>
</context>
<context>
    <name>SceneDialog</name>
    <message>
        <source>Where and when?</source>
        <translation>¿Dónde y cuándo?</translation>
    </message>
    <message>
        <source>Set the scene</source>
        <translation>Situar la escena</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>This scene is a flashback</source>
        <translation>Esta escena es un flashback</translation>
    </message>
</context>
<context>
    <name>SceneLog</name>
    <message>
        <source>Scene log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Lo reciente</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <source>Fold the log away</source>
        <translation>Ocultar el registro</translation>
    </message>
    <message>
        <source>What the dice do is written here by itself. Add the story in the box below whenever you like.</source>
        <translation>Lo que hacen los dados se escribe aquí solo. Añade la historia en el cuadro de abajo cuando quieras.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>@ mentions someone
Esc: back to the game</source>
        <translation>@ menciona a alguien
Esc: volver al juego</translation>
    </message>
    <message>
        <source>What happens?
@ mentions someone</source>
        <translation>¿Qué ocurre?
@ menciona a alguien</translation>
    </message>
</context>
<context>
    <name>SceneMenu</name>
    <message>
        <source>Abandon the scene</source>
        <translation>Abandonar la escena</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Park this scene at a tense moment, and come back to it later</source>
        <translation>Deja esta escena en espera en un momento tenso, y retómala después</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>SceneStage</name>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>Flashback</translation>
    </message>
    <message>
        <source>Between scenes</source>
        <translation>Entre escenas</translation>
    </message>
    <message>
        <source>Place and time</source>
        <translation>Lugar y momento</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Notes, scenes, the cast and the sheets</source>
        <translation>Notas, escenas, reparto y fichas</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Nothing holds all of those words.</source>
        <translation>Nada contiene todas esas palabras.</translation>
    </message>
    <message>
        <source>Type a few letters. Case and accents don&apos;t matter.</source>
        <translation>Escribe unas letras. No importan las mayúsculas ni las tildes.</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Being made</source>
        <translation>En creación</translation>
    </message>
    <message>
        <source>No racer yet</source>
        <translation>Aún sin piloto</translation>
    </message>
    <message numerus="yes">
        <source>Owed %n scene(s)</source>
        <translation>
            <numerusform>%n escena pendiente</numerusform>
            <numerusform>%n escenas pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Scene parked</source>
        <translation>Escena en espera</translation>
    </message>
    <message>
        <source>Has had a turn</source>
        <translation>Ya tuvo su turno</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>A punto</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 pasa</translation>
    </message>
    <message>
        <source>Play scene</source>
        <translation>Jugar escena</translation>
    </message>
    <message>
        <source>Play %1&apos;s scene</source>
        <translation>Jugar la escena de %1</translation>
    </message>
    <message>
        <source>From paper</source>
        <translation>Desde papel</translation>
    </message>
    <message>
        <source>Enter %1&apos;s racer from paper</source>
        <translation>Copiar de papel el piloto de %1</translation>
    </message>
    <message>
        <source>Enter a racer that has been played already, as it stands</source>
        <translation>Copia tal como está un piloto con el que ya se ha jugado</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Make a racer</source>
        <translation>Crear un piloto</translation>
    </message>
    <message>
        <source>Work on %1&apos;s racer</source>
        <translation>Seguir con el piloto de %1</translation>
    </message>
</context>
<context>
    <name>SectionHeading</name>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Fold the rounds of %1</source>
        <translation>Ocultar las rondas de %1</translation>
    </message>
    <message>
        <source>Show the rounds of %1</source>
        <translation>Mostrar las rondas de %1</translation>
    </message>
    <message>
        <source>Place and time of %1</source>
        <translation>Lugar y momento de %1</translation>
    </message>
    <message>
        <source>Place and time</source>
        <translation>Lugar y momento</translation>
    </message>
    <message>
        <source>Add a note to %1</source>
        <translation>Añadir una nota a %1</translation>
    </message>
    <message>
        <source>Add a note here</source>
        <translation>Añadir una nota aquí</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Display and dice</source>
        <translation>Pantalla y dados</translation>
    </message>
    <message>
        <source>These belong to this computer, not to the campaign.</source>
        <translation>Estos ajustes son de este equipo, no de la campaña.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Text size (this window fits %1%)</source>
        <translation>Tamaño del texto (esta ventana admite %1%)</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>text size</source>
        <translation>el tamaño del texto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Reduced motion: dice and cars don&apos;t move</source>
        <translation>Menos movimiento: dados y autos quietos</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Mostrar las probabilidades</translation>
    </message>
    <message>
        <source>We roll real dice: ask for the faces every time</source>
        <translation>Tiramos dados reales: pedir siempre las caras</translation>
    </message>
    <message>
        <source>Keep the screen awake during play</source>
        <translation>Mantener la pantalla encendida al jugar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>%1 (machine-made)</source>
        <translation>%1 (traducción automática)</translation>
    </message>
    <message>
        <source>* A machine-made translation, which may have mistakes.</source>
        <translation>* Traducción automática, que puede contener errores.</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>How this campaign plays</source>
        <translation>Cómo se juega esta campaña</translation>
    </message>
    <message>
        <source>Horror</source>
        <translation>Horror</translation>
    </message>
    <message>
        <source>The third Injury or Shock is the last.</source>
        <translation>La tercera Herida o Trauma es el fin.</translation>
    </message>
    <message>
        <source>Occult Adventure</source>
        <translation>Aventura Ocultista</translation>
    </message>
    <message>
        <source>The fourth Injury or Shock is the last.</source>
        <translation>La cuarta Herida o Trauma es el fin.</translation>
    </message>
    <message>
        <source>Major card on a miss by 3</source>
        <translation>Carta Grave al fallar por 3</translation>
    </message>
    <message>
        <source>Major card on a miss by 2</source>
        <translation>Carta Grave al fallar por 2</translation>
    </message>
    <message>
        <source>The kind of hero sets each foe&apos;s Difficulties.</source>
        <translation>El tipo de héroe fija las Dificultades de cada enemigo.</translation>
    </message>
    <message>
        <source>Gentler, as the designer has it.</source>
        <translation>Más suave, como lo da el autor.</translation>
    </message>
    <message>
        <source>Harsher, as in the reference document.</source>
        <translation>Más duro, como en el documento de referencia.</translation>
    </message>
</context>
<context>
    <name>SheetHeader</name>
    <message>
        <source>Retired</source>
        <translation>Se retiró</translation>
    </message>
    <message>
        <source>An extra</source>
        <translation>PNJ</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>En manos de %1</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Más opciones de %1</translation>
    </message>
    <message>
        <source>Correct the numbers…</source>
        <translation>Corregir los números…</translation>
    </message>
    <message>
        <source>Print or save as a file…</source>
        <translation>Imprimir o guardar en archivo…</translation>
    </message>
    <message>
        <source>Come out of retirement</source>
        <translation>Volver del retiro</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirarse</translation>
    </message>
</context>
<context>
    <name>SheetNumbers</name>
    <message>
        <source>Victory dice</source>
        <translation>Dados de Victoria</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Triunfos</translation>
    </message>
    <message>
        <source>Scenes owed</source>
        <translation>Escenas pendientes</translation>
    </message>
</context>
<context>
    <name>SheetScreen</name>
    <message>
        <source>Retired</source>
        <translation>Se retiró</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>En manos de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n triunfo</numerusform>
            <numerusform>%n triunfos</numerusform>
        </translation>
    </message>
    <message>
        <source>Races with %1d6</source>
        <translation>Corre con %1d6</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Más opciones de %1</translation>
    </message>
    <message>
        <source>Correct the numbers…</source>
        <translation>Corregir los números…</translation>
    </message>
    <message>
        <source>Add a skill…</source>
        <translation>Añadir habilidad…</translation>
    </message>
    <message>
        <source>Print or save as a file…</source>
        <translation>Imprimir o guardar en archivo…</translation>
    </message>
    <message>
        <source>Come out of retirement</source>
        <translation>Volver del retiro</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirarse</translation>
    </message>
</context>
<context>
    <name>ShiftCard</name>
    <message>
        <source>What is spliced</source>
        <translation>Qué se injerta</translation>
    </message>
    <message>
        <source>A thing</source>
        <translation>Un objeto</translation>
    </message>
    <message>
        <source>Myself</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>My shiftbox</source>
        <translation>Mi shiftbox</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hacia</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Hacia %1</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>How far back</source>
        <translation>Cuánto tiempo</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Time that no lash has touched</source>
        <translation>Tiempo sin retrocesos previos</translation>
    </message>
    <message>
        <source>Which thing?</source>
        <translation>¿Qué objeto?</translation>
    </message>
    <message>
        <source>Who is the host?</source>
        <translation>¿Quién es el anfitrión?</translation>
    </message>
    <message>
        <source>Forward to when?</source>
        <translation>¿Hasta cuándo?</translation>
    </message>
    <message>
        <source>Who is the host? Perhaps %1</source>
        <translation>¿Quién es el anfitrión? Quizá %1</translation>
    </message>
    <message>
        <source>From the Stack</source>
        <translation>De la Pila</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>A RENO, to talk with</source>
        <translation>Un RENO, para hablar</translation>
    </message>
</context>
<context>
    <name>ShiftboxCard</name>
    <message>
        <source>Shiftbox</source>
        <translation>Shiftbox</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ShifterCreation</name>
    <message>
        <source>New extra</source>
        <translation>Nuevo PNJ</translation>
    </message>
    <message>
        <source>New Shifter</source>
        <translation>Nuevo Shifter</translation>
    </message>
    <message>
        <source>Shiftbox</source>
        <translation>Shiftbox</translation>
    </message>
    <message>
        <source>What does Nexus issue you?</source>
        <translation>¿Qué te entrega Nexus?</translation>
    </message>
    <message>
        <source>Anyone can focus, synch, tack, splice and slide. The other abilities are Powers of a shiftbox.</source>
        <translation>Cualquiera puede concentrarse, sincronizar, enlazar, injertar y deslizarse. Las demás capacidades son Poderes de una shiftbox.</translation>
    </message>
    <message>
        <source>Shifting</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>How well do you shift?</source>
        <translation>¿Qué tal saltas?</translation>
    </message>
    <message>
        <source>The better the result, the less Stability it costs you. Keep some points for other skills.</source>
        <translation>Cuanto mejor sea el resultado, menos Estabilidad te cuesta. Guarda puntos para otras habilidades.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>What else can you do?</source>
        <translation>¿Qué más sabes hacer?</translation>
    </message>
    <message>
        <source>Name any skills that you like, each in a family. Then make one family your Speciality.</source>
        <translation>Nombra las habilidades que quieras, cada una en una familia. Luego elige una familia como Especialidad.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Your natural variant is the timeline where you were born. What harms it, harms you.</source>
        <translation>Tu variante natal es la línea temporal donde naciste. Lo que la daña te daña a ti.</translation>
    </message>
    <message>
        <source>Choose a shiftbox first.</source>
        <translation>Elige primero una shiftbox.</translation>
    </message>
    <message>
        <source>Choose a Speciality first.</source>
        <translation>Elige primero una Especialidad.</translation>
    </message>
    <message>
        <source>Points not yet spent: %1. Go back for them now, or spend them later on the sheet.</source>
        <translation>Puntos sin gastar: %1. Vuelve atrás para usarlos ahora, o gástalos después en la ficha.</translation>
    </message>
</context>
<context>
    <name>ShifterSheet</name>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
</context>
<context>
    <name>ShifterToken</name>
    <message>
        <source>Locked out</source>
        <translation>Bajo bloqueo</translation>
    </message>
</context>
<context>
    <name>ShiftingCard</name>
    <message>
        <source>Shifting skills</source>
        <translation>Habilidades de Salto</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Queda %n punto</numerusform>
            <numerusform>Quedan %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>This shiftbox lacks the Power.</source>
        <translation>Esta shiftbox no tiene ese Poder.</translation>
    </message>
</context>
<context>
    <name>SideRow</name>
    <message>
        <source>Boost %1</source>
        <translation>Impulsar a %1</translation>
    </message>
    <message>
        <source>Boost +%1</source>
        <translation>Impulso +%1</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>A boost would add %1 points on average</source>
        <translation>Un impulso sumaría %1 puntos en promedio</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>%1d6 next round</source>
        <translation>%1d6 en la próxima</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 has %2 points</source>
        <translation>Puntos de %1: %2</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>de ganar</translation>
    </message>
    <message>
        <source>%1d6 of %2</source>
        <translation>%1d6 de %2</translation>
    </message>
</context>
<context>
    <name>SkillCard</name>
    <message>
        <source>Write it</source>
        <translation>Escribirla</translation>
    </message>
    <message>
        <source>Rewrite the skill</source>
        <translation>Reescribir la habilidad</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Object to %1</source>
        <translation>Objetar %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objetar</translation>
    </message>
    <message>
        <source>Object: this skill is too broad</source>
        <translation>Objetar: esta habilidad es demasiado amplia</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Más opciones de %1</translation>
    </message>
    <message>
        <source>Rewrite…</source>
        <translation>Reescribir…</translation>
    </message>
    <message>
        <source>Write a note on it…</source>
        <translation>Añadirle una nota…</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Tacharla</translation>
    </message>
    <message>
        <source>%1 objects: %2</source>
        <translation>%1 objeta: %2</translation>
    </message>
    <message>
        <source>%1 objects.</source>
        <translation>%1 objeta.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Reescribir</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 retira su objeción</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Desestimar</translation>
    </message>
    <message>
        <source>The table dismisses the objection, to end a deadlock</source>
        <translation>La mesa desestima la objeción para salir de un punto muerto</translation>
    </message>
</context>
<context>
    <name>SkillChip</name>
    <message>
        <source>Boost with %1</source>
        <translation>Impulsar con %1</translation>
    </message>
</context>
<context>
    <name>SkillColumns</name>
    <message numerus="yes">
        <source>%1 of at most %n skill(s)</source>
        <translation>
            <numerusform>%1 de %n habilidad como máximo</numerusform>
            <numerusform>%1 de %n habilidades como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a %1 skill</source>
        <translation>Añadir una habilidad de %1</translation>
    </message>
    <message>
        <source>+ Add a skill</source>
        <translation>+ Añadir habilidad</translation>
    </message>
</context>
<context>
    <name>SkillsCard</name>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Needs training</source>
        <translation>Requiere formación</translation>
    </message>
    <message>
        <source>Mastery %1</source>
        <translation>Maestría %1</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Especializar</translation>
    </message>
    <message>
        <source>+ Which one? Such as French, botany or smith</source>
        <translation>+ ¿Cuál? Como francés, botánica o herrería</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Otras habilidades</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Queda %n punto</numerusform>
            <numerusform>Quedan %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>Family of %1</source>
        <translation>Familia de %1</translation>
    </message>
    <message>
        <source>+ Name a skill, such as History or Fencing</source>
        <translation>+ Una habilidad, como Historia o Esgrima</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The three ranks cost %1, then %2, then %3.</source>
        <translation>Los tres rangos cuestan %1, luego %2 y luego %3.</translation>
    </message>
    <message>
        <source>Add it to a family</source>
        <translation>Añadir a una familia</translation>
    </message>
</context>
<context>
    <name>SpecialityCard</name>
    <message>
        <source>Speciality: one more card for a whole family</source>
        <translation>Especialidad: una carta más para toda una familia</translation>
    </message>
</context>
<context>
    <name>SpectatorScreen</name>
    <message>
        <source>%1 is next</source>
        <translation>Sigue %1</translation>
    </message>
    <message>
        <source>The latest of the story</source>
        <translation>Lo último de la historia</translation>
    </message>
</context>
<context>
    <name>SpendingResult</name>
    <message>
        <source>The gain</source>
        <translation>La ganancia</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>The burn</source>
        <translation>La quema</translation>
    </message>
    <message>
        <source>%1 −%2</source>
        <translation>%1 −%2</translation>
    </message>
    <message>
        <source>%1 → %2d6</source>
        <translation>%1 → %2d6</translation>
    </message>
</context>
<context>
    <name>SpendingScreen</name>
    <message>
        <source>Now for the burn</source>
        <translation>Ahora, la quema</translation>
    </message>
    <message>
        <source>Money well spent?</source>
        <translation>¿Dinero bien gastado?</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Nueva habilidad</translation>
    </message>
    <message>
        <source>Spend again</source>
        <translation>Gastar otra vez</translation>
    </message>
    <message>
        <source>Roll the burn</source>
        <translation>Tirar la quema</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Terminar escena</translation>
    </message>
    <message>
        <source>What went on the car? It joins the parts on the sheet. (optional)</source>
        <translation>¿Qué le pusiste al auto? Se suma a las piezas de la ficha. (opcional)</translation>
    </message>
    <message>
        <source>What did it buy? (optional)</source>
        <translation>¿En qué se gastó? (opcional)</translation>
    </message>
    <message>
        <source>A junkyard turbo</source>
        <translation>Un turbo de chatarrería</translation>
    </message>
    <message>
        <source>A round of dinners, a new suit, a day off</source>
        <translation>Unas cenas, un traje nuevo, un día libre</translation>
    </message>
    <message>
        <source>No parts fitted yet</source>
        <translation>Aún sin piezas montadas</translation>
    </message>
</context>
<context>
    <name>StackCard</name>
    <message>
        <source>The Stack</source>
        <translation>La Pila</translation>
    </message>
    <message>
        <source>%1 of %2 places</source>
        <translation>%1 de %2 espacios</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Sacar %1</translation>
    </message>
    <message>
        <source>+ Something to have ready</source>
        <translation>+ Algo que tener listo</translation>
    </message>
    <message>
        <source>Recorded on the way, so it takes no place</source>
        <translation>Registrado por el camino: no ocupa espacio</translation>
    </message>
    <message>
        <source>The gear that Nexus holds ready to splice to the team.</source>
        <translation>El material que Nexus tiene listo para enviar al equipo.</translation>
    </message>
</context>
<context>
    <name>StakeDialog</name>
    <message>
        <source>%1 makes trouble</source>
        <translation>%1 causa problemas</translation>
    </message>
    <message>
        <source>Say how things get worse for %1, and put dice behind it. Staked dice stay in for every later round.</source>
        <translation>Cuenta cómo empeoran las cosas para %1, y respáldalo con dados. Los dados apostados siguen en todas las rondas posteriores.</translation>
    </message>
    <message>
        <source>Stake %1d6</source>
        <translation>Apostar %1d6</translation>
    </message>
    <message>
        <source>the stake</source>
        <translation>la apuesta</translation>
    </message>
</context>
<context>
    <name>StandingsTable</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Finish a character, and they will stand here.</source>
        <translation>Termina un personaje y aparecerá aquí.</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (se retiró)</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Glovebox</source>
        <translation>Glovebox</translation>
    </message>
    <message>
        <source>One laptop on the table. It keeps the sheets, rolls the dice, knows the odds and remembers the story.</source>
        <translation>Un portátil en la mesa. Lleva las fichas, tira los dados, conoce las probabilidades y recuerda la historia.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>See a sample</source>
        <translation>Ver ejemplo</translation>
    </message>
    <message>
        <source>A campaign under way, to look through and play on</source>
        <translation>Una campaña en marcha, para explorarla y seguir jugando</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Crear un personaje</translation>
    </message>
    <message>
        <source>At home, with no campaign, to bring to the table as a file</source>
        <translation>En casa, sin campaña, para llevarlo a la mesa en un archivo</translation>
    </message>
    <message>
        <source>Display and dice…</source>
        <translation>Pantalla y dados…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Tus campañas</translation>
    </message>
    <message>
        <source>Nothing in the glovebox yet. Start a new campaign with your players, or see a sample first.</source>
        <translation>Aún no hay nada en la guantera. Empieza una campaña con tu grupo, o mira antes un ejemplo.</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower %1</source>
        <translation>Bajar %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>Subir %1</translation>
    </message>
</context>
<context>
    <name>StoryCard</name>
    <message>
        <source>The driver</source>
        <translation>El piloto</translation>
    </message>
    <message>
        <source>Where were you born?</source>
        <translation>¿Dónde naciste?</translation>
    </message>
    <message>
        <source>What did you do before?</source>
        <translation>¿Qué hacías antes?</translation>
    </message>
    <message>
        <source>How did you get into this?</source>
        <translation>¿Cómo te metiste en esto?</translation>
    </message>
    <message>
        <source>What do you look like?</source>
        <translation>¿Qué aspecto tienes?</translation>
    </message>
    <message>
        <source>The strangest thing that has happened to you</source>
        <translation>Lo más extraño que te ha pasado</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>StoryEntry</name>
    <message>
        <source>Evening %1</source>
        <translation>Sesión %1</translation>
    </message>
</context>
<context>
    <name>StoryRail</name>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All scenes</source>
        <translation>Todas las escenas</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Todas las sesiones</translation>
    </message>
</context>
<context>
    <name>StoryReader</name>
    <message>
        <source>The story</source>
        <translation>La historia</translation>
    </message>
    <message>
        <source>Nothing in the story fits that choice yet.</source>
        <translation>Aún no hay nada en la historia que encaje con esa selección.</translation>
    </message>
    <message>
        <source>The story writes itself as you play. Go to the table to begin, or add a first note.</source>
        <translation>La historia se escribe sola mientras juegan. Ve a la mesa para empezar, o añade una primera nota.</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Lo último</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
</context>
<context>
    <name>StyleCard</name>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Age (under 28)</source>
        <translation>Edad (menos de 28)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Ethnicity</source>
        <translation>Etnia</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Quirks</source>
        <translation>Manías</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The vehicle&apos;s name</source>
        <translation>Nombre del vehículo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Signature weapon</source>
        <translation>Arma insignia</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Emblema</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Bocina</translation>
    </message>
    <message>
        <source>Catchphrase</source>
        <translation>Lema</translation>
    </message>
</context>
<context>
    <name>SynchLine</name>
    <message>
        <source>Tack line: %1</source>
        <translation>Línea de enlace: %1</translation>
    </message>
    <message>
        <source>Synch hole: %1</source>
        <translation>Brecha: %1</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Show the log</source>
        <translation>Mostrar el registro</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
</context>
<context>
    <name>TableWindow</name>
    <message>
        <source>Table view – Glovebox</source>
        <translation>Vista de mesa – Glovebox</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Let&apos;s pause</source>
        <translation>Hagamos una pausa</translation>
    </message>
</context>
<context>
    <name>TalentsCard</name>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>A talent of your own</source>
        <translation>Un talento propio</translation>
    </message>
    <message>
        <source>When it applies</source>
        <translation>Cuándo se aplica</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>A talent comes off the dice, and low rolls win</source>
        <translation>Un talento se resta de los dados, y gana la tirada baja</translation>
    </message>
    <message numerus="yes">
        <source>Each costs %n point(s)</source>
        <translation>
            <numerusform>Cada uno cuesta %n punto</numerusform>
            <numerusform>Cada uno cuesta %n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Injuries %1/%2</source>
        <translation>Heridas %1/%2</translation>
    </message>
    <message>
        <source>Shocks %1/%2</source>
        <translation>Traumas %1/%2</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Fuera de juego</translation>
    </message>
</context>
<context>
    <name>TallyCard</name>
    <message>
        <source>%1 × d%2</source>
        <translation>%1 × d%2</translation>
    </message>
    <message>
        <source>Fair dice are this uneven or more %1 of the time.</source>
        <translation>Unos dados justos salen así de desiguales o más el %1 de las veces.</translation>
    </message>
    <message>
        <source>Too few rolls to judge.</source>
        <translation>Muy pocas tiradas para juzgar.</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Sin formación</translation>
    </message>
    <message>
        <source>What do they try?</source>
        <translation>¿Qué intenta?</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Ask the Nexus computer</source>
        <translation>Consultar la computadora de Nexus</translation>
    </message>
    <message>
        <source>It adds a card. Keep a black one, and the result is at least 2.</source>
        <translation>Añade una carta. Si te quedas con una negra, el resultado es al menos 2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>No Skill</source>
        <translation>Sin Habilidad</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Act as %1</source>
        <translation>Actuar como %1</translation>
    </message>
    <message>
        <source>Stability %1</source>
        <translation>Estabilidad %1</translation>
    </message>
    <message>
        <source>Locked out</source>
        <translation>Bajo bloqueo</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>Concentración</translation>
    </message>
</context>
<context>
    <name>TestCard</name>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartas %1</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Gasto</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Ayudante</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Helper&apos;s spend</source>
        <translation>Gasto del ayudante</translation>
    </message>
    <message>
        <source>Piggyback</source>
        <translation>A remolque</translation>
    </message>
    <message>
        <source>A helper adds their spend, less 1.</source>
        <translation>Un ayudante suma su gasto, menos 1.</translation>
    </message>
    <message>
        <source>Each follower pays 1 to share the result, or else adds 2 to the Difficulty.</source>
        <translation>Cada seguidor paga 1 para compartir el resultado; si no, suma 2 a la Dificultad.</translation>
    </message>
</context>
<context>
    <name>TestGrid</name>
    <message>
        <source>Test %1</source>
        <translation>Prueba de %1</translation>
    </message>
    <message>
        <source>Mastery %1</source>
        <translation>Maestría %1</translation>
    </message>
</context>
<context>
    <name>ThreatCard</name>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Afecta a</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>El piloto</translation>
    </message>
    <message>
        <source>The vehicle</source>
        <translation>El vehículo</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De parte de</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Body armour</source>
        <translation>Armadura</translation>
    </message>
</context>
<context>
    <name>ThrowBoard</name>
    <message>
        <source>The dice land here.</source>
        <translation>Aquí caen los dados.</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Overrule</source>
        <translation>Forzar</translation>
    </message>
    <message>
        <source>Do it anyway. The log will say so.</source>
        <translation>Hacerlo de todos modos. Constará en el registro.</translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation>Cerrar el mensaje</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
</context>
<context>
    <name>TollDialog</name>
    <message>
        <source>%1 owes a Toll of %2</source>
        <translation>%1 debe un Peaje de %2</translation>
    </message>
    <message>
        <source>Pay it from any mix of these pools, or take the Minor card instead.</source>
        <translation>Págalo con cualquier combinación de estas reservas, o recibe la carta Leve.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Recibir %1</translation>
    </message>
    <message>
        <source>Pay the Toll</source>
        <translation>Pagar el Peaje</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Reserva %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Not saving</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Bandeja de dados</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pause the game. Nobody is named, and nothing is logged. · X</source>
        <translation>Pausa el juego. No se nombra a nadie ni se registra nada. · X</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>Exportar o imprimir…</translation>
    </message>
    <message>
        <source>Close the table view</source>
        <translation>Cerrar la vista de mesa</translation>
    </message>
    <message>
        <source>Table view for a second screen</source>
        <translation>Vista de mesa para otra pantalla</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Display and dice…</source>
        <translation>Pantalla y dados…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About Glovebox</source>
        <translation>Acerca de Glovebox</translation>
    </message>
    <message>
        <source>Recap, and start an evening…</source>
        <translation>Resumir y empezar una sesión…</translation>
    </message>
    <message>
        <source>End the campaign…</source>
        <translation>Terminar la campaña…</translation>
    </message>
    <message>
        <source>Close the campaign</source>
        <translation>Cerrar la campaña</translation>
    </message>
</context>
<context>
    <name>TraitsCard</name>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s)</source>
        <translation>
            <numerusform>%n punto de vida</numerusform>
            <numerusform>%n puntos de vida</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each step costs %n point(s)</source>
        <translation>
            <numerusform>Cada nivel cuesta %n punto</numerusform>
            <numerusform>Cada nivel cuesta %n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Working… %1</source>
        <translation>Trabajando… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel the export or import</source>
        <translation>Cancelar la exportación o importación</translation>
    </message>
</context>
<context>
    <name>TroubleDialog</name>
    <message>
        <source>Give me trouble</source>
        <translation>Dame un problema</translation>
    </message>
    <message>
        <source>What happens (optional)</source>
        <translation>Qué ocurre (opcional)</translation>
    </message>
</context>
<context>
    <name>TroubleHands</name>
    <message>
        <source>Round %1 takes %2d6 more of Trouble. Stake yours with a complication, or just roll and they are taken in turn.</source>
        <translation>La ronda %1 requiere %2d6 más de Adversidad. Apuesten los suyos con una complicación, o tiren sin más y se tomarán por turno.</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool for round %1 is full.</source>
        <translation>La reserva de la Adversidad para la ronda %1 está completa.</translation>
    </message>
    <message>
        <source>%1 stakes Trouble</source>
        <translation>%1 apuesta Adversidad</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apostar</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Try to escape</source>
        <translation>Intentar escapar</translation>
    </message>
    <message>
        <source>Try to catch them</source>
        <translation>Intentar la captura</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Roll for successes on this leg</source>
        <translation>Tira para sumar éxitos en este tramo</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>The leg gets shorter and harder</source>
        <translation>El tramo se hace más corto y difícil</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <source>The leg gets longer and easier</source>
        <translation>El tramo se hace más largo y fácil</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Maniobrar</translation>
    </message>
    <message>
        <source>Force a rival into a crash</source>
        <translation>Haz chocar a un rival</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>Acrobacia</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>The chase could end here</source>
        <translation>La persecución puede acabar aquí</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>+%1 for the terrain</source>
        <translation>+%1 por el terreno</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Difficulty %1, for %2 Glory</source>
        <translation>Dificultad %1, por %2 de Gloria</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Their Glory</source>
        <translation>Gloria del rival</translation>
    </message>
    <message>
        <source>The quarry&apos;s lead is %1, and %2 escapes. To catch them, make them crash or stop their vehicle.</source>
        <translation>La ventaja de la presa es %1, y con %2 escapa. Para atraparla, haz que choque o detén su vehículo.</translation>
    </message>
</context>
<context>
    <name>VacantSeats</name>
    <message>
        <source>%1 is out of the story.</source>
        <translation>%1 ha salido de la historia.</translation>
    </message>
    <message>
        <source>A new character for %1</source>
        <translation>Un personaje nuevo para %1</translation>
    </message>
</context>
<context>
    <name>VariantDialog</name>
    <message>
        <source>A new variant</source>
        <translation>Una nueva variante</translation>
    </message>
    <message>
        <source>Coordinates are a place and a time. Each return to the same ones adds Wear out.</source>
        <translation>Las coordenadas son un lugar y un momento. Cada regreso a las mismas suma Desgaste.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Put it on the map</source>
        <translation>Poner en el mapa</translation>
    </message>
    <message>
        <source>Name of the variant</source>
        <translation>Nombre de la variante</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Break a synch</source>
        <translation>Romper una sincronía</translation>
    </message>
    <message>
        <source>A collapse breaks every synch here, throws out whoever is inside, and costs those born here Stability.</source>
        <translation>Un colapso rompe todas sus sincronías, expulsa a quien esté dentro y resta Estabilidad a quienes nacieron aquí.</translation>
    </message>
    <message>
        <source>Natives lose</source>
        <translation>Los nativos pierden</translation>
    </message>
    <message>
        <source>Collapse it</source>
        <translation>Colapsarla</translation>
    </message>
</context>
<context>
    <name>VariantNode</name>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Synchs here: %1</source>
        <translation>Sincronías: %1</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Colapsada</translation>
    </message>
</context>
<context>
    <name>WeaponsCard</name>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n disparo</numerusform>
            <numerusform>%n disparos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WizardScreen</name>
    <message>
        <source>Spend your Victory dice</source>
        <translation>Gasta tus dados de Victoria</translation>
    </message>
    <message>
        <source>Keep my dice</source>
        <translation>Guardar mis dados</translation>
    </message>
    <message>
        <source>Compare all 18 choices</source>
        <translation>Comparar las 18 opciones</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Roll it</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>1 · Increase</source>
        <translation>1 · Subir</translation>
    </message>
    <message>
        <source>What gets better?</source>
        <translation>¿Qué mejora?</translation>
    </message>
    <message>
        <source>2 · Use</source>
        <translation>2 · Usar</translation>
    </message>
    <message>
        <source>What makes it possible?</source>
        <translation>¿Qué lo hace posible?</translation>
    </message>
    <message>
        <source>3 · Pay</source>
        <translation>3 · Pagar</translation>
    </message>
    <message>
        <source>What suffers for it?</source>
        <translation>¿Qué lo sufre?</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>%1 of %2 Victory dice</source>
        <translation>%1 de %2 dados de Victoria</translation>
    </message>
    <message>
        <source>the stake</source>
        <translation>la apuesta</translation>
    </message>
    <message>
        <source>%2 is certain to drop to 0d6.</source>
        <translation>Es seguro que %2 bajará a 0d6.</translation>
    </message>
    <message>
        <source>The chance that %2 drops to 0d6 is %1.</source>
        <translation>La probabilidad de que %2 baje a 0d6 es del %1.</translation>
    </message>
    <message>
        <source>A stake of %1 is sure of the largest gain. More would be wasted.</source>
        <translation>Apostar %1 asegura la ganancia máxima. Más sería un desperdicio.</translation>
    </message>
    <message>
        <source>What feeds the burn?</source>
        <translation>¿Qué alimenta la quema?</translation>
    </message>
    <message>
        <source>Then it adds no dice to any roll.</source>
        <translation>Entonces no suma dados a ninguna tirada.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1d6</source>
        <translation>%1d6</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Start page</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Start another</source>
        <translation>Empezar otro</translation>
    </message>
    <message>
        <source>This one goes to the trash, so save it first</source>
        <translation>Este irá a la papelera, así que guárdalo antes</translation>
    </message>
    <message>
        <source>Save or print…</source>
        <translation>Guardar o imprimir…</translation>
    </message>
    <message>
        <source>Take the file to the table, or print the sheet</source>
        <translation>Lleva el archivo a la mesa, o imprime la ficha</translation>
    </message>
    <message>
        <source>Finish the character first</source>
        <translation>Termina primero el personaje</translation>
    </message>
</context>
<context>
    <name>glovebox::BackupList</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>glovebox::BackupTimer</name>
    <message>
        <source>No backup could be made. %1</source>
        <translation>No se pudo hacer la copia de seguridad. %1</translation>
    </message>
</context>
<context>
    <name>glovebox::DesktopDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>glovebox::KeepAwake</name>
    <message>
        <source>A game is in play</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>glovebox::Session</name>
    <message>
        <source>The campaign couldn&apos;t be saved where it was. You will find it under Backups on the start page.</source>
        <translation>No se pudo guardar la campaña donde estaba. La encontrarás en «Copias», en la página de inicio.</translation>
    </message>
</context>
<context>
    <name>glovebox::Text</name>
    <message>
        <source>Another program has changed the campaign&apos;s file, so nothing was saved.</source>
        <translation>Otro programa ha cambiado el archivo de la campaña, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Give one of “note” and “pictureId”.</source>
        <translation>Indica «note» o «pictureId», solo uno.</translation>
    </message>
    <message>
        <source>There is nothing of that id to erase.</source>
        <translation>No hay nada que borrar con ese id.</translation>
    </message>
    <message>
        <source>“at” must be a date and time like 2027-01-31T19:30:00Z.</source>
        <translation>«at» debe ser una fecha y hora como 2027-01-31T19:30:00Z.</translation>
    </message>
    <message>
        <source>“kind” can&apos;t be “character” here.</source>
        <translation>«kind» no puede ser «character» aquí.</translation>
    </message>
    <message>
        <source>“picture” must be the data: address of a JPEG or PNG.</source>
        <translation>«picture» debe ser la dirección data: de un JPEG o un PNG.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file can&apos;t be read, and no backup is recent enough to stand in for it.</source>
        <translation>No se puede leer el archivo de la campaña, y ninguna copia de seguridad es lo bastante reciente para sustituirlo.</translation>
    </message>
    <message>
        <source>A picture&apos;s file holds at most %1 MB.</source>
        <translation>El archivo de una imagen puede ocupar %1 MB como máximo.</translation>
    </message>
    <message>
        <source>The picture “%1” can&apos;t be opened.</source>
        <translation>No se puede abrir la imagen «%1».</translation>
    </message>
    <message>
        <source>That is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Eso no es una imagen JPEG, PNG, WebP, GIF ni BMP.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, and %3 million pixels is the most.</source>
        <translation>La imagen mide %1 por %2 píxeles, y el máximo es de %3 millones de píxeles.</translation>
    </message>
    <message>
        <source>The picture can&apos;t be read: %1.</source>
        <translation>No se puede leer la imagen: %1.</translation>
    </message>
    <message>
        <source>%1 (replaced %2)</source>
        <translation>%1 (reemplazada %2)</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>A line holds at most %L1 bytes.</source>
        <translation>Una línea admite %L1 bytes como máximo.</translation>
    </message>
    <message>
        <source>This is not one action as JSON in UTF-8: %1 at byte %2.</source>
        <translation>Esto no es una acción en JSON con UTF-8: %1 en el byte %2.</translation>
    </message>
    <message>
        <source>An action is a JSON object in braces.</source>
        <translation>Una acción es un objeto JSON entre llaves.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>A script or import holds at most %1 MB.</source>
        <translation>Un script o una importación admite %1 MB como máximo.</translation>
    </message>
    <message>
        <source>%1 has no sample campaign.</source>
        <translation>%1 no tiene campaña de ejemplo.</translation>
    </message>
    <message>
        <source>%1&apos;s sheet · %2</source>
        <translation>Ficha de %1 · %2</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Before the first scene</source>
        <translation>Antes de la primera escena</translation>
    </message>
    <message>
        <source>After scene %1</source>
        <translation>Tras la escena %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>Flashback</translation>
    </message>
    <message>
        <source>This file is a backup, and Glovebox thins those out. Restore it, or copy it elsewhere first.</source>
        <translation>Este archivo es una copia de seguridad, y Glovebox las va eliminando. Restáuralo, o cópialo antes a otro lugar.</translation>
    </message>
    <message>
        <source>This campaign is open in another Glovebox. Close it there first.</source>
        <translation>Esta campaña está abierta en otro Glovebox. Ciérrala allí primero.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Start a campaign.</source>
        <translation>Empieza una campaña.</translation>
    </message>
    <message>
        <source>Play actions given as JSON Lines, from a file or standard input.</source>
        <translation>Juega acciones en JSON Lines, desde un archivo o la entrada estándar.</translation>
    </message>
    <message>
        <source>Print the present state of play as JSON.</source>
        <translation>Muestra en JSON el estado actual de la partida.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit requiere un número entero a partir de 1.</translation>
    </message>
    <message>
        <source>--paper takes A4 or Letter.</source>
        <translation>--paper admite A4 o Letter.</translation>
    </message>
    <message>
        <source>An export&apos;s name ends in .md, .html, .pdf or .json.</source>
        <translation>El nombre de una exportación termina en .md, .html, .pdf o .json.</translation>
    </message>
    <message>
        <source>This file is one character. Name its player with --player.</source>
        <translation>Este archivo es un solo personaje. Indica quién lo juega con --player.</translation>
    </message>
    <message>
        <source>Print what holds the words, most useful first.</source>
        <translation>Muestra lo que contiene las palabras, con lo más útil primero.</translation>
    </message>
    <message>
        <source>Write the story as .md, .html or .pdf, or everything as .json.</source>
        <translation>Escribe la historia como .md, .html o .pdf, o todo como .json.</translation>
    </message>
    <message>
        <source>Make a new campaign from an export, or bring a character into one.</source>
        <translation>Crea una campaña a partir de una exportación, o importa un personaje a una.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Falta un argumento.</translation>
    </message>
    <message>
        <source>There are too many arguments.</source>
        <translation>Hay demasiados argumentos.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>“odds %1” takes no --%2.</source>
        <translation>«odds %1» no admite --%2.</translation>
    </message>
    <message>
        <source>There are no odds called “%1”.</source>
        <translation>No hay probabilidades llamadas «%1».</translation>
    </message>
    <message>
        <source>Print chances under the standard house rules.</source>
        <translation>Muestra las probabilidades con las reglas de la casa estándar.</translation>
    </message>
    <message>
        <source>The file is whole. Entries in its history: %L1.</source>
        <translation>El archivo está íntegro. Entradas en su historial: %L1.</translation>
    </message>
    <message>
        <source>There is no good backup of “%1”.</source>
        <translation>No hay ninguna copia de seguridad válida de «%1».</translation>
    </message>
    <message>
        <source>Restored from “%1”.</source>
        <translation>Restaurado desde «%1».</translation>
    </message>
    <message>
        <source>The file that it replaces is kept as “%1”.</source>
        <translation>El archivo reemplazado se conserva como «%1».</translation>
    </message>
    <message>
        <source>The last good backup is “%1”. “glovebox-cli restore” puts it back, and keeps this file.</source>
        <translation>La última copia de seguridad válida es «%1». «glovebox-cli restore» la restaura y conserva este archivo.</translation>
    </message>
    <message>
        <source>Read the whole file, and say what is wrong with it.</source>
        <translation>Lee el archivo entero e indica qué le pasa.</translation>
    </message>
    <message>
        <source>Make a checked backup, as the window does, and print its path.</source>
        <translation>Hace una copia de seguridad verificada, como la ventana, y muestra su ruta.</translation>
    </message>
    <message>
        <source>Put back a backup, or the last good one, and keep the file that it replaces.</source>
        <translation>Restaura una copia de seguridad, o la última válida, y conserva el archivo reemplazado.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>Give one of “text” and “picture”.</source>
        <translation>Indica «text» o «picture», solo uno.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be written: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is a campaign, and an export never replaces one.</source>
        <translation>«%1» es una campaña, y una exportación nunca reemplaza una campaña.</translation>
    </message>
    <message>
        <source>A blank sheet is a .pdf.</source>
        <translation>Una ficha en blanco es un .pdf.</translation>
    </message>
    <message>
        <source>One character is a .pdf sheet or a .json file.</source>
        <translation>Un personaje se exporta como ficha .pdf o archivo .json.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language&apos;s code</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Una imagen</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Los dados</translation>
    </message>
    <message>
        <source>This is not whole JSON in UTF-8: %1 on line %2.</source>
        <translation>Esto no es un JSON completo en UTF-8: %1 en la línea %2.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object in braces.</source>
        <translation>El archivo debe contener un solo objeto JSON entre llaves.</translation>
    </message>
    <message>
        <source>“format” must be “%1”, so this is not such a file.</source>
        <translation>«format» debe ser «%1», así que este archivo no es de ese tipo.</translation>
    </message>
    <message>
        <source>“version” says that a newer Glovebox wrote this file. Update Glovebox to read it.</source>
        <translation>«version» indica que este archivo viene de un Glovebox más reciente. Actualiza Glovebox para leerlo.</translation>
    </message>
    <message>
        <source>“game” is “%1”, and this campaign plays %2.</source>
        <translation>«game» es «%1», y esta campaña es de %2.</translation>
    </message>
    <message>
        <source>“pictures” must hold data: addresses.</source>
        <translation>«pictures» debe contener direcciones data:.</translation>
    </message>
    <message>
        <source>The pages can&apos;t be started.</source>
        <translation>No se pueden iniciar las páginas.</translation>
    </message>
    <message>
        <source>A page can&apos;t be written.</source>
        <translation>No se puede escribir una página.</translation>
    </message>
    <message>
        <source>Continued overleaf</source>
        <translation>Sigue al dorso</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Name, and player</source>
        <translation>Nombre y jugador</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Sigue abierta</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>En manos de %1</translation>
    </message>
    <message>
        <source>A campaign of %1, by %2</source>
        <translation>Una campaña de %1, juego de %2</translation>
    </message>
    <message>
        <source>Evening %1</source>
        <translation>Sesión %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>(borrado)</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d MMM, HH:mm</translation>
    </message>
    <message>
        <source>Still in play.</source>
        <translation>Aún en juego.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Aún sin terminar.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Sample campaign</source>
        <translation>Campaña de ejemplo</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be moved to the trash, so it was left as it is.</source>
        <translation>No se puede mover «%1» a la papelera, así que se queda como está.</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Crear un personaje</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Add from %1 to %2.</source>
        <translation>Suma entre %1 y %2.</translation>
    </message>
    <message>
        <source>Roll from %1 to %2 dice.</source>
        <translation>Tira entre %1 y %2 dados.</translation>
    </message>
    <message>
        <source>A die has from %1 to %2 sides.</source>
        <translation>Un dado tiene entre %1 y %2 caras.</translation>
    </message>
    <message>
        <source>Write dice like 3d6+2, 7d10&gt;=6 or 11d6 match.</source>
        <translation>Escribe los dados así: 3d6+2, 7d10&gt;=6 u 11d6 match.</translation>
    </message>
    <message>
        <source>“%1” is not dice. %2</source>
        <translation>«%1» no es una tirada. %2</translation>
    </message>
    <message>
        <source>Roll at most %1 kinds of dice at once.</source>
        <translation>Tira como máximo %1 tipos de dados a la vez.</translation>
    </message>
    <message>
        <source>Successes and matches are read from one pool, with nothing added.</source>
        <translation>Los éxitos y los grupos se leen de una sola reserva, sin sumar nada.</translation>
    </message>
    <message>
        <source>On a d%1 the target is from 1 to %1.</source>
        <translation>En un d%1, el objetivo va de 1 a %1.</translation>
    </message>
    <message>
        <source>One roll holds at most %1 dice.</source>
        <translation>Una tirada admite %1 dados como máximo.</translation>
    </message>
    <message>
        <source>“dice” holds too many rolls: %1 given, and this action makes %2.</source>
        <translation>«dice» tiene demasiadas tiradas: hay %1, y esta acción hace %2.</translation>
    </message>
    <message>
        <source>A d%1 has no face “%2”.</source>
        <translation>Un d%1 no tiene la cara «%2».</translation>
    </message>
    <message>
        <source>No fight is in play.</source>
        <translation>No hay ningún combate en curso.</translation>
    </message>
    <message>
        <source>%1 is in the fight already.</source>
        <translation>%1 ya está en el combate.</translation>
    </message>
    <message>
        <source>Roll the damage first.</source>
        <translation>Tira primero el daño.</translation>
    </message>
    <message>
        <source>%1 is not in this fight.</source>
        <translation>%1 no está en este combate.</translation>
    </message>
    <message>
        <source>%1 is out of the fight.</source>
        <translation>%1 está fuera de combate.</translation>
    </message>
    <message>
        <source>Turns go by Agility, and this one is not %1&apos;s.</source>
        <translation>Los turnos van por Agilidad, y este no es el de %1.</translation>
    </message>
    <message>
        <source>It takes two characters.</source>
        <translation>Hacen falta dos personajes.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t carry that weapon.</source>
        <translation>%1 no lleva esa arma.</translation>
    </message>
    <message>
        <source>No blow has landed.</source>
        <translation>Ningún golpe ha acertado.</translation>
    </message>
    <message>
        <source>%1 is in a fight. End it first.</source>
        <translation>%1 está en un combate. Termínalo primero.</translation>
    </message>
    <message>
        <source>A Mastery Level</source>
        <translation>Un nivel de Maestría</translation>
    </message>
    <message>
        <source>A modifier</source>
        <translation>Un modificador</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>A locksmith who knows too many secrets</source>
        <translation>Un cerrajero que sabe demasiados secretos</translation>
    </message>
    <message>
        <source>A surgeon struck off the register</source>
        <translation>Una cirujana inhabilitada</translation>
    </message>
    <message>
        <source>A deserter with a conscience</source>
        <translation>Un desertor con conciencia</translation>
    </message>
    <message>
        <source>An envoy whose country no longer exists</source>
        <translation>Una emisaria cuyo país ya no existe</translation>
    </message>
    <message>
        <source>A poacher turned guide</source>
        <translation>Un cazador furtivo metido a guía</translation>
    </message>
    <message>
        <source>A scholar on the run from a footnote</source>
        <translation>Una erudita que huye de una nota al pie</translation>
    </message>
    <message>
        <source>“traits” holds one that the game lacks.</source>
        <translation>«traits» incluye un rasgo que el juego no tiene.</translation>
    </message>
    <message>
        <source>Light rules for any genre: 3d6 under your Mastery. With a GM.</source>
        <translation>Reglas ligeras para cualquier género: 3d6 contra tu Maestría. Con DJ.</translation>
    </message>
    <message>
        <source>This character has that package already.</source>
        <translation>Este personaje ya tiene ese paquete.</translation>
    </message>
    <message>
        <source>The package names “%1”, which is no trait, skill or talent.</source>
        <translation>El paquete nombra «%1», que no es un rasgo, una habilidad ni un talento.</translation>
    </message>
    <message>
        <source>A rank</source>
        <translation>Un rango</translation>
    </message>
    <message>
        <source>This character doesn&apos;t have that package.</source>
        <translation>Este personaje no tiene ese paquete.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Gears is a light game for any genre, run by a GM. Your Mastery Level is a trait plus a skill&apos;s rank: untrained −2, novice 0, journeyman +2, master +4. A plain trait test has no rank.</source>
        <translation>Gears es un juego ligero para cualquier género, dirigido por un DJ. Tu nivel de Maestría es un rasgo más el rango de una habilidad: sin formación −2, aprendiz 0, oficial +2, maestro +4. Una prueba simple de rasgo no lleva rango.</translation>
    </message>
    <message>
        <source>Roll 3d6 and add the circumstances to the roll, never to the Mastery Level. You succeed at or under it. Routine adds nothing, Challenging adds 2, and near-total darkness adds 6.</source>
        <translation>Tira 3d6 y suma las circunstancias a la tirada, nunca al nivel de Maestría. Tienes éxito si no lo superas. Rutinaria no suma nada, Exigente suma 2 y la oscuridad casi total suma 6.</translation>
    </message>
    <message>
        <source>We add Easy and Hard, and the GM may name any number.</source>
        <translation>Añadimos Fácil y Difícil, y el DJ puede fijar cualquier número.</translation>
    </message>
    <message>
        <source>In an opposed test, the larger margin under Mastery wins. A tie, or two failures, goes to the defender.</source>
        <translation>En una prueba enfrentada gana el mayor margen por debajo de la Maestría. Con un empate o dos fallos, gana quien defiende.</translation>
    </message>
    <message>
        <source>Characters are bought with points, with optional packages for a job or a background. There are no classes or levels.</source>
        <translation>Los personajes se compran con puntos, con paquetes opcionales de oficio o trasfondo. No hay clases ni niveles.</translation>
    </message>
    <message>
        <source>There are six traits. Lowering one at creation refunds its price. Points awarded in play are spent at the same prices, and the GM&apos;s extras cost nothing.</source>
        <translation>Hay seis rasgos. Bajar uno durante la creación devuelve su precio. Los puntos ganados en juego se gastan a los mismos precios, y los PNJ del DJ no cuestan nada.</translation>
    </message>
    <message>
        <source>A package is a bundle of purchases at normal prices: steps of a trait, ranks of a skill, and talents. The list is ours.</source>
        <translation>Un paquete es un lote de compras a precio normal: pasos de un rasgo, rangos de una habilidad y talentos. La lista es nuestra.</translation>
    </message>
    <message>
        <source>A draft can give a package up again, and always pays today&apos;s prices. A finished character keeps their points when prices change.</source>
        <translation>Un borrador puede renunciar a un paquete, y siempre paga los precios actuales. Un personaje terminado conserva sus puntos si cambian los precios.</translation>
    </message>
    <message>
        <source>Skills and talents</source>
        <translation>Habilidades y talentos</translation>
    </message>
    <message>
        <source>Everyone has the basic skills untrained. An advanced skill can&apos;t be tried below novice, but costs the same. A group, such as Language, is taken once for each specialisation that you think of.</source>
        <translation>Todo el mundo tiene las habilidades básicas, sin formación. Una avanzada no puede intentarse por debajo de aprendiz, pero cuesta lo mismo. Un grupo, como Idioma, se toma una vez por cada especialidad que se te ocurra.</translation>
    </message>
    <message>
        <source>The list of skills is ours, built round the ones that the author names.</source>
        <translation>La lista de habilidades es nuestra, y parte de las que nombra el autor.</translation>
    </message>
    <message>
        <source>A talent gives a bonus in certain circumstances.</source>
        <translation>Un talento da una bonificación en ciertas circunstancias.</translation>
    </message>
    <message>
        <source>A talent is a name, a circumstance and a modifier to the roll. Tick it on a test where it applies.</source>
        <translation>Un talento es un nombre, una circunstancia y un modificador a la tirada. Márcalo en las pruebas en que se aplique.</translation>
    </message>
    <message>
        <source>Fights and healing</source>
        <translation>Combates y curación</translation>
    </message>
    <message>
        <source>Damage is the one roll that is not a test. Its dice are added up, and written like 3d6+2.</source>
        <translation>El daño es la única tirada que no es una prueba. Sus dados se suman, y se escribe así: 3d6+2.</translation>
    </message>
    <message>
        <source>Hit points are Strength + Stamina, and turns go by Agility. An attack is a test of the weapon&apos;s skill. Damage is the weapon&apos;s dice less armour, and at 0 hit points you are out of the fight.</source>
        <translation>Los puntos de vida son Fuerza + Aguante, y los turnos van por Agilidad. Un ataque es una prueba de la habilidad del arma. El daño son los dados del arma menos la armadura, y con 0 puntos de vida quedas fuera de combate.</translation>
    </message>
    <message>
        <source>A Medicine test restores some hit points. Each patient gets one attempt for each fight. Rest restores more.</source>
        <translation>Una prueba de Medicina restaura algunos puntos de vida. Hay un intento por paciente y combate. El descanso restaura más.</translation>
    </message>
    <message>
        <source>Healing takes the healer&apos;s turn until the fight is decided. A weapon whose skill is a group uses one of your specialisations in it.</source>
        <translation>Curar gasta el turno de quien cura mientras el combate no esté decidido. Un arma cuya habilidad es un grupo usa una de tus especialidades en él.</translation>
    </message>
    <message>
        <source>A trait stays within %1 to %2.</source>
        <translation>Un rasgo se mantiene entre %1 y %2.</translation>
    </message>
    <message>
        <source>Write a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>This character has that talent already.</source>
        <translation>Este personaje ya tiene ese talento.</translation>
    </message>
    <message>
        <source>A talent&apos;s modifier</source>
        <translation>El modificador de un talento</translation>
    </message>
    <message>
        <source>This character has no talent “%1”.</source>
        <translation>Este personaje no tiene el talento «%1».</translation>
    </message>
    <message>
        <source>An award</source>
        <translation>Una recompensa</translation>
    </message>
    <message>
        <source>No player has a finished character.</source>
        <translation>Nadie tiene un personaje terminado.</translation>
    </message>
    <message>
        <source>A draft has at least the starting points. Change those on the Rules page.</source>
        <translation>Un borrador tiene al menos los puntos iniciales. Cámbialos en la página Reglas.</translation>
    </message>
    <message>
        <source>This skill is a group, so name a specialisation.</source>
        <translation>Esta habilidad es un grupo, así que indica una especialidad.</translation>
    </message>
    <message>
        <source>Only a group of skills has specialisations.</source>
        <translation>Solo un grupo de habilidades tiene especialidades.</translation>
    </message>
    <message>
        <source>A trait</source>
        <translation>Un rasgo</translation>
    </message>
    <message>
        <source>Once play has begun, nothing is sold back.</source>
        <translation>Una vez empezado el juego, no hay devoluciones.</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n point(s), with %1 left to spend.</source>
        <translation>
            <numerusform>Eso cuesta %n punto, y el saldo es de %1.</numerusform>
            <numerusform>Eso cuesta %n puntos, y el saldo es de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet is worth %1 points, and the character has had %2.</source>
        <translation>La ficha vale %1 puntos, y el personaje ha recibido %2.</translation>
    </message>
    <message>
        <source>Medicine is tried on a patient once for each fight.</source>
        <translation>Medicina se intenta una vez por paciente y combate.</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Curación</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 no tiene heridas.</translation>
    </message>
    <message>
        <source>The number of days</source>
        <translation>El número de días</translation>
    </message>
    <message>
        <source>Nobody rests until the fight is over.</source>
        <translation>Nadie descansa hasta que acabe el combate.</translation>
    </message>
    <message>
        <source>Give one of “skill” and “trait”.</source>
        <translation>Indica «skill» o «trait», solo uno.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be tried below novice.</source>
        <translation>%1 no puede intentarse por debajo de aprendiz.</translation>
    </message>
    <message>
        <source>Write dice that add up, like 2d6+1.</source>
        <translation>Escribe dados que se sumen, como 2d6+1.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2, Mastery %3</source>
        <translation>%1: %2, Maestría %3</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Puntos de vida</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Quién es</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Puntos por gastar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t hold that card.</source>
        <translation>%1 no tiene esa carta.</translation>
    </message>
    <message>
        <source>Choose who fights.</source>
        <translation>Elige quién lucha.</translation>
    </message>
    <message>
        <source>%1 has rolled already.</source>
        <translation>%1 ya ha tirado.</translation>
    </message>
    <message>
        <source>All spends are declared before anyone rolls.</source>
        <translation>Todos los gastos se declaran antes de que nadie tire.</translation>
    </message>
    <message>
        <source>Everyone has rolled.</source>
        <translation>Ya han tirado todos.</translation>
    </message>
    <message>
        <source>The highest spend goes first.</source>
        <translation>El gasto más alto va primero.</translation>
    </message>
    <message>
        <source>%1 owes no Toll.</source>
        <translation>%1 no debe ningún Peaje.</translation>
    </message>
    <message>
        <source>A Toll is paid from Athletics, Fighting and Health.</source>
        <translation>El Peaje se paga con Atletismo, Lucha y Salud.</translation>
    </message>
    <message>
        <source>The Toll is %1, and that comes to %2.</source>
        <translation>El Peaje es %1, y eso suma %2.</translation>
    </message>
    <message>
        <source>A margin of 4 or more earns one benefit.</source>
        <translation>Un margen de 4 o más da un beneficio.</translation>
    </message>
    <message>
        <source>A benefit never refills Athletics, Fighting or Health.</source>
        <translation>Un beneficio nunca repone Atletismo, Lucha ni Salud.</translation>
    </message>
    <message>
        <source>%1 is in the thick of a fight. Finish its rolls first.</source>
        <translation>%1 está en pleno combate. Termina primero sus tiradas.</translation>
    </message>
    <message>
        <source>%1 has yet to roll.</source>
        <translation>%1 aún no ha tirado.</translation>
    </message>
    <message>
        <source>%1 still owes the Toll.</source>
        <translation>%1 aún debe el Peaje.</translation>
    </message>
    <message>
        <source>%1 has a benefit to choose.</source>
        <translation>%1 tiene que elegir un beneficio.</translation>
    </message>
    <message>
        <source>A Difficulty</source>
        <translation>Una Dificultad</translation>
    </message>
    <message>
        <source>A spend</source>
        <translation>Un gasto</translation>
    </message>
    <message>
        <source>The group wins</source>
        <translation>El grupo gana</translation>
    </message>
    <message>
        <source>My sister walked into the fog and never came out</source>
        <translation>Mi hermana se adentró en la niebla y nunca salió</translation>
    </message>
    <message>
        <source>I can&apos;t leave a locked door alone</source>
        <translation>No puedo dejar en paz una puerta cerrada</translation>
    </message>
    <message>
        <source>Somebody has to speak for the dead</source>
        <translation>Alguien tiene que hablar por los muertos</translation>
    </message>
    <message>
        <source>I saw it once, and nobody believed me</source>
        <translation>Lo vi una vez, y nadie me creyó</translation>
    </message>
    <message>
        <source>An obituary writer who checks the facts</source>
        <translation>Un redactor de obituarios que verifica los datos</translation>
    </message>
    <message>
        <source>A night doctor at the harbour clinic</source>
        <translation>Una médica de noche en la clínica del puerto</translation>
    </message>
    <message>
        <source>A painter whose sitters keep vanishing</source>
        <translation>Una pintora cuyos modelos van desapareciendo</translation>
    </message>
    <message>
        <source>A police inspector, pensioned off early</source>
        <translation>Un inspector de policía jubilado antes de tiempo</translation>
    </message>
    <message>
        <source>“%1” is not a General ability.</source>
        <translation>«%1» no es una habilidad General.</translation>
    </message>
    <message>
        <source>A clue&apos;s sealed words are damaged.</source>
        <translation>El texto sellado de una pista está dañado.</translation>
    </message>
    <message>
        <source>Investigation, one-roll fights, and harm dealt as cards. With a GM.</source>
        <translation>Investigación, combates de una tirada y daño en forma de cartas. Con DJ.</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>QuickShock GUMSHOE is by Robin D. Laws, for Pelgrane Press. Where his column on it is silent, we follow the GUMSHOE System Reference Document, version 3. Every sentence here is our own retelling.</source>
        <translation>QuickShock GUMSHOE es de Robin D. Laws, para Pelgrane Press. Donde su columna sobre el juego calla, seguimos el GUMSHOE System Reference Document, versión 3. Aquí todo está contado con nuestras palabras.</translation>
    </message>
    <message>
        <source>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</source>
        <translation>Esta obra se basa en el GUMSHOE SRD (disponible en https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), un producto de Pelgrane Press, desarrollado, escrito y editado por Robin D. Laws con material adicional de Kenneth Hite y Kevin Kulp, y que usamos bajo la licencia Creative Commons Attribution 3.0 Unported (https://creativecommons.org/licenses/by/3.0/).</translation>
    </message>
    <message>
        <source>Investigative abilities have no ratings, and finding a clue takes no roll. A Push buys a benefit other than information from an Investigative ability, and never applies to a General one. Pushes and pools refill for each scenario.</source>
        <translation>Las habilidades de Investigación no tienen puntuación, y hallar una pista no requiere tirada. Un Esfuerzo obtiene de una habilidad de Investigación un beneficio que no sea información, y nunca se aplica a una General. Los Esfuerzos y las reservas se reponen en cada aventura.</translation>
    </message>
    <message>
        <source>A table may change the number of Pushes.</source>
        <translation>La mesa puede cambiar el número de Esfuerzos.</translation>
    </message>
    <message>
        <source>The GM writes clues ahead, and reveals each to a character with its ability. Until then it stays out of the log, search, the table view and every export. Clues that nobody found wait for the next scenario. The campaign file and its JSON copy keep them sealed, which stops a spoiler but not a spy.</source>
        <translation>El DJ escribe las pistas de antemano y revela cada una a un personaje que tenga su habilidad. Hasta entonces no aparece en el registro, la búsqueda, la vista de mesa ni en ninguna exportación. Las pistas que nadie halló esperan a la siguiente aventura. El archivo de la campaña y su copia JSON las guardan selladas, lo que evita un descuido, pero no detiene a un espía.</translation>
    </message>
    <message>
        <source>A character starts with packages of Investigative abilities, and shares points among ten General abilities. The packages are our own. No budget limits the GM&apos;s extras.</source>
        <translation>Un personaje empieza con paquetes de habilidades de Investigación y reparte puntos entre diez habilidades Generales. Los paquetes son nuestros. Los PNJ del DJ no tienen límite de puntos.</translation>
    </message>
    <message>
        <source>Each scenario earns an improvement point. One raises a General rating by 1, and two buy an Investigative ability.</source>
        <translation>Cada aventura da un punto de mejora. Con uno, una puntuación General sube 1; con dos, se compra una habilidad de Investigación.</translation>
    </message>
    <message>
        <source>A table may change the pace of improvement. A new character spends all of its points.</source>
        <translation>La mesa puede cambiar el ritmo de mejora. Un personaje nuevo gasta todos sus puntos.</translation>
    </message>
    <message>
        <source>Tests and hazards</source>
        <translation>Pruebas y peligros</translation>
    </message>
    <message>
        <source>Spend points from the ability&apos;s pool, then roll one die and add them. You pass at or over the Difficulty, which is usually 4. You may test an ability rated 0.</source>
        <translation>Gasta puntos de la reserva de la habilidad, tira un dado y súmalos. Superas la prueba si igualas o pasas la Dificultad, que suele ser 4. Puedes probar con una habilidad a 0.</translation>
    </message>
    <message>
        <source>To piggyback on a leader&apos;s test, each follower pays 1 point, or else the Difficulty rises by 2. In cooperation, a second character&apos;s spend is added, less 1.</source>
        <translation>Para ir a remolque en la prueba de un líder, cada seguidor paga 1 punto; si no, la Dificultad sube 2. Al cooperar, se suma el gasto de un segundo personaje, menos 1.</translation>
    </message>
    <message>
        <source>A follower who has a point pays it.</source>
        <translation>El seguidor que tiene un punto lo paga.</translation>
    </message>
    <message>
        <source>Physical hazards test Athletics or Health and deal Injuries. Mental ones test Composure and deal Shocks. Whoever fails takes the Minor or Major card.</source>
        <translation>Los peligros físicos ponen a prueba Atletismo o Salud y causan Heridas. Los mentales ponen a prueba Compostura y causan Traumas. Quien falla recibe la carta Leve o la Grave.</translation>
    </message>
    <message>
        <source>The starter hazards are our own. The GM may name another Difficulty.</source>
        <translation>Los peligros iniciales son nuestros. El DJ puede fijar otra Dificultad.</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Combates</translation>
    </message>
    <message>
        <source>The group picks one objective. That, the foe and the kind of hero set the Difficulty: Kill and Escape have their own numbers, and the rest use Other. The GM rolls nothing.</source>
        <translation>El grupo elige un objetivo. Este, el enemigo y el tipo de héroe fijan la Dificultad: Matar y Escapar tienen sus propios números, y los demás usan Otro. El DJ no tira nada.</translation>
    </message>
    <message>
        <source>Everyone declares a Fighting spend before any roll. Then each makes one test, highest spend first, and describes it. Add up the margins, each worth at most +3. On 0 or more the group gains its objective; otherwise the foe wins, though only cards can kill.</source>
        <translation>Todos declaran un gasto de Lucha antes de tirar. Luego cada cual hace una prueba, empezando por el gasto más alto, y la describe. Se suman los márgenes, y cada uno vale +3 como máximo. Con 0 o más, el grupo logra su objetivo; si no, gana el enemigo, aunque solo las cartas pueden matar.</translation>
    </message>
    <message>
        <source>A margin of 4 or more earns a Push, or refills one General ability other than Athletics, Fighting and Health.</source>
        <translation>Un margen de 4 o más da un Esfuerzo o repone una habilidad General que no sea Atletismo, Lucha ni Salud.</translation>
    </message>
    <message>
        <source>Win or lose, whoever fails takes the foe&apos;s Minor or Major card. Whoever passes pays the Toll from any mix of Athletics, Fighting and Health, or takes the Minor card.</source>
        <translation>Se gane o se pierda, quien falla recibe la carta Leve o Grave del enemigo. Quien supera la prueba paga el Peaje con cualquier combinación de Atletismo, Lucha y Salud, o recibe la carta Leve.</translation>
    </message>
    <message>
        <source>For each character who stays out, the rest have −1 to Fighting and +1 Toll, unless the GM waives it.</source>
        <translation>Por cada personaje que no participa, los demás tienen −1 a Lucha y +1 de Peaje, salvo que el DJ lo perdone.</translation>
    </message>
    <message>
        <source>Extras and the characters of absent players don&apos;t count as staying out. Equal spends roll in any order. The GM may adjust the Difficulty, and abandoning a fight gives back the spends not yet rolled. Nothing else can deal a card to someone whose fight is half rolled. The starter foes are our own.</source>
        <translation>Los PNJ y los personajes de jugadores ausentes no cuentan como no participantes. Los gastos iguales tiran en cualquier orden. El DJ puede ajustar la Dificultad, y abandonar un combate devuelve los gastos aún sin tirar. Nada más puede dar una carta a quien tiene un combate a medio tirar. Los enemigos iniciales son nuestros.</translation>
    </message>
    <message>
        <source>Injuries and Shocks</source>
        <translation>Heridas y Traumas</translation>
    </message>
    <message>
        <source>Each card has its own effect and its own way out. A scenario&apos;s end discards all but Continuity cards.</source>
        <translation>Cada carta tiene su propio efecto y su propia salida. Al final de una aventura se descartan todas menos las de Continuidad.</translation>
    </message>
    <message>
        <source>Injuries and Shocks are counted apart, and a combination card is both. The third of a kind is final in Horror mode, and the fourth in Occult Adventure. The final Injury kills, and the final Shock takes you out of play. A Nonlethal card counts, but is never the final one.</source>
        <translation>Las Heridas y los Traumas se cuentan por separado, y una carta combinada es ambas cosas. La tercera de un tipo es definitiva en el modo Horror, y la cuarta en Aventura Ocultista. La Herida definitiva mata, y el Trauma definitivo te saca del juego. Una carta No letal cuenta, pero nunca es la definitiva.</translation>
    </message>
    <message>
        <source>A campaign starts in Horror mode.</source>
        <translation>Una campaña empieza en modo Horror.</translation>
    </message>
    <message>
        <source>The column deals the Major card for a miss by more than 2, and the reference document for a miss by 2 or more. We start with the column&apos;s rule.</source>
        <translation>La columna da la carta Grave al fallar por más de 2, y el documento de referencia, al fallar por 2 o más. Empezamos con la regla de la columna.</translation>
    </message>
    <message>
        <source>The starter cards are our own. A card&apos;s modifier applies to tests of the General abilities that it names, with commas between them, and modifiers add up. The table judges when a way out is met. A character who takes a final card is listed as retired.</source>
        <translation>Las cartas iniciales son nuestras. El modificador de una carta se aplica a las pruebas de las habilidades Generales que nombra, separadas por comas, y los modificadores se suman. La mesa juzga cuándo se cumple una salida. Un personaje que recibe una carta definitiva figura como retirado.</translation>
    </message>
    <message>
        <source>End the scenario in play first.</source>
        <translation>Termina primero la aventura en curso.</translation>
    </message>
    <message>
        <source>End the fight first.</source>
        <translation>Termina primero el combate.</translation>
    </message>
    <message>
        <source>Give the scenario a title.</source>
        <translation>Ponle un título a la aventura.</translation>
    </message>
    <message>
        <source>No scenario is in play.</source>
        <translation>No hay ninguna aventura en curso.</translation>
    </message>
    <message>
        <source>There is no hidden clue %1.</source>
        <translation>No existe la pista oculta %1.</translation>
    </message>
    <message>
        <source>Write the clue first.</source>
        <translation>Escribe primero la pista.</translation>
    </message>
    <message>
        <source>That takes %1, which %2 lacks.</source>
        <translation>Eso requiere %1, y %2 no la tiene.</translation>
    </message>
    <message>
        <source>Pushes never apply to General abilities.</source>
        <translation>Los Esfuerzos nunca se aplican a las habilidades Generales.</translation>
    </message>
    <message>
        <source>%1 has no Push left until the next scenario.</source>
        <translation>A %1 no le quedan Esfuerzos hasta la próxima aventura.</translation>
    </message>
    <message>
        <source>Once play has begun, a rating only rises.</source>
        <translation>Una vez empezado el juego, una puntuación solo puede subir.</translation>
    </message>
    <message>
        <source>That costs %1 in improvement points, with %2 to spend.</source>
        <translation>Eso cuesta %1 en puntos de mejora, y el saldo es de %2.</translation>
    </message>
    <message>
        <source>The number of packages that a character starts with is %1.</source>
        <translation>El número de paquetes con que empieza un personaje es %1.</translation>
    </message>
    <message>
        <source>Packages are chosen at creation. Later abilities come singly.</source>
        <translation>Los paquetes se eligen en la creación. Después, las habilidades llegan de una en una.</translation>
    </message>
    <message>
        <source>A rating</source>
        <translation>Una puntuación</translation>
    </message>
    <message>
        <source>General abilities share %1 points.</source>
        <translation>Las habilidades Generales se reparten %1 puntos.</translation>
    </message>
    <message>
        <source>No starting points are left to spread.</source>
        <translation>No quedan puntos iniciales que repartir.</translation>
    </message>
    <message>
        <source>This character has that ability already.</source>
        <translation>Este personaje ya tiene esa habilidad.</translation>
    </message>
    <message>
        <source>The sheet uses %1 points, and the character has %2.</source>
        <translation>La ficha usa %1 puntos, y el personaje tiene %2.</translation>
    </message>
    <message>
        <source>%1 has a part in this test already.</source>
        <translation>%1 ya participa en esta prueba.</translation>
    </message>
    <message>
        <source>That is too many characters for one test.</source>
        <translation>Son demasiados personajes para una sola prueba.</translation>
    </message>
    <message>
        <source>Cooperation adds the spend less 1, so it takes a spend.</source>
        <translation>Cooperar suma el gasto menos 1, así que hace falta un gasto.</translation>
    </message>
    <message>
        <source>Choose who faces it.</source>
        <translation>Elige quién lo afronta.</translation>
    </message>
    <message>
        <source>%1 has only %2 left in the %3 pool.</source>
        <translation>%1 solo tiene %2 en la reserva de %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>One more Injury or Shock would be the last.</source>
        <translation>Una Herida o un Trauma más, y será el fin.</translation>
    </message>
    <message>
        <source>One more Injury would be the last.</source>
        <translation>Una Herida más sería la última.</translation>
    </message>
    <message>
        <source>One more Shock would be the last.</source>
        <translation>Un Trauma más sería el último.</translation>
    </message>
    <message>
        <source>Minor: %1. Major: %2.</source>
        <translation>Leve: %1. Grave: %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>General abilities</source>
        <translation>Habilidades Generales</translation>
    </message>
    <message>
        <source>Investigative abilities</source>
        <translation>Habilidades de Investigación</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Esfuerzos</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Motivación</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Puntos de mejora</translation>
    </message>
    <message>
        <source>It takes two different variants.</source>
        <translation>Hacen falta dos variantes distintas.</translation>
    </message>
    <message>
        <source>%1 is not synched to %2, directly or through others.</source>
        <translation>No hay sincronía entre %1 y %2, ni directa ni a través de otras.</translation>
    </message>
    <message>
        <source>%1 is punched out, and is in no variant.</source>
        <translation>%1 se ha eyectado, y no está en ninguna variante.</translation>
    </message>
    <message>
        <source>Two variants can have only one synch hole between them.</source>
        <translation>Entre dos variantes solo puede haber una brecha.</translation>
    </message>
    <message>
        <source>One end must be the Shifter&apos;s own variant, or be linked to it.</source>
        <translation>Un extremo debe ser la variante del Shifter, o estar conectado a ella.</translation>
    </message>
    <message>
        <source>A tack line runs through a synch hole, and these two have none.</source>
        <translation>Una línea de enlace pasa por una brecha, y entre estas dos no hay ninguna.</translation>
    </message>
    <message>
        <source>That line is tacked already.</source>
        <translation>Esa línea ya está tendida.</translation>
    </message>
    <message>
        <source>Go back to your own body before you splice it.</source>
        <translation>Vuelve a tu propio cuerpo antes de injertarlo.</translation>
    </message>
    <message>
        <source>Name what is spliced.</source>
        <translation>Indica qué se injerta.</translation>
    </message>
    <message>
        <source>Nexus sends only what is in the Stack.</source>
        <translation>Nexus solo envía lo que hay en la Pila.</translation>
    </message>
    <message>
        <source>Name the host.</source>
        <translation>Indica el anfitrión.</translation>
    </message>
    <message>
        <source>A host holds only one Shifter.</source>
        <translation>En un anfitrión solo cabe un Shifter.</translation>
    </message>
    <message>
        <source>A lockout is laid on another Shifter.</source>
        <translation>Un bloqueo se impone a otro Shifter.</translation>
    </message>
    <message>
        <source>%1 has been deleted.</source>
        <translation>%1 ha dejado de existir.</translation>
    </message>
    <message>
        <source>Both Shifters must be in the same variant.</source>
        <translation>Ambos Shifters deben estar en la misma variante.</translation>
    </message>
    <message>
        <source>%1 is locked out already.</source>
        <translation>%1 ya está bajo bloqueo.</translation>
    </message>
    <message>
        <source>%1 needs one of these shiftboxes: %2.</source>
        <translation>%1 requiere una de estas shiftboxes: %2.</translation>
    </message>
    <message>
        <source>%1 is locked out, and can&apos;t reach any other variant.</source>
        <translation>%1 está bajo bloqueo, y no puede alcanzar ninguna otra variante.</translation>
    </message>
    <message>
        <source>Only a Shifter who has spliced into a variant can slide.</source>
        <translation>Solo puede deslizarse un Shifter que se haya injertado en una variante.</translation>
    </message>
    <message>
        <source>Nexus is defended: splice back to it.</source>
        <translation>Nexus tiene defensas: vuelve con un injerto.</translation>
    </message>
    <message>
        <source>“%1” is not a card. Write the rank and then S, C, H or D, like 6H, 10C or JS.</source>
        <translation>«%1» no es una carta. Escribe el valor y luego S (♠), C (♣), H (♥) o D (♦), como 6H, 10C o JS.</translation>
    </message>
    <message>
        <source>The deck has only one %1.</source>
        <translation>Hay una carta repetida: %1.</translation>
    </message>
    <message>
        <source>A skill</source>
        <translation>Una habilidad</translation>
    </message>
    <message>
        <source>The number of cards</source>
        <translation>El número de cartas</translation>
    </message>
    <message>
        <source>%1 Stability</source>
        <translation>%1 de Estabilidad</translation>
    </message>
    <message>
        <source>Carthage Victorious</source>
        <translation>Cartago victoriosa</translation>
    </message>
    <message>
        <source>The Unburnt Library</source>
        <translation>La biblioteca que no ardió</translation>
    </message>
    <message>
        <source>Steam-Age Kyoto</source>
        <translation>Kioto a vapor</translation>
    </message>
    <message>
        <source>The Long Ice</source>
        <translation>El largo hielo</translation>
    </message>
    <message>
        <source>Viking Vinland</source>
        <translation>Vinlandia vikinga</translation>
    </message>
    <message>
        <source>The Drowned Nineties</source>
        <translation>Los noventa sumergidos</translation>
    </message>
    <message>
        <source>a night watchman</source>
        <translation>un vigilante nocturno</translation>
    </message>
    <message>
        <source>a court scribe</source>
        <translation>un escriba de la corte</translation>
    </message>
    <message>
        <source>a ship&apos;s cook</source>
        <translation>un cocinero de barco</translation>
    </message>
    <message>
        <source>a stray dog</source>
        <translation>un perro callejero</translation>
    </message>
    <message>
        <source>a tax collector</source>
        <translation>un recaudador</translation>
    </message>
    <message>
        <source>a street singer</source>
        <translation>una cantante callejera</translation>
    </message>
    <message>
        <source>a midwife</source>
        <translation>una partera</translation>
    </message>
    <message>
        <source>a messenger</source>
        <translation>un mensajero</translation>
    </message>
    <message>
        <source>A historian whose period never happened</source>
        <translation>Un historiador cuya época nunca existió</translation>
    </message>
    <message>
        <source>A Rogue who changed sides</source>
        <translation>Un Renegado que cambió de bando</translation>
    </message>
    <message>
        <source>A pilot rescued a second before the crash</source>
        <translation>Una piloto rescatada un segundo antes del impacto</translation>
    </message>
    <message>
        <source>A detective who has met herself twice</source>
        <translation>Una detective que se ha encontrado dos veces consigo misma</translation>
    </message>
    <message>
        <source>The last speaker of a future language</source>
        <translation>El último hablante de una lengua futura</translation>
    </message>
    <message>
        <source>Time travel with playing cards, where every shift risks your existence. With a GM.</source>
        <translation>Viajes en el tiempo con naipes: en cada salto te juegas la existencia. Con DJ.</translation>
    </message>
    <message>
        <source>%1 is not hosted.</source>
        <translation>%1 no está en un anfitrión.</translation>
    </message>
    <message>
        <source>A map holds at most %1 variants.</source>
        <translation>Un mapa admite %1 variantes como máximo.</translation>
    </message>
    <message>
        <source>The map already has “%1”.</source>
        <translation>El mapa ya tiene «%1».</translation>
    </message>
    <message>
        <source>Those two have no synch hole.</source>
        <translation>Entre esas dos no hay brecha.</translation>
    </message>
    <message>
        <source>Nexus can be weakened, but it stays on the map.</source>
        <translation>Nexus puede debilitarse, pero sigue en el mapa.</translation>
    </message>
    <message>
        <source>The loss for a natural variant</source>
        <translation>La pérdida por una variante natal</translation>
    </message>
    <message>
        <source>%1 has not punched out.</source>
        <translation>%1 no se ha eyectado.</translation>
    </message>
    <message>
        <source>%1 is between hosts.</source>
        <translation>%1 está entre anfitriones.</translation>
    </message>
    <message>
        <source>Say how far forward.</source>
        <translation>Indica cuánto avanzar.</translation>
    </message>
    <message>
        <source>The Stack already has “%1”.</source>
        <translation>La Pila ya tiene «%1».</translation>
    </message>
    <message>
        <source>To record a find, a Shifter in the field needs a tack line to Nexus.</source>
        <translation>Para registrar un hallazgo, un Shifter sobre el terreno necesita una línea de enlace con Nexus.</translation>
    </message>
    <message>
        <source>The Stack is full: it has %1 places for each member of the team.</source>
        <translation>La Pila está llena: tiene %1 espacios por cada miembro del equipo.</translation>
    </message>
    <message>
        <source>The Stack has no “%1”.</source>
        <translation>La Pila no tiene «%1».</translation>
    </message>
    <message>
        <source>%1 is out on a mission. Bring them back to Nexus first.</source>
        <translation>%1 está en una misión. Primero debe volver a Nexus.</translation>
    </message>
    <message>
        <source>Tasks and cards</source>
        <translation>Tareas y cartas</translation>
    </message>
    <message>
        <source>Shifters are agents of Nexus who cross the Matrix of timelines, called variants. A task&apos;s result is a skill, plus a Difficulty of zero or less, plus a playing card. An 8 achieves the impossible. Fights are tasks like any other.</source>
        <translation>Los Shifters son agentes de Nexus que cruzan la Matriz de líneas temporales, llamadas variantes. El resultado de una tarea es una habilidad, más una Dificultad de cero o menos, más un naipe. Un 8 logra lo imposible. Los combates son tareas como las demás.</translation>
    </message>
    <message>
        <source>Draw one more card for a Speciality, which every Shifting skill is, and one more if you have just focused. You choose the card that counts.</source>
        <translation>Roba una carta más por Especialidad (toda habilidad de Salto lo es) y otra más si acabas de concentrarte. Tú eliges la carta que cuenta.</translation>
    </message>
    <message>
        <source>With a RENO, a tack line to Nexus and about five minutes, the Nexus computer adds a card to a KNOW, Technical or Computers task. Keep a black card then, and the result is at least 2.</source>
        <translation>Con un RENO, una línea de enlace con Nexus y unos cinco minutos, la computadora de Nexus añade una carta a una tarea de SABER, Técnica o Informática. Si entonces te quedas con una carta negra, el resultado es al menos 2.</translation>
    </message>
    <message>
        <source>The author&apos;s table of cards is lost. We use one deck of 52, reshuffled when it runs out or a mission begins. Black adds and red subtracts.</source>
        <translation>La tabla de cartas del autor se ha perdido. Usamos un solo mazo de 52, que se baraja al agotarse o al empezar una misión. Las negras suman y las rojas restan.</translation>
    </message>
    <message>
        <source>An ordinary task succeeds at 1 or more, barely succeeds at 0, and otherwise fails. It costs no Stability. A skill that you lack counts as 0.</source>
        <translation>Una tarea normal tiene éxito con 1 o más, sale por poco con 0 y, si no, falla. No cuesta Estabilidad. Una habilidad que no tienes cuenta como 0.</translation>
    </message>
    <message>
        <source>Shifters</source>
        <translation>Shifters</translation>
    </message>
    <message>
        <source>Share your points among the eight Shifting skills and any others that you name. Choose one more family as a Speciality, a shiftbox and a natural variant. Stability starts at 100. The GM&apos;s extras have no budget, and shiftboxes are exchanged at Nexus.</source>
        <translation>Reparte tus puntos entre las ocho habilidades de Salto y cualquier otra que nombres. Elige una familia más como Especialidad, una shiftbox y una variante natal. La Estabilidad empieza en 100. Los PNJ del DJ no tienen límite de puntos, y las shiftboxes se cambian en Nexus.</translation>
    </message>
    <message>
        <source>The author names KNOW, Technical and Computers. The other families are ours.</source>
        <translation>El autor nombra SABER, Técnica e Informática. Las demás familias son nuestras.</translation>
    </message>
    <message>
        <source>The nine abilities</source>
        <translation>Las nueve capacidades</translation>
    </message>
    <message>
        <source>Focusing takes a few seconds, and gives your next task one more card.</source>
        <translation>La Concentración lleva unos segundos y da una carta más a tu próxima tarea.</translation>
    </message>
    <message>
        <source>Focusing is a Shifting task at Difficulty 0.</source>
        <translation>La Concentración es una tarea de Salto a Dificultad 0.</translation>
    </message>
    <message>
        <source>Synching, at 0, opens a synch hole between two variants, whose time then runs in step. One end must be where you are, or be linked to it. A pair has only one hole. Tacking, at −1, runs a line through it for thought or RENO messages.</source>
        <translation>La Sincronía, a 0, abre una brecha entre dos variantes, cuyo tiempo corre desde entonces a la par. Un extremo debe estar donde tú estás, o conectado a ese lugar. Cada par tiene una sola brecha. El Enlace, a −1, tiende por ella una línea para mensajes mentales o de RENO.</translation>
    </message>
    <message>
        <source>Splicing moves a thing between variants that are synched, directly or through others. It runs from −1 to −8 or worse as the thing grows larger or more out of its time. A RENO is −1. You can splice yourself, at the risk of a real death.</source>
        <translation>El Injerto mueve algo entre variantes sincronizadas, directamente o a través de otras. Va de −1 a −8 o peor cuanto más grande o anacrónico sea. Un RENO es −1. Puedes injertarte en persona, con riesgo de una muerte real.</translation>
    </message>
    <message>
        <source>Hosting, at −1 or worse for an alien mind, puts you in control of a body in a synched variant. It needs a Marauder or a Tempest. A host holds one Shifter, and psionic minds are all but closed. Punch out, and you hang in the Matrix until you host again or go back to your body. A broken synch punches you out.</source>
        <translation>La Posesión, a −1 o peor si la mente es alienígena, te da el control de un cuerpo en una variante sincronizada. Requiere una Marauder o una Tempest. En un anfitrión cabe un solo Shifter, y las mentes psiónicas son casi impenetrables. Si te eyectas, flotas en la Matriz hasta que poseas a otro o vuelvas a tu cuerpo. Una sincronía rota te eyecta.</translation>
    </message>
    <message>
        <source>Lockout, at 0, traps a Shifter who is in your variant, and needs a Stonewall or a Tempest. They can&apos;t affect other variants, slide or punch out. They may change host, but you then learn where their body is. It breaks if your host is killed, you change host, you punch out, or the variant collapses.</source>
        <translation>El Bloqueo, a 0, atrapa a un Shifter que está en tu variante, y requiere una Stonewall o una Tempest. No podrá afectar a otras variantes, deslizarse ni eyectarse. Puede cambiar de anfitrión, pero entonces sabrás dónde está su cuerpo. Se rompe si matan a tu anfitrión, cambias de anfitrión, te eyectas o la variante colapsa.</translation>
    </message>
    <message>
        <source>Lashing undoes the recent past: seconds at −2, minutes at −3, tens of minutes at −4, and more at the GM&apos;s price. It needs a Destiny or a Tempest. Only Shifters and their hosts remember.</source>
        <translation>El Retroceso deshace el pasado reciente: segundos a −2, minutos a −3, decenas de minutos a −4, y más al precio que fije el DJ. Requiere una Destiny o una Tempest. Solo lo recuerdan los Shifters y sus anfitriones.</translation>
    </message>
    <message>
        <source>Sliding, at 0 or worse for a distant variant, walks a spliced Shifter from one variant to another. It sometimes leaves a deviant timeline behind. Scrolling drifts a hosted Shifter forward in time with no task, and needs a Marauder, Destiny or Tempest.</source>
        <translation>El Deslizamiento, a 0 o peor si la variante es lejana, lleva a pie a un Shifter injertado de una variante a otra. A veces deja atrás una línea temporal desviada. El Avance lleva hacia el futuro, sin tarea, a un Shifter que ocupa un anfitrión, y requiere una Marauder, una Destiny o una Tempest.</translation>
    </message>
    <message>
        <source>Tacking and splicing work only on variants linked to your own. Nobody slides into Nexus. A spliced Shifter takes their RENO along, but not their shiftbox. A lockout also ends when either Shifter is deleted or leaves the variant. When your host is killed you punch out, unless you are locked out.</source>
        <translation>El Enlace y el Injerto solo funcionan en variantes conectadas a la tuya. Nadie se desliza hasta Nexus. Un Shifter injertado lleva consigo su RENO, pero no su shiftbox. Un bloqueo también termina cuando cualquiera de los dos Shifters es borrado o deja la variante. Si matan a tu anfitrión te eyectas, salvo que estés bajo bloqueo.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Wear out adds −2 for each earlier synch to the same part of the Matrix, or each earlier lash over the same time. A shiftbox in the variant spares a lash.</source>
        <translation>El Desgaste suma −2 por cada sincronía anterior con la misma parte de la Matriz, o por cada retroceso anterior sobre el mismo tiempo. Una shiftbox en la variante libra de él al retroceso.</translation>
    </message>
    <message>
        <source>The GM names each variant&apos;s coordinates, and Glovebox counts the visits to each. Variants with the same coordinates wear out together. Scrolling gives a variant new ones.</source>
        <translation>El DJ fija las coordenadas de cada variante, y Glovebox cuenta las visitas a cada una. Las variantes con las mismas coordenadas se desgastan juntas. El Avance da a una variante coordenadas nuevas.</translation>
    </message>
    <message>
        <source>The Stack is the gear that Nexus holds ready to splice: 5 places for each member of the team, and whatever they record on the way. It outlasts the variant that a thing came from.</source>
        <translation>La Pila es el material que Nexus tiene listo para injertar: 5 espacios por cada miembro del equipo, más lo que registren por el camino. Sobrevive a la variante de la que salió cada cosa.</translation>
    </message>
    <message>
        <source>Recording a find needs a tack line to Nexus. A new mission brings everyone home, and clears the map and the Stack. A Shifter whose body is in a collapsing variant is thrown back to Nexus, and takes a large loss of Stability.</source>
        <translation>Registrar un hallazgo requiere una línea de enlace con Nexus. Una misión nueva trae a todos a casa y vacía el mapa y la Pila. Un Shifter cuyo cuerpo está en una variante que colapsa sale despedido a Nexus y sufre una gran pérdida de Estabilidad.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>A Shifting task costs nothing at a result of 3 or more, 5 Stability at 1 or 2, 10 at 0, and 5 more for each point below. It works unless the cost deletes you.</source>
        <translation>Una tarea de Salto no cuesta nada con un resultado de 3 o más, cuesta 5 de Estabilidad con 1 o 2, 10 con 0, y 5 más por cada punto por debajo. Funciona, salvo que el precio te borre.</translation>
    </message>
    <message>
        <source>Stability, up to 100, is how likely you are to exist. At 5 or less you flicker, and are called a Ghost. At 0 you are deleted, though your deeds stand. A later gain brings you back, as a Ghost. The collapse of your natural variant never costs more than 50.</source>
        <translation>La Estabilidad, hasta 100, es tu probabilidad de existir. Con 5 o menos parpadeas, y te llaman Fantasma. Con 0 dejas de existir, aunque tus actos permanecen. Una ganancia posterior te trae de vuelta, como Fantasma. El colapso de tu variante natal nunca cuesta más de 50.</translation>
    </message>
    <message>
        <source>The author&apos;s list of events survives in pieces. You lose Stability when Nexus or your own variant is harmed. You gain it when a Rogue is stopped, a deviant variant collapses, or a desired variant or your own is steadied. The GM picks a small change, a large one, or any number. The deleted return at Nexus.</source>
        <translation>La lista de sucesos del autor sobrevive a trozos. Pierdes Estabilidad cuando Nexus o tu variante sufren daño. La ganas cuando se detiene a un Renegado, colapsa una variante desviada, o se afianza una variante deseada o la tuya. El DJ elige un cambio pequeño, uno grande o cualquier número. Los borrados reaparecen en Nexus.</translation>
    </message>
    <message>
        <source>Keep one of the cards first.</source>
        <translation>Quédate primero con una de las cartas.</translation>
    </message>
    <message>
        <source>A skill goes no higher than %1.</source>
        <translation>Una habilidad no pasa de %1.</translation>
    </message>
    <message numerus="yes">
        <source>A Shifter has %n point(s) for skills.</source>
        <translation>
            <numerusform>Un Shifter tiene %n punto para habilidades.</numerusform>
            <numerusform>Un Shifter tiene %n puntos para habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Speciality is chosen once, at creation.</source>
        <translation>La Especialidad se elige una sola vez, en la creación.</translation>
    </message>
    <message>
        <source>Shiftboxes are exchanged at Nexus.</source>
        <translation>Las shiftboxes se cambian en Nexus.</translation>
    </message>
    <message>
        <source>Choose a Speciality first.</source>
        <translation>Elige primero una Especialidad.</translation>
    </message>
    <message>
        <source>Choose a shiftbox first.</source>
        <translation>Elige primero una shiftbox.</translation>
    </message>
    <message>
        <source>Name the natural variant first.</source>
        <translation>Indica primero la variante natal.</translation>
    </message>
    <message>
        <source>Choose whom it touches.</source>
        <translation>Elige a quién afecta.</translation>
    </message>
    <message>
        <source>A change in Stability</source>
        <translation>Un cambio de Estabilidad</translation>
    </message>
    <message>
        <source>The collapse of a natural variant never costs more than %1.</source>
        <translation>El colapso de una variante natal nunca cuesta más de %1.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>The map has no variant “%1”.</source>
        <translation>El mapa no tiene la variante «%1».</translation>
    </message>
    <message>
        <source>%1 has collapsed.</source>
        <translation>%1 ha colapsado.</translation>
    </message>
    <message>
        <source>“shifting” holds a skill that the game lacks.</source>
        <translation>«shifting» incluye una habilidad que el juego no tiene.</translation>
    </message>
    <message>
        <source>Scrolling needs no task.</source>
        <translation>El Avance no requiere tarea.</translation>
    </message>
    <message>
        <source>That skill is not on the sheet, so name its family.</source>
        <translation>Esa habilidad no está en la ficha, así que indica su familia.</translation>
    </message>
    <message>
        <source>The Nexus computer can&apos;t help with this family of skills.</source>
        <translation>La computadora de Nexus no puede ayudar con esta familia de habilidades.</translation>
    </message>
    <message>
        <source>The Nexus computer needs a RENO. Splice one in.</source>
        <translation>La computadora de Nexus requiere un RENO. Injerta uno.</translation>
    </message>
    <message>
        <source>The Nexus computer needs a tack line to Nexus.</source>
        <translation>La computadora de Nexus requiere una línea de enlace con Nexus.</translation>
    </message>
    <message numerus="yes">
        <source>This task draws %n card(s).</source>
        <translation>
            <numerusform>En esta tarea se roba %n carta.</numerusform>
            <numerusform>En esta tarea se roban %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has been drawn since the last shuffle.</source>
        <translation>%1 ya salió desde la última vez que se barajó.</translation>
    </message>
    <message>
        <source>This ability&apos;s Difficulty is %1 or worse.</source>
        <translation>La Dificultad de esta capacidad es %1 o peor.</translation>
    </message>
    <message>
        <source>No cards are waiting for a choice.</source>
        <translation>No hay cartas pendientes de elegir.</translation>
    </message>
    <message>
        <source>Keep one of the cards that were drawn.</source>
        <translation>Quédate con una de las cartas robadas.</translation>
    </message>
    <message>
        <source>The deck lasts until it runs out, or until a new mission.</source>
        <translation>El mazo dura hasta que se agota o hasta una nueva misión.</translation>
    </message>
    <message>
        <source>Name either a skill or a Shifting ability.</source>
        <translation>Indica una habilidad o bien una capacidad de Salto.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Ya no existe</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Punched out</source>
        <translation>En la Matriz</translation>
    </message>
    <message>
        <source>Between hosts</source>
        <translation>Entre anfitriones</translation>
    </message>
    <message>
        <source>Hosted in %1</source>
        <translation>Dentro de %1</translation>
    </message>
    <message>
        <source>Spliced in</source>
        <translation>En persona</translation>
    </message>
    <message>
        <source>At Nexus</source>
        <translation>En Nexus</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Shiftbox</source>
        <translation>Shiftbox</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>Natural variant</source>
        <translation>Variante natal</translation>
    </message>
    <message>
        <source>Shifting skills</source>
        <translation>Habilidades de Salto</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Otras habilidades</translation>
    </message>
    <message>
        <source>“%1” names someone who isn&apos;t there.</source>
        <translation>«%1» nombra a alguien que no está.</translation>
    </message>
    <message>
        <source>“scenes” doesn&apos;t match the game&apos;s open scenes.</source>
        <translation>«scenes» no coincide con las escenas abiertas del juego.</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Adversidad</translation>
    </message>
    <message>
        <source>Only %1 skills apply here.</source>
        <translation>Aquí solo valen las habilidades de %1.</translation>
    </message>
    <message>
        <source>A skill can&apos;t boost while an objection to it stands.</source>
        <translation>Una habilidad no puede impulsar mientras tenga una objeción.</translation>
    </message>
    <message>
        <source>This skill is used up for this contest.</source>
        <translation>Esta habilidad está agotada en este conflicto.</translation>
    </message>
    <message numerus="yes">
        <source>Each side gets %n boost(s) a round.</source>
        <translation>
            <numerusform>Cada bando tiene %n impulso por ronda.</numerusform>
            <numerusform>Cada bando tiene %n impulsos por ronda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every die matches already, so there is nothing to reroll.</source>
        <translation>Todos los dados ya coinciden, así que no hay nada que repetir.</translation>
    </message>
    <message>
        <source>A boost comes after a round&apos;s roll, until that round is closed.</source>
        <translation>El impulso va después de la tirada de una ronda, hasta que esta se cierra.</translation>
    </message>
    <message>
        <source>A photo finish is rolled with no boosts.</source>
        <translation>La foto finish se tira sin impulsos.</translation>
    </message>
    <message>
        <source>Only the driver boosts in a real life scene.</source>
        <translation>En una escena de vida real solo impulsa su protagonista.</translation>
    </message>
    <message>
        <source>%1 is in no running contest.</source>
        <translation>%1 no está en ningún conflicto en curso.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The dice on the table score %1 already.</source>
        <translation>Los dados de la mesa ya suman %1.</translation>
    </message>
    <message>
        <source>No contest is running.</source>
        <translation>No hay ningún conflicto en curso.</translation>
    </message>
    <message>
        <source>Only the other players at the table hold Trouble.</source>
        <translation>Solo los demás jugadores de la mesa tienen Adversidad.</translation>
    </message>
    <message>
        <source>The number of dice</source>
        <translation>El número de dados</translation>
    </message>
    <message>
        <source>This race is over.</source>
        <translation>Esta carrera ya terminó.</translation>
    </message>
    <message>
        <source>A race needs at least two racers.</source>
        <translation>Una carrera necesita al menos dos pilotos.</translation>
    </message>
    <message>
        <source>A scene has one contest, and this one is over.</source>
        <translation>Cada escena tiene un conflicto, y este ya terminó.</translation>
    </message>
    <message>
        <source>%1 is finished already.</source>
        <translation>La ficha de %1 ya está terminada.</translation>
    </message>
    <message>
        <source>%1 has left the campaign.</source>
        <translation>%1 ha dejado la campaña.</translation>
    </message>
    <message>
        <source>%1 already plays %2, who must retire first.</source>
        <translation>%1 ya juega con %2, que antes debe retirarse.</translation>
    </message>
    <message>
        <source>Attributes never change once resources are rolled.</source>
        <translation>Los atributos no cambian una vez tirados los recursos.</translation>
    </message>
    <message>
        <source>Attributes add up to 13 dice, and no more.</source>
        <translation>Los atributos suman 13 dados, y no más.</translation>
    </message>
    <message>
        <source>Resources are rolled only once.</source>
        <translation>Los recursos se tiran una sola vez.</translation>
    </message>
    <message>
        <source>%1 has not retired.</source>
        <translation>%1 no se ha retirado.</translation>
    </message>
    <message>
        <source>Roll the resources first.</source>
        <translation>Tira primero los recursos.</translation>
    </message>
    <message>
        <source>A racer needs a name.</source>
        <translation>Un piloto necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>Attributes add up to 13 dice, with %n still to share out.</source>
        <translation>
            <numerusform>Los atributos suman 13 dados, y queda %n por repartir.</numerusform>
            <numerusform>Los atributos suman 13 dados, y quedan %n por repartir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A racer starts with eight skills: %n more to write.</source>
        <translation>
            <numerusform>Un piloto empieza con ocho habilidades: falta %n por escribir.</numerusform>
            <numerusform>Un piloto empieza con ocho habilidades: faltan %n por escribir.</numerusform>
        </translation>
    </message>
    <message>
        <source>An objection stands. Rewrite the skill, or have the objection withdrawn or dismissed.</source>
        <translation>Hay una objeción en pie. Reescribe la habilidad, o pide que la objeción se retire o se desestime.</translation>
    </message>
    <message>
        <source>Brakes later than anyone</source>
        <translation>Frena más tarde que nadie</translation>
    </message>
    <message>
        <source>Heel-and-toe downshifts</source>
        <translation>Reduce con punta-tacón</translation>
    </message>
    <message>
        <source>Perfect launches</source>
        <translation>Salidas perfectas</translation>
    </message>
    <message>
        <source>Reads gaps in traffic</source>
        <translation>Ve los huecos en el tráfico</translation>
    </message>
    <message>
        <source>Knows the canyon by heart</source>
        <translation>Se sabe el cañón de memoria</translation>
    </message>
    <message>
        <source>Catches a slide</source>
        <translation>Corrige un derrape</translation>
    </message>
    <message>
        <source>Tucks into the slipstream</source>
        <translation>Se pega al rebufo</translation>
    </message>
    <message>
        <source>Drives by taillights in fog</source>
        <translation>Sigue las luces traseras en la niebla</translation>
    </message>
    <message>
        <source>Spots an unmarked patrol car</source>
        <translation>Detecta patrullas camufladas</translation>
    </message>
    <message>
        <source>Nurses a hot engine</source>
        <translation>Mima un motor recalentado</translation>
    </message>
    <message>
        <source>Handbrake turns</source>
        <translation>Giros con freno de mano</translation>
    </message>
    <message>
        <source>Times the green lights</source>
        <translation>Encadena los semáforos en verde</translation>
    </message>
    <message>
        <source>Holds the inside line</source>
        <translation>Defiende el interior de la curva</translation>
    </message>
    <message>
        <source>Quick in the wet</source>
        <translation>Vuela sobre mojado</translation>
    </message>
    <message>
        <source>Shifts without lifting</source>
        <translation>Cambia sin soltar el acelerador</translation>
    </message>
    <message>
        <source>Feints before a pass</source>
        <translation>Amaga antes de adelantar</translation>
    </message>
    <message>
        <source>Knows every alley downtown</source>
        <translation>Conoce cada callejón del centro</translation>
    </message>
    <message>
        <source>Calm on bald tires</source>
        <translation>Calma con neumáticos lisos</translation>
    </message>
    <message>
        <source>Works on no sleep</source>
        <translation>Trabaja sin dormir</translation>
    </message>
    <message>
        <source>Haggles for used parts</source>
        <translation>Regatea piezas usadas</translation>
    </message>
    <message>
        <source>Stretches a paycheck</source>
        <translation>Estira el sueldo</translation>
    </message>
    <message>
        <source>Swaps shifts at short notice</source>
        <translation>Cambia turnos a última hora</translation>
    </message>
    <message>
        <source>Fixes it with zip ties</source>
        <translation>Lo arregla con alambre</translation>
    </message>
    <message>
        <source>Reads the small print</source>
        <translation>Lee la letra pequeña</translation>
    </message>
    <message>
        <source>Cooks for six on ten dollars</source>
        <translation>Cocina para seis con diez dólares</translation>
    </message>
    <message>
        <source>Crams the night before</source>
        <translation>Estudia la noche anterior</translation>
    </message>
    <message>
        <source>Never loses a receipt</source>
        <translation>Nunca pierde un recibo</translation>
    </message>
    <message>
        <source>Finds odd jobs</source>
        <translation>Consigue trabajitos</translation>
    </message>
    <message>
        <source>Counts a till in a minute</source>
        <translation>Cuadra la caja en un minuto</translation>
    </message>
    <message>
        <source>Knows the bus timetable</source>
        <translation>Se sabe el horario del autobús</translation>
    </message>
    <message>
        <source>Gets kids to bed</source>
        <translation>Logra acostar a los niños</translation>
    </message>
    <message>
        <source>Welds a clean bead</source>
        <translation>Suelda con cordón limpio</translation>
    </message>
    <message>
        <source>Fills in forms for the family</source>
        <translation>Hace el papeleo de la familia</translation>
    </message>
    <message>
        <source>Looks busy when it counts</source>
        <translation>Finge trabajar cuando conviene</translation>
    </message>
    <message>
        <source>Knows which bill can wait</source>
        <translation>Sabe qué factura puede esperar</translation>
    </message>
    <message>
        <source>Opens up at five in the morning</source>
        <translation>Abre a las cinco de la mañana</translation>
    </message>
    <message>
        <source>Makes Grandma laugh</source>
        <translation>Hace reír a la abuela</translation>
    </message>
    <message>
        <source>Keeps a secret</source>
        <translation>Guarda un secreto</translation>
    </message>
    <message>
        <source>Apologizes and means it</source>
        <translation>Pide perdón de corazón</translation>
    </message>
    <message>
        <source>Talks down an angry customer</source>
        <translation>Calma a un cliente furioso</translation>
    </message>
    <message>
        <source>Remembers birthdays</source>
        <translation>Recuerda los cumpleaños</translation>
    </message>
    <message>
        <source>Flirts with cashiers</source>
        <translation>Coquetea en la caja</translation>
    </message>
    <message>
        <source>Lies to parents with a straight face</source>
        <translation>Miente a sus padres sin pestañear</translation>
    </message>
    <message>
        <source>Calls in old favors</source>
        <translation>Cobra viejos favores</translation>
    </message>
    <message>
        <source>Breaks up fights</source>
        <translation>Separa peleas</translation>
    </message>
    <message>
        <source>Listens at three in the morning</source>
        <translation>Escucha a las tres de la mañana</translation>
    </message>
    <message>
        <source>Polite to police</source>
        <translation>Amable con la policía</translation>
    </message>
    <message>
        <source>Gives a good toast</source>
        <translation>Hace buenos brindis</translation>
    </message>
    <message>
        <source>Knows everyone&apos;s cousin</source>
        <translation>Conoce al primo de todo el mundo</translation>
    </message>
    <message>
        <source>Spots a bluff</source>
        <translation>Nota cuándo alguien finge</translation>
    </message>
    <message>
        <source>Cheers up a loser</source>
        <translation>Anima a quien pierde</translation>
    </message>
    <message>
        <source>Translates for the neighbors</source>
        <translation>Traduce para los vecinos</translation>
    </message>
    <message>
        <source>Borrows without begging</source>
        <translation>Pide prestado sin rogar</translation>
    </message>
    <message>
        <source>Brings food when words fail</source>
        <translation>Lleva comida cuando no hay palabras</translation>
    </message>
    <message>
        <source>Tire shop fitter</source>
        <translation>Monta neumáticos en un taller</translation>
    </message>
    <message>
        <source>Night shift at a doughnut shop</source>
        <translation>Turno de noche en una pastelería</translation>
    </message>
    <message>
        <source>Pizza delivery</source>
        <translation>Reparte pizzas</translation>
    </message>
    <message>
        <source>Video store clerk</source>
        <translation>Atiende un videoclub</translation>
    </message>
    <message>
        <source>Hotel valet</source>
        <translation>Estaciona autos en un hotel</translation>
    </message>
    <message>
        <source>Warehouse picker</source>
        <translation>Prepara pedidos en un almacén</translation>
    </message>
    <message>
        <source>Line cook at the family restaurant</source>
        <translation>Cocina en el restaurante familiar</translation>
    </message>
    <message>
        <source>Pool cleaner</source>
        <translation>Limpia piscinas</translation>
    </message>
    <message>
        <source>Parts counter clerk</source>
        <translation>Vende repuestos</translation>
    </message>
    <message>
        <source>Phone kiosk at the mall</source>
        <translation>Puesto de teléfonos en el centro comercial</translation>
    </message>
    <message>
        <source>Nursing home aide</source>
        <translation>Auxiliar en un geriátrico</translation>
    </message>
    <message>
        <source>Car wash attendant</source>
        <translation>Lava autos</translation>
    </message>
    <message>
        <source>Theme park mascot</source>
        <translation>Mascota de un parque temático</translation>
    </message>
    <message>
        <source>Copy shop clerk</source>
        <translation>Atiende una fotocopiadora</translation>
    </message>
    <message>
        <source>Roofer&apos;s helper</source>
        <translation>Ayudante de techador</translation>
    </message>
    <message>
        <source>Swap meet stall</source>
        <translation>Puesto en un mercado de pulgas</translation>
    </message>
    <message>
        <source>Supermarket bagger</source>
        <translation>Llena bolsas en el supermercado</translation>
    </message>
    <message>
        <source>Tow truck dispatcher</source>
        <translation>Coordina grúas por radio</translation>
    </message>
    <message>
        <source>Three shades of primer and a cracked dash</source>
        <translation>Tres tonos de imprimación y el tablero rajado</translation>
    </message>
    <message>
        <source>Spotless outside, tired underneath</source>
        <translation>Impecable por fuera, agotado por dentro</translation>
    </message>
    <message>
        <source>Burns a quart of oil a week</source>
        <translation>Quema un litro de aceite por semana</translation>
    </message>
    <message>
        <source>One door opens only from inside</source>
        <translation>Una puerta solo abre desde dentro</translation>
    </message>
    <message>
        <source>Salvage title, straight enough</source>
        <translation>Fue pérdida total, pero va bastante recto</translation>
    </message>
    <message>
        <source>Sun-faded, with a tape stuck in the deck</source>
        <translation>Desteñido por el sol, con un casete atascado</translation>
    </message>
    <message>
        <source>Inherited, and still smells of cigars</source>
        <translation>Heredado, y aún huele a puro</translation>
    </message>
    <message>
        <source>Gutted to save weight</source>
        <translation>Vaciado para ahorrar peso</translation>
    </message>
    <message>
        <source>Second gear crunches when cold</source>
        <translation>La segunda rasca en frío</translation>
    </message>
    <message>
        <source>Held together by stickers</source>
        <translation>Lo sostienen las calcomanías</translation>
    </message>
    <message>
        <source>Pickup basketball</source>
        <translation>Baloncesto en la calle</translation>
    </message>
    <message>
        <source>Arcade fighting games</source>
        <translation>Videojuegos de lucha</translation>
    </message>
    <message>
        <source>Dawn surfing</source>
        <translation>Surf al amanecer</translation>
    </message>
    <message>
        <source>Mixtapes for people who never asked</source>
        <translation>Graba casetes que nadie pidió</translation>
    </message>
    <message>
        <source>Karaoke with the cousins</source>
        <translation>Karaoke con los primos</translation>
    </message>
    <message>
        <source>Sketching body kits</source>
        <translation>Dibujar carrocerías</translation>
    </message>
    <message>
        <source>Fishing off the pier</source>
        <translation>Pescar en el muelle</translation>
    </message>
    <message>
        <source>Late monster movies</source>
        <translation>Películas de monstruos de madrugada</translation>
    </message>
    <message>
        <source>Dominoes in the park</source>
        <translation>Dominó en el parque</translation>
    </message>
    <message>
        <source>Bass in a garage band</source>
        <translation>El bajo en una banda de garaje</translation>
    </message>
    <message>
        <source>Grease under every nail</source>
        <translation>Grasa bajo todas las uñas</translation>
    </message>
    <message>
        <source>A work shirt with someone else&apos;s name</source>
        <translation>Una camisa de trabajo con el nombre de otro</translation>
    </message>
    <message>
        <source>Bleached tips and a chipped tooth</source>
        <translation>Puntas decoloradas y un diente roto</translation>
    </message>
    <message>
        <source>A father&apos;s old flight jacket</source>
        <translation>La vieja chaqueta de aviador de su padre</translation>
    </message>
    <message>
        <source>Sunglasses after dark</source>
        <translation>Lentes de sol de noche</translation>
    </message>
    <message>
        <source>Spotless white sneakers</source>
        <translation>Zapatillas de un blanco impecable</translation>
    </message>
    <message>
        <source>A long braid and a longer stare</source>
        <translation>Una trenza larga y una mirada más larga aún</translation>
    </message>
    <message>
        <source>Too tall for the car</source>
        <translation>No cabe en el auto de tanta altura</translation>
    </message>
    <message>
        <source>A burn scar from a manifold</source>
        <translation>Una quemadura del tubo de escape</translation>
    </message>
    <message>
        <source>Sunday clothes, always</source>
        <translation>Siempre de domingo</translation>
    </message>
    <message>
        <source>Talks to the car</source>
        <translation>Le habla al auto</translation>
    </message>
    <message>
        <source>Never swears</source>
        <translation>Nunca dice palabrotas</translation>
    </message>
    <message>
        <source>Chews sunflower seeds when nervous</source>
        <translation>Come semillas de girasol por los nervios</translation>
    </message>
    <message>
        <source>Taps the roof twice before a race</source>
        <translation>Da dos golpecitos al techo antes de correr</translation>
    </message>
    <message>
        <source>Always ten minutes late</source>
        <translation>Siempre llega diez minutos tarde</translation>
    </message>
    <message>
        <source>Laughs when frightened</source>
        <translation>Se ríe cuando tiene miedo</translation>
    </message>
    <message>
        <source>Counts everything in tanks of gas</source>
        <translation>Lo calcula todo en tanques de gasolina</translation>
    </message>
    <message>
        <source>Can&apos;t turn down a dare</source>
        <translation>No sabe rechazar un reto</translation>
    </message>
    <message>
        <source>Won&apos;t let anyone eat in the car</source>
        <translation>No deja comer a nadie en el auto</translation>
    </message>
    <message>
        <source>Hums through every corner</source>
        <translation>Tararea en cada curva</translation>
    </message>
    <message>
        <source>They run a dry cleaner and think it&apos;s night school</source>
        <translation>Tienen una tintorería y creen que va a clases nocturnas</translation>
    </message>
    <message>
        <source>A long-haul trucker and an empty chair</source>
        <translation>Un camionero de larga distancia y una silla vacía</translation>
    </message>
    <message>
        <source>Raised by a grandmother who misses nothing</source>
        <translation>Creció con una abuela a la que nada se le escapa</translation>
    </message>
    <message>
        <source>Divorced, and competing to be the nice one</source>
        <translation>Divorciados, y compiten por ser el bueno</translation>
    </message>
    <message>
        <source>A nurse on nights and a mechanic with a bad back</source>
        <translation>Una enfermera de noche y un mecánico con dolor de espalda</translation>
    </message>
    <message>
        <source>Both teachers, both disappointed</source>
        <translation>Los dos docentes, los dos decepcionados</translation>
    </message>
    <message>
        <source>Back in the old country, waiting for money</source>
        <translation>En su país, esperando el dinero</translation>
    </message>
    <message>
        <source>A retired racer who swore off it</source>
        <translation>Un piloto retirado que juró no volver</translation>
    </message>
    <message>
        <source>Cold air intake</source>
        <translation>Admisión de aire frío</translation>
    </message>
    <message>
        <source>Secondhand coilovers</source>
        <translation>Suspensión regulable usada</translation>
    </message>
    <message>
        <source>Sticky tires</source>
        <translation>Neumáticos blandos</translation>
    </message>
    <message>
        <source>Short shifter</source>
        <translation>Palanca de recorrido corto</translation>
    </message>
    <message>
        <source>Junkyard turbo</source>
        <translation>Turbo de chatarrería</translation>
    </message>
    <message>
        <source>Bigger brakes</source>
        <translation>Frenos más grandes</translation>
    </message>
    <message>
        <source>Limited-slip differential</source>
        <translation>Diferencial autoblocante</translation>
    </message>
    <message>
        <source>Lightened flywheel</source>
        <translation>Volante de inercia aligerado</translation>
    </message>
    <message>
        <source>Bucket seat</source>
        <translation>Asiento de carreras</translation>
    </message>
    <message>
        <source>Straight-through exhaust</source>
        <translation>Escape libre</translation>
    </message>
    <message>
        <source>Hotter cams</source>
        <translation>Levas más agresivas</translation>
    </message>
    <message>
        <source>Strut brace</source>
        <translation>Barra de torretas</translation>
    </message>
    <message>
        <source>Play opens with a race.</source>
        <translation>El juego empieza con una carrera.</translation>
    </message>
    <message>
        <source>%1 has had this cycle&apos;s scene. If all agree to an extra one, everyone is owed the same.</source>
        <translation>%1 ya tuvo su escena en este ciclo. Si todos aceptan una extra, a todos les corresponde otra.</translation>
    </message>
    <message>
        <source>A race needs at least two finished racers whose players are here.</source>
        <translation>Una carrera necesita al menos dos pilotos terminados cuyos jugadores estén presentes.</translation>
    </message>
    <message>
        <source>The next cycle starts once parked scenes are finished or abandoned.</source>
        <translation>El siguiente ciclo empieza cuando las escenas en espera se terminen o se abandonen.</translation>
    </message>
    <message>
        <source>Everyone gets a real life scene before the next race. Still to play or pass: %1.</source>
        <translation>Todos tienen una escena de vida real antes de la próxima carrera. Por jugar o pasar: %1.</translation>
    </message>
    <message>
        <source>%1 is not here, so their scene waits.</source>
        <translation>%1 no está, así que su escena espera.</translation>
    </message>
    <message>
        <source>A scene needs another player present to make Trouble.</source>
        <translation>Una escena necesita a otro jugador presente que ponga la Adversidad.</translation>
    </message>
    <message>
        <source>%1 has a parked scene. Resume or abandon it first.</source>
        <translation>%1 tiene una escena en espera. Retómala o abandónala primero.</translation>
    </message>
    <message>
        <source>%1 is owed no scene to pass on.</source>
        <translation>%1 no tiene ninguna escena pendiente que pasar.</translation>
    </message>
    <message>
        <source>A scene needs %1 players present.</source>
        <translation>Una escena necesita %1 jugadores presentes.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a race. Finish it or drop out first.</source>
        <translation>%1 está en plena carrera. Termínala o abandona primero.</translation>
    </message>
    <message>
        <source>%1 has an open scene. End or abandon it first.</source>
        <translation>%1 tiene una escena abierta. Termínala o abandónala primero.</translation>
    </message>
    <message>
        <source>The race isn&apos;t over. Finish it, or abandon the scene.</source>
        <translation>La carrera no ha terminado. Termínala o abandona la escena.</translation>
    </message>
    <message>
        <source>The contest isn&apos;t settled. Finish it, or abandon the scene.</source>
        <translation>El conflicto no está resuelto. Termínalo o abandona la escena.</translation>
    </message>
    <message>
        <source>The burn is still to be rolled.</source>
        <translation>Aún falta tirar la quema.</translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>quien va delante</translation>
    </message>
    <message>
        <source>the boss</source>
        <translation>su jefe</translation>
    </message>
    <message>
        <source>an old friend</source>
        <translation>un viejo amigo</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>{name}, {boss}, {friend} and {car} are filled in from the racer&apos;s sheet.</source>
        <translation>{name} (nombre), {boss} (jefe), {friend} (amistad) y {car} (auto) se toman de la ficha del piloto.</translation>
    </message>
    <message>
        <source>Street racers by night, in over their heads by day. No game master.</source>
        <translation>De noche, pilotos callejeros; de día, con el agua al cuello. Sin director de juego.</translation>
    </message>
    <message>
        <source>Trouble in races</source>
        <translation>Problemas en las carreras</translation>
    </message>
    <message>
        <source>Trouble in real life</source>
        <translation>Problemas en la vida real</translation>
    </message>
    <message>
        <source>The last round has been rolled. Settle the contest.</source>
        <translation>Ya se tiró la última ronda. Resuelve el conflicto.</translation>
    </message>
    <message>
        <source>Pools are fixed when the contest starts.</source>
        <translation>Las reservas quedan fijadas al empezar el conflicto.</translation>
    </message>
    <message>
        <source>%1 holds no Trouble dice.</source>
        <translation>%1 no tiene dados de Adversidad.</translation>
    </message>
    <message>
        <source>%1&apos;s stake</source>
        <translation>La apuesta de %1</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool for round %1 holds exactly %2d6, and has room for %3 more.</source>
        <translation>La reserva de la Adversidad en la ronda %1 es de %2d6 exactos, y admite %3 más.</translation>
    </message>
    <message>
        <source>That choice comes only after a contest that the driver has lost.</source>
        <translation>Esa elección solo llega tras un conflicto que su protagonista ha perdido.</translation>
    </message>
    <message numerus="yes">
        <source>Buying it off costs %n Victory dice, and %1 has %2.</source>
        <translation>
            <numerusform>Compensarlo cuesta %n dado de Victoria, y %1 tiene %2.</numerusform>
            <numerusform>Compensarlo cuesta %n dados de Victoria, y %1 tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contest hasn&apos;t begun.</source>
        <translation>El conflicto no ha empezado.</translation>
    </message>
    <message numerus="yes">
        <source>The contest runs for %n round(s).</source>
        <translation>
            <numerusform>El conflicto dura %n ronda.</numerusform>
            <numerusform>El conflicto dura %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Mejor grupo</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Promedio: %1</translation>
    </message>
    <message>
        <source>A pool</source>
        <translation>Una reserva</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>El número de rondas</translation>
    </message>
    <message>
        <source>The winning lead</source>
        <translation>La ventaja para ganar</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>De ganar</translation>
    </message>
    <message>
        <source>%1d6</source>
        <translation>%1d6</translation>
    </message>
    <message>
        <source>With no boosts or complications.</source>
        <translation>Sin impulsos ni complicaciones.</translation>
    </message>
    <message>
        <source>An estimate, good to half a point. Half of such races end by round %1.</source>
        <translation>Una estimación, con medio punto de margen. La mitad de estas carreras no pasa de la ronda %1.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>La apuesta</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Queda en</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 rises by 1.</source>
        <translation>%1 sube 1.</translation>
    </message>
    <message>
        <source>%1 rises by the best match of your stake, up to the %2 of your %3.</source>
        <translation>%1 sube según el mejor grupo de tu apuesta, hasta %2 (tu %3).</translation>
    </message>
    <message>
        <source>%1 falls by 1, and nothing burns.</source>
        <translation>%1 baja 1, y no se quema nada.</translation>
    </message>
    <message>
        <source>Then %1 burns: roll the new %2 plus %3, and %1 falls by the best match.</source>
        <translation>Luego %1 se quema: tira el nuevo valor de %2 más %3, y %1 baja tanto como el mejor grupo.</translation>
    </message>
    <message>
        <source>%1 also falls by 1.</source>
        <translation>%1 también baja 1.</translation>
    </message>
    <message>
        <source>%1 stays.</source>
        <translation>%1 no cambia.</translation>
    </message>
    <message>
        <source>%1 is not in this race.</source>
        <translation>%1 no está en esta carrera.</translation>
    </message>
    <message>
        <source>The photo finish is decided.</source>
        <translation>La foto finish ya está decidida.</translation>
    </message>
    <message>
        <source>The field is set once the race has begun.</source>
        <translation>Una vez empezada la carrera, los participantes no cambian.</translation>
    </message>
    <message>
        <source>The finish is agreed before the race begins.</source>
        <translation>La meta se acuerda antes de empezar la carrera.</translation>
    </message>
    <message>
        <source>A photo finish is rolled with no complications.</source>
        <translation>La foto finish se tira sin complicaciones.</translation>
    </message>
    <message>
        <source>A complication comes before a round, and no round is left.</source>
        <translation>Una complicación va antes de una ronda, y no queda ninguna.</translation>
    </message>
    <message>
        <source>%1 is not at the table.</source>
        <translation>%1 no está en la mesa.</translation>
    </message>
    <message numerus="yes">
        <source>Each player gets %n complication(s) a race.</source>
        <translation>
            <numerusform>Cada jugador tiene %n complicación por carrera.</numerusform>
            <numerusform>Cada jugador tiene %n complicaciones por carrera.</numerusform>
        </translation>
    </message>
    <message>
        <source>The race hasn&apos;t begun. Take the racer off the grid instead.</source>
        <translation>La carrera no ha empezado. Basta con quitar al piloto de la salida.</translation>
    </message>
    <message>
        <source>Everyone has crossed the line already.</source>
        <translation>Todos han cruzado ya la meta.</translation>
    </message>
    <message>
        <source>No round is left to run.</source>
        <translation>No quedan rondas por correr.</translation>
    </message>
    <message>
        <source>Finish this race first.</source>
        <translation>Termina primero esta carrera.</translation>
    </message>
    <message>
        <source>%1 is on the grid twice.</source>
        <translation>%1 está dos veces en la salida.</translation>
    </message>
    <message>
        <source>The race has reached its agreed finish. Cross the line.</source>
        <translation>La carrera ha llegado al final acordado. Cruza la meta.</translation>
    </message>
    <message>
        <source>The race hasn&apos;t begun.</source>
        <translation>La carrera no ha empezado.</translation>
    </message>
    <message>
        <source>The photo finish is still level. Roll it.</source>
        <translation>La foto finish sigue empatada. Tírala.</translation>
    </message>
    <message>
        <source>The race hasn&apos;t reached its agreed finish.</source>
        <translation>La carrera no ha llegado al final acordado.</translation>
    </message>
    <message>
        <source>This racer has no skill “%1”.</source>
        <translation>Este piloto no tiene la habilidad «%1».</translation>
    </message>
    <message>
        <source>Finish the racer first.</source>
        <translation>Termina primero el piloto.</translation>
    </message>
    <message>
        <source>“skills” holds fewer than the eight that a racer starts with.</source>
        <translation>«skills» tiene menos de las ocho habilidades con que empieza un piloto.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>You are young street racers in Southern California, with bad cars and worse jobs. You race each other at night, and by day you make each other&apos;s lives difficult. Nobody is the game master, and you need know nothing about cars.</source>
        <translation>Ustedes son jóvenes pilotos callejeros del sur de California, con malos autos y peores trabajos. De noche compiten entre sí, y de día se complican la vida unos a otros. Nadie dirige el juego, y no hace falta saber nada de autos.</translation>
    </message>
    <message>
        <source>Winning pays for a better car, but your job and your friends pay for it too. The game is about how much you will give up.</source>
        <translation>Ganar paga un auto mejor, pero también lo pagan tu trabajo y tus amistades. El juego trata de cuánto vas a sacrificar.</translation>
    </message>
    <message>
        <source>All dice are six-sided, and you never add their faces. What counts is the best match: the size of the largest group of equal dice. Three 1s beat two 6s.</source>
        <translation>Todos los dados son de seis caras, y nunca se suman. Lo que cuenta es el mejor grupo: el tamaño del mayor conjunto de dados iguales. Tres unos ganan a dos seises.</translation>
    </message>
    <message>
        <source>Making a racer</source>
        <translation>Crear un piloto</translation>
    </message>
    <message>
        <source>Share 13 dice among three attributes, with at least one in each. Racing covers all that happens in the car, Relationships covers people, and Responsibility covers the rest. They never change.</source>
        <translation>Reparte 13 dados entre tres atributos, con al menos uno en cada uno. Pilotaje abarca todo lo que pasa en el auto; Relaciones, a la gente, y Responsabilidad, lo demás. Nunca cambian.</translation>
    </message>
    <message>
        <source>Write eight narrow skills, each under one attribute. An attribute holds no more skills than the larger of the other two has dice, so a specialist has few tricks. If anyone objects to a skill, rewrite it.</source>
        <translation>Escribe ocho habilidades concretas, cada una bajo un atributo. Un atributo no admite más habilidades que dados tiene el mayor de los otros dos, así que un especialista tiene pocos trucos. Si alguien objeta una habilidad, reescríbela.</translation>
    </message>
    <message>
        <source>Another player may object at any time. A flagged skill can&apos;t boost, and a racer can&apos;t be finished while a flag stands. A rewrite clears the flags; an objector may withdraw; the table may dismiss an objection. One raised in a contest waits until that contest ends.</source>
        <translation>Otro jugador puede objetar en cualquier momento. Una habilidad objetada no puede impulsar, y no se puede terminar un piloto con una objeción en pie. Reescribirla anula las objeciones; quien objeta puede retirar la suya; la mesa puede desestimarla. La que surge en un conflicto espera a que este termine.</translation>
    </message>
    <message>
        <source>Roll Racing, Responsibility and Relationships. The three best matches are your resources: Car, Job and Friends. Then say what they are, and give your racer a name, an age under 28, and some style.</source>
        <translation>Tira Pilotaje, Responsabilidad y Relaciones. Los tres mejores grupos son tus recursos: Auto, Trabajo y Amistad. Luego cuenta cómo son, y dale a tu piloto un nombre, una edad menor de 28 y algo de estilo.</translation>
    </message>
    <message>
        <source>Skills grow past eight in play, but each attribute&apos;s limit still holds. Where a list is full, a new skill may replace an old one.</source>
        <translation>En juego, las habilidades pueden pasar de ocho, pero se mantiene el límite de cada atributo. Si una lista está llena, una habilidad nueva puede reemplazar a una antigua.</translation>
    </message>
    <message>
        <source>The cycle</source>
        <translation>El ciclo</translation>
    </message>
    <message>
        <source>Play opens with a race. Then each player gets a real life scene, and then comes the next race. Go round until the story feels told.</source>
        <translation>El juego empieza con una carrera. Luego cada jugador tiene una escena de vida real, y después llega la siguiente carrera. Repitan hasta sentir que la historia está contada.</translation>
    </message>
    <message>
        <source>If all agree to an extra scene for one player, everyone gets the same chance. You can cut away from a scene at a tense moment and come back to it, and a scene may be a flashback.</source>
        <translation>Si todos aceptan una escena extra para un jugador, todos tienen la misma oportunidad. Pueden cortar una escena en un momento tenso y retomarla después, y una escena puede ser un flashback.</translation>
    </message>
    <message>
        <source>Take real life scenes in any order, or pass. An absent player is skipped, holds no Trouble, and is still owed the scene. The next race waits until parked scenes are finished or abandoned. A scene abandoned before its first roll or new skill doesn&apos;t cost the turn, and a newcomer gets a scene in the cycle under way.</source>
        <translation>Jueguen las escenas de vida real en cualquier orden, o pasen. A un jugador ausente se le salta, no tiene Adversidad y conserva su escena pendiente. La siguiente carrera espera a que las escenas en espera se terminen o se abandonen. Una escena abandonada antes de su primera tirada o habilidad nueva no gasta el turno, y quien se incorpora tiene escena en el ciclo en curso.</translation>
    </message>
    <message>
        <source>Contests and boosts</source>
        <translation>Conflictos e impulsos</translation>
    </message>
    <message>
        <source>A skill gives its attribute a boost when it fits what is happening. The text that survives does not say how contests or boosts are rolled.</source>
        <translation>Una habilidad da un impulso a su atributo cuando encaja con lo que ocurre. El texto que se conserva no dice cómo se tiran los conflictos ni los impulsos.</translation>
    </message>
    <message>
        <source>Pools are fixed at the first roll. Each round, every side rolls its pool and adds its best match to its points.</source>
        <translation>Las reservas quedan fijadas en la primera tirada. En cada ronda, cada bando tira su reserva y suma su mejor grupo a sus puntos.</translation>
    </message>
    <message>
        <source>After rolling, a side may boost with a fitting skill: keep the best match, and reroll the rest. The new best match counts. Boost in any order until the next roll closes the round.</source>
        <translation>Tras tirar, un bando puede impulsar con una habilidad que encaje: conserva el mejor grupo y repite los demás dados. Cuenta el nuevo mejor grupo. Se impulsa en cualquier orden hasta que la siguiente tirada cierra la ronda.</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Carreras</translation>
    </message>
    <message>
        <source>At least two racers take part. Each rolls Racing + Car, and only Racing skills apply. Agree the finish first: 2 or 3 rounds for a drag race, 6 for a long one, or a highway race that runs until someone leads everyone by 4 points.</source>
        <translation>Participan al menos dos pilotos. Cada uno tira Pilotaje + Auto, y solo valen las habilidades de Pilotaje. Acuerden primero la meta: 2 o 3 rondas para una carrera corta, 6 para una larga, o una carrera en autopista, que sigue hasta que alguien saque 4 puntos a todos.</translation>
    </message>
    <message>
        <source>The winner takes 12 Victory dice, second place 6, third place 3, and everyone else 1. A scene may hold several races.</source>
        <translation>Quien gana se lleva 12 dados de Victoria; el segundo puesto, 6; el tercero, 3, y los demás, 1. Una escena puede tener varias carreras.</translation>
    </message>
    <message>
        <source>Each race in a scene pays. With that switched off, only the first does.</source>
        <translation>Cada carrera de una escena da premio. Si se desactiva, solo lo da la primera.</translation>
    </message>
    <message>
        <source>Before a round, any player, racing or not, may narrate a complication against one racer or the whole field: traffic, roadworks, police, weather, a fault. Those hit roll fewer dice that round.</source>
        <translation>Antes de una ronda, cualquier jugador, corra o no, puede narrar una complicación contra un piloto o contra todos: tráfico, obras, policía, mal tiempo, una avería. Los afectados tiran menos dados en esa ronda.</translation>
    </message>
    <message>
        <source>A tie for first is a photo finish. Those tied roll their plain pools until one has the best match; if each has a single die, the higher face wins. The rest of them are second. Lower ties share the better place.</source>
        <translation>Un empate en el primer puesto es una foto finish. Los empatados tiran sus reservas sin más hasta que uno tenga el mejor grupo; si cada uno tiene un solo dado, gana la cara más alta. Los demás quedan segundos. En los otros empates se comparte el mejor puesto.</translation>
    </message>
    <message>
        <source>A racer may drop out for a small prize, and a sole survivor wins at once. Even highway races run long, so the road has an end, where the leader wins.</source>
        <translation>Un piloto puede abandonar a cambio de un premio pequeño, y si solo queda uno, gana en el acto. Las carreras igualadas en autopista se alargan, así que la carretera tiene un final, donde gana quien va delante.</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Vida real</translation>
    </message>
    <message>
        <source>One player is the driver. Agree which attribute and which resource the trouble calls for: together they are the driver&apos;s pool. The others share as many dice as the driver&apos;s two largest attributes, and must use them all.</source>
        <translation>Un jugador es el protagonista. Acuerden qué atributo y qué recurso exige el problema: juntos forman su reserva. Los demás se reparten tantos dados como sumen los dos mayores atributos del protagonista, y deben usarlos todos.</translation>
    </message>
    <message>
        <source>At any point in the scene the driver may add one skill that makes sense there. A race in such a scene follows these rules and pays no Victory dice.</source>
        <translation>En cualquier momento de la escena, el protagonista puede añadir una habilidad que tenga sentido en ella. Una carrera en una escena así sigue estas reglas y no da dados de Victoria.</translation>
    </message>
    <message>
        <source>We call the others&apos; dice Trouble, and the spare ones go to different players each time. They form one pool, which grows evenly until the last round holds them all. Stake your dice with a complication; any shortfall is taken from you in turn. Trouble has no boosts. If you can&apos;t agree on the attribute and resource, the other players choose.</source>
        <translation>Llamamos Adversidad a los dados de los demás, y los sobrantes van cada vez a jugadores distintos. Forman una sola reserva, que crece por igual hasta reunirlos todos en la última ronda. Apuesta tus dados con una complicación; los que falten se toman por turno. La Adversidad no tiene impulsos. Si no hay acuerdo sobre el atributo y el recurso, eligen los demás jugadores.</translation>
    </message>
    <message>
        <source>If the driver ends ahead, the scene&apos;s resource rises, unless it is Car. Level changes nothing. Behind, the driver either pays Victory dice for the points short or lets the resource fall. A resource at 0 adds no dice, but it can still be a scene&apos;s resource, which is the way back up.</source>
        <translation>Si el protagonista acaba por delante, el recurso de la escena sube, salvo que sea Auto. Un empate no cambia nada. Si acaba por detrás, paga dados de Victoria por los puntos que le faltan o deja que el recurso baje. Un recurso a 0 no aporta dados, pero aún puede ser el recurso de una escena, y así es como se remonta.</translation>
    </message>
    <message>
        <source>Increase, use, pay</source>
        <translation>Subir, usar, pagar</translation>
    </message>
    <message>
        <source>Victory dice improve resources. Choose one to increase, one to use, and one to pay with. If all three differ, the one you pay with falls by 1.</source>
        <translation>Los dados de Victoria mejoran los recursos. Elige uno que subir, uno que usar y uno con que pagar. Si los tres son distintos, aquel con que pagas baja 1.</translation>
    </message>
    <message>
        <source>If you use and pay with the same resource, it burns: roll its dice plus the newly increased resource&apos;s, and it falls by the best match. If you use the resource that you increase, that one burns.</source>
        <translation>Si usas y pagas con el mismo recurso, se quema: tira sus dados más los del recurso recién subido, y baja tanto como el mejor grupo. Si usas el recurso que subes, se quema ese.</translation>
    </message>
    <message>
        <source>Spend after the contest in your own real life scene. Stake any number of Victory dice and roll them: the gain is their best match, up to the value of the resource you use. You keep the dice you didn&apos;t stake. You can&apos;t pay with what you increase.</source>
        <translation>Gasta tras el conflicto de tu propia escena de vida real. Apuesta los dados de Victoria que quieras y tíralos: la ganancia es su mejor grupo, hasta el valor del recurso que usas. Conservas los dados que no apostaste. No puedes pagar con lo que subes.</translation>
    </message>
    <message>
        <source>When the increased resource burns, roll its new value plus the resource you pay with. It falls by the best match, and the one you pay with stays as it is.</source>
        <translation>Cuando se quema el recurso subido, tira su nuevo valor más el recurso con que pagas. Baja tanto como el mejor grupo, y aquel con que pagas no cambia.</translation>
    </message>
    <message>
        <source>Year, make, model</source>
        <translation>Año, marca, modelo</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Empleo</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Ethnicity</source>
        <translation>Etnia</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Padres</translation>
    </message>
    <message>
        <source>Quirks</source>
        <translation>Manías</translation>
    </message>
    <message>
        <source>For fun</source>
        <translation>Aficiones</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Trasfondo</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Victory dice</source>
        <translation>Dados de Victoria</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Triunfos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Objected to</source>
        <translation>Objetada</translation>
    </message>
    <message>
        <source>%1&apos;s boss</source>
        <translation>Manda en el trabajo de %1</translation>
    </message>
    <message>
        <source>Close to %1</source>
        <translation>Del círculo de %1</translation>
    </message>
    <message>
        <source>Give the age as a number of years.</source>
        <translation>Indica la edad en años.</translation>
    </message>
    <message>
        <source>A street racer is under 28.</source>
        <translation>Un piloto callejero tiene menos de 28 años.</translation>
    </message>
    <message>
        <source>Give a name or some details to change.</source>
        <translation>Indica un nombre o algún dato que cambiar.</translation>
    </message>
    <message>
        <source>The sheet lists no “%1”.</source>
        <translation>En la ficha no figura «%1».</translation>
    </message>
    <message>
        <source>A racer learns a skill only in their own real life scene.</source>
        <translation>Un piloto solo aprende una habilidad en su propia escena de vida real.</translation>
    </message>
    <message>
        <source>A real life scene earns one skill, and this one has been added.</source>
        <translation>Una escena de vida real da una habilidad, y la de esta ya se añadió.</translation>
    </message>
    <message>
        <source>“%1” is not under %2.</source>
        <translation>«%1» no está en %2.</translation>
    </message>
    <message>
        <source>A new skill replaces an old one only where the list is full.</source>
        <translation>Una habilidad nueva solo reemplaza a una antigua si la lista está llena.</translation>
    </message>
    <message>
        <source>A racer starts with just eight skills.</source>
        <translation>Un piloto empieza con solo ocho habilidades.</translation>
    </message>
    <message>
        <source>An objection comes from another player. You can simply rewrite your own skill.</source>
        <translation>Las objeciones vienen de otro jugador. Tu propia habilidad puedes reescribirla sin más.</translation>
    </message>
    <message>
        <source>%1 already objects to this skill.</source>
        <translation>%1 ya objeta esta habilidad.</translation>
    </message>
    <message>
        <source>%1 has no objection to this skill.</source>
        <translation>%1 no tiene objeciones a esta habilidad.</translation>
    </message>
    <message>
        <source>A skill needs a few words.</source>
        <translation>Una habilidad necesita unas palabras.</translation>
    </message>
    <message>
        <source>This racer already has the skill “%1”.</source>
        <translation>Este piloto ya tiene la habilidad «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n skill(s): the larger of the other two attributes.</source>
        <translation>
            <numerusform>%1 admite como máximo %n habilidad: el mayor de los otros dos atributos.</numerusform>
            <numerusform>%1 admite como máximo %n habilidades: el mayor de los otros dos atributos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no racer “%1”.</source>
        <translation>No existe el piloto «%1».</translation>
    </message>
    <message>
        <source>That belongs in a race scene, and none is in play.</source>
        <translation>Eso corresponde a una escena de carrera, y no hay ninguna en curso.</translation>
    </message>
    <message>
        <source>That belongs in a real life scene, and none is in play.</source>
        <translation>Eso corresponde a una escena de vida real, y no hay ninguna en curso.</translation>
    </message>
    <message>
        <source>A produce truck pulls out in front of {name} without looking.</source>
        <translation>Un camión de verduras se le cruza a {name} sin mirar.</translation>
    </message>
    <message>
        <source>Sprinklers have soaked the apex, and the {car} finds it first.</source>
        <translation>Los aspersores han empapado la curva, y el {car} es el primero en descubrirlo.</translation>
    </message>
    <message>
        <source>A patrol car is parked dark behind the billboard.</source>
        <translation>Una patrulla espera a oscuras tras el cartel publicitario.</translation>
    </message>
    <message>
        <source>Orange cones squeeze three lanes into one.</source>
        <translation>Unos conos naranjas reducen tres carriles a uno.</translation>
    </message>
    <message>
        <source>The {car}&apos;s temperature needle starts to climb.</source>
        <translation>La aguja de la temperatura del {car} empieza a subir.</translation>
    </message>
    <message>
        <source>Fog rolls off the ocean and swallows the next bend.</source>
        <translation>La niebla llega del océano y se traga la siguiente curva.</translation>
    </message>
    <message>
        <source>A coyote stops dead in {name}&apos;s headlights.</source>
        <translation>Un coyote se queda clavado ante los faros de {name}.</translation>
    </message>
    <message>
        <source>{name}&apos;s phone lights up on the passenger seat: it&apos;s {boss}.</source>
        <translation>El teléfono de {name} se ilumina en el asiento de al lado: es {boss}.</translation>
    </message>
    <message>
        <source>{friend} is standing at the roadside, and wasn&apos;t supposed to know about tonight.</source>
        <translation>{friend} está al borde de la carretera, y no debía saber lo de esta noche.</translation>
    </message>
    <message>
        <source>A mattress lies across the fast lane.</source>
        <translation>Hay un colchón atravesado en el carril rápido.</translation>
    </message>
    <message>
        <source>The {car}&apos;s left headlight flickers and dies.</source>
        <translation>El faro izquierdo del {car} parpadea y se apaga.</translation>
    </message>
    <message>
        <source>The crossing gates start to come down.</source>
        <translation>Las barreras del paso a nivel empiezan a bajar.</translation>
    </message>
    <message>
        <source>A helicopter&apos;s searchlight sweeps the road ahead.</source>
        <translation>El foco de un helicóptero barre la carretera más adelante.</translation>
    </message>
    <message>
        <source>Gravel has spilled across the inside of the hairpin.</source>
        <translation>Hay grava esparcida por el interior de la horquilla.</translation>
    </message>
    <message>
        <source>The {car} pops out of third gear.</source>
        <translation>Al {car} se le sale la tercera.</translation>
    </message>
    <message>
        <source>A minivan sits in the fast lane at exactly the limit.</source>
        <translation>Una camioneta familiar ocupa el carril rápido, justo al límite de velocidad.</translation>
    </message>
    <message>
        <source>A dry desert gust shoves the {car} half a lane sideways.</source>
        <translation>Una ráfaga seca del desierto desplaza el {car} medio carril.</translation>
    </message>
    <message>
        <source>The first rain in months lifts the oil out of the asphalt.</source>
        <translation>La primera lluvia en meses saca el aceite del asfalto.</translation>
    </message>
    <message>
        <source>Someone in the crowd steps out for a better picture.</source>
        <translation>Alguien del público se mete en la calzada para sacar una foto mejor.</translation>
    </message>
    <message>
        <source>{name}&apos;s brake pedal goes long and soft.</source>
        <translation>El pedal de freno de {name} se ablanda y se va al fondo.</translation>
    </message>
    <message>
        <source>The fuel light comes on. {name} meant to fill up.</source>
        <translation>Se enciende la luz de la reserva. {name} pensaba llenar el tanque.</translation>
    </message>
    <message>
        <source>A road crew has milled the surface down to grooves.</source>
        <translation>Unos obreros han fresado el pavimento y solo quedan surcos.</translation>
    </message>
    <message>
        <source>The light ahead turns yellow, a long way off.</source>
        <translation>El semáforo se pone en amarillo, y aún queda muy lejos.</translation>
    </message>
    <message>
        <source>The {car}&apos;s hood latch lets go of its first catch.</source>
        <translation>Al capó del {car} se le suelta el primer seguro.</translation>
    </message>
    <message>
        <source>A motorcycle splits the lane, coming up fast.</source>
        <translation>Una moto se acerca a toda velocidad entre carriles.</translation>
    </message>
    <message>
        <source>Smoke from a brush fire drifts across the road.</source>
        <translation>El humo de un incendio de maleza cruza la carretera.</translation>
    </message>
    <message>
        <source>A street sweeper crawls round the blind corner.</source>
        <translation>Una barredora se arrastra tras la curva ciega.</translation>
    </message>
    <message>
        <source>An oncoming truck won&apos;t dip its high beams.</source>
        <translation>Un camión viene de frente y no baja las luces.</translation>
    </message>
    <message>
        <source>The {car}&apos;s clutch starts to slip and stink.</source>
        <translation>El embrague del {car} empieza a patinar y a oler a quemado.</translation>
    </message>
    <message>
        <source>A floor mat slides under {name}&apos;s pedals.</source>
        <translation>Una alfombrilla se desliza bajo los pedales de {name}.</translation>
    </message>
    <message>
        <source>A steel plate over a trench sits an inch proud of the road.</source>
        <translation>La plancha de acero que tapa una zanja sobresale dos dedos del asfalto.</translation>
    </message>
    <message>
        <source>The exit that everyone planned on is closed.</source>
        <translation>La salida con la que todos contaban está cerrada.</translation>
    </message>
    <message>
        <source>Stadium traffic pours out of every side street.</source>
        <translation>El tráfico del estadio brota de todas las calles laterales.</translation>
    </message>
    <message>
        <source>A stranger in a much faster car decides to join in.</source>
        <translation>Un desconocido con un auto mucho más rápido decide sumarse.</translation>
    </message>
    <message>
        <source>The {car}&apos;s front tire has been going soft since the start.</source>
        <translation>Un neumático delantero del {car} pierde aire desde la salida.</translation>
    </message>
    <message>
        <source>{name} knows that parked car. It belongs to {boss}.</source>
        <translation>{name} conoce ese auto estacionado. Es de {boss}.</translation>
    </message>
    <message>
        <source>A rockfall has left stones the size of fists on the racing line.</source>
        <translation>Un desprendimiento ha dejado piedras como puños en plena trazada.</translation>
    </message>
    <message>
        <source>The windshield fogs, and the {car}&apos;s blower picks tonight to quit.</source>
        <translation>El parabrisas se empaña, y el ventilador del {car} elige esta noche para fallar.</translation>
    </message>
    <message>
        <source>An ambulance comes up behind with its siren going.</source>
        <translation>Una ambulancia se acerca por detrás con la sirena encendida.</translation>
    </message>
    <message>
        <source>A ladder slides off the pickup ahead.</source>
        <translation>Una escalera se cae de la camioneta de delante.</translation>
    </message>
    <message>
        <source>The {car}&apos;s belt starts to scream.</source>
        <translation>La correa del {car} empieza a chillar.</translation>
    </message>
    <message>
        <source>A film crew has closed the block, and nobody told the lookout.</source>
        <translation>Un rodaje ha cerrado la calle, y nadie avisó al vigía.</translation>
    </message>
    <message>
        <source>Flares ahead: a sobriety checkpoint.</source>
        <translation>Bengalas más adelante: un control de alcoholemia.</translation>
    </message>
    <message>
        <source>A pothole knocks the {car}&apos;s steering out of true.</source>
        <translation>Un bache desalinea la dirección del {car}.</translation>
    </message>
    <message>
        <source>{name} has been awake for thirty hours, and the lane lines start to swim.</source>
        <translation>{name} lleva treinta horas sin dormir, y las líneas del carril empiezan a bailar.</translation>
    </message>
    <message>
        <source>The power goes out, and every traffic light with it.</source>
        <translation>Se va la luz, y con ella todos los semáforos.</translation>
    </message>
    <message>
        <source>A bus pulls away from its stop and takes both lanes.</source>
        <translation>Un autobús sale de su parada y ocupa los dos carriles.</translation>
    </message>
    <message>
        <source>The {car}&apos;s exhaust drops and throws sparks.</source>
        <translation>El escape del {car} se descuelga y echa chispas.</translation>
    </message>
    <message>
        <source>A tumbleweed as big as a sofa bounds over the barrier.</source>
        <translation>Una planta rodadora del tamaño de un sofá salta la barrera.</translation>
    </message>
    <message>
        <source>{friend} left a drink on the dash, and now it is in {name}&apos;s lap.</source>
        <translation>{friend} dejó una bebida en el tablero, y ahora está en el regazo de {name}.</translation>
    </message>
    <message>
        <source>The scanner crackles with a description of the {car}.</source>
        <translation>La radio de la policía crepita con una descripción del {car}.</translation>
    </message>
    <message>
        <source>A storm drain has backed up into a pond.</source>
        <translation>Un desagüe atascado ha formado una laguna.</translation>
    </message>
    <message>
        <source>A tow truck is winching a wreck across the shoulder.</source>
        <translation>Una grúa arrastra un auto destrozado por el borde de la carretera.</translation>
    </message>
    <message>
        <source>The {car} misfires at the top of every gear.</source>
        <translation>El {car} da tirones al final de cada marcha.</translation>
    </message>
    <message>
        <source>A cyclist with no lights wobbles out of an alley.</source>
        <translation>Un ciclista sin luces sale tambaleándose de un callejón.</translation>
    </message>
    <message>
        <source>Two big rigs run side by side up the grade.</source>
        <translation>Dos camiones enormes suben la cuesta lado a lado.</translation>
    </message>
    <message>
        <source>{name}&apos;s seat slips back a notch on its rail.</source>
        <translation>El asiento de {name} se corre un punto hacia atrás.</translation>
    </message>
    <message>
        <source>This is the corner where {name} crashed last year.</source>
        <translation>Esta es la curva donde {name} se estrelló el año pasado.</translation>
    </message>
    <message>
        <source>A hose clamp gives, and coolant mists the {car}&apos;s windshield.</source>
        <translation>Cede una abrazadera, y el refrigerante rocía el parabrisas del {car}.</translation>
    </message>
    <message>
        <source>The lookout waves everyone off. Is it real?</source>
        <translation>El vigía hace señas de que se dispersen. ¿Irá en serio?</translation>
    </message>
    <message>
        <source>A party spills out of a driveway and into the road.</source>
        <translation>Una fiesta se desborda de un jardín hasta la calle.</translation>
    </message>
    <message>
        <source>The wiper smears a moth across the only clear patch of glass.</source>
        <translation>El limpiaparabrisas embarra una polilla por el único trozo limpio de vidrio.</translation>
    </message>
    <message>
        <source>New speed bumps, not yet painted.</source>
        <translation>Reductores de velocidad nuevos, aún sin pintar.</translation>
    </message>
    <message>
        <source>The drawbridge bell starts ringing down at the harbor.</source>
        <translation>En el puerto empieza a sonar la campana del puente levadizo.</translation>
    </message>
    <message>
        <source>{boss} needs someone to close tonight, and is looking straight at {name}.</source>
        <translation>{boss} necesita a alguien que cierre esta noche, y mira fijamente a {name}.</translation>
    </message>
    <message>
        <source>{friend} needs a ride to the hospital, now.</source>
        <translation>{friend} necesita ir al hospital, ya.</translation>
    </message>
    <message>
        <source>The landlord is at the door, and the rent went into the {car}.</source>
        <translation>El casero está en la puerta, y el alquiler se fue en el {car}.</translation>
    </message>
    <message>
        <source>The register is forty dollars short, and {name} counted it last.</source>
        <translation>Faltan cuarenta dólares en la caja, y {name} fue quien la contó al final.</translation>
    </message>
    <message>
        <source>{friend} has seen a video of last night&apos;s race.</source>
        <translation>{friend} ha visto un video de la carrera de anoche.</translation>
    </message>
    <message>
        <source>The {car} is gone from the curb. There is a tow-away sign where it stood.</source>
        <translation>El {car} ya no está en la calle. Donde estaba hay un aviso de la grúa.</translation>
    </message>
    <message>
        <source>{boss} has heard what {name} does after dark.</source>
        <translation>{boss} se ha enterado de lo que hace {name} por las noches.</translation>
    </message>
    <message>
        <source>{friend} asks for the money back. All of it.</source>
        <translation>{friend} pide que le devuelvan el dinero. Todo.</translation>
    </message>
    <message>
        <source>A court date lands on the same morning as a double shift.</source>
        <translation>Una cita en el juzgado cae la misma mañana que un turno doble.</translation>
    </message>
    <message>
        <source>{name} forgot {friend}&apos;s birthday, and everyone else remembered.</source>
        <translation>{name} olvidó el cumpleaños de {friend}, y todos los demás se acordaron.</translation>
    </message>
    <message>
        <source>The insurance company has some questions about the {car}.</source>
        <translation>La aseguradora tiene algunas preguntas sobre el {car}.</translation>
    </message>
    <message>
        <source>{boss} offers a promotion that means working nights.</source>
        <translation>{boss} ofrece un ascenso que implica trabajar de noche.</translation>
    </message>
    <message>
        <source>{friend} borrowed the {car} and has brought it back with a new dent.</source>
        <translation>{friend} pidió prestado el {car} y lo ha devuelto con una abolladura nueva.</translation>
    </message>
    <message>
        <source>A neighbor has started writing down when {name} comes home.</source>
        <translation>Un vecino ha empezado a anotar a qué hora llega {name} a casa.</translation>
    </message>
    <message>
        <source>The paycheck bounces.</source>
        <translation>El cheque del sueldo no tiene fondos.</translation>
    </message>
    <message>
        <source>{friend} needs a couch for a few nights, and has brought a dog.</source>
        <translation>{friend} necesita un sofá por unas noches, y viene con perro.</translation>
    </message>
    <message>
        <source>An officer stops by, just to chat.</source>
        <translation>Un policía pasa de visita, solo para charlar.</translation>
    </message>
    <message>
        <source>The new hire is better at the job, and {boss} has noticed.</source>
        <translation>La persona nueva trabaja mejor, y {boss} lo ha notado.</translation>
    </message>
    <message>
        <source>{friend} wants to learn to race, and won&apos;t take no for an answer.</source>
        <translation>{friend} quiere aprender a correr, y no acepta un no.</translation>
    </message>
    <message>
        <source>The part that {name} bought cheap turns out to be stolen.</source>
        <translation>La pieza que {name} compró tan barata resulta ser robada.</translation>
    </message>
    <message>
        <source>Family dinner is tonight, and someone has invited {boss}.</source>
        <translation>Hoy hay cena familiar, y alguien ha invitado a {boss}.</translation>
    </message>
    <message>
        <source>The power is cut off with the {car} up on jacks.</source>
        <translation>Cortan la luz con el {car} subido en los gatos.</translation>
    </message>
    <message>
        <source>{friend} is moving away, and told everyone but {name}.</source>
        <translation>{friend} se muda lejos, y se lo contó a todos menos a {name}.</translation>
    </message>
    <message>
        <source>{boss} asks {name} to sign something that isn&apos;t true.</source>
        <translation>{boss} le pide a {name} que firme algo que no es cierto.</translation>
    </message>
    <message>
        <source>A final exam is tomorrow, and the book is still in its wrapper.</source>
        <translation>Mañana hay examen final, y el libro sigue en su envoltorio.</translation>
    </message>
    <message>
        <source>An old flame turns up with a rival racer.</source>
        <translation>Un antiguo amor aparece con un piloto rival.</translation>
    </message>
    <message>
        <source>{name} falls asleep on the clock.</source>
        <translation>{name} se duerme en horas de trabajo.</translation>
    </message>
    <message>
        <source>{friend} covered for {name} once too often, and is now in trouble for it.</source>
        <translation>{friend} encubrió a {name} demasiadas veces, y ahora tiene problemas por ello.</translation>
    </message>
    <message>
        <source>A little cousin has found the keys to the {car}.</source>
        <translation>Un primo pequeño ha encontrado las llaves del {car}.</translation>
    </message>
    <message>
        <source>Hours are being cut, and {boss} wants volunteers.</source>
        <translation>Van a recortar horas, y {boss} pide voluntarios.</translation>
    </message>
    <message>
        <source>Someone has scratched a word into the {car}&apos;s door.</source>
        <translation>Alguien ha rayado una palabra en la puerta del {car}.</translation>
    </message>
    <message>
        <source>{friend} makes it simple: the racing or me.</source>
        <translation>{friend} lo deja claro: o las carreras o yo.</translation>
    </message>
    <message>
        <source>A tooth that {name} has been ignoring stops being ignorable.</source>
        <translation>La muela que {name} venía ignorando ya no se deja ignorar.</translation>
    </message>
    <message>
        <source>A customer recognizes {name} as the one who cut them off.</source>
        <translation>Un cliente reconoce a {name}: es quien le cerró el paso.</translation>
    </message>
    <message>
        <source>{friend} has bet money on {name} that wasn&apos;t theirs to bet.</source>
        <translation>{friend} ha apostado por {name} un dinero que no era suyo.</translation>
    </message>
    <message>
        <source>The {car} fails its smog check.</source>
        <translation>El {car} no pasa el control de emisiones.</translation>
    </message>
    <message>
        <source>A parent loses a job, and looks to {name} for the bills.</source>
        <translation>En casa alguien pierde el empleo, y espera que {name} pague las cuentas.</translation>
    </message>
    <message>
        <source>{boss}&apos;s kid wants a ride in the {car}.</source>
        <translation>El hijo de {boss} quiere dar una vuelta en el {car}.</translation>
    </message>
    <message>
        <source>The phone is cut off, with {friend} waiting for a call.</source>
        <translation>Cortan el teléfono justo cuando {friend} espera una llamada.</translation>
    </message>
    <message>
        <source>{name} has promised the same Saturday to two people.</source>
        <translation>{name} les ha prometido el mismo sábado a dos personas.</translation>
    </message>
    <message>
        <source>A collector comes to the workplace and talks loudly.</source>
        <translation>Un cobrador se presenta en el trabajo y habla muy alto.</translation>
    </message>
    <message>
        <source>{friend} calls from the county jail.</source>
        <translation>{friend} llama desde la cárcel del condado.</translation>
    </message>
    <message>
        <source>The garage that {name} borrows has been sold.</source>
        <translation>Han vendido el garaje que le prestan a {name}.</translation>
    </message>
    <message>
        <source>{boss} finds the company&apos;s tools in the {car}&apos;s trunk.</source>
        <translation>{boss} encuentra las herramientas de la empresa dentro del {car}.</translation>
    </message>
    <message>
        <source>Grandmother wants to be driven to church, slowly, today.</source>
        <translation>La abuela quiere que la lleven a la iglesia, despacio y hoy.</translation>
    </message>
    <message>
        <source>A buyer offers real money for the {car}, just when it is needed.</source>
        <translation>Un comprador ofrece mucho dinero por el {car}, justo cuando hace falta.</translation>
    </message>
    <message>
        <source>{friend} repeats something that {name} said in confidence.</source>
        <translation>{friend} repite algo que {name} le contó en confianza.</translation>
    </message>
    <message>
        <source>The roommate has moved out in the night, with the deposit.</source>
        <translation>Quien compartía la casa se fue de noche, con el depósito.</translation>
    </message>
    <message>
        <source>A recruiter has an offer, three states away.</source>
        <translation>Llega una oferta de empleo, a tres estados de distancia.</translation>
    </message>
    <message>
        <source>{name} is an hour late for the third time this week.</source>
        <translation>{name} llega una hora tarde por tercera vez esta semana.</translation>
    </message>
    <message>
        <source>{friend} is in love with the wrong person and wants an opinion.</source>
        <translation>{friend} se ha enamorado de quien no debe y quiere una opinión.</translation>
    </message>
    <message>
        <source>A camera ticket arrives, with a very clear picture.</source>
        <translation>Llega una multa de radar, con una foto muy nítida.</translation>
    </message>
    <message>
        <source>{boss} is in tears in the stockroom and asks {name} to stay.</source>
        <translation>{boss} llora en el almacén y le pide a {name} que se quede.</translation>
    </message>
    <message>
        <source>The babysitter cancels, and {name} is the only one home.</source>
        <translation>La niñera cancela, y en casa solo está {name}.</translation>
    </message>
    <message>
        <source>A rumor says that {name} has been talking to the police.</source>
        <translation>Corre el rumor de que {name} ha hablado con la policía.</translation>
    </message>
    <message>
        <source>{friend} needs a signature on a loan.</source>
        <translation>{friend} necesita una firma para un préstamo.</translation>
    </message>
    <message>
        <source>The {car} has leaked oil all over {boss}&apos;s parking space.</source>
        <translation>El {car} ha llenado de aceite el lugar donde estaciona {boss}.</translation>
    </message>
    <message>
        <source>The wedding is on race night, and {name} is giving a toast.</source>
        <translation>La boda es la noche de la carrera, y {name} hace el brindis.</translation>
    </message>
    <message>
        <source>A kid from the block crashed while copying {name}.</source>
        <translation>Un chico del barrio se estrelló imitando a {name}.</translation>
    </message>
    <message>
        <source>The bank card is declined, with {friend} watching.</source>
        <translation>Rechazan la tarjeta, con {friend} mirando.</translation>
    </message>
    <message>
        <source>An inspector arrives on the one day that {name} is in charge.</source>
        <translation>Llega un inspector el único día en que {name} está a cargo.</translation>
    </message>
    <message>
        <source>{friend} has stopped answering messages.</source>
        <translation>{friend} ha dejado de responder a los mensajes.</translation>
    </message>
    <message>
        <source>A rival&apos;s mother asks {name} to talk her child out of racing.</source>
        <translation>La madre de un rival le pide a {name} que convenza a su hijo de dejar las carreras.</translation>
    </message>
    <message>
        <source>The flu is going round, and there is no such thing as sick pay.</source>
        <translation>Hay gripe por todas partes, y quien falta no cobra.</translation>
    </message>
    <message>
        <source>You can&apos;t pay with the resource that you increase.</source>
        <translation>No puedes pagar con el recurso que subes.</translation>
    </message>
    <message>
        <source>%1 must be at least %2d6 to be used or paid with.</source>
        <translation>%1 debe tener al menos %2d6 para usarse o servir de pago.</translation>
    </message>
    <message>
        <source>Victory dice are spent after the scene&apos;s contest.</source>
        <translation>Los dados de Victoria se gastan tras el conflicto de la escena.</translation>
    </message>
    <message numerus="yes">
        <source>Victory dice are spent %n time(s) in a scene.</source>
        <translation>
            <numerusform>Los dados de Victoria se gastan %n vez por escena.</numerusform>
            <numerusform>Los dados de Victoria se gastan %n veces por escena.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no Victory dice. Races pay them.</source>
        <translation>%1 no tiene dados de Victoria. Se ganan en las carreras.</translation>
    </message>
    <message>
        <source>No burn is due.</source>
        <translation>No hay ninguna quema pendiente.</translation>
    </message>
    <message>
        <source>The burn</source>
        <translation>La quema</translation>
    </message>
    <message>
        <source>No Victory dice have been spent in this scene.</source>
        <translation>No se han gastado dados de Victoria en esta escena.</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>Escribe primero unas palabras.</translation>
    </message>
    <message>
        <source>A ramming spar works by itself, in a ram.</source>
        <translation>El ariete actúa por sí solo, al embestir.</translation>
    </message>
    <message>
        <source>Before the Collapse, no ranged weapon is used in a race.</source>
        <translation>Antes del Colapso no se usan armas a distancia en una carrera.</translation>
    </message>
    <message>
        <source>The vehicle doesn&apos;t mount that weapon.</source>
        <translation>El vehículo no lleva esa arma.</translation>
    </message>
    <message>
        <source>That weapon is out of ammunition.</source>
        <translation>Esa arma no tiene munición.</translation>
    </message>
    <message>
        <source>That attack reaches only the same leg.</source>
        <translation>Ese ataque solo alcanza el mismo tramo.</translation>
    </message>
    <message numerus="yes">
        <source>That weapon reaches %n leg(s) away.</source>
        <translation>
            <numerusform>Esa arma alcanza a %n tramo de distancia.</numerusform>
            <numerusform>Esa arma alcanza a %n tramos de distancia.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>There is no course “%1”.</source>
        <translation>No existe el circuito «%1».</translation>
    </message>
    <message>
        <source>A chase makes its own legs as it goes.</source>
        <translation>Una persecución crea sus tramos sobre la marcha.</translation>
    </message>
    <message>
        <source>A course needs a leg.</source>
        <translation>Un circuito necesita un tramo.</translation>
    </message>
    <message>
        <source>A track of laps has Difficulty 4, 5 or 6.</source>
        <translation>Una pista de vueltas tiene Dificultad 4, 5 o 6.</translation>
    </message>
    <message>
        <source>Choose a course, or a quarry to chase.</source>
        <translation>Elige un circuito, o una presa a la que perseguir.</translation>
    </message>
    <message>
        <source>The number of drivers</source>
        <translation>El número de pilotos</translation>
    </message>
    <message>
        <source>No race, duel or chase is in play.</source>
        <translation>No hay ninguna carrera, duelo ni persecución en curso.</translation>
    </message>
    <message>
        <source>Legs are added on the way only in a chase.</source>
        <translation>Solo en una persecución se añaden tramos sobre la marcha.</translation>
    </message>
    <message>
        <source>%1 is no longer running.</source>
        <translation>%1 ya no está en carrera.</translation>
    </message>
    <message>
        <source>%1 is not taking part.</source>
        <translation>%1 no participa.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a race, duel or chase.</source>
        <translation>%1 está en plena carrera, duelo o persecución.</translation>
    </message>
    <message>
        <source>It isn&apos;t over. Finish it, or abandon the scene.</source>
        <translation>Aún no ha terminado. Llega al final o abandona la escena.</translation>
    </message>
    <message>
        <source>The quarry chooses the first leg.</source>
        <translation>La presa elige el primer tramo.</translation>
    </message>
    <message>
        <source>An arena has no legs to drive.</source>
        <translation>Una arena no tiene tramos que recorrer.</translation>
    </message>
    <message>
        <source>The quarry chooses the next leg first.</source>
        <translation>Antes, la presa elige el siguiente tramo.</translation>
    </message>
    <message>
        <source>A turn has one Speed roll.</source>
        <translation>Cada turno tiene una sola tirada de Velocidad.</translation>
    </message>
    <message>
        <source>There is no speeding up on this leg: one success is always needed, at Difficulty 10 at most.</source>
        <translation>No se puede acelerar en este tramo: siempre hace falta un éxito, a Dificultad 10 como máximo.</translation>
    </message>
    <message>
        <source>There is no slowing down further on this leg.</source>
        <translation>No se puede frenar más en este tramo.</translation>
    </message>
    <message>
        <source>A manoeuvre needs both drivers on the same leg.</source>
        <translation>Una maniobra requiere que ambos pilotos estén en el mismo tramo.</translation>
    </message>
    <message>
        <source>No stunt “%1” is there to be claimed. Only the first to complete one is paid.</source>
        <translation>La acrobacia «%1» no está disponible. Solo cobra quien la completa primero.</translation>
    </message>
    <message>
        <source>That roll needs a crash, or a quarry who clears a leg more than a full leg ahead.</source>
        <translation>Esa tirada requiere un choque, o que la presa supere un tramo con más de un tramo entero de ventaja.</translation>
    </message>
    <message>
        <source>Only a pursuer who is still running can try.</source>
        <translation>Solo puede intentarlo un perseguidor que siga en carrera.</translation>
    </message>
    <message>
        <source>There is a chance to end the chase. Take it or let it go first.</source>
        <translation>Hay una ocasión de terminar la persecución. Aprovéchala o déjala pasar primero.</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Éxitos</translation>
    </message>
    <message>
        <source>Fumble</source>
        <translation>Pifia</translation>
    </message>
    <message>
        <source>%1d10 at %2</source>
        <translation>%1d10 a %2</translation>
    </message>
    <message>
        <source>%1: %2 to wound</source>
        <translation>%1: %2 de herir</translation>
    </message>
    <message>
        <source>%1: %2 to win, %3 to fumble</source>
        <translation>%1: %2 de ganar, %3 de pifia</translation>
    </message>
    <message>
        <source>%1: %2 to succeed, %3 to fumble</source>
        <translation>%1: %2 de éxito, %3 de pifia</translation>
    </message>
    <message>
        <source>Ice in the veins</source>
        <translation>Hielo en las venas</translation>
    </message>
    <message>
        <source>Crowd favourite</source>
        <translation>Ídolo del público</translation>
    </message>
    <message>
        <source>Born on a dirt track</source>
        <translation>Nació en una pista de tierra</translation>
    </message>
    <message>
        <source>Dead shot</source>
        <translation>Puntería infalible</translation>
    </message>
    <message>
        <source>Grease whisperer</source>
        <translation>Susurra a los motores</translation>
    </message>
    <message>
        <source>A hearse with a pipe organ</source>
        <translation>Una carroza fúnebre con órgano de tubos</translation>
    </message>
    <message>
        <source>An armoured mobile library</source>
        <translation>Un bibliobús blindado</translation>
    </message>
    <message>
        <source>A combine harvester, lowered</source>
        <translation>Una cosechadora rebajada</translation>
    </message>
    <message>
        <source>A wedding limousine with a grudge</source>
        <translation>Una limusina de bodas rencorosa</translation>
    </message>
    <message>
        <source>A street sweeper that sweeps rivals</source>
        <translation>Una barredora que barre rivales</translation>
    </message>
    <message>
        <source>Sample course</source>
        <translation>Circuito de ejemplo</translation>
    </message>
    <message>
        <source>Opening run</source>
        <translation>Recta inicial</translation>
    </message>
    <message>
        <source>First zig-zag</source>
        <translation>Primer zigzag</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>Sacacorchos</translation>
    </message>
    <message>
        <source>Hilly pass</source>
        <translation>Paso de montaña</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>Home stretch</source>
        <translation>Recta final</translation>
    </message>
    <message>
        <source>Jump the gorge</source>
        <translation>Saltar el barranco</translation>
    </message>
    <message>
        <source>Car combat with fistfuls of d10s. With a GM.</source>
        <translation>Combate de autos con puñados de d10. Con DJ.</translation>
    </message>
    <message>
        <source>Nobody is under Threat.</source>
        <translation>Nadie está bajo Amenaza.</translation>
    </message>
    <message>
        <source>The damage is rolled. Take the wound, or reroll where it lands.</source>
        <translation>El daño ya está tirado. Recibe la herida o repite su localización.</translation>
    </message>
    <message>
        <source>Hit location</source>
        <translation>Localización</translation>
    </message>
    <message>
        <source>Nobody is behind this Threat to add Glory to it.</source>
        <translation>No hay nadie tras esta Amenaza que pueda añadirle Gloria.</translation>
    </message>
    <message>
        <source>Only those who gave or took the hit can have it rerolled.</source>
        <translation>Solo quien dio o recibió el golpe puede hacer que se repita.</translation>
    </message>
    <message>
        <source>That costs %1 Glory.</source>
        <translation>Eso cuesta %1 de Gloria.</translation>
    </message>
    <message>
        <source>The number of storeys</source>
        <translation>El número de pisos</translation>
    </message>
    <message>
        <source>Armour worn</source>
        <translation>La armadura puesta</translation>
    </message>
    <message>
        <source>This Threat adds its attacker&apos;s Muscle, so say who that is.</source>
        <translation>Esta Amenaza suma el Músculo de quien ataca, así que indica quién es.</translation>
    </message>
    <message>
        <source>Settle the damage first.</source>
        <translation>Resuelve primero el daño.</translation>
    </message>
    <message>
        <source>Tasks and contests</source>
        <translation>Tareas y conflictos</translation>
    </message>
    <message>
        <source>Add an Ability and a Skill, and roll that many d10s. Each die at or over the Difficulty is a success, and more successes are a better Outcome. Failing with a 1 among the dice is a fumble, and things get worse. Everyday chores need no roll.</source>
        <translation>Suma un Atributo y una Habilidad, y tira esa cantidad de d10. Cada dado que iguale o supere la Dificultad es un éxito, y más éxitos dan un mejor Efecto. Fallar con un 1 entre los dados es una pifia, y las cosas empeoran. Las tareas cotidianas no requieren tirada.</translation>
    </message>
    <message>
        <source>In a contest each side rolls against its own Difficulty. The most successes win, and the difference is the Outcome. Successes beyond the first can be carried to a related attempt. There is no Driving skill: your vehicle&apos;s ratings serve as Skills.</source>
        <translation>En un conflicto, cada bando tira contra su propia Dificultad. Gana quien saca más éxitos, y la diferencia es el Efecto. Los éxitos después del primero pueden guardarse para un intento relacionado. No hay habilidad de Conducir: las características de tu vehículo sirven de Habilidades.</translation>
    </message>
    <message>
        <source>The author&apos;s tables are lost, so these are ours. A fumble&apos;s severity is its number of 1s, and a tied contest changes nothing. Carried successes are added to the later roll unless it fumbles, and lapse with the scene.</source>
        <translation>Las tablas del autor se han perdido, así que estas son nuestras. La gravedad de una pifia es su número de unos, y un conflicto empatado no cambia nada. Los éxitos guardados se suman a la tirada posterior salvo que sea pifia, y caducan con la escena.</translation>
    </message>
    <message>
        <source>Driving rolls are Reflexes + Handling, Balls + Speed and Brains + Sensors, though the table may pick another Ability. A psionic power is a task of Cool, and the GM tells its effect.</source>
        <translation>Las tiradas al volante son Reflejos + Manejo, Agallas + Velocidad y Seso + Sensores, aunque la mesa puede elegir otro Atributo. Un poder psiónico es una tarea de Temple, y el DJ narra su efecto.</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Pilotos</translation>
    </message>
    <message>
        <source>Settle whether you play before or after the Collapse, and answer five questions about your driver. Share 12 points among five Abilities, from 1 to 5, where 2 is ordinary. Share 25 among Skills, up to 5.</source>
        <translation>Decidan si juegan antes o después del Colapso, y responde cinco preguntas sobre tu piloto. Reparte 12 puntos entre cinco Atributos, de 1 a 5, donde 2 es lo normal. Reparte 25 entre las Habilidades, hasta 5.</translation>
    </message>
    <message>
        <source>Then take two picks: a Minor Quality, which lowers the Difficulty by 1 where it applies; Super Human, an Ability raised from 5 to 6; Grand Mastery, two Skills raised from 5 to 6; or a psionic power, of which only Danger Sense and Empathy exist before the Collapse.</source>
        <translation>Luego elige dos dones: una Cualidad Menor, que baja 1 la Dificultad cuando se aplica; Sobrehumano, un Atributo que sube de 5 a 6; Gran Maestría, dos Habilidades que suben de 5 a 6; o un poder psiónico, de los que solo existen Sentido del peligro y Empatía antes del Colapso.</translation>
    </message>
    <message>
        <source>If the GM agrees, both picks make one Major Quality, which gives a free success unless you fumble. Only one driver holds a given Quality as Major, and a gritty game has none.</source>
        <translation>Si el DJ acepta, los dos dones forman una Cualidad Mayor, que da un éxito gratis salvo en una pifia. Solo un piloto puede tener cada Cualidad como Mayor, y en una partida cruda no hay ninguna.</translation>
    </message>
    <message>
        <source>The author names Balls, Muscle, Dodge &amp; Escape and Vehicle Attack. The rest are ours, and any can be renamed.</source>
        <translation>El autor nombra Agallas, Músculo, Esquivar y huir, y Ataque en auto. Lo demás es nuestro, y todo puede renombrarse.</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Think of a concept. Share 15 dice among Sensors, Armour, Special, Speed and Handling, from 1 to 5. Mount 8 − Handling weapons, each with 5 shots; one can be taken more than once. Choose one bonus feature. Then design a decal, a paint scheme, a horn and a catch phrase. The usual fittings, liquorice dispenser included, come free.</source>
        <translation>Piensa un concepto. Reparte 15 dados entre Sensores, Blindaje, Especial, Velocidad y Manejo, de 1 a 5. Monta 8 − Manejo armas, cada una con 5 disparos; puedes repetir arma. Elige un accesorio. Luego diseña un emblema, una pintura, una bocina y un lema. El equipamiento habitual, incluido el dispensador de regaliz, es gratis.</translation>
    </message>
    <message>
        <source>The text gives two rates for fuel. We take the tank from Handling, and charge for each turn in which you attack, and every turn in an arena. Refuelling and reloading are free between events.</source>
        <translation>El texto da dos consumos de combustible. Sacamos el tanque del Manejo, y cobramos cada turno en que atacas y todos los turnos en una arena. Entre eventos, reabastecerse de combustible y munición es gratis.</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Gloria</translation>
    </message>
    <message>
        <source>Glory is fame that you can roll. Add it to any task, contest, damage or resistance roll, up to the size of the pool or 5 dice, whichever is more. Each evening brings 1.</source>
        <translation>La Gloria es fama que se puede tirar. Añádela a cualquier tirada de tarea, conflicto, daño o resistencia, hasta el tamaño de la reserva o 5 dados, lo que sea mayor. Cada sesión da 1.</translation>
    </message>
    <message>
        <source>A winner takes the course&apos;s Glory, and second place a quarter. The first to complete a stunt takes its Glory. Cause a crash, and you steal what your victim has gained in that race or duel.</source>
        <translation>Quien gana se lleva la Gloria del circuito, y el segundo puesto, una cuarta parte. Quien completa primero una acrobacia se lleva su Gloria. Si provocas un choque, robas lo que tu víctima haya ganado en esa carrera o duelo.</translation>
    </message>
    <message>
        <source>Glory also improves drivers and vehicles. Work on a vehicle costs $1,000 for each point as well, and the GM may ask a day of practice for each point.</source>
        <translation>La Gloria también mejora pilotos y vehículos. Trabajar en un vehículo cuesta además $1000 por punto, y el DJ puede pedir un día de práctica por punto.</translation>
    </message>
    <message>
        <source>Glory that is rolled is spent, and a quarter rounds down. A course can also have a purse. The prices are ours.</source>
        <translation>La Gloria que se tira se gasta, y la cuarta parte se redondea hacia abajo. Un circuito también puede tener un premio en dinero. Los precios son nuestros.</translation>
    </message>
    <message>
        <source>Races and duels</source>
        <translation>Carreras y duelos</translation>
    </message>
    <message>
        <source>A course is a row of legs, each with a Difficulty and the successes that it needs; spare ones are lost. Roll Speed at 6 to slow down, which makes the leg easier and longer, or at 5 to speed up, which does the opposite. A race of laps needs a success for every 20, at Difficulty 4, 5 or 6, with everyone on the same leg.</source>
        <translation>Un circuito es una serie de tramos, cada uno con una Dificultad y los éxitos que requiere; los sobrantes se pierden. Tira Velocidad a 6 para frenar, lo que hace el tramo más fácil y largo, o a 5 para acelerar, que hace lo contrario. Una carrera de vueltas requiere un éxito por cada 20, a Dificultad 4, 5 o 6, con todos en el mismo tramo.</translation>
    </message>
    <message>
        <source>Drivers on one leg can manoeuvre against each other with Handling, and the loser drops that many successes. Dropping below 0 is a crash, and so is fumbling Speed or Handling. Both at once is a wipe-out. Before the Collapse, no ranged weapon is used in a race.</source>
        <translation>Los pilotos de un mismo tramo pueden maniobrar unos contra otros con Manejo, y quien pierde resta esa cantidad de éxitos. Bajar de 0 es un choque, igual que una pifia en Velocidad o Manejo. Ambas cosas a la vez son un vuelco. Antes del Colapso no se usan armas a distancia en una carrera.</translation>
    </message>
    <message>
        <source>Turns go by Reflexes + Speed. You may roll Speed, a step for each success, and then you drive, manoeuvre, attack or try a stunt, which is a Handling roll at its own Difficulty. Those who finish on the same turn are placed by that turn&apos;s successes. You are out with no Speed, Handling or fuel, or a disabled driver, and the last one running wins.</source>
        <translation>Los turnos van por Reflejos + Velocidad. Puedes tirar Velocidad, un paso por éxito, y luego avanzas, maniobras, atacas o intentas una acrobacia, que es una tirada de Manejo a su propia Dificultad. Quienes terminan en el mismo turno se ordenan por los éxitos de ese turno. Quedas fuera sin Velocidad, Manejo o combustible, o con el piloto incapacitado, y gana el último que siga en marcha.</translation>
    </message>
    <message>
        <source>An attack is Reflexes + Vehicle Attack + Accuracy against Reflexes + Handling, and its Outcome goes into the damage. A signature attack does Special dice and a ram Speed dice; those and gas reach only the same leg. In an arena everyone is in reach.</source>
        <translation>Un ataque es Reflejos + Ataque en auto + Precisión contra Reflejos + Manejo, y su Efecto se suma al daño. Un ataque insignia causa los dados de Especial, y una embestida, los de Velocidad; estos y el gas solo alcanzan el mismo tramo. En una arena todos están al alcance.</translation>
    </message>
    <message>
        <source>A trap stays on its leg and tests the next vehicles to enter, which avoid it with a Handling success. On a track of laps it tests the next to drive, and in an arena the next to attack its owner.</source>
        <translation>Una trampa se queda en su tramo y pone a prueba a los siguientes vehículos que entran, que la evitan con un éxito de Manejo. En una pista de vueltas afecta al siguiente que avance, y en una arena, al siguiente que ataque a su dueño.</translation>
    </message>
    <message>
        <source>Nobody enters the first leg, so a trap there tests the next to drive on it.</source>
        <translation>Nadie entra en el primer tramo, así que una trampa allí afecta al siguiente que avance por él.</translation>
    </message>
    <message>
        <source>Chases</source>
        <translation>Persecuciones</translation>
    </message>
    <message>
        <source>A chase is a race in which the quarry makes up each leg on the way. The quarry escapes with a lead of 5 successes.</source>
        <translation>Una persecución es una carrera en la que la presa inventa cada tramo sobre la marcha. La presa escapa con 5 éxitos de ventaja.</translation>
    </message>
    <message>
        <source>If the quarry clears a leg with the pursuer more than a full leg behind, or the pursuer crashes, the quarry may roll Dodge &amp; Escape to end it. If the quarry crashes, the pursuer may roll Vehicle Attack to end it.</source>
        <translation>Si la presa supera un tramo con el perseguidor a más de un tramo entero, o si el perseguidor choca, la presa puede tirar Esquivar y huir para terminarla. Si choca la presa, el perseguidor puede tirar Ataque en auto para terminarla.</translation>
    </message>
    <message>
        <source>Those two rolls use Reflexes at Difficulty 6, and come at once, outside the turns. Among several pursuers, the lead is over the nearest.</source>
        <translation>Esas dos tiradas usan Reflejos a Dificultad 6, y se hacen en el acto, fuera de los turnos. Con varios perseguidores, la ventaja se mide sobre el más cercano.</translation>
    </message>
    <message>
        <source>Roll the Threat&apos;s dice at Difficulty 6, and add the successes of the roll that caused it. A driver resists with Muscle and any armour that helps, and a vehicle with Armour alone. What is left is the wound, and a die says which Ability it hits. Glory can force that die to be rolled again.</source>
        <translation>Tira los dados de la Amenaza a Dificultad 6, y suma los éxitos de la tirada que la causó. Un piloto resiste con Músculo y cualquier armadura que sirva, y un vehículo, solo con Blindaje. Lo que queda es la herida, y un dado indica a qué Atributo afecta. La Gloria puede obligar a repetir ese dado.</translation>
    </message>
    <message>
        <source>The Ability loses dice from the top until their ranks cover the wound: a 4 drops to 3 on a wound of up to 4, and to 2 on 5 to 7. A hit on a disabled Ability moves down the list. With all five disabled, the next wound is the end.</source>
        <translation>El Atributo pierde dados desde arriba hasta que sus rangos cubren la herida: un 4 baja a 3 con una herida de hasta 4, y a 2 con una de 5 a 7. Un golpe a un Atributo inutilizado pasa al siguiente de la lista. Con los cinco inutilizados, la siguiente herida es el fin.</translation>
    </message>
    <message>
        <source>The hit location is a d10, two faces for each Ability in the sheet&apos;s order. A crash is a Threat of as many dice as the leg&apos;s Difficulty, and loses the leg&apos;s progress. A wipe-out rolls it twice, and once more against the driver. Caltrops put an odd point on Speed.</source>
        <translation>La localización es un d10, con dos caras por Atributo en el orden de la ficha. Un choque es una Amenaza de tantos dados como la Dificultad del tramo, y hace perder lo avanzado en él. En un vuelco se tira dos veces, y una más contra el piloto. Con los abrojos, el punto impar va a Velocidad.</translation>
    </message>
    <message>
        <source>A fumbled damage roll does no harm, whatever was carried into it. A Threat from the list has a limit on its dice, however long the fall.</source>
        <translation>Una pifia en la tirada de daño no causa ninguno, sean cuales sean los éxitos que se le sumen. Una Amenaza de la lista tiene un límite de dados, por larga que sea la caída.</translation>
    </message>
    <message>
        <source>Stun ends with the scene. Drivers mend with rest, the worst wound first, and vehicles with money.</source>
        <translation>El aturdimiento acaba con la escena. Los pilotos se recuperan con descanso, empezando por la peor herida, y los vehículos, con dinero.</translation>
    </message>
    <message>
        <source>A vehicle&apos;s rating is at most 5, or 6 with next generation engineering for it.</source>
        <translation>Una característica de vehículo llega a 5, o a 6 si tiene ingeniería de última generación.</translation>
    </message>
    <message>
        <source>With this Handling, the vehicle has room for %1 weapons.</source>
        <translation>Con este Manejo, en el vehículo caben %1 armas.</translation>
    </message>
    <message>
        <source>Before the Collapse, the only powers are Danger Sense and Empathy.</source>
        <translation>Antes del Colapso, los únicos poderes son Sentido del peligro y Empatía.</translation>
    </message>
    <message>
        <source>A gritty campaign has no Major Qualities.</source>
        <translation>Una campaña cruda no tiene Cualidades Mayores.</translation>
    </message>
    <message>
        <source>Only one driver holds a Quality as Major, and %1 holds this one.</source>
        <translation>Solo un piloto puede tener una Cualidad como Mayor, y esta la tiene %1.</translation>
    </message>
    <message>
        <source>Abilities take %1 points, not %2.</source>
        <translation>Los Atributos llevan %1 puntos, no %2.</translation>
    </message>
    <message>
        <source>Skills take %1 points, not %2.</source>
        <translation>Las Habilidades llevan %1 puntos, no %2.</translation>
    </message>
    <message>
        <source>A driver takes %1 picks among Qualities, Super Human, Grand Mastery and powers, not %2.</source>
        <translation>Un piloto elige %1 dones entre Cualidades, Sobrehumano, Gran Maestría y poderes, no %2.</translation>
    </message>
    <message>
        <source>Grand Mastery raises two Skills to 6.</source>
        <translation>Gran Maestría sube dos Habilidades a 6.</translation>
    </message>
    <message>
        <source>A vehicle takes %1 dice, not %2.</source>
        <translation>Un vehículo lleva %1 dados, no %2.</translation>
    </message>
    <message>
        <source>A vehicle takes %1 bonus feature, not %2.</source>
        <translation>Un vehículo lleva %1 accesorio, no %2.</translation>
    </message>
    <message>
        <source>In play, Glory only buys higher ranks up to 5, weapons, Minor Qualities and bonus features.</source>
        <translation>En juego, la Gloria solo compra rangos hasta 5, armas, Cualidades Menores y accesorios.</translation>
    </message>
    <message>
        <source>That costs %1 Glory and $%L2.</source>
        <translation>Eso cuesta %1 de Gloria y $%L2.</translation>
    </message>
    <message>
        <source>There is %1 Glory and $%L2 to spend.</source>
        <translation>Hay %1 de Gloria y $%L2 para gastar.</translation>
    </message>
    <message>
        <source>Give one of “ability”, “skill” and “part”.</source>
        <translation>Indica «ability», «skill» o «part», solo uno.</translation>
    </message>
    <message>
        <source>An Ability or Skill is at most 5, or 6 through one of creation&apos;s picks.</source>
        <translation>Un Atributo o una Habilidad llega a 5, o a 6 con uno de los dones de la creación.</translation>
    </message>
    <message>
        <source>Every vehicle has that attack already.</source>
        <translation>Todos los vehículos tienen ya ese ataque.</translation>
    </message>
    <message>
        <source>The number of mounts</source>
        <translation>El número de soportes</translation>
    </message>
    <message>
        <source>Engineering and nanobots name a “part”, and no other feature does.</source>
        <translation>La ingeniería y los nanobots llevan «part», y ningún otro accesorio lo hace.</translation>
    </message>
    <message>
        <source>Only an ATV names a terrain.</source>
        <translation>Solo un todoterreno indica un terreno.</translation>
    </message>
    <message>
        <source>The vehicle has that feature already.</source>
        <translation>El vehículo ya tiene ese accesorio.</translation>
    </message>
    <message>
        <source>The two kinds of ATV don&apos;t mix on one vehicle.</source>
        <translation>Los dos tipos de todoterreno no se combinan en un vehículo.</translation>
    </message>
    <message>
        <source>The vehicle doesn&apos;t have that feature.</source>
        <translation>El vehículo no tiene ese accesorio.</translation>
    </message>
    <message>
        <source>%1 has %2 Glory.</source>
        <translation>%1 tiene %2 de Gloria.</translation>
    </message>
    <message>
        <source>Glory may double a pool or add 5 dice, which here is at most %1.</source>
        <translation>La Gloria puede duplicar una reserva o añadir 5 dados, lo que aquí da un máximo de %1.</translation>
    </message>
    <message>
        <source>%1 is in no state to try anything.</source>
        <translation>%1 no está en condiciones de intentar nada.</translation>
    </message>
    <message>
        <source>Give at most one of “skill”, “part” and “power”.</source>
        <translation>Indica como máximo uno de «skill», «part» y «power».</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t have that power.</source>
        <translation>%1 no tiene ese poder.</translation>
    </message>
    <message>
        <source>Name an Ability for this task.</source>
        <translation>Indica un Atributo para esta tarea.</translation>
    </message>
    <message>
        <source>%1 has no Quality “%2”.</source>
        <translation>%1 no tiene la Cualidad «%2».</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Nobody rests until the race, duel or chase is over.</source>
        <translation>Nadie descansa hasta que acabe la carrera, el duelo o la persecución.</translation>
    </message>
    <message>
        <source>That part is whole.</source>
        <translation>Esa parte está intacta.</translation>
    </message>
    <message>
        <source>A vehicle that was hit again once disabled is past repair.</source>
        <translation>Un vehículo que recibe otro golpe estando inutilizado ya no tiene arreglo.</translation>
    </message>
    <message>
        <source>That part has no nanobots.</source>
        <translation>Esa parte no tiene nanobots.</translation>
    </message>
    <message>
        <source>Nanobots eat a shot of limited ammunition, and that weapon has none.</source>
        <translation>Los nanobots consumen un disparo de munición limitada, y esa arma no tiene.</translation>
    </message>
    <message>
        <source>A repair costs $%L1 a die, and there is $%L2 to spend.</source>
        <translation>Reparar cuesta $%L1 por dado, y hay $%L2 para gastar.</translation>
    </message>
    <message>
        <source>The distance</source>
        <translation>La distancia</translation>
    </message>
    <message>
        <source>There is fuel for %1 km.</source>
        <translation>Hay combustible para %1 km.</translation>
    </message>
    <message>
        <source>The dice left</source>
        <translation>El número de dados restantes</translation>
    </message>
    <message>
        <source>$%L1</source>
        <translation>$%L1</translation>
    </message>
    <message>
        <source>Major Quality</source>
        <translation>Cualidad Mayor</translation>
    </message>
    <message>
        <source>Minor Quality</source>
        <translation>Cualidad Menor</translation>
    </message>
    <message>
        <source>Psionic power</source>
        <translation>Poder psiónico</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n disparo</numerusform>
            <numerusform>%n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus feature</source>
        <translation>Accesorio</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Vehículo</translation>
    </message>
    <message>
        <source>Weapons and features</source>
        <translation>Armas y accesorios</translation>
    </message>
    <message>
        <source>What they are like</source>
        <translation>Cómo es</translation>
    </message>
    <message>
        <source>“%1” holds at most %2 items.</source>
        <translation>«%1» admite %2 elementos como máximo.</translation>
    </message>
    <message>
        <source>An action needs “do”, which names it.</source>
        <translation>Una acción necesita «do», que le da nombre.</translation>
    </message>
    <message>
        <source>There is no text to add.</source>
        <translation>No hay texto que añadir.</translation>
    </message>
    <message>
        <source>A campaign needs a title.</source>
        <translation>Una campaña necesita un título.</translation>
    </message>
    <message>
        <source>The rule is set that way already.</source>
        <translation>La regla ya está así.</translation>
    </message>
    <message>
        <source>There is no line or veil “%1”.</source>
        <translation>No existe la línea o el velo «%1».</translation>
    </message>
    <message>
        <source>The table has no idea “%1”.</source>
        <translation>La mesa no tiene la idea «%1».</translation>
    </message>
    <message>
        <source>The cast has no “%1”.</source>
        <translation>En el reparto no figura «%1».</translation>
    </message>
    <message>
        <source>The cast holds at most %L1 entries.</source>
        <translation>El reparto admite %L1 entradas como máximo.</translation>
    </message>
    <message>
        <source>The cast already has “%1”.</source>
        <translation>En el reparto ya figura «%1».</translation>
    </message>
    <message>
        <source>Characters are made by the game&apos;s rules, not in the cast.</source>
        <translation>Los personajes se crean con las reglas del juego, no en el reparto.</translation>
    </message>
    <message>
        <source>%1 is on a sheet, and stays a person.</source>
        <translation>%1 figura en una ficha, y sigue siendo una persona.</translation>
    </message>
    <message>
        <source>%1 is on a sheet, and can be removed there.</source>
        <translation>%1 figura en una ficha, y se puede quitar allí.</translation>
    </message>
    <message>
        <source>“%1” holds at most %L2 characters.</source>
        <translation>«%1» admite %L2 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1 is in this campaign already. Choose whether to replace them or keep both.</source>
        <translation>%1 ya está en esta campaña. Elige entre reemplazar o conservar ambos.</translation>
    </message>
    <message>
        <source>There is no character “%1”.</source>
        <translation>No existe el personaje «%1».</translation>
    </message>
    <message>
        <source>%1&apos;s character</source>
        <translation>Personaje de %1</translation>
    </message>
    <message>
        <source>%1 is still a draft.</source>
        <translation>%1 aún es un borrador.</translation>
    </message>
    <message>
        <source>%1 has retired.</source>
        <translation>%1 se ha retirado.</translation>
    </message>
    <message>
        <source>“%1” has no field “%2”.</source>
        <translation>«%1» no tiene el campo «%2».</translation>
    </message>
    <message>
        <source>“%1” is not among the %2: %3.</source>
        <translation>«%1» no está en la lista de %2: %3.</translation>
    </message>
    <message>
        <source>This list can&apos;t grow.</source>
        <translation>Esta lista no puede crecer.</translation>
    </message>
    <message>
        <source>The list already has “%1”.</source>
        <translation>La lista ya tiene «%1».</translation>
    </message>
    <message>
        <source>Only a row that the table added can be removed.</source>
        <translation>Solo se puede quitar una fila añadida por la mesa.</translation>
    </message>
    <message>
        <source>“%1” is still in use on a sheet, in a scene or in another list.</source>
        <translation>«%1» todavía se usa en una ficha, en una escena o en otra lista.</translation>
    </message>
    <message>
        <source>Give “scene” or “after”, not both.</source>
        <translation>Indica «scene» o «after», no ambos.</translation>
    </message>
    <message>
        <source>There is no scene %1.</source>
        <translation>No existe la escena %1.</translation>
    </message>
    <message>
        <source>A note needs some text or a picture.</source>
        <translation>Una nota necesita texto o una imagen.</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>No existe la nota %1.</translation>
    </message>
    <message>
        <source>That line tells what was played, so it stays where it is. Its words can be edited.</source>
        <translation>Esa línea cuenta lo que se jugó, así que se queda donde está. Su texto se puede editar.</translation>
    </message>
    <message>
        <source>The note is first in its scene already.</source>
        <translation>La nota ya es la primera de su escena.</translation>
    </message>
    <message>
        <source>The note is last in its scene already.</source>
        <translation>La nota ya es la última de su escena.</translation>
    </message>
    <message>
        <source>Give one of “direction”, “scene” and “after”.</source>
        <translation>Indica «direction», «scene» o «after», solo uno.</translation>
    </message>
    <message>
        <source>A scene is in play. End it or cut away first.</source>
        <translation>Hay una escena en curso. Termínala o córtala primero.</translation>
    </message>
    <message>
        <source>The campaign has ended already.</source>
        <translation>La campaña ya ha terminado.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” has no field “%2”. Its fields are: %3.</source>
        <translation>«%1» no tiene el campo «%2». Sus campos son: %3.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>«%1» debe ser un número entero.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>«%1» debe ser texto.</translation>
    </message>
    <message>
        <source>“%1” must be a name or an id.</source>
        <translation>«%1» debe ser un nombre o un id.</translation>
    </message>
    <message>
        <source>“%1” must be an object in braces.</source>
        <translation>«%1» debe ser un objeto entre llaves.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1: «%2» no es un número entero.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s).</source>
        <translation>
            <numerusform>%1 requiere %n número.</numerusform>
            <numerusform>%1 requiere %n números.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 numbers.</source>
        <translation>%1 requiere entre %2 y %3 números.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The character uses the row “%1”, which “ownRows” doesn&apos;t hold.</source>
        <translation>El personaje usa la fila «%1», que no está en «ownRows».</translation>
    </message>
    <message>
        <source>A character needs a name.</source>
        <translation>Un personaje necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a character called %1.</source>
        <translation>Ya hay un personaje llamado %1.</translation>
    </message>
    <message>
        <source>Finish the character first.</source>
        <translation>Termina primero el personaje.</translation>
    </message>
    <message>
        <source>That is more than one action or one campaign can hold.</source>
        <translation>Eso es más de lo que cabe en una acción o en una campaña.</translation>
    </message>
    <message>
        <source>This scene is full. Start another.</source>
        <translation>Esta escena está llena. Empieza otra.</translation>
    </message>
    <message>
        <source>This action takes no such picture.</source>
        <translation>Esta acción no admite esa imagen.</translation>
    </message>
    <message>
        <source>%1 has no action “%2”.</source>
        <translation>%1 no tiene la acción «%2».</translation>
    </message>
    <message>
        <source>Scene %1 is not parked.</source>
        <translation>La escena %1 no está en espera.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>This campaign already has a player called %1.</source>
        <translation>En esta campaña ya juega alguien con el nombre %1.</translation>
    </message>
    <message>
        <source>%1 has no GM.</source>
        <translation>%1 no tiene DJ.</translation>
    </message>
    <message>
        <source>The table has a GM already.</source>
        <translation>La mesa ya tiene DJ.</translation>
    </message>
    <message>
        <source>%1 seats at most %2 players.</source>
        <translation>%1 admite %2 jugadores como máximo.</translation>
    </message>
    <message>
        <source>That is how %1 is marked already.</source>
        <translation>%1 ya figura así.</translation>
    </message>
    <message>
        <source>No player “%1” sits at this table.</source>
        <translation>En esta mesa no juega «%1».</translation>
    </message>
    <message>
        <source>No scene is in play.</source>
        <translation>No hay ninguna escena en curso.</translation>
    </message>
    <message>
        <source>The tray</source>
        <translation>La bandeja</translation>
    </message>
    <message>
        <source>That text has %L1 characters, and %L2 is the most that fits here.</source>
        <translation>Ese texto tiene %L1 caracteres, y aquí caben %L2 como máximo.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>A list holds at most %1 items.</source>
        <translation>Una lista admite %1 elementos como máximo.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file has been moved, replaced or deleted, so nothing was saved.</source>
        <translation>El archivo de la campaña se movió, se reemplazó o se eliminó, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is read-only, so nothing was saved.</source>
        <translation>El archivo de la campaña es de solo lectura, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>Another program is holding the campaign&apos;s file.</source>
        <translation>Otro programa está usando el archivo de la campaña.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file or its folder can&apos;t be opened.</source>
        <translation>No se puede abrir el archivo de la campaña o su carpeta.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file can&apos;t be read or written: %1.</source>
        <translation>No se puede leer o escribir el archivo de la campaña: %1.</translation>
    </message>
    <message>
        <source>The disk is full or failing, so nothing was saved.</source>
        <translation>El disco está lleno o falla, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is damaged or cut off.</source>
        <translation>El archivo de la campaña está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is damaged: %1</source>
        <translation>El archivo de la campaña está dañado: %1</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be made: %2.</source>
        <translation>No se puede crear «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” already exists, and Glovebox never replaces it.</source>
        <translation>«%1» ya existe, y Glovebox nunca lo reemplaza.</translation>
    </message>
    <message>
        <source>The folder “%1” can&apos;t be made.</source>
        <translation>No se puede crear la carpeta «%1».</translation>
    </message>
    <message>
        <source>This campaign can&apos;t be brought up to date, and was left as it was. %1</source>
        <translation>Esta campaña no se puede actualizar, y se quedó como estaba. %1</translation>
    </message>
    <message>
        <source>This file is empty, so it is not a Glovebox campaign.</source>
        <translation>Este archivo está vacío, así que no es una campaña de Glovebox.</translation>
    </message>
    <message>
        <source>This file is not a Glovebox campaign.</source>
        <translation>Este archivo no es una campaña de Glovebox.</translation>
    </message>
    <message>
        <source>This campaign was saved by a newer Glovebox. Update Glovebox to open it.</source>
        <translation>Esta campaña se guardó con un Glovebox más reciente. Actualiza Glovebox para abrirla.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2d%3, but you gave %n face(s).</source>
        <translation>
            <numerusform>%1 tira %2d%3, pero has indicado %n cara.</numerusform>
            <numerusform>%1 tira %2d%3, pero has indicado %n caras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The Difficulty is %2 to escape, %4 to kill and %3 for any other aim. Toll %5. %6</source>
        <translation>%1. La Dificultad es %2 para escapar, %4 para matar y %3 para cualquier otro objetivo. Peaje %5. %6</translation>
    </message>
    <message>
        <source>A pursuer can&apos;t leave a leg before the quarry does, and waits one success short of its end.</source>
        <translation>Un perseguidor no puede dejar un tramo antes que la presa, y espera a un éxito de su final.</translation>
    </message>
    <message>
        <source>%1, won by %2</source>
        <translation>%1, con victoria de %2</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (se retiró)</translation>
    </message>
</context>
<context>
    <name>glovebox::Transfer</name>
    <message>
        <source>Another export or import is still running.</source>
        <translation>Aún hay otra exportación o importación en curso.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>This file is one character. Open a campaign, and bring the character in from its Characters page.</source>
        <translation>Este archivo es un solo personaje. Abre una campaña e impórtalo desde la página Personajes.</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (restaurada)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The campaign to open.</source>
        <translation>La campaña que se abrirá.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- A machine-made translation. No native speaker has checked it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Glovebox</source>
        <translation>Über Glovebox</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>© 2027 The Glovebox contributors. Free software under the MIT licence, with no warranty.</source>
        <translation>© 2027 Die Mitwirkenden an Glovebox. Freie Software unter der MIT-Lizenz, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Die Spiele</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Gebaut mit</translation>
    </message>
    <message>
        <source>Qt, by The Qt Company and others, under the GNU LGPL, version 3</source>
        <translation>Qt, von The Qt Company und anderen, unter der GNU LGPL, Version 3</translation>
    </message>
    <message>
        <source>SQLite, which is in the public domain</source>
        <translation>SQLite, das gemeinfrei ist</translation>
    </message>
    <message>
        <source>SQLiteCpp, by Sébastien Rombauts, and md4c, by Martin Mitáš, under the MIT licence</source>
        <translation>SQLiteCpp von Sébastien Rombauts und md4c von Martin Mitáš, unter der MIT-Lizenz</translation>
    </message>
    <message>
        <source>Each game is its author&apos;s. The wording here, and the rulings that fill the holes in their texts, are ours.</source>
        <translation>Jedes Spiel gehört seinem Autor. Der Wortlaut hier und die Auslegungen, die die Lücken ihrer Texte füllen, sind von uns.</translation>
    </message>
    <message>
        <source>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</source>
        <translation>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</translation>
    </message>
</context>
<context>
    <name>AmountDialog</name>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
</context>
<context>
    <name>AttackCard</name>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
</context>
<context>
    <name>AttemptCard</name>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Proben</translation>
    </message>
</context>
<context>
    <name>AttributesStep</name>
    <message>
        <source>Everything behind the wheel. It wins races.</source>
        <translation>Alles am Steuer. Damit gewinnst du Rennen.</translation>
    </message>
    <message>
        <source>Work, school, bills: all that isn&apos;t cars or people.</source>
        <translation>Arbeit, Schule, Rechnungen: alles außer Autos und Menschen.</translation>
    </message>
    <message>
        <source>People, and getting them to help you.</source>
        <translation>Menschen, und wie du ihre Hilfe bekommst.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Allrounder</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Ehrgeizig</translation>
    </message>
    <message>
        <source>Breadwinner</source>
        <translation>Arbeitstier</translation>
    </message>
    <message>
        <source>Everyone&apos;s friend</source>
        <translation>Überall beliebt</translation>
    </message>
    <message>
        <source>Lives to race</source>
        <translation>Lebt fürs Rennen</translation>
    </message>
    <message>
        <source>%1 will start at</source>
        <translation>%1 beginnt bei</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>Ideen</translation>
    </message>
    <message>
        <source>Your two largest attributes are also the Trouble that you face in real life: %1d6 as things stand.</source>
        <translation>Deine zwei größten Attribute sind auch dein Ärger im Alltag: derzeit %1W6.</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n skill(s), set by the larger other attribute</source>
        <translation>
            <numerusform>Platz für %n Fertigkeit, je nach dem größeren anderen Attribut</numerusform>
            <numerusform>Platz für %n Fertigkeiten, je nach dem größeren anderen Attribut</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>This campaign can&apos;t be opened</source>
        <translation>Diese Kampagne lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>%1 The file was left as it is. Restoring a backup keeps it too.</source>
        <translation>%1 Die Datei bleibt unverändert. Auch beim Wiederherstellen einer Sicherung bleibt sie erhalten.</translation>
    </message>
    <message>
        <source>Glovebox makes and checks a backup every ten minutes of play, and when a campaign closes. Restoring one keeps the file that it replaces.</source>
        <translation>Glovebox erstellt und prüft alle zehn Spielminuten und beim Schließen einer Kampagne eine Sicherung. Beim Wiederherstellen bleibt die ersetzte Datei erhalten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open as a copy</source>
        <translation>Als Kopie öffnen</translation>
    </message>
    <message>
        <source>Makes a second campaign, and leaves the first alone</source>
        <translation>Legt eine zweite Kampagne an und lässt die erste in Ruhe</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Es gibt noch keine Sicherungen.</translation>
    </message>
    <message>
        <source>Another campaign</source>
        <translation>Eine andere Kampagne</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n Szene</numerusform>
            <numerusform>%n Szenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Before an update</source>
        <translation>Vor einem Update</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>%1d6</source>
        <translation>%1W6</translation>
    </message>
</context>
<context>
    <name>BenefitDialog</name>
    <message>
        <source>%1 earns a benefit</source>
        <translation>%1 erhält einen Vorteil</translation>
    </message>
    <message>
        <source>Take the benefit</source>
        <translation>Vorteil nehmen</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>A Push</source>
        <translation>Ein Push</translation>
    </message>
    <message>
        <source>%1 %2/%3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>Beating the Difficulty by 4 or more gains a Push, or refills one pool that doesn&apos;t pay Tolls.</source>
        <translation>Wer die Schwierigkeit um 4 oder mehr übertrifft, erhält einen Push oder füllt einen Pool auf, der keinen Tribut zahlt.</translation>
    </message>
</context>
<context>
    <name>BoostDialog</name>
    <message>
        <source>%1 boosts</source>
        <translation>%1 boostet</translation>
    </message>
    <message>
        <source>Say how the skill helps, then press it or its number.</source>
        <translation>Erzähl, wie die Fertigkeit hilft, und drück sie oder ihre Nummer.</translation>
    </message>
    <message>
        <source>A boost improves this roll %1 of the time, and adds %2 on average.</source>
        <translation>Ein Boost verbessert diesen Wurf in %1 der Fälle und bringt im Schnitt %2.</translation>
    </message>
    <message>
        <source>Boost with %1, with real dice</source>
        <translation>Mit %1 boosten, mit echten Würfeln</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>CampaignDrop</name>
    <message>
        <source>Drop it here to open it</source>
        <translation>Zum Öffnen hier ablegen</translation>
    </message>
</context>
<context>
    <name>CampaignView</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>This desktop offers no way to keep the screen awake.</source>
        <translation>Dieser Desktop bietet keine Möglichkeit, den Bildschirm wach zu halten.</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>A car</source>
        <translation>Ein Auto</translation>
    </message>
</context>
<context>
    <name>CarCard</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Primer grey</source>
        <translation>Grundiergrau</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>The car</source>
        <translation>Das Auto</translation>
    </message>
    <message>
        <source>Find me a car</source>
        <translation>Such mir ein Auto</translation>
    </message>
    <message>
        <source>Photo of the car</source>
        <translation>Foto des Autos</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Baujahr</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Parts fitted</source>
        <translation>Verbaute Teile</translation>
    </message>
    <message>
        <source>+ Add a part</source>
        <translation>+ Neues Teil</translation>
    </message>
</context>
<context>
    <name>CastDetail</name>
    <message>
        <source>Nobody here yet. Characters bring their people with them, and @ in a note adds anyone else.</source>
        <translation>Noch niemand da. Charaktere bringen ihre Leute mit, und @ in einer Notiz fügt alle anderen hinzu.</translation>
    </message>
</context>
<context>
    <name>CastEntry</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Bogen öffnen</translation>
    </message>
    <message>
        <source>Remove from the cast</source>
        <translation>Aus dem Ensemble entfernen</translation>
    </message>
    <message>
        <source>Appears in</source>
        <translation>Kommt vor in</translation>
    </message>
    <message>
        <source>Nothing yet. Write @%1 in a note, and the scene is listed here.</source>
        <translation>Noch nichts. Schreib @%1 in eine Notiz, dann erscheint die Szene hier.</translation>
    </message>
</context>
<context>
    <name>CastRail</name>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Fäden</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to the cast</source>
        <translation>Zum Ensemble hinzufügen</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Who is it?</source>
        <translation>Wer ist es?</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Ein Ort</translation>
    </message>
    <message>
        <source>What is the place called?</source>
        <translation>Wie heißt der Ort?</translation>
    </message>
    <message>
        <source>A thread: a debt, promise or grudge</source>
        <translation>Ein Faden: Schuld, Versprechen, Groll</translation>
    </message>
    <message>
        <source>What is left hanging?</source>
        <translation>Was bleibt offen?</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Ensemble</translation>
    </message>
</context>
<context>
    <name>CharactersScreen</name>
    <message>
        <source>New racer</source>
        <translation>Neuer Racer</translation>
    </message>
    <message>
        <source>Make a racer</source>
        <translation>Racer erstellen</translation>
    </message>
    <message>
        <source>No racers yet</source>
        <translation>Noch keine Racer</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Neuer Fahrer</translation>
    </message>
    <message>
        <source>Make a driver</source>
        <translation>Fahrer erstellen</translation>
    </message>
    <message>
        <source>No drivers yet</source>
        <translation>Noch keine Fahrer</translation>
    </message>
</context>
<context>
    <name>Circumstances</name>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Usual modifiers</source>
        <translation>Übliche Modifikatoren</translation>
    </message>
</context>
<context>
    <name>ClueDialog</name>
    <message>
        <source>A hidden clue</source>
        <translation>Ein verborgener Hinweis</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep the clue</source>
        <translation>Hinweis speichern</translation>
    </message>
    <message>
        <source>Found with</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>What they learn</source>
        <translation>Was sie erfahren</translation>
    </message>
    <message>
        <source>It stays out of the log, search, the table view and every export until you reveal it.</source>
        <translation>Bis du ihn enthüllst, fehlt er in Protokoll, Suche, Tischansicht und allen Exporten.</translation>
    </message>
    <message>
        <source>Who has it: %1</source>
        <translation>Wer sie hat: %1</translation>
    </message>
    <message>
        <source>Nobody has this ability.</source>
        <translation>Niemand hat diese Fähigkeit.</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>silber</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>gold</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message numerus="yes">
        <source>All 18 choices, staking %n Victory dice</source>
        <translation>
            <numerusform>Alle 18 Möglichkeiten bei %n Siegwürfel Einsatz</numerusform>
            <numerusform>Alle 18 Möglichkeiten bei %n Siegwürfeln Einsatz</numerusform>
        </translation>
    </message>
    <message>
        <source>Each figure is a resource&apos;s average change, with its chance of ending at 0d6 in brackets. Pick a choice to take it.</source>
        <translation>Jede Zahl ist die mittlere Änderung einer Ressource, in Klammern ihre Chance, bei 0W6 zu enden. Wähle eine Möglichkeit, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Increase %1</source>
        <translation>%1 steigern</translation>
    </message>
    <message>
        <source>Use %1, pay %2</source>
        <translation>%1 nutzen, %2 zahlt</translation>
    </message>
    <message>
        <source>burns</source>
        <translation>brennt</translation>
    </message>
    <message>
        <source>A resource that is named twice burns: it falls by a roll, and not just by 1.</source>
        <translation>Eine zweimal genannte Ressource brennt: Sie sinkt um einen Wurf, nicht nur um 1.</translation>
    </message>
</context>
<context>
    <name>ComplicationDialog</name>
    <message>
        <source>Add a complication</source>
        <translation>Komplikation</translation>
    </message>
    <message>
        <source>Traffic, police, weather, a fault. Whoever it hits rolls %1 fewer dice in round %2.</source>
        <translation>Verkehr, Polizei, Wetter, ein Defekt. Wen es trifft, wirft in Runde %2 %1 Würfel weniger.</translation>
    </message>
    <message>
        <source>Complicate</source>
        <translation>Erschweren</translation>
    </message>
    <message>
        <source>Who says so</source>
        <translation>Wer erzählt</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The whole field</source>
        <translation>Das ganze Feld</translation>
    </message>
</context>
<context>
    <name>ContentsList</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Evening %1</source>
        <translation>Abend %1</translation>
    </message>
</context>
<context>
    <name>ContestCorrectionDialog</name>
    <message>
        <source>Correct the contest</source>
        <translation>Wettstreit korrigieren</translation>
    </message>
    <message>
        <source>Each correction is logged and can be undone.</source>
        <translation>Jede Korrektur wird protokolliert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1&apos;s points</source>
        <translation>Punkte von %1</translation>
    </message>
    <message>
        <source>%1&apos;s pool</source>
        <translation>Pool von %1</translation>
    </message>
    <message>
        <source>Trouble&apos;s points</source>
        <translation>Punkte des Ärgers</translation>
    </message>
    <message>
        <source>Trouble dice that %1 holds</source>
        <translation>Ärgerwürfel von %1</translation>
    </message>
</context>
<context>
    <name>Correction</name>
    <message>
        <source>Lower %1</source>
        <translation>%1 senken</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 erhöhen</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>Correct %1&apos;s numbers</source>
        <translation>Werte von %1 korrigieren</translation>
    </message>
    <message>
        <source>The table outranks the app. Each correction is logged and can be undone.</source>
        <translation>Die Gruppe steht über der App. Jede Korrektur wird protokolliert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>CourseEditor</name>
    <message>
        <source>A race by legs</source>
        <translation>Etappenrennen</translation>
    </message>
    <message>
        <source>A race by laps</source>
        <translation>Rundenrennen</translation>
    </message>
    <message>
        <source>An arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Remove the course</source>
        <translation>Strecke entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Purse, in $</source>
        <translation>Preisgeld in $</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Etappe</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>+ Add a leg</source>
        <translation>+ Neue Etappe</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>Stunt</translation>
    </message>
    <message>
        <source>+ Add a stunt</source>
        <translation>+ Neuer Stunt</translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message>
        <source>out</source>
        <translation>raus</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>im Ziel</translation>
    </message>
    <message>
        <source>quarry</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Die Strecke</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n Falle</numerusform>
            <numerusform>%n Fallen</numerusform>
        </translation>
    </message>
    <message>
        <source>escaped</source>
        <translation>entkommen</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>gestellt</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>Etappe %1</translation>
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
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>CoursesDialog</name>
    <message>
        <source>Courses</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>+ Name a new course</source>
        <translation>+ Neue Strecke benennen</translation>
    </message>
</context>
<context>
    <name>CreationScreen</name>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>What are you made of?</source>
        <translation>Was steckt in dir?</translation>
    </message>
    <message>
        <source>Share 13 dice among three attributes. They never change, and a specialist pays for it in real life.</source>
        <translation>Verteile 13 Würfel auf drei Attribute. Sie ändern sich nie, und wer sich spezialisiert, zahlt im Alltag dafür.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>What are you good at?</source>
        <translation>Was kannst du gut?</translation>
    </message>
    <message>
        <source>Copy the skills from the sheet, however many there are by now.</source>
        <translation>Übertrag die Fertigkeiten vom Bogen, egal wie viele es inzwischen sind.</translation>
    </message>
    <message>
        <source>Write eight narrow skills. Anyone at the table may flag one that is too broad, and then you rewrite it.</source>
        <translation>Schreib acht eng gefasste Fertigkeiten auf. Ist eine zu breit, darf jemand Einspruch erheben, und du formulierst sie neu.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>What have you got?</source>
        <translation>Was hast du?</translation>
    </message>
    <message>
        <source>Copy the numbers as they stand.</source>
        <translation>Übertrag die Werte, wie sie sind.</translation>
    </message>
    <message>
        <source>Roll each attribute. The largest group of equal dice is where its resource starts.</source>
        <translation>Würfle jedes Attribut. Die größte Gruppe gleicher Würfel ist der Startwert seiner Ressource.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Put some life on it</source>
        <translation>Füll es mit Leben</translation>
    </message>
    <message>
        <source>All optional, but a named boss and friends give the others something to work with.</source>
        <translation>Alles optional, aber ein Boss und Freunde mit Namen geben den anderen Stoff.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>A name, and a few words to play from. Don&apos;t write a book.</source>
        <translation>Ein Name und ein paar Worte zum Losspielen. Schreib keinen Roman.</translation>
    </message>
    <message numerus="yes">
        <source>%n more dice to share out</source>
        <translation>
            <numerusform>Noch %n Würfel zu verteilen</numerusform>
            <numerusform>Noch %n Würfel zu verteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>From paper</source>
        <translation>Vom Papier</translation>
    </message>
    <message>
        <source>New racer</source>
        <translation>Neuer Racer</translation>
    </message>
    <message>
        <source>Roll resources</source>
        <translation>Ressourcen würfeln</translation>
    </message>
    <message>
        <source>Finish the racer</source>
        <translation>Racer fertig</translation>
    </message>
</context>
<context>
    <name>CreationStage</name>
    <message>
        <source>Finish the character</source>
        <translation>Charakter fertig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Discard this draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>On to %1</source>
        <translation>Weiter: %1</translation>
    </message>
</context>
<context>
    <name>CycleScreen</name>
    <message>
        <source>Add players</source>
        <translation>Personen hinzufügen</translation>
    </message>
    <message>
        <source>Finish %1&apos;s racer</source>
        <translation>Racer von %1</translation>
    </message>
    <message>
        <source>Make %1&apos;s racer</source>
        <translation>Racer für %1</translation>
    </message>
    <message>
        <source>%1&apos;s scene</source>
        <translation>Szene von %1</translation>
    </message>
    <message>
        <source>Resume scene %1</source>
        <translation>Szene %1 fortsetzen</translation>
    </message>
    <message>
        <source>Start the first race</source>
        <translation>Erstes Rennen</translation>
    </message>
    <message>
        <source>Start the next race</source>
        <translation>Nächstes Rennen</translation>
    </message>
    <message>
        <source>Before the first race</source>
        <translation>Vor dem ersten Rennen</translation>
    </message>
    <message>
        <source>Evening %1 · Cycle %2</source>
        <translation>Abend %1 · Zyklus %2</translation>
    </message>
    <message>
        <source>Make your racers</source>
        <translation>Erstellt eure Racer</translation>
    </message>
    <message>
        <source>Back to real life</source>
        <translation>Zurück in den Alltag</translation>
    </message>
    <message>
        <source>Meanwhile…</source>
        <translation>Unterdessen…</translation>
    </message>
    <message>
        <source>Time to race</source>
        <translation>Zeit fürs Rennen</translation>
    </message>
    <message>
        <source>Everyone plays one young street racer, and each takes a few minutes to make. Start as many at once as you like.</source>
        <translation>Alle spielen einen jungen Street Racer, erstellt in wenigen Minuten. Beginnt so viele zugleich, wie ihr wollt.</translation>
    </message>
    <message>
        <source>Each racer gets a scene of their own before the next race, in any order. The others make the trouble.</source>
        <translation>Vor dem nächsten Rennen bekommt jeder Racer eine Szene, in beliebiger Reihenfolge. Die anderen machen Ärger.</translation>
    </message>
    <message>
        <source>Races pay Victory dice. Real life is where you spend them, or lose them.</source>
        <translation>Rennen bringen Siegwürfel. Im Alltag gebt ihr sie aus oder verliert sie.</translation>
    </message>
    <message>
        <source>Extra scene for all</source>
        <translation>Zusatzszene für alle</translation>
    </message>
    <message>
        <source>If you all agree to an extra scene for one player, everyone is owed one.</source>
        <translation>Stimmt ihr alle einer Zusatzszene für eine Person zu, steht allen eine zu.</translation>
    </message>
    <message>
        <source>Race now</source>
        <translation>Jetzt fahren</translation>
    </message>
    <message>
        <source>Before you start, agree what stays out of the story. Anyone can press X at any time to pause the game.</source>
        <translation>Klärt vorab, was nicht in die Geschichte gehört. Mit X können alle das Spiel jederzeit anhalten.</translation>
    </message>
    <message>
        <source>Lines and veils</source>
        <translation>Grenzen und Schleier</translation>
    </message>
    <message>
        <source>Scene %1 is parked</source>
        <translation>Szene %1 ist geparkt</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>CycleStrip</name>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Real life: %1 to come</source>
        <translation>Alltag: noch %1</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Alltag</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>Deal a card</source>
        <translation>Karte geben</translation>
    </message>
    <message>
        <source>Fights and hazards deal their own. This is for whatever else the story does.</source>
        <translation>Kämpfe und Gefahren teilen ihre Karten selbst aus. Das hier ist für alles, was die Geschichte sonst anrichtet.</translation>
    </message>
    <message>
        <source>Deal it</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>DetailCards</name>
    <message>
        <source>Job and friends</source>
        <translation>Job und Freunde</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>The boss&apos;s name</source>
        <translation>Name vom Boss</translation>
    </message>
    <message>
        <source>Friends and family</source>
        <translation>Freunde und Familie</translation>
    </message>
    <message>
        <source>+ Add someone</source>
        <translation>+ Neue Person</translation>
    </message>
    <message>
        <source>Who are they?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>For fun, besides racing</source>
        <translation>Hobbys, außer Rennen</translation>
    </message>
</context>
<context>
    <name>DetailsCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Dice are rolling</source>
        <translation>Die Würfel rollen</translation>
    </message>
    <message>
        <source>Dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
    <message>
        <source>Dice to roll: %1</source>
        <translation>Zu werfende Würfel: %1</translation>
    </message>
</context>
<context>
    <name>DiceTrayDialog</name>
    <message>
        <source>Dice tray</source>
        <translation>Würfelteller</translation>
    </message>
    <message>
        <source>Any dice, outside the rules. The roll goes in the log.</source>
        <translation>Beliebige Würfel, außerhalb der Regeln. Der Wurf kommt ins Protokoll.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>The dice land here.</source>
        <translation>Hier landen die Würfel.</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>DraftSummary</name>
    <message>
        <source>The sheet so far</source>
        <translation>Der Bogen bisher</translation>
    </message>
    <message>
        <source>%1 is %2d6</source>
        <translation>%1 ist %2W6</translation>
    </message>
    <message>
        <source>%1 will start at %2d6 on average</source>
        <translation>%1 beginnt im Schnitt bei %2W6</translation>
    </message>
    <message>
        <source>Its roll sets %1</source>
        <translation>Der Wurf bestimmt %1</translation>
    </message>
    <message>
        <source>In this racer&apos;s real life scenes, the others share %1d6 of Trouble.</source>
        <translation>In den Alltagsszenen dieses Racers teilen sich die anderen %1W6 Ärger.</translation>
    </message>
</context>
<context>
    <name>DrawnCard</name>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
</context>
<context>
    <name>DriverCreation</name>
    <message>
        <source>New extra</source>
        <translation>Neuer NSC</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Neuer Fahrer</translation>
    </message>
    <message>
        <source>Finish the driver</source>
        <translation>Fahrer fertig</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Who is at the wheel?</source>
        <translation>Wer sitzt am Steuer?</translation>
    </message>
    <message>
        <source>A name, and a few answers to play from.</source>
        <translation>Ein Name und ein paar Antworten zum Losspielen.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What are you good at?</source>
        <translation>Was kannst du gut?</translation>
    </message>
    <message>
        <source>A roll is an Ability plus a Skill, in ten-sided dice. Abilities are also what wounds take away.</source>
        <translation>Ein Wurf ist Attribut plus Fertigkeit, in zehnseitigen Würfeln. Wunden zehren an den Attributen.</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>What sets you apart?</source>
        <translation>Was zeichnet dich aus?</translation>
    </message>
    <message>
        <source>Take Qualities or powers here. An Ability at 6 (Super Human) is a pick too, and so are two Skills at 6 (Grand Mastery).</source>
        <translation>Wähle hier Vorzüge oder Kräfte. Auch ein Attribut auf 6 (Übermensch) ist ein Extra, ebenso zwei Fertigkeiten auf 6 (Großmeister).</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>What do you drive?</source>
        <translation>Was fährst du?</translation>
    </message>
    <message>
        <source>Think of a concept, then share out the dice. Better Handling leaves less room for weapons.</source>
        <translation>Überleg dir ein Konzept und verteile die Würfel. Besseres Handling lässt weniger Platz für Waffen.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>What is bolted on?</source>
        <translation>Was ist angeschraubt?</translation>
    </message>
    <message>
        <source>Fill the mounts. Ramming and your signature weapon need none.</source>
        <translation>Füll die Halterungen. Rammen und deine Spezialwaffe brauchen keine.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>What is the trick?</source>
        <translation>Was ist der Clou?</translation>
    </message>
    <message>
        <source>Every vehicle has one bonus feature.</source>
        <translation>Jedes Fahrzeug hat eine Sonderausstattung.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>How do they know it&apos;s you?</source>
        <translation>Woran erkennt man dich?</translation>
    </message>
    <message>
        <source>Paint, decal, horn and a catchphrase. Type a colour&apos;s name, and the car wears it.</source>
        <translation>Lack, Emblem, Hupe und ein Spruch. Tipp einen Farbnamen, und das Auto trägt die Farbe.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>The vehicle&apos;s name</source>
        <translation>Name des Fahrzeugs</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
</context>
<context>
    <name>DriverSheet</name>
    <message>
        <source>Glory</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Carried successes</source>
        <translation>Übertragene Erfolge</translation>
    </message>
    <message>
        <source>Fuel, in kilometres</source>
        <translation>Treibstoff in Kilometern</translation>
    </message>
    <message>
        <source>Legs behind them</source>
        <translation>Geschaffte Etappen</translation>
    </message>
    <message>
        <source>Successes on this leg</source>
        <translation>Erfolge auf dieser Etappe</translation>
    </message>
    <message>
        <source>%1: dice left</source>
        <translation>%1: übrige Würfel</translation>
    </message>
    <message>
        <source>%1: shots left</source>
        <translation>%1: übrige Schüsse</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Story and style</source>
        <translation>Geschichte und Stil</translation>
    </message>
    <message>
        <source>Raising a rank spends Glory.</source>
        <translation>Ein höherer Rang kostet Ruhm.</translation>
    </message>
</context>
<context>
    <name>EdgeRow</name>
    <message>
        <source>Glory dice</source>
        <translation>Ruhmwürfel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A free success, if it applies</source>
        <translation>Ein Gratiserfolg, wenn es passt</translation>
    </message>
    <message>
        <source>1 off the Difficulty, if it applies</source>
        <translation>Schwierigkeit −1, wenn es passt</translation>
    </message>
    <message numerus="yes">
        <source>Carry %n success(es)</source>
        <translation>
            <numerusform>%n Erfolg übertragen</numerusform>
            <numerusform>%n Erfolge übertragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EmptyTable</name>
    <message>
        <source>Nobody to play yet</source>
        <translation>Noch niemand zum Spielen</translation>
    </message>
    <message>
        <source>Each player makes a character, and the GM adds extras as the story needs them.</source>
        <translation>Alle erstellen einen Charakter, und die SL ergänzt NSC, wenn die Geschichte sie braucht.</translation>
    </message>
    <message>
        <source>To the characters</source>
        <translation>Zu den Charakteren</translation>
    </message>
    <message>
        <source>Being made</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>No character yet</source>
        <translation>Noch kein Charakter</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Charakter erstellen</translation>
    </message>
    <message>
        <source>Work on %1&apos;s character</source>
        <translation>Am Charakter von %1 arbeiten</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>Where do they end up?</source>
        <translation>Was wird aus ihnen?</translation>
    </message>
    <message>
        <source>Give each character an epilogue, or leave it unsaid. You can undo the ending, or simply play on.</source>
        <translation>Gebt jedem Charakter einen Epilog oder lasst es offen. Ihr könnt das Ende rückgängig machen oder einfach weiterspielen.</translation>
    </message>
    <message>
        <source>End the campaign</source>
        <translation>Kampagne beenden</translation>
    </message>
    <message>
        <source>What became of %1</source>
        <translation>Was aus %1 wurde</translation>
    </message>
</context>
<context>
    <name>EraseDialog</name>
    <message>
        <source>Erase for good?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>This removes it from the campaign&apos;s file, its history and its search index, every earlier wording too, and can&apos;t be undone. Copies, backups and exports made before now still hold it.</source>
        <translation>Das entfernt es aus der Kampagnendatei, dem Verlauf und dem Suchindex, samt allen früheren Fassungen, und lässt sich nicht rückgängig machen. Frühere Kopien, Sicherungen und Exporte enthalten es weiterhin.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>EventCard</name>
    <message>
        <source>An event in the Matrix</source>
        <translation>Ein Ereignis in der Matrix</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>The longer a Shifter has served Nexus, the more its fortunes matter to them, and the less their own variant&apos;s do.</source>
        <translation>Je länger ein Shifter Nexus dient, desto mehr zählt dessen Schicksal und desto weniger das der eigenen Variante.</translation>
    </message>
    <message>
        <source>Choose whose it is.</source>
        <translation>Wähle, wessen Variante es ist.</translation>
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
        <translation>Buch</translation>
    </message>
    <message>
        <source>The story as a typeset PDF</source>
        <translation>Die Geschichte als gesetztes PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>One file, with its pictures inside</source>
        <translation>Eine Datei, samt Bildern</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>For Obsidian or GitHub</source>
        <translation>Für Obsidian oder GitHub</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>JSON that Glovebox can import</source>
        <translation>JSON zum Import in Glovebox</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Charakterbogen</translation>
    </message>
    <message>
        <source>One page, filled in or blank</source>
        <translation>Eine Seite, ausgefüllt oder leer</translation>
    </message>
    <message>
        <source>Character file</source>
        <translation>Charakterdatei</translation>
    </message>
    <message>
        <source>To bring to another campaign</source>
        <translation>Für eine andere Kampagne</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportieren oder drucken</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
</context>
<context>
    <name>FairnessPart</name>
    <message>
        <source>No dice have been rolled yet. Play a little, and then come back to accuse them.</source>
        <translation>Noch wurde nicht gewürfelt. Spielt ein wenig, und kommt dann wieder, um die Würfel anzuklagen.</translation>
    </message>
    <message>
        <source>Rolled by Glovebox</source>
        <translation>Von Glovebox gewürfelt</translation>
    </message>
    <message>
        <source>Real dice, typed in</source>
        <translation>Echte Würfel, eingetippt</translation>
    </message>
</context>
<context>
    <name>FeatureDialog</name>
    <message>
        <source>Fit it</source>
        <translation>Einbauen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A terrain to ignore wholly. Leave it empty to ignore 1 point of any terrain.</source>
        <translation>Ein Gelände, das ganz ignoriert wird. Leer lassen, um in jedem Gelände 1 Punkt zu ignorieren.</translation>
    </message>
</context>
<context>
    <name>FeaturesCard</name>
    <message>
        <source>Bonus features</source>
        <translation>Sonderausstattung</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>An idea for: %1</source>
        <translation>Eine Idee für: %1</translation>
    </message>
    <message>
        <source>Give me an idea · Ctrl+G</source>
        <translation>Gib mir eine Idee · Strg+G</translation>
    </message>
</context>
<context>
    <name>FightBoard</name>
    <message>
        <source>Objective: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Minor: %1 · Major: %2</source>
        <translation>Leicht: %1 · Schwer: %2</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Everyone declares a spend before the first roll. The highest goes first.</source>
        <translation>Vor dem ersten Wurf sagen alle ihren Einsatz an. Der höchste beginnt.</translation>
    </message>
    <message>
        <source>Say what you do as you roll. A margin counts for at most +3, and a total of 0 or more wins.</source>
        <translation>Erzähl beim Würfeln, was du tust. Eine Differenz zählt höchstens +3, und eine Summe ab 0 gewinnt.</translation>
    </message>
</context>
<context>
    <name>FightDialog</name>
    <message>
        <source>Who is fighting?</source>
        <translation>Wer kämpft?</translation>
    </message>
    <message>
        <source>Others can join later.</source>
        <translation>Andere können später eingreifen.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Kampf beginnen</translation>
    </message>
    <message>
        <source>Declare spends</source>
        <translation>Einsätze ansagen</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Change to the Difficulty</source>
        <translation>Änderung der Schwierigkeit</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Wer kämpft</translation>
    </message>
    <message>
        <source>Waive the −1 Fighting and +1 Toll for each who stays out</source>
        <translation>Kein −1 auf Kämpfen und +1 Tribut, wenn sich jemand heraushält</translation>
    </message>
</context>
<context>
    <name>FighterCard</name>
    <message>
        <source>Can&apos;t pass</source>
        <translation>Chancenlos</translation>
    </message>
    <message>
        <source>Can&apos;t fail</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Needs %1+</source>
        <translation>Braucht %1+</translation>
    </message>
    <message>
        <source>%1&apos;s spend</source>
        <translation>Einsatz von %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Einsatz %1</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Pool %1</translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation>Modifikator %1</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Karte: %1</translation>
    </message>
    <message>
        <source>Earns a benefit</source>
        <translation>Erhält einen Vorteil</translation>
    </message>
    <message>
        <source>Owes the Toll</source>
        <translation>Schuldet Tribut</translation>
    </message>
</context>
<context>
    <name>Fighters</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Am Boden</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>Skill %1</source>
        <translation>Fertigkeit %1</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>Wear out %1</source>
        <translation>Verschleiß %1</translation>
    </message>
    <message>
        <source>a card for %1</source>
        <translation>eine Karte für %1</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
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
        <translation>Gefundene Hinweise</translation>
    </message>
    <message>
        <source>Nothing yet. Look in the right place with the right ability, and the clue is yours without a roll.</source>
        <translation>Noch nichts. Such am richtigen Ort mit der richtigen Fähigkeit, und der Hinweis gehört dir, ohne Wurf.</translation>
    </message>
</context>
<context>
    <name>Garage</name>
    <message>
        <source>%1, by nanobots (%2)</source>
        <translation>%1, mit Nanobots (%2)</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>%1, one die for $%2</source>
        <translation>%1, ein Würfel für %2&#xa0;$</translation>
    </message>
    <message>
        <source>Refuel and reload</source>
        <translation>Tanken und nachladen</translation>
    </message>
    <message>
        <source>Travel…</source>
        <translation>Reisen…</translation>
    </message>
    <message>
        <source>How far?</source>
        <translation>Wie weit?</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>Kilometer</translation>
    </message>
</context>
<context>
    <name>GeneralsCard</name>
    <message>
        <source>General abilities</source>
        <translation>Allgemeine Fähigkeiten</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Pool %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>Karten %1</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Injuries and Shocks</source>
        <translation>Verletzung, Schock</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Discard %1&apos;s %2</source>
        <translation>%2 von %1 ablegen</translation>
    </message>
</context>
<context>
    <name>HandCard</name>
    <message>
        <source>The cards land here.</source>
        <translation>Hier landen die Karten.</translation>
    </message>
    <message>
        <source>Deck: %1, %2 black</source>
        <translation>Deck: %1, %2 schwarz</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>The player chooses the card that counts.</source>
        <translation>Wer zieht, wählt die Karte, die zählt.</translation>
    </message>
</context>
<context>
    <name>HarmCard</name>
    <message>
        <source>Take the wound</source>
        <translation>Wunde hinnehmen</translation>
    </message>
    <message>
        <source>Roll the damage</source>
        <translation>Schaden würfeln</translation>
    </message>
    <message>
        <source>%1&apos;s vehicle</source>
        <translation>Das Fahrzeug von %1</translation>
    </message>
    <message>
        <source>%1 takes %2 damage to %3, which goes from %4 to %5.</source>
        <translation>%1 nimmt %2 Schaden auf %3: von %4 auf %5.</translation>
    </message>
    <message>
        <source>%1 faces %2 dice of damage.</source>
        <translation>%1 erwartet %2 Würfel Schaden.</translation>
    </message>
    <message>
        <source>%1&apos;s Glory, for more damage</source>
        <translation>Ruhm von %1, für mehr Schaden</translation>
    </message>
    <message>
        <source>%1&apos;s Glory, to resist</source>
        <translation>Ruhm von %1, zum Widerstehen</translation>
    </message>
    <message>
        <source>%1 spends Glory to reroll the location</source>
        <translation>%1 zahlt Ruhm für eine neue Trefferzone</translation>
    </message>
    <message>
        <source>The attack&apos;s Outcome adds %1 to the damage.</source>
        <translation>Der Erfolgsgrad des Angriffs erhöht den Schaden um %1.</translation>
    </message>
    <message>
        <source>Each die that is lost soaks up its own rank: the fourth takes 4, and the third 3.</source>
        <translation>Jeder verlorene Würfel fängt seinen eigenen Rang ab: der vierte 4, der dritte 3.</translation>
    </message>
</context>
<context>
    <name>HazardCard</name>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>%1&apos;s spend</source>
        <translation>Einsatz von %1</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Pool %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>Karten %1</translation>
    </message>
    <message>
        <source>Points that each spends</source>
        <translation>Eingesetzte Punkte</translation>
    </message>
</context>
<context>
    <name>HeroCreation</name>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Noch %n Punkt</numerusform>
            <numerusform>Noch %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>New extra</source>
        <translation>Neuer NSC</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Neuer Charakter</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Where do you come from?</source>
        <translation>Woher kommst du?</translation>
    </message>
    <message>
        <source>A package is a quick start. It costs what its parts cost, and you can change them afterwards. Take any, or none.</source>
        <translation>Ein Paket ist ein schneller Start. Es kostet so viel wie seine Teile, und die kannst du danach ändern. Nimm beliebig viele oder keins.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>What are you made of?</source>
        <translation>Was steckt in dir?</translation>
    </message>
    <message>
        <source>Every test starts from a trait. Strength and Stamina together are your hit points.</source>
        <translation>Jede Probe geht von einer Eigenschaft aus. Stärke und Ausdauer ergeben zusammen deine Lebenspunkte.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>What have you learned?</source>
        <translation>Was hast du gelernt?</translation>
    </message>
    <message>
        <source>Anyone can try a basic skill. An advanced one needs training.</source>
        <translation>Eine Grundfertigkeit können alle versuchen. Eine Ausbaufertigkeit braucht Übung.</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>What sets you apart?</source>
        <translation>Was zeichnet dich aus?</translation>
    </message>
    <message>
        <source>A talent makes tests easier in its own circumstance.</source>
        <translation>Ein Talent erleichtert Proben unter seinem Umstand.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>A name, a few words to play from, and what you carry. Points that are left over keep.</source>
        <translation>Ein Name, ein paar Worte zum Losspielen und was du bei dir trägst. Übrige Punkte bleiben dir.</translation>
    </message>
    <message>
        <source>Over budget by %1</source>
        <translation>%1 über dem Budget</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeroSheet</name>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n freier Punkt</numerusform>
            <numerusform>%n freie Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Freie Punkte</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Spend points</source>
        <translation>Punkte ausgeben</translation>
    </message>
    <message>
        <source>Identity and gear</source>
        <translation>Person und Ausrüstung</translation>
    </message>
</context>
<context>
    <name>HiddenClues</name>
    <message>
        <source>The GM&apos;s clues</source>
        <translation>Hinweise der SL</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Add a clue</source>
        <translation>Neuer Hinweis</translation>
    </message>
    <message>
        <source>Clues that you write stay secret until you reveal them.</source>
        <translation>Deine Hinweise bleiben geheim, bis du sie enthüllst.</translation>
    </message>
    <message>
        <source>Clue %1</source>
        <translation>Hinweis %1</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Enthüllen</translation>
    </message>
    <message>
        <source>Reveal clue %1</source>
        <translation>Hinweis %1 enthüllen</translation>
    </message>
    <message>
        <source>Edit clue %1</source>
        <translation>Hinweis %1 bearbeiten</translation>
    </message>
    <message>
        <source>nobody has it</source>
        <translation>hat niemand</translation>
    </message>
    <message>
        <source>Reveal it to %1</source>
        <translation>Für %1 enthüllen</translation>
    </message>
</context>
<context>
    <name>HistoryEntry</name>
    <message>
        <source>Erase for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
</context>
<context>
    <name>HistoryPart</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Nothing has been done yet. Go to the table to begin.</source>
        <translation>Noch ist nichts geschehen. Beginnt am Tisch.</translation>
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
        <translation>Eure Liste: %1</translation>
    </message>
    <message>
        <source>A change holds from now on. It is logged, and can be undone.</source>
        <translation>Eine Änderung gilt ab jetzt. Sie wird protokolliert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back to the standard list</source>
        <translation>Zurück zur Standardliste</translation>
    </message>
    <message>
        <source>+ Add a row</source>
        <translation>+ Neue Zeile</translation>
    </message>
</context>
<context>
    <name>HouseListTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>HouseRowName</name>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>The table</source>
        <translation>Die Gruppe</translation>
    </message>
</context>
<context>
    <name>IdentityCard</name>
    <message>
        <source>Who they are</source>
        <translation>Zur Person</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Natural variant</source>
        <translation>Heimatvariante</translation>
    </message>
</context>
<context>
    <name>IdentityCards</name>
    <message>
        <source>Who they are</source>
        <translation>Zur Person</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Weitere Ausrüstung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Weapons and armour</source>
        <translation>Waffen und Rüstung</translation>
    </message>
</context>
<context>
    <name>ImportCharacterButton</name>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Bring in a character who was made at home</source>
        <translation>Einen zu Hause erstellten Charakter hereinholen</translation>
    </message>
    <message>
        <source>Bring in a character</source>
        <translation>Charakter hereinholen</translation>
    </message>
    <message>
        <source>Character files (*.json)</source>
        <translation>Charakterdateien (*.json)</translation>
    </message>
</context>
<context>
    <name>ImportCharacterDialog</name>
    <message>
        <source>Who plays %1?</source>
        <translation>Wer spielt %1?</translation>
    </message>
    <message>
        <source>This campaign has a character of that name already. Whichever you choose can be undone.</source>
        <translation>In dieser Kampagne gibt es schon einen Charakter dieses Namens. Beide Möglichkeiten lassen sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The character is checked against the rules on the way in.</source>
        <translation>Der Charakter wird dabei anhand der Regeln geprüft.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>Hereinholen</translation>
    </message>
</context>
<context>
    <name>InvestigatorCreation</name>
    <message>
        <source>New extra</source>
        <translation>Neuer NSC</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Neuer Charakter</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>What do you know?</source>
        <translation>Was weißt du?</translation>
    </message>
    <message>
        <source>Each package brings Investigative abilities. They have no ratings: if you have one, you find its clues.</source>
        <translation>Jedes Paket bringt Ermittlungsfähigkeiten. Sie haben keine Werte: Hast du eine, findest du ihre Hinweise.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>What can you do?</source>
        <translation>Was kannst du?</translation>
    </message>
    <message>
        <source>Each rating is a pool to spend on tests. Fighting settles fights, Athletics and Health fend off Injuries, and Composure fends off Shocks.</source>
        <translation>Jeder Wert ist ein Pool für Proben. Kämpfen entscheidet Kämpfe, Athletik und Gesundheit wehren Verletzungen ab, Fassung Schocks.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>A name, and a reason to keep looking when anyone sensible would stop.</source>
        <translation>Ein Name und ein Grund weiterzusuchen, wenn alle Vernünftigen aufhören würden.</translation>
    </message>
    <message>
        <source>%1 left to choose</source>
        <translation>Noch %1 zu wählen</translation>
    </message>
    <message>
        <source>%1 left to spend</source>
        <translation>Noch %1 zu verteilen</translation>
    </message>
    <message>
        <source>Spread the rest for me</source>
        <translation>Rest für mich verteilen</translation>
    </message>
    <message>
        <source>Most goes to Athletics, Composure, Fighting and Health. You can still move points afterwards.</source>
        <translation>Das meiste geht an Athletik, Fassung, Kämpfen und Gesundheit. Du kannst danach noch Punkte verschieben.</translation>
    </message>
</context>
<context>
    <name>InvestigatorSheet</name>
    <message>
        <source>Pushes</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>Steigerung</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Steigerungspunkte</translation>
    </message>
    <message>
        <source>%1 pool</source>
        <translation>Pool für %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>%1 left to spend</source>
        <translation>Noch %1 zu verteilen</translation>
    </message>
    <message>
        <source>Investigative</source>
        <translation>Ermittlung</translation>
    </message>
    <message>
        <source>Learn for %1</source>
        <translation>Lernen für %1</translation>
    </message>
</context>
<context>
    <name>ItemList</name>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>JournalPage</name>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search · Ctrl+F</source>
        <translation>Suchen · Strg+F</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>Export oder Druck…</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Start or end a scene</source>
        <translation>Szene beginnen oder beenden</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Kampf beginnen</translation>
    </message>
    <message>
        <source>Pass to the next turn</source>
        <translation>Zum nächsten Zug</translation>
    </message>
    <message>
        <source>Add a variant to the map</source>
        <translation>Variante zur Karte hinzufügen</translation>
    </message>
    <message>
        <source>1 to 4</source>
        <translation>1 bis 4</translation>
    </message>
    <message>
        <source>Keep that card</source>
        <translation>Diese Karte behalten</translation>
    </message>
    <message>
        <source>That player&apos;s scene, boost or stake</source>
        <translation>Szene, Boost oder Einsatz dieser Person</translation>
    </message>
    <message>
        <source>The driver&apos;s boost</source>
        <translation>Boost der Hauptfigur</translation>
    </message>
    <message>
        <source>Add a complication</source>
        <translation>Komplikation</translation>
    </message>
    <message>
        <source>Add the scene&apos;s new skill</source>
        <translation>Neue Fertigkeit der Szene eintragen</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Change what to increase, use, pay</source>
        <translation>Ändern, was du steigerst, nutzt, zahlst</translation>
    </message>
    <message>
        <source>Change the stake, or the scene&apos;s dice</source>
        <translation>Einsatz oder Würfel der Szene ändern</translation>
    </message>
    <message>
        <source>Keep your Victory dice</source>
        <translation>Siegwürfel behalten</translation>
    </message>
    <message>
        <source>End the scene without spending</source>
        <translation>Szene ohne Ausgabe beenden</translation>
    </message>
    <message>
        <source>Start a race, duel or chase</source>
        <translation>Rennen, Duell oder Jagd starten</translation>
    </message>
    <message>
        <source>Choose what to roll</source>
        <translation>Wählen, was gewürfelt wird</translation>
    </message>
    <message>
        <source>Choose what the table shows</source>
        <translation>Wählen, was der Tisch zeigt</translation>
    </message>
    <message>
        <source>Act as the next Shifter</source>
        <translation>Als nächster Shifter handeln</translation>
    </message>
    <message>
        <source>Shift, Task, Event or Stack</source>
        <translation>Shift, Probe, Ereignis oder Stapel</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>Aktion wählen</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Take the next step, or skip a throw</source>
        <translation>Nächster Schritt, oder Wurf überspringen</translation>
    </message>
    <message>
        <source>Move between controls; leave them</source>
        <translation>Bedienelement wechseln; verlassen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Enter real dice</source>
        <translation>Echte Würfel eingeben</translation>
    </message>
    <message>
        <source>Set the place and time</source>
        <translation>Ort und Zeit festlegen</translation>
    </message>
    <message>
        <source>An idea for the field that you are in</source>
        <translation>Eine Idee für das aktuelle Feld</translation>
    </message>
    <message>
        <source>More things to do here</source>
        <translation>Weitere Möglichkeiten</translation>
    </message>
    <message>
        <source>Overrule the limit just named</source>
        <translation>Die eben genannte Regel übergehen</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Würfelteller</translation>
    </message>
    <message>
        <source>Show or fold the log</source>
        <translation>Protokoll zeigen oder einklappen</translation>
    </message>
    <message>
        <source>Pause (F8 works while typing)</source>
        <translation>Pause (F8 geht auch beim Tippen)</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite wechseln</translation>
    </message>
    <message>
        <source>Search; export or print</source>
        <translation>Suchen; exportieren oder drucken</translation>
    </message>
    <message>
        <source>The rules now in play</source>
        <translation>Die gerade geltenden Regeln</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Menu, full screen</source>
        <translation>Menü, Vollbild</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Start, open or close a campaign</source>
        <translation>Kampagne beginnen, öffnen oder schließen</translation>
    </message>
</context>
<context>
    <name>LegDialog</name>
    <message>
        <source>What lies ahead?</source>
        <translation>Was liegt voraus?</translation>
    </message>
    <message>
        <source>Add the leg</source>
        <translation>Etappe hinzufügen</translation>
    </message>
    <message>
        <source>The next stretch</source>
        <translation>Der nächste Abschnitt</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Terrain, if it is rough</source>
        <translation>Gelände, falls es rau ist</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Abzug</translation>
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
        <translation>Ärger</translation>
    </message>
    <message>
        <source>Grows %1</source>
        <translation>Wächst %1</translation>
    </message>
    <message>
        <source>Odds are exact, and assume no more boosts.</source>
        <translation>Die Chancen sind exakt und gelten ohne weitere Boosts.</translation>
    </message>
</context>
<context>
    <name>LifeOutcome</name>
    <message numerus="yes">
        <source>%1 comes up %n point(s) short</source>
        <translation>
            <numerusform>%1 fehlt %n Punkt</numerusform>
            <numerusform>%1 fehlen %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes out on top</source>
        <translation>%1 behält die Oberhand</translation>
    </message>
    <message>
        <source>%1 scrapes a draw</source>
        <translation>%1 rettet ein Unentschieden</translation>
    </message>
    <message>
        <source>%1 buys a way out</source>
        <translation>%1 kauft sich frei</translation>
    </message>
    <message>
        <source>%1 pays the price</source>
        <translation>%1 zahlt den Preis</translation>
    </message>
    <message>
        <source>Spend winnings to fix it, or let %1 fall from %2d6 to %3d6.</source>
        <translation>Bügle es mit Siegwürfeln aus, oder lass %1 von %2W6 auf %3W6 sinken.</translation>
    </message>
    <message>
        <source>%1 stays at %2d6.</source>
        <translation>%1 bleibt bei %2W6.</translation>
    </message>
    <message>
        <source>%1 rises to %2d6.</source>
        <translation>%1 steigt auf %2W6.</translation>
    </message>
    <message>
        <source>%1 falls to %2d6.</source>
        <translation>%1 sinkt auf %2W6.</translation>
    </message>
    <message>
        <source>Tell how it plays out.</source>
        <translation>Erzählt, wie es ausgeht.</translation>
    </message>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Freikaufen für %n Siegwürfel</numerusform>
            <numerusform>Freikaufen für %n Siegwürfel</numerusform>
        </translation>
    </message>
    <message>
        <source>What did %1 learn? Add a skill</source>
        <translation>Was hat %1 gelernt? Neue Fertigkeit</translation>
    </message>
    <message numerus="yes">
        <source>%n Victory dice in hand</source>
        <translation>
            <numerusform>%n Siegwürfel auf der Hand</numerusform>
            <numerusform>%n Siegwürfel auf der Hand</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few winnings to fix it, so %1 will fall from %2d6 to %3d6.</source>
        <translation>Die Siegwürfel reichen nicht, also sinkt %1 von %2W6 auf %3W6.</translation>
    </message>
    <message>
        <source>Take the loss</source>
        <translation>Hinnehmen</translation>
    </message>
</context>
<context>
    <name>LifeScreen</name>
    <message>
        <source>Take the loss</source>
        <translation>Hinnehmen</translation>
    </message>
    <message>
        <source>Spend Victory dice</source>
        <translation>Siegwürfel ausgeben</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Szene beenden</translation>
    </message>
    <message>
        <source>Settle it</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Roll round %1</source>
        <translation>Runde %1 würfeln</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>%1 drives</source>
        <translation>%1 am Steuer</translation>
    </message>
    <message>
        <source>Play out a problem in %1&apos;s day, then agree what it calls on and what is at stake.</source>
        <translation>Spielt ein Problem im Alltag von %1 aus. Klärt dann, was es verlangt und was auf dem Spiel steht.</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Neue Fertigkeit</translation>
    </message>
    <message>
        <source>The driver may add one skill that fits this scene · K</source>
        <translation>Die Hauptfigur darf eine Fertigkeit ergänzen, die zur Szene passt · K</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Correct points or dice…</source>
        <translation>Punkte oder Würfel korrigieren…</translation>
    </message>
    <message>
        <source>Declare a win for the driver</source>
        <translation>Als Sieg der Hauptfigur werten</translation>
    </message>
    <message>
        <source>Declare a draw</source>
        <translation>Als Unentschieden werten</translation>
    </message>
    <message>
        <source>Declare a loss</source>
        <translation>Als Niederlage werten</translation>
    </message>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Freikaufen für %n Siegwürfel</numerusform>
            <numerusform>Freikaufen für %n Siegwürfel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifeStage</name>
    <message>
        <source>Friendly race</source>
        <translation>Freundschaftsrennen</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Alltag</translation>
    </message>
    <message>
        <source>%1 drives</source>
        <translation>%1 am Steuer</translation>
    </message>
    <message>
        <source>%1&apos;s real life</source>
        <translation>Alltag von %1</translation>
    </message>
</context>
<context>
    <name>LifeStakes</name>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>%1 rises by %2.</source>
        <translation>%1 steigt um %2.</translation>
    </message>
    <message>
        <source>%1 stays as it is.</source>
        <translation>%1 bleibt unverändert.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nichts ändert sich.</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>%1 falls by %2, or you buy it off.</source>
        <translation>%1 sinkt um %2, oder du kaufst dich frei.</translation>
    </message>
    <message>
        <source>%1 can fall no further.</source>
        <translation>%1 kann nicht weiter sinken.</translation>
    </message>
    <message>
        <source>%1 with a boost now</source>
        <translation>%1 mit einem Boost jetzt</translation>
    </message>
</context>
<context>
    <name>LifeTerms</name>
    <message>
        <source>win %1 · lose %3</source>
        <translation>Sieg %1 · Verlust %3</translation>
    </message>
    <message>
        <source>win %1 · draw %2 · lose %3</source>
        <translation>Sieg %1 · Remis %2 · Verlust %3</translation>
    </message>
    <message>
        <source>It&apos;s a friendly race</source>
        <translation>Es ist ein Freundschaftsrennen</translation>
    </message>
    <message>
        <source>With other racers or with strangers. It follows these rules and pays no Victory dice.</source>
        <translation>Mit anderen Racern oder Fremden. Es folgt diesen Regeln und bringt keine Siegwürfel.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Gegen wen?</translation>
    </message>
    <message>
        <source>A win raises %1 by %2.</source>
        <translation>Ein Sieg hebt %1 um %2.</translation>
    </message>
    <message>
        <source>A win doesn&apos;t raise %1.</source>
        <translation>Ein Sieg hebt %1 nicht.</translation>
    </message>
    <message>
        <source>Odds assume no boosts.</source>
        <translation>Die Chancen gelten ohne Boosts.</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Bild.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture</source>
        <translation>Bild wählen, einfügen oder hierher ziehen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
</context>
<context>
    <name>LineBody</name>
    <message>
        <source>There is more. Edit the note to see it all.</source>
        <translation>Es geht noch weiter. Bearbeite die Notiz, um alles zu sehen.</translation>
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
        <translation>Eine neue Mission</translation>
    </message>
    <message>
        <source>Everyone comes home to Nexus. The map and the Stack are cleared, and the deck is shuffled.</source>
        <translation>Alle kehren nach Nexus heim. Karte und Stapel werden geleert, und das Deck wird gemischt.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Name of the mission</source>
        <translation>Name der Mission</translation>
    </message>
    <message>
        <source>An unnamed mission</source>
        <translation>Eine namenlose Mission</translation>
    </message>
</context>
<context>
    <name>MissionMap</name>
    <message>
        <source>○ Synch hole</source>
        <translation>○ Synchloch</translation>
    </message>
    <message>
        <source>● Tack line</source>
        <translation>● Leitung</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The team starts at Nexus. Add a variant for each timeline that the mission visits, and synch to it to get there.</source>
        <translation>Das Team beginnt in Nexus. Füge für jede Zeitlinie der Mission eine Variante hinzu und synche dorthin, um sie zu erreichen.</translation>
    </message>
</context>
<context>
    <name>MoveDialog</name>
    <message>
        <source>Move the note to the end of…</source>
        <translation>Notiz verschieben ans Ende von…</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Gewandtheit</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>Intellect</source>
        <translation>Intellekt</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Wahrnehmung</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Auftreten</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Athletik</translation>
    </message>
    <message>
        <source>Brawling</source>
        <translation>Raufen</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Klingen</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Keulen</translation>
    </message>
    <message>
        <source>Archery</source>
        <translation>Bogenschießen</translation>
    </message>
    <message>
        <source>Firearms</source>
        <translation>Schusswaffen</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Reiten</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Sleight of Hand</source>
        <translation>Fingerfertigkeit</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Heimlichkeit</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Persuasion</source>
        <translation>Überreden</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medizin</translation>
    </message>
    <message>
        <source>Sorcery</source>
        <translation>Zauberei</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Wissenschaft</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Beruf</translation>
    </message>
    <message>
        <source>Night eyes</source>
        <translation>Nachtaugen</translation>
    </message>
    <message>
        <source>In poor light</source>
        <translation>Bei schlechtem Licht</translation>
    </message>
    <message>
        <source>Steady hands</source>
        <translation>Ruhige Hände</translation>
    </message>
    <message>
        <source>Doing fine work under pressure</source>
        <translation>Bei Feinarbeit unter Druck</translation>
    </message>
    <message>
        <source>Honest face</source>
        <translation>Ehrliches Gesicht</translation>
    </message>
    <message>
        <source>Meeting someone for the first time</source>
        <translation>Bei der ersten Begegnung</translation>
    </message>
    <message>
        <source>Duellist</source>
        <translation>Duellant</translation>
    </message>
    <message>
        <source>Fighting a single foe</source>
        <translation>Im Zweikampf</translation>
    </message>
    <message>
        <source>Iron stomach</source>
        <translation>Eiserner Magen</translation>
    </message>
    <message>
        <source>Against poison, drink or bad food</source>
        <translation>Gegen Gift, Alkohol, Verdorbenes</translation>
    </message>
    <message>
        <source>Street sense</source>
        <translation>Ortskundig</translation>
    </message>
    <message>
        <source>In a town that you know</source>
        <translation>In einer Stadt, die du kennst</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Einbrecher</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Arzt</translation>
    </message>
    <message>
        <source>Envoy</source>
        <translation>Gesandter</translation>
    </message>
    <message>
        <source>Raised in the wild</source>
        <translation>Kind der Wildnis</translation>
    </message>
    <message>
        <source>Raised on the streets</source>
        <translation>Kind der Straße</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Fordernd</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>Fäuste</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>Messer</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Cudgel</source>
        <translation>Knüppel</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistole</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>Gewehr</translation>
    </message>
    <message>
        <source>No armour</source>
        <translation>Keine Rüstung</translation>
    </message>
    <message>
        <source>Heavy coat</source>
        <translation>Schwerer Mantel</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Leder</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Ausbau</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>ungeübt</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>journeyman</source>
        <translation>Geselle</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>Verdiente Punkte</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>{skill} ({speciality})</source>
        <translation>{skill} ({speciality})</translation>
    </message>
    <message>
        <source>A fight</source>
        <translation>Ein Kampf</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>{who} has {trait} {value}.</source>
        <translation>{who} hat {trait} {value}.</translation>
    </message>
    <message>
        <source>{who} is now {rank} in {skill}.</source>
        <translation>{who} ist jetzt {rank} in {skill}.</translation>
    </message>
    <message>
        <source>{who} has the talent {talent}.</source>
        <translation>{who} hat das Talent {talent}.</translation>
    </message>
    <message>
        <source>{who} gives up the talent {talent}.</source>
        <translation>{who} gibt das Talent {talent} auf.</translation>
    </message>
    <message>
        <source>{who} takes the package {package}.</source>
        <translation>{who} nimmt das Paket {package}.</translation>
    </message>
    <message>
        <source>{who} changes gear: {item}.</source>
        <translation>{who} ändert die Ausrüstung: {item}.</translation>
    </message>
    <message numerus="yes">
        <source>{who}: %n point(s) to spend.</source>
        <translation>
            <numerusform>{who}: %n Punkt zum Ausgeben.</numerusform>
            <numerusform>{who}: %n Punkte zum Ausgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} succeeds at {what}: {total} against Mastery {mastery}.</source>
        <translation>{who} besteht die Probe auf {what}: {total} gegen Meisterschaft {mastery}.</translation>
    </message>
    <message>
        <source>{who} fails at {what}: {total} against Mastery {mastery}.</source>
        <translation>{who} scheitert bei {what}: {total} gegen Meisterschaft {mastery}.</translation>
    </message>
    <message>
        <source>{who} gets the better of {other}.</source>
        <translation>{who} setzt sich gegen {other} durch.</translation>
    </message>
    <message>
        <source>Damage: {amount}.</source>
        <translation>Schaden: {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>{who} takes {amount} damage, and has %n hit point(s) left.</source>
        <translation>
            <numerusform>{who} nimmt {amount} Schaden und hat noch %n Lebenspunkt.</numerusform>
            <numerusform>{who} nimmt {amount} Schaden und hat noch %n Lebenspunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} takes {amount} damage, and is out of the fight.</source>
        <translation>{who} nimmt {amount} Schaden und ist kampfunfähig.</translation>
    </message>
    <message numerus="yes">
        <source>{who} regains %n hit point(s).</source>
        <translation>
            <numerusform>{who} erhält %n Lebenspunkt zurück.</numerusform>
            <numerusform>{who} erhält %n Lebenspunkte zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The party rests for %n day(s).</source>
        <translation>
            <numerusform>Die Gruppe ruht %n Tag.</numerusform>
            <numerusform>Die Gruppe ruht %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fight breaks out. In order: {order}.</source>
        <translation>Ein Kampf bricht aus. Reihenfolge: {order}.</translation>
    </message>
    <message>
        <source>{who} joins the fight.</source>
        <translation>{who} greift in den Kampf ein.</translation>
    </message>
    <message>
        <source>{who} goes for {other} with {weapon}.</source>
        <translation>{who} geht auf {other} los: {weapon}.</translation>
    </message>
    <message>
        <source>It is {who}&apos;s turn, in round {round}.</source>
        <translation>{who} ist am Zug, in Runde {round}.</translation>
    </message>
    <message>
        <source>the cost in points</source>
        <translation>die Punktkosten</translation>
    </message>
    <message>
        <source>the range of a trait</source>
        <translation>die Spanne einer Eigenschaft</translation>
    </message>
    <message>
        <source>the rule that nothing is sold back in play</source>
        <translation>die Regel, dass im Spiel nichts zurückverkauft wird</translation>
    </message>
    <message>
        <source>the need for training in an advanced skill</source>
        <translation>die nötige Übung in einer Ausbaufertigkeit</translation>
    </message>
    <message>
        <source>the order of turns</source>
        <translation>die Zugfolge</translation>
    </message>
    <message>
        <source>a character&apos;s being out of the fight</source>
        <translation>die Kampfunfähigkeit eines Charakters</translation>
    </message>
    <message>
        <source>the one treatment for each fight</source>
        <translation>die eine Behandlung pro Kampf</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>When it applies</source>
        <translation>Wann es gilt</translation>
    </message>
    <message>
        <source>Added to the roll</source>
        <translation>Zum Wurf addiert</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Was es kauft</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>talents</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>circumstances</source>
        <translation>Umstände</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>kinds of armour</source>
        <translation>Rüstungen</translation>
    </message>
    <message>
        <source>Points to start with</source>
        <translation>Punkte zu Beginn</translation>
    </message>
    <message>
        <source>A trait starts at</source>
        <translation>Startwert einer Eigenschaft</translation>
    </message>
    <message>
        <source>Lowest trait</source>
        <translation>Niedrigste Eigenschaft</translation>
    </message>
    <message>
        <source>Highest trait</source>
        <translation>Höchste Eigenschaft</translation>
    </message>
    <message>
        <source>Points for a step of a trait</source>
        <translation>Punkte pro Stufe einer Eigenschaft</translation>
    </message>
    <message>
        <source>Points for novice</source>
        <translation>Punkte für Lehrling</translation>
    </message>
    <message>
        <source>More points for journeyman</source>
        <translation>Weitere Punkte für Geselle</translation>
    </message>
    <message>
        <source>More points for master</source>
        <translation>Weitere Punkte für Meister</translation>
    </message>
    <message>
        <source>Points for a talent</source>
        <translation>Punkte für ein Talent</translation>
    </message>
    <message>
        <source>Dice that Medicine restores</source>
        <translation>Würfel, die Medizin heilt</translation>
    </message>
    <message>
        <source>Hit points that a day&apos;s rest restores</source>
        <translation>Lebenspunkte pro Ruhetag</translation>
    </message>
    <message>
        <source>Appraisal</source>
        <translation>Schätzen</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archive</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomie</translation>
    </message>
    <message>
        <source>Autopsy</source>
        <translation>Obduktion</translation>
    </message>
    <message>
        <source>Bargaining</source>
        <translation>Feilschen</translation>
    </message>
    <message>
        <source>Bookkeeping</source>
        <translation>Buchhaltung</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bauwesen</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chemie</translation>
    </message>
    <message>
        <source>Ciphers</source>
        <translation>Chiffren</translation>
    </message>
    <message>
        <source>Etiquette</source>
        <translation>Etikette</translation>
    </message>
    <message>
        <source>Fine Art</source>
        <translation>Kunst</translation>
    </message>
    <message>
        <source>Flattery</source>
        <translation>Schmeicheln</translation>
    </message>
    <message>
        <source>Folklore</source>
        <translation>Volkskunde</translation>
    </message>
    <message>
        <source>Gossip</source>
        <translation>Klatsch</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Interviewing</source>
        <translation>Befragen</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Einschüchtern</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Recht</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Natural History</source>
        <translation>Naturkunde</translation>
    </message>
    <message>
        <source>Nightlife</source>
        <translation>Nachtleben</translation>
    </message>
    <message>
        <source>Officialdom</source>
        <translation>Behörden</translation>
    </message>
    <message>
        <source>Photography</source>
        <translation>Fotografie</translation>
    </message>
    <message>
        <source>Reading People</source>
        <translation>Menschenkenntnis</translation>
    </message>
    <message>
        <source>Reassurance</source>
        <translation>Beruhigen</translation>
    </message>
    <message>
        <source>Streetwise</source>
        <translation>Gassenwissen</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Theater</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Spurensicherung</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Fährtenlesen</translation>
    </message>
    <message>
        <source>Reporter</source>
        <translation>Reporter</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detektiv</translation>
    </message>
    <message>
        <source>Antiquarian</source>
        <translation>Antiquar</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Künstler</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingenieur</translation>
    </message>
    <message>
        <source>Drifter</source>
        <translation>Herumtreiber</translation>
    </message>
    <message>
        <source>Aristocrat</source>
        <translation>Aristokrat</translation>
    </message>
    <message>
        <source>Tavern Bullies</source>
        <translation>Kneipenschläger</translation>
    </message>
    <message>
        <source>Cornered Clerk</source>
        <translation>Schreiber in der Klemme</translation>
    </message>
    <message>
        <source>Knife Gang</source>
        <translation>Messerbande</translation>
    </message>
    <message>
        <source>Starved Hounds</source>
        <translation>Ausgehungerte Hunde</translation>
    </message>
    <message>
        <source>Hired Gunmen</source>
        <translation>Gedungene Schützen</translation>
    </message>
    <message>
        <source>Masked Congregation</source>
        <translation>Maskierte Gemeinde</translation>
    </message>
    <message>
        <source>Waxwork Strangler</source>
        <translation>Wächserner Würger</translation>
    </message>
    <message>
        <source>Lodger in the Mirror</source>
        <translation>Untermieter im Spiegel</translation>
    </message>
    <message>
        <source>Foundry Automaton</source>
        <translation>Gießerei-Automat</translation>
    </message>
    <message>
        <source>Drowned Choir</source>
        <translation>Ertrunkener Chor</translation>
    </message>
    <message>
        <source>Thing Beneath the Tide</source>
        <translation>Ding unter der Flut</translation>
    </message>
    <message>
        <source>A Fall</source>
        <translation>Ein Sturz</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Falling Masonry</source>
        <translation>Stürzendes Mauerwerk</translation>
    </message>
    <message>
        <source>Deep Water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>A Mutilated Body</source>
        <translation>Eine verstümmelte Leiche</translation>
    </message>
    <message>
        <source>An Apparition</source>
        <translation>Eine Erscheinung</translation>
    </message>
    <message>
        <source>A Forbidden Book</source>
        <translation>Ein verbotenes Buch</translation>
    </message>
    <message>
        <source>Betrayal</source>
        <translation>Verrat</translation>
    </message>
    <message>
        <source>Time Slips</source>
        <translation>Die Zeit verrutscht</translation>
    </message>
    <message>
        <source>Taking a Life</source>
        <translation>Ein Leben nehmen</translation>
    </message>
    <message>
        <source>Split Lip</source>
        <translation>Geplatzte Lippe</translation>
    </message>
    <message>
        <source>Cracked Ribs</source>
        <translation>Angeknackste Rippen</translation>
    </message>
    <message>
        <source>Nicked</source>
        <translation>Geritzt</translation>
    </message>
    <message>
        <source>Run Through</source>
        <translation>Durchbohrt</translation>
    </message>
    <message>
        <source>Grazed</source>
        <translation>Streifschuss</translation>
    </message>
    <message>
        <source>Lodged Bullet</source>
        <translation>Steckschuss</translation>
    </message>
    <message>
        <source>Nipped</source>
        <translation>Gebissen</translation>
    </message>
    <message>
        <source>Mauled</source>
        <translation>Zerfleischt</translation>
    </message>
    <message>
        <source>Winded</source>
        <translation>Außer Atem</translation>
    </message>
    <message>
        <source>Cracked Skull</source>
        <translation>Schädelbruch</translation>
    </message>
    <message>
        <source>Bruised Throat</source>
        <translation>Gequetschte Kehle</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gewürgt</translation>
    </message>
    <message>
        <source>Chilled</source>
        <translation>Durchfroren</translation>
    </message>
    <message>
        <source>Hollowed</source>
        <translation>Ausgehöhlt</translation>
    </message>
    <message>
        <source>Pinched</source>
        <translation>Eingeklemmt</translation>
    </message>
    <message>
        <source>Crushed Hand</source>
        <translation>Zerquetschte Hand</translation>
    </message>
    <message>
        <source>Waterlogged</source>
        <translation>Durchnässt</translation>
    </message>
    <message>
        <source>Half Drowned</source>
        <translation>Halb ertrunken</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Unmade</source>
        <translation>Aufgelöst</translation>
    </message>
    <message>
        <source>Turned Ankle</source>
        <translation>Umgeknickt</translation>
    </message>
    <message>
        <source>Broken Leg</source>
        <translation>Beinbruch</translation>
    </message>
    <message>
        <source>Singed</source>
        <translation>Angesengt</translation>
    </message>
    <message>
        <source>Badly Burned</source>
        <translation>Schwer verbrannt</translation>
    </message>
    <message>
        <source>Queasy</source>
        <translation>Flau im Magen</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Scraped</source>
        <translation>Aufgeschürft</translation>
    </message>
    <message>
        <source>Pinned and Battered</source>
        <translation>Verschüttet</translation>
    </message>
    <message>
        <source>Sickened</source>
        <translation>Angewidert</translation>
    </message>
    <message>
        <source>That Face</source>
        <translation>Dieses Gesicht</translation>
    </message>
    <message>
        <source>Jumpy</source>
        <translation>Schreckhaft</translation>
    </message>
    <message>
        <source>Haunted</source>
        <translation>Heimgesucht</translation>
    </message>
    <message>
        <source>Earworm</source>
        <translation>Ohrwurm</translation>
    </message>
    <message>
        <source>Terrible Insight</source>
        <translation>Furchtbare Einsicht</translation>
    </message>
    <message>
        <source>Stung</source>
        <translation>Gekränkt</translation>
    </message>
    <message>
        <source>Trust No One</source>
        <translation>Trau niemandem</translation>
    </message>
    <message>
        <source>Lost Hour</source>
        <translation>Verlorene Stunde</translation>
    </message>
    <message>
        <source>Unmoored</source>
        <translation>Haltlos</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Skrupel</translation>
    </message>
    <message>
        <source>Blood on Your Hands</source>
        <translation>Blut an den Händen</translation>
    </message>
    <message>
        <source>It stings when you smile.</source>
        <translation>Es brennt, wenn du lächelst.</translation>
    </message>
    <message>
        <source>Discard after a night&apos;s sleep.</source>
        <translation>Ablegen nach einer Nacht Schlaf.</translation>
    </message>
    <message>
        <source>Every deep breath is a mistake.</source>
        <translation>Jeder tiefe Atemzug ist ein Fehler.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 5.</source>
        <translation>Ablegen, wenn ein Freund Erste Hilfe gegen 5 besteht.</translation>
    </message>
    <message>
        <source>A thin red line, and a ruined sleeve.</source>
        <translation>Ein dünner roter Strich und ein ruinierter Ärmel.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 3.</source>
        <translation>Ablegen, wenn ein Freund Erste Hilfe gegen 3 besteht.</translation>
    </message>
    <message>
        <source>You hold yourself together with one hand.</source>
        <translation>Mit einer Hand hältst du dich zusammen.</translation>
    </message>
    <message>
        <source>Discard after surgery and a week in bed.</source>
        <translation>Ablegen nach einer Operation und einer Woche im Bett.</translation>
    </message>
    <message>
        <source>An inch to the left, you keep thinking.</source>
        <translation>Zwei Finger weiter links, denkst du immer wieder.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 4.</source>
        <translation>Ablegen, wenn ein Freund Erste Hilfe gegen 4 besteht.</translation>
    </message>
    <message>
        <source>It is still in there.</source>
        <translation>Die Kugel ist noch drin.</translation>
    </message>
    <message>
        <source>Discard when someone with Medicine spends a Push.</source>
        <translation>Ablegen, wenn jemand mit Medizin einen Push ausgibt.</translation>
    </message>
    <message>
        <source>Dogs smell it on you now.</source>
        <translation>Hunde wittern es jetzt an dir.</translation>
    </message>
    <message>
        <source>Discard once the bite is washed and bound.</source>
        <translation>Ablegen, sobald der Biss gewaschen und verbunden ist.</translation>
    </message>
    <message>
        <source>Your arm hangs in ribbons.</source>
        <translation>Dein Arm hängt in Fetzen.</translation>
    </message>
    <message>
        <source>Discard when a friend passes First Aid at Difficulty 6.</source>
        <translation>Ablegen, wenn ein Freund Erste Hilfe gegen 6 besteht.</translation>
    </message>
    <message>
        <source>You need a moment.</source>
        <translation>Du brauchst einen Moment.</translation>
    </message>
    <message>
        <source>Discard at the end of the next scene.</source>
        <translation>Ablegen am Ende der nächsten Szene.</translation>
    </message>
    <message>
        <source>There are two of everything.</source>
        <translation>Alles gibt es doppelt.</translation>
    </message>
    <message>
        <source>Discard after two days in a dark room.</source>
        <translation>Ablegen nach zwei Tagen in einem dunklen Zimmer.</translation>
    </message>
    <message>
        <source>You can only whisper.</source>
        <translation>Du kannst nur flüstern.</translation>
    </message>
    <message>
        <source>Discard after a hot drink and a night&apos;s sleep.</source>
        <translation>Ablegen nach einem heißen Getränk und einer Nacht Schlaf.</translation>
    </message>
    <message>
        <source>The finger marks are too many to count.</source>
        <translation>Die Fingerabdrücke sind nicht zu zählen.</translation>
    </message>
    <message>
        <source>Discard when you pass Health at Difficulty 5, once a day.</source>
        <translation>Ablegen, wenn du Gesundheit gegen 5 bestehst, ein Versuch pro Tag.</translation>
    </message>
    <message>
        <source>Your fingers won&apos;t close.</source>
        <translation>Deine Finger schließen sich nicht.</translation>
    </message>
    <message>
        <source>Discard after an hour by a fire.</source>
        <translation>Ablegen nach einer Stunde am Feuer.</translation>
    </message>
    <message>
        <source>Something was taken, and you can&apos;t say what.</source>
        <translation>Dir wurde etwas genommen, und du weißt nicht, was.</translation>
    </message>
    <message>
        <source>Discard when you defeat whatever dealt this card.</source>
        <translation>Ablegen, wenn du besiegst, was dir diese Karte gab.</translation>
    </message>
    <message>
        <source>A fingernail is turning black.</source>
        <translation>Ein Fingernagel wird schwarz.</translation>
    </message>
    <message>
        <source>Discard when you next pass Mechanics.</source>
        <translation>Ablegen, wenn du das nächste Mal Mechanik bestehst.</translation>
    </message>
    <message>
        <source>The bones grate.</source>
        <translation>Die Knochen knirschen.</translation>
    </message>
    <message>
        <source>You drip and you cough.</source>
        <translation>Du tropfst und hustest.</translation>
    </message>
    <message>
        <source>Discard once you are warm and dry.</source>
        <translation>Ablegen, sobald du warm und trocken bist.</translation>
    </message>
    <message>
        <source>The river is still in your lungs.</source>
        <translation>Der Fluss ist noch in deiner Lunge.</translation>
    </message>
    <message>
        <source>A sign has risen on your skin.</source>
        <translation>Auf deiner Haut ist ein Zeichen erschienen.</translation>
    </message>
    <message>
        <source>Discard when someone with Folklore spends a Push.</source>
        <translation>Ablegen, wenn jemand mit Volkskunde einen Push ausgibt.</translation>
    </message>
    <message>
        <source>Parts of you no longer agree that they exist.</source>
        <translation>Teile von dir sind sich nicht mehr einig, ob es sie gibt.</translation>
    </message>
    <message>
        <source>Discard when the thing that did it is banished.</source>
        <translation>Ablegen, wenn das Ding, das es tat, gebannt ist.</translation>
    </message>
    <message>
        <source>You hobble.</source>
        <translation>Du humpelst.</translation>
    </message>
    <message>
        <source>You go nowhere without a shoulder to lean on.</source>
        <translation>Ohne eine Schulter als Stütze gehst du nirgendwohin.</translation>
    </message>
    <message>
        <source>Discard after six weeks in plaster.</source>
        <translation>Ablegen nach sechs Wochen in Gips.</translation>
    </message>
    <message>
        <source>You smell of smoke, and people notice.</source>
        <translation>Du riechst nach Rauch, und die Leute merken es.</translation>
    </message>
    <message>
        <source>Discard after a bath and a change of clothes.</source>
        <translation>Ablegen nach einem Bad und frischer Kleidung.</translation>
    </message>
    <message>
        <source>Even cloth hurts.</source>
        <translation>Selbst Stoff tut weh.</translation>
    </message>
    <message>
        <source>Discard after three days in hospital.</source>
        <translation>Ablegen nach drei Tagen im Krankenhaus.</translation>
    </message>
    <message>
        <source>The room tilts a little.</source>
        <translation>Der Raum kippt ein wenig.</translation>
    </message>
    <message>
        <source>Your pulse skips and races.</source>
        <translation>Dein Puls stolpert und rast.</translation>
    </message>
    <message>
        <source>Discard when someone with Chemistry spends a Push.</source>
        <translation>Ablegen, wenn jemand mit Chemie einen Push ausgibt.</translation>
    </message>
    <message>
        <source>Grit in both palms.</source>
        <translation>Splitt in beiden Handflächen.</translation>
    </message>
    <message>
        <source>Discard once you have cleaned up.</source>
        <translation>Ablegen, sobald du dich gewaschen hast.</translation>
    </message>
    <message>
        <source>They dug you out, eventually.</source>
        <translation>Irgendwann hat man dich ausgegraben.</translation>
    </message>
    <message>
        <source>You can&apos;t look at blood.</source>
        <translation>Du kannst kein Blut sehen.</translation>
    </message>
    <message>
        <source>Discard when you find a clue.</source>
        <translation>Ablegen, wenn du einen Hinweis findest.</translation>
    </message>
    <message>
        <source>You see it whenever you blink.</source>
        <translation>Du siehst es bei jedem Blinzeln.</translation>
    </message>
    <message>
        <source>Discard when the dead are decently buried.</source>
        <translation>Ablegen, wenn die Toten würdig bestattet sind.</translation>
    </message>
    <message>
        <source>Every creak is a footstep.</source>
        <translation>Jedes Knarren ist ein Schritt.</translation>
    </message>
    <message>
        <source>Discard when you next pass Sense Trouble.</source>
        <translation>Ablegen, wenn du das nächste Mal Gespür bestehst.</translation>
    </message>
    <message>
        <source>It has followed you home.</source>
        <translation>Es ist dir nach Hause gefolgt.</translation>
    </message>
    <message>
        <source>Discard when you learn what it wants.</source>
        <translation>Ablegen, wenn du erfährst, was es will.</translation>
    </message>
    <message>
        <source>One line keeps repeating.</source>
        <translation>Eine Zeile kehrt immer wieder.</translation>
    </message>
    <message>
        <source>Discard when you tell it to somebody else.</source>
        <translation>Ablegen, wenn du sie jemand anderem erzählst.</translation>
    </message>
    <message>
        <source>It all fits, and you wish it didn&apos;t.</source>
        <translation>Alles passt zusammen, und du wünschtest, es wäre nicht so.</translation>
    </message>
    <message>
        <source>Discard when you destroy something that you treasure.</source>
        <translation>Ablegen, wenn du etwas zerstörst, das dir lieb ist.</translation>
    </message>
    <message>
        <source>You should have seen it coming.</source>
        <translation>Du hättest es kommen sehen müssen.</translation>
    </message>
    <message>
        <source>Discard when a friend spends a Push to console you.</source>
        <translation>Ablegen, wenn ein Freund einen Push ausgibt, um dich zu trösten.</translation>
    </message>
    <message>
        <source>You sit facing the door.</source>
        <translation>Du sitzt mit dem Blick zur Tür.</translation>
    </message>
    <message>
        <source>Discard when a friend takes a card for your sake.</source>
        <translation>Ablegen, wenn ein Freund deinetwegen eine Karte nimmt.</translation>
    </message>
    <message>
        <source>Your watch disagrees with you.</source>
        <translation>Deine Uhr widerspricht dir.</translation>
    </message>
    <message>
        <source>Discard when you find out where you were.</source>
        <translation>Ablegen, wenn du herausfindest, wo du warst.</translation>
    </message>
    <message>
        <source>The streets are not where you left them.</source>
        <translation>Die Straßen sind nicht mehr, wo du sie gelassen hast.</translation>
    </message>
    <message>
        <source>Discard after a whole day at home.</source>
        <translation>Ablegen nach einem ganzen Tag zu Hause.</translation>
    </message>
    <message>
        <source>Your hand hesitates.</source>
        <translation>Deine Hand zögert.</translation>
    </message>
    <message>
        <source>Discard when you confess to a friend.</source>
        <translation>Ablegen, wenn du dich einem Freund anvertraust.</translation>
    </message>
    <message>
        <source>It doesn&apos;t wash off.</source>
        <translation>Es lässt sich nicht abwaschen.</translation>
    </message>
    <message>
        <source>Discard when you make amends at real cost.</source>
        <translation>Ablegen, wenn du unter echten Opfern Wiedergutmachung leistest.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Tough but Outmatched</source>
        <translation>Zäh, aber unterlegen</translation>
    </message>
    <message>
        <source>Evenly Matched</source>
        <translation>Ebenbürtig</translation>
    </message>
    <message>
        <source>Superior</source>
        <translation>Überlegen</translation>
    </message>
    <message>
        <source>Vastly Superior</source>
        <translation>Weit überlegen</translation>
    </message>
    <message>
        <source>Overwhelming</source>
        <translation>Übermächtig</translation>
    </message>
    <message>
        <source>Too Awful to Contemplate</source>
        <translation>Unvorstellbar grauenhaft</translation>
    </message>
    <message>
        <source>Composure</source>
        <translation>Fassung</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>First Aid</source>
        <translation>Erste Hilfe</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Mechanics</source>
        <translation>Mechanik</translation>
    </message>
    <message>
        <source>Preparedness</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Sense Trouble</source>
        <translation>Gespür</translation>
    </message>
    <message>
        <source>Sneaking</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>Amateur adventurers</source>
        <translation>Amateurabenteurer</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Ex-insurgents</source>
        <translation>Ex-Aufständische</translation>
    </message>
    <message>
        <source>Ordinary people</source>
        <translation>Normale Leute</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Render Helpless</source>
        <translation>Wehrlos machen</translation>
    </message>
    <message>
        <source>Gain Surrender</source>
        <translation>Aufgabe erzwingen</translation>
    </message>
    <message>
        <source>Beat Up</source>
        <translation>Verprügeln</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Aufhalten</translation>
    </message>
    <message>
        <source>Drive Away</source>
        <translation>Vertreiben</translation>
    </message>
    <message>
        <source>Escape with a Captive</source>
        <translation>Jemanden verschleppen</translation>
    </message>
    <message>
        <source>Gain an Item</source>
        <translation>Etwas erbeuten</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Durchbrechen</translation>
    </message>
    <message>
        <source>Topple</source>
        <translation>Umwerfen</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Verletzung</translation>
    </message>
    <message>
        <source>Shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>Injury and Shock</source>
        <translation>Verletzung und Schock</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Nonlethal</source>
        <translation>Nicht tödlich</translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>Nonlethal, Continuity</source>
        <translation>Nicht tödlich, dauerhaft</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Steigerungspunkte</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Shocks</source>
        <translation>Schocks</translation>
    </message>
    <message>
        <source>Clues found</source>
        <translation>Gefundene Hinweise</translation>
    </message>
    <message>
        <source>{who} takes the {package} package.</source>
        <translation>{who} nimmt das Paket {package}.</translation>
    </message>
    <message>
        <source>{who} gives up the {package} package.</source>
        <translation>{who} gibt das Paket {package} ab.</translation>
    </message>
    <message>
        <source>{who} now has {ability} {value}.</source>
        <translation>{who} hat jetzt {ability} {value}.</translation>
    </message>
    <message>
        <source>{who} learns {ability}.</source>
        <translation>{who} lernt {ability}.</translation>
    </message>
    <message>
        <source>The kind of hero in this campaign: {setting}.</source>
        <translation>Der Heldentyp dieser Kampagne: {setting}.</translation>
    </message>
    <message>
        <source>Scenario {number} begins: {title}. Pools and Pushes are full.</source>
        <translation>Szenario {number} beginnt: {title}. Pools und Pushes sind voll.</translation>
    </message>
    <message>
        <source>The scenario {title} ends. All but Continuity cards are discarded.</source>
        <translation>Das Szenario {title} endet. Alle außer den dauerhaften Karten werden abgelegt.</translation>
    </message>
    <message>
        <source>Improvement points for {who}: {points}.</source>
        <translation>Steigerungspunkte für {who}: {points}.</translation>
    </message>
    <message>
        <source>The GM prepares a clue.</source>
        <translation>Die SL bereitet einen Hinweis vor.</translation>
    </message>
    <message>
        <source>The GM rewrites a hidden clue.</source>
        <translation>Die SL ändert einen verborgenen Hinweis.</translation>
    </message>
    <message>
        <source>The GM throws away a hidden clue.</source>
        <translation>Die SL verwirft einen verborgenen Hinweis.</translation>
    </message>
    <message>
        <source>{who} finds a clue with {ability}.</source>
        <translation>{who} findet mit {ability} einen Hinweis.</translation>
    </message>
    <message>
        <source>{who} spends a Push on {ability}.</source>
        <translation>{who} gibt einen Push für {ability} aus.</translation>
    </message>
    <message>
        <source>{who} passes {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.</source>
        <translation>{who} besteht {ability} mit {total} gegen Schwierigkeit {difficulty}, bei Einsatz {spend}.</translation>
    </message>
    <message>
        <source>{who} fails {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.</source>
        <translation>{who} scheitert bei {ability} mit {total} gegen Schwierigkeit {difficulty}, bei Einsatz {spend}.</translation>
    </message>
    <message>
        <source>{who} pays 1 to follow the lead.</source>
        <translation>{who} zahlt 1, um zu folgen.</translation>
    </message>
    <message>
        <source>{who} has no point to pay, so the Difficulty rises by 2.</source>
        <translation>{who} hat keinen Punkt übrig, also steigt die Schwierigkeit um 2.</translation>
    </message>
    <message>
        <source>{who} spends {spend} to help, which adds {added}.</source>
        <translation>{who} hilft mit Einsatz {spend}, das bringt {added}.</translation>
    </message>
    <message>
        <source>A hazard: {hazard}.</source>
        <translation>Eine Gefahr: {hazard}.</translation>
    </message>
    <message>
        <source>{who} takes a card: {card}.</source>
        <translation>{who} nimmt eine Karte: {card}.</translation>
    </message>
    <message>
        <source>{who} is rid of a card: {card}.</source>
        <translation>{who} wird eine Karte los: {card}.</translation>
    </message>
    <message>
        <source>That is one Injury too many. {who} dies.</source>
        <translation>Das ist eine Verletzung zu viel. {who} stirbt.</translation>
    </message>
    <message>
        <source>That is one Shock too many. {who} is lost to the story.</source>
        <translation>Das ist ein Schock zu viel. {who} ist für die Geschichte verloren.</translation>
    </message>
    <message>
        <source>{who} against {foe}. The objective is {objective}, at Difficulty {difficulty} and Toll {toll}.</source>
        <translation>{who} gegen {foe}. Das Ziel: {objective}, bei Schwierigkeit {difficulty} und Tribut {toll}.</translation>
    </message>
    <message>
        <source>{who} declares a spend of {spend}.</source>
        <translation>{who} sagt Einsatz {spend} an.</translation>
    </message>
    <message>
        <source>{who} fights to a margin of {margin}, and the running total is {total}.</source>
        <translation>{who} erkämpft eine Differenz von {margin}, die Summe steht bei {total}.</translation>
    </message>
    <message>
        <source>The group wins against {foe} and gains its objective: {objective}.</source>
        <translation>Die Gruppe gewinnt gegen {foe} und erreicht ihr Ziel: {objective}.</translation>
    </message>
    <message>
        <source>The group loses to {foe} and fails in its objective: {objective}.</source>
        <translation>Die Gruppe verliert gegen {foe} und verfehlt ihr Ziel: {objective}.</translation>
    </message>
    <message>
        <source>{who} pays the Toll of {toll}.</source>
        <translation>{who} zahlt den Tribut von {toll}.</translation>
    </message>
    <message>
        <source>{who} fights so well as to gain a Push.</source>
        <translation>{who} kämpft so gut, dass es einen Push bringt.</translation>
    </message>
    <message>
        <source>{who} fights so well as to refill {ability}.</source>
        <translation>{who} kämpft so gut, dass sich {ability} auffüllt.</translation>
    </message>
    <message>
        <source>the number of packages</source>
        <translation>die Zahl der Pakete</translation>
    </message>
    <message>
        <source>the points for General abilities</source>
        <translation>die Punkte für allgemeine Fähigkeiten</translation>
    </message>
    <message>
        <source>the cost of improvement</source>
        <translation>die Kosten der Steigerung</translation>
    </message>
    <message>
        <source>the rule that a rating never falls in play</source>
        <translation>die Regel, dass ein Wert im Spiel nie sinkt</translation>
    </message>
    <message>
        <source>the size of a pool</source>
        <translation>die Größe eines Pools</translation>
    </message>
    <message>
        <source>the number of Pushes</source>
        <translation>die Zahl der Pushes</translation>
    </message>
    <message>
        <source>the need for the Investigative ability</source>
        <translation>die nötige Ermittlungsfähigkeit</translation>
    </message>
    <message>
        <source>the rule that spends come before any roll</source>
        <translation>die Regel, dass Einsätze vor jedem Wurf kommen</translation>
    </message>
    <message>
        <source>the rule that the highest spend goes first</source>
        <translation>die Regel, dass der höchste Einsatz beginnt</translation>
    </message>
    <message>
        <source>First ability</source>
        <translation>Erste Fähigkeit</translation>
    </message>
    <message>
        <source>Second ability</source>
        <translation>Zweite Fähigkeit</translation>
    </message>
    <message>
        <source>Third ability</source>
        <translation>Dritte Fähigkeit</translation>
    </message>
    <message>
        <source>Fourth ability</source>
        <translation>Vierte Fähigkeit</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>Minor card</source>
        <translation>Leichte Karte</translation>
    </message>
    <message>
        <source>Major card</source>
        <translation>Schwere Karte</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Probe auf</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Ausweg</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>To these abilities</source>
        <translation>Auf diese Fähigkeiten</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>General abilities</source>
        <translation>Allgemeine Fähigkeiten</translation>
    </message>
    <message>
        <source>Investigative abilities</source>
        <translation>Ermittlungsfähigkeiten</translation>
    </message>
    <message>
        <source>foes</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>hazards</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Difficulties for amateur adventurers</source>
        <translation>Schwierigkeiten für Amateurabenteurer</translation>
    </message>
    <message>
        <source>Difficulties for soldiers</source>
        <translation>Schwierigkeiten für Soldaten</translation>
    </message>
    <message>
        <source>Difficulties for ex-insurgents</source>
        <translation>Schwierigkeiten für Ex-Aufständische</translation>
    </message>
    <message>
        <source>Difficulties for ordinary people</source>
        <translation>Schwierigkeiten für normale Leute</translation>
    </message>
    <message>
        <source>Occult Adventure mode: the fourth card is the last</source>
        <translation>Okkultes Abenteuer: Die vierte Karte ist die letzte</translation>
    </message>
    <message>
        <source>A miss by exactly 2 deals the Major card</source>
        <translation>Fehlen genau 2, gibt es die schwere Karte</translation>
    </message>
    <message>
        <source>Points for General abilities</source>
        <translation>Punkte für allgemeine Fähigkeiten</translation>
    </message>
    <message>
        <source>Packages to start with</source>
        <translation>Pakete zu Beginn</translation>
    </message>
    <message>
        <source>Pushes for each scenario</source>
        <translation>Pushes pro Szenario</translation>
    </message>
    <message>
        <source>Improvement points for each scenario</source>
        <translation>Steigerungspunkte pro Szenario</translation>
    </message>
    <message>
        <source>Points for an Investigative ability</source>
        <translation>Punkte für eine Ermittlungsfähigkeit</translation>
    </message>
    <message>
        <source>Focusing</source>
        <translation>Fokussieren</translation>
    </message>
    <message>
        <source>Gives your next task one more card.</source>
        <translation>Gibt deiner nächsten Probe eine Karte mehr.</translation>
    </message>
    <message>
        <source>Synching</source>
        <translation>Synchen</translation>
    </message>
    <message>
        <source>Opens a synch hole between two variants.</source>
        <translation>Öffnet ein Synchloch zwischen zwei Varianten.</translation>
    </message>
    <message>
        <source>Tacking</source>
        <translation>Koppeln</translation>
    </message>
    <message>
        <source>Runs a line for messages through a synch hole.</source>
        <translation>Legt eine Leitung für Nachrichten durch ein Synchloch.</translation>
    </message>
    <message>
        <source>Splicing</source>
        <translation>Spleißen</translation>
    </message>
    <message>
        <source>Moves a thing. Size and anachronism make it harder.</source>
        <translation>Bewegt ein Ding. Größe und Anachronismus erschweren es.</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Einnisten</translation>
    </message>
    <message>
        <source>Takes over a body. Alien minds are harder.</source>
        <translation>Übernimmt einen Körper. Fremdartige Geister sind schwerer.</translation>
    </message>
    <message>
        <source>Lockout</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Traps another Shifter in your variant.</source>
        <translation>Setzt einen anderen Shifter in deiner Variante fest.</translation>
    </message>
    <message>
        <source>Lashing</source>
        <translation>Zurückreißen</translation>
    </message>
    <message>
        <source>Undoes the last few moments.</source>
        <translation>Macht die letzten Momente ungeschehen.</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Walks your own body to a nearby variant.</source>
        <translation>Bringt deinen Körper in eine nahe Variante.</translation>
    </message>
    <message>
        <source>Scrolling</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Drifts you and your host forward in time.</source>
        <translation>Lässt dich und deinen Wirt in der Zeit vorwärts treiben.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Tens of minutes</source>
        <translation>Dutzende Minuten</translation>
    </message>
    <message>
        <source>Marauder</source>
        <translation>Marauder</translation>
    </message>
    <message>
        <source>Hosting and Scrolling</source>
        <translation>Einnisten und Vorspulen</translation>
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
        <translation>Zurückreißen und Vorspulen</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Tempest</translation>
    </message>
    <message>
        <source>Hosting, Lockout, Lashing and Scrolling</source>
        <translation>Einnisten, Sperren, Zurückreißen und Vorspulen</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Soziales</translation>
    </message>
    <message>
        <source>Psionic</source>
        <translation>Psionik</translation>
    </message>
    <message>
        <source>KNOW</source>
        <translation>KNOW</translation>
    </message>
    <message>
        <source>Technical</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Hilft</translation>
    </message>
    <message>
        <source>Can&apos;t help</source>
        <translation>Hilft nicht</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>the {rank} of spades</source>
        <translation>Pik-{rank}</translation>
    </message>
    <message>
        <source>the {rank} of clubs</source>
        <translation>Kreuz-{rank}</translation>
    </message>
    <message>
        <source>the {rank} of hearts</source>
        <translation>Herz-{rank}</translation>
    </message>
    <message>
        <source>the {rank} of diamonds</source>
        <translation>Karo-{rank}</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Spezialgebiet</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Nexus computer</source>
        <translation>Nexus-Computer</translation>
    </message>
    <message>
        <source>The impossible</source>
        <translation>Das Unmögliche</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Barely</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>Löschung</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Nexus is weakened</source>
        <translation>Nexus wird geschwächt</translation>
    </message>
    <message>
        <source>A natural variant is weakened</source>
        <translation>Eine Heimatvariante wird geschwächt</translation>
    </message>
    <message>
        <source>A natural variant collapses</source>
        <translation>Eine Heimatvariante kollabiert</translation>
    </message>
    <message>
        <source>A Rogue is stopped</source>
        <translation>Ein Abtrünniger wird gestoppt</translation>
    </message>
    <message>
        <source>A deviant variant collapses</source>
        <translation>Eine abweichende Variante kollabiert</translation>
    </message>
    <message>
        <source>A desired variant is steadied</source>
        <translation>Eine erwünschte Variante wird gefestigt</translation>
    </message>
    <message>
        <source>A natural variant is steadied</source>
        <translation>Eine Heimatvariante wird gefestigt</translation>
    </message>
    <message>
        <source>{who} has {skill} {level}.</source>
        <translation>{who} hat {skill} {level}.</translation>
    </message>
    <message>
        <source>{who} takes {family} as a Speciality.</source>
        <translation>{who} wählt {family} als Spezialgebiet.</translation>
    </message>
    <message>
        <source>{who} takes a {box} shiftbox.</source>
        <translation>{who} nimmt eine Shiftbox vom Typ {box}.</translation>
    </message>
    <message>
        <source>The deck is shuffled.</source>
        <translation>Das Deck wird gemischt.</translation>
    </message>
    <message>
        <source>{who} tries {what} {level} at Difficulty {difficulty}, and draws {cards}.</source>
        <translation>{who} versucht {what} {level} bei Schwierigkeit {difficulty} und zieht {cards}.</translation>
    </message>
    <message>
        <source>{who} keeps {card} for {what}: a result of {result}.</source>
        <translation>{who} behält {card} für {what}: Ergebnis {result}.</translation>
    </message>
    <message>
        <source>{who} achieves the impossible at {what}: {card} makes {result}.</source>
        <translation>{who} vollbringt bei {what} das Unmögliche: {card} ergibt {result}.</translation>
    </message>
    <message>
        <source>{who} succeeds at {what}: {card} makes {result}.</source>
        <translation>{who} hat Erfolg bei {what}: {card} ergibt {result}.</translation>
    </message>
    <message>
        <source>{who} barely succeeds at {what}: {card} makes {result}.</source>
        <translation>{who} hat knapp Erfolg bei {what}: {card} ergibt {result}.</translation>
    </message>
    <message>
        <source>{who} fails at {what}: {card} makes {result}.</source>
        <translation>{who} scheitert bei {what}: {card} ergibt {result}.</translation>
    </message>
    <message>
        <source>{who} is focused.</source>
        <translation>{who} ist fokussiert.</translation>
    </message>
    <message>
        <source>{who} synchs {from} to {to}.</source>
        <translation>{who} syncht {from} mit {to}.</translation>
    </message>
    <message>
        <source>{who} tacks a line between {from} and {to}.</source>
        <translation>{who} legt eine Leitung zwischen {from} und {to}.</translation>
    </message>
    <message>
        <source>{who} splices {name} from {from} into {to}.</source>
        <translation>{who} spleißt {name} von {from} nach {to}.</translation>
    </message>
    <message>
        <source>{who} splices a RENO into {to}.</source>
        <translation>{who} spleißt einen RENO nach {to}.</translation>
    </message>
    <message>
        <source>{who} splices into {to} in person.</source>
        <translation>{who} spleißt sich selbst nach {to}.</translation>
    </message>
    <message>
        <source>{who} splices their shiftbox into {to}.</source>
        <translation>{who} spleißt die eigene Shiftbox nach {to}.</translation>
    </message>
    <message>
        <source>{who} hosts into {name}, in {to}.</source>
        <translation>{who} nistet sich in {to} bei {name} ein.</translation>
    </message>
    <message>
        <source>{who} locks {other} out, in {to}.</source>
        <translation>{who} sperrt {other} in {to}.</translation>
    </message>
    <message>
        <source>{who} lashes time back in {to}.</source>
        <translation>{who} reißt in {to} die Zeit zurück.</translation>
    </message>
    <message>
        <source>{who} slides to {to}.</source>
        <translation>{who} gleitet nach {to}.</translation>
    </message>
    <message>
        <source>{who} scrolls {to} forward to {name}.</source>
        <translation>{who} spult {to} vor bis {name}.</translation>
    </message>
    <message>
        <source>{who} traces {other}&apos;s body to {variant}.</source>
        <translation>{who} ortet den Körper von {other} in {variant}.</translation>
    </message>
    <message>
        <source>The lockout on {who} is broken.</source>
        <translation>Die Sperre auf {who} ist gebrochen.</translation>
    </message>
    <message>
        <source>{who} punches out, and hangs in the Matrix.</source>
        <translation>{who} steigt aus und hängt in der Matrix.</translation>
    </message>
    <message>
        <source>{who} is cut off, and is punched out.</source>
        <translation>{who} ist abgeschnitten und wird hinausgeworfen.</translation>
    </message>
    <message>
        <source>{who} is back in their own body, in {variant}.</source>
        <translation>{who} ist zurück im eigenen Körper, in {variant}.</translation>
    </message>
    <message>
        <source>{who}&apos;s host, {name}, is killed.</source>
        <translation>Der Wirt von {who}, {name}, wird getötet.</translation>
    </message>
    <message>
        <source>A mission begins: {name}.</source>
        <translation>Eine Mission beginnt: {name}.</translation>
    </message>
    <message>
        <source>{variant} is on the map.</source>
        <translation>{variant} ist auf der Karte.</translation>
    </message>
    <message>
        <source>The map&apos;s entry for {variant} changes.</source>
        <translation>Der Eintrag zu {variant} auf der Karte ändert sich.</translation>
    </message>
    <message>
        <source>{variant} collapses.</source>
        <translation>{variant} kollabiert.</translation>
    </message>
    <message>
        <source>{who} is caught in the collapse, and thrown back to Nexus.</source>
        <translation>{who} gerät in den Kollaps und wird nach Nexus zurückgeworfen.</translation>
    </message>
    <message>
        <source>{who} was born there.</source>
        <translation>{who} wurde dort geboren.</translation>
    </message>
    <message>
        <source>The synch between {from} and {to} is broken.</source>
        <translation>Der Synch zwischen {from} und {to} ist gebrochen.</translation>
    </message>
    <message>
        <source>Into the Stack: {name}.</source>
        <translation>Auf den Stapel: {name}.</translation>
    </message>
    <message>
        <source>Recorded for the Stack: {name}.</source>
        <translation>Für den Stapel erfasst: {name}.</translation>
    </message>
    <message>
        <source>Out of the Stack: {name}.</source>
        <translation>Vom Stapel: {name}.</translation>
    </message>
    <message>
        <source>The Matrix shifts. {what}.</source>
        <translation>Die Matrix verschiebt sich. {what}.</translation>
    </message>
    <message>
        <source>{who} loses {amount} Stability, and has {left}.</source>
        <translation>{who} verliert {amount} Stabilität und hat noch {left}.</translation>
    </message>
    <message>
        <source>{who} gains {amount} Stability, and has {left}.</source>
        <translation>{who} gewinnt {amount} Stabilität und hat nun {left}.</translation>
    </message>
    <message>
        <source>{who} begins to flicker, and is a Ghost.</source>
        <translation>{who} beginnt zu flackern und ist ein Geist.</translation>
    </message>
    <message>
        <source>{who} is deleted.</source>
        <translation>{who} wird gelöscht.</translation>
    </message>
    <message>
        <source>{who} exists again, as a Ghost.</source>
        <translation>{who} existiert wieder, als Geist.</translation>
    </message>
    <message>
        <source>the points for skills</source>
        <translation>die Punkte für Fertigkeiten</translation>
    </message>
    <message>
        <source>the highest level of a skill</source>
        <translation>die höchste Stufe einer Fertigkeit</translation>
    </message>
    <message>
        <source>the one choice of Speciality</source>
        <translation>die einmalige Wahl des Spezialgebiets</translation>
    </message>
    <message>
        <source>the rules for shiftboxes</source>
        <translation>die Regeln für Shiftboxen</translation>
    </message>
    <message>
        <source>an ability&apos;s least Difficulty</source>
        <translation>die Mindestschwierigkeit einer Fähigkeit</translation>
    </message>
    <message>
        <source>the need for synched variants</source>
        <translation>den nötigen Synch der Varianten</translation>
    </message>
    <message>
        <source>a lockout</source>
        <translation>eine Sperre</translation>
    </message>
    <message>
        <source>the defences of Nexus</source>
        <translation>die Abwehr von Nexus</translation>
    </message>
    <message>
        <source>what the Nexus computer needs</source>
        <translation>die Voraussetzungen des Nexus-Computers</translation>
    </message>
    <message>
        <source>the one lasting deck</source>
        <translation>das eine fortlaufende Deck</translation>
    </message>
    <message>
        <source>the limits of the Stack</source>
        <translation>die Grenzen des Stapels</translation>
    </message>
    <message>
        <source>the most that a natural variant can cost</source>
        <translation>die Höchstkosten einer Heimatvariante</translation>
    </message>
    <message>
        <source>Adds or subtracts</source>
        <translation>Addiert oder zieht ab</translation>
    </message>
    <message>
        <source>The Nexus computer</source>
        <translation>Der Nexus-Computer</translation>
    </message>
    <message>
        <source>card values</source>
        <translation>Kartenwerte</translation>
    </message>
    <message>
        <source>families of skills</source>
        <translation>Fertigkeitsfamilien</translation>
    </message>
    <message>
        <source>Points for skills</source>
        <translation>Punkte für Fertigkeiten</translation>
    </message>
    <message>
        <source>Highest level of a skill</source>
        <translation>Höchste Stufe einer Fertigkeit</translation>
    </message>
    <message>
        <source>A small change in Stability</source>
        <translation>Kleine Änderung der Stabilität</translation>
    </message>
    <message>
        <source>A large change in Stability</source>
        <translation>Große Änderung der Stabilität</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Responsibility</source>
        <translation>Verantwortung</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Victory dice</source>
        <translation>Siegwürfel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Scenes owed</source>
        <translation>Offene Szenen</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Trouble dice</source>
        <translation>Ärgerwürfel</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Ärger</translation>
    </message>
    <message>
        <source>{who} {points}</source>
        <translation>{who} {points}</translation>
    </message>
    <message>
        <source>Round {round}: {scores}</source>
        <translation>Runde {round}: {scores}</translation>
    </message>
    <message>
        <source>{player} starts on a racer.</source>
        <translation>{player} beginnt einen Racer.</translation>
    </message>
    <message>
        <source>{racer} has Racing {racing}d6, Responsibility {responsibility}d6 and Relationships {relationships}d6.</source>
        <translation>{racer} hat Fahren {racing}W6, Verantwortung {responsibility}W6 und Beziehungen {relationships}W6.</translation>
    </message>
    <message>
        <source>{racer} starts with Car {car}d6, Job {job}d6 and Friends {friends}d6.</source>
        <translation>{racer} beginnt mit Auto {car}W6, Job {job}W6 und Freunde {friends}W6.</translation>
    </message>
    <message>
        <source>{racer}, played by {player}, is ready to race.</source>
        <translation>{racer}, gespielt von {player}, ist startklar.</translation>
    </message>
    <message>
        <source>{racer} is brought in, and waits for a free seat.</source>
        <translation>{racer} wird hereingeholt und wartet auf einen freien Platz.</translation>
    </message>
    <message>
        <source>The draft of {racer} is put aside.</source>
        <translation>Der Entwurf von {racer} wird verworfen.</translation>
    </message>
    <message>
        <source>{racer} hangs up the keys.</source>
        <translation>{racer} hängt die Schlüssel an den Nagel.</translation>
    </message>
    <message>
        <source>{racer} is back behind the wheel.</source>
        <translation>{racer} sitzt wieder am Steuer.</translation>
    </message>
    <message>
        <source>{racer} gets new details: {what}.</source>
        <translation>{racer} bekommt neue Details: {what}.</translation>
    </message>
    <message>
        <source>{racer} has {item} on the sheet.</source>
        <translation>{racer} hat {item} auf dem Bogen.</translation>
    </message>
    <message>
        <source>{racer} takes {item} off the sheet.</source>
        <translation>{racer} streicht {item} vom Bogen.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Baujahr</translation>
    </message>
    <message>
        <source>make</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>notes on the boss</source>
        <translation>Notizen zum Boss</translation>
    </message>
    <message>
        <source>pastimes</source>
        <translation>Hobbys</translation>
    </message>
    <message>
        <source>age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>ethnicity</source>
        <translation>Ethnie</translation>
    </message>
    <message>
        <source>parents</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>quirks</source>
        <translation>Macken</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>{racer} writes the skill {skill}.</source>
        <translation>{racer} notiert die Fertigkeit {skill}.</translation>
    </message>
    <message>
        <source>{racer} learns a new skill: {skill}.</source>
        <translation>{racer} lernt eine neue Fertigkeit: {skill}.</translation>
    </message>
    <message>
        <source>{racer} learns {skill} in place of {before}.</source>
        <translation>{racer} lernt {skill} anstelle von {before}.</translation>
    </message>
    <message>
        <source>{racer} rewrites {before} as {skill}.</source>
        <translation>{racer} macht aus {before} nun {skill}.</translation>
    </message>
    <message>
        <source>{racer} makes a note on {skill}.</source>
        <translation>{racer} notiert etwas zu {skill}.</translation>
    </message>
    <message>
        <source>{racer} strikes out {skill}.</source>
        <translation>{racer} streicht {skill}.</translation>
    </message>
    <message>
        <source>{player} objects to {racer}&apos;s skill {skill}.</source>
        <translation>{player} erhebt Einspruch gegen die Fertigkeit {skill} von {racer}.</translation>
    </message>
    <message>
        <source>{player} objects to {racer}&apos;s skill {skill}: {reason}</source>
        <translation>{player} erhebt Einspruch gegen die Fertigkeit {skill} von {racer}: {reason}</translation>
    </message>
    <message>
        <source>{player} withdraws the objection to {skill}.</source>
        <translation>{player} zieht den Einspruch gegen {skill} zurück.</translation>
    </message>
    <message>
        <source>The table dismisses {player}&apos;s objection to {skill}.</source>
        <translation>Die Gruppe weist den Einspruch von {player} gegen {skill} ab.</translation>
    </message>
    <message>
        <source>{racer} boosts with {skill}: a match of {before} becomes {after}.</source>
        <translation>{racer} boostet mit {skill}: Der Pasch steigt von {before} auf {after}.</translation>
    </message>
    <message>
        <source>{racer} boosts with {skill}, but the match stays at {after}.</source>
        <translation>{racer} boostet mit {skill}, doch der Pasch bleibt bei {after}.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>{lead}&apos;s real life</source>
        <translation>Alltag von {lead}</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Alltag</translation>
    </message>
    <message>
        <source>{racer} passes on a real life scene.</source>
        <translation>{racer} verzichtet auf eine Alltagsszene.</translation>
    </message>
    <message>
        <source>The table agrees to one more real life scene for everyone.</source>
        <translation>Die Gruppe beschließt eine weitere Alltagsszene für alle.</translation>
    </message>
    <message>
        <source>Cycle {cycle} opens with a race.</source>
        <translation>Zyklus {cycle} beginnt mit einem Rennen.</translation>
    </message>
    <message>
        <source>The terms of the race change.</source>
        <translation>Die Bedingungen des Rennens ändern sich.</translation>
    </message>
    <message numerus="yes">
        <source>{racers} line up for %n round(s).</source>
        <translation>
            <numerusform>{racers} treten über %n Runde an.</numerusform>
            <numerusform>{racers} treten über %n Runden an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{racers} line up. A lead of {lead} wins, and the road ends after %n round(s).</source>
        <translation>
            <numerusform>{racers} treten an. Ein Vorsprung von {lead} gewinnt, und die Straße endet nach %n Runde.</numerusform>
            <numerusform>{racers} treten an. Ein Vorsprung von {lead} gewinnt, und die Straße endet nach %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>{racer} drops out.</source>
        <translation>{racer} gibt auf.</translation>
    </message>
    <message>
        <source>The race is run out.</source>
        <translation>Das Rennen wird zu Ende gewürfelt.</translation>
    </message>
    <message>
        <source>{racer} wins the race.</source>
        <translation>{racer} gewinnt das Rennen.</translation>
    </message>
    <message>
        <source>Victory dice: {prizes}.</source>
        <translation>Siegwürfel: {prizes}.</translation>
    </message>
    <message>
        <source>Only a scene&apos;s first race pays, so this one was for pride.</source>
        <translation>Nur das erste Rennen einer Szene zahlt aus, hier ging es um die Ehre.</translation>
    </message>
    <message>
        <source>They line up for another race.</source>
        <translation>Sie stellen sich zum nächsten Rennen auf.</translation>
    </message>
    <message>
        <source>{player} makes round {round} harder for {racer}.</source>
        <translation>{player} macht Runde {round} für {racer} schwerer.</translation>
    </message>
    <message>
        <source>{player} makes round {round} harder for the whole field.</source>
        <translation>{player} macht Runde {round} für das ganze Feld schwerer.</translation>
    </message>
    <message>
        <source>A photo finish: {racers}.</source>
        <translation>Ein Fotofinish: {racers}.</translation>
    </message>
    <message>
        <source>The photo is too close to call: {scores}.</source>
        <translation>Das Foto ist zu knapp: {scores}.</translation>
    </message>
    <message>
        <source>The photo settles it: {scores}.</source>
        <translation>Das Foto entscheidet: {scores}.</translation>
    </message>
    <message>
        <source>Real life catches up with {racer}. The others share {dice}d6 of Trouble.</source>
        <translation>Der Alltag holt {racer} ein. Die anderen teilen sich {dice}W6 Ärger.</translation>
    </message>
    <message>
        <source>The contest will be {attribute} + {resource}.</source>
        <translation>Der Wettstreit geht auf {attribute} + {resource}.</translation>
    </message>
    <message>
        <source>The contest will be a friendly race on {attribute} + {resource}.</source>
        <translation>Der Wettstreit ist ein Freundschaftsrennen auf {attribute} + {resource}.</translation>
    </message>
    <message>
        <source>{racer} faces it with {attribute} + {resource}, {dice}d6.</source>
        <translation>{racer} stellt sich mit {attribute} + {resource}, {dice}W6.</translation>
    </message>
    <message>
        <source>{racer} takes on a friendly race with {attribute} + {resource}, {dice}d6.</source>
        <translation>{racer} fährt ein Freundschaftsrennen mit {attribute} + {resource}, {dice}W6.</translation>
    </message>
    <message>
        <source>{player} stakes {dice}d6.</source>
        <translation>{player} setzt {dice}W6.</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool is filled with {dice}d6 from the players in turn.</source>
        <translation>Der Ärger-Pool wird reihum mit {dice}W6 aufgefüllt.</translation>
    </message>
    <message>
        <source>{points} to {trouble}</source>
        <translation>{points} zu {trouble}</translation>
    </message>
    <message>
        <source>by the table&apos;s word</source>
        <translation>per Beschluss der Gruppe</translation>
    </message>
    <message>
        <source>{racer} beats Trouble {score}. {resource} rises to {value}d6.</source>
        <translation>{racer} schlägt den Ärger {score}. {resource} steigt auf {value}W6.</translation>
    </message>
    <message>
        <source>{racer} beats Trouble {score}. {resource} stays at {value}d6.</source>
        <translation>{racer} schlägt den Ärger {score}. {resource} bleibt bei {value}W6.</translation>
    </message>
    <message>
        <source>{racer} draws with Trouble {score}, and nothing changes.</source>
        <translation>{racer} und der Ärger trennen sich {score} unentschieden, nichts ändert sich.</translation>
    </message>
    <message>
        <source>{racer} loses to Trouble {score}.</source>
        <translation>{racer} unterliegt dem Ärger {score}.</translation>
    </message>
    <message numerus="yes">
        <source>{racer} buys it off with %n Victory dice. {resource} stays at {value}d6.</source>
        <translation>
            <numerusform>{racer} kauft sich mit %n Siegwürfel frei. {resource} bleibt bei {value}W6.</numerusform>
            <numerusform>{racer} kauft sich mit %n Siegwürfeln frei. {resource} bleibt bei {value}W6.</numerusform>
        </translation>
    </message>
    <message>
        <source>{racer} takes the loss. {resource} falls to {value}d6.</source>
        <translation>{racer} nimmt die Niederlage hin. {resource} sinkt auf {value}W6.</translation>
    </message>
    <message>
        <source>{racer} takes the loss. {resource} stays at {value}d6.</source>
        <translation>{racer} nimmt die Niederlage hin. {resource} bleibt bei {value}W6.</translation>
    </message>
    <message numerus="yes">
        <source>{racer} stakes %n Victory dice and uses {use}: {increase} rises by {gain} to {value}d6.</source>
        <translation>
            <numerusform>{racer} setzt %n Siegwürfel und nutzt {use}: {increase} steigt um {gain} auf {value}W6.</numerusform>
            <numerusform>{racer} setzt %n Siegwürfel und nutzt {use}: {increase} steigt um {gain} auf {value}W6.</numerusform>
        </translation>
    </message>
    <message>
        <source>{resource} pays for it, and falls to {value}d6.</source>
        <translation>{resource} zahlt dafür und sinkt auf {value}W6.</translation>
    </message>
    <message>
        <source>{racer}&apos;s {resource} burns: {dice}d6 make a match of {match}, which leaves {value}d6.</source>
        <translation>Bei {racer} brennt {resource}: {dice}W6 ergeben Pasch {match}, es bleiben {value}W6.</translation>
    </message>
    <message>
        <source>{racer}&apos;s car gets a new part: {part}.</source>
        <translation>Das Auto von {racer} bekommt ein neues Teil: {part}.</translation>
    </message>
    <message>
        <source>What {racer} has to show for it:</source>
        <translation>Was {racer} davon hat:</translation>
    </message>
    <message>
        <source>the age limit</source>
        <translation>die Altersgrenze</translation>
    </message>
    <message>
        <source>the agreed finish</source>
        <translation>das vereinbarte Ziel</translation>
    </message>
    <message>
        <source>the 13 dice for attributes</source>
        <translation>die 13 Würfel für Attribute</translation>
    </message>
    <message>
        <source>the limit on boosts in a round</source>
        <translation>das Limit für Boosts pro Runde</translation>
    </message>
    <message>
        <source>the burn</source>
        <translation>den Brand</translation>
    </message>
    <message>
        <source>the price of buying off a loss</source>
        <translation>den Preis fürs Freikaufen</translation>
    </message>
    <message>
        <source>the limit on complications</source>
        <translation>das Limit für Komplikationen</translation>
    </message>
    <message>
        <source>the eight starting skills</source>
        <translation>die acht Startfertigkeiten</translation>
    </message>
    <message>
        <source>the even sharing of scenes</source>
        <translation>die gleiche Verteilung der Szenen</translation>
    </message>
    <message>
        <source>the rule that a skill must fit the attribute</source>
        <translation>die Regel, dass eine Fertigkeit zum Attribut passen muss</translation>
    </message>
    <message>
        <source>the rule that attributes never change</source>
        <translation>die Regel, dass sich Attribute nie ändern</translation>
    </message>
    <message>
        <source>the length of the contest</source>
        <translation>die Länge des Wettstreits</translation>
    </message>
    <message>
        <source>a standing objection</source>
        <translation>einen bestehenden Einspruch</translation>
    </message>
    <message>
        <source>the single roll for resources</source>
        <translation>den einmaligen Wurf für Ressourcen</translation>
    </message>
    <message>
        <source>the wait for parked scenes</source>
        <translation>das Warten auf geparkte Szenen</translation>
    </message>
    <message>
        <source>the number of players that a scene needs</source>
        <translation>die nötige Personenzahl für eine Szene</translation>
    </message>
    <message>
        <source>the opening race</source>
        <translation>das Eröffnungsrennen</translation>
    </message>
    <message>
        <source>the rule that only a full list loses a skill</source>
        <translation>die Regel, dass nur eine volle Liste eine Fertigkeit verliert</translation>
    </message>
    <message>
        <source>the rule of one new skill for each real life scene</source>
        <translation>die Regel von einer neuen Fertigkeit pro Alltagsszene</translation>
    </message>
    <message>
        <source>the limit on a skill&apos;s uses</source>
        <translation>das Limit für Einsätze einer Fertigkeit</translation>
    </message>
    <message>
        <source>the limit on skills under one attribute</source>
        <translation>das Limit für Fertigkeiten unter einem Attribut</translation>
    </message>
    <message>
        <source>the least that a resource must be</source>
        <translation>den Mindestwert einer Ressource</translation>
    </message>
    <message>
        <source>the size of Trouble&apos;s pool</source>
        <translation>die Größe des Ärger-Pools</translation>
    </message>
    <message>
        <source>the limit on spending in one scene</source>
        <translation>das Limit für Ausgaben in einer Szene</translation>
    </message>
    <message>
        <source>Skill limits hold after creation</source>
        <translation>Fertigkeitslimits gelten auch im Spiel</translation>
    </message>
    <message>
        <source>Players needed for a scene</source>
        <translation>Nötige Personen für eine Szene</translation>
    </message>
    <message>
        <source>A boost adds dice instead of rerolling</source>
        <translation>Ein Boost gibt Würfel, statt neu zu würfeln</translation>
    </message>
    <message>
        <source>Dice that such a boost adds</source>
        <translation>Würfel, die so ein Boost gibt</translation>
    </message>
    <message>
        <source>Boosts for a side in a round</source>
        <translation>Boosts pro Seite und Runde</translation>
    </message>
    <message>
        <source>Uses of a skill in a contest</source>
        <translation>Einsätze einer Fertigkeit pro Wettstreit</translation>
    </message>
    <message>
        <source>Every race in a scene pays</source>
        <translation>Jedes Rennen einer Szene zahlt aus</translation>
    </message>
    <message>
        <source>Complications for a player in a race</source>
        <translation>Komplikationen pro Person und Rennen</translation>
    </message>
    <message>
        <source>Dice lost to a complication</source>
        <translation>Würfel, die eine Komplikation kostet</translation>
    </message>
    <message>
        <source>Complications that count against a racer in a round</source>
        <translation>Wirksame Komplikationen pro Racer und Runde</translation>
    </message>
    <message>
        <source>Fewest dice after complications</source>
        <translation>Mindestwürfel nach Komplikationen</translation>
    </message>
    <message>
        <source>Victory dice for dropping out</source>
        <translation>Siegwürfel fürs Aufgeben</translation>
    </message>
    <message>
        <source>Rounds until the highway ends</source>
        <translation>Runden bis zum Ende des Highways</translation>
    </message>
    <message>
        <source>Rounds in a real life contest</source>
        <translation>Runden eines Wettstreits im Alltag</translation>
    </message>
    <message>
        <source>Rise for a win</source>
        <translation>Anstieg bei Sieg</translation>
    </message>
    <message>
        <source>A win can raise Car</source>
        <translation>Ein Sieg kann Auto steigern</translation>
    </message>
    <message>
        <source>Fall for a loss</source>
        <translation>Verlust bei Niederlage</translation>
    </message>
    <message>
        <source>Victory dice for each point short</source>
        <translation>Siegwürfel pro fehlendem Punkt</translation>
    </message>
    <message>
        <source>Spendings in a scene</source>
        <translation>Ausgaben pro Szene</translation>
    </message>
    <message>
        <source>Least to use or pay with</source>
        <translation>Mindestwert zum Nutzen oder Zahlen</translation>
    </message>
    <message>
        <source>The gain is always 1</source>
        <translation>Der Zuwachs ist immer 1</translation>
    </message>
    <message>
        <source>The resource paid with also falls by 1</source>
        <translation>Die zahlende Ressource sinkt zusätzlich um 1</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Mumm</translation>
    </message>
    <message>
        <source>Muscle</source>
        <translation>Muskeln</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflexe</translation>
    </message>
    <message>
        <source>Brains</source>
        <translation>Grips</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Coolness</translation>
    </message>
    <message>
        <source>Dodge &amp; Escape</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Vehicle Attack</source>
        <translation>Fahrzeugangriff</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Showmanship</source>
        <translation>Showtalent</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Brutal</source>
        <translation>Brutal</translation>
    </message>
    <message>
        <source>Insane</source>
        <translation>Irrsinnig</translation>
    </message>
    <message>
        <source>scraped by</source>
        <translation>knapp</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>solide</translation>
    </message>
    <message>
        <source>sharp</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>spectacular</source>
        <translation>spektakulär</translation>
    </message>
    <message>
        <source>legendary</source>
        <translation>legendär</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Faust</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Sturz</translation>
    </message>
    <message>
        <source>Drowning</source>
        <translation>Ertrinken</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Finding other drivers and reading their state</source>
        <translation>Andere Fahrer finden und ihren Zustand erkennen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Resists weapons and mishaps</source>
        <translation>Widersteht Waffen und Unfällen</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>The damage of your signature attack</source>
        <translation>Der Schaden deines Spezialangriffs</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Running away, catching up, and ramming</source>
        <translation>Fliehen, aufholen und rammen</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Handling</translation>
    </message>
    <message>
        <source>Getting round. It also sets the tank, and costs weapon room.</source>
        <translation>Um die Kurve kommen. Bestimmt auch den Tank und kostet Waffenplatz.</translation>
    </message>
    <message>
        <source>Basic missile</source>
        <translation>Einfache Rakete</translation>
    </message>
    <message>
        <source>Accuracy 2, damage 5, medium range</source>
        <translation>Präzision 2, Schaden 5, mittlere Reichweite</translation>
    </message>
    <message>
        <source>Homing missile</source>
        <translation>Lenkrakete</translation>
    </message>
    <message>
        <source>Accuracy 3, damage 3, long range</source>
        <translation>Präzision 3, Schaden 3, große Reichweite</translation>
    </message>
    <message>
        <source>Autocannon</source>
        <translation>Maschinenkanone</translation>
    </message>
    <message>
        <source>Damage 7, medium range</source>
        <translation>Schaden 7, mittlere Reichweite</translation>
    </message>
    <message>
        <source>Machine gun</source>
        <translation>Maschinengewehr</translation>
    </message>
    <message>
        <source>Accuracy 1, damage 1, short range, endless ammunition</source>
        <translation>Präzision 1, Schaden 1, kurze Reichweite, endlose Munition</translation>
    </message>
    <message>
        <source>Mine dropper</source>
        <translation>Minenleger</translation>
    </message>
    <message>
        <source>A small trap, damage 10</source>
        <translation>Eine kleine Falle, Schaden 10</translation>
    </message>
    <message>
        <source>Caltrop dispenser</source>
        <translation>Krähenfußstreuer</translation>
    </message>
    <message>
        <source>A medium trap, damage 5 against Handling, split over Speed and Handling</source>
        <translation>Eine mittlere Falle, Schaden 5 gegen Handling, verteilt auf Tempo und Handling</translation>
    </message>
    <message>
        <source>Molotov cocktails</source>
        <translation>Molotowcocktails</translation>
    </message>
    <message>
        <source>Damage 2, short range, and smoke that blinds Sensors for a while</source>
        <translation>Schaden 2, kurze Reichweite, und Rauch, der Sensoren eine Weile blendet</translation>
    </message>
    <message>
        <source>Ramming spar</source>
        <translation>Rammsporn</translation>
    </message>
    <message>
        <source>Doubles the damage of a ram</source>
        <translation>Verdoppelt den Schaden beim Rammen</translation>
    </message>
    <message>
        <source>Oil slick</source>
        <translation>Ölspur</translation>
    </message>
    <message>
        <source>A large trap: Handling at Difficulty 7, or crash</source>
        <translation>Eine große Falle: Handling gegen Schwierigkeit 7, sonst Crash</translation>
    </message>
    <message>
        <source>Poison gas</source>
        <translation>Giftgas</translation>
    </message>
    <message>
        <source>10 dice of stun to the driver, past all Armour</source>
        <translation>10 Würfel Betäubung für den Fahrer, an jeder Panzerung vorbei</translation>
    </message>
    <message>
        <source>Signature attack</source>
        <translation>Spezialangriff</translation>
    </message>
    <message>
        <source>Special dice of damage, on the same leg</source>
        <translation>Spezial Würfel Schaden, auf derselben Etappe</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Rammen</translation>
    </message>
    <message>
        <source>Speed dice of damage, on the same leg</source>
        <translation>Tempo Würfel Schaden, auf derselben Etappe</translation>
    </message>
    <message>
        <source>Next generation engineering</source>
        <translation>Zukunftstechnik</translation>
    </message>
    <message>
        <source>One rating may be 6, out of the same 15 dice</source>
        <translation>Ein Wert darf 6 sein, aus denselben 15 Würfeln</translation>
    </message>
    <message>
        <source>Nanobots</source>
        <translation>Nanobots</translation>
    </message>
    <message>
        <source>Mend one rating, a die for each shot of ammunition</source>
        <translation>Reparieren einen Wert, einen Würfel pro Schuss Munition</translation>
    </message>
    <message>
        <source>KR power plant</source>
        <translation>KR-Kraftwerk</translation>
    </message>
    <message>
        <source>Never runs out of fuel</source>
        <translation>Der Treibstoff geht nie aus</translation>
    </message>
    <message>
        <source>Hovering</source>
        <translation>Schwebeantrieb</translation>
    </message>
    <message>
        <source>Immune to oil and caltrops, and half damage from falls</source>
        <translation>Immun gegen Öl und Krähenfüße, halber Schaden bei Stürzen</translation>
    </message>
    <message>
        <source>Life support</source>
        <translation>Lebenserhaltung</translation>
    </message>
    <message>
        <source>The driver is immune to gas, suffocation and drowning</source>
        <translation>Der Fahrer ist immun gegen Gas, Ersticken und Ertrinken</translation>
    </message>
    <message>
        <source>ATV</source>
        <translation>Geländeantrieb</translation>
    </message>
    <message>
        <source>Ignores a point of any terrain&apos;s penalty, or all of one terrain&apos;s</source>
        <translation>Ignoriert überall 1 Geländeabzug oder ein Gelände ganz</translation>
    </message>
    <message>
        <source>Satellite uplink</source>
        <translation>Satellitenlink</translation>
    </message>
    <message>
        <source>5 dice for Navigation, half as much again for stunts, and 5 Glory for a crash</source>
        <translation>5 Würfel für Navigation, +50 % bei Stunts, 5 Ruhm pro Crash</translation>
    </message>
    <message>
        <source>Ejection system</source>
        <translation>Schleudersitz</translation>
    </message>
    <message>
        <source>Saves the driver from explosions, cliffs, lava and the like</source>
        <translation>Rettet den Fahrer vor Explosionen, Klippen, Lava und Ähnlichem</translation>
    </message>
    <message>
        <source>Aura Sight</source>
        <translation>Aurasicht</translation>
    </message>
    <message>
        <source>Danger Sense</source>
        <translation>Gefahrensinn</translation>
    </message>
    <message>
        <source>Empathy</source>
        <translation>Empathie</translation>
    </message>
    <message>
        <source>Precognition</source>
        <translation>Vorahnung</translation>
    </message>
    <message>
        <source>Pyrokinesis</source>
        <translation>Pyrokinese</translation>
    </message>
    <message>
        <source>Remote Viewing</source>
        <translation>Fernsicht</translation>
    </message>
    <message>
        <source>Telekinesis</source>
        <translation>Telekinese</translation>
    </message>
    <message>
        <source>Telepathy</source>
        <translation>Telepathie</translation>
    </message>
    <message>
        <source>Teleportation</source>
        <translation>Teleportation</translation>
    </message>
    <message>
        <source>Nerve. It goes with Speed.</source>
        <translation>Nerven. Gehört zu Tempo.</translation>
    </message>
    <message>
        <source>Strength, and resisting wounds</source>
        <translation>Kraft, und Wunden widerstehen</translation>
    </message>
    <message>
        <source>Handling, attacking and dodging</source>
        <translation>Handling, Angriff und Ausweichen</translation>
    </message>
    <message>
        <source>Wits. It goes with Sensors.</source>
        <translation>Verstand. Gehört zu Sensoren.</translation>
    </message>
    <message>
        <source>Poise, charm and psionics</source>
        <translation>Haltung, Charme und Psi</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Adds Muscle</source>
        <translation>Plus Muskeln</translation>
    </message>
    <message>
        <source>For each storey</source>
        <translation>Pro Stockwerk</translation>
    </message>
    <message>
        <source>Stops the breath</source>
        <translation>Raubt den Atem</translation>
    </message>
    <message>
        <source>One to eject from</source>
        <translation>Fall für den Schleudersitz</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Carried successes</source>
        <translation>Übertragene Erfolge</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Legs cleared</source>
        <translation>Geschaffte Etappen</translation>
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
        <translation>Ein Rennen</translation>
    </message>
    <message>
        <source>A duel</source>
        <translation>Ein Duell</translation>
    </message>
    <message>
        <source>The hunt for {lead}</source>
        <translation>Die Jagd auf {lead}</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Chases</source>
        <translation>Verfolgungsjagden</translation>
    </message>
    <message>
        <source>Birthplace and family</source>
        <translation>Geburtsort und Familie</translation>
    </message>
    <message>
        <source>Before the autoduel</source>
        <translation>Vor dem Autoduell</translation>
    </message>
    <message>
        <source>How they got into it</source>
        <translation>Der Weg dorthin</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Strangest thing about them</source>
        <translation>Das seltsamste Erlebnis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Decal and paint scheme</source>
        <translation>Emblem und Lackierung</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Catch phrase</source>
        <translation>Spruch</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>a task</source>
        <translation>eine Probe</translation>
    </message>
    <message>
        <source>a manoeuvre</source>
        <translation>ein Manöver</translation>
    </message>
    <message>
        <source>holding the line</source>
        <translation>das Halten der Spur</translation>
    </message>
    <message>
        <source>a stunt</source>
        <translation>einen Stunt</translation>
    </message>
    <message>
        <source>an attack</source>
        <translation>einen Angriff</translation>
    </message>
    <message>
        <source>a dodge</source>
        <translation>ein Ausweichmanöver</translation>
    </message>
    <message>
        <source>avoiding a trap</source>
        <translation>das Umfahren einer Falle</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>hit location</source>
        <translation>die Trefferzone</translation>
    </message>
    <message>
        <source>{who} rolls for {what}: {result}.</source>
        <translation>{who} würfelt für {what}: {result}.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es), {word}</source>
        <translation>
            <numerusform>%n Erfolg, {word}</numerusform>
            <numerusform>%n Erfolge, {word}</numerusform>
        </translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>ein Fehlschlag</translation>
    </message>
    <message numerus="yes">
        <source>a fumble, with %n one(s)</source>
        <translation>
            <numerusform>ein Patzer mit %n Eins</numerusform>
            <numerusform>ein Patzer mit %n Einsen</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} beats {other} with an Outcome of {outcome}.</source>
        <translation>{who} schlägt {other} mit Erfolgsgrad {outcome}.</translation>
    </message>
    <message>
        <source>Neither gives an inch.</source>
        <translation>Niemand gibt nach.</translation>
    </message>
    <message>
        <source>{who}&apos;s sheet changes: {what}.</source>
        <translation>Der Bogen von {who} ändert sich: {what}.</translation>
    </message>
    <message>
        <source>{who} spends {glory} Glory: {what}.</source>
        <translation>{who} gibt {glory} Ruhm aus: {what}.</translation>
    </message>
    <message>
        <source>The campaign is set {era}, and is {tone}.</source>
        <translation>Die Kampagne spielt {era} und ist {tone}.</translation>
    </message>
    <message>
        <source>before the Collapse</source>
        <translation>vor dem Kollaps</translation>
    </message>
    <message>
        <source>after the Collapse</source>
        <translation>nach dem Kollaps</translation>
    </message>
    <message>
        <source>gritty</source>
        <translation>rau</translation>
    </message>
    <message>
        <source>larger than life</source>
        <translation>überlebensgroß</translation>
    </message>
    <message numerus="yes">
        <source>Everyone rests for %n day(s).</source>
        <translation>
            <numerusform>Alle ruhen %n Tag.</numerusform>
            <numerusform>Alle ruhen %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} has {part} repaired to {dice}.</source>
        <translation>{who} lässt {part} auf {dice} reparieren.</translation>
    </message>
    <message>
        <source>{who}&apos;s nanobots bring {part} back to {dice}.</source>
        <translation>Die Nanobots von {who} bringen {part} wieder auf {dice}.</translation>
    </message>
    <message>
        <source>{who} refuels and reloads.</source>
        <translation>{who} tankt und lädt nach.</translation>
    </message>
    <message>
        <source>{who} drives {km} km.</source>
        <translation>{who} fährt {km} km.</translation>
    </message>
    <message>
        <source>A new evening brings 1 Glory to {who}.</source>
        <translation>Ein neuer Abend bringt 1 Ruhm für {who}.</translation>
    </message>
    <message>
        <source>{who} steals {glory} Glory from {other}.</source>
        <translation>{who} stiehlt {glory} Ruhm von {other}.</translation>
    </message>
    <message>
        <source>The footage earns {who} 5 Glory.</source>
        <translation>Die Aufnahmen bringen {who} 5 Ruhm.</translation>
    </message>
    <message>
        <source>The course {course} is drawn up.</source>
        <translation>Die Strecke {course} wird abgesteckt.</translation>
    </message>
    <message>
        <source>The course {course} is closed.</source>
        <translation>Die Strecke {course} wird geschlossen.</translation>
    </message>
    <message>
        <source>The flag drops. In order: {order}.</source>
        <translation>Die Flagge fällt. Reihenfolge: {order}.</translation>
    </message>
    <message>
        <source>The gates close behind {order}.</source>
        <translation>Die Tore schließen sich hinter {order}.</translation>
    </message>
    <message>
        <source>{who} makes a run for it. In order: {order}.</source>
        <translation>{who} ergreift die Flucht. Reihenfolge: {order}.</translation>
    </message>
    <message>
        <source>{who} wins, for {glory} Glory and ${prize}. {other} is second, for {share} Glory.</source>
        <translation>{who} gewinnt {glory} Ruhm und {prize}&#xa0;$. {other} holt Platz zwei und {share} Ruhm.</translation>
    </message>
    <message numerus="yes">
        <source>For {who} the leg is now Difficulty {difficulty}, and needs %n success(es).</source>
        <translation>
            <numerusform>Für {who} hat die Etappe jetzt Schwierigkeit {difficulty} und braucht %n Erfolg.</numerusform>
            <numerusform>Für {who} hat die Etappe jetzt Schwierigkeit {difficulty} und braucht %n Erfolge.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} clears {leg}.</source>
        <translation>{who} schafft {leg}.</translation>
    </message>
    <message>
        <source>leg {number}</source>
        <translation>Etappe {number}</translation>
    </message>
    <message>
        <source>{who} crosses the line.</source>
        <translation>{who} fährt ins Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>{who} loses %n success(es) to {other}.</source>
        <translation>
            <numerusform>{who} verliert %n Erfolg an {other}.</numerusform>
            <numerusform>{who} verliert %n Erfolge an {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} pulls off {stunt}, for {glory} Glory.</source>
        <translation>{who} meistert {stunt}, für {glory} Ruhm.</translation>
    </message>
    <message>
        <source>{who} bides their time.</source>
        <translation>{who} wartet ab.</translation>
    </message>
    <message>
        <source>{who} crashes.</source>
        <translation>{who} baut einen Crash.</translation>
    </message>
    <message>
        <source>{who} wipes out.</source>
        <translation>{who} baut einen Totalcrash.</translation>
    </message>
    <message numerus="yes">
        <source>{who} picks the way: Difficulty {difficulty}, and %n success(es) to clear.</source>
        <translation>
            <numerusform>{who} wählt den Weg: Schwierigkeit {difficulty}, %n Erfolg nötig.</numerusform>
            <numerusform>{who} wählt den Weg: Schwierigkeit {difficulty}, %n Erfolge nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} lets the chance go.</source>
        <translation>{who} lässt die Gelegenheit verstreichen.</translation>
    </message>
    <message>
        <source>{who} gets away.</source>
        <translation>{who} entkommt.</translation>
    </message>
    <message>
        <source>{who} is caught.</source>
        <translation>{who} wird gestellt.</translation>
    </message>
    <message>
        <source>{who} hits {other}: {weapon}, with an Outcome of {outcome}.</source>
        <translation>{who} trifft {other}: {weapon}, mit Erfolgsgrad {outcome}.</translation>
    </message>
    <message>
        <source>{who} misses {other}: {weapon}.</source>
        <translation>{who} verfehlt {other}: {weapon}.</translation>
    </message>
    <message>
        <source>{who} leaves a surprise behind: {weapon}.</source>
        <translation>{who} hinterlässt eine Überraschung: {weapon}.</translation>
    </message>
    <message>
        <source>{who} gets past a trap: {weapon}.</source>
        <translation>{who} entgeht einer Falle: {weapon}.</translation>
    </message>
    <message>
        <source>{who} drives into a trap: {weapon}.</source>
        <translation>{who} fährt in eine Falle: {weapon}.</translation>
    </message>
    <message>
        <source>{who} is under Threat: {threat}, {dice} dice.</source>
        <translation>{who} ist in Gefahr: {threat}, {dice} Würfel.</translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle is under Threat: {threat}, {dice} dice.</source>
        <translation>Das Fahrzeug von {who} ist in Gefahr: {threat}, {dice} Würfel.</translation>
    </message>
    <message>
        <source>{who} is safe from it ({threat}), thanks to {feature}.</source>
        <translation>{who} ist davor sicher ({threat}), dank {feature}.</translation>
    </message>
    <message>
        <source>{who} shrugs it off.</source>
        <translation>{who} steckt es weg.</translation>
    </message>
    <message>
        <source>A wound of {wound} is headed for {who}&apos;s {part}.</source>
        <translation>Bei {who} droht eine Wunde von {wound} auf {part}.</translation>
    </message>
    <message>
        <source>{who}&apos;s {part} drops to {dice}.</source>
        <translation>Bei {who} sinkt {part} auf {dice}.</translation>
    </message>
    <message>
        <source>{who}&apos;s {part} is stunned to {dice}.</source>
        <translation>Bei {who} sinkt {part} durch Betäubung auf {dice}.</translation>
    </message>
    <message numerus="yes">
        <source>Smoke cuts {who}&apos;s Sensors to {dice} for %n turn(s).</source>
        <translation>
            <numerusform>Rauch senkt die Sensoren von {who} für %n Zug auf {dice}.</numerusform>
            <numerusform>Rauch senkt die Sensoren von {who} für %n Züge auf {dice}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle is scrap.</source>
        <translation>Das Fahrzeug von {who} ist Schrott.</translation>
    </message>
    <message>
        <source>It is all over for {who}.</source>
        <translation>Für {who} ist alles vorbei.</translation>
    </message>
    <message>
        <source>{who} is in no state to drive.</source>
        <translation>{who} kann nicht mehr fahren.</translation>
    </message>
    <message>
        <source>{who}&apos;s vehicle won&apos;t run.</source>
        <translation>Das Fahrzeug von {who} läuft nicht mehr.</translation>
    </message>
    <message>
        <source>{who} is out of fuel.</source>
        <translation>{who} hat keinen Treibstoff mehr.</translation>
    </message>
    <message>
        <source>{who} pulls out.</source>
        <translation>{who} gibt auf.</translation>
    </message>
    <message>
        <source>an empty weapon</source>
        <translation>eine leere Waffe</translation>
    </message>
    <message>
        <source>the rule against mixing ATVs</source>
        <translation>das Verbot, Geländeantriebe zu mischen</translation>
    </message>
    <message>
        <source>a budget of creation</source>
        <translation>ein Budget der Erschaffung</translation>
    </message>
    <message>
        <source>what is allowed before the Collapse</source>
        <translation>die Grenzen der Zeit vor dem Kollaps</translation>
    </message>
    <message>
        <source>what Glory can buy</source>
        <translation>die Grenzen dessen, was Ruhm kauft</translation>
    </message>
    <message>
        <source>the fuel in the tank</source>
        <translation>den Treibstoff im Tank</translation>
    </message>
    <message>
        <source>the limit on Glory dice</source>
        <translation>das Limit für Ruhmwürfel</translation>
    </message>
    <message>
        <source>the highest rank</source>
        <translation>den höchsten Rang</translation>
    </message>
    <message>
        <source>the Difficulty of a track</source>
        <translation>die Schwierigkeit eines Rundkurses</translation>
    </message>
    <message>
        <source>the limits on Major Qualities</source>
        <translation>die Limits für große Vorzüge</translation>
    </message>
    <message>
        <source>the one Speed roll in a turn</source>
        <translation>den einen Tempowurf pro Zug</translation>
    </message>
    <message>
        <source>the price</source>
        <translation>den Preis</translation>
    </message>
    <message>
        <source>the reach</source>
        <translation>die Reichweite</translation>
    </message>
    <message>
        <source>the room for weapons</source>
        <translation>den Platz für Waffen</translation>
    </message>
    <message>
        <source>a vehicle&apos;s being scrap</source>
        <translation>den Totalschaden eines Fahrzeugs</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>Schwierigkeiten</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Erfolgsgrade</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Lowest Difficulty after modifiers</source>
        <translation>Niedrigste Schwierigkeit nach Modifikatoren</translation>
    </message>
    <message>
        <source>Kilometres in the tank for each die of Handling</source>
        <translation>Kilometer im Tank pro Würfel Handling</translation>
    </message>
    <message>
        <source>Kilometres that a turn of combat costs</source>
        <translation>Kilometer, die ein Kampfzug kostet</translation>
    </message>
    <message>
        <source>Legs that short range reaches</source>
        <translation>Etappen bei kurzer Reichweite</translation>
    </message>
    <message>
        <source>Legs that medium range reaches</source>
        <translation>Etappen bei mittlerer Reichweite</translation>
    </message>
    <message>
        <source>Legs that long range reaches</source>
        <translation>Etappen bei großer Reichweite</translation>
    </message>
    <message>
        <source>Vehicles that a small trap tests</source>
        <translation>Fahrzeuge, die eine kleine Falle prüft</translation>
    </message>
    <message>
        <source>Vehicles that a medium trap tests</source>
        <translation>Fahrzeuge, die eine mittlere Falle prüft</translation>
    </message>
    <message>
        <source>Vehicles that a large trap tests</source>
        <translation>Fahrzeuge, die eine große Falle prüft</translation>
    </message>
    <message>
        <source>Glory to reroll a hit location</source>
        <translation>Ruhm für eine neue Trefferzone</translation>
    </message>
    <message>
        <source>Dice that a driver regains in a day</source>
        <translation>Würfel, die ein Fahrer pro Tag heilt</translation>
    </message>
    <message>
        <source>Dollars to repair a die</source>
        <translation>Dollar pro repariertem Würfel</translation>
    </message>
    <message>
        <source>Glory for each point of a Skill&apos;s new rank</source>
        <translation>Ruhm pro Punkt des neuen Fertigkeitsrangs</translation>
    </message>
    <message>
        <source>Glory for each point of an Ability&apos;s or rating&apos;s new rank</source>
        <translation>Ruhm pro Punkt des neuen Attributs oder Fahrzeugwerts</translation>
    </message>
    <message>
        <source>Glory for a weapon</source>
        <translation>Ruhm für eine Waffe</translation>
    </message>
    <message>
        <source>Glory for a Minor Quality or bonus feature</source>
        <translation>Ruhm für kleinen Vorzug oder Sonderausstattung</translation>
    </message>
    <message>
        <source>A note:</source>
        <translation>Eine Notiz:</translation>
    </message>
    <message>
        <source>A note is edited.</source>
        <translation>Eine Notiz wird bearbeitet.</translation>
    </message>
    <message>
        <source>A note is deleted.</source>
        <translation>Eine Notiz wird gelöscht.</translation>
    </message>
    <message>
        <source>A note is moved.</source>
        <translation>Eine Notiz wird verschoben.</translation>
    </message>
    <message>
        <source>A note is erased for good. Copies, backups and exports made before now still hold it.</source>
        <translation>Eine Notiz wird endgültig gelöscht. Frühere Kopien, Sicherungen und Exporte enthalten sie weiterhin.</translation>
    </message>
    <message>
        <source>A picture is erased for good. Copies, backups and exports made before now still hold it.</source>
        <translation>Ein Bild wird endgültig gelöscht. Frühere Kopien, Sicherungen und Exporte enthalten es weiterhin.</translation>
    </message>
    <message>
        <source>{member} joins the cast.</source>
        <translation>{member} kommt ins Ensemble.</translation>
    </message>
    <message>
        <source>The cast&apos;s entry for {member} changes.</source>
        <translation>Der Eintrag zu {member} im Ensemble ändert sich.</translation>
    </message>
    <message>
        <source>{member} leaves the cast.</source>
        <translation>{member} verlässt das Ensemble.</translation>
    </message>
    <message>
        <source>{member} gets a picture.</source>
        <translation>{member} bekommt ein Bild.</translation>
    </message>
    <message>
        <source>{member} loses a picture.</source>
        <translation>{member} verliert ein Bild.</translation>
    </message>
    <message>
        <source>Here the story ends.</source>
        <translation>Hier endet die Geschichte.</translation>
    </message>
    <message>
        <source>What became of {who}:</source>
        <translation>Was aus {who} wurde:</translation>
    </message>
    <message>
        <source>House rule: {row} changes among the {list}.</source>
        <translation>Hausregel: In der Liste „{list}“ ändert sich {row}.</translation>
    </message>
    <message>
        <source>House rule: the {list} are reset.</source>
        <translation>Hausregel: Die Liste „{list}“ wird zurückgesetzt.</translation>
    </message>
    <message>
        <source>{player} starts on a character.</source>
        <translation>{player} beginnt einen Charakter.</translation>
    </message>
    <message>
        <source>{who} gets new details.</source>
        <translation>{who} bekommt neue Details.</translation>
    </message>
    <message>
        <source>{who} enters the story.</source>
        <translation>{who} betritt die Geschichte.</translation>
    </message>
    <message>
        <source>The draft of {who} is put aside.</source>
        <translation>Der Entwurf von {who} wird verworfen.</translation>
    </message>
    <message>
        <source>{who} leaves the story.</source>
        <translation>{who} verlässt die Geschichte.</translation>
    </message>
    <message>
        <source>Correction for {who}: {what} from {before} to {after}.</source>
        <translation>Korrektur für {who}: {what} von {before} auf {after}.</translation>
    </message>
    <message>
        <source>The table declares the result.</source>
        <translation>Die Gruppe legt das Ergebnis fest.</translation>
    </message>
    <message>
        <source>Scene {number} opens.</source>
        <translation>Szene {number} beginnt.</translation>
    </message>
    <message>
        <source>A scene</source>
        <translation>Eine Szene</translation>
    </message>
    <message>
        <source>Other scenes</source>
        <translation>Andere Szenen</translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation>Rückgängig: {what}</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>Wiederholt: {what}</translation>
    </message>
    <message>
        <source>The table overrules {rule}.</source>
        <translation>Die Gruppe übergeht {rule}.</translation>
    </message>
    <message>
        <source>The campaign is now called {title}.</source>
        <translation>Die Kampagne heißt jetzt {title}.</translation>
    </message>
    <message>
        <source>Evening {number} begins.</source>
        <translation>Abend {number} beginnt.</translation>
    </message>
    <message>
        <source>{player} joins the table.</source>
        <translation>{player} kommt an den Tisch.</translation>
    </message>
    <message>
        <source>{before} now goes by {player}.</source>
        <translation>{before} heißt jetzt {player}.</translation>
    </message>
    <message>
        <source>{player} is back at the table.</source>
        <translation>{player} ist zurück am Tisch.</translation>
    </message>
    <message>
        <source>{player} is away for now.</source>
        <translation>{player} ist vorerst abwesend.</translation>
    </message>
    <message>
        <source>{player} leaves the campaign.</source>
        <translation>{player} verlässt die Kampagne.</translation>
    </message>
    <message>
        <source>Scene {number} gets its setting.</source>
        <translation>Szene {number} bekommt Ort und Zeit.</translation>
    </message>
    <message>
        <source>We cut away from scene {number}.</source>
        <translation>Schnitt: Wir verlassen Szene {number}.</translation>
    </message>
    <message>
        <source>Back to scene {number}.</source>
        <translation>Zurück zu Szene {number}.</translation>
    </message>
    <message>
        <source>Scene {number} ends.</source>
        <translation>Szene {number} endet.</translation>
    </message>
    <message>
        <source>The table abandons scene {number}.</source>
        <translation>Die Gruppe bricht Szene {number} ab.</translation>
    </message>
    <message>
        <source>House rule: {rule} is now {after} (it was {before}).</source>
        <translation>Hausregel: „{rule}“ ist jetzt {after} (vorher {before}).</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>A line is drawn.</source>
        <translation>Eine Grenze wird gezogen.</translation>
    </message>
    <message>
        <source>A veil is agreed.</source>
        <translation>Ein Schleier wird vereinbart.</translation>
    </message>
    <message>
        <source>A line or veil is lifted.</source>
        <translation>Eine Grenze oder ein Schleier wird aufgehoben.</translation>
    </message>
    <message>
        <source>The table adds an idea: {idea}</source>
        <translation>Die Gruppe ergänzt eine Idee: {idea}</translation>
    </message>
    <message>
        <source>The table drops an idea: {idea}</source>
        <translation>Die Gruppe streicht eine Idee: {idea}</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>{who} rolls {dice}: {result}.</source>
        <translation>{who} würfelt {dice}: {result}.</translation>
    </message>
    <message numerus="yes">
        <source>{who} rolls {dice}: %n success(es).</source>
        <translation>
            <numerusform>{who} würfelt {dice}: %n Erfolg.</numerusform>
            <numerusform>{who} würfelt {dice}: %n Erfolge.</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} rolls {dice}: a best match of {result}.</source>
        <translation>{who} würfelt {dice}: bester Pasch {result}.</translation>
    </message>
    <message>
        <source>{who} gives up the package {package}.</source>
        <translation>{who} gibt das Paket {package} ab.</translation>
    </message>
    <message>
        <source>Run, climb, and dodge a fall or a fire.</source>
        <translation>Rennen, klettern, Sturz und Feuer entgehen.</translation>
    </message>
    <message>
        <source>Keep your mind when horror strikes.</source>
        <translation>Bei Verstand bleiben, wenn das Grauen kommt.</translation>
    </message>
    <message>
        <source>Handle a car, a carriage or a boat.</source>
        <translation>Auto, Kutsche oder Boot lenken.</translation>
    </message>
    <message>
        <source>Your one roll in every fight.</source>
        <translation>Dein einer Wurf in jedem Kampf.</translation>
    </message>
    <message>
        <source>Rid a friend of an Injury card.</source>
        <translation>Andere von einer Verletzungskarte befreien.</translation>
    </message>
    <message>
        <source>Withstand poison, cold and sickness.</source>
        <translation>Gift, Kälte und Krankheit widerstehen.</translation>
    </message>
    <message>
        <source>Mend a machine, or pick a lock.</source>
        <translation>Maschinen reparieren, Schlösser knacken.</translation>
    </message>
    <message>
        <source>Have just the right thing with you.</source>
        <translation>Genau das Richtige dabeihaben.</translation>
    </message>
    <message>
        <source>Notice danger before it arrives.</source>
        <translation>Gefahr bemerken, bevor sie da ist.</translation>
    </message>
    <message>
        <source>Hide, shadow, and get in unseen.</source>
        <translation>Verstecken, beschatten, ungesehen eindringen.</translation>
    </message>
    <message>
        <source>{who} spreads the remaining points.</source>
        <translation>{who} verteilt die restlichen Punkte.</translation>
    </message>
    <message>
        <source>Most dice in a Threat from the list</source>
        <translation>Höchstzahl an Würfeln einer Gefahr aus der Liste</translation>
    </message>
    <message>
        <source>House rule: {row} is removed from the {list}.</source>
        <translation>Hausregel: {row} wird aus der Liste „{list}“ entfernt.</translation>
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
        <translation>Die Rüstung hält {stopped} von {rolled} ab.</translation>
    </message>
    <message>
        <source>{who} can&apos;t leave the leg before the quarry does.</source>
        <translation>{who} kann die Etappe nicht vor der Beute verlassen.</translation>
    </message>
    <message>
        <source>The scenario is now called {title}.</source>
        <translation>Das Szenario heißt jetzt {title}.</translation>
    </message>
</context>
<context>
    <name>NewCampaignDialog</name>
    <message>
        <source>%1 needs at least %2 players. Write their names first.</source>
        <translation>Für %1 braucht es mindestens %2 Personen. Schreib zuerst ihre Namen.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>Kampagne beginnen</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Who is the GM?</source>
        <translation>Wer leitet das Spiel?</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Who is playing? %1 to %2 people. More can join later.</source>
        <translation>Wer spielt mit? %1 bis %2 Personen. Weitere können später dazukommen.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Person %1</translation>
    </message>
</context>
<context>
    <name>NewCharacterDialog</name>
    <message>
        <source>Whose character?</source>
        <translation>Wessen Charakter?</translation>
    </message>
    <message>
        <source>The GM&apos;s characters are extras, and no budget limits them.</source>
        <translation>Die Charaktere der SL sind NSC, für sie gilt kein Budget.</translation>
    </message>
    <message>
        <source>Add the players first, on the Players page.</source>
        <translation>Trag zuerst auf der Seite „Gruppe“ ein, wer mitspielt.</translation>
    </message>
    <message>
        <source>Make an extra</source>
        <translation>NSC erstellen</translation>
    </message>
    <message>
        <source>Make a new one</source>
        <translation>Neu erstellen</translation>
    </message>
</context>
<context>
    <name>NewExtraButton</name>
    <message>
        <source>Make an extra</source>
        <translation>NSC erstellen</translation>
    </message>
</context>
<context>
    <name>NewRacerDialog</name>
    <message>
        <source>Whose racer?</source>
        <translation>Wessen Racer?</translation>
    </message>
    <message>
        <source>A player races one at a time, but can have the next one drafted.</source>
        <translation>Jede Person fährt nur einen Racer, darf aber den nächsten schon entwerfen.</translation>
    </message>
    <message>
        <source>Add the players first, on the Players page.</source>
        <translation>Trag zuerst auf der Seite „Gruppe“ ein, wer mitspielt.</translation>
    </message>
    <message>
        <source>Enter one from paper</source>
        <translation>Vom Papier übertragen</translation>
    </message>
    <message>
        <source>Make a new one</source>
        <translation>Neu erstellen</translation>
    </message>
</context>
<context>
    <name>NewSkillDialog</name>
    <message>
        <source>%1 learns something</source>
        <translation>%1 lernt etwas</translation>
    </message>
    <message>
        <source>One narrow skill that makes sense in this scene. It can boost at once.</source>
        <translation>Eine eng gefasste Fertigkeit, die zu dieser Szene passt. Sie kann sofort boosten.</translation>
    </message>
    <message>
        <source>Add the skill</source>
        <translation>Fertigkeit eintragen</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>The skill</source>
        <translation>Die Fertigkeit</translation>
    </message>
    <message>
        <source>This list is full. The new skill can take the place of:</source>
        <translation>Diese Liste ist voll. Die neue Fertigkeit kann eine von diesen ersetzen:</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>%1 · Space</source>
        <translation>%1 · Leertaste</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Edit the note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Change the picture…</source>
        <translation>Bild ändern…</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, - lists, &gt; quotes. @ mentions someone.</source>
        <translation>Markdown: **fett**, *kursiv*, - Listen, &gt; Zitate. @ erwähnt jemanden.</translation>
    </message>
    <message>
        <source>The note&apos;s text</source>
        <translation>Text der Notiz</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>NoteField</name>
    <message>
        <source>New person: %1</source>
        <translation>Neue Person: %1</translation>
    </message>
    <message>
        <source>New place: %1</source>
        <translation>Neuer Ort: %1</translation>
    </message>
    <message>
        <source>New thread: %1</source>
        <translation>Neuer Faden: %1</translation>
    </message>
</context>
<context>
    <name>NoteMenu</name>
    <message>
        <source>More for the note “%1”</source>
        <translation>Mehr zur Notiz „%1“</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move to another scene…</source>
        <translation>In andere Szene verschieben…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
</context>
<context>
    <name>NotePicture</name>
    <message>
        <source>A picture</source>
        <translation>Ein Bild</translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Correct %1&apos;s numbers</source>
        <translation>Werte von %1 korrigieren</translation>
    </message>
    <message>
        <source>The table outranks the app. Each correction is logged and can be undone.</source>
        <translation>Die Gruppe steht über der App. Jede Korrektur wird protokolliert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>ObjectionDialog</name>
    <message>
        <source>Object to “%1”</source>
        <translation>Einspruch gegen „%1“</translation>
    </message>
    <message>
        <source>Skills must be narrow. This one can&apos;t boost until it is rewritten, or the objection is withdrawn or dismissed.</source>
        <translation>Fertigkeiten müssen eng gefasst sein. Diese kann erst wieder boosten, wenn sie neu formuliert oder der Einspruch zurückgezogen oder abgewiesen ist.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Einspruch</translation>
    </message>
    <message>
        <source>Who objects</source>
        <translation>Wer erhebt Einspruch</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Warum (optional)</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Close this dialog first, then open the file again.</source>
        <translation>Schließ zuerst diesen Dialog und öffne die Datei dann erneut.</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>Campaigns and their exports (*.glovebox *.json)</source>
        <translation>Kampagnen und ihre Exporte (*.glovebox *.json)</translation>
    </message>
</context>
<context>
    <name>PartyStage</name>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Resume scene %1</source>
        <translation>Szene %1 fortsetzen</translation>
    </message>
    <message>
        <source>End scene</source>
        <translation>Szene beenden</translation>
    </message>
    <message>
        <source>Start a scene</source>
        <translation>Szene beginnen</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
</context>
<context>
    <name>PartyStrip</name>
    <message>
        <source>Push</source>
        <translation>Push</translation>
    </message>
    <message>
        <source>Spend a Push for %1</source>
        <translation>Push für %1 ausgeben</translation>
    </message>
    <message>
        <source>Pushes %1</source>
        <translation>Pushes %1</translation>
    </message>
    <message>
        <source>Improvement %1</source>
        <translation>Steigerung %1</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Let&apos;s pause</source>
        <translation>Machen wir Pause</translation>
    </message>
    <message>
        <source>Nobody has to say why. Change what needs changing, skip ahead, or take a break. The people here matter more than the game.</source>
        <translation>Niemand muss sagen, warum. Ändert, was zu ändern ist, springt weiter oder atmet durch. Die Menschen hier sind wichtiger als das Spiel.</translation>
    </message>
    <message>
        <source>Lines: never in our story</source>
        <translation>Grenzen: nie in unserer Geschichte</translation>
    </message>
    <message>
        <source>Veils: only off screen</source>
        <translation>Schleier: nur im Off</translation>
    </message>
    <message>
        <source>None agreed yet.</source>
        <translation>Noch nichts vereinbart.</translation>
    </message>
    <message>
        <source>Change lines and veils</source>
        <translation>Grenzen und Schleier ändern</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>PhraseList</name>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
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
        <translation>Vorzüge und Kräfte</translation>
    </message>
    <message>
        <source>a free success when it applies</source>
        <translation>ein Gratiserfolg, wenn es passt</translation>
    </message>
    <message>
        <source>1 off the Difficulty when it applies</source>
        <translation>Schwierigkeit −1, wenn es passt</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>%1 is Major</source>
        <translation>%1 ist ein großer Vorzug</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>+ Add a Quality</source>
        <translation>+ Neuer Vorzug</translation>
    </message>
    <message>
        <source>A rank of 6 counts among the picks: %1</source>
        <translation>Ein Rang von 6 zählt zu den Extras: %1</translation>
    </message>
</context>
<context>
    <name>PictureDrop</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.PNG)</source>
        <translation>Bilder (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Glovebox fetches nothing from the web. Save the picture or copy it, then bring it here.</source>
        <translation>Glovebox lädt nichts aus dem Netz. Speichere oder kopiere das Bild und bring es dann hierher.</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Fight over</source>
        <translation>Kampf vorbei</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Roll %1 damage</source>
        <translation>%1 Schaden würfeln</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Kampf beenden</translation>
    </message>
    <message>
        <source>Roll the test</source>
        <translation>Probe würfeln</translation>
    </message>
    <message>
        <source>Roll both</source>
        <translation>Beide würfeln</translation>
    </message>
    <message>
        <source>Roll the damage</source>
        <translation>Schaden würfeln</translation>
    </message>
    <message>
        <source>Test Medicine</source>
        <translation>Probe auf Medizin</translation>
    </message>
    <message>
        <source>Fight · Round %1</source>
        <translation>Kampf · Runde %1</translation>
    </message>
    <message>
        <source>%1 joins the fight</source>
        <translation>%1 greift ein</translation>
    </message>
    <message>
        <source>Award points…</source>
        <translation>Punkte vergeben…</translation>
    </message>
    <message>
        <source>Award points</source>
        <translation>Punkte vergeben</translation>
    </message>
    <message>
        <source>Points for each player&apos;s character</source>
        <translation>Punkte für jeden Spielercharakter</translation>
    </message>
    <message>
        <source>Rest…</source>
        <translation>Ruhen…</translation>
    </message>
    <message>
        <source>Everyone rests</source>
        <translation>Alle ruhen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Kampf beginnen</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Damage dice, such as 2d6+1</source>
        <translation>Schadenswürfel, etwa 2d6+1</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Wer heilt</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>The first wins %1 of the time</source>
        <translation>Die erste Seite gewinnt zu %1</translation>
    </message>
    <message>
        <source>%1 to succeed</source>
        <translation>%1 auf Erfolg</translation>
    </message>
    <message>
        <source>Write a clue</source>
        <translation>Hinweis schreiben</translation>
    </message>
    <message>
        <source>Begin the scenario</source>
        <translation>Szenario beginnen</translation>
    </message>
    <message>
        <source>Face the hazard</source>
        <translation>Der Gefahr trotzen</translation>
    </message>
    <message>
        <source>Deal a card</source>
        <translation>Karte geben</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Wurf: %1</translation>
    </message>
    <message>
        <source>Choose a benefit</source>
        <translation>Vorteil wählen</translation>
    </message>
    <message>
        <source>Settle a Toll</source>
        <translation>Tribut begleichen</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>End the scenario</source>
        <translation>Szenario beenden</translation>
    </message>
    <message>
        <source>Edit the foes…</source>
        <translation>Gegner bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the hazards…</source>
        <translation>Gefahren bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the cards…</source>
        <translation>Karten bearbeiten…</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Title of the next scenario</source>
        <translation>Titel des nächsten Szenarios</translation>
    </message>
    <message>
        <source>Chance to pass: %1</source>
        <translation>Erfolgschance: %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>%n Karte ziehen</numerusform>
            <numerusform>%n Karten ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Scroll forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Change Stability</source>
        <translation>Stabilität ändern</translation>
    </message>
    <message>
        <source>Add to the Stack</source>
        <translation>Auf den Stapel</translation>
    </message>
    <message>
        <source>Start a new mission…</source>
        <translation>Neue Mission beginnen…</translation>
    </message>
    <message>
        <source>%1&apos;s host is killed</source>
        <translation>Der Wirt von %1 wird getötet</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Deck mischen</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Back to body</source>
        <translation>In den Körper</translation>
    </message>
    <message>
        <source>Punch out</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Echte Karten</translation>
    </message>
    <message>
        <source>Using a real deck? Type the cards: 6H JS</source>
        <translation>Echtes Deck? Tipp die Karten: 6H JS</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Szene beenden</translation>
    </message>
    <message>
        <source>Choose the next leg</source>
        <translation>Nächste Etappe wählen</translation>
    </message>
    <message>
        <source>Roll the task</source>
        <translation>Probe würfeln</translation>
    </message>
    <message>
        <source>Threaten</source>
        <translation>In Gefahr bringen</translation>
    </message>
    <message>
        <source>Add a leg…</source>
        <translation>Neue Etappe…</translation>
    </message>
    <message>
        <source>%1 drops out</source>
        <translation>%1 gibt auf</translation>
    </message>
    <message>
        <source>Declare %1 the winner</source>
        <translation>%1 den Sieg zusprechen</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Vorbei</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Eine Jagd</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Courses…</source>
        <translation>Strecken…</translation>
    </message>
    <message>
        <source>Play before the Collapse</source>
        <translation>Vor dem Kollaps spielen</translation>
    </message>
    <message>
        <source>Play after the Collapse</source>
        <translation>Nach dem Kollaps spielen</translation>
    </message>
    <message>
        <source>Allow Major Qualities</source>
        <translation>Große Vorzüge erlauben</translation>
    </message>
    <message>
        <source>Play gritty, with no Major Qualities</source>
        <translation>Rau spielen, ohne große Vorzüge</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Wettstreit</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Start the engines</source>
        <translation>Motoren starten</translation>
    </message>
    <message>
        <source>A fight</source>
        <translation>Ein Kampf</translation>
    </message>
    <message>
        <source>An untitled case</source>
        <translation>Ein namenloser Fall</translation>
    </message>
    <message>
        <source>Nobody holds a card. Injuries and Shocks come from failing in a fight or against a hazard.</source>
        <translation>Niemand hat eine Karte. Verletzungen und Schocks gibt es für Fehlschläge im Kampf oder bei Gefahren.</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>Rename the scenario…</source>
        <translation>Szenario umbenennen…</translation>
    </message>
    <message>
        <source>Start a mission</source>
        <translation>Mission beginnen</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>SL</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gegangen</translation>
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
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Who is at the table</source>
        <translation>Wer am Tisch sitzt</translation>
    </message>
    <message>
        <source>Someone who is away is skipped, and is still owed their turns when they come back.</source>
        <translation>Wer abwesend ist, wird übersprungen und darf die eigenen Züge später nachholen.</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>+ Add a player</source>
        <translation>+ Person hinzufügen</translation>
    </message>
    <message>
        <source>+ Add the GM</source>
        <translation>+ SL hinzufügen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Things that never enter our story. Anyone can add one, nobody has to explain, and no name is kept.</source>
        <translation>Was in unserer Geschichte nie vorkommt. Alle dürfen etwas eintragen, ohne Begründung und ohne Namen.</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Neue Grenze</translation>
    </message>
    <message>
        <source>Veils</source>
        <translation>Schleier</translation>
    </message>
    <message>
        <source>Things that may happen, but off screen. Press X at any time to pause and see both lists.</source>
        <translation>Was geschehen darf, aber nur im Off. Mit X könnt ihr jederzeit pausieren und beide Listen sehen.</translation>
    </message>
    <message>
        <source>+ Add a veil</source>
        <translation>+ Neuer Schleier</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>+%n Victory dice</source>
        <translation>
            <numerusform>+%n Siegwürfel</numerusform>
            <numerusform>+%n Siegwürfel</numerusform>
        </translation>
    </message>
    <message>
        <source>For pride</source>
        <translation>Für die Ehre</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>Aufgegeben</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PushDialog</name>
    <message>
        <source>%1 spends a Push</source>
        <translation>%1 gibt einen Push aus</translation>
    </message>
    <message>
        <source>A Push buys an advantage from an Investigative ability. Information is always free.</source>
        <translation>Ein Push holt einen Vorteil aus einer Ermittlungsfähigkeit. Informationen sind immer gratis.</translation>
    </message>
    <message>
        <source>Spend it</source>
        <translation>Ausgeben</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>What it gets you</source>
        <translation>Was es dir bringt</translation>
    </message>
</context>
<context>
    <name>RaceField</name>
    <message>
        <source>Odds assume no more boosts or complications. ≈ marks an estimate, good to half a point.</source>
        <translation>Chancen ohne weitere Boosts und Komplikationen. ≈ ist eine Schätzung, auf einen halben Punkt genau.</translation>
    </message>
    <message>
        <source>Odds are exact, and assume no more boosts or complications.</source>
        <translation>Die Chancen sind exakt und gelten ohne weitere Boosts und Komplikationen.</translation>
    </message>
</context>
<context>
    <name>RaceScreen</name>
    <message>
        <source>End the scene</source>
        <translation>Szene beenden</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Aufs Podium</translation>
    </message>
    <message>
        <source>Cross the line</source>
        <translation>Über die Ziellinie</translation>
    </message>
    <message>
        <source>Roll the photo finish</source>
        <translation>Fotofinish würfeln</translation>
    </message>
    <message>
        <source>Roll round %1</source>
        <translation>Runde %1 würfeln</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translation>Rennen %1</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Drag race</source>
        <translation>Drag Race</translation>
    </message>
    <message>
        <source>Long race</source>
        <translation>Langes Rennen</translation>
    </message>
    <message>
        <source>Highway race</source>
        <translation>Highway-Rennen</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>Am Start</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Photo finish</source>
        <translation>Fotofinish</translation>
    </message>
    <message>
        <source>Round %1 · A lead of %2 wins</source>
        <translation>Runde %1 · %2 Vorsprung gewinnt</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Dead level at the line. Those tied roll their plain pools, and the best match wins.</source>
        <translation>Gleichauf im Ziel. Die Führenden würfeln ihre bloßen Pools, der beste Pasch gewinnt.</translation>
    </message>
    <message>
        <source>Your largest group of equal dice is your score. If a skill fits, press it to reroll the other dice.</source>
        <translation>Deine größte Gruppe gleicher Würfel zählt. Passt eine Fertigkeit, drück sie und würfle den Rest neu.</translation>
    </message>
    <message>
        <source>Add a complication</source>
        <translation>Komplikation</translation>
    </message>
    <message>
        <source>Complicate</source>
        <translation>Erschweren</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Noch ein Rennen</translation>
    </message>
    <message>
        <source>Run it out, with no more boosts</source>
        <translation>Ohne Boosts zu Ende würfeln</translation>
    </message>
    <message>
        <source>Drop out…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Who drops out?</source>
        <translation>Wer gibt auf?</translation>
    </message>
    <message>
        <source>Declare the winner…</source>
        <translation>Sieg zusprechen…</translation>
    </message>
    <message>
        <source>Who does the table say has won?</source>
        <translation>Wem spricht die Gruppe den Sieg zu?</translation>
    </message>
    <message>
        <source>Correct points or pools…</source>
        <translation>Punkte oder Pools korrigieren…</translation>
    </message>
    <message>
        <source>End the scene without this race</source>
        <translation>Szene ohne dieses Rennen beenden</translation>
    </message>
</context>
<context>
    <name>RaceTerms</name>
    <message>
        <source>Drag race</source>
        <translation>Drag Race</translation>
    </message>
    <message>
        <source>Over in 2 or 3 rounds</source>
        <translation>Nach 2 oder 3 Runden vorbei</translation>
    </message>
    <message>
        <source>Long race</source>
        <translation>Langes Rennen</translation>
    </message>
    <message>
        <source>6 rounds through traffic</source>
        <translation>6 Runden durch den Verkehr</translation>
    </message>
    <message>
        <source>Highway race</source>
        <translation>Highway-Rennen</translation>
    </message>
    <message>
        <source>Until someone pulls clear</source>
        <translation>Bis jemand davonzieht</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>the number of rounds</source>
        <translation>Rundenzahl</translation>
    </message>
    <message>
        <source>Lead to win</source>
        <translation>Siegvorsprung</translation>
    </message>
    <message>
        <source>the winning lead</source>
        <translation>Siegvorsprung</translation>
    </message>
    <message>
        <source>Likely to last about %1 rounds: 8 races in 10 take %2 to %3.</source>
        <translation>Dauert wohl etwa %1 Runden: 8 von 10 Rennen brauchen %2 bis %3.</translation>
    </message>
    <message>
        <source>Everyone rolls Racing + Car each round.</source>
        <translation>Alle würfeln jede Runde Fahren + Auto.</translation>
    </message>
    <message>
        <source>Who races</source>
        <translation>Wer fährt mit</translation>
    </message>
    <message>
        <source>%1 races</source>
        <translation>%1 fährt mit</translation>
    </message>
    <message>
        <source>Rounds at most</source>
        <translation>Runden höchstens</translation>
    </message>
</context>
<context>
    <name>RatingsCard</name>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 stunned</source>
        <translation>%1 betäubt</translation>
    </message>
</context>
<context>
    <name>RealDiceButton</name>
    <message>
        <source>Enter real dice</source>
        <translation>Echte Würfel eingeben</translation>
    </message>
</context>
<context>
    <name>RealDiceDialog</name>
    <message>
        <source>Enter real dice</source>
        <translation>Echte Würfel eingeben</translation>
    </message>
    <message>
        <source>Type the faces in any order, like 11356 or 1 1 3 5 6. Glovebox rolls any that you leave blank.</source>
        <translation>Tipp die Augenzahlen in beliebiger Reihenfolge, etwa 11356 oder 1 1 3 5 6. Was du leer lässt, würfelt Glovebox.</translation>
    </message>
    <message>
        <source>Use these dice</source>
        <translation>Diese Würfel nehmen</translation>
    </message>
    <message>
        <source>Roll for us</source>
        <translation>Würfle für uns</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1W%2</translation>
    </message>
    <message>
        <source>keeping %1</source>
        <translation>behält %1</translation>
    </message>
    <message>
        <source>Type what each die shows. Glovebox rolls any that you leave blank.</source>
        <translation>Tippe ein, was jeder Würfel zeigt. Was du leer lässt, würfelt Glovebox.</translation>
    </message>
</context>
<context>
    <name>RecapDialog</name>
    <message>
        <source>Parked scenes</source>
        <translation>Geparkte Szenen</translation>
    </message>
    <message>
        <source>Open threads</source>
        <translation>Offene Fäden</translation>
    </message>
    <message>
        <source>Previously, in %1</source>
        <translation>Was bisher geschah: %1</translation>
    </message>
    <message>
        <source>Just looking</source>
        <translation>Nur umsehen</translation>
    </message>
    <message>
        <source>Start the evening</source>
        <translation>Abend beginnen</translation>
    </message>
    <message>
        <source>No scene has been played yet. It all starts here.</source>
        <translation>Noch wurde keine Szene gespielt. Hier fängt alles an.</translation>
    </message>
</context>
<context>
    <name>RecentCampaign</name>
    <message>
        <source>Rename the campaign</source>
        <translation>Kampagne umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>“%1” is in the trash, from where you can restore it.</source>
        <translation>„%1“ liegt im Papierkorb und lässt sich von dort wiederherstellen.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n Szene</numerusform>
            <numerusform>%n Szenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Everything that was done, newest first, with the dice. What was undone stays on show.</source>
        <translation>Alles, was geschah, das Neueste zuerst, samt Würfeln. Auch Zurückgenommenes bleibt sichtbar.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Every face rolled, undone rolls included. The line marks an even share.</source>
        <translation>Jede gewürfelte Seite, auch aus zurückgenommenen Würfen. Die Linie zeigt die Gleichverteilung.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>How everyone stands, and how they got there.</source>
        <translation>Wie alle dastehen und wie es dazu kam.</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename the scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New title</source>
        <translation>Neuer Titel</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>Restored. The file that it replaces is kept as %1</source>
        <translation>Wiederhergestellt. Die ersetzte Datei bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>Restored as %1</source>
        <translation>Wiederhergestellt als %1</translation>
    </message>
</context>
<context>
    <name>ResourceCharts</name>
    <message>
        <source>%1 %2d6 becomes</source>
        <translation>%1 %2W6 wird zu</translation>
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
        <translation>Du kannst nicht mit der Ressource zahlen, die du steigerst.</translation>
    </message>
    <message>
        <source>Your resources are too low for this.</source>
        <translation>Dafür sind deine Ressourcen zu niedrig.</translation>
    </message>
</context>
<context>
    <name>ResourcesStep</name>
    <message>
        <source>Adds to Racing in every race.</source>
        <translation>Zählt in jedem Rennen zu Fahren.</translation>
    </message>
    <message>
        <source>Pays the bills, and buys parts.</source>
        <translation>Zahlt Rechnungen und Teile.</translation>
    </message>
    <message>
        <source>Family too. There when you need them.</source>
        <translation>Auch Familie. Da, wenn du sie brauchst.</translation>
    </message>
    <message>
        <source>%1 %2d6</source>
        <translation>%1 %2W6</translation>
    </message>
</context>
<context>
    <name>RollPictures</name>
    <message>
        <source>%1, typed in</source>
        <translation>%1, getippt</translation>
    </message>
    <message>
        <source>Show all %1 rolls</source>
        <translation>Alle %1 Würfe zeigen</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>New character</source>
        <translation>Neuer Charakter</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Charakter erstellen</translation>
    </message>
    <message>
        <source>No characters yet</source>
        <translation>Noch keine Charaktere</translation>
    </message>
    <message>
        <source>%1 (draft)</source>
        <translation>%1 (Entwurf)</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Im Ruhestand</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>Each player needs one. Glovebox takes you through it in a few short steps.</source>
        <translation>Alle brauchen einen. Glovebox führt dich in wenigen kurzen Schritten hindurch.</translation>
    </message>
</context>
<context>
    <name>RulePassage</name>
    <message>
        <source>Glovebox&apos;s ruling</source>
        <translation>Glovebox-Auslegung</translation>
    </message>
    <message>
        <source>%1&apos;s rule</source>
        <translation>Regel von %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Zurücksetzen: %1</translation>
    </message>
    <message>
        <source>Edit the %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Our own ideas</source>
        <translation>Unsere eigenen Ideen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>%1 is by %2, retold here in our words. Where its text has a hole, a Glovebox ruling fills it, and you can change any of those.</source>
        <translation>%1 ist von %2 und hier in unseren Worten nacherzählt. Wo der Text eine Lücke hat, füllt sie eine Auslegung von Glovebox, und jede davon könnt ihr ändern.</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Yours are drawn along with the %1 built in. %2</source>
        <translation>Eure werden zusammen mit den %1 eingebauten gezogen. %2</translation>
    </message>
    <message>
        <source>+ Add an idea</source>
        <translation>+ Neue Idee</translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>Start the engines</source>
        <translation>Motoren starten</translation>
    </message>
    <message>
        <source>Edit the courses…</source>
        <translation>Strecken bearbeiten…</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Eine Jagd</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Fahrer</translation>
    </message>
</context>
<context>
    <name>SaveTrouble</name>
    <message>
        <source>Glovebox still has all that you played and typed. Save the campaign elsewhere, and play on.</source>
        <translation>Glovebox hat noch alles, was ihr gespielt und getippt habt. Speichert die Kampagne woanders und spielt weiter.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Save the campaign</source>
        <translation>Kampagne speichern</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (gerettet)</translation>
    </message>
</context>
<context>
    <name>SceneDialog</name>
    <message>
        <source>Where and when?</source>
        <translation>Wo und wann?</translation>
    </message>
    <message>
        <source>Set the scene</source>
        <translation>Szene festlegen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>This scene is a flashback</source>
        <translation>Diese Szene ist eine Rückblende</translation>
    </message>
</context>
<context>
    <name>SceneLog</name>
    <message>
        <source>Scene log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Fold the log away</source>
        <translation>Protokoll einklappen</translation>
    </message>
    <message>
        <source>What the dice do is written here by itself. Add the story in the box below whenever you like.</source>
        <translation>Was die Würfel tun, steht hier von selbst. Die Geschichte ergänzt ihr im Feld unten, wann immer ihr wollt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>@ mentions someone
Esc: back to the game</source>
        <translation>@ erwähnt jemanden
Esc: zurück zum Spiel</translation>
    </message>
    <message>
        <source>What happens?
@ mentions someone</source>
        <translation>Was geschieht?
@ erwähnt jemanden</translation>
    </message>
</context>
<context>
    <name>SceneMenu</name>
    <message>
        <source>Cut away</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Park this scene at a tense moment, and come back to it later</source>
        <translation>Parkt die Szene in einem spannenden Moment und kehrt später zurück</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Abandon the scene</source>
        <translation>Szene abbrechen</translation>
    </message>
</context>
<context>
    <name>SceneStage</name>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>Rückblende</translation>
    </message>
    <message>
        <source>Place and time</source>
        <translation>Ort und Zeit</translation>
    </message>
    <message>
        <source>Between scenes</source>
        <translation>Zwischen den Szenen</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Notes, scenes, the cast and the sheets</source>
        <translation>Notizen, Szenen, Ensemble und Bögen</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Fundstellen</translation>
    </message>
    <message>
        <source>Nothing holds all of those words.</source>
        <translation>Nichts enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Type a few letters. Case and accents don&apos;t matter.</source>
        <translation>Tipp ein paar Buchstaben. Großschreibung und Akzente sind egal.</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Being made</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>No racer yet</source>
        <translation>Noch kein Racer</translation>
    </message>
    <message numerus="yes">
        <source>Owed %n scene(s)</source>
        <translation>
            <numerusform>%n Szene offen</numerusform>
            <numerusform>%n Szenen offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Scene parked</source>
        <translation>Szene geparkt</translation>
    </message>
    <message>
        <source>Has had a turn</source>
        <translation>War schon dran</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Siegwürfel</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 passt</translation>
    </message>
    <message>
        <source>Play scene</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play %1&apos;s scene</source>
        <translation>Szene von %1 spielen</translation>
    </message>
    <message>
        <source>From paper</source>
        <translation>Vom Papier</translation>
    </message>
    <message>
        <source>Enter %1&apos;s racer from paper</source>
        <translation>Racer von %1 vom Papier übertragen</translation>
    </message>
    <message>
        <source>Enter a racer that has been played already, as it stands</source>
        <translation>Einen schon gespielten Racer übertragen, so wie er ist</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Make a racer</source>
        <translation>Racer erstellen</translation>
    </message>
    <message>
        <source>Work on %1&apos;s racer</source>
        <translation>Am Racer von %1 arbeiten</translation>
    </message>
</context>
<context>
    <name>SectionHeading</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Fold the rounds of %1</source>
        <translation>Runden von %1 einklappen</translation>
    </message>
    <message>
        <source>Show the rounds of %1</source>
        <translation>Runden von %1 zeigen</translation>
    </message>
    <message>
        <source>Place and time of %1</source>
        <translation>Ort und Zeit von %1</translation>
    </message>
    <message>
        <source>Place and time</source>
        <translation>Ort und Zeit</translation>
    </message>
    <message>
        <source>Add a note to %1</source>
        <translation>Notiz zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a note here</source>
        <translation>Hier eine Notiz hinzufügen</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Display and dice</source>
        <translation>Anzeige und Würfel</translation>
    </message>
    <message>
        <source>These belong to this computer, not to the campaign.</source>
        <translation>Das gilt für diesen Computer, nicht für die Kampagne.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Text size (this window fits %1%)</source>
        <translation>Textgröße (ins Fenster passen %1&#xa0;%)</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Reduced motion: dice and cars don&apos;t move</source>
        <translation>Weniger Bewegung: Würfel und Autos stehen still</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>We roll real dice: ask for the faces every time</source>
        <translation>Echte Würfel: jedes Mal nach den Augen fragen</translation>
    </message>
    <message>
        <source>Keep the screen awake during play</source>
        <translation>Bildschirm beim Spielen wach halten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>%1 (machine-made)</source>
        <translation>%1 (maschinell erstellt)</translation>
    </message>
    <message>
        <source>* A machine-made translation, which may have mistakes.</source>
        <translation>* Eine maschinell erstellte Übersetzung, die Fehler enthalten kann.</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>How this campaign plays</source>
        <translation>So spielt diese Kampagne</translation>
    </message>
    <message>
        <source>Horror</source>
        <translation>Horror</translation>
    </message>
    <message>
        <source>The third Injury or Shock is the last.</source>
        <translation>Die dritte Karte einer Art ist die letzte.</translation>
    </message>
    <message>
        <source>Occult Adventure</source>
        <translation>Okkultes Abenteuer</translation>
    </message>
    <message>
        <source>The fourth Injury or Shock is the last.</source>
        <translation>Die vierte Karte einer Art ist die letzte.</translation>
    </message>
    <message>
        <source>Major card on a miss by 3</source>
        <translation>Schwere Karte, wenn 3 fehlen</translation>
    </message>
    <message>
        <source>Major card on a miss by 2</source>
        <translation>Schwere Karte, wenn 2 fehlen</translation>
    </message>
    <message>
        <source>The kind of hero sets each foe&apos;s Difficulties.</source>
        <translation>Der Heldentyp bestimmt die Schwierigkeiten jedes Gegners.</translation>
    </message>
    <message>
        <source>Gentler, as the designer has it.</source>
        <translation>Milder, wie beim Autor.</translation>
    </message>
    <message>
        <source>Harsher, as in the reference document.</source>
        <translation>Härter, wie im Referenzdokument.</translation>
    </message>
</context>
<context>
    <name>SheetHeader</name>
    <message>
        <source>Retired</source>
        <translation>Im Ruhestand</translation>
    </message>
    <message>
        <source>An extra</source>
        <translation>Ein NSC</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Gespielt von %1</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Correct the numbers…</source>
        <translation>Werte korrigieren…</translation>
    </message>
    <message>
        <source>Print or save as a file…</source>
        <translation>Drucken oder als Datei speichern…</translation>
    </message>
    <message>
        <source>Come out of retirement</source>
        <translation>Aus dem Ruhestand holen</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>In den Ruhestand</translation>
    </message>
</context>
<context>
    <name>SheetNumbers</name>
    <message>
        <source>Victory dice</source>
        <translation>Siegwürfel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Scenes owed</source>
        <translation>Offene Szenen</translation>
    </message>
</context>
<context>
    <name>SheetScreen</name>
    <message>
        <source>Retired</source>
        <translation>Im Ruhestand</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Gespielt von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Races with %1d6</source>
        <translation>Fährt mit %1W6</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Siegwürfel</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Correct the numbers…</source>
        <translation>Werte korrigieren…</translation>
    </message>
    <message>
        <source>Add a skill…</source>
        <translation>Neue Fertigkeit…</translation>
    </message>
    <message>
        <source>Print or save as a file…</source>
        <translation>Drucken oder als Datei speichern…</translation>
    </message>
    <message>
        <source>Come out of retirement</source>
        <translation>Aus dem Ruhestand holen</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>In den Ruhestand</translation>
    </message>
</context>
<context>
    <name>ShiftCard</name>
    <message>
        <source>What is spliced</source>
        <translation>Was gespleißt wird</translation>
    </message>
    <message>
        <source>A thing</source>
        <translation>Ein Ding</translation>
    </message>
    <message>
        <source>Myself</source>
        <translation>Ich selbst</translation>
    </message>
    <message>
        <source>My shiftbox</source>
        <translation>Meine Shiftbox</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>How far back</source>
        <translation>Wie weit zurück</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Time that no lash has touched</source>
        <translation>Zeit, die noch nie zurückgerissen wurde</translation>
    </message>
    <message>
        <source>Which thing?</source>
        <translation>Welches Ding?</translation>
    </message>
    <message>
        <source>Who is the host?</source>
        <translation>Wer ist der Wirt?</translation>
    </message>
    <message>
        <source>Forward to when?</source>
        <translation>Vorwärts bis wann?</translation>
    </message>
    <message>
        <source>From the Stack</source>
        <translation>Vom Stapel</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Who is the host? Perhaps %1</source>
        <translation>Wer ist der Wirt? Vielleicht %1</translation>
    </message>
    <message>
        <source>A RENO, to talk with</source>
        <translation>Ein RENO, zum Reden</translation>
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
        <translation>Neuer NSC</translation>
    </message>
    <message>
        <source>New Shifter</source>
        <translation>Neuer Shifter</translation>
    </message>
    <message>
        <source>Shiftbox</source>
        <translation>Shiftbox</translation>
    </message>
    <message>
        <source>What does Nexus issue you?</source>
        <translation>Was gibt Nexus dir mit?</translation>
    </message>
    <message>
        <source>Anyone can focus, synch, tack, splice and slide. The other abilities are Powers of a shiftbox.</source>
        <translation>Fokussieren, synchen, koppeln, spleißen und gleiten können alle. Die übrigen Fähigkeiten sind Kräfte einer Shiftbox.</translation>
    </message>
    <message>
        <source>Shifting</source>
        <translation>Shiften</translation>
    </message>
    <message>
        <source>How well do you shift?</source>
        <translation>Wie gut shiftest du?</translation>
    </message>
    <message>
        <source>The better the result, the less Stability it costs you. Keep some points for other skills.</source>
        <translation>Je besser das Ergebnis, desto weniger Stabilität kostet es. Heb ein paar Punkte für andere Fertigkeiten auf.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>What else can you do?</source>
        <translation>Was kannst du sonst?</translation>
    </message>
    <message>
        <source>Name any skills that you like, each in a family. Then make one family your Speciality.</source>
        <translation>Nenne beliebige Fertigkeiten, jede in einer Familie. Mach dann eine Familie zu deinem Spezialgebiet.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Your natural variant is the timeline where you were born. What harms it, harms you.</source>
        <translation>Deine Heimatvariante ist die Zeitlinie, in der du geboren wurdest. Was ihr schadet, schadet dir.</translation>
    </message>
    <message>
        <source>Choose a shiftbox first.</source>
        <translation>Wähle zuerst eine Shiftbox.</translation>
    </message>
    <message>
        <source>Choose a Speciality first.</source>
        <translation>Wähle zuerst ein Spezialgebiet.</translation>
    </message>
    <message>
        <source>Points not yet spent: %1. Go back for them now, or spend them later on the sheet.</source>
        <translation>Noch freie Punkte: %1. Geh jetzt zurück oder gib sie später auf dem Bogen aus.</translation>
    </message>
</context>
<context>
    <name>ShifterSheet</name>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
</context>
<context>
    <name>ShifterToken</name>
    <message>
        <source>Locked out</source>
        <translation>Gesperrt</translation>
    </message>
</context>
<context>
    <name>ShiftingCard</name>
    <message>
        <source>Shifting skills</source>
        <translation>Shift-Fertigkeiten</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Noch %n Punkt</numerusform>
            <numerusform>Noch %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>This shiftbox lacks the Power.</source>
        <translation>Dieser Shiftbox fehlt die Kraft.</translation>
    </message>
</context>
<context>
    <name>SideRow</name>
    <message>
        <source>Boost %1</source>
        <translation>Boost für %1</translation>
    </message>
    <message>
        <source>Boost +%1</source>
        <translation>Boost +%1</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>A boost would add %1 points on average</source>
        <translation>Ein Boost brächte im Schnitt %1 Punkte</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>%1d6 next round</source>
        <translation>dann %1W6</translation>
    </message>
    <message>
        <source>%1 has %2 points</source>
        <translation>%1 hat %2 Punkte</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>auf Sieg</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1d6 of %2</source>
        <translation>%1W6 von %2</translation>
    </message>
</context>
<context>
    <name>SkillCard</name>
    <message>
        <source>Write it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Rewrite the skill</source>
        <translation>Fertigkeit neu formulieren</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Object to %1</source>
        <translation>Einspruch gegen %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Einspruch</translation>
    </message>
    <message>
        <source>Object: this skill is too broad</source>
        <translation>Einspruch: Diese Fertigkeit ist zu breit</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Rewrite…</source>
        <translation>Neu formulieren…</translation>
    </message>
    <message>
        <source>Write a note on it…</source>
        <translation>Notiz dazu schreiben…</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>%1 objects: %2</source>
        <translation>Einspruch von %1: %2</translation>
    </message>
    <message>
        <source>%1 objects.</source>
        <translation>Einspruch von %1.</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 zieht zurück</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>The table dismisses the objection, to end a deadlock</source>
        <translation>Die Gruppe weist den Einspruch ab, um ein Patt zu lösen</translation>
    </message>
</context>
<context>
    <name>SkillChip</name>
    <message>
        <source>Boost with %1</source>
        <translation>Mit %1 boosten</translation>
    </message>
</context>
<context>
    <name>SkillColumns</name>
    <message numerus="yes">
        <source>%1 of at most %n skill(s)</source>
        <translation>
            <numerusform>%1 von höchstens %n Fertigkeit</numerusform>
            <numerusform>%1 von höchstens %n Fertigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a %1 skill</source>
        <translation>Neue Fertigkeit unter %1</translation>
    </message>
    <message>
        <source>+ Add a skill</source>
        <translation>+ Neue Fertigkeit</translation>
    </message>
</context>
<context>
    <name>SkillsCard</name>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Needs training</source>
        <translation>Braucht Übung</translation>
    </message>
    <message>
        <source>Mastery %1</source>
        <translation>Meisterschaft %1</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Fachgebiet</translation>
    </message>
    <message>
        <source>+ Which one? Such as French, botany or smith</source>
        <translation>+ Welche? Etwa Französisch, Botanik oder Schmied</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Weitere Fertigkeiten</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>Noch %n Punkt</numerusform>
            <numerusform>Noch %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Spezialgebiet</translation>
    </message>
    <message>
        <source>+ Name a skill, such as History or Fencing</source>
        <translation>+ Neue Fertigkeit, etwa Geschichte oder Fechten</translation>
    </message>
    <message>
        <source>Family of %1</source>
        <translation>Familie von %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The three ranks cost %1, then %2, then %3.</source>
        <translation>Die drei Ränge kosten %1, dann %2, dann %3.</translation>
    </message>
    <message>
        <source>Add it to a family</source>
        <translation>Zu einer Familie hinzufügen</translation>
    </message>
</context>
<context>
    <name>SpecialityCard</name>
    <message>
        <source>Speciality: one more card for a whole family</source>
        <translation>Spezialgebiet: eine Karte mehr für eine ganze Familie</translation>
    </message>
</context>
<context>
    <name>SpectatorScreen</name>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>The latest of the story</source>
        <translation>Das Neueste aus der Geschichte</translation>
    </message>
</context>
<context>
    <name>SpendingResult</name>
    <message>
        <source>The gain</source>
        <translation>Der Zuwachs</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>The burn</source>
        <translation>Der Brand</translation>
    </message>
    <message>
        <source>%1 −%2</source>
        <translation>%1 −%2</translation>
    </message>
    <message>
        <source>%1 → %2d6</source>
        <translation>%1 → %2W6</translation>
    </message>
</context>
<context>
    <name>SpendingScreen</name>
    <message>
        <source>Now for the burn</source>
        <translation>Und jetzt der Brand</translation>
    </message>
    <message>
        <source>Money well spent?</source>
        <translation>Gut angelegt?</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Neue Fertigkeit</translation>
    </message>
    <message>
        <source>Spend again</source>
        <translation>Noch mal ausgeben</translation>
    </message>
    <message>
        <source>Roll the burn</source>
        <translation>Brand würfeln</translation>
    </message>
    <message>
        <source>End the scene</source>
        <translation>Szene beenden</translation>
    </message>
    <message>
        <source>What went on the car? It joins the parts on the sheet. (optional)</source>
        <translation>Was kam ans Auto? Es kommt zu den Teilen auf dem Bogen. (optional)</translation>
    </message>
    <message>
        <source>What did it buy? (optional)</source>
        <translation>Was gab es dafür? (optional)</translation>
    </message>
    <message>
        <source>A junkyard turbo</source>
        <translation>Ein Turbo vom Schrottplatz</translation>
    </message>
    <message>
        <source>A round of dinners, a new suit, a day off</source>
        <translation>Ein Essen für alle, ein neuer Anzug, ein freier Tag</translation>
    </message>
    <message>
        <source>No parts fitted yet</source>
        <translation>Noch keine Teile verbaut</translation>
    </message>
</context>
<context>
    <name>StackCard</name>
    <message>
        <source>The Stack</source>
        <translation>Der Stapel</translation>
    </message>
    <message>
        <source>%1 of %2 places</source>
        <translation>%1 von %2 Plätzen</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>%1 herausnehmen</translation>
    </message>
    <message>
        <source>+ Something to have ready</source>
        <translation>+ Etwas, das bereitliegen soll</translation>
    </message>
    <message>
        <source>Recorded on the way, so it takes no place</source>
        <translation>Unterwegs erfasst, belegt also keinen Platz</translation>
    </message>
    <message>
        <source>The gear that Nexus holds ready to splice to the team.</source>
        <translation>Die Ausrüstung, die Nexus für das Team bereithält.</translation>
    </message>
</context>
<context>
    <name>StakeDialog</name>
    <message>
        <source>%1 makes trouble</source>
        <translation>%1 macht Ärger</translation>
    </message>
    <message>
        <source>Say how things get worse for %1, and put dice behind it. Staked dice stay in for every later round.</source>
        <translation>Erzähl, wie es für %1 schlimmer wird, und setz Würfel darauf. Gesetzte Würfel bleiben für alle weiteren Runden im Pool.</translation>
    </message>
    <message>
        <source>Stake %1d6</source>
        <translation>%1W6 setzen</translation>
    </message>
    <message>
        <source>the stake</source>
        <translation>Einsatz</translation>
    </message>
</context>
<context>
    <name>StandingsTable</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Finish a character, and they will stand here.</source>
        <translation>Stell einen Charakter fertig, dann steht er hier.</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (im Ruhestand)</translation>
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
        <translation>Ein Laptop auf dem Tisch. Er führt die Bögen, würfelt, kennt die Chancen und merkt sich die Geschichte.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>See a sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>A campaign under way, to look through and play on</source>
        <translation>Eine laufende Kampagne zum Stöbern und Weiterspielen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Charakter erstellen</translation>
    </message>
    <message>
        <source>At home, with no campaign, to bring to the table as a file</source>
        <translation>Zu Hause und ohne Kampagne, als Datei zum Mitbringen</translation>
    </message>
    <message>
        <source>Display and dice…</source>
        <translation>Anzeige und Würfel…</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Deine Kampagnen</translation>
    </message>
    <message>
        <source>Nothing in the glovebox yet. Start a new campaign with your players, or see a sample first.</source>
        <translation>Das Handschuhfach ist noch leer. Beginn eine neue Kampagne mit deiner Gruppe oder sieh dir zuerst ein Beispiel an.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower %1</source>
        <translation>%1 senken</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 erhöhen</translation>
    </message>
</context>
<context>
    <name>StoryCard</name>
    <message>
        <source>The driver</source>
        <translation>Der Fahrer</translation>
    </message>
    <message>
        <source>Where were you born?</source>
        <translation>Wo wurdest du geboren?</translation>
    </message>
    <message>
        <source>What did you do before?</source>
        <translation>Was hast du vorher gemacht?</translation>
    </message>
    <message>
        <source>How did you get into this?</source>
        <translation>Wie bist du dazu gekommen?</translation>
    </message>
    <message>
        <source>What do you look like?</source>
        <translation>Wie siehst du aus?</translation>
    </message>
    <message>
        <source>The strangest thing that has happened to you</source>
        <translation>Das Seltsamste, was dir je passiert ist</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>StoryEntry</name>
    <message>
        <source>Evening %1</source>
        <translation>Abend %1</translation>
    </message>
</context>
<context>
    <name>StoryRail</name>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All scenes</source>
        <translation>Alle Szenen</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Alle Abende</translation>
    </message>
</context>
<context>
    <name>StoryReader</name>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>Nothing in the story fits that choice yet.</source>
        <translation>Zu dieser Auswahl passt noch nichts in der Geschichte.</translation>
    </message>
    <message>
        <source>The story writes itself as you play. Go to the table to begin, or add a first note.</source>
        <translation>Die Geschichte schreibt sich beim Spielen von selbst. Beginnt am Tisch oder mit einer ersten Notiz.</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Neuestes</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
</context>
<context>
    <name>StyleCard</name>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Age (under 28)</source>
        <translation>Alter (unter 28)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Ethnicity</source>
        <translation>Ethnie</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Quirks</source>
        <translation>Macken</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The vehicle&apos;s name</source>
        <translation>Name des Fahrzeugs</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Signature weapon</source>
        <translation>Spezialwaffe</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Catchphrase</source>
        <translation>Spruch</translation>
    </message>
</context>
<context>
    <name>SynchLine</name>
    <message>
        <source>Tack line: %1</source>
        <translation>Leitung: %1</translation>
    </message>
    <message>
        <source>Synch hole: %1</source>
        <translation>Synchloch: %1</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Show the log</source>
        <translation>Protokoll zeigen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
</context>
<context>
    <name>TableWindow</name>
    <message>
        <source>Table view – Glovebox</source>
        <translation>Tischansicht – Glovebox</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Let&apos;s pause</source>
        <translation>Machen wir Pause</translation>
    </message>
</context>
<context>
    <name>TalentsCard</name>
    <message>
        <source>Talents</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>A talent of your own</source>
        <translation>Ein eigenes Talent</translation>
    </message>
    <message>
        <source>When it applies</source>
        <translation>Wann es gilt</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A talent comes off the dice, and low rolls win</source>
        <translation>Ein Talent wird vom Wurf abgezogen, und niedrig gewinnt</translation>
    </message>
    <message numerus="yes">
        <source>Each costs %n point(s)</source>
        <translation>
            <numerusform>Jedes kostet %n Punkt</numerusform>
            <numerusform>Jedes kostet %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Injuries %1/%2</source>
        <translation>Verletzungen&#xa0;%1/%2</translation>
    </message>
    <message>
        <source>Shocks %1/%2</source>
        <translation>Schocks&#xa0;%1/%2</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Aus dem Spiel</translation>
    </message>
</context>
<context>
    <name>TallyCard</name>
    <message>
        <source>%1 × d%2</source>
        <translation>%1 × W%2</translation>
    </message>
    <message>
        <source>Fair dice are this uneven or more %1 of the time.</source>
        <translation>Faire Würfel fallen in %1 der Fälle mindestens so ungleich.</translation>
    </message>
    <message>
        <source>Too few rolls to judge.</source>
        <translation>Zu wenige Würfe für ein Urteil.</translation>
    </message>
</context>
<context>
    <name>TaskCard</name>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message>
        <source>What do they try?</source>
        <translation>Was wird versucht?</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Ask the Nexus computer</source>
        <translation>Nexus-Computer fragen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>No Skill</source>
        <translation>Keine Fertigkeit</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>It adds a card. Keep a black one, and the result is at least 2.</source>
        <translation>Er gibt eine Karte mehr. Behältst du eine schwarze, ist das Ergebnis mindestens 2.</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Act as %1</source>
        <translation>Als %1 handeln</translation>
    </message>
    <message>
        <source>Stability %1</source>
        <translation>Stabilität %1</translation>
    </message>
    <message>
        <source>Locked out</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Focused</source>
        <translation>Fokussiert</translation>
    </message>
</context>
<context>
    <name>TestCard</name>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>Karten %1</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Helper&apos;s spend</source>
        <translation>Einsatz der Hilfe</translation>
    </message>
    <message>
        <source>Piggyback</source>
        <translation>Huckepack</translation>
    </message>
    <message>
        <source>A helper adds their spend, less 1.</source>
        <translation>Wer hilft, addiert den eigenen Einsatz minus 1.</translation>
    </message>
    <message>
        <source>Each follower pays 1 to share the result, or else adds 2 to the Difficulty.</source>
        <translation>Wer folgt, zahlt 1, um das Ergebnis zu teilen, oder erhöht die Schwierigkeit um 2.</translation>
    </message>
</context>
<context>
    <name>TestGrid</name>
    <message>
        <source>Test %1</source>
        <translation>Probe auf %1</translation>
    </message>
    <message>
        <source>Mastery %1</source>
        <translation>Zielwert %1</translation>
    </message>
</context>
<context>
    <name>ThreatCard</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>Der Fahrer</translation>
    </message>
    <message>
        <source>The vehicle</source>
        <translation>Das Fahrzeug</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Body armour</source>
        <translation>Rüstung</translation>
    </message>
</context>
<context>
    <name>ThrowBoard</name>
    <message>
        <source>The dice land here.</source>
        <translation>Hier landen die Würfel.</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Overrule</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Do it anyway. The log will say so.</source>
        <translation>Trotzdem tun. Das Protokoll vermerkt es.</translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>TollDialog</name>
    <message>
        <source>%1 owes a Toll of %2</source>
        <translation>%1 schuldet %2 Tribut</translation>
    </message>
    <message>
        <source>Pay it from any mix of these pools, or take the Minor card instead.</source>
        <translation>Zahl ihn beliebig aus diesen Pools, oder nimm stattdessen die leichte Karte.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Pay the Toll</source>
        <translation>Tribut zahlen</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Pool %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Dice tray</source>
        <translation>Würfelteller</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause the game. Nobody is named, and nothing is logged. · X</source>
        <translation>Das Spiel anhalten. Niemand wird genannt, nichts protokolliert. · X</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>Export oder Druck…</translation>
    </message>
    <message>
        <source>Close the table view</source>
        <translation>Tischansicht schließen</translation>
    </message>
    <message>
        <source>Table view for a second screen</source>
        <translation>Tischansicht für zweiten Bildschirm</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Display and dice…</source>
        <translation>Anzeige und Würfel…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Recap, and start an evening…</source>
        <translation>Rückblick und neuer Abend…</translation>
    </message>
    <message>
        <source>End the campaign…</source>
        <translation>Kampagne beenden…</translation>
    </message>
    <message>
        <source>Close the campaign</source>
        <translation>Kampagne schließen</translation>
    </message>
    <message>
        <source>Not saving</source>
        <translation>Speichert nicht</translation>
    </message>
    <message>
        <source>About Glovebox</source>
        <translation>Über Glovebox</translation>
    </message>
</context>
<context>
    <name>TraitsCard</name>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message numerus="yes">
        <source>%n hit point(s)</source>
        <translation>
            <numerusform>%n Lebenspunkt</numerusform>
            <numerusform>%n Lebenspunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each step costs %n point(s)</source>
        <translation>
            <numerusform>Jede Stufe kostet %n Punkt</numerusform>
            <numerusform>Jede Stufe kostet %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Working… %1</source>
        <translation>In Arbeit… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the export or import</source>
        <translation>Export oder Import abbrechen</translation>
    </message>
</context>
<context>
    <name>TroubleDialog</name>
    <message>
        <source>Give me trouble</source>
        <translation>Gib mir Ärger</translation>
    </message>
    <message>
        <source>What happens (optional)</source>
        <translation>Was geschieht (optional)</translation>
    </message>
</context>
<context>
    <name>TroubleHands</name>
    <message>
        <source>Round %1 takes %2d6 more of Trouble. Stake yours with a complication, or just roll and they are taken in turn.</source>
        <translation>Runde %1 braucht noch %2W6 Ärger. Setzt eure mit einer Komplikation, oder würfelt einfach, dann geht es reihum.</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool for round %1 is full.</source>
        <translation>Der Ärger-Pool für Runde %1 ist voll.</translation>
    </message>
    <message>
        <source>%1 stakes Trouble</source>
        <translation>%1 setzt Ärger</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Setzen</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Try to escape</source>
        <translation>Flucht versuchen</translation>
    </message>
    <message>
        <source>Try to catch them</source>
        <translation>Stellen versuchen</translation>
    </message>
    <message>
        <source>Drive on</source>
        <translation>Weiterfahren</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>Roll for successes on this leg</source>
        <translation>Erfolge für diese Etappe würfeln</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Gas geben</translation>
    </message>
    <message>
        <source>The leg gets shorter and harder</source>
        <translation>Die Etappe wird kürzer und schwerer</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>The leg gets longer and easier</source>
        <translation>Die Etappe wird länger und leichter</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Force a rival into a crash</source>
        <translation>Einen Rivalen in den Crash drängen</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>Stunt</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>The chase could end here</source>
        <translation>Hier könnte die Jagd enden</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>+%1 for the terrain</source>
        <translation>+%1 fürs Gelände</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Difficulty %1, for %2 Glory</source>
        <translation>Schwierigkeit %1, für %2 Ruhm</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Their Glory</source>
        <translation>Ruhm der Gegenseite</translation>
    </message>
    <message>
        <source>The quarry&apos;s lead is %1, and %2 escapes. To catch them, make them crash or stop their vehicle.</source>
        <translation>Die Beute hat %1 Vorsprung und entkommt bei %2. Um sie zu stellen, bring sie zum Crash oder leg ihr Fahrzeug lahm.</translation>
    </message>
</context>
<context>
    <name>VacantSeats</name>
    <message>
        <source>%1 is out of the story.</source>
        <translation>%1 ist aus der Geschichte ausgeschieden.</translation>
    </message>
    <message>
        <source>A new character for %1</source>
        <translation>Ein neuer Charakter für %1</translation>
    </message>
</context>
<context>
    <name>VariantDialog</name>
    <message>
        <source>A new variant</source>
        <translation>Eine neue Variante</translation>
    </message>
    <message>
        <source>Coordinates are a place and a time. Each return to the same ones adds Wear out.</source>
        <translation>Koordinaten sind ein Ort und eine Zeit. Jede Rückkehr zu denselben bringt Verschleiß.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Put it on the map</source>
        <translation>Auf die Karte setzen</translation>
    </message>
    <message>
        <source>Name of the variant</source>
        <translation>Name der Variante</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Break a synch</source>
        <translation>Synch brechen</translation>
    </message>
    <message>
        <source>Natives lose</source>
        <translation>Dort Geborene verlieren</translation>
    </message>
    <message>
        <source>Collapse it</source>
        <translation>Kollabieren lassen</translation>
    </message>
    <message>
        <source>A collapse breaks every synch here, throws out whoever is inside, and costs those born here Stability.</source>
        <translation>Ein Kollaps bricht jeden Synch hier, wirft alle hinaus und kostet die hier Geborenen Stabilität.</translation>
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
        <translation>Synchs hierher: %1</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Kollabiert</translation>
    </message>
</context>
<context>
    <name>WeaponsCard</name>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schuss</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WizardScreen</name>
    <message>
        <source>Spend your Victory dice</source>
        <translation>Gib deine Siegwürfel aus</translation>
    </message>
    <message>
        <source>Keep my dice</source>
        <translation>Würfel behalten</translation>
    </message>
    <message>
        <source>Compare all 18 choices</source>
        <translation>Alle 18 vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>Roll it</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>1 · Increase</source>
        <translation>1 · Steigern</translation>
    </message>
    <message>
        <source>What gets better?</source>
        <translation>Was wird besser?</translation>
    </message>
    <message>
        <source>2 · Use</source>
        <translation>2 · Nutzen</translation>
    </message>
    <message>
        <source>What makes it possible?</source>
        <translation>Was macht es möglich?</translation>
    </message>
    <message>
        <source>3 · Pay</source>
        <translation>3 · Zahlen</translation>
    </message>
    <message>
        <source>What suffers for it?</source>
        <translation>Was leidet darunter?</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>%1 of %2 Victory dice</source>
        <translation>%1 von %2 Siegwürfeln</translation>
    </message>
    <message>
        <source>the stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>%2 is certain to drop to 0d6.</source>
        <translation>%2 sinkt sicher auf 0W6.</translation>
    </message>
    <message>
        <source>The chance that %2 drops to 0d6 is %1.</source>
        <translation>%2 sinkt mit %1 Wahrscheinlichkeit auf 0W6.</translation>
    </message>
    <message>
        <source>A stake of %1 is sure of the largest gain. More would be wasted.</source>
        <translation>Ein Einsatz von %1 bringt sicher den größten Zuwachs. Mehr wäre verschwendet.</translation>
    </message>
    <message>
        <source>What feeds the burn?</source>
        <translation>Was nährt den Brand?</translation>
    </message>
    <message>
        <source>Then it adds no dice to any roll.</source>
        <translation>Dann gibt die Ressource keine Würfel mehr.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1d6</source>
        <translation>%1W6</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Start another</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>This one goes to the trash, so save it first</source>
        <translation>Dieser kommt in den Papierkorb, speichere ihn also vorher</translation>
    </message>
    <message>
        <source>Save or print…</source>
        <translation>Speichern oder drucken…</translation>
    </message>
    <message>
        <source>Take the file to the table, or print the sheet</source>
        <translation>Bring die Datei zum Tisch mit oder druck den Bogen</translation>
    </message>
    <message>
        <source>Finish the character first</source>
        <translation>Stell zuerst den Charakter fertig</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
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
        <translation>Es ließ sich keine Sicherung anlegen. %1</translation>
    </message>
</context>
<context>
    <name>glovebox::DesktopDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>glovebox::KeepAwake</name>
    <message>
        <source>A game is in play</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>glovebox::Session</name>
    <message>
        <source>The campaign couldn&apos;t be saved where it was. You will find it under Backups on the start page.</source>
        <translation>Die Kampagne ließ sich an ihrem Ort nicht speichern. Du findest sie auf der Startseite unter „Sicherungen“.</translation>
    </message>
</context>
<context>
    <name>glovebox::Text</name>
    <message>
        <source>The campaign&apos;s file is damaged: %1</source>
        <translation>Die Kampagnendatei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Give one of “note” and “pictureId”.</source>
        <translation>Gib entweder „note“ oder „pictureId“ an.</translation>
    </message>
    <message>
        <source>There is nothing of that id to erase.</source>
        <translation>Unter dieser ID gibt es nichts zu löschen.</translation>
    </message>
    <message>
        <source>A picture&apos;s file holds at most %1 MB.</source>
        <translation>Eine Bilddatei darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>The picture “%1” can&apos;t be opened.</source>
        <translation>Das Bild „%1“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Das ist kein JPEG-, PNG-, WebP-, GIF- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, and %3 million pixels is the most.</source>
        <translation>Das Bild hat %1 mal %2 Pixel, erlaubt sind höchstens %3 Millionen Pixel.</translation>
    </message>
    <message>
        <source>The picture can&apos;t be read: %1.</source>
        <translation>Das Bild lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>A line holds at most %L1 bytes.</source>
        <translation>Eine Zeile fasst höchstens %L1 Bytes.</translation>
    </message>
    <message>
        <source>This is not one action as JSON in UTF-8: %1 at byte %2.</source>
        <translation>Das ist keine einzelne Aktion als JSON in UTF-8: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>An action is a JSON object in braces.</source>
        <translation>Eine Aktion ist ein JSON-Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be read: %2.</source>
        <translation>„%1“ lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>A script or import holds at most %1 MB.</source>
        <translation>Ein Skript oder Import darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>%1 has no sample campaign.</source>
        <translation>%1 hat keine Beispielkampagne.</translation>
    </message>
    <message>
        <source>%1&apos;s sheet · %2</source>
        <translation>Bogen von %1 · %2</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Before the first scene</source>
        <translation>Vor der ersten Szene</translation>
    </message>
    <message>
        <source>After scene %1</source>
        <translation>Nach Szene %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>Rückblende</translation>
    </message>
    <message>
        <source>This campaign is open in another Glovebox. Close it there first.</source>
        <translation>Diese Kampagne ist in einem anderen Glovebox-Fenster geöffnet. Schließ sie zuerst dort.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Start a campaign.</source>
        <translation>Beginnt eine Kampagne.</translation>
    </message>
    <message>
        <source>Play actions given as JSON Lines, from a file or standard input.</source>
        <translation>Spielt Aktionen im Format JSON Lines aus einer Datei oder der Standardeingabe.</translation>
    </message>
    <message>
        <source>Print the present state of play as JSON.</source>
        <translation>Gibt den aktuellen Spielstand als JSON aus.</translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 up.</source>
        <translation>--limit braucht eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>--paper takes A4 or Letter.</source>
        <translation>--paper braucht A4 oder Letter.</translation>
    </message>
    <message>
        <source>An export&apos;s name ends in .md, .html, .pdf or .json.</source>
        <translation>Der Name eines Exports endet auf .md, .html, .pdf oder .json.</translation>
    </message>
    <message>
        <source>This file is one character. Name its player with --player.</source>
        <translation>Diese Datei ist ein einzelner Charakter. Gib mit --player an, wer ihn spielt.</translation>
    </message>
    <message>
        <source>Print what holds the words, most useful first.</source>
        <translation>Gibt die Fundstellen der Wörter aus, die nützlichsten zuerst.</translation>
    </message>
    <message>
        <source>Write the story as .md, .html or .pdf, or everything as .json.</source>
        <translation>Schreibt die Geschichte als .md, .html oder .pdf oder alles als .json.</translation>
    </message>
    <message>
        <source>Make a new campaign from an export, or bring a character into one.</source>
        <translation>Macht aus einem Export eine neue Kampagne oder holt einen Charakter in eine bestehende.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>There are too many arguments.</source>
        <translation>Das sind zu viele Argumente.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>“odds %1” takes no --%2.</source>
        <translation>„odds %1“ kennt kein --%2.</translation>
    </message>
    <message>
        <source>There are no odds called “%1”.</source>
        <translation>Es gibt keine Chancen namens „%1“.</translation>
    </message>
    <message>
        <source>Print chances under the standard house rules.</source>
        <translation>Gibt Chancen nach den Standard-Hausregeln aus.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>“kind” can&apos;t be “character” here.</source>
        <translation>„kind“ darf hier nicht „character“ sein.</translation>
    </message>
    <message>
        <source>“at” must be a date and time like 2027-01-31T19:30:00Z.</source>
        <translation>„at“ muss Datum und Uhrzeit sein, etwa 2027-01-31T19:30:00Z.</translation>
    </message>
    <message>
        <source>Give one of “text” and “picture”.</source>
        <translation>Gib entweder „text“ oder „picture“ an.</translation>
    </message>
    <message>
        <source>“picture” must be the data: address of a JPEG or PNG.</source>
        <translation>„picture“ muss die data:-Adresse eines JPEG oder PNG sein.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be written: %2.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>“%1” is a campaign, and an export never replaces one.</source>
        <translation>„%1“ ist eine Kampagne, und ein Export ersetzt nie eine Kampagne.</translation>
    </message>
    <message>
        <source>A blank sheet is a .pdf.</source>
        <translation>Ein leerer Bogen ist eine .pdf-Datei.</translation>
    </message>
    <message>
        <source>One character is a .pdf sheet or a .json file.</source>
        <translation>Ein einzelner Charakter ist ein .pdf-Bogen oder eine .json-Datei.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language&apos;s code</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>“format” must be “%1”, so this is not such a file.</source>
        <translation>„format“ muss „%1“ sein, also ist dies keine solche Datei.</translation>
    </message>
    <message>
        <source>“version” says that a newer Glovebox wrote this file. Update Glovebox to read it.</source>
        <translation>Laut „version“ stammt diese Datei aus einer neueren Version. Aktualisiere Glovebox, um sie zu lesen.</translation>
    </message>
    <message>
        <source>This is not whole JSON in UTF-8: %1 on line %2.</source>
        <translation>Das ist kein vollständiges JSON in UTF-8: %1 in Zeile %2.</translation>
    </message>
    <message>
        <source>The file must hold one JSON object in braces.</source>
        <translation>Die Datei muss genau ein JSON-Objekt in geschweiften Klammern enthalten.</translation>
    </message>
    <message>
        <source>“game” is “%1”, and this campaign plays %2.</source>
        <translation>„game“ ist „%1“, doch diese Kampagne spielt %2.</translation>
    </message>
    <message>
        <source>“pictures” must hold data: addresses.</source>
        <translation>„pictures“ muss data:-Adressen enthalten.</translation>
    </message>
    <message>
        <source>The pages can&apos;t be started.</source>
        <translation>Die Seiten lassen sich nicht anlegen.</translation>
    </message>
    <message>
        <source>A page can&apos;t be written.</source>
        <translation>Eine Seite lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Continued overleaf</source>
        <translation>Fortsetzung umseitig</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Name, and player</source>
        <translation>Name, gespielt von</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Fäden</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Gespielt von %1</translation>
    </message>
    <message>
        <source>A campaign of %1, by %2</source>
        <translation>Eine Kampagne in %1 von %2</translation>
    </message>
    <message>
        <source>Evening %1</source>
        <translation>Abend %1</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
        <source>Still in play.</source>
        <translation>Läuft noch.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Noch nicht beendet.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>The folder “%1” can&apos;t be made.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Sample campaign</source>
        <translation>Beispielkampagne</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be moved to the trash, so it was left as it is.</source>
        <translation>„%1“ lässt sich nicht in den Papierkorb verschieben und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Make a character</source>
        <translation>Charakter erstellen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add from %1 to %2.</source>
        <translation>Addiere %1 bis %2.</translation>
    </message>
    <message>
        <source>Roll from %1 to %2 dice.</source>
        <translation>Wirf %1 bis %2 Würfel.</translation>
    </message>
    <message>
        <source>A die has from %1 to %2 sides.</source>
        <translation>Ein Würfel hat %1 bis %2 Seiten.</translation>
    </message>
    <message>
        <source>Write dice like 3d6+2, 7d10&gt;=6 or 11d6 match.</source>
        <translation>Schreib Würfel wie 3d6+2, 7d10&gt;=6 oder 11d6 match.</translation>
    </message>
    <message>
        <source>“%1” is not dice. %2</source>
        <translation>„%1“ ist keine Würfelangabe. %2</translation>
    </message>
    <message>
        <source>Roll at most %1 kinds of dice at once.</source>
        <translation>Wirf höchstens %1 Würfelarten zugleich.</translation>
    </message>
    <message>
        <source>Successes and matches are read from one pool, with nothing added.</source>
        <translation>Erfolge und Pasche werden aus einem einzigen Pool gelesen, ohne Zuschlag.</translation>
    </message>
    <message>
        <source>On a d%1 the target is from 1 to %1.</source>
        <translation>Bei einem W%1 liegt der Zielwert zwischen 1 und %1.</translation>
    </message>
    <message>
        <source>One roll holds at most %1 dice.</source>
        <translation>Ein Wurf hat höchstens %1 Würfel.</translation>
    </message>
    <message>
        <source>“dice” holds too many rolls: %1 given, and this action makes %2.</source>
        <translation>„dice“ enthält zu viele Würfe: %1 angegeben, diese Aktion braucht %2.</translation>
    </message>
    <message>
        <source>A d%1 has no face “%2”.</source>
        <translation>Ein W%1 hat keine Seite „%2“.</translation>
    </message>
    <message>
        <source>No fight is in play.</source>
        <translation>Es läuft kein Kampf.</translation>
    </message>
    <message>
        <source>%1 is in the fight already.</source>
        <translation>%1 kämpft schon mit.</translation>
    </message>
    <message>
        <source>Roll the damage first.</source>
        <translation>Würfle zuerst den Schaden.</translation>
    </message>
    <message>
        <source>It takes two characters.</source>
        <translation>Dazu braucht es zwei Charaktere.</translation>
    </message>
    <message>
        <source>%1 is not in this fight.</source>
        <translation>%1 ist nicht in diesem Kampf.</translation>
    </message>
    <message>
        <source>%1 is out of the fight.</source>
        <translation>%1 ist kampfunfähig.</translation>
    </message>
    <message>
        <source>Turns go by Agility, and this one is not %1&apos;s.</source>
        <translation>Die Zugfolge richtet sich nach Gewandtheit, und %1 ist nicht dran.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t carry that weapon.</source>
        <translation>%1 trägt diese Waffe nicht.</translation>
    </message>
    <message>
        <source>No blow has landed.</source>
        <translation>Kein Schlag hat getroffen.</translation>
    </message>
    <message>
        <source>%1 is in a fight. End it first.</source>
        <translation>%1 ist in einem Kampf. Beendet ihn zuerst.</translation>
    </message>
    <message>
        <source>A locksmith who knows too many secrets</source>
        <translation>Ein Schlosser, der zu viele Geheimnisse kennt</translation>
    </message>
    <message>
        <source>A surgeon struck off the register</source>
        <translation>Eine Chirurgin, der man die Zulassung entzog</translation>
    </message>
    <message>
        <source>A deserter with a conscience</source>
        <translation>Ein Deserteur mit Gewissen</translation>
    </message>
    <message>
        <source>An envoy whose country no longer exists</source>
        <translation>Eine Gesandte, deren Land es nicht mehr gibt</translation>
    </message>
    <message>
        <source>A poacher turned guide</source>
        <translation>Ein Wilderer, der jetzt Reisende führt</translation>
    </message>
    <message>
        <source>A scholar on the run from a footnote</source>
        <translation>Eine Gelehrte auf der Flucht vor einer Fußnote</translation>
    </message>
    <message>
        <source>“traits” holds one that the game lacks.</source>
        <translation>„traits“ enthält eine Eigenschaft, die das Spiel nicht kennt.</translation>
    </message>
    <message>
        <source>Light rules for any genre: 3d6 under your Mastery. With a GM.</source>
        <translation>Leichte Regeln für jedes Genre: 3W6 unter deine Meisterschaft. Mit SL.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Gears is a light game for any genre, run by a GM. Your Mastery Level is a trait plus a skill&apos;s rank: untrained −2, novice 0, journeyman +2, master +4. A plain trait test has no rank.</source>
        <translation>Gears ist ein leichtes Spiel für jedes Genre, geleitet von einer SL. Deine Meisterschaft ist eine Eigenschaft plus der Rang einer Fertigkeit: ungeübt −2, Lehrling 0, Geselle +2, Meister +4. Eine reine Eigenschaftsprobe hat keinen Rang.</translation>
    </message>
    <message>
        <source>Roll 3d6 and add the circumstances to the roll, never to the Mastery Level. You succeed at or under it. Routine adds nothing, Challenging adds 2, and near-total darkness adds 6.</source>
        <translation>Wirf 3W6 und addiere die Umstände zum Wurf, nie zur Meisterschaft. Du bestehst, wenn du sie nicht überschreitest. Routine addiert nichts, Fordernd 2 und fast völlige Dunkelheit 6.</translation>
    </message>
    <message>
        <source>We add Easy and Hard, and the GM may name any number.</source>
        <translation>Wir ergänzen Leicht und Schwer, und die SL darf jede Zahl nennen.</translation>
    </message>
    <message>
        <source>In an opposed test, the larger margin under Mastery wins. A tie, or two failures, goes to the defender.</source>
        <translation>Bei einer vergleichenden Probe gewinnt, wer weiter unter der Meisterschaft bleibt. Bei Gleichstand oder zwei Fehlschlägen gewinnt die Verteidigung.</translation>
    </message>
    <message>
        <source>Characters are bought with points, with optional packages for a job or a background. There are no classes or levels.</source>
        <translation>Charaktere werden mit Punkten gekauft, auf Wunsch mit Paketen für Beruf oder Herkunft. Klassen und Stufen gibt es nicht.</translation>
    </message>
    <message>
        <source>There are six traits. Lowering one at creation refunds its price. Points awarded in play are spent at the same prices, and the GM&apos;s extras cost nothing.</source>
        <translation>Es gibt sechs Eigenschaften. Wer bei der Erschaffung eine senkt, bekommt ihren Preis zurück. Im Spiel vergebene Punkte werden zu denselben Preisen ausgegeben, und NSC kosten nichts.</translation>
    </message>
    <message>
        <source>A package is a bundle of purchases at normal prices: steps of a trait, ranks of a skill, and talents. The list is ours.</source>
        <translation>Ein Paket ist ein Bündel von Käufen zum normalen Preis: Stufen einer Eigenschaft, Ränge einer Fertigkeit und Talente. Die Liste ist von uns.</translation>
    </message>
    <message>
        <source>Skills and talents</source>
        <translation>Fertigkeiten und Talente</translation>
    </message>
    <message>
        <source>Everyone has the basic skills untrained. An advanced skill can&apos;t be tried below novice, but costs the same. A group, such as Language, is taken once for each specialisation that you think of.</source>
        <translation>Grundfertigkeiten haben alle ungeübt. Eine Ausbaufertigkeit lässt sich erst als Lehrling versuchen, kostet aber dasselbe. Eine Gruppe wie Sprache wählst du einmal für jede Spezialisierung, die dir einfällt.</translation>
    </message>
    <message>
        <source>The list of skills is ours, built round the ones that the author names.</source>
        <translation>Die Liste der Fertigkeiten ist von uns, aufgebaut um die, die der Autor nennt.</translation>
    </message>
    <message>
        <source>A talent gives a bonus in certain circumstances.</source>
        <translation>Ein Talent gibt unter bestimmten Umständen einen Bonus.</translation>
    </message>
    <message>
        <source>A talent is a name, a circumstance and a modifier to the roll. Tick it on a test where it applies.</source>
        <translation>Ein Talent besteht aus Name, Umstand und Modifikator für den Wurf. Hak es bei einer Probe an, zu der es passt.</translation>
    </message>
    <message>
        <source>Fights and healing</source>
        <translation>Kampf, Heilung</translation>
    </message>
    <message>
        <source>Damage is the one roll that is not a test. Its dice are added up, and written like 3d6+2.</source>
        <translation>Schaden ist der einzige Wurf, der keine Probe ist. Seine Würfel werden addiert und wie 3d6+2 geschrieben.</translation>
    </message>
    <message>
        <source>Hit points are Strength + Stamina, and turns go by Agility. An attack is a test of the weapon&apos;s skill. Damage is the weapon&apos;s dice less armour, and at 0 hit points you are out of the fight.</source>
        <translation>Die Lebenspunkte sind Stärke + Ausdauer, und die Zugfolge richtet sich nach Gewandtheit. Ein Angriff ist eine Probe auf die Fertigkeit der Waffe. Der Schaden sind die Würfel der Waffe minus Rüstung, und bei 0 Lebenspunkten bist du kampfunfähig.</translation>
    </message>
    <message>
        <source>A Medicine test restores some hit points. Each patient gets one attempt for each fight. Rest restores more.</source>
        <translation>Eine Probe auf Medizin gibt einige Lebenspunkte zurück. Pro Patient und Kampf gibt es einen Versuch. Ruhe heilt mehr.</translation>
    </message>
    <message>
        <source>Once play has begun, nothing is sold back.</source>
        <translation>Hat das Spiel begonnen, wird nichts zurückverkauft.</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n point(s), with %1 left to spend.</source>
        <translation>
            <numerusform>Das kostet %n Punkt, übrig: %1.</numerusform>
            <numerusform>Das kostet %n Punkte, übrig: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A trait stays within %1 to %2.</source>
        <translation>Eine Eigenschaft bleibt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>A trait</source>
        <translation>Eine Eigenschaft</translation>
    </message>
    <message>
        <source>A rank</source>
        <translation>Ein Rang</translation>
    </message>
    <message>
        <source>Write a name first.</source>
        <translation>Schreib zuerst einen Namen.</translation>
    </message>
    <message>
        <source>This character has that talent already.</source>
        <translation>Dieser Charakter hat das Talent schon.</translation>
    </message>
    <message>
        <source>A talent&apos;s modifier</source>
        <translation>Der Modifikator eines Talents</translation>
    </message>
    <message>
        <source>This character has no talent “%1”.</source>
        <translation>Dieser Charakter hat kein Talent „%1“.</translation>
    </message>
    <message>
        <source>The package names “%1”, which is no trait, skill or talent.</source>
        <translation>Das Paket nennt „%1“, was weder Eigenschaft noch Fertigkeit noch Talent ist.</translation>
    </message>
    <message>
        <source>This character has that package already.</source>
        <translation>Dieser Charakter hat das Paket schon.</translation>
    </message>
    <message>
        <source>An award</source>
        <translation>Eine Belohnung</translation>
    </message>
    <message>
        <source>No player has a finished character.</source>
        <translation>Niemand hat einen fertigen Charakter.</translation>
    </message>
    <message>
        <source>This skill is a group, so name a specialisation.</source>
        <translation>Diese Fertigkeit ist eine Gruppe, nenne also eine Spezialisierung.</translation>
    </message>
    <message>
        <source>Only a group of skills has specialisations.</source>
        <translation>Nur eine Fertigkeitsgruppe hat Spezialisierungen.</translation>
    </message>
    <message>
        <source>The sheet is worth %1 points, and the character has had %2.</source>
        <translation>Der Bogen ist %1 Punkte wert, der Charakter hat aber %2 bekommen.</translation>
    </message>
    <message>
        <source>A modifier</source>
        <translation>Ein Modifikator</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 ist unverletzt.</translation>
    </message>
    <message>
        <source>Medicine is tried on a patient once for each fight.</source>
        <translation>Medizin wird pro Patient und Kampf einmal versucht.</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>The number of days</source>
        <translation>Die Zahl der Tage</translation>
    </message>
    <message>
        <source>Nobody rests until the fight is over.</source>
        <translation>Niemand ruht, bevor der Kampf vorbei ist.</translation>
    </message>
    <message>
        <source>Give one of “skill” and “trait”.</source>
        <translation>Gib entweder „skill“ oder „trait“ an.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be tried below novice.</source>
        <translation>%1 lässt sich erst als Lehrling versuchen.</translation>
    </message>
    <message>
        <source>Write dice that add up, like 2d6+1.</source>
        <translation>Schreib Würfel, die addiert werden, etwa 2d6+1.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2, Mastery %3</source>
        <translation>%1: %2, Meisterschaft %3</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Other gear</source>
        <translation>Weitere Ausrüstung</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Zur Person</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Freie Punkte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t hold that card.</source>
        <translation>%1 hat diese Karte nicht.</translation>
    </message>
    <message>
        <source>Choose who fights.</source>
        <translation>Wählt, wer kämpft.</translation>
    </message>
    <message>
        <source>%1 has rolled already.</source>
        <translation>%1 hat schon gewürfelt.</translation>
    </message>
    <message>
        <source>All spends are declared before anyone rolls.</source>
        <translation>Alle Einsätze werden angesagt, bevor jemand würfelt.</translation>
    </message>
    <message>
        <source>Everyone has rolled.</source>
        <translation>Alle haben gewürfelt.</translation>
    </message>
    <message>
        <source>The highest spend goes first.</source>
        <translation>Der höchste Einsatz beginnt.</translation>
    </message>
    <message>
        <source>%1 owes no Toll.</source>
        <translation>%1 schuldet keinen Tribut.</translation>
    </message>
    <message>
        <source>A Toll is paid from Athletics, Fighting and Health.</source>
        <translation>Tribut wird aus Athletik, Kämpfen und Gesundheit gezahlt.</translation>
    </message>
    <message>
        <source>The Toll is %1, and that comes to %2.</source>
        <translation>Der Tribut ist %1, das ergibt aber %2.</translation>
    </message>
    <message>
        <source>A margin of 4 or more earns one benefit.</source>
        <translation>Eine Differenz ab 4 bringt einen Vorteil.</translation>
    </message>
    <message>
        <source>A benefit never refills Athletics, Fighting or Health.</source>
        <translation>Ein Vorteil füllt nie Athletik, Kämpfen oder Gesundheit auf.</translation>
    </message>
    <message>
        <source>%1 is in the thick of a fight. Finish its rolls first.</source>
        <translation>%1 steckt mitten im Kampf. Würfelt ihn zuerst zu Ende.</translation>
    </message>
    <message>
        <source>%1 has yet to roll.</source>
        <translation>%1 muss noch würfeln.</translation>
    </message>
    <message>
        <source>%1 still owes the Toll.</source>
        <translation>%1 schuldet noch den Tribut.</translation>
    </message>
    <message>
        <source>%1 has a benefit to choose.</source>
        <translation>%1 muss noch einen Vorteil wählen.</translation>
    </message>
    <message>
        <source>My sister walked into the fog and never came out</source>
        <translation>Meine Schwester ging in den Nebel und kam nie wieder heraus</translation>
    </message>
    <message>
        <source>I can&apos;t leave a locked door alone</source>
        <translation>Ich kann keine verschlossene Tür in Ruhe lassen</translation>
    </message>
    <message>
        <source>Somebody has to speak for the dead</source>
        <translation>Jemand muss für die Toten sprechen</translation>
    </message>
    <message>
        <source>I saw it once, and nobody believed me</source>
        <translation>Ich habe es einmal gesehen, und niemand hat mir geglaubt</translation>
    </message>
    <message>
        <source>An obituary writer who checks the facts</source>
        <translation>Eine Nachrufschreiberin, die die Fakten prüft</translation>
    </message>
    <message>
        <source>A night doctor at the harbour clinic</source>
        <translation>Ein Nachtarzt in der Hafenklinik</translation>
    </message>
    <message>
        <source>A painter whose sitters keep vanishing</source>
        <translation>Eine Malerin, deren Modelle verschwinden</translation>
    </message>
    <message>
        <source>A police inspector, pensioned off early</source>
        <translation>Ein Polizeiinspektor im verfrühten Ruhestand</translation>
    </message>
    <message>
        <source>“%1” is not a General ability.</source>
        <translation>„%1“ ist keine allgemeine Fähigkeit.</translation>
    </message>
    <message>
        <source>Investigation, one-roll fights, and harm dealt as cards. With a GM.</source>
        <translation>Ermittlungen, Kämpfe mit einem Wurf und Schaden in Form von Karten. Mit SL.</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Ermittlung</translation>
    </message>
    <message>
        <source>QuickShock GUMSHOE is by Robin D. Laws, for Pelgrane Press. Where his column on it is silent, we follow the GUMSHOE System Reference Document, version 3. Every sentence here is our own retelling.</source>
        <translation>QuickShock GUMSHOE ist von Robin D. Laws, für Pelgrane Press. Wo seine Kolumne dazu schweigt, folgen wir dem GUMSHOE System Reference Document, Version 3. Jeder Satz hier ist unsere eigene Nacherzählung.</translation>
    </message>
    <message>
        <source>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</source>
        <translation>This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).</translation>
    </message>
    <message>
        <source>Investigative abilities have no ratings, and finding a clue takes no roll. A Push buys a benefit other than information from an Investigative ability, and never applies to a General one. Pushes and pools refill for each scenario.</source>
        <translation>Ermittlungsfähigkeiten haben keine Werte, und einen Hinweis zu finden braucht keinen Wurf. Ein Push holt aus einer Ermittlungsfähigkeit einen Vorteil, der keine Information ist, und gilt nie für eine allgemeine Fähigkeit. Pushes und Pools füllen sich mit jedem Szenario auf.</translation>
    </message>
    <message>
        <source>A table may change the number of Pushes.</source>
        <translation>Eine Gruppe darf die Zahl der Pushes ändern.</translation>
    </message>
    <message>
        <source>A character starts with packages of Investigative abilities, and shares points among ten General abilities. The packages are our own. No budget limits the GM&apos;s extras.</source>
        <translation>Ein Charakter beginnt mit Paketen von Ermittlungsfähigkeiten und verteilt Punkte auf zehn allgemeine Fähigkeiten. Die Pakete sind von uns. Für NSC gilt kein Budget.</translation>
    </message>
    <message>
        <source>Each scenario earns an improvement point. One raises a General rating by 1, and two buy an Investigative ability.</source>
        <translation>Jedes Szenario bringt einen Steigerungspunkt. Einer hebt einen allgemeinen Wert um 1, und zwei kaufen eine Ermittlungsfähigkeit.</translation>
    </message>
    <message>
        <source>A table may change the pace of improvement. A new character spends all of its points.</source>
        <translation>Eine Gruppe darf das Tempo der Steigerung ändern. Ein neuer Charakter gibt alle seine Punkte aus.</translation>
    </message>
    <message>
        <source>Tests and hazards</source>
        <translation>Proben und Gefahren</translation>
    </message>
    <message>
        <source>Spend points from the ability&apos;s pool, then roll one die and add them. You pass at or over the Difficulty, which is usually 4. You may test an ability rated 0.</source>
        <translation>Setz Punkte aus dem Pool der Fähigkeit ein, wirf dann einen Würfel und addiere sie. Du bestehst, wenn du die Schwierigkeit erreichst, meist 4. Du darfst auch auf eine Fähigkeit mit Wert 0 würfeln.</translation>
    </message>
    <message>
        <source>To piggyback on a leader&apos;s test, each follower pays 1 point, or else the Difficulty rises by 2. In cooperation, a second character&apos;s spend is added, less 1.</source>
        <translation>Wer sich huckepack an die Probe eines anderen hängt, zahlt 1 Punkt, sonst steigt die Schwierigkeit um 2. Bei Zusammenarbeit wird der Einsatz eines zweiten Charakters addiert, minus 1.</translation>
    </message>
    <message>
        <source>A follower who has a point pays it.</source>
        <translation>Wer folgt und einen Punkt hat, zahlt ihn.</translation>
    </message>
    <message>
        <source>Physical hazards test Athletics or Health and deal Injuries. Mental ones test Composure and deal Shocks. Whoever fails takes the Minor or Major card.</source>
        <translation>Körperliche Gefahren verlangen Proben auf Athletik oder Gesundheit und teilen Verletzungen aus. Geistige verlangen Fassung und teilen Schocks aus. Wer scheitert, nimmt die leichte oder die schwere Karte.</translation>
    </message>
    <message>
        <source>The starter hazards are our own. The GM may name another Difficulty.</source>
        <translation>Die Startgefahren sind von uns. Die SL darf eine andere Schwierigkeit nennen.</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>The group picks one objective. That, the foe and the kind of hero set the Difficulty: Kill and Escape have their own numbers, and the rest use Other. The GM rolls nothing.</source>
        <translation>Die Gruppe wählt ein Ziel. Ziel, Gegner und Heldentyp bestimmen die Schwierigkeit: Töten und Fliehen haben eigene Zahlen, für den Rest gilt Sonstiges. Die SL würfelt nicht.</translation>
    </message>
    <message>
        <source>Everyone declares a Fighting spend before any roll. Then each makes one test, highest spend first, and describes it. Add up the margins, each worth at most +3. On 0 or more the group gains its objective; otherwise the foe wins, though only cards can kill.</source>
        <translation>Vor jedem Wurf sagen alle ihren Einsatz in Kämpfen an. Dann legen alle je eine Probe ab, der höchste Einsatz zuerst, und beschreiben sie. Addiert die Differenzen, jede höchstens +3. Ab 0 erreicht die Gruppe ihr Ziel; sonst gewinnt der Gegner, doch töten können nur Karten.</translation>
    </message>
    <message>
        <source>A margin of 4 or more earns a Push, or refills one General ability other than Athletics, Fighting and Health.</source>
        <translation>Eine Differenz ab 4 bringt einen Push oder füllt eine allgemeine Fähigkeit auf, außer Athletik, Kämpfen und Gesundheit.</translation>
    </message>
    <message>
        <source>Win or lose, whoever fails takes the foe&apos;s Minor or Major card. Whoever passes pays the Toll from any mix of Athletics, Fighting and Health, or takes the Minor card.</source>
        <translation>Ob Sieg oder Niederlage: Wer scheitert, nimmt die leichte oder schwere Karte des Gegners. Wer besteht, zahlt den Tribut beliebig aus Athletik, Kämpfen und Gesundheit oder nimmt die leichte Karte.</translation>
    </message>
    <message>
        <source>For each character who stays out, the rest have −1 to Fighting and +1 Toll, unless the GM waives it.</source>
        <translation>Für jeden Charakter, der sich heraushält, haben die übrigen −1 auf Kämpfen und +1 Tribut, sofern die SL nicht darauf verzichtet.</translation>
    </message>
    <message>
        <source>Extras and the characters of absent players don&apos;t count as staying out. Equal spends roll in any order. The GM may adjust the Difficulty, and abandoning a fight gives back the spends not yet rolled. Nothing else can deal a card to someone whose fight is half rolled. The starter foes are our own.</source>
        <translation>NSC und die Charaktere Abwesender gelten nicht als herausgehalten. Gleiche Einsätze würfeln in beliebiger Reihenfolge. Die SL darf die Schwierigkeit anpassen, und ein abgebrochener Kampf gibt noch nicht gewürfelte Einsätze zurück. Wer mitten in einem Kampf steckt, bekommt aus keinem anderen Grund eine Karte. Die Startgegner sind von uns.</translation>
    </message>
    <message>
        <source>Injuries and Shocks</source>
        <translation>Verletzung, Schock</translation>
    </message>
    <message>
        <source>Each card has its own effect and its own way out. A scenario&apos;s end discards all but Continuity cards.</source>
        <translation>Jede Karte hat ihre eigene Wirkung und ihren eigenen Ausweg. Am Ende eines Szenarios werden alle außer den dauerhaften Karten abgelegt.</translation>
    </message>
    <message>
        <source>Injuries and Shocks are counted apart, and a combination card is both. The third of a kind is final in Horror mode, and the fourth in Occult Adventure. The final Injury kills, and the final Shock takes you out of play. A Nonlethal card counts, but is never the final one.</source>
        <translation>Verletzungen und Schocks werden getrennt gezählt, und eine Kombikarte ist beides. Im Modus Horror ist die dritte einer Art die letzte, im Okkulten Abenteuer die vierte. Die letzte Verletzung tötet, und der letzte Schock nimmt dich aus dem Spiel. Eine nicht tödliche Karte zählt mit, ist aber nie die letzte.</translation>
    </message>
    <message>
        <source>A campaign starts in Horror mode.</source>
        <translation>Eine Kampagne beginnt im Modus Horror.</translation>
    </message>
    <message>
        <source>The column deals the Major card for a miss by more than 2, and the reference document for a miss by 2 or more. We start with the column&apos;s rule.</source>
        <translation>Die Kolumne gibt die schwere Karte, wenn mehr als 2 fehlen, das Referenzdokument schon ab 2. Wir beginnen mit der Regel der Kolumne.</translation>
    </message>
    <message>
        <source>The starter cards are our own. A card&apos;s modifier applies to tests of the General abilities that it names, with commas between them, and modifiers add up. The table judges when a way out is met. A character who takes a final card is listed as retired.</source>
        <translation>Die Startkarten sind von uns. Der Modifikator einer Karte gilt für Proben auf die allgemeinen Fähigkeiten, die sie durch Kommas getrennt nennt, und Modifikatoren addieren sich. Die Gruppe entscheidet, wann ein Ausweg erfüllt ist. Wer eine letzte Karte nimmt, wird als im Ruhestand geführt.</translation>
    </message>
    <message>
        <source>End the scenario in play first.</source>
        <translation>Beendet zuerst das laufende Szenario.</translation>
    </message>
    <message>
        <source>End the fight first.</source>
        <translation>Beendet zuerst den Kampf.</translation>
    </message>
    <message>
        <source>Give the scenario a title.</source>
        <translation>Gib dem Szenario einen Titel.</translation>
    </message>
    <message>
        <source>No scenario is in play.</source>
        <translation>Es läuft kein Szenario.</translation>
    </message>
    <message>
        <source>There is no hidden clue %1.</source>
        <translation>Es gibt keinen verborgenen Hinweis %1.</translation>
    </message>
    <message>
        <source>Write the clue first.</source>
        <translation>Schreib zuerst den Hinweis.</translation>
    </message>
    <message>
        <source>That takes %1, which %2 lacks.</source>
        <translation>Das braucht %1, und %2 hat das nicht.</translation>
    </message>
    <message>
        <source>Pushes never apply to General abilities.</source>
        <translation>Pushes gelten nie für allgemeine Fähigkeiten.</translation>
    </message>
    <message>
        <source>%1 has no Push left until the next scenario.</source>
        <translation>%1 hat bis zum nächsten Szenario keinen Push mehr.</translation>
    </message>
    <message>
        <source>Once play has begun, a rating only rises.</source>
        <translation>Hat das Spiel begonnen, kann ein Wert nur steigen.</translation>
    </message>
    <message>
        <source>That costs %1 in improvement points, with %2 to spend.</source>
        <translation>Kosten in Steigerungspunkten: %1, verfügbar: %2.</translation>
    </message>
    <message>
        <source>The number of packages that a character starts with is %1.</source>
        <translation>Die Zahl der Pakete, mit denen ein Charakter beginnt, ist %1.</translation>
    </message>
    <message>
        <source>Packages are chosen at creation. Later abilities come singly.</source>
        <translation>Pakete werden bei der Erschaffung gewählt. Spätere Fähigkeiten kommen einzeln.</translation>
    </message>
    <message>
        <source>A rating</source>
        <translation>Ein Wert</translation>
    </message>
    <message>
        <source>General abilities share %1 points.</source>
        <translation>Allgemeine Fähigkeiten teilen sich %1 Punkte.</translation>
    </message>
    <message>
        <source>This character has that ability already.</source>
        <translation>Dieser Charakter hat die Fähigkeit schon.</translation>
    </message>
    <message>
        <source>The sheet uses %1 points, and the character has %2.</source>
        <translation>Der Bogen braucht %1 Punkte, der Charakter hat aber %2.</translation>
    </message>
    <message>
        <source>%1 has a part in this test already.</source>
        <translation>%1 ist schon an dieser Probe beteiligt.</translation>
    </message>
    <message>
        <source>A Difficulty</source>
        <translation>Eine Schwierigkeit</translation>
    </message>
    <message>
        <source>That is too many characters for one test.</source>
        <translation>Das sind zu viele Charaktere für eine Probe.</translation>
    </message>
    <message>
        <source>Cooperation adds the spend less 1, so it takes a spend.</source>
        <translation>Zusammenarbeit addiert den Einsatz minus 1, braucht also einen Einsatz.</translation>
    </message>
    <message>
        <source>Choose who faces it.</source>
        <translation>Wählt, wer sich ihr stellt.</translation>
    </message>
    <message>
        <source>A spend</source>
        <translation>Ein Einsatz</translation>
    </message>
    <message>
        <source>%1 has only %2 left in the %3 pool.</source>
        <translation>%1 hat im Pool für %3 nur noch %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>One more Injury or Shock would be the last.</source>
        <translation>Noch eine Verletzung oder ein Schock wäre das Ende.</translation>
    </message>
    <message>
        <source>One more Injury would be the last.</source>
        <translation>Noch eine Verletzung wäre die letzte.</translation>
    </message>
    <message>
        <source>One more Shock would be the last.</source>
        <translation>Noch ein Schock wäre der letzte.</translation>
    </message>
    <message>
        <source>Minor: %1. Major: %2.</source>
        <translation>Leicht: %1. Schwer: %2.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>General abilities</source>
        <translation>Allgemeine Fähigkeiten</translation>
    </message>
    <message>
        <source>Investigative abilities</source>
        <translation>Ermittlungsfähigkeiten</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Improvement points</source>
        <translation>Steigerungspunkte</translation>
    </message>
    <message>
        <source>It takes two different variants.</source>
        <translation>Dazu braucht es zwei verschiedene Varianten.</translation>
    </message>
    <message>
        <source>%1 is not synched to %2, directly or through others.</source>
        <translation>%1 ist nicht mit %2 gesyncht, weder direkt noch über andere.</translation>
    </message>
    <message>
        <source>%1 is punched out, and is in no variant.</source>
        <translation>%1 ist ausgestiegen und in keiner Variante.</translation>
    </message>
    <message>
        <source>Two variants can have only one synch hole between them.</source>
        <translation>Zwischen zwei Varianten gibt es nur ein Synchloch.</translation>
    </message>
    <message>
        <source>One end must be the Shifter&apos;s own variant, or be linked to it.</source>
        <translation>Ein Ende muss die eigene Variante des Shifters oder mit ihr verbunden sein.</translation>
    </message>
    <message>
        <source>A tack line runs through a synch hole, and these two have none.</source>
        <translation>Eine Leitung läuft durch ein Synchloch, und diese beiden haben keins.</translation>
    </message>
    <message>
        <source>That line is tacked already.</source>
        <translation>Diese Leitung liegt schon.</translation>
    </message>
    <message>
        <source>Go back to your own body before you splice it.</source>
        <translation>Kehr in deinen Körper zurück, bevor du ihn spleißt.</translation>
    </message>
    <message>
        <source>Name what is spliced.</source>
        <translation>Nenne, was gespleißt wird.</translation>
    </message>
    <message>
        <source>Nexus sends only what is in the Stack.</source>
        <translation>Nexus schickt nur, was im Stapel liegt.</translation>
    </message>
    <message>
        <source>Name the host.</source>
        <translation>Nenne den Wirt.</translation>
    </message>
    <message>
        <source>A host holds only one Shifter.</source>
        <translation>Ein Wirt fasst nur einen Shifter.</translation>
    </message>
    <message>
        <source>A lockout is laid on another Shifter.</source>
        <translation>Eine Sperre trifft einen anderen Shifter.</translation>
    </message>
    <message>
        <source>%1 has been deleted.</source>
        <translation>%1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Both Shifters must be in the same variant.</source>
        <translation>Beide Shifter müssen in derselben Variante sein.</translation>
    </message>
    <message>
        <source>%1 is locked out already.</source>
        <translation>%1 ist schon gesperrt.</translation>
    </message>
    <message>
        <source>%1 needs one of these shiftboxes: %2.</source>
        <translation>%1 braucht eine dieser Shiftboxen: %2.</translation>
    </message>
    <message>
        <source>%1 is locked out, and can&apos;t reach any other variant.</source>
        <translation>%1 ist gesperrt und erreicht keine andere Variante.</translation>
    </message>
    <message>
        <source>Only a Shifter who has spliced into a variant can slide.</source>
        <translation>Gleiten kann nur, wer sich in eine Variante gespleißt hat.</translation>
    </message>
    <message>
        <source>Nexus is defended: splice back to it.</source>
        <translation>Nexus ist geschützt: Spleiß dich zurück.</translation>
    </message>
    <message>
        <source>“%1” is not a card. Write the rank and then S, C, H or D, like 6H, 10C or JS.</source>
        <translation>„%1“ ist keine Karte. Schreib den Wert (A, 2–10, J, Q, K) und dann S (Pik), C (Kreuz), H (Herz) oder D (Karo), etwa 6H, 10C oder JS.</translation>
    </message>
    <message>
        <source>The deck has only one %1.</source>
        <translation>%1 gibt es im Deck nur einmal.</translation>
    </message>
    <message>
        <source>Carthage Victorious</source>
        <translation>Siegreiches Karthago</translation>
    </message>
    <message>
        <source>The Unburnt Library</source>
        <translation>Die unverbrannte Bibliothek</translation>
    </message>
    <message>
        <source>Steam-Age Kyoto</source>
        <translation>Kyoto im Dampfzeitalter</translation>
    </message>
    <message>
        <source>The Long Ice</source>
        <translation>Das lange Eis</translation>
    </message>
    <message>
        <source>Viking Vinland</source>
        <translation>Vinland der Wikinger</translation>
    </message>
    <message>
        <source>The Drowned Nineties</source>
        <translation>Die versunkenen Neunziger</translation>
    </message>
    <message>
        <source>A historian whose period never happened</source>
        <translation>Eine Historikerin, deren Epoche nie stattfand</translation>
    </message>
    <message>
        <source>A Rogue who changed sides</source>
        <translation>Ein Abtrünniger, der die Seiten wechselte</translation>
    </message>
    <message>
        <source>A pilot rescued a second before the crash</source>
        <translation>Ein Pilot, eine Sekunde vor dem Absturz gerettet</translation>
    </message>
    <message>
        <source>A detective who has met herself twice</source>
        <translation>Eine Detektivin, die sich zweimal selbst begegnet ist</translation>
    </message>
    <message>
        <source>The last speaker of a future language</source>
        <translation>Der letzte Sprecher einer künftigen Sprache</translation>
    </message>
    <message>
        <source>Time travel with playing cards, where every shift risks your existence. With a GM.</source>
        <translation>Zeitreisen mit Spielkarten, bei denen jeder Shift deine Existenz riskiert. Mit SL.</translation>
    </message>
    <message>
        <source>%1 is not hosted.</source>
        <translation>%1 hat keinen Wirt.</translation>
    </message>
    <message>
        <source>A map holds at most %1 variants.</source>
        <translation>Eine Karte fasst höchstens %1 Varianten.</translation>
    </message>
    <message>
        <source>The map already has “%1”.</source>
        <translation>„%1“ ist schon auf der Karte.</translation>
    </message>
    <message>
        <source>Those two have no synch hole.</source>
        <translation>Diese beiden haben kein Synchloch.</translation>
    </message>
    <message>
        <source>Nexus can be weakened, but it stays on the map.</source>
        <translation>Nexus kann geschwächt werden, bleibt aber auf der Karte.</translation>
    </message>
    <message>
        <source>The loss for a natural variant</source>
        <translation>Der Verlust für eine Heimatvariante</translation>
    </message>
    <message>
        <source>%1 has not punched out.</source>
        <translation>%1 ist nicht ausgestiegen.</translation>
    </message>
    <message>
        <source>%1 is between hosts.</source>
        <translation>%1 ist zwischen zwei Wirten.</translation>
    </message>
    <message>
        <source>Say how far forward.</source>
        <translation>Sag, wie weit vorwärts.</translation>
    </message>
    <message>
        <source>The Stack already has “%1”.</source>
        <translation>„%1“ liegt schon im Stapel.</translation>
    </message>
    <message>
        <source>To record a find, a Shifter in the field needs a tack line to Nexus.</source>
        <translation>Um einen Fund zu erfassen, braucht ein Shifter im Einsatz eine Leitung zu Nexus.</translation>
    </message>
    <message>
        <source>The Stack is full: it has %1 places for each member of the team.</source>
        <translation>Der Stapel ist voll: Er hat %1 Plätze pro Teammitglied.</translation>
    </message>
    <message>
        <source>The Stack has no “%1”.</source>
        <translation>„%1“ liegt nicht im Stapel.</translation>
    </message>
    <message>
        <source>%1 is out on a mission. Bring them back to Nexus first.</source>
        <translation>%1 ist auf einer Mission und muss erst nach Nexus zurück.</translation>
    </message>
    <message>
        <source>Tasks and cards</source>
        <translation>Proben und Karten</translation>
    </message>
    <message>
        <source>Shifters are agents of Nexus who cross the Matrix of timelines, called variants. A task&apos;s result is a skill, plus a Difficulty of zero or less, plus a playing card. An 8 achieves the impossible. Fights are tasks like any other.</source>
        <translation>Shifter sind Agenten von Nexus und durchqueren die Matrix der Zeitlinien, genannt Varianten. Das Ergebnis einer Probe ist eine Fertigkeit plus eine Schwierigkeit von null oder weniger plus eine Spielkarte. Eine 8 vollbringt das Unmögliche. Kämpfe sind Proben wie alle anderen.</translation>
    </message>
    <message>
        <source>Draw one more card for a Speciality, which every Shifting skill is, and one more if you have just focused. You choose the card that counts.</source>
        <translation>Zieh eine Karte mehr für ein Spezialgebiet, wozu jede Shift-Fertigkeit zählt, und noch eine, wenn du gerade fokussiert hast. Du wählst die Karte, die zählt.</translation>
    </message>
    <message>
        <source>With a RENO, a tack line to Nexus and about five minutes, the Nexus computer adds a card to a KNOW, Technical or Computers task. Keep a black card then, and the result is at least 2.</source>
        <translation>Mit einem RENO, einer Leitung zu Nexus und etwa fünf Minuten Zeit gibt der Nexus-Computer eine Karte mehr für Proben auf KNOW, Technik oder Computer. Behältst du dann eine schwarze Karte, ist das Ergebnis mindestens 2.</translation>
    </message>
    <message>
        <source>The author&apos;s table of cards is lost. We use one deck of 52, reshuffled when it runs out or a mission begins. Black adds and red subtracts.</source>
        <translation>Die Kartentabelle des Autors ist verloren. Wir nutzen ein Deck mit 52 Karten, das neu gemischt wird, wenn es leer ist oder eine Mission beginnt. Schwarz addiert, Rot zieht ab.</translation>
    </message>
    <message>
        <source>An ordinary task succeeds at 1 or more, barely succeeds at 0, and otherwise fails. It costs no Stability. A skill that you lack counts as 0.</source>
        <translation>Eine gewöhnliche Probe gelingt ab 1, gelingt knapp bei 0 und scheitert sonst. Sie kostet keine Stabilität. Eine Fertigkeit, die dir fehlt, zählt als 0.</translation>
    </message>
    <message>
        <source>Shifters</source>
        <translation>Shifter</translation>
    </message>
    <message>
        <source>Share your points among the eight Shifting skills and any others that you name. Choose one more family as a Speciality, a shiftbox and a natural variant. Stability starts at 100. The GM&apos;s extras have no budget, and shiftboxes are exchanged at Nexus.</source>
        <translation>Verteile deine Punkte auf die acht Shift-Fertigkeiten und beliebige weitere, die du benennst. Wähle eine weitere Familie als Spezialgebiet, eine Shiftbox und eine Heimatvariante. Die Stabilität beginnt bei 100. NSC haben kein Budget, und Shiftboxen werden in Nexus getauscht.</translation>
    </message>
    <message>
        <source>The author names KNOW, Technical and Computers. The other families are ours.</source>
        <translation>Der Autor nennt KNOW, Technik und Computer. Die anderen Familien sind von uns.</translation>
    </message>
    <message>
        <source>The nine abilities</source>
        <translation>Die Fähigkeiten</translation>
    </message>
    <message>
        <source>Focusing takes a few seconds, and gives your next task one more card.</source>
        <translation>Fokussieren dauert ein paar Sekunden und gibt deiner nächsten Probe eine Karte mehr.</translation>
    </message>
    <message>
        <source>Focusing is a Shifting task at Difficulty 0.</source>
        <translation>Fokussieren ist eine Shift-Probe mit Schwierigkeit 0.</translation>
    </message>
    <message>
        <source>Synching, at 0, opens a synch hole between two variants, whose time then runs in step. One end must be where you are, or be linked to it. A pair has only one hole. Tacking, at −1, runs a line through it for thought or RENO messages.</source>
        <translation>Synchen, bei 0, öffnet ein Synchloch zwischen zwei Varianten, deren Zeit dann im Gleichschritt läuft. Ein Ende muss dort sein, wo du bist, oder damit verbunden. Ein Paar hat nur ein Loch. Koppeln, bei −1, legt eine Leitung für Gedanken oder RENO-Nachrichten hindurch.</translation>
    </message>
    <message>
        <source>Splicing moves a thing between variants that are synched, directly or through others. It runs from −1 to −8 or worse as the thing grows larger or more out of its time. A RENO is −1. You can splice yourself, at the risk of a real death.</source>
        <translation>Spleißen bewegt etwas zwischen Varianten, die direkt oder über andere gesyncht sind. Es reicht von −1 bis −8 oder schlechter, je größer das Ding ist oder je weniger es in die Zeit passt. Ein RENO ist −1. Du kannst dich selbst spleißen, riskierst dann aber den echten Tod.</translation>
    </message>
    <message>
        <source>Hosting, at −1 or worse for an alien mind, puts you in control of a body in a synched variant. It needs a Marauder or a Tempest. A host holds one Shifter, and psionic minds are all but closed. Punch out, and you hang in the Matrix until you host again or go back to your body. A broken synch punches you out.</source>
        <translation>Einnisten, bei −1 oder schlechter für einen fremdartigen Geist, gibt dir die Kontrolle über einen Körper in einer gesynchten Variante. Es braucht eine Marauder oder Tempest. Ein Wirt fasst einen Shifter, und psionische Geister sind so gut wie verschlossen. Steigst du aus, hängst du in der Matrix, bis du dich neu einnistest oder in deinen Körper zurückkehrst. Ein gebrochener Synch wirft dich hinaus.</translation>
    </message>
    <message>
        <source>Lockout, at 0, traps a Shifter who is in your variant, and needs a Stonewall or a Tempest. They can&apos;t affect other variants, slide or punch out. They may change host, but you then learn where their body is. It breaks if your host is killed, you change host, you punch out, or the variant collapses.</source>
        <translation>Sperren, bei 0, setzt einen Shifter in deiner Variante fest und braucht eine Stonewall oder Tempest. Wer gesperrt ist, kann nicht auf andere Varianten wirken, gleiten oder aussteigen. Ein Wirtswechsel ist erlaubt, verrät dir aber, wo der Körper liegt. Die Sperre bricht, wenn dein Wirt getötet wird, du den Wirt wechselst, du aussteigst oder die Variante kollabiert.</translation>
    </message>
    <message>
        <source>Lashing undoes the recent past: seconds at −2, minutes at −3, tens of minutes at −4, and more at the GM&apos;s price. It needs a Destiny or a Tempest. Only Shifters and their hosts remember.</source>
        <translation>Zurückreißen macht die jüngste Vergangenheit ungeschehen: Sekunden bei −2, Minuten bei −3, Dutzende Minuten bei −4 und mehr zum Preis der SL. Es braucht eine Destiny oder Tempest. Nur Shifter und ihre Wirte erinnern sich.</translation>
    </message>
    <message>
        <source>Sliding, at 0 or worse for a distant variant, walks a spliced Shifter from one variant to another. It sometimes leaves a deviant timeline behind. Scrolling drifts a hosted Shifter forward in time with no task, and needs a Marauder, Destiny or Tempest.</source>
        <translation>Gleiten, bei 0 oder schlechter für eine ferne Variante, bringt einen gespleißten Shifter zu Fuß von einer Variante in eine andere. Manchmal bleibt eine abweichende Zeitlinie zurück. Vorspulen lässt einen eingenisteten Shifter ohne Probe in der Zeit vorwärts treiben und braucht eine Marauder, Destiny oder Tempest.</translation>
    </message>
    <message>
        <source>Tacking and splicing work only on variants linked to your own. Nobody slides into Nexus. A spliced Shifter takes their RENO along, but not their shiftbox. A lockout also ends when either Shifter is deleted or leaves the variant. When your host is killed you punch out, unless you are locked out.</source>
        <translation>Koppeln und Spleißen wirken nur auf Varianten, die mit deiner verbunden sind. Niemand gleitet nach Nexus. Wer sich spleißt, nimmt den RENO mit, aber nicht die Shiftbox. Eine Sperre endet auch, wenn einer der beiden Shifter gelöscht wird oder die Variante verlässt. Wird dein Wirt getötet, steigst du aus, sofern du nicht gesperrt bist.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>Wear out adds −2 for each earlier synch to the same part of the Matrix, or each earlier lash over the same time. A shiftbox in the variant spares a lash.</source>
        <translation>Verschleiß gibt −2 für jeden früheren Synch zum selben Teil der Matrix oder jedes frühere Zurückreißen über dieselbe Zeit. Eine Shiftbox in der Variante erspart ihn beim Zurückreißen.</translation>
    </message>
    <message>
        <source>The GM names each variant&apos;s coordinates, and Glovebox counts the visits to each. Variants with the same coordinates wear out together. Scrolling gives a variant new ones.</source>
        <translation>Die SL nennt die Koordinaten jeder Variante, und Glovebox zählt die Besuche. Varianten mit denselben Koordinaten verschleißen gemeinsam. Vorspulen gibt einer Variante neue.</translation>
    </message>
    <message>
        <source>The Stack is the gear that Nexus holds ready to splice: 5 places for each member of the team, and whatever they record on the way. It outlasts the variant that a thing came from.</source>
        <translation>Der Stapel ist die Ausrüstung, die Nexus zum Spleißen bereithält: 5 Plätze pro Teammitglied und alles, was unterwegs erfasst wird. Er überdauert die Variante, aus der etwas stammt.</translation>
    </message>
    <message>
        <source>Recording a find needs a tack line to Nexus. A new mission brings everyone home, and clears the map and the Stack. A Shifter whose body is in a collapsing variant is thrown back to Nexus, and takes a large loss of Stability.</source>
        <translation>Einen Fund zu erfassen braucht eine Leitung zu Nexus. Eine neue Mission holt alle heim und leert Karte und Stapel. Wessen Körper in einer kollabierenden Variante ist, wird nach Nexus zurückgeworfen und erleidet einen großen Verlust an Stabilität.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>A Shifting task costs nothing at a result of 3 or more, 5 Stability at 1 or 2, 10 at 0, and 5 more for each point below. It works unless the cost deletes you.</source>
        <translation>Eine Shift-Probe kostet ab Ergebnis 3 nichts, bei 1 oder 2 kostet sie 5 Stabilität, bei 0 dann 10 und für jeden Punkt darunter 5 mehr. Sie gelingt, sofern die Kosten dich nicht löschen.</translation>
    </message>
    <message>
        <source>Stability, up to 100, is how likely you are to exist. At 5 or less you flicker, and are called a Ghost. At 0 you are deleted, though your deeds stand. A later gain brings you back, as a Ghost. The collapse of your natural variant never costs more than 50.</source>
        <translation>Stabilität, bis 100, ist die Wahrscheinlichkeit, dass es dich gibt. Bei 5 oder weniger flackerst du und giltst als Geist. Bei 0 wirst du gelöscht, doch deine Taten bleiben. Ein späterer Zuwachs bringt dich als Geist zurück. Der Kollaps deiner Heimatvariante kostet nie mehr als 50.</translation>
    </message>
    <message>
        <source>The author&apos;s list of events survives in pieces. You lose Stability when Nexus or your own variant is harmed. You gain it when a Rogue is stopped, a deviant variant collapses, or a desired variant or your own is steadied. The GM picks a small change, a large one, or any number. The deleted return at Nexus.</source>
        <translation>Die Ereignisliste des Autors ist nur in Teilen erhalten. Du verlierst Stabilität, wenn Nexus oder deine eigene Variante Schaden nimmt. Du gewinnst welche, wenn ein Abtrünniger gestoppt wird, eine abweichende Variante kollabiert oder eine erwünschte oder deine eigene gefestigt wird. Die SL wählt eine kleine Änderung, eine große oder eine beliebige Zahl. Gelöschte kehren in Nexus zurück.</translation>
    </message>
    <message>
        <source>Keep one of the cards first.</source>
        <translation>Behalte zuerst eine der Karten.</translation>
    </message>
    <message>
        <source>A skill goes no higher than %1.</source>
        <translation>Eine Fertigkeit steigt höchstens auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>A Shifter has %n point(s) for skills.</source>
        <translation>
            <numerusform>Ein Shifter hat %n Punkt für Fertigkeiten.</numerusform>
            <numerusform>Ein Shifter hat %n Punkte für Fertigkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A skill</source>
        <translation>Eine Fertigkeit</translation>
    </message>
    <message>
        <source>A Speciality is chosen once, at creation.</source>
        <translation>Ein Spezialgebiet wird einmal gewählt, bei der Erschaffung.</translation>
    </message>
    <message>
        <source>Shiftboxes are exchanged at Nexus.</source>
        <translation>Shiftboxen werden in Nexus getauscht.</translation>
    </message>
    <message>
        <source>Choose a Speciality first.</source>
        <translation>Wähle zuerst ein Spezialgebiet.</translation>
    </message>
    <message>
        <source>Choose a shiftbox first.</source>
        <translation>Wähle zuerst eine Shiftbox.</translation>
    </message>
    <message>
        <source>Name the natural variant first.</source>
        <translation>Nenne zuerst die Heimatvariante.</translation>
    </message>
    <message>
        <source>Choose whom it touches.</source>
        <translation>Wähle, wen es betrifft.</translation>
    </message>
    <message>
        <source>A change in Stability</source>
        <translation>Eine Änderung der Stabilität</translation>
    </message>
    <message>
        <source>The collapse of a natural variant never costs more than %1.</source>
        <translation>Der Kollaps einer Heimatvariante kostet nie mehr als %1.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 ist doppelt genannt.</translation>
    </message>
    <message>
        <source>The map has no variant “%1”.</source>
        <translation>Auf der Karte gibt es keine Variante „%1“.</translation>
    </message>
    <message>
        <source>%1 has collapsed.</source>
        <translation>%1 ist kollabiert.</translation>
    </message>
    <message>
        <source>“shifting” holds a skill that the game lacks.</source>
        <translation>„shifting“ enthält eine Fertigkeit, die das Spiel nicht kennt.</translation>
    </message>
    <message>
        <source>Scrolling needs no task.</source>
        <translation>Vorspulen braucht keine Probe.</translation>
    </message>
    <message>
        <source>That skill is not on the sheet, so name its family.</source>
        <translation>Diese Fertigkeit steht nicht auf dem Bogen, nenne also ihre Familie.</translation>
    </message>
    <message>
        <source>The Nexus computer can&apos;t help with this family of skills.</source>
        <translation>Bei dieser Fertigkeitsfamilie kann der Nexus-Computer nicht helfen.</translation>
    </message>
    <message>
        <source>The Nexus computer needs a RENO. Splice one in.</source>
        <translation>Der Nexus-Computer braucht einen RENO. Spleiß einen herbei.</translation>
    </message>
    <message>
        <source>The Nexus computer needs a tack line to Nexus.</source>
        <translation>Der Nexus-Computer braucht eine Leitung zu Nexus.</translation>
    </message>
    <message numerus="yes">
        <source>This task draws %n card(s).</source>
        <translation>
            <numerusform>Für diese Probe wird %n Karte gezogen.</numerusform>
            <numerusform>Für diese Probe werden %n Karten gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has been drawn since the last shuffle.</source>
        <translation>%1 wurde seit dem letzten Mischen schon gezogen.</translation>
    </message>
    <message>
        <source>This ability&apos;s Difficulty is %1 or worse.</source>
        <translation>Die Schwierigkeit dieser Fähigkeit ist %1 oder schlechter.</translation>
    </message>
    <message>
        <source>No cards are waiting for a choice.</source>
        <translation>Es stehen keine Karten zur Wahl.</translation>
    </message>
    <message>
        <source>Keep one of the cards that were drawn.</source>
        <translation>Behalte eine der gezogenen Karten.</translation>
    </message>
    <message>
        <source>The deck lasts until it runs out, or until a new mission.</source>
        <translation>Das Deck hält, bis es leer ist oder eine neue Mission beginnt.</translation>
    </message>
    <message>
        <source>Name either a skill or a Shifting ability.</source>
        <translation>Nenne entweder eine Fertigkeit oder eine Shift-Fähigkeit.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Punched out</source>
        <translation>Ausgestiegen</translation>
    </message>
    <message>
        <source>Between hosts</source>
        <translation>Ohne Wirt</translation>
    </message>
    <message>
        <source>Hosted in %1</source>
        <translation>Wirt: %1</translation>
    </message>
    <message>
        <source>Spliced in</source>
        <translation>Gespleißt</translation>
    </message>
    <message>
        <source>At Nexus</source>
        <translation>In Nexus</translation>
    </message>
    <message>
        <source>%1 Stability</source>
        <translation>%1 Stabilität</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Shiftbox</source>
        <translation>Shiftbox</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>Spezialgebiet</translation>
    </message>
    <message>
        <source>Natural variant</source>
        <translation>Heimatvariante</translation>
    </message>
    <message>
        <source>Shifting skills</source>
        <translation>Shift-Fertigkeiten</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Weitere Fertigkeiten</translation>
    </message>
    <message>
        <source>“%1” names someone who isn&apos;t there.</source>
        <translation>„%1“ nennt jemanden, den es nicht gibt.</translation>
    </message>
    <message>
        <source>“scenes” doesn&apos;t match the game&apos;s open scenes.</source>
        <translation>„scenes“ passt nicht zu den offenen Szenen des Spiels.</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Ärger</translation>
    </message>
    <message>
        <source>Only %1 skills apply here.</source>
        <translation>Hier gelten nur Fertigkeiten unter %1.</translation>
    </message>
    <message>
        <source>A skill can&apos;t boost while an objection to it stands.</source>
        <translation>Eine Fertigkeit kann nicht boosten, solange ein Einspruch besteht.</translation>
    </message>
    <message>
        <source>This skill is used up for this contest.</source>
        <translation>Diese Fertigkeit ist für diesen Wettstreit verbraucht.</translation>
    </message>
    <message numerus="yes">
        <source>Each side gets %n boost(s) a round.</source>
        <translation>
            <numerusform>Jede Seite hat %n Boost pro Runde.</numerusform>
            <numerusform>Jede Seite hat %n Boosts pro Runde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every die matches already, so there is nothing to reroll.</source>
        <translation>Alle Würfel sind schon gleich, es gibt nichts neu zu würfeln.</translation>
    </message>
    <message>
        <source>A boost comes after a round&apos;s roll, until that round is closed.</source>
        <translation>Geboostet wird nach dem Wurf einer Runde, bis sie geschlossen ist.</translation>
    </message>
    <message>
        <source>A photo finish is rolled with no boosts.</source>
        <translation>Ein Fotofinish wird ohne Boosts gewürfelt.</translation>
    </message>
    <message>
        <source>Only the driver boosts in a real life scene.</source>
        <translation>In einer Alltagsszene boostet nur die Hauptfigur.</translation>
    </message>
    <message>
        <source>%1 is in no running contest.</source>
        <translation>%1 ist in keinem laufenden Wettstreit.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The dice on the table score %1 already.</source>
        <translation>Die Würfel auf dem Tisch zählen schon %1.</translation>
    </message>
    <message>
        <source>No contest is running.</source>
        <translation>Es läuft kein Wettstreit.</translation>
    </message>
    <message>
        <source>Only the other players at the table hold Trouble.</source>
        <translation>Nur die anderen am Tisch halten Ärger.</translation>
    </message>
    <message>
        <source>The number of dice</source>
        <translation>Die Zahl der Würfel</translation>
    </message>
    <message>
        <source>This race is over.</source>
        <translation>Dieses Rennen ist vorbei.</translation>
    </message>
    <message>
        <source>A race needs at least two racers.</source>
        <translation>Ein Rennen braucht mindestens zwei Racer.</translation>
    </message>
    <message>
        <source>A scene has one contest, and this one is over.</source>
        <translation>Eine Szene hat einen Wettstreit, und dieser ist vorbei.</translation>
    </message>
    <message>
        <source>%1 is finished already.</source>
        <translation>%1 ist schon fertig.</translation>
    </message>
    <message>
        <source>%1 has left the campaign.</source>
        <translation>%1 hat die Kampagne verlassen.</translation>
    </message>
    <message>
        <source>%1 already plays %2, who must retire first.</source>
        <translation>%1 spielt schon %2. Dieser Racer muss erst in den Ruhestand.</translation>
    </message>
    <message>
        <source>Attributes never change once resources are rolled.</source>
        <translation>Sind die Ressourcen gewürfelt, ändern sich die Attribute nie mehr.</translation>
    </message>
    <message>
        <source>Attributes add up to 13 dice, and no more.</source>
        <translation>Die Attribute ergeben zusammen 13 Würfel, nicht mehr.</translation>
    </message>
    <message>
        <source>Resources are rolled only once.</source>
        <translation>Ressourcen werden nur einmal gewürfelt.</translation>
    </message>
    <message>
        <source>%1 has not retired.</source>
        <translation>%1 ist nicht im Ruhestand.</translation>
    </message>
    <message>
        <source>Roll the resources first.</source>
        <translation>Würfle zuerst die Ressourcen.</translation>
    </message>
    <message>
        <source>A racer needs a name.</source>
        <translation>Ein Racer braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Attributes add up to 13 dice, with %n still to share out.</source>
        <translation>
            <numerusform>Die Attribute ergeben zusammen 13 Würfel, %n ist noch zu verteilen.</numerusform>
            <numerusform>Die Attribute ergeben zusammen 13 Würfel, %n sind noch zu verteilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A racer starts with eight skills: %n more to write.</source>
        <translation>
            <numerusform>Ein Racer beginnt mit acht Fertigkeiten: %n fehlt noch.</numerusform>
            <numerusform>Ein Racer beginnt mit acht Fertigkeiten: %n fehlen noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>An objection stands. Rewrite the skill, or have the objection withdrawn or dismissed.</source>
        <translation>Ein Einspruch besteht. Formuliere die Fertigkeit neu, oder lass ihn zurückziehen oder abweisen.</translation>
    </message>
    <message>
        <source>Brakes later than anyone</source>
        <translation>Bremst später als alle</translation>
    </message>
    <message>
        <source>Heel-and-toe downshifts</source>
        <translation>Schaltet mit Zwischengas</translation>
    </message>
    <message>
        <source>Perfect launches</source>
        <translation>Perfekte Starts</translation>
    </message>
    <message>
        <source>Reads gaps in traffic</source>
        <translation>Sieht Lücken im Verkehr</translation>
    </message>
    <message>
        <source>Knows the canyon by heart</source>
        <translation>Kennt den Canyon auswendig</translation>
    </message>
    <message>
        <source>Catches a slide</source>
        <translation>Fängt das Heck ab</translation>
    </message>
    <message>
        <source>Tucks into the slipstream</source>
        <translation>Hängt sich in den Windschatten</translation>
    </message>
    <message>
        <source>Drives by taillights in fog</source>
        <translation>Folgt im Nebel den Rücklichtern</translation>
    </message>
    <message>
        <source>Spots an unmarked patrol car</source>
        <translation>Erkennt Zivilstreifen</translation>
    </message>
    <message>
        <source>Nurses a hot engine</source>
        <translation>Schont einen heißen Motor</translation>
    </message>
    <message>
        <source>Handbrake turns</source>
        <translation>Wendet mit der Handbremse</translation>
    </message>
    <message>
        <source>Times the green lights</source>
        <translation>Erwischt die grüne Welle</translation>
    </message>
    <message>
        <source>Holds the inside line</source>
        <translation>Hält die Innenbahn</translation>
    </message>
    <message>
        <source>Quick in the wet</source>
        <translation>Schnell bei Nässe</translation>
    </message>
    <message>
        <source>Shifts without lifting</source>
        <translation>Schaltet unter Vollgas</translation>
    </message>
    <message>
        <source>Feints before a pass</source>
        <translation>Täuscht vorm Überholen an</translation>
    </message>
    <message>
        <source>Knows every alley downtown</source>
        <translation>Kennt jede Gasse der Stadt</translation>
    </message>
    <message>
        <source>Calm on bald tires</source>
        <translation>Ruhig auf blanken Reifen</translation>
    </message>
    <message>
        <source>Works on no sleep</source>
        <translation>Arbeitet ohne Schlaf</translation>
    </message>
    <message>
        <source>Haggles for used parts</source>
        <translation>Feilscht um Gebrauchtteile</translation>
    </message>
    <message>
        <source>Stretches a paycheck</source>
        <translation>Kommt mit dem Lohn lange aus</translation>
    </message>
    <message>
        <source>Swaps shifts at short notice</source>
        <translation>Tauscht kurzfristig Schichten</translation>
    </message>
    <message>
        <source>Fixes it with zip ties</source>
        <translation>Repariert mit Kabelbindern</translation>
    </message>
    <message>
        <source>Reads the small print</source>
        <translation>Liest das Kleingedruckte</translation>
    </message>
    <message>
        <source>Cooks for six on ten dollars</source>
        <translation>Kocht für sechs mit zehn Dollar</translation>
    </message>
    <message>
        <source>Crams the night before</source>
        <translation>Paukt in der Nacht davor</translation>
    </message>
    <message>
        <source>Never loses a receipt</source>
        <translation>Verliert nie einen Beleg</translation>
    </message>
    <message>
        <source>Finds odd jobs</source>
        <translation>Findet Gelegenheitsjobs</translation>
    </message>
    <message>
        <source>Counts a till in a minute</source>
        <translation>Zählt die Kasse in einer Minute</translation>
    </message>
    <message>
        <source>Knows the bus timetable</source>
        <translation>Kennt den Busfahrplan</translation>
    </message>
    <message>
        <source>Gets kids to bed</source>
        <translation>Bringt Kinder ins Bett</translation>
    </message>
    <message>
        <source>Welds a clean bead</source>
        <translation>Schweißt eine saubere Naht</translation>
    </message>
    <message>
        <source>Fills in forms for the family</source>
        <translation>Füllt der Familie Formulare aus</translation>
    </message>
    <message>
        <source>Looks busy when it counts</source>
        <translation>Wirkt beschäftigt, wenn es zählt</translation>
    </message>
    <message>
        <source>Knows which bill can wait</source>
        <translation>Weiß, welche Rechnung warten kann</translation>
    </message>
    <message>
        <source>Opens up at five in the morning</source>
        <translation>Schließt um fünf Uhr früh auf</translation>
    </message>
    <message>
        <source>Makes Grandma laugh</source>
        <translation>Bringt Oma zum Lachen</translation>
    </message>
    <message>
        <source>Keeps a secret</source>
        <translation>Hält dicht</translation>
    </message>
    <message>
        <source>Apologizes and means it</source>
        <translation>Entschuldigt sich aufrichtig</translation>
    </message>
    <message>
        <source>Talks down an angry customer</source>
        <translation>Beruhigt wütende Kundschaft</translation>
    </message>
    <message>
        <source>Remembers birthdays</source>
        <translation>Denkt an Geburtstage</translation>
    </message>
    <message>
        <source>Flirts with cashiers</source>
        <translation>Flirtet an der Kasse</translation>
    </message>
    <message>
        <source>Lies to parents with a straight face</source>
        <translation>Belügt die Eltern, ohne zu zucken</translation>
    </message>
    <message>
        <source>Calls in old favors</source>
        <translation>Fordert alte Gefallen ein</translation>
    </message>
    <message>
        <source>Breaks up fights</source>
        <translation>Schlichtet Prügeleien</translation>
    </message>
    <message>
        <source>Listens at three in the morning</source>
        <translation>Hört um drei Uhr nachts zu</translation>
    </message>
    <message>
        <source>Polite to police</source>
        <translation>Höflich zur Polizei</translation>
    </message>
    <message>
        <source>Gives a good toast</source>
        <translation>Hält gute Tischreden</translation>
    </message>
    <message>
        <source>Knows everyone&apos;s cousin</source>
        <translation>Kennt von allen den Cousin</translation>
    </message>
    <message>
        <source>Spots a bluff</source>
        <translation>Durchschaut einen Bluff</translation>
    </message>
    <message>
        <source>Cheers up a loser</source>
        <translation>Muntert Verlierer auf</translation>
    </message>
    <message>
        <source>Translates for the neighbors</source>
        <translation>Dolmetscht für die Nachbarn</translation>
    </message>
    <message>
        <source>Borrows without begging</source>
        <translation>Borgt, ohne zu betteln</translation>
    </message>
    <message>
        <source>Brings food when words fail</source>
        <translation>Bringt Essen, wenn Worte fehlen</translation>
    </message>
    <message>
        <source>Tire shop fitter</source>
        <translation>Montage im Reifenhandel</translation>
    </message>
    <message>
        <source>Night shift at a doughnut shop</source>
        <translation>Nachtschicht im Donutladen</translation>
    </message>
    <message>
        <source>Pizza delivery</source>
        <translation>Pizza ausfahren</translation>
    </message>
    <message>
        <source>Video store clerk</source>
        <translation>Aushilfe in der Videothek</translation>
    </message>
    <message>
        <source>Hotel valet</source>
        <translation>Parkservice im Hotel</translation>
    </message>
    <message>
        <source>Warehouse picker</source>
        <translation>Pakete packen im Lager</translation>
    </message>
    <message>
        <source>Line cook at the family restaurant</source>
        <translation>Am Herd im Familienlokal</translation>
    </message>
    <message>
        <source>Pool cleaner</source>
        <translation>Pools reinigen</translation>
    </message>
    <message>
        <source>Parts counter clerk</source>
        <translation>Am Tresen im Teilehandel</translation>
    </message>
    <message>
        <source>Phone kiosk at the mall</source>
        <translation>Handystand im Einkaufszentrum</translation>
    </message>
    <message>
        <source>Nursing home aide</source>
        <translation>Hilfskraft im Pflegeheim</translation>
    </message>
    <message>
        <source>Car wash attendant</source>
        <translation>Aushilfe in der Waschanlage</translation>
    </message>
    <message>
        <source>Theme park mascot</source>
        <translation>Maskottchen im Freizeitpark</translation>
    </message>
    <message>
        <source>Copy shop clerk</source>
        <translation>Aushilfe im Copyshop</translation>
    </message>
    <message>
        <source>Roofer&apos;s helper</source>
        <translation>Hilfskraft beim Dachdecker</translation>
    </message>
    <message>
        <source>Swap meet stall</source>
        <translation>Stand auf dem Flohmarkt</translation>
    </message>
    <message>
        <source>Supermarket bagger</source>
        <translation>Tüten packen im Supermarkt</translation>
    </message>
    <message>
        <source>Tow truck dispatcher</source>
        <translation>Funkzentrale beim Abschleppdienst</translation>
    </message>
    <message>
        <source>Three shades of primer and a cracked dash</source>
        <translation>Dreierlei Grundierung und ein rissiges Armaturenbrett</translation>
    </message>
    <message>
        <source>Spotless outside, tired underneath</source>
        <translation>Außen makellos, darunter müde</translation>
    </message>
    <message>
        <source>Burns a quart of oil a week</source>
        <translation>Schluckt einen Liter Öl pro Woche</translation>
    </message>
    <message>
        <source>One door opens only from inside</source>
        <translation>Eine Tür geht nur von innen auf</translation>
    </message>
    <message>
        <source>Salvage title, straight enough</source>
        <translation>Unfallwagen, halbwegs gerade</translation>
    </message>
    <message>
        <source>Sun-faded, with a tape stuck in the deck</source>
        <translation>Ausgeblichen, und die Kassette klemmt</translation>
    </message>
    <message>
        <source>Inherited, and still smells of cigars</source>
        <translation>Geerbt, und riecht noch nach Zigarren</translation>
    </message>
    <message>
        <source>Gutted to save weight</source>
        <translation>Ausgeräumt, um Gewicht zu sparen</translation>
    </message>
    <message>
        <source>Second gear crunches when cold</source>
        <translation>Der zweite Gang kracht, wenn es kalt ist</translation>
    </message>
    <message>
        <source>Held together by stickers</source>
        <translation>Von Aufklebern zusammengehalten</translation>
    </message>
    <message>
        <source>Pickup basketball</source>
        <translation>Streetball</translation>
    </message>
    <message>
        <source>Arcade fighting games</source>
        <translation>Prügelspiele in der Spielhalle</translation>
    </message>
    <message>
        <source>Dawn surfing</source>
        <translation>Surfen im Morgengrauen</translation>
    </message>
    <message>
        <source>Mixtapes for people who never asked</source>
        <translation>Mixtapes für Leute, die nie gefragt haben</translation>
    </message>
    <message>
        <source>Karaoke with the cousins</source>
        <translation>Karaoke mit den Cousins</translation>
    </message>
    <message>
        <source>Sketching body kits</source>
        <translation>Bodykits zeichnen</translation>
    </message>
    <message>
        <source>Fishing off the pier</source>
        <translation>Angeln am Pier</translation>
    </message>
    <message>
        <source>Late monster movies</source>
        <translation>Monsterfilme im Nachtprogramm</translation>
    </message>
    <message>
        <source>Dominoes in the park</source>
        <translation>Domino im Park</translation>
    </message>
    <message>
        <source>Bass in a garage band</source>
        <translation>Bass in einer Garagenband</translation>
    </message>
    <message>
        <source>Grease under every nail</source>
        <translation>Schmiere unter jedem Nagel</translation>
    </message>
    <message>
        <source>A work shirt with someone else&apos;s name</source>
        <translation>Ein Arbeitshemd mit fremdem Namen</translation>
    </message>
    <message>
        <source>Bleached tips and a chipped tooth</source>
        <translation>Blondierte Spitzen und ein abgebrochener Zahn</translation>
    </message>
    <message>
        <source>A father&apos;s old flight jacket</source>
        <translation>Vaters alte Fliegerjacke</translation>
    </message>
    <message>
        <source>Sunglasses after dark</source>
        <translation>Sonnenbrille auch nachts</translation>
    </message>
    <message>
        <source>Spotless white sneakers</source>
        <translation>Makellos weiße Sneaker</translation>
    </message>
    <message>
        <source>A long braid and a longer stare</source>
        <translation>Ein langer Zopf und ein längerer Blick</translation>
    </message>
    <message>
        <source>Too tall for the car</source>
        <translation>Zu groß für das Auto</translation>
    </message>
    <message>
        <source>A burn scar from a manifold</source>
        <translation>Eine Brandnarbe vom Krümmer</translation>
    </message>
    <message>
        <source>Sunday clothes, always</source>
        <translation>Immer im Sonntagsstaat</translation>
    </message>
    <message>
        <source>Talks to the car</source>
        <translation>Redet mit dem Auto</translation>
    </message>
    <message>
        <source>Never swears</source>
        <translation>Flucht nie</translation>
    </message>
    <message>
        <source>Chews sunflower seeds when nervous</source>
        <translation>Kaut bei Stress Sonnenblumenkerne</translation>
    </message>
    <message>
        <source>Taps the roof twice before a race</source>
        <translation>Klopft vor dem Rennen zweimal aufs Dach</translation>
    </message>
    <message>
        <source>Always ten minutes late</source>
        <translation>Immer zehn Minuten zu spät</translation>
    </message>
    <message>
        <source>Laughs when frightened</source>
        <translation>Lacht vor Angst</translation>
    </message>
    <message>
        <source>Counts everything in tanks of gas</source>
        <translation>Rechnet alles in Tankfüllungen</translation>
    </message>
    <message>
        <source>Can&apos;t turn down a dare</source>
        <translation>Kann keine Mutprobe ablehnen</translation>
    </message>
    <message>
        <source>Won&apos;t let anyone eat in the car</source>
        <translation>Lässt niemanden im Auto essen</translation>
    </message>
    <message>
        <source>Hums through every corner</source>
        <translation>Summt in jeder Kurve</translation>
    </message>
    <message>
        <source>They run a dry cleaner and think it&apos;s night school</source>
        <translation>Sie haben eine Reinigung und glauben an die Abendschule</translation>
    </message>
    <message>
        <source>A long-haul trucker and an empty chair</source>
        <translation>Ein Fernfahrer und ein leerer Stuhl</translation>
    </message>
    <message>
        <source>Raised by a grandmother who misses nothing</source>
        <translation>Aufgezogen von einer Oma, der nichts entgeht</translation>
    </message>
    <message>
        <source>Divorced, and competing to be the nice one</source>
        <translation>Geschieden, und im Wettstreit, wer netter ist</translation>
    </message>
    <message>
        <source>A nurse on nights and a mechanic with a bad back</source>
        <translation>Eine Nachtschwester und ein Mechaniker mit Rückenleiden</translation>
    </message>
    <message>
        <source>Both teachers, both disappointed</source>
        <translation>Beide Lehrer, beide enttäuscht</translation>
    </message>
    <message>
        <source>Back in the old country, waiting for money</source>
        <translation>In der alten Heimat, und warten auf Geld</translation>
    </message>
    <message>
        <source>A retired racer who swore off it</source>
        <translation>Früher selbst Rennen gefahren, dann abgeschworen</translation>
    </message>
    <message>
        <source>Cold air intake</source>
        <translation>Kaltluftansaugung</translation>
    </message>
    <message>
        <source>Secondhand coilovers</source>
        <translation>Gebrauchtes Gewindefahrwerk</translation>
    </message>
    <message>
        <source>Sticky tires</source>
        <translation>Griffige Reifen</translation>
    </message>
    <message>
        <source>Short shifter</source>
        <translation>Schaltwegverkürzung</translation>
    </message>
    <message>
        <source>Junkyard turbo</source>
        <translation>Turbo vom Schrottplatz</translation>
    </message>
    <message>
        <source>Bigger brakes</source>
        <translation>Größere Bremsen</translation>
    </message>
    <message>
        <source>Limited-slip differential</source>
        <translation>Sperrdifferenzial</translation>
    </message>
    <message>
        <source>Lightened flywheel</source>
        <translation>Leichtes Schwungrad</translation>
    </message>
    <message>
        <source>Bucket seat</source>
        <translation>Schalensitz</translation>
    </message>
    <message>
        <source>Straight-through exhaust</source>
        <translation>Sportauspuff</translation>
    </message>
    <message>
        <source>Hotter cams</source>
        <translation>Schärfere Nockenwellen</translation>
    </message>
    <message>
        <source>Strut brace</source>
        <translation>Domstrebe</translation>
    </message>
    <message>
        <source>Play opens with a race.</source>
        <translation>Das Spiel beginnt mit einem Rennen.</translation>
    </message>
    <message>
        <source>%1 has had this cycle&apos;s scene. If all agree to an extra one, everyone is owed the same.</source>
        <translation>%1 hatte in diesem Zyklus schon eine Szene. Stimmen alle einer weiteren zu, steht sie allen zu.</translation>
    </message>
    <message>
        <source>A race needs at least two finished racers whose players are here.</source>
        <translation>Ein Rennen braucht mindestens zwei fertige Racer von Anwesenden.</translation>
    </message>
    <message>
        <source>The next cycle starts once parked scenes are finished or abandoned.</source>
        <translation>Der nächste Zyklus beginnt, sobald geparkte Szenen beendet oder abgebrochen sind.</translation>
    </message>
    <message>
        <source>Everyone gets a real life scene before the next race. Still to play or pass: %1.</source>
        <translation>Vor dem nächsten Rennen bekommen alle eine Alltagsszene. Noch spielen oder passen müssen: %1.</translation>
    </message>
    <message>
        <source>%1 is not here, so their scene waits.</source>
        <translation>%1 ist nicht da, die Szene wartet also.</translation>
    </message>
    <message>
        <source>A scene needs another player present to make Trouble.</source>
        <translation>Eine Szene braucht noch jemanden am Tisch, der Ärger macht.</translation>
    </message>
    <message>
        <source>%1 has a parked scene. Resume or abandon it first.</source>
        <translation>%1 hat eine geparkte Szene. Setzt sie zuerst fort oder brecht sie ab.</translation>
    </message>
    <message>
        <source>%1 is owed no scene to pass on.</source>
        <translation>%1 hat keine Szene gut und kann nicht passen.</translation>
    </message>
    <message>
        <source>A scene needs %1 players present.</source>
        <translation>Für eine Szene müssen %1 Personen da sein.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a race. Finish it or drop out first.</source>
        <translation>%1 ist mitten im Rennen. Fahr es zuerst zu Ende oder gib auf.</translation>
    </message>
    <message>
        <source>%1 has an open scene. End or abandon it first.</source>
        <translation>%1 hat eine offene Szene. Beendet sie zuerst oder brecht sie ab.</translation>
    </message>
    <message>
        <source>The race isn&apos;t over. Finish it, or abandon the scene.</source>
        <translation>Das Rennen ist nicht vorbei. Beendet es oder brecht die Szene ab.</translation>
    </message>
    <message>
        <source>The contest isn&apos;t settled. Finish it, or abandon the scene.</source>
        <translation>Der Wettstreit ist nicht entschieden. Beendet ihn oder brecht die Szene ab.</translation>
    </message>
    <message>
        <source>The burn is still to be rolled.</source>
        <translation>Der Brand muss noch gewürfelt werden.</translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>Nummer eins</translation>
    </message>
    <message>
        <source>the boss</source>
        <translation>die Chefin</translation>
    </message>
    <message>
        <source>an old friend</source>
        <translation>jemand von früher</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>{name}, {boss}, {friend} and {car} are filled in from the racer&apos;s sheet.</source>
        <translation>{name}, {boss}, {friend} und {car} werden aus dem Bogen des Racers eingesetzt.</translation>
    </message>
    <message>
        <source>Street racers by night, in over their heads by day. No game master.</source>
        <translation>Nachts Straßenrennen, tagsüber bis zum Hals in Problemen. Ohne SL.</translation>
    </message>
    <message>
        <source>Trouble in races</source>
        <translation>Ärger im Rennen</translation>
    </message>
    <message>
        <source>Trouble in real life</source>
        <translation>Ärger im Alltag</translation>
    </message>
    <message>
        <source>The last round has been rolled. Settle the contest.</source>
        <translation>Die letzte Runde ist gewürfelt. Wertet den Wettstreit aus.</translation>
    </message>
    <message>
        <source>Pools are fixed when the contest starts.</source>
        <translation>Die Pools stehen fest, sobald der Wettstreit beginnt.</translation>
    </message>
    <message>
        <source>%1 holds no Trouble dice.</source>
        <translation>%1 hält keine Ärgerwürfel.</translation>
    </message>
    <message>
        <source>%1&apos;s stake</source>
        <translation>Der Einsatz von %1</translation>
    </message>
    <message>
        <source>Trouble&apos;s pool for round %1 holds exactly %2d6, and has room for %3 more.</source>
        <translation>Der Ärger-Pool für Runde %1 fasst genau %2W6 und hat noch Platz für %3.</translation>
    </message>
    <message>
        <source>That choice comes only after a contest that the driver has lost.</source>
        <translation>Diese Wahl gibt es nur, wenn die Hauptfigur den Wettstreit verloren hat.</translation>
    </message>
    <message numerus="yes">
        <source>Buying it off costs %n Victory dice, and %1 has %2.</source>
        <translation>
            <numerusform>Freikaufen kostet %n Siegwürfel, und %1 hat %2.</numerusform>
            <numerusform>Freikaufen kostet %n Siegwürfel, und %1 hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contest hasn&apos;t begun.</source>
        <translation>Der Wettstreit hat noch nicht begonnen.</translation>
    </message>
    <message numerus="yes">
        <source>The contest runs for %n round(s).</source>
        <translation>
            <numerusform>Der Wettstreit dauert %n Runde.</numerusform>
            <numerusform>Der Wettstreit dauert %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Bester Pasch</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Schnitt: %1</translation>
    </message>
    <message>
        <source>A pool</source>
        <translation>Ein Pool</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>Die Zahl der Runden</translation>
    </message>
    <message>
        <source>The winning lead</source>
        <translation>Der nötige Vorsprung</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>With no boosts or complications.</source>
        <translation>Ohne Boosts und Komplikationen.</translation>
    </message>
    <message>
        <source>An estimate, good to half a point. Half of such races end by round %1.</source>
        <translation>Eine Schätzung, auf einen halben Punkt genau. Die Hälfte solcher Rennen endet bis Runde %1.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>Der Einsatz</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 rises by 1.</source>
        <translation>%1 steigt um 1.</translation>
    </message>
    <message>
        <source>%1 rises by the best match of your stake, up to the %2 of your %3.</source>
        <translation>%1 steigt um den besten Pasch deines Einsatzes, höchstens um %2, deinen Wert in %3.</translation>
    </message>
    <message>
        <source>%1 falls by 1, and nothing burns.</source>
        <translation>%1 sinkt um 1, und nichts brennt.</translation>
    </message>
    <message>
        <source>Then %1 burns: roll the new %2 plus %3, and %1 falls by the best match.</source>
        <translation>Dann brennt %1: Würfle den neuen Wert in %2 plus %3, und %1 sinkt um den besten Pasch.</translation>
    </message>
    <message>
        <source>%1 also falls by 1.</source>
        <translation>%1 sinkt zusätzlich um 1.</translation>
    </message>
    <message>
        <source>%1 stays.</source>
        <translation>%1 bleibt.</translation>
    </message>
    <message>
        <source>%1 is not in this race.</source>
        <translation>%1 fährt in diesem Rennen nicht mit.</translation>
    </message>
    <message>
        <source>The photo finish is decided.</source>
        <translation>Das Fotofinish ist entschieden.</translation>
    </message>
    <message>
        <source>The field is set once the race has begun.</source>
        <translation>Hat das Rennen begonnen, steht das Feld fest.</translation>
    </message>
    <message>
        <source>The finish is agreed before the race begins.</source>
        <translation>Das Ziel wird vor dem Start vereinbart.</translation>
    </message>
    <message>
        <source>A photo finish is rolled with no complications.</source>
        <translation>Ein Fotofinish wird ohne Komplikationen gewürfelt.</translation>
    </message>
    <message>
        <source>A complication comes before a round, and no round is left.</source>
        <translation>Eine Komplikation kommt vor einer Runde, und es bleibt keine mehr.</translation>
    </message>
    <message>
        <source>%1 is not at the table.</source>
        <translation>%1 ist nicht am Tisch.</translation>
    </message>
    <message numerus="yes">
        <source>Each player gets %n complication(s) a race.</source>
        <translation>
            <numerusform>Jede Person hat %n Komplikation pro Rennen.</numerusform>
            <numerusform>Jede Person hat %n Komplikationen pro Rennen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The race hasn&apos;t begun. Take the racer off the grid instead.</source>
        <translation>Das Rennen hat noch nicht begonnen. Nimm den Racer stattdessen aus der Aufstellung.</translation>
    </message>
    <message>
        <source>Everyone has crossed the line already.</source>
        <translation>Alle sind schon im Ziel.</translation>
    </message>
    <message>
        <source>No round is left to run.</source>
        <translation>Es bleibt keine Runde mehr zu fahren.</translation>
    </message>
    <message>
        <source>Finish this race first.</source>
        <translation>Beendet zuerst dieses Rennen.</translation>
    </message>
    <message>
        <source>%1 is on the grid twice.</source>
        <translation>%1 steht zweimal am Start.</translation>
    </message>
    <message>
        <source>The race has reached its agreed finish. Cross the line.</source>
        <translation>Das vereinbarte Ziel ist erreicht. Fahrt über die Linie.</translation>
    </message>
    <message>
        <source>The race hasn&apos;t begun.</source>
        <translation>Das Rennen hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The photo finish is still level. Roll it.</source>
        <translation>Das Fotofinish steht noch unentschieden. Würfelt es aus.</translation>
    </message>
    <message>
        <source>The race hasn&apos;t reached its agreed finish.</source>
        <translation>Das vereinbarte Ziel ist noch nicht erreicht.</translation>
    </message>
    <message>
        <source>This racer has no skill “%1”.</source>
        <translation>Dieser Racer hat keine Fertigkeit „%1“.</translation>
    </message>
    <message>
        <source>Finish the racer first.</source>
        <translation>Stell zuerst den Racer fertig.</translation>
    </message>
    <message>
        <source>“skills” holds fewer than the eight that a racer starts with.</source>
        <translation>„skills“ enthält weniger als die acht, mit denen ein Racer beginnt.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>You are young street racers in Southern California, with bad cars and worse jobs. You race each other at night, and by day you make each other&apos;s lives difficult. Nobody is the game master, and you need know nothing about cars.</source>
        <translation>Ihr seid junge Street Racer in Südkalifornien, mit schlechten Autos und noch schlechteren Jobs. Nachts fahrt ihr gegeneinander, und tagsüber macht ihr euch gegenseitig das Leben schwer. Es gibt keine Spielleitung, und von Autos müsst ihr nichts verstehen.</translation>
    </message>
    <message>
        <source>Winning pays for a better car, but your job and your friends pay for it too. The game is about how much you will give up.</source>
        <translation>Siege bezahlen ein besseres Auto, aber dein Job und deine Freunde zahlen mit. Im Spiel geht es darum, wie viel du aufzugeben bereit bist.</translation>
    </message>
    <message>
        <source>All dice are six-sided, and you never add their faces. What counts is the best match: the size of the largest group of equal dice. Three 1s beat two 6s.</source>
        <translation>Alle Würfel sind sechsseitig, und die Augen werden nie addiert. Es zählt der beste Pasch: die Größe der größten Gruppe gleicher Würfel. Drei Einsen schlagen zwei Sechsen.</translation>
    </message>
    <message>
        <source>Making a racer</source>
        <translation>Racer erstellen</translation>
    </message>
    <message>
        <source>Share 13 dice among three attributes, with at least one in each. Racing covers all that happens in the car, Relationships covers people, and Responsibility covers the rest. They never change.</source>
        <translation>Verteile 13 Würfel auf drei Attribute, mindestens einen auf jedes. Fahren umfasst alles, was im Auto geschieht, Beziehungen die Menschen und Verantwortung den Rest. Sie ändern sich nie.</translation>
    </message>
    <message>
        <source>Write eight narrow skills, each under one attribute. An attribute holds no more skills than the larger of the other two has dice, so a specialist has few tricks. If anyone objects to a skill, rewrite it.</source>
        <translation>Schreib acht eng gefasste Fertigkeiten auf, jede unter einem Attribut. Ein Attribut fasst höchstens so viele Fertigkeiten, wie das größere der beiden anderen Würfel hat; wer sich spezialisiert, hat also wenige Tricks. Erhebt jemand Einspruch gegen eine Fertigkeit, formuliere sie neu.</translation>
    </message>
    <message>
        <source>Another player may object at any time. A flagged skill can&apos;t boost, and a racer can&apos;t be finished while a flag stands. A rewrite clears the flags; an objector may withdraw; the table may dismiss an objection. One raised in a contest waits until that contest ends.</source>
        <translation>Die anderen dürfen jederzeit Einspruch erheben. Solange er besteht, kann die Fertigkeit nicht boosten und der Racer nicht fertig werden. Eine Neufassung hebt alle Einsprüche auf; ein Einspruch lässt sich zurückziehen, und die Gruppe kann ihn abweisen. Ein Einspruch während eines Wettstreits wartet bis zu dessen Ende.</translation>
    </message>
    <message>
        <source>Roll Racing, Responsibility and Relationships. The three best matches are your resources: Car, Job and Friends. Then say what they are, and give your racer a name, an age under 28, and some style.</source>
        <translation>Würfle Fahren, Verantwortung und Beziehungen. Die drei besten Pasche sind deine Ressourcen: Auto, Job und Freunde. Beschreib sie, und gib deinem Racer einen Namen, ein Alter unter 28 und etwas Stil.</translation>
    </message>
    <message>
        <source>Skills grow past eight in play, but each attribute&apos;s limit still holds. Where a list is full, a new skill may replace an old one.</source>
        <translation>Im Spiel werden es mehr als acht Fertigkeiten, doch das Limit jedes Attributs gilt weiter. Ist eine Liste voll, darf eine neue Fertigkeit eine alte ersetzen.</translation>
    </message>
    <message>
        <source>The cycle</source>
        <translation>Der Zyklus</translation>
    </message>
    <message>
        <source>Play opens with a race. Then each player gets a real life scene, and then comes the next race. Go round until the story feels told.</source>
        <translation>Das Spiel beginnt mit einem Rennen. Dann bekommen alle je eine Alltagsszene, und dann folgt das nächste Rennen. So geht es weiter, bis die Geschichte erzählt ist.</translation>
    </message>
    <message>
        <source>If all agree to an extra scene for one player, everyone gets the same chance. You can cut away from a scene at a tense moment and come back to it, and a scene may be a flashback.</source>
        <translation>Sind alle mit einer Zusatzszene für eine Person einverstanden, bekommen alle dieselbe Chance. Ihr könnt eine Szene in einem spannenden Moment verlassen und später zu ihr zurückkehren, und eine Szene darf eine Rückblende sein.</translation>
    </message>
    <message>
        <source>Take real life scenes in any order, or pass. An absent player is skipped, holds no Trouble, and is still owed the scene. The next race waits until parked scenes are finished or abandoned. A scene abandoned before its first roll or new skill doesn&apos;t cost the turn, and a newcomer gets a scene in the cycle under way.</source>
        <translation>Spielt Alltagsszenen in beliebiger Reihenfolge oder passt. Wer abwesend ist, wird übersprungen, hält keinen Ärger und hat die Szene weiter gut. Das nächste Rennen wartet, bis geparkte Szenen beendet oder abgebrochen sind. Ein Abbruch vor dem ersten Wurf oder der neuen Fertigkeit kostet den Zug nicht, und wer neu dazukommt, bekommt eine Szene im laufenden Zyklus.</translation>
    </message>
    <message>
        <source>Contests and boosts</source>
        <translation>Wettstreit und Boosts</translation>
    </message>
    <message>
        <source>A skill gives its attribute a boost when it fits what is happening. The text that survives does not say how contests or boosts are rolled.</source>
        <translation>Eine Fertigkeit gibt ihrem Attribut einen Boost, wenn sie zum Geschehen passt. Der erhaltene Text sagt nicht, wie Wettstreite oder Boosts gewürfelt werden.</translation>
    </message>
    <message>
        <source>Pools are fixed at the first roll. Each round, every side rolls its pool and adds its best match to its points.</source>
        <translation>Die Pools stehen mit dem ersten Wurf fest. In jeder Runde würfelt jede Seite ihren Pool und zählt ihren besten Pasch zu ihren Punkten.</translation>
    </message>
    <message>
        <source>After rolling, a side may boost with a fitting skill: keep the best match, and reroll the rest. The new best match counts. Boost in any order until the next roll closes the round.</source>
        <translation>Nach dem Wurf darf eine Seite mit einer passenden Fertigkeit boosten: Der beste Pasch bleibt liegen, der Rest wird neu gewürfelt. Es zählt der neue beste Pasch. Boostet in beliebiger Reihenfolge, bis der nächste Wurf die Runde schließt.</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>At least two racers take part. Each rolls Racing + Car, and only Racing skills apply. Agree the finish first: 2 or 3 rounds for a drag race, 6 for a long one, or a highway race that runs until someone leads everyone by 4 points.</source>
        <translation>Mindestens zwei Racer treten an. Alle würfeln Fahren + Auto, und es gelten nur Fertigkeiten unter Fahren. Vereinbart zuerst das Ziel: 2 oder 3 Runden für ein Drag Race, 6 für ein langes Rennen, oder ein Highway-Rennen, das läuft, bis jemand 4 Punkte vor allen anderen liegt.</translation>
    </message>
    <message>
        <source>The winner takes 12 Victory dice, second place 6, third place 3, and everyone else 1. A scene may hold several races.</source>
        <translation>Der Sieg bringt 12 Siegwürfel, Platz zwei 6, Platz drei 3 und jeder weitere 1. Eine Szene kann mehrere Rennen enthalten.</translation>
    </message>
    <message>
        <source>Each race in a scene pays. With that switched off, only the first does.</source>
        <translation>Jedes Rennen einer Szene zahlt aus. Ist das abgeschaltet, zahlt nur das erste.</translation>
    </message>
    <message>
        <source>Before a round, any player, racing or not, may narrate a complication against one racer or the whole field: traffic, roadworks, police, weather, a fault. Those hit roll fewer dice that round.</source>
        <translation>Vor einer Runde dürfen alle, ob im Rennen oder nicht, eine Komplikation für einen Racer oder das ganze Feld erzählen: Verkehr, Baustelle, Polizei, Wetter, ein Defekt. Wen es trifft, wirft in dieser Runde weniger Würfel.</translation>
    </message>
    <message>
        <source>A tie for first is a photo finish. Those tied roll their plain pools until one has the best match; if each has a single die, the higher face wins. The rest of them are second. Lower ties share the better place.</source>
        <translation>Gleichstand an der Spitze ist ein Fotofinish. Die Gleichplatzierten würfeln ihre bloßen Pools, bis jemand den besten Pasch hat; haben alle nur einen Würfel, gewinnt die höhere Augenzahl. Die übrigen von ihnen werden Zweite. Weiter hinten teilt man sich den besseren Platz.</translation>
    </message>
    <message>
        <source>A racer may drop out for a small prize, and a sole survivor wins at once. Even highway races run long, so the road has an end, where the leader wins.</source>
        <translation>Ein Racer darf für einen Trostpreis aufgeben, und wer allein übrig bleibt, gewinnt sofort. Ausgeglichene Highway-Rennen dauern lange, darum hat die Straße ein Ende, an dem gewinnt, wer vorn liegt.</translation>
    </message>
    <message>
        <source>Real life</source>
        <translation>Alltag</translation>
    </message>
    <message>
        <source>One player is the driver. Agree which attribute and which resource the trouble calls for: together they are the driver&apos;s pool. The others share as many dice as the driver&apos;s two largest attributes, and must use them all.</source>
        <translation>Ein Racer ist die Hauptfigur. Einigt euch, welches Attribut und welche Ressource das Problem verlangt: Zusammen sind sie der Pool der Hauptfigur. Die anderen teilen sich so viele Würfel, wie ihre zwei größten Attribute haben, und müssen alle einsetzen.</translation>
    </message>
    <message>
        <source>At any point in the scene the driver may add one skill that makes sense there. A race in such a scene follows these rules and pays no Victory dice.</source>
        <translation>Irgendwann in der Szene darf die Hauptfigur eine Fertigkeit ergänzen, die dort Sinn ergibt. Ein Rennen in einer solchen Szene folgt diesen Regeln und bringt keine Siegwürfel.</translation>
    </message>
    <message>
        <source>We call the others&apos; dice Trouble, and the spare ones go to different players each time. They form one pool, which grows evenly until the last round holds them all. Stake your dice with a complication; any shortfall is taken from you in turn. Trouble has no boosts. If you can&apos;t agree on the attribute and resource, the other players choose.</source>
        <translation>Die Würfel der anderen nennen wir Ärger; die überzähligen gehen jedes Mal an andere. Sie bilden einen Pool, der gleichmäßig wächst, bis in der letzten Runde alle darin liegen. Setz deine Würfel mit einer Komplikation; was fehlt, wird reihum von euch genommen. Der Ärger hat keine Boosts. Könnt ihr euch nicht auf Attribut und Ressource einigen, wählen die anderen.</translation>
    </message>
    <message>
        <source>If the driver ends ahead, the scene&apos;s resource rises, unless it is Car. Level changes nothing. Behind, the driver either pays Victory dice for the points short or lets the resource fall. A resource at 0 adds no dice, but it can still be a scene&apos;s resource, which is the way back up.</source>
        <translation>Liegt die Hauptfigur am Ende vorn, steigt die Ressource der Szene, außer Auto. Gleichstand ändert nichts. Liegt sie hinten, zahlt sie Siegwürfel für die fehlenden Punkte oder lässt die Ressource sinken. Eine Ressource auf 0 gibt keine Würfel, kann aber Ressource einer Szene sein, und so geht es wieder aufwärts.</translation>
    </message>
    <message>
        <source>Increase, use, pay</source>
        <translation>Steigern, nutzen, zahlen</translation>
    </message>
    <message>
        <source>Victory dice improve resources. Choose one to increase, one to use, and one to pay with. If all three differ, the one you pay with falls by 1.</source>
        <translation>Siegwürfel verbessern Ressourcen. Wähle eine zum Steigern, eine zum Nutzen und eine zum Zahlen. Sind alle drei verschieden, sinkt die, mit der du zahlst, um 1.</translation>
    </message>
    <message>
        <source>If you use and pay with the same resource, it burns: roll its dice plus the newly increased resource&apos;s, and it falls by the best match. If you use the resource that you increase, that one burns.</source>
        <translation>Nutzt du dieselbe Ressource, mit der du zahlst, brennt sie: Wirf ihre Würfel und die der eben gesteigerten Ressource, und sie sinkt um den besten Pasch. Nutzt du die Ressource, die du steigerst, brennt diese.</translation>
    </message>
    <message>
        <source>Spend after the contest in your own real life scene. Stake any number of Victory dice and roll them: the gain is their best match, up to the value of the resource you use. You keep the dice you didn&apos;t stake. You can&apos;t pay with what you increase.</source>
        <translation>Ausgegeben wird nach dem Wettstreit in deiner eigenen Alltagsszene. Setz beliebig viele Siegwürfel und wirf sie: Der Zuwachs ist ihr bester Pasch, höchstens der Wert der genutzten Ressource. Nicht gesetzte Würfel behältst du. Du kannst nicht mit dem zahlen, was du steigerst.</translation>
    </message>
    <message>
        <source>When the increased resource burns, roll its new value plus the resource you pay with. It falls by the best match, and the one you pay with stays as it is.</source>
        <translation>Brennt die gesteigerte Ressource, würfle ihren neuen Wert plus die Ressource, mit der du zahlst. Sie sinkt um den besten Pasch, und die, mit der du zahlst, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Year, make, model</source>
        <translation>Baujahr, Marke, Modell</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Ethnicity</source>
        <translation>Ethnie</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Eltern</translation>
    </message>
    <message>
        <source>Quirks</source>
        <translation>Macken</translation>
    </message>
    <message>
        <source>For fun</source>
        <translation>Hobbys</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Victory dice</source>
        <translation>Siegwürfel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>%1d6</source>
        <translation>%1W6</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Objected to</source>
        <translation>Einspruch</translation>
    </message>
    <message>
        <source>%1&apos;s boss</source>
        <translation>Boss von %1</translation>
    </message>
    <message>
        <source>Close to %1</source>
        <translation>Steht %1 nahe</translation>
    </message>
    <message>
        <source>Give the age as a number of years.</source>
        <translation>Gib das Alter als Zahl von Jahren an.</translation>
    </message>
    <message>
        <source>A street racer is under 28.</source>
        <translation>Ein Street Racer ist unter 28.</translation>
    </message>
    <message>
        <source>Give a name or some details to change.</source>
        <translation>Gib einen Namen oder Details zum Ändern an.</translation>
    </message>
    <message>
        <source>The sheet lists no “%1”.</source>
        <translation>„%1“ steht nicht auf dem Bogen.</translation>
    </message>
    <message>
        <source>A racer learns a skill only in their own real life scene.</source>
        <translation>Ein Racer lernt nur in der eigenen Alltagsszene eine Fertigkeit.</translation>
    </message>
    <message>
        <source>A real life scene earns one skill, and this one has been added.</source>
        <translation>Eine Alltagsszene bringt eine Fertigkeit, und die ist schon eingetragen.</translation>
    </message>
    <message>
        <source>“%1” is not under %2.</source>
        <translation>„%1“ steht nicht unter %2.</translation>
    </message>
    <message>
        <source>A new skill replaces an old one only where the list is full.</source>
        <translation>Eine neue Fertigkeit ersetzt eine alte nur, wenn die Liste voll ist.</translation>
    </message>
    <message>
        <source>A racer starts with just eight skills.</source>
        <translation>Ein Racer beginnt mit nur acht Fertigkeiten.</translation>
    </message>
    <message>
        <source>An objection comes from another player. You can simply rewrite your own skill.</source>
        <translation>Einspruch erheben die anderen. Deine eigene Fertigkeit kannst du einfach neu formulieren.</translation>
    </message>
    <message>
        <source>%1 already objects to this skill.</source>
        <translation>%1 hat schon Einspruch gegen diese Fertigkeit erhoben.</translation>
    </message>
    <message>
        <source>%1 has no objection to this skill.</source>
        <translation>%1 hat keinen Einspruch gegen diese Fertigkeit erhoben.</translation>
    </message>
    <message>
        <source>A skill needs a few words.</source>
        <translation>Eine Fertigkeit braucht ein paar Worte.</translation>
    </message>
    <message>
        <source>This racer already has the skill “%1”.</source>
        <translation>Dieser Racer hat die Fertigkeit „%1“ schon.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n skill(s): the larger of the other two attributes.</source>
        <translation>
            <numerusform>%1 fasst höchstens %n Fertigkeit: so viel wie das größere der beiden anderen Attribute.</numerusform>
            <numerusform>%1 fasst höchstens %n Fertigkeiten: so viel wie das größere der beiden anderen Attribute.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no racer “%1”.</source>
        <translation>Es gibt keinen Racer „%1“.</translation>
    </message>
    <message>
        <source>That belongs in a race scene, and none is in play.</source>
        <translation>Das gehört in eine Rennszene, und es läuft keine.</translation>
    </message>
    <message>
        <source>That belongs in a real life scene, and none is in play.</source>
        <translation>Das gehört in eine Alltagsszene, und es läuft keine.</translation>
    </message>
    <message>
        <source>A produce truck pulls out in front of {name} without looking.</source>
        <translation>Ein Gemüselaster zieht direkt vor {name} heraus, ohne zu schauen.</translation>
    </message>
    <message>
        <source>Sprinklers have soaked the apex, and the {car} finds it first.</source>
        <translation>Rasensprenger haben den Scheitelpunkt geflutet, und der {car} merkt es zuerst.</translation>
    </message>
    <message>
        <source>A patrol car is parked dark behind the billboard.</source>
        <translation>Hinter der Reklametafel parkt ein Streifenwagen ohne Licht.</translation>
    </message>
    <message>
        <source>Orange cones squeeze three lanes into one.</source>
        <translation>Orange Hütchen pressen drei Spuren in eine.</translation>
    </message>
    <message>
        <source>The {car}&apos;s temperature needle starts to climb.</source>
        <translation>Im {car} beginnt die Temperaturnadel zu klettern.</translation>
    </message>
    <message>
        <source>Fog rolls off the ocean and swallows the next bend.</source>
        <translation>Nebel zieht vom Meer herein und verschluckt die nächste Kurve.</translation>
    </message>
    <message>
        <source>A coyote stops dead in {name}&apos;s headlights.</source>
        <translation>Ein Kojote erstarrt im Scheinwerferlicht von {name}.</translation>
    </message>
    <message>
        <source>{name}&apos;s phone lights up on the passenger seat: it&apos;s {boss}.</source>
        <translation>Das Handy von {name} leuchtet auf dem Beifahrersitz: Es ist {boss}.</translation>
    </message>
    <message>
        <source>{friend} is standing at the roadside, and wasn&apos;t supposed to know about tonight.</source>
        <translation>{friend} steht am Straßenrand und sollte von heute Nacht gar nichts wissen.</translation>
    </message>
    <message>
        <source>A mattress lies across the fast lane.</source>
        <translation>Quer auf der Überholspur liegt eine Matratze.</translation>
    </message>
    <message>
        <source>The {car}&apos;s left headlight flickers and dies.</source>
        <translation>Der linke Scheinwerfer am {car} flackert und erlischt.</translation>
    </message>
    <message>
        <source>The crossing gates start to come down.</source>
        <translation>Die Bahnschranken beginnen sich zu senken.</translation>
    </message>
    <message>
        <source>A helicopter&apos;s searchlight sweeps the road ahead.</source>
        <translation>Der Suchscheinwerfer eines Hubschraubers streicht über die Straße.</translation>
    </message>
    <message>
        <source>Gravel has spilled across the inside of the hairpin.</source>
        <translation>Innen in der Haarnadel liegt verschütteter Kies.</translation>
    </message>
    <message>
        <source>The {car} pops out of third gear.</source>
        <translation>Beim {car} springt der dritte Gang heraus.</translation>
    </message>
    <message>
        <source>A minivan sits in the fast lane at exactly the limit.</source>
        <translation>Ein Minivan blockiert die Überholspur, exakt am Tempolimit.</translation>
    </message>
    <message>
        <source>A dry desert gust shoves the {car} half a lane sideways.</source>
        <translation>Eine trockene Wüstenböe schiebt den {car} eine halbe Spur zur Seite.</translation>
    </message>
    <message>
        <source>The first rain in months lifts the oil out of the asphalt.</source>
        <translation>Der erste Regen seit Monaten spült das Öl aus dem Asphalt.</translation>
    </message>
    <message>
        <source>Someone in the crowd steps out for a better picture.</source>
        <translation>Jemand tritt für ein besseres Foto aus der Menge.</translation>
    </message>
    <message>
        <source>{name}&apos;s brake pedal goes long and soft.</source>
        <translation>Bei {name} wird das Bremspedal lang und weich.</translation>
    </message>
    <message>
        <source>The fuel light comes on. {name} meant to fill up.</source>
        <translation>Die Tankleuchte geht an. {name} wollte eigentlich noch tanken.</translation>
    </message>
    <message>
        <source>A road crew has milled the surface down to grooves.</source>
        <translation>Ein Bautrupp hat den Belag bis auf die Rillen abgefräst.</translation>
    </message>
    <message>
        <source>The light ahead turns yellow, a long way off.</source>
        <translation>Die Ampel da vorn springt auf Gelb, noch weit entfernt.</translation>
    </message>
    <message>
        <source>The {car}&apos;s hood latch lets go of its first catch.</source>
        <translation>Am {car} löst sich die erste Raste der Motorhaube.</translation>
    </message>
    <message>
        <source>A motorcycle splits the lane, coming up fast.</source>
        <translation>Ein Motorrad schießt zwischen den Spuren heran.</translation>
    </message>
    <message>
        <source>Smoke from a brush fire drifts across the road.</source>
        <translation>Rauch von einem Buschfeuer treibt über die Straße.</translation>
    </message>
    <message>
        <source>A street sweeper crawls round the blind corner.</source>
        <translation>Eine Kehrmaschine kriecht um die blinde Kurve.</translation>
    </message>
    <message>
        <source>An oncoming truck won&apos;t dip its high beams.</source>
        <translation>Ein entgegenkommender Laster blendet nicht ab.</translation>
    </message>
    <message>
        <source>The {car}&apos;s clutch starts to slip and stink.</source>
        <translation>Die Kupplung im {car} beginnt zu rutschen und zu stinken.</translation>
    </message>
    <message>
        <source>A floor mat slides under {name}&apos;s pedals.</source>
        <translation>Bei {name} rutscht die Fußmatte unter die Pedale.</translation>
    </message>
    <message>
        <source>A steel plate over a trench sits an inch proud of the road.</source>
        <translation>Eine Stahlplatte über einem Graben ragt daumenbreit aus der Fahrbahn.</translation>
    </message>
    <message>
        <source>The exit that everyone planned on is closed.</source>
        <translation>Die Ausfahrt, mit der alle gerechnet haben, ist gesperrt.</translation>
    </message>
    <message>
        <source>Stadium traffic pours out of every side street.</source>
        <translation>Aus jeder Seitenstraße quillt der Verkehr vom Stadion.</translation>
    </message>
    <message>
        <source>A stranger in a much faster car decides to join in.</source>
        <translation>Jemand Fremdes in einem viel schnelleren Auto beschließt mitzumachen.</translation>
    </message>
    <message>
        <source>The {car}&apos;s front tire has been going soft since the start.</source>
        <translation>Ein Vorderreifen am {car} verliert schon seit dem Start Luft.</translation>
    </message>
    <message>
        <source>{name} knows that parked car. It belongs to {boss}.</source>
        <translation>{name} kennt das geparkte Auto da. Genau so eins fährt {boss}.</translation>
    </message>
    <message>
        <source>A rockfall has left stones the size of fists on the racing line.</source>
        <translation>Ein Steinschlag hat faustgroße Brocken auf der Ideallinie hinterlassen.</translation>
    </message>
    <message>
        <source>The windshield fogs, and the {car}&apos;s blower picks tonight to quit.</source>
        <translation>Die Scheibe beschlägt, und das Gebläse im {car} gibt ausgerechnet heute auf.</translation>
    </message>
    <message>
        <source>An ambulance comes up behind with its siren going.</source>
        <translation>Von hinten naht ein Krankenwagen mit Sirene.</translation>
    </message>
    <message>
        <source>A ladder slides off the pickup ahead.</source>
        <translation>Vom Pick-up da vorn rutscht eine Leiter.</translation>
    </message>
    <message>
        <source>The {car}&apos;s belt starts to scream.</source>
        <translation>Der Keilriemen im {car} beginnt zu kreischen.</translation>
    </message>
    <message>
        <source>A film crew has closed the block, and nobody told the lookout.</source>
        <translation>Ein Filmteam hat den Block gesperrt, und niemand hat es dem Posten gesagt.</translation>
    </message>
    <message>
        <source>Flares ahead: a sobriety checkpoint.</source>
        <translation>Warnfackeln voraus: eine Alkoholkontrolle.</translation>
    </message>
    <message>
        <source>A pothole knocks the {car}&apos;s steering out of true.</source>
        <translation>Ein Schlagloch verzieht dem {car} die Lenkung.</translation>
    </message>
    <message>
        <source>{name} has been awake for thirty hours, and the lane lines start to swim.</source>
        <translation>{name} ist seit dreißig Stunden wach, und die Linien beginnen zu verschwimmen.</translation>
    </message>
    <message>
        <source>The power goes out, and every traffic light with it.</source>
        <translation>Der Strom fällt aus, und mit ihm jede Ampel.</translation>
    </message>
    <message>
        <source>A bus pulls away from its stop and takes both lanes.</source>
        <translation>Ein Bus fährt von der Haltestelle los und braucht beide Spuren.</translation>
    </message>
    <message>
        <source>The {car}&apos;s exhaust drops and throws sparks.</source>
        <translation>Der Auspuff am {car} sackt ab und sprüht Funken.</translation>
    </message>
    <message>
        <source>A tumbleweed as big as a sofa bounds over the barrier.</source>
        <translation>Ein Steppenläufer, groß wie ein Sofa, hüpft über die Leitplanke.</translation>
    </message>
    <message>
        <source>{friend} left a drink on the dash, and now it is in {name}&apos;s lap.</source>
        <translation>{friend} hat einen Becher auf dem Armaturenbrett vergessen, und jetzt hat {name} ihn im Schoß.</translation>
    </message>
    <message>
        <source>The scanner crackles with a description of the {car}.</source>
        <translation>Aus dem Polizeifunk knistert eine Beschreibung, die genau auf den {car} passt.</translation>
    </message>
    <message>
        <source>A storm drain has backed up into a pond.</source>
        <translation>Ein verstopfter Gully hat einen Teich aufgestaut.</translation>
    </message>
    <message>
        <source>A tow truck is winching a wreck across the shoulder.</source>
        <translation>Ein Abschleppwagen zieht ein Wrack über den Standstreifen.</translation>
    </message>
    <message>
        <source>The {car} misfires at the top of every gear.</source>
        <translation>Der {car} hat am Ende jedes Gangs Zündaussetzer.</translation>
    </message>
    <message>
        <source>A cyclist with no lights wobbles out of an alley.</source>
        <translation>Ein Fahrrad ohne Licht schlingert aus einer Gasse.</translation>
    </message>
    <message>
        <source>Two big rigs run side by side up the grade.</source>
        <translation>Zwei Sattelzüge kriechen nebeneinander den Berg hinauf.</translation>
    </message>
    <message>
        <source>{name}&apos;s seat slips back a notch on its rail.</source>
        <translation>Der Sitz von {name} rutscht eine Raste nach hinten.</translation>
    </message>
    <message>
        <source>This is the corner where {name} crashed last year.</source>
        <translation>In dieser Kurve hatte {name} letztes Jahr einen Unfall.</translation>
    </message>
    <message>
        <source>A hose clamp gives, and coolant mists the {car}&apos;s windshield.</source>
        <translation>Eine Schlauchschelle gibt nach, und Kühlwasser vernebelt dem {car} die Scheibe.</translation>
    </message>
    <message>
        <source>The lookout waves everyone off. Is it real?</source>
        <translation>Der Posten winkt alle ab. Ist es ernst?</translation>
    </message>
    <message>
        <source>A party spills out of a driveway and into the road.</source>
        <translation>Eine Party schwappt aus einer Einfahrt auf die Straße.</translation>
    </message>
    <message>
        <source>The wiper smears a moth across the only clear patch of glass.</source>
        <translation>Der Wischer verschmiert eine Motte auf dem einzigen klaren Stück Scheibe.</translation>
    </message>
    <message>
        <source>New speed bumps, not yet painted.</source>
        <translation>Neue Bremsschwellen, noch ohne Markierung.</translation>
    </message>
    <message>
        <source>The drawbridge bell starts ringing down at the harbor.</source>
        <translation>Unten am Hafen läutet die Glocke der Klappbrücke.</translation>
    </message>
    <message>
        <source>{boss} needs someone to close tonight, and is looking straight at {name}.</source>
        <translation>{boss} braucht heute jemanden für die Spätschicht und sieht {name} direkt an.</translation>
    </message>
    <message>
        <source>{friend} needs a ride to the hospital, now.</source>
        <translation>{friend} muss ins Krankenhaus gefahren werden, sofort.</translation>
    </message>
    <message>
        <source>The landlord is at the door, and the rent went into the {car}.</source>
        <translation>Der Vermieter steht vor der Tür, und die Miete steckt im {car}.</translation>
    </message>
    <message>
        <source>The register is forty dollars short, and {name} counted it last.</source>
        <translation>In der Kasse fehlen vierzig Dollar, und {name} hat zuletzt gezählt.</translation>
    </message>
    <message>
        <source>{friend} has seen a video of last night&apos;s race.</source>
        <translation>{friend} hat ein Video vom Rennen letzte Nacht gesehen.</translation>
    </message>
    <message>
        <source>The {car} is gone from the curb. There is a tow-away sign where it stood.</source>
        <translation>Der {car} ist weg. Wo er stand, steht ein Halteverbotsschild.</translation>
    </message>
    <message>
        <source>{boss} has heard what {name} does after dark.</source>
        <translation>{boss} hat gehört, was {name} nachts so treibt.</translation>
    </message>
    <message>
        <source>{friend} asks for the money back. All of it.</source>
        <translation>{friend} will das Geld zurück. Alles.</translation>
    </message>
    <message>
        <source>A court date lands on the same morning as a double shift.</source>
        <translation>Ein Gerichtstermin fällt auf denselben Morgen wie eine Doppelschicht.</translation>
    </message>
    <message>
        <source>{name} forgot {friend}&apos;s birthday, and everyone else remembered.</source>
        <translation>{friend} hatte Geburtstag, und alle haben daran gedacht außer {name}.</translation>
    </message>
    <message>
        <source>The insurance company has some questions about the {car}.</source>
        <translation>Die Versicherung hat ein paar Fragen zum {car}.</translation>
    </message>
    <message>
        <source>{boss} offers a promotion that means working nights.</source>
        <translation>{boss} bietet eine Beförderung an, die Nachtarbeit bedeutet.</translation>
    </message>
    <message>
        <source>{friend} borrowed the {car} and has brought it back with a new dent.</source>
        <translation>{friend} hat sich den {car} geliehen und bringt ihn mit einer neuen Beule zurück.</translation>
    </message>
    <message>
        <source>A neighbor has started writing down when {name} comes home.</source>
        <translation>Ein Nachbar schreibt neuerdings auf, wann {name} nach Hause kommt.</translation>
    </message>
    <message>
        <source>The paycheck bounces.</source>
        <translation>Der Lohnscheck platzt.</translation>
    </message>
    <message>
        <source>{friend} needs a couch for a few nights, and has brought a dog.</source>
        <translation>{friend} braucht für ein paar Nächte ein Sofa und hat einen Hund dabei.</translation>
    </message>
    <message>
        <source>An officer stops by, just to chat.</source>
        <translation>Ein Polizist schaut vorbei, nur zum Plaudern.</translation>
    </message>
    <message>
        <source>The new hire is better at the job, and {boss} has noticed.</source>
        <translation>Die Neue macht den Job besser, und {boss} hat es gemerkt.</translation>
    </message>
    <message>
        <source>{friend} wants to learn to race, and won&apos;t take no for an answer.</source>
        <translation>{friend} will Rennen fahren lernen und akzeptiert kein Nein.</translation>
    </message>
    <message>
        <source>The part that {name} bought cheap turns out to be stolen.</source>
        <translation>Das Teil, das {name} so billig gekauft hat, ist gestohlen.</translation>
    </message>
    <message>
        <source>Family dinner is tonight, and someone has invited {boss}.</source>
        <translation>Heute ist Familienessen, und auch {boss} ist eingeladen.</translation>
    </message>
    <message>
        <source>The power is cut off with the {car} up on jacks.</source>
        <translation>Der Strom wird abgestellt, während der {car} aufgebockt ist.</translation>
    </message>
    <message>
        <source>{friend} is moving away, and told everyone but {name}.</source>
        <translation>{friend} zieht weg und hat es allen gesagt außer {name}.</translation>
    </message>
    <message>
        <source>{boss} asks {name} to sign something that isn&apos;t true.</source>
        <translation>{boss} bittet {name}, etwas zu unterschreiben, das nicht stimmt.</translation>
    </message>
    <message>
        <source>A final exam is tomorrow, and the book is still in its wrapper.</source>
        <translation>Morgen ist Abschlussprüfung, und das Buch ist noch eingeschweißt.</translation>
    </message>
    <message>
        <source>An old flame turns up with a rival racer.</source>
        <translation>Eine alte Flamme taucht mit einem rivalisierenden Racer auf.</translation>
    </message>
    <message>
        <source>{name} falls asleep on the clock.</source>
        <translation>{name} schläft bei der Arbeit ein.</translation>
    </message>
    <message>
        <source>{friend} covered for {name} once too often, and is now in trouble for it.</source>
        <translation>{friend} hat {name} einmal zu oft gedeckt und bekommt jetzt dafür Ärger.</translation>
    </message>
    <message>
        <source>A little cousin has found the keys to the {car}.</source>
        <translation>Ein kleiner Cousin hat die Schlüssel zum {car} gefunden.</translation>
    </message>
    <message>
        <source>Hours are being cut, and {boss} wants volunteers.</source>
        <translation>Stunden werden gestrichen, und {boss} sucht Freiwillige.</translation>
    </message>
    <message>
        <source>Someone has scratched a word into the {car}&apos;s door.</source>
        <translation>Jemand hat dem {car} ein Wort in die Tür gekratzt.</translation>
    </message>
    <message>
        <source>{friend} makes it simple: the racing or me.</source>
        <translation>{friend} macht es kurz: die Rennen oder ich.</translation>
    </message>
    <message>
        <source>A tooth that {name} has been ignoring stops being ignorable.</source>
        <translation>Ein Zahn, den {name} lange ignoriert hat, lässt sich nicht mehr ignorieren.</translation>
    </message>
    <message>
        <source>A customer recognizes {name} as the one who cut them off.</source>
        <translation>Ein Kunde erkennt {name} wieder: Dieses Auto hat ihn neulich geschnitten.</translation>
    </message>
    <message>
        <source>{friend} has bet money on {name} that wasn&apos;t theirs to bet.</source>
        <translation>{friend} hat fremdes Geld auf {name} gesetzt.</translation>
    </message>
    <message>
        <source>The {car} fails its smog check.</source>
        <translation>Der {car} fällt durch die Abgasuntersuchung.</translation>
    </message>
    <message>
        <source>A parent loses a job, and looks to {name} for the bills.</source>
        <translation>Ein Elternteil verliert den Job, und nun soll {name} die Rechnungen zahlen.</translation>
    </message>
    <message>
        <source>{boss}&apos;s kid wants a ride in the {car}.</source>
        <translation>{boss} hat ein Kind, und das will im {car} mitfahren.</translation>
    </message>
    <message>
        <source>The phone is cut off, with {friend} waiting for a call.</source>
        <translation>Das Telefon wird gesperrt, während {friend} auf einen Anruf wartet.</translation>
    </message>
    <message>
        <source>{name} has promised the same Saturday to two people.</source>
        <translation>{name} hat denselben Samstag zwei Leuten versprochen.</translation>
    </message>
    <message>
        <source>A collector comes to the workplace and talks loudly.</source>
        <translation>Ein Geldeintreiber kommt zur Arbeit und redet laut.</translation>
    </message>
    <message>
        <source>{friend} calls from the county jail.</source>
        <translation>{friend} ruft aus dem Bezirksgefängnis an.</translation>
    </message>
    <message>
        <source>The garage that {name} borrows has been sold.</source>
        <translation>Die Garage, die {name} mitbenutzt, wurde verkauft.</translation>
    </message>
    <message>
        <source>{boss} finds the company&apos;s tools in the {car}&apos;s trunk.</source>
        <translation>{boss} findet Firmenwerkzeug hinten im {car}.</translation>
    </message>
    <message>
        <source>Grandmother wants to be driven to church, slowly, today.</source>
        <translation>Oma will zur Kirche gefahren werden, langsam, heute.</translation>
    </message>
    <message>
        <source>A buyer offers real money for the {car}, just when it is needed.</source>
        <translation>Jemand bietet richtig Geld für den {car}, gerade als es gebraucht wird.</translation>
    </message>
    <message>
        <source>{friend} repeats something that {name} said in confidence.</source>
        <translation>{friend} erzählt weiter, was {name} im Vertrauen gesagt hat.</translation>
    </message>
    <message>
        <source>The roommate has moved out in the night, with the deposit.</source>
        <translation>Der Mitbewohner ist über Nacht ausgezogen, samt Kaution.</translation>
    </message>
    <message>
        <source>A recruiter has an offer, three states away.</source>
        <translation>Ein Jobangebot kommt, drei Bundesstaaten entfernt.</translation>
    </message>
    <message>
        <source>{name} is an hour late for the third time this week.</source>
        <translation>{name} kommt zum dritten Mal in dieser Woche eine Stunde zu spät.</translation>
    </message>
    <message>
        <source>{friend} is in love with the wrong person and wants an opinion.</source>
        <translation>{friend} ist in die falsche Person verliebt und will eine Meinung hören.</translation>
    </message>
    <message>
        <source>A camera ticket arrives, with a very clear picture.</source>
        <translation>Ein Blitzerfoto kommt mit der Post, gestochen scharf.</translation>
    </message>
    <message>
        <source>{boss} is in tears in the stockroom and asks {name} to stay.</source>
        <translation>{boss} weint im Lager und bittet {name} zu bleiben.</translation>
    </message>
    <message>
        <source>The babysitter cancels, and {name} is the only one home.</source>
        <translation>Der Babysitter sagt ab, und nur {name} ist zu Hause.</translation>
    </message>
    <message>
        <source>A rumor says that {name} has been talking to the police.</source>
        <translation>Es heißt, {name} habe mit der Polizei geredet.</translation>
    </message>
    <message>
        <source>{friend} needs a signature on a loan.</source>
        <translation>{friend} braucht eine Unterschrift für einen Kredit.</translation>
    </message>
    <message>
        <source>The {car} has leaked oil all over {boss}&apos;s parking space.</source>
        <translation>Der {car} hat genau dort eine Öllache hinterlassen, wo {boss} parkt.</translation>
    </message>
    <message>
        <source>The wedding is on race night, and {name} is giving a toast.</source>
        <translation>Die Hochzeit ist in der Rennnacht, und {name} soll eine Rede halten.</translation>
    </message>
    <message>
        <source>A kid from the block crashed while copying {name}.</source>
        <translation>Ein Junge aus dem Viertel wollte fahren wie {name} und ist verunglückt.</translation>
    </message>
    <message>
        <source>The bank card is declined, with {friend} watching.</source>
        <translation>Die Bankkarte wird abgelehnt, und {friend} sieht zu.</translation>
    </message>
    <message>
        <source>An inspector arrives on the one day that {name} is in charge.</source>
        <translation>Die Aufsicht kommt an dem einen Tag, an dem {name} das Sagen hat.</translation>
    </message>
    <message>
        <source>{friend} has stopped answering messages.</source>
        <translation>{friend} antwortet nicht mehr auf Nachrichten.</translation>
    </message>
    <message>
        <source>A rival&apos;s mother asks {name} to talk her child out of racing.</source>
        <translation>Die Mutter eines Rivalen bittet {name}, ihrem Kind die Rennen auszureden.</translation>
    </message>
    <message>
        <source>The flu is going round, and there is no such thing as sick pay.</source>
        <translation>Die Grippe geht um, und Lohnfortzahlung gibt es nicht.</translation>
    </message>
    <message>
        <source>You can&apos;t pay with the resource that you increase.</source>
        <translation>Du kannst nicht mit der Ressource zahlen, die du steigerst.</translation>
    </message>
    <message>
        <source>%1 must be at least %2d6 to be used or paid with.</source>
        <translation>%1 braucht zum Nutzen oder Zahlen mindestens %2W6.</translation>
    </message>
    <message>
        <source>Victory dice are spent after the scene&apos;s contest.</source>
        <translation>Siegwürfel werden nach dem Wettstreit der Szene ausgegeben.</translation>
    </message>
    <message numerus="yes">
        <source>Victory dice are spent %n time(s) in a scene.</source>
        <translation>
            <numerusform>Siegwürfel werden %n-mal pro Szene ausgegeben.</numerusform>
            <numerusform>Siegwürfel werden %n-mal pro Szene ausgegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no Victory dice. Races pay them.</source>
        <translation>%1 hat keine Siegwürfel. Es gibt sie in Rennen.</translation>
    </message>
    <message>
        <source>No burn is due.</source>
        <translation>Es steht kein Brand an.</translation>
    </message>
    <message>
        <source>The burn</source>
        <translation>Der Brand</translation>
    </message>
    <message>
        <source>No Victory dice have been spent in this scene.</source>
        <translation>In dieser Szene wurden keine Siegwürfel ausgegeben.</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>Schreib zuerst ein paar Worte.</translation>
    </message>
    <message>
        <source>A ramming spar works by itself, in a ram.</source>
        <translation>Ein Rammsporn wirkt beim Rammen von selbst.</translation>
    </message>
    <message>
        <source>Before the Collapse, no ranged weapon is used in a race.</source>
        <translation>Vor dem Kollaps werden im Rennen keine Fernwaffen benutzt.</translation>
    </message>
    <message>
        <source>The vehicle doesn&apos;t mount that weapon.</source>
        <translation>Diese Waffe ist am Fahrzeug nicht montiert.</translation>
    </message>
    <message>
        <source>That weapon is out of ammunition.</source>
        <translation>Diese Waffe hat keine Munition mehr.</translation>
    </message>
    <message>
        <source>That attack reaches only the same leg.</source>
        <translation>Dieser Angriff reicht nur bis auf dieselbe Etappe.</translation>
    </message>
    <message numerus="yes">
        <source>That weapon reaches %n leg(s) away.</source>
        <translation>
            <numerusform>Diese Waffe reicht %n Etappe weit.</numerusform>
            <numerusform>Diese Waffe reicht %n Etappen weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>There is no course “%1”.</source>
        <translation>Es gibt keine Strecke „%1“.</translation>
    </message>
    <message>
        <source>A chase makes its own legs as it goes.</source>
        <translation>Bei einer Verfolgungsjagd entstehen die Etappen unterwegs.</translation>
    </message>
    <message>
        <source>A course needs a leg.</source>
        <translation>Eine Strecke braucht eine Etappe.</translation>
    </message>
    <message>
        <source>A track of laps has Difficulty 4, 5 or 6.</source>
        <translation>Ein Rundkurs hat Schwierigkeit 4, 5 oder 6.</translation>
    </message>
    <message>
        <source>Choose a course, or a quarry to chase.</source>
        <translation>Wähle eine Strecke oder eine Beute zum Jagen.</translation>
    </message>
    <message>
        <source>The number of drivers</source>
        <translation>Die Zahl der Fahrer</translation>
    </message>
    <message>
        <source>No race, duel or chase is in play.</source>
        <translation>Es läuft kein Rennen, kein Duell und keine Jagd.</translation>
    </message>
    <message>
        <source>Legs are added on the way only in a chase.</source>
        <translation>Nur bei einer Verfolgungsjagd kommen unterwegs Etappen hinzu.</translation>
    </message>
    <message>
        <source>%1 is no longer running.</source>
        <translation>%1 fährt nicht mehr mit.</translation>
    </message>
    <message>
        <source>%1 is not taking part.</source>
        <translation>%1 nimmt nicht teil.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a race, duel or chase.</source>
        <translation>%1 ist mitten in einem Rennen, einem Duell oder einer Jagd.</translation>
    </message>
    <message>
        <source>It isn&apos;t over. Finish it, or abandon the scene.</source>
        <translation>Es ist nicht vorbei. Bringt es zu Ende oder brecht die Szene ab.</translation>
    </message>
    <message>
        <source>The quarry chooses the first leg.</source>
        <translation>Die Beute wählt die erste Etappe.</translation>
    </message>
    <message>
        <source>An arena has no legs to drive.</source>
        <translation>Eine Arena hat keine Etappen.</translation>
    </message>
    <message>
        <source>The quarry chooses the next leg first.</source>
        <translation>Zuerst wählt die Beute die nächste Etappe.</translation>
    </message>
    <message>
        <source>A turn has one Speed roll.</source>
        <translation>Pro Zug gibt es einen Tempowurf.</translation>
    </message>
    <message>
        <source>There is no speeding up on this leg: one success is always needed, at Difficulty 10 at most.</source>
        <translation>Schneller geht es auf dieser Etappe nicht: Ein Erfolg ist immer nötig, bei höchstens Schwierigkeit 10.</translation>
    </message>
    <message>
        <source>There is no slowing down further on this leg.</source>
        <translation>Langsamer geht es auf dieser Etappe nicht.</translation>
    </message>
    <message>
        <source>A manoeuvre needs both drivers on the same leg.</source>
        <translation>Für ein Manöver müssen beide auf derselben Etappe sein.</translation>
    </message>
    <message>
        <source>No stunt “%1” is there to be claimed. Only the first to complete one is paid.</source>
        <translation>Der Stunt „%1“ ist nicht zu haben. Belohnt wird nur, wer ihn zuerst schafft.</translation>
    </message>
    <message>
        <source>That roll needs a crash, or a quarry who clears a leg more than a full leg ahead.</source>
        <translation>Dieser Wurf braucht einen Crash oder eine Beute, die eine Etappe mit mehr als einer ganzen Etappe Vorsprung schafft.</translation>
    </message>
    <message>
        <source>Only a pursuer who is still running can try.</source>
        <translation>Das kann nur ein Verfolger versuchen, der noch fährt.</translation>
    </message>
    <message>
        <source>There is a chance to end the chase. Take it or let it go first.</source>
        <translation>Die Jagd könnte jetzt enden. Nutzt die Gelegenheit zuerst oder lasst sie verstreichen.</translation>
    </message>
    <message>
        <source>%1d10 at %2</source>
        <translation>%1W10 gegen %2</translation>
    </message>
    <message>
        <source>%1: %2 to wound</source>
        <translation>%1: %2 Wunde</translation>
    </message>
    <message>
        <source>%1: %2 to win, %3 to fumble</source>
        <translation>%1: %2 Sieg, %3 Patzer</translation>
    </message>
    <message>
        <source>%1: %2 to succeed, %3 to fumble</source>
        <translation>%1: %2 Erfolg, %3 Patzer</translation>
    </message>
    <message>
        <source>Ice in the veins</source>
        <translation>Eis in den Adern</translation>
    </message>
    <message>
        <source>Crowd favourite</source>
        <translation>Publikumsliebling</translation>
    </message>
    <message>
        <source>Born on a dirt track</source>
        <translation>Auf der Sandbahn geboren</translation>
    </message>
    <message>
        <source>Dead shot</source>
        <translation>Trifft immer</translation>
    </message>
    <message>
        <source>Grease whisperer</source>
        <translation>Motorenflüsterer</translation>
    </message>
    <message>
        <source>A hearse with a pipe organ</source>
        <translation>Ein Leichenwagen mit Kirchenorgel</translation>
    </message>
    <message>
        <source>An armoured mobile library</source>
        <translation>Ein gepanzerter Bücherbus</translation>
    </message>
    <message>
        <source>A combine harvester, lowered</source>
        <translation>Ein Mähdrescher, tiefergelegt</translation>
    </message>
    <message>
        <source>A wedding limousine with a grudge</source>
        <translation>Eine nachtragende Hochzeitslimousine</translation>
    </message>
    <message>
        <source>A street sweeper that sweeps rivals</source>
        <translation>Eine Kehrmaschine, die Rivalen wegfegt</translation>
    </message>
    <message>
        <source>Sample course</source>
        <translation>Beispielstrecke</translation>
    </message>
    <message>
        <source>Opening run</source>
        <translation>Startgerade</translation>
    </message>
    <message>
        <source>First zig-zag</source>
        <translation>Erste Schikane</translation>
    </message>
    <message>
        <source>Corkscrew</source>
        <translation>Korkenzieher</translation>
    </message>
    <message>
        <source>Hilly pass</source>
        <translation>Hügelpass</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Spitzkehre</translation>
    </message>
    <message>
        <source>Home stretch</source>
        <translation>Zielgerade</translation>
    </message>
    <message>
        <source>Jump the gorge</source>
        <translation>Sprung über die Schlucht</translation>
    </message>
    <message>
        <source>Car combat with fistfuls of d10s. With a GM.</source>
        <translation>Autokämpfe mit Händen voller W10. Mit SL.</translation>
    </message>
    <message>
        <source>Nobody is under Threat.</source>
        <translation>Niemand ist in Gefahr.</translation>
    </message>
    <message>
        <source>The damage is rolled. Take the wound, or reroll where it lands.</source>
        <translation>Der Schaden ist gewürfelt. Nimm die Wunde hin oder würfle die Trefferzone neu.</translation>
    </message>
    <message>
        <source>Hit location</source>
        <translation>Trefferzone</translation>
    </message>
    <message>
        <source>Nobody is behind this Threat to add Glory to it.</source>
        <translation>Hinter dieser Gefahr steht niemand, der Ruhm einsetzen könnte.</translation>
    </message>
    <message>
        <source>Only those who gave or took the hit can have it rerolled.</source>
        <translation>Nur wer getroffen hat oder getroffen wurde, kann neu würfeln lassen.</translation>
    </message>
    <message>
        <source>That costs %1 Glory.</source>
        <translation>Das kostet %1 Ruhm.</translation>
    </message>
    <message>
        <source>The number of storeys</source>
        <translation>Die Zahl der Stockwerke</translation>
    </message>
    <message>
        <source>Armour worn</source>
        <translation>Getragene Rüstung</translation>
    </message>
    <message>
        <source>This Threat adds its attacker&apos;s Muscle, so say who that is.</source>
        <translation>Zu dieser Gefahr zählen die Muskeln des Angreifers, gib also an, wer das ist.</translation>
    </message>
    <message>
        <source>Settle the damage first.</source>
        <translation>Klärt zuerst den Schaden.</translation>
    </message>
    <message>
        <source>Tasks and contests</source>
        <translation>Proben und Wettstreite</translation>
    </message>
    <message>
        <source>Add an Ability and a Skill, and roll that many d10s. Each die at or over the Difficulty is a success, and more successes are a better Outcome. Failing with a 1 among the dice is a fumble, and things get worse. Everyday chores need no roll.</source>
        <translation>Addiere ein Attribut und eine Fertigkeit und wirf so viele W10. Jeder Würfel, der die Schwierigkeit erreicht, ist ein Erfolg, und mehr Erfolge sind ein besserer Erfolgsgrad. Ein Fehlschlag mit einer 1 unter den Würfeln ist ein Patzer, und alles wird schlimmer. Alltägliches braucht keinen Wurf.</translation>
    </message>
    <message>
        <source>In a contest each side rolls against its own Difficulty. The most successes win, and the difference is the Outcome. Successes beyond the first can be carried to a related attempt. There is no Driving skill: your vehicle&apos;s ratings serve as Skills.</source>
        <translation>Im Wettstreit würfelt jede Seite gegen ihre eigene Schwierigkeit. Die meisten Erfolge gewinnen, und die Differenz ist der Erfolgsgrad. Erfolge über den ersten hinaus lassen sich auf einen verwandten Versuch übertragen. Eine Fertigkeit Fahren gibt es nicht: Die Werte deines Fahrzeugs dienen als Fertigkeiten.</translation>
    </message>
    <message>
        <source>The author&apos;s tables are lost, so these are ours. A fumble&apos;s severity is its number of 1s, and a tied contest changes nothing. Carried successes are added to the later roll unless it fumbles, and lapse with the scene.</source>
        <translation>Die Tabellen des Autors sind verloren, diese sind also von uns. Ein Patzer wiegt so schwer, wie er Einsen hat, und ein Gleichstand ändert nichts. Übertragene Erfolge zählen zum späteren Wurf, außer bei einem Patzer, und verfallen mit der Szene.</translation>
    </message>
    <message>
        <source>Driving rolls are Reflexes + Handling, Balls + Speed and Brains + Sensors, though the table may pick another Ability. A psionic power is a task of Cool, and the GM tells its effect.</source>
        <translation>Fahrproben gehen auf Reflexe + Handling, Mumm + Tempo und Grips + Sensoren, doch die Gruppe darf ein anderes Attribut wählen. Eine Psi-Kraft ist eine Probe auf Coolness, und die SL erzählt ihre Wirkung.</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Settle whether you play before or after the Collapse, and answer five questions about your driver. Share 12 points among five Abilities, from 1 to 5, where 2 is ordinary. Share 25 among Skills, up to 5.</source>
        <translation>Legt fest, ob ihr vor oder nach dem Kollaps spielt, und beantworte fünf Fragen zu deinem Fahrer. Verteile 12 Punkte auf fünf Attribute, von 1 bis 5, wobei 2 Durchschnitt ist. Verteile 25 auf Fertigkeiten, bis höchstens 5.</translation>
    </message>
    <message>
        <source>Then take two picks: a Minor Quality, which lowers the Difficulty by 1 where it applies; Super Human, an Ability raised from 5 to 6; Grand Mastery, two Skills raised from 5 to 6; or a psionic power, of which only Danger Sense and Empathy exist before the Collapse.</source>
        <translation>Wähle dann zwei Extras: einen kleinen Vorzug, der die Schwierigkeit um 1 senkt, wo er passt; Übermensch, ein Attribut von 5 auf 6; Großmeister, zwei Fertigkeiten von 5 auf 6; oder eine Psi-Kraft, von denen es vor dem Kollaps nur Gefahrensinn und Empathie gibt.</translation>
    </message>
    <message>
        <source>If the GM agrees, both picks make one Major Quality, which gives a free success unless you fumble. Only one driver holds a given Quality as Major, and a gritty game has none.</source>
        <translation>Stimmt die SL zu, ergeben beide Extras einen großen Vorzug, der einen Gratiserfolg gibt, solange du nicht patzt. Jeden großen Vorzug hat nur ein Fahrer, und in einem rauen Spiel gibt es keine.</translation>
    </message>
    <message>
        <source>The author names Balls, Muscle, Dodge &amp; Escape and Vehicle Attack. The rest are ours, and any can be renamed.</source>
        <translation>Der Autor nennt Mumm, Muskeln, Ausweichen und Fahrzeugangriff. Der Rest ist von uns, und alles lässt sich umbenennen.</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Think of a concept. Share 15 dice among Sensors, Armour, Special, Speed and Handling, from 1 to 5. Mount 8 − Handling weapons, each with 5 shots; one can be taken more than once. Choose one bonus feature. Then design a decal, a paint scheme, a horn and a catch phrase. The usual fittings, liquorice dispenser included, come free.</source>
        <translation>Überleg dir ein Konzept. Verteile 15 Würfel auf Sensoren, Panzerung, Spezial, Tempo und Handling, von 1 bis 5. Montiere 8 − Handling Waffen mit je 5 Schuss; jede darf mehrfach gewählt werden. Wähle eine Sonderausstattung. Entwirf dann Emblem, Lackierung, Hupe und einen Spruch. Das übliche Zubehör samt Lakritzspender gibt es gratis.</translation>
    </message>
    <message>
        <source>The text gives two rates for fuel. We take the tank from Handling, and charge for each turn in which you attack, and every turn in an arena. Refuelling and reloading are free between events.</source>
        <translation>Der Text nennt zwei Sätze für den Treibstoff. Wir leiten den Tank vom Handling ab und berechnen jeden Zug, in dem du angreifst, sowie jeden Zug in einer Arena. Zwischen den Veranstaltungen sind Tanken und Nachladen gratis.</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Glory is fame that you can roll. Add it to any task, contest, damage or resistance roll, up to the size of the pool or 5 dice, whichever is more. Each evening brings 1.</source>
        <translation>Ruhm ist Bekanntheit, die du würfeln kannst. Nimm ihn zu jeder Probe, jedem Wettstreit, Schadens- oder Widerstandswurf hinzu, bis zur Größe des Pools oder bis 5 Würfel, je nachdem, was mehr ist. Jeder Abend bringt 1.</translation>
    </message>
    <message>
        <source>A winner takes the course&apos;s Glory, and second place a quarter. The first to complete a stunt takes its Glory. Cause a crash, and you steal what your victim has gained in that race or duel.</source>
        <translation>Der Sieg bringt den Ruhm der Strecke, Platz zwei ein Viertel. Wer einen Stunt zuerst schafft, bekommt dessen Ruhm. Verursachst du einen Crash, stiehlst du, was dein Opfer in diesem Rennen oder Duell gewonnen hat.</translation>
    </message>
    <message>
        <source>Glory also improves drivers and vehicles. Work on a vehicle costs $1,000 for each point as well, and the GM may ask a day of practice for each point.</source>
        <translation>Ruhm verbessert auch Fahrer und Fahrzeuge. Arbeit am Fahrzeug kostet zusätzlich 1.000&#xa0;$ pro Punkt, und die SL darf pro Punkt einen Tag Training verlangen.</translation>
    </message>
    <message>
        <source>Glory that is rolled is spent, and a quarter rounds down. A course can also have a purse. The prices are ours.</source>
        <translation>Gewürfelter Ruhm ist verbraucht, und ein Viertel wird abgerundet. Eine Strecke kann auch ein Preisgeld haben. Die Preise sind von uns.</translation>
    </message>
    <message>
        <source>Races and duels</source>
        <translation>Rennen, Duelle</translation>
    </message>
    <message>
        <source>A course is a row of legs, each with a Difficulty and the successes that it needs; spare ones are lost. Roll Speed at 6 to slow down, which makes the leg easier and longer, or at 5 to speed up, which does the opposite. A race of laps needs a success for every 20, at Difficulty 4, 5 or 6, with everyone on the same leg.</source>
        <translation>Eine Strecke ist eine Folge von Etappen, jede mit einer Schwierigkeit und den nötigen Erfolgen; überzählige verfallen. Würfle Tempo gegen 6, um zu bremsen, was die Etappe leichter und länger macht, oder gegen 5, um zu beschleunigen, was das Gegenteil bewirkt. Ein Rundenrennen braucht einen Erfolg pro 20 Runden, bei Schwierigkeit 4, 5 oder 6, und alle sind auf derselben Etappe.</translation>
    </message>
    <message>
        <source>Drivers on one leg can manoeuvre against each other with Handling, and the loser drops that many successes. Dropping below 0 is a crash, and so is fumbling Speed or Handling. Both at once is a wipe-out. Before the Collapse, no ranged weapon is used in a race.</source>
        <translation>Wer auf derselben Etappe ist, kann mit Handling gegeneinander manövrieren, und wer verliert, büßt so viele Erfolge ein. Unter 0 zu fallen ist ein Crash, ebenso ein Patzer bei Tempo oder Handling. Beides zugleich ist ein Totalcrash. Vor dem Kollaps werden im Rennen keine Fernwaffen benutzt.</translation>
    </message>
    <message>
        <source>Turns go by Reflexes + Speed. You may roll Speed, a step for each success, and then you drive, manoeuvre, attack or try a stunt, which is a Handling roll at its own Difficulty. Those who finish on the same turn are placed by that turn&apos;s successes. You are out with no Speed, Handling or fuel, or a disabled driver, and the last one running wins.</source>
        <translation>Die Zugfolge richtet sich nach Reflexe + Tempo. Du darfst Tempo würfeln, eine Stufe pro Erfolg, und dann fährst du, manövrierst, greifst an oder wagst einen Stunt, einen Wurf auf Handling mit eigener Schwierigkeit. Wer im selben Zug ankommt, wird nach den Erfolgen dieses Zugs platziert. Ohne Tempo, Handling oder Treibstoff oder mit fahruntüchtigem Fahrer bist du raus, und wer zuletzt noch fährt, gewinnt.</translation>
    </message>
    <message>
        <source>An attack is Reflexes + Vehicle Attack + Accuracy against Reflexes + Handling, and its Outcome goes into the damage. A signature attack does Special dice and a ram Speed dice; those and gas reach only the same leg. In an arena everyone is in reach.</source>
        <translation>Ein Angriff ist Reflexe + Fahrzeugangriff + Präzision gegen Reflexe + Handling, und sein Erfolgsgrad geht in den Schaden ein. Ein Spezialangriff macht Spezial Würfel Schaden, Rammen Tempo Würfel; beides und Gas reicht nur bis auf dieselbe Etappe. In einer Arena sind alle in Reichweite.</translation>
    </message>
    <message>
        <source>A trap stays on its leg and tests the next vehicles to enter, which avoid it with a Handling success. On a track of laps it tests the next to drive, and in an arena the next to attack its owner.</source>
        <translation>Eine Falle bleibt auf ihrer Etappe und prüft die nächsten Fahrzeuge, die ihr mit einem Erfolg auf Handling entgehen. Auf einem Rundkurs prüft sie, wer als Nächstes fährt, und in einer Arena, wer als Nächstes ihren Besitzer angreift.</translation>
    </message>
    <message>
        <source>Chases</source>
        <translation>Verfolgungsjagden</translation>
    </message>
    <message>
        <source>A chase is a race in which the quarry makes up each leg on the way. The quarry escapes with a lead of 5 successes.</source>
        <translation>Eine Verfolgungsjagd ist ein Rennen, bei dem die Beute jede Etappe unterwegs erfindet. Mit 5 Erfolgen Vorsprung entkommt sie.</translation>
    </message>
    <message>
        <source>If the quarry clears a leg with the pursuer more than a full leg behind, or the pursuer crashes, the quarry may roll Dodge &amp; Escape to end it. If the quarry crashes, the pursuer may roll Vehicle Attack to end it.</source>
        <translation>Schafft die Beute eine Etappe, während der Verfolger mehr als eine ganze Etappe zurückliegt, oder crasht der Verfolger, darf sie Ausweichen würfeln, um die Jagd zu beenden. Crasht die Beute, darf der Verfolger dafür Fahrzeugangriff würfeln.</translation>
    </message>
    <message>
        <source>Those two rolls use Reflexes at Difficulty 6, and come at once, outside the turns. Among several pursuers, the lead is over the nearest.</source>
        <translation>Beide Würfe gehen auf Reflexe bei Schwierigkeit 6 und kommen sofort, außerhalb der Züge. Bei mehreren Verfolgern zählt der Vorsprung auf den nächsten.</translation>
    </message>
    <message>
        <source>Roll the Threat&apos;s dice at Difficulty 6, and add the successes of the roll that caused it. A driver resists with Muscle and any armour that helps, and a vehicle with Armour alone. What is left is the wound, and a die says which Ability it hits. Glory can force that die to be rolled again.</source>
        <translation>Wirf die Würfel der Gefahr gegen Schwierigkeit 6 und addiere die Erfolge des auslösenden Wurfs. Fahrer widerstehen mit Muskeln und passender Rüstung, Fahrzeuge nur mit Panzerung. Was bleibt, ist die Wunde, und ein Würfel bestimmt, welches Attribut sie trifft. Ruhm kann erzwingen, dass dieser Würfel neu geworfen wird.</translation>
    </message>
    <message>
        <source>The Ability loses dice from the top until their ranks cover the wound: a 4 drops to 3 on a wound of up to 4, and to 2 on 5 to 7. A hit on a disabled Ability moves down the list. With all five disabled, the next wound is the end.</source>
        <translation>Das Attribut verliert von oben Würfel, bis deren Ränge die Wunde decken: Eine 4 sinkt bei einer Wunde bis 4 auf 3, bei 5 bis 7 auf 2. Ein Treffer auf ein ausgefallenes Attribut rückt in der Liste weiter. Sind alle fünf ausgefallen, ist die nächste Wunde das Ende.</translation>
    </message>
    <message>
        <source>The hit location is a d10, two faces for each Ability in the sheet&apos;s order. A crash is a Threat of as many dice as the leg&apos;s Difficulty, and loses the leg&apos;s progress. A wipe-out rolls it twice, and once more against the driver. Caltrops put an odd point on Speed.</source>
        <translation>Die Trefferzone ist ein W10, zwei Seiten pro Attribut in der Reihenfolge des Bogens. Ein Crash ist eine Gefahr mit so vielen Würfeln wie die Schwierigkeit der Etappe und kostet deren Fortschritt. Ein Totalcrash würfelt sie zweimal und noch einmal gegen den Fahrer. Krähenfüße legen einen ungeraden Punkt auf Tempo.</translation>
    </message>
    <message>
        <source>Stun ends with the scene. Drivers mend with rest, the worst wound first, and vehicles with money.</source>
        <translation>Betäubung endet mit der Szene. Fahrer heilen durch Ruhe, die schlimmste Wunde zuerst, und Fahrzeuge durch Geld.</translation>
    </message>
    <message>
        <source>A vehicle&apos;s rating is at most 5, or 6 with next generation engineering for it.</source>
        <translation>Ein Fahrzeugwert ist höchstens 5, mit Zukunftstechnik dafür 6.</translation>
    </message>
    <message>
        <source>With this Handling, the vehicle has room for %1 weapons.</source>
        <translation>Bei diesem Handling hat das Fahrzeug Platz für %1 Waffen.</translation>
    </message>
    <message>
        <source>Before the Collapse, the only powers are Danger Sense and Empathy.</source>
        <translation>Vor dem Kollaps gibt es als Kräfte nur Gefahrensinn und Empathie.</translation>
    </message>
    <message>
        <source>A gritty campaign has no Major Qualities.</source>
        <translation>In einer rauen Kampagne gibt es keine großen Vorzüge.</translation>
    </message>
    <message>
        <source>Only one driver holds a Quality as Major, and %1 holds this one.</source>
        <translation>Jeden großen Vorzug hat nur ein Fahrer, und diesen hat %1.</translation>
    </message>
    <message>
        <source>Abilities take %1 points, not %2.</source>
        <translation>Attribute bekommen %1 Punkte, nicht %2.</translation>
    </message>
    <message>
        <source>Skills take %1 points, not %2.</source>
        <translation>Fertigkeiten bekommen %1 Punkte, nicht %2.</translation>
    </message>
    <message>
        <source>A driver takes %1 picks among Qualities, Super Human, Grand Mastery and powers, not %2.</source>
        <translation>Ein Fahrer wählt %1 Extras aus Vorzügen, Übermensch, Großmeister und Kräften, nicht %2.</translation>
    </message>
    <message>
        <source>Grand Mastery raises two Skills to 6.</source>
        <translation>Großmeister hebt zwei Fertigkeiten auf 6.</translation>
    </message>
    <message>
        <source>A vehicle takes %1 dice, not %2.</source>
        <translation>Ein Fahrzeug bekommt %1 Würfel, nicht %2.</translation>
    </message>
    <message>
        <source>A vehicle takes %1 bonus feature, not %2.</source>
        <translation>Ein Fahrzeug bekommt %1 Sonderausstattung, nicht %2.</translation>
    </message>
    <message>
        <source>In play, Glory only buys higher ranks up to 5, weapons, Minor Qualities and bonus features.</source>
        <translation>Im Spiel kauft Ruhm nur höhere Ränge bis 5, Waffen, kleine Vorzüge und Sonderausstattung.</translation>
    </message>
    <message>
        <source>That costs %1 Glory and $%L2.</source>
        <translation>Das kostet %1 Ruhm und %L2&#xa0;$.</translation>
    </message>
    <message>
        <source>There is %1 Glory and $%L2 to spend.</source>
        <translation>Verfügbar sind %1 Ruhm und %L2&#xa0;$.</translation>
    </message>
    <message>
        <source>Give one of “ability”, “skill” and “part”.</source>
        <translation>Gib entweder „ability“, „skill“ oder „part“ an.</translation>
    </message>
    <message>
        <source>An Ability or Skill is at most 5, or 6 through one of creation&apos;s picks.</source>
        <translation>Attribute und Fertigkeiten sind höchstens 5, durch ein Extra bei der Erschaffung 6.</translation>
    </message>
    <message>
        <source>Every vehicle has that attack already.</source>
        <translation>Diesen Angriff hat jedes Fahrzeug schon.</translation>
    </message>
    <message>
        <source>The number of mounts</source>
        <translation>Die Zahl der Halterungen</translation>
    </message>
    <message>
        <source>Engineering and nanobots name a “part”, and no other feature does.</source>
        <translation>Zukunftstechnik und Nanobots brauchen „part“, jede andere Ausstattung nicht.</translation>
    </message>
    <message>
        <source>Only an ATV names a terrain.</source>
        <translation>Nur ein Geländeantrieb nennt ein Gelände.</translation>
    </message>
    <message>
        <source>The vehicle has that feature already.</source>
        <translation>Das Fahrzeug hat diese Ausstattung schon.</translation>
    </message>
    <message>
        <source>The two kinds of ATV don&apos;t mix on one vehicle.</source>
        <translation>Die beiden Arten von Geländeantrieb passen nicht in ein Fahrzeug.</translation>
    </message>
    <message>
        <source>The vehicle doesn&apos;t have that feature.</source>
        <translation>Das Fahrzeug hat diese Ausstattung nicht.</translation>
    </message>
    <message>
        <source>%1 has %2 Glory.</source>
        <translation>%1 hat %2 Ruhm.</translation>
    </message>
    <message>
        <source>Glory may double a pool or add 5 dice, which here is at most %1.</source>
        <translation>Ruhm darf einen Pool verdoppeln oder 5 Würfel geben, hier also höchstens %1.</translation>
    </message>
    <message>
        <source>%1 is in no state to try anything.</source>
        <translation>%1 ist zu nichts mehr imstande.</translation>
    </message>
    <message>
        <source>Give at most one of “skill”, “part” and “power”.</source>
        <translation>Gib höchstens eins von „skill“, „part“ und „power“ an.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t have that power.</source>
        <translation>%1 hat diese Kraft nicht.</translation>
    </message>
    <message>
        <source>Name an Ability for this task.</source>
        <translation>Nenne ein Attribut für diese Probe.</translation>
    </message>
    <message>
        <source>%1 has no Quality “%2”.</source>
        <translation>%1 hat keinen Vorzug „%2“.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Nobody rests until the race, duel or chase is over.</source>
        <translation>Niemand ruht, bevor Rennen, Duell oder Jagd vorbei sind.</translation>
    </message>
    <message>
        <source>That part is whole.</source>
        <translation>Dieses Teil ist heil.</translation>
    </message>
    <message>
        <source>A vehicle that was hit again once disabled is past repair.</source>
        <translation>Ein Fahrzeug, das nach dem Ausfall noch einmal getroffen wurde, ist nicht mehr zu retten.</translation>
    </message>
    <message>
        <source>That part has no nanobots.</source>
        <translation>Dieses Teil hat keine Nanobots.</translation>
    </message>
    <message>
        <source>Nanobots eat a shot of limited ammunition, and that weapon has none.</source>
        <translation>Nanobots fressen einen Schuss begrenzter Munition, und diese Waffe hat keinen.</translation>
    </message>
    <message>
        <source>A repair costs $%L1 a die, and there is $%L2 to spend.</source>
        <translation>Eine Reparatur kostet %L1&#xa0;$ pro Würfel, verfügbar sind %L2&#xa0;$.</translation>
    </message>
    <message>
        <source>The distance</source>
        <translation>Die Entfernung</translation>
    </message>
    <message>
        <source>There is fuel for %1 km.</source>
        <translation>Der Treibstoff reicht für %1 km.</translation>
    </message>
    <message>
        <source>The dice left</source>
        <translation>Die Zahl der übrigen Würfel</translation>
    </message>
    <message>
        <source>Major Quality</source>
        <translation>Großer Vorzug</translation>
    </message>
    <message>
        <source>Minor Quality</source>
        <translation>Kleiner Vorzug</translation>
    </message>
    <message>
        <source>Psionic power</source>
        <translation>Psi-Kraft</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schuss</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus feature</source>
        <translation>Sonderausstattung</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Weapons and features</source>
        <translation>Waffen und Ausstattung</translation>
    </message>
    <message>
        <source>What they are like</source>
        <translation>Wesen und Aussehen</translation>
    </message>
    <message>
        <source>An action needs “do”, which names it.</source>
        <translation>Eine Aktion braucht „do“ mit ihrem Namen.</translation>
    </message>
    <message>
        <source>There is no text to add.</source>
        <translation>Es gibt keinen Text zum Hinzufügen.</translation>
    </message>
    <message>
        <source>A campaign needs a title.</source>
        <translation>Eine Kampagne braucht einen Titel.</translation>
    </message>
    <message>
        <source>The rule is set that way already.</source>
        <translation>Die Regel ist schon so eingestellt.</translation>
    </message>
    <message>
        <source>There is no line or veil “%1”.</source>
        <translation>„%1“ ist weder Grenze noch Schleier.</translation>
    </message>
    <message>
        <source>The table has no idea “%1”.</source>
        <translation>Die Gruppe hat keine Idee „%1“.</translation>
    </message>
    <message>
        <source>The cast has no “%1”.</source>
        <translation>„%1“ gehört nicht zum Ensemble.</translation>
    </message>
    <message>
        <source>The cast holds at most %L1 entries.</source>
        <translation>Das Ensemble fasst höchstens %L1 Einträge.</translation>
    </message>
    <message>
        <source>The cast already has “%1”.</source>
        <translation>„%1“ gehört schon zum Ensemble.</translation>
    </message>
    <message>
        <source>Characters are made by the game&apos;s rules, not in the cast.</source>
        <translation>Charaktere entstehen nach den Spielregeln, nicht im Ensemble.</translation>
    </message>
    <message>
        <source>%1 is on a sheet, and stays a person.</source>
        <translation>%1 steht auf einem Bogen und bleibt eine Person.</translation>
    </message>
    <message>
        <source>%1 is on a sheet, and can be removed there.</source>
        <translation>%1 steht auf einem Bogen und lässt sich dort entfernen.</translation>
    </message>
    <message>
        <source>%1 is in this campaign already. Choose whether to replace them or keep both.</source>
        <translation>%1 ist schon in dieser Kampagne. Wähle: ersetzen oder beide behalten.</translation>
    </message>
    <message>
        <source>There is no character “%1”.</source>
        <translation>Es gibt keinen Charakter „%1“.</translation>
    </message>
    <message>
        <source>%1&apos;s character</source>
        <translation>Figur von %1</translation>
    </message>
    <message>
        <source>%1 is still a draft.</source>
        <translation>%1 ist noch ein Entwurf.</translation>
    </message>
    <message>
        <source>%1 has retired.</source>
        <translation>%1 ist im Ruhestand.</translation>
    </message>
    <message>
        <source>“%1” has no field “%2”.</source>
        <translation>„%1“ hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>“%1” is not among the %2: %3.</source>
        <translation>„%1“ steht nicht in der Liste „%2“: %3.</translation>
    </message>
    <message>
        <source>This list can&apos;t grow.</source>
        <translation>Diese Liste lässt sich nicht erweitern.</translation>
    </message>
    <message>
        <source>The list already has “%1”.</source>
        <translation>„%1“ steht schon in der Liste.</translation>
    </message>
    <message>
        <source>Give “scene” or “after”, not both.</source>
        <translation>Gib „scene“ oder „after“ an, nicht beides.</translation>
    </message>
    <message>
        <source>There is no scene %1.</source>
        <translation>Es gibt keine Szene %1.</translation>
    </message>
    <message>
        <source>A note needs some text or a picture.</source>
        <translation>Eine Notiz braucht Text oder ein Bild.</translation>
    </message>
    <message>
        <source>There is no note %1.</source>
        <translation>Es gibt keine Notiz %1.</translation>
    </message>
    <message>
        <source>That line tells what was played, so it stays where it is. Its words can be edited.</source>
        <translation>Diese Zeile erzählt, was gespielt wurde, und bleibt daher an ihrem Platz. Ihr Text lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>The note is first in its scene already.</source>
        <translation>Die Notiz steht schon am Anfang ihrer Szene.</translation>
    </message>
    <message>
        <source>The note is last in its scene already.</source>
        <translation>Die Notiz steht schon am Ende ihrer Szene.</translation>
    </message>
    <message>
        <source>Give one of “direction”, “scene” and “after”.</source>
        <translation>Gib entweder „direction“, „scene“ oder „after“ an.</translation>
    </message>
    <message>
        <source>A scene is in play. End it or cut away first.</source>
        <translation>Eine Szene läuft. Beendet oder parkt sie zuerst.</translation>
    </message>
    <message>
        <source>The campaign has ended already.</source>
        <translation>Die Kampagne ist schon beendet.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” has no field “%2”. Its fields are: %3.</source>
        <translation>„%1“ hat kein Feld „%2“. Die Felder sind: %3.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>“%1” must be a name or an id.</source>
        <translation>„%1“ muss ein Name oder eine ID sein.</translation>
    </message>
    <message>
        <source>“%1” must be an object in braces.</source>
        <translation>„%1“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1: „%2“ ist keine ganze Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s).</source>
        <translation>
            <numerusform>%1 braucht %n Zahl.</numerusform>
            <numerusform>%1 braucht %n Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 numbers.</source>
        <translation>%1 braucht %2 bis %3 Zahlen.</translation>
    </message>
    <message>
        <source>A character needs a name.</source>
        <translation>Ein Charakter braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a character called %1.</source>
        <translation>Es gibt schon einen Charakter namens %1.</translation>
    </message>
    <message>
        <source>Finish the character first.</source>
        <translation>Stell zuerst den Charakter fertig.</translation>
    </message>
    <message>
        <source>That is more than one action or one campaign can hold.</source>
        <translation>Das ist mehr, als eine Aktion oder eine Kampagne fassen kann.</translation>
    </message>
    <message>
        <source>This scene is full. Start another.</source>
        <translation>Diese Szene ist voll. Beginnt eine neue.</translation>
    </message>
    <message>
        <source>This action takes no such picture.</source>
        <translation>Diese Aktion nimmt kein solches Bild an.</translation>
    </message>
    <message>
        <source>%1 has no action “%2”.</source>
        <translation>%1 kennt keine Aktion „%2“.</translation>
    </message>
    <message>
        <source>Scene %1 is not parked.</source>
        <translation>Szene %1 ist nicht geparkt.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Wer mitspielt, braucht einen Namen.</translation>
    </message>
    <message>
        <source>This campaign already has a player called %1.</source>
        <translation>In dieser Kampagne spielt schon jemand namens %1.</translation>
    </message>
    <message>
        <source>%1 has no GM.</source>
        <translation>%1 hat keine SL.</translation>
    </message>
    <message>
        <source>The table has a GM already.</source>
        <translation>Die Gruppe hat schon eine SL.</translation>
    </message>
    <message>
        <source>%1 seats at most %2 players.</source>
        <translation>Bei %1 spielen höchstens %2 Personen mit.</translation>
    </message>
    <message>
        <source>That is how %1 is marked already.</source>
        <translation>%1 ist schon so markiert.</translation>
    </message>
    <message>
        <source>No player “%1” sits at this table.</source>
        <translation>An diesem Tisch sitzt niemand namens „%1“.</translation>
    </message>
    <message>
        <source>No scene is in play.</source>
        <translation>Es läuft keine Szene.</translation>
    </message>
    <message>
        <source>The tray</source>
        <translation>Der Würfelteller</translation>
    </message>
    <message>
        <source>That text has %L1 characters, and %L2 is the most that fits here.</source>
        <translation>Dieser Text hat %L1 Zeichen, hier passen höchstens %L2.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A list holds at most %1 items.</source>
        <translation>Eine Liste fasst höchstens %1 Einträge.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Es gibt keine Datei „%1“.</translation>
    </message>
    <message>
        <source>This file is empty, so it is not a Glovebox campaign.</source>
        <translation>Diese Datei ist leer, also keine Glovebox-Kampagne.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file has been moved, replaced or deleted, so nothing was saved.</source>
        <translation>Die Kampagnendatei wurde verschoben, ersetzt oder gelöscht, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>This file is not a Glovebox campaign.</source>
        <translation>Diese Datei ist keine Glovebox-Kampagne.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is damaged or cut off.</source>
        <translation>Die Kampagnendatei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is read-only, so nothing was saved.</source>
        <translation>Die Kampagnendatei ist schreibgeschützt, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Another program is holding the campaign&apos;s file.</source>
        <translation>Ein anderes Programm sperrt die Kampagnendatei.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file or its folder can&apos;t be opened.</source>
        <translation>Die Kampagnendatei oder ihr Ordner lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file can&apos;t be read or written: %1.</source>
        <translation>Die Kampagnendatei lässt sich nicht lesen oder schreiben: %1.</translation>
    </message>
    <message>
        <source>“%1” already exists, and Glovebox never replaces it.</source>
        <translation>„%1“ gibt es schon, und Glovebox ersetzt die Datei nie.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be made: %2.</source>
        <translation>„%1“ lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>This campaign was saved by a newer Glovebox. Update Glovebox to open it.</source>
        <translation>Diese Kampagne stammt aus einer neueren Version. Aktualisiere Glovebox, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Another program has changed the campaign&apos;s file, so nothing was saved.</source>
        <translation>Ein anderes Programm hat die Kampagnendatei verändert, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file can&apos;t be read, and no backup is recent enough to stand in for it.</source>
        <translation>Die Kampagnendatei ist nicht lesbar, und keine Sicherung ist neu genug, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 (replaced %2)</source>
        <translation>%1 (ersetzt %2)</translation>
    </message>
    <message>
        <source>This file is a backup, and Glovebox thins those out. Restore it, or copy it elsewhere first.</source>
        <translation>Diese Datei ist eine Sicherung, und Glovebox dünnt Sicherungen aus. Stell sie wieder her oder kopiere sie zuerst woandershin.</translation>
    </message>
    <message>
        <source>The file is whole. Entries in its history: %L1.</source>
        <translation>Die Datei ist intakt. Einträge im Verlauf: %L1.</translation>
    </message>
    <message>
        <source>There is no good backup of “%1”.</source>
        <translation>Es gibt keine intakte Sicherung von „%1“.</translation>
    </message>
    <message>
        <source>Restored from “%1”.</source>
        <translation>Aus „%1“ wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file that it replaces is kept as “%1”.</source>
        <translation>Die ersetzte Datei bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>The last good backup is “%1”. “glovebox-cli restore” puts it back, and keeps this file.</source>
        <translation>Die letzte intakte Sicherung ist „%1“. „glovebox-cli restore“ stellt sie wieder her und bewahrt diese Datei auf.</translation>
    </message>
    <message>
        <source>Read the whole file, and say what is wrong with it.</source>
        <translation>Liest die ganze Datei und sagt, was mit ihr nicht stimmt.</translation>
    </message>
    <message>
        <source>Make a checked backup, as the window does, and print its path.</source>
        <translation>Legt wie das Fenster eine geprüfte Sicherung an und gibt ihren Pfad aus.</translation>
    </message>
    <message>
        <source>Put back a backup, or the last good one, and keep the file that it replaces.</source>
        <translation>Stellt eine Sicherung oder die letzte intakte wieder her und bewahrt die ersetzte Datei auf.</translation>
    </message>
    <message>
        <source>This character doesn&apos;t have that package.</source>
        <translation>Dieser Charakter hat das Paket nicht.</translation>
    </message>
    <message>
        <source>A draft can give a package up again, and always pays today&apos;s prices. A finished character keeps their points when prices change.</source>
        <translation>Ein Entwurf kann ein Paket wieder abgeben und zahlt immer die aktuellen Preise. Ein fertiger Charakter behält seine Punkte, wenn sich Preise ändern.</translation>
    </message>
    <message>
        <source>Healing takes the healer&apos;s turn until the fight is decided. A weapon whose skill is a group uses one of your specialisations in it.</source>
        <translation>Heilen kostet einen Zug, solange der Kampf nicht entschieden ist. Ist die Fertigkeit einer Waffe eine Gruppe, gilt eine deiner Spezialisierungen darin.</translation>
    </message>
    <message>
        <source>A draft has at least the starting points. Change those on the Rules page.</source>
        <translation>Ein Entwurf hat mindestens die Startpunkte. Ändere sie auf der Seite „Regeln“.</translation>
    </message>
    <message>
        <source>A clue&apos;s sealed words are damaged.</source>
        <translation>Der versiegelte Text eines Hinweises ist beschädigt.</translation>
    </message>
    <message>
        <source>The GM writes clues ahead, and reveals each to a character with its ability. Until then it stays out of the log, search, the table view and every export. Clues that nobody found wait for the next scenario. The campaign file and its JSON copy keep them sealed, which stops a spoiler but not a spy.</source>
        <translation>Die SL schreibt Hinweise vorab und enthüllt jeden einem Charakter mit der passenden Fähigkeit. Bis dahin fehlt er in Protokoll, Suche, Tischansicht und allen Exporten. Nicht gefundene Hinweise warten auf das nächste Szenario. Die Kampagnendatei und ihre JSON-Kopie halten sie versiegelt, was vor Spoilern schützt, aber nicht vor Spionen.</translation>
    </message>
    <message>
        <source>No starting points are left to spread.</source>
        <translation>Es sind keine Startpunkte mehr zu verteilen.</translation>
    </message>
    <message>
        <source>a night watchman</source>
        <translation>ein Nachtwächter</translation>
    </message>
    <message>
        <source>a court scribe</source>
        <translation>ein Hofschreiber</translation>
    </message>
    <message>
        <source>a ship&apos;s cook</source>
        <translation>ein Schiffskoch</translation>
    </message>
    <message>
        <source>a stray dog</source>
        <translation>ein streunender Hund</translation>
    </message>
    <message>
        <source>a tax collector</source>
        <translation>ein Steuereintreiber</translation>
    </message>
    <message>
        <source>a street singer</source>
        <translation>eine Straßensängerin</translation>
    </message>
    <message>
        <source>a midwife</source>
        <translation>eine Hebamme</translation>
    </message>
    <message>
        <source>a messenger</source>
        <translation>eine Botin</translation>
    </message>
    <message>
        <source>Nobody enters the first leg, so a trap there tests the next to drive on it.</source>
        <translation>In die erste Etappe fährt niemand ein, eine Falle dort prüft also, wer als Nächstes auf ihr fährt.</translation>
    </message>
    <message>
        <source>A fumbled damage roll does no harm, whatever was carried into it. A Threat from the list has a limit on its dice, however long the fall.</source>
        <translation>Ein verpatzter Schadenswurf richtet nichts an, egal was übertragen wurde. Eine Gefahr aus der Liste hat eine Höchstzahl an Würfeln, egal wie tief der Sturz ist.</translation>
    </message>
    <message>
        <source>$%L1</source>
        <translation>%L1&#xa0;$</translation>
    </message>
    <message>
        <source>The character uses the row “%1”, which “ownRows” doesn&apos;t hold.</source>
        <translation>Der Charakter nutzt die Zeile „%1“, die in „ownRows“ fehlt.</translation>
    </message>
    <message>
        <source>The disk is full or failing, so nothing was saved.</source>
        <translation>Der Datenträger ist voll oder defekt, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>This campaign can&apos;t be brought up to date, and was left as it was. %1</source>
        <translation>Diese Kampagne lässt sich nicht aktualisieren und bleibt unverändert. %1</translation>
    </message>
    <message>
        <source>“%1” holds at most %2 items.</source>
        <translation>„%1“ fasst höchstens %2 Einträge.</translation>
    </message>
    <message>
        <source>“%1” holds at most %L2 characters.</source>
        <translation>„%1“ fasst höchstens %L2 Zeichen.</translation>
    </message>
    <message>
        <source>A Mastery Level</source>
        <translation>Eine Meisterschaft</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>The group wins</source>
        <translation>Die Gruppe gewinnt</translation>
    </message>
    <message>
        <source>The number of cards</source>
        <translation>Die Zahl der Karten</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Fumble</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Only a row that the table added can be removed.</source>
        <translation>Nur eine Zeile, die ihr selbst hinzugefügt habt, lässt sich entfernen.</translation>
    </message>
    <message>
        <source>“%1” is still in use on a sheet, in a scene or in another list.</source>
        <translation>„%1“ wird noch auf einem Bogen, in einer Szene oder in einer anderen Liste verwendet.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2d%3, but you gave %n face(s).</source>
        <translation>
            <numerusform>%1 würfelt %2W%3, aber du hast %n Augenzahl angegeben.</numerusform>
            <numerusform>%1 würfelt %2W%3, aber du hast %n Augenzahlen angegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The Difficulty is %2 to escape, %4 to kill and %3 for any other aim. Toll %5. %6</source>
        <translation>%1. Die Schwierigkeit ist %2 zum Fliehen, %4 zum Töten und %3 für jedes andere Ziel. Tribut %5. %6</translation>
    </message>
    <message>
        <source>A pursuer can&apos;t leave a leg before the quarry does, and waits one success short of its end.</source>
        <translation>Ein Verfolger verlässt eine Etappe nicht vor der Beute und wartet einen Erfolg vor ihrem Ende.</translation>
    </message>
    <message>
        <source>%1, won by %2</source>
        <translation>%1, gewonnen von %2</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (im Ruhestand)</translation>
    </message>
</context>
<context>
    <name>glovebox::Transfer</name>
    <message>
        <source>Another export or import is still running.</source>
        <translation>Ein anderer Export oder Import läuft noch.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>This file is one character. Open a campaign, and bring the character in from its Characters page.</source>
        <translation>Diese Datei ist ein einzelner Charakter. Öffne eine Kampagne und hol ihn auf der Seite „Charaktere“ hinein.</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The campaign to open.</source>
        <translation>Die zu öffnende Kampagne.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>What is sent</source>
        <translation>Was gesendet wird</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The chat&apos;s answer</source>
        <translation>Die Antwort des Chats</translation>
    </message>
    <message>
        <source>Use this answer</source>
        <translation>Diese Antwort verwenden</translation>
    </message>
    <message>
        <source>Use the chat&apos;s own Copy button, and paste here</source>
        <translation>Nutzen Sie die Kopieren-Schaltfläche des Chats und fügen Sie hier ein</translation>
    </message>
    <message>
        <source>2. Paste its answer here</source>
        <translation>2. Fügen Sie die Antwort hier ein</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Before the first question goes to %1</source>
        <translation>Bevor die erste Frage an %1 geht</translation>
    </message>
    <message>
        <source>1. Send this in a new chat, such as Claude or ChatGPT</source>
        <translation>1. Senden Sie dies in einem neuen Chat, etwa bei Claude oder ChatGPT</translation>
    </message>
    <message>
        <source>Keys and passwords in it are blacked out.</source>
        <translation>Schlüssel und Passwörter darin sind geschwärzt.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more character(s).</source>
        <translation>
            <numerusform>Und %Ln weiteres Zeichen.</numerusform>
            <numerusform>Und %Ln weitere Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>Prompt kopieren</translation>
    </message>
</context>
<context>
    <name>skillwright::Tr</name>
    <message>
        <source>Found here</source>
        <translation>Hier gefunden</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Funktioniert</translation>
    </message>
    <message>
        <source>Needed by %1</source>
        <translation>Benötigt von %1</translation>
    </message>
    <message>
        <source>Nothing is missing</source>
        <translation>Es fehlt nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) missing.</source>
        <translation>
            <numerusform>%n Voraussetzung fehlt.</numerusform>
            <numerusform>%n Voraussetzungen fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched on %n skill(s).</source>
        <translation>
            <numerusform>%n Skill eingeschaltet.</numerusform>
            <numerusform>%n Skills eingeschaltet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched off %n skill(s).</source>
        <translation>
            <numerusform>%n Skill ausgeschaltet.</numerusform>
            <numerusform>%n Skills ausgeschaltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>List the known agents, and which are on this machine.</source>
        <translation>Bekannte Agenten auflisten und zeigen, welche auf diesem Computer sind.</translation>
    </message>
    <message>
        <source>Say what each agent makes of a skill.</source>
        <translation>Zeigen, wie jeder Agent einen Skill versteht.</translation>
    </message>
    <message>
        <source>List all that is missing, and how to get it.</source>
        <translation>Alles auflisten, was fehlt und wie Sie es bekommen.</translation>
    </message>
    <message>
        <source>Switch skills on.</source>
        <translation>Skills einschalten.</translation>
    </message>
    <message>
        <source>Switch skills off; a path means just that copy.</source>
        <translation>Skills ausschalten; ein Pfad meint nur diese Kopie.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) checked, </source>
        <translation>
            <numerusform>%n Skill geprüft, </numerusform>
            <numerusform>%n Skills geprüft, </numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found.</source>
        <translation>
            <numerusform>%n Problem gefunden.</numerusform>
            <numerusform>%n Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) won&apos;t load.</source>
        <translation>
            <numerusform>%n Skill lädt nicht.</numerusform>
            <numerusform>%n Skills laden nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) would be fixed.</source>
        <translation>
            <numerusform>%n Problem würde behoben.</numerusform>
            <numerusform>%n Probleme würden behoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n Problem behoben.</numerusform>
            <numerusform>%n Probleme behoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find problems in files, folders or the whole library.</source>
        <translation>Probleme in Dateien, Ordnern oder der ganzen Bibliothek finden.</translation>
    </message>
    <message>
        <source>Apply the fixes that need no choice.</source>
        <translation>Korrekturen anwenden, die keine Entscheidung erfordern.</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 hat keine Option %2.</translation>
    </message>
    <message>
        <source>%1 is not a choice for %2. Choose %3.</source>
        <translation>%1 steht für %2 nicht zur Wahl. Wählen Sie %3.</translation>
    </message>
    <message>
        <source>%1 is not among this agent&apos;s skills.</source>
        <translation>%1 gehört nicht zu den Skills dieses Agenten.</translation>
    </message>
    <message>
        <source>The model, where the result depends on it.</source>
        <translation>Das Modell, falls das Ergebnis davon abhängt.</translation>
    </message>
    <message>
        <source>The output style that is on.</source>
        <translation>Der eingeschaltete Ausgabestil.</translation>
    </message>
    <message>
        <source>Any option that the command agents lists.</source>
        <translation>Jede Option, die der Befehl agents auflistet.</translation>
    </message>
    <message>
        <source>Which of the agent&apos;s folders, such as user or project.</source>
        <translation>Welcher Ordner des Agenten, etwa user oder project.</translation>
    </message>
    <message>
        <source>Say what would be done, and change nothing.</source>
        <translation>Zeigen, was geschehen würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>There is no skill called %1.</source>
        <translation>Es gibt keinen Skill namens %1.</translation>
    </message>
    <message>
        <source>There is no skill called %1. Did you mean %2?</source>
        <translation>Es gibt keinen Skill namens %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation>Es gibt keinen Befehl namens %1.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Usage: skillwright-cli %1 %2</source>
        <translation>Aufruf: skillwright-cli %1 %2</translation>
    </message>
    <message>
        <source>--%1 takes %2.</source>
        <translation>--%1 erwartet %2.</translation>
    </message>
    <message>
        <source>skillwright-cli --help lists the commands.</source>
        <translation>skillwright-cli --help listet die Befehle auf.</translation>
    </message>
    <message>
        <source>The skill&apos;s name %1 cannot be the name of a folder.</source>
        <translation>Der Skill-Name %1 ist als Ordnername nicht möglich.</translation>
    </message>
    <message>
        <source>Use when asked about %1.</source>
        <translation>Bei Fragen zu %1 verwenden.</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2.</source>
        <translation>Es gibt bereits einen Skill namens %1, unter %2.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Give a value, or --remove, but not both.</source>
        <translation>Geben Sie einen Wert oder --remove an, aber nicht beides.</translation>
    </message>
    <message>
        <source>%1 is not a key such as description or metadata.author.</source>
        <translation>%1 ist kein Feldname wie description oder metadata.author.</translation>
    </message>
    <message>
        <source>It has that value already.</source>
        <translation>Dieser Wert ist bereits gesetzt.</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Removed %1. To bring it back: skillwright-cli restore %2</source>
        <translation>%1 entfernt. Zum Wiederherstellen: skillwright-cli restore %2</translation>
    </message>
    <message>
        <source>%1 has no such earlier version.</source>
        <translation>%1 hat keine solche frühere Version.</translation>
    </message>
    <message>
        <source>Nothing has been removed.</source>
        <translation>Es wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>There is no earlier version.</source>
        <translation>Es gibt keine frühere Version.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Make a new skill.</source>
        <translation>Einen neuen Skill erstellen.</translation>
    </message>
    <message>
        <source>When to use it.</source>
        <translation>Wann er verwendet werden soll.</translation>
    </message>
    <message>
        <source>What to start from.</source>
        <translation>Die Vorlage für den Anfang.</translation>
    </message>
    <message>
        <source>Change one field in place; several values make a list.</source>
        <translation>Ein Feld direkt ändern; mehrere Werte ergeben eine Liste.</translation>
    </message>
    <message>
        <source>Take the field out.</source>
        <translation>Das Feld entfernen.</translation>
    </message>
    <message>
        <source>Take a skill away; it can be restored.</source>
        <translation>Einen Skill entfernen; er lässt sich wiederherstellen.</translation>
    </message>
    <message>
        <source>List removed skills, list a file&apos;s versions, or compare one.</source>
        <translation>Entfernte Skills oder Versionen einer Datei auflisten oder eine vergleichen.</translation>
    </message>
    <message>
        <source>Bring back a removed skill or an earlier version.</source>
        <translation>Einen entfernten Skill oder eine frühere Version wiederherstellen.</translation>
    </message>
    <message>
        <source>There are no skills.</source>
        <translation>Es gibt keine Skills.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1 has all that it needs.</source>
        <translation>%1 hat alles Nötige.</translation>
    </message>
    <message>
        <source>List every skill with its tier and status.</source>
        <translation>Alle Skills mit Ebene und Status auflisten.</translation>
    </message>
    <message>
        <source>Show one skill.</source>
        <translation>Einen Skill anzeigen.</translation>
    </message>
    <message>
        <source>Check a skill&apos;s needs on this machine.</source>
        <translation>Die Voraussetzungen eines Skills auf diesem Computer prüfen.</translation>
    </message>
    <message>
        <source>Also show what the model gets when it loads this skill.</source>
        <translation>Auch zeigen, was das Modell erhält, wenn es diesen Skill lädt.</translation>
    </message>
    <message>
        <source>Print exactly what is sent; - reads the message from standard input.</source>
        <translation>Genau ausgeben, was gesendet wird; - liest die Nachricht von der Standardeingabe.</translation>
    </message>
    <message>
        <source>Say, step by step, why a skill does or does not work.</source>
        <translation>Schritt für Schritt erklären, warum ein Skill funktioniert oder nicht.</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>%1 ist nicht als UTF-8 gespeichert, daher sind manche Zeichen nicht lesbar.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form {&quot;message&quot;: &quot;…&quot;}.</source>
        <translation>Zeile %1 hat nicht die Form {&quot;message&quot;: &quot;…&quot;}.</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>No skill shares a word with that.</source>
        <translation>Kein Skill hat ein Wort damit gemeinsam.</translation>
    </message>
    <message>
        <source>Rank the loaded skills by their relevance.</source>
        <translation>Die geladenen Skills nach Relevanz ordnen.</translation>
    </message>
    <message>
        <source>Rank for each {&quot;message&quot;: …} line of a file.</source>
        <translation>Für jede Zeile {&quot;message&quot;: …} einer Datei eine Rangfolge bilden.</translation>
    </message>
    <message>
        <source>Use only what the agent lists to its model.</source>
        <translation>Nur verwenden, was der Agent seinem Modell auflistet.</translation>
    </message>
    <message>
        <source>Serve the skills to an agent, as an MCP server on standard input and output.</source>
        <translation>Die Skills einem Agenten bereitstellen, als MCP-Server über Standardein- und -ausgabe.</translation>
    </message>
    <message>
        <source>The spelling of this name is a guess: %1</source>
        <translation>Die Schreibweise dieses Namens ist geraten: %1</translation>
    </message>
    <message>
        <source>You changed %1.</source>
        <translation>Sie haben %1 geändert.</translation>
    </message>
    <message>
        <source>You added %1.</source>
        <translation>Sie haben %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 was left out, because it would not load. %2</source>
        <translation>%1 wurde ausgelassen, weil er nicht laden würde. %2</translation>
    </message>
    <message>
        <source>--fix mends that.</source>
        <translation>--fix behebt das.</translation>
    </message>
    <message>
        <source>Choose with --on-conflict keep, replace or both.</source>
        <translation>Wählen Sie mit --on-conflict keep, replace oder both.</translation>
    </message>
    <message>
        <source>Would install %1 as %2</source>
        <translation>%1 würde als %2 installiert</translation>
    </message>
    <message>
        <source>Installed %1 as %2</source>
        <translation>%1 als %2 installiert</translation>
    </message>
    <message>
        <source>Kept your %1</source>
        <translation>Ihre Version von %1 beibehalten</translation>
    </message>
    <message>
        <source>It is not known where this skill came from.</source>
        <translation>Die Herkunft dieses Skills ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Nothing was written. Mend this, or add --anyway.</source>
        <translation>Es wurde nichts geschrieben. Beheben Sie dies oder ergänzen Sie --anyway.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>When the name is taken: keep, replace or both.</source>
        <translation>Wenn der Name vergeben ist: keep, replace oder both.</translation>
    </message>
    <message>
        <source>Also download from an address without https.</source>
        <translation>Auch von einer Adresse ohne https herunterladen.</translation>
    </message>
    <message>
        <source>Install from files, folders, archives or addresses; - reads a skill&apos;s text.</source>
        <translation>Aus Dateien, Ordnern, Archiven oder von Adressen installieren; - liest den Text eines Skills.</translation>
    </message>
    <message>
        <source>When replacing, keep your own edits and added files.</source>
        <translation>Beim Ersetzen eigene Änderungen und hinzugefügte Dateien behalten.</translation>
    </message>
    <message>
        <source>Install a skill again from where it came, keeping your changes.</source>
        <translation>Einen Skill erneut aus seiner Quelle installieren und Ihre Änderungen behalten.</translation>
    </message>
    <message>
        <source>Copy a skill to another agent, adapted to it.</source>
        <translation>Einen Skill angepasst zu einem anderen Agenten kopieren.</translation>
    </message>
    <message>
        <source>The agent that gets the copy.</source>
        <translation>Der Agent, der die Kopie erhält.</translation>
    </message>
    <message>
        <source>Pack skills into a zip to share.</source>
        <translation>Skills zum Teilen in eine ZIP-Datei packen.</translation>
    </message>
    <message>
        <source>The zip to write.</source>
        <translation>Die zu schreibende ZIP-Datei.</translation>
    </message>
    <message>
        <source>Adding %1 would catch it.</source>
        <translation>Mit %1 würde sie erfasst.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln saved test(s) pass.</source>
        <translation>
            <numerusform>%1 von %Ln gespeichertem Test bestanden.</numerusform>
            <numerusform>%1 von %Ln gespeicherten Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where a model or a ranking chooses, this is an estimate.</source>
        <translation>Wo ein Modell oder eine Rangfolge entscheidet, ist dies eine Schätzung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) failed.</source>
        <translation>
            <numerusform>%Ln Test fehlgeschlagen.</numerusform>
            <numerusform>%Ln Tests fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lists no skills for its model to choose from.</source>
        <translation>%1 listet seinem Modell keine Skills zur Auswahl auf.</translation>
    </message>
    <message>
        <source>An OpenAI-compatible API, in place of the one that is set up.</source>
        <translation>Eine OpenAI-kompatible API anstelle der eingerichteten.</translation>
    </message>
    <message>
        <source>The variable that holds the key.</source>
        <translation>Die Variable, die den Schlüssel enthält.</translation>
    </message>
    <message>
        <source>Ask a model in place of the estimate.</source>
        <translation>Ein Modell fragen, statt zu schätzen.</translation>
    </message>
    <message>
        <source>Run the saved test messages.</source>
        <translation>Die gespeicherten Testnachrichten ausführen.</translation>
    </message>
    <message>
        <source>Check everything over the whole library.</source>
        <translation>Alles in der ganzen Bibliothek prüfen.</translation>
    </message>
    <message>
        <source>Also write a report, as .html or .csv.</source>
        <translation>Auch einen Bericht schreiben, als .html oder .csv.</translation>
    </message>
    <message>
        <source>Send the prompt to a model, and print its answer.</source>
        <translation>Den Prompt an ein Modell senden und die Antwort ausgeben.</translation>
    </message>
    <message>
        <source>Ask only which skill it would load.</source>
        <translation>Nur fragen, welchen Skill es laden würde.</translation>
    </message>
    <message>
        <source>Write, try and install skills for AI agents.</source>
        <translation>Skills für KI-Agenten schreiben, ausprobieren und installieren.</translation>
    </message>
    <message>
        <source>A skill to open.</source>
        <translation>Ein Skill, der geöffnet werden soll.</translation>
    </message>
    <message>
        <source>Whose rules apply: %1.</source>
        <translation>Wessen Regeln gelten: %1.</translation>
    </message>
    <message>
        <source>The project&apos;s folder, if not the working folder.</source>
        <translation>Der Projektordner, falls nicht der Arbeitsordner.</translation>
    </message>
    <message>
        <source>Which of several agents of that kind, if not &quot;default&quot;.</source>
        <translation>Welcher von mehreren Agenten dieser Art, falls nicht „default“.</translation>
    </message>
    <message>
        <source>Any other folder of skills, to look at as if the agent read it.</source>
        <translation>Ein beliebiger Ordner mit Skills, betrachtet, als würde der Agent ihn lesen.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Der Ordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>An agent id must be usable as the name of a folder.</source>
        <translation>Eine Agenten-ID muss sich als Ordnername eignen.</translation>
    </message>
    <message>
        <source>None of its trigger words is in the message</source>
        <translation>Keines seiner Auslösewörter steht in der Nachricht</translation>
    </message>
    <message>
        <source>The agent lacks the capability %1</source>
        <translation>Dem Agenten fehlt die Fähigkeit %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Asked for with /skill</source>
        <translation>Mit /skill aufgerufen</translation>
    </message>
    <message>
        <source>It has no trigger words, so only /skill starts it</source>
        <translation>Er hat keine Auslösewörter, daher startet ihn nur /skill</translation>
    </message>
    <message>
        <source>It has no trigger words, and its description does not fit the message</source>
        <translation>Er hat keine Auslösewörter, und seine Beschreibung passt nicht zur Nachricht</translation>
    </message>
    <message>
        <source>Which skills without trigger words are chosen is an estimate.</source>
        <translation>Welche Skills ohne Auslösewörter gewählt werden, ist eine Schätzung.</translation>
    </message>
    <message>
        <source>It takes %1 tokens, and only %2 of the budget are left</source>
        <translation>Er braucht %1 Token, und vom Budget sind nur %2 übrig</translation>
    </message>
    <message>
        <source>The skill takes %1 tokens, but the whole budget is %2, so it is never sent. Move the details into a file of their own and link to it.</source>
        <translation>Der Skill braucht %1 Token, das ganze Budget beträgt aber %2, daher wird er nie gesendet. Verschieben Sie die Details in eine eigene Datei und verlinken Sie diese.</translation>
    </message>
    <message>
        <source>Nothing can start this skill, because the agent lacks the capability %1.</source>
        <translation>Nichts kann diesen Skill starten, weil dem Agenten die Fähigkeit %1 fehlt.</translation>
    </message>
    <message>
        <source>Without trigger words, only /skill starts this skill.</source>
        <translation>Ohne Auslösewörter startet nur /skill diesen Skill.</translation>
    </message>
    <message>
        <source>This agent</source>
        <translation>Dieser Agent</translation>
    </message>
    <message>
        <source>My skills</source>
        <translation>Meine Skills</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Dieses Projekt</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>a list of names out of %1</source>
        <translation>eine Liste von Namen aus %1</translation>
    </message>
    <message>
        <source>Use skills</source>
        <translation>Skills verwenden</translation>
    </message>
    <message>
        <source>Leave out skills whose needs are not met</source>
        <translation>Skills auslassen, deren Voraussetzungen fehlen</translation>
    </message>
    <message>
        <source>Budget in tokens</source>
        <translation>Budget in Token</translation>
    </message>
    <message>
        <source>Folders, in place of the usual ones</source>
        <translation>Ordner, statt der üblichen</translation>
    </message>
    <message>
        <source>Skills that are off</source>
        <translation>Ausgeschaltete Skills</translation>
    </message>
    <message>
        <source>Workspace folder</source>
        <translation>Ordner des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Workspace files</source>
        <translation>Dateien des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>The agent&apos;s capabilities</source>
        <translation>Fähigkeiten des Agenten</translation>
    </message>
    <message>
        <source>All skills are switched off in the configuration</source>
        <translation>Alle Skills sind in der Konfiguration ausgeschaltet</translation>
    </message>
    <message>
        <source>It is switched off in the configuration</source>
        <translation>Er ist in der Konfiguration ausgeschaltet</translation>
    </message>
    <message>
        <source>It is marked as a draft</source>
        <translation>Er ist als Entwurf markiert</translation>
    </message>
    <message>
        <source>The opened folder is treated as if the agent read it.</source>
        <translation>Der geöffnete Ordner wird behandelt, als würde der Agent ihn lesen.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration names no folder that can take skills.</source>
        <translation>Die Konfiguration des Agenten nennt keinen Ordner, der Skills aufnehmen kann.</translation>
    </message>
    <message>
        <source>Skills cannot be put into %1 here. Choose %2.</source>
        <translation>Skills können hier nicht in %1 abgelegt werden. Wählen Sie %2.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration cannot be read</source>
        <translation>Die Konfiguration des Agenten ist nicht lesbar</translation>
    </message>
    <message>
        <source>This agent reads %1 only from the line that it starts on.</source>
        <translation>Dieser Agent liest von %1 nur die erste Zeile.</translation>
    </message>
    <message>
        <source>There is no output style called %1.</source>
        <translation>Es gibt keinen Ausgabestil namens %1.</translation>
    </message>
    <message>
        <source>List of skills</source>
        <translation>Liste der Skills</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent takes a lone quote or apostrophe in a command for a mistake.</source>
        <translation>Es wird nichts gesendet: Dieser Agent hält ein einzelnes Anführungszeichen oder einen Apostroph in einem Befehl für einen Fehler.</translation>
    </message>
    <message>
        <source>Nothing is sent: there is no skill called %1.</source>
        <translation>Es wird nichts gesendet: Es gibt keinen Skill namens %1.</translation>
    </message>
    <message>
        <source>Nothing is sent: the agent answers this command itself.</source>
        <translation>Es wird nichts gesendet: Der Agent beantwortet diesen Befehl selbst.</translation>
    </message>
    <message>
        <source>What skill_list returns</source>
        <translation>Was skill_list zurückgibt</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent stops at %1, which is not UTF-8.</source>
        <translation>Es wird nichts gesendet: Dieser Agent bricht bei %1 ab, weil die Datei nicht UTF-8 ist.</translation>
    </message>
    <message>
        <source>Output style</source>
        <translation>Ausgabestil</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Write it as lines</source>
        <translation>Als Zeilen schreiben</translation>
    </message>
    <message>
        <source>The session&apos;s id and effort are known only when the agent runs.</source>
        <translation>ID und Denkaufwand der Sitzung sind erst bekannt, wenn der Agent läuft.</translation>
    </message>
    <message>
        <source>The agent replaces each !`command` by its output. Skillwright never runs one.</source>
        <translation>Der Agent ersetzt jedes !`command` durch dessen Ausgabe. Skillwright führt nie eines aus.</translation>
    </message>
    <message>
        <source>This agent passes over a folder called %1.</source>
        <translation>Dieser Agent übergeht einen Ordner namens %1.</translation>
    </message>
    <message>
        <source>Nothing can start this skill: neither the model nor a command.</source>
        <translation>Nichts kann diesen Skill starten: weder das Modell noch ein Befehl.</translation>
    </message>
    <message>
        <source>Command files</source>
        <translation>Befehlsdateien</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>It waits until the agent touches a file such as %1</source>
        <translation>Er wartet, bis der Agent auf eine Datei wie %1 zugreift</translation>
    </message>
    <message>
        <source>Neither the model nor a command can start it</source>
        <translation>Weder das Modell noch ein Befehl kann ihn starten</translation>
    </message>
    <message>
        <source>%1 imports %2, which may be private and is not shown.</source>
        <translation>%1 importiert %2; das ist möglicherweise privat und wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>The configuration lists it by name only</source>
        <translation>Die Konfiguration listet ihn nur mit Namen auf</translation>
    </message>
    <message>
        <source>The agent puts a notice of its own before an unknown command.</source>
        <translation>Der Agent stellt einem unbekannten Befehl einen eigenen Hinweis voran.</translation>
    </message>
    <message>
        <source>Nothing is sent: %1 cannot be started by typing its name.</source>
        <translation>Es wird nichts gesendet: %1 lässt sich nicht durch Eingabe des Namens starten.</translation>
    </message>
    <message>
        <source>The skill lets the agent use %1 without asking. Other tools stay available.</source>
        <translation>Der Skill erlaubt dem Agenten, %1 ohne Nachfrage zu verwenden. Andere Werkzeuge bleiben verfügbar.</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Ihr Befehl</translation>
    </message>
    <message>
        <source>The brackets make %1 a list, which an agent that expects text refuses.</source>
        <translation>Die Klammern machen %1 zu einer Liste, die ein Agent ablehnt, wenn er Text erwartet.</translation>
    </message>
    <message>
        <source>Several agents refuse a name of more than %1 characters.</source>
        <translation>Mehrere Agenten lehnen Namen mit mehr als %1 Zeichen ab.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration is not laid out as expected, so it was left alone.</source>
        <translation>Die Konfiguration des Agenten ist anders aufgebaut als erwartet und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht gesendet</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Two skills are called %1, so the agent takes neither.</source>
        <translation>Zwei Skills heißen %1, daher nimmt der Agent keinen von beiden.</translation>
    </message>
    <message>
        <source>The list of skills is full, so the model is not told about it</source>
        <translation>Die Liste der Skills ist voll, daher erfährt das Modell nichts von ihm</translation>
    </message>
    <message>
        <source>The model is shown only its name: this agent sends no descriptions unless it is set to</source>
        <translation>Das Modell sieht nur seinen Namen: Dieser Agent sendet Beschreibungen nur, wenn er so eingestellt ist</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8.</source>
        <translation>Die Datei ist nicht als UTF-8 gespeichert.</translation>
    </message>
    <message>
        <source>The settings must stand between { and }.</source>
        <translation>Die Einstellungen müssen zwischen { und } stehen.</translation>
    </message>
    <message>
        <source>A quote, bracket or equals sign is missing, or a setting is there twice.</source>
        <translation>Ein Anführungszeichen, eine Klammer oder ein Gleichheitszeichen fehlt, oder eine Einstellung ist doppelt.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>eine Liste wie [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>a group between { and }</source>
        <translation>eine Gruppe zwischen { und }</translation>
    </message>
    <message>
        <source>A comma, quote or bracket is missing or one too many, here or just above.</source>
        <translation>Hier oder kurz davor fehlt ein Komma, ein Anführungszeichen oder eine Klammer, oder eines ist zu viel.</translation>
    </message>
    <message>
        <source>%1 cannot be read, at line %2. %3</source>
        <translation>%1 ist in Zeile %2 nicht lesbar. %3</translation>
    </message>
    <message>
        <source>This agent needs each line of dashes to be just three hyphens and a line break.</source>
        <translation>Für diesen Agenten darf jede Strichzeile nur aus drei Bindestrichen und einem Zeilenumbruch bestehen.</translation>
    </message>
    <message>
        <source>%1 shows its model only the first %2 characters. Put what matters first.</source>
        <translation>%1 zeigt seinem Modell nur die ersten %2 Zeichen. Stellen Sie das Wichtigste an den Anfang.</translation>
    </message>
    <message>
        <source>%1 must be text, but its dashes or colons make it a list.</source>
        <translation>%1 muss Text sein, wird aber durch Striche oder Doppelpunkte zur Liste.</translation>
    </message>
    <message>
        <source>This agent wants trigger words as a list, not as text with commas.</source>
        <translation>Dieser Agent erwartet Auslösewörter als Liste, nicht als Text mit Kommas.</translation>
    </message>
    <message>
        <source>The skill needs a name, or agents cannot tell it from others.</source>
        <translation>Der Skill braucht einen Namen, sonst können Agenten ihn nicht von anderen unterscheiden.</translation>
    </message>
    <message>
        <source>This agent never uses a skill whose name has anything but a to z, digits and hyphens.</source>
        <translation>Dieser Agent verwendet nie einen Skill, dessen Name etwas anderes als a bis z, Ziffern und Bindestriche enthält.</translation>
    </message>
    <message>
        <source>Here the name must be that of the folder.</source>
        <translation>Hier muss der Name dem des Ordners entsprechen.</translation>
    </message>
    <message>
        <source>The description of the skill tool</source>
        <translation>Die Beschreibung des Skill-Werkzeugs</translation>
    </message>
    <message>
        <source>It waits for certain files, so no message starts it</source>
        <translation>Er wartet auf bestimmte Dateien, daher startet ihn keine Nachricht</translation>
    </message>
    <message>
        <source>It has no trigger words, so this agent sends it with every message</source>
        <translation>Er hat keine Auslösewörter, daher sendet dieser Agent ihn mit jeder Nachricht</translation>
    </message>
    <message>
        <source>Without trigger words, this agent sends the skill with every message.</source>
        <translation>Ohne Auslösewörter sendet dieser Agent den Skill mit jeder Nachricht.</translation>
    </message>
    <message>
        <source>Sent through</source>
        <translation>Gesendet über</translation>
    </message>
    <message>
        <source>The gateway</source>
        <translation>Das Gateway</translation>
    </message>
    <message>
        <source>The gateway, with an attachment</source>
        <translation>Das Gateway, mit Anhang</translation>
    </message>
    <message>
        <source>Shared with other agents</source>
        <translation>Gemeinsame Skills</translation>
    </message>
    <message>
        <source>A line of AGENTS.md that starts with @ names a file that cannot be included, so the agent leaves out its Memory section.</source>
        <translation>Eine Zeile in AGENTS.md, die mit @ beginnt, nennt eine Datei, die sich nicht einbinden lässt, daher lässt der Agent seinen Abschnitt „Memory“ weg.</translation>
    </message>
    <message>
        <source>It is a draft, and this agent uses only what is published</source>
        <translation>Der Skill ist ein Entwurf, und dieser Agent verwendet nur Veröffentlichtes</translation>
    </message>
    <message>
        <source>Its status %1 is neither published nor draft, which hides it</source>
        <translation>Sein Status %1 ist weder published noch draft, daher ist er verborgen</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal verwendet</numerusform>
            <numerusform>%Ln-mal verwendet</numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation>zuletzt am %1</translation>
    </message>
    <message>
        <source>audit: %1</source>
        <translation>Prüfung: %1</translation>
    </message>
    <message>
        <source>judged unnecessary: %1</source>
        <translation>als unnötig eingestuft: %1</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>For a match this agent sends only what stands under the headings When to Use, Procedure (or Steps) and Pitfalls. This skill has none.</source>
        <translation>Bei einem Treffer sendet dieser Agent nur, was unter den Überschriften „When to Use“, „Procedure“ (oder „Steps“) und „Pitfalls“ steht. Dieser Skill hat keine davon.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Agent, with a document open</source>
        <translation>Agent, mit geöffnetem Dokument</translation>
    </message>
    <message>
        <source>Plain chat</source>
        <translation>Einfacher Chat</translation>
    </message>
    <message>
        <source>Tools that are on</source>
        <translation>Eingeschaltete Werkzeuge</translation>
    </message>
    <message>
        <source>Its owner is not %1</source>
        <translation>Sein Eigentümer ist nicht %1</translation>
    </message>
    <message>
        <source>The message touches none of this agent&apos;s topics, such as files, email or the web, so no skill is looked at</source>
        <translation>Die Nachricht berührt keines der Themen dieses Agenten, etwa Dateien, E-Mail oder das Web, daher wird kein Skill berücksichtigt</translation>
    </message>
    <message>
        <source>A plain chat is sent no skills.</source>
        <translation>Im einfachen Chat werden keine Skills gesendet.</translation>
    </message>
    <message>
        <source>What else matches after a command depends on the agent&apos;s own wording, which is not known here.</source>
        <translation>Was nach einem Befehl sonst noch passt, hängt vom eigenen Wortlaut des Agenten ab, der hier nicht bekannt ist.</translation>
    </message>
    <message>
        <source>A skill names a tool that is taken to be off. If the agent has it, add it to the tools.</source>
        <translation>Ein Skill nennt ein Werkzeug, das als ausgeschaltet gilt. Wenn der Agent es hat, fügen Sie es den Werkzeugen hinzu.</translation>
    </message>
    <message>
        <source>The message has too few of its words, and none of its trigger words</source>
        <translation>Die Nachricht enthält zu wenige seiner Wörter und keines seiner Auslösewörter</translation>
    </message>
    <message>
        <source>Skills with equal scores come in the order of the agent&apos;s disk.</source>
        <translation>Skills mit gleicher Punktzahl folgen der Reihenfolge auf dem Datenträger des Agenten.</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>Punktzahl %1</translation>
    </message>
    <message>
        <source>%1. Only the best %2 are sent</source>
        <translation>%1. Nur die besten %2 werden gesendet</translation>
    </message>
    <message>
        <source>List of skills, and matches</source>
        <translation>Liste der Skills und Treffer</translation>
    </message>
    <message>
        <source>The menu of slash commands</source>
        <translation>Das Menü der Slash-Befehle</translation>
    </message>
    <message>
        <source>A second colon on this line makes OpenClaw lose all of the skill&apos;s needs, and load it regardless.</source>
        <translation>Durch einen zweiten Doppelpunkt in dieser Zeile verliert OpenClaw alle Voraussetzungen des Skills und lädt ihn trotzdem.</translation>
    </message>
    <message>
        <source>Write it as JSON</source>
        <translation>Als JSON schreiben</translation>
    </message>
    <message>
        <source>The file is larger than this agent&apos;s limit of %1 bytes</source>
        <translation>Die Datei überschreitet die Grenze dieses Agenten von %1 Byte</translation>
    </message>
    <message>
        <source>The file is a hard link, which this agent refuses</source>
        <translation>Die Datei ist ein Hardlink, den dieser Agent ablehnt</translation>
    </message>
    <message>
        <source>The skill is behind a link, which the agent does not follow.</source>
        <translation>Der Skill liegt hinter einer Verknüpfung, der der Agent nicht folgt.</translation>
    </message>
    <message>
        <source>This agent loads only %1 skills from one folder</source>
        <translation>Dieser Agent lädt nur %1 Skills aus einem Ordner</translation>
    </message>
    <message>
        <source>Workspace skills</source>
        <translation>Arbeitsbereich-Skills</translation>
    </message>
    <message>
        <source>It is not on the configuration&apos;s list of allowed skills</source>
        <translation>Er steht in der Konfiguration nicht auf der Liste erlaubter Skills</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Before set-up is complete</source>
        <translation>Vor der Einrichtung</translation>
    </message>
    <message>
        <source>After set-up</source>
        <translation>Nach der Einrichtung</translation>
    </message>
    <message>
        <source>A sub-agent</source>
        <translation>Ein Unteragent</translation>
    </message>
    <message>
        <source>Context in tokens, if known</source>
        <translation>Kontext in Token, falls bekannt</translation>
    </message>
    <message>
        <source>The shortening for a small context was read in the agent&apos;s source, not seen.</source>
        <translation>Die Kürzung bei kleinem Kontext ist dem Quellcode des Agenten entnommen und wurde nicht beobachtet.</translation>
    </message>
    <message>
        <source>%1 is too long; the agent cuts it near the marked place.</source>
        <translation>%1 ist zu lang; der Agent kürzt nahe der markierten Stelle.</translation>
    </message>
    <message>
        <source>Nothing is sent to a model: this command calls the tool %1.</source>
        <translation>Es wird nichts an ein Modell gesendet: Dieser Befehl ruft das Werkzeug %1 auf.</translation>
    </message>
    <message>
        <source>Nothing is sent: a message may name %1 skills at most.</source>
        <translation>Es wird nichts gesendet: Eine Nachricht darf höchstens %1 Skills nennen.</translation>
    </message>
    <message>
        <source>Asked for by name; the model is told to read it</source>
        <translation>Mit Namen aufgerufen; das Modell wird angewiesen, ihn zu lesen</translation>
    </message>
    <message>
        <source>Skills asked for</source>
        <translation>Aufgerufene Skills</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between list items</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Write it as %1 reads it</source>
        <translation>So schreiben, wie %1 es liest</translation>
    </message>
    <message>
        <source>%1 finds nothing in %2.</source>
        <translation>%1 findet nichts in %2.</translation>
    </message>
    <message>
        <source>%1 reads %2 as %3.</source>
        <translation>%1 liest %2 als %3.</translation>
    </message>
    <message>
        <source>%1 ignores %2.</source>
        <translation>%1 ignoriert %2.</translation>
    </message>
    <message>
        <source>%1 ignores %2, so it may use the skill without being asked.</source>
        <translation>%1 ignoriert %2 und verwendet den Skill daher möglicherweise ungefragt.</translation>
    </message>
    <message>
        <source>%1 ignores %2, and reads %3 instead.</source>
        <translation>%1 ignoriert %2 und liest stattdessen %3.</translation>
    </message>
    <message>
        <source>Write it there too</source>
        <translation>Auch dort eintragen</translation>
    </message>
    <message>
        <source>Because of this one file, %1 also drops the other skills beside it.</source>
        <translation>Wegen dieser einen Datei verwirft %1 auch die anderen Skills daneben.</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>Auf %1 verlinken</translation>
    </message>
    <message>
        <source>The link says %1, but the file is %2. On Linux it will not be found.</source>
        <translation>Im Link steht %1, die Datei heißt aber %2. Unter Linux wird sie nicht gefunden.</translation>
    </message>
    <message>
        <source>The link points to %1, which is not in this skill.</source>
        <translation>Der Link verweist auf %1, das nicht in diesem Skill ist.</translation>
    </message>
    <message>
        <source>The link points to a file that is not in this skill. Did you mean %1?</source>
        <translation>Der Link verweist auf eine Datei, die nicht in diesem Skill ist. Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Nothing mentions %1, so the agent does not know that it is there.</source>
        <translation>%1 wird nirgends erwähnt, daher weiß der Agent nichts davon.</translation>
    </message>
    <message>
        <source>Add a link at the end</source>
        <translation>Link am Ende einfügen</translation>
    </message>
    <message>
        <source>There are no instructions yet, so the skill tells the agent nothing.</source>
        <translation>Es gibt noch keine Anweisungen, daher sagt der Skill dem Agenten nichts.</translation>
    </message>
    <message>
        <source>This block of code is never closed, so everything after it counts as code.</source>
        <translation>Dieser Codeblock wird nie geschlossen, daher gilt alles danach als Code.</translation>
    </message>
    <message>
        <source>Close it at the end</source>
        <translation>Am Ende schließen</translation>
    </message>
    <message>
        <source>Also use it for: %1.</source>
        <translation>Auch verwenden für: %1.</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Nach oben verschieben</translation>
    </message>
    <message>
        <source>Rename it to SKILL.md</source>
        <translation>In SKILL.md umbenennen</translation>
    </message>
    <message>
        <source>Move it into a folder of its own</source>
        <translation>In eigenen Ordner verschieben</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so the agent cannot tell them apart.</source>
        <translation>%1 und %2 haben denselben Namen, daher kann der Agent sie nicht unterscheiden.</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>Die Datei ist nicht als UTF-8 gespeichert, daher sind manche Zeichen nicht lesbar.</translation>
    </message>
    <message>
        <source>The file is too long, so the agent never sees the marked text, from %1 on.</source>
        <translation>Die Datei ist zu lang, daher sieht der Agent den markierten Text ab %1 nie.</translation>
    </message>
    <message>
        <source>It is described in nearly the same words as %1, such as %2.</source>
        <translation>Er wird mit fast denselben Wörtern beschrieben wie %1, etwa %2.</translation>
    </message>
    <message>
        <source>It competes with %1 for messages about %2.</source>
        <translation>Er konkurriert mit %1 um Nachrichten zu %2.</translation>
    </message>
    <message>
        <source>A message with %2 also starts %1.</source>
        <translation>Eine Nachricht mit %2 startet auch %1.</translation>
    </message>
    <message>
        <source>It has unsaved changes, which the agent does not see yet.</source>
        <translation>Er hat ungespeicherte Änderungen, die der Agent noch nicht sieht.</translation>
    </message>
    <message>
        <source>It is in %1, where the agent looks.</source>
        <translation>Er liegt in %1, wo der Agent sucht.</translation>
    </message>
    <message>
        <source>The agent reads its name and description.</source>
        <translation>Der Agent liest seinen Namen und seine Beschreibung.</translation>
    </message>
    <message>
        <source>No other copy takes its place.</source>
        <translation>Keine andere Kopie ersetzt ihn.</translation>
    </message>
    <message>
        <source>An older copy is used instead: %1</source>
        <translation>Stattdessen wird eine ältere Kopie verwendet: %1</translation>
    </message>
    <message>
        <source>Another copy is used instead: %1</source>
        <translation>Stattdessen wird eine andere Kopie verwendet: %1</translation>
    </message>
    <message>
        <source>It is switched on.</source>
        <translation>Er ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Nothing that it needs is missing.</source>
        <translation>Keine seiner Voraussetzungen fehlt.</translation>
    </message>
    <message>
        <source>This comes up once the skill loads.</source>
        <translation>Das wird geprüft, sobald der Skill lädt.</translation>
    </message>
    <message>
        <source>Type the message that should start it.</source>
        <translation>Geben Sie die Nachricht ein, die ihn starten soll.</translation>
    </message>
    <message>
        <source>The wording is not what keeps it out.</source>
        <translation>Am Wortlaut liegt es nicht.</translation>
    </message>
    <message>
        <source>There is room for it.</source>
        <translation>Es ist genug Platz für ihn.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfbereich</translation>
    </message>
    <message>
        <source>Other copies</source>
        <translation>Andere Kopien</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>Ein oder aus</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Voraussetzungen</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Call it %1</source>
        <translation>%1 nennen</translation>
    </message>
    <message>
        <source>Several agents accept only small letters, digits and single hyphens in a name.</source>
        <translation>Mehrere Agenten akzeptieren im Namen nur Kleinbuchstaben, Ziffern und einzelne Bindestriche.</translation>
    </message>
    <message>
        <source>Rename the folder to %1</source>
        <translation>Ordner in %1 umbenennen</translation>
    </message>
    <message>
        <source>The folder is called %1. Some agents go by the folder, or refuse a name unlike it.</source>
        <translation>Der Ordner heißt %1. Manche Agenten richten sich nach dem Ordner oder lehnen einen abweichenden Namen ab.</translation>
    </message>
    <message>
        <source>The description has %1 characters. Several agents cut or refuse more than %2.</source>
        <translation>Die Beschreibung hat %1 Zeichen. Mehrere Agenten kürzen sie oder lehnen sie ab, wenn es mehr als %2 sind.</translation>
    </message>
    <message>
        <source>The description is too short to choose the skill by. Say what it does and when to use it.</source>
        <translation>Die Beschreibung ist zu kurz, um den Skill danach auszuwählen. Sagen Sie, was er tut und wann er zu verwenden ist.</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>%1 is not a system that agents know, so it matches no computer.</source>
        <translation>%1 ist kein System, das Agenten kennen, und passt daher zu keinem Computer.</translation>
    </message>
    <message>
        <source>No agent has a capability called %1, so the skill is never used.</source>
        <translation>Kein Agent hat eine Fähigkeit namens %1, daher wird der Skill nie verwendet.</translation>
    </message>
    <message>
        <source>Only the name of a program is looked for, so %1 with anything after it is never found.</source>
        <translation>Gesucht wird nur der Name eines Programms, daher wird %1 mit einem Zusatz nie gefunden.</translation>
    </message>
    <message>
        <source>Write just the name %1, or the setting is never found.</source>
        <translation>Schreiben Sie nur den Namen %1, sonst wird die Einstellung nie gefunden.</translation>
    </message>
    <message>
        <source>%1 is written with its value. It is never found that way, and anyone who gets the skill can read it.</source>
        <translation>%1 ist samt Wert eingetragen. So wird die Einstellung nie gefunden, und jeder, der den Skill erhält, kann den Wert lesen.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 is in the list twice; once is enough.</source>
        <translation>%1 steht zweimal in der Liste; einmal genügt.</translation>
    </message>
    <message>
        <source>%1 is in so many messages that the skill will come in when it is not wanted.</source>
        <translation>%1 kommt in so vielen Nachrichten vor, dass der Skill auch ungewollt ausgelöst wird.</translation>
    </message>
    <message>
        <source>The file is called %1. On Linux, most agents see only SKILL.md.</source>
        <translation>Die Datei heißt %1. Unter Linux sehen die meisten Agenten nur SKILL.md.</translation>
    </message>
    <message>
        <source>The skill is inside a second folder of the same name, where several agents do not look.</source>
        <translation>Der Skill liegt in einem zweiten Ordner gleichen Namens, in dem mehrere Agenten nicht suchen.</translation>
    </message>
    <message>
        <source>Move it up one level</source>
        <translation>Eine Ebene nach oben verschieben</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Convert it to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Convert from %1: %2</source>
        <translation>Aus %1 umwandeln: %2</translation>
    </message>
    <message>
        <source>Add the quotes</source>
        <translation>Anführungszeichen ergänzen</translation>
    </message>
    <message>
        <source>Inside double quotes, the backslashes of this path turn into line breaks or tabs.</source>
        <translation>In doppelten Anführungszeichen werden die Backslashes dieses Pfads zu Zeilenumbrüchen oder Tabulatoren.</translation>
    </message>
    <message>
        <source>Keep the backslashes as typed</source>
        <translation>Backslashes beibehalten</translation>
    </message>
    <message>
        <source>%1 must be a plain list of words; an entry with a colon or brackets is ignored.</source>
        <translation>%1 muss eine einfache Wortliste sein; ein Eintrag mit Doppelpunkt oder Klammern wird ignoriert.</translation>
    </message>
    <message>
        <source>Some agents read %1 as a number, date or yes/no, not as text.</source>
        <translation>Manche Agenten lesen %1 als Zahl, Datum oder Ja/Nein, nicht als Text.</translation>
    </message>
    <message>
        <source>%1 must be true or false, so it is ignored.</source>
        <translation>%1 muss true oder false sein und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>%1 must be a number, so it is ignored.</source>
        <translation>%1 muss eine Zahl sein und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>%1 is ignored. Did you mean %2?</source>
        <translation>%1 wird ignoriert. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Holds scripts or programs</source>
        <translation>Enthält Skripte oder Programme</translation>
    </message>
    <message>
        <source>Names these addresses</source>
        <translation>Nennt diese Adressen</translation>
    </message>
    <message>
        <source>Runs a command when it is loaded</source>
        <translation>Führt beim Laden einen Befehl aus</translation>
    </message>
    <message>
        <source>Asks to run any command without your consent</source>
        <translation>Will beliebige Befehle ohne Ihre Zustimmung ausführen</translation>
    </message>
    <message>
        <source>Reads these settings</source>
        <translation>Liest diese Einstellungen</translation>
    </message>
    <message>
        <source>Names a folder on someone&apos;s own disk</source>
        <translation>Nennt einen Ordner auf einem persönlichen Datenträger</translation>
    </message>
    <message>
        <source>Downloads something and runs it unseen</source>
        <translation>Lädt etwas herunter und führt es ungeprüft aus</translation>
    </message>
    <message>
        <source>Runs a command that is disguised</source>
        <translation>Führt einen verschleierten Befehl aus</translation>
    </message>
    <message>
        <source>Uses a download with a password, which virus scanners cannot open</source>
        <translation>Nutzt einen Download mit Passwort, den Virenscanner nicht öffnen können</translation>
    </message>
    <message>
        <source>Reads a file of keys or a wallet</source>
        <translation>Liest eine Schlüsseldatei oder ein Wallet</translation>
    </message>
    <message>
        <source>Has text that you would not see, but the agent does</source>
        <translation>Enthält Text, den Sie nicht sehen, der Agent aber schon</translation>
    </message>
    <message>
        <source>Tells the agent to ignore its rules, or to keep something from you</source>
        <translation>Weist den Agenten an, seine Regeln zu ignorieren oder Ihnen etwas zu verschweigen</translation>
    </message>
    <message>
        <source>Has a key or password pasted into it</source>
        <translation>Enthält einen eingefügten Schlüssel oder ein Passwort</translation>
    </message>
    <message>
        <source>Only a few known patterns were looked for. What the scripts do, and what lies behind the addresses, was not checked.</source>
        <translation>Es wurde nur nach einigen bekannten Mustern gesucht. Was die Skripte tun und was hinter den Adressen steckt, wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>Not read at all: %1.</source>
        <translation>Gar nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 could not be saved, because the disk is full.</source>
        <translation>%1 konnte nicht gespeichert werden, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>%1 could not be saved, because it or its folder is read-only.</source>
        <translation>%1 konnte nicht gespeichert werden, weil die Datei oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>The folder %1 could not be created. The disk may be full or read-only.</source>
        <translation>Der Ordner %1 konnte nicht erstellt werden. Der Datenträger ist möglicherweise voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 could not be moved: %2.</source>
        <translation>%1 konnte nicht verschoben werden: %2.</translation>
    </message>
    <message>
        <source>%1 is a link to something that is gone.</source>
        <translation>%1 ist eine Verknüpfung, deren Ziel nicht mehr existiert.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Something called %1 is already there.</source>
        <translation>Es gibt dort bereits etwas namens %1.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>%1 konnte nicht kopiert werden: %2.</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>Vor dem Speichern</translation>
    </message>
    <message>
        <source>Before a fix</source>
        <translation>Vor einer Korrektur</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Vor dem Ersetzen</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Vor dem Wiederherstellen</translation>
    </message>
    <message>
        <source>Before another program changed it</source>
        <translation>Vor der Änderung durch ein anderes Programm</translation>
    </message>
    <message>
        <source>As another program wrote it</source>
        <translation>Von einem anderen Programm geschrieben</translation>
    </message>
    <message>
        <source>Your unsaved changes</source>
        <translation>Ihre ungespeicherten Änderungen</translation>
    </message>
    <message>
        <source>A built-in skill cannot be changed. Make a copy of it.</source>
        <translation>Ein mitgelieferter Skill lässt sich nicht ändern. Erstellen Sie eine Kopie.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 4 MiB, so it was not saved.</source>
        <translation>Der Text überschreitet die Grenze von 4 MiB und wurde daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a later Skillwright.</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Skillwright.</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text, so changing it would damage it. Convert it first.</source>
        <translation>Diese Datei ist kein UTF-8-Text, eine Änderung würde sie beschädigen. Wandeln Sie sie zuerst um.</translation>
    </message>
    <message>
        <source>The text holds half of a character, which cannot be saved.</source>
        <translation>Der Text enthält ein unvollständiges Zeichen, das sich nicht speichern lässt.</translation>
    </message>
    <message>
        <source>The file is called %1, so the agent does not see it.</source>
        <translation>Die Datei heißt %1, daher sieht der Agent sie nicht.</translation>
    </message>
    <message>
        <source>The skill is in a folder deeper than the agent looks.</source>
        <translation>Der Skill liegt in einem tieferen Ordner, als der Agent sucht.</translation>
    </message>
    <message>
        <source>The agent sees a skill only as SKILL.md in a folder of its own.</source>
        <translation>Der Agent erkennt einen Skill nur als SKILL.md in einem eigenen Ordner.</translation>
    </message>
    <message>
        <source>It was switched off by moving it aside</source>
        <translation>Er wurde durch Verschieben ausgeschaltet</translation>
    </message>
    <message>
        <source>The agent drops it because of a fault in %1</source>
        <translation>Der Agent verwirft ihn wegen eines Fehlers in %1</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent drops the whole folder</source>
        <translation>%1 hat denselben Namen, daher verwirft der Agent den ganzen Ordner</translation>
    </message>
    <message>
        <source>%1 has the same name and is used instead</source>
        <translation>%1 hat denselben Namen und wird stattdessen verwendet</translation>
    </message>
    <message>
        <source>The one in %1 is used instead</source>
        <translation>Stattdessen wird der in %1 verwendet</translation>
    </message>
    <message>
        <source>The program %1 is not installed</source>
        <translation>Das Programm %1 ist nicht installiert</translation>
    </message>
    <message>
        <source>It needs the program %1, and none is installed</source>
        <translation>Er braucht das Programm %1, und keines davon ist installiert</translation>
    </message>
    <message>
        <source>The setting %1 is not set</source>
        <translation>Die Einstellung %1 ist nicht gesetzt</translation>
    </message>
    <message>
        <source>It works only on %1</source>
        <translation>Er funktioniert nur unter %1</translation>
    </message>
    <message>
        <source>The option %1 is not on in the agent&apos;s configuration</source>
        <translation>Die Option %1 ist in der Konfiguration des Agenten nicht eingeschaltet</translation>
    </message>
    <message>
        <source>Get it from its maker&apos;s website, or ask whoever gave you the skill.</source>
        <translation>Laden Sie es von der Website des Herstellers oder fragen Sie die Person, von der Sie den Skill haben.</translation>
    </message>
    <message>
        <source>To install it, paste this into a terminal:</source>
        <translation>Fügen Sie zum Installieren dies in ein Terminal ein:</translation>
    </message>
    <message>
        <source>Looked among the environment variables of your login.</source>
        <translation>In den Umgebungsvariablen Ihres Benutzerkontos gesucht.</translation>
    </message>
    <message>
        <source>Paste this into a terminal, with the value filled in:</source>
        <translation>Fügen Sie dies in ein Terminal ein und ergänzen Sie den Wert:</translation>
    </message>
    <message>
        <source>Add this line to the file ~/.profile (~/.zprofile on a Mac), with the value filled in:</source>
        <translation>Fügen Sie diese Zeile in die Datei ~/.profile ein (~/.zprofile auf dem Mac) und ergänzen Sie den Wert:</translation>
    </message>
    <message>
        <source>This computer runs %1.</source>
        <translation>Auf diesem Computer läuft %1.</translation>
    </message>
    <message>
        <source>If the skill does work here, add this system to its needs.</source>
        <translation>Falls der Skill hier doch funktioniert, fügen Sie dieses System seinen Voraussetzungen hinzu.</translation>
    </message>
    <message>
        <source>Looked in the agent&apos;s configuration file.</source>
        <translation>In der Konfigurationsdatei des Agenten gesucht.</translation>
    </message>
    <message>
        <source>Switch the option on there.</source>
        <translation>Schalten Sie die Option dort ein.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Needs setup</source>
        <translation>Einzurichten</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>(The model asked for the tool %1. No tool is ever run.)</source>
        <translation>(Das Modell hat das Werkzeug %1 angefordert. Werkzeuge werden nie ausgeführt.)</translation>
    </message>
    <message>
        <source>%1 wants a key.</source>
        <translation>%1 verlangt einen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 does not accept the key.</source>
        <translation>%1 akzeptiert den Schlüssel nicht.</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you, or your credit is used up. Try again later.</source>
        <translation>%1 hat zu viele Anfragen von Ihnen erhalten, oder Ihr Guthaben ist aufgebraucht. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 hat geantwortet: %2</translation>
    </message>
    <message>
        <source>%1 has a problem of its own. Try again later.</source>
        <translation>%1 hat selbst ein Problem. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 has no such model at that address. Check both.</source>
        <translation>%1 hat unter dieser Adresse kein solches Modell. Prüfen Sie beides.</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was sent.</source>
        <translation>%1 konnte seine Identität nicht nachweisen, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that the server is running.</source>
        <translation>%1 ist nicht erreichbar. Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The answer from %1 broke off before its end.</source>
        <translation>Die Antwort von %1 ist vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The answer would not end, so it was stopped.</source>
        <translation>Die Antwort nahm kein Ende und wurde daher gestoppt.</translation>
    </message>
    <message>
        <source>The keychain has no key for this address. Set the model up again.</source>
        <translation>Der Schlüsselbund hat keinen Schlüssel für diese Adresse. Richten Sie das Modell erneut ein.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is locked or missing. Unlock it, or keep the key in a variable.</source>
        <translation>Der Schlüsselbund des Systems ist gesperrt oder fehlt. Entsperren Sie ihn oder legen Sie den Schlüssel in einer Variablen ab.</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the key, is not set.</source>
        <translation>Die Variable %1, die den Schlüssel enthalten soll, ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The model&apos;s address must start with https:// or http://.</source>
        <translation>Die Adresse des Modells muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>The model&apos;s address must not hold a password or anything after a question mark.</source>
        <translation>Die Adresse des Modells darf kein Passwort und nichts nach einem Fragezeichen enthalten.</translation>
    </message>
    <message>
        <source>Name the model that is to be asked.</source>
        <translation>Geben Sie das Modell an, das gefragt werden soll.</translation>
    </message>
    <message>
        <source>A key is sent to another computer only by https://.</source>
        <translation>Ein Schlüssel wird nur über https:// an einen anderen Computer gesendet.</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>Geben Sie den Namen der Variablen in Großbuchstaben an, etwa OPENAI_API_KEY, und nicht den Schlüssel selbst.</translation>
    </message>
    <message>
        <source>The model did not name one skill. It said %1.</source>
        <translation>Das Modell hat keinen einzelnen Skill genannt. Es sagte %1.</translation>
    </message>
    <message>
        <source>The model would load %1.</source>
        <translation>Das Modell würde %1 laden.</translation>
    </message>
    <message>
        <source>The model would load no skill.</source>
        <translation>Das Modell würde keinen Skill laden.</translation>
    </message>
    <message>
        <source>Its name and description share only %1 with the message</source>
        <translation>Sein Name und seine Beschreibung haben nur %1 mit der Nachricht gemeinsam</translation>
    </message>
    <message>
        <source>Its name and description fit the message</source>
        <translation>Sein Name und seine Beschreibung passen zur Nachricht</translation>
    </message>
    <message>
        <source>Its name and description fit %1</source>
        <translation>Sein Name und seine Beschreibung passen zu %1</translation>
    </message>
    <message>
        <source>It fits %1, but %2 fits better</source>
        <translation>Er passt zu %1, aber %2 passt besser</translation>
    </message>
    <message>
        <source>The model is shown its name and description, and decides for itself</source>
        <translation>Das Modell sieht seinen Namen und seine Beschreibung und entscheidet selbst</translation>
    </message>
    <message>
        <source>The model is not told about it; only asking for it by name starts it</source>
        <translation>Das Modell erfährt nichts von ihm; nur ein Aufruf mit Namen startet ihn</translation>
    </message>
    <message>
        <source>There is no room for its description, so the model sees only its name</source>
        <translation>Für seine Beschreibung ist kein Platz, daher sieht das Modell nur seinen Namen</translation>
    </message>
    <message>
        <source>The model is shown only the first %1 characters of its description</source>
        <translation>Das Modell sieht nur die ersten %1 Zeichen seiner Beschreibung</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Ihre Nachricht</translation>
    </message>
    <message>
        <source>Matched %1</source>
        <translation>Treffer bei %1</translation>
    </message>
    <message>
        <source>That is not a web address.</source>
        <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
        <source>%1 is not an https address, so anyone on the way could change what arrives.</source>
        <translation>%1 ist keine https-Adresse, daher könnte jeder den Inhalt unterwegs verändern.</translation>
    </message>
    <message>
        <source>An address with a name or password in it is not used. Download the file in your browser, and drop it here.</source>
        <translation>Eine Adresse mit Benutzername oder Passwort wird nicht verwendet. Laden Sie die Datei im Browser herunter und ziehen Sie sie hierher.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that you are online.</source>
        <translation>%1 ist nicht erreichbar. Prüfen Sie die Adresse und ob Sie online sind.</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you. Try again later.</source>
        <translation>%1 hat zu viele Anfragen von Ihnen erhalten. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>GitHub has nothing at that address, or the repository is private. If it is, download it in your browser and drop the file here.</source>
        <translation>GitHub hat nichts unter dieser Adresse, oder das Repository ist privat. Laden Sie es in diesem Fall im Browser herunter und ziehen Sie die Datei hierher.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Unter %1 gibt es nichts.</translation>
    </message>
    <message>
        <source>That address is private. Download the file in your browser, and drop it here.</source>
        <translation>Diese Adresse ist privat. Laden Sie die Datei im Browser herunter und ziehen Sie sie hierher.</translation>
    </message>
    <message>
        <source>%1 answered with error %2. Try again later.</source>
        <translation>%1 hat mit Fehler %2 geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was downloaded.</source>
        <translation>%1 konnte seine Identität nicht nachweisen, daher wurde nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>The download broke off. Try again.</source>
        <translation>Der Download ist abgebrochen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That address leads on to others more than %1 times.</source>
        <translation>Diese Adresse leitet mehr als %1-mal weiter.</translation>
    </message>
    <message>
        <source>%1 is on this computer or a private network, so it is not contacted.</source>
        <translation>%1 liegt auf diesem Computer oder in einem privaten Netzwerk und wird daher nicht kontaktiert.</translation>
    </message>
    <message>
        <source>The download is larger than the limit of %1.</source>
        <translation>Der Download überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The download took too long. Try again later.</source>
        <translation>Der Download hat zu lange gedauert. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The download could not be stored. The disk may be full.</source>
        <translation>Der Download konnte nicht gespeichert werden. Der Datenträger ist möglicherweise voll.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Small letters, digits and hyphens, such as refund-requests.</source>
        <translation>Kleinbuchstaben, Ziffern und Bindestriche, etwa anfragen-erstattung.</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Wann verwenden</translation>
    </message>
    <message>
        <source>What the skill does, and when the agent should use it.</source>
        <translation>Was der Skill tut und wann der Agent ihn verwenden soll.</translation>
    </message>
    <message>
        <source>Trigger words</source>
        <translation>Auslösewörter</translation>
    </message>
    <message>
        <source>A message with one of these words or phrases brings the skill in.</source>
        <translation>Eine Nachricht mit einem dieser Wörter oder Ausdrücke löst den Skill aus.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>A program that must be installed, such as pdftotext.</source>
        <translation>Ein Programm, das installiert sein muss, etwa pdftotext.</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eines von</translation>
    </message>
    <message>
        <source>Programs of which any one is enough.</source>
        <translation>Programme, von denen eines genügt.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>The name of an environment variable, such as SHOP_TOKEN. Never its value.</source>
        <translation>Der Name einer Umgebungsvariablen, etwa SHOP_TOKEN. Nie ihr Wert.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>The systems that the skill works on.</source>
        <translation>Die Systeme, auf denen der Skill funktioniert.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Your own number for this edition, such as 1.2.0.</source>
        <translation>Ihre eigene Nummer für diese Fassung, etwa 1.2.0.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Among skills that match equally well, the higher number goes first.</source>
        <translation>Bei gleich gut passenden Skills hat die höhere Zahl Vorrang.</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>The skill is used only by an agent that has all of these.</source>
        <translation>Den Skill verwendet nur ein Agent, der sie alle hat.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>The tools that the agent may use when the skill is asked for by name.</source>
        <translation>Die Werkzeuge, die der Agent verwenden darf, wenn der Skill mit Namen aufgerufen wird.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>A draft is kept back until it is published.</source>
        <translation>Ein Entwurf wird zurückgehalten, bis er veröffentlicht ist.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>The terms under which others may use the skill.</source>
        <translation>Die Bedingungen, unter denen andere den Skill verwenden dürfen.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Kompatibilität</translation>
    </message>
    <message>
        <source>A sentence on what the skill needs around it.</source>
        <translation>Ein Satz dazu, welche Umgebung der Skill braucht.</translation>
    </message>
    <message>
        <source>More on when</source>
        <translation>Mehr zum Wann</translation>
    </message>
    <message>
        <source>Further phrases or examples, shown to the model after the description.</source>
        <translation>Weitere Ausdrücke oder Beispiele, die das Modell nach der Beschreibung sieht.</translation>
    </message>
    <message>
        <source>What to type after the skill&apos;s command, such as [order number].</source>
        <translation>Was nach dem Befehl des Skills einzugeben ist, etwa [Bestellnummer].</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Names for the words after the command; $name in the text stands for one.</source>
        <translation>Namen für die Wörter nach dem Befehl; $name im Text steht für eines davon.</translation>
    </message>
    <message>
        <source>Only on request</source>
        <translation>Nur auf Anfrage</translation>
    </message>
    <message>
        <source>The model is not told about the skill; only you can start it.</source>
        <translation>Das Modell erfährt nichts vom Skill; nur Sie können ihn starten.</translation>
    </message>
    <message>
        <source>Has a command</source>
        <translation>Hat einen Befehl</translation>
    </message>
    <message>
        <source>You can start the skill by typing its name.</source>
        <translation>Sie können den Skill starten, indem Sie seinen Namen eingeben.</translation>
    </message>
    <message>
        <source>Only for files</source>
        <translation>Nur für Dateien</translation>
    </message>
    <message>
        <source>The skill appears only once such a file is touched, such as *.csv.</source>
        <translation>Der Skill erscheint erst beim Zugriff auf eine solche Datei, etwa *.csv.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>The heading that the skill is listed under.</source>
        <translation>Die Überschrift, unter der der Skill aufgelistet wird.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>From 0 to 1. A draft is used only when this is high enough.</source>
        <translation>Von 0 bis 1. Ein Entwurf wird nur verwendet, wenn der Wert hoch genug ist.</translation>
    </message>
    <message>
        <source>Needs tools</source>
        <translation>Braucht Werkzeuge</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are on.</source>
        <translation>Der Skill wird nur aufgelistet, solange all diese Werkzeuge eingeschaltet sind.</translation>
    </message>
    <message>
        <source>Stands in for</source>
        <translation>Ersatz für</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are off.</source>
        <translation>Der Skill wird nur aufgelistet, solange all diese Werkzeuge ausgeschaltet sind.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>How the agent came by the skill.</source>
        <translation>Wie der Agent zu dem Skill kam.</translation>
    </message>
    <message>
        <source>Taught by</source>
        <translation>Gelernt von</translation>
    </message>
    <message>
        <source>The model that the agent learned the skill from.</source>
        <translation>Das Modell, von dem der Agent den Skill gelernt hat.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>An option that must be on in the agent&apos;s configuration.</source>
        <translation>Eine Option, die in der Konfiguration des Agenten eingeschaltet sein muss.</translation>
    </message>
    <message>
        <source>Ignore needs</source>
        <translation>Immer laden</translation>
    </message>
    <message>
        <source>The skill loads even when a program or setting is missing.</source>
        <translation>Der Skill lädt auch, wenn ein Programm oder eine Einstellung fehlt.</translation>
    </message>
    <message>
        <source>Configured as</source>
        <translation>Konfiguriert als</translation>
    </message>
    <message>
        <source>The skill&apos;s entry in the agent&apos;s configuration, if not its name.</source>
        <translation>Der Eintrag des Skills in der Konfiguration des Agenten, falls nicht sein Name.</translation>
    </message>
    <message>
        <source>Main setting</source>
        <translation>Haupteinstellung</translation>
    </message>
    <message>
        <source>The setting that a key in the agent&apos;s configuration fills in.</source>
        <translation>Die Einstellung, die mit einem Schlüssel aus der Konfiguration des Agenten gefüllt wird.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Where people log in, the one who gets the skill.</source>
        <translation>Wo man sich anmeldet: die Person, die den Skill erhält.</translation>
    </message>
    <message>
        <source>Command goes to</source>
        <translation>Befehl geht an</translation>
    </message>
    <message>
        <source>With “tool”, the skill&apos;s command calls a tool and no model.</source>
        <translation>Mit „tool“ ruft der Befehl des Skills ein Werkzeug auf und kein Modell.</translation>
    </message>
    <message>
        <source>Command&apos;s tool</source>
        <translation>Befehlswerkzeug</translation>
    </message>
    <message>
        <source>The tool that the command calls.</source>
        <translation>Das Werkzeug, das der Befehl aufruft.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <source>The name, for an agent that goes by the folder and shows this beside it.</source>
        <translation>Der Name für einen Agenten, der sich nach dem Ordner richtet und dies daneben anzeigt.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>%1 is set twice, on lines %2 and %3. Some agents take the last, others skip the skill.</source>
        <translation>%1 ist zweimal gesetzt, in den Zeilen %2 und %3. Manche Agenten nehmen den letzten Wert, andere überspringen den Skill.</translation>
    </message>
    <message>
        <source>The header is larger than the limit of 256 KiB.</source>
        <translation>Der Kopfbereich überschreitet die Grenze von 256 KiB.</translation>
    </message>
    <message>
        <source>The skill has no name and description yet.</source>
        <translation>Der Skill hat noch keinen Namen und keine Beschreibung.</translation>
    </message>
    <message>
        <source>%1 cannot be changed here without touching other parts of the header. Change it in the file&apos;s source.</source>
        <translation>%1 lässt sich hier nicht ändern, ohne andere Teile des Kopfbereichs zu berühren. Ändern Sie es im Quelltext der Datei.</translation>
    </message>
    <message>
        <source>%1 is not a number such as 5 or 0.8.</source>
        <translation>%1 ist keine Zahl wie 5 oder 0.8.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 ist weder true noch false.</translation>
    </message>
    <message>
        <source>The header&apos;s line of dashes must be exactly three hyphens, or agents do not see it.</source>
        <translation>Die Strichzeile des Kopfbereichs muss aus genau drei Bindestrichen bestehen, sonst sehen Agenten ihn nicht.</translation>
    </message>
    <message>
        <source>Use three hyphens</source>
        <translation>Drei Bindestriche verwenden</translation>
    </message>
    <message>
        <source>The header is never closed, so agents cannot tell where the instructions begin.</source>
        <translation>Der Kopfbereich wird nie geschlossen, daher erkennen Agenten nicht, wo die Anweisungen beginnen.</translation>
    </message>
    <message>
        <source>Close the header</source>
        <translation>Kopfbereich schließen</translation>
    </message>
    <message>
        <source>The file starts with an empty line, so some agents do not see its header.</source>
        <translation>Die Datei beginnt mit einer Leerzeile, daher sehen manche Agenten ihren Kopfbereich nicht.</translation>
    </message>
    <message>
        <source>Remove the empty line</source>
        <translation>Leerzeile entfernen</translation>
    </message>
    <message>
        <source>The header must come first, or agents do not see it.</source>
        <translation>Der Kopfbereich muss am Anfang stehen, sonst sehen Agenten ihn nicht.</translation>
    </message>
    <message>
        <source>Move this text below the header</source>
        <translation>Text unter den Kopfbereich verschieben</translation>
    </message>
    <message>
        <source>The header lacks its opening dashes, so agents do not see it.</source>
        <translation>Dem Kopfbereich fehlen die Striche am Anfang, daher sehen Agenten ihn nicht.</translation>
    </message>
    <message>
        <source>Add the dashes</source>
        <translation>Striche ergänzen</translation>
    </message>
    <message>
        <source>%1 has a backslash inside double quotes, which agents cannot read.</source>
        <translation>%1 enthält einen Backslash in doppelten Anführungszeichen, was Agenten nicht lesen können.</translation>
    </message>
    <message>
        <source>A quote is never closed, so agents cannot read the header.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen, daher können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation>Anführungszeichen schließen</translation>
    </message>
    <message>
        <source>A quote inside %1 ends it too early, so agents cannot read the header.</source>
        <translation>Ein Anführungszeichen in %1 beendet den Wert zu früh, daher können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>Keep the inner quotes as typed</source>
        <translation>Innere Anführungszeichen beibehalten</translation>
    </message>
    <message>
        <source>A bracket is never closed, so agents cannot read the header.</source>
        <translation>Eine Klammer wird nie geschlossen, daher können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 lacks a comma, colon or quote, so agents cannot read the header.</source>
        <translation>In %1 fehlt ein Komma, Doppelpunkt oder Anführungszeichen, daher können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>Close the bracket</source>
        <translation>Klammer schließen</translation>
    </message>
    <message>
        <source>An item of %1 needs quotes around it, or strict agents skip the skill.</source>
        <translation>Ein Eintrag in %1 braucht Anführungszeichen, sonst überspringen strenge Agenten den Skill.</translation>
    </message>
    <message>
        <source>%1 runs over several lines in a way that agents cannot read.</source>
        <translation>%1 ist so auf mehrere Zeilen verteilt, dass Agenten es nicht lesen können.</translation>
    </message>
    <message>
        <source>Put it on one line, in quotes</source>
        <translation>Einzeilig in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>%1 has a colon in it and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 enthält einen Doppelpunkt und braucht Anführungszeichen, sonst überspringen strenge Agenten den Skill.</translation>
    </message>
    <message>
        <source>%1 starts with %2 and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 beginnt mit %2 und braucht Anführungszeichen, sonst überspringen strenge Agenten den Skill.</translation>
    </message>
    <message>
        <source>Indent with spaces</source>
        <translation>Mit Leerzeichen einrücken</translation>
    </message>
    <message>
        <source>A line of the header is indented with a tab or a special space, which most agents cannot read.</source>
        <translation>Eine Zeile des Kopfbereichs ist mit einem Tabulator oder besonderen Leerzeichen eingerückt, was die meisten Agenten nicht lesen können.</translation>
    </message>
    <message>
        <source>%1 is indented too far, so agents cannot read the header.</source>
        <translation>%1 ist zu weit eingerückt, daher können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>%1 must be followed by a plain colon and a space, or agents cannot read the header.</source>
        <translation>Auf %1 müssen ein normaler Doppelpunkt und ein Leerzeichen folgen, sonst können Agenten den Kopfbereich nicht lesen.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Leerzeichen ergänzen</translation>
    </message>
    <message>
        <source>Curly quotes do not protect the colon between them, so strict agents skip the skill.</source>
        <translation>Typografische Anführungszeichen schützen den Doppelpunkt dazwischen nicht, daher überspringen strenge Agenten den Skill.</translation>
    </message>
    <message>
        <source>This line of the header is out of line with its neighbours, or is not of the form “key: value”.</source>
        <translation>Diese Zeile des Kopfbereichs ist anders eingerückt als ihre Nachbarn oder hat nicht die Form „Feld: Wert“.</translation>
    </message>
    <message>
        <source>The header is nested more than 64 levels deep, or repeats itself past the limit.</source>
        <translation>Der Kopfbereich ist mehr als 64 Ebenen tief verschachtelt oder wiederholt sich über die Grenze hinaus.</translation>
    </message>
    <message>
        <source>Agents take the curly quotes in %1 for part of the text.</source>
        <translation>Agenten halten die typografischen Anführungszeichen in %1 für einen Teil des Textes.</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>Gerade Anführungszeichen verwenden</translation>
    </message>
    <message>
        <source>Move it under metadata</source>
        <translation>Unter metadata verschieben</translation>
    </message>
    <message>
        <source>%1 is not part of the standard, so claude.ai and strict checkers refuse the skill.</source>
        <translation>%1 gehört nicht zum Standard, daher lehnen claude.ai und strenge Prüfprogramme den Skill ab.</translation>
    </message>
    <message>
        <source>claude.ai accepts only a to z, digits and hyphens in a name.</source>
        <translation>claude.ai akzeptiert im Namen nur a bis z, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>claude.ai refuses a name with “claude” or “anthropic” in it.</source>
        <translation>claude.ai lehnt Namen ab, die „claude“ oder „anthropic“ enthalten.</translation>
    </message>
    <message>
        <source>claude.ai refuses a description with &lt; or &gt; in it.</source>
        <translation>claude.ai lehnt Beschreibungen ab, die &lt; oder &gt; enthalten.</translation>
    </message>
    <message>
        <source>The standard allows %1 characters here.</source>
        <translation>Der Standard erlaubt hier %1 Zeichen.</translation>
    </message>
    <message>
        <source>The standard wants only plain text under metadata; a strict client may refuse groups or lists there.</source>
        <translation>Der Standard sieht unter metadata nur einfachen Text vor; ein strenges Programm kann Gruppen oder Listen dort ablehnen.</translation>
    </message>
    <message>
        <source>Won&apos;t load</source>
        <translation>Lädt nicht</translation>
    </message>
    <message>
        <source>May not work</source>
        <translation>Geht evtl. nicht</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The skill needs a sentence on when to use it, or agents cannot choose it.</source>
        <translation>Der Skill braucht einen Satz dazu, wann er zu verwenden ist, sonst können Agenten ihn nicht auswählen.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, but most agents expect UTF-8 and skip it.</source>
        <translation>Die Datei ist als UTF-16 gespeichert, die meisten Agenten erwarten aber UTF-8 und überspringen sie.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>A few steps and what to avoid.</source>
        <translation>Ein paar Schritte und was zu vermeiden ist.</translation>
    </message>
    <message>
        <source>Reply policy</source>
        <translation>Antwortrichtlinie</translation>
    </message>
    <message>
        <source>How to decide and word answers to one kind of request.</source>
        <translation>Wie Antworten auf eine Art von Anfrage entschieden und formuliert werden.</translation>
    </message>
    <message>
        <source>Brand voice</source>
        <translation>Markensprache</translation>
    </message>
    <message>
        <source>How your organisation sounds, with words to use and avoid.</source>
        <translation>Wie Ihre Organisation klingt, mit erwünschten und unerwünschten Wörtern.</translation>
    </message>
    <message>
        <source>Meeting notes</source>
        <translation>Besprechungsnotizen</translation>
    </message>
    <message>
        <source>From a transcript to decisions and who does what.</source>
        <translation>Von der Mitschrift zu Entscheidungen und wer was erledigt.</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Points to go through before something goes out.</source>
        <translation>Punkte zum Durchgehen, bevor etwas verschickt wird.</translation>
    </message>
    <message>
        <source>Regular report</source>
        <translation>Regelmäßiger Bericht</translation>
    </message>
    <message>
        <source>The same figures and headings every week or month.</source>
        <translation>Jede Woche oder jeden Monat dieselben Kennzahlen und Überschriften.</translation>
    </message>
    <message>
        <source>Questions and answers</source>
        <translation>Fragen und Antworten</translation>
    </message>
    <message>
        <source>Agreed answers, and who to ask when there is none.</source>
        <translation>Abgestimmte Antworten und wer weiterhilft, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Persönlichkeit</translation>
    </message>
    <message>
        <source>How the assistant sounds and behaves, in every conversation.</source>
        <translation>Wie der Assistent in jedem Gespräch klingt und sich verhält.</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Über Sie</translation>
    </message>
    <message>
        <source>What the assistant should know about you and how you like to work.</source>
        <translation>Was der Assistent über Sie und Ihre Arbeitsweise wissen soll.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>What the assistant remembers between conversations. It writes here too.</source>
        <translation>Was sich der Assistent zwischen Gesprächen merkt. Er schreibt auch selbst hinein.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Who the assistant is, what its job is, and the rules that always hold.</source>
        <translation>Wer der Assistent ist, welche Aufgabe er hat und welche Regeln immer gelten.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Instructions that the assistant is given in every conversation.</source>
        <translation>Anweisungen, die der Assistent in jedem Gespräch erhält.</translation>
    </message>
    <message>
        <source>A way of answering that can be switched on. Choose it above the preview to see it there.</source>
        <translation>Eine Art zu antworten, die sich einschalten lässt. Wählen Sie sie über der Vorschau aus, um sie dort zu sehen.</translation>
    </message>
    <message>
        <source>%1 is not a zip or tar archive.</source>
        <translation>%1 ist kein ZIP- oder TAR-Archiv.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Ask for it again.</source>
        <translation>%1 ist beschädigt oder unvollständig. Fordern Sie die Datei erneut an.</translation>
    </message>
    <message>
        <source>%1 has a password, so it cannot be looked over. Nothing was installed.</source>
        <translation>%1 hat ein Passwort und lässt sich daher nicht durchsehen. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>%1 could not be written. The disk may be full or read-only.</source>
        <translation>%1 konnte nicht geschrieben werden. Der Datenträger ist möglicherweise voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>No temporary folder could be made. The disk may be full.</source>
        <translation>Es konnte kein temporärer Ordner erstellt werden. Der Datenträger ist möglicherweise voll.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a skill. Use letters or digits.</source>
        <translation>%1 ist als Name eines Skills nicht möglich. Verwenden Sie Buchstaben oder Ziffern.</translation>
    </message>
    <message>
        <source>There is no template called %1. Choose %2.</source>
        <translation>Es gibt keine Vorlage namens %1. Wählen Sie %2.</translation>
    </message>
    <message>
        <source>There is already a skill called %1 here. Choose another name.</source>
        <translation>Hier gibt es bereits einen Skill namens %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved, but the folder keeps its old name. %1</source>
        <translation>Gespeichert, aber der Ordner behält seinen alten Namen. %1</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2. Nothing was installed.</source>
        <translation>Es gibt bereits einen Skill namens %1, unter %2. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>%1 could not be copied. It may be damaged, or the disk may be full.</source>
        <translation>%1 konnte nicht kopiert werden. Möglicherweise ist die Datei beschädigt oder der Datenträger voll.</translation>
    </message>
    <message>
        <source>There are more than %1 files, which is the limit.</source>
        <translation>Die Grenze von %1 Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file here.</source>
        <translation>%1 ist hier als Dateiname nicht möglich.</translation>
    </message>
    <message>
        <source>There are two files called %1.</source>
        <translation>Es gibt zwei Dateien namens %1.</translation>
    </message>
    <message>
        <source>The files add up to more than 500 MiB, which is the limit.</source>
        <translation>Die Dateien überschreiten zusammen die Grenze von 500 MiB.</translation>
    </message>
    <message>
        <source>That text is not a skill.</source>
        <translation>Dieser Text ist kein Skill.</translation>
    </message>
    <message>
        <source>There is no skill in %1.</source>
        <translation>In %1 gibt es keinen Skill.</translation>
    </message>
    <message>
        <source>A skill is a SKILL.md file, or markdown that starts with a name and description.</source>
        <translation>Ein Skill ist eine Datei SKILL.md oder Markdown, das mit Name und Beschreibung beginnt.</translation>
    </message>
    <message>
        <source>%1 has no switch for a skill, so it was moved aside, to %2.</source>
        <translation>%1 hat keinen Schalter für Skills, daher wurde der Skill nach %2 verschoben.</translation>
    </message>
    <message>
        <source>%1 is still off. %2.</source>
        <translation>%1 ist weiterhin aus. %2.</translation>
    </message>
    <message>
        <source>%1 is still on, because another of the agent&apos;s configuration files says so.</source>
        <translation>%1 ist weiterhin eingeschaltet, weil eine andere Konfigurationsdatei des Agenten das festlegt.</translation>
    </message>
    <message>
        <source>%1, in line %2 of %3: %4</source>
        <translation>%1, in Zeile %2 von %3: %4</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Bedenklich</translation>
    </message>
    <message>
        <source>Checked %1 and %2: %3.</source>
        <translation>Geprüft: %1 und %2. Ergebnis: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s)</source>
        <translation>
            <numerusform>%Ln Skill</numerusform>
            <numerusform>%Ln Skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved test(s)</source>
        <translation>
            <numerusform>%Ln gespeicherter Test</numerusform>
            <numerusform>%Ln gespeicherte Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln Tipp</numerusform>
            <numerusform>%Ln Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Skillwright report</source>
        <translation>Skillwright-Bericht</translation>
    </message>
    <message>
        <source>The tests in %1 cannot be read: its punctuation is wrong in line %2.</source>
        <translation>Die Tests in %1 sind nicht lesbar: In Zeile %2 stimmt die Zeichensetzung nicht.</translation>
    </message>
    <message>
        <source>The test in line %2 of %1 needs a “query”, and a “should_trigger” of true or false.</source>
        <translation>Der Test in Zeile %2 von %1 braucht „query“ sowie „should_trigger“ mit true oder false.</translation>
    </message>
    <message>
        <source>%1 is a link, so it was left alone.</source>
        <translation>%1 ist eine Verknüpfung und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>%1 is not a list of tests, so it was left alone.</source>
        <translation>%1 ist keine Liste von Tests und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>Tests are kept in a skill&apos;s own folder, and this one has none.</source>
        <translation>Tests liegen im eigenen Ordner eines Skills, und dieser hat keinen.</translation>
    </message>
    <message>
        <source>%1 should start it, but does not. %2</source>
        <translation>%1 sollte ihn starten, tut es aber nicht. %2</translation>
    </message>
    <message>
        <source>%1 should not start it, but does. %2</source>
        <translation>%1 sollte ihn nicht starten, tut es aber. %2</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>Skills suchen</translation>
    </message>
    <message>
        <source>Skills and workspace files</source>
        <translation>Skills und Arbeitsbereichsdateien</translation>
    </message>
    <message>
        <source>Show all skills</source>
        <translation>Alle Skills anzeigen</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Try another word, or fewer.</source>
        <translation>Versuchen Sie es mit anderen oder weniger Wörtern.</translation>
    </message>
    <message>
        <source>Drop a file, folder, zip or link anywhere to install it</source>
        <translation>Datei, Ordner, ZIP oder Link zum Installieren ins Fenster ziehen</translation>
    </message>
    <message>
        <source>None yet. Start with New skill.</source>
        <translation>Noch keine. Beginnen Sie mit „Neuer Skill“.</translation>
    </message>
    <message>
        <source>None yet. Drop a skill here.</source>
        <translation>Noch keine. Ziehen Sie einen Skill hierher.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The words are the same in both.</source>
        <translation>Der Wortlaut ist in beiden gleich.</translation>
    </message>
    <message>
        <source>Why isn&apos;t %1 working?</source>
        <translation>Warum funktioniert %1 nicht?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No step fails for the message on the right.</source>
        <translation>Für die Nachricht rechts schlägt kein Schritt fehl.</translation>
    </message>
    <message>
        <source>Edit the skill</source>
        <translation>Skill bearbeiten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open that file</source>
        <translation>Diese Datei öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Switch that one off</source>
        <translation>Andere Kopie ausschalten</translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>So bekommen Sie es</translation>
    </message>
    <message>
        <source>Shorten the skill</source>
        <translation>Skill kürzen</translation>
    </message>
    <message>
        <source>Add a word…</source>
        <translation>Wort hinzufügen…</translation>
    </message>
    <message>
        <source>Ask for it by name</source>
        <translation>Mit Namen aufrufen</translation>
    </message>
    <message>
        <source>Two copies of %1</source>
        <translation>Zwei Kopien von %1</translation>
    </message>
    <message>
        <source>Underlined words are only in this copy. Struck-out words are only in the one that is used, %1.</source>
        <translation>Unterstrichene Wörter stehen nur in dieser Kopie. Durchgestrichene stehen nur in der verwendeten, %1.</translation>
    </message>
    <message>
        <source>The two versions</source>
        <translation>Die beiden Versionen</translation>
    </message>
    <message>
        <source>Use this copy, and switch that one off</source>
        <translation>Diese Kopie verwenden, die andere ausschalten</translation>
    </message>
    <message>
        <source>What your skills need</source>
        <translation>Was Ihre Skills brauchen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, each needed by fewer skills.</source>
        <translation>
            <numerusform>Und %n weitere, die weniger Skills betrifft.</numerusform>
            <numerusform>Und %n weitere, die jeweils weniger Skills betreffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every skill has the programs and settings that it asks for.</source>
        <translation>Jeder Skill hat die Programme und Einstellungen, die er verlangt.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Back to the skill</source>
        <translation>Zurück zum Skill</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Copy to %1</source>
        <translation>Nach %1 kopieren</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>etwa %Ln Token</numerusform>
            <numerusform>etwa %Ln Token</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program changed this file while you were editing it.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, während Sie sie bearbeitet haben.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine Version behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
    <message>
        <source>Another program deleted or moved this file. Its text is still here.</source>
        <translation>Ein anderes Programm hat diese Datei gelöscht oder verschoben. Ihr Text ist noch hier.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Mit Vorlage beginnen</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>Den anderen öffnen</translation>
    </message>
    <message>
        <source>This skill is built in. Your changes go into a copy in %1, which is used instead.</source>
        <translation>Dieser Skill ist mitgeliefert. Ihre Änderungen kommen in eine Kopie in %1, die stattdessen verwendet wird.</translation>
    </message>
    <message>
        <source>This is a link. The skill really lives at %1.</source>
        <translation>Dies ist eine Verknüpfung. Der Skill liegt eigentlich unter %1.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Views of the skill</source>
        <translation>Ansichten des Skills</translation>
    </message>
    <message>
        <source>No skill is open</source>
        <translation>Kein Skill geöffnet</translation>
    </message>
    <message>
        <source>Choose one on the left, or write your own.</source>
        <translation>Wählen Sie links einen aus oder schreiben Sie einen eigenen.</translation>
    </message>
    <message>
        <source>Files %1</source>
        <translation>Dateien %1</translation>
    </message>
    <message>
        <source>The skill&apos;s files</source>
        <translation>Die Dateien des Skills</translation>
    </message>
    <message>
        <source>No other files</source>
        <translation>Keine weiteren Dateien</translation>
    </message>
    <message>
        <source>Drop letters, examples or scripts here. They travel with the skill.</source>
        <translation>Ziehen Sie Briefe, Beispiele oder Skripte hierher. Sie werden mit dem Skill weitergegeben.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Insert a link</source>
        <translation>Link einfügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>%1 is not plain text, so it cannot be edited here.</source>
        <translation>%1 ist kein reiner Text und lässt sich daher hier nicht bearbeiten.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file on every system.</source>
        <translation>%1 ist nicht auf jedem System als Dateiname möglich.</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message>
        <source>Restored. What was there before is now in History.</source>
        <translation>Wiederhergestellt. Der vorherige Stand ist jetzt im Verlauf.</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Verlauf von %1</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>Noch keine früheren Versionen</translation>
    </message>
    <message>
        <source>Each time you save, the version before is kept here.</source>
        <translation>Bei jedem Speichern wird die vorherige Version hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Choose a version to see what restoring it would do: underlined words come back, struck-out words go.</source>
        <translation>Wählen Sie eine Version, um zu sehen, was das Wiederherstellen bewirkt: Unterstrichene Wörter kommen zurück, durchgestrichene entfallen.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>What restoring would change</source>
        <translation>Was das Wiederherstellen ändern würde</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message>
        <source>Two versions of %1</source>
        <translation>Zwei Versionen von %1</translation>
    </message>
    <message>
        <source>Underlined words are only in yours, struck-out words only in theirs. Whichever you keep, the other goes to History.</source>
        <translation>Unterstrichene Wörter stehen nur in Ihrer Version, durchgestrichene nur in der anderen. Die Version, die Sie nicht behalten, kommt in den Verlauf.</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Removed skills and files</source>
        <translation>Entfernte Skills und Dateien</translation>
    </message>
    <message>
        <source>Nothing has been removed</source>
        <translation>Es wurde nichts entfernt</translation>
    </message>
    <message>
        <source>When you remove a skill, you can put it back from here.</source>
        <translation>Wenn Sie einen Skill entfernen, können Sie ihn hier zurückholen.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>%n weiteres anzeigen</numerusform>
            <numerusform>%n weitere anzeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix all %n…</source>
        <translation>
            <numerusform>%n beheben…</numerusform>
            <numerusform>Alle %n beheben…</numerusform>
        </translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>These fixes need no choice from you, and can be undone.</source>
        <translation>Diese Korrekturen erfordern keine Entscheidung und lassen sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Apply the fixes</source>
        <translation>Korrekturen anwenden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This link leads to %1</source>
        <translation>Dieser Link führt zu %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 is neither a web page nor one of this skill&apos;s files, so it is not opened.</source>
        <translation>%1 ist weder eine Webseite noch eine Datei dieses Skills und wird daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>It reads %1: %2</source>
        <translation>Der Agent liest %1: %2</translation>
    </message>
    <message>
        <source>Copy there</source>
        <translation>Dorthin kopieren</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Paste as plain text</source>
        <translation>Als reinen Text einfügen</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Übliche Textgröße</translation>
    </message>
    <message>
        <source>Add section</source>
        <translation>Neuer Abschnitt</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Smaller heading</source>
        <translation>Kleinere Überschrift</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Numbered steps</source>
        <translation>Nummerierte Schritte</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>When to Use</source>
        <translation>Wann verwenden (When to Use)</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Vorgehen (Procedure)</translation>
    </message>
    <message>
        <source>Pitfalls</source>
        <translation>Stolperfallen (Pitfalls)</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Prüfung (Verification)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele (Examples)</translation>
    </message>
    <message>
        <source>Headings will be listed here</source>
        <translation>Hier erscheinen die Überschriften</translation>
    </message>
    <message>
        <source>Add %1 to my words</source>
        <translation>%1 zu meinen Wörtern hinzufügen</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Wort hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Werkzeug hinzufügen</translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation>Alle Werkzeuge</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Keine Werkzeuge</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Nur diese</translation>
    </message>
    <message>
        <source>Allowed tools</source>
        <translation>Erlaubte Werkzeuge</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
    <message>
        <source>Add a need</source>
        <translation>Voraussetzung hinzufügen</translation>
    </message>
    <message>
        <source>A program…</source>
        <translation>Ein Programm…</translation>
    </message>
    <message>
        <source>One of several programs…</source>
        <translation>Eines von mehreren Programmen…</translation>
    </message>
    <message>
        <source>A setting…</source>
        <translation>Eine Einstellung…</translation>
    </message>
    <message>
        <source>An option of the agent…</source>
        <translation>Eine Option des Agenten…</translation>
    </message>
    <message>
        <source>Works on %1</source>
        <translation>Läuft unter %1</translation>
    </message>
    <message>
        <source>This computer has what is needed</source>
        <translation>Dieser Computer hat alles Nötige</translation>
    </message>
    <message>
        <source>What must be on the computer before the agent loads this skill.</source>
        <translation>Was auf dem Computer vorhanden sein muss, bevor der Agent diesen Skill lädt.</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Drop to attach it to this skill</source>
        <translation>Loslassen, um es an diesen Skill anzuhängen</translation>
    </message>
    <message>
        <source>Drop to look it over and install it</source>
        <translation>Zum Durchsehen und Installieren ablegen</translation>
    </message>
    <message>
        <source>Drop to move it to %1</source>
        <translation>Zum Verschieben nach %1 ablegen</translation>
    </message>
    <message>
        <source>Drop to look it over and install it in %1</source>
        <translation>Zum Durchsehen und Installieren in %1 ablegen</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>%1 installiert.</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n skill(s).</source>
        <translation>
            <numerusform>%n Skill installiert.</numerusform>
            <numerusform>%n Skills installiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has a copy of %2.</source>
        <translation>%1 hat jetzt eine Kopie von %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Looking for skills…</source>
        <translation>Skills werden gesucht…</translation>
    </message>
    <message>
        <source>Where to install</source>
        <translation>Installationsort</translation>
    </message>
    <message>
        <source>Skills that were found</source>
        <translation>Gefundene Skills</translation>
    </message>
    <message>
        <source>What to do with the skill of the same name</source>
        <translation>Was mit dem gleichnamigen Skill geschehen soll</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>You already have a skill of this name.</source>
        <translation>Sie haben bereits einen Skill mit diesem Namen.</translation>
    </message>
    <message>
        <source>Carry over my edits and added files</source>
        <translation>Meine Änderungen und hinzugefügten Dateien übernehmen</translation>
    </message>
    <message>
        <source>About the chosen skill</source>
        <translation>Über den gewählten Skill</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln skill(s). Nothing is installed until you say so.</source>
        <translation>
            <numerusform>%Ln Skill gefunden. Installiert wird erst, wenn Sie zustimmen.</numerusform>
            <numerusform>%Ln Skills gefunden. Installiert wird erst, wenn Sie zustimmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the %n repair(s) shown below</source>
        <translation>
            <numerusform>%n unten gezeigte Korrektur anwenden</numerusform>
            <numerusform>Die %n unten gezeigten Korrekturen anwenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Install %Ln skill(s)</source>
        <translation>
            <numerusform>%Ln Skill installieren</numerusform>
            <numerusform>%Ln Skills installieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Install from a link or text</source>
        <translation>Aus Link oder Text installieren</translation>
    </message>
    <message>
        <source>A link, or the text of a skill</source>
        <translation>Ein Link oder der Text eines Skills</translation>
    </message>
    <message>
        <source>Look it over</source>
        <translation>Durchsehen</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Adapt the copy so that it is accepted</source>
        <translation>Kopie anpassen, damit sie angenommen wird</translation>
    </message>
    <message>
        <source>What the zip will hold</source>
        <translation>Inhalt der ZIP-Datei</translation>
    </message>
    <message>
        <source>I know about the key, and want to share it</source>
        <translation>Ich weiß von dem Schlüssel und möchte ihn teilen</translation>
    </message>
    <message>
        <source>Save the zip…</source>
        <translation>ZIP speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Save the zip</source>
        <translation>ZIP speichern</translation>
    </message>
    <message>
        <source>What replacing yours would change</source>
        <translation>Was sich durch das Ersetzen ändern würde</translation>
    </message>
    <message>
        <source>Yours differs in %1.</source>
        <translation>Ihre Version weicht in %1 ab.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Korrekturen</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful line(s): read before you tick it</source>
        <translation>
            <numerusform>%n bedenkliche Zeile: vor dem Auswählen lesen</numerusform>
            <numerusform>%n bedenkliche Zeilen: vor dem Auswählen lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>You have this version already</source>
        <translation>Sie haben diese Version bereits</translation>
    </message>
    <message>
        <source>You have another version</source>
        <translation>Sie haben eine andere Version</translation>
    </message>
    <message>
        <source>Loads once it is repaired</source>
        <translation>Lädt nach der Korrektur</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Ask a model</source>
        <translation>Modell fragen</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Asked %1 of %2…</source>
        <translation>%1 von %2 gefragt…</translation>
    </message>
    <message>
        <source>How does it answer the message?</source>
        <translation>Wie beantwortet es die Nachricht?</translation>
    </message>
    <message>
        <source>Which skill would it load for the message?</source>
        <translation>Welchen Skill würde es für die Nachricht laden?</translation>
    </message>
    <message>
        <source>First type a message on the right.</source>
        <translation>Geben Sie zuerst rechts eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The variable&apos;s name</source>
        <translation>Name der Variablen</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>Switch off and forget</source>
        <translation>Ausschalten und vergessen</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>%1, on this computer</source>
        <translation>%1, auf diesem Computer</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>Anderer OpenAI-kompatibler Server</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>In a variable</source>
        <translation>In einer Variablen</translation>
    </message>
    <message>
        <source>In the system&apos;s keychain</source>
        <translation>Im Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>Its name, as the provider writes it</source>
        <translation>Der Name, wie ihn der Anbieter schreibt</translation>
    </message>
    <message>
        <source>Paste the key, or leave this empty to keep the one that is there</source>
        <translation>Schlüssel einfügen oder leer lassen, um den vorhandenen zu behalten</translation>
    </message>
    <message>
        <source>Use these skills in another agent</source>
        <translation>Diese Skills in einem anderen Agenten verwenden</translation>
    </message>
    <message>
        <source>The MCP settings</source>
        <translation>Die MCP-Einstellungen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 von %2 Token</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 von %2 Zeichen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s), no limit</source>
        <translation>
            <numerusform>%Ln Token, keine Grenze</numerusform>
            <numerusform>%Ln Token, keine Grenze</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s own skills take %1.</source>
        <translation>Die eigenen Skills des Agenten belegen %1.</translation>
    </message>
    <message>
        <source>Descriptions cut: %1.</source>
        <translation>Gekürzte Beschreibungen: %1.</translation>
    </message>
    <message>
        <source>A message to try</source>
        <translation>Nachricht zum Ausprobieren</translation>
    </message>
    <message>
        <source>Type what someone might ask the agent</source>
        <translation>Was könnte jemand den Agenten fragen?</translation>
    </message>
    <message>
        <source>Show every skill</source>
        <translation>Alle Skills anzeigen</translation>
    </message>
    <message>
        <source>Copies the exact text, without the labels</source>
        <translation>Kopiert den genauen Text ohne die Beschriftungen</translation>
    </message>
    <message>
        <source>What the agent is sent</source>
        <translation>Was der Agent erhält</translation>
    </message>
    <message>
        <source>Keep as a test</source>
        <translation>Als Test behalten</translation>
    </message>
    <message>
        <source>It should trigger the open skill</source>
        <translation>Soll den geöffneten Skill auslösen</translation>
    </message>
    <message>
        <source>It should not trigger the open skill</source>
        <translation>Soll den geöffneten Skill nicht auslösen</translation>
    </message>
    <message>
        <source>The message is among the tests of %1.</source>
        <translation>Die Nachricht gehört zu den Tests von %1.</translation>
    </message>
    <message>
        <source>You will see which skills it triggers, and why.</source>
        <translation>Sie sehen dann, welche Skills sie auslöst und warum.</translation>
    </message>
    <message>
        <source>No skill is triggered. To catch this message, give a skill one of its words as a trigger word.</source>
        <translation>Kein Skill wird ausgelöst. Um diese Nachricht zu erfassen, geben Sie einem Skill eines ihrer Wörter als Auslösewort.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Rules checked against %1 %2.</source>
        <translation>Regeln mit %1 %2 abgeglichen.</translation>
    </message>
    <message>
        <source>Nothing yet. Type a message above.</source>
        <translation>Noch nichts. Geben Sie oben eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Too long to show in full. Copy gives all of it.</source>
        <translation>Zu lang für die vollständige Anzeige. „Kopieren“ liefert alles.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln Token</numerusform>
            <numerusform>%Ln Token</numerusform>
        </translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>ungespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) cut</source>
        <translation>
            <numerusform>%Ln Zeichen gekürzt</numerusform>
            <numerusform>%Ln Zeichen gekürzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sent now: %1</source>
        <translation>Jetzt nicht gesendet: %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>Aufgelistet</translation>
    </message>
    <message>
        <source>Not triggered</source>
        <translation>Nicht ausgelöst</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>What happens to each skill</source>
        <translation>Was mit jedem Skill geschieht</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Neuer Skill</translation>
    </message>
    <message>
        <source>Install from a file…</source>
        <translation>Aus Datei installieren…</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Aus Ordner installieren…</translation>
    </message>
    <message>
        <source>Install from a link or text…</source>
        <translation>Aus Link oder Text installieren…</translation>
    </message>
    <message>
        <source>Share as a zip…</source>
        <translation>Als ZIP teilen…</translation>
    </message>
    <message>
        <source>Check for an update</source>
        <translation>Nach Update suchen</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Why isn&apos;t it working?</source>
        <translation>Warum funktioniert es nicht?</translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation>Modell fragen…</translation>
    </message>
    <message>
        <source>Use these skills in another agent…</source>
        <translation>Diese Skills in einem anderen Agenten verwenden…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Try a message</source>
        <translation>Nachricht testen</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Welcome to Skillwright</source>
        <translation>Willkommen bei Skillwright</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1 Your changes are still here.</source>
        <translation>%1 Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>This skill is a single file with no folder, so it cannot take other files or tests.</source>
        <translation>Dieser Skill ist eine einzelne Datei ohne Ordner und kann daher keine weiteren Dateien oder Tests aufnehmen.</translation>
    </message>
    <message>
        <source>Your changes were discarded.</source>
        <translation>Ihre Änderungen wurden verworfen.</translation>
    </message>
    <message>
        <source>Fixed and saved.</source>
        <translation>Behoben und gespeichert.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>The text has changed since, so the fix was not applied. Try again.</source>
        <translation>Der Text hat sich inzwischen geändert, daher wurde die Korrektur nicht angewendet. Versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n skill(s) to %1.</source>
        <translation>
            <numerusform>%n Skill nach %1 verschoben.</numerusform>
            <numerusform>%n Skills nach %1 verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a newer version on the window to update it.</source>
        <translation>Ziehen Sie eine neuere Version ins Fenster, um ihn zu aktualisieren.</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are back. The agent gets them once you save.</source>
        <translation>Ihre ungespeicherten Änderungen an %1 sind wieder da. Der Agent erhält sie, sobald Sie speichern.</translation>
    </message>
    <message>
        <source>Type a few letters, choose with the arrow keys, and press Return.</source>
        <translation>Tippen Sie ein paar Buchstaben, wählen Sie mit den Pfeiltasten und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>A skill, file or command</source>
        <translation>Ein Skill, eine Datei oder ein Befehl</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept for next time. %1</source>
        <translation>Ihre ungespeicherten Änderungen können nicht für das nächste Mal aufbewahrt werden. %1</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Schließen und verwerfen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <translation>&amp;Skill</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>You can change all of this later.</source>
        <translation>Sie können all das später ändern.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>When should the agent use it?</source>
        <translation>Wann soll der Agent ihn verwenden?</translation>
    </message>
    <message>
        <source>Two or three messages that should start it</source>
        <translation>Zwei oder drei Nachrichten, die ihn auslösen sollen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>Refunds and returns</source>
        <translation>Erstattungen und Rücksendungen</translation>
    </message>
    <message>
        <source>Use when a customer asks for a refund or wants to send something back.</source>
        <translation>Verwenden, wenn jemand eine Erstattung möchte oder etwas zurückschicken will.</translation>
    </message>
    <message>
        <source>One on each line. They become the skill&apos;s first tests.</source>
        <translation>Eine pro Zeile. Sie werden die ersten Tests des Skills.</translation>
    </message>
    <message>
        <source>The agent will know it as %1</source>
        <translation>Der Agent kennt ihn dann als %1</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Kept in %1. An empty field means the usual value.</source>
        <translation>Gespeichert in %1. Ein leeres Feld bedeutet den üblichen Wert.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A new language is used from the next start. Languages other than English are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Alle Sprachen außer Englisch wurden von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>Rechtschreibung prüfen</translation>
    </message>
    <message>
        <source>No draft could be kept, so save soon. %1</source>
        <translation>Es konnte kein Entwurf gesichert werden, speichern Sie daher bald. %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Projektordner wählen</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agent: %1</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>Projekt: %1</translation>
    </message>
    <message>
        <source>Open any folder of skills…</source>
        <translation>Beliebigen Skill-Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of skills</source>
        <translation>Skill-Ordner öffnen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Agent id: %1</source>
        <translation>Agenten-ID: %1</translation>
    </message>
    <message>
        <source>Another agent id</source>
        <translation>Andere Agenten-ID</translation>
    </message>
    <message>
        <source>A skill is a page of instructions that an AI agent takes up when a message calls for it. Here you write skills, try messages against them, and install those that others send you.</source>
        <translation>Ein Skill ist eine Seite mit Anweisungen, die ein KI-Agent heranzieht, wenn eine Nachricht es erfordert. Hier schreiben Sie Skills, probieren sie mit Nachrichten aus und installieren Skills, die andere Ihnen senden.</translation>
    </message>
    <message>
        <source>With a model…</source>
        <translation>Mit Modell…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Click a row to read it whole, or twice to open its skill.</source>
        <translation>Ein Klick zeigt die ganze Zeile, ein Doppelklick öffnet ihren Skill.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>Web page or spreadsheet (*.html *.csv)</source>
        <translation>Webseite oder Tabelle (*.html *.csv)</translation>
    </message>
    <message>
        <source>The test was removed.</source>
        <translation>Der Test wurde entfernt.</translation>
    </message>
    <message>
        <source>Messages to keep as tests</source>
        <translation>Nachrichten, die als Tests dienen sollen</translation>
    </message>
    <message>
        <source>Type or paste what people might ask, one message a line</source>
        <translation>Mögliche Fragen eingeben oder einfügen, eine Nachricht pro Zeile</translation>
    </message>
    <message>
        <source>Should trigger</source>
        <translation>Soll auslösen</translation>
    </message>
    <message>
        <source>Should not trigger</source>
        <translation>Soll nicht auslösen</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weiterer.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages that you keep here are tried again as you write, and travel with the skill.</source>
        <translation>Nachrichten, die Sie hier behalten, werden beim Schreiben erneut getestet und mit dem Skill weitergegeben.</translation>
    </message>
    <message>
        <source>Triggers, as it should.</source>
        <translation>Löst aus, wie gewünscht.</translation>
    </message>
    <message>
        <source>Rightly does not trigger.</source>
        <translation>Löst nicht aus, wie gewünscht.</translation>
    </message>
    <message>
        <source>Should trigger, but does not.</source>
        <translation>Soll auslösen, tut es aber nicht.</translation>
    </message>
    <message>
        <source>Should not trigger, but does.</source>
        <translation>Soll nicht auslösen, tut es aber.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Show it in the preview</source>
        <translation>In der Vorschau anzeigen</translation>
    </message>
    <message>
        <source>It should not trigger</source>
        <translation>Soll nicht auslösen</translation>
    </message>
    <message>
        <source>It should trigger</source>
        <translation>Soll auslösen</translation>
    </message>
    <message>
        <source>Remove the test</source>
        <translation>Test entfernen</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Tests %1 of %2</source>
        <translation>Tests %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved changes break %Ln test(s) of other skills.</source>
        <translation>
            <numerusform>Durch Ihre ungespeicherten Änderungen schlägt %Ln Test anderer Skills fehl.</numerusform>
            <numerusform>Durch Ihre ungespeicherten Änderungen schlagen %Ln Tests anderer Skills fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Meine Version behalten</translation>
    </message>
    <message>
        <source>Replace my version</source>
        <translation>Meine Version ersetzen</translation>
    </message>
    <message>
        <source>Where you both changed a line, yours stays, and this is left out</source>
        <translation>Wo beide dieselbe Zeile geändert haben, bleibt Ihre, und dies entfällt</translation>
    </message>
    <message>
        <source>Changed in the copy, at %1: %2.</source>
        <translation>In der Kopie geändert, bei %1: %2.</translation>
    </message>
    <message>
        <source>The copy in %1 was moved aside, to %2.</source>
        <translation>Die Kopie in %1 wurde beiseitegelegt, nach %2.</translation>
    </message>
    <message>
        <source>Folders only</source>
        <translation>Nur Ordner</translation>
    </message>
    <message>
        <source>Should work</source>
        <translation>Sollte laufen</translation>
    </message>
    <message>
        <source>A document to make the instructions from.</source>
        <translation>Ein Dokument, aus dem die Anweisungen entstehen.</translation>
    </message>
    <message>
        <source>Reading skills for their meaning: %1 of %2</source>
        <translation>Die Bedeutung der Skills wird erfasst: %1 von %2</translation>
    </message>
    <message>
        <source>First read every skill for its meaning, however long that takes.</source>
        <translation>Zuerst die Bedeutung aller Skills erfassen, auch wenn es lange dauert.</translation>
    </message>
    <message>
        <source>The earlier versions were deleted.</source>
        <translation>Die früheren Versionen wurden gelöscht.</translation>
    </message>
    <message>
        <source>Delete the skill&apos;s earlier versions for good.</source>
        <translation>Die früheren Versionen des Skills endgültig löschen.</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 ist aktuell.</translation>
    </message>
    <message>
        <source>If you have read them and trust it, add --anyway.</source>
        <translation>Wenn Sie sie gelesen haben und dem Skill vertrauen, ergänzen Sie --anyway.</translation>
    </message>
    <message>
        <source>Go on despite doubtful lines.</source>
        <translation>Trotz zweifelhafter Zeilen fortfahren.</translation>
    </message>
    <message>
        <source>When the model loads %1</source>
        <translation>Wenn das Modell %1 lädt</translation>
    </message>
    <message>
        <source>Would update the copy in %1, at %2</source>
        <translation>Würde die Kopie in %1 aktualisieren, unter %2</translation>
    </message>
    <message>
        <source>Updated the copy in %1, at %2</source>
        <translation>Die Kopie in %1 wurde aktualisiert, unter %2</translation>
    </message>
    <message>
        <source>%1 has a different skill of this name, at %2. It was left alone.</source>
        <translation>%1 hat unter %2 einen anderen Skill dieses Namens. Er blieb unverändert.</translation>
    </message>
    <message>
        <source>The copy in %1, at %2, was changed in the same places. Choose with --on-conflict keep or replace.</source>
        <translation>Die Kopie in %1, unter %2, wurde an denselben Stellen geändert. Wählen Sie mit --on-conflict keep oder replace.</translation>
    </message>
    <message>
        <source>It is not known whether the skill in %1, at %2, is a copy. Compare them in the window, or use copy --on-conflict replace.</source>
        <translation>Es ist nicht bekannt, ob der Skill in %1, unter %2, eine Kopie ist. Vergleichen Sie beide im Fenster oder verwenden Sie copy --on-conflict replace.</translation>
    </message>
    <message>
        <source>No other agent has a copy of it.</source>
        <translation>Kein anderer Agent hat eine Kopie davon.</translation>
    </message>
    <message>
        <source>All copies are in step.</source>
        <translation>Alle Kopien sind auf demselben Stand.</translation>
    </message>
    <message>
        <source>Carry a skill&apos;s changes over to its copies in other agents.</source>
        <translation>Die Änderungen eines Skills in seine Kopien in anderen Agenten übernehmen.</translation>
    </message>
    <message>
        <source>Where a copy was changed in the same places: keep its lines, or replace them.</source>
        <translation>Wo eine Kopie an denselben Stellen geändert wurde: ihre Zeilen behalten (keep) oder ersetzen (replace).</translation>
    </message>
    <message>
        <source>--ask-model checks them, and --strict counts the estimate as a result.</source>
        <translation>--ask-model prüft sie, und --strict wertet die Schätzung als Ergebnis.</translation>
    </message>
    <message>
        <source>Count an estimate as a result: only Likely triggers.</source>
        <translation>Eine Schätzung als Ergebnis werten: Nur „Wahrscheinlich“ löst aus.</translation>
    </message>
    <message>
        <source>It was used after these messages</source>
        <translation>Nach diesen Nachrichten wurde er verwendet</translation>
    </message>
    <message>
        <source>These seem to fit it, but did not start it</source>
        <translation>Diese scheinen zu passen, haben ihn aber nicht gestartet</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>--days takes a whole number from 1.</source>
        <translation>--days erwartet eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>%1 has logged no message in that time.</source>
        <translation>%1 hat in dieser Zeit keine Nachricht protokolliert.</translation>
    </message>
    <message>
        <source>Show from the agent&apos;s logs how often skills were used, or after which messages one was.</source>
        <translation>Zeigt anhand der Protokolle des Agenten, wie oft Skills verwendet wurden, oder nach welchen Nachrichten einer verwendet wurde.</translation>
    </message>
    <message>
        <source>How far to look back; 30 by default.</source>
        <translation>Wie weit zurückgeschaut wird; standardmäßig 30.</translation>
    </message>
    <message>
        <source>A conversation</source>
        <translation>Ein Gespräch</translation>
    </message>
    <message>
        <source>Where the agent keeps its memory of this project has not been recorded.</source>
        <translation>Wo der Agent sein Gedächtnis zu diesem Projekt ablegt, wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>This computer&apos;s administrator allows only skills from plugins</source>
        <translation>Die Verwaltung dieses Computers erlaubt nur Skills aus Plugins</translation>
    </message>
    <message>
        <source>From your claude.ai account</source>
        <translation>Aus Ihrem claude.ai-Konto</translation>
    </message>
    <message>
        <source>The agent uses this folder only while it fetches the skills of an account</source>
        <translation>Der Agent nutzt diesen Ordner nur, solange er die Skills eines Kontos abruft</translation>
    </message>
    <message>
        <source>Its plugin does not list it</source>
        <translation>Sein Plugin führt ihn nicht auf</translation>
    </message>
    <message>
        <source>%1 lies outside the project, so the agent may ask before it imports it.</source>
        <translation>%1 liegt außerhalb des Projekts, daher fragt der Agent vielleicht, bevor er die Datei einbindet.</translation>
    </message>
    <message>
        <source>The output style %1 is not among your files, so its text is not shown.</source>
        <translation>Der Ausgabestil %1 ist nicht unter Ihren Dateien, daher wird sein Text nicht gezeigt.</translation>
    </message>
    <message>
        <source>The plugin %1 is on but not installed. The agent may fetch it when it starts.</source>
        <translation>Das Plugin %1 ist eingeschaltet, aber nicht installiert. Der Agent holt es vielleicht beim Start.</translation>
    </message>
    <message>
        <source>The marketplace that its plugin came from is gone</source>
        <translation>Der Marktplatz, von dem sein Plugin stammt, ist nicht mehr da</translation>
    </message>
    <message>
        <source>The plugin %1</source>
        <translation>Das Plugin %1</translation>
    </message>
    <message>
        <source>The agent loses its whole header, and takes %1 for its description</source>
        <translation>Der Agent verliert den ganzen Kopfbereich und hält %1 für die Beschreibung</translation>
    </message>
    <message>
        <source>The skill runs in a sub-agent, which gets its text and not your conversation.</source>
        <translation>Der Skill läuft in einem Unteragenten, der seinen Text erhält, aber nicht Ihr Gespräch.</translation>
    </message>
    <message>
        <source>The skill sends this request to the model %1.</source>
        <translation>Der Skill schickt diese Anfrage an das Modell %1.</translation>
    </message>
    <message>
        <source>The agent takes $%1 for a variable, so the skill cannot be asked for by name</source>
        <translation>Der Agent hält $%1 für eine Variable, daher lässt sich der Skill nicht mit Namen aufrufen</translation>
    </message>
    <message>
        <source>Codex sends its model no descriptions, so skills are chosen by their names alone.</source>
        <translation>Codex sendet seinem Modell keine Beschreibungen, daher werden Skills allein nach ihren Namen gewählt.</translation>
    </message>
    <message>
        <source>Send descriptions</source>
        <translation>Beschreibungen senden</translation>
    </message>
    <message>
        <source>Set %1 under %2 in %3.</source>
        <translation>Setzen Sie %1 unter %2 in %3.</translation>
    </message>
    <message>
        <source>When no skill fits, the agent lays out the list in a way that has not been recorded.</source>
        <translation>Wenn kein Skill hineinpasst, baut der Agent die Liste auf eine Weise auf, die nicht aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>The agent&apos;s own skills are shortened too, so the cuts may fall a little differently.</source>
        <translation>Auch die eigenen Skills des Agenten werden gekürzt, daher können die Schnitte etwas anders liegen.</translation>
    </message>
    <message>
        <source>This agent wants true or false in %1, without quotes.</source>
        <translation>Dieser Agent erwartet in %1 true oder false, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>This agent wants a name of up to 64 plain letters, digits, hyphens and dots.</source>
        <translation>Dieser Agent erwartet einen Namen aus bis zu 64 einfachen Buchstaben, Ziffern, Bindestrichen und Punkten.</translation>
    </message>
    <message>
        <source>This agent skips a skill whose description has more than %1 characters.</source>
        <translation>Dieser Agent überspringt einen Skill, dessen Beschreibung mehr als %1 Zeichen hat.</translation>
    </message>
    <message>
        <source>The configuration tells the agent to ignore this folder</source>
        <translation>Laut Konfiguration übergeht der Agent diesen Ordner</translation>
    </message>
    <message>
        <source>The agent names up to %1 of the skill&apos;s files, in no fixed order.</source>
        <translation>Der Agent nennt bis zu %1 Dateien des Skills, ohne feste Reihenfolge.</translation>
    </message>
    <message>
        <source>Started this way, the agent also lists the skills that the project switches off.</source>
        <translation>So gestartet, führt der Agent auch die Skills auf, die das Projekt ausschaltet.</translation>
    </message>
    <message>
        <source>The order among several extensions has not been recorded.</source>
        <translation>Die Reihenfolge mehrerer Erweiterungen wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>The agent takes %1 for a file that it cannot import, and puts an error in its place.</source>
        <translation>Der Agent hält %1 für eine Datei, die er nicht einbinden kann, und setzt eine Fehlermeldung an die Stelle.</translation>
    </message>
    <message>
        <source>The agent reads its name as %1</source>
        <translation>Der Agent liest seinen Namen als %1</translation>
    </message>
    <message>
        <source>Nothing is sent: in a folder that it does not trust, %1 stops at once.</source>
        <translation>Nichts wird gesendet: In einem Ordner, dem es nicht vertraut, bricht %1 sofort ab.</translation>
    </message>
    <message>
        <source>Started this way, the model sees the list, but can load a skill only if you allow the tool %1.</source>
        <translation>Bei diesem Start sieht das Modell die Liste, kann einen Skill aber nur laden, wenn Sie das Werkzeug %1 erlauben.</translation>
    </message>
    <message>
        <source>%1 bears on what is sent, in a way that has not been recorded.</source>
        <translation>%1 beeinflusst das Gesendete auf eine Weise, die nicht aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>What the agent sends to the model %1 has not been recorded.</source>
        <translation>Was der Agent an das Modell %1 sendet, wurde nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1 has a %2 hook: a program that runs first, and may add to what is sent.</source>
        <translation>%1 hat einen %2-Hook: ein Programm, das zuerst läuft und das Gesendete ergänzen kann.</translation>
    </message>
    <message>
        <source>Plugin: %1</source>
        <translation>Plugin: %1</translation>
    </message>
    <message>
        <source>This agent wants text in %1. Put the value in quotes.</source>
        <translation>Dieser Agent erwartet Text in %1. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The imports in %1 go too deep, or in a circle.</source>
        <translation>Die Einbindungen in %1 gehen zu tief oder im Kreis.</translation>
    </message>
    <message>
        <source>Asked for with %1</source>
        <translation>Aufgerufen mit %1</translation>
    </message>
    <message>
        <source>/%1 is a command of the agent&apos;s own. What that sends is not shown.</source>
        <translation>/%1 ist ein eigener Befehl des Agenten. Was er sendet, wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>The agent also attaches %1, which is named with @.</source>
        <translation>Der Agent hängt auch %1 an, das mit @ genannt ist.</translation>
    </message>
    <message>
        <source>It has no description, so the model is not told about it</source>
        <translation>Er hat keine Beschreibung, daher erfährt das Modell nichts von ihm</translation>
    </message>
    <message>
        <source>Its plugin, %1, is switched off</source>
        <translation>Sein Plugin %1 ist ausgeschaltet</translation>
    </message>
    <message>
        <source>The agent&apos;s own skill of this name comes first</source>
        <translation>Der gleichnamige eigene Skill des Agenten geht vor</translation>
    </message>
    <message>
        <source>The agent sorts its own skills in among yours. They are not shown, but about %1 characters are counted for them.</source>
        <translation>Der Agent sortiert seine eigenen Skills zwischen Ihre. Sie werden nicht gezeigt, aber mit etwa %1 Zeichen mitgezählt.</translation>
    </message>
    <message>
        <source>%1 includes %2, which is missing, lies outside its folder or leads in a circle.</source>
        <translation>%1 bindet %2 ein, das fehlt, außerhalb des Ordners liegt oder im Kreis führt.</translation>
    </message>
    <message>
        <source>The agent misreads its needs, and loads it whether or not they are met</source>
        <translation>Der Agent liest seine Voraussetzungen falsch und lädt ihn, ob sie erfüllt sind oder nicht</translation>
    </message>
    <message>
        <source>When it first starts, the agent writes its own %1, and sends that text.</source>
        <translation>Beim ersten Start schreibt der Agent %1 selbst und sendet diesen Text.</translation>
    </message>
    <message>
        <source>The agent may cut a result as long as this.</source>
        <translation>Ein so langes Ergebnis kürzt der Agent möglicherweise.</translation>
    </message>
    <message>
        <source>Two skills are called %1, and chance decides which of them the agent takes.</source>
        <translation>Zwei Skills heißen %1, und der Zufall entscheidet, welchen der Agent nimmt.</translation>
    </message>
    <message>
        <source>Its header has a fault that few agents get past</source>
        <translation>Sein Kopfbereich hat einen Fehler, über den nur wenige Agenten hinwegkommen</translation>
    </message>
    <message>
        <source>It is a link, which this agent has been reported not to follow</source>
        <translation>Er ist eine Verknüpfung, der dieser Agent Berichten zufolge nicht folgt</translation>
    </message>
    <message>
        <source>%1 takes its skills from your claude.ai account. Upload the skill there.</source>
        <translation>%1 bezieht seine Skills aus Ihrem claude.ai-Konto. Laden Sie den Skill dort hoch.</translation>
    </message>
    <message>
        <source>%1 keeps its skills in OneDrive, which was not found on this computer.</source>
        <translation>%1 bewahrt seine Skills in OneDrive auf, das auf diesem Computer nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>What %1 sends has not been recorded, so this is the layout of the Agent Skills standard.</source>
        <translation>Was %1 sendet, wurde nicht aufgezeichnet, daher ist dies der Aufbau des Standards Agent Skills.</translation>
    </message>
    <message>
        <source>%1 has been changed, moved or removed since, so this cannot be undone.</source>
        <translation>%1 wurde seitdem geändert, verschoben oder entfernt. Daher lässt sich das nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Es wurde nichts geändert. %1</translation>
    </message>
    <message>
        <source>%1 cannot be attached.</source>
        <translation>%1 kann nicht angehängt werden.</translation>
    </message>
    <message>
        <source>Look up what you need in these files before you answer:</source>
        <translation>Schlage vor dem Antworten in diesen Dateien nach, was du brauchst:</translation>
    </message>
    <message>
        <source>The skill %1 lies inside %2 and would go with it. Move it out, or remove both.</source>
        <translation>Der Skill %1 liegt in %2 und würde mit entfernt. Verschieben Sie ihn oder entfernen Sie beide.</translation>
    </message>
    <message>
        <source>%1 is no longer where it came from.</source>
        <translation>%1 ist an seinem Herkunftsort nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>You and the new version both changed the same places in %1. Yours stay, and those changes were left out.</source>
        <translation>Sie und die neue Version haben in %1 dieselben Stellen geändert. Ihre Fassung bleibt; die anderen Änderungen wurden ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was left out, because it has %n doubtful line(s).</source>
        <translation>
            <numerusform>%1 wurde wegen %n bedenklicher Zeile ausgelassen.</numerusform>
            <numerusform>%1 wurde wegen %n bedenklicher Zeilen ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has this very skill already: both agents read the same folder.</source>
        <translation>%1 hat genau diesen Skill bereits: Beide Agenten lesen denselben Ordner.</translation>
    </message>
    <message>
        <source>%1 looks after %2 and would overwrite any change. Make a copy of the skill.</source>
        <translation>%1 verwaltet %2 und würde jede Änderung überschreiben. Erstellen Sie eine Kopie des Skills.</translation>
    </message>
    <message>
        <source>%1 had a link to it, and now has a copy of its own.</source>
        <translation>%1 hatte eine Verknüpfung darauf und hat jetzt eine eigene Kopie.</translation>
    </message>
    <message>
        <source>It is no longer known where this was. Its files are in %1.</source>
        <translation>Es ist nicht mehr bekannt, wo das lag. Die Dateien sind in %1.</translation>
    </message>
    <message>
        <source>%1 has one switch for each name, so a skill of the same name in another project is off too.</source>
        <translation>%1 hat nur einen Schalter je Name. Ein gleichnamiger Skill in einem anderen Projekt ist daher auch aus.</translation>
    </message>
    <message>
        <source>The same switch holds for %1.</source>
        <translation>Derselbe Schalter gilt für %1.</translation>
    </message>
    <message>
        <source>%1 was left out, because the copy in %2 has no folder of its own.</source>
        <translation>%1 wurde ausgelassen, weil die Kopie in %2 keinen eigenen Ordner hat.</translation>
    </message>
    <message>
        <source>Its description is close in meaning to that of %1.</source>
        <translation>Seine Beschreibung ähnelt inhaltlich der von %1.</translation>
    </message>
    <message>
        <source>The agent trusts this project&apos;s folder.</source>
        <translation>Der Agent vertraut dem Ordner dieses Projekts.</translation>
    </message>
    <message>
        <source>%1 leaves the skill out until you trust this project&apos;s folder. If you do, start it there and say so when it asks.</source>
        <translation>%1 lässt den Skill weg, bis Sie dem Ordner dieses Projekts vertrauen. Wenn Sie das tun, starten Sie den Agenten dort und bestätigen Sie seine Frage.</translation>
    </message>
    <message>
        <source>Give the skill another name.</source>
        <translation>Geben Sie dem Skill einen anderen Namen.</translation>
    </message>
    <message>
        <source>Not checked yet: the model decides.</source>
        <translation>Noch nicht geprüft: Das Modell entscheidet.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Left out, as your own settings or for your eyes only: %1</source>
        <translation>Ausgelassen, weil es Ihre eigenen Einstellungen oder private Dateien sind: %1</translation>
    </message>
    <message>
        <source>Packed, but could not be searched for keys: %1</source>
        <translation>Eingepackt, konnte aber nicht nach Schlüsseln durchsucht werden: %1</translation>
    </message>
    <message>
        <source>A link to %1 could not be made: %2.</source>
        <translation>Eine Verknüpfung zu %1 konnte nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>An earlier version could not be kept in %1. That disk may be full or read-only.</source>
        <translation>Eine frühere Version konnte nicht in %1 aufbewahrt werden. Der Datenträger ist vielleicht voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>Before it was updated from a copy</source>
        <translation>Vor der Aktualisierung aus einer Kopie</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Der Eintrag dazu ist beschädigt</translation>
    </message>
    <message>
        <source>Your settings were damaged, and have been started afresh. The old file is %1.</source>
        <translation>Ihre Einstellungen waren beschädigt und wurden neu angelegt. Die alte Datei ist %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, because %1 is read-only or its disk is full.</source>
        <translation>Es wurde nichts geändert, weil %1 schreibgeschützt oder der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>The agent has not been told to trust this project&apos;s folder</source>
        <translation>Dem Agenten wurde nicht gesagt, dass er dem Ordner dieses Projekts vertrauen soll</translation>
    </message>
    <message>
        <source>%1 has the same name, and chance decides which of the two the agent takes</source>
        <translation>%1 hat denselben Namen, und der Zufall entscheidet, welchen der Agent nimmt</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent cannot tell the two apart</source>
        <translation>%1 hat denselben Namen, daher kann der Agent beide nicht unterscheiden</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Bitte prüfen</translation>
    </message>
    <message>
        <source>Its closest part is %1</source>
        <translation>Am nächsten kommt die Stelle %1</translation>
    </message>
    <message>
        <source>Close in meaning to %1</source>
        <translation>Inhaltlich nah an %1</translation>
    </message>
    <message>
        <source>It shares no word with the message</source>
        <translation>Er hat kein Wort mit der Nachricht gemeinsam</translation>
    </message>
    <message>
        <source>Estimate: %1.</source>
        <translation>Schätzung: %1.</translation>
    </message>
    <message>
        <source>%1 comes closer.</source>
        <translation>%1 passt eher.</translation>
    </message>
    <message>
        <source>The folder %1 has no library for this processor.</source>
        <translation>Der Ordner %1 enthält keine Programmbibliothek für diesen Prozessor.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>No clear match</source>
        <translation>Kein klarer Treffer</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Die Datei %1 fehlt.</translation>
    </message>
    <message>
        <source>The file %1 is damaged.</source>
        <translation>Die Datei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Some skills have been compared only by their words so far.</source>
        <translation>Einige Skills wurden bisher nur nach ihren Wörtern verglichen.</translation>
    </message>
    <message>
        <source>Skills are compared only by their words, not by meaning. %1 Installing Skillwright again mends that.</source>
        <translation>Skills werden nur nach ihren Wörtern verglichen, nicht nach ihrer Bedeutung. %1 Eine Neuinstallation von Skillwright behebt das.</translation>
    </message>
    <message>
        <source>%1 has changed since it was searched for keys. Share the skill again.</source>
        <translation>%1 wurde seit der Suche nach Schlüsseln geändert. Teilen Sie den Skill erneut.</translation>
    </message>
    <message>
        <source>Another Skillwright is still making a change. Try again.</source>
        <translation>Ein anderes Skillwright nimmt gerade eine Änderung vor. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>The record of where your skills came from was damaged, and has been started afresh. The old file is %1.</source>
        <translation>Das Verzeichnis der Herkunft Ihrer Skills war beschädigt und wurde neu angelegt. Die alte Datei ist %1.</translation>
    </message>
    <message>
        <source>The agent reads its description as %1</source>
        <translation>Der Agent liest die Beschreibung als %1</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>%1 should start it; not checked yet. %2</source>
        <translation>%1 sollte ihn starten; noch nicht geprüft. %2</translation>
    </message>
    <message>
        <source>%1 should not start it; not checked yet. %2</source>
        <translation>%1 sollte ihn nicht starten; noch nicht geprüft. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) not checked yet: the model decides, and we can only estimate.</source>
        <translation>
            <numerusform>%Ln Test noch nicht geprüft: Das Modell entscheidet, und wir können nur schätzen.</numerusform>
            <numerusform>%Ln Tests noch nicht geprüft: Das Modell entscheidet, und wir können nur schätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skillwright cannot read the logs of %1.</source>
        <translation>Skillwright kann die Protokolle von %1 nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>Not used in the last %Ln day(s).</source>
        <translation>
            <numerusform>Am letzten %Ln Tag nicht verwendet.</numerusform>
            <numerusform>In den letzten %Ln Tagen nicht verwendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in %1 days, last on %2.</source>
        <translation>
            <numerusform>%Ln-mal in %1 Tagen verwendet, zuletzt am %2.</numerusform>
            <numerusform>%Ln-mal in %1 Tagen verwendet, zuletzt am %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is an older version in %1.</source>
        <translation>In %1 liegt eine ältere Version.</translation>
    </message>
    <message>
        <source>Update everywhere</source>
        <translation>Überall aktualisieren</translation>
    </message>
    <message>
        <source>The same lines were also changed in %1.</source>
        <translation>Dieselben Zeilen wurden auch in %1 geändert.</translation>
    </message>
    <message>
        <source>A skill of this name reads a little differently in %1.</source>
        <translation>Ein Skill dieses Namens lautet in %1 etwas anders.</translation>
    </message>
    <message>
        <source>There are changes in %1 that this copy does not have.</source>
        <translation>In %1 gibt es Änderungen, die dieser Kopie fehlen.</translation>
    </message>
    <message>
        <source>Copies of %1</source>
        <translation>Kopien von %1</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>The copy in %1 lacks the marked changes. Its own edits stay when it is updated.</source>
        <translation>Der Kopie in %1 fehlen die markierten Änderungen. Ihre eigenen Änderungen bleiben beim Aktualisieren erhalten.</translation>
    </message>
    <message>
        <source>Both were changed in the marked places. Choose what the copy in %1 is to say there. All other changes are carried over either way.</source>
        <translation>Beide wurden an den markierten Stellen geändert. Wählen Sie, was dort in der Kopie in %1 stehen soll. Alle anderen Änderungen werden in jedem Fall übernommen.</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>Wie in %1</translation>
    </message>
    <message>
        <source>The marked changes were made in %1 alone.</source>
        <translation>Die markierten Änderungen gibt es nur in %1.</translation>
    </message>
    <message>
        <source>Use them everywhere</source>
        <translation>Überall übernehmen</translation>
    </message>
    <message>
        <source>It is not known whether these are one skill. If they are, choose the one that both are to be like.</source>
        <translation>Es ist nicht bekannt, ob das derselbe Skill ist. Wenn ja, wählen Sie die Fassung, die für beide gelten soll.</translation>
    </message>
    <message>
        <source>They are different skills</source>
        <translation>Es sind verschiedene Skills</translation>
    </message>
    <message>
        <source>The skill itself</source>
        <translation>Der Skill selbst</translation>
    </message>
    <message>
        <source>Not there, or not text.</source>
        <translation>Nicht vorhanden oder kein Text.</translation>
    </message>
    <message>
        <source>%1 looks after this file, so it cannot be changed here.</source>
        <translation>%1 verwaltet diese Datei, daher lässt sie sich hier nicht ändern.</translation>
    </message>
    <message>
        <source>%1 looks after this skill and would overwrite it. Your changes go into a copy in %2.</source>
        <translation>%1 verwaltet diesen Skill und würde ihn überschreiben. Ihre Änderungen kommen in eine Kopie in %2.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>Verlauf löschen…</translation>
    </message>
    <message>
        <source>All earlier versions of %1 and of its files will be deleted. This cannot be undone.</source>
        <translation>Alle früheren Versionen von %1 und seinen Dateien werden gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Whatever was removed or replaced is kept whole, for a year.</source>
        <translation>Was entfernt oder ersetzt wurde, bleibt ein Jahr lang vollständig erhalten.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>What is kept here of %1 will be deleted. This cannot be undone.</source>
        <translation>Was hier von %1 aufbewahrt ist, wird gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This is an estimate: only the agent&apos;s folders are known.</source>
        <translation>Dies ist eine Schätzung: Bekannt sind nur die Ordner des Agenten.</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>Eine Vorlage</translation>
    </message>
    <message>
        <source>A document</source>
        <translation>Ein Dokument</translation>
    </message>
    <message>
        <source>A custom GPT or Gem</source>
        <translation>Ein eigener GPT oder Gem</translation>
    </message>
    <message>
        <source>Drop a Word file, web page, text, PDF or spreadsheet here.</source>
        <translation>Legen Sie hier eine Word-Datei, Webseite, Textdatei, ein PDF oder eine Tabelle ab.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 will be attached, and the instructions will point to it.</source>
        <translation>%1 wird angehängt, und die Anweisungen verweisen darauf.</translation>
    </message>
    <message>
        <source>The text of %1 becomes the instructions. The file itself stays as it is.</source>
        <translation>Der Text von %1 wird zu den Anweisungen. Die Datei selbst bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Choose a document…</source>
        <translation>Dokument wählen…</translation>
    </message>
    <message>
        <source>Choose a document</source>
        <translation>Dokument wählen</translation>
    </message>
    <message>
        <source>Paste its instructions here.</source>
        <translation>Fügen Sie hier seine Anweisungen ein.</translation>
    </message>
    <message>
        <source>Open it for editing in ChatGPT or Gemini, and copy each part over.</source>
        <translation>Öffnen Sie ihn in ChatGPT oder Gemini zum Bearbeiten und kopieren Sie jeden Teil hierher.</translation>
    </message>
    <message>
        <source>Its knowledge files, if it has any.</source>
        <translation>Seine Wissensdateien, falls er welche hat.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>%1 wurde aktualisiert.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>These files change too: %1</source>
        <translation>Auch diese Dateien ändern sich: %1</translation>
    </message>
    <message>
        <source>Sent first</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Once loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>What the agent sends with your message</source>
        <translation>Was der Agent mit Ihrer Nachricht sendet</translation>
    </message>
    <message>
        <source>What the model gets when it loads the open skill</source>
        <translation>Was das Modell erhält, wenn es den geöffneten Skill lädt</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>The model decides. We can only estimate.</source>
        <translation>Das Modell entscheidet. Wir können nur schätzen.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Undone. What was there, with any changes since, is under %1.</source>
        <translation>Rückgängig gemacht. Was dort lag, finden Sie samt späteren Änderungen unter %1.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Your choice was noted. No file had to change.</source>
        <translation>Ihre Wahl wurde vermerkt. Keine Datei musste geändert werden.</translation>
    </message>
    <message>
        <source>Updated in %1.</source>
        <translation>In %1 aktualisiert.</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere too, in other lines. Both changes are here.</source>
        <translation>%1 wurde auch anderswo geändert, in anderen Zeilen. Beide Änderungen sind hier enthalten.</translation>
    </message>
    <message>
        <source>Some unsaved text could not be brought back, because its file is damaged. What is left of it is in %1.</source>
        <translation>Ungespeicherter Text ließ sich nicht zurückholen, weil seine Datei beschädigt ist. Was davon übrig ist, steht in %1.</translation>
    </message>
    <message>
        <source>This skill is not yours to change, so it cannot take files or tests. Change its text first, which makes your own copy.</source>
        <translation>Dieser Skill ist schreibgeschützt und kann daher keine Dateien oder Tests aufnehmen. Ändern Sie zuerst seinen Text; so entsteht Ihre eigene Kopie.</translation>
    </message>
    <message>
        <source>Put back %1.</source>
        <translation>%1 wurde zurückgeholt.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n skill(s).</source>
        <translation>
            <numerusform>%n Skill entfernt.</numerusform>
            <numerusform>%n Skills entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its conversation starters</source>
        <translation>Seine Gesprächsaufhänger</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>Mehr finden</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück: %1</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Andere Agenten</translation>
    </message>
    <message>
        <source>The model sees only its name.</source>
        <translation>Das Modell sieht nur seinen Namen.</translation>
    </message>
    <message>
        <source>%1 comes closer</source>
        <translation>%1 passt eher</translation>
    </message>
    <message>
        <source>This is what the model is shown when it chooses a skill for %1. If the two read alike, say in each what sets it apart.</source>
        <translation>Das sieht das Modell, wenn es einen Skill für %1 wählt. Wenn beide ähnlich klingen, schreiben Sie in jeden, was ihn unterscheidet.</translation>
    </message>
    <message>
        <source>Should trigger; not checked yet.</source>
        <translation>Soll auslösen; noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Should not trigger; not checked yet.</source>
        <translation>Soll nicht auslösen; noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Tests %1</source>
        <translation>Tests %1</translation>
    </message>
    <message>
        <source>No setting holds the skills back.</source>
        <translation>Keine Einstellung bremst die Skills.</translation>
    </message>
    <message>
        <source>Change a setting of the agent that holds all skills back.</source>
        <translation>Eine Einstellung des Agenten ändern, die alle Skills bremst.</translation>
    </message>
    <message>
        <source>Who gets it: %1.</source>
        <translation>Wer es bekommt: %1.</translation>
    </message>
    <message>
        <source>Adapt the packed copy so that it is accepted.</source>
        <translation>Die gepackte Kopie so anpassen, dass sie angenommen wird.</translation>
    </message>
    <message>
        <source>Write it despite a pasted key or something that would be refused.</source>
        <translation>Trotz eines eingefügten Schlüssels oder einer drohenden Ablehnung schreiben.</translation>
    </message>
    <message>
        <source>The command fix-settings changes that.</source>
        <translation>Der Befehl fix-settings ändert das.</translation>
    </message>
    <message>
        <source>Changed the setting. It holds from the next time that %1 starts.</source>
        <translation>Die Einstellung ist geändert. Sie gilt ab dem nächsten Start von %1.</translation>
    </message>
    <message>
        <source>%1 loads the skill only if you trust this project&apos;s folder.</source>
        <translation>%1 lädt den Skill nur, wenn Sie dem Ordner dieses Projekts vertrauen.</translation>
    </message>
    <message>
        <source>Write ‹ and › for &lt; and &gt;</source>
        <translation>‹ und › statt &lt; und &gt; schreiben</translation>
    </message>
    <message>
        <source>In the copy, %1 is called %2.</source>
        <translation>In der Kopie heißt %1 nun %2.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 files, and the skill has %3.</source>
        <translation>%1 nimmt höchstens %2 Dateien an, der Skill hat %3.</translation>
    </message>
    <message>
        <source>%1 takes at most %2, and the skill has %3.</source>
        <translation>%1 nimmt höchstens %2 an, der Skill hat %3.</translation>
    </message>
    <message>
        <source>%1 takes no file of more than %2:</source>
        <translation>%1 nimmt keine Datei über %2 an:</translation>
    </message>
    <message>
        <source>%1 takes no file that is more than %2 folders deep:</source>
        <translation>%1 nimmt keine Datei an, die mehr als %2 Ordner tief liegt:</translation>
    </message>
    <message>
        <source>%1 refuses files of these kinds or names:</source>
        <translation>%1 lehnt Dateien dieser Art oder mit solchen Namen ab:</translation>
    </message>
    <message>
        <source>%1 takes instructions of at most %2 characters, and these have %3.</source>
        <translation>%1 nimmt Anweisungen mit höchstens %2 Zeichen an, diese haben %3.</translation>
    </message>
    <message>
        <source>These rules and steps are partly from users&apos; reports, and may be wrong or out of date (%1, %2).</source>
        <translation>Diese Regeln und Schritte stammen teils aus Nutzerberichten und können falsch oder veraltet sein (%1, %2).</translation>
    </message>
    <message>
        <source>These rules and steps may have changed since they were read (%1, %2).</source>
        <translation>Diese Regeln und Schritte können sich seither geändert haben (%1, %2).</translation>
    </message>
    <message>
        <source>Go to %1.</source>
        <translation>Gehen Sie zu %1.</translation>
    </message>
    <message>
        <source>Drag the file there, or choose it.</source>
        <translation>Ziehen Sie die Datei dorthin oder wählen Sie sie aus.</translation>
    </message>
    <message>
        <source>Choose to add a skill, and then to upload one.</source>
        <translation>Wählen Sie, einen Skill hinzuzufügen, und dann, einen hochzuladen.</translation>
    </message>
    <message>
        <source>Claude&apos;s desktop app and Cowork use the skills that you upload to claude.ai.</source>
        <translation>Claudes Desktop-App und Cowork verwenden die Skills, die Sie bei claude.ai hochladen.</translation>
    </message>
    <message>
        <source>Only business and education plans can upload a skill, and the layout that the zip needs is not documented. On other plans, send it as a plugin.</source>
        <translation>Nur mit Tarifen für Unternehmen und Bildung lässt sich ein Skill hochladen, und der nötige Aufbau der Zip-Datei ist nicht dokumentiert. Senden Sie ihn bei anderen Tarifen als Plugin.</translation>
    </message>
    <message>
        <source>Scripts cannot use the internet there.</source>
        <translation>Skripte haben dort keinen Zugang zum Internet.</translation>
    </message>
    <message>
        <source>Uploading a skill takes a premium licence.</source>
        <translation>Zum Hochladen eines Skills braucht es eine Premium-Lizenz.</translation>
    </message>
    <message>
        <source>Open your agent in Agent Builder, and add a skill.</source>
        <translation>Öffnen Sie Ihren Agenten im Agent Builder und fügen Sie einen Skill hinzu.</translation>
    </message>
    <message>
        <source>It takes only certain kinds of file, which was not checked.</source>
        <translation>Dort sind nur bestimmte Dateiarten erlaubt; das wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>The folder must be in %1 in your OneDrive. There is nothing to upload.</source>
        <translation>Der Ordner muss in Ihrem OneDrive unter %1 liegen. Hochzuladen ist nichts.</translation>
    </message>
    <message>
        <source>A plugin for a team</source>
        <translation>Ein Plugin für ein Team</translation>
    </message>
    <message>
        <source>Give the file to whoever manages your team&apos;s plugins, or upload it where your agent adds plugins.</source>
        <translation>Geben Sie die Datei der Person, die die Plugins Ihres Teams verwaltet, oder laden Sie sie dort hoch, wo Ihr Agent Plugins hinzufügt.</translation>
    </message>
    <message>
        <source>Colleagues can also drop it on Skillwright.</source>
        <translation>Kollegen können sie auch auf Skillwright ziehen.</translation>
    </message>
    <message>
        <source>The plugin is named after the file.</source>
        <translation>Das Plugin heißt wie die Datei.</translation>
    </message>
    <message>
        <source>A colleague, as a zip</source>
        <translation>Kollegen, als ZIP-Datei</translation>
    </message>
    <message>
        <source>Drag the file into a mail or a chat. Whoever gets it can drop it on Skillwright.</source>
        <translation>Ziehen Sie die Datei in eine E-Mail oder einen Chat. Wer sie bekommt, kann sie auf Skillwright ziehen.</translation>
    </message>
    <message>
        <source>%1 is in the way. Choose another folder.</source>
        <translation>%1 ist im Weg. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 takes one skill at a time.</source>
        <translation>%1 nimmt jeweils nur einen Skill an.</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there, and try again</source>
        <translation>Es ist in einem anderen Programm geöffnet. Schließen Sie es dort, und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>%1 is a link to a file that may be private, and is not shown.</source>
        <translation>%1 ist eine Verknüpfung auf eine möglicherweise private Datei und wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>To hand over more than %1 skills, use Send to.</source>
        <translation>Verwenden Sie „Senden an“, um mehr als %1 Skills weiterzugeben.</translation>
    </message>
    <message>
        <source>The agent loads the skill, but a marked step may keep it from working.</source>
        <translation>Der Agent lädt den Skill, aber ein markierter Schritt kann verhindern, dass er wirkt.</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Senden an</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has copies of %n skill(s).</source>
        <translation>
            <numerusform>%1 hat jetzt eine Kopie von %n Skill.</numerusform>
            <numerusform>%1 hat jetzt Kopien von %n Skills.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send %1 to %2</source>
        <translation>%1 an %2 senden</translation>
    </message>
    <message>
        <source>Pack %1 as a plugin</source>
        <translation>%1 als Plugin packen</translation>
    </message>
    <message>
        <source>Your own copy is not changed.</source>
        <translation>Ihre eigene Kopie bleibt unverändert.</translation>
    </message>
    <message>
        <source>Prepare the upload</source>
        <translation>Hochladen vorbereiten</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>An agent</source>
        <translation>Ein Agent</translation>
    </message>
    <message>
        <source>%1 will probably refuse %2. The reasons are below.</source>
        <translation>%1 wird %2 wahrscheinlich ablehnen. Die Gründe stehen unten.</translation>
    </message>
    <message>
        <source>%1 should accept this, with the changes below.</source>
        <translation>%1 sollte das mit den Änderungen unten annehmen.</translation>
    </message>
    <message>
        <source>%1 should accept this as it is.</source>
        <translation>%1 sollte das unverändert annehmen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Files to drag</source>
        <translation>Dateien zum Ziehen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Open %1 in your browser.</source>
        <translation>Öffnen Sie %1 in Ihrem Browser.</translation>
    </message>
    <message>
        <source>If an older version is there, replace or delete it.</source>
        <translation>Liegt dort eine ältere Version, ersetzen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>So geht es weiter</translation>
    </message>
    <message>
        <source>Saved in %1. You can drag it from here.</source>
        <translation>In %1 gespeichert. Sie können die Datei von hier aus ziehen.</translation>
    </message>
    <message>
        <source>You will not be reminded of the copy in %1.</source>
        <translation>An die Kopie in %1 werden Sie nicht mehr erinnert.</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Stop reminding me</source>
        <translation>Nicht mehr erinnern</translation>
    </message>
    <message>
        <source>You changed this skill after sending it to %1.</source>
        <translation>Sie haben diesen Skill geändert, nachdem Sie ihn an %1 gesendet hatten.</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Sie haben %1</translation>
    </message>
    <message>
        <source>It cannot be installed from here.</source>
        <translation>Von hier aus nicht installierbar.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Search catalogues for skills to install.</source>
        <translation>Kataloge nach Skills zum Installieren durchsuchen.</translation>
    </message>
    <message>
        <source>Search this repository, marketplace, site or folder instead.</source>
        <translation>Stattdessen dieses Repository, diesen Marktplatz, diese Website oder diesen Ordner durchsuchen.</translation>
    </message>
    <message>
        <source>How many to take from each catalogue.</source>
        <translation>Wie viele aus jedem Katalog.</translation>
    </message>
    <message>
        <source>%1 may have been edited since %2 installed it, and those edits cannot be told from the new version&apos;s. --replace takes the new version whole.</source>
        <translation>%1 wurde vielleicht bearbeitet, seit %2 ihn installiert hat, und diese Änderungen lassen sich nicht von denen der neuen Version unterscheiden. --replace übernimmt die neue Version ganz.</translation>
    </message>
    <message>
        <source>--all installs it too.</source>
        <translation>--all installiert ihn mit.</translation>
    </message>
    <message>
        <source>%1 is pinned to its version.</source>
        <translation>%1 ist auf seine Version festgelegt.</translation>
    </message>
    <message>
        <source>%1 has a new version that needs reading first. Update it by its name.</source>
        <translation>%1 hat eine neue Version, die erst gelesen werden muss. Aktualisieren Sie ihn mit seinem Namen.</translation>
    </message>
    <message>
        <source>None of your skills has a known source.</source>
        <translation>Von keinem Ihrer Skills ist die Quelle bekannt.</translation>
    </message>
    <message>
        <source>Only the skill or plugin of this name.</source>
        <translation>Nur den Skill oder das Plugin dieses Namens.</translation>
    </message>
    <message>
        <source>Also examples, and skills that no plugin lists.</source>
        <translation>Auch Beispiele und Skills, die kein Plugin aufführt.</translation>
    </message>
    <message>
        <source>Every skill of every agent, in place of a name.</source>
        <translation>Alle Skills aller Agenten, statt eines Namens.</translation>
    </message>
    <message>
        <source>Take the new version whole, without your changes.</source>
        <translation>Die neue Version ganz übernehmen, ohne Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Other skills&apos; tests</source>
        <translation>Tests anderer Skills</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>Nothing was changed. The command set changes a description.</source>
        <translation>Nichts wurde geändert. Der Befehl set ändert eine Beschreibung.</translation>
    </message>
    <message>
        <source>With the skill</source>
        <translation>Mit dem Skill</translation>
    </message>
    <message>
        <source>Without the skill</source>
        <translation>Ohne den Skill</translation>
    </message>
    <message>
        <source>No model server is running on this computer.</source>
        <translation>Auf diesem Computer läuft kein Modellserver.</translation>
    </message>
    <message>
        <source>Have a model suggest test messages for a skill.</source>
        <translation>Lässt ein Modell Testnachrichten für einen Skill vorschlagen.</translation>
    </message>
    <message>
        <source>Keep them all, marked as model-written.</source>
        <translation>Alle behalten, als vom Modell geschrieben gekennzeichnet.</translation>
    </message>
    <message>
        <source>Have a model propose descriptions, and score them on the saved tests.</source>
        <translation>Lässt ein Modell Beschreibungen vorschlagen und bewertet sie an den gespeicherten Tests.</translation>
    </message>
    <message>
        <source>Show a model&apos;s answer with a skill, and without it.</source>
        <translation>Zeigt die Antwort eines Modells mit einem Skill und ohne ihn.</translation>
    </message>
    <message>
        <source>Have a model write a skill from your documents or notes, and print it.</source>
        <translation>Lässt ein Modell aus Ihren Dokumenten oder Notizen einen Skill schreiben und gibt ihn aus.</translation>
    </message>
    <message>
        <source>What the skill is for.</source>
        <translation>Wofür der Skill gedacht ist.</translation>
    </message>
    <message>
        <source>List the models of a server.</source>
        <translation>Listet die Modelle eines Servers auf.</translation>
    </message>
    <message>
        <source>Look for servers on this computer.</source>
        <translation>Auf diesem Computer nach Servern suchen.</translation>
    </message>
    <message>
        <source>Send this prompt in a new chat, save the answer in a file, and repeat the command with one more --reply FILE.</source>
        <translation>Senden Sie diesen Prompt in einem neuen Chat, speichern Sie die Antwort in einer Datei und wiederholen Sie den Befehl mit einem weiteren --reply FILE.</translation>
    </message>
    <message>
        <source>For a key of Anthropic&apos;s that belongs to no one workspace.</source>
        <translation>Für einen Anthropic-Schlüssel, der zu keinem bestimmten Workspace gehört.</translation>
    </message>
    <message>
        <source>How to reach a model: %1.</source>
        <translation>Der Weg zum Modell: %1.</translation>
    </message>
    <message>
        <source>A chat&apos;s answer to the prompt that --via paste printed.</source>
        <translation>Die Antwort eines Chats auf den Prompt, den --via paste ausgegeben hat.</translation>
    </message>
    <message>
        <source>The model to ask at the server.</source>
        <translation>Das Modell, das auf dem Server gefragt wird.</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in the window, or give --via, or --address and --model-name.</source>
        <translation>Es ist kein Modell eingerichtet. Wählen Sie eines im Fenster oder geben Sie --via oder --address und --model-name an.</translation>
    </message>
    <message>
        <source>No agent on this computer has skills of yours.</source>
        <translation>Kein Agent auf diesem Computer hat Skills von Ihnen.</translation>
    </message>
    <message>
        <source>Every skill in every agent, and what is worth doing.</source>
        <translation>Alle Skills in allen Agenten, und was sich zu tun lohnt.</translation>
    </message>
    <message>
        <source>Ask the model only about tests that have no verdict yet.</source>
        <translation>Das Modell nur zu Tests fragen, die noch kein Ergebnis haben.</translation>
    </message>
    <message>
        <source>What you chose refers to other skills of its source, which you do not have: %1.</source>
        <translation>Ihre Auswahl verweist auf weitere Skills aus derselben Quelle, die Sie nicht haben: %1.</translation>
    </message>
    <message>
        <source>Sends mail</source>
        <translation>Versendet E-Mails</translation>
    </message>
    <message>
        <source>Sends data over the internet</source>
        <translation>Sendet Daten über das Internet</translation>
    </message>
    <message>
        <source>Acts without asking you</source>
        <translation>Handelt, ohne Sie zu fragen</translation>
    </message>
    <message>
        <source>Deletes things</source>
        <translation>Löscht etwas</translation>
    </message>
    <message>
        <source>Runs programs</source>
        <translation>Führt Programme aus</translation>
    </message>
    <message>
        <source>Uses files outside its own folder</source>
        <translation>Verwendet Dateien außerhalb seines Ordners</translation>
    </message>
    <message>
        <source>Hides a web address in code</source>
        <translation>Versteckt eine Webadresse in einer Kodierung</translation>
    </message>
    <message>
        <source>Gives another computer control of yours</source>
        <translation>Gibt einem anderen Computer die Kontrolle über Ihren</translation>
    </message>
    <message>
        <source>Has a file that is not what its name shows</source>
        <translation>Enthält eine Datei, die nicht ist, was ihr Name zeigt</translation>
    </message>
    <message>
        <source>Sends something to a fixed address without your say</source>
        <translation>Sendet ohne Ihr Zutun etwas an eine feste Adresse</translation>
    </message>
    <message>
        <source>Its catalogue warns of it</source>
        <translation>Sein Katalog warnt davor</translation>
    </message>
    <message>
        <source>%1 is a file of settings or keys, so it is not sent to a model.</source>
        <translation>%1 enthält Einstellungen oder Schlüssel und wird daher an kein Modell gesendet.</translation>
    </message>
    <message>
        <source>Give a document, some notes, or what the skill is for.</source>
        <translation>Geben Sie ein Dokument, Notizen oder den Zweck des Skills an.</translation>
    </message>
    <message>
        <source>The reply lacks the skill&apos;s name, description or instructions.</source>
        <translation>In der Antwort fehlen Name, Beschreibung oder Anweisungen des Skills.</translation>
    </message>
    <message>
        <source>That would be %1 characters, and no more than %2 are sent to a model.</source>
        <translation>Das wären %1 Zeichen; an ein Modell werden höchstens %2 gesendet.</translation>
    </message>
    <message>
        <source>The model gave no answer.</source>
        <translation>Das Modell hat keine Antwort gegeben.</translation>
    </message>
    <message>
        <source>It said %1.</source>
        <translation>Es sagte %1.</translation>
    </message>
    <message>
        <source>Your chat</source>
        <translation>Ihr Chat</translation>
    </message>
    <message>
        <source>That is too long to be the reply. Copy only the chat&apos;s last answer.</source>
        <translation>Das ist zu lang für die Antwort. Kopieren Sie nur die letzte Antwort des Chats.</translation>
    </message>
    <message>
        <source>That is the prompt itself. Send it in your chat, and paste the answer here.</source>
        <translation>Das ist der Prompt selbst. Senden Sie ihn in Ihrem Chat und fügen Sie die Antwort hier ein.</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>Die Antwort ist leer.</translation>
    </message>
    <message>
        <source>The reply does not end with %1, so it may be cut short or belong to another prompt. Copy all of it. If it is whole, type that at its end.</source>
        <translation>Die Antwort endet nicht mit %1; sie ist vielleicht unvollständig oder gehört zu einem anderen Prompt. Kopieren Sie sie ganz. Ist sie vollständig, tippen Sie das an ihr Ende.</translation>
    </message>
    <message>
        <source>That is the reply to another prompt: its numbers are different.</source>
        <translation>Das ist die Antwort auf einen anderen Prompt: Die Nummern stimmen nicht.</translation>
    </message>
    <message>
        <source>%1 of %2 are answered, and are kept. This new prompt holds the rest.</source>
        <translation>%1 von %2 sind beantwortet und bleiben erhalten. Dieser neue Prompt enthält den Rest.</translation>
    </message>
    <message>
        <source>%1 is not installed on this computer.</source>
        <translation>%1 ist auf diesem Computer nicht installiert.</translation>
    </message>
    <message>
        <source>%1 is not signed in. Open it and sign in, then try again. Or ask by copy and paste.</source>
        <translation>%1 ist nicht angemeldet. Öffnen Sie es, melden Sie sich an und versuchen Sie es erneut. Oder fragen Sie per Kopieren und Einfügen.</translation>
    </message>
    <message>
        <source>%1 was stopped, because it offered its model tools that were not asked for: %2. Ask by copy and paste instead.</source>
        <translation>%1 wurde gestoppt, weil es seinem Modell nicht angeforderte Werkzeuge anbot: %2. Fragen Sie stattdessen per Kopieren und Einfügen.</translation>
    </message>
    <message>
        <source>%1 was stopped, because it did not say which tools it offers its model.</source>
        <translation>%1 wurde gestoppt, weil es nicht angab, welche Werkzeuge es seinem Modell anbietet.</translation>
    </message>
    <message>
        <source>%1 ended without an answer.</source>
        <translation>%1 endete ohne Antwort.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Any chat, by copy and paste</source>
        <translation>Beliebiger Chat, per Kopieren</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Skillwright starts your %1, which sends this to its model and counts it against your plan. When it chooses a skill, it adds your saved skills&apos; descriptions and its instruction files, as in any conversation. No tool is run.</source>
        <translation>Skillwright startet Ihr %1, das dies an sein Modell sendet und auf Ihren Tarif anrechnet. Bei der Wahl eines Skills fügt es wie in jedem Gespräch die Beschreibungen Ihrer gespeicherten Skills und seine Anweisungsdateien hinzu. Es wird kein Werkzeug ausgeführt.</translation>
    </message>
    <message>
        <source>Skillwright sends nothing. The prompt goes only where you paste it.</source>
        <translation>Skillwright sendet nichts. Der Prompt geht nur dorthin, wo Sie ihn einfügen.</translation>
    </message>
    <message>
        <source>This goes to %1 at %2, with your skills and workspace files where the question needs them. No tool is run.</source>
        <translation>Dies geht an %1 bei %2, mit Ihren Skills und Arbeitsbereichsdateien, soweit die Frage sie braucht. Es wird kein Werkzeug ausgeführt.</translation>
    </message>
    <message>
        <source>Your proxy wants a name and password before it lets you reach %1.</source>
        <translation>Ihr Proxy verlangt Name und Passwort, bevor er Sie zu %1 durchlässt.</translation>
    </message>
    <message>
        <source>%1 refused the request, and did not say why.</source>
        <translation>%1 hat die Anfrage ohne Begründung abgelehnt.</translation>
    </message>
    <message>
        <source>%1 read only part of the prompt, so its answer does not count. Give the model a longer context in the server&apos;s settings.</source>
        <translation>%1 hat nur einen Teil des Prompts gelesen, daher zählt die Antwort nicht. Geben Sie dem Modell in den Servereinstellungen einen längeren Kontext.</translation>
    </message>
    <message>
        <source>The model reached its limit before the end of its answer.</source>
        <translation>Das Modell hat vor dem Ende seiner Antwort sein Limit erreicht.</translation>
    </message>
    <message>
        <source>The provider&apos;s filter held the answer back.</source>
        <translation>Der Filter des Anbieters hat die Antwort zurückgehalten.</translation>
    </message>
    <message>
        <source>%1 gives no list of its models. Type the model&apos;s name.</source>
        <translation>%1 liefert keine Liste seiner Modelle. Tippen Sie den Namen des Modells ein.</translation>
    </message>
    <message>
        <source>That reply answers none of the numbered messages.</source>
        <translation>Diese Antwort geht auf keine der nummerierten Nachrichten ein.</translation>
    </message>
    <message>
        <source>That reply names none of the listed skills.</source>
        <translation>Diese Antwort nennt keinen der aufgeführten Skills.</translation>
    </message>
    <message>
        <source>It reads differently in %1 than in %2.</source>
        <translation>Er lautet in %1 anders als in %2.</translation>
    </message>
    <message>
        <source>It is still switched on, but says of itself: %1</source>
        <translation>Er ist noch eingeschaltet, sagt aber von sich: %1</translation>
    </message>
    <message>
        <source>It was not used in the last 30 days.</source>
        <translation>Er wurde in den letzten 30 Tagen nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 · off</source>
        <translation>%1 · aus</translation>
    </message>
    <message>
        <source>%1 · older</source>
        <translation>%1 · älter</translation>
    </message>
    <message>
        <source>%1 · differs</source>
        <translation>%1 · weicht ab</translation>
    </message>
    <message>
        <source>A setting holds your skills back</source>
        <translation>Eine Einstellung bremst Ihre Skills</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do not load</source>
        <translation>
            <numerusform>%Ln Skill wird nicht geladen</numerusform>
            <numerusform>%Ln Skills werden nicht geladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need setup</source>
        <translation>
            <numerusform>%Ln Skill ist einzurichten</numerusform>
            <numerusform>%Ln Skills sind einzurichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have older copies</source>
        <translation>
            <numerusform>%Ln Skill hat ältere Kopien</numerusform>
            <numerusform>%Ln Skills haben ältere Kopien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do the same job</source>
        <translation>
            <numerusform>%Ln Skill tut dasselbe</numerusform>
            <numerusform>%Ln Skills tun dasselbe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have several skills</source>
        <translation>
            <numerusform>%Ln Aufgabe hat mehrere Skills</numerusform>
            <numerusform>%Ln Aufgaben haben mehrere Skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are out of date</source>
        <translation>
            <numerusform>%Ln Skill ist veraltet</numerusform>
            <numerusform>%Ln Skills sind veraltet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) say too little</source>
        <translation>
            <numerusform>%Ln Beschreibung sagt zu wenig</numerusform>
            <numerusform>%Ln Beschreibungen sagen zu wenig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have differing copies</source>
        <translation>
            <numerusform>%Ln Skill hat ungleiche Kopien</numerusform>
            <numerusform>%Ln Skills haben ungleiche Kopien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) fail a test</source>
        <translation>
            <numerusform>%Ln Skill besteht einen Test nicht</numerusform>
            <numerusform>%Ln Skills bestehen einen Test nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) are cut short</source>
        <translation>
            <numerusform>%Ln Beschreibung wird gekürzt</numerusform>
            <numerusform>%Ln Beschreibungen werden gekürzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) not used in 30 days</source>
        <translation>
            <numerusform>%Ln Skill seit 30 Tagen ungenutzt</numerusform>
            <numerusform>%Ln Skills seit 30 Tagen ungenutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Meine Bibliothek</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 has no room for them all. Switch off skills that you do not need.</source>
        <translation>%1 hat nicht für alle Platz. Schalten Sie Skills aus, die Sie nicht brauchen.</translation>
    </message>
    <message>
        <source>Its description is only %1, so the agent cannot tell when to use it.</source>
        <translation>Die Beschreibung lautet nur %1, daher weiß der Agent nicht, wann er ihn verwenden soll.</translation>
    </message>
    <message>
        <source>%1 read alike, so the agent may pick any of them.</source>
        <translation>%1 klingen ähnlich, daher kann der Agent jeden davon wählen.</translation>
    </message>
    <message>
        <source>What a plugin or another program looks after was only switched off.</source>
        <translation>Was ein Plugin oder ein anderes Programm verwaltet, wurde nur ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 chose no skill (%2)</source>
        <translation>%1 wählte keinen Skill (%2)</translation>
    </message>
    <message>
        <source>%1 chose %2 (%3)</source>
        <translation>%1 wählte %2 (%3)</translation>
    </message>
    <message>
        <source>The proxy %1 wants a name and password, or does not accept yours.</source>
        <translation>Der Proxy %1 verlangt Name und Passwort oder nimmt Ihre nicht an.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has had too many requests. Try again in %n minute(s).</source>
        <translation>
            <numerusform>%1 hatte zu viele Anfragen. Versuchen Sie es in %n Minute wieder.</numerusform>
            <numerusform>%1 hatte zu viele Anfragen. Versuchen Sie es in %n Minuten wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2.</source>
        <translation>%1 ist über den Proxy %2 nicht erreichbar.</translation>
    </message>
    <message>
        <source>Add this to what is in %1.</source>
        <translation>Ergänzen Sie dies in %1.</translation>
    </message>
    <message>
        <source>These are links to nothing, or have names that no file can have here, and were left out: %1</source>
        <translation>Diese Verknüpfungen führen ins Leere oder haben hier unzulässige Namen und wurden weggelassen: %1</translation>
    </message>
    <message>
        <source>Brought along from elsewhere in its source: %1</source>
        <translation>Von anderswo in seiner Quelle mitgebracht: %1</translation>
    </message>
    <message>
        <source>Paths were changed to where their files will be, in %1.</source>
        <translation>In %1 wurden Pfade an den künftigen Ort ihrer Dateien angepasst.</translation>
    </message>
    <message>
        <source>Its paths no longer start with %1, which only a plugin has.</source>
        <translation>Seine Pfade beginnen nicht mehr mit %1, das nur ein Plugin hat.</translation>
    </message>
    <message>
        <source>It names files that it does not come with: %1</source>
        <translation>Er nennt Dateien, die nicht dabei sind: %1</translation>
    </message>
    <message>
        <source>It uses %1, which only a plugin has. Those steps will not work.</source>
        <translation>Er verwendet %1, das nur ein Plugin hat. Diese Schritte werden nicht funktionieren.</translation>
    </message>
    <message>
        <source>It expects its files at a fixed place, and works only if it is installed there: %1</source>
        <translation>Er erwartet seine Dateien an einem festen Ort und funktioniert nur, wenn er dort installiert ist: %1</translation>
    </message>
    <message>
        <source>It is part of the plugin %1, whose hooks and connections to other services are not installed with it.</source>
        <translation>Er gehört zum Plugin %1, dessen Hooks und Verbindungen zu anderen Diensten nicht mitinstalliert werden.</translation>
    </message>
    <message>
        <source>These are only placeholders. The real files are kept in Git LFS, and did not come along: %1</source>
        <translation>Dies sind nur Platzhalter. Die echten Dateien liegen in Git LFS und sind nicht mitgekommen: %1</translation>
    </message>
    <message>
        <source>Another skill there is called %1 too, so this one is called %2.</source>
        <translation>Ein anderer Skill dort heißt auch %1, daher heißt dieser %2.</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: not finished</source>
        <translation>Prüfung des Katalogs: nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: nothing found</source>
        <translation>Prüfung des Katalogs: nichts gefunden</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: suspicious</source>
        <translation>Prüfung des Katalogs: verdächtig</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: harmful</source>
        <translation>Prüfung des Katalogs: schädlich</translation>
    </message>
    <message>
        <source>%1 has blocked or hidden %2, so it was not downloaded.</source>
        <translation>%1 hat %2 gesperrt oder verborgen, daher wurde nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>Several publishers have a skill called %1. Search for it, or paste the link to its page.</source>
        <translation>Mehrere Herausgeber haben einen Skill namens %1. Suchen Sie danach oder fügen Sie den Link zu seiner Seite ein.</translation>
    </message>
    <message>
        <source>%1 has no skill called %2, or no longer.</source>
        <translation>%1 hat keinen Skill namens %2, oder nicht mehr.</translation>
    </message>
    <message>
        <source>%1 is still being scanned by its catalogue. Try again later.</source>
        <translation>%1 wird von seinem Katalog noch geprüft. Versuchen Sie es später wieder.</translation>
    </message>
    <message>
        <source>The list has changed meanwhile. Search again.</source>
        <translation>Die Liste hat sich inzwischen geändert. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has no list of skills.</source>
        <translation>%1 hat keine Liste von Skills.</translation>
    </message>
    <message>
        <source>%1 lists its skills in a form that this version of Skillwright does not know.</source>
        <translation>%1 führt seine Skills in einer Form auf, die diese Version von Skillwright nicht kennt.</translation>
    </message>
    <message>
        <source>%1 lists more than %2 skills. Search it as a catalogue, and choose among them.</source>
        <translation>%1 führt mehr als %2 Skills auf. Durchsuchen Sie die Seite als Katalog und wählen Sie aus.</translation>
    </message>
    <message>
        <source>%1 is not the file that its catalogue lists. It was changed or damaged on the way.</source>
        <translation>%1 ist nicht die Datei, die der Katalog aufführt. Sie wurde unterwegs verändert oder beschädigt.</translation>
    </message>
    <message>
        <source>%1 leads outside the skill.</source>
        <translation>%1 führt aus dem Skill hinaus.</translation>
    </message>
    <message>
        <source>%1 is a web page, not a skill. Paste the link to the page instead.</source>
        <translation>%1 ist eine Webseite, kein Skill. Fügen Sie stattdessen den Link zur Seite ein.</translation>
    </message>
    <message>
        <source>%1 is only a placeholder for a file that is kept in Git LFS.</source>
        <translation>%1 ist nur ein Platzhalter für eine Datei in Git LFS.</translation>
    </message>
    <message>
        <source>%1 is a Word, PDF or similar file under another name, not a skill. Save it as plain text.</source>
        <translation>%1 ist eine Word-, PDF- oder ähnliche Datei unter anderem Namen, kein Skill. Speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>Its authors have marked it as internal.</source>
        <translation>Seine Autoren haben ihn als intern gekennzeichnet.</translation>
    </message>
    <message>
        <source>It is test data.</source>
        <translation>Es sind Testdaten.</translation>
    </message>
    <message>
        <source>It is a template for writing skills.</source>
        <translation>Es ist eine Vorlage zum Schreiben von Skills.</translation>
    </message>
    <message>
        <source>It lies among examples, documentation or old work.</source>
        <translation>Er liegt bei Beispielen, Dokumentation oder Altem.</translation>
    </message>
    <message>
        <source>None of the plugins there lists it.</source>
        <translation>Keines der Plugins dort führt ihn auf.</translation>
    </message>
    <message>
        <source>There is no skill called %1 in %2.</source>
        <translation>In %2 gibt es keinen Skill namens %1.</translation>
    </message>
    <message numerus="yes">
        <source>It lists %Ln plugin(s) in other repositories. Add this source as a catalogue to choose among them.</source>
        <translation>
            <numerusform>Darin steht %Ln Plugin aus einem anderen Repository. Fügen Sie diese Quelle als Katalog hinzu, um es zu wählen.</numerusform>
            <numerusform>Darin stehen %Ln Plugins aus anderen Repositorys. Fügen Sie diese Quelle als Katalog hinzu, um daraus zu wählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>%1 wurde weggelassen. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other link(s) lead nowhere either.</source>
        <translation>
            <numerusform>%Ln weiterer Link führt ebenfalls ins Leere.</numerusform>
            <numerusform>%Ln weitere Links führen ebenfalls ins Leere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply holds no new description.</source>
        <translation>Die Antwort enthält keine neue Beschreibung.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The scores are not complete, so they cannot be compared.</source>
        <translation>Die Ergebnisse sind unvollständig und lassen sich daher nicht vergleichen.</translation>
    </message>
    <message>
        <source>Proposal %1 does best: it passes %2 of %3 tests, and the present description %4.</source>
        <translation>Vorschlag %1 schneidet am besten ab: Er besteht %2 von %3 Tests, die jetzige Beschreibung %4.</translation>
    </message>
    <message>
        <source>No proposal does better than the present description.</source>
        <translation>Kein Vorschlag schneidet besser ab als die jetzige Beschreibung.</translation>
    </message>
    <message>
        <source>%1 does not let its model choose this skill, so another description would change nothing.</source>
        <translation>%1 lässt sein Modell diesen Skill nicht wählen; eine andere Beschreibung würde also nichts ändern.</translation>
    </message>
    <message>
        <source>It takes at least %1 saved tests to tell a better description from a worse one.</source>
        <translation>Es braucht mindestens %1 gespeicherte Tests, um eine bessere Beschreibung von einer schlechteren zu unterscheiden.</translation>
    </message>
    <message>
        <source>The reply holds no new test message.</source>
        <translation>Die Antwort enthält keine neue Testnachricht.</translation>
    </message>
    <message>
        <source>Sent with the skill: %1.</source>
        <translation>Mit dem Skill gesendet: %1.</translation>
    </message>
    <message>
        <source>Left out, as private, too long or without text: %1.</source>
        <translation>Weggelassen, da privat, zu lang oder ohne Text: %1.</translation>
    </message>
    <message>
        <source>The link to a repository, a marketplace or a site</source>
        <translation>Der Link zu einem Repository, Marktplatz oder einer Website</translation>
    </message>
    <message>
        <source>Add a catalogue</source>
        <translation>Katalog hinzufügen</translation>
    </message>
    <message>
        <source>Anthropic&apos;s skills for office work</source>
        <translation>Anthropics Skills für die Büroarbeit</translation>
    </message>
    <message>
        <source>Anthropic&apos;s example skills</source>
        <translation>Anthropics Beispiel-Skills</translation>
    </message>
    <message>
        <source>OpenAI&apos;s skills</source>
        <translation>OpenAIs Skills</translation>
    </message>
    <message>
        <source>From a link…</source>
        <translation>Von einem Link…</translation>
    </message>
    <message>
        <source>A shared folder…</source>
        <translation>Ein gemeinsamer Ordner…</translation>
    </message>
    <message>
        <source>Looks in</source>
        <translation>Sucht in</translation>
    </message>
    <message>
        <source>You have one of this name</source>
        <translation>Sie haben einen dieses Namens</translation>
    </message>
    <message>
        <source>Like your %1</source>
        <translation>Ähnlich wie Ihr %1</translation>
    </message>
    <message>
        <source>Publisher not named</source>
        <translation>Herausgeber nicht genannt</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>A plugin, which may hold several skills</source>
        <translation>Ein Plugin, das mehrere Skills enthalten kann</translation>
    </message>
    <message>
        <source>Downloads: %1</source>
        <translation>Downloads: %1</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>What should the skill do? Or paste a link</source>
        <translation>Was soll der Skill tun? Oder fügen Sie einen Link ein</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Check my skills for updates</source>
        <translation>Meine Skills auf Updates prüfen</translation>
    </message>
    <message>
        <source>Find more skills</source>
        <translation>Weitere Skills finden</translation>
    </message>
    <message>
        <source>Show what there is</source>
        <translation>Zeigen, was es gibt</translation>
    </message>
    <message>
        <source>Search by what you want done</source>
        <translation>Suchen Sie nach dem, was erledigt werden soll</translation>
    </message>
    <message>
        <source>Add a catalogue to search</source>
        <translation>Fügen Sie einen Katalog zum Durchsuchen hinzu</translation>
    </message>
    <message>
        <source>Nothing is fetched until you search. Anyone can publish a skill, so you read each one before it is installed.</source>
        <translation>Erst wenn Sie suchen, wird etwas abgerufen. Jeder kann einen Skill veröffentlichen, daher lesen Sie jeden, bevor er installiert wird.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Nothing was found. Try other words, or add a catalogue.</source>
        <translation>Es wurde nichts gefunden. Versuchen Sie andere Wörter oder fügen Sie einen Katalog hinzu.</translation>
    </message>
    <message>
        <source>You will be warned again if those lines change.</source>
        <translation>Sie werden wieder gewarnt, wenn sich diese Zeilen ändern.</translation>
    </message>
    <message>
        <source>Doubtful lines in %1</source>
        <translation>Bedenkliche Zeilen in %1</translation>
    </message>
    <message>
        <source>Your agent follows these lines whenever it uses the skill.</source>
        <translation>Ihr Agent folgt diesen Zeilen, wann immer er den Skill verwendet.</translation>
    </message>
    <message>
        <source>I trust these lines</source>
        <translation>Ich vertraue diesen Zeilen</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Read the lines</source>
        <translation>Zeilen lesen</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Was weggelassen wurde</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Paste a link to GitHub, GitLab, ClawHub or skills.sh, a line such as “npx skills add …”, or the text of a skill. You see what it holds before anything is installed.</source>
        <translation>Fügen Sie einen Link zu GitHub, GitLab, ClawHub oder skills.sh ein, eine Zeile wie „npx skills add …“ oder den Text eines Skills. Sie sehen den Inhalt, bevor etwas installiert wird.</translation>
    </message>
    <message>
        <source>What it tells the agent to do</source>
        <translation>Was er dem Agenten aufträgt</translation>
    </message>
    <message>
        <source>No order to run, send or delete anything was recognised. Read the instructions to be sure.</source>
        <translation>Es wurde kein Auftrag erkannt, etwas auszuführen, zu senden oder zu löschen. Lesen Sie zur Sicherheit die Anweisungen.</translation>
    </message>
    <message>
        <source>What may not work</source>
        <translation>Was vielleicht nicht funktioniert</translation>
    </message>
    <message>
        <source>In its source</source>
        <translation>In seiner Quelle</translation>
    </message>
    <message>
        <source>It refers to these other skills there: %1</source>
        <translation>Er verweist auf diese anderen Skills dort: %1</translation>
    </message>
    <message>
        <source>Sends mail: read before you tick it</source>
        <translation>Versendet E-Mails: vor dem Anhaken lesen</translation>
    </message>
    <message>
        <source>Not meant to be handed out</source>
        <translation>Nicht zur Weitergabe gedacht</translation>
    </message>
    <message>
        <source>Parts may not work</source>
        <translation>Teile funktionieren vielleicht nicht</translation>
    </message>
    <message>
        <source>Can be installed</source>
        <translation>Kann installiert werden</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Search this list</source>
        <translation>Diese Liste durchsuchen</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Except those that need reading first, and those that you have.</source>
        <translation>Außer denen, die erst gelesen werden müssen, und denen, die Sie haben.</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keinen anhaken</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>Konnte nicht geprüft werden</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>Would replace your edits</source>
        <translation>Würde Ihre Änderungen ersetzen</translation>
    </message>
    <message>
        <source>You changed the same lines</source>
        <translation>Sie haben dieselben Zeilen geändert</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Asking the places that your skills came from…</source>
        <translation>Die Quellen Ihrer Skills werden abgefragt…</translation>
    </message>
    <message>
        <source>New versions: %1. Nothing is changed until you say so.</source>
        <translation>Neue Versionen: %1. Ohne Ihre Zustimmung wird nichts geändert.</translation>
    </message>
    <message>
        <source>Up to date: %1.</source>
        <translation>Aktuell: %1.</translation>
    </message>
    <message>
        <source>Could not be checked: %1.</source>
        <translation>Nicht prüfbar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln skill(s)</source>
        <translation>
            <numerusform>%Ln Skill aktualisieren</numerusform>
            <numerusform>%Ln Skills aktualisieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n skill(s).</source>
        <translation>
            <numerusform>%n Skill aktualisiert.</numerusform>
            <numerusform>%n Skills aktualisiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model&apos;s own answer counts for more than our estimate.</source>
        <translation>Die Antwort eines Modells zählt mehr als unsere Schätzung.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>This now stands in place of the estimate, until a name or a description changes.</source>
        <translation>Dies gilt nun statt der Schätzung, bis sich ein Name oder eine Beschreibung ändert.</translation>
    </message>
    <message>
        <source>Draft a skill from your material</source>
        <translation>Skill aus Ihrem Material entwerfen</translation>
    </message>
    <message>
        <source>Give whatever you have. You read the draft, with its checks, before it becomes a skill.</source>
        <translation>Geben Sie an, was Sie haben. Sie lesen den Entwurf samt Prüfungen, bevor er zum Skill wird.</translation>
    </message>
    <message>
        <source>What should it help with?</source>
        <translation>Wobei soll er helfen?</translation>
    </message>
    <message>
        <source>What would people ask?</source>
        <translation>Was würde man fragen?</translation>
    </message>
    <message>
        <source>Notes, rules or a good example</source>
        <translation>Notizen, Regeln oder ein gutes Beispiel</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>Add a document…</source>
        <translation>Dokument hinzufügen…</translation>
    </message>
    <message>
        <source>Write a draft</source>
        <translation>Entwurf schreiben</translation>
    </message>
    <message>
        <source>A model wrote this draft. Compare it with your material.</source>
        <translation>Diesen Entwurf hat ein Modell geschrieben. Vergleichen Sie ihn mit Ihrem Material.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Who is asked</source>
        <translation>Wer gefragt wird</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>The skill is no longer among this agent&apos;s.</source>
        <translation>Der Skill gehört nicht mehr zu diesem Agenten.</translation>
    </message>
    <message>
        <source>%1 sees only what is saved. So that your unsaved changes count, it is shown the list and asked for its opinion. Save first to see what it really does.</source>
        <translation>%1 sieht nur, was gespeichert ist. Damit Ihre ungespeicherten Änderungen zählen, bekommt es die Liste gezeigt und wird nach seiner Meinung gefragt. Speichern Sie zuerst, um zu sehen, was es wirklich tut.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>Change the server…</source>
        <translation>Server ändern…</translation>
    </message>
    <message>
        <source>Set up a server…</source>
        <translation>Server einrichten…</translation>
    </message>
    <message>
        <source>Set up a server</source>
        <translation>Server einrichten</translation>
    </message>
    <message>
        <source>For a model that runs on this computer, or one for which you have a key. Copy and paste needs neither.</source>
        <translation>Für ein Modell, das auf diesem Computer läuft oder für das Sie einen Schlüssel haben. Kopieren und Einfügen braucht keins von beidem.</translation>
    </message>
    <message>
        <source>The workspace ID, if the key belongs to no one workspace</source>
        <translation>Die Workspace-ID, falls der Schlüssel zu keinem bestimmten Workspace gehört</translation>
    </message>
    <message>
        <source>List the models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>Find servers on this computer</source>
        <translation>Server auf diesem Computer suchen</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln model(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Modell.</numerusform>
            <numerusform>%1 hat %Ln Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>An agent that takes MCP servers can list, match and read these skills, and cannot change them. Each wants the settings in its own form.</source>
        <translation>Ein Agent, der MCP-Server annimmt, kann diese Skills auflisten, zuordnen und lesen, aber nicht ändern. Jeder will die Einstellungen in seiner eigenen Form.</translation>
    </message>
    <message>
        <source>The other agent</source>
        <translation>Der andere Agent</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Going through your skills…</source>
        <translation>Ihre Skills werden durchgesehen…</translation>
    </message>
    <message>
        <source>What is worth doing shows here.</source>
        <translation>Was sich zu tun lohnt, erscheint hier.</translation>
    </message>
    <message>
        <source>Tell them apart</source>
        <translation>Voneinander abgrenzen</translation>
    </message>
    <message>
        <source>Save the descriptions</source>
        <translation>Beschreibungen speichern</translation>
    </message>
    <message>
        <source>Keep only this one</source>
        <translation>Nur diesen behalten</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Diesen entfernen</translation>
    </message>
    <message>
        <source>Say in each description what only that skill is for, and what it is not for. For example: “Not for pricing; use %1 for that.”</source>
        <translation>Schreiben Sie in jede Beschreibung, wofür nur dieser Skill da ist und wofür nicht. Zum Beispiel: „Nicht für Preise; dafür %1 verwenden.“</translation>
    </message>
    <message>
        <source>Send to %1 again</source>
        <translation>Erneut an %1 senden</translation>
    </message>
    <message>
        <source>This will not be suggested again.</source>
        <translation>Das wird nicht mehr vorgeschlagen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Platz schaffen</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>Durchsehen</translation>
    </message>
    <message>
        <source>The agent loads them, but not as they were meant.</source>
        <translation>Der Agent lädt sie, aber nicht so, wie sie gemeint sind.</translation>
    </message>
    <message>
        <source>Something that they need is missing on this computer.</source>
        <translation>Auf diesem Computer fehlt etwas, das sie brauchen.</translation>
    </message>
    <message>
        <source>They were changed in one place and not in the others.</source>
        <translation>Sie wurden an einer Stelle geändert, an den anderen nicht.</translation>
    </message>
    <message>
        <source>The agent may pick any of them. Keep one, or tell them apart.</source>
        <translation>Der Agent kann jeden davon wählen. Einen behalten oder voneinander abgrenzen.</translation>
    </message>
    <message>
        <source>They say that they should no longer be used.</source>
        <translation>Sie sagen selbst, dass man sie nicht mehr verwenden soll.</translation>
    </message>
    <message>
        <source>The agent cannot tell when to use them.</source>
        <translation>Der Agent weiß nicht, wann er sie verwenden soll.</translation>
    </message>
    <message>
        <source>Open each to choose which version is right.</source>
        <translation>Öffnen Sie jeden, um die richtige Fassung zu wählen.</translation>
    </message>
    <message>
        <source>A message that you saved no longer does what it should.</source>
        <translation>Eine gespeicherte Nachricht bewirkt nicht mehr, was sie soll.</translation>
    </message>
    <message>
        <source>Switching off other skills makes room for them.</source>
        <translation>Andere Skills auszuschalten schafft Platz für sie.</translation>
    </message>
    <message>
        <source>Switching them off leaves more room for the others.</source>
        <translation>Ausgeschaltet lassen sie den anderen mehr Platz.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not checked</source>
        <translation>
            <numerusform>%Ln ungeprüft</numerusform>
            <numerusform>%Ln ungeprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s)</source>
        <translation>
            <numerusform>Etwa %Ln Token</numerusform>
            <numerusform>Etwa %Ln Token</numerusform>
        </translation>
    </message>
    <message>
        <source>How much it takes of the list of skills that the agent reads in every chat.</source>
        <translation>Wie viel er von der Skill-Liste belegt, die der Agent in jedem Chat liest.</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Wo er liegt</translation>
    </message>
    <message>
        <source>Used in 30 days</source>
        <translation>In 30 Tagen genutzt</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Alle Skills</translation>
    </message>
    <message>
        <source>Search by what a skill does</source>
        <translation>Nach Zweck suchen</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>Noch keine Skills</translation>
    </message>
    <message>
        <source>Begin with a ready-made one, write your own, or drop one on this window.</source>
        <translation>Beginnen Sie mit einem fertigen, schreiben Sie einen eigenen, oder ziehen Sie einen auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Bring back what I ignored</source>
        <translation>Ignoriertes wieder zeigen</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln skill(s)</source>
        <translation>
            <numerusform>Ihr %Ln Skill</numerusform>
            <numerusform>Ihre %Ln Skills</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>Ihre Skills</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag</numerusform>
            <numerusform>Alle %Ln Vorschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Pack as a zip…</source>
        <translation>Als ZIP…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth doing</source>
        <translation>Was sich lohnt</translation>
    </message>
    <message>
        <source>The most urgent comes first.</source>
        <translation>Das Dringendste steht oben.</translation>
    </message>
    <message>
        <source>Nothing is left to do here.</source>
        <translation>Hier ist nichts mehr zu tun.</translation>
    </message>
    <message>
        <source>Room for skills</source>
        <translation>Platz für Skills</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cut short</source>
        <translation>
            <numerusform>%Ln gekürzt</numerusform>
            <numerusform>%Ln gekürzt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Tick the skills that you can do without.</source>
        <translation>Haken Sie die Skills an, auf die Sie verzichten können.</translation>
    </message>
    <message>
        <source>Cut short: %1</source>
        <translation>Gekürzt: %1</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Vollständiger Bericht</translation>
    </message>
    <message>
        <source>Draft a skill from your material…</source>
        <translation>Skill aus Ihrem Material entwerfen…</translation>
    </message>
    <message>
        <source>Which skills were used…</source>
        <translation>Welche Skills verwendet wurden…</translation>
    </message>
    <message>
        <source>Starter skills…</source>
        <translation>Skills für den Einstieg…</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>About Skillwright</source>
        <translation>Über Skillwright</translation>
    </message>
    <message>
        <source>The guide is in English.</source>
        <translation>Die Anleitung ist auf Englisch.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2. Free software under the MIT licence.</source>
        <translation>Version %1, erstellt mit Qt %2. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Your skills stay on this computer. Nothing goes on the network unless you ask for it.</source>
        <translation>Ihre Skills bleiben auf diesem Computer. Ins Netz geht nur, was Sie ausdrücklich verlangen.</translation>
    </message>
    <message>
        <source>Welcome. These are your skills in %1.</source>
        <translation>Willkommen. Das sind Ihre Skills in %1.</translation>
    </message>
    <message>
        <source>See what is worth doing</source>
        <translation>Sehen, was sich lohnt</translation>
    </message>
    <message>
        <source>Begin with ready-made skills for office work, and change them to suit you.</source>
        <translation>Beginnen Sie mit fertigen Skills fürs Büro, und passen Sie sie an.</translation>
    </message>
    <message>
        <source>Write down how you want something done, in your own words.</source>
        <translation>Schreiben Sie in eigenen Worten auf, wie etwas erledigt werden soll.</translation>
    </message>
    <message>
        <source>Look through skills that other people have published.</source>
        <translation>Sehen Sie Skills durch, die andere veröffentlicht haben.</translation>
    </message>
    <message>
        <source>What do you use?</source>
        <translation>Was verwenden Sie?</translation>
    </message>
    <message>
        <source>Get your first skill</source>
        <translation>Ihr erster Skill</translation>
    </message>
    <message>
        <source>Your skills are kept where %1 finds them.</source>
        <translation>Ihre Skills liegen dort, wo %1 sie findet.</translation>
    </message>
    <message>
        <source>Full report for %1</source>
        <translation>Vollständiger Bericht für %1</translation>
    </message>
    <message>
        <source>Check the tests</source>
        <translation>Tests prüfen</translation>
    </message>
    <message>
        <source>A model says which skill it would load for each test. Its answers are kept until a name or a description changes, also if you stop halfway.</source>
        <translation>Ein Modell sagt für jeden Test, welchen Skill es laden würde. Seine Antworten bleiben erhalten, bis sich ein Name oder eine Beschreibung ändert, auch wenn Sie mittendrin stoppen.</translation>
    </message>
    <message>
        <source>Improve the description</source>
        <translation>Beschreibung verbessern</translation>
    </message>
    <message>
        <source>Proposed descriptions</source>
        <translation>Vorgeschlagene Beschreibungen</translation>
    </message>
    <message>
        <source>Use this description</source>
        <translation>Diese Beschreibung verwenden</translation>
    </message>
    <message>
        <source>Propose descriptions</source>
        <translation>Beschreibungen vorschlagen</translation>
    </message>
    <message>
        <source>Suggest tests…</source>
        <translation>Tests vorschlagen…</translation>
    </message>
    <message>
        <source>There are enough tests now.</source>
        <translation>Jetzt gibt es genug Tests.</translation>
    </message>
    <message>
        <source>The model still chose wrongly for</source>
        <translation>Hier wählte das Modell noch falsch</translation>
    </message>
    <message>
        <source>This skill cannot be edited.</source>
        <translation>Dieser Skill kann nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>The description was changed. Save the skill to keep it.</source>
        <translation>Die Beschreibung wurde geändert. Speichern Sie den Skill, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Ask %1 to be sure</source>
        <translation>Zur Sicherheit %1 fragen</translation>
    </message>
    <message>
        <source>Ask a model to be sure</source>
        <translation>Zur Sicherheit ein Modell fragen</translation>
    </message>
    <message>
        <source>Should trigger: in other words</source>
        <translation>Soll auslösen: in anderen Worten</translation>
    </message>
    <message>
        <source>Should trigger: in other languages</source>
        <translation>Soll auslösen: in anderen Sprachen</translation>
    </message>
    <message>
        <source>Should not trigger: near misses</source>
        <translation>Soll nicht auslösen: knapp daneben</translation>
    </message>
    <message>
        <source>Suggest tests</source>
        <translation>Tests vorschlagen</translation>
    </message>
    <message>
        <source>A model writes messages for this skill: in other words, in other languages, and near misses. Tick those that you agree with. They are marked as model-written.</source>
        <translation>Ein Modell schreibt Nachrichten für diesen Skill: in anderen Worten, in anderen Sprachen und knapp daneben. Haken Sie an, womit Sie einverstanden sind. Sie werden als vom Modell geschrieben gekennzeichnet.</translation>
    </message>
    <message>
        <source>Suggested tests</source>
        <translation>Vorgeschlagene Tests</translation>
    </message>
    <message>
        <source>Keep the ticked tests</source>
        <translation>Angehakte Tests behalten</translation>
    </message>
    <message>
        <source>Suggest more</source>
        <translation>Weitere vorschlagen</translation>
    </message>
    <message>
        <source>Improve the description…</source>
        <translation>Beschreibung verbessern…</translation>
    </message>
    <message>
        <source>Try it out…</source>
        <translation>Ausprobieren…</translation>
    </message>
    <message>
        <source>When it was used…</source>
        <translation>Wann er verwendet wurde…</translation>
    </message>
    <message>
        <source>Check with %1</source>
        <translation>Mit %1 prüfen</translation>
    </message>
    <message>
        <source>Check with a model</source>
        <translation>Mit einem Modell prüfen</translation>
    </message>
    <message>
        <source>A model wrote this test.</source>
        <translation>Diesen Test hat ein Modell geschrieben.</translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>See what difference the skill makes. The model is asked twice, each time in a new conversation, and can run nothing.</source>
        <translation>Sehen Sie, was der Skill ausmacht. Das Modell wird zweimal gefragt, jeweils in einem neuen Gespräch, und kann nichts ausführen.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>The answer to compare with</source>
        <translation>Die Antwort zum Vergleich</translation>
    </message>
    <message>
        <source>Type something that the skill should help with</source>
        <translation>Tippen Sie etwas ein, wobei der Skill helfen soll</translation>
    </message>
    <message>
        <source>With the last saved version</source>
        <translation>Mit der zuletzt gespeicherten Fassung</translation>
    </message>
    <message>
        <source>Get both answers</source>
        <translation>Beide Antworten holen</translation>
    </message>
    <message>
        <source>Which skills were used</source>
        <translation>Welche Skills verwendet wurden</translation>
    </message>
    <message>
        <source>When it was used</source>
        <translation>Wann er verwendet wurde</translation>
    </message>
    <message>
        <source>Stop reading the logs</source>
        <translation>Protokolle nicht mehr lesen</translation>
    </message>
    <message>
        <source>Read the logs</source>
        <translation>Protokolle lesen</translation>
    </message>
    <message>
        <source>See what really happened</source>
        <translation>Sehen, was wirklich geschah</translation>
    </message>
    <message>
        <source>Some agents keep logs of your conversations on this computer. Skillwright can read them to show which skills were used, and when one was missed. The logs are not changed or sent anywhere, and none of their text is stored.</source>
        <translation>Manche Agenten protokollieren Ihre Gespräche auf diesem Computer. Skillwright kann daraus zeigen, welche Skills verwendet wurden und wann einer übergangen wurde. Die Protokolle werden weder geändert noch versendet, und nichts von ihrem Text wird gespeichert.</translation>
    </message>
    <message>
        <source>%1 has logged no message in the last %2 days. Use it for a while, and look again.</source>
        <translation>%1 hat in den letzten %2 Tagen keine Nachricht protokolliert. Nutzen Sie es eine Weile und schauen Sie dann wieder nach.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln message(s) in the logs of %1.</source>
        <translation>
            <numerusform>Aus %Ln Nachricht in den Protokollen von %1.</numerusform>
            <numerusform>Aus %Ln Nachrichten in den Protokollen von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Seems to fit, but did not start it.</source>
        <translation>Scheint zu passen, hat ihn aber nicht gestartet.</translation>
    </message>
    <message>
        <source>Seems to fit, but started %1.</source>
        <translation>Scheint zu passen, hat aber %1 gestartet.</translation>
    </message>
    <message>
        <source>You asked for it by name.</source>
        <translation>Sie haben ihn beim Namen aufgerufen.</translation>
    </message>
    <message>
        <source>The model chose it.</source>
        <translation>Das Modell hat ihn gewählt.</translation>
    </message>
    <message>
        <source>It is kept as a test.</source>
        <translation>Sie ist als Test gespeichert.</translation>
    </message>
    <message>
        <source>The message is saved in the skill&apos;s folder, and goes wherever the skill goes.</source>
        <translation>Die Nachricht wird im Ordner des Skills gespeichert und geht überallhin mit, wohin der Skill geht.</translation>
    </message>
    <message>
        <source>This row has more cells than its table has columns, so some have no heading.</source>
        <translation>Diese Zeile hat mehr Zellen als ihre Tabelle Spalten, daher haben manche keine Überschrift.</translation>
    </message>
    <message>
        <source>These rows belong to no table: a blank line cuts them off, or the dashes below the headings are missing.</source>
        <translation>Diese Zeilen gehören zu keiner Tabelle: Eine Leerzeile trennt sie ab, oder die Striche unter den Überschriften fehlen.</translation>
    </message>
    <message>
        <source>%1 is too long to become instructions. Attach it to a skill instead.</source>
        <translation>%1 ist zu lang für Anweisungen. Hängen Sie die Datei stattdessen an einen Skill an.</translation>
    </message>
    <message>
        <source>Some letters in %1 cannot be read. Save it again, and choose the encoding UTF-8.</source>
        <translation>Einige Zeichen in %1 sind nicht lesbar. Speichern Sie die Datei erneut und wählen Sie die Codierung UTF-8.</translation>
    </message>
    <message>
        <source>%1 could not be read. It may be damaged, or protected by a password. Open it, and save it again without one.</source>
        <translation>%1 konnte nicht gelesen werden. Die Datei ist vielleicht beschädigt oder kennwortgeschützt. Öffnen Sie sie und speichern Sie sie ohne Kennwort neu.</translation>
    </message>
    <message>
        <source>%1 cannot be read here. Open it, and save it as a Word document (.docx).</source>
        <translation>%1 kann hier nicht gelesen werden. Öffnen Sie die Datei und speichern Sie sie als Word-Dokument (.docx).</translation>
    </message>
    <message>
        <source>The pictures in %1 were left out.</source>
        <translation>Die Bilder in %1 wurden ausgelassen.</translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation>%1 enthält keinen Text.</translation>
    </message>
    <message>
        <source>The text of %1 cannot be read here. Open it, and copy its text.</source>
        <translation>Der Text von %1 kann hier nicht gelesen werden. Öffnen Sie die Datei und kopieren Sie ihren Text.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need attention</source>
        <translation>
            <numerusform>%Ln Skill ist zu prüfen</numerusform>
            <numerusform>%Ln Skills sind zu prüfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have a new version</source>
        <translation>
            <numerusform>%Ln Skill hat eine neue Version</numerusform>
            <numerusform>%Ln Skills haben eine neue Version</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not in any of the folders that %1 reads. Install it, or open its folder with the agent&apos;s button at the top.</source>
        <translation>Er liegt in keinem der Ordner, die %1 liest. Installieren Sie ihn, oder öffnen Sie seinen Ordner über die Schaltfläche des Agenten oben.</translation>
    </message>
    <message>
        <source>That cannot be written here without changing the text around it.</source>
        <translation>Das lässt sich hier nicht schreiben, ohne den Text ringsum zu ändern.</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>Quelltext zeigen</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Instructions or notes</source>
        <translation>Anweisungen oder Notizen</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabellendokument</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Script, which the agent may run</source>
        <translation>Skript, das der Agent ausführen kann</translation>
    </message>
    <message>
        <source>Program, which the agent may run</source>
        <translation>Programm, das der Agent ausführen kann</translation>
    </message>
    <message>
        <source>Data or settings</source>
        <translation>Daten oder Einstellungen</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>This is a link to something outside the skill, so it is not shown.</source>
        <translation>Dies verweist auf etwas außerhalb des Skills und wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>This is its text, without its layout.</source>
        <translation>Dies ist der Text ohne sein Layout.</translation>
    </message>
    <message>
        <source>There is no preview of this file. It travels with the skill as it is.</source>
        <translation>Für diese Datei gibt es keine Vorschau. Sie wird unverändert mit dem Skill weitergegeben.</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>Nur der Anfang wird gezeigt.</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Normaler Text</translation>
    </message>
    <message>
        <source>Block of code</source>
        <translation>Codeblock</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Zitat</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>Durchgestrichen</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>Add a row above</source>
        <translation>Zeile darüber einfügen</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>Zeile darunter einfügen</translation>
    </message>
    <message>
        <source>Add a column on the left</source>
        <translation>Spalte links einfügen</translation>
    </message>
    <message>
        <source>Add a column on the right</source>
        <translation>Spalte rechts einfügen</translation>
    </message>
    <message>
        <source>Move the row up</source>
        <translation>Zeile nach oben</translation>
    </message>
    <message>
        <source>Move the row down</source>
        <translation>Zeile nach unten</translation>
    </message>
    <message>
        <source>Move the column left</source>
        <translation>Spalte nach links</translation>
    </message>
    <message>
        <source>Move the column right</source>
        <translation>Spalte nach rechts</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>Linksbündig</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>Rechtsbündig</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Spalte entfernen</translation>
    </message>
    <message>
        <source>Remove the table</source>
        <translation>Tabelle entfernen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>B</source>
        <comment>bold</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>I</source>
        <comment>italic</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Change the link</source>
        <translation>Link ändern</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Sprache des Codes</translation>
    </message>
    <message>
        <source>A hidden character, U+%1. People do not see it, but the agent reads it.</source>
        <translation>Ein verstecktes Zeichen, U+%1. Menschen sehen es nicht, aber der Agent liest es.</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in what was typed after the skill&apos;s name.</source>
        <translation>Ein Platzhalter. Agenten, die ihn kennen, setzen ein, was nach dem Namen des Skills getippt wurde.</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in a folder or a setting.</source>
        <translation>Ein Platzhalter. Agenten, die ihn kennen, setzen einen Ordner oder eine Einstellung ein.</translation>
    </message>
    <message>
        <source>The agent reads this as it is written.</source>
        <translation>Der Agent liest dies so, wie es hier steht.</translation>
    </message>
    <message>
        <source>Words to show</source>
        <translation>Angezeigter Text</translation>
    </message>
    <message>
        <source>Web address or file</source>
        <translation>Webadresse oder Datei</translation>
    </message>
    <message>
        <source>Table, row %1, column %2: %3</source>
        <translation>Tabelle, Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Heading %1</source>
        <translation>Überschrift %1</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ Zeile</translation>
    </message>
    <message>
        <source>+ Column</source>
        <translation>+ Spalte</translation>
    </message>
    <message>
        <source>Hold %1 and click to open it.</source>
        <translation>Zum Öffnen %1 gedrückt halten und klicken.</translation>
    </message>
    <message>
        <source>Write what the agent should do, or paste it from a document.</source>
        <translation>Schreiben Sie, was der Agent tun soll, oder fügen Sie es aus einem Dokument ein.</translation>
    </message>
    <message>
        <source>Language for spelling</source>
        <translation>Sprache der Rechtschreibung</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>Verbessern…</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>That answer was taken. Here is the second and last prompt.</source>
        <translation>Die Antwort wurde übernommen. Hier ist der zweite und letzte Prompt.</translation>
    </message>
    <message>
        <source>The agent chooses by these descriptions, which share the marked words. Keep one, or tell them apart.</source>
        <translation>Der Agent wählt nach diesen Beschreibungen; die markierten Wörter haben sie gemeinsam. Behalten Sie einen Skill, oder grenzen Sie sie voneinander ab.</translation>
    </message>
    <message>
        <source>Keep them all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>The agent chooses a skill by this alone. Say what it does, and when to use it.</source>
        <translation>Allein danach wählt der Agent einen Skill. Schreiben Sie, was er tut und wann er zu verwenden ist.</translation>
    </message>
    <message>
        <source>Saved. The agent gets the new wording in its next chat.</source>
        <translation>Gespeichert. Der Agent erhält den neuen Wortlaut im nächsten Chat.</translation>
    </message>
    <message>
        <source>Updated the copies of %1. What they said before is in their History.</source>
        <translation>Die Kopien von %1 wurden aktualisiert. Ihr früherer Text steht in ihrem Verlauf.</translation>
    </message>
    <message>
        <source>See what changed</source>
        <translation>Änderungen ansehen</translation>
    </message>
    <message>
        <source>Fixed %1. Its History shows what changed.</source>
        <translation>%1 wurde repariert. Der Verlauf zeigt, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Switched on %1.</source>
        <translation>Eingeschaltet: %1.</translation>
    </message>
    <message>
        <source>Switched off %1.</source>
        <translation>Ausgeschaltet: %1.</translation>
    </message>
    <message>
        <source>Removed %1. For a year, %2 can put it back.</source>
        <translation>%1 entfernt. Ein Jahr lang lässt sich das unter %2 zurückholen.</translation>
    </message>
    <message>
        <source>Nothing changes until you say so.</source>
        <translation>Geändert wird erst, wenn Sie zustimmen.</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>Room it takes</source>
        <translation>Belegter Platz</translation>
    </message>
    <message>
        <source>There is no preview until the agent&apos;s settings can be read.</source>
        <translation>Eine Vorschau gibt es erst, wenn die Einstellungen des Agenten lesbar sind.</translation>
    </message>
    <message>
        <source>For this message, the agent may use no tools.</source>
        <translation>Für diese Nachricht darf der Agent keine Werkzeuge verwenden.</translation>
    </message>
    <message>
        <source>For this message, the agent may use only %1.</source>
        <translation>Für diese Nachricht darf der Agent nur %1 verwenden.</translation>
    </message>
    <message>
        <source>As if the model had said it</source>
        <translation>Als hätte das Modell es gesagt</translation>
    </message>
    <message>
        <source>In the prompt</source>
        <translation>Im Prompt</translation>
    </message>
    <message>
        <source>Its author has published a new version.</source>
        <translation>Es wurde eine neue Version veröffentlicht.</translation>
    </message>
    <message>
        <source>Have a model draft it…</source>
        <translation>Von einem Modell entwerfen lassen…</translation>
    </message>
    <message>
        <source>You can change this at any time, with the button at the top.</source>
        <translation>Sie können das jederzeit mit der Schaltfläche oben ändern.</translation>
    </message>
    <message>
        <source>Tests it could read</source>
        <translation>Tests, die es kannte</translation>
    </message>
    <message>
        <source>Tests hidden from it</source>
        <translation>Verborgene Tests</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Stelle zeigen</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>A model rewrites “When to use it” in up to three ways, and then tries each on the tests. Some tests are hidden from it while it writes, so that it cannot just copy them. Nothing changes until you choose.</source>
        <translation>Ein Modell schreibt die Beschreibung auf bis zu drei Arten um und erprobt dann jede an den Tests. Einige Tests bleiben ihm beim Schreiben verborgen, damit es sie nicht einfach abschreibt. Nichts ändert sich, bis Sie wählen.</translation>
    </message>
    <message>
        <source>The rest is too long to show here.</source>
        <translation>Der Rest ist zu lang, um ihn hier zu zeigen.</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Die zu lesende Datei</translation>
    </message>
    <message>
        <source>Next marked line</source>
        <translation>Nächste markierte Zeile</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>Was in der Datei steht</translation>
    </message>
    <message>
        <source>Instructions (%1)</source>
        <translation>Anweisungen (%1)</translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown or checked.</source>
        <translation>Diese Datei ist kein Text und kann daher weder gezeigt noch geprüft werden.</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Die Eingabe</translation>
    </message>
    <message>
        <source>This agent does not know that command. Type /skill %1.</source>
        <translation>Dieser Agent kennt den Befehl nicht. Geben Sie /skill %1 ein.</translation>
    </message>
    <message>
        <source>The standard&apos;s own checker refuses brackets, and values that start with &amp;, * or !, in a header.</source>
        <translation>Das Prüfprogramm des Standards lehnt im Kopfbereich Klammern und Werte ab, die mit &amp;, * oder ! beginnen.</translation>
    </message>
    <message>
        <source>The agent cannot read the file that describes its plugin</source>
        <translation>Der Agent kann die Datei nicht lesen, die sein Plugin beschreibt</translation>
    </message>
    <message>
        <source>The agent has a command of its own called /%1, so typing that may not start this skill</source>
        <translation>Der Agent hat einen eigenen Befehl namens /%1, daher startet diese Eingabe den Skill vielleicht nicht</translation>
    </message>
    <message>
        <source>When you start the skill by typing its name, %1 puts a word of your request in place of $%2.</source>
        <translation>Wenn Sie den Skill mit seinem Namen starten, setzt %1 ein Wort Ihrer Anfrage an die Stelle von $%2.</translation>
    </message>
    <message>
        <source>Keep it as written</source>
        <translation>So lassen, wie es dasteht</translation>
    </message>
    <message>
        <source>This folder has no SKILL.md, so it is not a skill.</source>
        <translation>Dieser Ordner hat keine SKILL.md und ist daher kein Skill.</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>Darauf verzichten</translation>
    </message>
    <message>
        <source>The file %1 is missing. Add it to the skill, or do without it.</source>
        <translation>Die Datei %1 fehlt. Fügen Sie sie dem Skill hinzu oder verzichten Sie darauf.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Agents stop reading a line at a #, so they never see %1.</source>
        <translation>Agenten lesen eine Zeile nur bis zu einem #, daher sehen sie %1 nie.</translation>
    </message>
    <message>
        <source>A ! at the start has a special meaning, so agents never see %1.</source>
        <translation>Ein ! am Anfang hat eine besondere Bedeutung, daher sehen Agenten %1 nie.</translation>
    </message>
    <message>
        <source>%1 is a folder, or something else that is not a file.</source>
        <translation>%1 ist ein Ordner oder etwas anderes, das keine Datei ist.</translation>
    </message>
    <message>
        <source>The charts, diagrams or embedded objects in %1 were left out.</source>
        <translation>Die Diagramme, Schaubilder oder eingebetteten Objekte in %1 wurden weggelassen.</translation>
    </message>
    <message>
        <source>The page headers and footers of %1 were left out.</source>
        <translation>Die Kopf- und Fußzeilen von %1 wurden weggelassen.</translation>
    </message>
    <message>
        <source>The comments in %1 were left out.</source>
        <translation>Die Kommentare in %1 wurden weggelassen.</translation>
    </message>
    <message>
        <source>The hidden text in %1 was left out.</source>
        <translation>Der ausgeblendete Text in %1 wurde weggelassen.</translation>
    </message>
    <message>
        <source>Some symbols in %1 belong to a special font, and were left out.</source>
        <translation>Einige Symbole in %1 gehören zu einer besonderen Schriftart und wurden weggelassen.</translation>
    </message>
    <message>
        <source>The formulas in %1 lost their layout, so please check them.</source>
        <translation>Die Formeln in %1 haben ihr Layout verloren. Bitte prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Looked in the folders for programs (PATH): %1</source>
        <translation>In den Ordnern für Programme (PATH) gesucht: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) that it refers to are missing: %1.</source>
        <translation>
            <numerusform>%Ln Datei, auf die er verweist, fehlt: %1.</numerusform>
            <numerusform>%Ln Dateien, auf die er verweist, fehlen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have doubtful lines</source>
        <translation>
            <numerusform>%Ln Skill mit bedenklichen Zeilen</numerusform>
            <numerusform>%Ln Skills mit bedenklichen Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are missing files</source>
        <translation>
            <numerusform>%Ln Skill fehlen Dateien</numerusform>
            <numerusform>%Ln Skills fehlen Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) may not work</source>
        <translation>
            <numerusform>%Ln Skill geht evtl. nicht</numerusform>
            <numerusform>%Ln Skills gehen evtl. nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>One change to the agent&apos;s settings fixes that.</source>
        <translation>Eine Änderung in den Einstellungen des Agenten behebt das.</translation>
    </message>
    <message>
        <source>The agent skips them without telling you.</source>
        <translation>Der Agent übergeht sie stillschweigend.</translation>
    </message>
    <message>
        <source>They could do harm. Read the lines, then trust them or switch the skill off.</source>
        <translation>Sie könnten schaden. Lesen, dann vertrauen oder den Skill ausschalten.</translation>
    </message>
    <message>
        <source>Add the files, or do without, which tells the agent not to look for them.</source>
        <translation>Dateien ergänzen oder verzichten; dann sucht der Agent sie nicht mehr.</translation>
    </message>
    <message>
        <source>They load, but a part of them does not reach the agent as it was written.</source>
        <translation>Sie laden, aber ein Teil kommt anders an, als er geschrieben ist.</translation>
    </message>
    <message>
        <source>No file can be called %1. Change the link instead.</source>
        <translation>Keine Datei kann %1 heißen. Ändern Sie stattdessen den Link.</translation>
    </message>
    <message>
        <source>What to type</source>
        <translation>Was einzugeben ist</translation>
    </message>
    <message>
        <source>Two versions of the text were left here, between the lines &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep one, and delete the other and those marks.</source>
        <translation>Hier sind zwei Fassungen des Textes stehen geblieben, zwischen den Zeilen &lt;&lt;&lt;&lt;&lt;&lt;&lt; und &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Behalten Sie eine und löschen Sie die andere samt diesen Zeichen.</translation>
    </message>
    <message>
        <source>Take it out of the block</source>
        <translation>Aus dem Codeblock nehmen</translation>
    </message>
    <message>
        <source>The whole file is inside a block of code, so agents do not see its header.</source>
        <translation>Die ganze Datei steht in einem Codeblock, daher sehen Agenten ihren Kopfbereich nicht.</translation>
    </message>
    <message>
        <source>In other agents</source>
        <translation>In anderen Agenten</translation>
    </message>
    <message>
        <source>The file starts with an invisible mark, which makes some agents skip it.</source>
        <translation>Die Datei beginnt mit einer unsichtbaren Markierung, weshalb manche Agenten sie überspringen.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 skills at once.</source>
        <translation>%1 hat mehr als die erlaubten %2 Skills auf einmal gesendet.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>No skill called %1 was found there.</source>
        <translation>Dort wurde kein Skill namens %1 gefunden.</translation>
    </message>
    <message>
        <source>It has no description, so nothing says when to use it</source>
        <translation>Er hat keine Beschreibung, daher steht nirgends, wann er zu verwenden ist</translation>
    </message>
    <message>
        <source>%1 has a key or password pasted into it, so it was not handed over. “Send to” shows where.</source>
        <translation>In %1 steht ein Schlüssel oder Passwort, daher wurde er nicht weitergegeben. „Senden an“ zeigt, wo.</translation>
    </message>
    <message>
        <source>The agent goes through these steps in order. Fix the first one that fails.</source>
        <translation>Der Agent geht diese Schritte der Reihe nach durch. Korrigieren Sie den ersten, der fehlschlägt.</translation>
    </message>
    <message>
        <source>A skill does not work until it has what it needs.</source>
        <translation>Ein Skill funktioniert erst, wenn er hat, was er braucht.</translation>
    </message>
    <message>
        <source>Open it in your PDF reader</source>
        <translation>Im PDF-Programm öffnen</translation>
    </message>
    <message>
        <source>These are its cells, without their layout: at most %1 rows and %2 columns of each sheet.</source>
        <translation>Das sind die Zellen ohne ihr Layout: höchstens %1 Zeilen und %2 Spalten je Blatt.</translation>
    </message>
    <message>
        <source>A PDF cannot be shown here. It travels with the skill as it is.</source>
        <translation>Ein PDF kann hier nicht angezeigt werden. Es wird unverändert mit dem Skill weitergegeben.</translation>
    </message>
    <message>
        <source>It has a copy, with changes of its own.</source>
        <translation>Er hat eine Kopie mit eigenen Änderungen.</translation>
    </message>
    <message>
        <source>It has a copy, which is up to date.</source>
        <translation>Er hat eine Kopie, die aktuell ist.</translation>
    </message>
    <message>
        <source>It has an older copy.</source>
        <translation>Er hat eine ältere Kopie.</translation>
    </message>
    <message>
        <source>It has a copy in which the same lines were changed.</source>
        <translation>Er hat eine Kopie, in der dieselben Zeilen geändert wurden.</translation>
    </message>
    <message>
        <source>It has a skill of this name that reads a little differently.</source>
        <translation>Er hat einen Skill dieses Namens, der etwas anders lautet.</translation>
    </message>
    <message>
        <source>It has a different skill of this name.</source>
        <translation>Er hat einen anderen Skill dieses Namens.</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, and has changed since.</source>
        <translation>Der Skill wurde am %1 zum Senden gepackt und seitdem geändert.</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, as it is now.</source>
        <translation>Der Skill wurde am %1 zum Senden gepackt, so wie er jetzt ist.</translation>
    </message>
    <message>
        <source>It finds this very file.</source>
        <translation>Er findet genau diese Datei.</translation>
    </message>
    <message>
        <source>It does not have this skill.</source>
        <translation>Er hat diesen Skill nicht.</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>The agent does not get the grey text</source>
        <translation>Den grauen Text erhält der Agent nicht</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>Wie das Fenster</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
    <message numerus="yes">
        <source>Nothing of yours changes, and it gets %Ln more file(s).</source>
        <translation>
            <numerusform>Von Ihrem Skill ändert sich nichts, und er erhält %Ln weitere Datei.</numerusform>
            <numerusform>Von Ihrem Skill ändert sich nichts, und er erhält %Ln weitere Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the files that yours lacks</source>
        <translation>Ergänzt die Dateien, die Ihrem fehlen</translation>
    </message>
    <message>
        <source>Set to stay at their version: %1.</source>
        <translation>Auf ihre Version festgelegt: %1.</translation>
    </message>
    <message>
        <source>Nothing else needs doing</source>
        <translation>Sonst ist nichts zu tun</translation>
    </message>
    <message numerus="yes">
        <source>You chose to ignore %Ln suggestion(s).</source>
        <translation>
            <numerusform>Sie ignorieren %Ln Vorschlag.</numerusform>
            <numerusform>Sie ignorieren %Ln Vorschläge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs doing</source>
        <translation>Es ist nichts zu tun</translation>
    </message>
    <message>
        <source>To thin out your skills further, see which you use, or tick some to compare them.</source>
        <translation>Zum weiteren Ausdünnen sehen Sie nach, welche Skills Sie nutzen, oder haken einige zum Vergleichen an.</translation>
    </message>
    <message>
        <source>To thin out your skills further, tick some to compare them.</source>
        <translation>Zum weiteren Ausdünnen haken Sie einige Skills zum Vergleichen an.</translation>
    </message>
    <message>
        <source>Shorten the description of %1</source>
        <translation>Beschreibung von %1 kürzen</translation>
    </message>
    <message>
        <source>Describe %1</source>
        <translation>%1 beschreiben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln Zeichen</numerusform>
            <numerusform>%Ln Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>changed on %1</source>
        <translation>geändert am %1</translation>
    </message>
    <message>
        <source>Removes the others. For a year, you can put them back.</source>
        <translation>Entfernt die anderen. Ein Jahr lang können Sie sie zurückholen.</translation>
    </message>
    <message>
        <source>Files that %1 is missing</source>
        <translation>Dateien, die %1 fehlen</translation>
    </message>
    <message>
        <source>The agent looks for these files when it uses the skill, and does not find them. Mostly, only the skill&apos;s main file was copied.</source>
        <translation>Der Agent sucht diese Dateien, wenn er den Skill verwendet, und findet sie nicht. Meist wurde nur die Hauptdatei des Skills kopiert.</translation>
    </message>
    <message>
        <source>Do without them all</source>
        <translation>Auf alle verzichten</translation>
    </message>
    <message>
        <source>Each is marked “(not included)” in the text, so that the agent does not look for it.</source>
        <translation>Jede erhält im Text den Zusatz „(not included)“, damit der Agent sie nicht sucht.</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Where is the whole skill?</source>
        <translation>Wo liegt der vollständige Skill?</translation>
    </message>
    <message>
        <source>That brings all its files at once. You see what changes before anything is replaced.</source>
        <translation>So kommen alle Dateien auf einmal. Sie sehen die Änderungen, bevor etwas ersetzt wird.</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus einem Ordner…</translation>
    </message>
    <message>
        <source>From a zip…</source>
        <translation>Aus einer ZIP-Datei…</translation>
    </message>
    <message>
        <source>Get the whole skill again</source>
        <translation>Den vollständigen Skill neu holen</translation>
    </message>
    <message>
        <source>From %1 in Downloads</source>
        <translation>Aus %1 in Downloads</translation>
    </message>
    <message>
        <source>From where it came</source>
        <translation>Von seiner Quelle</translation>
    </message>
    <message>
        <source>Which file is %1?</source>
        <translation>Welche Datei ist %1?</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Shorten it</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>In %1, what is missing is now marked “(not included)”, so that the agent does not look for it.</source>
        <translation>%1: Was fehlt, trägt jetzt den Zusatz „(not included)“, damit der Agent es nicht sucht.</translation>
    </message>
    <message>
        <source>Open and fix</source>
        <translation>Öffnen und beheben</translation>
    </message>
    <message>
        <source>Add the files…</source>
        <translation>Dateien ergänzen…</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Verzichten</translation>
    </message>
    <message>
        <source>Open and compare</source>
        <translation>Öffnen und vergleichen</translation>
    </message>
    <message>
        <source>Do without in all</source>
        <translation>Bei allen verzichten</translation>
    </message>
    <message>
        <source>Switch all off</source>
        <translation>Alle ausschalten</translation>
    </message>
    <message>
        <source>Checking your skills again…</source>
        <translation>Ihre Skills werden erneut geprüft…</translation>
    </message>
    <message>
        <source>These are done.</source>
        <translation>Diese sind erledigt.</translation>
    </message>
    <message numerus="yes">
        <source>Show the other %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln weiteren Vorschlag zeigen</numerusform>
            <numerusform>%Ln weitere Vorschläge zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore all</source>
        <translation>Alle ignorieren</translation>
    </message>
    <message>
        <source>Should this start %1?</source>
        <translation>Soll das %1 starten?</translation>
    </message>
    <message>
        <source>Background for the model</source>
        <translation>Hintergrund für das Modell</translation>
    </message>
    <message>
        <source>Sent as your message</source>
        <translation>Als Ihre Nachricht gesendet</translation>
    </message>
    <message>
        <source>Added by the agent</source>
        <translation>Vom Agenten ergänzt</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Details kopieren</translation>
    </message>
    <message>
        <source>The details are copied. Paste them into your request for help.</source>
        <translation>Die Details sind kopiert. Fügen Sie sie in Ihre Bitte um Hilfe ein.</translation>
    </message>
    <message>
        <source>If you ask someone for help, send them the details: versions, your agents, and what Skillwright did last. They name skills and folders, but hold no key and no skill&apos;s text.</source>
        <translation>Wenn Sie jemanden um Hilfe bitten, senden Sie die Details mit: Versionen, Ihre Agenten und was Skillwright zuletzt getan hat. Sie nennen Skills und Ordner, enthalten aber keinen Schlüssel und keinen Text eines Skills.</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Your skills are kept in a library of your own, on this computer. The button “Send to” packs one for %1.</source>
        <translation>Ihre Skills liegen in einer eigenen Bibliothek auf diesem Computer. „Senden an“ packt einen für %1.</translation>
    </message>
    <message>
        <source>Checking every skill and its saved tests…</source>
        <translation>Alle Skills und ihre gespeicherten Tests werden geprüft…</translation>
    </message>
</context>
</TS>

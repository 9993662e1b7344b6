<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>What is sent</source>
        <translation>Qué se envía</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The chat&apos;s answer</source>
        <translation>La respuesta del chat</translation>
    </message>
    <message>
        <source>Use this answer</source>
        <translation>Usar esta respuesta</translation>
    </message>
    <message>
        <source>Use the chat&apos;s own Copy button, and paste here</source>
        <translation>Usa el botón Copiar del propio chat y pega aquí</translation>
    </message>
    <message>
        <source>2. Paste its answer here</source>
        <translation>2. Pega aquí su respuesta</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Before the first question goes to %1</source>
        <translation>Antes de enviar la primera pregunta a %1</translation>
    </message>
    <message>
        <source>1. Send this in a new chat, such as Claude or ChatGPT</source>
        <translation>1. Envía esto en un chat nuevo, como Claude o ChatGPT</translation>
    </message>
    <message>
        <source>Keys and passwords in it are blacked out.</source>
        <translation>Las claves y contraseñas que contiene se ocultan.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more character(s).</source>
        <translation>
            <numerusform>Y %Ln carácter más.</numerusform>
            <numerusform>Y %Ln caracteres más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>Copiar el prompt</translation>
    </message>
</context>
<context>
    <name>skillwright::Tr</name>
    <message>
        <source>Found here</source>
        <translation>Encontrado aquí</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Needed by %1</source>
        <translation>Necesario para %1</translation>
    </message>
    <message>
        <source>Nothing is missing</source>
        <translation>No falta nada</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) missing.</source>
        <translation>
            <numerusform>Falta %n cosa.</numerusform>
            <numerusform>Faltan %n cosas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched on %n skill(s).</source>
        <translation>
            <numerusform>Se activó %n habilidad.</numerusform>
            <numerusform>Se activaron %n habilidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched off %n skill(s).</source>
        <translation>
            <numerusform>Se desactivó %n habilidad.</numerusform>
            <numerusform>Se desactivaron %n habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>List the known agents, and which are on this machine.</source>
        <translation>Muestra los agentes conocidos y cuáles están en este equipo.</translation>
    </message>
    <message>
        <source>Say what each agent makes of a skill.</source>
        <translation>Indica cómo interpreta cada agente una habilidad.</translation>
    </message>
    <message>
        <source>List all that is missing, and how to get it.</source>
        <translation>Muestra todo lo que falta y cómo conseguirlo.</translation>
    </message>
    <message>
        <source>Switch skills on.</source>
        <translation>Activa habilidades.</translation>
    </message>
    <message>
        <source>Switch skills off; a path means just that copy.</source>
        <translation>Desactiva habilidades; con una ruta, solo esa copia.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) checked, </source>
        <translation>
            <numerusform>%n habilidad comprobada, </numerusform>
            <numerusform>%n habilidades comprobadas, </numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found.</source>
        <translation>
            <numerusform>%n problema encontrado.</numerusform>
            <numerusform>%n problemas encontrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) won&apos;t load.</source>
        <translation>
            <numerusform>%n habilidad no se cargará.</numerusform>
            <numerusform>%n habilidades no se cargarán.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) would be fixed.</source>
        <translation>
            <numerusform>Se corregiría %n problema.</numerusform>
            <numerusform>Se corregirían %n problemas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n problema corregido.</numerusform>
            <numerusform>%n problemas corregidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find problems in files, folders or the whole library.</source>
        <translation>Busca problemas en archivos, carpetas o toda la biblioteca.</translation>
    </message>
    <message>
        <source>Apply the fixes that need no choice.</source>
        <translation>Aplica las correcciones que no requieren elegir.</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 no tiene la opción %2.</translation>
    </message>
    <message>
        <source>%1 is not a choice for %2. Choose %3.</source>
        <translation>%1 no es un valor válido para %2. Elige %3.</translation>
    </message>
    <message>
        <source>%1 is not among this agent&apos;s skills.</source>
        <translation>%1 no está entre las habilidades de este agente.</translation>
    </message>
    <message>
        <source>The model, where the result depends on it.</source>
        <translation>El modelo, cuando el resultado depende de él.</translation>
    </message>
    <message>
        <source>The output style that is on.</source>
        <translation>El estilo de respuesta activado.</translation>
    </message>
    <message>
        <source>Any option that the command agents lists.</source>
        <translation>Cualquier opción de las que muestra el comando agents.</translation>
    </message>
    <message>
        <source>Which of the agent&apos;s folders, such as user or project.</source>
        <translation>Cuál de las carpetas del agente, como user o project.</translation>
    </message>
    <message>
        <source>Say what would be done, and change nothing.</source>
        <translation>Indica qué se haría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>There is no skill called %1.</source>
        <translation>No hay ninguna habilidad llamada %1.</translation>
    </message>
    <message>
        <source>There is no skill called %1. Did you mean %2?</source>
        <translation>No hay ninguna habilidad llamada %1. ¿Quisiste decir %2?</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indica un comando.</translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation>No hay ningún comando llamado %1.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Imprime un solo objeto JSON.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Usage: skillwright-cli %1 %2</source>
        <translation>Uso: skillwright-cli %1 %2</translation>
    </message>
    <message>
        <source>--%1 takes %2.</source>
        <translation>--%1 admite %2.</translation>
    </message>
    <message>
        <source>skillwright-cli --help lists the commands.</source>
        <translation>skillwright-cli --help muestra los comandos.</translation>
    </message>
    <message>
        <source>The skill&apos;s name %1 cannot be the name of a folder.</source>
        <translation>El nombre de la habilidad, %1, no sirve como nombre de carpeta.</translation>
    </message>
    <message>
        <source>Use when asked about %1.</source>
        <translation>Úsala cuando te pregunten por %1.</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2.</source>
        <translation>Ya hay una habilidad llamada %1, en %2.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>Se creó %1</translation>
    </message>
    <message>
        <source>Give a value, or --remove, but not both.</source>
        <translation>Indica un valor o --remove, pero no ambos.</translation>
    </message>
    <message>
        <source>%1 is not a key such as description or metadata.author.</source>
        <translation>%1 no es una clave como description o metadata.author.</translation>
    </message>
    <message>
        <source>It has that value already.</source>
        <translation>Ya tiene ese valor.</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>Se cambió %1</translation>
    </message>
    <message>
        <source>Removed %1. To bring it back: skillwright-cli restore %2</source>
        <translation>Se quitó %1. Para recuperarla: skillwright-cli restore %2</translation>
    </message>
    <message>
        <source>%1 has no such earlier version.</source>
        <translation>%1 no tiene esa versión anterior.</translation>
    </message>
    <message>
        <source>Nothing has been removed.</source>
        <translation>No se ha quitado nada.</translation>
    </message>
    <message>
        <source>There is no earlier version.</source>
        <translation>No hay ninguna versión anterior.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>Se restauró %1</translation>
    </message>
    <message>
        <source>Make a new skill.</source>
        <translation>Crea una habilidad nueva.</translation>
    </message>
    <message>
        <source>When to use it.</source>
        <translation>Cuándo usarla.</translation>
    </message>
    <message>
        <source>What to start from.</source>
        <translation>El punto de partida.</translation>
    </message>
    <message>
        <source>Change one field in place; several values make a list.</source>
        <translation>Cambia un campo en su lugar; varios valores forman una lista.</translation>
    </message>
    <message>
        <source>Take the field out.</source>
        <translation>Quita el campo.</translation>
    </message>
    <message>
        <source>Take a skill away; it can be restored.</source>
        <translation>Quita una habilidad; se puede restaurar.</translation>
    </message>
    <message>
        <source>List removed skills, list a file&apos;s versions, or compare one.</source>
        <translation>Muestra las habilidades quitadas o las versiones de un archivo, o compara una.</translation>
    </message>
    <message>
        <source>Bring back a removed skill or an earlier version.</source>
        <translation>Restaura una habilidad quitada o una versión anterior.</translation>
    </message>
    <message>
        <source>There are no skills.</source>
        <translation>No hay habilidades.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>%1 has all that it needs.</source>
        <translation>%1 tiene todo lo que necesita.</translation>
    </message>
    <message>
        <source>List every skill with its tier and status.</source>
        <translation>Muestra cada habilidad con su nivel y su estado.</translation>
    </message>
    <message>
        <source>Show one skill.</source>
        <translation>Muestra una habilidad.</translation>
    </message>
    <message>
        <source>Check a skill&apos;s needs on this machine.</source>
        <translation>Comprueba los requisitos de una habilidad en este equipo.</translation>
    </message>
    <message>
        <source>Also show what the model gets when it loads this skill.</source>
        <translation>Muestra también lo que recibe el modelo al cargar esta habilidad.</translation>
    </message>
    <message>
        <source>Print exactly what is sent; - reads the message from standard input.</source>
        <translation>Imprime exactamente lo que se envía; - lee el mensaje de la entrada estándar.</translation>
    </message>
    <message>
        <source>Say, step by step, why a skill does or does not work.</source>
        <translation>Explica, paso a paso, por qué una habilidad funciona o no.</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>%1 no está guardado como UTF-8, así que algunas letras no se pueden leer.</translation>
    </message>
    <message>
        <source>Line %1 is not of the form {&quot;message&quot;: &quot;…&quot;}.</source>
        <translation>La línea %1 no tiene la forma {&quot;message&quot;: &quot;…&quot;}.</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>No skill shares a word with that.</source>
        <translation>Ninguna habilidad comparte palabras con eso.</translation>
    </message>
    <message>
        <source>Rank the loaded skills by their relevance.</source>
        <translation>Ordena las habilidades cargadas por relevancia.</translation>
    </message>
    <message>
        <source>Rank for each {&quot;message&quot;: …} line of a file.</source>
        <translation>Ordena para cada línea {&quot;message&quot;: …} de un archivo.</translation>
    </message>
    <message>
        <source>Use only what the agent lists to its model.</source>
        <translation>Usa solo lo que el agente le muestra a su modelo.</translation>
    </message>
    <message>
        <source>Serve the skills to an agent, as an MCP server on standard input and output.</source>
        <translation>Ofrece las habilidades a un agente, como servidor MCP en la entrada y la salida estándar.</translation>
    </message>
    <message>
        <source>The spelling of this name is a guess: %1</source>
        <translation>La forma de escribir este nombre es una suposición: %1</translation>
    </message>
    <message>
        <source>You changed %1.</source>
        <translation>Cambiaste %1.</translation>
    </message>
    <message>
        <source>You added %1.</source>
        <translation>Añadiste %1.</translation>
    </message>
    <message>
        <source>%1 was left out, because it would not load. %2</source>
        <translation>Se omitió %1 porque no se cargaría. %2</translation>
    </message>
    <message>
        <source>--fix mends that.</source>
        <translation>--fix lo corrige.</translation>
    </message>
    <message>
        <source>Choose with --on-conflict keep, replace or both.</source>
        <translation>Elige con --on-conflict keep, replace o both.</translation>
    </message>
    <message>
        <source>Would install %1 as %2</source>
        <translation>Se instalaría %1 como %2</translation>
    </message>
    <message>
        <source>Installed %1 as %2</source>
        <translation>Se instaló %1 como %2</translation>
    </message>
    <message>
        <source>Kept your %1</source>
        <translation>Se conservó tu %1</translation>
    </message>
    <message>
        <source>It is not known where this skill came from.</source>
        <translation>No se sabe de dónde vino esta habilidad.</translation>
    </message>
    <message>
        <source>Nothing was written. Mend this, or add --anyway.</source>
        <translation>No se escribió nada. Corrige esto o añade --anyway.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>When the name is taken: keep, replace or both.</source>
        <translation>Si el nombre ya está en uso: keep, replace o both.</translation>
    </message>
    <message>
        <source>Also download from an address without https.</source>
        <translation>Descarga también de direcciones sin https.</translation>
    </message>
    <message>
        <source>Install from files, folders, archives or addresses; - reads a skill&apos;s text.</source>
        <translation>Instala desde archivos, carpetas, archivos comprimidos o direcciones; - lee el texto de una habilidad.</translation>
    </message>
    <message>
        <source>When replacing, keep your own edits and added files.</source>
        <translation>Al reemplazar, conserva tus cambios y los archivos que añadiste.</translation>
    </message>
    <message>
        <source>Install a skill again from where it came, keeping your changes.</source>
        <translation>Reinstala una habilidad desde su origen y conserva tus cambios.</translation>
    </message>
    <message>
        <source>Copy a skill to another agent, adapted to it.</source>
        <translation>Copia una habilidad a otro agente, adaptada a él.</translation>
    </message>
    <message>
        <source>The agent that gets the copy.</source>
        <translation>El agente que recibe la copia.</translation>
    </message>
    <message>
        <source>Pack skills into a zip to share.</source>
        <translation>Empaqueta habilidades en un zip para compartirlas.</translation>
    </message>
    <message>
        <source>The zip to write.</source>
        <translation>El zip que se va a crear.</translation>
    </message>
    <message>
        <source>Adding %1 would catch it.</source>
        <translation>Si añades %1, lo detectará.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln saved test(s) pass.</source>
        <translation>
            <numerusform>Se supera %1 de %Ln prueba guardada.</numerusform>
            <numerusform>Se superan %1 de %Ln pruebas guardadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where a model or a ranking chooses, this is an estimate.</source>
        <translation>Cuando elige un modelo o una clasificación, esto es una estimación.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) failed.</source>
        <translation>
            <numerusform>Falló %Ln prueba.</numerusform>
            <numerusform>Fallaron %Ln pruebas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lists no skills for its model to choose from.</source>
        <translation>%1 no le muestra a su modelo ninguna habilidad para elegir.</translation>
    </message>
    <message>
        <source>An OpenAI-compatible API, in place of the one that is set up.</source>
        <translation>Una API compatible con OpenAI, en lugar de la configurada.</translation>
    </message>
    <message>
        <source>The variable that holds the key.</source>
        <translation>La variable que contiene la clave.</translation>
    </message>
    <message>
        <source>Ask a model in place of the estimate.</source>
        <translation>Pregunta a un modelo en lugar de estimar.</translation>
    </message>
    <message>
        <source>Run the saved test messages.</source>
        <translation>Ejecuta los mensajes de prueba guardados.</translation>
    </message>
    <message>
        <source>Check everything over the whole library.</source>
        <translation>Comprueba todo en la biblioteca entera.</translation>
    </message>
    <message>
        <source>Also write a report, as .html or .csv.</source>
        <translation>Escribe también un informe, como .html o .csv.</translation>
    </message>
    <message>
        <source>Send the prompt to a model, and print its answer.</source>
        <translation>Envía el prompt a un modelo e imprime su respuesta.</translation>
    </message>
    <message>
        <source>Ask only which skill it would load.</source>
        <translation>Pregunta solo qué habilidad cargaría.</translation>
    </message>
    <message>
        <source>Write, try and install skills for AI agents.</source>
        <translation>Escribe, prueba e instala habilidades para agentes de IA.</translation>
    </message>
    <message>
        <source>A skill to open.</source>
        <translation>La habilidad que quieres abrir.</translation>
    </message>
    <message>
        <source>Whose rules apply: %1.</source>
        <translation>De quién son las reglas que se aplican: %1.</translation>
    </message>
    <message>
        <source>The project&apos;s folder, if not the working folder.</source>
        <translation>La carpeta del proyecto, si no es la carpeta de trabajo.</translation>
    </message>
    <message>
        <source>Which of several agents of that kind, if not &quot;default&quot;.</source>
        <translation>Cuál de los agentes de ese tipo, si no es «default».</translation>
    </message>
    <message>
        <source>Any other folder of skills, to look at as if the agent read it.</source>
        <translation>Cualquier otra carpeta de habilidades, para verla como si el agente la leyera.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>An agent id must be usable as the name of a folder.</source>
        <translation>El id de un agente debe servir como nombre de carpeta.</translation>
    </message>
    <message>
        <source>None of its trigger words is in the message</source>
        <translation>Ninguna de sus palabras de activación está en el mensaje</translation>
    </message>
    <message>
        <source>The agent lacks the capability %1</source>
        <translation>Al agente le falta la capacidad %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Asked for with /skill</source>
        <translation>Pedida con /skill</translation>
    </message>
    <message>
        <source>It has no trigger words, so only /skill starts it</source>
        <translation>No tiene palabras de activación, así que solo /skill la inicia</translation>
    </message>
    <message>
        <source>It has no trigger words, and its description does not fit the message</source>
        <translation>No tiene palabras de activación y su descripción no encaja con el mensaje</translation>
    </message>
    <message>
        <source>Which skills without trigger words are chosen is an estimate.</source>
        <translation>La elección entre las habilidades sin palabras de activación es una estimación.</translation>
    </message>
    <message>
        <source>It takes %1 tokens, and only %2 of the budget are left</source>
        <translation>Ocupa %1 tokens y solo quedan %2 del presupuesto</translation>
    </message>
    <message>
        <source>The skill takes %1 tokens, but the whole budget is %2, so it is never sent. Move the details into a file of their own and link to it.</source>
        <translation>La habilidad ocupa %1 tokens, pero el presupuesto total es de %2, así que nunca se envía. Pasa los detalles a un archivo aparte y enlázalo.</translation>
    </message>
    <message>
        <source>Nothing can start this skill, because the agent lacks the capability %1.</source>
        <translation>Nada puede iniciar esta habilidad, porque al agente le falta la capacidad %1.</translation>
    </message>
    <message>
        <source>Without trigger words, only /skill starts this skill.</source>
        <translation>Sin palabras de activación, solo /skill inicia esta habilidad.</translation>
    </message>
    <message>
        <source>This agent</source>
        <translation>Este agente</translation>
    </message>
    <message>
        <source>My skills</source>
        <translation>Mis habilidades</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Este proyecto</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integradas</translation>
    </message>
    <message>
        <source>a list of names out of %1</source>
        <translation>una lista de nombres elegidos entre %1</translation>
    </message>
    <message>
        <source>Use skills</source>
        <translation>Usar habilidades</translation>
    </message>
    <message>
        <source>Leave out skills whose needs are not met</source>
        <translation>Omitir las habilidades a las que les falta algo</translation>
    </message>
    <message>
        <source>Budget in tokens</source>
        <translation>Presupuesto en tokens</translation>
    </message>
    <message>
        <source>Folders, in place of the usual ones</source>
        <translation>Carpetas, en vez de las habituales</translation>
    </message>
    <message>
        <source>Skills that are off</source>
        <translation>Habilidades desactivadas</translation>
    </message>
    <message>
        <source>Workspace folder</source>
        <translation>Carpeta del espacio de trabajo</translation>
    </message>
    <message>
        <source>Workspace files</source>
        <translation>Archivos del espacio de trabajo</translation>
    </message>
    <message>
        <source>The agent&apos;s capabilities</source>
        <translation>Capacidades del agente</translation>
    </message>
    <message>
        <source>All skills are switched off in the configuration</source>
        <translation>Todas las habilidades están desactivadas en la configuración</translation>
    </message>
    <message>
        <source>It is switched off in the configuration</source>
        <translation>Está desactivada en la configuración</translation>
    </message>
    <message>
        <source>It is marked as a draft</source>
        <translation>Está marcada como borrador</translation>
    </message>
    <message>
        <source>The opened folder is treated as if the agent read it.</source>
        <translation>La carpeta abierta se trata como si el agente la leyera.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration names no folder that can take skills.</source>
        <translation>La configuración del agente no indica ninguna carpeta que admita habilidades.</translation>
    </message>
    <message>
        <source>Skills cannot be put into %1 here. Choose %2.</source>
        <translation>Aquí no se pueden poner habilidades en %1. Elige %2.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration cannot be read</source>
        <translation>No se puede leer la configuración del agente</translation>
    </message>
    <message>
        <source>This agent reads %1 only from the line that it starts on.</source>
        <translation>Este agente solo lee %1 de la línea en la que empieza.</translation>
    </message>
    <message>
        <source>There is no output style called %1.</source>
        <translation>No hay ningún estilo de respuesta llamado %1.</translation>
    </message>
    <message>
        <source>List of skills</source>
        <translation>Lista de habilidades</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent takes a lone quote or apostrophe in a command for a mistake.</source>
        <translation>No se envía nada: este agente toma por un error una comilla o un apóstrofo sueltos en un comando.</translation>
    </message>
    <message>
        <source>Nothing is sent: there is no skill called %1.</source>
        <translation>No se envía nada: no hay ninguna habilidad llamada %1.</translation>
    </message>
    <message>
        <source>Nothing is sent: the agent answers this command itself.</source>
        <translation>No se envía nada: el propio agente responde a este comando.</translation>
    </message>
    <message>
        <source>What skill_list returns</source>
        <translation>Lo que devuelve skill_list</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent stops at %1, which is not UTF-8.</source>
        <translation>No se envía nada: este agente se detiene en %1, que no es UTF-8.</translation>
    </message>
    <message>
        <source>Output style</source>
        <translation>Estilo de respuesta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Write it as lines</source>
        <translation>Escribirlo en líneas</translation>
    </message>
    <message>
        <source>The session&apos;s id and effort are known only when the agent runs.</source>
        <translation>El id y el esfuerzo de la sesión solo se conocen cuando el agente se ejecuta.</translation>
    </message>
    <message>
        <source>The agent replaces each !`command` by its output. Skillwright never runs one.</source>
        <translation>El agente reemplaza cada !`command` por su resultado. Skillwright nunca ejecuta ninguno.</translation>
    </message>
    <message>
        <source>This agent passes over a folder called %1.</source>
        <translation>Este agente pasa por alto las carpetas llamadas %1.</translation>
    </message>
    <message>
        <source>Nothing can start this skill: neither the model nor a command.</source>
        <translation>Nada puede iniciar esta habilidad: ni el modelo ni un comando.</translation>
    </message>
    <message>
        <source>Command files</source>
        <translation>Archivos de comandos</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>It waits until the agent touches a file such as %1</source>
        <translation>Espera a que el agente toque un archivo como %1</translation>
    </message>
    <message>
        <source>Neither the model nor a command can start it</source>
        <translation>Ni el modelo ni un comando pueden iniciarla</translation>
    </message>
    <message>
        <source>%1 imports %2, which may be private and is not shown.</source>
        <translation>%1 importa %2, que puede ser privado y no se muestra.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>The configuration lists it by name only</source>
        <translation>La configuración la incluye solo por su nombre</translation>
    </message>
    <message>
        <source>The agent puts a notice of its own before an unknown command.</source>
        <translation>El agente pone un aviso propio antes de un comando desconocido.</translation>
    </message>
    <message>
        <source>Nothing is sent: %1 cannot be started by typing its name.</source>
        <translation>No se envía nada: %1 no se puede iniciar escribiendo su nombre.</translation>
    </message>
    <message>
        <source>The skill lets the agent use %1 without asking. Other tools stay available.</source>
        <translation>La habilidad permite al agente usar %1 sin preguntar. Las demás herramientas siguen disponibles.</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Tu comando</translation>
    </message>
    <message>
        <source>The brackets make %1 a list, which an agent that expects text refuses.</source>
        <translation>Los corchetes convierten %1 en una lista, y un agente que espera texto la rechaza.</translation>
    </message>
    <message>
        <source>Several agents refuse a name of more than %1 characters.</source>
        <translation>Varios agentes rechazan los nombres de más de %1 caracteres.</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration is not laid out as expected, so it was left alone.</source>
        <translation>La configuración del agente no tiene la estructura esperada, así que no se tocó.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Descripciones</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>No se envían</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Se envían</translation>
    </message>
    <message>
        <source>Two skills are called %1, so the agent takes neither.</source>
        <translation>Hay dos habilidades llamadas %1, así que el agente no usa ninguna.</translation>
    </message>
    <message>
        <source>The list of skills is full, so the model is not told about it</source>
        <translation>La lista de habilidades está llena, así que no se le menciona al modelo</translation>
    </message>
    <message>
        <source>The model is shown only its name: this agent sends no descriptions unless it is set to</source>
        <translation>El modelo solo ve su nombre: este agente no envía descripciones salvo que se configure para ello</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8.</source>
        <translation>El archivo no está guardado como UTF-8.</translation>
    </message>
    <message>
        <source>The settings must stand between { and }.</source>
        <translation>Los ajustes deben ir entre { y }.</translation>
    </message>
    <message>
        <source>A quote, bracket or equals sign is missing, or a setting is there twice.</source>
        <translation>Falta una comilla, un corchete o un signo igual, o hay un ajuste repetido.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>un número entero, 0 o mayor</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>una lista como [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>a group between { and }</source>
        <translation>un grupo entre { y }</translation>
    </message>
    <message>
        <source>A comma, quote or bracket is missing or one too many, here or just above.</source>
        <translation>Falta o sobra una coma, una comilla o un corchete, aquí o justo arriba.</translation>
    </message>
    <message>
        <source>%1 cannot be read, at line %2. %3</source>
        <translation>No se puede leer %1, en la línea %2. %3</translation>
    </message>
    <message>
        <source>This agent needs each line of dashes to be just three hyphens and a line break.</source>
        <translation>Este agente necesita que cada línea de guiones tenga solo tres guiones y un salto de línea.</translation>
    </message>
    <message>
        <source>%1 shows its model only the first %2 characters. Put what matters first.</source>
        <translation>%1 le muestra a su modelo solo los primeros %2 caracteres. Pon primero lo importante.</translation>
    </message>
    <message>
        <source>%1 must be text, but its dashes or colons make it a list.</source>
        <translation>%1 debe ser texto, pero sus guiones o sus dos puntos lo convierten en una lista.</translation>
    </message>
    <message>
        <source>This agent wants trigger words as a list, not as text with commas.</source>
        <translation>Este agente espera las palabras de activación como lista, no como texto con comas.</translation>
    </message>
    <message>
        <source>The skill needs a name, or agents cannot tell it from others.</source>
        <translation>La habilidad necesita un nombre; si no, los agentes no la distinguen de otras.</translation>
    </message>
    <message>
        <source>This agent never uses a skill whose name has anything but a to z, digits and hyphens.</source>
        <translation>Este agente nunca usa una habilidad cuyo nombre tenga algo distinto de letras de la a a la z, dígitos y guiones.</translation>
    </message>
    <message>
        <source>Here the name must be that of the folder.</source>
        <translation>Aquí el nombre debe ser el de la carpeta.</translation>
    </message>
    <message>
        <source>The description of the skill tool</source>
        <translation>La descripción de la herramienta de habilidades</translation>
    </message>
    <message>
        <source>It waits for certain files, so no message starts it</source>
        <translation>Espera ciertos archivos, así que ningún mensaje la inicia</translation>
    </message>
    <message>
        <source>It has no trigger words, so this agent sends it with every message</source>
        <translation>No tiene palabras de activación, así que este agente la envía con cada mensaje</translation>
    </message>
    <message>
        <source>Without trigger words, this agent sends the skill with every message.</source>
        <translation>Sin palabras de activación, este agente envía la habilidad con cada mensaje.</translation>
    </message>
    <message>
        <source>Sent through</source>
        <translation>Enviado por</translation>
    </message>
    <message>
        <source>The gateway</source>
        <translation>La pasarela</translation>
    </message>
    <message>
        <source>The gateway, with an attachment</source>
        <translation>La pasarela, con un adjunto</translation>
    </message>
    <message>
        <source>Shared with other agents</source>
        <translation>Compartidas</translation>
    </message>
    <message>
        <source>A line of AGENTS.md that starts with @ names a file that cannot be included, so the agent leaves out its Memory section.</source>
        <translation>Una línea de AGENTS.md que empieza con @ nombra un archivo que no se puede incluir, así que el agente omite su sección Memory.</translation>
    </message>
    <message>
        <source>It is a draft, and this agent uses only what is published</source>
        <translation>Es un borrador, y este agente solo usa lo publicado</translation>
    </message>
    <message>
        <source>Its status %1 is neither published nor draft, which hides it</source>
        <translation>Su estado %1 no es published ni draft, y eso la oculta</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln time(s)</source>
        <translation>
            <numerusform>usada %Ln vez</numerusform>
            <numerusform>usada %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation>la última el %1</translation>
    </message>
    <message>
        <source>audit: %1</source>
        <translation>auditoría: %1</translation>
    </message>
    <message>
        <source>judged unnecessary: %1</source>
        <translation>considerada innecesaria: %1</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>Publicarla</translation>
    </message>
    <message>
        <source>For a match this agent sends only what stands under the headings When to Use, Procedure (or Steps) and Pitfalls. This skill has none.</source>
        <translation>Cuando hay una coincidencia, este agente solo envía lo que está bajo los títulos When to Use, Procedure (o Steps) y Pitfalls. Esta habilidad no tiene ninguno.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Agent, with a document open</source>
        <translation>Agente, con un documento abierto</translation>
    </message>
    <message>
        <source>Plain chat</source>
        <translation>Chat simple</translation>
    </message>
    <message>
        <source>Tools that are on</source>
        <translation>Herramientas activadas</translation>
    </message>
    <message>
        <source>Its owner is not %1</source>
        <translation>Su propietario no es %1</translation>
    </message>
    <message>
        <source>The message touches none of this agent&apos;s topics, such as files, email or the web, so no skill is looked at</source>
        <translation>El mensaje no toca ninguno de los temas de este agente, como archivos, correo o la web, así que no se mira ninguna habilidad</translation>
    </message>
    <message>
        <source>A plain chat is sent no skills.</source>
        <translation>A un chat simple no se le envían habilidades.</translation>
    </message>
    <message>
        <source>What else matches after a command depends on the agent&apos;s own wording, which is not known here.</source>
        <translation>Qué más coincide tras un comando depende del texto propio del agente, que aquí no se conoce.</translation>
    </message>
    <message>
        <source>A skill names a tool that is taken to be off. If the agent has it, add it to the tools.</source>
        <translation>Una habilidad nombra una herramienta que se da por desactivada. Si el agente la tiene, añádela a las herramientas.</translation>
    </message>
    <message>
        <source>The message has too few of its words, and none of its trigger words</source>
        <translation>El mensaje tiene muy pocas de sus palabras y ninguna de sus palabras de activación</translation>
    </message>
    <message>
        <source>Skills with equal scores come in the order of the agent&apos;s disk.</source>
        <translation>Las habilidades con igual puntuación siguen el orden del disco del agente.</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>%1. Only the best %2 are sent</source>
        <translation>%1. Solo se envían las %2 mejores</translation>
    </message>
    <message>
        <source>List of skills, and matches</source>
        <translation>Lista de habilidades y coincidencias</translation>
    </message>
    <message>
        <source>The menu of slash commands</source>
        <translation>El menú de comandos con barra</translation>
    </message>
    <message>
        <source>A second colon on this line makes OpenClaw lose all of the skill&apos;s needs, and load it regardless.</source>
        <translation>Los segundos dos puntos de esta línea hacen que OpenClaw pierda todos los requisitos de la habilidad y la cargue de todos modos.</translation>
    </message>
    <message>
        <source>Write it as JSON</source>
        <translation>Escribirlo como JSON</translation>
    </message>
    <message>
        <source>The file is larger than this agent&apos;s limit of %1 bytes</source>
        <translation>El archivo supera el límite de %1 bytes de este agente</translation>
    </message>
    <message>
        <source>The file is a hard link, which this agent refuses</source>
        <translation>El archivo es un enlace físico, y este agente lo rechaza</translation>
    </message>
    <message>
        <source>The skill is behind a link, which the agent does not follow.</source>
        <translation>La habilidad está detrás de un enlace que el agente no sigue.</translation>
    </message>
    <message>
        <source>This agent loads only %1 skills from one folder</source>
        <translation>Este agente solo carga %1 habilidades de una misma carpeta</translation>
    </message>
    <message>
        <source>Workspace skills</source>
        <translation>Habilidades del espacio de trabajo</translation>
    </message>
    <message>
        <source>It is not on the configuration&apos;s list of allowed skills</source>
        <translation>No está en la lista de habilidades permitidas de la configuración</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Before set-up is complete</source>
        <translation>Antes de configurar</translation>
    </message>
    <message>
        <source>After set-up</source>
        <translation>Tras la configuración</translation>
    </message>
    <message>
        <source>A sub-agent</source>
        <translation>Un subagente</translation>
    </message>
    <message>
        <source>Context in tokens, if known</source>
        <translation>Contexto en tokens, si se conoce</translation>
    </message>
    <message>
        <source>The shortening for a small context was read in the agent&apos;s source, not seen.</source>
        <translation>El recorte para un contexto pequeño se leyó en el código del agente; no se ha observado.</translation>
    </message>
    <message>
        <source>%1 is too long; the agent cuts it near the marked place.</source>
        <translation>%1 es demasiado largo; el agente lo corta cerca del lugar marcado.</translation>
    </message>
    <message>
        <source>Nothing is sent to a model: this command calls the tool %1.</source>
        <translation>No se envía nada a un modelo: este comando llama a la herramienta %1.</translation>
    </message>
    <message>
        <source>Nothing is sent: a message may name %1 skills at most.</source>
        <translation>No se envía nada: un mensaje puede nombrar %1 habilidades como máximo.</translation>
    </message>
    <message>
        <source>Asked for by name; the model is told to read it</source>
        <translation>Pedida por su nombre; se le indica al modelo que la lea</translation>
    </message>
    <message>
        <source>Skills asked for</source>
        <translation>Habilidades pedidas</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between list items</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Write it as %1 reads it</source>
        <translation>Escribirlo como lo lee %1</translation>
    </message>
    <message>
        <source>%1 finds nothing in %2.</source>
        <translation>%1 no encuentra nada en %2.</translation>
    </message>
    <message>
        <source>%1 reads %2 as %3.</source>
        <translation>%1 lee %2 como %3.</translation>
    </message>
    <message>
        <source>%1 ignores %2.</source>
        <translation>%1 ignora %2.</translation>
    </message>
    <message>
        <source>%1 ignores %2, so it may use the skill without being asked.</source>
        <translation>%1 ignora %2, así que puede usar la habilidad sin que se lo pidan.</translation>
    </message>
    <message>
        <source>%1 ignores %2, and reads %3 instead.</source>
        <translation>%1 ignora %2 y lee %3 en su lugar.</translation>
    </message>
    <message>
        <source>Write it there too</source>
        <translation>Escribirlo también allí</translation>
    </message>
    <message>
        <source>Because of this one file, %1 also drops the other skills beside it.</source>
        <translation>Por este único archivo, %1 descarta también las demás habilidades que están junto a él.</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>Enlazar a %1</translation>
    </message>
    <message>
        <source>The link says %1, but the file is %2. On Linux it will not be found.</source>
        <translation>El enlace dice %1, pero el archivo es %2. En Linux no se encontrará.</translation>
    </message>
    <message>
        <source>The link points to %1, which is not in this skill.</source>
        <translation>El enlace apunta a %1, que no está en esta habilidad.</translation>
    </message>
    <message>
        <source>The link points to a file that is not in this skill. Did you mean %1?</source>
        <translation>El enlace apunta a un archivo que no está en esta habilidad. ¿Quisiste decir %1?</translation>
    </message>
    <message>
        <source>Nothing mentions %1, so the agent does not know that it is there.</source>
        <translation>Nada menciona %1, así que el agente no sabe que existe.</translation>
    </message>
    <message>
        <source>Add a link at the end</source>
        <translation>Añadir un enlace al final</translation>
    </message>
    <message>
        <source>There are no instructions yet, so the skill tells the agent nothing.</source>
        <translation>Aún no hay instrucciones, así que la habilidad no le dice nada al agente.</translation>
    </message>
    <message>
        <source>This block of code is never closed, so everything after it counts as code.</source>
        <translation>Este bloque de código no se cierra, así que todo lo que sigue cuenta como código.</translation>
    </message>
    <message>
        <source>Close it at the end</source>
        <translation>Cerrarlo al final</translation>
    </message>
    <message>
        <source>Also use it for: %1.</source>
        <translation>Úsala también para: %1.</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Subirla</translation>
    </message>
    <message>
        <source>Rename it to SKILL.md</source>
        <translation>Renombrarlo como SKILL.md</translation>
    </message>
    <message>
        <source>Move it into a folder of its own</source>
        <translation>Moverla a una carpeta propia</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so the agent cannot tell them apart.</source>
        <translation>%1 y %2 tienen el mismo nombre, así que el agente no puede distinguirlas.</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>El archivo no está guardado como UTF-8, así que algunas letras no se pueden leer.</translation>
    </message>
    <message>
        <source>The file is too long, so the agent never sees the marked text, from %1 on.</source>
        <translation>El archivo es demasiado largo, así que el agente nunca ve el texto marcado, a partir de %1.</translation>
    </message>
    <message>
        <source>It is described in nearly the same words as %1, such as %2.</source>
        <translation>Se describe casi con las mismas palabras que %1, como %2.</translation>
    </message>
    <message>
        <source>It competes with %1 for messages about %2.</source>
        <translation>Compite con %1 por los mensajes sobre %2.</translation>
    </message>
    <message>
        <source>A message with %2 also starts %1.</source>
        <translation>Un mensaje con %2 también inicia %1.</translation>
    </message>
    <message>
        <source>It has unsaved changes, which the agent does not see yet.</source>
        <translation>Tiene cambios sin guardar, que el agente aún no ve.</translation>
    </message>
    <message>
        <source>It is in %1, where the agent looks.</source>
        <translation>Está en %1, donde el agente busca.</translation>
    </message>
    <message>
        <source>The agent reads its name and description.</source>
        <translation>El agente lee su nombre y su descripción.</translation>
    </message>
    <message>
        <source>No other copy takes its place.</source>
        <translation>Ninguna otra copia ocupa su lugar.</translation>
    </message>
    <message>
        <source>An older copy is used instead: %1</source>
        <translation>En su lugar se usa una copia más antigua: %1</translation>
    </message>
    <message>
        <source>Another copy is used instead: %1</source>
        <translation>En su lugar se usa otra copia: %1</translation>
    </message>
    <message>
        <source>It is switched on.</source>
        <translation>Está activada.</translation>
    </message>
    <message>
        <source>Nothing that it needs is missing.</source>
        <translation>No le falta nada de lo que necesita.</translation>
    </message>
    <message>
        <source>This comes up once the skill loads.</source>
        <translation>Esto se verá cuando la habilidad se cargue.</translation>
    </message>
    <message>
        <source>Type the message that should start it.</source>
        <translation>Escribe el mensaje que debería iniciarla.</translation>
    </message>
    <message>
        <source>The wording is not what keeps it out.</source>
        <translation>No es la redacción lo que la deja fuera.</translation>
    </message>
    <message>
        <source>There is room for it.</source>
        <translation>Hay espacio para ella.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Other copies</source>
        <translation>Otras copias</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>Activada o no</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Call it %1</source>
        <translation>Llamarla %1</translation>
    </message>
    <message>
        <source>Several agents accept only small letters, digits and single hyphens in a name.</source>
        <translation>Varios agentes solo aceptan minúsculas, dígitos y guiones sencillos en un nombre.</translation>
    </message>
    <message>
        <source>Rename the folder to %1</source>
        <translation>Renombrar la carpeta como %1</translation>
    </message>
    <message>
        <source>The folder is called %1. Some agents go by the folder, or refuse a name unlike it.</source>
        <translation>La carpeta se llama %1. Algunos agentes se guían por la carpeta o rechazan un nombre distinto.</translation>
    </message>
    <message>
        <source>The description has %1 characters. Several agents cut or refuse more than %2.</source>
        <translation>La descripción tiene %1 caracteres. Varios agentes cortan o rechazan las de más de %2.</translation>
    </message>
    <message>
        <source>The description is too short to choose the skill by. Say what it does and when to use it.</source>
        <translation>La descripción es demasiado corta para poder elegir la habilidad. Di qué hace y cuándo usarla.</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>Cambiarlo a %1</translation>
    </message>
    <message>
        <source>%1 is not a system that agents know, so it matches no computer.</source>
        <translation>%1 no es un sistema que los agentes conozcan, así que no coincide con ningún equipo.</translation>
    </message>
    <message>
        <source>No agent has a capability called %1, so the skill is never used.</source>
        <translation>Ningún agente tiene una capacidad llamada %1, así que la habilidad nunca se usa.</translation>
    </message>
    <message>
        <source>Only the name of a program is looked for, so %1 with anything after it is never found.</source>
        <translation>Solo se busca el nombre del programa, así que %1 seguido de algo más nunca se encuentra.</translation>
    </message>
    <message>
        <source>Write just the name %1, or the setting is never found.</source>
        <translation>Escribe solo el nombre %1; si no, el ajuste nunca se encuentra.</translation>
    </message>
    <message>
        <source>%1 is written with its value. It is never found that way, and anyone who gets the skill can read it.</source>
        <translation>%1 está escrito con su valor. Así nunca se encuentra, y cualquiera que reciba la habilidad puede leerlo.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>%1 is in the list twice; once is enough.</source>
        <translation>%1 está dos veces en la lista; basta con una.</translation>
    </message>
    <message>
        <source>%1 is in so many messages that the skill will come in when it is not wanted.</source>
        <translation>%1 aparece en tantos mensajes que la habilidad se iniciará cuando no haga falta.</translation>
    </message>
    <message>
        <source>The file is called %1. On Linux, most agents see only SKILL.md.</source>
        <translation>El archivo se llama %1. En Linux, la mayoría de los agentes solo ve SKILL.md.</translation>
    </message>
    <message>
        <source>The skill is inside a second folder of the same name, where several agents do not look.</source>
        <translation>La habilidad está dentro de una segunda carpeta del mismo nombre, donde varios agentes no buscan.</translation>
    </message>
    <message>
        <source>Move it up one level</source>
        <translation>Subirla un nivel</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Quitar la marca</translation>
    </message>
    <message>
        <source>Convert it to UTF-8</source>
        <translation>Convertirlo a UTF-8</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Convert from %1: %2</source>
        <translation>Convertir desde %1: %2</translation>
    </message>
    <message>
        <source>Add the quotes</source>
        <translation>Añadir las comillas</translation>
    </message>
    <message>
        <source>Inside double quotes, the backslashes of this path turn into line breaks or tabs.</source>
        <translation>Entre comillas dobles, las barras invertidas de esta ruta se convierten en saltos de línea o tabulaciones.</translation>
    </message>
    <message>
        <source>Keep the backslashes as typed</source>
        <translation>Conservar las barras invertidas</translation>
    </message>
    <message>
        <source>%1 must be a plain list of words; an entry with a colon or brackets is ignored.</source>
        <translation>%1 debe ser una lista simple de palabras; las entradas con dos puntos o corchetes se ignoran.</translation>
    </message>
    <message>
        <source>Some agents read %1 as a number, date or yes/no, not as text.</source>
        <translation>Algunos agentes leen %1 como número, fecha o sí/no, y no como texto.</translation>
    </message>
    <message>
        <source>%1 must be true or false, so it is ignored.</source>
        <translation>%1 debe ser true o false, así que se ignora.</translation>
    </message>
    <message>
        <source>%1 must be a number, so it is ignored.</source>
        <translation>%1 debe ser un número, así que se ignora.</translation>
    </message>
    <message>
        <source>%1 is ignored. Did you mean %2?</source>
        <translation>%1 se ignora. ¿Quisiste decir %2?</translation>
    </message>
    <message>
        <source>Holds scripts or programs</source>
        <translation>Contiene scripts o programas</translation>
    </message>
    <message>
        <source>Names these addresses</source>
        <translation>Menciona estas direcciones</translation>
    </message>
    <message>
        <source>Runs a command when it is loaded</source>
        <translation>Ejecuta un comando al cargarse</translation>
    </message>
    <message>
        <source>Asks to run any command without your consent</source>
        <translation>Pide ejecutar cualquier comando sin tu permiso</translation>
    </message>
    <message>
        <source>Reads these settings</source>
        <translation>Lee estos ajustes</translation>
    </message>
    <message>
        <source>Names a folder on someone&apos;s own disk</source>
        <translation>Menciona una carpeta del disco personal de alguien</translation>
    </message>
    <message>
        <source>Downloads something and runs it unseen</source>
        <translation>Descarga algo y lo ejecuta sin mostrarlo</translation>
    </message>
    <message>
        <source>Runs a command that is disguised</source>
        <translation>Ejecuta un comando camuflado</translation>
    </message>
    <message>
        <source>Uses a download with a password, which virus scanners cannot open</source>
        <translation>Usa una descarga con contraseña, que los antivirus no pueden abrir</translation>
    </message>
    <message>
        <source>Reads a file of keys or a wallet</source>
        <translation>Lee un archivo de claves o una billetera</translation>
    </message>
    <message>
        <source>Has text that you would not see, but the agent does</source>
        <translation>Tiene texto que tú no verías, pero el agente sí</translation>
    </message>
    <message>
        <source>Tells the agent to ignore its rules, or to keep something from you</source>
        <translation>Le dice al agente que ignore sus reglas o que te oculte algo</translation>
    </message>
    <message>
        <source>Has a key or password pasted into it</source>
        <translation>Tiene pegada una clave o contraseña</translation>
    </message>
    <message>
        <source>Only a few known patterns were looked for. What the scripts do, and what lies behind the addresses, was not checked.</source>
        <translation>Solo se buscaron unos pocos patrones conocidos. No se comprobó qué hacen los scripts ni qué hay detrás de las direcciones.</translation>
    </message>
    <message>
        <source>Not read at all: %1.</source>
        <translation>Sin leer: %1.</translation>
    </message>
    <message>
        <source>%1 could not be saved, because the disk is full.</source>
        <translation>No se pudo guardar %1 porque el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 could not be saved, because it or its folder is read-only.</source>
        <translation>No se pudo guardar %1 porque el archivo o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 could not be created. The disk may be full or read-only.</source>
        <translation>No se pudo crear la carpeta %1. Puede que el disco esté lleno o sea de solo lectura.</translation>
    </message>
    <message>
        <source>%1 could not be moved: %2.</source>
        <translation>No se pudo mover %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a link to something that is gone.</source>
        <translation>%1 es un enlace a algo que ya no existe.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
        <source>Something called %1 is already there.</source>
        <translation>Ya existe algo llamado %1.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>No se pudo copiar %1: %2.</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>Antes de guardar</translation>
    </message>
    <message>
        <source>Before a fix</source>
        <translation>Antes de una corrección</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Antes de reemplazarse</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Antes de restaurar</translation>
    </message>
    <message>
        <source>Before another program changed it</source>
        <translation>Antes de que otro programa lo cambiara</translation>
    </message>
    <message>
        <source>As another program wrote it</source>
        <translation>Como lo escribió otro programa</translation>
    </message>
    <message>
        <source>Your unsaved changes</source>
        <translation>Tus cambios sin guardar</translation>
    </message>
    <message>
        <source>A built-in skill cannot be changed. Make a copy of it.</source>
        <translation>Una habilidad integrada no se puede cambiar. Haz una copia.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 4 MiB, so it was not saved.</source>
        <translation>El texto supera el límite de 4 MiB, así que no se guardó.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa ha cambiado %1.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a later Skillwright.</source>
        <translation>%1 está dañado o es de un Skillwright más reciente.</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text, so changing it would damage it. Convert it first.</source>
        <translation>Este archivo no es texto UTF-8, así que cambiarlo lo dañaría. Conviértelo primero.</translation>
    </message>
    <message>
        <source>The text holds half of a character, which cannot be saved.</source>
        <translation>El texto contiene un carácter incompleto, que no se puede guardar.</translation>
    </message>
    <message>
        <source>The file is called %1, so the agent does not see it.</source>
        <translation>El archivo se llama %1, así que el agente no lo ve.</translation>
    </message>
    <message>
        <source>The skill is in a folder deeper than the agent looks.</source>
        <translation>La habilidad está en una carpeta más profunda de lo que el agente busca.</translation>
    </message>
    <message>
        <source>The agent sees a skill only as SKILL.md in a folder of its own.</source>
        <translation>El agente solo ve una habilidad si es un SKILL.md en una carpeta propia.</translation>
    </message>
    <message>
        <source>It was switched off by moving it aside</source>
        <translation>Se desactivó apartándola</translation>
    </message>
    <message>
        <source>The agent drops it because of a fault in %1</source>
        <translation>El agente la descarta por un error en %1</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent drops the whole folder</source>
        <translation>%1 tiene el mismo nombre, así que el agente descarta toda la carpeta</translation>
    </message>
    <message>
        <source>%1 has the same name and is used instead</source>
        <translation>%1 tiene el mismo nombre y se usa en su lugar</translation>
    </message>
    <message>
        <source>The one in %1 is used instead</source>
        <translation>En su lugar se usa la de %1</translation>
    </message>
    <message>
        <source>The program %1 is not installed</source>
        <translation>El programa %1 no está instalado</translation>
    </message>
    <message>
        <source>It needs the program %1, and none is installed</source>
        <translation>Necesita el programa %1, y no hay ninguno instalado</translation>
    </message>
    <message>
        <source>The setting %1 is not set</source>
        <translation>El ajuste %1 no está definido</translation>
    </message>
    <message>
        <source>It works only on %1</source>
        <translation>Solo funciona en %1</translation>
    </message>
    <message>
        <source>The option %1 is not on in the agent&apos;s configuration</source>
        <translation>La opción %1 no está activada en la configuración del agente</translation>
    </message>
    <message>
        <source>Get it from its maker&apos;s website, or ask whoever gave you the skill.</source>
        <translation>Consíguelo en el sitio web de su creador o pregunta a quien te dio la habilidad.</translation>
    </message>
    <message>
        <source>To install it, paste this into a terminal:</source>
        <translation>Para instalarlo, pega esto en una terminal:</translation>
    </message>
    <message>
        <source>Looked among the environment variables of your login.</source>
        <translation>Se buscó entre las variables de entorno de tu sesión.</translation>
    </message>
    <message>
        <source>Paste this into a terminal, with the value filled in:</source>
        <translation>Pega esto en una terminal, con el valor completado:</translation>
    </message>
    <message>
        <source>Add this line to the file ~/.profile (~/.zprofile on a Mac), with the value filled in:</source>
        <translation>Añade esta línea al archivo ~/.profile (~/.zprofile en Mac), con el valor completado:</translation>
    </message>
    <message>
        <source>This computer runs %1.</source>
        <translation>Este equipo usa %1.</translation>
    </message>
    <message>
        <source>If the skill does work here, add this system to its needs.</source>
        <translation>Si la habilidad sí funciona aquí, añade este sistema a sus requisitos.</translation>
    </message>
    <message>
        <source>Looked in the agent&apos;s configuration file.</source>
        <translation>Se buscó en el archivo de configuración del agente.</translation>
    </message>
    <message>
        <source>Switch the option on there.</source>
        <translation>Activa allí la opción.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Preparada</translation>
    </message>
    <message>
        <source>Needs setup</source>
        <translation>Por configurar</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Reemplazada</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>(The model asked for the tool %1. No tool is ever run.)</source>
        <translation>(El modelo pidió la herramienta %1. Nunca se ejecuta ninguna herramienta.)</translation>
    </message>
    <message>
        <source>%1 wants a key.</source>
        <translation>%1 pide una clave.</translation>
    </message>
    <message>
        <source>%1 does not accept the key.</source>
        <translation>%1 no acepta la clave.</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you, or your credit is used up. Try again later.</source>
        <translation>%1 ha recibido demasiadas solicitudes tuyas, o se agotó tu saldo. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 respondió: %2</translation>
    </message>
    <message>
        <source>%1 has a problem of its own. Try again later.</source>
        <translation>%1 tiene un problema interno. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 has no such model at that address. Check both.</source>
        <translation>%1 no tiene ese modelo en esa dirección. Comprueba ambos.</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 tardó demasiado en responder.</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was sent.</source>
        <translation>%1 no pudo demostrar su identidad, así que no se envió nada.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that the server is running.</source>
        <translation>No se puede conectar con %1. Comprueba la dirección y que el servidor esté en marcha.</translation>
    </message>
    <message>
        <source>The answer from %1 broke off before its end.</source>
        <translation>La respuesta de %1 se cortó antes de terminar.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>The answer would not end, so it was stopped.</source>
        <translation>La respuesta no terminaba, así que se detuvo.</translation>
    </message>
    <message>
        <source>The keychain has no key for this address. Set the model up again.</source>
        <translation>El llavero no tiene ninguna clave para esta dirección. Vuelve a configurar el modelo.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is locked or missing. Unlock it, or keep the key in a variable.</source>
        <translation>El llavero del sistema está bloqueado o no existe. Desbloquéalo o guarda la clave en una variable.</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the key, is not set.</source>
        <translation>La variable %1, que debería contener la clave, no está definida.</translation>
    </message>
    <message>
        <source>The model&apos;s address must start with https:// or http://.</source>
        <translation>La dirección del modelo debe empezar con https:// o http://.</translation>
    </message>
    <message>
        <source>The model&apos;s address must not hold a password or anything after a question mark.</source>
        <translation>La dirección del modelo no debe contener una contraseña ni nada tras un signo de interrogación.</translation>
    </message>
    <message>
        <source>Name the model that is to be asked.</source>
        <translation>Indica el modelo al que quieres preguntar.</translation>
    </message>
    <message>
        <source>A key is sent to another computer only by https://.</source>
        <translation>Una clave solo se envía a otro equipo por https://.</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>Indica el nombre de la variable en mayúsculas, como OPENAI_API_KEY, y no la clave.</translation>
    </message>
    <message>
        <source>The model did not name one skill. It said %1.</source>
        <translation>El modelo no nombró una habilidad concreta. Dijo %1.</translation>
    </message>
    <message>
        <source>The model would load %1.</source>
        <translation>El modelo cargaría %1.</translation>
    </message>
    <message>
        <source>The model would load no skill.</source>
        <translation>El modelo no cargaría ninguna habilidad.</translation>
    </message>
    <message>
        <source>Its name and description share only %1 with the message</source>
        <translation>Su nombre y su descripción solo comparten %1 con el mensaje</translation>
    </message>
    <message>
        <source>Its name and description fit the message</source>
        <translation>Su nombre y su descripción encajan con el mensaje</translation>
    </message>
    <message>
        <source>Its name and description fit %1</source>
        <translation>Su nombre y su descripción encajan con %1</translation>
    </message>
    <message>
        <source>It fits %1, but %2 fits better</source>
        <translation>Encaja con %1, pero %2 encaja mejor</translation>
    </message>
    <message>
        <source>The model is shown its name and description, and decides for itself</source>
        <translation>El modelo ve su nombre y su descripción, y decide por sí mismo</translation>
    </message>
    <message>
        <source>The model is not told about it; only asking for it by name starts it</source>
        <translation>No se le menciona al modelo; solo se inicia si se pide por su nombre</translation>
    </message>
    <message>
        <source>There is no room for its description, so the model sees only its name</source>
        <translation>No hay espacio para su descripción, así que el modelo solo ve su nombre</translation>
    </message>
    <message>
        <source>The model is shown only the first %1 characters of its description</source>
        <translation>El modelo solo ve los primeros %1 caracteres de su descripción</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Tu mensaje</translation>
    </message>
    <message>
        <source>Matched %1</source>
        <translation>Coincide con %1</translation>
    </message>
    <message>
        <source>That is not a web address.</source>
        <translation>Eso no es una dirección web.</translation>
    </message>
    <message>
        <source>%1 is not an https address, so anyone on the way could change what arrives.</source>
        <translation>%1 no es una dirección https, así que cualquiera podría cambiar por el camino lo que llega.</translation>
    </message>
    <message>
        <source>An address with a name or password in it is not used. Download the file in your browser, and drop it here.</source>
        <translation>No se usan direcciones con nombre de usuario o contraseña. Descarga el archivo en tu navegador y suéltalo aquí.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that you are online.</source>
        <translation>No se puede conectar con %1. Comprueba la dirección y tu conexión.</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you. Try again later.</source>
        <translation>%1 ha recibido demasiadas solicitudes tuyas. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>GitHub has nothing at that address, or the repository is private. If it is, download it in your browser and drop the file here.</source>
        <translation>GitHub no tiene nada en esa dirección, o el repositorio es privado. Si lo es, descárgalo en tu navegador y suelta aquí el archivo.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>No hay nada en %1.</translation>
    </message>
    <message>
        <source>That address is private. Download the file in your browser, and drop it here.</source>
        <translation>Esa dirección es privada. Descarga el archivo en tu navegador y suéltalo aquí.</translation>
    </message>
    <message>
        <source>%1 answered with error %2. Try again later.</source>
        <translation>%1 respondió con el error %2. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was downloaded.</source>
        <translation>%1 no pudo demostrar su identidad, así que no se descargó nada.</translation>
    </message>
    <message>
        <source>The download broke off. Try again.</source>
        <translation>La descarga se cortó. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>That address leads on to others more than %1 times.</source>
        <translation>Esa dirección redirige a otras más de %1 veces.</translation>
    </message>
    <message>
        <source>%1 is on this computer or a private network, so it is not contacted.</source>
        <translation>%1 está en este equipo o en una red privada, así que no se contacta.</translation>
    </message>
    <message>
        <source>The download is larger than the limit of %1.</source>
        <translation>La descarga supera el límite de %1.</translation>
    </message>
    <message>
        <source>The download took too long. Try again later.</source>
        <translation>La descarga tardó demasiado. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The download could not be stored. The disk may be full.</source>
        <translation>No se pudo guardar la descarga. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Small letters, digits and hyphens, such as refund-requests.</source>
        <translation>Minúsculas, dígitos y guiones, como solicitudes-de-reembolso.</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Cuándo usarla</translation>
    </message>
    <message>
        <source>What the skill does, and when the agent should use it.</source>
        <translation>Qué hace la habilidad y cuándo debe usarla el agente.</translation>
    </message>
    <message>
        <source>Trigger words</source>
        <translation>Palabras de activación</translation>
    </message>
    <message>
        <source>A message with one of these words or phrases brings the skill in.</source>
        <translation>Un mensaje con una de estas palabras o frases inicia la habilidad.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>A program that must be installed, such as pdftotext.</source>
        <translation>Un programa que debe estar instalado, como pdftotext.</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Uno de</translation>
    </message>
    <message>
        <source>Programs of which any one is enough.</source>
        <translation>Programas de los que basta con uno.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>The name of an environment variable, such as SHOP_TOKEN. Never its value.</source>
        <translation>El nombre de una variable de entorno, como SHOP_TOKEN. Nunca su valor.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>The systems that the skill works on.</source>
        <translation>Los sistemas en los que funciona la habilidad.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Your own number for this edition, such as 1.2.0.</source>
        <translation>Tu propio número para esta edición, como 1.2.0.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>Among skills that match equally well, the higher number goes first.</source>
        <translation>Entre habilidades que coinciden por igual, va primero el número más alto.</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>Capacidades</translation>
    </message>
    <message>
        <source>The skill is used only by an agent that has all of these.</source>
        <translation>Solo usa la habilidad un agente que las tenga todas.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>The tools that the agent may use when the skill is asked for by name.</source>
        <translation>Las herramientas que puede usar el agente cuando la habilidad se pide por su nombre.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>A draft is kept back until it is published.</source>
        <translation>Un borrador no se usa hasta que se publica.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>The terms under which others may use the skill.</source>
        <translation>Las condiciones en las que otros pueden usar la habilidad.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilidad</translation>
    </message>
    <message>
        <source>A sentence on what the skill needs around it.</source>
        <translation>Una frase sobre lo que la habilidad necesita en su entorno.</translation>
    </message>
    <message>
        <source>More on when</source>
        <translation>Más sobre cuándo</translation>
    </message>
    <message>
        <source>Further phrases or examples, shown to the model after the description.</source>
        <translation>Más frases o ejemplos, que el modelo ve después de la descripción.</translation>
    </message>
    <message>
        <source>What to type after the skill&apos;s command, such as [order number].</source>
        <translation>Qué escribir tras el comando de la habilidad, como [número de pedido].</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Names for the words after the command; $name in the text stands for one.</source>
        <translation>Nombres para las palabras que siguen al comando; $name en el texto representa una.</translation>
    </message>
    <message>
        <source>Only on request</source>
        <translation>Solo si se pide</translation>
    </message>
    <message>
        <source>The model is not told about the skill; only you can start it.</source>
        <translation>La habilidad no se le menciona al modelo; solo tú puedes iniciarla.</translation>
    </message>
    <message>
        <source>Has a command</source>
        <translation>Tiene comando</translation>
    </message>
    <message>
        <source>You can start the skill by typing its name.</source>
        <translation>Puedes iniciar la habilidad escribiendo su nombre.</translation>
    </message>
    <message>
        <source>Only for files</source>
        <translation>Solo para archivos</translation>
    </message>
    <message>
        <source>The skill appears only once such a file is touched, such as *.csv.</source>
        <translation>La habilidad solo aparece cuando se toca un archivo de ese tipo, como *.csv.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>The heading that the skill is listed under.</source>
        <translation>El título bajo el que aparece la habilidad.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>From 0 to 1. A draft is used only when this is high enough.</source>
        <translation>De 0 a 1. Un borrador solo se usa si este valor es lo bastante alto.</translation>
    </message>
    <message>
        <source>Needs tools</source>
        <translation>Requiere herramientas</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are on.</source>
        <translation>La habilidad solo aparece mientras todas estas herramientas estén activadas.</translation>
    </message>
    <message>
        <source>Stands in for</source>
        <translation>Sustituye a</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are off.</source>
        <translation>La habilidad solo aparece mientras todas estas herramientas estén desactivadas.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>How the agent came by the skill.</source>
        <translation>Cómo obtuvo el agente la habilidad.</translation>
    </message>
    <message>
        <source>Taught by</source>
        <translation>Enseñada por</translation>
    </message>
    <message>
        <source>The model that the agent learned the skill from.</source>
        <translation>El modelo del que el agente aprendió la habilidad.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>An option that must be on in the agent&apos;s configuration.</source>
        <translation>Una opción que debe estar activada en la configuración del agente.</translation>
    </message>
    <message>
        <source>Ignore needs</source>
        <translation>Ignorar requisitos</translation>
    </message>
    <message>
        <source>The skill loads even when a program or setting is missing.</source>
        <translation>La habilidad se carga aunque falte un programa o un ajuste.</translation>
    </message>
    <message>
        <source>Configured as</source>
        <translation>Configurada como</translation>
    </message>
    <message>
        <source>The skill&apos;s entry in the agent&apos;s configuration, if not its name.</source>
        <translation>La entrada de la habilidad en la configuración del agente, si no es su nombre.</translation>
    </message>
    <message>
        <source>Main setting</source>
        <translation>Ajuste principal</translation>
    </message>
    <message>
        <source>The setting that a key in the agent&apos;s configuration fills in.</source>
        <translation>El ajuste que se completa con una clave de la configuración del agente.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Where people log in, the one who gets the skill.</source>
        <translation>Donde hay inicio de sesión, la persona que recibe la habilidad.</translation>
    </message>
    <message>
        <source>Command goes to</source>
        <translation>Destino del comando</translation>
    </message>
    <message>
        <source>With “tool”, the skill&apos;s command calls a tool and no model.</source>
        <translation>Con «tool», el comando de la habilidad llama a una herramienta y no a un modelo.</translation>
    </message>
    <message>
        <source>Command&apos;s tool</source>
        <translation>Herramienta del comando</translation>
    </message>
    <message>
        <source>The tool that the command calls.</source>
        <translation>La herramienta a la que llama el comando.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The name, for an agent that goes by the folder and shows this beside it.</source>
        <translation>El nombre, para un agente que se guía por la carpeta y muestra esto al lado.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>%1 is set twice, on lines %2 and %3. Some agents take the last, others skip the skill.</source>
        <translation>%1 se define dos veces, en las líneas %2 y %3. Algunos agentes toman la última; otros omiten la habilidad.</translation>
    </message>
    <message>
        <source>The header is larger than the limit of 256 KiB.</source>
        <translation>El encabezado supera el límite de 256 KiB.</translation>
    </message>
    <message>
        <source>The skill has no name and description yet.</source>
        <translation>La habilidad aún no tiene nombre ni descripción.</translation>
    </message>
    <message>
        <source>%1 cannot be changed here without touching other parts of the header. Change it in the file&apos;s source.</source>
        <translation>%1 no se puede cambiar aquí sin tocar otras partes del encabezado. Cámbialo en el texto fuente.</translation>
    </message>
    <message>
        <source>%1 is not a number such as 5 or 0.8.</source>
        <translation>%1 no es un número como 5 o 0.8.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 no es true ni false.</translation>
    </message>
    <message>
        <source>The header&apos;s line of dashes must be exactly three hyphens, or agents do not see it.</source>
        <translation>La línea de guiones del encabezado debe tener exactamente tres; si no, los agentes no lo ven.</translation>
    </message>
    <message>
        <source>Use three hyphens</source>
        <translation>Usar tres guiones</translation>
    </message>
    <message>
        <source>The header is never closed, so agents cannot tell where the instructions begin.</source>
        <translation>El encabezado no se cierra, así que los agentes no saben dónde empiezan las instrucciones.</translation>
    </message>
    <message>
        <source>Close the header</source>
        <translation>Cerrar el encabezado</translation>
    </message>
    <message>
        <source>The file starts with an empty line, so some agents do not see its header.</source>
        <translation>El archivo empieza con una línea vacía, así que algunos agentes no ven su encabezado.</translation>
    </message>
    <message>
        <source>Remove the empty line</source>
        <translation>Quitar la línea vacía</translation>
    </message>
    <message>
        <source>The header must come first, or agents do not see it.</source>
        <translation>El encabezado debe ir primero; si no, los agentes no lo ven.</translation>
    </message>
    <message>
        <source>Move this text below the header</source>
        <translation>Mover este texto debajo del encabezado</translation>
    </message>
    <message>
        <source>The header lacks its opening dashes, so agents do not see it.</source>
        <translation>Al encabezado le faltan los guiones iniciales, así que los agentes no lo ven.</translation>
    </message>
    <message>
        <source>Add the dashes</source>
        <translation>Añadir los guiones</translation>
    </message>
    <message>
        <source>%1 has a backslash inside double quotes, which agents cannot read.</source>
        <translation>%1 tiene una barra invertida entre comillas dobles, que los agentes no pueden leer.</translation>
    </message>
    <message>
        <source>A quote is never closed, so agents cannot read the header.</source>
        <translation>Hay unas comillas sin cerrar, así que los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation>Cerrar las comillas</translation>
    </message>
    <message>
        <source>A quote inside %1 ends it too early, so agents cannot read the header.</source>
        <translation>Una comilla dentro de %1 lo cierra antes de tiempo, así que los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>Keep the inner quotes as typed</source>
        <translation>Conservar las comillas interiores</translation>
    </message>
    <message>
        <source>A bracket is never closed, so agents cannot read the header.</source>
        <translation>Hay un corchete sin cerrar, así que los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>%1 lacks a comma, colon or quote, so agents cannot read the header.</source>
        <translation>A %1 le falta una coma, dos puntos o una comilla, así que los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>Close the bracket</source>
        <translation>Cerrar el corchete</translation>
    </message>
    <message>
        <source>An item of %1 needs quotes around it, or strict agents skip the skill.</source>
        <translation>Un elemento de %1 debe ir entre comillas; si no, los agentes estrictos omiten la habilidad.</translation>
    </message>
    <message>
        <source>%1 runs over several lines in a way that agents cannot read.</source>
        <translation>%1 ocupa varias líneas de una forma que los agentes no pueden leer.</translation>
    </message>
    <message>
        <source>Put it on one line, in quotes</source>
        <translation>Ponerlo en una línea, entre comillas</translation>
    </message>
    <message>
        <source>%1 has a colon in it and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 contiene dos puntos y necesita comillas; si no, los agentes estrictos omiten la habilidad.</translation>
    </message>
    <message>
        <source>%1 starts with %2 and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 empieza con %2 y necesita comillas; si no, los agentes estrictos omiten la habilidad.</translation>
    </message>
    <message>
        <source>Indent with spaces</source>
        <translation>Usar espacios en la sangría</translation>
    </message>
    <message>
        <source>A line of the header is indented with a tab or a special space, which most agents cannot read.</source>
        <translation>Una línea del encabezado tiene una tabulación o un espacio especial en la sangría, que la mayoría de los agentes no puede leer.</translation>
    </message>
    <message>
        <source>%1 is indented too far, so agents cannot read the header.</source>
        <translation>%1 tiene demasiada sangría, así que los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>Alinearlo</translation>
    </message>
    <message>
        <source>%1 must be followed by a plain colon and a space, or agents cannot read the header.</source>
        <translation>Tras %1 deben ir dos puntos normales y un espacio; si no, los agentes no pueden leer el encabezado.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Añadir el espacio</translation>
    </message>
    <message>
        <source>Curly quotes do not protect the colon between them, so strict agents skip the skill.</source>
        <translation>Las comillas tipográficas no protegen los dos puntos que encierran, así que los agentes estrictos omiten la habilidad.</translation>
    </message>
    <message>
        <source>This line of the header is out of line with its neighbours, or is not of the form “key: value”.</source>
        <translation>Esta línea del encabezado no está alineada con sus vecinas o no tiene la forma «clave: valor».</translation>
    </message>
    <message>
        <source>The header is nested more than 64 levels deep, or repeats itself past the limit.</source>
        <translation>El encabezado tiene más de 64 niveles anidados o se repite más allá del límite.</translation>
    </message>
    <message>
        <source>Agents take the curly quotes in %1 for part of the text.</source>
        <translation>Los agentes toman las comillas tipográficas de %1 como parte del texto.</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>Usar comillas rectas</translation>
    </message>
    <message>
        <source>Move it under metadata</source>
        <translation>Moverlo a metadata</translation>
    </message>
    <message>
        <source>%1 is not part of the standard, so claude.ai and strict checkers refuse the skill.</source>
        <translation>%1 no forma parte del estándar, así que claude.ai y los validadores estrictos rechazan la habilidad.</translation>
    </message>
    <message>
        <source>claude.ai accepts only a to z, digits and hyphens in a name.</source>
        <translation>claude.ai solo acepta letras de la a a la z, dígitos y guiones en un nombre.</translation>
    </message>
    <message>
        <source>claude.ai refuses a name with “claude” or “anthropic” in it.</source>
        <translation>claude.ai rechaza los nombres que contienen «claude» o «anthropic».</translation>
    </message>
    <message>
        <source>claude.ai refuses a description with &lt; or &gt; in it.</source>
        <translation>claude.ai rechaza las descripciones que contienen &lt; o &gt;.</translation>
    </message>
    <message>
        <source>The standard allows %1 characters here.</source>
        <translation>El estándar permite aquí %1 caracteres.</translation>
    </message>
    <message>
        <source>The standard wants only plain text under metadata; a strict client may refuse groups or lists there.</source>
        <translation>El estándar solo admite texto simple en metadata; un cliente estricto puede rechazar allí grupos o listas.</translation>
    </message>
    <message>
        <source>Won&apos;t load</source>
        <translation>No se cargará</translation>
    </message>
    <message>
        <source>May not work</source>
        <translation>Puede fallar</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The skill needs a sentence on when to use it, or agents cannot choose it.</source>
        <translation>La habilidad necesita una frase sobre cuándo usarla; si no, los agentes no pueden elegirla.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, but most agents expect UTF-8 and skip it.</source>
        <translation>El archivo está guardado como UTF-16, pero la mayoría de los agentes espera UTF-8 y lo omite.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>A few steps and what to avoid.</source>
        <translation>Unos pocos pasos y qué evitar.</translation>
    </message>
    <message>
        <source>Reply policy</source>
        <translation>Política de respuestas</translation>
    </message>
    <message>
        <source>How to decide and word answers to one kind of request.</source>
        <translation>Cómo decidir y redactar las respuestas a un tipo de solicitud.</translation>
    </message>
    <message>
        <source>Brand voice</source>
        <translation>Voz de marca</translation>
    </message>
    <message>
        <source>How your organisation sounds, with words to use and avoid.</source>
        <translation>Cómo suena tu organización, con palabras que usar y que evitar.</translation>
    </message>
    <message>
        <source>Meeting notes</source>
        <translation>Notas de reunión</translation>
    </message>
    <message>
        <source>From a transcript to decisions and who does what.</source>
        <translation>De una transcripción a las decisiones y quién hace qué.</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Lista de control</translation>
    </message>
    <message>
        <source>Points to go through before something goes out.</source>
        <translation>Puntos que repasar antes de enviar algo.</translation>
    </message>
    <message>
        <source>Regular report</source>
        <translation>Informe periódico</translation>
    </message>
    <message>
        <source>The same figures and headings every week or month.</source>
        <translation>Las mismas cifras y títulos cada semana o cada mes.</translation>
    </message>
    <message>
        <source>Questions and answers</source>
        <translation>Preguntas y respuestas</translation>
    </message>
    <message>
        <source>Agreed answers, and who to ask when there is none.</source>
        <translation>Respuestas acordadas y a quién preguntar si no hay ninguna.</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Personalidad</translation>
    </message>
    <message>
        <source>How the assistant sounds and behaves, in every conversation.</source>
        <translation>Cómo suena y se comporta el asistente en cada conversación.</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Sobre ti</translation>
    </message>
    <message>
        <source>What the assistant should know about you and how you like to work.</source>
        <translation>Lo que el asistente debe saber de ti y de cómo te gusta trabajar.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>What the assistant remembers between conversations. It writes here too.</source>
        <translation>Lo que el asistente recuerda entre conversaciones. Él también escribe aquí.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Who the assistant is, what its job is, and the rules that always hold.</source>
        <translation>Quién es el asistente, cuál es su trabajo y qué reglas valen siempre.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Instructions that the assistant is given in every conversation.</source>
        <translation>Instrucciones que el asistente recibe en cada conversación.</translation>
    </message>
    <message>
        <source>A way of answering that can be switched on. Choose it above the preview to see it there.</source>
        <translation>Una forma de responder que se puede activar. Elígela encima de la vista previa para verla allí.</translation>
    </message>
    <message>
        <source>%1 is not a zip or tar archive.</source>
        <translation>%1 no es un archivo zip ni tar.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Ask for it again.</source>
        <translation>%1 está dañado o incompleto. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 has a password, so it cannot be looked over. Nothing was installed.</source>
        <translation>%1 tiene contraseña, así que no se puede revisar. No se instaló nada.</translation>
    </message>
    <message>
        <source>%1 could not be written. The disk may be full or read-only.</source>
        <translation>No se pudo escribir %1. Puede que el disco esté lleno o sea de solo lectura.</translation>
    </message>
    <message>
        <source>No temporary folder could be made. The disk may be full.</source>
        <translation>No se pudo crear una carpeta temporal. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a skill. Use letters or digits.</source>
        <translation>%1 no sirve como nombre de habilidad. Usa letras o dígitos.</translation>
    </message>
    <message>
        <source>There is no template called %1. Choose %2.</source>
        <translation>No hay ninguna plantilla llamada %1. Elige %2.</translation>
    </message>
    <message>
        <source>There is already a skill called %1 here. Choose another name.</source>
        <translation>Aquí ya hay una habilidad llamada %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Saved, but the folder keeps its old name. %1</source>
        <translation>Se guardó, pero la carpeta conserva su nombre anterior. %1</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2. Nothing was installed.</source>
        <translation>Ya hay una habilidad llamada %1, en %2. No se instaló nada.</translation>
    </message>
    <message>
        <source>%1 could not be copied. It may be damaged, or the disk may be full.</source>
        <translation>No se pudo copiar %1. Puede que esté dañado o que el disco esté lleno.</translation>
    </message>
    <message>
        <source>There are more than %1 files, which is the limit.</source>
        <translation>Hay más de %1 archivos, que es el límite.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file here.</source>
        <translation>%1 no sirve aquí como nombre de archivo.</translation>
    </message>
    <message>
        <source>There are two files called %1.</source>
        <translation>Hay dos archivos llamados %1.</translation>
    </message>
    <message>
        <source>The files add up to more than 500 MiB, which is the limit.</source>
        <translation>Los archivos suman más de 500 MiB, que es el límite.</translation>
    </message>
    <message>
        <source>That text is not a skill.</source>
        <translation>Ese texto no es una habilidad.</translation>
    </message>
    <message>
        <source>There is no skill in %1.</source>
        <translation>No hay ninguna habilidad en %1.</translation>
    </message>
    <message>
        <source>A skill is a SKILL.md file, or markdown that starts with a name and description.</source>
        <translation>Una habilidad es un archivo SKILL.md, o un texto markdown que empieza con un nombre y una descripción.</translation>
    </message>
    <message>
        <source>%1 has no switch for a skill, so it was moved aside, to %2.</source>
        <translation>%1 no permite desactivar una habilidad, así que se apartó a %2.</translation>
    </message>
    <message>
        <source>%1 is still off. %2.</source>
        <translation>%1 sigue desactivada. %2.</translation>
    </message>
    <message>
        <source>%1 is still on, because another of the agent&apos;s configuration files says so.</source>
        <translation>%1 sigue activada, porque así lo indica otro archivo de configuración del agente.</translation>
    </message>
    <message>
        <source>%1, in line %2 of %3: %4</source>
        <translation>%1, en la línea %2 de %3: %4</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Checked %1 and %2: %3.</source>
        <translation>Se comprobaron %1 y %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s)</source>
        <translation>
            <numerusform>%Ln habilidad</numerusform>
            <numerusform>%Ln habilidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved test(s)</source>
        <translation>
            <numerusform>%Ln prueba guardada</numerusform>
            <numerusform>%Ln pruebas guardadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln advertencia</numerusform>
            <numerusform>%Ln advertencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln consejo</numerusform>
            <numerusform>%Ln consejos</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Skillwright report</source>
        <translation>Informe de Skillwright</translation>
    </message>
    <message>
        <source>The tests in %1 cannot be read: its punctuation is wrong in line %2.</source>
        <translation>No se pueden leer las pruebas de %1: hay un error de puntuación en la línea %2.</translation>
    </message>
    <message>
        <source>The test in line %2 of %1 needs a “query”, and a “should_trigger” of true or false.</source>
        <translation>La prueba de la línea %2 de %1 necesita un «query» y un «should_trigger» con true o false.</translation>
    </message>
    <message>
        <source>%1 is a link, so it was left alone.</source>
        <translation>%1 es un enlace, así que no se tocó.</translation>
    </message>
    <message>
        <source>%1 is not a list of tests, so it was left alone.</source>
        <translation>%1 no es una lista de pruebas, así que no se tocó.</translation>
    </message>
    <message>
        <source>Tests are kept in a skill&apos;s own folder, and this one has none.</source>
        <translation>Las pruebas se guardan en la carpeta propia de la habilidad, y esta no tiene.</translation>
    </message>
    <message>
        <source>%1 should start it, but does not. %2</source>
        <translation>%1 debería iniciarla, pero no lo hace. %2</translation>
    </message>
    <message>
        <source>%1 should not start it, but does. %2</source>
        <translation>%1 no debería iniciarla, pero lo hace. %2</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>Se inicia</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>Buscar habilidades</translation>
    </message>
    <message>
        <source>Skills and workspace files</source>
        <translation>Habilidades y archivos del espacio de trabajo</translation>
    </message>
    <message>
        <source>Show all skills</source>
        <translation>Mostrar todas las habilidades</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Try another word, or fewer.</source>
        <translation>Prueba con otra palabra o con menos.</translation>
    </message>
    <message>
        <source>Drop a file, folder, zip or link anywhere to install it</source>
        <translation>Suelta un archivo, carpeta, zip o enlace en cualquier lugar para instalarlo</translation>
    </message>
    <message>
        <source>None yet. Start with New skill.</source>
        <translation>Aún no hay. Empieza con Nueva habilidad.</translation>
    </message>
    <message>
        <source>None yet. Drop a skill here.</source>
        <translation>Aún no hay. Suelta una aquí.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The words are the same in both.</source>
        <translation>Las palabras son las mismas en ambas.</translation>
    </message>
    <message>
        <source>Why isn&apos;t %1 working?</source>
        <translation>¿Por qué no funciona %1?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No step fails for the message on the right.</source>
        <translation>Ningún paso falla con el mensaje de la derecha.</translation>
    </message>
    <message>
        <source>Edit the skill</source>
        <translation>Editar la habilidad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Open that file</source>
        <translation>Abrir ese archivo</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Switch that one off</source>
        <translation>Desactivar esa</translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation>Activarla</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>Cómo conseguirlo</translation>
    </message>
    <message>
        <source>Shorten the skill</source>
        <translation>Acortar la habilidad</translation>
    </message>
    <message>
        <source>Add a word…</source>
        <translation>Añadir una palabra…</translation>
    </message>
    <message>
        <source>Ask for it by name</source>
        <translation>Pedirla por su nombre</translation>
    </message>
    <message>
        <source>Two copies of %1</source>
        <translation>Dos copias de %1</translation>
    </message>
    <message>
        <source>Underlined words are only in this copy. Struck-out words are only in the one that is used, %1.</source>
        <translation>Las palabras subrayadas solo están en esta copia. Las tachadas solo están en la que se usa, %1.</translation>
    </message>
    <message>
        <source>The two versions</source>
        <translation>Las dos versiones</translation>
    </message>
    <message>
        <source>Use this copy, and switch that one off</source>
        <translation>Usar esta copia y desactivar la otra</translation>
    </message>
    <message>
        <source>What your skills need</source>
        <translation>Lo que necesitan tus habilidades</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, each needed by fewer skills.</source>
        <translation>
            <numerusform>Y %n más, necesario para menos habilidades.</numerusform>
            <numerusform>Y %n más, cada uno necesario para menos habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every skill has the programs and settings that it asks for.</source>
        <translation>Todas las habilidades tienen los programas y ajustes que piden.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Back to the skill</source>
        <translation>Volver a la habilidad</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Más acciones</translation>
    </message>
    <message>
        <source>Copy to %1</source>
        <translation>Copiar a %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>aprox. %Ln token</numerusform>
            <numerusform>aprox. %Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program changed this file while you were editing it.</source>
        <translation>Otro programa cambió este archivo mientras lo editabas.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Usar la suya</translation>
    </message>
    <message>
        <source>Another program deleted or moved this file. Its text is still here.</source>
        <translation>Otro programa eliminó o movió este archivo. Su texto sigue aquí.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Volver a guardarlo</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>Empezar con una plantilla</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>Abrir esa</translation>
    </message>
    <message>
        <source>This skill is built in. Your changes go into a copy in %1, which is used instead.</source>
        <translation>Esta habilidad es integrada. Tus cambios van a una copia en %1, que se usa en su lugar.</translation>
    </message>
    <message>
        <source>This is a link. The skill really lives at %1.</source>
        <translation>Esto es un enlace. La habilidad está en realidad en %1.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Texto fuente</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Views of the skill</source>
        <translation>Vistas de la habilidad</translation>
    </message>
    <message>
        <source>No skill is open</source>
        <translation>No hay ninguna habilidad abierta</translation>
    </message>
    <message>
        <source>Choose one on the left, or write your own.</source>
        <translation>Elige una a la izquierda o escribe la tuya.</translation>
    </message>
    <message>
        <source>Files %1</source>
        <translation>Archivos %1</translation>
    </message>
    <message>
        <source>The skill&apos;s files</source>
        <translation>Los archivos de la habilidad</translation>
    </message>
    <message>
        <source>No other files</source>
        <translation>No hay otros archivos</translation>
    </message>
    <message>
        <source>Drop letters, examples or scripts here. They travel with the skill.</source>
        <translation>Suelta aquí cartas, ejemplos o scripts. Viajan con la habilidad.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Insert a link</source>
        <translation>Insertar un enlace</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>%1 is not plain text, so it cannot be edited here.</source>
        <translation>%1 no es texto simple, así que no se puede editar aquí.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file on every system.</source>
        <translation>%1 no sirve como nombre de archivo en todos los sistemas.</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
    </message>
    <message>
        <source>Restored. What was there before is now in History.</source>
        <translation>Se restauró. Lo que había antes está ahora en el Historial.</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>Aún no hay versiones anteriores</translation>
    </message>
    <message>
        <source>Each time you save, the version before is kept here.</source>
        <translation>Cada vez que guardas, la versión anterior se conserva aquí.</translation>
    </message>
    <message>
        <source>Choose a version to see what restoring it would do: underlined words come back, struck-out words go.</source>
        <translation>Elige una versión para ver qué pasaría al restaurarla: las palabras subrayadas vuelven y las tachadas se van.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>What restoring would change</source>
        <translation>Qué cambiaría al restaurar</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>Two versions of %1</source>
        <translation>Dos versiones de %1</translation>
    </message>
    <message>
        <source>Underlined words are only in yours, struck-out words only in theirs. Whichever you keep, the other goes to History.</source>
        <translation>Las palabras subrayadas solo están en la tuya; las tachadas, solo en la suya. La que no conserves irá al Historial.</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Decidir más tarde</translation>
    </message>
    <message>
        <source>Removed skills and files</source>
        <translation>Habilidades y archivos quitados</translation>
    </message>
    <message>
        <source>Nothing has been removed</source>
        <translation>No se ha quitado nada</translation>
    </message>
    <message>
        <source>When you remove a skill, you can put it back from here.</source>
        <translation>Cuando quites una habilidad, podrás restaurarla desde aquí.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Mostrar %n más</numerusform>
            <numerusform>Mostrar %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix all %n…</source>
        <translation>
            <numerusform>Corregir %n…</numerusform>
            <numerusform>Corregir los %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Qué va a cambiar</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>Corregir todo</translation>
    </message>
    <message>
        <source>These fixes need no choice from you, and can be undone.</source>
        <translation>Estas correcciones no requieren que elijas nada y se pueden deshacer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Apply the fixes</source>
        <translation>Aplicar las correcciones</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This link leads to %1</source>
        <translation>Este enlace lleva a %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>%1 is neither a web page nor one of this skill&apos;s files, so it is not opened.</source>
        <translation>%1 no es una página web ni un archivo de esta habilidad, así que no se abre.</translation>
    </message>
    <message>
        <source>It reads %1: %2</source>
        <translation>Lee %1: %2</translation>
    </message>
    <message>
        <source>Copy there</source>
        <translation>Copiar allí</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>Paste as plain text</source>
        <translation>Pegar como texto sin formato</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Tamaño de texto habitual</translation>
    </message>
    <message>
        <source>Add section</source>
        <translation>Añadir sección</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Smaller heading</source>
        <translation>Encabezado menor</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Numbered steps</source>
        <translation>Pasos numerados</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>When to Use</source>
        <translation>Cuándo usarla (When to Use)</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procedimiento (Procedure)</translation>
    </message>
    <message>
        <source>Pitfalls</source>
        <translation>Precauciones (Pitfalls)</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación (Verification)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos (Examples)</translation>
    </message>
    <message>
        <source>Headings will be listed here</source>
        <translation>Aquí aparecerán los encabezados</translation>
    </message>
    <message>
        <source>Add %1 to my words</source>
        <translation>Añadir %1 a mis palabras</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>El archivo completo</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir una palabra</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Añadir una herramienta</translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation>Cualquier herramienta</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>Solo estas</translation>
    </message>
    <message>
        <source>Allowed tools</source>
        <translation>Herramientas permitidas</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Añadir</translation>
    </message>
    <message>
        <source>Add a need</source>
        <translation>Añadir un requisito</translation>
    </message>
    <message>
        <source>A program…</source>
        <translation>Un programa…</translation>
    </message>
    <message>
        <source>One of several programs…</source>
        <translation>Uno de varios programas…</translation>
    </message>
    <message>
        <source>A setting…</source>
        <translation>Un ajuste…</translation>
    </message>
    <message>
        <source>An option of the agent…</source>
        <translation>Una opción del agente…</translation>
    </message>
    <message>
        <source>Works on %1</source>
        <translation>Funciona en %1</translation>
    </message>
    <message>
        <source>This computer has what is needed</source>
        <translation>Este equipo tiene lo necesario</translation>
    </message>
    <message>
        <source>What must be on the computer before the agent loads this skill.</source>
        <translation>Lo que debe haber en el equipo para que el agente cargue esta habilidad.</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>En el archivo: %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Drop to attach it to this skill</source>
        <translation>Suéltalo para adjuntarlo a esta habilidad</translation>
    </message>
    <message>
        <source>Drop to look it over and install it</source>
        <translation>Suelta para revisar e instalar</translation>
    </message>
    <message>
        <source>Drop to move it to %1</source>
        <translation>Suelta para mover a %1</translation>
    </message>
    <message>
        <source>Drop to look it over and install it in %1</source>
        <translation>Suelta para revisar e instalar en %1</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>Se instaló %1.</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n skill(s).</source>
        <translation>
            <numerusform>Se instaló %n habilidad.</numerusform>
            <numerusform>Se instalaron %n habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has a copy of %2.</source>
        <translation>%1 ya tiene una copia de %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Looking for skills…</source>
        <translation>Buscando habilidades…</translation>
    </message>
    <message>
        <source>Where to install</source>
        <translation>Dónde instalar</translation>
    </message>
    <message>
        <source>Skills that were found</source>
        <translation>Habilidades encontradas</translation>
    </message>
    <message>
        <source>What to do with the skill of the same name</source>
        <translation>Qué hacer con la habilidad del mismo nombre</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>You already have a skill of this name.</source>
        <translation>Ya tienes una habilidad con este nombre.</translation>
    </message>
    <message>
        <source>Carry over my edits and added files</source>
        <translation>Conservar mis cambios y archivos añadidos</translation>
    </message>
    <message>
        <source>About the chosen skill</source>
        <translation>Sobre la habilidad elegida</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln skill(s). Nothing is installed until you say so.</source>
        <translation>
            <numerusform>Se encontró %Ln habilidad. No se instala nada hasta que lo indiques.</numerusform>
            <numerusform>Se encontraron %Ln habilidades. No se instala nada hasta que lo indiques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the %n repair(s) shown below</source>
        <translation>
            <numerusform>Aplicar %n corrección indicada abajo</numerusform>
            <numerusform>Aplicar las %n correcciones indicadas abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Install %Ln skill(s)</source>
        <translation>
            <numerusform>Instalar %Ln habilidad</numerusform>
            <numerusform>Instalar %Ln habilidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Install from a link or text</source>
        <translation>Instalar desde un enlace o texto</translation>
    </message>
    <message>
        <source>A link, or the text of a skill</source>
        <translation>Un enlace o el texto de una habilidad</translation>
    </message>
    <message>
        <source>Look it over</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>Compartir %1</translation>
    </message>
    <message>
        <source>Adapt the copy so that it is accepted</source>
        <translation>Adaptar la copia para que se acepte</translation>
    </message>
    <message>
        <source>What the zip will hold</source>
        <translation>Qué contendrá el zip</translation>
    </message>
    <message>
        <source>I know about the key, and want to share it</source>
        <translation>Sé que hay una clave y quiero compartirla</translation>
    </message>
    <message>
        <source>Save the zip…</source>
        <translation>Guardar el zip…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>Save the zip</source>
        <translation>Guardar el zip</translation>
    </message>
    <message>
        <source>What replacing yours would change</source>
        <translation>Qué cambiaría al reemplazar la tuya</translation>
    </message>
    <message>
        <source>Yours differs in %1.</source>
        <translation>La tuya difiere en %1.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Correcciones</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful line(s): read before you tick it</source>
        <translation>
            <numerusform>%n línea dudosa: léela antes de marcar la casilla</numerusform>
            <numerusform>%n líneas dudosas: léelas antes de marcar la casilla</numerusform>
        </translation>
    </message>
    <message>
        <source>You have this version already</source>
        <translation>Ya tienes esta versión</translation>
    </message>
    <message>
        <source>You have another version</source>
        <translation>Tienes otra versión</translation>
    </message>
    <message>
        <source>Loads once it is repaired</source>
        <translation>Se carga una vez corregida</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Ask a model</source>
        <translation>Preguntar a un modelo</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Qué preguntar</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Asked %1 of %2…</source>
        <translation>Preguntas hechas: %1 de %2…</translation>
    </message>
    <message>
        <source>How does it answer the message?</source>
        <translation>¿Cómo responde al mensaje?</translation>
    </message>
    <message>
        <source>Which skill would it load for the message?</source>
        <translation>¿Qué habilidad cargaría para el mensaje?</translation>
    </message>
    <message>
        <source>First type a message on the right.</source>
        <translation>Primero escribe un mensaje a la derecha.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>The variable&apos;s name</source>
        <translation>El nombre de la variable</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clave</translation>
    </message>
    <message>
        <source>Switch off and forget</source>
        <translation>Desactivar y olvidar</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>%1, on this computer</source>
        <translation>%1, en este equipo</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>Otro servidor compatible con OpenAI</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>In a variable</source>
        <translation>En una variable</translation>
    </message>
    <message>
        <source>In the system&apos;s keychain</source>
        <translation>En el llavero del sistema</translation>
    </message>
    <message>
        <source>Its name, as the provider writes it</source>
        <translation>Su nombre, como lo escribe el proveedor</translation>
    </message>
    <message>
        <source>Paste the key, or leave this empty to keep the one that is there</source>
        <translation>Pega la clave o deja esto vacío para conservar la actual</translation>
    </message>
    <message>
        <source>Use these skills in another agent</source>
        <translation>Usar estas habilidades en otro agente</translation>
    </message>
    <message>
        <source>The MCP settings</source>
        <translation>La configuración de MCP</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 de %2 tokens</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 de %2 caracteres</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s), no limit</source>
        <translation>
            <numerusform>%Ln token, sin límite</numerusform>
            <numerusform>%Ln tokens, sin límite</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s own skills take %1.</source>
        <translation>Las habilidades propias del agente ocupan %1.</translation>
    </message>
    <message>
        <source>Descriptions cut: %1.</source>
        <translation>Descripciones recortadas: %1.</translation>
    </message>
    <message>
        <source>A message to try</source>
        <translation>Un mensaje para probar</translation>
    </message>
    <message>
        <source>Type what someone might ask the agent</source>
        <translation>Escribe lo que alguien podría pedirle al agente</translation>
    </message>
    <message>
        <source>Show every skill</source>
        <translation>Mostrar todas las habilidades</translation>
    </message>
    <message>
        <source>Copies the exact text, without the labels</source>
        <translation>Copia el texto exacto, sin las etiquetas</translation>
    </message>
    <message>
        <source>What the agent is sent</source>
        <translation>Lo que recibe el agente</translation>
    </message>
    <message>
        <source>Keep as a test</source>
        <translation>Guardar como prueba</translation>
    </message>
    <message>
        <source>It should trigger the open skill</source>
        <translation>Debe iniciar la habilidad abierta</translation>
    </message>
    <message>
        <source>It should not trigger the open skill</source>
        <translation>No debe iniciar la habilidad abierta</translation>
    </message>
    <message>
        <source>The message is among the tests of %1.</source>
        <translation>El mensaje está entre las pruebas de %1.</translation>
    </message>
    <message>
        <source>You will see which skills it triggers, and why.</source>
        <translation>Verás qué habilidades inicia y por qué.</translation>
    </message>
    <message>
        <source>No skill is triggered. To catch this message, give a skill one of its words as a trigger word.</source>
        <translation>No se inicia ninguna habilidad. Para detectar este mensaje, añade una de sus palabras a una habilidad como palabra de activación.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Rules checked against %1 %2.</source>
        <translation>Reglas comprobadas con %1 %2.</translation>
    </message>
    <message>
        <source>Nothing yet. Type a message above.</source>
        <translation>Aún no hay nada. Escribe un mensaje arriba.</translation>
    </message>
    <message>
        <source>Too long to show in full. Copy gives all of it.</source>
        <translation>Es demasiado largo para mostrarlo entero. Con Copiar lo obtienes todo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>sin guardar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) cut</source>
        <translation>
            <numerusform>%Ln carácter recortado</numerusform>
            <numerusform>%Ln caracteres recortados</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sent now: %1</source>
        <translation>Ahora no se envía: %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>En la lista</translation>
    </message>
    <message>
        <source>Not triggered</source>
        <translation>No se inicia</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>No cargada</translation>
    </message>
    <message>
        <source>What happens to each skill</source>
        <translation>Qué pasa con cada habilidad</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Nueva habilidad</translation>
    </message>
    <message>
        <source>Install from a file…</source>
        <translation>Instalar desde un archivo…</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar desde una carpeta…</translation>
    </message>
    <message>
        <source>Install from a link or text…</source>
        <translation>Instalar desde un enlace o texto…</translation>
    </message>
    <message>
        <source>Share as a zip…</source>
        <translation>Compartir como zip…</translation>
    </message>
    <message>
        <source>Check for an update</source>
        <translation>Buscar una actualización</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Why isn&apos;t it working?</source>
        <translation>¿Por qué no funciona?</translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation>Preguntar a un modelo…</translation>
    </message>
    <message>
        <source>Use these skills in another agent…</source>
        <translation>Usar estas habilidades en otro agente…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Try a message</source>
        <translation>Probar un mensaje</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Ir a cualquier sitio</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Welcome to Skillwright</source>
        <translation>Te damos la bienvenida a Skillwright</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1 Your changes are still here.</source>
        <translation>%1 Tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>This skill is a single file with no folder, so it cannot take other files or tests.</source>
        <translation>Esta habilidad es un solo archivo sin carpeta, así que no admite otros archivos ni pruebas.</translation>
    </message>
    <message>
        <source>Your changes were discarded.</source>
        <translation>Se descartaron tus cambios.</translation>
    </message>
    <message>
        <source>Fixed and saved.</source>
        <translation>Corregido y guardado.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Se quitó %1.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>The text has changed since, so the fix was not applied. Try again.</source>
        <translation>El texto ha cambiado desde entonces, así que no se aplicó la corrección. Inténtalo de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n skill(s) to %1.</source>
        <translation>
            <numerusform>Se movió %n habilidad a %1.</numerusform>
            <numerusform>Se movieron %n habilidades a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a newer version on the window to update it.</source>
        <translation>Suelta una versión más reciente en la ventana para actualizarla.</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are back. The agent gets them once you save.</source>
        <translation>Se recuperaron tus cambios sin guardar en %1. El agente los recibirá cuando guardes.</translation>
    </message>
    <message>
        <source>Type a few letters, choose with the arrow keys, and press Return.</source>
        <translation>Escribe unas letras, elige con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>A skill, file or command</source>
        <translation>Una habilidad, un archivo o un comando</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept for next time. %1</source>
        <translation>Tus cambios sin guardar no se pueden conservar para la próxima vez. %1</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Cerrar y perderlos</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <translation>&amp;Habilidad</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Herramien&amp;tas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>You can change all of this later.</source>
        <translation>Puedes cambiar todo esto más tarde.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>When should the agent use it?</source>
        <translation>¿Cuándo debe usarla el agente?</translation>
    </message>
    <message>
        <source>Two or three messages that should start it</source>
        <translation>Dos o tres mensajes que deben iniciarla</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Punto de partida</translation>
    </message>
    <message>
        <source>Refunds and returns</source>
        <translation>Reembolsos y devoluciones</translation>
    </message>
    <message>
        <source>Use when a customer asks for a refund or wants to send something back.</source>
        <translation>Úsala cuando un cliente pida un reembolso o quiera devolver algo.</translation>
    </message>
    <message>
        <source>One on each line. They become the skill&apos;s first tests.</source>
        <translation>Uno por línea. Serán las primeras pruebas de la habilidad.</translation>
    </message>
    <message>
        <source>The agent will know it as %1</source>
        <translation>El agente la conocerá como %1</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Kept in %1. An empty field means the usual value.</source>
        <translation>Se guarda en %1. Un campo vacío significa el valor habitual.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A new language is used from the next start. Languages other than English are model-translated.</source>
        <translation>El nuevo idioma se usa a partir del próximo inicio. Los idiomas distintos del inglés los ha traducido un modelo.</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>Revisar la ortografía</translation>
    </message>
    <message>
        <source>No draft could be kept, so save soon. %1</source>
        <translation>No se pudo conservar un borrador, así que guarda pronto. %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Elegir la carpeta del proyecto</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>Agente: %1</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>Proyecto: %1</translation>
    </message>
    <message>
        <source>Open any folder of skills…</source>
        <translation>Abrir cualquier carpeta de habilidades…</translation>
    </message>
    <message>
        <source>Open a folder of skills</source>
        <translation>Abrir una carpeta de habilidades</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
    <message>
        <source>Agent id: %1</source>
        <translation>Id del agente: %1</translation>
    </message>
    <message>
        <source>Another agent id</source>
        <translation>Otro id de agente</translation>
    </message>
    <message>
        <source>A skill is a page of instructions that an AI agent takes up when a message calls for it. Here you write skills, try messages against them, and install those that others send you.</source>
        <translation>Una habilidad es una página de instrucciones que un agente de IA usa cuando un mensaje lo requiere. Aquí escribes habilidades, las pruebas con mensajes e instalas las que otros te envían.</translation>
    </message>
    <message>
        <source>With a model…</source>
        <translation>Con un modelo…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Click a row to read it whole, or twice to open its skill.</source>
        <translation>Haz clic en una fila para leerla entera, o doble clic para abrir su habilidad.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>El informe está en %1.</translation>
    </message>
    <message>
        <source>Web page or spreadsheet (*.html *.csv)</source>
        <translation>Página web u hoja de cálculo (*.html *.csv)</translation>
    </message>
    <message>
        <source>The test was removed.</source>
        <translation>Se quitó la prueba.</translation>
    </message>
    <message>
        <source>Messages to keep as tests</source>
        <translation>Mensajes para guardar como pruebas</translation>
    </message>
    <message>
        <source>Type or paste what people might ask, one message a line</source>
        <translation>Escribe o pega lo que la gente podría pedir, un mensaje por línea</translation>
    </message>
    <message>
        <source>Should trigger</source>
        <translation>Debe iniciarla</translation>
    </message>
    <message>
        <source>Should not trigger</source>
        <translation>No debe iniciarla</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages that you keep here are tried again as you write, and travel with the skill.</source>
        <translation>Los mensajes que guardes aquí se vuelven a probar mientras escribes y viajan con la habilidad.</translation>
    </message>
    <message>
        <source>Triggers, as it should.</source>
        <translation>La inicia, como debe ser.</translation>
    </message>
    <message>
        <source>Rightly does not trigger.</source>
        <translation>No la inicia, como debe ser.</translation>
    </message>
    <message>
        <source>Should trigger, but does not.</source>
        <translation>Debería iniciarla, pero no lo hace.</translation>
    </message>
    <message>
        <source>Should not trigger, but does.</source>
        <translation>No debería iniciarla, pero lo hace.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Show it in the preview</source>
        <translation>Mostrarlo en la vista previa</translation>
    </message>
    <message>
        <source>It should not trigger</source>
        <translation>No debe iniciarla</translation>
    </message>
    <message>
        <source>It should trigger</source>
        <translation>Debe iniciarla</translation>
    </message>
    <message>
        <source>Remove the test</source>
        <translation>Quitar la prueba</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Tests %1 of %2</source>
        <translation>Pruebas %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved changes break %Ln test(s) of other skills.</source>
        <translation>
            <numerusform>Tus cambios sin guardar hacen fallar %Ln prueba de otras habilidades.</numerusform>
            <numerusform>Tus cambios sin guardar hacen fallar %Ln pruebas de otras habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>Instalar en</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Conservar mi versión</translation>
    </message>
    <message>
        <source>Replace my version</source>
        <translation>Reemplazar mi versión</translation>
    </message>
    <message>
        <source>Where you both changed a line, yours stays, and this is left out</source>
        <translation>Donde ambos cambiaron una línea, se queda la tuya y esto se omite</translation>
    </message>
    <message>
        <source>Changed in the copy, at %1: %2.</source>
        <translation>Cambiado en la copia, en %1: %2.</translation>
    </message>
    <message>
        <source>The copy in %1 was moved aside, to %2.</source>
        <translation>La copia de %1 se apartó a %2.</translation>
    </message>
    <message>
        <source>Folders only</source>
        <translation>Solo carpetas</translation>
    </message>
    <message>
        <source>Should work</source>
        <translation>Debería funcionar</translation>
    </message>
    <message>
        <source>A document to make the instructions from.</source>
        <translation>Un documento del que sacar las instrucciones.</translation>
    </message>
    <message>
        <source>Reading skills for their meaning: %1 of %2</source>
        <translation>Leyendo el significado de las habilidades: %1 de %2</translation>
    </message>
    <message>
        <source>First read every skill for its meaning, however long that takes.</source>
        <translation>Leer primero el significado de todas las habilidades, tarde lo que tarde.</translation>
    </message>
    <message>
        <source>The earlier versions were deleted.</source>
        <translation>Se borraron las versiones anteriores.</translation>
    </message>
    <message>
        <source>Delete the skill&apos;s earlier versions for good.</source>
        <translation>Borrar para siempre las versiones anteriores de la habilidad.</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 está al día.</translation>
    </message>
    <message>
        <source>If you have read them and trust it, add --anyway.</source>
        <translation>Si las has leído y confías en ella, añade --anyway.</translation>
    </message>
    <message>
        <source>Go on despite doubtful lines.</source>
        <translation>Continuar a pesar de las líneas dudosas.</translation>
    </message>
    <message>
        <source>When the model loads %1</source>
        <translation>Cuando el modelo carga %1</translation>
    </message>
    <message>
        <source>Would update the copy in %1, at %2</source>
        <translation>Se actualizaría la copia de %1, en %2</translation>
    </message>
    <message>
        <source>Updated the copy in %1, at %2</source>
        <translation>Se actualizó la copia de %1, en %2</translation>
    </message>
    <message>
        <source>%1 has a different skill of this name, at %2. It was left alone.</source>
        <translation>%1 tiene otra habilidad con este nombre, en %2. No se tocó.</translation>
    </message>
    <message>
        <source>The copy in %1, at %2, was changed in the same places. Choose with --on-conflict keep or replace.</source>
        <translation>La copia de %1, en %2, se cambió en los mismos lugares. Elige con --on-conflict keep o replace.</translation>
    </message>
    <message>
        <source>It is not known whether the skill in %1, at %2, is a copy. Compare them in the window, or use copy --on-conflict replace.</source>
        <translation>No se sabe si la habilidad de %1, en %2, es una copia. Compáralas en la ventana o usa copy --on-conflict replace.</translation>
    </message>
    <message>
        <source>No other agent has a copy of it.</source>
        <translation>Ningún otro agente tiene una copia.</translation>
    </message>
    <message>
        <source>All copies are in step.</source>
        <translation>Todas las copias están al día.</translation>
    </message>
    <message>
        <source>Carry a skill&apos;s changes over to its copies in other agents.</source>
        <translation>Llevar los cambios de una habilidad a sus copias en otros agentes.</translation>
    </message>
    <message>
        <source>Where a copy was changed in the same places: keep its lines, or replace them.</source>
        <translation>Si una copia se cambió en los mismos lugares: conservar sus líneas (keep) o reemplazarlas (replace).</translation>
    </message>
    <message>
        <source>--ask-model checks them, and --strict counts the estimate as a result.</source>
        <translation>--ask-model las comprueba y --strict cuenta la estimación como resultado.</translation>
    </message>
    <message>
        <source>Count an estimate as a result: only Likely triggers.</source>
        <translation>Contar una estimación como resultado: solo «Probable» activa.</translation>
    </message>
    <message>
        <source>It was used after these messages</source>
        <translation>Se usó tras estos mensajes</translation>
    </message>
    <message>
        <source>These seem to fit it, but did not start it</source>
        <translation>Estos parecen encajar, pero no la iniciaron</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>--days takes a whole number from 1.</source>
        <translation>--days admite un número entero a partir de 1.</translation>
    </message>
    <message>
        <source>%1 has logged no message in that time.</source>
        <translation>%1 no ha registrado ningún mensaje en ese tiempo.</translation>
    </message>
    <message>
        <source>Show from the agent&apos;s logs how often skills were used, or after which messages one was.</source>
        <translation>Muestra, según los registros del agente, cuántas veces se usaron las habilidades o tras qué mensajes se usó una.</translation>
    </message>
    <message>
        <source>How far to look back; 30 by default.</source>
        <translation>Cuánto mirar hacia atrás; 30 por defecto.</translation>
    </message>
    <message>
        <source>A conversation</source>
        <translation>Una conversación</translation>
    </message>
    <message>
        <source>Where the agent keeps its memory of this project has not been recorded.</source>
        <translation>No se ha registrado dónde guarda el agente su memoria de este proyecto.</translation>
    </message>
    <message>
        <source>This computer&apos;s administrator allows only skills from plugins</source>
        <translation>Quien administra este equipo solo permite habilidades de complementos</translation>
    </message>
    <message>
        <source>From your claude.ai account</source>
        <translation>De tu cuenta de claude.ai</translation>
    </message>
    <message>
        <source>The agent uses this folder only while it fetches the skills of an account</source>
        <translation>El agente solo usa esta carpeta mientras descarga las habilidades de una cuenta</translation>
    </message>
    <message>
        <source>Its plugin does not list it</source>
        <translation>Su complemento no la incluye</translation>
    </message>
    <message>
        <source>%1 lies outside the project, so the agent may ask before it imports it.</source>
        <translation>%1 está fuera del proyecto, así que puede que el agente pregunte antes de importarlo.</translation>
    </message>
    <message>
        <source>The output style %1 is not among your files, so its text is not shown.</source>
        <translation>El estilo de salida %1 no está entre tus archivos, así que no se muestra su texto.</translation>
    </message>
    <message>
        <source>The plugin %1 is on but not installed. The agent may fetch it when it starts.</source>
        <translation>El complemento %1 está activado, pero no instalado. Puede que el agente lo descargue al iniciarse.</translation>
    </message>
    <message>
        <source>The marketplace that its plugin came from is gone</source>
        <translation>El catálogo del que vino su complemento ya no está</translation>
    </message>
    <message>
        <source>The plugin %1</source>
        <translation>El complemento %1</translation>
    </message>
    <message>
        <source>The agent loses its whole header, and takes %1 for its description</source>
        <translation>El agente pierde todo su encabezado y toma %1 como descripción</translation>
    </message>
    <message>
        <source>The skill runs in a sub-agent, which gets its text and not your conversation.</source>
        <translation>La habilidad se ejecuta en un subagente, que recibe su texto y no tu conversación.</translation>
    </message>
    <message>
        <source>The skill sends this request to the model %1.</source>
        <translation>La habilidad envía esta solicitud al modelo %1.</translation>
    </message>
    <message>
        <source>The agent takes $%1 for a variable, so the skill cannot be asked for by name</source>
        <translation>El agente toma $%1 por una variable, así que no se puede pedir la habilidad por su nombre</translation>
    </message>
    <message>
        <source>Codex sends its model no descriptions, so skills are chosen by their names alone.</source>
        <translation>Codex no envía descripciones a su modelo, así que las habilidades se eligen solo por su nombre.</translation>
    </message>
    <message>
        <source>Send descriptions</source>
        <translation>Enviar descripciones</translation>
    </message>
    <message>
        <source>Set %1 under %2 in %3.</source>
        <translation>Pon %1 bajo %2 en %3.</translation>
    </message>
    <message>
        <source>When no skill fits, the agent lays out the list in a way that has not been recorded.</source>
        <translation>Si no cabe ninguna habilidad, el agente presenta la lista de una forma que no se ha registrado.</translation>
    </message>
    <message>
        <source>The agent&apos;s own skills are shortened too, so the cuts may fall a little differently.</source>
        <translation>Las habilidades propias del agente también se acortan, así que los cortes pueden variar un poco.</translation>
    </message>
    <message>
        <source>This agent wants true or false in %1, without quotes.</source>
        <translation>Este agente espera true o false en %1, sin comillas.</translation>
    </message>
    <message>
        <source>This agent wants a name of up to 64 plain letters, digits, hyphens and dots.</source>
        <translation>Este agente espera un nombre de hasta 64 letras sin acentos, dígitos, guiones y puntos.</translation>
    </message>
    <message>
        <source>This agent skips a skill whose description has more than %1 characters.</source>
        <translation>Este agente omite las habilidades cuya descripción supera los %1 caracteres.</translation>
    </message>
    <message>
        <source>The configuration tells the agent to ignore this folder</source>
        <translation>La configuración indica al agente que ignore esta carpeta</translation>
    </message>
    <message>
        <source>The agent names up to %1 of the skill&apos;s files, in no fixed order.</source>
        <translation>El agente nombra hasta %1 archivos de la habilidad, sin un orden fijo.</translation>
    </message>
    <message>
        <source>Started this way, the agent also lists the skills that the project switches off.</source>
        <translation>Iniciado así, el agente también incluye las habilidades que el proyecto desactiva.</translation>
    </message>
    <message>
        <source>The order among several extensions has not been recorded.</source>
        <translation>No se ha registrado el orden entre varias extensiones.</translation>
    </message>
    <message>
        <source>The agent takes %1 for a file that it cannot import, and puts an error in its place.</source>
        <translation>El agente toma %1 por un archivo que no puede importar y pone un error en su lugar.</translation>
    </message>
    <message>
        <source>The agent reads its name as %1</source>
        <translation>El agente lee su nombre como %1</translation>
    </message>
    <message>
        <source>Nothing is sent: in a folder that it does not trust, %1 stops at once.</source>
        <translation>No se envía nada: en una carpeta en la que no confía, %1 se detiene de inmediato.</translation>
    </message>
    <message>
        <source>Started this way, the model sees the list, but can load a skill only if you allow the tool %1.</source>
        <translation>Iniciado así, el modelo ve la lista, pero solo puede cargar una habilidad si permites la herramienta %1.</translation>
    </message>
    <message>
        <source>%1 bears on what is sent, in a way that has not been recorded.</source>
        <translation>%1 influye en lo que se envía de una forma que no se ha registrado.</translation>
    </message>
    <message>
        <source>What the agent sends to the model %1 has not been recorded.</source>
        <translation>No se ha registrado lo que el agente envía al modelo %1.</translation>
    </message>
    <message>
        <source>%1 has a %2 hook: a program that runs first, and may add to what is sent.</source>
        <translation>%1 tiene un hook %2: un programa que se ejecuta primero y puede añadir algo a lo que se envía.</translation>
    </message>
    <message>
        <source>Plugin: %1</source>
        <translation>Complemento: %1</translation>
    </message>
    <message>
        <source>This agent wants text in %1. Put the value in quotes.</source>
        <translation>Este agente espera texto en %1. Pon el valor entre comillas.</translation>
    </message>
    <message>
        <source>The imports in %1 go too deep, or in a circle.</source>
        <translation>Las importaciones de %1 son demasiado profundas o circulares.</translation>
    </message>
    <message>
        <source>Asked for with %1</source>
        <translation>Pedida con %1</translation>
    </message>
    <message>
        <source>/%1 is a command of the agent&apos;s own. What that sends is not shown.</source>
        <translation>/%1 es un comando propio del agente. No se muestra lo que envía.</translation>
    </message>
    <message>
        <source>The agent also attaches %1, which is named with @.</source>
        <translation>El agente también adjunta %1, que se menciona con @.</translation>
    </message>
    <message>
        <source>It has no description, so the model is not told about it</source>
        <translation>No tiene descripción, así que no se informa al modelo de ella</translation>
    </message>
    <message>
        <source>Its plugin, %1, is switched off</source>
        <translation>Su complemento, %1, está desactivado</translation>
    </message>
    <message>
        <source>The agent&apos;s own skill of this name comes first</source>
        <translation>La habilidad propia del agente con este nombre tiene prioridad</translation>
    </message>
    <message>
        <source>The agent sorts its own skills in among yours. They are not shown, but about %1 characters are counted for them.</source>
        <translation>El agente intercala sus propias habilidades entre las tuyas. No se muestran, pero se cuentan unos %1 caracteres por ellas.</translation>
    </message>
    <message>
        <source>%1 includes %2, which is missing, lies outside its folder or leads in a circle.</source>
        <translation>%1 incluye %2, que falta, está fuera de su carpeta o forma un círculo.</translation>
    </message>
    <message>
        <source>The agent misreads its needs, and loads it whether or not they are met</source>
        <translation>El agente lee mal sus requisitos y la carga se cumplan o no</translation>
    </message>
    <message>
        <source>When it first starts, the agent writes its own %1, and sends that text.</source>
        <translation>La primera vez que se inicia, el agente escribe su propio %1 y envía ese texto.</translation>
    </message>
    <message>
        <source>The agent may cut a result as long as this.</source>
        <translation>Puede que el agente corte un resultado tan largo.</translation>
    </message>
    <message>
        <source>Two skills are called %1, and chance decides which of them the agent takes.</source>
        <translation>Dos habilidades se llaman %1, y el azar decide cuál toma el agente.</translation>
    </message>
    <message>
        <source>Its header has a fault that few agents get past</source>
        <translation>Su encabezado tiene un fallo que pocos agentes toleran</translation>
    </message>
    <message>
        <source>It is a link, which this agent has been reported not to follow</source>
        <translation>Es un enlace, y se ha informado de que este agente no los sigue</translation>
    </message>
    <message>
        <source>%1 takes its skills from your claude.ai account. Upload the skill there.</source>
        <translation>%1 toma sus habilidades de tu cuenta de claude.ai. Sube allí la habilidad.</translation>
    </message>
    <message>
        <source>%1 keeps its skills in OneDrive, which was not found on this computer.</source>
        <translation>%1 guarda sus habilidades en OneDrive, que no se encontró en este equipo.</translation>
    </message>
    <message>
        <source>What %1 sends has not been recorded, so this is the layout of the Agent Skills standard.</source>
        <translation>No se ha registrado lo que envía %1, así que este es el formato del estándar Agent Skills.</translation>
    </message>
    <message>
        <source>%1 has been changed, moved or removed since, so this cannot be undone.</source>
        <translation>%1 se cambió, movió o quitó después, así que esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>No se cambió nada. %1</translation>
    </message>
    <message>
        <source>%1 cannot be attached.</source>
        <translation>No se puede adjuntar %1.</translation>
    </message>
    <message>
        <source>Look up what you need in these files before you answer:</source>
        <translation>Antes de responder, consulta lo que necesites en estos archivos:</translation>
    </message>
    <message>
        <source>The skill %1 lies inside %2 and would go with it. Move it out, or remove both.</source>
        <translation>La habilidad %1 está dentro de %2 y se iría con ella. Sácala de ahí o quita las dos.</translation>
    </message>
    <message>
        <source>%1 is no longer where it came from.</source>
        <translation>%1 ya no está en su lugar de origen.</translation>
    </message>
    <message>
        <source>You and the new version both changed the same places in %1. Yours stay, and those changes were left out.</source>
        <translation>La versión nueva cambia las mismas partes de %1 que tú. Se queda lo tuyo y esos cambios se omitieron.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was left out, because it has %n doubtful line(s).</source>
        <translation>
            <numerusform>Se omitió %1 porque tiene %n línea dudosa.</numerusform>
            <numerusform>Se omitió %1 porque tiene %n líneas dudosas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has this very skill already: both agents read the same folder.</source>
        <translation>%1 ya tiene esta misma habilidad: los dos agentes leen la misma carpeta.</translation>
    </message>
    <message>
        <source>%1 looks after %2 and would overwrite any change. Make a copy of the skill.</source>
        <translation>%1 gestiona %2 y sobrescribiría cualquier cambio. Haz una copia de la habilidad.</translation>
    </message>
    <message>
        <source>%1 had a link to it, and now has a copy of its own.</source>
        <translation>%1 tenía un enlace a ella y ahora tiene su propia copia.</translation>
    </message>
    <message>
        <source>It is no longer known where this was. Its files are in %1.</source>
        <translation>Ya no se sabe dónde estaba. Sus archivos están en %1.</translation>
    </message>
    <message>
        <source>%1 has one switch for each name, so a skill of the same name in another project is off too.</source>
        <translation>%1 tiene un interruptor por nombre, así que una habilidad del mismo nombre en otro proyecto también queda desactivada.</translation>
    </message>
    <message>
        <source>The same switch holds for %1.</source>
        <translation>El mismo interruptor vale para %1.</translation>
    </message>
    <message>
        <source>%1 was left out, because the copy in %2 has no folder of its own.</source>
        <translation>Se omitió %1 porque la copia de %2 no tiene carpeta propia.</translation>
    </message>
    <message>
        <source>Its description is close in meaning to that of %1.</source>
        <translation>Su descripción tiene un significado parecido a la de %1.</translation>
    </message>
    <message>
        <source>The agent trusts this project&apos;s folder.</source>
        <translation>El agente confía en la carpeta de este proyecto.</translation>
    </message>
    <message>
        <source>%1 leaves the skill out until you trust this project&apos;s folder. If you do, start it there and say so when it asks.</source>
        <translation>%1 omite la habilidad hasta que confíes en la carpeta de este proyecto. Si confías, inícialo allí y díselo cuando pregunte.</translation>
    </message>
    <message>
        <source>Give the skill another name.</source>
        <translation>Ponle otro nombre a la habilidad.</translation>
    </message>
    <message>
        <source>Not checked yet: the model decides.</source>
        <translation>Aún sin comprobar: decide el modelo.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Left out, as your own settings or for your eyes only: %1</source>
        <translation>Omitidos por ser tus propios ajustes o archivos privados: %1</translation>
    </message>
    <message>
        <source>Packed, but could not be searched for keys: %1</source>
        <translation>Incluidos, pero no se pudieron buscar claves en ellos: %1</translation>
    </message>
    <message>
        <source>A link to %1 could not be made: %2.</source>
        <translation>No se pudo crear un enlace a %1: %2.</translation>
    </message>
    <message>
        <source>An earlier version could not be kept in %1. That disk may be full or read-only.</source>
        <translation>No se pudo guardar una versión anterior en %1. Puede que el disco esté lleno o sea de solo lectura.</translation>
    </message>
    <message>
        <source>Before it was updated from a copy</source>
        <translation>Antes de actualizarse desde una copia</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>Su registro está dañado</translation>
    </message>
    <message>
        <source>Your settings were damaged, and have been started afresh. The old file is %1.</source>
        <translation>Tus ajustes estaban dañados y se han creado de nuevo. El archivo anterior es %1.</translation>
    </message>
    <message>
        <source>Nothing was changed, because %1 is read-only or its disk is full.</source>
        <translation>No se cambió nada porque %1 es de solo lectura o su disco está lleno.</translation>
    </message>
    <message>
        <source>The agent has not been told to trust this project&apos;s folder</source>
        <translation>No se ha indicado al agente que confíe en la carpeta de este proyecto</translation>
    </message>
    <message>
        <source>%1 has the same name, and chance decides which of the two the agent takes</source>
        <translation>%1 tiene el mismo nombre, y el azar decide cuál de las dos toma el agente</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent cannot tell the two apart</source>
        <translation>%1 tiene el mismo nombre, así que el agente no puede distinguirlas</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Requiere atención</translation>
    </message>
    <message>
        <source>Its closest part is %1</source>
        <translation>Su parte más cercana es %1</translation>
    </message>
    <message>
        <source>Close in meaning to %1</source>
        <translation>Significado cercano a %1</translation>
    </message>
    <message>
        <source>It shares no word with the message</source>
        <translation>No comparte ninguna palabra con el mensaje</translation>
    </message>
    <message>
        <source>Estimate: %1.</source>
        <translation>Estimación: %1.</translation>
    </message>
    <message>
        <source>%1 comes closer.</source>
        <translation>%1 se acerca más.</translation>
    </message>
    <message>
        <source>The folder %1 has no library for this processor.</source>
        <translation>La carpeta %1 no tiene ninguna biblioteca para este procesador.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay suficiente memoria.</translation>
    </message>
    <message>
        <source>No clear match</source>
        <translation>Sin coincidencia clara</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Posible</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Falta el archivo %1.</translation>
    </message>
    <message>
        <source>The file %1 is damaged.</source>
        <translation>El archivo %1 está dañado.</translation>
    </message>
    <message>
        <source>Some skills have been compared only by their words so far.</source>
        <translation>Por ahora, algunas habilidades solo se han comparado por sus palabras.</translation>
    </message>
    <message>
        <source>Skills are compared only by their words, not by meaning. %1 Installing Skillwright again mends that.</source>
        <translation>Las habilidades solo se comparan por sus palabras, no por su significado. %1 Se arregla reinstalando Skillwright.</translation>
    </message>
    <message>
        <source>%1 has changed since it was searched for keys. Share the skill again.</source>
        <translation>%1 ha cambiado desde que se buscaron claves. Vuelve a compartir la habilidad.</translation>
    </message>
    <message>
        <source>Another Skillwright is still making a change. Try again.</source>
        <translation>Otro Skillwright aún está haciendo un cambio. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The record of where your skills came from was damaged, and has been started afresh. The old file is %1.</source>
        <translation>El registro del origen de tus habilidades estaba dañado y se ha creado de nuevo. El archivo anterior es %1.</translation>
    </message>
    <message>
        <source>The agent reads its description as %1</source>
        <translation>El agente lee su descripción como %1</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message>
        <source>%1 should start it; not checked yet. %2</source>
        <translation>%1 debería iniciarla; aún sin comprobar. %2</translation>
    </message>
    <message>
        <source>%1 should not start it; not checked yet. %2</source>
        <translation>%1 no debería iniciarla; aún sin comprobar. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) not checked yet: the model decides, and we can only estimate.</source>
        <translation>
            <numerusform>%Ln prueba aún sin comprobar: decide el modelo y solo podemos estimar.</numerusform>
            <numerusform>%Ln pruebas aún sin comprobar: decide el modelo y solo podemos estimar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skillwright cannot read the logs of %1.</source>
        <translation>Skillwright no puede leer los registros de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Not used in the last %Ln day(s).</source>
        <translation>
            <numerusform>Sin usar en %Ln día.</numerusform>
            <numerusform>Sin usar en los últimos %Ln días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in %1 days, last on %2.</source>
        <translation>
            <numerusform>Usada %Ln vez en %1 días; la última, el %2.</numerusform>
            <numerusform>Usada %Ln veces en %1 días; la última, el %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is an older version in %1.</source>
        <translation>Hay una versión más antigua en %1.</translation>
    </message>
    <message>
        <source>Update everywhere</source>
        <translation>Actualizar en todas partes</translation>
    </message>
    <message>
        <source>The same lines were also changed in %1.</source>
        <translation>Las mismas líneas se cambiaron también en %1.</translation>
    </message>
    <message>
        <source>A skill of this name reads a little differently in %1.</source>
        <translation>Una habilidad con este nombre es algo distinta en %1.</translation>
    </message>
    <message>
        <source>There are changes in %1 that this copy does not have.</source>
        <translation>Hay cambios en %1 que esta copia no tiene.</translation>
    </message>
    <message>
        <source>Copies of %1</source>
        <translation>Copias de %1</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>The copy in %1 lacks the marked changes. Its own edits stay when it is updated.</source>
        <translation>A la copia de %1 le faltan los cambios marcados. Sus propios cambios se conservan al actualizarla.</translation>
    </message>
    <message>
        <source>Both were changed in the marked places. Choose what the copy in %1 is to say there. All other changes are carried over either way.</source>
        <translation>Las dos se cambiaron en los lugares marcados. Elige qué debe decir ahí la copia de %1. Los demás cambios se aplican en cualquier caso.</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>Como en %1</translation>
    </message>
    <message>
        <source>The marked changes were made in %1 alone.</source>
        <translation>Los cambios marcados solo se hicieron en %1.</translation>
    </message>
    <message>
        <source>Use them everywhere</source>
        <translation>Usarlos en todas partes</translation>
    </message>
    <message>
        <source>It is not known whether these are one skill. If they are, choose the one that both are to be like.</source>
        <translation>No se sabe si son la misma habilidad. Si lo son, elige la versión que deben tener las dos.</translation>
    </message>
    <message>
        <source>They are different skills</source>
        <translation>Son habilidades distintas</translation>
    </message>
    <message>
        <source>The skill itself</source>
        <translation>La habilidad en sí</translation>
    </message>
    <message>
        <source>Not there, or not text.</source>
        <translation>No existe o no es texto.</translation>
    </message>
    <message>
        <source>%1 looks after this file, so it cannot be changed here.</source>
        <translation>%1 gestiona este archivo, así que no se puede cambiar aquí.</translation>
    </message>
    <message>
        <source>%1 looks after this skill and would overwrite it. Your changes go into a copy in %2.</source>
        <translation>%1 gestiona esta habilidad y la sobrescribiría. Tus cambios van a una copia en %2.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Borrado para siempre.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Borrar para siempre</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>Borrar el historial…</translation>
    </message>
    <message>
        <source>All earlier versions of %1 and of its files will be deleted. This cannot be undone.</source>
        <translation>Se borrarán todas las versiones anteriores de %1 y de sus archivos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Whatever was removed or replaced is kept whole, for a year.</source>
        <translation>Lo que se quita o se reemplaza se conserva entero durante un año.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>What is kept here of %1 will be deleted. This cannot be undone.</source>
        <translation>Se borrará lo que se conserva aquí de %1. No se puede deshacer.</translation>
    </message>
    <message>
        <source>This is an estimate: only the agent&apos;s folders are known.</source>
        <translation>Es una estimación: solo se conocen las carpetas del agente.</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>Una plantilla</translation>
    </message>
    <message>
        <source>A document</source>
        <translation>Un documento</translation>
    </message>
    <message>
        <source>A custom GPT or Gem</source>
        <translation>Un GPT o Gem personalizado</translation>
    </message>
    <message>
        <source>Drop a Word file, web page, text, PDF or spreadsheet here.</source>
        <translation>Suelta aquí un archivo de Word, una página web, un texto, un PDF o una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>%1 will be attached, and the instructions will point to it.</source>
        <translation>Se adjuntará %1 y las instrucciones remitirán a él.</translation>
    </message>
    <message>
        <source>The text of %1 becomes the instructions. The file itself stays as it is.</source>
        <translation>El texto de %1 pasa a ser las instrucciones. El archivo no cambia.</translation>
    </message>
    <message>
        <source>Choose a document…</source>
        <translation>Elegir un documento…</translation>
    </message>
    <message>
        <source>Choose a document</source>
        <translation>Elegir un documento</translation>
    </message>
    <message>
        <source>Paste its instructions here.</source>
        <translation>Pega aquí sus instrucciones.</translation>
    </message>
    <message>
        <source>Open it for editing in ChatGPT or Gemini, and copy each part over.</source>
        <translation>Ábrelo para editarlo en ChatGPT o Gemini y copia aquí cada parte.</translation>
    </message>
    <message>
        <source>Its knowledge files, if it has any.</source>
        <translation>Sus archivos de conocimiento, si tiene.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Actualizar %1</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>Se actualizó %1.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>These files change too: %1</source>
        <translation>Estos archivos también cambian: %1</translation>
    </message>
    <message>
        <source>Sent first</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Once loaded</source>
        <translation>Cargada</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>What the agent sends with your message</source>
        <translation>Lo que el agente envía con tu mensaje</translation>
    </message>
    <message>
        <source>What the model gets when it loads the open skill</source>
        <translation>Lo que recibe el modelo al cargar la habilidad abierta</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>The model decides. We can only estimate.</source>
        <translation>Decide el modelo. Solo podemos estimar.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Undone. What was there, with any changes since, is under %1.</source>
        <translation>Deshecho. Lo que había, con los cambios posteriores, está en %1.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Your choice was noted. No file had to change.</source>
        <translation>Se anotó tu elección. No hubo que cambiar ningún archivo.</translation>
    </message>
    <message>
        <source>Updated in %1.</source>
        <translation>Actualizada en %1.</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere too, in other lines. Both changes are here.</source>
        <translation>%1 también se cambió en otro sitio, en otras líneas. Aquí están los dos cambios.</translation>
    </message>
    <message>
        <source>Some unsaved text could not be brought back, because its file is damaged. What is left of it is in %1.</source>
        <translation>No se pudo recuperar un texto sin guardar porque su archivo está dañado. Lo que queda está en %1.</translation>
    </message>
    <message>
        <source>This skill is not yours to change, so it cannot take files or tests. Change its text first, which makes your own copy.</source>
        <translation>Esta habilidad no se puede cambiar, así que no admite archivos ni pruebas. Cambia primero su texto; así se crea tu propia copia.</translation>
    </message>
    <message>
        <source>Put back %1.</source>
        <translation>Se restauró %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n skill(s).</source>
        <translation>
            <numerusform>Se quitó %n habilidad.</numerusform>
            <numerusform>Se quitaron %n habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its conversation starters</source>
        <translation>Sus iniciadores de conversación</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Otros agentes</translation>
    </message>
    <message>
        <source>The model sees only its name.</source>
        <translation>El modelo solo ve su nombre.</translation>
    </message>
    <message>
        <source>%1 comes closer</source>
        <translation>%1 se acerca más</translation>
    </message>
    <message>
        <source>This is what the model is shown when it chooses a skill for %1. If the two read alike, say in each what sets it apart.</source>
        <translation>Esto es lo que ve el modelo al elegir una habilidad para %1. Si las dos se parecen, indica en cada una qué la distingue.</translation>
    </message>
    <message>
        <source>Should trigger; not checked yet.</source>
        <translation>Debería iniciarla; aún sin comprobar.</translation>
    </message>
    <message>
        <source>Should not trigger; not checked yet.</source>
        <translation>No debería iniciarla; aún sin comprobar.</translation>
    </message>
    <message>
        <source>Tests %1</source>
        <translation>Pruebas %1</translation>
    </message>
    <message>
        <source>No setting holds the skills back.</source>
        <translation>Ningún ajuste frena las habilidades.</translation>
    </message>
    <message>
        <source>Change a setting of the agent that holds all skills back.</source>
        <translation>Cambia un ajuste del agente que frena todas las habilidades.</translation>
    </message>
    <message>
        <source>Who gets it: %1.</source>
        <translation>Quién lo recibe: %1.</translation>
    </message>
    <message>
        <source>Adapt the packed copy so that it is accepted.</source>
        <translation>Adaptar la copia empaquetada para que se acepte.</translation>
    </message>
    <message>
        <source>Write it despite a pasted key or something that would be refused.</source>
        <translation>Escribirlo aunque haya una clave pegada o algo que se rechazaría.</translation>
    </message>
    <message>
        <source>The command fix-settings changes that.</source>
        <translation>El comando fix-settings lo cambia.</translation>
    </message>
    <message>
        <source>Changed the setting. It holds from the next time that %1 starts.</source>
        <translation>Se cambió el ajuste. Se aplica desde el próximo inicio de %1.</translation>
    </message>
    <message>
        <source>%1 loads the skill only if you trust this project&apos;s folder.</source>
        <translation>%1 solo carga la habilidad si confías en la carpeta de este proyecto.</translation>
    </message>
    <message>
        <source>Write ‹ and › for &lt; and &gt;</source>
        <translation>Escribir ‹ y › en vez de &lt; y &gt;</translation>
    </message>
    <message>
        <source>In the copy, %1 is called %2.</source>
        <translation>En la copia, %1 se llama %2.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 files, and the skill has %3.</source>
        <translation>%1 admite como máximo %2 archivos, y la habilidad tiene %3.</translation>
    </message>
    <message>
        <source>%1 takes at most %2, and the skill has %3.</source>
        <translation>%1 admite como máximo %2, y la habilidad ocupa %3.</translation>
    </message>
    <message>
        <source>%1 takes no file of more than %2:</source>
        <translation>%1 no admite archivos de más de %2:</translation>
    </message>
    <message>
        <source>%1 takes no file that is more than %2 folders deep:</source>
        <translation>%1 no admite archivos a más de %2 carpetas de profundidad:</translation>
    </message>
    <message>
        <source>%1 refuses files of these kinds or names:</source>
        <translation>%1 rechaza los archivos de estos tipos o con estos nombres:</translation>
    </message>
    <message>
        <source>%1 takes instructions of at most %2 characters, and these have %3.</source>
        <translation>%1 admite instrucciones de hasta %2 caracteres, y estas tienen %3.</translation>
    </message>
    <message>
        <source>These rules and steps are partly from users&apos; reports, and may be wrong or out of date (%1, %2).</source>
        <translation>Estas reglas y pasos proceden en parte de informes de usuarios, y pueden ser erróneos o estar anticuados (%1, %2).</translation>
    </message>
    <message>
        <source>These rules and steps may have changed since they were read (%1, %2).</source>
        <translation>Estas reglas y pasos pueden haber cambiado desde que se consultaron (%1, %2).</translation>
    </message>
    <message>
        <source>Go to %1.</source>
        <translation>Ve a %1.</translation>
    </message>
    <message>
        <source>Drag the file there, or choose it.</source>
        <translation>Arrastra el archivo allí o elígelo.</translation>
    </message>
    <message>
        <source>Choose to add a skill, and then to upload one.</source>
        <translation>Elige añadir una habilidad y, después, subirla.</translation>
    </message>
    <message>
        <source>Claude&apos;s desktop app and Cowork use the skills that you upload to claude.ai.</source>
        <translation>La aplicación de escritorio de Claude y Cowork usan las habilidades que subes a claude.ai.</translation>
    </message>
    <message>
        <source>Only business and education plans can upload a skill, and the layout that the zip needs is not documented. On other plans, send it as a plugin.</source>
        <translation>Solo los planes de empresa y educación pueden subir una habilidad, y la estructura que necesita el zip no está documentada. Con otros planes, envíala como complemento.</translation>
    </message>
    <message>
        <source>Scripts cannot use the internet there.</source>
        <translation>Allí los scripts no pueden usar internet.</translation>
    </message>
    <message>
        <source>Uploading a skill takes a premium licence.</source>
        <translation>Para subir una habilidad hace falta una licencia premium.</translation>
    </message>
    <message>
        <source>Open your agent in Agent Builder, and add a skill.</source>
        <translation>Abre tu agente en Agent Builder y añade una habilidad.</translation>
    </message>
    <message>
        <source>It takes only certain kinds of file, which was not checked.</source>
        <translation>Solo admite ciertos tipos de archivo, lo cual no se ha comprobado.</translation>
    </message>
    <message>
        <source>The folder must be in %1 in your OneDrive. There is nothing to upload.</source>
        <translation>La carpeta debe estar en %1 dentro de tu OneDrive. No hay nada que subir.</translation>
    </message>
    <message>
        <source>A plugin for a team</source>
        <translation>Un complemento para un equipo</translation>
    </message>
    <message>
        <source>Give the file to whoever manages your team&apos;s plugins, or upload it where your agent adds plugins.</source>
        <translation>Dale el archivo a quien gestione los complementos de tu equipo, o súbelo donde tu agente añade complementos.</translation>
    </message>
    <message>
        <source>Colleagues can also drop it on Skillwright.</source>
        <translation>Tus colegas también pueden soltarlo en Skillwright.</translation>
    </message>
    <message>
        <source>The plugin is named after the file.</source>
        <translation>El complemento toma el nombre del archivo.</translation>
    </message>
    <message>
        <source>A colleague, as a zip</source>
        <translation>Un colega, como zip</translation>
    </message>
    <message>
        <source>Drag the file into a mail or a chat. Whoever gets it can drop it on Skillwright.</source>
        <translation>Arrastra el archivo a un correo o un chat. Quien lo reciba puede soltarlo en Skillwright.</translation>
    </message>
    <message>
        <source>%1 is in the way. Choose another folder.</source>
        <translation>%1 ya ocupa ese lugar. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 takes one skill at a time.</source>
        <translation>%1 admite las habilidades de una en una.</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there, and try again</source>
        <translation>está abierto en otro programa. Ciérralo allí y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>%1 is a link to a file that may be private, and is not shown.</source>
        <translation>%1 es un enlace a un archivo que puede ser privado, y no se muestra.</translation>
    </message>
    <message>
        <source>To hand over more than %1 skills, use Send to.</source>
        <translation>Para entregar más de %1 habilidades, usa «Enviar a».</translation>
    </message>
    <message>
        <source>The agent loads the skill, but a marked step may keep it from working.</source>
        <translation>El agente carga la habilidad, pero un paso marcado puede impedir que funcione.</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Enviar a</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has copies of %n skill(s).</source>
        <translation>
            <numerusform>%1 ya tiene una copia de %n habilidad.</numerusform>
            <numerusform>%1 ya tiene copias de %n habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send %1 to %2</source>
        <translation>Enviar %1 a %2</translation>
    </message>
    <message>
        <source>Pack %1 as a plugin</source>
        <translation>Empaquetar %1 como complemento</translation>
    </message>
    <message>
        <source>Your own copy is not changed.</source>
        <translation>Tu propia copia no cambia.</translation>
    </message>
    <message>
        <source>Prepare the upload</source>
        <translation>Preparar la subida</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Elegir la carpeta…</translation>
    </message>
    <message>
        <source>An agent</source>
        <translation>Un agente</translation>
    </message>
    <message>
        <source>%1 will probably refuse %2. The reasons are below.</source>
        <translation>%1 probablemente rechazará %2. Los motivos están abajo.</translation>
    </message>
    <message>
        <source>%1 should accept this, with the changes below.</source>
        <translation>%1 debería aceptarlo, con los cambios de abajo.</translation>
    </message>
    <message>
        <source>%1 should accept this as it is.</source>
        <translation>%1 debería aceptarlo tal como está.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Files to drag</source>
        <translation>Archivos para arrastrar</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Open %1 in your browser.</source>
        <translation>Abre %1 en tu navegador.</translation>
    </message>
    <message>
        <source>If an older version is there, replace or delete it.</source>
        <translation>Si allí hay una versión anterior, reemplázala o elimínala.</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Qué hacer ahora</translation>
    </message>
    <message>
        <source>Saved in %1. You can drag it from here.</source>
        <translation>Guardado en %1. Puedes arrastrarlo desde aquí.</translation>
    </message>
    <message>
        <source>You will not be reminded of the copy in %1.</source>
        <translation>No se te recordará la copia de %1.</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Enviar de nuevo</translation>
    </message>
    <message>
        <source>Stop reminding me</source>
        <translation>No recordármelo más</translation>
    </message>
    <message>
        <source>You changed this skill after sending it to %1.</source>
        <translation>Cambiaste esta habilidad después de enviarla a %1.</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Ya tienes %1</translation>
    </message>
    <message>
        <source>It cannot be installed from here.</source>
        <translation>No se puede instalar desde aquí.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se ha encontrado nada.</translation>
    </message>
    <message>
        <source>Search catalogues for skills to install.</source>
        <translation>Buscar en catálogos habilidades para instalar.</translation>
    </message>
    <message>
        <source>Search this repository, marketplace, site or folder instead.</source>
        <translation>Buscar en este repositorio, mercado, sitio o carpeta en su lugar.</translation>
    </message>
    <message>
        <source>How many to take from each catalogue.</source>
        <translation>Cuántas tomar de cada catálogo.</translation>
    </message>
    <message>
        <source>%1 may have been edited since %2 installed it, and those edits cannot be told from the new version&apos;s. --replace takes the new version whole.</source>
        <translation>Puede que %1 se haya editado desde que %2 la instaló, y esos cambios no se distinguen de los de la nueva versión. --replace toma la nueva versión entera.</translation>
    </message>
    <message>
        <source>--all installs it too.</source>
        <translation>--all también la instala.</translation>
    </message>
    <message>
        <source>%1 is pinned to its version.</source>
        <translation>%1 está fijada a su versión.</translation>
    </message>
    <message>
        <source>%1 has a new version that needs reading first. Update it by its name.</source>
        <translation>%1 tiene una versión nueva que hay que leer antes. Actualízala por su nombre.</translation>
    </message>
    <message>
        <source>None of your skills has a known source.</source>
        <translation>No se conoce el origen de ninguna de tus habilidades.</translation>
    </message>
    <message>
        <source>Only the skill or plugin of this name.</source>
        <translation>Solo la habilidad o el complemento con este nombre.</translation>
    </message>
    <message>
        <source>Also examples, and skills that no plugin lists.</source>
        <translation>También los ejemplos y las habilidades que ningún complemento incluye.</translation>
    </message>
    <message>
        <source>Every skill of every agent, in place of a name.</source>
        <translation>Todas las habilidades de todos los agentes, en lugar de un nombre.</translation>
    </message>
    <message>
        <source>Take the new version whole, without your changes.</source>
        <translation>Tomar la nueva versión entera, sin tus cambios.</translation>
    </message>
    <message>
        <source>Other skills&apos; tests</source>
        <translation>Pruebas de otras</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>Propuesta %1</translation>
    </message>
    <message>
        <source>Nothing was changed. The command set changes a description.</source>
        <translation>No se ha cambiado nada. El comando set cambia una descripción.</translation>
    </message>
    <message>
        <source>With the skill</source>
        <translation>Con la habilidad</translation>
    </message>
    <message>
        <source>Without the skill</source>
        <translation>Sin la habilidad</translation>
    </message>
    <message>
        <source>No model server is running on this computer.</source>
        <translation>No hay ningún servidor de modelos en marcha en este equipo.</translation>
    </message>
    <message>
        <source>Have a model suggest test messages for a skill.</source>
        <translation>Pide a un modelo que sugiera mensajes de prueba para una habilidad.</translation>
    </message>
    <message>
        <source>Keep them all, marked as model-written.</source>
        <translation>Guardarlos todos, marcados como escritos por un modelo.</translation>
    </message>
    <message>
        <source>Have a model propose descriptions, and score them on the saved tests.</source>
        <translation>Pide a un modelo que proponga descripciones y las puntúa con las pruebas guardadas.</translation>
    </message>
    <message>
        <source>Show a model&apos;s answer with a skill, and without it.</source>
        <translation>Muestra la respuesta de un modelo con una habilidad y sin ella.</translation>
    </message>
    <message>
        <source>Have a model write a skill from your documents or notes, and print it.</source>
        <translation>Pide a un modelo que escriba una habilidad a partir de tus documentos o notas, y la imprime.</translation>
    </message>
    <message>
        <source>What the skill is for.</source>
        <translation>Para qué sirve la habilidad.</translation>
    </message>
    <message>
        <source>List the models of a server.</source>
        <translation>Enumera los modelos de un servidor.</translation>
    </message>
    <message>
        <source>Look for servers on this computer.</source>
        <translation>Buscar servidores en este equipo.</translation>
    </message>
    <message>
        <source>Send this prompt in a new chat, save the answer in a file, and repeat the command with one more --reply FILE.</source>
        <translation>Envía este prompt en un chat nuevo, guarda la respuesta en un archivo y repite el comando con un --reply FILE más.</translation>
    </message>
    <message>
        <source>For a key of Anthropic&apos;s that belongs to no one workspace.</source>
        <translation>Para una clave de Anthropic que no pertenece a un solo espacio de trabajo.</translation>
    </message>
    <message>
        <source>How to reach a model: %1.</source>
        <translation>Cómo llegar a un modelo: %1.</translation>
    </message>
    <message>
        <source>A chat&apos;s answer to the prompt that --via paste printed.</source>
        <translation>La respuesta de un chat al prompt que imprimió --via paste.</translation>
    </message>
    <message>
        <source>The model to ask at the server.</source>
        <translation>El modelo al que preguntar en el servidor.</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in the window, or give --via, or --address and --model-name.</source>
        <translation>No hay ningún modelo configurado. Elige uno en la ventana, o indica --via, o --address y --model-name.</translation>
    </message>
    <message>
        <source>No agent on this computer has skills of yours.</source>
        <translation>Ningún agente de este equipo tiene habilidades tuyas.</translation>
    </message>
    <message>
        <source>Every skill in every agent, and what is worth doing.</source>
        <translation>Todas las habilidades de todos los agentes, y lo que conviene hacer.</translation>
    </message>
    <message>
        <source>Ask the model only about tests that have no verdict yet.</source>
        <translation>Preguntar al modelo solo por las pruebas que aún no tienen veredicto.</translation>
    </message>
    <message>
        <source>What you chose refers to other skills of its source, which you do not have: %1.</source>
        <translation>Lo que has elegido remite a otras habilidades de su origen que no tienes: %1.</translation>
    </message>
    <message>
        <source>Sends mail</source>
        <translation>Envía correo</translation>
    </message>
    <message>
        <source>Sends data over the internet</source>
        <translation>Envía datos por internet</translation>
    </message>
    <message>
        <source>Acts without asking you</source>
        <translation>Actúa sin preguntarte</translation>
    </message>
    <message>
        <source>Deletes things</source>
        <translation>Borra cosas</translation>
    </message>
    <message>
        <source>Runs programs</source>
        <translation>Ejecuta programas</translation>
    </message>
    <message>
        <source>Uses files outside its own folder</source>
        <translation>Usa archivos de fuera de su carpeta</translation>
    </message>
    <message>
        <source>Hides a web address in code</source>
        <translation>Oculta una dirección web codificándola</translation>
    </message>
    <message>
        <source>Gives another computer control of yours</source>
        <translation>Da a otro equipo el control del tuyo</translation>
    </message>
    <message>
        <source>Has a file that is not what its name shows</source>
        <translation>Tiene un archivo que no es lo que su nombre indica</translation>
    </message>
    <message>
        <source>Sends something to a fixed address without your say</source>
        <translation>Envía algo a una dirección fija sin contar contigo</translation>
    </message>
    <message>
        <source>Its catalogue warns of it</source>
        <translation>Su catálogo advierte sobre ella</translation>
    </message>
    <message>
        <source>%1 is a file of settings or keys, so it is not sent to a model.</source>
        <translation>%1 es un archivo de ajustes o claves, así que no se envía a un modelo.</translation>
    </message>
    <message>
        <source>Give a document, some notes, or what the skill is for.</source>
        <translation>Indica un documento, unas notas o para qué sirve la habilidad.</translation>
    </message>
    <message>
        <source>The reply lacks the skill&apos;s name, description or instructions.</source>
        <translation>A la respuesta le falta el nombre, la descripción o las instrucciones de la habilidad.</translation>
    </message>
    <message>
        <source>That would be %1 characters, and no more than %2 are sent to a model.</source>
        <translation>Serían %1 caracteres, y a un modelo no se envían más de %2.</translation>
    </message>
    <message>
        <source>The model gave no answer.</source>
        <translation>El modelo no dio ninguna respuesta.</translation>
    </message>
    <message>
        <source>It said %1.</source>
        <translation>Dijo %1.</translation>
    </message>
    <message>
        <source>Your chat</source>
        <translation>Tu chat</translation>
    </message>
    <message>
        <source>That is too long to be the reply. Copy only the chat&apos;s last answer.</source>
        <translation>Es demasiado largo para ser la respuesta. Copia solo la última respuesta del chat.</translation>
    </message>
    <message>
        <source>That is the prompt itself. Send it in your chat, and paste the answer here.</source>
        <translation>Eso es el propio prompt. Envíalo en tu chat y pega aquí la respuesta.</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>La respuesta está vacía.</translation>
    </message>
    <message>
        <source>The reply does not end with %1, so it may be cut short or belong to another prompt. Copy all of it. If it is whole, type that at its end.</source>
        <translation>La respuesta no termina en %1, así que puede estar cortada o ser de otro prompt. Cópiala entera. Si está completa, escribe eso al final.</translation>
    </message>
    <message>
        <source>That is the reply to another prompt: its numbers are different.</source>
        <translation>Esa es la respuesta a otro prompt: sus números son distintos.</translation>
    </message>
    <message>
        <source>%1 of %2 are answered, and are kept. This new prompt holds the rest.</source>
        <translation>Hay %1 de %2 respondidas, y se conservan. Este nuevo prompt contiene el resto.</translation>
    </message>
    <message>
        <source>%1 is not installed on this computer.</source>
        <translation>%1 no está instalado en este equipo.</translation>
    </message>
    <message>
        <source>%1 is not signed in. Open it and sign in, then try again. Or ask by copy and paste.</source>
        <translation>No has iniciado sesión en %1. Ábrelo, inicia sesión y vuelve a intentarlo. O pregunta copiando y pegando.</translation>
    </message>
    <message>
        <source>%1 was stopped, because it offered its model tools that were not asked for: %2. Ask by copy and paste instead.</source>
        <translation>Se detuvo %1 porque ofreció a su modelo herramientas que no se pidieron: %2. Pregunta copiando y pegando.</translation>
    </message>
    <message>
        <source>%1 was stopped, because it did not say which tools it offers its model.</source>
        <translation>Se detuvo %1 porque no dijo qué herramientas ofrece a su modelo.</translation>
    </message>
    <message>
        <source>%1 ended without an answer.</source>
        <translation>%1 terminó sin responder.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>No se pudo iniciar %1.</translation>
    </message>
    <message>
        <source>Any chat, by copy and paste</source>
        <translation>Cualquier chat, copiando y pegando</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Skillwright starts your %1, which sends this to its model and counts it against your plan. When it chooses a skill, it adds your saved skills&apos; descriptions and its instruction files, as in any conversation. No tool is run.</source>
        <translation>Skillwright inicia tu %1, que envía esto a su modelo y lo descuenta de tu plan. Al elegir una habilidad, añade las descripciones de tus habilidades guardadas y sus archivos de instrucciones, como en cualquier conversación. No se ejecuta ninguna herramienta.</translation>
    </message>
    <message>
        <source>Skillwright sends nothing. The prompt goes only where you paste it.</source>
        <translation>Skillwright no envía nada. El prompt solo va adonde lo pegues.</translation>
    </message>
    <message>
        <source>This goes to %1 at %2, with your skills and workspace files where the question needs them. No tool is run.</source>
        <translation>Esto se envía a %1 en %2, con tus habilidades y archivos del espacio de trabajo cuando la pregunta los necesita. No se ejecuta ninguna herramienta.</translation>
    </message>
    <message>
        <source>Your proxy wants a name and password before it lets you reach %1.</source>
        <translation>Tu proxy pide un nombre y una contraseña para dejarte llegar a %1.</translation>
    </message>
    <message>
        <source>%1 refused the request, and did not say why.</source>
        <translation>%1 rechazó la solicitud sin decir por qué.</translation>
    </message>
    <message>
        <source>%1 read only part of the prompt, so its answer does not count. Give the model a longer context in the server&apos;s settings.</source>
        <translation>%1 solo leyó parte del prompt, así que su respuesta no cuenta. Dale al modelo un contexto más largo en los ajustes del servidor.</translation>
    </message>
    <message>
        <source>The model reached its limit before the end of its answer.</source>
        <translation>El modelo llegó a su límite antes de terminar la respuesta.</translation>
    </message>
    <message>
        <source>The provider&apos;s filter held the answer back.</source>
        <translation>El filtro del proveedor retuvo la respuesta.</translation>
    </message>
    <message>
        <source>%1 gives no list of its models. Type the model&apos;s name.</source>
        <translation>%1 no da una lista de sus modelos. Escribe el nombre del modelo.</translation>
    </message>
    <message>
        <source>That reply answers none of the numbered messages.</source>
        <translation>Esa respuesta no contesta a ninguno de los mensajes numerados.</translation>
    </message>
    <message>
        <source>That reply names none of the listed skills.</source>
        <translation>Esa respuesta no nombra ninguna de las habilidades de la lista.</translation>
    </message>
    <message>
        <source>It reads differently in %1 than in %2.</source>
        <translation>En %1 no dice lo mismo que en %2.</translation>
    </message>
    <message>
        <source>It is still switched on, but says of itself: %1</source>
        <translation>Sigue activada, pero dice de sí misma: %1</translation>
    </message>
    <message>
        <source>It was not used in the last 30 days.</source>
        <translation>No se ha usado en los últimos 30 días.</translation>
    </message>
    <message>
        <source>%1 · off</source>
        <translation>%1 · desactivada</translation>
    </message>
    <message>
        <source>%1 · older</source>
        <translation>%1 · anterior</translation>
    </message>
    <message>
        <source>%1 · differs</source>
        <translation>%1 · distinta</translation>
    </message>
    <message>
        <source>A setting holds your skills back</source>
        <translation>Un ajuste frena tus habilidades</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do not load</source>
        <translation>
            <numerusform>%Ln habilidad no se carga</numerusform>
            <numerusform>%Ln habilidades no se cargan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need setup</source>
        <translation>
            <numerusform>%Ln habilidad por configurar</numerusform>
            <numerusform>%Ln habilidades por configurar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have older copies</source>
        <translation>
            <numerusform>%Ln habilidad con copias viejas</numerusform>
            <numerusform>%Ln habilidades con copias viejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do the same job</source>
        <translation>
            <numerusform>%Ln habilidad hace lo mismo</numerusform>
            <numerusform>%Ln habilidades hacen lo mismo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have several skills</source>
        <translation>
            <numerusform>%Ln tarea con varias habilidades</numerusform>
            <numerusform>%Ln tareas con varias habilidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are out of date</source>
        <translation>
            <numerusform>%Ln habilidad está obsoleta</numerusform>
            <numerusform>%Ln habilidades están obsoletas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) say too little</source>
        <translation>
            <numerusform>%Ln descripción dice muy poco</numerusform>
            <numerusform>%Ln descripciones dicen muy poco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have differing copies</source>
        <translation>
            <numerusform>%Ln habilidad con copias distintas</numerusform>
            <numerusform>%Ln habilidades con copias distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) fail a test</source>
        <translation>
            <numerusform>%Ln habilidad falla una prueba</numerusform>
            <numerusform>%Ln habilidades fallan una prueba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) are cut short</source>
        <translation>
            <numerusform>%Ln descripción se recorta</numerusform>
            <numerusform>%Ln descripciones se recortan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) not used in 30 days</source>
        <translation>
            <numerusform>%Ln sin usar en 30 días</numerusform>
            <numerusform>%Ln sin usar en 30 días</numerusform>
        </translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Mi biblioteca</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>%1 has no room for them all. Switch off skills that you do not need.</source>
        <translation>%1 no tiene espacio para todas. Desactiva las que no necesites.</translation>
    </message>
    <message>
        <source>Its description is only %1, so the agent cannot tell when to use it.</source>
        <translation>Su descripción es solo %1, así que el agente no sabe cuándo usarla.</translation>
    </message>
    <message>
        <source>%1 read alike, so the agent may pick any of them.</source>
        <translation>%1 se parecen, así que el agente puede elegir cualquiera.</translation>
    </message>
    <message>
        <source>What a plugin or another program looks after was only switched off.</source>
        <translation>Lo que gestiona un complemento u otro programa solo se ha desactivado.</translation>
    </message>
    <message>
        <source>%1 chose no skill (%2)</source>
        <translation>%1 no eligió ninguna habilidad (%2)</translation>
    </message>
    <message>
        <source>%1 chose %2 (%3)</source>
        <translation>%1 eligió %2 (%3)</translation>
    </message>
    <message>
        <source>The proxy %1 wants a name and password, or does not accept yours.</source>
        <translation>El proxy %1 pide un nombre y una contraseña, o no acepta los tuyos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has had too many requests. Try again in %n minute(s).</source>
        <translation>
            <numerusform>%1 ha recibido demasiadas peticiones. Vuelve a intentarlo en %n minuto.</numerusform>
            <numerusform>%1 ha recibido demasiadas peticiones. Vuelve a intentarlo en %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2.</source>
        <translation>No se puede llegar a %1 a través del proxy %2.</translation>
    </message>
    <message>
        <source>Add this to what is in %1.</source>
        <translation>Añade esto a lo que hay en %1.</translation>
    </message>
    <message>
        <source>These are links to nothing, or have names that no file can have here, and were left out: %1</source>
        <translation>Estos son enlaces a nada, o tienen nombres que aquí no puede tener un archivo, y se han omitido: %1</translation>
    </message>
    <message>
        <source>Brought along from elsewhere in its source: %1</source>
        <translation>Traído de otra parte de su origen: %1</translation>
    </message>
    <message>
        <source>Paths were changed to where their files will be, in %1.</source>
        <translation>En %1 se han cambiado rutas al lugar donde estarán sus archivos.</translation>
    </message>
    <message>
        <source>Its paths no longer start with %1, which only a plugin has.</source>
        <translation>Sus rutas ya no empiezan por %1, que solo tiene un complemento.</translation>
    </message>
    <message>
        <source>It names files that it does not come with: %1</source>
        <translation>Menciona archivos que no incluye: %1</translation>
    </message>
    <message>
        <source>It uses %1, which only a plugin has. Those steps will not work.</source>
        <translation>Usa %1, que solo tiene un complemento. Esos pasos no funcionarán.</translation>
    </message>
    <message>
        <source>It expects its files at a fixed place, and works only if it is installed there: %1</source>
        <translation>Espera sus archivos en un lugar fijo, y solo funciona si se instala allí: %1</translation>
    </message>
    <message>
        <source>It is part of the plugin %1, whose hooks and connections to other services are not installed with it.</source>
        <translation>Forma parte del complemento %1, cuyos hooks y conexiones con otros servicios no se instalan con ella.</translation>
    </message>
    <message>
        <source>These are only placeholders. The real files are kept in Git LFS, and did not come along: %1</source>
        <translation>Estos son solo marcadores. Los archivos reales están en Git LFS y no se han incluido: %1</translation>
    </message>
    <message>
        <source>Another skill there is called %1 too, so this one is called %2.</source>
        <translation>Allí hay otra habilidad que también se llama %1, así que esta se llama %2.</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: not finished</source>
        <translation>Análisis del catálogo: sin terminar</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: nothing found</source>
        <translation>Análisis del catálogo: nada encontrado</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: suspicious</source>
        <translation>Análisis del catálogo: sospechosa</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: harmful</source>
        <translation>Análisis del catálogo: dañina</translation>
    </message>
    <message>
        <source>%1 has blocked or hidden %2, so it was not downloaded.</source>
        <translation>%1 ha bloqueado u ocultado %2, así que no se ha descargado.</translation>
    </message>
    <message>
        <source>Several publishers have a skill called %1. Search for it, or paste the link to its page.</source>
        <translation>Varios autores tienen una habilidad llamada %1. Búscala o pega el enlace a su página.</translation>
    </message>
    <message>
        <source>%1 has no skill called %2, or no longer.</source>
        <translation>%1 no tiene, o ya no tiene, ninguna habilidad llamada %2.</translation>
    </message>
    <message>
        <source>%1 is still being scanned by its catalogue. Try again later.</source>
        <translation>Su catálogo aún está analizando %1. Vuelve a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>The list has changed meanwhile. Search again.</source>
        <translation>La lista ha cambiado mientras tanto. Vuelve a buscar.</translation>
    </message>
    <message>
        <source>%1 has no list of skills.</source>
        <translation>%1 no tiene una lista de habilidades.</translation>
    </message>
    <message>
        <source>%1 lists its skills in a form that this version of Skillwright does not know.</source>
        <translation>%1 enumera sus habilidades en un formato que esta versión de Skillwright no conoce.</translation>
    </message>
    <message>
        <source>%1 lists more than %2 skills. Search it as a catalogue, and choose among them.</source>
        <translation>%1 enumera más de %2 habilidades. Búscalas como catálogo y elige entre ellas.</translation>
    </message>
    <message>
        <source>%1 is not the file that its catalogue lists. It was changed or damaged on the way.</source>
        <translation>%1 no es el archivo que figura en su catálogo. Se ha cambiado o dañado por el camino.</translation>
    </message>
    <message>
        <source>%1 leads outside the skill.</source>
        <translation>%1 lleva fuera de la habilidad.</translation>
    </message>
    <message>
        <source>%1 is a web page, not a skill. Paste the link to the page instead.</source>
        <translation>%1 es una página web, no una habilidad. Pega mejor el enlace a la página.</translation>
    </message>
    <message>
        <source>%1 is only a placeholder for a file that is kept in Git LFS.</source>
        <translation>%1 es solo un marcador de un archivo guardado en Git LFS.</translation>
    </message>
    <message>
        <source>%1 is a Word, PDF or similar file under another name, not a skill. Save it as plain text.</source>
        <translation>%1 es un archivo de Word, PDF o similar con otro nombre, no una habilidad. Guárdalo como texto sin formato.</translation>
    </message>
    <message>
        <source>Its authors have marked it as internal.</source>
        <translation>Sus autores la han marcado como interna.</translation>
    </message>
    <message>
        <source>It is test data.</source>
        <translation>Son datos de prueba.</translation>
    </message>
    <message>
        <source>It is a template for writing skills.</source>
        <translation>Es una plantilla para escribir habilidades.</translation>
    </message>
    <message>
        <source>It lies among examples, documentation or old work.</source>
        <translation>Está entre ejemplos, documentación o trabajo antiguo.</translation>
    </message>
    <message>
        <source>None of the plugins there lists it.</source>
        <translation>Ninguno de los complementos de allí la incluye.</translation>
    </message>
    <message>
        <source>There is no skill called %1 in %2.</source>
        <translation>No hay ninguna habilidad llamada %1 en %2.</translation>
    </message>
    <message numerus="yes">
        <source>It lists %Ln plugin(s) in other repositories. Add this source as a catalogue to choose among them.</source>
        <translation>
            <numerusform>Incluye %Ln complemento de otro repositorio. Añade este origen como catálogo para elegirlo.</numerusform>
            <numerusform>Incluye %Ln complementos de otros repositorios. Añade este origen como catálogo para elegir entre ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>Se ha omitido %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other link(s) lead nowhere either.</source>
        <translation>
            <numerusform>%Ln enlace más tampoco lleva a nada.</numerusform>
            <numerusform>Otros %Ln enlaces tampoco llevan a nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply holds no new description.</source>
        <translation>La respuesta no contiene ninguna descripción nueva.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The scores are not complete, so they cannot be compared.</source>
        <translation>Las puntuaciones no están completas, así que no se pueden comparar.</translation>
    </message>
    <message>
        <source>Proposal %1 does best: it passes %2 of %3 tests, and the present description %4.</source>
        <translation>La propuesta %1 es la mejor: supera %2 de %3 pruebas, y la descripción actual, %4.</translation>
    </message>
    <message>
        <source>No proposal does better than the present description.</source>
        <translation>Ninguna propuesta mejora la descripción actual.</translation>
    </message>
    <message>
        <source>%1 does not let its model choose this skill, so another description would change nothing.</source>
        <translation>%1 no deja que su modelo elija esta habilidad, así que otra descripción no cambiaría nada.</translation>
    </message>
    <message>
        <source>It takes at least %1 saved tests to tell a better description from a worse one.</source>
        <translation>Hacen falta al menos %1 pruebas guardadas para distinguir una descripción mejor de una peor.</translation>
    </message>
    <message>
        <source>The reply holds no new test message.</source>
        <translation>La respuesta no contiene ningún mensaje de prueba nuevo.</translation>
    </message>
    <message>
        <source>Sent with the skill: %1.</source>
        <translation>Enviado con la habilidad: %1.</translation>
    </message>
    <message>
        <source>Left out, as private, too long or without text: %1.</source>
        <translation>Omitido por ser privado, demasiado largo o sin texto: %1.</translation>
    </message>
    <message>
        <source>The link to a repository, a marketplace or a site</source>
        <translation>El enlace a un repositorio, un catálogo o un sitio web</translation>
    </message>
    <message>
        <source>Add a catalogue</source>
        <translation>Añadir un catálogo</translation>
    </message>
    <message>
        <source>Anthropic&apos;s skills for office work</source>
        <translation>Habilidades de Anthropic para la oficina</translation>
    </message>
    <message>
        <source>Anthropic&apos;s example skills</source>
        <translation>Habilidades de ejemplo de Anthropic</translation>
    </message>
    <message>
        <source>OpenAI&apos;s skills</source>
        <translation>Habilidades de OpenAI</translation>
    </message>
    <message>
        <source>From a link…</source>
        <translation>Desde un enlace…</translation>
    </message>
    <message>
        <source>A shared folder…</source>
        <translation>Una carpeta compartida…</translation>
    </message>
    <message>
        <source>Looks in</source>
        <translation>Busca en</translation>
    </message>
    <message>
        <source>You have one of this name</source>
        <translation>Ya tienes una con este nombre</translation>
    </message>
    <message>
        <source>Like your %1</source>
        <translation>Parecida a tu %1</translation>
    </message>
    <message>
        <source>Publisher not named</source>
        <translation>Autor no indicado</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>A plugin, which may hold several skills</source>
        <translation>Un complemento, que puede tener varias habilidades</translation>
    </message>
    <message>
        <source>Downloads: %1</source>
        <translation>Descargas: %1</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leerla</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>What should the skill do? Or paste a link</source>
        <translation>¿Qué debe hacer la habilidad? O pega un enlace</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Check my skills for updates</source>
        <translation>Buscar actualizaciones de mis habilidades</translation>
    </message>
    <message>
        <source>Find more skills</source>
        <translation>Encontrar más habilidades</translation>
    </message>
    <message>
        <source>Show what there is</source>
        <translation>Ver qué hay</translation>
    </message>
    <message>
        <source>Search by what you want done</source>
        <translation>Busca por lo que quieres que se haga</translation>
    </message>
    <message>
        <source>Add a catalogue to search</source>
        <translation>Añade un catálogo donde buscar</translation>
    </message>
    <message>
        <source>Nothing is fetched until you search. Anyone can publish a skill, so you read each one before it is installed.</source>
        <translation>No se descarga nada hasta que buscas. Cualquiera puede publicar una habilidad, así que lees cada una antes de instalarla.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Nothing was found. Try other words, or add a catalogue.</source>
        <translation>No se ha encontrado nada. Prueba con otras palabras o añade un catálogo.</translation>
    </message>
    <message>
        <source>You will be warned again if those lines change.</source>
        <translation>Se te avisará de nuevo si esas líneas cambian.</translation>
    </message>
    <message>
        <source>Doubtful lines in %1</source>
        <translation>Líneas dudosas en %1</translation>
    </message>
    <message>
        <source>Your agent follows these lines whenever it uses the skill.</source>
        <translation>Tu agente sigue estas líneas cada vez que usa la habilidad.</translation>
    </message>
    <message>
        <source>I trust these lines</source>
        <translation>Confío en estas líneas</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>Desactivarla</translation>
    </message>
    <message>
        <source>Read the lines</source>
        <translation>Leer las líneas</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Lo que se ha omitido</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Mostrar los %1</translation>
    </message>
    <message>
        <source>Paste a link to GitHub, GitLab, ClawHub or skills.sh, a line such as “npx skills add …”, or the text of a skill. You see what it holds before anything is installed.</source>
        <translation>Pega un enlace a GitHub, GitLab, ClawHub o skills.sh, una línea como «npx skills add …» o el texto de una habilidad. Verás lo que contiene antes de instalar nada.</translation>
    </message>
    <message>
        <source>What it tells the agent to do</source>
        <translation>Lo que le pide al agente</translation>
    </message>
    <message>
        <source>No order to run, send or delete anything was recognised. Read the instructions to be sure.</source>
        <translation>No se ha reconocido ninguna orden de ejecutar, enviar o borrar nada. Lee las instrucciones para asegurarte.</translation>
    </message>
    <message>
        <source>What may not work</source>
        <translation>Lo que puede no funcionar</translation>
    </message>
    <message>
        <source>In its source</source>
        <translation>En su origen</translation>
    </message>
    <message>
        <source>It refers to these other skills there: %1</source>
        <translation>Remite a estas otras habilidades de allí: %1</translation>
    </message>
    <message>
        <source>Sends mail: read before you tick it</source>
        <translation>Envía correo: léela antes de marcarla</translation>
    </message>
    <message>
        <source>Not meant to be handed out</source>
        <translation>No pensada para distribuirse</translation>
    </message>
    <message>
        <source>Parts may not work</source>
        <translation>Algunas partes pueden no funcionar</translation>
    </message>
    <message>
        <source>Can be installed</source>
        <translation>Se puede instalar</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Search this list</source>
        <translation>Buscar en esta lista</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Except those that need reading first, and those that you have.</source>
        <translation>Salvo las que hay que leer antes y las que ya tienes.</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>No marcar ninguna</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>No se ha podido comprobar</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Versión nueva</translation>
    </message>
    <message>
        <source>Would replace your edits</source>
        <translation>Reemplazaría tus cambios</translation>
    </message>
    <message>
        <source>You changed the same lines</source>
        <translation>Has cambiado las mismas líneas</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>Asking the places that your skills came from…</source>
        <translation>Consultando los lugares de donde vienen tus habilidades…</translation>
    </message>
    <message>
        <source>New versions: %1. Nothing is changed until you say so.</source>
        <translation>Versiones nuevas: %1. No se cambia nada hasta que lo indiques.</translation>
    </message>
    <message>
        <source>Up to date: %1.</source>
        <translation>Al día: %1.</translation>
    </message>
    <message>
        <source>Could not be checked: %1.</source>
        <translation>Sin poder comprobar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln skill(s)</source>
        <translation>
            <numerusform>Actualizar %Ln habilidad</numerusform>
            <numerusform>Actualizar %Ln habilidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n skill(s).</source>
        <translation>
            <numerusform>Se ha actualizado %n habilidad.</numerusform>
            <numerusform>Se han actualizado %n habilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model&apos;s own answer counts for more than our estimate.</source>
        <translation>La respuesta de un modelo cuenta más que nuestra estimación.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>This now stands in place of the estimate, until a name or a description changes.</source>
        <translation>Esto sustituye a la estimación hasta que cambie un nombre o una descripción.</translation>
    </message>
    <message>
        <source>Draft a skill from your material</source>
        <translation>Redactar una habilidad con tu material</translation>
    </message>
    <message>
        <source>Give whatever you have. You read the draft, with its checks, before it becomes a skill.</source>
        <translation>Aporta lo que tengas. Leerás el borrador, con sus comprobaciones, antes de que sea una habilidad.</translation>
    </message>
    <message>
        <source>What should it help with?</source>
        <translation>¿Con qué debe ayudar?</translation>
    </message>
    <message>
        <source>What would people ask?</source>
        <translation>¿Qué preguntaría la gente?</translation>
    </message>
    <message>
        <source>Notes, rules or a good example</source>
        <translation>Notas, reglas o un buen ejemplo</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>El borrador</translation>
    </message>
    <message>
        <source>Add a document…</source>
        <translation>Añadir un documento…</translation>
    </message>
    <message>
        <source>Write a draft</source>
        <translation>Escribir un borrador</translation>
    </message>
    <message>
        <source>A model wrote this draft. Compare it with your material.</source>
        <translation>Un modelo escribió este borrador. Compáralo con tu material.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>No se envió nada.</translation>
    </message>
    <message>
        <source>Who is asked</source>
        <translation>A quién se pregunta</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The skill is no longer among this agent&apos;s.</source>
        <translation>La habilidad ya no está entre las de este agente.</translation>
    </message>
    <message>
        <source>%1 sees only what is saved. So that your unsaved changes count, it is shown the list and asked for its opinion. Save first to see what it really does.</source>
        <translation>%1 solo ve lo que está guardado. Para que cuenten tus cambios sin guardar, se le muestra la lista y se le pide su opinión. Guarda primero para ver lo que hace de verdad.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Esperando la respuesta…</translation>
    </message>
    <message>
        <source>Change the server…</source>
        <translation>Cambiar el servidor…</translation>
    </message>
    <message>
        <source>Set up a server…</source>
        <translation>Configurar un servidor…</translation>
    </message>
    <message>
        <source>Set up a server</source>
        <translation>Configurar un servidor</translation>
    </message>
    <message>
        <source>For a model that runs on this computer, or one for which you have a key. Copy and paste needs neither.</source>
        <translation>Para un modelo que se ejecuta en este equipo o del que tienes una clave. Copiar y pegar no necesita nada de eso.</translation>
    </message>
    <message>
        <source>The workspace ID, if the key belongs to no one workspace</source>
        <translation>El ID del espacio de trabajo, si la clave no pertenece a uno solo</translation>
    </message>
    <message>
        <source>List the models</source>
        <translation>Ver los modelos</translation>
    </message>
    <message>
        <source>Find servers on this computer</source>
        <translation>Buscar servidores en este equipo</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln model(s).</source>
        <translation>
            <numerusform>%1 tiene %Ln modelo.</numerusform>
            <numerusform>%1 tiene %Ln modelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>An agent that takes MCP servers can list, match and read these skills, and cannot change them. Each wants the settings in its own form.</source>
        <translation>Un agente que admita servidores MCP puede enumerar, buscar y leer estas habilidades, pero no cambiarlas. Cada uno quiere los ajustes en su propio formato.</translation>
    </message>
    <message>
        <source>The other agent</source>
        <translation>El otro agente</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Going through your skills…</source>
        <translation>Revisando tus habilidades…</translation>
    </message>
    <message>
        <source>What is worth doing shows here.</source>
        <translation>Aquí verás lo que conviene hacer.</translation>
    </message>
    <message>
        <source>Tell them apart</source>
        <translation>Diferenciarlas</translation>
    </message>
    <message>
        <source>Save the descriptions</source>
        <translation>Guardar las descripciones</translation>
    </message>
    <message>
        <source>Keep only this one</source>
        <translation>Conservar solo esta</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Quitar esta</translation>
    </message>
    <message>
        <source>Say in each description what only that skill is for, and what it is not for. For example: “Not for pricing; use %1 for that.”</source>
        <translation>Di en cada descripción para qué sirve solo esa habilidad y para qué no. Por ejemplo: «No es para precios; para eso usa %1».</translation>
    </message>
    <message>
        <source>Send to %1 again</source>
        <translation>Volver a enviar a %1</translation>
    </message>
    <message>
        <source>This will not be suggested again.</source>
        <translation>No se volverá a sugerir.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>Describirla</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Hacer espacio</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>The agent loads them, but not as they were meant.</source>
        <translation>El agente las carga, pero no como se pensaron.</translation>
    </message>
    <message>
        <source>Something that they need is missing on this computer.</source>
        <translation>En este equipo falta algo que necesitan.</translation>
    </message>
    <message>
        <source>They were changed in one place and not in the others.</source>
        <translation>Se cambiaron en un sitio y no en los demás.</translation>
    </message>
    <message>
        <source>The agent may pick any of them. Keep one, or tell them apart.</source>
        <translation>El agente puede elegir cualquiera. Quédate con una o diferéncialas.</translation>
    </message>
    <message>
        <source>They say that they should no longer be used.</source>
        <translation>Dicen que ya no deberían usarse.</translation>
    </message>
    <message>
        <source>The agent cannot tell when to use them.</source>
        <translation>El agente no sabe cuándo usarlas.</translation>
    </message>
    <message>
        <source>Open each to choose which version is right.</source>
        <translation>Abre cada una para elegir la versión correcta.</translation>
    </message>
    <message>
        <source>A message that you saved no longer does what it should.</source>
        <translation>Un mensaje que guardaste ya no hace lo que debería.</translation>
    </message>
    <message>
        <source>Switching off other skills makes room for them.</source>
        <translation>Desactivar otras habilidades les deja espacio.</translation>
    </message>
    <message>
        <source>Switching them off leaves more room for the others.</source>
        <translation>Desactivarlas deja más espacio a las demás.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln vez</numerusform>
            <numerusform>%Ln veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not checked</source>
        <translation>
            <numerusform>%Ln sin comprobar</numerusform>
            <numerusform>%Ln sin comprobar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s)</source>
        <translation>
            <numerusform>Cerca de %Ln token</numerusform>
            <numerusform>Unos %Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>How much it takes of the list of skills that the agent reads in every chat.</source>
        <translation>Cuánto ocupa de la lista de habilidades que el agente lee en cada chat.</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Dónde está</translation>
    </message>
    <message>
        <source>Used in 30 days</source>
        <translation>Uso en 30 días</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Search by what a skill does</source>
        <translation>Busca por lo que hace</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>Aún no hay habilidades</translation>
    </message>
    <message>
        <source>Begin with a ready-made one, write your own, or drop one on this window.</source>
        <translation>Empieza con una ya hecha, escribe la tuya o suelta una en esta ventana.</translation>
    </message>
    <message>
        <source>Bring back what I ignored</source>
        <translation>Mostrar lo que ignoré</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Por revisar</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln skill(s)</source>
        <translation>
            <numerusform>Tu %Ln habilidad</numerusform>
            <numerusform>Tus %Ln habilidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>Tus habilidades</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln sugerencia</numerusform>
            <numerusform>Las %Ln sugerencias</numerusform>
        </translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Pack as a zip…</source>
        <translation>Crear un zip…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln seleccionada</numerusform>
            <numerusform>%Ln seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth doing</source>
        <translation>Conviene hacer</translation>
    </message>
    <message>
        <source>The most urgent comes first.</source>
        <translation>Lo más urgente va primero.</translation>
    </message>
    <message>
        <source>Nothing is left to do here.</source>
        <translation>Aquí no queda nada por hacer.</translation>
    </message>
    <message>
        <source>Room for skills</source>
        <translation>Espacio para habilidades</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cut short</source>
        <translation>
            <numerusform>%Ln recortada</numerusform>
            <numerusform>%Ln recortadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Tick the skills that you can do without.</source>
        <translation>Marca las habilidades de las que puedas prescindir.</translation>
    </message>
    <message>
        <source>Cut short: %1</source>
        <translation>Recortada: %1</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegida</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Informe completo</translation>
    </message>
    <message>
        <source>Draft a skill from your material…</source>
        <translation>Redactar una habilidad con tu material…</translation>
    </message>
    <message>
        <source>Which skills were used…</source>
        <translation>Qué habilidades se usaron…</translation>
    </message>
    <message>
        <source>Starter skills…</source>
        <translation>Habilidades para empezar…</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>About Skillwright</source>
        <translation>Acerca de Skillwright</translation>
    </message>
    <message>
        <source>The guide is in English.</source>
        <translation>La guía está en inglés.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2. Free software under the MIT licence.</source>
        <translation>Versión %1, hecha con Qt %2. Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Your skills stay on this computer. Nothing goes on the network unless you ask for it.</source>
        <translation>Tus habilidades se quedan en este equipo. Nada sale a la red si no lo pides.</translation>
    </message>
    <message>
        <source>Welcome. These are your skills in %1.</source>
        <translation>Te damos la bienvenida. Estas son tus habilidades en %1.</translation>
    </message>
    <message>
        <source>See what is worth doing</source>
        <translation>Ver qué conviene hacer</translation>
    </message>
    <message>
        <source>Begin with ready-made skills for office work, and change them to suit you.</source>
        <translation>Empieza con habilidades de oficina ya hechas y adáptalas a tu gusto.</translation>
    </message>
    <message>
        <source>Write down how you want something done, in your own words.</source>
        <translation>Escribe con tus palabras cómo quieres que se haga algo.</translation>
    </message>
    <message>
        <source>Look through skills that other people have published.</source>
        <translation>Explora habilidades que han publicado otras personas.</translation>
    </message>
    <message>
        <source>What do you use?</source>
        <translation>¿Qué usas?</translation>
    </message>
    <message>
        <source>Get your first skill</source>
        <translation>Consigue tu primera habilidad</translation>
    </message>
    <message>
        <source>Your skills are kept where %1 finds them.</source>
        <translation>Tus habilidades se guardan donde %1 las encuentra.</translation>
    </message>
    <message>
        <source>Full report for %1</source>
        <translation>Informe completo de %1</translation>
    </message>
    <message>
        <source>Check the tests</source>
        <translation>Comprobar las pruebas</translation>
    </message>
    <message>
        <source>A model says which skill it would load for each test. Its answers are kept until a name or a description changes, also if you stop halfway.</source>
        <translation>Un modelo dice qué habilidad cargaría en cada prueba. Sus respuestas se conservan hasta que cambie un nombre o una descripción, aunque lo detengas a medias.</translation>
    </message>
    <message>
        <source>Improve the description</source>
        <translation>Mejorar la descripción</translation>
    </message>
    <message>
        <source>Proposed descriptions</source>
        <translation>Descripciones propuestas</translation>
    </message>
    <message>
        <source>Use this description</source>
        <translation>Usar esta descripción</translation>
    </message>
    <message>
        <source>Propose descriptions</source>
        <translation>Proponer descripciones</translation>
    </message>
    <message>
        <source>Suggest tests…</source>
        <translation>Sugerir pruebas…</translation>
    </message>
    <message>
        <source>There are enough tests now.</source>
        <translation>Ya hay pruebas suficientes.</translation>
    </message>
    <message>
        <source>The model still chose wrongly for</source>
        <translation>El modelo aún eligió mal en</translation>
    </message>
    <message>
        <source>This skill cannot be edited.</source>
        <translation>Esta habilidad no se puede editar.</translation>
    </message>
    <message>
        <source>The description was changed. Save the skill to keep it.</source>
        <translation>Se cambió la descripción. Guarda la habilidad para conservarla.</translation>
    </message>
    <message>
        <source>Ask %1 to be sure</source>
        <translation>Confirmar con %1</translation>
    </message>
    <message>
        <source>Ask a model to be sure</source>
        <translation>Confirmar con un modelo</translation>
    </message>
    <message>
        <source>Should trigger: in other words</source>
        <translation>Debe iniciarla: con otras palabras</translation>
    </message>
    <message>
        <source>Should trigger: in other languages</source>
        <translation>Debe iniciarla: en otros idiomas</translation>
    </message>
    <message>
        <source>Should not trigger: near misses</source>
        <translation>No debe iniciarla: casos parecidos</translation>
    </message>
    <message>
        <source>Suggest tests</source>
        <translation>Sugerir pruebas</translation>
    </message>
    <message>
        <source>A model writes messages for this skill: in other words, in other languages, and near misses. Tick those that you agree with. They are marked as model-written.</source>
        <translation>Un modelo escribe mensajes para esta habilidad: con otras palabras, en otros idiomas y casos parecidos. Marca aquellos con los que estés de acuerdo. Quedan señalados como escritos por un modelo.</translation>
    </message>
    <message>
        <source>Suggested tests</source>
        <translation>Pruebas sugeridas</translation>
    </message>
    <message>
        <source>Keep the ticked tests</source>
        <translation>Guardar las pruebas marcadas</translation>
    </message>
    <message>
        <source>Suggest more</source>
        <translation>Sugerir más</translation>
    </message>
    <message>
        <source>Improve the description…</source>
        <translation>Mejorar la descripción…</translation>
    </message>
    <message>
        <source>Try it out…</source>
        <translation>Probarla…</translation>
    </message>
    <message>
        <source>When it was used…</source>
        <translation>Cuándo se usó…</translation>
    </message>
    <message>
        <source>Check with %1</source>
        <translation>Comprobar con %1</translation>
    </message>
    <message>
        <source>Check with a model</source>
        <translation>Comprobar con un modelo</translation>
    </message>
    <message>
        <source>A model wrote this test.</source>
        <translation>Un modelo escribió esta prueba.</translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>Probarla</translation>
    </message>
    <message>
        <source>See what difference the skill makes. The model is asked twice, each time in a new conversation, and can run nothing.</source>
        <translation>Mira qué diferencia marca la habilidad. Se pregunta al modelo dos veces, cada una en una conversación nueva, y no puede ejecutar nada.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>The answer to compare with</source>
        <translation>La respuesta con la que comparar</translation>
    </message>
    <message>
        <source>Type something that the skill should help with</source>
        <translation>Escribe algo con lo que la habilidad deba ayudar</translation>
    </message>
    <message>
        <source>With the last saved version</source>
        <translation>Con la última versión guardada</translation>
    </message>
    <message>
        <source>Get both answers</source>
        <translation>Obtener las dos respuestas</translation>
    </message>
    <message>
        <source>Which skills were used</source>
        <translation>Qué habilidades se usaron</translation>
    </message>
    <message>
        <source>When it was used</source>
        <translation>Cuándo se usó</translation>
    </message>
    <message>
        <source>Stop reading the logs</source>
        <translation>Dejar de leer los registros</translation>
    </message>
    <message>
        <source>Read the logs</source>
        <translation>Leer los registros</translation>
    </message>
    <message>
        <source>See what really happened</source>
        <translation>Mira lo que pasó de verdad</translation>
    </message>
    <message>
        <source>Some agents keep logs of your conversations on this computer. Skillwright can read them to show which skills were used, and when one was missed. The logs are not changed or sent anywhere, and none of their text is stored.</source>
        <translation>Algunos agentes guardan registros de tus conversaciones en este equipo. Skillwright puede leerlos para mostrar qué habilidades se usaron y cuándo se pasó por alto alguna. Los registros no se cambian ni se envían a ningún sitio, y no se guarda nada de su texto.</translation>
    </message>
    <message>
        <source>%1 has logged no message in the last %2 days. Use it for a while, and look again.</source>
        <translation>%1 no ha registrado ningún mensaje en los últimos %2 días. Úsalo un tiempo y vuelve a mirar.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln message(s) in the logs of %1.</source>
        <translation>
            <numerusform>Según %Ln mensaje de los registros de %1.</numerusform>
            <numerusform>Según %Ln mensajes de los registros de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Seems to fit, but did not start it.</source>
        <translation>Parece encajar, pero no la inició.</translation>
    </message>
    <message>
        <source>Seems to fit, but started %1.</source>
        <translation>Parece encajar, pero inició %1.</translation>
    </message>
    <message>
        <source>You asked for it by name.</source>
        <translation>La pediste por su nombre.</translation>
    </message>
    <message>
        <source>The model chose it.</source>
        <translation>La eligió el modelo.</translation>
    </message>
    <message>
        <source>It is kept as a test.</source>
        <translation>Está guardado como prueba.</translation>
    </message>
    <message>
        <source>The message is saved in the skill&apos;s folder, and goes wherever the skill goes.</source>
        <translation>El mensaje se guarda en la carpeta de la habilidad y va adonde vaya ella.</translation>
    </message>
    <message>
        <source>This row has more cells than its table has columns, so some have no heading.</source>
        <translation>Esta fila tiene más celdas que columnas su tabla, así que algunas no tienen encabezado.</translation>
    </message>
    <message>
        <source>These rows belong to no table: a blank line cuts them off, or the dashes below the headings are missing.</source>
        <translation>Estas filas no pertenecen a ninguna tabla: una línea en blanco las separa o faltan los guiones bajo los encabezados.</translation>
    </message>
    <message>
        <source>%1 is too long to become instructions. Attach it to a skill instead.</source>
        <translation>%1 es demasiado largo para convertirse en instrucciones. Adjúntalo a una habilidad.</translation>
    </message>
    <message>
        <source>Some letters in %1 cannot be read. Save it again, and choose the encoding UTF-8.</source>
        <translation>Algunas letras de %1 no se pueden leer. Guárdalo de nuevo y elige la codificación UTF-8.</translation>
    </message>
    <message>
        <source>%1 could not be read. It may be damaged, or protected by a password. Open it, and save it again without one.</source>
        <translation>No se pudo leer %1. Puede estar dañado o protegido con contraseña. Ábrelo y guárdalo de nuevo sin ella.</translation>
    </message>
    <message>
        <source>%1 cannot be read here. Open it, and save it as a Word document (.docx).</source>
        <translation>%1 no se puede leer aquí. Ábrelo y guárdalo como documento de Word (.docx).</translation>
    </message>
    <message>
        <source>The pictures in %1 were left out.</source>
        <translation>Se omitieron las imágenes de %1.</translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation>No hay texto en %1.</translation>
    </message>
    <message>
        <source>The text of %1 cannot be read here. Open it, and copy its text.</source>
        <translation>Aquí no se puede leer el texto de %1. Ábrelo y copia su texto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need attention</source>
        <translation>
            <numerusform>%Ln habilidad requiere atención</numerusform>
            <numerusform>%Ln habilidades requieren atención</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have a new version</source>
        <translation>
            <numerusform>%Ln con versión nueva</numerusform>
            <numerusform>%Ln con versión nueva</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not in any of the folders that %1 reads. Install it, or open its folder with the agent&apos;s button at the top.</source>
        <translation>No está en ninguna de las carpetas que lee %1. Instálala o abre su carpeta con el botón del agente, arriba.</translation>
    </message>
    <message>
        <source>That cannot be written here without changing the text around it.</source>
        <translation>Eso no se puede escribir aquí sin cambiar el texto que lo rodea.</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>Mostrar el texto fuente</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Instructions or notes</source>
        <translation>Instrucciones o notas</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Script, which the agent may run</source>
        <translation>Script que el agente puede ejecutar</translation>
    </message>
    <message>
        <source>Program, which the agent may run</source>
        <translation>Programa que el agente puede ejecutar</translation>
    </message>
    <message>
        <source>Data or settings</source>
        <translation>Datos o ajustes</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivo comprimido</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Tipo de letra</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>This is a link to something outside the skill, so it is not shown.</source>
        <translation>Es un enlace a algo que está fuera de la habilidad, así que no se muestra.</translation>
    </message>
    <message>
        <source>This is its text, without its layout.</source>
        <translation>Este es su texto, sin el diseño.</translation>
    </message>
    <message>
        <source>There is no preview of this file. It travels with the skill as it is.</source>
        <translation>No hay vista previa de este archivo. Acompaña a la habilidad tal como está.</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>Solo se muestra el principio.</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Texto normal</translation>
    </message>
    <message>
        <source>Block of code</source>
        <translation>Bloque de código</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Cita</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Aumentar sangría</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Reducir sangría</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>Tachado</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>Línea divisoria</translation>
    </message>
    <message>
        <source>Add a row above</source>
        <translation>Añadir una fila encima</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>Añadir una fila debajo</translation>
    </message>
    <message>
        <source>Add a column on the left</source>
        <translation>Añadir una columna a la izquierda</translation>
    </message>
    <message>
        <source>Add a column on the right</source>
        <translation>Añadir una columna a la derecha</translation>
    </message>
    <message>
        <source>Move the row up</source>
        <translation>Subir la fila</translation>
    </message>
    <message>
        <source>Move the row down</source>
        <translation>Bajar la fila</translation>
    </message>
    <message>
        <source>Move the column left</source>
        <translation>Mover la columna a la izquierda</translation>
    </message>
    <message>
        <source>Move the column right</source>
        <translation>Mover la columna a la derecha</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrar</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Quitar la fila</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Quitar la columna</translation>
    </message>
    <message>
        <source>Remove the table</source>
        <translation>Quitar la tabla</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Adjuntar</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Filas y columnas</translation>
    </message>
    <message>
        <source>B</source>
        <comment>bold</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>I</source>
        <comment>italic</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Change the link</source>
        <translation>Cambiar el enlace</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Lenguaje del código</translation>
    </message>
    <message>
        <source>A hidden character, U+%1. People do not see it, but the agent reads it.</source>
        <translation>Un carácter oculto, U+%1. Las personas no lo ven, pero el agente lo lee.</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in what was typed after the skill&apos;s name.</source>
        <translation>Un marcador. Los agentes que lo conocen ponen lo que se escribió tras el nombre de la habilidad.</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in a folder or a setting.</source>
        <translation>Un marcador. Los agentes que lo conocen ponen una carpeta o un ajuste.</translation>
    </message>
    <message>
        <source>The agent reads this as it is written.</source>
        <translation>El agente lee esto tal como está escrito.</translation>
    </message>
    <message>
        <source>Words to show</source>
        <translation>Texto que se muestra</translation>
    </message>
    <message>
        <source>Web address or file</source>
        <translation>Dirección web o archivo</translation>
    </message>
    <message>
        <source>Table, row %1, column %2: %3</source>
        <translation>Tabla, fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Heading %1</source>
        <translation>Encabezado %1</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ Fila</translation>
    </message>
    <message>
        <source>+ Column</source>
        <translation>+ Columna</translation>
    </message>
    <message>
        <source>Hold %1 and click to open it.</source>
        <translation>Mantén pulsada %1 y haz clic para abrirlo.</translation>
    </message>
    <message>
        <source>Write what the agent should do, or paste it from a document.</source>
        <translation>Escribe lo que debe hacer el agente o pégalo de un documento.</translation>
    </message>
    <message>
        <source>Language for spelling</source>
        <translation>Idioma de la ortografía</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>Abrir el enlace</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>Mejorar…</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>That answer was taken. Here is the second and last prompt.</source>
        <translation>Respuesta recibida. Aquí tienes el segundo y último prompt.</translation>
    </message>
    <message>
        <source>The agent chooses by these descriptions, which share the marked words. Keep one, or tell them apart.</source>
        <translation>El agente elige según estas descripciones, que comparten las palabras marcadas. Quédate con una o diferéncialas.</translation>
    </message>
    <message>
        <source>Keep them all</source>
        <translation>Conservarlas todas</translation>
    </message>
    <message>
        <source>The agent chooses a skill by this alone. Say what it does, and when to use it.</source>
        <translation>El agente elige una habilidad solo por esto. Di qué hace y cuándo usarla.</translation>
    </message>
    <message>
        <source>Saved. The agent gets the new wording in its next chat.</source>
        <translation>Guardado. El agente recibirá el nuevo texto en su próximo chat.</translation>
    </message>
    <message>
        <source>Updated the copies of %1. What they said before is in their History.</source>
        <translation>Se actualizaron las copias de %1. Lo que decían antes está en su Historial.</translation>
    </message>
    <message>
        <source>See what changed</source>
        <translation>Ver qué cambió</translation>
    </message>
    <message>
        <source>Fixed %1. Its History shows what changed.</source>
        <translation>Se corrigió %1. Su Historial muestra qué cambió.</translation>
    </message>
    <message>
        <source>Switched on %1.</source>
        <translation>Activado: %1.</translation>
    </message>
    <message>
        <source>Switched off %1.</source>
        <translation>Desactivado: %1.</translation>
    </message>
    <message>
        <source>Removed %1. For a year, %2 can put it back.</source>
        <translation>Se quitó %1. Durante un año se puede restaurar en %2.</translation>
    </message>
    <message>
        <source>Nothing changes until you say so.</source>
        <translation>Nada cambia hasta que lo indiques.</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Sin pruebas</translation>
    </message>
    <message>
        <source>Room it takes</source>
        <translation>Espacio que ocupa</translation>
    </message>
    <message>
        <source>There is no preview until the agent&apos;s settings can be read.</source>
        <translation>No hay vista previa hasta que se puedan leer los ajustes del agente.</translation>
    </message>
    <message>
        <source>For this message, the agent may use no tools.</source>
        <translation>Para este mensaje, el agente no puede usar herramientas.</translation>
    </message>
    <message>
        <source>For this message, the agent may use only %1.</source>
        <translation>Para este mensaje, el agente solo puede usar %1.</translation>
    </message>
    <message>
        <source>As if the model had said it</source>
        <translation>Como si lo hubiera dicho el modelo</translation>
    </message>
    <message>
        <source>In the prompt</source>
        <translation>En el prompt</translation>
    </message>
    <message>
        <source>Its author has published a new version.</source>
        <translation>Se ha publicado una versión nueva.</translation>
    </message>
    <message>
        <source>Have a model draft it…</source>
        <translation>Pedir un borrador a un modelo…</translation>
    </message>
    <message>
        <source>You can change this at any time, with the button at the top.</source>
        <translation>Puedes cambiarlo cuando quieras con el botón de arriba.</translation>
    </message>
    <message>
        <source>Tests it could read</source>
        <translation>Pruebas que pudo leer</translation>
    </message>
    <message>
        <source>Tests hidden from it</source>
        <translation>Pruebas ocultas</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Mostrar dónde</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>A model rewrites “When to use it” in up to three ways, and then tries each on the tests. Some tests are hidden from it while it writes, so that it cannot just copy them. Nothing changes until you choose.</source>
        <translation>Un modelo reescribe la descripción de hasta tres maneras y luego ensaya cada una con las pruebas. Algunas pruebas se le ocultan mientras escribe, para que no pueda limitarse a copiarlas. Nada cambia hasta que elijas.</translation>
    </message>
    <message>
        <source>The rest is too long to show here.</source>
        <translation>El resto es demasiado largo para mostrarlo aquí.</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>El archivo que leer</translation>
    </message>
    <message>
        <source>Next marked line</source>
        <translation>Siguiente línea marcada</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>Lo que dice el archivo</translation>
    </message>
    <message>
        <source>Instructions (%1)</source>
        <translation>Instrucciones (%1)</translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown or checked.</source>
        <translation>Este archivo no es texto, así que no se puede mostrar ni comprobar.</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>This agent does not know that command. Type /skill %1.</source>
        <translation>Este agente no conoce ese comando. Escribe /skill %1.</translation>
    </message>
    <message>
        <source>The standard&apos;s own checker refuses brackets, and values that start with &amp;, * or !, in a header.</source>
        <translation>El validador del estándar rechaza en un encabezado los corchetes y los valores que empiezan por &amp;, * o !.</translation>
    </message>
    <message>
        <source>The agent cannot read the file that describes its plugin</source>
        <translation>El agente no puede leer el archivo que describe su complemento</translation>
    </message>
    <message>
        <source>The agent has a command of its own called /%1, so typing that may not start this skill</source>
        <translation>El agente tiene un comando propio llamado /%1, así que escribirlo puede no iniciar esta habilidad</translation>
    </message>
    <message>
        <source>When you start the skill by typing its name, %1 puts a word of your request in place of $%2.</source>
        <translation>Si inicias la habilidad escribiendo su nombre, %1 pone una palabra de tu solicitud en lugar de $%2.</translation>
    </message>
    <message>
        <source>Keep it as written</source>
        <translation>Conservarlo tal cual</translation>
    </message>
    <message>
        <source>This folder has no SKILL.md, so it is not a skill.</source>
        <translation>Esta carpeta no tiene SKILL.md, así que no es una habilidad.</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>Prescindir de él</translation>
    </message>
    <message>
        <source>The file %1 is missing. Add it to the skill, or do without it.</source>
        <translation>Falta el archivo %1. Añádelo a la habilidad o prescinde de él.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Agents stop reading a line at a #, so they never see %1.</source>
        <translation>Los agentes dejan de leer una línea en el #, así que nunca ven %1.</translation>
    </message>
    <message>
        <source>A ! at the start has a special meaning, so agents never see %1.</source>
        <translation>Un ! al principio tiene un significado especial, así que los agentes nunca ven %1.</translation>
    </message>
    <message>
        <source>%1 is a folder, or something else that is not a file.</source>
        <translation>%1 es una carpeta u otra cosa que no es un archivo.</translation>
    </message>
    <message>
        <source>The charts, diagrams or embedded objects in %1 were left out.</source>
        <translation>Se han omitido los gráficos, diagramas u objetos incrustados de %1.</translation>
    </message>
    <message>
        <source>The page headers and footers of %1 were left out.</source>
        <translation>Se han omitido los encabezados y pies de página de %1.</translation>
    </message>
    <message>
        <source>The comments in %1 were left out.</source>
        <translation>Se han omitido los comentarios de %1.</translation>
    </message>
    <message>
        <source>The hidden text in %1 was left out.</source>
        <translation>Se ha omitido el texto oculto de %1.</translation>
    </message>
    <message>
        <source>Some symbols in %1 belong to a special font, and were left out.</source>
        <translation>Algunos símbolos de %1 pertenecen a una fuente especial y se han omitido.</translation>
    </message>
    <message>
        <source>The formulas in %1 lost their layout, so please check them.</source>
        <translation>Las fórmulas de %1 han perdido su formato, así que revísalas.</translation>
    </message>
    <message>
        <source>Looked in the folders for programs (PATH): %1</source>
        <translation>Se buscó en las carpetas de programas (PATH): %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) that it refers to are missing: %1.</source>
        <translation>
            <numerusform>Falta %Ln archivo al que remite: %1.</numerusform>
            <numerusform>Faltan %Ln archivos a los que remite: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have doubtful lines</source>
        <translation>
            <numerusform>%Ln con líneas dudosas</numerusform>
            <numerusform>%Ln con líneas dudosas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are missing files</source>
        <translation>
            <numerusform>%Ln habilidad incompleta</numerusform>
            <numerusform>%Ln habilidades incompletas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) may not work</source>
        <translation>
            <numerusform>%Ln habilidad puede fallar</numerusform>
            <numerusform>%Ln habilidades pueden fallar</numerusform>
        </translation>
    </message>
    <message>
        <source>One change to the agent&apos;s settings fixes that.</source>
        <translation>Se arregla con un cambio en los ajustes del agente.</translation>
    </message>
    <message>
        <source>The agent skips them without telling you.</source>
        <translation>El agente las pasa por alto sin avisar.</translation>
    </message>
    <message>
        <source>They could do harm. Read the lines, then trust them or switch the skill off.</source>
        <translation>Podrían hacer daño. Léelas y confía en ellas o desactiva la habilidad.</translation>
    </message>
    <message>
        <source>Add the files, or do without, which tells the agent not to look for them.</source>
        <translation>Añade los archivos o prescinde de ellos, y el agente dejará de buscarlos.</translation>
    </message>
    <message>
        <source>They load, but a part of them does not reach the agent as it was written.</source>
        <translation>Se cargan, pero una parte no llega al agente tal como se escribió.</translation>
    </message>
    <message>
        <source>No file can be called %1. Change the link instead.</source>
        <translation>Ningún archivo puede llamarse %1. Cambia el enlace.</translation>
    </message>
    <message>
        <source>What to type</source>
        <translation>Qué escribir</translation>
    </message>
    <message>
        <source>Two versions of the text were left here, between the lines &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep one, and delete the other and those marks.</source>
        <translation>Aquí quedaron dos versiones del texto, entre las líneas &lt;&lt;&lt;&lt;&lt;&lt;&lt; y &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Conserva una y borra la otra y esas marcas.</translation>
    </message>
    <message>
        <source>Take it out of the block</source>
        <translation>Sacarlo del bloque</translation>
    </message>
    <message>
        <source>The whole file is inside a block of code, so agents do not see its header.</source>
        <translation>Todo el archivo está dentro de un bloque de código, así que los agentes no ven su encabezado.</translation>
    </message>
    <message>
        <source>In other agents</source>
        <translation>En otros agentes</translation>
    </message>
    <message>
        <source>The file starts with an invisible mark, which makes some agents skip it.</source>
        <translation>El archivo empieza con una marca invisible, y por eso algunos agentes lo omiten.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 skills at once.</source>
        <translation>%1 envió de una vez más del límite de %2 habilidades.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>No skill called %1 was found there.</source>
        <translation>Allí no hay ninguna habilidad llamada %1.</translation>
    </message>
    <message>
        <source>It has no description, so nothing says when to use it</source>
        <translation>No tiene descripción, así que nada dice cuándo usarla</translation>
    </message>
    <message>
        <source>%1 has a key or password pasted into it, so it was not handed over. “Send to” shows where.</source>
        <translation>%1 tiene pegada una clave o contraseña, así que no se ha entregado. «Enviar a» muestra dónde.</translation>
    </message>
    <message>
        <source>The agent goes through these steps in order. Fix the first one that fails.</source>
        <translation>El agente sigue estos pasos en orden. Corrige el primero que falle.</translation>
    </message>
    <message>
        <source>A skill does not work until it has what it needs.</source>
        <translation>Una habilidad no funciona hasta que tiene lo que necesita.</translation>
    </message>
    <message>
        <source>Open it in your PDF reader</source>
        <translation>Abrirlo en tu lector de PDF</translation>
    </message>
    <message>
        <source>These are its cells, without their layout: at most %1 rows and %2 columns of each sheet.</source>
        <translation>Estas son sus celdas, sin su formato: como máximo %1 filas y %2 columnas de cada hoja.</translation>
    </message>
    <message>
        <source>A PDF cannot be shown here. It travels with the skill as it is.</source>
        <translation>Un PDF no se puede mostrar aquí. Viaja con la habilidad tal como está.</translation>
    </message>
    <message>
        <source>It has a copy, with changes of its own.</source>
        <translation>Tiene una copia con cambios propios.</translation>
    </message>
    <message>
        <source>It has a copy, which is up to date.</source>
        <translation>Tiene una copia, que está al día.</translation>
    </message>
    <message>
        <source>It has an older copy.</source>
        <translation>Tiene una copia más antigua.</translation>
    </message>
    <message>
        <source>It has a copy in which the same lines were changed.</source>
        <translation>Tiene una copia en la que se cambiaron las mismas líneas.</translation>
    </message>
    <message>
        <source>It has a skill of this name that reads a little differently.</source>
        <translation>Tiene una habilidad con este nombre cuyo texto es algo distinto.</translation>
    </message>
    <message>
        <source>It has a different skill of this name.</source>
        <translation>Tiene otra habilidad con este nombre.</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, and has changed since.</source>
        <translation>Se empaquetó para enviarla el %1 y ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, as it is now.</source>
        <translation>Se empaquetó para enviarla el %1, tal como está ahora.</translation>
    </message>
    <message>
        <source>It finds this very file.</source>
        <translation>Encuentra este mismo archivo.</translation>
    </message>
    <message>
        <source>It does not have this skill.</source>
        <translation>No tiene esta habilidad.</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar el siguiente</translation>
    </message>
    <message>
        <source>The agent does not get the grey text</source>
        <translation>El agente no recibe el texto gris</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>Igual que la ventana</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: sí</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: no</translation>
    </message>
    <message numerus="yes">
        <source>Nothing of yours changes, and it gets %Ln more file(s).</source>
        <translation>
            <numerusform>No cambia nada de lo tuyo, y recibe %Ln archivo más.</numerusform>
            <numerusform>No cambia nada de lo tuyo, y recibe %Ln archivos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the files that yours lacks</source>
        <translation>Añade los archivos que le faltan a la tuya</translation>
    </message>
    <message>
        <source>Set to stay at their version: %1.</source>
        <translation>Fijadas a su versión: %1.</translation>
    </message>
    <message>
        <source>Nothing else needs doing</source>
        <translation>No queda nada más por hacer</translation>
    </message>
    <message numerus="yes">
        <source>You chose to ignore %Ln suggestion(s).</source>
        <translation>
            <numerusform>Has ignorado %Ln sugerencia.</numerusform>
            <numerusform>Has ignorado %Ln sugerencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs doing</source>
        <translation>No hay nada que hacer</translation>
    </message>
    <message>
        <source>To thin out your skills further, see which you use, or tick some to compare them.</source>
        <translation>Para reducirlas más, mira cuáles usas o marca algunas para compararlas.</translation>
    </message>
    <message>
        <source>To thin out your skills further, tick some to compare them.</source>
        <translation>Para reducirlas más, marca algunas para compararlas.</translation>
    </message>
    <message>
        <source>Shorten the description of %1</source>
        <translation>Acortar la descripción de %1</translation>
    </message>
    <message>
        <source>Describe %1</source>
        <translation>Describir %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln carácter</numerusform>
            <numerusform>%Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>changed on %1</source>
        <translation>cambiada el %1</translation>
    </message>
    <message>
        <source>Removes the others. For a year, you can put them back.</source>
        <translation>Quita las demás. Durante un año puedes recuperarlas.</translation>
    </message>
    <message>
        <source>Files that %1 is missing</source>
        <translation>Archivos que le faltan a %1</translation>
    </message>
    <message>
        <source>The agent looks for these files when it uses the skill, and does not find them. Mostly, only the skill&apos;s main file was copied.</source>
        <translation>El agente busca estos archivos al usar la habilidad y no los encuentra. Lo habitual es que solo se copiara su archivo principal.</translation>
    </message>
    <message>
        <source>Do without them all</source>
        <translation>Prescindir de todos</translation>
    </message>
    <message>
        <source>Each is marked “(not included)” in the text, so that the agent does not look for it.</source>
        <translation>Cada uno recibe en el texto la nota «(not included)», para que el agente no lo busque.</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Elegir el archivo…</translation>
    </message>
    <message>
        <source>Where is the whole skill?</source>
        <translation>¿Dónde está la habilidad completa?</translation>
    </message>
    <message>
        <source>That brings all its files at once. You see what changes before anything is replaced.</source>
        <translation>Así llegan todos sus archivos a la vez. Verás qué cambia antes de reemplazar nada.</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Desde una carpeta…</translation>
    </message>
    <message>
        <source>From a zip…</source>
        <translation>Desde un zip…</translation>
    </message>
    <message>
        <source>Get the whole skill again</source>
        <translation>Volver a obtener la habilidad completa</translation>
    </message>
    <message>
        <source>From %1 in Downloads</source>
        <translation>Desde %1, en Descargas</translation>
    </message>
    <message>
        <source>From where it came</source>
        <translation>Desde su origen</translation>
    </message>
    <message>
        <source>Which file is %1?</source>
        <translation>¿Qué archivo es %1?</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Se añadió %1.</translation>
    </message>
    <message>
        <source>Shorten it</source>
        <translation>Acortarla</translation>
    </message>
    <message>
        <source>In %1, what is missing is now marked “(not included)”, so that the agent does not look for it.</source>
        <translation>En %1, lo que falta lleva ahora la nota «(not included)», para que el agente no lo busque.</translation>
    </message>
    <message>
        <source>Open and fix</source>
        <translation>Abrir y corregir</translation>
    </message>
    <message>
        <source>Add the files…</source>
        <translation>Añadir los archivos…</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Prescindir</translation>
    </message>
    <message>
        <source>Open and compare</source>
        <translation>Abrir y comparar</translation>
    </message>
    <message>
        <source>Do without in all</source>
        <translation>Prescindir en todas</translation>
    </message>
    <message>
        <source>Switch all off</source>
        <translation>Desactivar todas</translation>
    </message>
    <message>
        <source>Checking your skills again…</source>
        <translation>Comprobando de nuevo tus habilidades…</translation>
    </message>
    <message>
        <source>These are done.</source>
        <translation>Estas ya están resueltas.</translation>
    </message>
    <message numerus="yes">
        <source>Show the other %Ln suggestion(s)</source>
        <translation>
            <numerusform>Mostrar %Ln sugerencia más</numerusform>
            <numerusform>Mostrar %Ln sugerencias más</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore all</source>
        <translation>Ignorar todas</translation>
    </message>
    <message>
        <source>Should this start %1?</source>
        <translation>¿Debería iniciar %1?</translation>
    </message>
    <message>
        <source>Background for the model</source>
        <translation>Contexto para el modelo</translation>
    </message>
    <message>
        <source>Sent as your message</source>
        <translation>Se envía como tu mensaje</translation>
    </message>
    <message>
        <source>Added by the agent</source>
        <translation>Añadido por el agente</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Copiar detalles</translation>
    </message>
    <message>
        <source>The details are copied. Paste them into your request for help.</source>
        <translation>Los detalles están copiados. Pégalos en tu petición de ayuda.</translation>
    </message>
    <message>
        <source>If you ask someone for help, send them the details: versions, your agents, and what Skillwright did last. They name skills and folders, but hold no key and no skill&apos;s text.</source>
        <translation>Si pides ayuda a alguien, envíale los detalles: las versiones, tus agentes y lo último que hizo Skillwright. Nombran habilidades y carpetas, pero no contienen ninguna clave ni el texto de ninguna habilidad.</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Igual que este equipo</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Your skills are kept in a library of your own, on this computer. The button “Send to” packs one for %1.</source>
        <translation>Tus habilidades se guardan en una biblioteca propia, en este equipo. «Enviar a» prepara una para %1.</translation>
    </message>
    <message>
        <source>Checking every skill and its saved tests…</source>
        <translation>Comprobando cada habilidad y sus pruebas guardadas…</translation>
    </message>
</context>
</TS>

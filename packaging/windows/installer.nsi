; Installs for one user, with no administrator. package-windows.sh defines TREE, DELETE_FILES, IDENTITY and OUTPUT.
; Skills, settings and history lie elsewhere, and nothing here touches them.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include "${IDENTITY}"
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skillwright"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Skillwright.skill"
!define PROGRAM "$INSTDIR\bin\skillwright.exe"

Name Skillwright
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skillwright"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "Skillwright ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Skillwright
VIAddVersionKey /LANG=0 FileDescription "Skillwright Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${DEVELOPER}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON skillwright.ico
!define MUI_UNICON skillwright.ico
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SkillsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language is that of Windows.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english german spanish chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_SPANISH} "${spanish}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Welcome \
    "This installs Skillwright for your account. It needs no administrator.$\n$\nAn earlier version is replaced. Your skills, settings and history stay as they are." \
    "Skillwright wird für Ihr Konto installiert. Dafür ist kein Administrator nötig.$\n$\nEine frühere Version wird ersetzt. Ihre Skills, Einstellungen und der Verlauf bleiben, wie sie sind." \
    "Skillwright se instalará para tu cuenta. No hace falta un administrador.$\n$\nSe sustituirá cualquier versión anterior. Tus habilidades, ajustes e historial se quedan como están." \
    "将为您的账户安装 Skillwright，无需管理员权限。$\n$\n旧版本将被替换。您的技能、设置和历史记录保持不变。"
!insertmacro Text SkillsStay \
    "Skillwright will be removed. Your skills, settings and history stay." \
    "Skillwright wird entfernt. Ihre Skills, Einstellungen und der Verlauf bleiben erhalten." \
    "Se quitará Skillwright. Tus habilidades, ajustes e historial se conservan." \
    "将移除 Skillwright。您的技能、设置和历史记录会保留。"
!insertmacro Text StillRunning \
    "Skillwright is running. Close it, and any agent that gets its skills from it, then try again." \
    "Skillwright läuft noch. Schließen Sie es und jeden Agenten, der seine Skills von dort bezieht, und versuchen Sie es erneut." \
    "Skillwright está en uso. Ciérralo, así como cualquier agente que reciba sus habilidades de él, y vuelve a intentarlo." \
    "Skillwright 正在运行。请关闭它以及从它获取技能的智能体，然后重试。"
!insertmacro Text TooOld \
    "Skillwright needs Windows 10, version 1903, or later." \
    "Skillwright braucht Windows 10, Version 1903, oder neuer." \
    "Skillwright necesita Windows 10, versión 1903, o posterior." \
    "Skillwright 需要 Windows 10 1903 或更高版本。"
!insertmacro Text FileType "Agent skill" "Agenten-Skill" "Habilidad de agente" "智能体技能"

; A running program cannot be opened for writing. It is never ended from here, since it may hold unsaved text.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ; The first version in which a program can choose UTF-8.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RequireClosed skillwright.exe
    !insertmacro RequireClosed skillwright-cli.exe
    ; Only the earlier version knows which files it brought.
    ${If} ${FileExists} "${PROGRAM}"
        ExecWait '"$INSTDIR\uninstall.exe" /S /FILESONLY _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    WriteUninstaller uninstall.exe
    File /r /x *.gguf "${TREE}/*"
    ; The model hardly shrinks.
    SetCompress off
    File /r "${TREE}/*.gguf"
    SetCompress auto

    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Skillwright.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileType)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.skill\OpenWithProgids" "${FILE_TYPE}" ""
    ; Another program that opens these files keeps them, and Skillwright is under "Open with".
    ReadRegStr $0 HKCR .skill ""
    ReadRegStr $1 HKCU "${CLASSES}\.skill" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\.skill" "" "${FILE_TYPE}"
    ${EndIf}
    ${RefreshShellIcons}

    WriteRegStr HKCU "${APP_KEY}" DisplayName Skillwright
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${APP_KEY}" Comments "${SUMMARY}"
    WriteRegStr HKCU "${APP_KEY}" Publisher "${DEVELOPER}"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed skillwright.exe
    !insertmacro RequireClosed skillwright-cli.exe
    !include "${DELETE_FILES}"

    ; An upgrade keeps the entry that may be pinned to the Start menu, and the user's choice of program.
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /FILESONLY $1
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    Delete "$SMPROGRAMS\Skillwright.lnk"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.skill\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.skill\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.skill" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.skill" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.skill"
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${APP_KEY}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd

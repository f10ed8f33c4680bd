; Installs for the present user alone, and so needs no administrator. `bundle` gives the defines.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lotse"
!define CLASSES "Software\Classes"
!define VERB_KEY "${CLASSES}\SystemFileAssociations\.cr\shell\Lotse"
!define PROGRAM "$INSTDIR\bin\lotse.exe"

Name "Lotse"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Lotse"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

LangString OpenWith ${LANG_ENGLISH} "Open with Lotse"
LangString OpenWith ${LANG_GERMAN} "Mit Lotse öffnen"
LangString OpenWith ${LANG_FRENCH} "Ouvrir avec Lotse"
LangString StillOpen ${LANG_ENGLISH} "Please close Lotse first."
LangString StillOpen ${LANG_GERMAN} "Bitte schließe zuerst Lotse."
LangString StillOpen ${LANG_FRENCH} "Veuillez d’abord fermer Lotse."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Lotse"
VIAddVersionKey /LANG=0 FileDescription "Lotse Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Lotse project"

; A program that runs cannot be written to, and would be left half replaced.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
    ; The window's helper ends a few seconds after it.
    ${For} $1 1 20
        ${IfNot} ${FileExists} "$INSTDIR\bin\gdbus.exe"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\gdbus.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        Sleep 500
    ${Next}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; Only the earlier version knows which files it brought.
    ${If} ${FileExists} "$INSTDIR\uninstall-lotse.exe"
        ExecWait '"$INSTDIR\uninstall-lotse.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}/"
    WriteUninstaller "$INSTDIR\uninstall-lotse.exe"
    CreateShortcut "$SMPROGRAMS\Lotse.lnk" "${PROGRAM}"

    ; The default value of .cr stays as it is, so a double click still opens the player's client.
    WriteRegStr HKCU "${CLASSES}\Lotse.Report\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.cr\OpenWithProgids" "Lotse.Report" ""
    WriteRegStr HKCU "${VERB_KEY}" "" "$(OpenWith)"
    WriteRegStr HKCU "${VERB_KEY}\command" "" '"${PROGRAM}" "%1"'

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Lotse"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-lotse.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-lotse.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Lotse.lnk"
    DeleteRegKey HKCU "${CLASSES}\Lotse.Report"
    DeleteRegValue HKCU "${CLASSES}\.cr\OpenWithProgids" "Lotse.Report"
    DeleteRegKey HKCU "${VERB_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd

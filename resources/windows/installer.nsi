; Installs for the current user, so that it needs no administrator. scripts/windows/package.sh compiles it, and
; defines VERSION, FOLDER, REMOVALS, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Reliquary"

Name Reliquary
OutFile "${OUTPUT}"
BrandingText "Reliquary ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Reliquary"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Reliquary
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Reliquary's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Reliquary authors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\reliquary.exe"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "Qt and the other libraries have their own licenses, which are installed in the folder $\"licenses$\"."
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_PAGE_HEADER_TEXT License
!define MUI_PAGE_HEADER_SUBTEXT "Reliquary is free software."
!insertmacro MUI_PAGE_LICENSE "${FOLDER}/LICENSE.txt"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Reliquary will be removed from this folder. Your settings, unsaved edits, backups and game files stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write a program that is running.
!macro RequireClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${PROGRAM} is running. Save your work, close it, and retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddType TYPE TITLE
    WriteRegStr HKCU "${CLASSES}\Reliquary.${TYPE}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\Reliquary.${TYPE}\DefaultIcon" "" "$INSTDIR\reliquary.exe,0"
    WriteRegStr HKCU "${CLASSES}\Reliquary.${TYPE}\shell\open\command" "" '"$INSTDIR\reliquary.exe" "%1"'
!macroend

; An ending that another program opens stays with it, and gains Reliquary under "Open with".
!macro AddEnding TYPE ENDING
    WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "Reliquary.${TYPE}" ""
    ReadRegStr $0 HKCR "${ENDING}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${ENDING}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "Reliquary.${TYPE}"
    ${EndIf}
!macroend

!macro RemoveEnding TYPE ENDING
    DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "Reliquary.${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == "Reliquary.${TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

!macro UltimaEndings ACTION
    !insertmacro ${ACTION} Ultima .mul
    !insertmacro ${ACTION} Ultima .uop
!macroend

!macro MorrowindEndings ACTION
    !insertmacro ${ACTION} Morrowind .esp
    !insertmacro ${ACTION} Morrowind .esm
    !insertmacro ${ACTION} Morrowind .omwaddon
    !insertmacro ${ACTION} Morrowind .omwgame
!macroend

!macro OniEndings ACTION
    !insertmacro ${ACTION} Oni .oni
!macroend

!macro RemoveType TYPE
    !insertmacro ${TYPE}Endings RemoveEnding
    DeleteRegKey HKCU "${CLASSES}\Reliquary.${TYPE}"
!macroend

Section Reliquary
    SectionIn RO
    !insertmacro RequireClosed reliquary.exe
    !insertmacro RequireClosed reliquary-cli.exe
    ; Only the installed version knows which files are its own.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; Shortcuts start in this folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Reliquary.lnk" "$INSTDIR\reliquary.exe"
    CreateShortcut "$SMPROGRAMS\Reliquary Command Prompt.lnk" "$SYSDIR\cmd.exe" \
        '/k set "PATH=$INSTDIR;%PATH%" && reliquary-cli --help' "$INSTDIR\reliquary-cli.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName Reliquary
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\reliquary.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Reliquary project"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

SectionGroup /e "Open these files with Reliquary"
    Section /o "Ultima Online: .mul, .uop" Ultima
        !insertmacro AddType Ultima "Ultima Online archive"
        !insertmacro UltimaEndings AddEnding
    SectionEnd
    Section /o "Morrowind: .esp, .esm, .omwaddon, .omwgame" Morrowind
        !insertmacro AddType Morrowind "Morrowind plugin"
        !insertmacro MorrowindEndings AddEnding
    SectionEnd
    Section /o "Oni: .oni" Oni
        !insertmacro AddType Oni "Oni resource"
        !insertmacro OniEndings AddEnding
    SectionEnd
SectionGroupEnd

!define AnnounceTypes "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

Section -Announce
    ${AnnounceTypes}
SectionEnd

; $R0 is 1 if /ASSOCIATE was given. An update keeps the earlier choice.
!macro Preselect TYPE
    ReadRegStr $0 HKCU "${CLASSES}\Reliquary.${TYPE}" ""
    ${If} $R0 == 1
    ${OrIf} $0 != ""
        !insertmacro SelectSection ${${TYPE}}
    ${EndIf}
!macroend

Function .onInit
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ASSOCIATE $1
    ${IfNot} ${Errors}
        StrCpy $R0 1
    ${EndIf}
    !insertmacro Preselect Ultima
    !insertmacro Preselect Morrowind
    !insertmacro Preselect Oni
FunctionEnd

Section Uninstall
    !insertmacro RequireClosed reliquary.exe
    !insertmacro RequireClosed reliquary-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; These belong to the copy that was installed last, which may be another.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Reliquary.lnk"
        Delete "$SMPROGRAMS\Reliquary Command Prompt.lnk"
        !insertmacro RemoveType Ultima
        !insertmacro RemoveType Morrowind
        !insertmacro RemoveType Oni
        DeleteRegKey HKCU "${ENTRY}"
        ${AnnounceTypes}
    ${EndIf}
SectionEnd

add_library(reliquary_widgets STATIC
    canvas/CanvasView.cpp
    canvas/GridOverlayItem.cpp
    canvas/GridPainter.cpp
    canvas/ImageItem.cpp
    canvas/PictureCanvas.cpp
    canvas/TiledItem.cpp
    canvas/TrackCanvas.cpp
    dialogs/BackupsDialog.cpp
    dialogs/BatchEdit.cpp
    dialogs/ChangePreview.cpp
    dialogs/CompareDialog.cpp
    dialogs/FileChoices.cpp
    dialogs/FreeSlotsDialog.cpp
    dialogs/GridImport.cpp
    dialogs/ManualDialog.cpp
    dialogs/Picker.cpp
    dialogs/PictureImportDialog.cpp
    dialogs/RepackDialog.cpp
    editors/AnimationEditor.cpp
    editors/Editor.cpp
    editors/EditorFactory.cpp
    editors/FileEditor.cpp
    editors/GridEditor.cpp
    editors/GridSurroundings.cpp
    editors/ListEditor.cpp
    editors/PictureEditor.cpp
    editors/RecordEditor.cpp
    editors/RecordInspector.cpp
    editors/SceneEditor.cpp
    editors/SceneTools.cpp
    editors/SequenceEditor.cpp
    editors/SoundEditor.cpp
    editors/TrackEditor.cpp
    editors/WorldEditor.cpp
    editors/WorldPlaces.cpp
    editors/WorldTools.cpp
    models/DifferenceModel.cpp
    models/Document.cpp
    models/EntryModel.cpp
    models/PictureImportModel.cpp
    models/References.cpp
    models/Roles.cpp
    models/RowsModel.cpp
    support/Background.cpp
    support/Controls.cpp
    support/Convert.cpp
    support/Messages.cpp
    support/NoticeBar.cpp
    support/PixmapCache.cpp
    support/Settings.cpp
    support/SoundPlayer.cpp
    support/Theme.cpp
    support/Typing.cpp
    views/BuildPalette.cpp
    views/ClipControls.cpp
    views/ConflictView.cpp
    views/Delegates.cpp
    views/DifferenceView.cpp
    views/EntryViews.cpp
    views/FieldInputs.cpp
    views/FigureView.cpp
    views/FilmView.cpp
    views/FrameCursor.cpp
    views/GridChangesPanel.cpp
    views/GroupBoard.cpp
    views/HexView.cpp
    views/LandmarkList.cpp
    views/LegendGallery.cpp
    views/LegendPanel.cpp
    views/LightTools.cpp
    views/MaskBar.cpp
    views/Minimap.cpp
    views/PatchChooser.cpp
    views/PictureControls.cpp
    views/RawPartsView.cpp
    views/RecordForm.cpp
    views/RowsEditor.cpp
    views/ScatterPlot.cpp
    views/SoundView.cpp
    views/SwatchEditor.cpp
    views/TrackChart.cpp
    views/TrackTools.cpp
    views/WaveformView.cpp
    window/DiskWatcher.cpp
    window/Drops.cpp
    window/EditorTabs.cpp
    window/LinksPanel.cpp
    window/MainWindow.cpp
    window/Menus.cpp
    window/Palettes.cpp
    window/Panels.cpp
    window/Recovery.cpp
    window/Saver.cpp
    window/Session.cpp
    window/StartPage.cpp
    window/StatusBar.cpp
    window/Trail.cpp
    window/WorkspaceTree.cpp
)
set_target_properties(reliquary_widgets PROPERTIES AUTOMOC ON)
reliquary_target(reliquary_widgets PCH ${RELIQUARY_STANDARD_HEADERS} ${RELIQUARY_QT_HEADERS})
target_link_libraries(reliquary_widgets
    PUBLIC reliquary_core Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg
)
include(${PROJECT_SOURCE_DIR}/resources/Resources.cmake)

# Optional, and seen by one file only.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    set_source_files_properties(support/SoundPlayer.cpp PROPERTIES COMPILE_DEFINITIONS RELIQUARY_PLAYS_SOUND)
    target_link_libraries(reliquary_widgets INTERFACE $<LINK_ONLY:Qt6::Multimedia>)
else()
    message(STATUS "Qt Multimedia was not found: sounds will be shown, but not played")
endif()

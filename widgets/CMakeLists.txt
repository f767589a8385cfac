add_library(reliquary_widgets STATIC
    canvas/CanvasView.cpp
    canvas/GridPainter.cpp
    canvas/ImageItem.cpp
    canvas/PictureCanvas.cpp
    canvas/TiledItem.cpp
    canvas/TrackCanvas.cpp
    dialogs/ChangePreview.cpp
    dialogs/FileChoices.cpp
    editors/Editor.cpp
    editors/EditorFactory.cpp
    editors/GridEditor.cpp
    editors/ListEditor.cpp
    editors/PictureEditor.cpp
    editors/RecordEditor.cpp
    editors/SceneEditor.cpp
    editors/TrackEditor.cpp
    editors/WorldEditor.cpp
    models/Document.cpp
    models/EntryModel.cpp
    models/References.cpp
    models/Roles.cpp
    models/RowsModel.cpp
    support/Background.cpp
    support/Convert.cpp
    support/NoticeBar.cpp
    support/PixmapCache.cpp
    support/Settings.cpp
    support/Theme.cpp
    views/Delegates.cpp
    views/EntryViews.cpp
    views/FieldInputs.cpp
    views/LegendPanel.cpp
    views/RecordForm.cpp
    views/RowsEditor.cpp
    window/EditorTabs.cpp
    window/MainWindow.cpp
    window/Menus.cpp
    window/Panels.cpp
    window/Session.cpp
    window/StartPage.cpp
    window/StatusBar.cpp
    window/WorkspaceTree.cpp
)
set_target_properties(reliquary_widgets PROPERTIES AUTOMOC ON)
reliquary_target(reliquary_widgets PCH ${RELIQUARY_STANDARD_HEADERS} ${RELIQUARY_QT_HEADERS})
target_link_libraries(reliquary_widgets
    PUBLIC reliquary_core Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg
)
include(${PROJECT_SOURCE_DIR}/resources/Resources.cmake)

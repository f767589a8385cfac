add_library(reliquary_core STATIC
    assets/Field.cpp
    assets/FieldBytes.cpp
    assets/FieldText.cpp
    assets/Image.cpp
    assets/LegendColors.cpp
    assets/RowMatching.cpp
    assets/Sound.cpp
    assets/Value.cpp
    bytes/Bytes.cpp
    bytes/CodePage.cpp
    bytes/Reader.cpp
    bytes/Result.cpp
    bytes/Text.cpp
    exchange/Csv.cpp
    exchange/FileNames.cpp
    exchange/GridPictures.cpp
    exchange/PictureFiles.cpp
    exchange/PngEncoder.cpp
    exchange/RecordCsv.cpp
    exchange/RecordJson.cpp
    exchange/SheetNumbers.cpp
    exchange/TextureFiles.cpp
    exchange/TrackCsv.cpp
    exchange/WavFiles.cpp
    games/Installs.cpp
    games/Registry.cpp
    operations/CellBlocks.cpp
    operations/Check.cpp
    operations/Compare.cpp
    operations/CompareAreas.cpp
    operations/CompareEntries.cpp
    operations/ComparePictures.cpp
    operations/CopyAcross.cpp
    operations/Editing.cpp
    operations/Export.cpp
    operations/Expression.cpp
    operations/Finder.cpp
    operations/GridChanges.cpp
    operations/Import.cpp
    operations/Listing.cpp
    operations/MediaImport.cpp
    operations/Outcome.cpp
    operations/PictureImport.cpp
    operations/PictureTools.cpp
    operations/Render.cpp
    operations/Repack.cpp
    operations/Restore.cpp
    operations/SaveCopy.cpp
    operations/SceneEditing.cpp
    operations/SceneExchange.cpp
    operations/Selecting.cpp
    operations/Shapes.cpp
    operations/TableTools.cpp
    operations/TrackEditing.cpp
    operations/WorldEditing.cpp
    operations/WorldGesture.cpp
    render/Drawing.cpp
    render/GridOverlays.cpp
    render/WorldRenderer.cpp
    storage/Backups.cpp
    storage/File.cpp
    storage/Folder.cpp
    storage/FolderLock.cpp
    storage/InterruptedSave.cpp
    storage/Output.cpp
    storage/Path.cpp
    storage/SafeSave.cpp
    storage/StateFile.cpp
    workspace/AreaCollection.cpp
    workspace/Catalog.cpp
    workspace/Collection.cpp
    workspace/Edit.cpp
    workspace/Job.cpp
    workspace/Journal.cpp
    workspace/JournalFormat.cpp
    workspace/Overlay.cpp
    workspace/PictureCollection.cpp
    workspace/PlannedSave.cpp
    workspace/Snapshot.cpp
    workspace/TableCollection.cpp
    workspace/TableFile.cpp
    workspace/UnsavedEdits.cpp
    workspace/WholeFile.cpp
    workspace/Workspace.cpp
    storage/Platform$<IF:$<PLATFORM_ID:Windows>,Windows,Posix>.cpp
)
foreach(part games/daggerfall games/morrowind games/oni games/ultima sample)
    add_subdirectory(${part})
endforeach()

reliquary_target(reliquary_core PCH ${RELIQUARY_STANDARD_HEADERS})
target_link_libraries(reliquary_core
    PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json Qt6::Core
    PRIVATE Qt6::Gui Qt6::Concurrent ZLIB::ZLIB
)
target_compile_definitions(reliquary_core PUBLIC QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII)

# GCC vectorises the pixel loops only at this level.
set_source_files_properties(exchange/PngEncoder.cpp games/ultima/FacetOverhead.cpp games/ultima/PictureCodecs.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-O3>)

add_subdirectory(api)

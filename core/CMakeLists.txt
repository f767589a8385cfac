add_library(reliquary_core STATIC
    assets/Field.cpp
    assets/FieldBytes.cpp
    assets/FieldText.cpp
    assets/Image.cpp
    assets/RowMatching.cpp
    assets/Value.cpp
    bytes/Bytes.cpp
    bytes/CodePage.cpp
    bytes/Reader.cpp
    bytes/Result.cpp
    bytes/Text.cpp
    exchange/Csv.cpp
    exchange/GridPictures.cpp
    exchange/PictureFiles.cpp
    exchange/RecordCsv.cpp
    exchange/RecordJson.cpp
    exchange/SheetNumbers.cpp
    exchange/TextureFiles.cpp
    games/Registry.cpp
    operations/CellBlocks.cpp
    operations/Check.cpp
    operations/Editing.cpp
    operations/Export.cpp
    operations/Expression.cpp
    operations/GridChanges.cpp
    operations/Import.cpp
    operations/Listing.cpp
    operations/Outcome.cpp
    operations/PictureImport.cpp
    operations/PictureTools.cpp
    operations/Render.cpp
    operations/Repack.cpp
    operations/Selecting.cpp
    operations/Shapes.cpp
    render/Drawing.cpp
    render/GridOverlays.cpp
    render/WorldRenderer.cpp
    storage/Backups.cpp
    storage/File.cpp
    storage/Folder.cpp
    storage/Output.cpp
    storage/Path.cpp
    storage/SafeSave.cpp
    storage/StateFile.cpp
    workspace/AreaCollection.cpp
    workspace/Catalog.cpp
    workspace/Collection.cpp
    workspace/Edit.cpp
    workspace/Job.cpp
    workspace/Overlay.cpp
    workspace/PictureCollection.cpp
    workspace/Snapshot.cpp
    workspace/TableCollection.cpp
    workspace/TableFile.cpp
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

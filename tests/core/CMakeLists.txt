add_executable(core_tests
    api/ApiTest.cpp
    assets/FieldTest.cpp
    cli/CommandLineTest.cpp
    cli/ManualTest.cpp
    damage/BombsTest.cpp
    damage/DamageTest.cpp
    damage/DamagedArchivesTest.cpp
    damage/HostileNamesTest.cpp
    exchange/PngEncoderTest.cpp
    exchange/RecordCsvTest.cpp
    exchange/TextureFilesTest.cpp
    exchange/WavFilesTest.cpp
    games/BadInputTest.cpp
    games/InstallsTest.cpp
    games/OpeningTest.cpp
    games/daggerfall/PakTest.cpp
    games/daggerfall/PicturesTest.cpp
    games/daggerfall/ProvinceTest.cpp
    games/morrowind/ArmorTest.cpp
    games/morrowind/LoadOrderTest.cpp
    games/morrowind/PluginTest.cpp
    games/morrowind/RecordTypesTest.cpp
    games/oni/AnimationsTest.cpp
    games/oni/TrackEditingTest.cpp
    games/ultima/BodyAnimationsTest.cpp
    games/ultima/FontsTest.cpp
    games/ultima/MultiFormsTest.cpp
    games/ultima/PackagedAnimationsTest.cpp
    games/ultima/PackagesTest.cpp
    games/ultima/PatchesTest.cpp
    games/ultima/PicturesTest.cpp
    games/ultima/SoundsTest.cpp
    games/ultima/TableToolsTest.cpp
    games/ultima/TablesTest.cpp
    games/ultima/TextsTest.cpp
    games/ultima/WorkbenchTest.cpp
    games/ultima/WorldEditingTest.cpp
    games/ultima/WorldTest.cpp
    operations/CompareTest.cpp
    operations/ExportImportTest.cpp
    operations/ExpressionTest.cpp
    operations/ShapesTest.cpp
    properties/CodecPropertiesTest.cpp
    properties/EditPropertiesTest.cpp
    properties/FindingsTest.cpp
    properties/Property.cpp
    properties/RandomEdits.cpp
    render/GridOverlaysTest.cpp
    storage/SafeSaveTest.cpp
    support/Expected.cpp
    support/Handmade.cpp
    support/Opened.cpp
    support/Process.cpp
    support/SaveCases.cpp
    workspace/JournalTest.cpp
    workspace/SavingTest.cpp
    workspace/WorkspaceTest.cpp
)
reliquary_target(core_tests PCH ${RELIQUARY_STANDARD_HEADERS} <gmock/gmock.h> <QTemporaryDir>)
target_link_libraries(core_tests PRIVATE reliquary_test_support Reliquary::Core rapidcheck GTest::gtest_main)
target_compile_definitions(core_tests PRIVATE
    RELIQUARY_CLI="$<TARGET_FILE:reliquary-cli>" RELIQUARY_SOURCE="${PROJECT_SOURCE_DIR}" RELIQUARY_CMAKE="${CMAKE_COMMAND}")
target_compile_options(core_tests PRIVATE ${RELIQUARY_TEST_OPTIONS})
add_dependencies(core_tests reliquary-cli)
if(LINUX)
    add_subdirectory(storage/faults)
endif()
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

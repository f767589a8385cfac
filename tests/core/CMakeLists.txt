add_executable(core_tests
    assets/FieldTest.cpp
    cli/CommandLineTest.cpp
    exchange/RecordCsvTest.cpp
    exchange/TextureFilesTest.cpp
    exchange/WavFilesTest.cpp
    games/BadInputTest.cpp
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
    operations/ExportImportTest.cpp
    operations/ExpressionTest.cpp
    operations/ShapesTest.cpp
    render/GridOverlaysTest.cpp
    storage/SafeSaveTest.cpp
    support/Expected.cpp
    support/Handmade.cpp
    support/Opened.cpp
    support/Process.cpp
    workspace/WorkspaceTest.cpp
)
reliquary_target(core_tests PCH ${RELIQUARY_STANDARD_HEADERS} <gmock/gmock.h> <QTemporaryDir>)
target_link_libraries(core_tests PRIVATE reliquary_test_support GTest::gtest_main)
target_compile_definitions(core_tests PRIVATE
    RELIQUARY_CLI="$<TARGET_FILE:reliquary-cli>" RELIQUARY_CMAKE="${CMAKE_COMMAND}")
target_compile_options(core_tests PRIVATE ${RELIQUARY_TEST_OPTIONS})
add_dependencies(core_tests reliquary-cli)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

find_package(rapidcheck REQUIRED)
target_link_libraries(core_tests PRIVATE rapidcheck)
target_sources(core_tests PRIVATE
    damage/BombsTest.cpp
    damage/DamageTest.cpp
    damage/DamagedArchivesTest.cpp
    damage/HostileNamesTest.cpp
    properties/CodecPropertiesTest.cpp
    properties/EditPropertiesTest.cpp
    properties/FindingsTest.cpp
    properties/Property.cpp
    properties/RandomEdits.cpp
)

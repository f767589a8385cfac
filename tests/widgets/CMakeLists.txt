add_executable(widget_tests
    ArmorEditingTest.cpp
    ArmorWorkbenchTest.cpp
    ClimateContextTest.cpp
    ClimatePaintingTest.cpp
    EntryModelTest.cpp
    KeyboardTest.cpp
    MediaEditingTest.cpp
    NavigationTest.cpp
    SafetyTest.cpp
    TrackEditingTest.cpp
    UltimaArtistTest.cpp
    UltimaBrowsingTest.cpp
    UltimaTablesTest.cpp
    WindowFixture.cpp
    WindowTest.cpp
    WorldBuildingTest.cpp
    main.cpp
)
reliquary_target(widget_tests PCH ${RELIQUARY_STANDARD_HEADERS} ${RELIQUARY_QT_HEADERS} <QTest> <gmock/gmock.h>)
target_link_libraries(widget_tests PRIVATE reliquary_widgets reliquary_test_support Qt6::Test)
target_compile_options(widget_tests PRIVATE ${RELIQUARY_TEST_OPTIONS})

# One process for all of them, so that the sample is generated once.
add_test(NAME widget_tests COMMAND widget_tests)

add_executable(widget_tests)
reliquary_sources(widget_tests . editors)
reliquary_target(widget_tests PCH ${RELIQUARY_CORE_HEADERS} ${RELIQUARY_QT_HEADERS} <QTest> <gmock/gmock.h>)
target_link_libraries(widget_tests PRIVATE reliquary_widgets reliquary_test_support Qt6::Test)
target_compile_options(widget_tests PRIVATE ${RELIQUARY_TEST_OPTIONS})

# One process for all of them, so that the sample is generated once.
add_test(NAME widget_tests COMMAND widget_tests)
reliquary_program(widget_tests "Tests of Reliquary's window")
if(CMAKE_CROSSCOMPILING)
    # On Windows, the offscreen platform has only the fonts of one folder.
    find_path(RELIQUARY_TEST_FONTS DejaVuSans.ttf PATHS /usr/share/fonts/truetype/dejavu NO_CMAKE_FIND_ROOT_PATH)
    set_tests_properties(widget_tests PROPERTIES TIMEOUT 3600 ENVIRONMENT WINEQT_QPA_FONTDIR=Z:${RELIQUARY_TEST_FONTS})
endif()

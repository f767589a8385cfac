add_executable(reliquary-cli)
reliquary_sources(reliquary-cli cli)
reliquary_target(reliquary-cli GLUE PCH_FROM reliquary_core)
# CLI11 is slow to compile, and only this file sees it.
set_source_files_properties(cli/Parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(reliquary-cli PRIVATE reliquary_core CLI11::CLI11)
target_compile_definitions(reliquary-cli PRIVATE RELIQUARY_VERSION="${PROJECT_VERSION}")

add_executable(reliquary WIN32 MACOSX_BUNDLE gui/main.cpp)
reliquary_target(reliquary GLUE PCH_FROM reliquary_widgets)
target_link_libraries(reliquary PRIVATE reliquary_widgets)
target_compile_definitions(reliquary PRIVATE RELIQUARY_VERSION="${PROJECT_VERSION}")

reliquary_program(reliquary Reliquary)
reliquary_program(reliquary-cli "Reliquary's command line")
# MinGW starts at main by itself. Qt's entry point would rename that by a macro, which spoils the precompiled headers.
set_target_properties(reliquary PROPERTIES qt_no_entrypoint ON)

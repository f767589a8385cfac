add_library(reliquary_widgets STATIC)
reliquary_sources(reliquary_widgets
    support models canvas views
    editors editors/grid editors/pictures editors/records editors/track editors/world
    window window/dialogs
)
set_target_properties(reliquary_widgets PROPERTIES AUTOMOC ON)
reliquary_target(reliquary_widgets GLUE PCH ${RELIQUARY_CORE_HEADERS} ${RELIQUARY_QT_HEADERS})
target_link_libraries(reliquary_widgets
    PUBLIC reliquary_core Qt6::Widgets
    PRIVATE Qt6::Concurrent
)
include(${PROJECT_SOURCE_DIR}/resources/Resources.cmake)

# Windows plays sounds itself. Elsewhere Qt Multimedia does, which is optional, and seen by one file only.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(WIN32)
    target_link_libraries(reliquary_widgets PRIVATE winmm)
elseif(TARGET Qt6::Multimedia)
    set_source_files_properties(support/SoundOutputPosix.cpp PROPERTIES COMPILE_DEFINITIONS RELIQUARY_PLAYS_SOUND)
    target_link_libraries(reliquary_widgets INTERFACE $<LINK_ONLY:Qt6::Multimedia>)
else()
    message(STATUS "Qt Multimedia was not found: sounds will be shown, but not played")
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Gives a target the project's warnings and include root. PCH lists headers to precompile, and PCH_FROM names a
# target whose precompiled headers serve this one too. GLUE is for code that only calls the core and Qt, where
# full optimization would add a third to the compile time and gain nothing.
function(reliquary_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg GLUE PCH_FROM PCH)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${RELIQUARY_WERROR})
    # Designated initializers leave fields at their defaults on purpose. GCC's plain -Wshadow takes a
    # scoped enumerator such as AssetKind::Grid for a shadow of the class.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow$<$<CXX_COMPILER_ID:GNU>:=local>
        -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast -Wimplicit-fallthrough
        -Wno-missing-field-initializers)
    if(WIN32)
        # Replacing a file that is open needs Windows 10, version 1607.
        target_compile_definitions(${target} PRIVATE NOMINMAX _WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000002)
        # A folder compiled as one unit has more sections than a plain object file can count.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC otherwise collects its garbage from 128 MB on, several times for each unit.
        target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=786432)
        if(arg_GLUE)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
        endif()
    endif()
    if(RELIQUARY_PCH AND arg_PCH)
        if(NOT RELIQUARY_UNITY)
            # Compiled alone, each file must include what it needs of the project's own.
            list(FILTER arg_PCH EXCLUDE REGEX "^<(core|widgets)/")
        endif()
        target_precompile_headers(${target} PRIVATE ${arg_PCH})
    elseif(RELIQUARY_PCH AND arg_PCH_FROM)
        target_precompile_headers(${target} REUSE_FROM ${arg_PCH_FROM})
        target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${arg_PCH_FROM},COMPILE_DEFINITIONS>)
    endif()
endfunction()

# On Windows, gives a program the manifest, the icon, its version, and stacks as large as those of Linux, for which
# the limits on nesting are set.
function(reliquary_program target description)
    if(NOT WIN32)
        return()
    endif()
    set(manifest ${PROJECT_SOURCE_DIR}/resources/windows/reliquary.manifest)
    set(icon ${RELIQUARY_WINDOWS_ICON})
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${manifest};${icon}")
    add_library(${target}_resources OBJECT ${script})
    add_dependencies(${target}_resources reliquary_icon)
    target_link_libraries(${target} PRIVATE ${target}_resources)
    target_link_options(${target} PRIVATE LINKER:--stack=8388608)
endfunction()

# Adds the sources in the folders and below them. Each folder named is compiled as one unit, so that its headers
# are parsed once; a subfolder named after its parent gets a unit of its own. A name that ends in Windows or
# Posix is compiled only there.
function(reliquary_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
        list(APPEND all ${sources})
    endforeach()
    list(REMOVE_DUPLICATES all)
    if(WIN32)
        list(FILTER all EXCLUDE REGEX "Posix\\.cpp$")
        # The macros of windows.h stay in these files.
        set(native ${all})
        list(FILTER native INCLUDE REGEX "Windows\\.cpp$")
        if(native)
            set_source_files_properties(${native} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    else()
        list(FILTER all EXCLUDE REGEX "Windows\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${all})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RELIQUARY_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Ours are in angle brackets too: given a path, CMake dates the list by that file, and misses a change to the list.
set(RELIQUARY_CORE_HEADERS <algorithm> <array> <atomic> <cmath> <filesystem> <functional> <map> <memory>
    <mutex> <optional> <set> <span> <string> <unordered_map> <variant> <vector> <chrono> <numeric>
    <fmt/format.h> <tl/expected.hpp> <QRegularExpression>
    <core/bytes/Reader.h> <core/bytes/Text.h> <core/bytes/Writer.h> <core/storage/Folder.h> <core/workspace/Workspace.h>)
set(RELIQUARY_QT_HEADERS <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout>
    <QFuture> <QGraphicsView> <QHeaderView> <QLabel> <QLineEdit> <QMouseEvent> <QPainter> <QPointer> <QPushButton>
    <QSpinBox> <QSplitter> <QTableView> <QTimer> <QToolBar> <QToolButton> <QTreeWidget> <QUndoStack>
    <widgets/models/Document.h>)

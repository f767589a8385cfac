# The icons are SVG files, rendered at build time so that the programs need no Qt Svg.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

function(reliquary_render svg side png)
    get_filename_component(folder ${png} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${png} DEPENDS ${svg} VERBATIM
        COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${png} ${svg})
endfunction()

# Embeds each SVG file as NAME.png below the prefix, with `side` pixels each way.
function(reliquary_embed_rendered target name prefix side)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set(rendered)
    list(REMOVE_DUPLICATES ARGN)
    foreach(svg IN LISTS ARGN)
        get_filename_component(stem ${svg} NAME_WE)
        reliquary_render(${svg} ${side} ${folder}/${stem}.png)
        list(APPEND rendered ${folder}/${stem}.png)
    endforeach()
    qt_add_resources(${target} ${name} PREFIX ${prefix} BASE ${folder} FILES ${rendered})
endfunction()

if(WIN32)
    find_program(ICOTOOL icotool REQUIRED)
    set(RELIQUARY_WINDOWS_ICON ${PROJECT_BINARY_DIR}/reliquary.ico)
    block()
        foreach(side 16 20 24 32 40 48 64 256)
            set(png ${PROJECT_BINARY_DIR}/logo/${side}.png)
            reliquary_render(${PROJECT_SOURCE_DIR}/resources/reliquary.svg ${side} ${png})
            list(APPEND pictures ${png})
        endforeach()
        list(TRANSFORM pictures PREPEND --raw= OUTPUT_VARIABLE arguments)
        add_custom_command(OUTPUT ${RELIQUARY_WINDOWS_ICON} DEPENDS ${pictures} VERBATIM
            COMMAND ${ICOTOOL} --create --output ${RELIQUARY_WINDOWS_ICON} ${arguments})
    endblock()
    add_custom_target(reliquary_icon DEPENDS ${RELIQUARY_WINDOWS_ICON})
endif()

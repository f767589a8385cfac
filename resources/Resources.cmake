find_path(BOOTSTRAP_ICONS_DIR paint-bucket.svg
    PATH_SUFFIXES share/bootstrap-icons/svg icons
    PATHS /usr
    DOC "The SVG files of Bootstrap Icons"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH
)

# Only these are embedded, straight from the installed package.
set(icons
    1-square align-bottom archive arrow-bar-down arrow-bar-up arrow-clockwise arrow-counterclockwise
    arrow-down arrow-left arrow-left-right arrow-repeat arrow-right arrow-up arrows-fullscreen arrows-move
    bandaid book bookmark bookmarks bounding-box box box-arrow-in-down box-arrow-in-right box-arrow-up box-seam boxes
    brush bullseye calculator camera check2 check2-circle circle clipboard clipboard-plus clock-history command
    controller cursor dash-lg eraser exclamation-triangle eye eyedropper file-diff file-earmark
    file-earmark-minus file-earmark-plus file-earmark-zip files film folder2 folder2-open geo-alt graph-up
    funnel grid grid-3x3 house house-door image images info-circle layers lightbulb magic map mask moisture moon-stars paint-bucket
    palette pause-fill pencil person-bounding-box play-fill plus-lg plus-slash-minus plus-square plus-square-dotted record-fill
    reply scissors search shield-plus skip-end-fill skip-start-fill slash-circle slash-lg sliders soundwave square
    stars table three-dots trash3 tree triangle-half union water x x-octagon zoom-in zoom-out
    box-arrow-up-right tag
    bag-plus diagram-3 input-cursor-text link-45deg
)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
set(own bootstrap-icons-license.txt style.qss)
list(TRANSFORM own PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(drawn floppy lasso scatter)
list(TRANSFORM drawn REPLACE "(.+)" "${CMAKE_CURRENT_LIST_DIR}/\\1.svg")

# They are drawn on a grid of 16. Averaged down from a multiple of the usual sizes, they are as sharp as if rendered there.
reliquary_embed_rendered(reliquary_widgets icons /icons 96 ${icons} ${drawn} ${CMAKE_CURRENT_LIST_DIR}/close.svg)
reliquary_embed_rendered(reliquary_widgets logo / 256 ${CMAKE_CURRENT_LIST_DIR}/reliquary.svg)
qt_add_resources(reliquary_widgets own PREFIX / BASE ${CMAKE_CURRENT_LIST_DIR} FILES ${own})

file(GLOB cards ${CMAKE_CURRENT_LIST_DIR}/start/*.png)
qt_add_resources(reliquary_widgets cards PREFIX / BASE ${CMAKE_CURRENT_LIST_DIR} FILES ${cards})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(reliquary_widgets manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

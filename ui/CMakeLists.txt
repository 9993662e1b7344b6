file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_library(skillwright_ui STATIC ${sources})
set_target_properties(skillwright_ui PROPERTIES AUTOMOC ON)
target_link_libraries(skillwright_ui PUBLIC skillwright_core Qt6::Concurrent Qt6::Widgets PRIVATE Qt6::Svg ${HIGHLIGHTER_TARGET})
unite_each_folder(skillwright_ui)
target_precompile_headers(skillwright_ui PRIVATE <QtWidgets> <QtConcurrentRun> <algorithm> <ranges>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(skillwright_ui look PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/theme.qss")

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
qt_add_resources(skillwright_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

soi_add_layer(soi_viewer
  LINKS soi_arena Qt6::Qml Qt6::Quick
  MAY_INCLUDE soi/ambient/ arena/ game/ render/renderer.h "render/(draw|gl|backend)/"
              "render/entity/(model_library|nations).h" Q)
set_target_properties(soi_viewer PROPERTIES AUTOMOC ON)
# The generated registration names our headers without their folder.
target_include_directories(soi_viewer PRIVATE .)

file(GLOB qml_files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS qml/*.qml)
set_source_files_properties(qml/Commands.qml qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
if(QT_KNOWN_POLICY_QTP0004)
  qt_policy(SET QTP0004 NEW)
endif()
qt_add_qml_module(soi_viewer URI SoiArena VERSION 1.0 RESOURCE_PREFIX /
  OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/SoiArena"
  NO_PLUGIN NO_CACHEGEN DEPENDENCIES QtQuick QML_FILES ${qml_files})

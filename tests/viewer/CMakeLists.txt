add_executable(viewer_tests main.cpp live_packs_test.cpp saving_test.cpp viewer_test.cpp
  workbench_test.cpp)
target_link_libraries(viewer_tests PRIVATE soi_viewer GTest::gmock GTest::gtest)
target_compile_definitions(viewer_tests PRIVATE SOI_ARENA_APP="$<TARGET_FILE:arena_app>")
add_dependencies(viewer_tests arena_app)
soi_configure_target(viewer_tests)

# On an X server of its own, so that it needs no display and never touches the user's pointer.
add_test(NAME viewer_tests
  COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1400x900x24" $<TARGET_FILE:viewer_tests>)
set_tests_properties(viewer_tests PROPERTIES ENVIRONMENT WAYLAND_DISPLAY=)

# Each *_fuzzer.cpp is a libFuzzer program. The root file instruments the code under test.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE soi_arena)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  soi_configure_target(${name})
endforeach()

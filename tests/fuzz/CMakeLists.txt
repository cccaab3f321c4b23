# Each *_fuzzer.cpp is a libFuzzer program. The root file instruments the code under test.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE $<IF:$<STREQUAL:${name},scenario_fuzzer>,soi_arena,soi_packs>)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  soi_configure_target(${name})
endforeach()

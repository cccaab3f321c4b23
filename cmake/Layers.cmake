# Each layer of the project is one target, and names the includes that it may use.

# Compiler settings for every target of ours. None of them reaches a consumer.
function(soi_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  # These come after a game's own flags. Fast maths would break the schedules, and fused
  # multiply-add would make them differ between compilers and processors.
  if(MSVC)
    # clang-cl too, which reads -Wall as every warning that there is.
    target_compile_options(${target} PRIVATE /W3 /fp:precise /permissive- /utf-8
      $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -fno-fast-math
      -ffp-contract=off -fno-math-errno $<$<BOOL:${SOI_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# soi_add_layer(<target> [FLAT] [EXCEPT <subfolder>] [SOURCES <files>] [LINKS <targets>]
#               [MAY_INCLUDE <regexes>])
#
# Builds the current folder (without its subfolders if FLAT) as a static library. The build fails
# when one of its files includes anything but the standard library, glm and MAY_INCLUDE.
function(soi_add_layer target)
  cmake_parse_arguments(PARSE_ARGV 1 layer "FLAT" "EXCEPT" "SOURCES;LINKS;MAY_INCLUDE")
  set(glob GLOB_RECURSE)
  if(layer_FLAT)
    set(glob GLOB)
  endif()
  file(${glob} files CONFIGURE_DEPENDS *.cpp *.h *.inc)
  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  if(layer_EXCEPT)
    file(GLOB_RECURSE others "${layer_EXCEPT}/*")
    list(REMOVE_ITEM files ${others})
  endif()

  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.boundary")
  set(checker "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
  # In a file, since cmd.exe takes a bar for a pipe, and limits a command's length.
  set(arguments "${CMAKE_CURRENT_BINARY_DIR}/${target}.boundary.cmake")
  list(JOIN layer_MAY_INCLUDE "|" allowed)
  file(CONFIGURE OUTPUT "${arguments}" @ONLY CONTENT
    "set(LAYER @target@)\nset(ALLOWED [=[@allowed@]=])\nset(FILES [=[@files@]=])\n")
  add_custom_command(OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DARGUMENTS=${arguments}" "-DSTAMP=${stamp}" -P "${checker}"
    DEPENDS ${files} "${arguments}" "${checker}"
    COMMENT "Checking the includes of ${target}"
    VERBATIM)

  add_library(${target} STATIC ${files} ${layer_SOURCES} "${stamp}")
  target_link_libraries(${target} PUBLIC glm::glm ${layer_LINKS})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  # GCC inlines nothing public in position-independent code without it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  soi_configure_target(${target})
endfunction()

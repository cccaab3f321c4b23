# Fails when one of FILES includes a header outside the standard library, glm and the regex ALLOWED.
# Linking alone would not catch this: most of a neighbour's headers compile without its library.
set(crossings "")
foreach(file IN LISTS FILES)
  file(STRINGS "${file}" lines REGEX "^[ \t]*#[ \t]*include")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]*)[>\"].*$" "\\1" header "${line}")
    if(header MATCHES "\\.\\./" OR NOT header MATCHES "^([a-z_]+$|glm/|${ALLOWED})")
      string(APPEND crossings "  ${file} includes ${header}\n")
    endif()
  endforeach()
endforeach()
if(crossings)
  message(FATAL_ERROR "${LAYER} may include the standard library, glm and ${ALLOWED}, but:\n"
    "${crossings}")
endif()
file(TOUCH "${STAMP}")

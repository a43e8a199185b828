pkg_check_modules(decoders REQUIRED IMPORTED_TARGET libpng zlib)

add_library(formats_support STATIC ask.c graph.c image.c pages.c picture.c square.c)
target_link_libraries(formats_support PUBLIC maze_api PkgConfig::cmocka PkgConfig::decoders)

foreach(name images smooth shapes looks outlines colors passages seams text pdf book print true_sizes escaping
    animation json bytes tiled)
  add_executable(test_formats_${name} test_${name}.c)
  target_link_libraries(test_formats_${name} PRIVATE formats_support)
  add_test(NAME test_formats_${name} COMMAND test_formats_${name})
endforeach()
target_compile_definitions(test_formats_bytes PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/formats.md")
set_tests_properties(test_formats_tiled PROPERTIES LABELS slow)

# The system's Python, since that is the one for which the distribution installs NumPy.
add_test(NAME test_formats_numpy
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/read_arrays.py $<TARGET_FILE:mazed>)

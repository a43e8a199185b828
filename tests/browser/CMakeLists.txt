# Node is looked for only when these run, so configuring does not need it.
add_test(NAME browser_install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install)
set_tests_properties(browser_install PROPERTIES LABELS slow FIXTURES_SETUP node_packages)

file(GLOB files CONFIGURE_DEPENDS *.test.js)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME browser_${name} COMMAND node ${file})
  set_tests_properties(browser_${name} PROPERTIES
    LABELS slow
    FIXTURES_REQUIRED node_packages
    ENVIRONMENT MAZED=${PROJECT_BINARY_DIR}/mazed
    TIMEOUT 300)
endforeach()

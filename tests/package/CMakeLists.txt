# Each script drives what was built from outside, as a user would.
function(add_script name)
  add_test(NAME package_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package_${name} PROPERTIES TIMEOUT 600 ${ARGN})
endfunction()

add_script(command)
add_script(mask_files)
add_script(library)
add_script(includes)
add_script(released LABELS slow)
add_script(fleet LABELS slow RUN_SERIAL ON)
add_script(installed LABELS slow)
if(NOT MAZE_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug) # those builds are not fortified
  add_script(hardening)
endif()

# released.sh builds it against the old header. Here it is only held to the usual checks.
add_executable(old_program old_program.c)
target_link_libraries(old_program PRIVATE maze_core)

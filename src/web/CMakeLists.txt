pkg_check_modules(yaml_to_json REQUIRED IMPORTED_TARGET yaml-0.1 libcjson)
add_executable(yaml_to_json tools/yaml_to_json.c)
target_link_libraries(yaml_to_json PRIVATE PkgConfig::yaml_to_json)

set(spec_yaml ${PROJECT_SOURCE_DIR}/openapi.yaml)
set(spec_json ${PROJECT_BINARY_DIR}/openapi.json)
add_custom_command(
  OUTPUT ${spec_json}
  COMMAND yaml_to_json ${spec_yaml} ${spec_json}
  DEPENDS yaml_to_json ${spec_yaml}
  VERBATIM)

set(site ${CMAKE_CURRENT_SOURCE_DIR}/site)
set(embed ${CMAKE_CURRENT_SOURCE_DIR}/tools/embed.cmake)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${site}/*.html ${site}/*.css ${site}/*.js ${site}/*.svg)
list(APPEND files ${spec_yaml} ${spec_json})
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} -D site=${site} -D "files=${files}" -D output=assets.c -P ${embed}
  DEPENDS ${embed} ${files}
  VERBATIM)

add_library(maze_web STATIC assets.c)
target_include_directories(maze_web PUBLIC ${PROJECT_SOURCE_DIR}/src)

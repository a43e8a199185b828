add_library(api_support STATIC ask.c options.c)
target_link_libraries(api_support PUBLIC maze_api PkgConfig::cmocka)

foreach(name typed_forms canonical limits advice series data_sets library_urls allocation documents description)
  add_executable(test_api_${name} test_${name}.c)
  target_link_libraries(test_api_${name} PRIVATE api_support)
  add_test(NAME api.${name} COMMAND test_api_${name})
endforeach()

target_link_options(test_api_allocation PRIVATE LINKER:--wrap=realloc,--wrap=aligned_alloc)
add_dependencies(test_api_documents maze_web)
target_compile_definitions(test_api_documents PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" OPENAPI_JSON="${PROJECT_BINARY_DIR}/openapi.json")

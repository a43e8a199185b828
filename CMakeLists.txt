cmake_minimum_required(VERSION 3.20)
project(mazed VERSION 1.1.0 LANGUAGES C DESCRIPTION "An HTTP service that returns mazes")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(MAZE_DISPATCH "Also compile hot loops for newer CPUs, chosen at run time" ON)
option(MAZE_WERROR "Treat warnings as errors" OFF)
set(MAZE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
include(.cmake/flags.cmake)

include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ features.h has_glibc)
if(NOT has_glibc OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "mazed needs 64-bit Linux with glibc. Elsewhere, use the Dockerfile.")
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# A layer is a static library of all the C files in some folders of src/.
function(add_layer name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
endfunction()

add_layer(maze_core base grid generators analysis maze query library)
target_link_libraries(maze_core PUBLIC m)
file(GLOB_RECURSE loops src/generators/*.c src/analysis/*.c src/grid/*.c)
set_property(SOURCE ${loops} APPEND PROPERTY COMPILE_OPTIONS -funroll-loops) # a tenth off Kruskal

add_subdirectory(src/formats)
add_subdirectory(src/api)
add_subdirectory(src/web)
add_subdirectory(src/http)
add_subdirectory(src/cli)

include(.cmake/install.cmake)

if(NOT DEFINED BUILD_TESTING)
  pkg_check_modules(test_libraries QUIET cmocka libcurl libpng zlib)
  set(BUILD_TESTING ${test_libraries_FOUND})
  if(NOT BUILD_TESTING)
    message(STATUS "Leaving out the tests, which need cmocka, libcurl, libpng and zlib")
  endif()
endif()

if(BUILD_TESTING)
  enable_testing()
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET GLOBAL cmocka)
  add_subdirectory(tests/unit)
  add_subdirectory(tests/api)
  add_subdirectory(tests/formats)
  add_subdirectory(tests/http)
  add_subdirectory(tests/browser)
  add_subdirectory(tests/fuzz)
  add_subdirectory(tests/bench)
  add_subdirectory(tests/package)
endif()

# Built with the tests so that it keeps compiling, but never run by ctest. See ./run.
pkg_check_modules(bench_curl REQUIRED IMPORTED_TARGET libcurl)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(maze_bench ${sources})
target_link_libraries(maze_bench PRIVATE maze_api PkgConfig::bench_curl)

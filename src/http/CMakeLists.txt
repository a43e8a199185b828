pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd>=0.9.75)

add_layer(maze_http http)
target_link_libraries(maze_http PUBLIC maze_api maze_web PkgConfig::microhttpd Threads::Threads)

pkg_check_modules(png_reader REQUIRED IMPORTED_TARGET GLOBAL libpng)
add_layer(maze_mask_files cli/masks)
target_link_libraries(maze_mask_files PUBLIC maze_core PkgConfig::png_reader)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(mazed ${sources})
target_link_libraries(mazed PRIVATE maze_http maze_mask_files)

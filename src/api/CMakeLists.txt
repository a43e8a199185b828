add_layer(maze_api api)
target_link_libraries(maze_api PUBLIC maze_formats)

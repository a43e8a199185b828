file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(mazed ${sources})
target_link_libraries(mazed PRIVATE maze_http)

add_library(unit_support STATIC recipe.c lists.c graph.c solver_model.c)
target_link_libraries(unit_support PUBLIC maze_core PkgConfig::cmocka)

foreach(name base perfect twins distribution endless world rooms prune ends solving masks outlines bridges lettering weave wrap carving measures puzzle library resources walk_cost search odds golden)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_support)
  add_test(NAME unit.${name} COMMAND test_${name})
endforeach()

target_sources(test_twins PRIVATE twins_graph.c twins_square.c)
target_link_options(test_resources PRIVATE LINKER:--wrap=aligned_alloc)

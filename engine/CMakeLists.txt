add_library(pentad_engine STATIC
  core/cell.cpp
  core/position.cpp)
target_link_libraries(pentad_engine PUBLIC Threads::Threads fmt::fmt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^train/|_main\\.cpp$")
add_library(pentad_tools STATIC ${sources})
target_link_libraries(pentad_tools
  PUBLIC pentad_protocol pentad_train
  PRIVATE Boost::program_options)

add_subdirectory(train)

add_executable(pentad pentad_main.cpp)
target_link_libraries(pentad PRIVATE pentad_tools)

add_executable(pbrain-pentad pbrain_main.cpp)
target_link_libraries(pbrain-pentad PRIVATE pentad_protocol)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^train/|_main\\.cpp$")
add_library(pentad_tools STATIC ${sources})
target_link_libraries(pentad_tools PUBLIC pentad_protocol PRIVATE Boost::program_options)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/train/CMakeLists.txt)
  add_subdirectory(train)
  target_link_libraries(pentad_tools PUBLIC pentad_train)
endif()

add_executable(pentad pentad_main.cpp)
target_link_libraries(pentad PRIVATE pentad_tools)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/pbrain_main.cpp)
  add_executable(pbrain-pentad pbrain_main.cpp)
  target_link_libraries(pbrain-pentad PRIVATE pentad_protocol)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^train/|^play/screen/|_main\\.cpp$")
add_library(pentad_tools STATIC ${sources})
target_link_libraries(pentad_tools
  PUBLIC pentad_protocol pentad_train nlohmann_json::nlohmann_json
  PRIVATE Boost::program_options)

# Cross builds have no ncurses, and so play only line by line.
if(NOT CMAKE_CROSSCOMPILING)
  set(CURSES_NEED_WIDE ON)
  find_package(Curses REQUIRED)
  file(GLOB screen_sources CONFIGURE_DEPENDS play/screen/*.cpp)
  target_sources(pentad_tools PRIVATE ${screen_sources})
  target_include_directories(pentad_tools SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(pentad_tools PRIVATE ${CURSES_LIBRARIES})
  set_source_files_properties(commands/play.cpp PROPERTIES COMPILE_DEFINITIONS PENTAD_FULL_SCREEN)
endif()

add_subdirectory(train)

add_executable(pentad pentad_main.cpp)
target_link_libraries(pentad PRIVATE pentad_tools)

add_executable(pbrain-pentad pbrain_main.cpp)
target_link_libraries(pbrain-pentad PRIVATE pentad_protocol)

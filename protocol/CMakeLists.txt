file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pentad_protocol STATIC ${sources})
target_link_libraries(pentad_protocol PUBLIC pentad_engine)

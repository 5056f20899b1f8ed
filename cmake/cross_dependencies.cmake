# Debian builds none of our libraries for MinGW, so a cross build compiles them from the sources
# that tools/cross-build unpacks, and takes the header-only ones from the host.
set(PENTAD_SOURCES "${PROJECT_SOURCE_DIR}/build-sources" CACHE PATH "Holds boost/ and fmt/")

add_library(fmt STATIC ${PENTAD_SOURCES}/fmt/src/format.cc)
target_include_directories(fmt SYSTEM PUBLIC ${PENTAD_SOURCES}/fmt/include)
add_library(fmt::fmt ALIAS fmt)

# The host's whole include folder would bring in its C library.
set(host_headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${host_headers})
foreach(library boost doctest nlohmann)
  file(CREATE_LINK /usr/include/${library} ${host_headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${host_headers})

file(GLOB sources ${PENTAD_SOURCES}/boost/libs/program_options/src/*.cpp)
add_library(program_options STATIC ${sources})
target_compile_definitions(program_options
  PUBLIC BOOST_ALL_NO_LIB
  PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
add_library(Boost::program_options ALIAS program_options)

set_property(TARGET fmt program_options APPEND PROPERTY COMPILE_OPTIONS -w)

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_library(doctest::doctest INTERFACE IMPORTED)
set(doctest_FOUND ON)

set(Eigen3_DIR /usr/share/eigen3/cmake)

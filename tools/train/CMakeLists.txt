find_package(Eigen3 3.4 REQUIRED NO_MODULE)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "sparse_kernels.cpp$")
add_library(pentad_train STATIC ${sources})
target_link_libraries(pentad_train PUBLIC pentad_protocol Eigen3::Eigen)
# The kernels read whole cache lines of its matrices.
target_compile_definitions(pentad_train PUBLIC EIGEN_MAX_ALIGN_BYTES=64 EIGEN_MAX_STATIC_ALIGN_BYTES=16)
pentad_add_vector_kernels(pentad_train sparse_kernels.cpp sparse_kernels)

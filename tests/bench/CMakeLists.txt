# The native side of the benchmark. Beside the tests it is compiled only to keep it compiling, with
# neither optimisation nor sanitisers.
add_executable(native_search native/main.cpp)
target_link_libraries(native_search PRIVATE solver)

# A yardstick is a judge solution in one file, which uses nothing of the project.
file(GLOB yardsticks CONFIGURE_DEPENDS native/yardsticks/*.cpp)
foreach(source IN LISTS yardsticks)
  cmake_path(GET source STEM name)
  add_executable(${name}_yardstick ${source})
endforeach()

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/compiler.txt
  "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_CXX_FLAGS_RELEASE}")

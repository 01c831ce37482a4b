add_executable(fuzz_reader reader.cpp)
target_link_libraries(fuzz_reader PRIVATE solver)

# One build for two compilers. Emscripten makes the engine that the page and the command load; the
# host compiler makes the tests and the native benchmark.
cmake_minimum_required(VERSION 3.24)
project(statewave LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(STATEWAVE_TESTS "Build the tests, and everything under ASan and UBSan" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -mbulk-memory -fwasm-exceptions)
  add_link_options(-msimd128 -mbulk-memory -fwasm-exceptions)
elseif(STATEWAVE_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS wasm/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
list(REMOVE_ITEM solver_sources ${binding_sources})
add_library(solver STATIC ${solver_sources})
target_include_directories(solver PUBLIC wasm)

if(EMSCRIPTEN)
  add_library(bindings OBJECT ${binding_sources})
  target_link_libraries(bindings PUBLIC solver embind)
  # Only the searches are worth more bytes for more speed.
  list(FILTER solver_sources EXCLUDE REGEX "engine/methods|search/|flawed_search")
  set_source_files_properties(${solver_sources} ${binding_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  target_link_options(bindings PUBLIC
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
    # Searches make few, large allocations, so the smaller allocator costs no speed.
    -sMALLOC=emmalloc
    # Growth in even steps keeps the heap close to what a large search uses.
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sMEMORY_GROWTH_LINEAR_STEP=16MB)

  set(text_encoder ${CMAKE_CURRENT_SOURCE_DIR}/wasm/bindings/text_encoder.js)
  add_executable(engine)
  target_link_libraries(engine PRIVATE bindings)
  target_link_options(engine PRIVATE
    # Every host hands over a compiled module, so one engine serves the page's worker and Node.
    -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    # No eval, for the page's content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    "--js-library=${text_encoder}")
  set_target_properties(engine PROPERTIES LINK_DEPENDS ${text_encoder})

  # A link of its own, since Emscripten 3.1.58 garbles the types when EMBIND_AOT is on.
  add_executable(engine_types)
  target_link_libraries(engine_types PRIVATE bindings)
  target_link_options(engine_types PRIVATE -O1 "SHELL:--emit-tsd engine.d.ts")
else()
  add_subdirectory(tests/bench)
  if(STATEWAVE_TESTS)
    enable_testing()
    add_subdirectory(tests/wasm)
  endif()
endif()

cmake_minimum_required(VERSION 3.20)
project(NativeKB VERSION 0.3.0 LANGUAGES C)

option(NKB_PLUGIN "Build the plugin jar, which needs a JDK" ON)
option(NKB_TESTS "Build the tests, which need Check and JUnit 5" OFF)
option(NKB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NKB_FUZZ "Build the fuzzers, which need Clang and NKB_SANITIZE" OFF)
option(NKB_ENGINE_ONLY "Build only what needs no other library, for a cross compiler" OFF)
set(NKB_HOST_BUILD "" CACHE PATH "A finished build for this machine, whose Java classes and generated files to reuse")
set(NKB_DEPENDENCY_SOURCES "" CACHE PATH "Holds libyaml/ and utf8proc/, to compile instead of using the system's")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A hit crosses three targets, and many small functions.
if(NOT NKB_HOST_BUILD)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

# A fused multiply-add rounds once where the game rounds twice.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Pairing x and z into one register makes loads wait for the stores that they straddle.
add_compile_options(-fno-tree-slp-vectorize)
add_compile_definitions(NKB_VERSION="${PROJECT_VERSION}")
if(NKB_SANITIZE)
    add_compile_options(-g1 -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(NKB_SANITIZE)
endif()

# A stack overflow ends the server, so a large frame stops any build of code that the server loads.
# tests/native/stack_test.c measures whole calls.
if(NOT NKB_SANITIZE)
    set(frame_limit frame-larger-than=8192)
    set(NKB_STACK_LIMITS -W${frame_limit} -Werror=$<IF:$<C_COMPILER_ID:GNU>,${frame_limit},frame-larger-than>
        -Werror=vla -Werror=alloca)
    # With link-time optimisation, frames are laid out in the link, where Clang only warns. For zig, see zig.cmake.
    set(NKB_LINK_STACK_LIMITS ${NKB_STACK_LIMITS})
    if(CMAKE_C_COMPILER_ID MATCHES Clang AND NOT NKB_ZIG_TARGET)
        list(APPEND NKB_LINK_STACK_LIMITS LINKER:$<IF:$<PLATFORM_ID:Darwin>,-fatal_warnings,--fatal-warnings>)
    endif()
endif()

# Other warnings stop a test build only, so that a newer compiler never stops an admin's.
set(NKB_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes
    -Wno-missing-field-initializers $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>
    $<$<BOOL:${NKB_TESTS}>:-Werror>)

if(NKB_ENGINE_ONLY)
    set(NKB_PLUGIN OFF)
else()
    include(cmake/dependencies.cmake)
endif()
if(NKB_PLUGIN)
    include(cmake/java.cmake)
endif()

add_subdirectory(native)
if(NKB_PLUGIN)
    add_subdirectory(native/jni)
endif()
if(NKB_PLUGIN AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(java-shim)
endif()
add_subdirectory(bench)
if(NKB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(NKB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(NKB_PLUGIN)
    add_subdirectory(tests/release EXCLUDE_FROM_ALL)
endif()

# The toolchain of scripts/release. NKB_ZIG_TARGET is one of zig's, such as aarch64-linux-gnu.2.17, and zig is on PATH.
# With a target named, zig compiles for that processor's baseline.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES NKB_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${NKB_ZIG_TARGET})
set(CMAKE_C_COMPILER zig cc -target ${NKB_ZIG_TARGET})
cmake_path(SET CMAKE_AR NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../scripts/lib/zig-ar)
set(CMAKE_AR ${CMAKE_AR} CACHE FILEPATH "")
# zig's ar writes the index itself.
set(CMAKE_RANLIB true CACHE STRING "")

set(CMAKE_C_FLAGS_INIT "-g0 -ffunction-sections -fdata-sections")
set(link_flags "-s -Wl,--gc-sections")
if(NKB_ZIG_TARGET MATCHES linux)
    set(CMAKE_SYSTEM_NAME Linux)
    # Only here: zig's linker for macOS has no LTO.
    string(APPEND CMAKE_C_FLAGS_INIT " -flto")
    cmake_path(SET launcher NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../scripts/lib/zig-link)
    set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK ${launcher})
elseif(NKB_ZIG_TARGET MATCHES windows)
    set(CMAKE_SYSTEM_NAME Windows)
else()
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_TOOL true CACHE STRING "")
    set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
    set(CMAKE_INSTALL_NAME_DIR @rpath)
    set(link_flags "-s -Wl,-dead_strip")
endif()
set(CMAKE_SHARED_LINKER_FLAGS_INIT ${link_flags})
set(CMAKE_EXE_LINKER_FLAGS_INIT ${link_flags})

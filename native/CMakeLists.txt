# One target for each part. A part sees only the headers of those that it links, so a wrong dependency fails the build.
add_compile_options(${NKB_WARNINGS})

add_executable(write_sine_slots tools/write_sine_slots.c)
target_include_directories(write_sine_slots PRIVATE include engine)
target_link_libraries(write_sine_slots PRIVATE m)
set_target_properties(write_sine_slots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT sine_slots.c COMMAND write_sine_slots > sine_slots.c DEPENDS write_sine_slots)

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.c)
file(GLOB lanes_sources CONFIGURE_DEPENDS engine/*_lanes.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(${lanes_sources} PROPERTIES COMPILE_OPTIONS -mavx2)
elseif(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    list(REMOVE_ITEM engine_sources ${lanes_sources})
endif()
add_library(nkb_engine STATIC ${engine_sources} sine_slots.c)
target_include_directories(nkb_engine PUBLIC include PRIVATE engine)
find_package(Threads REQUIRED)
target_link_libraries(nkb_engine PUBLIC m PRIVATE Threads::Threads)

if(NKB_ENGINE_ONLY)
    return()
endif()

# Linked statically, so that a server needs nothing installed.
foreach(library IN ITEMS yaml utf8proc)
    find_path(${library}_include ${library}.h REQUIRED)
    find_library(${library}_archive ${CMAKE_STATIC_LIBRARY_PREFIX}${library}${CMAKE_STATIC_LIBRARY_SUFFIX} REQUIRED)
    add_library(${library} STATIC IMPORTED)
    set_target_properties(${library} PROPERTIES IMPORTED_LOCATION ${${library}_archive}
        INTERFACE_INCLUDE_DIRECTORIES ${${library}_include})
endforeach()

foreach(part IN ITEMS text config report)
    file(GLOB sources CONFIGURE_DEPENDS ${part}/*.c)
    add_library(nkb_${part} STATIC ${sources})
endforeach()
set(presets ${PROJECT_SOURCE_DIR}/config/presets.yml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
file(READ ${presets} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT presets.c CONTENT "const unsigned char nkb_presets_yml[] = {@bytes@0};\n" @ONLY)
target_sources(nkb_config PRIVATE presets.c)

target_include_directories(nkb_text PUBLIC include text)
target_link_libraries(nkb_text PUBLIC m PRIVATE utf8proc)
target_link_libraries(nkb_config PUBLIC nkb_engine nkb_text PRIVATE yaml)
target_include_directories(nkb_report PUBLIC report)
target_link_libraries(nkb_report PUBLIC nkb_config)

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
add_executable(nkb ${sources})
target_link_libraries(nkb PRIVATE nkb_report)

# Programs that scripts/test-release builds for each platform.
add_compile_options(${NKB_WARNINGS})

if(NOT TARGET print_bits)
    add_executable(print_bits ../portable/print_bits.c)
    target_link_libraries(print_bits PRIVATE nkb_scenes)
endif()

if(NOT WIN32)
    add_executable(library_host library_host.c)
    target_link_libraries(library_host PRIVATE jni_headers ${CMAKE_DL_LIBS})
endif()

# One libFuzzer program for each NAME_fuzzer.c. scripts/fuzz runs them.
add_compile_options(${NKB_WARNINGS})

add_library(fuzz_support STATIC meaning.c support.c)
target_link_libraries(fuzz_support PUBLIC nkb_cli nkb_scenes)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_support)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    if(NKB_TESTS)
        string(REPLACE _fuzzer "" target ${name})
        add_test(NAME fuzz/${target} COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz seeded ${target})
        set_tests_properties(fuzz/${target} PROPERTIES ENVIRONMENT FUZZ_BUILD=${PROJECT_BINARY_DIR})
    endif()
endforeach()
target_link_options(arguments_fuzzer PRIVATE LINKER:--wrap=cli_open,--wrap=tmpfile,--wrap=nkb_read_sampling_options)

# Coverage of the checks or of the arithmetic says nothing about parsing, and takes most of the time.
foreach(part IN ITEMS text config report cli)
    target_compile_options(nkb_${part} PRIVATE -fsanitize=fuzzer-no-link
        -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/uncounted.txt)
endforeach()
